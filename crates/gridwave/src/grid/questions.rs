//! Each question in one call.

use crate::{Cell, Cells, Distances, Flow, Grid, Labels, Number, Path, Region, Result, Routes, Search};

/// The questions. Each fails if a cell is outside the grid, a source is a wall, or `within` is NaN or
/// negative. [`Grid::search`] asks them with more options.
///
/// They reuse some megabytes of scratch memory that stay with the calling thread, and free any more than that. To
/// own that memory, use a [`Searcher`](crate::Searcher).
impl Grid {
    /// Starts on a question that has more options than `within`. For a [flow](Search::flow), the cells are its goals.
    #[inline]
    pub fn search<S: Cells>(&self, sources: S) -> Search<'_, S> {
        Search::new(&self.space, sources)
    }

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
        self.search(sources).within(within).distances()
    }

    /// [`Grid::distances`], written over a buffer with one value for each cell, in reading order.
    ///
    /// A buffer of `f64` or `f32` suits any grid, and cells not reached get infinity. If the grid
    /// [counts steps](Grid::counts_steps) it may be of `u32`, and they get [`UNREACHED`](crate::UNREACHED).
    ///
    /// ```
    /// let mut out = [0_u32; 3];
    /// gridwave::Grid::builder(1, 3).build()?.distances_into((0, 2), None, &mut out)?;
    /// assert_eq!(out, [2, 1, 0]);
    /// # Ok::<(), gridwave::Error>(())
    /// ```
    pub fn distances_into<N: Number>(
        &self,
        sources: impl Cells,
        within: impl Into<Option<f64>>,
        out: &mut [N],
    ) -> Result<()> {
        self.search(sources).within(within).distances_into(out)
    }

    /// The cells that can be reached, sources included. Its cost follows the cells reached, not the grid.
    pub fn reach(&self, sources: impl Cells, within: impl Into<Option<f64>>) -> Result<Region> {
        self.search(sources).within(within).reach()
    }

    /// [`Grid::reach`], with each cell's cost and a cheapest path to it. Its cost follows the cells reached.
    pub fn routes(&self, sources: impl Cells, within: impl Into<Option<f64>>) -> Result<Routes> {
        self.search(sources).within(within).routes()
    }

    /// The number of cells in [`Grid::reach`], without listing them.
    pub fn count(&self, sources: impl Cells, within: impl Into<Option<f64>>) -> Result<usize> {
        self.search(sources).within(within).count()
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
        self.search(sources).within(within).path(goals)
    }

    /// [`Grid::path`] if there is one. Otherwise the path, marked as not [found](Path::found), to the
    /// reachable cell that is nearest a goal in a straight line, and the cheapest of equally near ones. Where the size of
    /// a cell changes by row, the line is measured with the size at the goals.
    ///
    /// `None` only if there are no sources or no goals. It costs about what that path does, unless the open cells
    /// nearest a goal are in a large area that cannot be reached: it then searches all that can.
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
        self.search(sources).within(within).closest(goals)
    }

    /// A cheapest path from a source to a cell, read off a distance map of this grid. `None` if the cell was not
    /// reached. It takes time in proportion to the path and to any cells of cost 0 on its way, so one map serves for many.
    ///
    /// The map has a value for each cell in reading order, as from [`Grid::distances_into`]. Fails if the cell is outside
    /// the grid, or if the map along the path cannot have come from this grid. It also fails where the map alone cannot
    /// tell which cell is the source, as when neighbouring cells cost 0. Then use [`Search::trace`].
    ///
    /// ```
    /// let grid = gridwave::Grid::builder(1, 3).costs(&[1.0, 2.0, 4.0]).build()?;
    /// let distances = grid.distances((0, 0), None)?;
    /// let path = grid.trace(distances.costs().expect("the grid has costs"), (0, 2))?;
    /// assert_eq!(path.map(|path| (path.steps(), path.cost())), Some((2, 6.0)));
    /// # Ok::<(), gridwave::Error>(())
    /// ```
    pub fn trace<N: Number>(&self, distances: &[N], cell: impl Into<Cell>) -> Result<Option<Path>> {
        self.search([] as [Cell; 0]).trace(distances, cell)
    }

    /// Labels each open cell with its component. Components ignore the direction of one-way sides, slopes and links,
    /// and are numbered from 0 in reading order.
    ///
    /// The first call takes time proportional to the cells. The grid then keeps the labels, at four bytes a
    /// cell, and [`Grid::path`] rules out a goal in another component without searching. An edit to a wall,
    /// a side or a link makes it forget them until the next call.
    ///
    /// ```
    /// let grid = gridwave::Grid::from_open(1, 3, &[true, false, true])?;
    /// let components = grid.components()?;
    /// assert_eq!(components.count(), 2);
    /// assert_eq!((components.get((0, 1)), components.get((0, 2))), (None, Some(1)));
    /// # Ok::<(), gridwave::Error>(())
    /// ```
    pub fn components(&self) -> Result<&Labels> {
        self.space.components()
    }

    /// For each cell reached, the position in `sources` of the nearest one. A tie goes to the first listed.
    ///
    /// ```
    /// let grid = gridwave::Grid::builder(1, 5).build()?;
    /// assert_eq!(grid.nearest([(0, 4), (0, 0)], None)?.as_slice(), [1, 1, 0, 0, 0]);
    /// # Ok::<(), gridwave::Error>(())
    /// ```
    pub fn nearest(&self, sources: impl Cells, within: impl Into<Option<f64>>) -> Result<Labels> {
        self.search(sources).within(within).nearest()
    }

    /// For each cell, the first move of a cheapest path to the nearest goal: one search for any number of
    /// agents. Goals on walls are left out, as are cells whose path would cost more than `within`.
    /// [`Search::closest_flow`] leads up to them.
    ///
    /// ```
    /// let flow = gridwave::Grid::builder(1, 3).build()?.flow((0, 0), None)?;
    /// assert_eq!((flow.next((0, 2)), flow.next((0, 0))), (Some((0, 1).into()), None));
    /// # Ok::<(), gridwave::Error>(())
    /// ```
    pub fn flow(&self, goals: impl Cells, within: impl Into<Option<f64>>) -> Result<Flow> {
        self.search(goals).within(within).flow()
    }
}
