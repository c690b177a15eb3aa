use std::ops::Index;

use crate::shape::Shape;
use crate::{Cell, Result, memory};

/// For every cell, the next move toward the nearest goal; made by [`Grid::flow`](crate::Grid::flow).
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Flow {
    pub(crate) shape: Shape,
    pub(crate) moves: Vec<[i8; 2]>,
    /// The links that are too long for bytes, and are `[0, 0]` there. Each is the indices of its two cells, in order.
    pub(crate) far: Vec<[u32; 2]>,
}

impl Flow {
    /// The cell to move to. `None` on a goal or a wall, where no goal can be reached, and outside the grid.
    #[inline]
    pub fn next(&self, cell: impl Into<Cell>) -> Option<Cell> {
        let cell = cell.into();
        let index = self.shape.index(cell)?;
        match self.moves[index] {
            [0, 0] => self.find_far(index).map(|at| self.shape.cell(self.far[at][1] as usize)),
            [down, right] => Some(Cell::new(
                cell.row().wrapping_add(down as usize),
                cell.col().wrapping_add(right as usize),
            )),
        }
    }

    /// Each cell's change of row and column, in reading order, with `[0, 0]` where there is no move.
    pub fn changes(&self) -> impl ExactSizeIterator<Item = [i32; 2]> + '_ {
        let mut far = self.far.iter().peekable();
        self.moves.iter().enumerate().map(move |(index, change)| {
            match far.next_if(|ends| ends[0] as usize == index) {
                Some(ends) => self.change(index, ends[1] as usize),
                None => change.map(i32::from),
            }
        })
    }

    /// [`Flow::changes`] as bytes, without a copy.
    ///
    /// # Panics
    ///
    /// If some cell's move is a link of over 127 rows or columns. With such links, use `next` or `changes`.
    #[track_caller]
    pub fn as_slice(&self) -> &[[i8; 2]] {
        self.refuse_far(self.far.first());
        &self.moves
    }

    /// [`Flow::as_slice`] as a `Vec`. It panics where that does.
    #[track_caller]
    pub fn into_vec(self) -> Vec<[i8; 2]> {
        self.refuse_far(self.far.first());
        self.moves
    }

    /// No bytes are right for a far move, and `[0, 0]` would leave a unit standing on it for ever.
    #[track_caller]
    fn refuse_far(&self, ends: Option<&[u32; 2]>) {
        if let Some([from, to]) = ends.map(|ends| ends.map(|index| self.shape.cell(index as usize))) {
            panic!(
                "the link from {from} to {to} is too long for `[i8; 2]`; read this flow with `next` or `changes`"
            );
        }
    }

    /// Gives a move to a cell that has none. The far ones have to be sorted afterward.
    pub(crate) fn set(&mut self, from: usize, to: usize) -> Result<()> {
        match self.change(from, to).map(i8::try_from) {
            [Ok(down), Ok(right)] => self.moves[from] = [down, right],
            _ => memory::push(&mut self.far, [from as u32, to as u32])?,
        }
        Ok(())
    }

    /// Takes a cell's move away.
    pub(crate) fn stay(&mut self, index: usize) {
        self.moves[index] = [0, 0];
        if let Some(at) = self.find_far(index) {
            self.far.remove(at);
        }
    }

    fn change(&self, from: usize, to: usize) -> [i32; 2] {
        let [from, to] = [from, to].map(|index| self.shape.cell(index));
        [to.row() as i32 - from.row() as i32, to.col() as i32 - from.col() as i32]
    }

    #[inline]
    fn find_far(&self, index: usize) -> Option<usize> {
        self.far.binary_search_by_key(&index, |ends| ends[0] as usize).ok()
    }
}

/// A cell's change of row and column, or `[0, 0]` if it has no move or is outside the grid.
///
/// Panics if its move is a link of over 127 rows or columns, which [`Flow::next`] gives.
impl<C: Into<Cell>> Index<C> for Flow {
    type Output = [i8; 2];

    #[inline]
    #[track_caller]
    fn index(&self, cell: C) -> &[i8; 2] {
        let Some(index) = self.shape.index(cell.into()) else { return &[0, 0] };
        if let Some(at) = self.find_far(index) {
            self.refuse_far(self.far.get(at));
        }
        &self.moves[index]
    }
}
