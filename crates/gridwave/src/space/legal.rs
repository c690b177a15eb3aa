//! The straight and diagonal moves that the rules allow from each cell of a grid.
//!
//! A set of moves is a byte with one bit a [direction](crate::sides::DIRECTIONS). A legal move never leaves the
//! grid, and a wall has none, so a search that follows them checks for neither.

use std::sync::atomic::{AtomicUsize, Ordering};

use super::terrain::Terrain;
use crate::bits::Bits;
use crate::rules::Rules;
use crate::shape::Shape;
use crate::sides::{DOWN_LEFT, DOWN_RIGHT, LEFT, RIGHT, UP_LEFT, UP_RIGHT, neighbour};
use crate::{Cell, Corners, Result, Sides, memory, threads};

#[derive(Clone)]
pub(crate) struct LegalMoves {
    shape: Shape,
    rules: Rules,
    /// The legal moves from each cell. Empty on a lattice.
    pub exits: Vec<u8>,
    open_cells: usize,
    /// How many straight moves there would be if no side were closed.
    open_pairs: usize,
    /// How many straight moves are legal, in the whole grid.
    straight_moves: usize,
}

/// What a cell shows its neighbours: in the low four bits the sides that it can be left by, and in the high four
/// those that it can be entered by. A wall shows none.
#[inline]
fn faces(rules: Rules, is_open: bool, sides: u8) -> u8 {
    let entered_by = if rules.one_way { 15 } else { sides };
    if is_open { entered_by << 4 | sides } else { 0 }
}

impl LegalMoves {
    pub(super) fn none(shape: Shape, rules: Rules) -> Self {
        Self { shape, rules, exits: Vec::new(), open_cells: 0, open_pairs: 0, straight_moves: 0 }
    }

    /// `sides` is empty, or has a value for each cell.
    pub(super) fn new(
        shape: Shape,
        rules: Rules,
        open: &Bits,
        sides: &[Sides],
        threads: usize,
    ) -> Result<Self> {
        let (len, cols) = (shape.len(), shape.cols);
        // A row of walls above and below gives every cell four neighbours in memory.
        let mut shown: Vec<u8> = memory::zeroed(len.saturating_add(cols.saturating_mul(2)))?;
        threads::in_parts(threads, &mut shown[cols..][..len], 64, |first, part| {
            open.unpack(first, part);
            for (shown, sides) in part.iter_mut().zip(sides.get(first..).unwrap_or_default()) {
                *shown &= faces(rules, true, sides.bits());
            }
        })?;
        let (mut exits, count) = (memory::zeroed(len)?, AtomicUsize::new(0));
        threads::in_parts(threads, &mut exits, cols, |first, part| {
            from_neighbours(&shown[first..], cols, part, straight_moves);
            // In memory, each row's end touches the next row's start.
            for row in part.chunks_exact_mut(cols) {
                row[0] &= !(1 << LEFT);
                row[cols - 1] &= !(1 << RIGHT);
            }
            count.fetch_add(Bits::count_in(part), Ordering::Relaxed);
        })?;
        let straight_moves = count.into_inner();
        let open_pairs = if sides.is_empty() { straight_moves } else { open_pairs(shape, open) };
        let mut legal = Self { shape, rules, exits, open_cells: open.count(), open_pairs, straight_moves };
        if rules.squeezes() {
            for (direction, offset) in shape.offsets().into_iter().enumerate().skip(4) {
                // The first cell has no neighbour to its left in memory, nor the last one to its right.
                let (own, beside) = (&shown[cols..][..len], cols.wrapping_add(offset).wrapping_add(1));
                let cells = legal.exits.iter_mut().zip(own).skip(usize::from(beside == 0));
                for ((exits, own), other) in cells.zip(&shown[beside.saturating_sub(1)..]) {
                    *exits |= u8::from((*own != 0) & (*other != 0)) << direction;
                }
            }
            for row in legal.exits.chunks_exact_mut(cols) {
                row[0] &= !(1 << UP_LEFT | 1 << DOWN_LEFT);
                row[cols - 1] &= !(1 << UP_RIGHT | 1 << DOWN_RIGHT);
            }
        } else if rules.has_diagonals() {
            threads::in_parts(threads, &mut shown[cols..][..len], 1, |first, part| {
                part.copy_from_slice(&legal.exits[first..][..part.len()]);
            })?;
            threads::in_parts(threads, &mut legal.exits, 1, |first, part| {
                let with_diagonals = |own, around| own | diagonal_moves(rules.corners, own, around);
                from_neighbours(&shown[first..], cols, part, with_diagonals);
            })?;
        }
        Ok(legal)
    }

    /// Catches up with an edit to a cell. Only the moves of the 3 × 3 block round it can change.
    pub(super) fn update(&mut self, terrain: &Terrain, open: &Bits, cell: Cell, was_open: bool) {
        let (shape, rules) = (self.shape, self.rules);
        let is_open = |cell: Cell| shape.index(cell).is_some_and(|index| open.get(index));
        let pairs = 2 * (0..4).filter(|&side| is_open(neighbour(cell, side))).count();
        let [now, before] = [is_open(cell), was_open].map(usize::from);
        self.open_cells = self.open_cells + now - before;
        self.open_pairs = self.open_pairs + pairs * now - pairs * before;

        let faces_at = |cell: Cell| {
            let setting = shape.index(cell).map(|index| terrain.get(index));
            setting.map_or(0, |setting| faces(rules, setting.is_open(), setting.sides.bits()))
        };
        let block = (0..8).map(|direction| neighbour(cell, direction)).chain([cell]);
        let block = block.filter_map(|cell| Some((cell, shape.index(cell)?)));
        for (cell, index) in block.clone() {
            let moves =
                straight_moves(faces_at(cell), [0, 1, 2, 3].map(|way| faces_at(neighbour(cell, way))));
            self.straight_moves += moves.count_ones() as usize;
            self.straight_moves -= (self.exits[index] & 15).count_ones() as usize;
            self.exits[index] = moves;
        }
        if rules.has_diagonals() {
            block.for_each(|(cell, index)| self.exits[index] |= self.diagonals_from(open, cell));
        }
    }

