//! Running a search that adds up costs, and what is known of its sums beforehand.

use super::Query;
use super::check::never_rounds;
use super::choose::Kernel;
use crate::error::Cause;
use crate::kernels::general::{BestFirst, Bounds, Estimate};
use crate::kernels::shared::{DistanceMap, Frontier, Goals, Tally};
use crate::kernels::tiles::TileSearch;
use crate::routes::line;
use crate::rules::sums::{EXACT_RANGE, Sums};
use crate::space::{Ways, centre};
use crate::vector::{Cpu, Real};
use crate::{Result, threads};

/// The scratch memory of these searches.
#[derive(Default)]
pub(super) struct Summed {
    frontier: Frontier,
    tiles: TileSearch,
    tally: Tally,
}

impl Summed {
    pub fn bytes(&self) -> usize {
        self.frontier.bytes() + self.tiles.bytes()
    }

    /// Writes every cell's sum.
    pub fn fill<R: Real>(&mut self, cpu: Cpu, query: &Query, kernel: Kernel, out: &mut [R]) -> Result<()> {
        query.in_parts(out, |part| part.fill(R::INFINITY))?;
        self.run(cpu, query, kernel, DistanceMap::plain(out), None).map(drop)
    }

    /// Searches on a blank map, and returns the nearest goal.
    pub fn run<R: Real>(
        &mut self,
        cpu: Cpu,
        query: &Query,
        kernel: Kernel,
        map: DistanceMap<R>,
        goals: Option<&Goals>,
    ) -> Result<Option<usize>> {
        self.search(cpu, query, kernel, map, goals, Bounds { limit: query.limit, ..Bounds::default() })
    }

    /// Gives its sum, on a blank map, to each cell of every route to a goal that is within the limit.
    pub fn cover_routes(
        &mut self,
        cpu: Cpu,
        query: &Query,
        kernel: Kernel,
        map: DistanceMap<f64>,
        goals: &Goals,
    ) -> Result<()> {
        let bounds = Bounds { limit: query.limit, wants_detours: true, ..Bounds::default() };
        self.search(cpu, query, kernel, map, Some(goals), bounds).map(drop)
    }

    fn search<R: Real>(
        &mut self,
        cpu: Cpu,
        query: &Query,
        kernel: Kernel,
        map: DistanceMap<R>,
        goals: Option<&Goals>,
        mut bounds: Bounds,
    ) -> Result<Option<usize>> {
        let (ways, threads) = (query.ways::<R>(), query.useful_threads());
        let target = goals.map(|goals| query.aim(goals, &mut bounds));
        self.frontier.reset(ways.typical_move())?;
        self.tiles.reset();
        let (search, tiles) =
            (&mut BestFirst::new(map, &mut self.frontier, target.as_ref(), bounds), &mut self.tiles);
        if let Some(goals) = goals.filter(|goals| goals.wants_all) {
            search.tally = Some(self.tally.reset(query.space.shape, goals)?);
        }
        let mut start =
            |search: &mut BestFirst<R>, index: usize, value: R| match search.lower(index, value)? {
                false => Ok(()),
                true if kernel == Kernel::Tiles => tiles.start(&ways, search, index, value),
                true => search.wait(index, value),
            };
        query.starts().try_for_each(|(index, value)| start(search, index, R::of(value)))?;
        if query.space.rules.is_any_angle() {
            query.check_squares::<R>()?;
            query.start_straight_lines(&ways, search, start)?;
        }
        match kernel {
            Kernel::Tiles => self.tiles.finish(cpu, &ways, search, threads)?,
            _ => search.run(&ways, 0, usize::MAX).map(drop)?,
        }
        match search.nearest_goal {
            Some((goal, _)) => Ok(Some(goal)),
            None => query.check_overflow(&ways, &search.map).map(|()| None),
        }
    }
}

