//! A set of cells that is cleared and listed in time proportional to what it holds.

use crate::cell::Shape;
use crate::{Region, Result, memory};

#[derive(Default)]
pub(crate) struct Marks {
    /// One bit a cell.
    words: Vec<u64>,
    /// The positions of the non-zero words, each once.
    used: Vec<u32>,
}

impl Marks {
    /// Empties the set, and makes room for a grid's cells.
    pub fn reset(&mut self, shape: Shape) -> Result<()> {
        for position in self.used.drain(..) {
            self.words[position as usize] = 0;
        }
        let words = shape.len().div_ceil(64);
        memory::reserve(&mut self.used, words)?;
        memory::at_least(&mut self.words, words)
    }

    #[inline]
    pub fn contains(&self, index: usize) -> bool {
        self.words[index / 64] >> (index % 64) & 1 != 0
    }

    #[inline]
    pub fn insert(&mut self, index: usize) {
        self.insert_word(index / 64, 1 << (index % 64));
    }

    #[inline]
    fn insert_word(&mut self, position: usize, bits: u64) {
        if bits != 0 {
            if self.words[position] == 0 {
                self.used.push(position as u32);
            }
            self.words[position] |= bits;
        }
    }

    pub fn len(&self) -> usize {
        self.used.iter().map(|&position| self.words[position as usize].count_ones() as usize).sum()
    }

    pub fn write(&mut self, shape: Shape, region: &mut Region) -> Result<()> {
        self.used.sort_unstable();
        region.words.clear();
        memory::reserve(&mut region.words, self.used.len())?;
        region.words.extend(self.used.iter().map(|&position| (position, self.words[position as usize])));
        (region.shape, region.len) = (shape, self.len());
        Ok(())
    }
}
