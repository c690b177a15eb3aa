//! The search that pays for turns: A* over the pairs of a cell and a heading.
//!
//! **Idea.** Turns only add to a route's cost, so the distance to the goals without them is an estimate, and a far better
//! one than the straight line. The caller has the vector kernels work it out. With a small cost for a turn, the search
//! then keeps to the shortest routes.
//!
//! A pair is dropped if its cell's cheapest pair could turn to its heading for no more. A link keeps the heading.
//!
//! **Cost.** O(n log n) in the n pairs reached, with memory for the headings of each cell reached.

use std::f64::consts::FRAC_PI_2;

use crate::kernels::shared::Frontier;
use crate::shape::Shape;
use crate::space::{Step, Ways};
use crate::{Cell, Result, memory};

/// A heading is the number of a grid's move, or the one after those for the heading before the first move.
const HEADINGS: usize = 17;

/// What the user says of turns.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) struct Turning {
    /// For each right angle.
    pub cost: f64,
    /// The change of row and column before the first move.
    pub heading: Option<(f64, f64)>,
}

impl Turning {
    #[inline(always)]
    pub fn is_given(&self) -> bool {
        self.cost != 0.0 || self.heading.is_some()
    }
}

/// What it costs to turn from each heading to each other.
pub(crate) struct TurnPrices {
    prices: [[f64; HEADINGS]; HEADINGS],
    /// The heading before the first move.
    first: usize,
}

impl TurnPrices {
    pub fn new(ways: &Ways<f64>, Turning { cost, heading }: Turning) -> Self {
        let (moves, mut angles) = (ways.space.table.moves(false), [0.0; HEADINGS]);
        let directions = moves.iter().map(|way| (way.offset[1] as f64, way.offset[2] as f64)).chain(heading);
        // In right angles, from -2 to 2.
        angles
            .iter_mut()
            .zip(directions)
            .for_each(|(angle, (down, right))| *angle = down.atan2(right) / FRAC_PI_2);
        let first = moves.len();
        let price = |from: usize, to: usize| match (angles[from] - angles[to]).abs() {
            _ if from == first && heading.is_none() || from == to => 0.0,
            _ if to == first => f64::INFINITY,
            angle => cost * angle.min(4.0 - angle),
        };
        Self { prices: std::array::from_fn(|from| std::array::from_fn(|to| price(from, to))), first }
    }

    /// The heading after a move, and what the move costs with its turn.
    #[inline(always)]
    fn after(&self, ways: &Ways<f64>, heading: usize, step: Step) -> (usize, f64) {
        let next = if step.link.is_some() { heading } else { step.number };
        (next, ways.price(step) + self.prices[heading][next])
    }

    /// A quick upper bound on [`TurnPrices::least_along`]. It is more only where a link joins neighbours.
    pub fn along(&self, ways: &Ways<f64>, cells: &[Cell]) -> f64 {
        let (_, cost) = cells.windows(2).fold((self.first, 0.0), |(heading, cost), pair| {
            let [from, to] = [pair[0], pair[1]].map(|cell| ways.space.shape.position(cell));
            let steps = ways.out_of(from).filter(|step| step.neighbour == to);
            let offers = steps.map(|step| self.after(ways, heading, step));
            let (next, price) = offers.fold((heading, f64::INFINITY), |a, b| if b.1 < a.1 { b } else { a });
            (next, cost + price)
        });
        cost
    }

    /// The least that it costs to follow some cells, each one move from the last.
    pub fn least_along(&self, ways: &Ways<f64>, cells: &[Cell]) -> f64 {
        // For each heading, the cost of getting so far with it.
        let mut sums = [f64::INFINITY; HEADINGS];
        sums[self.first] = 0.0;
        for pair in cells.windows(2) {
            let [from, to] = [pair[0], pair[1]].map(|cell| ways.space.shape.position(cell));
            let before = std::mem::replace(&mut sums, [f64::INFINITY; HEADINGS]);
            for step in ways.out_of(from).filter(|step| step.neighbour == to) {
                for (heading, sum) in before.into_iter().enumerate().filter(|(_, sum)| sum.is_finite()) {
                    let (next, price) = self.after(ways, heading, step);
                    sums[next] = sums[next].min(sum + price);
                }
            }
        }
        sums.into_iter().fold(f64::INFINITY, f64::min)
    }
}

/// A cell with a heading.
#[derive(Clone, Copy)]
struct Pair {
    sum: f64,
    /// The position of the pair before it, or its own at a source.
    before: u32,
    is_done: bool,
}

/// A cell that has been reached.
#[derive(Clone, Copy)]
struct Reached {
    index: u32,
    /// The heading of its cheapest pair.
    best: u32,
}

#[derive(Default)]
pub(crate) struct Turns {
    /// For each cell, 0 or one more than its position in `reached`.
    places: Vec<u32>,
    reached: Vec<Reached>,
    /// Those of each cell reached, side by side.
    pairs: Vec<Pair>,
    headings: usize,
    frontier: Frontier,
}