impl Query<'_> {
    fn useful_threads(&self) -> usize {
        threads::for_map(self.threads, self.space.shape.len())
    }

    /// Does some `work` on each part of a whole map, on the query's threads.
    pub(super) fn in_parts<T: Send>(&self, map: &mut [T], work: impl Fn(&mut [T]) + Sync) -> Result<()> {
        threads::in_parts(self.useful_threads(), map, 1, |_, part| work(part))
    }

    /// The greatest size of a starting value.
    pub(super) fn largest_value(&self) -> f64 {
        self.values.iter().filter(|value| value.is_finite()).fold(0.0, |most, value| value.abs().max(most))
    }

    /// What a move adds to a sum for a cost of 1, at most. It allows for the cells that one move adds up.
    fn heaviest(&self) -> f64 {
        4.0 * self.sums.scaled(self.space.table.longest).max(1.0) * self.space.place_factors()[1]
    }

    /// No sum is larger.
    fn ceiling(&self) -> f64 {
        let links = self.sums.scaled(self.space.links.total_cost());
        self.largest_value() + self.space.cost_bounds.total * self.heaviest() + links
    }

    /// Whether some move may be free, or so cheap that it is lost in rounding. Arrivals can then be [level](crate::routes).
    pub(super) fn a_move_may_add_nothing(&self) -> bool {
        let space = self.space;
        let cheapest =
            space.cost_bounds.cheapest * self.sums.scaled(space.table.shortest) * space.place_factors()[0];
        cheapest.min(self.sums.scaled(space.links.costs.cheapest)) <= f64::EPSILON * self.ceiling()
    }

    /// The estimate for a search toward goals. The `bounds` are told how far it may be out.
    fn aim<'g>(&self, goals: &'g Goals, bounds: &mut Bounds) -> Estimate<'g> {
        let (space, mut estimate) = (self.space, Estimate::new(self.space, goals));
        bounds.wants_ties = self.a_move_may_add_nothing();
        // A true distance depends on cells beside its way, which an estimate could leave unfinished.
        if space.rules.is_any_angle() || self.ceiling() == f64::INFINITY {
            return estimate;
        }
        let is_exact = matches!(self.sums, Sums::Coded(_))
            || never_rounds(space, self.values) && self.ceiling() < EXACT_RANGE / 512.0;
        // A few odd cells would spoil the estimate everywhere. So it leaves them out, and allows for all that they save.
        let way = self.starts().next().map_or(0, |(index, _)| estimate.at(index).1);
        let (cost, odd_cells) = space.usual_least_cost(way as usize / 16);
        // Where sums round, the estimate falls a little short, so that keys still never fall along a route.
        let cost = cost * space.place_factors()[0] * if is_exact { 1.0 } else { 1.0 - 1e-6 };
        estimate.price(space, self.sums, cost);
        if !space.links.is_empty() {
            estimate.allow_for_links(&self.ways(), if is_exact { 1.0 } else { 1.0 - 1e-6 });
        }
        let lengths = space
            .table
            .moves(false)
            .iter()
            .map(|way| self.sums.length(way) * if way.is_long { 4.0 } else { 1.0 });
        bounds.slack = odd_cells as f64 * cost * lengths.fold(0.0, f64::max);
        if !is_exact {
            // An estimate stands for at most so many moves, and each may round down.
            bounds.share = (space.axes.sizes.iter().sum::<usize>() + 4) as f64 * f64::EPSILON;
            bounds.slack += bounds.share * self.largest_value();
        }
        estimate
    }

    /// With true distances, offers the cells near each source the straight line from it.
    fn start_straight_lines<R: Real>(
        &self,
        ways: &Ways<R>,
        search: &mut BestFirst<R>,
        mut start: impl FnMut(&mut BestFirst<R>, usize, R) -> Result<()>,
    ) -> Result<()> {
        for (index, value) in self.starts().map(|(index, value)| (index, R::of(value))) {
            // Amid other sources that are no worse, its lines would gain nothing.
            if value > search.limit || ways.out_of(index).all(|step| search.map.get(step.neighbour) <= value)
            {
                continue;
            }
            let source = self.space.shape.cell(index);
            for cell in line::near(self.ground, source) {
                let index = self.space.shape.position(cell);
                if value < search.map.get(index)
                    && let Some(cost) = self.ground.segment_cost(source, centre(source), cell, |_| ())
                {
                    start(search, index, value + R::of(cost))?;
                }
            }
        }
        Ok(())
    }

    /// Fails if the cost of crossing a cell cannot be squared, as true distances need.
    fn check_squares<R: Real>(&self) -> Result<()> {
        let (costs, table) = (&self.space.cost_bounds, &self.space.table);
        if (costs.cheapest_paid * table.shortest).powi(2) > R::MIN_POSITIVE
            && (costs.dearest * table.longest).powi(2) < R::MAX
        {
            return Ok(());
        }
        Err(Cause::CostsOutOfScale { bits: 8 * size_of::<R>() as u32 }.into())
    }

    /// Fails if the search that left this map missed a cell only because its distance is too large for a float.
    fn check_overflow<R: Real>(&self, ways: &Ways<R>, map: &DistanceMap<R>) -> Result<()> {
        if self.ceiling() < R::MAX || self.limit < R::MAX {
            return Ok(());
        }
        let is_missed = |index: usize| !map.get(index).into().is_finite();
        // A slope whose own factor is too large for a float is a cliff that no move climbs.
        let is_allowed = |price: R| {
            if ways.pricing.slope.is_some() { price < R::INFINITY } else { !price.into().is_nan() }
        };
        let steps = map.reached().flat_map(|from| ways.out_of(from));
        let next = steps.filter(|&step| is_missed(step.neighbour) && is_allowed(ways.price(step)));
        let starts = self.starts().filter(|&(index, value)| value.is_finite() && is_missed(index));
        match starts.map(|(index, _)| index).chain(next.map(|step| step.neighbour)).next() {
            Some(index) => {
                let cell = self.space.place(self.space.shape.cell(index));
                Err(Cause::Overflow { cell, bits: 8 * size_of::<R>() as u32 }.into())
            }
            None => Ok(()),
        }
    }
}
