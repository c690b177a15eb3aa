//! Internal to gridwave, with no stable API. Turns the bytes of a file into a grid, and results into bytes.
//!
//! ```
//! use gridwave_maps::{Format, Options, read};
//!
//! let map = read(b"2 3\n110\n011\n", &Options::default())?;
//! assert_eq!((map.format, map.grid.rows(), map.grid.cols()), (Format::Boj2178, 2, 3));
//! # Ok::<(), gridwave_maps::Error>(())
//! ```
//!
//! [`read`] decodes the text, finds the format, and hands over to that format's file in `formats/`. Each
//! fills in a `Plan`, from which the grid is built in one place.
#![warn(missing_docs)]

mod detect;
mod digits;
mod encoding;
mod error;
mod formats;
mod legend;
mod lines;
mod options;
mod plan;
pub mod scen;
pub mod write;

pub use encoding::decode;
pub use error::{Error, as_keywords};
pub use formats::{boj2178, swea1953};
pub use options::{Cells, Format, Header, Named, Options};
pub use plan::Map;

type Result<T> = std::result::Result<T, Error>;

/// Reads a map in any [`Format`]. No bytes make it panic.
pub fn read(bytes: &[u8], options: &Options) -> Result<Map> {
    let text = decode(bytes)?;
    let format = options.format.map_or_else(|| detect::text_format(&text, options), Ok)?;
    options.check(format)?;
    let plan = match format {
        Format::Swea1953 => swea1953::plan(&text, options),
        Format::Boj2178 => boj2178::plan(&text, options),
        _ => formats::movingai::plan(&text, options),
    };
    plan?.build(format, options)
}
