//! The octile search: distance maps with eight moves, on grids of whole cells without costs.
//!
//! It needs a diagonal that costs more than one move and less than two.
//!
//! **Idea.** Most cells have many shortest routes, which make the same moves in different orders. Follow only
//! the one that takes its diagonals first, and nearly every cell is offered a distance once, not eight times:
//!
//! ```text
//!                      after a diagonal      after a straight move
//!                           . ^ /                   . . .
//! in the open               . x >                   > x >
//!                           / . .                   . . .
//!
//!                           \ ^ /            # ^ /          . # /
//! beside a wall             # x >            > x >          > x >
//!                           / . .            . . .          . . .
//!                       corners cut       never cut      corners cut
//! ```
//!
//! Any other neighbour of `x` is reached sooner without it, or as soon by a route that ends in a straight move;
//! and a straight move is left out only when some route is strictly shorter. So nothing is lost.
//!
//! No move costs less than 1, so cells whose distances have the same whole part cannot improve each other, and
//! a ring of unsorted buckets takes the place of a heap.
//!
//! **Invariant.** When a bucket's turn comes, its entries that still match the map are final.
//!
//! **Cost.** Constant for each cell, with memory for three buckets.

use crate::sides::ones;
use crate::{Cell, Corners, Grid, Result, memory};

/// The moves worth making from a cell, by the direction it was entered in and its legal moves.
pub(super) type Onward = [[u8; 256]; 8];

pub(super) fn onward_moves(corners: Corners) -> &'static Onward {
    static TABLES: [Onward; 2] = [onward_table(false), onward_table(true)];
    &TABLES[usize::from(corners != Corners::Never)]
}

const fn onward_table(cuts_corners: bool) -> Onward {
    /// The `moves`, if the `needed` one is not legal.
    const fn without(legal: u8, needed: u8, moves: u8) -> u8 {
        if legal & needed == 0 { moves } else { 0 }
    }
    let mut table = [[0; 256]; 8];
    let mut entry = 0;
    while entry < 4 * 256 {
        let (heading, legal) = (entry / 256, entry as u8);
        // Shifted left by four, each is the diagonal that follows it clockwise.
        let (ahead, right) = (1 << heading, 1 << ((heading + 1) % 4));
        let (behind, left) = (1 << ((heading + 2) % 4), 1 << ((heading + 3) % 4));
        let (mut straight, mut diagonal) = (ahead, ahead | ahead << 4 | right);
        if cuts_corners {
            straight |= without(legal, right, ahead << 4) | without(legal, left, left << 4);
            diagonal |= without(legal, behind, right << 4) | without(legal, left, left << 4);
        } else {
            straight |= without(legal, right << 4, right | ahead << 4)
                | without(legal, behind << 4, left | left << 4);
        }
        table[heading][legal as usize] = legal & straight;
        table[4 + heading][legal as usize] = legal & diagonal;
        entry += 1;
    }
    table
}

/// A route's numbers of straight and diagonal moves. Its cost is worked out afresh from them, so it cannot drift.
#[derive(Clone, Copy, Default)]
pub(super) struct Length {
    pub straight: u32,
    pub diagonal: u32,
}

impl Length {
    #[inline(always)]
    pub fn plus(self, straight: u32, diagonal: u32) -> Self {
        Self { straight: self.straight + straight, diagonal: self.diagonal + diagonal }
    }

    #[inline(always)]
    pub fn cost(self, diagonal_cost: f64) -> f64 {
        f64::from(self.straight) + f64::from(self.diagonal) * diagonal_cost
    }
}

#[derive(Clone, Copy)]
struct Entry {
    cell: u32,
    moves: u8,
    length: Length,
}

#[derive(Default)]
pub(crate) struct Octile {
    /// The bucket being emptied and the two after it.
    buckets: [Vec<Entry>; 3],
}

impl Octile {
    /// Writes the distances up to `limit` into a map that starts out infinite.
    pub fn run(&mut self, grid: &Grid, sources: &[Cell], limit: f64, out: &mut [f64]) -> Result<()> {
        self.buckets.iter_mut().for_each(Vec::clear);
        let [this, next, after] = &mut self.buckets;
        let (mut this, mut later) = (this, [next, after]);
        for source in sources {
            let cell = source.row() * grid.cols() + source.col();
            out[cell] = 0.0;
            memory::push(
                this,
                Entry { cell: cell as u32, moves: grid.eight[cell], length: Length::default() },
            )?;
        }
        let (offsets, diagonal_cost) = (grid.shape.offsets(), grid.rules.diagonal_cost);
        let (onward, mut now) = (onward_moves(grid.rules.corners), 0.0);
        while !(this.is_empty() && later[0].is_empty() && later[1].is_empty()) {
            for entry in this.drain(..) {
                if entry.length.cost(diagonal_cost) > out[entry.cell as usize] {
                    continue;
                }
                for direction in ones(entry.moves) {
                    let to = (entry.cell as usize).wrapping_add(offsets[direction]);
                    let diagonal = direction as u32 / 4;
                    let length = entry.length.plus(1 - diagonal, diagonal);
                    let cost = length.cost(diagonal_cost);
                    if cost < out[to] && cost <= limit {
                        out[to] = cost;
                        let moves = onward[direction][usize::from(grid.eight[to])];
                        memory::push(
                            later[usize::from(cost >= now + 2.0)],
                            Entry { cell: to as u32, moves, length },
                        )?;
                    }
                }
            }
            let [next, after] = later;
            (this, later, now) = (next, [after, this], now + 1.0);
        }
        Ok(())
    }
}
