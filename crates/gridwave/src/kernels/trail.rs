//! A [`Record`] of the cells that the queue reaches and how, which costs only what it touches.

use super::goals::Goals;
use super::queue::Record;
use crate::cell::Shape;
use crate::sides::neighbour;
use crate::{Cell, Result, memory};

/// Beside the directions 0 to 7, how a source is entered.
const START: u8 = 8;

#[derive(Default)]
pub(crate) struct Trail {
    /// For each cell, 0 if it was not reached, or one more than the direction it was entered in.
    entered: Vec<u8>,
    /// The first `len` are the cells reached.
    cells: Vec<u32>,
    len: usize,
}

impl Trail {
    pub fn reset(&mut self, shape: Shape) -> Result<()> {
        for &cell in &self.cells[..self.len] {
            self.entered[cell as usize] = 0;
        }
        self.len = 0;
        memory::at_least(&mut self.entered, shape.len())
    }

    pub fn reached(&self) -> &[u32] {
        &self.cells[..self.len]
    }

    /// The direction of the cell that the search came from, unless it started here.
    pub fn back(&self, cell: usize) -> Option<usize> {
        let direction = self.entered[cell] - 1;
        (direction != START).then_some(usize::from(direction ^ 2))
    }
}

impl Record for Trail {
    fn start(&mut self, cell: usize, _: usize) -> bool {
        self.enter(cell, START.into(), cell, 0)
    }

    #[inline(always)]
    fn enter(&mut self, _: usize, direction: usize, to: usize, _: u32) -> bool {
        let known = self.entered[to];
        self.entered[to] = std::hint::select_unpredictable(known == 0, direction as u8 + 1, known);
        self.cells[self.len] = to as u32;
        self.len += usize::from(known == 0);
        known == 0
    }

    #[inline(always)]
    fn expect(&mut self, cells: usize) -> Result<()> {
        memory::extend_to(&mut self.cells, self.len + cells)
    }
}

/// A trail that ends at the first goal.
pub(crate) struct Hunt<'a> {
    trail: &'a mut Trail,
    goals: &'a Goals,
    /// The goal, and its distance.
    found: Option<(usize, u32)>,
}

impl<'a> Hunt<'a> {
    pub fn new(trail: &'a mut Trail, goals: &'a Goals) -> Self {
        Self { trail, goals, found: None }
    }

    /// Lists the path to the goal, or nothing if none was reached.
    pub fn trace(&self, shape: Shape, cells: &mut Vec<Cell>) -> Result<()> {
        let Some((mut index, steps)) = self.found else { return Ok(()) };
        let (mut cell, offsets) = (shape.cell(index), shape.offsets());
        memory::reserve(cells, steps as usize + 1)?;
        cells.push(cell);
        while let Some(direction) = self.trail.back(index) {
            (cell, index) = (neighbour(cell, direction), index.wrapping_add(offsets[direction]));
            cells.push(cell);
        }
        cells.reverse();
        Ok(())
    }
}

impl Record for Hunt<'_> {
    fn start(&mut self, cell: usize, _: usize) -> bool {
        self.enter(cell, START.into(), cell, 0)
    }

    #[inline(always)]
    fn enter(&mut self, from: usize, direction: usize, to: usize, level: u32) -> bool {
        if self.goals.contains(to) {
            self.found.get_or_insert((to, level));
        }
        self.trail.enter(from, direction, to, level)
    }

    #[inline(always)]
    fn expect(&mut self, cells: usize) -> Result<()> {
        self.trail.expect(cells)
    }

    #[inline(always)]
    fn is_done(&self) -> bool {
        self.found.is_some()
    }
}
