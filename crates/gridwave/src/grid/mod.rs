//! The grid: what each cell is, and the moves that follow from it.

mod bits;
mod builder;
mod components;
mod costs;
mod edit;
mod prepared;
mod rules;

use std::fmt;

pub(crate) use bits::Bits;
pub use builder::Builder;
pub(crate) use costs::Costs;
pub(crate) use prepared::Prepared;
pub(crate) use rules::Rules;
pub use rules::{Corners, Moves};

use crate::cell::Shape;
use crate::error::Cause;
use crate::{Cell, Result, Sides};

/// A rectangle of cells, with its rules of movement.
///
/// Searches take `&self`, so any number of threads may share a grid. Its kind (moves, one-way, with or
/// without costs) is fixed when it is built; its cells can be edited.
///
/// ```
/// use gridwave::{Grid, Sides};
///
/// let mut grid = Grid::builder(2, 2).build()?;
/// grid.set_sides((0, 0), Sides::ALL - Sides::RIGHT)?;
/// assert_eq!(grid.distances((0, 0), None)?.get((0, 1)), Some(3.0));
/// # Ok::<(), gridwave::Error>(())
/// ```
#[derive(Clone)]
pub struct Grid {
    pub(crate) shape: Shape,
    pub(crate) rules: Rules,
    /// For each cell, its sides in the high four bits and its legal straight moves in the low four.
    /// A legal move never leaves the grid, and a wall has none.
    pub(crate) cells: Vec<u8>,
    /// For each cell of an eight-move grid, all its legal moves. Empty on a four-move grid.
    pub(crate) eight: Vec<u8>,
    /// The cells that are not walls.
    pub(crate) open: Bits,
    pub(crate) costs: Option<Costs>,
    /// How many open cells have a closed side.
    pub(crate) sided: usize,
    pub(crate) prepared: Prepared,
    components: components::Cache,
}

impl Grid {
    /// A four-move grid of open cells (`true`) and walls, in reading order.
    ///
    /// Fails if the grid is empty or over [`MAX_CELLS`](crate::MAX_CELLS), or `open` is not `rows * cols` long.
    pub fn from_open(rows: usize, cols: usize, open: &[bool]) -> Result<Self> {
        Self::builder(rows, cols).open(open).build()
    }

    /// A four-move grid of tunnels, in reading order. A cell with no open side is a wall.
    ///
    /// Fails as [`Grid::from_open`] does.
    pub fn from_sides(rows: usize, cols: usize, sides: &[Sides]) -> Result<Self> {
        Self::builder(rows, cols).sides(sides).build()
    }

    /// Starts on a grid of any kind. With no further calls, it is all open, with four moves.
    pub fn builder<'a>(rows: usize, cols: usize) -> Builder<'a> {
        Builder::new(Shape { rows, cols })
    }

    /// The number of rows.
    #[inline]
    pub fn rows(&self) -> usize {
        self.shape.rows
    }

    /// The number of columns.
    #[inline]
    pub fn cols(&self) -> usize {
        self.shape.cols
    }

    /// Whether a cell can be stood on: it is inside the grid, not closed, and not infinitely costly.
    #[inline]
    pub fn is_open(&self, cell: impl Into<Cell>) -> bool {
        self.shape.index(cell.into()).is_some_and(|index| self.open.get(index))
    }

    /// Whether a cell was closed, when the grid was built or by [`Grid::set_open`], whatever it costs.
    ///
    /// A cell that is a wall only through its infinite cost is neither open nor closed, and nor is a cell
    /// outside the grid.
    pub fn is_closed(&self, cell: impl Into<Cell>) -> bool {
        let unclosed = self.costs.as_ref().map_or(&self.open, |costs| &costs.unclosed);
        self.shape.index(cell.into()).is_some_and(|index| !unclosed.get(index))
    }

    /// A cell's open sides, which it keeps while it is a wall. `None` outside the grid.
    #[inline]
    pub fn sides(&self, cell: impl Into<Cell>) -> Option<Sides> {
        self.shape.index(cell.into()).map(|index| Sides::truncated(self.cells[index] >> 4))
    }

    /// What it costs to enter a cell, which it keeps while closed: 1 without costs. `None` outside the grid.
    #[inline]
    pub fn cost(&self, cell: impl Into<Cell>) -> Option<f64> {
        self.shape.index(cell.into()).map(|index| self.cost_at(index))
    }

    /// Whether the grid was built with costs.
    pub fn has_costs(&self) -> bool {
        self.costs.is_some()
    }

    /// Whether a move needs only the side that it leaves by.
    pub fn is_one_way(&self) -> bool {
        self.rules.one_way
    }

    /// Four moves or eight.
    pub fn moves(&self) -> Moves {
        self.rules.moves
    }

    /// When a diagonal move may pass a corner.
    pub fn corners(&self) -> Corners {
        self.rules.corners
    }

    /// How many times a straight move's cost a diagonal one costs.
    pub fn diagonal_cost(&self) -> f64 {
        self.rules.diagonal_cost
    }

    /// Whether every move costs 1 by the grid's kind. Distances are then `u32`, and otherwise `f64`.
    #[inline]
    pub fn counts_steps(&self) -> bool {
        self.costs.is_none() && (self.rules.moves == Moves::Four || self.rules.diagonal_cost == 1.0)
    }

    /// The index of a cell that must be inside the grid.
    #[inline]
    pub(crate) fn locate(&self, cell: Cell) -> Result<usize> {
        self.shape.index(cell).ok_or_else(|| Cause::Outside(cell, self.shape).into())
    }

    /// The index of a cell that must be open.
    #[inline]
    pub(crate) fn locate_source(&self, cell: Cell) -> Result<usize> {
        let index = self.locate(cell)?;
        if self.open.get(index) { Ok(index) } else { Err(Cause::SourceOnWall(cell).into()) }
    }

    #[inline]
    pub(crate) fn cost_at(&self, index: usize) -> f64 {
        self.costs.as_ref().map_or(1.0, |costs| costs.values[index])
    }

    /// The legal moves from a cell, one bit a direction.
    #[inline]
    pub(crate) fn exits(&self, index: usize) -> u8 {
        match self.rules.moves {
            Moves::Four => self.cells[index] & 15,
            Moves::Eight => self.eight[index],
        }
    }

    /// Whether every move can be made in reverse too.
    #[inline]
    pub(crate) fn is_symmetric(&self) -> bool {
        !self.rules.one_way || self.sided == 0
    }

    /// The directions in which lie the neighbours that can move to a cell.
    #[inline(always)]
    pub(crate) fn entrances(&self, index: usize) -> u8 {
        if self.is_symmetric() {
            return self.exits(index);
        }
        // An offset that runs off the end of a row lands on a cell with no legal move back this way.
        let (moves, offsets) =
            (if self.eight.is_empty() { &self.cells } else { &self.eight }, self.shape.offsets());
        let from = |direction: usize| {
            let moves = moves.get(index.wrapping_add(offsets[direction])).copied().unwrap_or(0);
            (moves >> (direction ^ 2) & 1) << direction
        };
        let straight = from(0) | from(1) | from(2) | from(3);
        if self.eight.is_empty() { straight } else { straight | from(4) | from(5) | from(6) | from(7) }
    }
}

impl fmt::Debug for Grid {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Grid")
            .field("rows", &self.rows())
            .field("cols", &self.cols())
            .field("rules", &self.rules)
            .field("has_costs", &self.has_costs())
            .finish_non_exhaustive()
    }
}
