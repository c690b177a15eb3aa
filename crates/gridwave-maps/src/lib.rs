//! Loads map files into [`gridwave`] grids: text mazes, tables, arrays, pictures, ROS maps and GIS rasters.
//!
//! ```
//! let map = gridwave_maps::load("../../examples/maze.png")?;
//! let path = map.grid().path(map.sources(), map.goals(), None)?;
//! assert_eq!(path.map(|path| path.steps()), Some(246));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! [`load`] finds the format from the content. [`Options`] holds the choices that the `gridwave` command has as
//! flags, and reads from memory too. The manual's page on map formats says how each kind of file is read.
//!
//! What is documented here is stable. Anything hidden from these pages serves gridwave's other crates, and may
//! change in any release.
#![warn(missing_docs)]

mod binary;
mod choices;
mod crs;
mod detect;
mod digits;
mod elevation;
mod encoding;
mod error;
mod formats;
mod layer;
mod legend;
#[doc(hidden)]
pub mod lines;
mod map;
mod maze;
mod memory;
mod message;
mod numbers;
mod options;
mod parsed;
mod placement;
mod read;
mod rules;
#[doc(hidden)]
pub mod scen;
#[doc(hidden)]
pub mod sites;
mod symbols;
mod wording;
#[doc(hidden)]
pub mod write;

pub use choices::{Cells, Format, Header, Margin, Unknown};
pub use error::Error;
pub use map::Map;
pub use options::Options;
pub use read::load;
#[doc(hidden)]
pub use {
    choices::Named,
    crs::{GeoKeys, System},
    elevation::Elevation,
    encoding::decode,
    layer::Layer,
    message::{Message, folded},
    options::Sampling,
    placement::Placement,
    read::{read, read_at, read_layer},
    rules::cell_sizes,
    wording::{clipped, counted, rounded},
};

type Result<T> = std::result::Result<T, Error>;
