//! Keeping off the walls: how far they are, the nearest place to stand, and costs to steer by.

use crate::error::Cause;
use crate::{Builder, Cell, Cells, Cost, Grid, Result, memory};

impl Grid {
    /// The straight distance from each cell's centre to the nearest wall's, in reading order and in the units of the
    /// [sampling](Grid::sampling). It is 0 on a wall, and infinite if there is none.
    ///
    /// It measures to wall cells alone, and not to closed sides or the grid's edge. Takes time in proportion to the grid's cells.
    ///
    /// ```
    /// let grid = gridwave::Grid::from_open(1, 4, &[false, true, true, false])?;
    /// assert_eq!(grid.clearance()?, [0.0, 1.0, 1.0, 0.0]);
    /// # Ok::<(), gridwave::Error>(())
    /// ```
    pub fn clearance(&self) -> Result<Vec<f64>> {
        self.distances_to(|index| (!self.space.open.get(index)).then_some(0.0), 0.0)
    }

    /// The straight distance from each cell's centre to the nearest of some points. `point` says whether a cell has
    /// one, and how far above or below its centre. Each is also `shift` to the right of it. Both are in cells.
    pub(super) fn distances_to(&self, point: impl Fn(usize) -> Option<f64>, shift: f64) -> Result<Vec<f64>> {
        let (len, cols) = (self.space.shape.len(), self.cols());
        // First, how many rows away the nearest point in each cell's column is.
        let mut gaps = memory::collected((0..len).map(|index| point(index).unwrap_or(f64::INFINITY)))?;
        (cols..len).for_each(|at| gaps[at] = gaps[at].min(gaps[at - cols] + 1.0));
        (cols..len).rev().for_each(|at| gaps[at - cols] = gaps[at - cols].min(gaps[at] + 1.0));

        let mut walls = Vec::new();
        memory::reserve(&mut walls, cols)?;
        for (row, gaps) in gaps.chunks_mut(cols).enumerate() {
            spread_along_row(gaps, self.cell_size_in(row), shift, &mut walls);
        }
        Ok(gaps)
    }

    /// For each cell, the open one whose centre is nearest in a straight line: itself if it is open, and of equally near
    /// ones the first in reading order. `None` if there is none `within` that distance, in the units of the
    /// [sampling](Grid::sampling).
    ///
    /// Its time follows the area that is nearer. Fails if a cell is outside the grid, or `within` is NaN or negative.
    ///
    /// ```
    /// let grid = gridwave::Grid::from_open(1, 4, &[false, false, true, true])?;
    /// assert_eq!(grid.nearest_open([(0, 0), (0, 1)], 1.5)?, [None, Some((0, 2).into())]);
    /// # Ok::<(), gridwave::Error>(())
    /// ```
    pub fn nearest_open(
        &self,
        cells: impl Cells,
        within: impl Into<Option<f64>>,
    ) -> Result<Vec<Option<Cell>>> {
        let limit = within.into().unwrap_or(f64::INFINITY);
        if limit.is_nan() || limit < 0.0 {
            return Err(Cause::Negative("within", limit).into());
        }
        cells.listed().try_for_each(|cell| self.space.locate(cell).map(drop))?;
        // Three cells of 0.05 are within 0.15, although their product rounds to more.
        memory::collected(cells.listed().map(|cell| self.open_cell_near(cell, limit * (1.0 + 1e-12))))
    }

    /// A new grid with these costs, in reading order, and with this one's walls, sides, rules and elevation.
    ///
    /// A wall's cost may be anything. Fails as [`Builder::build`] does on the costs.
    ///
    /// ```
    /// let grid = gridwave::Grid::from_open(1, 4, &[false, true, true, true])?;
    /// let costs: Vec<f64> = grid.clearance()?.iter().map(|room| 1.0 + 6.0 / room).collect();
    /// assert_eq!(grid.with_costs(&costs)?.distances((0, 1), None)?.get((0, 3)), Some(7.0));
    /// # Ok::<(), gridwave::Error>(())
    /// ```
    pub fn with_costs<C: Cost>(&self, costs: &[C]) -> Result<Grid> {
        let open = memory::collected((0..self.space.shape.len()).map(|index| self.space.open.get(index)))?;
        Builder::like(self).open(&open).sides(&self.all_sides()?).costs(costs).build()
    }

    /// The height and width of the cells in a row. Where they change by row, a straight line is measured in its start's.
    fn cell_size_in(&self, row: usize) -> [f64; 2] {
        self.sampling_by_row().map_or(self.sampling().into(), |sizes| sizes[2 * row])
    }

    /// Looks along the cell's own row, and then along those above and below, as far as could still be nearer.
    fn open_cell_near(&self, cell: Cell, mut limit: f64) -> Option<Cell> {
        let ([height, width], mut nearest) = (self.cell_size_in(cell.row()), None);
        let length = |down: usize, across: usize| (down as f64 * height).hypot(across as f64 * width);
        for down in 0..self.rows() {
            if length(down, 0) > limit {
                break;
            }
            let most = (limit / width + 1.0) as usize;
            let cols = cell.col().saturating_sub(most)..self.cols().min(cell.col().saturating_add(most));
            let rows =
                [cell.row().checked_sub(down), Some(cell.row() + down).filter(|&row| row < self.rows())];
            for row in rows.into_iter().flatten() {
                let is_open = |&col: &usize| self.space.open.get(row * self.cols() + col);
                let ends = [(cols.start..=cell.col()).rfind(is_open), (cell.col()..cols.end).find(is_open)];
                for found in ends.into_iter().flatten().map(|col| Cell::new(row, col)) {
                    let distance = length(down, found.col().abs_diff(cell.col()));
                    if distance < limit || distance == limit && nearest.is_none_or(|other| found < other) {
                        (limit, nearest) = (distance, Some(found));
                    }
                }
            }
        }
        nearest
    }
}

/// The nearest wall of a column, as seen from one row.
struct Wall {
    col: f64,
    /// How far above or below the row it is, in cell widths.
    rise: f64,
    /// From this column on, it is nearer than the walls to its left.
    takes_over: f64,
}

/// Turns each cell's rows to the nearest wall of its column into its distance to the nearest wall of any.
///
/// Along the row, the square of the distance to a wall is a parabola. One pass keeps those that are lowest somewhere, and
/// a second reads them off (Felzenszwalb and Huttenlocher's method).
fn spread_along_row(gaps: &mut [f64], [height, width]: [f64; 2], shift: f64, walls: &mut Vec<Wall>) {
    walls.clear();
    for (col, gap) in gaps.iter().enumerate().filter(|(_, gap)| gap.is_finite()) {
        let mut wall =
            Wall { col: col as f64 + shift, rise: gap * (height / width), takes_over: f64::NEG_INFINITY };
        while let Some(last) = walls.last() {
            let lead = (wall.rise - last.rise) * (wall.rise + last.rise) / (wall.col - last.col);
            let crossing = (wall.col + last.col + lead) / 2.0;
            if crossing > last.takes_over {
                wall.takes_over = crossing;
                break;
            }
            walls.pop();
        }
        walls.push(wall);
    }
    for (col, gap) in gaps.iter_mut().enumerate().rev().map(|(col, gap)| (col as f64, gap)) {
        while walls.pop_if(|wall| wall.takes_over > col).is_some() {}
        if let Some(wall) = walls.last() {
            *gap = width * ((col - wall.col).powi(2) + wall.rise.powi(2)).sqrt();
        }
    }
}
