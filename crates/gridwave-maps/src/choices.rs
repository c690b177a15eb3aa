//! The options that are one of a few choices, and the names that the command and Python give them.

use std::fmt;
use std::str::FromStr;

use gridwave::NamedRule;

use crate::wording::clipped;
use crate::{Error, Result};

/// A choice with a name for each of its values.
///
/// ```
/// use gridwave::{Corners, Moves};
/// use gridwave_maps::Named;
///
/// assert_eq!(Corners::from_name("one")?, Corners::One);
/// assert_eq!((Moves::NAMES, Moves::Eight.name()), (&["4", "8", "16", "any"][..], "8"));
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

impl<T: NamedRule + Copy + PartialEq> Named for T {
    const OPTION: &str = <T as NamedRule>::OPTION;
    const ALL: &[Self] = T::VALUES;
    const NAMES: &[&str] = <T as NamedRule>::NAMES;
}

/// Declares an enum that is [`Named`], `Display` and `FromStr`.
macro_rules! choice {
    ($(#[$doc:meta])* $choice:ident = $option:literal {
        $($(#[$about:meta])* $value:ident = $name:literal,)*
    }) => {
        $(#[$doc])*
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
        #[non_exhaustive]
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
        /// PNG, JPEG, GIF, WebP, TIFF, BMP, PGM, PBM or PPM.
        Image = "image",
        /// A NumPy array.
        Npy = "npy",
        /// The `.yaml` of a ROS occupancy map.
        Ros = "ros",
        /// An Esri ASCII grid.
        Asc = "asc",
        /// A GeoTIFF with one band.
        GeoTiff = "geotiff",
    }
}

choice! {
    /// What numbers mean.
    Cells = "cells" {
        /// 0 is a wall and any other number is open.
        Plain = "plain",
        /// What it costs to enter the cell.
        Costs = "costs",
        /// The tunnel types of [`Format::Swea1953`].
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

choice! {
    /// What the unknown cells of a ROS map are.
    Unknown = "unknown" {
        /// Walls.
        Wall = "wall",
        /// Floor.
        Open = "open",
    }
}

choice! {
    /// Whether a way may lead round a maze in a picture.
    Margin = "margin" {
        /// The margin round the maze's outer wall is fenced off. A raster of the whole globe ends at its edges.
        Closed = "closed",
        /// It is floor like any other.
        Open = "open",
    }
}

impl Format {
    pub(crate) fn is_binary(self) -> bool {
        matches!(self, Self::Image | Self::Npy | Self::GeoTiff)
    }
}
