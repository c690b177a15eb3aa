//! Where the [queue](super::queue) keeps what it finds. Each record is its set of visited cells too.

use std::hint::select_unpredictable;

use crate::shape::Shape;
use crate::sides::{DIRECTIONS, neighbour};
use crate::{Cell, Result, UNREACHED, memory};

pub(crate) trait Record {
    fn is_new(&self, cell: usize) -> bool;

    /// Enters a new source, which is at `position` in the list.
    fn start(&mut self, cell: usize, position: usize);

    /// Enters `to` at distance `level`, by a move in `direction`, if it `is_new`. Must not branch on that.
    fn enter(&mut self, is_new: bool, from: usize, direction: usize, to: usize, level: u32);

    /// Makes room for so many more cells.
    fn make_room(&mut self, _cells: usize) -> Result<()> {
        Ok(())
    }

    fn is_done(&self) -> bool {
        false
    }
}

/// A map that starts out all [`UNREACHED`], of distances or with `OWNERS` of nearest sources.
///
/// Ties go to the first source only with [`Style::Ordered`](super::queue::Style::Ordered).
pub(crate) struct NumberMap<'a, const OWNERS: bool>(pub &'a mut [u32]);

impl<const OWNERS: bool> Record for NumberMap<'_, OWNERS> {
    #[inline(always)]
    fn is_new(&self, cell: usize) -> bool {
        self.0[cell] == UNREACHED
    }

    fn start(&mut self, cell: usize, position: usize) {
        self.0[cell] = if OWNERS { position as u32 } else { 0 };
    }

    #[inline(always)]
    fn enter(&mut self, is_new: bool, from: usize, _: usize, to: usize, level: u32) {
        self.0[to] = select_unpredictable(is_new, if OWNERS { self.0[from] } else { level }, self.0[to]);
    }
}

/// A map that starts out all zero, of each cell's move back toward a source.
pub(crate) struct Arrows<'a>(pub &'a mut [[i8; 2]]);

impl Arrows<'_> {
    /// Sources are marked as visited during the search, and have no move after it.
    pub fn finish(self, shape: Shape, sources: &[Cell]) {
        sources.iter().for_each(|source| self.0[source.row() * shape.cols + source.col()] = [0, 0]);
    }
}

impl Record for Arrows<'_> {
    #[inline(always)]
    fn is_new(&self, cell: usize) -> bool {
        self.0[cell] == [0, 0]
    }

    fn start(&mut self, cell: usize, _: usize) {
        self.0[cell] = [1, 1];
    }

    #[inline(always)]
    fn enter(&mut self, is_new: bool, _: usize, direction: usize, to: usize, _: u32) {
        self.0[to] = select_unpredictable(is_new, DIRECTIONS[direction ^ 2], self.0[to]);
    }
}

/// Beside the directions 0 to 7, how a source is entered.
const START: u8 = 8;

/// The cells reached and how, at a cost that follows their number and not the grid's size.
#[derive(Default)]
pub(crate) struct Visited {
    /// For each cell, 0 if it was not reached, or one more than the direction it was entered in.
    entered: Vec<u8>,
    /// The first `len` are the cells reached.
    cells: Vec<u32>,
    len: usize,
}

impl Visited {
    pub fn reset(&mut self, shape: Shape) -> Result<()> {
        if self.len > self.entered.len() / 32 {
            self.entered.fill(0);
        } else {
            self.cells[..self.len].iter().for_each(|&cell| self.entered[cell as usize] = 0);
        }
        self.len = 0;
        memory::at_least(&mut self.entered, shape.len())
    }

    pub fn bytes(&self) -> usize {
        memory::bytes(&self.cells) + self.cells.capacity()
    }

    pub fn reached(&self) -> &[u32] {
        &self.cells[..self.len]
    }
}

impl Record for Visited {
    #[inline(always)]
    fn is_new(&self, cell: usize) -> bool {
        self.entered[cell] == 0
    }

    fn start(&mut self, cell: usize, _: usize) {
        self.enter(true, cell, START.into(), cell, 0);
    }

    #[inline(always)]
    fn enter(&mut self, is_new: bool, _: usize, direction: usize, to: usize, _: u32) {
        self.entered[to] = select_unpredictable(is_new, direction as u8 + 1, self.entered[to]);
        self.cells[self.len] = to as u32;
        self.len += usize::from(is_new);
    }

    #[inline(always)]
    fn make_room(&mut self, cells: usize) -> Result<()> {
        memory::extend_to(&mut self.cells, self.len + cells)
    }
}

/// The same, for a search that ends at the first goal.
pub(crate) struct UntilGoal<'a, F> {
    visited: &'a mut Visited,
    is_goal: F,
    /// The goal, and its distance.
    found: Option<(usize, u32)>,
}

impl<'a, F: Fn(usize) -> bool> UntilGoal<'a, F> {
    pub fn new(visited: &'a mut Visited, is_goal: F) -> Self {
        Self { visited, is_goal, found: None }
    }

    /// Lists the path to the goal, or nothing if none was reached.
    pub fn trace(&self, shape: Shape, cells: &mut Vec<Cell>) -> Result<()> {
        let Some((mut index, steps)) = self.found else { return Ok(()) };
        let (mut cell, offsets) = (shape.cell(index), shape.offsets());
        memory::reserve(cells, steps as usize + 1)?;
        cells.resize(steps as usize + 1, cell);
        let mut before = cells[..steps as usize].iter_mut().rev();
        while self.visited.entered[index] != START + 1 {
            // One straight run at a time: along it, no step waits for the load of the last.
            let entered = self.visited.entered[index];
            let back = usize::from((entered - 1) ^ 2);
            for slot in before.by_ref() {
                (cell, index) = (neighbour(cell, back), index.wrapping_add(offsets[back]));
                *slot = cell;
                if self.visited.entered[index] != entered {
                    break;
                }
            }
        }
        Ok(())
    }
}

impl<F: Fn(usize) -> bool> Record for UntilGoal<'_, F> {
    #[inline(always)]
    fn is_new(&self, cell: usize) -> bool {
        self.visited.is_new(cell)
    }

    fn start(&mut self, cell: usize, _: usize) {
        self.enter(true, cell, START.into(), cell, 0);
    }

    #[inline(always)]
    fn enter(&mut self, is_new: bool, from: usize, direction: usize, to: usize, level: u32) {
        if (self.is_goal)(to) {
            self.found.get_or_insert((to, level));
        }
        self.visited.enter(is_new, from, direction, to, level);
    }

    #[inline(always)]
    fn make_room(&mut self, cells: usize) -> Result<()> {
        self.visited.make_room(cells)
    }

    #[inline(always)]
    fn is_done(&self) -> bool {
        self.found.is_some()
    }
}
