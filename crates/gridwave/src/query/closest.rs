//! Getting as near as possible to goals that may be out of reach.
//!
//! Finding every reachable cell would settle it, but costs the whole map. So it first looks round the goals: if a path
//! leads to one of the nearest open cells there, no other cell can be better. Cells that turn out to be shut in a
//! small pocket are left out, and it looks again.

use super::Query;
use super::scratch::Scratch;
use super::straight_line::{Gap, StraightLineNearest};
use crate::kernels::shared::{Goals, Marks};
use crate::{Cell, Path, Region, Result, memory};

/// A pocket has at most so many cells.
const LARGEST_POCKET: usize = 1024;
/// The look round the goals covers at most so many cells, or a share of the grid if that is more.
const LEAST_ALLOWANCE: usize = 1 << 14;
const SHARE_OF_GRID: usize = 32;

pub(super) struct Closest {
    nearest: StraightLineNearest,
    /// The cells round the goals while they are gathered, and the sources while a pocket is tried.
    marks: Marks,
    around: Region,
    /// The cells of the pockets found, and of the one being tried.
    shut_in: Marks,
    pocket: Vec<usize>,
}

impl Closest {
    pub fn new() -> Self {
        let (nearest, marks, shut_in, pocket) = Default::default();
        Self { nearest, marks, around: Region::EMPTY, shut_in, pocket }
    }

    pub fn bytes(&self) -> usize {
        self.nearest.bytes() + memory::bytes(&self.around.words)
    }

    /// Fills in the path, and says whether there is one.
    pub fn find(
        &mut self,
        scratch: &mut Scratch,
        query: &Query,
        (goals, set): (impl Iterator<Item = Cell>, &mut Goals),
        path: &mut Path,
    ) -> Result<bool> {
        let shape = query.space.shape;
        self.nearest.aim(query.space, goals)?;
        self.nearest.targets().iter().try_for_each(|&goal| query.space.locate(goal).map(drop))?;
        if self.nearest.targets().is_empty() {
            return Ok(false);
        }
        self.shut_in.reset(shape)?;
        let (mut radius, mut allowance) = (0, LEAST_ALLOWANCE.max(shape.len() / SHARE_OF_GRID));
        while let Some(left) =
            allowance.checked_sub(self.nearest.targets().len().saturating_mul((2 * radius + 1_usize).pow(2)))
        {
            allowance = left;
            self.look_round(query, radius)?;
            // A cell further off than the radius might be beaten by one outside the squares.
            match self.nearest.find(&self.around)?.filter(|&gap| gap <= self.nearest.gap_within(radius)) {
                None => radius = 2 * radius + 1,
                Some(_) if self.are_shut_in(query)? => {}
                Some(gap) if self.approach(scratch, query, gap, set, path)? => return Ok(true),
                Some(_) => break,
            }
        }
        scratch.reach(query, Some(&mut self.around))?;
        let Some(gap) = self.nearest.find(&self.around)? else { return Ok(false) };
        self.approach(scratch, query, gap, set, path)
    }

    /// Finds the path to the nearest cells, which are a squared distance `gap` from a goal.
    fn approach(
        &self,
        scratch: &mut Scratch,
        query: &Query,
        gap: Gap,
        set: &mut Goals,
        path: &mut Path,
    ) -> Result<bool> {
        let exists = scratch.path(query, (self.nearest.found(), set), path)?;
        path.found = gap == 0;
        Ok(exists)
    }

    /// Lists the open cells, not known to be shut in, of the square round each goal.
    fn look_round(&mut self, query: &Query, radius: usize) -> Result<()> {
        let shape = query.space.shape;
        let span = |at: usize, len: usize| at.saturating_sub(radius)..len.min(at + radius + 1);
        self.marks.reset(shape)?;
        for goal in self.nearest.targets() {
            let cols = span(goal.col(), shape.cols);
            for row in span(goal.row(), shape.rows) {
                for col in cols.clone().step_by(64) {
                    let (start, inside) =
                        (row * shape.cols + col, u64::MAX >> (64 - (cols.end - col).min(64)));
                    self.marks
                        .insert_run(start, query.ground.open_run(start) & !self.shut_in.run(start) & inside);
                }
            }
        }
        self.around.shape = shape;
        self.marks.list(&mut self.around.words)
    }

    /// Whether the cells from which the nearest ones can be reached are few, and have no source among them.
    fn are_shut_in(&mut self, query: &Query) -> Result<bool> {
        let (shape, ways) = (query.space.shape, query.ways::<f64>());
        self.marks.reset(shape)?;
        query.sources.iter().for_each(|&source| self.marks.insert(shape.position(source)));
        self.pocket.clear();
        for &cell in self.nearest.found() {
            self.shut_in.insert(shape.position(cell));
            memory::push(&mut self.pocket, shape.position(cell))?;
        }
        let mut done = 0;
        while let Some(&index) = self.pocket.get(done) {
            if self.marks.contains(index) || done == LARGEST_POCKET {
                return Ok(false);
            }
            for step in ways.in_to(index) {
                if !self.shut_in.contains(step.neighbour) && !ways.price(step).is_nan() {
                    self.shut_in.insert(step.neighbour);
                    memory::push(&mut self.pocket, step.neighbour)?;
                }
            }
            done += 1;
        }
        Ok(true)
    }
}
