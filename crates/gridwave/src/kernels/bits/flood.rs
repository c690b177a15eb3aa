//! The run flood: everything that can be reached, with no limit.
//!
//! **Idea.** Order does not matter when distances are not wanted. So fill whole runs of a 64-cell row at once
//! ([`Vector::fill_runs`]), and walk down and up a [strip](crate::index::strips), seeding each row from the last:
//!
//! ```text
//! row above, filled   . . x x x . . . .
//! seeds               . . x x # . . . .       the moves down from it
//! after filling       # x x x # . . # .       every run with a seed
//! ```
//!
//! Work is kept by *square*, where a *tier* of 64 rows meets a strip, as a mask of its rows that have new seeds. When a
//! square is done, it seeds its four neighbours.
//!
//! **Invariant.** If a filled cell has a move to one that is not, a row of one of the two is pending, or their
//! square is being worked on. A square with pending rows is on the stack.
//!
//! **Cost.** A row is filled again only for new cells: about once on open maps, and once a run at worst.

use bytemuck::Zeroable;

use crate::index::strips::{Joins, Strips};
use crate::shape::Shape;
use crate::space::Blocked;
use crate::vector::{Cpu, Using, Vector, on_cpu};
use crate::{Cell, Result, memory};

/// A square's rows, from 1 to 64, between the nearest row of the square above and that of the one below.
type Rows<T> = [T; 66];

/// A square that the flood has come to. Its masks have one bit a row.
#[derive(Clone, Copy, Zeroable)]
struct Square {
    tier: usize,
    strip: usize,
    /// The rows that have new seeds.
    pending: u64,
    /// The rows in which the flood has crossed the left edge, and the right one.
    crossed: [u64; 2],
    filled: Rows<u64>,
}

#[derive(Default)]
pub(crate) struct Flood {
    squares: Vec<Square>,
    /// For each of the grid's squares, its position in `squares`. That counts only if the square there is this
    /// one, so none is ever cleared.
    slots: Vec<u32>,
    /// The slots of the squares with pending rows. Afterward, those of all squares, in reading order.
    stack: Vec<u32>,
}

impl Flood {
    pub fn bytes(&self) -> usize {
        memory::bytes(&self.squares)
    }

    /// Counts the cells that can be reached. If asked, it lists them as the words of a [`crate::Region`].
    pub fn run(
        &mut self,
        cpu: Cpu,
        strips: &Strips,
        blocked: Option<&Blocked>,
        sources: &[Cell],
        words: Option<&mut Vec<(u32, u64)>>,
    ) -> Result<usize> {
        self.squares.clear();
        self.stack.clear();
        memory::at_least(&mut self.slots, strips.crossings.len())?;
        for source in sources {
            let (row, col) = (source.row(), source.col());
            self.schedule(strips, row / 64, col / 64, 1 << (row % 64))?.filled[row % 64 + 1] |=
                1 << (col % 64);
        }
        on_cpu!(cpu, using => {
            while let Some(slot) = self.stack.pop() {
                let square = &mut self.squares[slot as usize];
                let joins = match blocked {
                    Some(blocked) => &keep_out_of(blocked, strips, square),
                    None => joins(strips, square.tier, square.strip),
                };
                fill(using, joins, square);
                self.seed_neighbours(strips, slot as usize)?;
            }
            if let Some(words) = words {
                self.list(strips.shape, words)?;
            }
            let mut count = 0;
            for square in &self.squares {
                count += square.filled[1..=64].iter().map(|cells| cells.count_ones() as usize).sum::<usize>();
            }
            Ok(count)
        })
    }