impl Turns {
    pub fn bytes(&self) -> usize {
        memory::bytes(&self.pairs) + 2 * memory::bytes(&self.reached) + self.frontier.bytes()
    }

    /// Searches from some cells with their starting values, and returns the first pair whose cell `is_goal`.
    ///
    /// It keeps to the cells whose sum and `estimate` are within the `limit`. On the cheapest routes to a goal, the
    /// estimate must be the distance that is left without turns. It may also be 0 everywhere.
    pub fn run(
        &mut self,
        (ways, prices): (&Ways<f64>, &TurnPrices),
        starts: impl Iterator<Item = (usize, f64)>,
        limit: f64,
        estimate: impl Fn(usize) -> f64,
        is_goal: impl Fn(usize) -> bool,
    ) -> Result<Option<usize>> {
        self.reached.drain(..).for_each(|cell| self.places[cell.index as usize] = 0);
        self.pairs.clear();
        self.headings = prices.first + 1;
        memory::at_least(&mut self.places, ways.space.shape.len())?;
        self.frontier.reset(ways.typical_move())?;
        let offer = |this: &mut Self, cell: usize, heading: usize, sum: f64, before: Option<u32>| {
            let left = estimate(cell);
            if sum + left <= limit.min(f64::MAX)
                && let Some(pair) = this.lower(prices, cell, heading, sum, before)?
            {
                // Of equal keys, the one nearest a goal goes first.
                return this.frontier.push(sum + left, (left as f32).to_bits(), pair);
            }
            Ok(())
        };
        for (cell, value) in starts {
            offer(self, cell, prices.first, value, None)?;
        }
        while let Some((_, pair)) = self.frontier.pop()? {
            let (place, heading) = (pair as usize / self.headings, pair as usize % self.headings);
            let (cell, sum) = (self.reached[place].index as usize, self.pairs[pair as usize].sum);
            if std::mem::replace(&mut self.pairs[pair as usize].is_done, true)
                || self.is_beaten(prices, place, heading, sum)
            {
                continue;
            } else if is_goal(cell) {
                return Ok(Some(pair as usize));
            }
            for step in ways.out_of(cell) {
                let (next, price) = prices.after(ways, heading, step);
                offer(self, step.neighbour, next, sum + price, Some(pair))?;
            }
        }
        Ok(None)
    }

    /// Whether a cell's cheapest pair could turn to another heading for no more than a sum.
    #[inline(always)]
    fn is_beaten(&self, prices: &TurnPrices, place: usize, heading: usize, sum: f64) -> bool {
        let best = self.reached[place].best as usize;
        best != heading && self.pairs[place * self.headings + best].sum + prices.prices[best][heading] <= sum
    }

    /// Gives a pair a sum, if that is a gain, and then returns its position.
    #[inline(always)]
    fn lower(
        &mut self,
        prices: &TurnPrices,
        cell: usize,
        heading: usize,
        sum: f64,
        before: Option<u32>,
    ) -> Result<Option<u32>> {
        if self.places[cell] == 0 {
            let len = u32::try_from(self.pairs.len() + self.headings).map_or(usize::MAX, |len| len as usize);
            memory::extend_with(&mut self.pairs, len, || Pair {
                sum: f64::INFINITY,
                before: 0,
                is_done: false,
            })?;
            memory::push(&mut self.reached, Reached { index: cell as u32, best: heading as u32 })?;
            self.places[cell] = self.reached.len() as u32;
        }
        let place = self.places[cell] as usize - 1;
        let (first, best) = (place * self.headings, self.reached[place].best as usize);
        let known = self.pairs[first + heading];
        if known.is_done || known.sum <= sum || self.is_beaten(prices, place, heading, sum) {
            return Ok(None);
        }
        if sum < self.pairs[first + best].sum {
            self.reached[place].best = heading as u32;
        }
        let position = (first + heading) as u32;
        self.pairs[first + heading] = Pair { sum, before: before.unwrap_or(position), is_done: false };
        Ok(Some(position))
    }

    /// The indices of the cells that the last search reached.
    pub fn reached(&self) -> impl Iterator<Item = usize> {
        self.reached.iter().map(|cell| cell.index as usize)
    }

    /// Lists the route to a pair, and returns what it costs.
    pub fn trace(&self, shape: Shape, end: usize, cells: &mut Vec<Cell>) -> Result<f64> {
        let mut pair = end;
        loop {
            memory::push(cells, shape.cell(self.reached[pair / self.headings].index as usize))?;
            if self.pairs[pair].before as usize == pair {
                cells.reverse();
                return Ok(self.pairs[end].sum - self.pairs[pair].sum);
            }
            pair = self.pairs[pair].before as usize;
        }
    }
}
