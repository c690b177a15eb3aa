//! Building the [path index](crate::index::paths).

use super::choose::{Kernel, choose};
use super::features::{PATH, PREPARED};
use crate::index::paths::PathIndex;
use crate::rules::sums::Sums;
use crate::{Grid, Result, threads};

impl Grid {
    /// Builds an index with which a path between two cells is looked up instead of searched for, and says whether the
    /// grid has one. [`Grid::path`], [`Grid::paths`] and [`Grid::path_costs`] then use it, with the same costs to the
    /// last bit. An edit that changes the grid drops it, and a clone shares it.
    ///
    /// It serves flat grids of whole, square cells without costs, with four moves or with eight that cut no corners.
    /// If an index would not help or fit, this returns false, and the grid works as before.
    ///
    /// ```
    /// let mut grid = gridwave::Grid::from_open(2, 3, &[true, false, true, true, true, true])?;
    /// assert!(grid.prepare()?);
    /// assert_eq!(grid.path((0, 0), (0, 2), None)?.map(|path| path.cost()), Some(4.0));
    /// # Ok::<(), gridwave::Error>(())
    /// ```
    pub fn prepare(&mut self) -> Result<bool> {
        self.prepare_with(None, || true)
    }

    /// [`Grid::prepare`] on at most so many `threads`, or `None` for one a core. The index does not depend on them.
    ///
    /// `keep_going` is called now and then, always on the calling thread. Once it returns false, the build ends
    /// and this returns false. Fails if `threads` is 0.
    ///
    /// ```
    /// use std::time::{Duration, Instant};
    ///
    /// let (mut grid, start) = (gridwave::Grid::builder(100, 100).build()?, Instant::now());
    /// let has_index = grid.prepare_with(1, || start.elapsed() < Duration::from_secs(60))?;
    /// assert!(has_index);
    /// # Ok::<(), gridwave::Error>(())
    /// ```
    pub fn prepare_with(
        &mut self,
        threads: impl Into<Option<usize>>,
        mut keep_going: impl FnMut() -> bool,
    ) -> Result<bool> {
        let (threads, space) = (threads::allowed(threads.into())?, &mut self.space);
        if let (Kernel::PathIndex, Sums::Coded(code), None) =
            (choose(space.features | PATH | PREPARED), space.sums, &space.indexes.paths)
        {
            let diagonal_cost = space.rules.has_diagonals().then_some(code.ratio());
            let index = PathIndex::new(space.shape, &space.open, diagonal_cost, threads, &mut keep_going)?;
            space.indexes.paths = index.map(Into::into);
        }
        Ok(space.indexes.paths.is_some())
    }
}
