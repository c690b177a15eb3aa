//! What the solvers share: a matrix of cells, a breadth-first search, and a flood fill.

use std::collections::{HashMap, VecDeque};
use std::ops::{Index, IndexMut};

use crate::case::Case;

/// A row and a column. Cells compare by row first.
pub type Cell = (usize, usize);
/// A change of row and of column.
pub type Direction = (isize, isize);

/// Up, left, down and right.
pub const DIRECTIONS: [Direction; 4] = [(-1, 0), (0, -1), (1, 0), (0, 1)];

#[derive(Clone, PartialEq)]
pub struct Matrix<T> {
    pub rows: usize,
    pub cols: usize,
    items: Vec<T>,
}

impl<T> Index<Cell> for Matrix<T> {
    type Output = T;

    fn index(&self, (row, col): Cell) -> &T {
        &self.items[row * self.cols + col]
    }
}

impl<T> IndexMut<Cell> for Matrix<T> {
    fn index_mut(&mut self, (row, col): Cell) -> &mut T {
        &mut self.items[row * self.cols + col]
    }
}

impl<T: Copy + PartialEq> Matrix<T> {
    pub fn new(rows: usize, cols: usize, item: impl FnMut(Cell) -> T) -> Self {
        Self { rows, cols, items: (0..rows * cols).map(|at| (at / cols, at % cols)).map(item).collect() }
    }

    /// A matrix of the same size, with an item for each cell.
    pub fn map<U: Copy + PartialEq>(&self, item: impl FnMut(Cell) -> U) -> Matrix<U> {
        Matrix::new(self.rows, self.cols, item)
    }

    /// In reading order.
    pub fn cells(&self) -> impl Iterator<Item = Cell> + use<T> {
        let cols = self.cols;
        (0..self.rows).flat_map(move |row| (0..cols).map(move |col| (row, col)))
    }

    pub fn lines(&self) -> impl Iterator<Item = &[T]> {
        self.items.chunks(self.cols)
    }

    /// The cells that hold an item.
    pub fn all(&self, item: T) -> Vec<Cell> {
        self.cells().filter(|&cell| self[cell] == item).collect()
    }

    pub fn bottom_right(&self) -> Cell {
        (self.rows - 1, self.cols - 1)
    }

    pub fn is_on_border(&self, (row, col): Cell) -> bool {
        row == 0 || col == 0 || row == self.rows - 1 || col == self.cols - 1
    }

    /// The next cell in a direction, unless that is outside the matrix.
    pub fn step(&self, (row, col): Cell, (down, right): Direction) -> Option<Cell> {
        let (row, col) = (row.checked_add_signed(down)?, col.checked_add_signed(right)?);
        (row < self.rows && col < self.cols).then_some((row, col))
    }

    pub fn neighbours(&self, cell: Cell) -> impl Iterator<Item = Cell> + use<T> {
        DIRECTIONS.map(|direction| self.step(cell, direction)).into_iter().flatten()
    }

    /// The fewest moves from any of the starts to each cell, if it can be reached.
    pub fn distances(&self, starts: &[Cell], can_enter: impl Fn(Cell) -> bool) -> Matrix<Option<u32>> {
        let mut distances = self.map(|_| None);
        starts.iter().for_each(|&start| distances[start] = Some(0));
        let mut queue = VecDeque::from_iter(starts.iter().map(|&start| (start, 0)));
        while let Some((cell, distance)) = queue.pop_front() {
            for next in self.neighbours(cell) {
                if distances[next].is_none() && can_enter(next) {
                    distances[next] = Some(distance + 1);
                    queue.push_back((next, distance + 1));
                }
            }
        }
        distances
    }

    /// The regions of the cells that belong to one.
    pub fn regions(&self, belongs: impl Fn(Cell) -> bool) -> Vec<Vec<Cell>> {
        self.groups(&belongs, |_, next| belongs(next))
    }

    /// The same, where only some neighbours are joined. Each group's cells are in order of distance from its first.
    pub fn groups(
        &self,
        belongs: impl Fn(Cell) -> bool,
        joins: impl Fn(Cell, Cell) -> bool,
    ) -> Vec<Vec<Cell>> {
        let (mut seen, mut groups) = (self.map(|_| false), Vec::new());
        for first in self.cells() {
            if seen[first] || !belongs(first) {
                continue;
            }
            seen[first] = true;
            // The group is its own queue.
            let (mut group, mut done) = (vec![first], 0);
            while let Some(&cell) = group.get(done) {
                for next in self.neighbours(cell) {
                    if !seen[next] && joins(cell, next) {
                        seen[next] = true;
                        group.push(next);
                    }
                }
                done += 1;
            }
            groups.push(group);
        }
        groups
    }

    /// For each cell, the index of the region that it is in.
    pub fn labels(&self, regions: &[Vec<Cell>]) -> Matrix<Option<usize>> {
        let mut labels = self.map(|_| None);
        for (label, region) in regions.iter().enumerate() {
            region.iter().for_each(|&cell| labels[cell] = Some(label));
        }
        labels
    }
}

impl Matrix<u32> {
    /// The regions of the cells above 0.
    pub fn islands(&self) -> Vec<Vec<Cell>> {
        self.regions(|cell| self[cell] > 0)
    }

    /// The same with 0 everywhere but in up to `most` joined cells of its largest island, which keeps off the border.
    pub fn one_island(&self, most: usize) -> Self {
        let islands = self.regions(|cell| self[cell] > 0 && !self.is_on_border(cell));
        let largest = islands.into_iter().max_by_key(Vec::len).unwrap_or_default();
        let mut kept = self.map(|_| 0);
        largest.into_iter().take(most).for_each(|cell| kept[cell] = self[cell]);
        kept
    }
}

impl Case {
    /// Its grid, where the symbols are numbers.
    pub fn numbers(&self) -> Matrix<u32> {
        let number =
            |at: usize| self.values.get(at).copied().unwrap_or(self.rules.symbol(self.tiles[at]).value);
        Matrix {
            rows: self.layers * self.rows,
            cols: self.cols,
            items: (0..self.tiles.len()).map(number).collect(),
        }
    }

    /// Its grid, where the symbols are characters.
    pub fn letters(&self) -> Matrix<char> {
        let letter = |&tile: &u8| char::from(self.rules.symbol(tile).text.as_bytes()[0]);
        Matrix {
            rows: self.layers * self.rows,
            cols: self.cols,
            items: self.tiles.iter().map(letter).collect(),
        }
    }

    pub fn parameter(&self, name: &str) -> u64 {
        self.parameters[name]
    }

    /// Replaces its grid with one of the same size and the same symbols.
    pub(super) fn set_numbers(&mut self, numbers: Matrix<u32>) {
        if self.values.is_empty() {
            let tiles = HashMap::<_, _>::from_iter(
                self.rules.tiles().map(|tile| (self.rules.symbol(tile).value, tile)),
            );
            self.tiles = numbers.items.iter().map(|number| tiles[number]).collect();
        } else {
            self.values = numbers.items;
        }
    }

    pub(super) fn set_letters(&mut self, letters: Matrix<char>) {
        let tile = |&letter: &char| {
            self.rules.tiles().find(|&tile| self.rules.symbol(tile).text.starts_with(letter))
        };
        self.tiles = letters.items.iter().filter_map(tile).collect();
    }

    pub(super) fn set_parameter(&mut self, name: &str, value: usize) {
        self.parameters.insert(name.to_owned(), value as u64);
    }
}
