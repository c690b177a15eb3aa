//! Many short lists in one allocation.

use std::ops::{Index, Range};

use bytemuck::Zeroable;

use crate::{Result, memory};

pub(super) struct Lists<T> {
    /// Where each list begins, and where the last one ends.
    starts: Vec<u32>,
    pub items: Vec<T>,
}

impl<T: Zeroable> Lists<T> {
    /// Puts each item in the list that its key names, keeping their order.
    pub fn grouped(lists: usize, keyed: impl DoubleEndedIterator<Item = (u32, T)> + Clone) -> Result<Self> {
        let mut starts: Vec<u32> = memory::zeroed(lists + 1)?;
        keyed.clone().for_each(|(key, _)| starts[key as usize] += 1);
        for list in 0..lists {
            starts[list + 1] += starts[list];
        }
        // Each list is filled from its end, which leaves `starts` at the beginnings.
        let mut items = memory::zeroed(starts[lists] as usize)?;
        keyed.rev().for_each(|(key, item)| {
            starts[key as usize] -= 1;
            items[starts[key as usize] as usize] = item;
        });
        Ok(Self { starts, items })
    }
}

impl<T> Lists<T> {
    /// The positions of a list's items.
    #[inline]
    pub fn range(&self, list: usize) -> Range<usize> {
        self.starts[list] as usize..self.starts[list + 1] as usize
    }
}

impl<T> Index<usize> for Lists<T> {
    type Output = [T];

    #[inline]
    fn index(&self, list: usize) -> &[T] {
        &self.items[self.range(list)]
    }
}
