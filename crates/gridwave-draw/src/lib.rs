//! Draws grids and search results. Internal to gridwave, with no stable API.
//!
//! A [`Scene`] says what to show. [`terminal()`] turns it into text, and [`write()`] into any
//! [`Kind`] of picture.
//!
//! ```
//! use gridwave_draw::{Scene, TerminalOptions, terminal};
//!
//! let grid = gridwave::Grid::from_open(1, 4, &[true, true, false, true])?;
//! let distances = grid.distances((0, 0), None)?;
//! let scene = Scene::new(&grid).sources([(0, 0)]).distances(&distances);
//! let options = TerminalOptions { ascii: true, legend: false, ..Default::default() };
//! assert_eq!(terminal(&scene, options), " S 1## .\n");
//! # Ok::<(), gridwave::Error>(())
//! ```
#![warn(missing_docs)]

mod canvas;
mod dots;
pub mod escape;
mod figure;
mod font;
mod gif;
mod legend;
mod mark;
mod memory;
pub mod page;
mod palette;
mod png;
mod scale;
mod scene;
mod svg;
mod terminal;
mod view;
mod wave;
mod zones;

use std::io::{self, BufWriter, Write};
use std::path::Path;

pub use figure::hexagons::Hexagons;
pub use scene::{Scene, Values};
pub use terminal::{TerminalOptions, side_by_side, terminal};

/// A type of picture file.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    /// A still bitmap.
    Png,
    /// A still drawing.
    Svg,
    /// The wave spreading.
    Gif,
    /// A page that plays the wave, and needs no network.
    Html,
}

impl Kind {
    /// The kind that a file's extension names, in either case: `.png`, `.svg`, `.gif`, `.html` or `.htm`.
    pub fn from_path(path: impl AsRef<Path>) -> Option<Self> {
        match path.as_ref().extension()?.to_str()?.to_ascii_lowercase().as_str() {
            "png" => Some(Self::Png),
            "svg" => Some(Self::Svg),
            "gif" => Some(Self::Gif),
            "html" | "htm" => Some(Self::Html),
            _ => None,
        }
    }
}

/// Writes a picture, telling `progress` now and then how much is done, from 0 to 1.
///
/// Fails if [`Scene::check`] does, if memory runs out, or if `out` fails.
pub fn write(scene: &Scene, kind: Kind, out: impl Write, mut progress: impl FnMut(f32)) -> io::Result<()> {
    scene.check()?;
    progress(0.0);
    memory::require(scene, [0.0; 2])?;
    let worked_out = if matches!(kind, Kind::Gif | Kind::Html) { wave::work_out(scene)? } else { None };
    // The search may have taken the room.
    memory::require(scene, [0.0; 2])?;
    let scene = worked_out.iter().fold(scene.clone(), Scene::distances);
    let view = view::View::new(&scene);
    progress(0.1);
    let mut out = BufWriter::new(out);
    match kind {
        Kind::Png => png::write(&view, &mut out, &mut progress)?,
        Kind::Svg => svg::write(&view, &mut out, &mut progress)?,
        Kind::Gif => gif::write(&view, &mut out, &mut progress)?,
        Kind::Html => page::wave::write(&view, &mut out, &mut progress)?,
    }
    out.flush()?;
    progress(1.0);
    Ok(())
}
