//! One test case of either problem.

use gridwave::{Cell, Grid, Sides};
use gridwave_maps::swea1953::SIDES;

use crate::Result;

pub(crate) const UP: u8 = Sides::UP.bits();
pub(crate) const RIGHT: u8 = Sides::RIGHT.bits();
pub(crate) const DOWN: u8 = Sides::DOWN.bits();
pub(crate) const LEFT: u8 = Sides::LEFT.bits();

/// The open sides of each type of tile, as bits. A maze uses the first two: 0 is a wall, and 1 is open all round.
pub(crate) const TUNNELS: [u8; 8] = {
    let (mut bits, mut tile) = ([0; 8], 0);
    while tile < bits.len() {
        bits[tile] = SIDES[tile].bits();
        tile += 1;
    }
    bits
};

pub(crate) fn opposite(side: u8) -> u8 {
    (side << 2 | side >> 2) & 15
}

/// A grid and the question asked of it. Cells are named by their index in reading order.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Case {
    pub rows: usize,
    pub cols: usize,
    /// Each cell's index in [`TUNNELS`].
    pub tiles: Vec<u8>,
    pub start: usize,
    /// With a limit, the question is how many cells are within it. Without, how far the last cell is.
    /// Both count the start as 1.
    pub hours: Option<u32>,
}

impl Case {
    pub fn from_fn(rows: usize, cols: usize, mut tile: impl FnMut(usize, usize) -> u8) -> Self {
        let tiles = (0..rows * cols).map(|index| tile(index / cols, index % cols)).collect();
        Self { rows, cols, tiles, start: 0, hours: None }
    }

    /// From rows of digits with spaces between the rows, such as `"110 011"`.
    pub fn from_digits(picture: &str) -> Self {
        let rows: Vec<&[u8]> = picture.split(' ').map(str::as_bytes).collect();
        Self::from_fn(rows.len(), rows[0].len(), |row, col| rows[row][col] - b'0')
    }

    /// The same tiles, with the question of how many cells are within `hours` of a start.
    pub fn asking(self, (row, col): (usize, usize), hours: u32) -> Self {
        Self { start: row * self.cols + col, hours: Some(hours), ..self }
    }

    pub fn goal(&self) -> Option<usize> {
        self.hours.is_none().then(|| self.tiles.len() - 1)
    }

    pub fn cell(&self, index: usize) -> Cell {
        Cell::new(index / self.cols, index % self.cols)
    }

    /// The cell on one side of another, unless that is outside the grid.
    pub fn beside(&self, index: usize, side: u8) -> Option<usize> {
        match side {
            UP => index.checked_sub(self.cols),
            DOWN => Some(index + self.cols).filter(|&below| below < self.tiles.len()),
            LEFT => (!index.is_multiple_of(self.cols)).then(|| index - 1),
            _ => Some(index + 1).filter(|right| !right.is_multiple_of(self.cols)),
        }
    }

    /// The mirror image in the diagonal from the top left, which has the same answer.
    pub fn transposed(&self) -> Self {
        const MIRRORED: [u8; 8] = [0, 1, 3, 2, 6, 5, 4, 7];
        let tile = |row, col| MIRRORED[usize::from(self.tiles[col * self.cols + row])];
        let start = self.start % self.cols * self.rows + self.start / self.cols;
        Self { start, hours: self.hours, ..Self::from_fn(self.cols, self.rows, tile) }
    }

    pub fn grid(&self) -> Result<Grid> {
        let mut sides = Vec::new();
        sides.try_reserve_exact(self.tiles.len())?;
        sides.extend(self.tiles.iter().map(|&tile| SIDES[usize::from(tile & 7)]));
        Ok(Grid::from_sides(self.rows, self.cols, &sides)?)
    }

    /// The right answer, from the engine: -1 where there is no path.
    pub fn answer(&self) -> Result<i64> {
        let (grid, start) = (self.grid()?, self.cell(self.start));
        Ok(match self.hours {
            Some(hours) => grid.count(start, f64::from(hours - 1))? as i64,
            None => {
                let path = grid.path(start, self.cell(self.tiles.len() - 1), None)?;
                path.map_or(-1, |path| path.steps() as i64 + 1)
            }
        })
    }
}
