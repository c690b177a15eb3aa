//! A batch of paths in rounds, between which Python can act on Ctrl-C.

use std::time::{Duration, Instant};

use gridwave::{Cell, Grid, Path};
use pyo3::prelude::*;

use crate::errors::{collect, raise};

/// How long a round should take: short for a person, and long beside the cost of starting its threads.
const ROUND: Duration = Duration::from_millis(200);

/// The first round may search this many cells at worst.
const FIRST_ROUND_CELLS: usize = 1 << 24;

/// No round has fewer pairs than this for each core.
const PAIRS_A_CORE: usize = 4;

pub fn paths(
    py: Python<'_>,
    grid: &Grid,
    pairs: &[(Cell, Cell)],
    threads: Option<usize>,
) -> PyResult<Vec<Option<Path>>> {
    // Like the engine, refuse the first bad pair before any search.
    let bad = pairs.iter().find(|&&(start, goal)| !grid.is_open(start) || grid.sides(goal).is_none());
    if let Some(&pair) = bad {
        grid.paths(&[pair], 1).map_err(raise)?;
    }
    let cores = std::thread::available_parallelism().map_or(1, usize::from);
    let threads = threads.unwrap_or(cores);
    let least = PAIRS_A_CORE * threads.min(cores);

    let mut paths = collect(pairs.len(), pairs.iter().map(|_| None))?;
    let order = collect(pairs.len(), scattered(pairs.len()))?;
    let mut waiting = &order[..];
    let mut size = FIRST_ROUND_CELLS / (grid.rows() * grid.cols());
    while !waiting.is_empty() {
        let round;
        (round, waiting) = waiting.split_at(size.max(least).min(waiting.len()));
        let queries = collect(round.len(), round.iter().map(|&at| pairs[at]))?;
        let began = Instant::now();
        let found = py.detach(|| grid.paths(&queries, threads)).map_err(raise)?;
        size = (round.len() as f64 * ROUND.div_duration_f64(began.elapsed()).min(16.0)) as usize;
        for (&at, path) in round.iter().zip(found) {
            paths[at] = path;
        }
        py.check_signals()?;
    }
    Ok(paths)
}

/// The numbers below `len` with their bits reversed: 0, 4, 2, 6, 1, 5, 3, 7. In this order each round is an
/// even sample of the batch, so its time foretells the next one's even if the hard pairs all come last.
fn scattered(len: usize) -> impl Iterator<Item = usize> {
    let span = len.next_power_of_two();
    (0..span).map(move |at| at.reverse_bits().rotate_left(span.ilog2())).filter(move |&at| at < len)
}
