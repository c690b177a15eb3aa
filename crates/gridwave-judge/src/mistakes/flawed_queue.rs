//! A loop over waiting cells, with each of the choices that a learner can get wrong.

use std::collections::VecDeque;

use crate::strategies::{Board, Event, Log, Marks, Stop, Tally};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct FlawedQueue {
    pub marking: Marking,
    /// Whether the newest cell is popped, which makes the queue a stack and the search a DFS.
    pub newest_first: bool,
    /// Whether the answer is the number of cells popped.
    pub counts_pops: bool,
    pub until: Until,
    /// Whether cells past the last hour are queued and marked too, and only dropped when they are popped.
    pub overshoots: bool,
}

/// When a cell is marked.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Marking {
    Pushed,
    PushedButNotStart,
    Popped,
    /// When it is popped, and later copies are skipped.
    PoppedOnce,
}

/// When the loop ends.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Until {
    GoalPopped,
    GoalPushed,
    Empty,
}

impl FlawedQueue {
    /// A right BFS, to put flaws in.
    pub const RIGHT: Self = Self {
        marking: Marking::Pushed,
        newest_first: false,
        counts_pops: false,
        until: Until::GoalPopped,
        overshoots: false,
    };

    pub fn search(self, board: &Board, log: &mut Log) -> Result<i64, Stop> {
        let mut marks = Marks::new(board)?;
        let mut tally = Tally::new(board)?;
        let mut waiting = VecDeque::from([(board.start, 1)]);
        let mut pops = 0;
        log.note(Event::Push { cell: board.start, from: board.start, depth: 1 });
        marks.set(board.start, self.marking == Marking::Pushed, log);

        'search: while let Some((cell, depth)) =
            if self.newest_first { waiting.pop_back() } else { waiting.pop_front() }
        {
            log.visit()?;
            log.note(Event::Pop(cell));
            match self.marking {
                Marking::PoppedOnce if marks.has(cell) => continue,
                Marking::Popped | Marking::PoppedOnce => marks.set(cell, true, log),
                Marking::Pushed | Marking::PushedButNotStart => {}
            }
            if depth > board.hours {
                continue;
            }
            pops += 1;
            tally.record(cell, depth);
            if self.until != Until::Empty && board.goal == Some(cell) {
                break;
            }
            for next in board.neighbours(cell).filter(|_| self.overshoots || depth < board.hours) {
                if marks.has(next) {
                    continue;
                }
                log.note(Event::Push { cell: next, from: cell, depth: depth + 1 });
                if self.until == Until::GoalPushed && board.goal == Some(next) {
                    tally.record(next, depth + 1);
                    break 'search;
                }
                marks.set(next, matches!(self.marking, Marking::Pushed | Marking::PushedButNotStart), log);
                waiting.try_reserve(1)?;
                waiting.push_back((next, depth + 1));
            }
        }
        Ok(if self.counts_pops { pops } else { tally.answer() })
    }
}
