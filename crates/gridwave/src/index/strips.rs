//! A grid's moves as bits, for the nearby search and the flood.
//!
//! The grid is cut into strips 64 columns wide, and each strip's rows follow each other in memory:
//!
//! ```text
//! | margin | strip 0: row 0, row 1, ... | strip 1: row 0, row 1, ... | ... | margin |
//! ```
//!
//! No move leaves the grid, so a kernel may read past the end of a strip: it can never get to what it finds.

use bytemuck::{Pod, Zeroable};

use crate::shape::Shape;
use crate::sides::{DOWN, RIGHT};
use crate::vector::{Cpu, Using, Vector, on_cpu};
use crate::{Cell, Result, memory};

/// Rows of zeros at the start. At the end there are 64, so that the last square is whole.
pub(crate) const MARGIN: usize = 24;

/// One row of a strip: bit `i` is set if its cell `i` has that move.
#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C)]
pub(crate) struct Joins {
    pub right: u64,
    pub down: u64,
}

impl Joins {
    /// Takes away the moves to and from some `cells` of one of the `rows`.
    #[inline(always)]
    pub fn cut_off(rows: &mut [Self], row: usize, cells: u64) {
        rows[row].right &= !(cells | cells >> 1);
        rows[row.saturating_sub(1)..=row].iter_mut().for_each(|joins| joins.down &= !cells);
    }
}

#[derive(Clone)]
pub(crate) struct Strips {
    pub shape: Shape,
    pub joins: Vec<Joins>,
    /// For each [square](Strips::square), a bit for each row whose last cell has a move into the next strip.
    pub crossings: Vec<u64>,
}

impl Strips {
    pub fn bytes(shape: Shape) -> usize {
        shape.cols.div_ceil(64) * shape.rows * size_of::<Joins>()
    }

    /// From each cell's legal moves.
    pub fn new(cpu: Cpu, shape: Shape, cells: &[u8]) -> Result<Self> {
        let across = shape.cols.div_ceil(64);
        let joins = memory::zeroed(MARGIN + across * shape.rows + 64)?;
        let mut strips = Self { shape, joins, crossings: memory::zeroed(across * shape.rows.div_ceil(64))? };
        on_cpu!(cpu, using => for row in 0..shape.rows {
            for strip in 0..across {
                strips.prepare(using, cells, strip, row);
            }
        });
        Ok(strips)
    }

    /// Catches up with a change to the moves between a cell and its neighbours.
    pub fn update(&mut self, cpu: Cpu, cells: &[u8], cell: Cell) {
        let (row, col) = (cell.row(), cell.col());
        for (row, col) in [(row, col), (row.saturating_sub(1), col), (row, col.saturating_sub(1))] {
            on_cpu!(cpu, using => self.prepare(using, cells, col / 64, row));
        }
    }

    #[inline(always)]
    fn prepare<V: Vector>(&mut self, _: Using<V>, cells: &[u8], strip: usize, row: usize) {
        let cells = &cells[row * self.shape.cols + strip * 64..];
        let mut moves = [0; 64];
        match cells.first_chunk() {
            Some(whole) => moves = *whole,
            None => moves[..cells.len()].copy_from_slice(cells),
        }
        let [low, high]: [V; 2] = bytemuck::cast(moves);
        let inside = u64::MAX >> (64 - (self.shape.cols - strip * 64).min(64));
        let mut bits = [0; 2];
        for (bits, direction) in bits.iter_mut().zip([RIGHT, DOWN]) {
            let to_top = 7 - direction as u32;
            *bits = (u64::from(high.shl64(to_top).top_bits()) << 32
                | u64::from(low.shl64(to_top).top_bits()))
                & inside;
        }
        let at = self.position(strip, row);
        self.joins[at] = Joins { right: bits[0], down: bits[1] };
        let square = self.square(row / 64, strip);
        self.crossings[square] = self.crossings[square] & !(1 << (row % 64)) | bits[0] >> 63 << (row % 64);
    }

    /// The number, in reading order, of the square in which a tier of 64 rows meets a strip.
    #[inline(always)]
    pub fn square(&self, tier: usize, strip: usize) -> usize {
        tier * self.shape.cols.div_ceil(64) + strip
    }

    #[inline(always)]
    pub fn position(&self, strip: usize, row: usize) -> usize {
        MARGIN + strip * self.shape.rows + row
    }
}
