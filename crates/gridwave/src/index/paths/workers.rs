//! How a build spreads over threads, and how it ends early.

use std::ops::Range;
use std::sync::Mutex;
use std::sync::atomic::{AtomicUsize, Ordering};

use crate::{Error, memory, threads};

/// So many jobs are shared out at a time. In between, the caller is asked whether to go on.
pub(super) const JOBS_AT_ONCE: usize = 32;

/// Why a build ended without an index.
#[derive(Debug)]
pub(super) enum Halt {
    /// The index would not help or fit, or the caller asked to stop.
    GaveUp,
    Failed(Error),
}

impl From<Error> for Halt {
    fn from(error: Error) -> Self {
        Self::Failed(error)
    }
}

pub(super) type Built<T> = Result<T, Halt>;

/// Gives up unless a limit holds.
pub(super) fn require(holds: bool) -> Built<()> {
    if holds { Ok(()) } else { Err(Halt::GaveUp) }
}

/// An amount that all threads draw on. Whether it runs out does not depend on their order.
pub(super) struct Allowance(AtomicUsize);

impl Allowance {
    pub fn new(amount: usize) -> Self {
        Self(AtomicUsize::new(amount))
    }

    pub fn spend(&self, amount: usize) -> Built<()> {
        let before =
            self.0.fetch_update(Ordering::Relaxed, Ordering::Relaxed, |left| left.checked_sub(amount));
        require(before.is_ok())
    }
}

/// The threads of one build, and the caller's way to stop it.
pub(super) struct Workers<'a> {
    pub threads: usize,
    pub keep_going: &'a mut dyn FnMut() -> bool,
}

impl Workers<'_> {
    /// Scratch memory for each thread.
    pub fn scratch<S>(&self, new: impl Fn() -> crate::Result<S>) -> Built<Vec<S>> {
        let mut scratch = Vec::new();
        for _ in 0..self.threads {
            memory::push(&mut scratch, new()?)?;
        }
        Ok(scratch)
    }

    /// Cuts `0..len` into jobs of `size` items, and returns the result of `work` on each, in order.
    pub fn map<S: Send, T: Send>(
        &mut self,
        scratch: &mut [S],
        len: usize,
        size: usize,
        work: impl Fn(&mut S, Range<usize>) -> Built<T> + Sync,
    ) -> Built<Vec<T>> {
        let mut results = Vec::new();
        for first in (0..len).step_by(size * JOBS_AT_ONCE) {
            require((self.keep_going)())?;
            let starts = (first..len).step_by(size).take(JOBS_AT_ONCE);
            let mut outcomes = memory::gathered(starts.clone().map(|_| Err(Halt::GaveUp)))?;
            let (threads, jobs) = (scratch.len().min(outcomes.len()), Mutex::new(starts.zip(&mut outcomes)));
            threads::share(threads, scratch.iter_mut().take(threads), |scratch| {
                while let Some((start, outcome)) = jobs.lock().ok().and_then(|mut jobs| jobs.next()) {
                    *outcome = work(scratch, start..len.min(start + size));
                    // A job that halts may leave its scratch memory unfit for another.
                    if outcome.is_err() {
                        break;
                    }
                }
                Ok(())
            })?;
            for outcome in outcomes {
                memory::push(&mut results, outcome?)?;
            }
        }
        Ok(results)
    }
}
