//! A picture as walls and floor.

use std::collections::VecDeque;

use gridwave::{Cell, Grid};

use crate::Result;
use crate::memory::collected;

pub struct Bitmap {
    pub rows: usize,
    pub cols: usize,
    /// In reading order.
    pub open: Vec<bool>,
}

impl Bitmap {
    pub fn index(&self, cell: Cell) -> usize {
        cell.row() * self.cols + cell.col()
    }

    pub fn is_open(&self, cell: Cell) -> bool {
        self.open[self.index(cell)]
    }

    /// A cell and the up to eight that touch it.
    pub fn around(&self, cell: Cell) -> impl Iterator<Item = Cell> + use<> {
        let near = |at: usize, len: usize| at.saturating_sub(1)..len.min(at + 2);
        let cols = near(cell.col(), self.cols);
        near(cell.row(), self.rows).flat_map(move |row| cols.clone().map(move |col| Cell::new(row, col)))
    }

    /// The floor, with four moves.
    pub fn floor(&self) -> Result<Grid> {
        Ok(Grid::from_open(self.rows, self.cols, &self.open)?)
    }

    /// The first and the last row, and the first and the last column, of the floor that is joined to an open cell.
    pub fn extent(&self, cell: Cell) -> Result<[[usize; 2]; 2]> {
        let widen = |[first, last]: [usize; 2], at: usize| [first.min(at), last.max(at)];
        let joined = self.floor()?.reach(cell, f64::INFINITY)?;
        let alone = [[cell.row(); 2], [cell.col(); 2]];
        Ok(joined
            .cells()
            .fold(alone, |[rows, cols], cell| [widen(rows, cell.row()), widen(cols, cell.col())]))
    }

    /// Marks the piece of wall that a cell is in, which is joined wherever it touches, even at a corner. Returns its
    /// height or its width, whichever is greater.
    ///
    /// It takes a run of a row at a time. The engine's components would need four bytes for every pixel.
    pub fn mark_wall(&self, cell: Cell, marks: &mut [bool]) -> Result<usize> {
        let (mut waiting, mut rows, mut cols) = (VecDeque::from([cell]), [cell.row(); 2], [cell.col(); 2]);
        while let Some(cell) = waiting.pop_front() {
            let is_new = |marks: &[bool], row: usize, col: usize| {
                !(self.open[row * self.cols + col] || marks[row * self.cols + col])
            };
            let (row, col) = (cell.row(), cell.col());
            if !is_new(marks, row, col) {
                continue;
            }
            let start = (0..col).rfind(|&col| !is_new(marks, row, col)).map_or(0, |before| before + 1);
            let end = (col..self.cols).find(|&col| !is_new(marks, row, col)).unwrap_or(self.cols);
            marks[row * self.cols..][start..end].fill(true);
            (rows, cols) = ([rows[0].min(row), rows[1].max(row)], [cols[0].min(start), cols[1].max(end - 1)]);
            for row in [row.wrapping_sub(1), row + 1].into_iter().filter(|&row| row < self.rows) {
                let mut is_in_run = false;
                for col in start.saturating_sub(1)..self.cols.min(end + 1) {
                    if !std::mem::replace(&mut is_in_run, is_new(marks, row, col)) && is_in_run {
                        waiting.try_reserve(1)?;
                        waiting.push_back(Cell::new(row, col));
                    }
                }
            }
        }
        Ok((rows[1] - rows[0]).max(cols[1] - cols[0]) + 1)
    }

    /// Calls `visit` with the first cell and the length of each piece of wall.
    pub fn for_each_wall(&self, mut visit: impl FnMut(Cell, usize) -> Result<()>) -> Result<()> {
        let mut is_seen = collected(self.open.iter().copied())?;
        for index in 0..is_seen.len() {
            if !is_seen[index] {
                let first = Cell::new(index / self.cols, index % self.cols);
                visit(first, self.mark_wall(first, &mut is_seen)?)?;
            }
        }
        Ok(())
    }

    /// How many separate pieces of wall there are.
    pub fn wall_pieces(&self) -> Result<usize> {
        let mut count = 0;
        self.for_each_wall(|_, _| {
            count += 1;
            Ok(())
        })?;
        Ok(count)
    }
}
