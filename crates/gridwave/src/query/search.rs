//! A question with all its options.

use std::fmt;

use super::features::PATH;
use super::{SearchOn, Searcher};
use crate::kernels::general::turns::Turning;
use crate::space::Space;
use crate::{Cell, Cells, Distances, Flow, Labels, Number, Path, Region, Result, Routes, memory};

#[cfg(doc)]
use crate::Grid;

/// A search from some cells, with options; made by [`Grid::search`]. Its questions mean the same as those of [`Grid`].
///
/// ```
/// // Two exits, of which the first is worth a longer walk.
/// let grid = gridwave::Grid::builder(1, 5).build()?;
/// let search = grid.search([(0, 0), (0, 4)]).initial(&[-2.5, 0.0]);
/// assert_eq!(search.distances()?.costs(), Some(&[-2.5, -1.5, -0.5, 0.5, 0.0][..]));
/// assert_eq!(search.nearest()?.as_slice(), [0, 0, 0, 0, 1]);
/// # Ok::<(), gridwave::Error>(())
/// ```
#[derive(Clone)]
#[must_use]
pub struct Search<'a, S> {
    pub(super) space: &'a Space,
    pub(super) sources: S,
    pub(super) within: Option<f64>,
    pub(super) initial: Option<&'a [f64]>,
    pub(super) is_reversed: bool,
    pub(super) turning: Turning,
    pub(super) threads: Option<usize>,
    /// An error if there was no memory to copy them.
    pub(super) blocked: Result<Vec<Cell>>,
}

impl<'a, S: Cells> Search<'a, S> {
    #[inline]
    pub(crate) fn new(space: &'a Space, sources: S) -> Self {
        Self {
            space,
            sources,
            within: None,
            initial: None,
            is_reversed: false,
            turning: Turning::default(),
            threads: Some(1),
            blocked: Ok(Vec::new()),
        }
    }

    /// A budget, which is itself included. With starting values it bounds the whole distance, and may be negative.
    ///
    /// It allows for the rounding of a sum, and by no more: three steps of 0.1 are within 0.3.
    #[inline]
    pub fn within(self, within: impl Into<Option<f64>>) -> Self {
        Self { within: within.into(), ..self }
    }

    /// A starting value for each source, in place of 0: a cell's distance is the least starting value plus the cost
    /// of the way from there. Values may be negative, and infinity leaves a source out. Distances are then floats.
    ///
    /// The question fails on NaN or negative infinity, or unless there is one value for each source.
    pub fn initial(self, values: &'a [f64]) -> Self {
        Self { initial: Some(values), ..self }
    }

    /// Cells that are walls for this search alone, such as other units. Its own sources and goals are never blocked.
    /// The grid is neither edited nor copied. The question fails if a cell is outside the grid.
    ///
    /// ```
    /// let (grid, units) = (gridwave::Grid::builder(2, 3).build()?, [(0, 0), (0, 1), (0, 2)]);
    /// let path = grid.search((0, 0)).blocked(units).path((0, 2))?;
    /// assert_eq!(path.map(|path| path.steps()), Some(4));
    /// # Ok::<(), gridwave::Error>(())
    /// ```
    pub fn blocked(self, cells: impl Cells) -> Self {
        let (cells, mut blocked) = (cells.listed(), Vec::new());
        let room = memory::reserve(&mut blocked, cells.len()).map(|()| blocked.extend(cells));
        Self { blocked: room.map(|()| blocked), ..self }
    }

    /// Whether distances are those of getting *to* the sources, which differ on slopes, with one-way sides, and where a
    /// move pays for the cell that it enters. A path then leads from its goal to a source. A flow fails with it.
    ///
    /// ```
    /// let grid = gridwave::Grid::builder(1, 3).costs(&[1, 2, 4]).build()?;
    /// assert_eq!(grid.search((0, 0)).reverse(true).distances()?.costs(), Some(&[0.0, 1.0, 3.0][..]));
    /// # Ok::<(), gridwave::Error>(())
    /// ```
    pub fn reverse(self, is_reversed: bool) -> Self {
        Self { is_reversed, ..self }
    }

