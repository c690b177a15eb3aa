//! Depth-first search that enters a cell again only by a shorter route.
//!
//! A cell keeps its least depth so far in place of a mark. That depth falls at each visit and starts at no more
//! than the number of cells n, so there are at most n² visits.

use super::{Board, Calls, Log, Stop, Tally, filled};

pub fn search(board: &Board, log: &mut Log) -> Result<i64, Stop> {
    let mut least = filled(board.len(), u32::MAX)?;
    let mut tally = Tally::new(board)?;
    let mut calls = Calls::default();
    calls.enter(board.start, board, log)?;
    least[board.start] = 1;
    tally.record(board.start, 1);

    while calls.top().is_some() {
        let depth = calls.depth() + 1;
        match calls.next_neighbour(board) {
            Some(next) if least[next] <= depth => {}
            Some(next) => {
                calls.enter(next, board, log)?;
                least[next] = depth;
                tally.record(next, depth);
            }
            None => calls.leave(log),
        }
    }
    Ok(tally.answer())
}
