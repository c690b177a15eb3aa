//! A recursive DFS that handles its marks wrongly.

use std::collections::HashSet;

use crate::strategies::{Calls, Event, Stop, Walk};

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
    pub fn search(self, walk: &mut Walk, starts: &[(usize, u32)]) -> Result<(), Stop> {
        starts.iter().try_for_each(|&(start, depth)| self.search_from(walk, start, depth))
    }

    fn search_from(self, walk: &mut Walk, start: usize, depth: u32) -> Result<(), Stop> {
        let board = walk.board;
        let mut calls = Calls::default();
        let mut running = RunningCalls::default();
        calls.enter(start, depth, walk)?;
        running.enter(start, true)?;
        walk.record(start, depth);
        running.flip(start, self.marks_start);
        walk.mark(start, self.marks_start);

        while let Some((state, depth)) = calls.top() {
            let next = calls.next_neighbour(board);
            let is_marked = next.map(|(next, _)| walk.is_marked(next));
            let unmarks_now = match self.unmarks {
                Unmarks::Never | Unmarks::AfterChild => false,
                Unmarks::AfterNeighbour => is_marked == Some(true),
                Unmarks::AfterSide => {
                    let is_first_child =
                        next == board.step(state, depth, board.order[0]) && is_marked == Some(false);
                    !is_first_child && !board.ends(state, depth)
                }
            };
            if unmarks_now {
                running.flip(state, walk.is_marked(state));
                walk.mark(state, false);
            }
            match next {
                Some((next, depth)) if is_marked == Some(true) => {
                    if self.unmarks == Unmarks::Never && depth < walk.least[board.original(next)] {
                        walk.log.note(Event::TurnAway { state: next, from: state, depth });
                    }
                    continue;
                }
                Some((next, depth)) => {
                    calls.enter(next, depth, walk)?;
                    let bound = match self.best {
                        Best::Prunes(slack) => walk.shortest.map(|shortest| shortest + slack),
                        Best::Keeps | Best::Overwrites => None,
                    };
                    running.enter(next, self.unmarks != Unmarks::Never && bound.is_none())?;
                    if bound.is_none_or(|bound| depth < bound) {
                        if self.best == Best::Overwrites && board.is_goal(next) {
                            walk.shortest = None;
                        }
                        walk.record(next, depth);
                        let marked = self.end != End::Unmarked || !board.ends(next, depth);
                        running.flip(next, marked);
                        walk.mark(next, marked);
                        if self.end == End::Overshot && depth == board.limit {
                            board.neighbours(next, depth).for_each(|(beyond, _)| walk.mark(beyond, true));
                        }
                        continue;
                    }
                }
                None => {}
            }
            calls.leave(walk);
            running.leave();
            if let Some((parent, _)) = calls.top().filter(|_| self.unmarks != Unmarks::Never) {
                running.flip(parent, walk.is_marked(parent));
                walk.mark(parent, false);
            }
        }
        Ok(())
    }
}

/// Spots endless recursion: a call on the same cell, with the same marks, as a call that is still running.
#[derive(Default)]
struct RunningCalls {
    /// The exclusive or of the marked cells' hashes.
    marks: u64,
    calls: Vec<Option<(usize, u64)>>,
    running: HashSet<(usize, u64)>,
}

/// A cell's number, stirred so that those of different sets of cells do not cancel out.
fn hash(cell: usize) -> u64 {
    let stir = |bits: u64| (bits ^ bits >> 29).wrapping_mul(0x9E37_79B9_7F4A_7C15);
    stir(stir(stir(cell as u64 + 1)))
}

impl RunningCalls {
    fn flip(&mut self, cell: usize, changed: bool) {
        if changed {
            self.marks ^= hash(cell);
        }
    }

    /// `may_recur` is false where something else, such as pruning, is sure to end the recursion.
    fn enter(&mut self, cell: usize, may_recur: bool) -> Result<(), Stop> {
        let state = may_recur.then_some((cell, self.marks));
        self.calls.try_reserve(1)?;
        self.calls.push(state);
        let Some(state) = state else { return Ok(()) };
        self.running.try_reserve(1)?;
        if self.running.insert(state) { Ok(()) } else { Err(Stop::Endless) }
    }

    fn leave(&mut self) {
        if let Some(state) = self.calls.pop().flatten() {
            self.running.remove(&state);
        }
    }
}
