//! One bit for each cell.

use crate::{Result, memory};

/// A row of bits, indexed as cells are.
#[derive(Clone, Default)]
pub(crate) struct Bits(Vec<u64>);

impl Bits {
    pub fn new(len: usize) -> Result<Self> {
        memory::zeroed(len.div_ceil(64)).map(Self)
    }

    /// Sets the bits from `start`, a multiple of 64, to one bit of each of the bytes.
    pub fn pack(&mut self, start: usize, bytes: &[u8], bit: usize) {
        for (word, bytes) in self.0[start / 64..].iter_mut().zip(bytes.chunks(64)) {
            *word = bytes.iter().rev().fold(0, |word, byte| word << 1 | u64::from(byte >> bit & 1));
        }
    }

    #[inline]
    pub fn get(&self, index: usize) -> bool {
        self.0[index / 64] >> (index % 64) & 1 != 0
    }

    #[inline]
    pub fn set(&mut self, index: usize, value: bool) {
        let word = &mut self.0[index / 64];
        *word = *word & !(1 << (index % 64)) | u64::from(value) << (index % 64);
    }
}
