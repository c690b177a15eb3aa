//! A case as a search sees it.

use std::cell::Cell;

use super::{Stop, filled};
use crate::case::Case;
use crate::problems::Random;
use crate::rules::Ask;
use crate::space::Space;

/// Stands in for [`Space::step`] in the model of a mistake: the state that one of the moves leads to from a state.
pub(crate) type Step<'a> = Box<dyn Fn(&Space, usize, usize) -> Option<usize> + 'a>;

/// What a search keeps one mark for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum MarkFor {
    State,
    Cell,
    Column,
}

/// In [`Board::known_steps`].
const NOT_YET_KNOWN: u32 = u32::MAX;
const NO_MOVE: u32 = u32::MAX - 1;

/// The moves, the starts and the end of one search.
///
/// A depth is a distance, with the start as 1 where the judge counts it. Where only regions matter, moves cost
/// nothing, and a depth is the number of a region.
pub(crate) struct Board<'a> {
    pub space: Space<'a>,
    /// Each with its depth.
    pub starts: Vec<(usize, u32)>,
    /// The greatest depth that a search goes to.
    pub limit: u32,
    /// The moves, in the order that they are tried.
    pub order: Vec<usize>,
    pub mark_for: MarkFor,
    /// A model may have copies of the states, numbered after them. This says whether a goal's copy is a goal.
    pub copies_are_goals: bool,
    /// How many states there are, without their copies.
    len: usize,
    step: Step<'a>,
    /// What `step` gave for each state and move: a DFS asks the same millions of times.
    known_steps: Vec<Cell<u32>>,
    is_goal: Vec<bool>,
    /// What a move costs, if all cost the same.
    same_cost: Option<u32>,
}

impl<'a> Board<'a> {
    pub fn new(case: &'a Case) -> Result<Self, Stop> {
        Self::with_step(case, 1, Box::new(|space, state, which| Some(space.step(state, 0, which)?.0)))
    }

    /// A board with other moves, between `copies` times as many states.
    pub fn with_step(case: &'a Case, copies: usize, step: Step<'a>) -> Result<Self, Stop> {
        let mut space = Space::new(case).map_err(|_| Stop::OutOfMemory)?;
        if let Ask::Regions(views) = &case.rules.ask {
            space.view.clone_from(&views[0]);
        }
        let len = space.len();
        let states = len.checked_mul(copies).filter(|&states| states < NO_MOVE as usize);
        let steps = states.ok_or(Stop::OutOfMemory)?.saturating_mul(space.move_count());
        let mut is_goal = filled(len, false)?;
        (0..len).for_each(|state| is_goal[state] = space.is_goal(state));
        let first = case.first_depth();
        Ok(Self {
            starts: space.starts().map(|(state, distance)| (state, distance + first)).collect(),
            limit: case
                .limit()
                .map_or(u32::MAX, |limit| limit.saturating_add(case.rules.add.min(0).unsigned_abs() as u32)),
            order: (0..space.move_count()).collect(),
            mark_for: MarkFor::State,
            copies_are_goals: true,
            known_steps: filled(steps, Cell::new(NOT_YET_KNOWN))?,
            same_cost: if case.rules.is_flood() { Some(0) } else { (!case.rules.weighted).then_some(1) },
            len,
            step,
            is_goal,
            space,
        })
    }

    pub fn len(&self) -> usize {
        self.len
    }

    /// The state of which this one may be a copy.
    #[inline]
    pub fn original(&self, state: usize) -> usize {
        if state < self.len { state } else { state % self.len }
    }

    /// Where a state's mark is kept.
    #[inline]
    pub fn mark_of(&self, state: usize) -> usize {
        match self.mark_for {
            MarkFor::State => self.original(state),
            MarkFor::Cell => self.space.cell(state),
            MarkFor::Column => state % self.space.case.cols,
        }
    }

    #[inline]
    pub fn is_goal(&self, state: usize) -> bool {
        self.is_goal[self.original(state)] && (state < self.len || self.copies_are_goals)
    }

    /// Whether a route goes no further: it is at the goal, or its time is up.
    #[inline]
    pub fn ends(&self, state: usize, depth: u32) -> bool {
        self.is_goal(state) || depth >= self.limit
    }

    /// The state that a move leads to and its depth, if the move can be made.
    #[inline]
    pub fn step(&self, state: usize, depth: u32, which: usize) -> Option<(usize, u32)> {
        let known = &self.known_steps[state * self.order.len() + which];
        if known.get() == NOT_YET_KNOWN {
            known.set((self.step)(&self.space, state, which).map_or(NO_MOVE, |next| next as u32));
        }
        let next = Some(known.get()).filter(|&next| next != NO_MOVE)? as usize;
        let (case, cell) = (self.space.case, || self.space.cell(next));
        let cost = self.same_cost.unwrap_or_else(|| case.rules.symbol(case.tiles[cell()]).value);
        let depth = depth.saturating_add(cost);
        let is_safe = self.space.danger.is_empty() || depth - case.first_depth() < self.space.danger[cell()];
        is_safe.then_some((next, depth))
    }

    pub fn neighbours(&self, state: usize, depth: u32) -> impl Iterator<Item = (usize, u32)> {
        self.order.iter().filter_map(move |&which| self.step(state, depth, which))
    }

    /// Tries the moves in another order. Number 0 is the usual one. Four moves have 24 orders, which are numbered
    /// as in a dictionary; more moves are shuffled.
    pub fn reorder(&mut self, number: usize) {
        let count = self.order.len();
        if count == 4 {
            let places = [number / 6, number / 2 % 3, number % 2, 0];
            self.order = places.map(|place| self.order.remove(place)).into();
        } else if number == 1 {
            self.order.reverse();
        } else if number > 1 {
            Random::new(number as u64).shuffle(&mut self.order);
        }
    }
}

impl Case {
    /// The depth of a start that costs nothing.
    pub fn first_depth(&self) -> u32 {
        self.rules.add.clamp(0, 1_000_000) as u32
    }
}
