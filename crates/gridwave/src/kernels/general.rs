//! The general search: Dijkstra's algorithm, or A* when there are goals. It serves every kind of grid.
//!
//! **No drift.** A route's straight and diagonal moves are summed apart ([`Sum`]) and joined by a single
//! multiplication. With whole-number costs both sums are exact, so routes made of the same moves in another
//! order tie exactly, and every kernel reports the same bits for them.
//!
//! **Ties** go to the lower `rank`. For nearest sources that is the source's position in the list. Otherwise
//! it is the route's length on the ground, so that free cells and cheap diagonals do not make it wander.
//!
//! **Invariant.** A reached cell holds the best route found so far, and is in the frontier unless its neighbours
//! have seen that route.
//!
//! **Cost.** O(n log n) in the n cells reached, and 25 bytes of scratch for each cell of the pages touched.

use bytemuck::Zeroable;

use super::frontier::Frontier;
use super::goals::Goals;
use crate::error::Cause;
use crate::sides::{neighbour, ones};
use crate::{Cell, Grid, Moves, Result, memory};

/// The costs of the cells that a route enters by straight moves, and by diagonal ones.
#[derive(Clone, Copy, Default, Zeroable)]
pub(crate) struct Sum {
    straight: f64,
    diagonal: f64,
}

impl Sum {
    #[inline]
    pub fn add(self, cost: f64, diagonal: bool) -> Self {
        let [to_straight, to_diagonal] = if diagonal { [0.0, cost] } else { [cost, 0.0] };
        Self { straight: self.straight + to_straight, diagonal: self.diagonal + to_diagonal }
    }

    #[inline]
    pub fn total(self, grid: &Grid) -> f64 {
        self.straight + self.diagonal * grid.rules.diagonal_cost
    }
}

/// The best route to a cell.
#[derive(Clone, Copy, Zeroable)]
pub(crate) struct Route {
    pub sum: Sum,
    pub rank: u32,
    /// The direction of the cell before this one, or [`START`].
    back: u8,
}

const START: u8 = 8;
const UNSEEN: u8 = 0;
const WAITING: u8 = 1;
const EXPANDED: u8 = 2;

impl Route {
    /// The direction of the cell that the search came from, unless it started here.
    pub fn back(&self) -> Option<usize> {
        (self.back != START).then_some(self.back as usize)
    }
}

/// What a search is for.
#[derive(Clone, Copy)]
pub(crate) enum Aim<'a> {
    /// Every cell, ranked by source.
    Spread,
    /// Every cell, following moves backward.
    Gather,
    /// The nearest goal.
    Reach(&'a Goals),
}

#[derive(Default)]
pub(crate) struct General {
    /// Apart from the routes, since most looks at a neighbour need no more than this.
    states: Vec<u8>,
    routes: Vec<Route>,
    reached: Vec<u32>,
    frontier: Frontier,
}

impl General {
    /// Searches from `starts`. Returns the nearest goal, if that is the aim and one is within the limit.
    pub fn run(&mut self, grid: &Grid, starts: &[Cell], limit: f64, aim: Aim) -> Result<Option<Cell>> {
        // Each call is compiled for its own aim.
        match aim {
            Aim::Spread => self.search(grid, starts, limit, Aim::Spread),
            Aim::Gather => self.search(grid, starts, limit, Aim::Gather),
            Aim::Reach(goals) => self.search(grid, starts, limit, Aim::Reach(goals)),
        }
    }

