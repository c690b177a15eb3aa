//! NumPy's `.npy`: a magic string, a version, a Python dictionary that describes the array, and its values.

use crate::error::counted;
use crate::legend::{Legend, named};
use crate::plan::{Plan, area};
use crate::{Error, Options, Result};

pub const MAGIC: &[u8] = b"\x93NUMPY";

pub fn plan(bytes: &[u8], options: &Options) -> Result<Plan> {
    let damaged = || Error::new("the file has no sound .npy header", "save the array again with numpy.save");
    let (header, data) = split(bytes).ok_or_else(damaged)?;
    let descr = entry(header, "descr").ok_or_else(damaged)?;
    let is_fortran = entry(header, "fortran_order").ok_or_else(damaged)?.starts_with("True");
    let shape = entry(header, "shape").and_then(shape).ok_or_else(damaged)?;

    let name = descr.split(['\'', '"']).nth(1).filter(|_| !descr.starts_with('[')).unwrap_or("record");
    let unsupported = || {
        Error::new(format!("an array of type {} is not a map", named(name)), "save it with `.astype(float)`")
    };
    let dtype = Dtype::named(name).ok_or_else(unsupported)?;
    let [rows, cols] = shape[..] else {
        let cause = format!("the array has {}, and a map has 2", counted(shape.len(), "dimension"));
        return Err(Error::new(cause, "save an array of shape (rows, cols)"));
    };
    let Some((data, extra)) = data.split_at_checked(area(rows, cols)?.saturating_mul(dtype.size)) else {
        let cause = format!("the array's header promises {rows} x {cols} values, more than the file holds");
        return Err(Error::new(cause, "save or download it again"));
    };
    if dtype.part() == 16 && !is_extended(data, dtype) {
        return Err(unsupported());
    }

    let mut legend = Legend::new(rows, cols, options)?;
    let (down, across) = if is_fortran { (1, rows) } else { (cols, 1) };
    for row in 0..rows {
        for col in 0..cols {
            let item = &data[(row * down + col * across) * dtype.size..][..dtype.size];
            let (real, imaginary) = item.split_at(dtype.part());
            if !imaginary.is_empty() && dtype.value(imaginary) != 0.0 {
                return Err(Error::new(
                    format!("cell ({row}, {col}) has an imaginary part"),
                    "save real numbers",
                ));
            }
            legend.number_in_array(dtype.value(real))?;
        }
    }
    let note =
        (!extra.is_empty()).then(|| format!("skipped {} after the array", counted(extra.len(), "byte")));
    Ok(legend.finish(Vec::from_iter(note)))
}

/// The header's dictionary, and the data after it.
fn split(bytes: &[u8]) -> Option<(&str, &[u8])> {
    let (length, rest) = match *bytes.strip_prefix(MAGIC)? {
        [1, _, a, b, ref rest @ ..] => (u16::from_le_bytes([a, b]).into(), rest),
        [2 | 3, _, a, b, c, d, ref rest @ ..] => (u32::from_le_bytes([a, b, c, d]), rest),
        _ => return None,
    };
    let (header, data) = rest.split_at_checked(length as usize)?;
    Some((std::str::from_utf8(header).ok()?, data))
}

/// The dictionary from the value of a key on.
fn entry<'a>(header: &'a str, key: &str) -> Option<&'a str> {
    Some(header.split_once(key)?.1.split_once(':')?.1.trim_start())
}

fn shape(tuple: &str) -> Option<Vec<usize>> {
    let sizes = tuple.strip_prefix('(')?.split_once(')')?.0.split(',').map(str::trim);
    // Python 2 wrote `3L`.
    sizes.filter(|size| !size.is_empty()).map(|size| size.trim_end_matches('L').parse().ok()).collect()
}

/// A type of value, such as `<f8`.
#[derive(Clone, Copy)]
struct Dtype {
    is_big_endian: bool,
    /// `b`, `i`, `u`, `f` or `c`.
    kind: u8,
    size: usize,
}

impl Dtype {
    fn named(name: &str) -> Option<Self> {
        let (kind, size) = name.trim_start_matches(['<', '>', '|', '=']).split_at_checked(1)?;
        let dtype =
            Self { is_big_endian: name.starts_with('>'), kind: kind.as_bytes()[0], size: size.parse().ok()? };
        let is_known = matches!(
            (dtype.kind, dtype.size),
            (b'b', 1) | (b'i' | b'u', 1 | 2 | 4 | 8) | (b'f', 2 | 4 | 8 | 16) | (b'c', 8 | 16 | 32)
        );
        is_known.then_some(dtype)
    }

    /// The size of a real number: a complex one has two.
    fn part(self) -> usize {
        if self.kind == b'c' { self.size / 2 } else { self.size }
    }

    fn bits(self, bytes: &[u8]) -> u128 {
        let append = |bits: u128, &byte: &u8| bits << 8 | u128::from(byte);
        if self.is_big_endian { bytes.iter().fold(0, append) } else { bytes.iter().rfold(0, append) }
    }

    fn value(self, bytes: &[u8]) -> f64 {
        let bits = self.bits(bytes);
        let spare = 64_usize.saturating_sub(8 * bytes.len());
        match (self.kind, bytes.len()) {
            (b'b', _) => f64::from(bits != 0),
            (b'u', _) => bits as u64 as f64,
            (b'i', _) => ((bits as i64) << spare >> spare) as f64,
            (_, 2) => float(bits, 5, 10),
            (_, 4) => f32::from_bits(bits as u32).into(),
            (_, 8) => f64::from_bits(bits as u64),
            // x86's extended precision spells out the leading 1 at bit 63. Without it, it is like the others.
            _ => float(bits >> 64 << 63 | bits & (u128::from(u64::MAX) >> 1), 15, 63),
        }
    }
}

/// The value of a float that has, from the top, a sign bit, an exponent and a fraction of these lengths.
fn float(bits: u128, exponent_bits: u32, fraction_bits: u32) -> f64 {
    let highest = (1 << exponent_bits) - 1;
    let fraction = (bits & ((1 << fraction_bits) - 1)) as f64 / (1_u128 << fraction_bits) as f64;
    let size = match (bits >> fraction_bits) as i32 & highest {
        0 => fraction * 2_f64.powi(1 - highest / 2),
        exponent if exponent < highest => (1.0 + fraction) * 2_f64.powi(exponent - highest / 2),
        _ if fraction == 0.0 => f64::INFINITY,
        _ => f64::NAN,
    };
    if bits >> (exponent_bits + fraction_bits) & 1 == 0 { size } else { -size }
}

/// Whether 16-byte floats are x86's. Other processors give another layout the same name.
fn is_extended(data: &[u8], dtype: Dtype) -> bool {
    let mut all = data.chunks_exact(16).map(|bytes| dtype.bits(bytes));
    let has_leading_one = |bits: u128| bits >> 63 & 1 == 1;
    all.clone().any(has_leading_one) && all.all(|bits| has_leading_one(bits) == (bits >> 64 & 0x7FFF != 0))
}
