//! One bit for each cell.

use crate::{Result, memory};

/// A row of bits, indexed as cells are.
#[derive(Clone, Default)]
pub(crate) struct Bits(Vec<u64>);

impl Bits {
    pub fn new(len: usize) -> Result<Self> {
        memory::zeroed(len / 64 + 2).map(Self)
    }

    /// Sets the bits from `start`, a multiple of 64, to one bit of each of the bytes.
    pub fn pack(&mut self, start: usize, bytes: &[u8], bit: usize) {
        for (word, bytes) in self.0[start / 64..].iter_mut().zip(bytes.chunks(64)) {
            let mut padded = [0; 64];
            match bytes.first_chunk() {
                Some(whole) => padded = *whole,
                None => padded[..bytes.len()].copy_from_slice(bytes),
            }
            // The multiplication gathers the lowest bits of eight bytes in the highest byte.
            let gather = |eight: [u8; 8]| {
                let lowest = u64::from_le_bytes(eight) >> bit & 0x0101_0101_0101_0101;
                (lowest.wrapping_mul(0x0102_0408_1020_4080) >> 56) as u8
            };
            *word = u64::from_le_bytes(bytemuck::cast::<_, [[u8; 8]; 8]>(padded).map(gather));
        }
    }

    /// The 64 bits from `index`, with zeros past the end.
    #[inline]
    pub fn window(&self, index: usize) -> u64 {
        let words = &self.0[index / 64..][..2];
        ((u128::from(words[1]) << 64 | u128::from(words[0])) >> (index % 64)) as u64
    }

    pub fn count(&self) -> usize {
        self.0.iter().map(|word| word.count_ones() as usize).sum()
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
