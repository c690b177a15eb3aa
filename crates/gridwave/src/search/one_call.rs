//! Each question in one call, on a searcher that the thread keeps.

use std::cell::RefCell;

use super::Searcher;
use crate::{Cells, Distance, Distances, Flow, Grid, Labels, Path, Region, Result, UNREACHED, memory};

/// A whole-map query on more cells than this frees its scratch memory instead of leaving it with the thread.
const KEPT_CELLS: usize = 1 << 24;

/// Runs a query on this thread's searcher, or on a new one while the thread is being torn down.
fn with_searcher<T>(mut query: impl FnMut(&mut Searcher) -> T) -> T {
    thread_local!(static SEARCHER: RefCell<Searcher> = RefCell::default());
    let kept =
        SEARCHER.try_with(|searcher| searcher.try_borrow_mut().ok().map(|mut searcher| query(&mut searcher)));
    kept.ok().flatten().unwrap_or_else(|| query(&mut Searcher::new()))
}

/// The questions. Each fails if a cell is outside the grid, a source is a wall, or `within` is NaN or
/// negative. They reuse scratch memory that stays with the calling thread; a [`Searcher`] puts it in your hands.
impl Grid {
    /// How far every cell is from the nearest source. Cells beyond `within` count as not reached.
    ///
    /// Takes time proportional to the grid's cells (n log n at worst, with costs or diagonals).
    ///
    /// ```
    /// let grid = gridwave::Grid::builder(1, 5).build()?;
    /// assert_eq!(grid.distances([(0, 0), (0, 4)], None)?.steps(), Some(&[0, 1, 2, 1, 0][..]));
    /// # Ok::<(), gridwave::Error>(())
    /// ```
    pub fn distances(&self, sources: impl Cells, within: impl Into<Option<f64>>) -> Result<Distances> {
        let mut distances = Distances { shape: self.shape, steps: Vec::new(), costs: Vec::new() };
        if self.counts_steps() {
            distances.steps = memory::zeroed(self.shape.len())?;
            self.distances_into(sources, within, &mut distances.steps)?;
        } else {
            distances.costs = memory::zeroed(self.shape.len())?;
            self.distances_into(sources, within, &mut distances.costs)?;
        }
        Ok(distances)
    }

    /// [`Grid::distances`], written over a buffer with one value for each cell, in reading order.
    ///
    /// If the grid [counts steps](Grid::counts_steps) the buffer must be of `u32`, and cells not reached get
    /// [`UNREACHED`]. Otherwise it must be of `f64`, and they get infinity.
    ///
    /// ```
    /// let mut out = [0_u32; 3];
    /// gridwave::Grid::builder(1, 3).build()?.distances_into((0, 2), None, &mut out)?;
    /// assert_eq!(out, [2, 1, 0]);
    /// # Ok::<(), gridwave::Error>(())
    /// ```
    pub fn distances_into<D: Distance>(
        &self,
        sources: impl Cells,
        within: impl Into<Option<f64>>,
        out: &mut [D],
    ) -> Result<()> {
        let within = within.into();
        self.over_whole_map(|searcher| searcher.distances_into(self, &sources, within, out))
    }

    /// The cells that can be reached, sources included. Its cost follows the cells reached, not the grid.
    pub fn reach(&self, sources: impl Cells, within: impl Into<Option<f64>>) -> Result<Region> {
        let within = within.into();
        with_searcher(|searcher| searcher.reach(self, &sources, within)?.copied())
    }

    /// The number of cells in [`Grid::reach`], without listing them.
    pub fn count(&self, sources: impl Cells, within: impl Into<Option<f64>>) -> Result<usize> {
        let within = within.into();
        with_searcher(|searcher| searcher.count(self, &sources, within))
    }

    /// A cheapest path from any source to any goal, or `None` if there is none within the limit.
    ///
    /// Its cost follows the cells searched, not the grid. A goal that cannot be reached makes it search all
    /// that can, unless the grid knows its [components](Grid::components).
    pub fn path(
        &self,
        sources: impl Cells,
        goals: impl Cells,
        within: impl Into<Option<f64>>,
    ) -> Result<Option<Path>> {
        let within = within.into();
        with_searcher(|searcher| searcher.path(self, &sources, &goals, within)?.map(Path::copied).transpose())
    }

    /// [`Grid::path`] if there is one. Otherwise the path, marked as not [found](Path::found), to the
    /// reachable cell that is nearest a goal in a straight line, and the cheapest of equally near ones.
    ///
    /// `None` only if there are no sources or no goals.
    ///
    /// ```
    /// let grid = gridwave::Grid::from_open(1, 3, &[true, true, false])?;
    /// let path = grid.closest((0, 0), (0, 2), None)?.expect("there is a source and a goal");
    /// assert_eq!((path.found(), path.cells().last()), (false, Some(&(0, 1).into())));
    /// # Ok::<(), gridwave::Error>(())
    /// ```
    pub fn closest(
        &self,
        sources: impl Cells,
        goals: impl Cells,
        within: impl Into<Option<f64>>,
    ) -> Result<Option<Path>> {
        let within = within.into();
        with_searcher(|searcher| {
            searcher.closest(self, &sources, &goals, within)?.map(Path::copied).transpose()
        })
    }

    /// For each cell reached, the position in `sources` of the nearest one. A tie goes to the first listed.
    ///
    /// ```
    /// let grid = gridwave::Grid::builder(1, 5).build()?;
    /// assert_eq!(grid.nearest([(0, 4), (0, 0)], None)?.as_slice(), [1, 1, 0, 0, 0]);
    /// # Ok::<(), gridwave::Error>(())
    /// ```
    pub fn nearest(&self, sources: impl Cells, within: impl Into<Option<f64>>) -> Result<Labels> {
        let within = within.into();
        self.over_whole_map(|searcher| {
            let limit = searcher.begin(self, &sources, within)?;
            let mut labels = memory::zeroed(self.shape.len())?;
            labels.fill(UNREACHED);
            searcher.kernels.nearest(self, &searcher.sources, limit, &mut labels)?;
            Ok(Labels { shape: self.shape, count: searcher.sources.len(), labels })
        })
    }

    /// For each cell, the first move of a cheapest path to the nearest goal: one search for any number of
    /// agents. Goals on walls are left out, as are cells whose path would cost more than `within`.
    ///
    /// ```
    /// let flow = gridwave::Grid::builder(1, 3).build()?.flow((0, 0), None)?;
    /// assert_eq!((flow.next((0, 2)), flow.next((0, 0))), (Some((0, 1).into()), None));
    /// # Ok::<(), gridwave::Error>(())
    /// ```
    pub fn flow(&self, goals: impl Cells, within: impl Into<Option<f64>>) -> Result<Flow> {
        let within = within.into();
        self.over_whole_map(|searcher| {
            let limit = searcher.begin(self, [(0, 0); 0], within)?;
            for goal in goals.listed() {
                if self.open.get(self.locate(goal)?) {
                    memory::push(&mut searcher.sources, goal)?;
                }
            }
            let mut moves = memory::zeroed(self.shape.len())?;
            searcher.kernels.flow(self, &searcher.sources, limit, &mut moves)?;
            Ok(Flow { shape: self.shape, moves })
        })
    }

    fn over_whole_map<T>(&self, mut query: impl FnMut(&mut Searcher) -> T) -> T {
        if self.shape.len() > KEPT_CELLS { query(&mut Searcher::new()) } else { with_searcher(query) }
    }
}
