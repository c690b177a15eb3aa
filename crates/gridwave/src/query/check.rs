//! Checking a search, once for every space and question. No kernel meets bad input.

use super::features::*;
use super::{Query, Search};
use crate::error::Cause;
use crate::kernels::general::turns::Turning;
use crate::rules::sums::{Sums, rounding_share};
use crate::space::{Blocked, Ground, Space, is_whole};
use crate::vector::Real;
use crate::{Cell, Cells, Grid, Result, memory, threads};

pub(super) const NO_GOALS: [Cell; 0] = [];

/// Scratch memory for a query's sources, their starting values and its blocked cells.
#[derive(Default)]
pub(super) struct Inputs {
    pub sources: Vec<Cell>,
    values: Vec<f64>,
    blocked: Blocked,
}

impl<S: Cells> Search<'_, S> {
    /// Checks everything for the output that is `asked` for, but the `goals` of a path. Those are only spared from being
    /// blocked.
    #[inline(always)]
    pub(super) fn checked<'s>(
        &'s self,
        kept: &'s mut Inputs,
        asked: Features,
        goals: &impl Cells,
    ) -> Result<Query<'s>> {
        let (space, listed) = (self.space, self.sources.listed());
        if asked & (ROUTES | NEAREST | FLOW) != 0 {
            check_output(space, asked, self.is_reversed)?;
        }
        let turning = if self.turning.is_given() { self.checked_turning(asked)? } else { None };
        if let Some(values) = self.initial.filter(|values| values.len() != listed.len()) {
            return Err(Cause::StartingValues { got: values.len(), wanted: listed.len() }.into());
        }
        kept.sources.clear();
        kept.values.clear();
        memory::reserve(&mut kept.sources, listed.len())?;
        for (position, cell) in listed.enumerate() {
            let (index, value) = (space.locate(cell)?, self.initial.map(|values| values[position]));
            if let Some(value) = value.filter(|&value| value.is_nan() || value == f64::NEG_INFINITY) {
                return Err(Cause::StartingValue(space.place(cell), value).into());
            } else if space.open.get(index) {
                kept.sources.push(cell);
                value.map_or(Ok(()), |value| memory::push(&mut kept.values, value))?;
            } else if asked != FLOW {
                // A flow starts from its goals, and one of those on a wall is only left out.
                return Err(Cause::SourceOnWall(space.place(cell)).into());
            }
        }
        let limit = self.checked_limit()?;
        // Values that are all 0 change nothing, so they get the same exact sums and the same kernels as none.
        if limit >= 0.0 && kept.values.iter().all(|&value| value == 0.0) {
            kept.values.clear();
        }
        // Steps are counted in whole numbers whatever they are written as.
        let is_single =
            asked & SINGLE_PRECISION != 0 && (space.features & UNEVEN != 0 || !kept.values.is_empty());
        let sums = if is_single || !kept.values.is_empty() { Sums::Plain } else { space.sums };
        let limit = match limit {
            _ if limit == f64::INFINITY || space.counts_steps() && kept.values.is_empty() => limit,
            _ if is_single => within_rounding::<f32>(space, &kept.values, limit),
            _ => within_rounding::<f64>(space, &kept.values, limit),
        };
        let blocked = self.blocked.as_ref().map_err(Clone::clone)?;
        if !blocked.is_empty() {
            let (matters, spared) =
                (range_of(space, kept, limit), kept.sources.iter().copied().chain(goals.listed()));
            kept.blocked.set(space, blocked, matters, spared)?;
        }
        Ok(Query {
            space,
            ground: Ground {
                space,
                blocked: Some(&kept.blocked).filter(|kept| !blocked.is_empty() && !kept.cells.is_empty()),
            },
            sources: &kept.sources,
            values: &kept.values,
            sums,
            limit: sums.scaled(limit),
            is_backward: self.is_reversed || asked == FLOW,
            turning,
            threads: threads::allowed(self.threads)?,
        })
    }

    #[inline(always)]
    pub(super) fn checked_limit(&self) -> Result<f64> {
        let limit = self.within.unwrap_or(f64::INFINITY);
        if limit.is_nan() || limit < 0.0 && self.initial.is_none() {
            return Err(Cause::Negative("within", limit).into());
        }
        Ok(limit)
    }

    /// `None` if turns are free.
    #[cold]
    pub(super) fn checked_turning(&self, asked: Features) -> Result<Option<&Turning>> {
        let Turning { cost, heading } = self.turning;
        let is_direction =
            |(down, right): (f64, f64)| down.is_finite() && right.is_finite() && (down, right) != (0.0, 0.0);
        let cause = match heading {
            _ if !(0.0..f64::INFINITY).contains(&cost) => Cause::TurnCost(cost),
            Some((down, right)) if !is_direction((down, right)) => Cause::Heading(down, right),
            _ if cost == 0.0 => return Ok(None),
            _ if self.space.rules.is_any_angle() => Cause::with_any_angle("`turn_cost`"),
            _ if self.space.axes.is_lattice => Cause::Conflict(["`turn_cost`", "a lattice", "use a grid"]),
            _ if asked & (PATH | REACH) == 0 => Cause::Conflict([
                "`turn_cost`",
                "a map, whose cells have no one heading",
                "ask for a path or a reach",
            ]),
            Some(_) if self.is_reversed => {
                Cause::Conflict(["`heading`", "`reverse`", "search from the cell at which the path starts"])
            }
            _ => return Ok(Some(&self.turning)),
        };
        Err(cause.into())
    }
}