    #[inline(always)]
    fn search(&mut self, grid: &Grid, starts: &[Cell], limit: f64, aim: Aim) -> Result<Option<Cell>> {
        for index in self.reached.drain(..) {
            self.states[index as usize] = UNSEEN;
        }
        self.frontier.reset(grid.costs.as_ref().map_or(1.0, |costs| costs.typical))?;
        memory::at_least(&mut self.states, grid.shape.len())?;
        memory::at_least(&mut self.routes, grid.shape.len())?;
        for (position, &start) in starts.iter().enumerate() {
            let rank = if matches!(aim, Aim::Spread) { position as u32 } else { 0 };
            let route = Route { sum: Sum::default(), rank, back: START };
            self.offer(grid, start, grid.locate(start)?, route, aim)?;
        }
        let offsets = grid.shape.offsets();
        while let Some(index) = self.frontier.pop()? {
            let index = index as usize;
            let route = self.routes[index];
            if self.states[index] == EXPANDED {
                continue;
            }
            self.states[index] = EXPANDED;
            let cell = grid.shape.cell(index);
            if route.sum.total(grid).is_infinite() {
                return Err(Cause::Overflow(cell).into());
            }
            let moves = match aim {
                Aim::Reach(goals) if goals.contains(index) => return Ok(Some(cell)),
                Aim::Gather => grid.entrances(index),
                _ => grid.exits(index),
            };
            // Gathered without branches, since which neighbours are done with is hard to predict.
            let is_left = |direction: usize| self.states[index.wrapping_add(offsets[direction])] != EXPANDED;
            let moves =
                ones(moves).fold(0, |left, direction| left | u8::from(is_left(direction)) << direction);
            for direction in ones(moves) {
                let next = index.wrapping_add(offsets[direction]);
                let entered = if matches!(aim, Aim::Gather) { index } else { next };
                let sum = route.sum.add(grid.cost_at(entered), direction >= 4);
                let length = if matches!(aim, Aim::Spread) { 0 } else { 2 + direction as u32 / 4 };
                let rank = route.rank.saturating_add(length);
                if sum.total(grid) <= limit {
                    let route = Route { sum, rank, back: direction as u8 ^ 2 };
                    self.offer(grid, neighbour(cell, direction), next, route, aim)?;
                }
            }
        }
        Ok(None)
    }

    /// Keeps a route if it is the best so far to its cell.
    #[inline(always)]
    fn offer(&mut self, grid: &Grid, cell: Cell, index: usize, route: Route, aim: Aim) -> Result<()> {
        let (known, total) = (&self.routes[index], route.sum.total(grid));
        if self.states[index] == UNSEEN {
            memory::push(&mut self.reached, index as u32)?;
            self.states[index] = WAITING;
        } else if (known.sum.total(grid), known.rank) <= (total, route.rank) {
            return Ok(());
        }
        self.routes[index] = route;
        let (estimate, tie) = match aim {
            Aim::Reach(goals) => estimate(grid, &route, goals.gap(cell)),
            _ => (total, route.rank),
        };
        self.frontier.push(estimate, tie, index as u32)
    }

    /// The index of each cell that the last search reached, with its route.
    pub fn reached(&self) -> impl ExactSizeIterator<Item = (usize, &Route)> {
        self.reached.iter().map(|&index| (index as usize, &self.routes[index as usize]))
    }

    /// Lists the route to a reached cell, from its source.
    pub fn trace(&self, grid: &Grid, mut cell: Cell, cells: &mut Vec<Cell>) -> Result<()> {
        loop {
            memory::push(cells, cell)?;
            match self.routes[grid.locate(cell)?].back() {
                Some(direction) => cell = neighbour(cell, direction),
                None => break,
            }
        }
        cells.reverse();
        Ok(())
    }
}

/// A lower bound on the cost of a route that has so many rows and columns to go; and a number that puts the
/// shortest of such routes first, and of those the one furthest along.
#[inline]
fn estimate(grid: &Grid, route: &Route, (rows, cols): (usize, usize)) -> (f64, u32) {
    let (long, short) = (rows.max(cols), rows.min(cols));
    let (straight, diagonal) = match grid.rules.diagonal_cost {
        cost if grid.rules.moves == Moves::Four || cost > 2.0 => (long + short, 0),
        cost if cost < 1.0 => (0, long),
        _ => (long - short, short),
    };
    let floor = grid.costs.as_ref().map_or(1.0, |costs| costs.floor);
    let sum = route.sum.add(straight as f64 * floor, false).add(diagonal as f64 * floor, true);
    let left = (2 * long as u64 + short as u64 * if grid.rules.moves == Moves::Four { 2 } else { 1 })
        .min(0xFFFF) as u32;
    (sum.total(grid), route.rank.saturating_add(left).min(0xFFFF) << 16 | left)
}