    /// Makes some rows of a square pending, and returns it for the caller to seed them.
    #[inline(always)]
    fn schedule(&mut self, strips: &Strips, tier: usize, strip: usize, rows: u64) -> Result<&mut Square> {
        let slot = &mut self.slots[strips.square(tier, strip)];
        if self.squares.get(*slot as usize).is_none_or(|square| (square.tier, square.strip) != (tier, strip))
        {
            *slot = self.squares.len() as u32;
            memory::push(&mut self.squares, Square { tier, strip, ..Square::zeroed() })?;
        }
        let square = &mut self.squares[*slot as usize];
        if square.pending == 0 {
            memory::push(&mut self.stack, *slot)?;
        }
        square.pending |= rows;
        Ok(square)
    }

    /// Passes on the moves out of a square that have not been made yet, in either direction.
    #[inline(always)]
    fn seed_neighbours(&mut self, strips: &Strips, slot: usize) -> Result<()> {
        let Square { tier, strip, ref mut crossed, ref mut filled, .. } = self.squares[slot];
        let (joins, square) = (joins(strips, tier, strip), strips.square(tier, strip));
        let (mut first_column, mut last_column) = (0, 0);
        for (row, cells) in filled[1..=64].iter().enumerate() {
            first_column |= (cells & 1) << row;
            last_column |= cells >> 63 << row;
        }
        let left = if strip == 0 { 0 } else { first_column & strips.crossings[square - 1] & !crossed[0] };
        let right = last_column & strips.crossings[square] & !crossed[1];
        let (up, down) = (filled[1] & joins[0].down & !filled[0], filled[64] & joins[64].down & !filled[65]);
        *crossed = [crossed[0] | left, crossed[1] | right];
        (filled[0], filled[65]) = (filled[0] | up, filled[65] | down);

        if left != 0 {
            let next = self.schedule(strips, tier, strip - 1, left)?;
            (0..64).for_each(|row| next.filled[row + 1] |= left >> row << 63);
            next.crossed[1] |= left;
        }
        if right != 0 {
            let next = self.schedule(strips, tier, strip + 1, right)?;
            (0..64).for_each(|row| next.filled[row + 1] |= right >> row & 1);
            next.crossed[0] |= right;
        }
        if up != 0 {
            self.schedule(strips, tier - 1, strip, 1 << 63)?.filled[64..]
                .iter_mut()
                .for_each(|row| *row |= up);
        }
        if down != 0 {
            self.schedule(strips, tier + 1, strip, 1)?.filled[..2].iter_mut().for_each(|row| *row |= down);
        }
        Ok(())
    }

    /// Lists the non-zero words of a set with one bit a cell, in order.
    #[inline(always)]
    fn list(&mut self, shape: Shape, words: &mut Vec<(u32, u64)>) -> Result<()> {
        let (squares, slots) = (&self.squares[..], &mut self.stack);
        memory::reserve(slots, squares.len())?;
        slots.extend(0..squares.len() as u32);
        slots.sort_unstable_by_key(|&slot| (squares[slot as usize].tier, squares[slot as usize].strip));

        // As a local that never has to grow, the list keeps its length in a register.
        let mut list = std::mem::take(words);
        list.clear();
        memory::reserve(&mut list, (2 * 64 * squares.len()).min(shape.len().div_ceil(64)))?;
        let push = |list: &mut Vec<_>, position: usize, cells: u64| {
            assert!(list.len() < list.capacity(), "a row of a square lies in at most two words");
            list.push((position as u32, cells));
        };
        for tier in slots.chunk_by(|&a, &b| squares[a as usize].tier == squares[b as usize].tier) {
            let top = 64 * squares[tier[0] as usize].tier;
            for row in 0..(shape.rows - top).min(64) {
                let start = (top + row) * shape.cols;
                let parts = tier.iter().map(|&slot| &squares[slot as usize]);
                let parts = parts.map(|square| (start / 64 + square.strip, square.filled[row + 1]));
                if shape.cols.is_multiple_of(64) {
                    parts
                        .filter(|part| part.1 != 0)
                        .for_each(|(position, cells)| push(&mut list, position, cells));
                    continue;
                }
                for (position, cells) in parts {
                    let (low, high) = (cells << (start % 64), cells >> 1 >> (63 - start % 64));
                    match list.last_mut() {
                        _ if low == 0 => {}
                        Some(last) if last.0 as usize == position => last.1 |= low,
                        _ => push(&mut list, position, low),
                    }
                    if high != 0 {
                        push(&mut list, position + 1, high);
                    }
                }
            }
        }
        *words = list;
        Ok(())
    }
}

