//! All that the [choice of kernel](super::choose) depends on: what a space is like, and what a query asks.
//!
//! The plainest query, from one source on a four-move grid of open ground without costs, has no feature but its output.
//! A new rule or option gets a feature here, and is then kept from every tuned kernel until that kernel's row says it
//! serves it. Blocked cells and a search in reverse need none, since every kernel serves them.

/// A set of the features below. It is a plain number, so that the constant table of kernels can use `|`, `&` and `!`.
pub(crate) type Features = u64;

// The output. A query has exactly one.
pub(crate) const DISTANCES: Features = 1 << 0;
pub(crate) const REACH: Features = 1 << 1;
pub(crate) const PATH: Features = 1 << 2;
pub(crate) const NEAREST: Features = 1 << 3;
pub(crate) const FLOW: Features = 1 << 4;
pub(crate) const ROUTES: Features = 1 << 5;

// The space's rules.
/// Not every move costs the same, links included.
pub(crate) const UNEVEN: Features = 1 << 6;
pub(crate) const COSTS: Features = 1 << 7;
/// Sums are not [codes](crate::rules::sums), so they round.
pub(crate) const PLAIN_SUMS: Features = 1 << 8;
/// On a grid, eight moves or sixteen.
pub(crate) const DIAGONALS: Features = 1 << 9;
/// A diagonal is shorter than one straight move, or no shorter than two.
pub(crate) const ODD_DIAGONAL: Features = 1 << 10;
/// A diagonal may pass the corner of a wall.
pub(crate) const CUTS_CORNERS: Features = 1 << 11;
/// It may also pass between two walls.
pub(crate) const SQUEEZES: Features = 1 << 12;
/// A closed side bars some move.
pub(crate) const SIDES: Features = 1 << 13;
/// Some move of a grid cannot be made in reverse.
pub(crate) const ONE_WAY: Features = 1 << 14;
/// On a grid, sixteen moves.
pub(crate) const LONG_MOVES: Features = 1 << 15;
pub(crate) const ANY_ANGLE: Features = 1 << 16;
/// Slopes, or cells whose size changes by row: a price [varies by place](crate::rules::price::Pricing::varies_by_place).
pub(crate) const SLOPES: Features = 1 << 17;
pub(crate) const LATTICE: Features = 1 << 18;
/// Some move of a lattice does not fit in the windows of the [tiles](crate::kernels::tiles).
pub(crate) const FAR_MOVES: Features = 1 << 19;

// A grid's shape. These only make a kernel slow.
/// Mostly passages one cell wide. A query also gets this once the sweep has given up on it.
pub(crate) const CORRIDORS: Features = 1 << 20;
/// It is too small or too thin for an [index](crate::index::misfits).
pub(crate) const NO_TILES: Features = 1 << 21;
pub(crate) const NO_STRIPS: Features = 1 << 22;

// The query's options.
/// Any number of sources but one.
pub(crate) const SEVERAL_SOURCES: Features = 1 << 23;
/// More than jump point search takes.
pub(crate) const MANY_SOURCES: Features = 1 << 24;
pub(crate) const SEVERAL_GOALS: Features = 1 << 25;
pub(crate) const STARTING_VALUES: Features = 1 << 26;
/// A limit that may cut the search short.
pub(crate) const LIMIT: Features = 1 << 27;
/// No limit, or one that allows more moves of typical cost than the [nearby search](crate::kernels::bits::nearby) makes.
pub(crate) const FAR: Features = 1 << 28;
/// Sums in `f32`.
pub(crate) const SINGLE_PRECISION: Features = 1 << 29;
/// The grid has a path index. It is set only to ask whether that index can answer a path, before any search.
pub(crate) const PREPARED: Features = 1 << 30;
/// Moves differ too much in cost for the [band search](crate::kernels::general::bands). It is worked out only for the
/// outputs that this search serves: reach and routes.
pub(crate) const WIDE_COSTS: Features = 1 << 31;

// The space's links.
pub(crate) const LINKS: Features = 1 << 32;
/// Some link costs more than the [sweep](crate::kernels::bits::sweep) takes.
pub(crate) const DEAR_LINKS: Features = 1 << 33;

#[inline(always)]
pub(crate) fn when(condition: bool, features: Features) -> Features {
    if condition { features } else { 0 }
}
