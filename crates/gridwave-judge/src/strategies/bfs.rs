//! Breadth-first search, level by level.
//!
//! Every cell at depth d is taken before any at depth d + 1, so the first route to a cell is a shortest one, and
//! the cell can be marked for good as it joins the queue. Each cell is visited once.

use super::{Board, Event, Log, Marks, Stop, Tally};

pub fn search(board: &Board, log: &mut Log) -> Result<i64, Stop> {
    let mut marks = Marks::new(board)?;
    let mut tally = Tally::new(board)?;
    let mut level = vec![board.start];
    let mut depth = 1;
    log.note(Event::Push { cell: board.start, from: board.start, depth });
    marks.set(board.start, true, log);

    while !level.is_empty() {
        let mut next_level = Vec::new();
        for cell in level {
            log.visit()?;
            log.note(Event::Pop(cell));
            tally.record(cell, depth);
            if board.goal == Some(cell) {
                return Ok(tally.answer());
            }
            if depth >= board.hours {
                continue;
            }
            for next in board.neighbours(cell) {
                if !marks.has(next) {
                    log.note(Event::Push { cell: next, from: cell, depth: depth + 1 });
                    marks.set(next, true, log);
                    next_level.try_reserve(1)?;
                    next_level.push(next);
                }
            }
        }
        level = next_level;
        depth += 1;
    }
    Ok(tally.answer())
}
