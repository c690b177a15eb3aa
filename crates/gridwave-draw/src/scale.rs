//! Values as colours, and as short numbers.

use crate::palette::{Ramp, Rgb, SHADES};

/// A range of values, and their colours.
#[derive(Clone, Debug)]
pub struct Scale {
    pub least: f64,
    pub most: f64,
    /// Whether all the values are whole numbers.
    pub whole: bool,
    pub ramp: Ramp,
}

impl Scale {
    pub fn of(values: impl Iterator<Item = f64>, ramp: Ramp) -> Option<Self> {
        let (least, most, whole) =
            values.fold((f64::INFINITY, f64::NEG_INFINITY, true), |(least, most, whole), value| {
                (least.min(value), most.max(value), whole && value as i64 as f64 == value)
            });
        least.is_finite().then_some(Self { least, most, whole, ramp })
    }

    /// Where a value lies in the range, from 0 to 1.
    #[inline]
    pub fn along(&self, value: f64) -> f64 {
        if self.most > self.least { (value - self.least) / (self.most - self.least) } else { 0.0 }
    }

    #[inline]
    pub fn colour(&self, value: f64) -> Rgb {
        self.ramp[((self.along(value) * (SHADES - 1) as f64 + 0.5) as usize).min(SHADES - 1)]
    }

    /// A value, rounded to about three figures of the largest so that it fits in a cell.
    pub fn short(&self, value: f64) -> String {
        let largest = self.most.max(-self.least);
        let decimals = [100.0, 10.0].iter().filter(|&&limit| largest < limit).count();
        if largest < 0.1 { number(value) } else { rounded(value, decimals) }
    }
}

/// A number for a caption, to two decimals at most.
pub fn number(value: f64) -> String {
    if value != 0.0 && value.abs() < 0.1 { format!("{value:.1e}") } else { rounded(value, 2) }
}

fn rounded(value: f64, decimals: usize) -> String {
    let unit = 10_f64.powi(decimals as i32);
    // Adding 0 turns -0 into it.
    if value.abs() >= 1e12 {
        format!("{value:.1e}")
    } else {
        ((value * unit).round() / unit + 0.0).to_string()
    }
}
