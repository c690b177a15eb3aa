//! How to read a file, and the names that the command and Python give to the choices.

use std::fmt;
use std::str::FromStr;

use gridwave::{Corners, Moves};

use crate::error::clipped;
use crate::{Error, Result};

/// How to read a file. The default finds the format from the content and builds a four-move grid.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Options {
    /// Insists on a format.
    pub format: Option<Format>,
    /// Which case of a swea1953 file, from 1. By default the first, with a note if there are more.
    pub case: Option<usize>,
    /// Symbols, numbers or `black` or `white`, which replace the format's own walls.
    pub walls: Vec<String>,
    /// What numbers mean. Without it, only 0 and 1 are taken.
    pub cells: Option<Cells>,
    /// Which edges of a table are labels. By default, found from the content.
    pub header: Option<Header>,
    /// Whether a move needs only the side that it leaves by.
    pub one_way: bool,
    /// Four moves or eight.
    pub moves: Moves,
    /// When a diagonal may pass a corner.
    pub corners: Corners,
    /// By default, √2.
    pub diagonal_cost: Option<f64>,
}

impl Options {
    /// Refuses an option that the format would have to ignore.
    pub(crate) fn check(&self, format: Format) -> Result<()> {
        use Format::*;
        let cells_fit = match (format, self.cells) {
            (_, None) | (Swea1953, Some(Cells::Tunnels)) => true,
            (Swea1953, _) => false,
            (MovingAi | Micromouse, Some(cells)) => cells == Cells::Plain,
            _ => true,
        };
        let flag = match self.cells {
            Some(cells) if !cells_fit => format!("--cells {cells}"),
            _ if self.case.is_some_and(|case| case != 1) && format != Swea1953 => "--case".to_owned(),
            _ if self.header.is_some_and(|header| header != Header::None) && format != Csv => {
                "--header".to_owned()
            }
            _ if !self.walls.is_empty() && format == Micromouse => "--wall".to_owned(),
            _ => return Ok(()),
        };
        let cause = format!("`{flag}` does not apply to the {format} format");
        Err(Error::new(cause, "leave it out, or name another format with `--format`"))
    }
}

/// A choice with a name for each of its values.
///
/// ```
/// use gridwave::{Corners, Moves};
/// use gridwave_maps::Named;
///
/// assert_eq!(Corners::from_name("one")?, Corners::One);
/// assert_eq!((Moves::NAMES, Moves::Eight.name()), (&["4", "8"][..], "8"));
/// # Ok::<(), gridwave_maps::Error>(())
/// ```
pub trait Named: Copy + PartialEq + 'static {
    /// The option that takes it.
    const OPTION: &str;
    /// Every value.
    const ALL: &[Self];
    /// Their names, in the same order.
    const NAMES: &[&str];

    /// This value's name.
    fn name(self) -> &'static str {
        Self::ALL.iter().zip(Self::NAMES).find(|(value, _)| **value == self).map_or("", |(_, name)| name)
    }

    /// The value with a name, or an error that lists the names.
    fn from_name(name: &str) -> Result<Self> {
        Self::NAMES.iter().position(|known| *known == name).map(|index| Self::ALL[index]).ok_or_else(|| {
            let cause = format!("{} cannot be `{}`", Self::OPTION, clipped(name));
            Error::new(cause, format!("use one of {}", Self::NAMES.join(", ")))
        })
    }
}

impl Named for Moves {
    const OPTION: &str = "moves";
    const ALL: &[Self] = &[Self::Four, Self::Eight];
    const NAMES: &[&str] = &["4", "8"];
}

impl Named for Corners {
    const OPTION: &str = "corners";
    const ALL: &[Self] = &[Self::Never, Self::One, Self::Always];
    const NAMES: &[&str] = &["never", "one", "always"];
}

/// Declares an enum that is [`Named`], `Display` and `FromStr`.
macro_rules! choice {
    ($(#[$doc:meta])* $choice:ident = $option:literal {
        $($(#[$about:meta])* $value:ident = $name:literal,)*
    }) => {
        $(#[$doc])*
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        pub enum $choice { $($(#[$about])* $value,)* }

        impl Named for $choice {
            const OPTION: &str = $option;
            const ALL: &[Self] = &[$(Self::$value),*];
            const NAMES: &[&str] = &[$($name),*];
        }

        impl fmt::Display for $choice {
            fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
                f.pad(self.name())
            }
        }

        impl FromStr for $choice {
            type Err = Error;

            fn from_str(name: &str) -> Result<Self> {
                Self::from_name(name)
            }
        }
    };
}

choice! {
    /// A kind of file.
    Format = "format" {
        /// The input of SW Expert Academy's problem 1953.
        Swea1953 = "swea1953",
        /// The input of Baekjoon's problem 2178.
        Boj2178 = "boj2178",
        /// A `.map` of the Moving AI benchmarks.
        MovingAi = "movingai",
        /// One character a cell, or a nested list.
        Text = "text",
        /// A table, separated by commas, semicolons, tabs or spaces.
        Csv = "csv",
        /// A drawing of posts and the walls between them.
        Micromouse = "micromouse",
        /// PNG, PGM, PBM, PPM or BMP.
        Image = "image",
        /// A NumPy array.
        Npy = "npy",
    }
}

choice! {
    /// What numbers mean.
    Cells = "cells" {
        /// 0 is a wall and any other number is open.
        Plain = "plain",
        /// What it costs to enter the cell.
        Costs = "costs",
        /// The tunnel types of [`swea1953`](crate::swea1953).
        Tunnels = "tunnels",
    }
}

choice! {
    /// Which edges of a table are labels and not cells.
    Header = "header" {
        /// Neither.
        None = "none",
        /// The first row.
        Row = "row",
        /// The first column.
        Column = "column",
        /// The first row and the first column.
        Both = "both",
    }
}
