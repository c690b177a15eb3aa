//! Maps built to make a label-correcting sweep over 16×16 tiles visit each tile many times.
//!
//! The top half of each is open, so that the map as a whole does not look like thin corridors, which would be
//! sent to another kernel.

use super::{Map, generate};

/// Corridors that cross a tile's edge and come back on every other row: a new visit each time.
///
/// ```text
/// ...|...
/// ###|##.
/// ...|...
/// .##|###
/// ```
pub fn stitches(side: usize) -> Map {
    half_open("stitches", side, |row, col| match (row % 4, (col + 8) % 16) {
        (_, 15) => false,
        (1, across) => across == 14 || col == side - 1,
        (3, across) => across == 0 || col == 0,
        _ => true,
    })
}

/// One corridor that runs to and fro diagonally. It passes through each tile ten times, far apart along its
/// length, and turns at every cell, while a sweep follows only straight runs.
pub fn staircases(side: usize) -> Map {
    let last_row = side - side / 2 - 1;
    half_open("staircases", side, |row, col| {
        let Some(below) = row.checked_sub(1) else { return col == 0 };
        let is_gap = match (below + col) / 3 % 2 {
            0 => below == 0 || col == side - 1,
            _ => row == last_row || col == 0,
        };
        (below + col) % 3 != 2 || is_gap
    })
}

/// A maze with loops, cut by straight roads. Tiles are reached early by long ways round, and then corrected.
pub fn shortcuts(side: usize) -> Map {
    let maze = generate::maze(side, 3);
    half_open("shortcuts", side, |row, col| col % 48 == 8 || maze.open[row * side + col])
}

/// `lower` counts its rows from the top of the lower half.
fn half_open(name: &str, side: usize, lower: impl Fn(usize, usize) -> bool) -> Map {
    let is_open = |row: usize, col| row.checked_sub(side / 2).is_none_or(|row| lower(row, col));
    Map::from_fn(&format!("{name}-{side}"), side, side, is_open)
}
