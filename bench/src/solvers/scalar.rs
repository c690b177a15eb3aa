//! S, the best scalar breadth-first search found: moves worked out beforehand as a byte a cell, no edge
//! checks, a flat queue, and a reset that costs what the search touched.
//!
//! It counts cells on maps of fewer than 2¹⁵ cells. Indices are `u16` and the scratch arrays hold 2¹⁶ entries, so
//! the compiler drops their bounds checks.

use super::{Answer, Contender, Query, Solver};
use crate::maps::Map;

/// Three inner loops. Which is fastest depends on the map and the processor, and the fastest counts.
pub const S: [Contender; 3] = [
    Contender { name: "S", prepare: |maps| Scalar::<BRANCHLESS>::boxed(maps) },
    Contender { name: "S", prepare: |maps| Scalar::<BRANCHING>::boxed(maps) },
    Contender { name: "S", prepare: |maps| Scalar::<OPEN_SIDES>::boxed(maps) },
];

/// Writes all four neighbours to the queue, and advances its end only past the new ones.
const BRANCHLESS: u8 = 0;
/// Tests each of the four neighbours with one branch.
const BRANCHING: u8 = 1;
/// Loops over the open sides, but for the one entered by.
const OPEN_SIDES: u8 = 2;

const SLOTS: usize = 1 << 16;

struct Scalar<'a, const LOOP: u8> {
    maps: &'a [Map],
    /// For each map and cell, one bit for each legal move.
    moves: Vec<Vec<u8>>,
    /// 1 until a cell is queued.
    fresh: Box<[u8; SLOTS]>,
    /// From the low bits up: 16 of index, 4 of the sides not to leave by, 12 of distance.
    queue: Box<[u32; SLOTS]>,
}

impl<'a, const LOOP: u8> Scalar<'a, LOOP> {
    fn boxed(maps: &'a [Map]) -> Box<Self> {
        assert!(maps.iter().all(|map| map.area() < SLOTS / 2), "S takes small maps only");
        let moves = maps.iter().map(Map::legal_moves).collect();
        Box::new(Self { maps, moves, fresh: Box::new([1; SLOTS]), queue: Box::new([0; SLOTS]) })
    }
}

#[inline(never)]
fn count<const LOOP: u8>(
    moves: &[u8],
    cols: u16,
    source: u16,
    limit: u32,
    fresh: &mut [u8; SLOTS],
    queue: &mut [u32; SLOTS],
) -> usize {
    let offsets = [cols.wrapping_neg(), 1, cols, u16::MAX];
    fresh[usize::from(source)] = 0;
    queue[0] = u32::from(source);
    let (mut head, mut tail) = (0_usize, 1_usize);
    while head < tail {
        let entry = queue[head % SLOTS];
        if entry >> 20 == limit {
            break;
        }
        head += 1;
        let (index, further) = (entry as u16, ((entry >> 20) + 1) << 20);
        let mut sides = moves[usize::from(index)];
        if LOOP == OPEN_SIDES {
            sides &= !(entry >> 16) as u8;
            while sides != 0 {
                let direction = sides.trailing_zeros() as usize % 4;
                sides &= sides - 1;
                let next = usize::from(index.wrapping_add(offsets[direction]));
                queue[tail % SLOTS] = further | 1 << 16 << (direction ^ 2) | next as u32;
                tail += usize::from(std::mem::take(&mut fresh[next]));
            }
            continue;
        }
        for (direction, offset) in offsets.into_iter().enumerate() {
            let next = usize::from(index.wrapping_add(offset));
            let is_new = fresh[next] & sides >> direction;
            if LOOP == BRANCHLESS || is_new != 0 {
                fresh[next] ^= is_new;
                queue[tail % SLOTS] = further | next as u32;
                tail += usize::from(is_new);
            }
        }
    }
    if tail * 32 < moves.len() {
        queue[..tail].iter().for_each(|&entry| fresh[usize::from(entry as u16)] = 1);
    } else {
        fresh[..moves.len()].fill(1);
    }
    tail
}

impl<const LOOP: u8> Solver for Scalar<'_, LOOP> {
    fn solve(&mut self, map: usize, query: &Query) -> Answer<'_> {
        let Query::Count(source, Some(limit @ ..4096)) = *query else {
            panic!("S counts within a small limit")
        };
        let (moves, map) = (&self.moves[map], &self.maps[map]);
        let (cols, source) = (map.cols as u16, map.index(source) as u16);
        Answer::Count(count::<LOOP>(moves, cols, source, limit, &mut self.fresh, &mut self.queue))
    }
}
