//! Building a grid.

use super::{Bits, Corners, Costs, Grid, Moves, Prepared, Rules};
use crate::cell::Shape;
use crate::error::Cause;
use crate::sides::{LEFT, RIGHT};
use crate::{MAX_CELLS, Result, Sides, memory};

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
        let (len, cols) = (self.check()?, self.shape.cols);
        // A row of walls above and below gives every cell four neighbours in memory.
        let mut padded = memory::zeroed(len + 2 * cols)?;
        let facts = &mut padded[cols..][..len];
        self.describe(facts);
        let costs =
            self.costs.map(|costs| Costs::new(self.shape, costs, Bits::pack(facts, 1)?)).transpose()?;
        let sided = match self.sides {
            Some(_) => facts.iter().filter(|&&fact| (fact & 1 != 0) & (fact < 0xF0)).count(),
            None => 0,
        };
        let mut grid = Grid {
            shape: self.shape,
            rules: self.rules,
            open: Bits::pack(facts, 0)?,
            cells: all_straight_moves(&padded, cols, self.rules)?,
            eight: Vec::new(),
            costs,
            sided,
            prepared: Prepared::Nothing,
            components: Default::default(),
        };
        drop(padded);
        if self.rules.needs_whole_cells()
            && let Some(index) = (0..len).find(|&index| grid.is_sided(index))
        {
            return Err(Cause::CornersNeedWholeCells(self.shape.cell(index)).into());
        }
        if self.rules.moves == Moves::Eight {
            grid.eight = all_eight_moves(&grid)?;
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

    /// Writes a byte for each cell: bit 0 if it is open, bit 1 if it is not closed, and its sides in the high four.
    fn describe(&self, facts: &mut [u8]) {
        facts.fill(0xF3);
        for (fact, sides) in facts.iter_mut().zip(self.sides.unwrap_or_default()) {
            *fact = sides.bits() << 4 | if *sides == Sides::NONE { 0 } else { 3 };
        }
        for (fact, &open) in facts.iter_mut().zip(self.open.unwrap_or_default()) {
            *fact = *fact & 0xF0 | if open { 3 } else { 0 };
        }
        for (fact, &cost) in facts.iter_mut().zip(self.costs.unwrap_or_default()) {
            *fact &= !u8::from(cost == f64::INFINITY);
        }
    }
}

/// Works out a value for each byte between the first row and the last, from it and the bytes above, right of,
/// below and left of it. The loop is simple enough for the compiler to vectorise.
fn from_neighbours(bytes: &[u8], cols: usize, out: &mut [u8], rule: impl Fn(u8, [u8; 4]) -> u8) {
    let from = |start: usize| bytes[start..].iter().copied();
    let around = from(0).zip(from(cols + 1)).zip(from(2 * cols).zip(from(cols - 1)));
    for ((out, own), ((up, right), (down, left))) in out.iter_mut().zip(from(cols)).zip(around) {
        *out = rule(own, [up, right, down, left]);
    }
}

fn all_straight_moves(padded_facts: &[u8], cols: usize, rules: Rules) -> Result<Vec<u8>> {
    let faces = |fact: u8| rules.faces(fact & 1 != 0, fact >> 4);
    let mut cells = memory::zeroed(padded_facts.len() - 2 * cols)?;
    from_neighbours(padded_facts, cols, &mut cells, |own, [up, right, down, left]| {
        own & 0xF0 | Rules::straight_moves(faces(own), [faces(up), faces(right), faces(down), faces(left)])
    });
    // In memory, each row's end touches the next row's start.
    for row in cells.chunks_exact_mut(cols) {
        row[0] &= !(1 << LEFT);
        row[cols - 1] &= !(1 << RIGHT);
    }
    Ok(cells)
}

fn all_eight_moves(grid: &Grid) -> Result<Vec<u8>> {
    let (len, cols, rules) = (grid.cells.len(), grid.cols(), grid.rules);
    let mut eight = memory::zeroed(len)?;
    let mut inner = 0..0;
    if rules.corners != Corners::Always && grid.rows() > 2 {
        inner = cols..len - cols;
        from_neighbours(&grid.cells, cols, &mut eight[inner.clone()], |own, around| {
            own & 15 | rules.diagonal_moves(own & 15, around)
        });
    }
    for index in (0..inner.start).chain(inner.end..len) {
        eight[index] = grid.eight_moves(index);
    }
    Ok(eight)
}
