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
}

impl Costs {
    pub fn new(shape: Shape, values: &[f64]) -> Result<Self> {
        let len = values.len();
        let mut costs = Self {
            values: memory::zeroed(len)?,
            unclosed: Bits::new(len)?,
            small: memory::zeroed(len)?,
            large: 0,
            floor: f64::MAX,
        };
        for (index, &cost) in values.iter().enumerate() {
            Self::check(cost, || shape.cell(index))?;
            costs.set(index, cost);
        }
        Ok(costs)
    }

    #[inline]
    pub fn check(cost: f64, cell: impl FnOnce() -> Cell) -> Result<()> {
        if cost >= 0.0 { Ok(()) } else { Err(Cause::Cost(cell(), cost).into()) }
    }

    #[inline]
    pub fn set(&mut self, index: usize, cost: f64) {
        self.large -= usize::from(self.is_large(index));
        // Adding zero turns -0.0 into 0.0.
        self.values[index] = cost + 0.0;
        self.small[index] = if f64::from(cost as u8) == cost { cost as u8 } else { NOT_SMALL };
        self.large += usize::from(self.is_large(index));
        self.floor = self.floor.min(cost + 0.0);
    }

    #[inline]
    fn is_large(&self, index: usize) -> bool {
        self.small[index] == NOT_SMALL && self.values[index].is_finite()
    }
}
