//! Terrain costs.

use super::Bits;
use crate::cell::Shape;
use crate::error::Cause;
use crate::kernels::buckets::NOT_SMALL;
use crate::{Cell, Result, memory};

#[derive(Clone)]
pub(crate) struct Costs {
    pub values: Vec<f64>,
    /// The cells that have not been closed. One of them is still a wall if its cost is infinite.
    pub unclosed: Bits,
    /// Each cost as a byte, for the bucket search. Those that are not whole numbers below it are [`NOT_SMALL`].
    pub small: Vec<u8>,
    /// How many finite costs are not small.
    pub large: usize,
    /// No cell costs less than this.
    pub floor: f64,
    /// A middling cost when the grid was built, above 0. Only speed depends on it.
    pub typical: f64,
}

impl Costs {
    pub fn new(shape: Shape, values: &[f64], unclosed: Bits) -> Result<Self> {
        let (mut small, mut large, mut floor) = (memory::zeroed(values.len())?, 0, f64::MAX);
        for (index, (&cost, small)) in values.iter().zip(&mut small).enumerate() {
            Self::check(cost, || shape.cell(index))?;
            *small = as_small(cost);
            large += usize::from(is_large(cost, *small));
            if cost < floor {
                floor = cost;
            }
        }
        Ok(Self { values: memory::copied(values)?, unclosed, small, large, floor, typical: typical(values) })
    }

    #[inline]
    pub fn check(cost: f64, cell: impl FnOnce() -> Cell) -> Result<()> {
        if cost >= 0.0 { Ok(()) } else { Err(Cause::Cost(cell(), cost).into()) }
    }

    pub fn set(&mut self, index: usize, cost: f64) {
        self.large -= usize::from(is_large(self.values[index], self.small[index]));
        (self.values[index], self.small[index]) = (cost, as_small(cost));
        self.large += usize::from(is_large(cost, self.small[index]));
        self.floor = self.floor.min(cost);
    }
}

#[inline]
fn as_small(cost: f64) -> u8 {
    if f64::from(cost as u8) == cost { cost as u8 } else { NOT_SMALL }
}

#[inline]
fn is_large(cost: f64, small: u8) -> bool {
    (small == NOT_SMALL) & cost.is_finite()
}

/// The median of a sample of the costs that are neither free nor walls.
fn typical(values: &[f64]) -> f64 {
    let mut sample = [1.0; 63];
    let spaced = values.iter().step_by((values.len() / sample.len()) | 1).filter(|cost| cost.is_normal());
    let taken = sample.iter_mut().zip(spaced).map(|(slot, &cost)| *slot = cost).count();
    sample[..taken].sort_unstable_by(f64::total_cmp);
    sample[taken / 2]
}
