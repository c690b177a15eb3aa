//! Counting a search's work, and showing it to whoever watches.

use super::Stop;

/// One thing that a search does.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Event {
    /// A state joins the stack or queue. A start is from itself.
    Push {
        state: usize,
        from: usize,
        depth: u32,
    },
    /// A state leaves the top of the stack or the front of the queue.
    Pop(usize),
    Mark(usize),
    Unmark(usize),
    /// A state's mark keeps out a route that is shorter than any that it has had.
    TurnAway {
        state: usize,
        from: usize,
        depth: u32,
    },
}

pub(crate) struct Log<'a> {
    /// How many times a cell has been entered (in a DFS) or taken from the queue (in a BFS).
    pub visits: u64,
    /// The most cells that the stack or queue has held.
    pub peak: usize,
    /// The most that it may hold.
    pub room: usize,
    held: usize,
    budget: u64,
    watcher: Option<&'a mut dyn FnMut(Event)>,
}

impl<'a> Log<'a> {
    pub fn new(budget: u64) -> Self {
        Self { visits: 0, peak: 0, room: usize::MAX, held: 0, budget, watcher: None }
    }

    pub fn watched(budget: u64, watcher: &'a mut dyn FnMut(Event)) -> Self {
        Self { watcher: Some(watcher), ..Self::new(budget) }
    }

    /// Spends one step of the budget.
    #[inline]
    pub fn visit(&mut self) -> Result<(), Stop> {
        if self.visits == self.budget {
            return Err(Stop::OutOfBudget);
        }
        if self.held >= self.room {
            return Err(Stop::StackOverflow);
        }
        self.visits += 1;
        Ok(())
    }

    #[inline]
    pub fn note(&mut self, event: Event) {
        match event {
            Event::Push { .. } => self.held += 1,
            Event::Pop(_) => self.held -= 1,
            Event::Mark(_) | Event::Unmark(_) | Event::TurnAway { .. } => {}
        }
        self.peak = self.peak.max(self.held);
        if let Some(watcher) = &mut self.watcher {
            watcher(event);
        }
    }
}
