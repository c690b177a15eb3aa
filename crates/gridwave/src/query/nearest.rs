//! Each cell's nearest source, read off a whole map of distances.

use super::Query;
use super::check::never_rounds;
use super::choose::Kernel;
use super::features::NEAREST;
use super::scratch::{Scratch, room_for, run_queue};
use crate::kernels::bits::queue::Style;
use crate::kernels::bits::records::NumberMap;
use crate::kernels::general::levels;
use crate::routes::chunks::{InCosts, InSteps};
use crate::rules::sums::Sums;
use crate::{Result, StepCost, UNREACHED};

/// With whole costs, sums that differ by so little are the same square roots, added in another order.
const SAME_ROOTS: f64 = 1e-13;

impl Scratch {
    /// Writes each cell's nearest source, or [`UNREACHED`].
    pub fn nearest(&mut self, query: &Query, labels: &mut [u32]) -> Result<()> {
        let (cpu, space) = (self.cpu, query.space);
        match self.choose_and_sweep(query, NEAREST, None)? {
            Kernel::Sweep => {
                // The labels then take the place of the steps.
                self.sweep.write_distances(cpu, space.shape, 1.0, labels);
                self.claims.read(cpu, space, &InSteps(space, labels))?;
                self.claims.label(cpu, &mut query.sources.iter().copied().enumerate(), labels);
            }
            Kernel::Queue => {
                labels.fill(UNREACHED);
                run_queue(&mut self.queue, query, Style::Ordered, &mut NumberMap::<true>(labels))?;
            }
            Kernel::Levels => {
                let mut starts = query.starts().zip(0..).map(|((index, _), label)| (index, label));
                levels::spread(query.ground, query.is_backward, &mut starts, [0, query.steps()], labels)?;
            }
            kernel => {
                let distances = room_for(&mut self.whole_map, labels.len())?;
                self.summed.fill(cpu, query, kernel, distances)?;
                let map = InCosts { ways: query.ways(), distances, tolerance: tolerance_of_ties(query) };
                let sources = query.unbeaten(|index| map.distances[index]);
                labels.fill(UNREACHED);
                if map.ways.are_short_and_flat() && space.links.is_empty() {
                    self.claims.read(cpu, space, &map)?;
                    self.claims.label(
                        cpu,
                        &mut sources.map(|(label, index)| (label, space.shape.cell(index))),
                        labels,
                    );
                } else {
                    map.arrivals().label(&mut self.tree, sources, labels)?;
                }
            }
        }
        Ok(())
    }
}

/// How much two sums may differ and still tie. It is not 0 where routes would tie exactly, if only there were codes.
fn tolerance_of_ties(query: &Query) -> f64 {
    let (space, rules) = (query.space, &query.space.rules);
    let pays_whole_cells =
        space.cost_bounds.are_whole && (rules.step_cost == StepCost::Entered || !space.has_costs());
    let has_roots = query.sums == Sums::Plain && !never_rounds(space, &[]) && space.heights().is_empty();
    if pays_whole_cells && has_roots && query.values.is_empty() { SAME_ROOTS } else { 0.0 }
}
