//! Terrain costs.

use super::Bits;
use crate::cell::Shape;
use crate::error::Cause;
use crate::{Cell, Result, memory};

#[derive(Clone)]
pub(crate) struct Costs {
    pub values: Vec<f64>,
    /// The cells that have not been closed. One of them is still a wall if its cost is infinite.
    pub unclosed: Bits,
    /// No cell costs less than this.
    pub floor: f64,
}

impl Costs {
    pub fn new(shape: Shape, values: &[f64]) -> Result<Self> {
        let len = values.len();
        let mut costs = Self { values: memory::zeroed(len)?, unclosed: Bits::new(len)?, floor: f64::MAX };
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
        // Adding zero turns -0.0 into 0.0.
        self.values[index] = cost + 0.0;
        self.floor = self.floor.min(cost + 0.0);
    }
}
