//! Scratch memory in the caller's hands, and the questions that are asked in it.

use std::cell::RefCell;
use std::fmt;

use super::Search;
use super::check::{Inputs, NO_GOALS};
use super::closest::Closest;
use super::features::*;
use super::scratch::Scratch;
use crate::error::Cause;
use crate::kernels::shared::Goals;
use crate::results::Buffer;
use crate::{Cell, Cells, Flow, Grid, Labels, Number, Path, Region, Result, Routes, memory};

/// A thread keeps at most about this much scratch memory from one query to the next.
const KEPT_BYTES: usize = 12 << 20;

/// Scratch memory for searches. Once it has grown to fit its queries, it allocates nothing.
///
/// A searcher serves any grid, and its methods mean the same as those of [`Grid`]. [`Search::on`] asks them with more
/// options. Regions and paths are borrowed until the next query; clone one to keep it.
///
/// ```
/// use gridwave::{Grid, Searcher};
///
/// let grid = Grid::builder(50, 50).build()?;
/// let mut searcher = Searcher::new();
/// for col in 0..50 {
///     let path = searcher.path(&grid, (0, 0), (49, col), None)?;
///     assert_eq!(path.map(|path| path.steps()), Some(49 + col));
/// }
/// # Ok::<(), gridwave::Error>(())
/// ```
pub struct Searcher {
    pub(super) inputs: Inputs,
    pub(super) scratch: Scratch,
    pub(super) goals: Goals,
    closest: Closest,
    /// The latest results, which are lent out.
    pub(super) region: Region,
    pub(super) path: Path,
}

impl Searcher {
    /// A searcher that holds no memory yet.
    pub fn new() -> Self {
        let (inputs, scratch, goals) = Default::default();
        Self {
            inputs,
            scratch,
            goals,
            closest: Closest::new(),
            region: Region::EMPTY,
            path: Path::new(Vec::new(), 0.0),
        }
    }

    #[cfg(test)]
    pub(crate) fn on(cpu: crate::vector::Cpu) -> Self {
        Self { scratch: Scratch { cpu, ..Scratch::default() }, ..Self::new() }
    }

    /// As [`Grid::distances_into`].
    pub fn distances_into<N: Number>(
        &mut self,
        grid: &Grid,
        sources: impl Cells,
        within: impl Into<Option<f64>>,
        out: &mut [N],
    ) -> Result<()> {
        grid.search(sources).within(within).on(self).distances_into(out)
    }

    /// As [`Grid::count`].
    pub fn count(
        &mut self,
        grid: &Grid,
        sources: impl Cells,
        within: impl Into<Option<f64>>,
    ) -> Result<usize> {
        grid.search(sources).within(within).on(self).count()
    }

    /// As [`Grid::reach`].
    pub fn reach(
        &mut self,
        grid: &Grid,
        sources: impl Cells,
        within: impl Into<Option<f64>>,
    ) -> Result<&Region> {
        grid.search(sources).within(within).on(self).reach()
    }

    /// As [`Grid::path`].
    pub fn path(
        &mut self,
        grid: &Grid,
        sources: impl Cells,
        goals: impl Cells,
        within: impl Into<Option<f64>>,
    ) -> Result<Option<&Path>> {
        grid.search(sources).within(within).on(self).path(goals)
    }

    /// As [`Grid::closest`].
    pub fn closest(
        &mut self,
        grid: &Grid,
        sources: impl Cells,
        goals: impl Cells,
        within: impl Into<Option<f64>>,
    ) -> Result<Option<&Path>> {
        grid.search(sources).within(within).on(self).closest(goals)
    }

    /// Runs a query on this thread's searcher, or on a new one while the thread is being torn down.
    #[inline]
    pub(super) fn with_kept<T>(mut query: impl FnMut(&mut Self) -> T) -> T {
        thread_local!(static SEARCHER: RefCell<Searcher> = RefCell::default());
        let kept = SEARCHER.try_with(|searcher| {
            let mut searcher = searcher.try_borrow_mut().ok()?;
            let answer = query(&mut searcher);
            if searcher.bytes() > KEPT_BYTES {
                *searcher = Self::new();
            }
            Some(answer)
        });
        kept.ok().flatten().unwrap_or_else(|| query(&mut Self::new()))
    }

    /// About how much memory it has written to.
    fn bytes(&self) -> usize {
        let cells = memory::bytes(&self.inputs.sources)
            + memory::bytes(&self.goals.cells)
            + memory::bytes(&self.path.cells);
        self.scratch.bytes() + self.closest.bytes() + 2 * (cells + memory::bytes(&self.region.words))
    }
}

