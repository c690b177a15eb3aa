//! The octile search: distance maps with eight moves, on grids of whole cells without costs.
//!
//! It needs corners that are never cut, and a diagonal that costs more than one move and less than two.
//!
//! **Idea.** Most cells have many shortest routes, which make the same moves in different orders. Follow only
//! the one that takes its diagonals first, and nearly every cell is offered a distance once, not eight times:
//!
//! ```text
//! after a diagonal    after a straight move    ... that has just passed a wall
//!     . ^ /                 . . .                       # ^ /
//!     . x >                 > x >                       > x >
//!     / . .                 . . .                       . . .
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
use crate::{Cell, Grid, Result, memory};

/// The moves worth making from a cell, by the direction it was entered in and its legal moves.
pub(super) static ONWARD: [[u8; 256]; 8] = {
    let mut table = [[0; 256]; 8];
    let mut entry = 0;
    while entry < 4 * 256 {
        let (ahead, legal) = (entry / 256, entry as u8);
        let (right, behind, left) = ((ahead + 1) % 4, (ahead + 2) % 4, (ahead + 3) % 4);
        table[4 + ahead][legal as usize] = legal & (0x11 << ahead | 1 << right);
        // An open side with no diagonal back past it means that the cell behind it is a wall.
        let mut moves = 1 << ahead;
        if legal & 0x10 << right == 0 {
            moves |= 1 << right | 0x10 << ahead;
        }
        if legal & 0x10 << behind == 0 {
            moves |= 0x11 << left;
        }
        table[ahead][legal as usize] = legal & moves;
        entry += 1;
    }
    table
};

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
        let mut now = 0.0;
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
                        let moves = ONWARD[direction][usize::from(grid.eight[to])];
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