/// Refuses the outputs that have no meaning with a space's moves or a search's options.
fn check_output(space: &Space, asked: Features, is_reversed: bool) -> Result<()> {
    let name = match asked {
        ROUTES => "`routes`",
        NEAREST => "`nearest`",
        _ => "`flow`",
    };
    if space.rules.is_any_angle() {
        Err(Cause::with_any_angle(name).into())
    } else if asked == FLOW && is_reversed {
        Err(Cause::Conflict([
            name,
            "`reverse`",
            "a flow already leads to the search's cells, so leave it out",
        ])
        .into())
    } else {
        Ok(())
    }
}

/// A limit, raised by as much as rounding can have added to a sum that is truly within it.
#[inline]
pub(crate) fn within_rounding<R: Real>(space: &Space, values: &[f64], limit: f64) -> f64 {
    let lowest = values.iter().copied().reduce(f64::min).unwrap_or(0.0).min(limit);
    let size = limit.abs().max(lowest.abs());
    let has_whole_moves = space.table.longest == space.table.shortest && is_whole(space.table.longest);
    if never_rounds(space, values) && size * R::EPSILON * if has_whole_moves { 0.5 } else { 512.0 } <= 1.0 {
        return limit;
    }
    let cheapest_move = space.cost_bounds.cheapest_paid * space.table.shortest * space.place_factors()[0];
    let moves =
        ((limit - lowest) / cheapest_move.min(space.links.costs.cheapest_paid)).min(space.shape.len() as f64);
    let allowance = size * rounding_share::<R>(moves);
    if allowance.is_finite() { limit + allowance } else { limit }
}

impl Grid {
    /// The limit that a search keeps to, for `within`. It is not part of the stable API: the GPU's search uses it.
    #[doc(hidden)]
    pub fn within_rounding(&self, within: f64, initial: &[f64], is_single: bool) -> f64 {
        let raised = if is_single { within_rounding::<f32> } else { within_rounding::<f64> };
        raised(&self.space, initial, within)
    }
}

/// Whether every move and starting value is a multiple of 1/512, so that sums round only once they are huge.
#[inline]
pub(super) fn never_rounds(space: &Space, values: &[f64]) -> bool {
    space.cost_bounds.are_whole
        && space.links.costs.are_whole
        && space.table.has_exact_lengths
        && space.features & (SLOPES | ANY_ANGLE) == 0
        && values.iter().all(|value| is_whole(value.abs()))
}

/// A quick test of whether a cell of a grid may be within the limit, so that a small range skips distant blocked cells.
fn range_of(space: &Space, inputs: &Inputs, limit: f64) -> impl Fn(Cell) -> bool + use<> {
    let moves = limit / (space.usual_least_cost(0).0 * space.table.shortest);
    let (centre, radius) = match inputs.sources[..] {
        [source]
            if moves < 1000.0
                && space.has_byte_moves()
                && space.features & (SLOPES | LINKS) == 0
                && inputs.values.is_empty() =>
        {
            (source, (moves * 1.001) as usize)
        }
        _ => (Cell::new(0, 0), usize::MAX),
    };
    move |cell| cell.row().abs_diff(centre.row()).max(cell.col().abs_diff(centre.col())) <= radius
}