    /// What is added for each right angle between one move and the next, in proportion. It is part of a path's cost, and
    /// counts toward `within`. A small one gives the straightest of the shortest paths.
    ///
    /// Angles are those between the moves' changes of row and column, and a link keeps the heading. It goes with `path`,
    /// `closest`, `truncate`, `reach` and `count`. Any other question fails, as do a negative cost and moves in any direction.
    ///
    /// ```
    /// let grid = gridwave::Grid::builder(4, 4).build()?;
    /// let path = grid.search((0, 0)).turn_cost(0.25).heading((1.0, 0.0)).path((3, 3))?.expect("there are no walls");
    /// assert_eq!((path.cost(), path.cells()[3]), (6.25, (3, 0).into()));
    /// # Ok::<(), gridwave::Error>(())
    /// ```
    pub fn turn_cost(self, cost: f64) -> Self {
        Self { turning: Turning { cost, ..self.turning }, ..self }
    }

    /// The direction before the first move, as any change of row and column. Without one, the first move pays no turn.
    pub fn heading(self, heading: impl Into<Option<(f64, f64)>>) -> Self {
        Self { turning: Turning { heading: heading.into(), ..self.turning }, ..self }
    }

    /// The most threads to use on one large map with costs or diagonals, or `None` for one a core. By default, 1.
    /// The result does not depend on it. The question fails on 0.
    pub fn threads(self, threads: impl Into<Option<usize>>) -> Self {
        Self { threads: threads.into(), ..self }
    }

