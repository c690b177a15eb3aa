//! The order in which tiles are visited: a ring of buckets, each a stack.

use crate::{Result, memory};

const BUCKETS: u32 = 64;

pub(super) struct Agenda {
    /// Every entry ever made, each a tile and the entry below it in its bucket. Entry 0 stands for none.
    entries: Vec<(u32, u32)>,
    tops: [u32; BUCKETS as usize],
    /// Bit `k % 64` is set if bucket `k` has entries.
    occupied: u64,
    /// The bucket being emptied. All entries are in it or the next 63.
    pub now: u32,
    /// For each tile, the complement of the earliest bucket that it waits in, or 0. Its other entries are stale.
    due: Vec<u32>,
}

impl Default for Agenda {
    fn default() -> Self {
        Self { entries: Vec::new(), tops: [0; BUCKETS as usize], occupied: 0, now: 0, due: Vec::new() }
    }
}

impl Agenda {
    pub fn reset(&mut self, tiles: usize) -> Result<()> {
        if self.occupied != 0 {
            self.entries.iter().for_each(|&(tile, _)| self.due[tile as usize] = 0);
            self.tops.fill(0);
        }
        (self.occupied, self.now) = (0, 0);
        self.entries.clear();
        memory::at_least(&mut self.due, tiles)?;
        memory::push(&mut self.entries, (0, 0))
    }

    /// Has a tile visited no later than `bucket`, which must not be before `now`.
    #[inline(always)]
    pub fn push(&mut self, tile: usize, bucket: u32) -> Result<()> {
        debug_assert!(bucket >= self.now);
        let bucket = bucket.min(self.now + BUCKETS - 1);
        if !bucket > self.due[tile] {
            let top = &mut self.tops[(bucket % BUCKETS) as usize];
            memory::push(&mut self.entries, (tile as u32, *top))?;
            *top = self.entries.len() as u32 - 1;
            self.occupied |= 1 << (bucket % BUCKETS);
            self.due[tile] = !bucket;
        }
        Ok(())
    }

    /// The tile that was last added to the earliest bucket.
    #[inline(always)]
    pub fn pop(&mut self) -> Option<usize> {
        while self.occupied != 0 {
            self.now += self.occupied.rotate_right(self.now).trailing_zeros();
            let slot = self.now % BUCKETS;
            let (tile, below) = self.entries[self.tops[slot as usize] as usize];
            self.tops[slot as usize] = below;
            self.occupied &= !(u64::from(below == 0) << slot);
            if self.due[tile as usize] == !self.now {
                self.due[tile as usize] = 0;
                return Some(tile as usize);
            }
        }
        None
    }
}
