//! Results as CSV or `.npy`, streamed in small pieces so that a large map needs no second copy.
//!
//! An `.npy` holds what the Python package returns. A CSV has a line a row, and `-1` for no value.

use std::io::{self, Write};
use std::path::Path;

use gridwave::{Distances, Flow, Grid, Labels};

/// How many values are written at a time.
const PIECE: usize = 1 << 15;

/// A kind of file to write.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Table {
    /// Numbers separated by commas.
    Csv,
    /// A NumPy array.
    Npy,
}

impl Table {
    /// The kind that a file's extension names, in either case.
    pub fn of(path: &Path) -> Option<Self> {
        match path.extension()?.to_ascii_lowercase().to_str()? {
            "csv" => Some(Self::Csv),
            "npy" => Some(Self::Npy),
            _ => None,
        }
    }

    fn write<V: Value>(
        self,
        mut out: impl Write,
        shape: &[usize],
        values: &[V],
        dtype: &str,
    ) -> io::Result<()> {
        let mut bytes = if self == Self::Npy { npy_header(dtype, shape) } else { Vec::new() };
        let row = shape[1..].iter().product::<usize>();
        let mut ends = (1..=row).map(|count| if count == row { b'\n' } else { b',' }).cycle();
        for piece in values.chunks(PIECE) {
            match self {
                Self::Npy => bytes.extend(piece.iter().flat_map(|value| value.bytes())),
                Self::Csv => {
                    for (value, end) in piece.iter().zip(&mut ends) {
                        value.text(&mut bytes)?;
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

/// Writes a grid's distances: in an `.npy`, `uint32` with its largest value or `float64` with infinity for
/// cells that were not reached.
pub fn distances(out: impl Write, table: Table, grid: &Grid, distances: &Distances) -> io::Result<()> {
    let shape = [grid.rows(), grid.cols()];
    match distances.steps() {
        Some(steps) => table.write(out, &shape, steps, "<u4"),
        None => table.write(out, &shape, distances.costs().unwrap_or_default(), "<f8"),
    }
}

/// Writes a grid's nearest sources or components: `int32`, with -1 for none.
pub fn labels(out: impl Write, table: Table, grid: &Grid, labels: &Labels) -> io::Result<()> {
    // `UNREACHED` has the bits of -1.
    table.write(out, &[grid.rows(), grid.cols()], labels.as_slice(), "<i4")
}

/// Writes a grid's flow: `int8` of shape (rows, cols, 2). A CSV has each cell's two numbers side by side.
pub fn flow(out: impl Write, table: Table, grid: &Grid, flow: &Flow) -> io::Result<()> {
    table.write(out, &[grid.rows(), grid.cols(), 2], flow.as_slice().as_flattened(), "|i1")
}

/// Version 1.0 of the format, in which the data starts at a multiple of 64 bytes.
fn npy_header(dtype: &str, shape: &[usize]) -> Vec<u8> {
    const MAGIC: &[u8] = b"\x93NUMPY\x01\x00";
    let shape = shape.iter().map(usize::to_string).collect::<Vec<_>>().join(", ");
    let text = format!("{{'descr': '{dtype}', 'fortran_order': False, 'shape': ({shape}), }}");
    let before = MAGIC.len() + 2;
    let width = (before + text.len() + 1).next_multiple_of(64) - before - 1;
    [MAGIC, &(width as u16 + 1).to_le_bytes(), format!("{text:width$}\n").as_bytes()].concat()
}

trait Value: Copy {
    type Bytes: IntoIterator<Item = u8>;

    fn bytes(self) -> Self::Bytes;
    fn text(self, out: &mut Vec<u8>) -> io::Result<()>;
}

impl Value for u32 {
    type Bytes = [u8; 4];

    fn bytes(self) -> Self::Bytes {
        self.to_le_bytes()
    }

    fn text(self, out: &mut Vec<u8>) -> io::Result<()> {
        // No count of steps and no label is above `i32::MAX`, and `UNREACHED` becomes -1.
        write!(out, "{}", self.cast_signed())
    }
}

impl Value for f64 {
    type Bytes = [u8; 8];

    fn bytes(self) -> Self::Bytes {
        self.to_le_bytes()
    }

    fn text(self, out: &mut Vec<u8>) -> io::Result<()> {
        write!(out, "{}", if self.is_finite() { self } else { -1.0 })
    }
}

impl Value for i8 {
    type Bytes = [u8; 1];

    fn bytes(self) -> Self::Bytes {
        self.to_le_bytes()
    }

    fn text(self, out: &mut Vec<u8>) -> io::Result<()> {
        write!(out, "{self}")
    }
}