#[inline(always)]
fn joins(strips: &Strips, tier: usize, strip: usize) -> &Rows<Joins> {
    strips.joins[strips.position(strip, 64 * tier) - 1..].first_chunk().expect("the strips end in a margin")
}

/// Takes a square's seeds off its blocked cells, and returns its joins without them.
#[cold]
fn keep_out_of(blocked: &Blocked, strips: &Strips, square: &mut Square) -> Rows<Joins> {
    let (shape, mut joins) = (strips.shape, *joins(strips, square.tier, square.strip));
    for (place, row) in (1..=64).zip(64 * square.tier..shape.rows) {
        let cells = blocked.marks.run(row * shape.cols + 64 * square.strip);
        if cells != 0 {
            square.filled[place] &= !cells;
            Joins::cut_off(&mut joins, place, cells);
        }
    }
    joins
}

/// Fills all that a square's seeds reach inside it.
#[inline(always)]
fn fill<V: Vector>(_: Using<V>, joins: &Rows<Joins>, square: &mut Square) {
    let mut pending = std::mem::take(&mut square.pending);
    while pending != 0 {
        pending = walk::<V, true>(joins, &mut square.filled, pending);
        if pending != 0 {
            pending = walk::<V, false>(joins, &mut square.filled, pending);
        }
    }
}

/// Fills rows down from the first pending one, or up from the last, for as long as they have new seeds. Returns
/// the rows that are pending then.
#[inline(always)]
fn walk<V: Vector, const DOWN: bool>(joins: &Rows<Joins>, filled: &mut Rows<u64>, pending: u64) -> u64 {
    // A neighbouring row's filled cells, and the moves between it and the given row.
    let beside = |filled: &Rows<u64>, row: usize, below: bool| match below {
        true => (filled[row + 2], joins[row + 1].down),
        false => (filled[row], joins[row].down),
    };
    let mut row = if DOWN { pending.trailing_zeros() } else { pending.ilog2() } as usize % 64;
    let (mut behind, mut from_behind) = beside(filled, row, !DOWN);
    // A bit for each row walked, the latest lowest: whether it seeds the row behind it.
    let mut spills_back = 0_u64;
    loop {
        let (ahead, to_ahead) = beside(filled, row, DOWN);
        let seeds = filled[row + 1] | ahead & to_ahead | behind & from_behind;
        let cells = fill_row::<V>(seeds, joins[row + 1].right & u64::MAX >> 1);
        filled[row + 1] = cells;
        spills_back = 2 * spills_back + u64::from(cells & from_behind & !behind != 0);
        let next = if DOWN { row + 1 } else { row.wrapping_sub(1) };
        if next >= 64 || cells & to_ahead & !ahead == 0 && pending >> next & 1 == 0 {
            break;
        }
        (behind, from_behind, row) = (cells, to_ahead, next);
    }
    match DOWN {
        true => pending & !1 << row | spills_back.reverse_bits() >> 1 >> (63 - row),
        false => pending & !(u64::MAX << row) | spills_back << 1 << row,
    }
}

/// [`Vector::fill_runs`], with a short cut. Each row waits for the one before, but usually every run has a seed.
/// The processor guesses that, and goes on without waiting to find out.
#[inline(always)]
fn fill_row<V: Vector>(seeds: u64, joins: u64) -> u64 {
    // A carry takes each seed to the last cell of its run.
    let (last_cells, carried) = (joins << 1 & !joins, ((seeds & joins) + joins) | seeds);
    if last_cells & !carried == 0 { seeds | joins | joins << 1 } else { V::fill_runs(seeds, joins) }
}
