//! The questions of a search that pays for [turns](crate::kernels::general::turns).

use super::Query;
use super::choose::choose;
use super::features::{PATH, STARTING_VALUES};
use super::scratch::Scratch;
use crate::error::Cause;
use crate::kernels::general::turns::{TurnPrices, Turning};
use crate::kernels::shared::Goals;
use crate::rules::sums::{Sums, rounding_share};
use crate::space::Ways;
use crate::{Path, Result};

/// A bound on a sum, raised by as much as rounding can have added to one of so many moves and turns.
fn with_rounding(query: &Query, bound: f64, moves: f64) -> f64 {
    bound + (bound.abs() + query.largest_value()) * rounding_share::<f64>(2.0 * moves)
}

impl<'a> Query<'a> {
    /// The same without turns, and in plain sums, which turns can be added to.
    fn straight(&self) -> Self {
        Self { turning: None, sums: Sums::Plain, limit: self.limit / self.sums.scaled(1.0), ..*self }
    }
}

impl Scratch {
    /// Fills in an empty path in the order of the search, and says whether there is one.
    ///
    /// A path that ignores turns bounds the cost. A search back from the goals then gives the distance that is left from
    /// each cell of any route within that bound.
    #[inline(never)]
    pub fn turning_path(
        &mut self,
        query: &Query,
        turning: Turning,
        goals: &Goals,
        path: &mut Path,
    ) -> Result<bool> {
        if !self.search_for_path(&Query { turning: None, ..*query }, goals, path)? {
            return Ok(false);
        }
        let (shape, query) = (query.space.shape, query.straight());
        let ways = query.ways();
        let prices = TurnPrices::new(&ways, turning);
        let first = shape.position(path.cells[0]);
        let least_value = |only: Option<usize>| {
            let starts = query.starts().filter(|&(index, _)| only.is_none_or(|only| index == only));
            starts.map(|(_, value)| value).fold(f64::INFINITY, f64::min)
        };
        let bound = least_value(Some(first)) + prices.along(&ways, &path.cells);
        if !bound.is_finite() && !query.limit.is_finite() {
            return Err(Cause::Overflow { cell: query.space.place(goals.cells[0]), bits: 64 }.into());
        }
        let moves = path.cells.len() as f64;
        let limit = with_rounding(&query, bound.min(query.limit), moves);
        // The estimates are summed from the other end, so they may round the other way.
        let bound = with_rounding(&query, limit, moves);

        self.start.reset(shape)?;
        query.sources.iter().try_for_each(|&cell| self.start.insert(cell, shape.position(cell)))?;
        let back = Query {
            sources: &goals.cells,
            values: &[],
            limit: bound - least_value(None),
            is_backward: !query.is_backward,
            ..query
        };
        // Only the kernels that serve starting values leave a map of sums behind.
        let kernel = choose(back.features(PATH | STARTING_VALUES));
        self.summed.cover_routes(self.cpu, &back, kernel, self.sparse.cleared(shape.len())?, &self.start)?;

        let left = self.sparse.as_left(shape.len());
        let (estimate, is_goal) = (|index| left.get(index), |index| goals.contains(index));
        let end = self.turns.run((&ways, &prices), query.starts(), bound, estimate, is_goal)?;
        path.cells.clear();
        let Some(end) = end else { return Ok(false) };
        path.cost = self.turns.trace(shape, end, &mut path.cells)?;
        path.turning = turning;
        Ok(true)
    }

    /// Marks the cells within the limit.
    #[inline(never)]
    pub fn turning_reach(&mut self, query: &Query, turning: Turning) -> Result<()> {
        let query = query.straight();
        let ways: Ways<f64> = query.ways();
        let limit = with_rounding(&query, query.limit, 0.0);
        self.turns.run(
            (&ways, &TurnPrices::new(&ways, turning)),
            query.starts(),
            limit,
            |_| 0.0,
            |_| false,
        )?;
        self.turns.reached().for_each(|index| self.marks.insert(index));
        Ok(())
    }
}
