//! Building a grid.

use super::{Bits, Corners, Costs, Grid, Moves, Prepared, Rules};
use crate::cell::Shape;
use crate::error::Cause;
use crate::sides::{LEFT, RIGHT};
use crate::{MAX_CELLS, Result, Sides, memory};

/// Cells are prepared this many at a time, in loops simple enough for the compiler to vectorise.
const CHUNK: usize = 1024;

/// Describes a grid of any kind; made by [`Grid::builder`]. Slices hold one value a cell, in reading order.
///
/// ```
/// use gridwave::{Grid, Moves};
///
/// let costs = [1.0, 9.0, 1.0,
///              1.0, 1.0, 1.0];
/// let grid = Grid::builder(2, 3).costs(&costs).moves(Moves::Eight).diagonal_cost(1.5).build()?;
/// assert_eq!(grid.distances((0, 0), None)?.get((0, 2)), Some(3.0));
/// # Ok::<(), gridwave::Error>(())
/// ```
#[derive(Clone, Debug)]
#[must_use]
pub struct Builder<'a> {
    shape: Shape,
    rules: Rules,
    open: Option<&'a [bool]>,
    sides: Option<&'a [Sides]>,
    costs: Option<&'a [f64]>,
}

impl<'a> Builder<'a> {
    pub(super) fn new(shape: Shape) -> Self {
        let diagonal_cost = std::f64::consts::SQRT_2;
        let rules = Rules { moves: Moves::Four, corners: Corners::Never, diagonal_cost, one_way: false };
        Self { shape, rules, open: None, sides: None, costs: None }
    }

    /// Which cells are open. By default, those with at least one open side.
    pub fn open(mut self, open: &'a [bool]) -> Self {
        self.open = Some(open);
        self
    }

    /// Each cell's open sides. By default, all four.
    pub fn sides(mut self, sides: &'a [Sides]) -> Self {
        self.sides = Some(sides);
        self
    }

    /// What it costs to enter each cell. 0 is free and infinity is a wall.
    ///
    /// Whole numbers give exact sums up to 2⁵³.
    pub fn costs(mut self, costs: &'a [f64]) -> Self {
        self.costs = Some(costs);
        self
    }

    /// Whether a move needs only the side that it leaves by, and an open cell to enter. By default it needs
    /// both facing sides.
    pub fn one_way(mut self, one_way: bool) -> Self {
        self.rules.one_way = one_way;
        self
    }

    /// Four moves, the default, or eight.
    pub fn moves(mut self, moves: Moves) -> Self {
        self.rules.moves = moves;
        self
    }

    /// With eight moves, when a diagonal may pass a corner. By default, never.
    pub fn corners(mut self, corners: Corners) -> Self {
        self.rules.corners = corners;
        self
    }

    /// With eight moves, how many times a straight move's cost a diagonal one costs. By default, √2.
    pub fn diagonal_cost(mut self, cost: f64) -> Self {
        self.rules.diagonal_cost = cost;
        self
    }

    /// Builds the grid, in time proportional to its cells. The slices are copied.
    ///
    /// Fails on a grid that is empty or over [`MAX_CELLS`], a slice of the wrong length, a NaN or negative
    /// cost, a diagonal cost that is not finite and above 0, or [`Corners::Always`] with a closed side.
    pub fn build(self) -> Result<Grid> {
        let len = self.check()?;
        let mut grid = Grid {
            shape: self.shape,
            rules: self.rules,
            cells: memory::zeroed(len)?,
            eight: Vec::new(),
            open: Bits::new(len)?,
            costs: self.costs.map(|costs| Costs::new(self.shape, costs)).transpose()?,
            sided: 0,
            prepared: Prepared::Nothing,
            components: Default::default(),
        };
        for start in (0..len).step_by(CHUNK) {
            self.fill(&mut grid, start, CHUNK.min(len - start));
        }
        for row in grid.cells.chunks_exact_mut(self.shape.cols) {
            row[0] &= !(1 << LEFT);
            row[self.shape.cols - 1] &= !(1 << RIGHT);
        }
        if self.rules.needs_whole_cells()
            && let Some(index) = (0..len).find(|&index| grid.is_sided(index))
        {
            return Err(Cause::CornersNeedWholeCells(self.shape.cell(index)).into());
        }
        if self.rules.moves == Moves::Eight {
            grid.eight = memory::zeroed(len)?;
            for index in 0..len {
                grid.eight[index] = grid.eight_moves(index);
            }
        }
        grid.prepared = Prepared::new(&grid)?;
        Ok(grid)
    }

