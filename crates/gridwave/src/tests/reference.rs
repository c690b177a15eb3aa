//! The rules and a textbook Dijkstra, written to be read. Nothing here uses the engine.

use std::cmp::Reverse;
use std::collections::BinaryHeap;
use std::fmt;

pub type At = (usize, usize);

#[derive(Clone)]
pub struct Map {
    pub rows: usize,
    pub cols: usize,
    pub open: Vec<bool>,
    pub sides: Vec<u8>,
    pub costs: Option<Vec<f64>>,
    pub one_way: bool,
    /// With eight moves: how many of a diagonal's two routes must be legal, and its cost.
    pub diagonals: Option<(usize, f64)>,
}

impl Map {
    pub fn new(rows: usize, cols: usize) -> Self {
        let (open, sides) = (vec![true; rows * cols], vec![15; rows * cols]);
        Self { rows, cols, open, sides, costs: None, one_way: false, diagonals: None }
    }

    pub fn index(&self, (row, col): At) -> usize {
        row * self.cols + col
    }

    pub fn cells(&self) -> impl Iterator<Item = At> + use<> {
        let cols = self.cols;
        (0..self.rows * cols).map(move |index| (index / cols, index % cols))
    }

    fn cost(&self, at: At) -> f64 {
        self.costs.as_ref().map_or(1.0, |costs| costs[self.index(at)])
    }

    pub fn is_open(&self, at: At) -> bool {
        at.0 < self.rows && at.1 < self.cols && self.open[self.index(at)] && self.cost(at) < f64::INFINITY
    }

    /// The cost of a move, if it is legal.
    pub fn step(&self, from: At, to: At) -> Option<f64> {
        if !self.is_open(from) || !self.is_open(to) {
            return None;
        }
        let (exit, entrance) = match (to.0 as isize - from.0 as isize, to.1 as isize - from.1 as isize) {
            (-1, 0) => (1, 4),
            (0, 1) => (2, 8),
            (1, 0) => (4, 1),
            (0, -1) => (8, 2),
            (-1 | 1, -1 | 1) => {
                let (needed, cost) = self.diagonals?;
                let legal = |&via: &At| self.step(from, via).and(self.step(via, to)).is_some();
                let routes = [(from.0, to.1), (to.0, from.1)].into_iter().filter(legal).count();
                return (routes >= needed).then_some(self.cost(to) * cost);
            }
            _ => return None,
        };
        let leaves = self.sides[self.index(from)] & exit != 0;
        let enters = self.one_way || self.sides[self.index(to)] & entrance != 0;
        (leaves && enters).then_some(self.cost(to))
    }

    /// Each cell's distance from the nearest source, or infinity past the limit.
    pub fn distances(&self, sources: &[At], limit: f64) -> Vec<f64> {
        self.search(sources, limit, |from, to| self.step(from, to))
    }

    pub fn search(&self, sources: &[At], limit: f64, step: impl Fn(At, At) -> Option<f64>) -> Vec<f64> {
        let mut distances = vec![f64::INFINITY; self.rows * self.cols];
        let mut heap: BinaryHeap<_> = sources.iter().map(|&at| Reverse((0, at))).collect();
        while let Some(Reverse((bits, at))) = heap.pop() {
            let distance = f64::from_bits(bits);
            if distance > limit || distances[self.index(at)].is_finite() {
                continue;
            }
            distances[self.index(at)] = distance;
            for row in at.0.saturating_sub(1)..=at.0 + 1 {
                for col in at.1.saturating_sub(1)..=at.1 + 1 {
                    if let Some(cost) = step(at, (row, col)) {
                        heap.push(Reverse(((distance + cost).to_bits(), (row, col))));
                    }
                }
            }
        }
        distances
    }

    pub fn reached(&self, distances: &[f64]) -> Vec<At> {
        self.cells().filter(|&at| distances[self.index(at)].is_finite()).collect()
    }
}

impl fmt::Display for Map {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        writeln!(
            f,
            "{} x {}, one-way {}, diagonals {:?}",
            self.rows, self.cols, self.one_way, self.diagonals
        )?;
        for at in self.cells().take(2000) {
            match (self.is_open(at), self.sides[self.index(at)]) {
                (false, _) => write!(f, "#")?,
                (true, 15) => write!(f, ".")?,
                (true, mask) => write!(f, "{mask:x}")?,
            }
            write!(f, "{}", if at.1 + 1 == self.cols { "\n" } else { "" })?;
        }
        Ok(())
    }
}
