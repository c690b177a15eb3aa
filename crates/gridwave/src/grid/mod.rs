//! The grid: a flat [space](crate::space) of square cells, which have sides and can be edited.

mod builder;
mod links;
mod questions;

use std::fmt;

pub use self::builder::Builder;
use crate::space::Space;
use crate::{Cell, Corners, Moves, Result, Sides, Slope, StepCost, memory};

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
    pub(crate) space: Space,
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
        Builder::new(rows, cols)
    }

    /// The number of rows.
    #[inline]
    pub fn rows(&self) -> usize {
        self.space.shape.rows
    }

    /// The number of columns.
    #[inline]
    pub fn cols(&self) -> usize {
        self.space.shape.cols
    }

    /// Whether a cell can be stood on: it is inside the grid, not closed, not infinitely costly, and not without
    /// an elevation.
    #[inline]
    pub fn is_open(&self, cell: impl Into<Cell>) -> bool {
        self.space.shape.index(cell.into()).is_some_and(|index| self.space.open.get(index))
    }

    /// Whether a cell was closed, when the grid was built or by [`Grid::set_open`], whatever it costs.
    ///
    /// A cell that is a wall only through its cost or its elevation is neither open nor closed, and nor is a cell
    /// outside the grid.
    pub fn is_closed(&self, cell: impl Into<Cell>) -> bool {
        self.space.shape.index(cell.into()).is_some_and(|index| self.space.terrain.get(index).closed)
    }

    /// A cell's open sides, which it keeps while it is a wall. `None` outside the grid.
    #[inline]
    pub fn sides(&self, cell: impl Into<Cell>) -> Option<Sides> {
        self.space.shape.index(cell.into()).map(|index| self.space.terrain.get(index).sides)
    }

    /// What it costs to enter a cell, which it keeps while closed: 1 without costs. `None` outside the grid.
    #[inline]
    pub fn cost(&self, cell: impl Into<Cell>) -> Option<f64> {
        self.space.shape.index(cell.into()).map(|index| self.space.terrain.cost(index))
    }

    /// Whether the grid was built with costs.
    pub fn has_costs(&self) -> bool {
        self.space.has_costs()
    }

    /// Whether a move needs only the side that it leaves by.
    pub fn is_one_way(&self) -> bool {
        self.space.rules.one_way
    }

    /// The directions that a move may take.
    pub fn moves(&self) -> Moves {
        self.space.rules.moves.unwrap_or_default()
    }

    /// When a diagonal move may pass a corner.
    pub fn corners(&self) -> Corners {
        self.space.rules.corners
    }

    /// Which cells' costs a move pays.
    pub fn step_cost(&self) -> StepCost {
        self.space.rules.step_cost
    }

    /// The length of a move along a column, and of one along a row: in the middle row, if they [change](Grid::sampling_by_row).
    pub fn sampling(&self) -> (f64, f64) {
        (self.space.rules.sampling[1], self.space.rules.sampling[2])
    }

    /// A cell's height and width at each half row, if the grid was [built](Builder::sampling_by_row) with them.
    pub fn sampling_by_row(&self) -> Option<&[[f64; 2]]> {
        self.space.row_sizes.as_ref().map(|sizes| &sizes.sizes[..])
    }

    /// The length of a diagonal move: the diagonal cost, or the hypotenuse of the [sampling](Grid::sampling).
    pub fn diagonal_cost(&self) -> f64 {
        self.space.rules.diagonal()
    }

    /// Each cell's elevation in reading order, if the grid was built with one.
    pub fn elevation(&self) -> Option<&[f64]> {
        self.space.terrain.relief.as_ref().map(|relief| &relief.heights[..])
    }

    /// How a move's cost depends on its slope, if the grid has an elevation.
    pub fn slope(&self) -> Option<&Slope> {
        self.space.terrain.relief.as_ref().map(|relief| &relief.factor.slope)
    }

    /// Whether every move costs 1 by the grid's kind, and every link too. Distances are then `u32`, and otherwise `f64`.
    #[inline]
    pub fn counts_steps(&self) -> bool {
        self.space.counts_steps()
    }

    /// The cells whose value in a mask is true, in reading order, for use as sources or goals.
    ///
    /// Fails unless the mask has one value for each cell.
    ///
    /// ```
    /// let grid = gridwave::Grid::builder(1, 4).build()?;
    /// let roads = grid.cells_in(&[true, false, false, true])?;
    /// assert_eq!(grid.distances(roads, None)?.steps(), Some(&[0, 1, 1, 0][..]));
    /// # Ok::<(), gridwave::Error>(())
    /// ```
    pub fn cells_in(&self, mask: &[bool]) -> Result<Vec<Cell>> {
        self.space.shape.check_len("the mask", mask.len())?;
        memory::gathered(
            (0..mask.len()).filter(|&index| mask[index]).map(|index| self.space.shape.cell(index)),
        )
    }

    /// Opens or closes a cell, in constant time. It keeps its sides and its cost, so a cell of infinite cost or with no
    /// elevation stays a wall.
    ///
    /// Fails outside the grid. An edit that fails changes nothing.
    ///
    /// ```
    /// let mut grid = gridwave::Grid::builder(1, 3).build()?;
    /// grid.set_open((0, 1), false)?;
    /// assert_eq!(grid.path((0, 0), (0, 2), None)?, None);
    /// # Ok::<(), gridwave::Error>(())
    /// ```
    pub fn set_open(&mut self, cell: impl Into<Cell>, open: bool) -> Result<()> {
        self.space.set_open(cell.into(), open)
    }

    /// Replaces a cell's open sides, in constant time. It stays open or closed as it was.
    ///
    /// Fails outside the grid, or if it would close a side under [`Corners::Always`], [`Moves::Sixteen`] or
    /// [`Moves::Any`].
    pub fn set_sides(&mut self, cell: impl Into<Cell>, sides: Sides) -> Result<()> {
        self.space.set_sides(cell.into(), sides)
    }

    /// Changes what it costs to enter a cell, in constant time. A closed cell stays closed.
    ///
    /// Fails outside the grid, on a grid built without costs, or on a NaN or negative cost.
    pub fn set_cost(&mut self, cell: impl Into<Cell>, cost: f64) -> Result<()> {
        self.space.set_cost(cell.into(), cost)
    }
}

impl fmt::Debug for Grid {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Grid")
            .field("rows", &self.rows())
            .field("cols", &self.cols())
            .field("rules", &self.space.rules)
            .field("has_costs", &self.has_costs())
            .finish_non_exhaustive()
    }
}
