//! The cells within reach, with or without their routes.

use super::Query;
use super::choose::{Kernel, choose};
use super::features::{REACH, ROUTES};
use super::scratch::{Scratch, run_queue, style};
use crate::kernels::bits::nearby;
use crate::routes::{Arrivals, Tolerance};
use crate::{Region, Result, Routes};

impl Scratch {
    /// Counts the cells reached, and lists them in a `region` if there is one.
    #[inline]
    pub fn reach(&mut self, query: &Query, region: Option<&mut Region>) -> Result<usize> {
        let Some(region) = region else { return self.count(query, None) };
        region.len = self.count(query, Some(&mut region.words))?;
        region.shape = query.space.shape;
        Ok(region.len)
    }

    #[inline]
    fn count(&mut self, query: &Query, words: Option<&mut Vec<(u32, u64)>>) -> Result<usize> {
        let (cpu, Query { space, sources, ground, .. }) = (self.cpu, *query);
        // With no limit, turns bar no cell.
        let turning = query.turning.filter(|_| query.limit < f64::INFINITY);
        let kernel =
            if turning.is_some() { Kernel::General } else { self.choose_and_sweep(query, REACH, None)? };
        if kernel == Kernel::Flood {
            return self.flood.run(cpu, space.strips(cpu)?, ground.blocked, sources, words);
        }
        let is_counted_by_marks = !matches!(kernel, Kernel::Nearby | Kernel::Sweep | Kernel::Queue);
        if words.is_some() || is_counted_by_marks {
            self.marks.reset(space.shape)?;
        }
        let marks = words.is_some().then_some(&mut self.marks);
        let count = match kernel {
            Kernel::Nearby => {
                nearby::count(cpu, space.strips(cpu)?, ground.blocked, sources[0], query.steps(), marks)
            }
            Kernel::Sweep => self.sweep.count(cpu, space.shape, marks),
            Kernel::Queue => {
                self.visited.reset(space.shape)?;
                run_queue(&mut self.queue, query, style(query), &mut self.visited)?;
                if let Some(marks) = marks {
                    self.visited.reached().iter().for_each(|&index| marks.insert(index as usize));
                }
                self.visited.reached().len()
            }
            kernel => self.explore(query, kernel).map(|()| self.marks.count())?,
        };
        words.map_or(Ok(()), |words| self.marks.list(words))?;
        Ok(count)
    }

    /// Marks the cells within the limit, with a kernel that keeps their sums.
    fn explore(&mut self, query: &Query, kernel: Kernel) -> Result<()> {
        if let Some(&turning) = query.turning.filter(|_| query.limit < f64::INFINITY) {
            return self.turning_reach(query, turning);
        } else if kernel == Kernel::Bands {
            return self.bands.run(&query.ways(), query.sources, query.limit, &mut self.marks);
        }
        let len = query.space.shape.len();
        self.summed.run(self.cpu, query, kernel, self.sparse.cleared(len)?, None)?;
        self.sparse.as_left(len).mark_reached(&mut self.marks);
        Ok(())
    }

    pub fn routes(&mut self, query: &Query) -> Result<Routes> {
        let (shape, kernel) = (query.space.shape, choose(query.features(ROUTES)));
        self.marks.reset(shape)?;
        self.explore(query, kernel)?;
        let mut region = Region { shape, len: self.marks.count(), words: Vec::new() };
        self.marks.list(&mut region.words)?;
        let mut routes = if kernel == Kernel::Bands {
            Routes::new(region, self.bands.routes(shape))?
        } else {
            let map = self.sparse.as_left(shape.len());
            let distance = |index| map.get(index);
            let arrivals = Arrivals { ways: query.ways(), distance, tolerance: Tolerance::NONE };
            if query.a_move_may_add_nothing() {
                arrivals.spread(&mut self.tree, query.unbeaten(distance).map(|(_, index)| index))?;
                Routes::new(region, |index| (distance(index), self.tree.parent(index)))?
            } else {
                let parent = |index| arrivals.downhill(index).next().map_or(index, |step| step.neighbour);
                Routes::new(region, |index| (distance(index), parent(index)))?
            }
        };
        query.sums.decode(self.cpu, &mut routes.costs);
        routes.is_reversed = query.is_backward;
        Ok(routes)
    }
}
