//! Getting as near as possible to a goal that cannot be reached.

use super::Searcher;
use crate::{Cell, Cells, Grid, Path, Result, memory};

impl Searcher {
    /// As [`Grid::closest`].
    pub fn closest(
        &mut self,
        grid: &Grid,
        sources: impl Cells,
        goals: impl Cells,
        within: impl Into<Option<f64>>,
    ) -> Result<Option<&Path>> {
        let limit = self.begin(grid, sources, within.into())?;
        self.aim(grid, &goals)?;
        if self.find(grid, limit)? {
            return Ok(Some(&self.path));
        }
        self.targets.clear();
        memory::reserve(&mut self.targets, goals.listed().len())?;
        self.targets.extend(goals.listed());
        self.aim_at_nearest_reachable(grid, limit)?;
        let exists = self.find(grid, limit)?;
        self.path.found = false;
        Ok(exists.then_some(&self.path))
    }

    /// Makes goals of the reachable cells that are nearest, in a straight line, to any target.
    fn aim_at_nearest_reachable(&mut self, grid: &Grid, limit: f64) -> Result<()> {
        self.find_region(grid, limit)?;
        self.targets.sort_unstable();
        self.goals.reset(grid.shape)?;
        let (mut least, mut radius) = (u64::MAX, grid.rows());
        for cell in self.region.cells() {
            // Only targets within `radius` rows can match the best so far.
            let first = self.targets.partition_point(|target| target.row() + radius < cell.row());
            for &target in
                self.targets[first..].iter().take_while(|target| target.row() <= cell.row() + radius)
            {
                let gap = squared_gap(cell, target);
                if gap < least {
                    least = gap;
                    self.goals.reset(grid.shape)?;
                }
                if gap == least {
                    self.goals.insert(cell, grid.locate(cell)?)?;
                }
            }
            radius = radius.min((least as f64).sqrt() as usize + 1);
        }
        Ok(())
    }
}

fn squared_gap(a: Cell, b: Cell) -> u64 {
    (a.row().abs_diff(b.row()) as u64).pow(2) + (a.col().abs_diff(b.col()) as u64).pow(2)
}
