//! Each cell's next move, read off the map of a search back from the goals.

use super::Query;
use super::choose::Kernel;
use super::features::FLOW;
use super::scratch::{Scratch, room_for, run_queue, style};
use crate::kernels::bits::records::Arrows;
use crate::routes::chunks::{InCosts, InSteps};
use crate::routes::{Arrivals, Tolerance, flow};
use crate::space::Step;
use crate::{Flow, Result, UNREACHED, memory};

impl Scratch {
    /// Gives a move to each cell that has one, in a flow that starts out with none.
    pub fn flow(&mut self, query: &Query, out: &mut Flow) -> Result<()> {
        let mut room = std::mem::take(&mut self.whole_map);
        let outcome = match self.choose_and_sweep(query, FLOW, None) {
            Ok(kernel @ (Kernel::Sweep | Kernel::Queue)) => self.flow_by_steps(query, kernel, &mut room, out),
            Ok(kernel) => self.flow_by_costs(query, kernel, &mut room, out),
            Err(error) => Err(error),
        };
        self.whole_map = room;
        out.far.sort_unstable();
        outcome
    }

    fn flow_by_steps(
        &mut self,
        query: &Query,
        kernel: Kernel,
        room: &mut Vec<f64>,
        out: &mut Flow,
    ) -> Result<()> {
        let Query { space, sources: goals, ground, .. } = *query;
        // The queue finds the moves with no map, but blocked cells need one.
        let has_arrows = kernel == Kernel::Queue && (ground.blocked.is_none() || !space.legal.is_symmetric());
        if has_arrows {
            let mut arrows = Arrows(&mut out.moves);
            run_queue(&mut self.queue, query, style(query), &mut arrows)?;
            arrows.finish(space.shape, goals);
            if ground.blocked.is_none() {
                return Ok(());
            }
        }
        let steps = room_for(room, space.shape.len())?;
        self.steps(query, kernel, steps)?;
        let distance =
            |index: usize| if steps[index] == UNREACHED { f64::INFINITY } else { steps[index].into() };
        let map = Arrivals { ways: query.ways(), distance, tolerance: Tolerance::NONE };
        if space.links.costs.cheapest == 0.0 {
            self.follow_tree(query, &map, out)?;
        } else if !has_arrows {
            flow::downhill(self.cpu, space, &InSteps(space, steps), goals, &mut out.moves);
            self.follow_links(query, &map, out)?;
        }
        move_blocked_cells(query, &map, out)
    }

    fn flow_by_costs(
        &mut self,
        query: &Query,
        kernel: Kernel,
        room: &mut Vec<f64>,
        out: &mut Flow,
    ) -> Result<()> {
        let (cpu, space) = (self.cpu, query.space);
        let distances = room_for(room, space.shape.len())?;
        self.summed.fill(cpu, query, kernel, distances)?;
        let (map, may_add_nothing) =
            (InCosts { ways: query.ways(), distances, tolerance: 0.0 }, query.a_move_may_add_nothing());
        if !map.ways.are_short_and_flat() || may_add_nothing && !space.links.is_empty() {
            self.follow_tree(query, &map.arrivals(), out)?;
        } else {
            // A goal that is cheaper to leave for another is no end.
            let mut ends = query.unbeaten(|index| map.distances[index]);
            self.cells.clear();
            ends.try_for_each(|(_, index)| memory::push(&mut self.cells, space.shape.cell(index)))?;
            if may_add_nothing {
                let room = (&mut self.queue, &mut self.bytes);
                flow::fewest_moves(cpu, space, &map, room, &self.cells, &mut out.moves)?;
            } else {
                flow::downhill(cpu, space, &map, &self.cells, &mut out.moves);
                self.follow_links(query, &map.arrivals(), out)?;
            }
        }
        move_blocked_cells(query, &map.arrivals(), out)
    }

    /// Gives every cell the first move of a route with the fewest. It serves any space, a cell at a time.
    fn follow_tree(&mut self, query: &Query, map: &Map<impl Fn(usize) -> f64>, out: &mut Flow) -> Result<()> {
        map.spread(&mut self.tree, query.unbeaten(&map.distance).map(|(_, index)| index))?;
        self.tree.cells().iter().try_for_each(|&cell| out.set(cell as usize, self.tree.parent(cell as usize)))
    }

    /// Gives a move to the cells whose only way downhill is a link.
    fn follow_links(
        &mut self,
        query: &Query,
        map: &Map<impl Fn(usize) -> f64>,
        out: &mut Flow,
    ) -> Result<()> {
        if query.space.links.is_empty() {
            return Ok(());
        }
        let settled = &mut self.marks;
        settled.reset(query.space.shape)?;
        query.unbeaten(&map.distance).for_each(|(_, index)| settled.insert(index));
        for (cell, _) in query.space.links.all(false) {
            if !settled.contains(cell) && out.moves[cell] == [0, 0] && (map.distance)(cell).is_finite() {
                settled.insert(cell);
                map.downhill(cell).next().map_or(Ok(()), |step| out.set(cell, step.neighbour))?;
            }
        }
        Ok(())
    }
}

type Map<'a, F> = Arrivals<'a, f64, F>;

/// A unit stands on a blocked cell, so each gets the move that it would have if it alone were free.
fn move_blocked_cells(query: &Query, map: &Map<impl Fn(usize) -> f64>, out: &mut Flow) -> Result<()> {
    for &cell in query.ground.blocked.map_or(&[][..], |blocked| &blocked.cells) {
        let (cell, limit) = (query.space.shape.position(cell), query.limit.min(f64::MAX));
        let offer = |step: Step| (step.neighbour, (map.distance)(step.neighbour) + map.ways.price(step));
        let offers = map.ways.in_to_blocked(cell).map(offer).filter(|&(_, sum)| sum <= limit);
        if let Some((next, _)) = offers.min_by(|a, b| a.1.total_cmp(&b.1)) {
            out.set(cell, next)?;
        }
    }
    Ok(())
}
