//! Many path queries, spread over threads.

use std::sync::Mutex;
use std::thread;

use crate::error::Cause;
use crate::{Cell, Grid, Path, Result, memory};

/// Each thread has scratch memory of its own, so a wild number of them is not taken at its word.
const MOST_THREADS: usize = 512;
/// A thread is used for each this many cells that the searches could cover. For fewer, starting it takes longer
/// than they do.
const CELLS_A_THREAD: usize = 1 << 18;

impl Grid {
    /// The path for each `(start, goal)` pair, in the order given.
    ///
    /// `threads` is the most threads to use, or `None` for one a core; the results do not depend on it. Fails
    /// before any search on the first pair that [`Grid::path`] would refuse, or if `threads` is 0.
    ///
    /// ```
    /// let grid = gridwave::Grid::from_open(1, 4, &[true, true, false, true])?;
    /// let paths = grid.paths(&[((0, 0), (0, 1)), ((0, 0), (0, 3))], None)?;
    /// assert!(paths[0].is_some() && paths[1].is_none());
    /// # Ok::<(), gridwave::Error>(())
    /// ```
    pub fn paths<C: Into<Cell> + Copy + Sync>(
        &self,
        pairs: &[(C, C)],
        threads: impl Into<Option<usize>>,
    ) -> Result<Vec<Option<Path>>> {
        let threads = match threads.into() {
            Some(0) => return Err(Cause::NoThreads.into()),
            Some(threads) => threads.min(MOST_THREADS),
            None => thread::available_parallelism().map_or(1, usize::from),
        };
        for &(start, goal) in pairs {
            self.locate_source(start.into())?;
            self.locate(goal.into())?;
        }
        let mut paths = Vec::new();
        memory::reserve(&mut paths, pairs.len())?;
        paths.resize(pairs.len(), None);

        // Threads take a few pairs at a time, so that a run of long paths does not fall to one of them.
        const SHARE: usize = 4;
        let shares = Mutex::new(pairs.chunks(SHARE).zip(paths.chunks_mut(SHARE)));
        let work = || -> Result<()> {
            while let Some((pairs, paths)) = shares.lock().ok().and_then(|mut shares| shares.next()) {
                for (&(start, goal), path) in pairs.iter().zip(paths) {
                    *path = self.path(start.into(), goal.into(), None)?;
                }
            }
            Ok(())
        };
        let worthwhile = pairs.len().saturating_mul(self.shape.len()) / CELLS_A_THREAD;
        let threads = threads.min(worthwhile).min(pairs.len().div_ceil(SHARE));
        thread::scope(|scope| {
            // If the system refuses a thread, the others do its share.
            let helpers: Vec<_> =
                (1..threads).map_while(|_| thread::Builder::new().spawn_scoped(scope, work).ok()).collect();
            helpers.into_iter().fold(work(), |outcome, helper| {
                outcome.and(helper.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic)))
            })
        })?;
        Ok(paths)
    }
}
