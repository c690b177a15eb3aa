//! What searches are made of: marks, a call stack, and a tally of what was found.

use super::{Board, Event, Log, Stop};

/// Like `vec![value; len]`, but running out of memory is an error.
pub(crate) fn filled<T: Clone>(len: usize, value: T) -> Result<Vec<T>, Stop> {
    let mut items = Vec::new();
    items.try_reserve_exact(len)?;
    items.resize(len, value);
    Ok(items)
}

/// The `visited` array.
pub(crate) struct Marks(Vec<bool>);

impl Marks {
    pub fn new(board: &Board) -> Result<Self, Stop> {
        filled(board.len(), false).map(Self)
    }

    pub fn has(&self, cell: usize) -> bool {
        self.0[cell]
    }

    pub fn set(&mut self, cell: usize, marked: bool, log: &mut Log) {
        if std::mem::replace(&mut self.0[cell], marked) != marked {
            log.note(if marked { Event::Mark(cell) } else { Event::Unmark(cell) });
        }
    }
}

/// The calls of a recursive DFS, held on the heap so that no grid overflows the real stack.
#[derive(Default)]
pub(crate) struct Calls(Vec<Call>);

struct Call {
    cell: usize,
    /// How far the call's loop over the four sides has got.
    tried: usize,
}

impl Calls {
    /// The cell of the running call.
    pub fn top(&self) -> Option<usize> {
        self.0.last().map(|call| call.cell)
    }

    pub fn depth(&self) -> u32 {
        self.0.len() as u32
    }

    /// Calls the search on a cell. Where the route ends, the call has no neighbours to try.
    pub fn enter(&mut self, cell: usize, board: &Board, log: &mut Log) -> Result<(), Stop> {
        log.visit()?;
        let depth = self.depth() + 1;
        log.note(Event::Push { cell, from: self.top().unwrap_or(cell), depth });
        self.0.try_reserve(1)?;
        self.0.push(Call { cell, tried: if board.ends(cell, depth) { 4 } else { 0 } });
        Ok(())
    }

    /// The next neighbour in the running call's loop, or `None` when the loop is over.
    pub fn next_neighbour(&mut self, board: &Board) -> Option<usize> {
        let call = self.0.last_mut()?;
        while let Some(&side) = board.order.get(call.tried) {
            call.tried += 1;
            if let Some(next) = board.step(call.cell, side) {
                return Some(next);
            }
        }
        None
    }

    /// Returns from the running call.
    pub fn leave(&mut self, log: &mut Log) {
        if let Some(call) = self.0.pop() {
            log.note(Event::Pop(call.cell));
        }
    }
}

/// The record of every cell ever seen, and of the shortest route to the goal. It is apart from the marks,
/// which a search may take back.
pub(crate) struct Tally {
    seen: Vec<bool>,
    goal: Option<usize>,
    pub shortest: Option<u32>,
}

impl Tally {
    pub fn new(board: &Board) -> Result<Self, Stop> {
        Ok(Self { seen: filled(board.len(), false)?, goal: board.goal, shortest: None })
    }

    pub fn record(&mut self, cell: usize, depth: u32) {
        self.seen[cell] = true;
        if self.goal == Some(cell) {
            self.shortest = Some(self.shortest.map_or(depth, |shortest| shortest.min(depth)));
        }
    }

    /// The length of the shortest route (-1 for none) if there is a goal, or else the number of cells seen.
    pub fn answer(&self) -> i64 {
        match self.goal {
            Some(_) => self.shortest.map_or(-1, i64::from),
            None => self.seen.iter().filter(|&&seen| seen).count() as i64,
        }
    }
}
