//! Where straight runs end, for jump point search.

use super::onward::{Onward, onward_moves};
use crate::bits::Bits;
use crate::shape::Shape;
use crate::sides::neighbour;
use crate::{Cell, Result};

const LONGEST_STRAIGHT: usize = 512;

/// For each straight direction, the cells where a route does anything but go straight on.
#[derive(Clone)]
pub(crate) struct Stops {
    shape: Shape,
    pub onward: &'static Onward,
    /// Each lists the cells in an order in which a move in its direction goes to the next bit.
    lines: [Bits; 4],
}

impl Stops {
    /// From each cell's legal moves.
    pub fn new(shape: Shape, cuts_corners: bool, moves: &[u8]) -> Result<Self> {
        let line = || Bits::new(shape.len());
        let mut stops =
            Self { shape, onward: onward_moves(cuts_corners), lines: [line()?, line()?, line()?, line()?] };
        for (row, moves) in moves.chunks_exact(shape.cols).enumerate() {
            // Nothing enters a cell with no moves, or stops on one with all eight.
            for (col, &moves) in
                moves.iter().enumerate().filter(|&(_, &moves)| moves != 0 && moves != u8::MAX)
            {
                stops.prepare(Cell::new(row, col), moves);
            }
        }
        Ok(stops)
    }

    /// Catches up with a change to the moves of a cell and its neighbours.
    pub fn update(&mut self, moves: &[u8], cell: Cell) {
        for cell in (0..8).map(|direction| neighbour(cell, direction)).chain([cell]) {
            if let Some(index) = self.shape.index(cell) {
                self.prepare(cell, moves[index]);
            }
        }
    }

    fn prepare(&mut self, cell: Cell, moves: u8) {
        for (direction, position) in self.positions(cell).into_iter().enumerate() {
            self.lines[direction].set(position, self.onward[direction][usize::from(moves)] != 1 << direction);
        }
    }

    /// A cell's bit in the lines for up, right, down and left.
    #[inline(always)]
    pub fn positions(&self, cell: Cell) -> [usize; 4] {
        let last = self.shape.len() - 1;
        let (across, down) =
            (cell.row() * self.shape.cols + cell.col(), cell.col() * self.shape.rows + cell.row());
        [last - down, across, down, last - across]
    }

    /// The number of moves from a position to the next stop, or about [`LONGEST_STRAIGHT`] if that is less.
    #[inline(always)]
    pub fn run_length(&self, direction: usize, position: usize) -> usize {
        let mut moves = 1;
        loop {
            let stops = self.lines[direction].run(position + moves);
            if stops != 0 || moves > LONGEST_STRAIGHT {
                return moves + stops.trailing_zeros() as usize;
            }
            moves += 64;
        }
    }
}
