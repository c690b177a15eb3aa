//! Looking a path up. Nothing is searched: two short lists are joined, and two chains of waypoints followed.

use super::build::PathIndex;
use super::draw::draw;
use super::merge::MOST_OFFERS;
use super::metric::Length;
use super::point::Point;
use super::table::{BlockLabel, HIDDEN, class};
use crate::move_counts::MoveCounts;
use crate::vector::{Cpu, Using, Vector, on_cpu};
use crate::{Cell, Result, memory};

/// An offer is packed into one number, so that the least sum of two gives the length and names both offers:
///
/// ```text
/// | length | position of the start's offer | position of the goal's offer |
/// ```
const POSITION_BITS: u32 = MOST_OFFERS.ilog2();
const NO_WAY: u64 = (HIDDEN as u64) << (2 * POSITION_BITS);

/// The lengths from one cell to the corners in sight of its block.
type ToCorners = [[Length; 8]; 256];

/// Scratch memory for looking up paths.
#[derive(Default)]
pub(crate) struct Lookup {
    /// For the start and the goal.
    to_corners: Vec<ToCorners>,
    /// The start's best offer for each hub, packed. All [`NO_WAY`] between queries.
    to_hubs: Vec<u64>,
    /// The ends of the path's legs.
    turns: Vec<Point>,
}

impl Lookup {
    pub fn bytes(&self) -> usize {
        memory::bytes(&self.to_hubs) + memory::bytes(&self.turns)
    }

    /// The moves of a shortest path between two open cells, if there is one. Its cells replace any `cells`.
    pub fn run(
        &mut self,
        cpu: Cpu,
        index: &PathIndex,
        ends: [Cell; 2],
        cells: Option<&mut Vec<Cell>>,
    ) -> Result<Option<MoveCounts>> {
        memory::at_least(&mut self.to_corners, 2)?;
        if self.to_hubs.len() < index.hubs {
            self.to_hubs = memory::filled(index.hubs, NO_WAY)?;
        }
        on_cpu!(cpu, using => self.find(using, index, ends[0].into(), ends[1].into(), cells))
    }

    #[inline(always)]
    fn find<V: Vector>(
        &mut self,
        _: Using<V>,
        index: &PathIndex,
        start: Point,
        goal: Point,
        cells: Option<&mut Vec<Cell>>,
    ) -> Result<Option<MoveCounts>> {
        let class = class(start, goal);
        let labels = [index.table.label(start, class), index.table.label(goal, class)];
        // Most of a query's time is spent waiting for memory, so the waits are begun together.
        for label in &labels {
            V::prefetch_lines(label.sights, 4);
            V::prefetch_lines(label.offers, 6);
        }
        let (moves, entrances) = if index.walls.is_direct(start, goal) {
            (index.metric.moves_between(start, goal), None)
        } else {
            let Some((length, [first, second])) = self.join(index, [start, goal], &labels) else {
                return Ok(None);
            };
            (index.metric.moves_in(length), Some([&labels[0].entrances[first], &labels[1].entrances[second]]))
        };
        let Some(cells) = cells else { return Ok(Some(moves)) };

        self.turns.clear();
        if let Some([&first, &second]) = entrances {
            V::prefetch_lines(&index.waypoints[second as usize..], 1);
            let hub = self.climb(index, start, first as usize)?;
            let half = self.turns.len();
            self.climb(index, goal, second as usize)?;
            memory::push(&mut self.turns, hub)?;
            self.turns[half..].reverse();
        } else {
            memory::extend(&mut self.turns, &[start, start.bend(goal), goal])?;
        }
        let most_moves = (moves.straight + moves.diagonal) as usize;
        match index.metric.has_four_moves {
            true => draw::<V, true>(&self.turns, most_moves, cells)?,
            false => draw::<V, false>(&self.turns, most_moves, cells)?,
        }
        Ok(Some(moves))
    }

    /// The least length through a hub that is on offer to both ends, and the positions of those two offers.
    #[inline(always)]
    fn join(
        &mut self,
        index: &PathIndex,
        ends: [Point; 2],
        labels: &[BlockLabel; 2],
    ) -> Option<(Length, [usize; 2])> {
        for end in 0..2 {
            for (group, lengths) in labels[end].sights.iter().zip(&mut self.to_corners[end]) {
                *lengths = group.measure(index.metric, ends[end]);
            }
        }
        let (from_start, from_goal) = (self.to_corners[0].as_flattened(), self.to_corners[1].as_flattened());
        let to_hubs = &mut self.to_hubs[..];
        for (position, offer) in (0..).zip(labels[0].offers) {
            let length = u64::from(from_start[offer.sight()] + offer.length);
            let best = &mut to_hubs[offer.hub()];
            *best = (*best).min(length << (2 * POSITION_BITS) | position << POSITION_BITS);
        }
        let mut best = NO_WAY;
        for (position, offer) in (0..).zip(labels[1].offers) {
            let length = u64::from(from_goal[offer.sight()] + offer.length);
            best = best.min(to_hubs[offer.hub()] + (length << (2 * POSITION_BITS) | position));
        }
        for offer in labels[0].offers {
            to_hubs[offer.hub()] = NO_WAY;
        }
        let positions = [(best >> POSITION_BITS) as usize % MOST_OFFERS, best as usize % MOST_OFFERS];
        (best < NO_WAY).then_some(((best >> (2 * POSITION_BITS)) as Length, positions))
    }

    /// Lists the turns from a cell, by way of a waypoint that it sees, up to the hub. That is returned instead.
    #[inline(always)]
    fn climb(&mut self, index: &PathIndex, from: Point, mut place: usize) -> Result<Point> {
        let mut waypoint = index.waypoints[place];
        memory::extend(&mut self.turns, &[from, from.bend(waypoint.point)])?;
        while waypoint.up() != 0 {
            place -= waypoint.up();
            let next = index.waypoints[place];
            memory::extend(&mut self.turns, &[waypoint.point, waypoint.bend(next.point)])?;
            waypoint = next;
        }
        Ok(waypoint.point)
    }
}