    /// Checks all but the cells' values, and returns the number of cells.
    fn check(&self) -> Result<usize> {
        let size = self.shape.rows.checked_mul(self.shape.cols);
        let wanted = size.filter(|len| (1..=MAX_CELLS).contains(len)).ok_or(Cause::Size(self.shape))?;
        for (what, len) in [
            ("`open`", self.open.map(<[_]>::len)),
            ("`sides`", self.sides.map(<[_]>::len)),
            ("`costs`", self.costs.map(<[_]>::len)),
        ] {
            if let Some(got) = len.filter(|&got| got != wanted) {
                return Err(Cause::Length { what, got, wanted }.into());
            }
        }
        let diagonal = self.rules.diagonal_cost;
        if diagonal > 0.0 && diagonal.is_finite() {
            Ok(wanted)
        } else {
            Err(Cause::DiagonalCost(diagonal).into())
        }
    }

    /// Writes `len` cells from `start` into the grid, as if each row's end touched the next row's start.
    fn fill(&self, grid: &mut Grid, start: usize, len: usize) {
        let (at, cols) = (start as isize, self.shape.cols as isize);
        let [above, level, below] = [at - cols, at - 1, at + cols].map(|from| self.facts(from));
        let rules = self.rules;
        let faces = |fact: u8| rules.faces(fact & 1 != 0, fact >> 4);
        let own = &level[1..=len];
        for (i, cell) in grid.cells[start..start + len].iter_mut().enumerate().take(CHUNK) {
            let around = [faces(above[i]), faces(level[i + 2]), faces(below[i]), faces(level[i])];
            *cell = level[i + 1] & 0xF0 | Rules::straight_moves(faces(level[i + 1]), around);
        }
        grid.sided += own.iter().map(|&fact| u16::from(fact & 1 != 0 && fact < 0xF0)).sum::<u16>() as usize;
        grid.open.pack(start, own, 0);
        if let Some(costs) = &mut grid.costs {
            costs.unclosed.pack(start, own, 1);
        }
    }

    /// A byte for each cell from index `from`: bit 0 if it is open, bit 1 if it is not closed, and its sides
    /// in the high four bits. Zero outside the grid.
    fn facts(&self, from: isize) -> [u8; CHUNK + 2] {
        let mut all = [0; CHUNK + 2];
        let inside = |index: isize| index.clamp(0, self.shape.len() as isize) as usize;
        let range = inside(from)..inside(from + all.len() as isize);
        if range.is_empty() {
            return all;
        }
        let facts = &mut all[(range.start as isize - from) as usize..][..range.len()];
        match self.sides {
            Some(sides) => {
                for (fact, sides) in facts.iter_mut().zip(&sides[range.clone()]) {
                    *fact = sides.bits() << 4 | if *sides == Sides::NONE { 0 } else { 3 };
                }
            }
            None => facts.fill(0xF3),
        }
        if let Some(open) = self.open {
            for (fact, &open) in facts.iter_mut().zip(&open[range.clone()]) {
                *fact = *fact & 0xF0 | if open { 3 } else { 0 };
            }
        }
        if let Some(costs) = self.costs {
            for (fact, &cost) in facts.iter_mut().zip(&costs[range]) {
                *fact &= !u8::from(cost == f64::INFINITY);
            }
        }
        all
    }
}
