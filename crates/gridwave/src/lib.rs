//! Search on 2-D grids: how far is every cell, what is within reach, and which way is shortest.
//!
//! ```
//! use gridwave::Grid;
//!
//! let picture = ["..#.",
//!                "..#.",
//!                "...."];
//! let open: Vec<bool> = picture.concat().chars().map(|symbol| symbol == '.').collect();
//! let grid = Grid::from_open(3, 4, &open)?;
//!
//! assert_eq!(grid.distances((0, 0), None)?.get((0, 3)), Some(7.0));
//! assert_eq!(grid.reach((0, 0), 2.0)?.len(), 5);
//! assert_eq!(grid.path((0, 0), (0, 3), None)?.map(|path| path.steps()), Some(7));
//! # Ok::<(), gridwave::Error>(())
//! ```
//!
//! # The model
//!
//! - A [`Cell`] is `(row, col)`, counted from 0, with row 0 on top. Slices are in reading order.
//! - A cell is a wall or open, and an open cell has up to four open [`Sides`]. A move needs both facing
//!   sides open; on a one-way grid it needs only the side it leaves by, and an open cell to enter.
//! - A move costs its length times the value of the cell entered (1 without costs), or the [mean](StepCost) of both.
//! - A [`Link`] is one more move, between any two cells and at its own cost.
//! - Sources and goals are one cell or many ([`Cells`]). A source is at distance 0.
//! - `within` is a budget, such as `6.0`, or `None`. The budget itself is included.
//! - A source on a wall, or any cell outside the grid, is an [`Error`]. A goal on a wall is not reached, and
//!   no path is `Ok(None)`. No data makes a query panic, and running out of memory is an error too.
//! - A query gives the same result on every processor and thread count, but for the last digits with
//!   [`Moves::Any`]. Which of several equally short paths is returned may change between releases.
//!
//! [`Grid`] answers each question in one call and can be shared between threads, and [`Search`] asks them with
//! more options. A [`Searcher`] is scratch memory of your own to ask them in. [`Builder`] adds costs, diagonals,
//! true distances, slopes, cell sizes and one-way sides. A [`Lattice`] has hexagons, three dimensions or any other
//! moves.
//!
//! The feature `serde` stores grids and paths, and `glam` converts between cells and its vectors.
#![warn(missing_docs)]

mod bits;
mod cell;
mod error;
mod grid;
mod index;
mod interop;
mod kernels;
mod lattice;
mod memory;
mod move_counts;
mod names;
mod numbers;
mod query;
mod results;
mod routes;
mod rules;
mod shape;
mod sides;
mod space;
#[cfg(test)]
mod tests;
mod threads;
mod units;
mod vector;

pub use cell::{Cell, Cells};
pub use error::{Error, ErrorKind};
pub use grid::{Builder, Grid};
pub use lattice::{
    Lattice, LatticeBuilder, LatticeFlow, LatticeMoves, LatticePath, LatticeRoutes, LatticeSearch,
};
#[doc(hidden)]
pub use names::NamedRule;
pub use numbers::Cost;
pub use query::{Batch, Search, SearchOn, Searcher};
pub use results::{Distances, Flow, Labels, Number, Path, Region, Routes};
pub use rules::{Corners, Moves, Slope, StepCost};
pub use sides::Sides;
pub use space::Link;

/// What a slice of `u32` distances or labels holds for a cell that has none.
pub const UNREACHED: u32 = u32::MAX;

/// The most cells that a grid may have: 2³¹.
pub const MAX_CELLS: usize = 1 << 31;

/// Runs the examples in the manual as tests.
#[cfg(doctest)]
#[doc = include_str!("../../../README.md")]
#[doc = include_str!("../../../docs/rust.md")]
#[doc = include_str!("../../../docs/games.md")]
struct Manual;

type Result<T> = std::result::Result<T, Error>;