    /// Runs the search in a searcher's scratch memory, in place of the thread's own.
    ///
    /// ```
    /// let (grid, mut searcher) = (gridwave::Grid::builder(2, 3).build()?, gridwave::Searcher::new());
    /// let path = grid.search((0, 0)).blocked((0, 1)).on(&mut searcher).path((0, 2))?;
    /// assert_eq!(path.map(|path| path.steps()), Some(4));
    /// # Ok::<(), gridwave::Error>(())
    /// ```
    #[inline]
    pub fn on<'s>(&self, searcher: &'s mut Searcher) -> SearchOn<'_, 's, S> {
        SearchOn { search: self, searcher }
    }

    /// As [`Grid::distances`].
    pub fn distances(&self) -> Result<Distances> {
        let shape = self.space.shape;
        let mut distances = Distances::empty(shape);
        if self.space.counts_steps() && self.initial.is_none() {
            distances.steps = memory::zeroed(shape.len())?;
            self.distances_into(&mut distances.steps)?;
        } else {
            distances.costs = memory::zeroed(shape.len())?;
            self.distances_into(&mut distances.costs)?;
        }
        Ok(distances)
    }

    /// [`Search::distances`], written over a buffer with one value for each cell, in reading order.
    ///
    /// A buffer of `f64` or `f32` suits any grid, and cells not reached get infinity. With `f32`, costs are summed in
    /// that precision. One of `u32` needs a grid that [counts steps](Grid::counts_steps), and no starting values.
    ///
    /// ```
    /// let mut out = [0.0_f32; 3];
    /// gridwave::Grid::builder(1, 3).build()?.search((0, 0)).within(1.0).distances_into(&mut out)?;
    /// assert_eq!(out, [0.0, 1.0, f32::INFINITY]);
    /// # Ok::<(), gridwave::Error>(())
    /// ```
    pub fn distances_into<N: Number>(&self, out: &mut [N]) -> Result<()> {
        Searcher::with_kept(|searcher| self.on(searcher).distances_into(out))
    }

    /// As [`Grid::reach`].
    pub fn reach(&self) -> Result<Region> {
        Searcher::with_kept(|searcher| {
            self.on(searcher).reach()?;
            searcher.region.taken()
        })
    }

    /// As [`Grid::routes`].
    pub fn routes(&self) -> Result<Routes> {
        Searcher::with_kept(|searcher| self.on(searcher).routes())
    }

    /// As [`Grid::count`].
    pub fn count(&self) -> Result<usize> {
        Searcher::with_kept(|searcher| self.on(searcher).count())
    }

    /// As [`Grid::path`]. Starting values decide which source it leaves from, and are no part of its cost.
    pub fn path(&self, goals: impl Cells) -> Result<Option<Path>> {
        Searcher::with_kept(|searcher| self.on(searcher).path(&goals)?.map(Path::copied).transpose())
    }

    /// As [`Grid::closest`].
    pub fn closest(&self, goals: impl Cells) -> Result<Option<Path>> {
        Searcher::with_kept(|searcher| self.on(searcher).closest(&goals)?.map(Path::copied).transpose())
    }

    /// As [`Grid::truncate`], with this search's `turn_cost` and `heading`, which a list of cells does not carry.
    ///
    /// ```
    /// let grid = gridwave::Grid::builder(3, 3).build()?;
    /// let search = grid.search((0, 0)).turn_cost(2.0);
    /// let path = search.path((2, 2))?.expect("there are no walls");
    /// assert_eq!(search.truncate(path.cells(), 4.0)?.steps(), 2);
    /// # Ok::<(), gridwave::Error>(())
    /// ```
    pub fn truncate(&self, path: impl Cells, budget: f64) -> Result<Path> {
        self.space.truncate(path, budget, self.checked_turning(PATH)?.copied())
    }

    /// As [`Grid::trace`], for a map that this search made. It knows the sources and options, which the map alone may
    /// not show. If the search has no sources, they are read off the map.
    ///
    /// ```
    /// let grid = gridwave::Grid::builder(1, 4).costs(&[0, 0, 0, 1]).build()?;
    /// let map = [0.0, 0.0, 0.0, 1.0];
    /// assert!(grid.trace(&map, (0, 3)).is_err());
    /// assert_eq!(grid.search((0, 0)).trace(&map, (0, 3))?.map(|path| path.steps()), Some(3));
    /// # Ok::<(), gridwave::Error>(())
    /// ```
    pub fn trace<N: Number>(&self, distances: &[N], cell: impl Into<Cell>) -> Result<Option<Path>> {
        let cell = cell.into();
        Searcher::with_kept(|searcher| {
            self.on(searcher).trace(distances, cell)?.map(Path::copied).transpose()
        })
    }

    /// As [`Grid::nearest`].
    pub fn nearest(&self) -> Result<Labels> {
        Searcher::with_kept(|searcher| self.on(searcher).nearest())
    }

    /// As [`Grid::flow`], toward the search's cells. A goal has a move too, if starting values make another goal better.
    ///
    /// A unit stands on a [blocked](Search::blocked) cell, so each has the move that it would have if it alone were free.
    pub fn flow(&self) -> Result<Flow> {
        Searcher::with_kept(|searcher| self.on(searcher).flow())
    }

    /// [`Search::flow`], which also leads up to goals that are walls. Those that touch are one building, and the open
    /// cells that are the fewest straight moves from it, through any walls, take its place.
    ///
    /// ```
    /// let grid = gridwave::Grid::from_open(1, 4, &[true, true, false, false])?;
    /// let flow = grid.search((0, 3)).closest_flow()?;
    /// assert_eq!((flow.next((0, 0)), flow.next((0, 1))), (Some((0, 1).into()), None));
    /// # Ok::<(), gridwave::Error>(())
    /// ```
    pub fn closest_flow(&self) -> Result<Flow> {
        Searcher::with_kept(|searcher| self.on(searcher).closest_flow())
    }
}

impl<S: fmt::Debug> fmt::Debug for Search<'_, S> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Search")
            .field("sources", &self.sources)
            .field("within", &self.within)
            .finish_non_exhaustive()
    }
}
