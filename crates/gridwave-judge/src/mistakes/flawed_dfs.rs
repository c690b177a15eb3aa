//! A recursive DFS that handles its marks wrongly.

use std::collections::HashSet;
use std::hash::{DefaultHasher, Hash, Hasher};

use crate::strategies::{Board, Calls, Log, Marks, Stop, Tally};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct FlawedDfs {
    pub unmarks: Unmarks,
    pub marks_start: bool,
    pub end: End,
    pub best: Best,
}

/// When the running call unmarks its own cell. This depends on how deep in the loop that line stands.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Unmarks {
    Never,
    AfterChild,
    /// After each open neighbour, marked or not.
    AfterNeighbour,
    /// After each of the four sides, even one with a wall.
    AfterSide,
}

/// What is marked where a route ends: at the goal, or in the last hour.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum End {
    Marked,
    Unmarked,
    /// Its neighbours are marked too, by calls that only then find that the time is up.
    Overshot,
}

/// What the search does with its best route so far.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Best {
    Keeps,
    /// Forgets it whenever it comes to the goal again.
    Overwrites,
    /// Gives up a route that is longer by this much or more.
    Prunes(u32),
}

impl FlawedDfs {
    pub fn search(self, board: &Board, log: &mut Log) -> Result<i64, Stop> {
        let mut marks = Marks::new(board)?;
        let mut tally = Tally::new(board)?;
        let mut calls = Calls::default();
        let mut states = States::default();
        calls.enter(board.start, board, log)?;
        states.enter(board.start, true)?;
        tally.record(board.start, 1);
        states.flip(board.start, self.marks_start);
        marks.set(board.start, self.marks_start, log);

        while let Some(cell) = calls.top() {
            let next = calls.next_neighbour(board);
            let unmarks_now = match self.unmarks {
                Unmarks::Never | Unmarks::AfterChild => false,
                Unmarks::AfterNeighbour => next.is_some_and(|next| marks.has(next)),
                Unmarks::AfterSide => {
                    let is_first_child =
                        next == board.step(cell, board.order[0]) && next.is_some_and(|next| !marks.has(next));
                    !is_first_child && !board.ends(cell, calls.depth())
                }
            };
            if unmarks_now {
                states.flip(cell, marks.has(cell));
                marks.set(cell, false, log);
            }
            match next {
                Some(next) if marks.has(next) => continue,
                Some(next) => {
                    calls.enter(next, board, log)?;
                    let depth = calls.depth();
                    let bound = match self.best {
                        Best::Prunes(slack) => tally.shortest.map(|shortest| shortest + slack),
                        Best::Keeps | Best::Overwrites => None,
                    };
                    states.enter(next, self.unmarks != Unmarks::Never && bound.is_none())?;
                    if bound.is_none_or(|bound| depth < bound) {
                        if self.best == Best::Overwrites && board.goal == Some(next) {
                            tally.shortest = None;
                        }
                        tally.record(next, depth);
                        let marked = self.end != End::Unmarked || !board.ends(next, depth);
                        states.flip(next, marked);
                        marks.set(next, marked, log);
                        if self.end == End::Overshot && depth == board.hours {
                            board.neighbours(next).for_each(|beyond| marks.set(beyond, true, log));
                        }
                        continue;
                    }
                }
                None => {}
            }
            calls.leave(log);
            states.leave();
            if let Some(parent) = calls.top().filter(|_| self.unmarks != Unmarks::Never) {
                states.flip(parent, marks.has(parent));
                marks.set(parent, false, log);
            }
        }
        Ok(tally.answer())
    }
}

/// Spots endless recursion: a call on the same cell, with the same marks, as a call that is still running.
#[derive(Default)]
struct States {
    /// The exclusive or of the marked cells' hashes.
    marks: u64,
    calls: Vec<Option<(usize, u64)>>,
    running: HashSet<(usize, u64)>,
}

impl States {
    fn flip(&mut self, cell: usize, changed: bool) {
        if changed {
            let mut hasher = DefaultHasher::new();
            cell.hash(&mut hasher);
            self.marks ^= hasher.finish();
        }
    }

    /// `may_recur` is false where something else, such as pruning, is sure to end the recursion.
    fn enter(&mut self, cell: usize, may_recur: bool) -> Result<(), Stop> {
        let state = may_recur.then_some((cell, self.marks));
        self.calls.try_reserve(1)?;
        self.running.try_reserve(1)?;
        self.calls.push(state);
        if state.is_some_and(|state| !self.running.insert(state)) { Err(Stop::Endless) } else { Ok(()) }
    }

    fn leave(&mut self) {
        if let Some(state) = self.calls.pop().flatten() {
            self.running.remove(&state);
        }
    }
}
