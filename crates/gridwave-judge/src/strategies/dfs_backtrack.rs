//! Depth-first search that takes a cell's mark back on return.
//!
//! The marks are the cells of the current route and no others, so every simple path is walked, the shortest
//! among them. Their number grows exponentially with the cycles of the grid.

use super::{Board, Calls, Log, Marks, Stop, Tally};

pub fn search(board: &Board, log: &mut Log) -> Result<i64, Stop> {
    let mut marks = Marks::new(board)?;
    let mut tally = Tally::new(board)?;
    let mut calls = Calls::default();
    calls.enter(board.start, board, log)?;
    marks.set(board.start, true, log);
    tally.record(board.start, 1);

    while let Some(cell) = calls.top() {
        match calls.next_neighbour(board) {
            Some(next) if marks.has(next) => {}
            Some(next) => {
                calls.enter(next, board, log)?;
                marks.set(next, true, log);
                tally.record(next, calls.depth());
            }
            None => {
                calls.leave(log);
                marks.set(cell, false, log);
            }
        }
    }
    Ok(tally.answer())
}
