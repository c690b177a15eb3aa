//! Which kernel answers which query.

use crate::kernels::general::{Aim, General};
use crate::kernels::goals::Goals;
use crate::kernels::marks::Marks;
use crate::sides::DIRECTIONS;
use crate::{Cell, Grid, Region, Result, UNREACHED};

/// Every kernel's scratch memory. A kernel that is never chosen holds none.
#[derive(Default)]
pub(super) struct Kernels {
    general: General,
    marks: Marks,
}

impl Kernels {
    pub fn steps(&mut self, grid: &Grid, sources: &[Cell], limit: f64, out: &mut [u32]) -> Result<()> {
        self.general.run(grid, sources, limit, Aim::Spread)?;
        out.fill(UNREACHED);
        self.general.reached().for_each(|(index, route)| out[index] = route.sum.total(grid) as u32);
        Ok(())
    }

    pub fn costs(&mut self, grid: &Grid, sources: &[Cell], limit: f64, out: &mut [f64]) -> Result<()> {
        self.general.run(grid, sources, limit, Aim::Spread)?;
        out.fill(f64::INFINITY);
        self.general.reached().for_each(|(index, route)| out[index] = route.sum.total(grid));
        Ok(())
    }

    pub fn count(&mut self, grid: &Grid, sources: &[Cell], limit: f64) -> Result<usize> {
        self.general.run(grid, sources, limit, Aim::Spread)?;
        Ok(self.general.reached().count())
    }

    pub fn reach(&mut self, grid: &Grid, sources: &[Cell], limit: f64, region: &mut Region) -> Result<()> {
        self.general.run(grid, sources, limit, Aim::Spread)?;
        self.marks.reset(grid.shape)?;
        self.general.reached().for_each(|(index, _)| self.marks.insert(index));
        self.marks.write(grid.shape, region)
    }

    /// Lists a cheapest path from its goal back to its source, or nothing if there is none.
    pub fn path(
        &mut self,
        grid: &Grid,
        sources: &[Cell],
        goals: &Goals,
        limit: f64,
        cells: &mut Vec<Cell>,
    ) -> Result<()> {
        match self.general.run(grid, sources, limit, Aim::Reach(goals))? {
            Some(goal) => self.general.trace(grid, goal, cells),
            None => Ok(()),
        }
    }

    /// Labels the cells reached, and leaves the others.
    pub fn nearest(&mut self, grid: &Grid, sources: &[Cell], limit: f64, labels: &mut [u32]) -> Result<()> {
        self.general.run(grid, sources, limit, Aim::Spread)?;
        self.general.reached().for_each(|(index, route)| labels[index] = route.rank);
        Ok(())
    }

    /// Writes the moves of the cells that have one, and leaves the others.
    pub fn flow(&mut self, grid: &Grid, goals: &[Cell], limit: f64, moves: &mut [[i8; 2]]) -> Result<()> {
        self.general.run(grid, goals, limit, Aim::Gather)?;
        for (index, route) in self.general.reached() {
            moves[index] = route.back().map_or([0, 0], |direction| DIRECTIONS[direction]);
        }
        Ok(())
    }
}
