//! Sets held as bits.

use crate::{Result, memory};

/// A row of bits, indexed as cells are.
#[derive(Clone, Default)]
pub(crate) struct Bits(Vec<u64>);

impl Bits {
    pub fn new(len: usize) -> Result<Self> {
        memory::zeroed(len / 64 + 2).map(Self)
    }

    /// With every one of `len` bits set.
    pub fn full(len: usize) -> Result<Self> {
        let mut bits = Self::new(len)?;
        bits.0[..len / 64].fill(u64::MAX);
        bits.0[len / 64] = (1 << (len % 64)) - 1;
        Ok(bits)
    }

    /// One bit for each item.
    #[inline]
    pub fn of<T>(items: &[T], is_set: impl Fn(&T) -> bool) -> Result<Self> {
        let mut bits = Self::new(items.len())?;
        for (word, items) in bits.0.iter_mut().zip(items.chunks(64)) {
            let mut bytes = [0; 64];
            bytes.iter_mut().zip(items).for_each(|(byte, item)| *byte = is_set(item).into());
            *word = gathered(&bytes, 0);
        }
        Ok(bits)
    }

    pub fn copied(&self) -> Result<Self> {
        memory::copied(&self.0).map(Self)
    }

    pub fn words_mut(&mut self) -> &mut [u64] {
        &mut self.0
    }

    /// Clears the bits that are not set in the other.
    pub fn keep(&mut self, other: &Self) {
        self.0.iter_mut().zip(&other.0).for_each(|(word, other)| *word &= other);
    }

    /// Makes each byte all ones where its bit is set, and zero elsewhere. The `first` bit is a multiple of 64.
    pub fn unpack(&self, first: usize, bytes: &mut [u8]) {
        let own = &self.0[first / 64..];
        let spread = |bits: u8| {
            // Each byte of the product keeps its own bit, and the sum carries that to its top.
            let own = u64::from(bits).wrapping_mul(0x0101_0101_0101_0101) & 0x8040_2010_0804_0201;
            (((own + 0x7F7F_7F7F_7F7F_7F7F) >> 7 & 0x0101_0101_0101_0101) * 0xFF).to_le_bytes()
        };
        let (words, rest) = bytes.as_chunks_mut::<64>();
        for (bytes, word) in words.iter_mut().zip(own) {
            *bytes = bytemuck::cast(word.to_le_bytes().map(spread));
        }
        rest.copy_from_slice(&own[words.len()].to_le_bytes().map(spread).as_flattened()[..rest.len()]);
    }

    /// The 64 bits from `index`, with zeros past the end.
    #[inline]
    pub fn run(&self, index: usize) -> u64 {
        let words = &self.0[index / 64..][..2];
        ((u128::from(words[1]) << 64 | u128::from(words[0])) >> (index % 64)) as u64
    }

    /// How many bits are set in some bytes.
    pub fn count_in(bytes: &[u8]) -> usize {
        let (words, rest) = bytes.as_chunks();
        let words =
            words.iter().map(|&eight| u64::from_ne_bytes(eight)).chain(rest.iter().map(|&byte| byte.into()));
        words.map(|word| word.count_ones() as usize).sum()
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

/// One `bit` of each byte, of up to 64 in whole eights.
#[inline(always)]
pub(crate) fn gathered(bytes: &[u8], bit: usize) -> u64 {
    bytes.as_chunks().0.iter().enumerate().fold(0, |word, (part, &eight)| {
        // The multiplication gathers the lowest bits of eight bytes in the highest byte.
        let lowest = u64::from_le_bytes(eight) >> bit & 0x0101_0101_0101_0101;
        word | (lowest.wrapping_mul(0x0102_0408_1020_4080) >> 56) << (8 * part)
    })
}

/// The positions of the set bits, lowest first.
#[inline]
pub(crate) fn ones(bits: impl Into<u64>) -> impl Iterator<Item = usize> {
    let mut bits = bits.into();
    std::iter::from_fn(move || {
        let position = (bits != 0).then(|| bits.trailing_zeros() as usize);
        bits &= bits.wrapping_sub(1);
        position
    })
}