    /// The legal diagonal moves of a cell, once the straight moves round it are known.
    #[inline]
    fn diagonals_from(&self, open: &Bits, cell: Cell) -> u8 {
        if self.rules.squeezes() {
            let is_open = |cell| self.shape.index(cell).is_some_and(|index| open.get(index));
            let legal = (4..8).filter(|&direction| is_open(cell) && is_open(neighbour(cell, direction)));
            return legal.fold(0, |moves, direction| moves | 1 << direction);
        }
        let exits = |cell| self.shape.index(cell).map_or(0, |index| self.exits[index]);
        diagonal_moves(
            self.rules.corners,
            exits(cell) & 15,
            [0, 1, 2, 3].map(|way| exits(neighbour(cell, way))),
        )
    }

    /// How many straight moves are barred by a closed side. One that faces a wall or the grid's edge bars none.
    #[inline]
    pub fn barred_by_sides(&self) -> usize {
        self.open_pairs - self.straight_moves
    }

    #[inline]
    pub fn has_thin_walls(&self) -> bool {
        self.barred_by_sides() > 0
    }

    /// Whether every move can be made in reverse too.
    #[inline]
    pub fn is_symmetric(&self) -> bool {
        !self.rules.one_way || !self.has_thin_walls()
    }

    /// Whether the grid is tiny, or mostly passages one cell wide. A cell has two straight moves in a passage, and
    /// four on open ground.
    pub fn is_mostly_corridors(&self) -> bool {
        self.straight_moves / 2 <= self.open_cells + self.open_cells / 6 + 8
    }

    /// The directions in which lie the neighbours that can move to a cell.
    #[inline(always)]
    pub fn entrances(&self, index: usize) -> u8 {
        if self.is_symmetric() {
            return self.exits[index];
        }
        // An offset that runs off the end of a row lands on a cell with no legal move back this way.
        let offsets = self.shape.offsets();
        let from = |direction: usize| {
            let moves = self.exits.get(index.wrapping_add(offsets[direction])).copied().unwrap_or(0);
            (moves >> (direction ^ 2) & 1) << direction
        };
        let straight = from(0) | from(1) | from(2) | from(3);
        if self.rules.has_diagonals() { straight | from(4) | from(5) | from(6) | from(7) } else { straight }
    }
}

/// Twice the number of pairs of open cells that share a side.
fn open_pairs(shape: Shape, open: &Bits) -> usize {
    let pairs = |apart: usize| -> usize {
        let starts = (0..shape.len() - apart).step_by(64);
        starts.map(|start| (open.run(start) & open.run(start + apart)).count_ones() as usize).sum()
    };
    // In memory, each row's end touches the next row's start.
    let at_ends = (1..shape.rows).filter(|row| open.run(row * shape.cols - 1) & 3 == 3).count();
    2 * (pairs(1) - at_ends + pairs(shape.cols))
}

/// The legal straight moves of a cell, from its [`faces`] and those of its four neighbours.
///
/// To go up, the cell above must be enterable from below, and so on round:
///
/// ```text
/// neighbour      left   down   right  up
/// entered from   right  above  left   below
/// its bit        5      4      7      6
/// the move's bit 3      2      1      0
/// ```
#[inline]
fn straight_moves(own: u8, [up, right, down, left]: [u8; 4]) -> u8 {
    own & ((up & 0x40 | right & 0x80) >> 6 | (down & 0x10 | left & 0x20) >> 2)
}

/// The legal diagonal moves of a cell under `Never` or `One`, from its own and its four neighbours' straight moves.
///
/// Diagonal `4 + k` has two routes round it. For `k` = 0, up and to the right:
///
/// ```text
///  + - > x                                 x
///  |          clockwise:                   ^     counter-clockwise:
///  o          k, then k + 1          o - - +     k + 1, then k
/// ```
#[inline]
fn diagonal_moves(corners: Corners, own: u8, [up, right, down, left]: [u8; 4]) -> u8 {
    let clockwise = own & ((up & 2 | right & 4 | down & 8) >> 1 | (left & 1) << 3);
    let counter = (own >> 1 | own << 3) & (right & 1 | down & 2 | left & 4 | up & 8);
    (if corners == Corners::Never { clockwise & counter } else { clockwise | counter }) << 4
}

/// Works out a value for each byte between the first row and the last, from it and the bytes above, right of,
/// below and left of it. The loop is simple enough for the compiler to vectorise.
fn from_neighbours(bytes: &[u8], cols: usize, out: &mut [u8], rule: impl Fn(u8, [u8; 4]) -> u8) {
    let from = |start: usize| bytes[start..].iter().copied();
    let around = from(0).zip(from(cols + 1)).zip(from(2 * cols).zip(from(cols - 1)));
    for ((out, own), ((up, right), (down, left))) in out.iter_mut().zip(from(cols)).zip(around) {
        *out = rule(own, [up, right, down, left]);
    }
}
