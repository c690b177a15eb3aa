//! The queue: breadth-first search one cell at a time, for any grid whose moves all cost 1.
//!
//! It serves what the vector kernels cannot: thin corridors, one-way sides, diagonals and labels.
//!
//! **Idea.** A level is a list of cells, each with the moves still worth trying: its legal ones, less the one
//! straight back. In a corridor that leaves a single move, but which one cannot be predicted, and a wrong guess
//! costs the processor more than the work. So a [winding](Style::Winding) level is walked with no branch on
//! the data. It tries each entry's first move, and puts the entry back at the end of the level if it has more:
//!
//! ```text
//! this level   a:up+right  b:down | a:right        Every store is made, and the length of the list
//! next level   above a  below b  right of a        then grows by 0 or 1.
//! ```
//!
//! **Invariant.** When level `n` begins, exactly the cells within `n - 1` steps have been entered.
//!
//! **Cost.** Constant for each move of each cell reached, with memory for two levels.

use bytemuck::Zeroable;

use crate::cell::Shape;
use crate::sides::ones;
use crate::{Cell, Result, UNREACHED, memory};

/// Where a search keeps what it finds.
pub(crate) trait Record {
    /// Enters the source at `position` in the list, and says whether the cell is new.
    fn start(&mut self, cell: usize, position: usize) -> bool;

    /// Enters `to` at distance `level`, by a move in `direction`, and says whether the cell is new.
    fn enter(&mut self, from: usize, direction: usize, to: usize, level: u32) -> bool;

    /// Makes room for so many more cells.
    fn expect(&mut self, _cells: usize) -> Result<()> {
        Ok(())
    }

    fn is_done(&self) -> bool {
        false
    }
}

/// A distance map that starts out all [`UNREACHED`].
pub(crate) struct Steps<'a>(pub &'a mut [u32]);

impl Record for Steps<'_> {
    fn start(&mut self, cell: usize, _: usize) -> bool {
        self.enter(cell, 0, cell, 0)
    }

    #[inline(always)]
    fn enter(&mut self, _: usize, _: usize, to: usize, level: u32) -> bool {
        let known = self.0[to];
        self.0[to] = known.min(level);
        known == UNREACHED
    }
}

/// A map of nearest sources that starts out all [`UNREACHED`]. It needs [`Style::Ordered`].
pub(crate) struct Owners<'a>(pub &'a mut [u32]);

impl Record for Owners<'_> {
    fn start(&mut self, cell: usize, position: usize) -> bool {
        Steps(self.0).enter(cell, 0, cell, position as u32)
    }

    #[inline(always)]
    fn enter(&mut self, from: usize, _: usize, to: usize, _: u32) -> bool {
        let (known, owner) = (self.0[to], self.0[from]);
        self.0[to] = if known == UNREACHED { owner } else { known };
        known == UNREACHED
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Style {
    /// Each level keeps the order of the one before. Fastest in the open.
    Ordered,
    /// Fastest in mazes.
    Winding,
}

#[derive(Clone, Copy, Zeroable)]
struct Entry {
    cell: u32,
    /// Never empty.
    moves: u32,
}

#[derive(Default)]
pub(crate) struct Queue {
    levels: [Vec<Entry>; 2],
}

impl Queue {
    /// Searches up to `limit` steps. `moves` gives a cell's legal moves.
    pub fn run(
        &mut self,
        shape: Shape,
        moves: impl Fn(usize) -> u8,
        style: Style,
        sources: &[Cell],
        limit: u32,
        record: &mut impl Record,
    ) -> Result<()> {
        let offsets = shape.offsets();
        let [this, next] = &mut self.levels;
        let (mut this, mut next) = (this, next);
        record.expect(sources.len())?;
        memory::extend_to(this, sources.len())?;
        let mut len = 0;
        for (position, source) in sources.iter().enumerate() {
            let cell = source.row() * shape.cols + source.col();
            this[len] = Entry { cell: cell as u32, moves: moves(cell).into() };
            len += usize::from(record.start(cell, position) && moves(cell) != 0);
        }
        let mut level = 0;
        while len > 0 && level < limit && !record.is_done() {
            level += 1;
            // A cell has at most eight moves, and each adds at most one entry to each list.
            record.expect(8 * len)?;
            memory::extend_to(this, 8 * len + 1)?;
            memory::extend_to(next, 8 * len + 1)?;
            let (entries, found) = (&mut this[..], &mut next[..]);
            let mut count = 0;
            let mut try_move = |from: u32, direction: usize| {
                let to = (from as usize).wrapping_add(offsets[direction % 8]);
                let onward = u32::from(moves(to)) & !(1 << (direction ^ 2));
                found[count] = Entry { cell: to as u32, moves: onward };
                count += usize::from(record.enter(from as usize, direction, to, level) & (onward != 0));
            };
            if style == Style::Winding {
                let mut at = 0;
                while at < len {
                    let Entry { cell, moves } = entries[at];
                    let rest = moves & (moves - 1);
                    entries[len] = Entry { cell, moves: rest };
                    (at, len) = (at + 1, len + usize::from(rest != 0));
                    try_move(cell, moves.trailing_zeros() as usize);
                }
            } else {
                for entry in &entries[..len] {
                    ones(entry.moves).for_each(|direction| try_move(entry.cell, direction));
                }
            }
            (this, next, len) = (next, this, count);
        }
        Ok(())
    }
}
