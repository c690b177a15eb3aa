//! The grid again, in the forms that the tuned kernels read. It is made with the grid, and edits keep it current.

use super::{Grid, Moves};
use crate::kernels::jump::Stops;
use crate::kernels::strips::Strips;
use crate::kernels::tiles::Tiles;
use crate::kernels::vector::Cpu;
use crate::{Cell, Result};

#[derive(Clone)]
pub(crate) enum Prepared {
    Nothing,
    /// Four moves, both ways, without costs.
    Straight {
        tiles: Tiles,
        strips: Strips,
        open_cells: usize,
    },
    /// Eight moves without costs, and a diagonal worth between one move and two.
    Octile(Stops),
}

impl Prepared {
    pub(super) fn new(grid: &Grid) -> Result<Self> {
        let (shape, rules) = (grid.shape, grid.rules);
        if grid.costs.is_some() {
            return Ok(Self::Nothing);
        }
        if rules.moves == Moves::Eight {
            let suits = 1.0 < rules.diagonal_cost && rules.diagonal_cost < 2.0;
            return Ok(if suits {
                Self::Octile(Stops::new(shape, rules.corners, &grid.eight)?)
            } else {
                Self::Nothing
            });
        }
        // On a tiny or very thin grid these would be mostly padding: they would gain nothing, and take the grid past two
        // bytes a cell. The vector kernels also assume little-endian lanes.
        let too_thin = Tiles::bytes(shape) + Strips::bytes(shape) > (shape.len() / 20 * 17).max(4096);
        if rules.one_way || too_thin || shape.len() < 16 || cfg!(target_endian = "big") {
            return Ok(Self::Nothing);
        }
        let cpu = Cpu::default();
        Ok(Self::Straight {
            tiles: Tiles::new(cpu, shape, &grid.cells)?,
            strips: Strips::new(cpu, shape, &grid.cells)?,
            open_cells: grid.open.count(),
        })
    }
}

impl Grid {
    /// Catches up with an edit to a cell, once the moves round it are current.
    pub(super) fn update_prepared(&mut self, cell: Cell, was_open: bool) {
        let is_open = self.is_open(cell);
        match &mut self.prepared {
            Prepared::Nothing => {}
            Prepared::Straight { tiles, strips, open_cells } => {
                tiles.update(Cpu::default(), self.shape, &self.cells, cell);
                strips.update(Cpu::default(), &self.cells, cell);
                *open_cells = *open_cells + usize::from(is_open) - usize::from(was_open);
            }
            Prepared::Octile(stops) => stops.update(&self.eight, cell),
        }
    }
}