/// Makes this thread's one-call questions use a processor path.
#[cfg(test)]
pub(crate) fn use_cpu(cpu: crate::vector::Cpu) {
    Searcher::with_kept(|searcher| searcher.scratch.cpu = cpu);
}

impl Default for Searcher {
    fn default() -> Self {
        Self::new()
    }
}

impl fmt::Debug for Searcher {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Searcher").finish_non_exhaustive()
    }
}

/// A [`Search`] in a [`Searcher`]'s memory; made by [`Search::on`]. It asks one of the search's questions.
#[derive(Debug)]
#[must_use]
pub struct SearchOn<'a, 's, S> {
    pub(super) search: &'a Search<'a, S>,
    pub(super) searcher: &'s mut Searcher,
}

impl<'s, S: Cells> SearchOn<'_, 's, S> {
    /// As [`Search::distances_into`].
    #[inline]
    pub fn distances_into<N: Number>(self, out: &mut [N]) -> Result<()> {
        let (Self { search, searcher }, out) = (self, N::buffer(out));
        let asked = DISTANCES | when(matches!(out, Buffer::Singles(_)), SINGLE_PRECISION);
        let query = search.checked(&mut searcher.inputs, asked, &NO_GOALS)?;
        query.space.shape.check_len("`out`", out.len())?;
        match out {
            Buffer::Steps(_) if !query.space.counts_steps() => Err(Cause::NotSteps.into()),
            Buffer::Steps(_) if search.initial.is_some() => Err(Cause::StepsWithStartingValues.into()),
            out => searcher.scratch.distances(&query, out),
        }
    }

    /// As [`Search::count`].
    #[inline]
    pub fn count(self) -> Result<usize> {
        let Self { search, searcher } = self;
        searcher.scratch.reach(&search.checked(&mut searcher.inputs, REACH, &NO_GOALS)?, None)
    }

    /// As [`Search::reach`].
    #[inline]
    pub fn reach(self) -> Result<&'s Region> {
        let Searcher { inputs, scratch, region, .. } = self.searcher;
        scratch.reach(&self.search.checked(inputs, REACH, &NO_GOALS)?, Some(region))?;
        Ok(region)
    }

    /// As [`Search::routes`].
    pub fn routes(self) -> Result<Routes> {
        let Self { search, searcher } = self;
        searcher.scratch.routes(&search.checked(&mut searcher.inputs, ROUTES, &NO_GOALS)?)
    }

    /// As [`Search::path`].
    #[inline]
    pub fn path(self, goals: impl Cells) -> Result<Option<&'s Path>> {
        let Searcher { inputs, scratch, goals: set, path, .. } = self.searcher;
        let query = self.search.checked(inputs, PATH, &goals)?;
        Ok(scratch.path(&query, (goals, set), path)?.then_some(path))
    }

    /// As [`Search::closest`].
    pub fn closest(self, goals: impl Cells) -> Result<Option<&'s Path>> {
        let Searcher { inputs, scratch, goals: set, closest, path, .. } = self.searcher;
        let query = self.search.checked(inputs, PATH, &goals)?;
        Ok(closest.find(scratch, &query, (goals.listed(), set), path)?.then_some(path))
    }

    /// As [`Search::trace`].
    pub fn trace<N: Number>(self, distances: &[N], cell: impl Into<Cell>) -> Result<Option<&'s Path>> {
        let Searcher { inputs, scratch, path, .. } = self.searcher;
        let query = self.search.checked(inputs, DISTANCES, &NO_GOALS)?;
        query.space.shape.check_len("the distance map", distances.len())?;
        Ok(scratch.trace(&query, N::values(distances), cell.into(), path)?.then_some(path))
    }

    /// As [`Search::nearest`].
    pub fn nearest(self) -> Result<Labels> {
        let query = self.search.checked(&mut self.searcher.inputs, NEAREST, &NO_GOALS)?;
        let (shape, count) = (query.space.shape, query.sources.len());
        let mut labels = memory::zeroed(shape.len())?;
        self.searcher.scratch.nearest(&query, &mut labels)?;
        Ok(Labels { shape, count, labels })
    }

    /// As [`Search::flow`].
    pub fn flow(self) -> Result<Flow> {
        let query = self.search.checked(&mut self.searcher.inputs, FLOW, &NO_GOALS)?;
        let shape = query.space.shape;
        let mut flow = Flow { shape, moves: memory::zeroed(shape.len())?, far: Vec::new() };
        self.searcher.scratch.flow(&query, &mut flow).map(|()| flow)
    }
}
