//! Running a model on a case, and keeping what it did.

use gridwave::{Cell, UNREACHED};

use crate::case::Case;
use crate::mistakes::Model;
use crate::strategies::{Event, Log, Stop, filled};
use crate::{Error, Result};

#[derive(Debug)]
pub(crate) struct Trace {
    pub answer: std::result::Result<i64, Stop>,
    pub visits: u64,
    pub peak: usize,
    /// The least depth at which each cell was reached, or [`UNREACHED`].
    pub depths: Vec<u32>,
    /// The best route that it found to the goal, if any.
    pub route: Vec<Cell>,
    /// The first events, and whether they are all of them.
    pub events: Vec<Event>,
    pub is_whole: bool,
    /// The cells in the order that they were first reached.
    pub(super) order: Vec<usize>,
    /// The first time that a cell joined the stack or queue while it was in it: the routes of the two copies.
    pub(super) twice: Option<[Vec<Cell>; 2]>,
    /// The route of the last cell to join.
    pub(super) last_route: Vec<Cell>,
    /// Where each cell was entered from when it got its least depth.
    parents: Vec<usize>,
}

impl Trace {
    /// Keeps up to `most_events` events.
    pub fn new(model: &Model, case: &Case, most_events: usize) -> Result<Self> {
        let len = case.tiles.len();
        let room = || {
            Ok::<_, Stop>((filled(len, UNREACHED)?, filled(len, 0)?, filled(len, 0)?, filled(len, 0_u32)?))
        };
        let (mut depths, mut parents, mut latest, mut copies) = room().map_err(|_| Error::OutOfMemory)?;
        let (mut events, mut is_whole) = (Vec::new(), true);
        let (mut order, mut twice, mut last) = (Vec::new(), None, None);
        order.try_reserve_exact(len)?;
        let mut watch = |event| {
            is_whole &= events.len() < most_events;
            if is_whole {
                events.push(event);
            }
            match event {
                Event::Push { cell, from, depth } => {
                    if copies[cell] > 0 && twice.is_none() {
                        let second = [route(case, &latest, from), vec![case.cell(cell)]].concat();
                        twice = Some([route(case, &latest, cell), second]);
                    }
                    if depths[cell] == UNREACHED {
                        order.push(cell);
                    }
                    if depth < depths[cell] {
                        (depths[cell], parents[cell]) = (depth, from);
                    }
                    (latest[cell], last) = (from, Some(cell));
                    copies[cell] += 1;
                }
                Event::Pop(cell) => copies[cell] -= 1,
                Event::Mark(_) | Event::Unmark(_) => {}
            }
        };
        let mut log = Log::watched(model.budget(), &mut watch);
        let answer = model.run(case, &mut log);
        let (visits, peak) = (log.visits, log.peak);
        if answer == Err(Stop::OutOfMemory) {
            return Err(Error::OutOfMemory);
        }
        let last_route = last.map(|cell| route(case, &latest, cell)).unwrap_or_default();
        let goal = case.goal().filter(|&goal| answer.is_ok() && depths[goal] != UNREACHED);
        let route = goal.map(|goal| route(case, &parents, goal)).unwrap_or_default();
        Ok(Self { answer, visits, peak, depths, route, events, is_whole, order, twice, last_route, parents })
    }

    pub(super) fn route_to(&self, case: &Case, cell: usize) -> Vec<Cell> {
        route(case, &self.parents, cell)
    }
}

/// Follows parents back to the cell that is its own. A search that went round in a circle has none.
fn route(case: &Case, parents: &[usize], end: usize) -> Vec<Cell> {
    let back = std::iter::successors(Some(end), |&cell| Some(parents[cell]).filter(|&parent| parent != cell));
    let mut cells: Vec<Cell> = back.take(parents.len()).map(|cell| case.cell(cell)).collect();
    cells.reverse();
    cells
}
