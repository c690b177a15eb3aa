//! What searches are made of: marks, a record of what was found, and a call stack.

use gridwave::UNREACHED;

use super::{Board, Event, Log, Stop};

/// Like `vec![value; len]`, but running out of memory is an error.
pub(crate) fn filled<T: Clone>(len: usize, value: T) -> Result<Vec<T>, Stop> {
    let mut items = Vec::new();
    items.try_reserve_exact(len)?;
    items.resize(len, value);
    Ok(items)
}

/// What a search keeps as it goes: its marks, which it may take back, and a record of all that it has seen.
pub(crate) struct Walk<'a, 'b> {
    pub board: &'a Board<'a>,
    pub log: &'a mut Log<'b>,
    marks: Vec<bool>,
    /// The least depth at which each state has been seen.
    pub least: Vec<u32>,
    /// How many states have been seen.
    pub seen: usize,
    /// The least depth of a goal.
    pub shortest: Option<u32>,
    /// A count that a mistaken search gives in place of a distance or a size.
    pub counter: Option<usize>,
}

impl<'a, 'b> Walk<'a, 'b> {
    pub fn new(board: &'a Board<'a>, log: &'a mut Log<'b>) -> Result<Self, Stop> {
        let (marks, least) = (filled(board.len(), false)?, filled(board.len(), UNREACHED)?);
        Ok(Self { board, log, marks, least, seen: 0, shortest: None, counter: None })
    }

    #[inline]
    pub fn is_marked(&self, state: usize) -> bool {
        self.marks[self.board.mark_of(state)]
    }

    #[inline]
    pub fn mark(&mut self, state: usize, marked: bool) {
        if std::mem::replace(&mut self.marks[self.board.mark_of(state)], marked) != marked {
            self.log.note(if marked { Event::Mark(state) } else { Event::Unmark(state) });
        }
    }

    #[inline]
    pub fn record(&mut self, state: usize, depth: u32) {
        let least = &mut self.least[self.board.original(state)];
        self.seen += usize::from(*least == UNREACHED);
        *least = depth.min(*least);
        if self.board.is_goal(state) {
            self.shortest = Some(self.shortest.map_or(depth, |shortest| shortest.min(depth)));
        }
    }
}

/// The calls of a recursive DFS, held on the heap so that no grid overflows the real stack.
#[derive(Default)]
pub(crate) struct Calls(Vec<Call>);

struct Call {
    state: usize,
    depth: u32,
    /// How far the call's loop over the moves has got.
    tried: usize,
}

impl Calls {
    /// The state and depth of the running call.
    #[inline]
    pub fn top(&self) -> Option<(usize, u32)> {
        self.0.last().map(|call| (call.state, call.depth))
    }

    /// Calls the search on a state. Where the route ends, the call has no neighbours to try.
    #[inline]
    pub fn enter(&mut self, state: usize, depth: u32, walk: &mut Walk) -> Result<(), Stop> {
        walk.log.visit()?;
        walk.log.note(Event::Push { state, from: self.top().map_or(state, |(from, _)| from), depth });
        self.0.try_reserve(1)?;
        self.0.push(Call { state, depth, tried: if walk.board.ends(state, depth) { usize::MAX } else { 0 } });
        Ok(())
    }

    /// The next neighbour in the running call's loop and its depth, or `None` when the loop is over.
    #[inline]
    pub fn next_neighbour(&mut self, board: &Board) -> Option<(usize, u32)> {
        let call = self.0.last_mut()?;
        while let Some(&which) = board.order.get(call.tried) {
            call.tried += 1;
            if let Some(next) = board.step(call.state, call.depth, which) {
                return Some(next);
            }
        }
        None
    }

    /// Returns from the running call.
    #[inline]
    pub fn leave(&mut self, walk: &mut Walk) {
        if let Some(call) = self.0.pop() {
            walk.log.note(Event::Pop(call.state));
        }
    }
}
