//! Results as tables and rasters, streamed in small pieces so that a large map needs no second copy.
//!
//! An `.npy` holds what the Python package returns. A CSV has a line a row, and `-1` for no value. A raster lies
//! where the map does.

mod beside;
mod raster;
mod routes;

use std::io::{self, Write};
use std::path::Path;

pub use beside::Beside;
use gridwave::{Distances, Flow, UNREACHED};
pub use routes::{Route, corners, matrix, routes, routes_lose_system};

use crate::{Map, Placement};

/// How many values are written at a time.
const PIECE: usize = 1 << 15;

/// A kind of file to write.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum FileKind {
    /// Numbers separated by commas.
    Csv,
    /// A NumPy array.
    Npy,
    /// A GeoTIFF.
    Tif,
    /// An Esri ASCII grid.
    Asc,
}

impl FileKind {
    /// The kind that a file's extension names, in either case.
    pub fn of(path: &Path) -> Option<Self> {
        match path.extension()?.to_ascii_lowercase().to_str()? {
            "csv" => Some(Self::Csv),
            "npy" => Some(Self::Npy),
            "tif" | "tiff" => Some(Self::Tif),
            "asc" => Some(Self::Asc),
            _ => None,
        }
    }

    /// Writes `values`, which an `.npy` holds as `dtype`. There are one or more for each cell.
    fn write<V: Value>(
        self,
        mut out: impl Write,
        (shape, placement): Frame,
        values: &[V],
        dtype: Dtype,
    ) -> io::Result<()> {
        let ([rows, cols], placement) = (shape, Placement::or_unit(placement, shape[0]));
        let (gap, no_data) = match self {
            Self::Csv | Self::Npy => (b',', -1.0),
            Self::Tif | Self::Asc => {
                (b' ', raster::no_data_among(values.iter().filter_map(|it| it.number())))
            }
        };
        let numbers = raster::Numbers { are_floats: V::IS_FLOAT, no_data };
        let mut bytes = match self {
            Self::Csv => Vec::new(),
            Self::Npy => npy_header(dtype.name(), shape, values.len() / (rows * cols)),
            Self::Tif => raster::tiff_header(&placement, shape, numbers)?,
            Self::Asc => raster::asc_header(&placement, shape, numbers).into(),
        };
        let row = values.len() / rows;
        let mut ends = (1..=row).map(|count| if count == row { b'\n' } else { gap }).cycle();
        for piece in values.chunks(PIECE) {
            let numbers = piece.iter().map(|value| value.number().unwrap_or(no_data));
            match self {
                Self::Npy => dtype.pack(piece.iter().map(|value| value.number()), &mut bytes),
                Self::Tif if V::IS_FLOAT => bytes.extend(numbers.flat_map(f64::to_ne_bytes)),
                Self::Tif => bytes.extend(numbers.flat_map(|number| (number as i32).to_ne_bytes())),
                Self::Csv | Self::Asc => {
                    for (number, end) in numbers.zip(&mut ends) {
                        if V::IS_FLOAT {
                            write!(bytes, "{number}")
                        } else {
                            write!(bytes, "{}", number as i32)
                        }?;
                        bytes.push(end);
                    }
                }
            }
            out.write_all(&bytes)?;
            bytes.clear();
        }
        out.flush()
    }
}

/// A map's rows and columns, and where it lies.
pub type Frame<'a> = ([usize; 2], Option<&'a Placement>);

/// Writes a map's distances: in an `.npy`, `float64` with infinity for cells that were not reached.
pub fn distances(out: impl Write, kind: FileKind, map: &Map, distances: &Distances) -> io::Result<()> {
    let frame = (map.shape(), map.placement());
    match distances.steps() {
        Some(steps) => kind.write(out, frame, steps, Dtype::Float64),
        None => floats(out, kind, frame, distances.costs().unwrap_or_default()),
    }
}

/// Writes a float for each cell. One that is not finite is no data.
pub fn floats(out: impl Write, kind: FileKind, frame: Frame, values: &[f64]) -> io::Result<()> {
    kind.write(out, frame, values, Dtype::Float64)
}

/// Writes a number up to `i32::MAX` for each cell, or [`UNREACHED`]: in an `.npy`, `int32` with -1 for none.
pub fn labels(out: impl Write, kind: FileKind, frame: Frame, labels: &[u32]) -> io::Result<()> {
    kind.write(out, frame, labels, Dtype::Int32)
}

/// Writes a map's flow: `int8` of shape (rows, cols, 2). A CSV has each cell's two numbers side by side.
///
/// Fails for a raster, which has one number a cell.
pub fn flow(out: impl Write, kind: FileKind, map: &Map, flow: &Flow) -> io::Result<()> {
    if matches!(kind, FileKind::Tif | FileKind::Asc) {
        return Err(io::Error::new(io::ErrorKind::InvalidInput, "a raster cannot hold moves"));
    }
    kind.write(out, (map.shape(), None), flow.as_slice().as_flattened(), Dtype::Int8)
}

/// The type of the numbers in an `.npy`.
#[derive(Clone, Copy)]
enum Dtype {
    Float64,
    Int32,
    Int8,
}

impl Dtype {
    fn name(self) -> &'static str {
        match self {
            Self::Float64 => "<f8",
            Self::Int32 => "<i4",
            Self::Int8 => "|i1",
        }
    }

    /// Adds numbers to the bytes. One that is missing is infinity, or -1.
    fn pack(self, numbers: impl Iterator<Item = Option<f64>>, bytes: &mut Vec<u8>) {
        let whole = |number: Option<f64>| number.map_or(-1, |number| number as i32);
        match self {
            Self::Float64 => {
                bytes.extend(numbers.flat_map(|number| number.unwrap_or(f64::INFINITY).to_le_bytes()))
            }
            Self::Int32 => bytes.extend(numbers.flat_map(|number| whole(number).to_le_bytes())),
            Self::Int8 => bytes.extend(numbers.map(|number| whole(number) as u8)),
        }
    }
}

/// Version 1.0 of the format, in which the data starts at a multiple of 64 bytes.
fn npy_header(dtype: &str, [rows, cols]: [usize; 2], depth: usize) -> Vec<u8> {
    const MAGIC: &[u8] = b"\x93NUMPY\x01\x00";
    let depth = if depth == 1 { String::new() } else { format!(", {depth}") };
    let text = format!("{{'descr': '{dtype}', 'fortran_order': False, 'shape': ({rows}, {cols}{depth}), }}");
    let before = MAGIC.len() + 2;
    let width = (before + text.len() + 1).next_multiple_of(64) - before - 1;
    [MAGIC, &(width as u16 + 1).to_le_bytes(), format!("{text:width$}\n").as_bytes()].concat()
}

trait Value: Copy {
    const IS_FLOAT: bool = false;

    /// `None` for a cell that has no value. Only a float's can be past `i32::MAX`.
    fn number(self) -> Option<f64>;
}

impl Value for u32 {
    fn number(self) -> Option<f64> {
        (self != UNREACHED).then_some(self.into())
    }
}

impl Value for f64 {
    const IS_FLOAT: bool = true;

    fn number(self) -> Option<f64> {
        self.is_finite().then_some(self)
    }
}

impl Value for i8 {
    fn number(self) -> Option<f64> {
        Some(self.into())
    }
}
