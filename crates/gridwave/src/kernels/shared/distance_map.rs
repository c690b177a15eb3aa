//! The distances that a search with costs has found so far.

use std::ops::Range;

use super::Marks;
use crate::vector::Real;
use crate::{Result, memory};

/// A distance for each cell, infinite until it is reached.
pub(crate) struct DistanceMap<'a, R> {
    /// Each distance, with the bits of `mask` flipped.
    pub stored: &'a mut [R],
    pub mask: R,
    /// For a [`SparseMap`], ranges that cover every cell reached. They may overlap.
    touched: Option<&'a mut Vec<Range<u32>>>,
}

impl<'a, R: Real> DistanceMap<'a, R> {
    /// A map that is stored as it reads, in a buffer that is all infinite.
    pub fn plain(buffer: &'a mut [R]) -> Self {
        Self { stored: buffer, mask: R::zeroed(), touched: None }
    }

    #[inline(always)]
    pub fn get(&self, cell: usize) -> R {
        self.stored[cell].xor(self.mask)
    }

    #[inline(always)]
    pub fn set(&mut self, cell: usize, distance: R) -> Result<()> {
        if self.is_sparse() && self.get(cell) == R::INFINITY {
            self.will_write(cell..cell + 1)?;
        }
        self.stored[cell] = distance.xor(self.mask);
        Ok(())
    }

    pub fn is_sparse(&self) -> bool {
        self.touched.is_some()
    }

    /// Must come before the first write to any of these cells.
    #[inline(always)]
    pub fn will_write(&mut self, cells: Range<usize>) -> Result<()> {
        match &mut self.touched {
            Some(touched) => memory::push(touched, cells.start as u32..cells.end as u32),
            None => Ok(()),
        }
    }

    /// Every cell reached, some perhaps more than once.
    pub fn reached(&self) -> impl Iterator<Item = usize> {
        let whole = self.touched.is_none().then_some(0..self.stored.len() as u32);
        let ranges = self.touched.iter().flat_map(|touched| touched.iter().cloned()).chain(whole);
        ranges.flatten().map(|cell| cell as usize).filter(|&cell| self.get(cell) < R::INFINITY)
    }

    /// Marks the cells that a sparse map has reached. None of its ranges is longer than 64.
    pub fn mark_reached(&self, marks: &mut Marks) {
        for range in self.touched.iter().flat_map(|touched| touched.iter()) {
            let is_reached = |cell: u32| u64::from(self.get(cell as usize) < R::INFINITY);
            marks.insert_run(
                range.start as usize,
                range.clone().rfold(0, |bits, cell| bits << 1 | is_reached(cell)),
            );
        }
    }
}

/// Scratch memory for a map whose cost follows the cells reached, and not their number in all.
///
/// It stores infinity as zero. The system hands over zeroed memory page by page, so untouched parts cost nothing.
#[derive(Default)]
pub(crate) struct SparseMap {
    stored: Vec<f64>,
    touched: Vec<Range<u32>>,
}

impl SparseMap {
    /// A map of `len` cells, none of them reached.
    pub fn cleared(&mut self, len: usize) -> Result<DistanceMap<'_, f64>> {
        for range in self.touched.drain(..) {
            match range.len() {
                1 => self.stored[range.start as usize] = 0.0,
                _ => self.stored[range.start as usize..range.end as usize].fill(0.0),
            }
        }
        memory::at_least(&mut self.stored, len)?;
        Ok(self.as_left(len))
    }

    /// The map as the last search left it.
    pub fn as_left(&mut self, len: usize) -> DistanceMap<'_, f64> {
        DistanceMap { stored: &mut self.stored[..len], mask: f64::INFINITY, touched: Some(&mut self.touched) }
    }

    pub fn bytes(&self) -> usize {
        memory::bytes(&self.touched) + memory::bytes(&self.stored).min(16 * memory::bytes(&self.touched))
    }
}
