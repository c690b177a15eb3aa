//! The distances of a small map as an aligned table.

use gridwave::{Distances, Grid};

const MOST_ROWS: usize = 60;

/// A line for each row, with `#` for a wall and `.` for a cell not reached. `None` if there are too many rows,
/// or the lines would be longer than `width`.
pub fn aligned(grid: &Grid, distances: &Distances, width: usize) -> Option<String> {
    let (rows, cols) = (grid.rows(), grid.cols());
    if rows > MOST_ROWS || cols > width {
        return None;
    }
    let max = distances.max()?;
    let whole = distances.costs().unwrap_or_default().iter().all(|&cost| cost == cost.floor());
    // Two decimals, or as many as give the greatest distance three digits.
    let decimals = if whole { 0 } else { (2.0 - max.log10().floor()).max(2.0) as usize };
    let each = format!("{max:.decimals$}").len();
    if cols * (each + 1) - 1 > width {
        return None;
    }
    let entry = |cell| match distances.get(cell) {
        Some(distance) => format!("{distance:each$.decimals$}"),
        None => format!("{:>each$}", if grid.is_open(cell) { '.' } else { '#' }),
    };
    Some(
        (0..rows)
            .map(|row| (0..cols).map(|col| entry((row, col))).collect::<Vec<_>>().join(" ") + "\n")
            .collect(),
    )
}
