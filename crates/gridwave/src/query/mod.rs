//! Queries, on any space.
//!
//! One is described by a [`Search`], [checked](check) into a [`Query`], and given a kernel by [`choose`]. The file for
//! its output then runs that kernel in a [`Searcher`]'s [scratch] memory: [`distances`], [`reach`], [`path`],
//! [`nearest`] or [`flow`]. Those that add up costs go through [`summed`].

mod batch;
mod beside_walls;
mod check;
pub(crate) mod choose;
mod closest;
mod distances;
pub(crate) mod features;
mod flow;
mod matrix;
mod nearest;
mod path;
mod prepare;
mod reach;
mod scratch;
mod search;
mod searcher;
mod straight_line;
mod summed;
mod trace;
mod turning;
mod visible;

pub use self::batch::Batch;
pub(crate) use self::check::within_rounding;
use self::features::*;
pub(crate) use self::path::path_cost;
pub use self::search::Search;
#[cfg(test)]
pub(crate) use self::searcher::use_cpu;
pub use self::searcher::{SearchOn, Searcher};
use crate::Cell;
use crate::kernels::bits::nearby;
use crate::kernels::general::bands;
use crate::kernels::general::turns::Turning;
use crate::rules::sums::Sums;
use crate::space::{Ground, Space, Ways};
use crate::vector::Real;

/// A kernel that starts afresh from each source serves up to so many.
const FEW_SOURCES: usize = 8;

/// A query whose input has been checked. Its output, and a path's goals, go with it as arguments.
#[derive(Clone, Copy)]
struct Query<'a> {
    space: &'a Space,
    ground: Ground<'a>,
    /// Open cells. For a flow they are the goals.
    sources: &'a [Cell],
    /// A starting value for each source, finite or infinity. Empty if they are all 0.
    values: &'a [f64],
    sums: Sums,
    /// The greatest sum that is wanted, or infinity. Without starting values it is 0 or more.
    limit: f64,
    /// Whether the search follows moves against their direction.
    is_backward: bool,
    /// `None` if turns are free.
    turning: Option<&'a Turning>,
    threads: usize,
}

impl<'a> Query<'a> {
    /// The features of the space, of the options, and those `asked` for: the output, with its precision or goals.
    #[inline(always)]
    fn features(&self, asked: Features) -> Features {
        let (space, is_even) = (self.space, self.space.features & UNEVEN == 0);
        // No route has as many steps as the space has cells.
        let is_endless = self.limit == f64::INFINITY
            || is_even && self.values.is_empty() && self.steps() as usize >= space.shape.len();
        let steps = if is_even { self.limit } else { self.limit / self.ways::<f64>().typical_move() };
        let is_wide = !is_even && asked & (REACH | ROUTES) != 0 && !bands::suit(space, self.sums, self.limit);
        space.features
            | asked
            | when(self.sources.len() != 1, SEVERAL_SOURCES)
            | when(self.sources.len() > FEW_SOURCES, MANY_SOURCES)
            | when(!self.values.is_empty(), STARTING_VALUES)
            | when(!is_endless, LIMIT)
            | when(steps as u32 > nearby::MAX_LIMIT, FAR)
            | when(is_wide, WIDE_COSTS)
    }

    /// The limit, for a kernel that counts steps.
    #[inline(always)]
    fn steps(&self) -> u32 {
        self.limit as u32
    }

    #[inline(always)]
    fn ways<R: Real>(&self) -> Ways<'a, R> {
        Ways::new(self.ground, self.sums, self.is_backward)
    }

    /// Each source's index, with its starting value.
    #[inline]
    fn starts(&self) -> impl Iterator<Item = (usize, f64)> {
        let values = self.values.iter().copied().chain(std::iter::repeat(0.0));
        self.sources.iter().map(|&source| self.space.shape.position(source)).zip(values)
    }

    /// The sources that no other source reaches more cheaply than their starting value, as `(position, index)`.
    fn unbeaten<R: Real>(&self, distance: impl Fn(usize) -> R) -> impl Iterator<Item = (usize, usize)> {
        let is_kept = move |index: usize, value: f64| value.is_finite() && distance(index) == R::of(value);
        self.starts()
            .enumerate()
            .filter_map(move |(position, (index, value))| is_kept(index, value).then_some((position, index)))
    }
}
