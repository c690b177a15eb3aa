//! Changing a cell, and working out again the moves around it.

use super::{Corners, Costs, Grid, Moves, Rules};
use crate::error::Cause;
use crate::sides::neighbour;
use crate::{Cell, Result, Sides};

impl Grid {
    /// Opens or closes a cell, in constant time. It keeps its sides and its cost, so a cell of infinite cost
    /// stays a wall.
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
        let cell = cell.into();
        let index = self.locate(cell)?;
        self.replace(cell, open, self.cells[index] >> 4, self.cost_at(index))
    }

    /// Replaces a cell's open sides, in constant time. It stays open or closed as it was.
    ///
    /// Fails outside the grid, or if it would close a side under [`Corners::Always`].
    pub fn set_sides(&mut self, cell: impl Into<Cell>, sides: Sides) -> Result<()> {
        let cell = cell.into();
        let index = self.locate(cell)?;
        self.replace(cell, !self.is_closed(cell), sides.bits(), self.cost_at(index))
    }

    /// Changes what it costs to enter a cell, in constant time. A closed cell stays closed.
    ///
    /// Fails outside the grid, on a grid built without costs, or on a NaN or negative cost.
    pub fn set_cost(&mut self, cell: impl Into<Cell>, cost: f64) -> Result<()> {
        let cell = cell.into();
        let index = self.locate(cell)?;
        if self.costs.is_none() {
            return Err(Cause::NoCosts(cell).into());
        }
        Costs::check(cost, || cell)?;
        self.replace(cell, !self.is_closed(cell), self.cells[index] >> 4, cost)
    }

    fn replace(&mut self, cell: Cell, unclosed: bool, sides: u8, cost: f64) -> Result<()> {
        let index = self.locate(cell)?;
        let open = unclosed && cost.is_finite();
        if open && sides != 15 && self.rules.needs_whole_cells() {
            return Err(Cause::CornersNeedWholeCells(cell).into());
        }
        if let Some(costs) = &mut self.costs {
            costs.set(index, cost);
            costs.unclosed.set(index, unclosed);
        }
        let was_open = self.open.get(index);
        if (open, sides) == (was_open, self.cells[index] >> 4) {
            return Ok(());
        }
        self.sided -= usize::from(self.is_sided(index));
        self.open.set(index, open);
        self.cells[index] = sides << 4;
        self.sided += usize::from(self.is_sided(index));
        self.components.forget();

        let shape = self.shape;
        let block = (0..8).map(|direction| neighbour(cell, direction)).chain([cell]);
        let block = block.filter_map(|cell| shape.index(cell));
        for index in block.clone() {
            self.cells[index] = self.cells[index] & 0xF0 | self.straight_moves(shape.cell(index));
        }
        if self.rules.moves == Moves::Eight {
            for index in block {
                self.eight[index] = self.eight_moves(index);
            }
        }
        self.update_prepared(cell, was_open);
        Ok(())
    }

    pub(super) fn is_sided(&self, index: usize) -> bool {
        self.open.get(index) && self.cells[index] < 0xF0
    }

    fn straight_moves(&self, cell: Cell) -> u8 {
        let faces =
            |cell: Cell| self.rules.faces(self.is_open(cell), self.sides(cell).map_or(0, Sides::bits));
        Rules::straight_moves(faces(cell), [0, 1, 2, 3].map(|direction| faces(neighbour(cell, direction))))
    }

    /// All the legal moves of a cell, once the straight moves of its neighbours are known.
    #[inline]
    pub(super) fn eight_moves(&self, index: usize) -> u8 {
        let own = self.cells[index] & 15;
        if self.rules.corners == Corners::Always {
            let cell = self.shape.cell(index);
            let legal = |&direction: &usize| self.open.get(index) && self.is_open(neighbour(cell, direction));
            return (4..8).filter(legal).fold(own, |moves, direction| moves | 1 << direction);
        }
        // A neighbour matters only if the cell can move to it, so any value will do past an edge.
        let at = |index: usize| self.cells.get(index).copied().unwrap_or(0);
        let cols = self.shape.cols;
        let around =
            [at(index.wrapping_sub(cols)), at(index + 1), at(index + cols), at(index.wrapping_sub(1))];
        own | self.rules.diagonal_moves(own, around)
    }
}
