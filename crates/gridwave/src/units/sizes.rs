//! Grids for units that are larger than a cell: squares and discs.

use crate::error::Cause;
use crate::sides::{DOWN, LEFT, RIGHT, UP, neighbour};
use crate::{Builder, Grid, Result, Sides, memory};

/// In a byte whose low four bits are open sides: that there is room to stand.
const FITS: u8 = 16;

impl Grid {
    /// A new grid for a unit of `size` × `size` cells, which stands on its top left cell and pays that cell's cost.
    ///
    /// The unit fits where all its cells are open and inside the grid, with no side between them that is closed both
    /// ways. It can make a straight move if each of its cells can. Takes time in proportion to the grid's cells,
    /// whatever the size. Fails if the size is 0.
    ///
    /// ```
    /// let mut grid = gridwave::Grid::builder(2, 4).build()?;
    /// grid.set_open((1, 3), false)?;
    /// assert_eq!(grid.for_size(2)?.count((0, 0), None)?, 2);
    /// # Ok::<(), gridwave::Error>(())
    /// ```
    pub fn for_size(&self, size: usize) -> Result<Grid> {
        let (len, cols) = (self.space.shape.len(), self.cols());
        let own = |index: usize| {
            self.space.terrain.get(index).sides.bits() | if self.space.open.get(index) { FITS } else { 0 }
        };
        let mut blocks = memory::collected((0..len).map(own))?;
        if size == 0 {
            return Err(Cause::NoSize.into());
        } else if size > self.rows().min(cols) {
            blocks.fill(0);
        } else if size > 1 {
            // A larger block is made of overlapping blocks of 2 × 2, and each side within it is within one of them.
            self.join_fours(&mut blocks);
            and_over(&mut blocks, 1, size - 1)?;
            and_over(&mut blocks, cols, size - 1)?;
        }
        let open = memory::collected(blocks.iter().map(|block| block & FITS != 0))?;
        let sides = |index: usize| match open[index] {
            true => Sides::truncated(blocks[index]),
            false => self.space.terrain.get(index).sides,
        };
        Builder::like(self).open(&open).sides(&memory::collected((0..len).map(sides))?).build()
    }

    /// Makes each cell's byte that of the 2 × 2 block whose top left it is.
    fn join_fours(&self, blocks: &mut [u8]) {
        let (cols, exits) = (self.cols(), &self.space.legal.exits);
        let across = |left: usize| exits[left] >> RIGHT | exits[left + 1] >> LEFT;
        let down = |top: usize| exits[top] >> DOWN | exits[top + cols] >> UP;
        let with_row_below = blocks.len() - cols;
        for start in (0..with_row_below).step_by(cols) {
            for at in start..start + cols - 1 {
                let is_joined = across(at) & across(at + cols) & down(at) & down(at + 1) & 1;
                blocks[at] &=
                    blocks[at + 1] & blocks[at + cols] & blocks[at + cols + 1] & (is_joined * FITS + 15);
            }
            blocks[start + cols - 1] = 0;
        }
        blocks[with_row_below..].fill(0);
    }

    /// A new grid without the cells whose centre is within `radius` of a wall's centre, that distance included: the
    /// places for the centre of a round robot. A side between two open cells that is closed both ways is a wall too,
    /// measured to its middle. The grid's edge is none, since a map may be part of a larger place.
    ///
    /// The radius is in cells, or in the units of the [sampling](Grid::sampling). Takes time in proportion to the
    /// grid's cells, whatever the radius. Fails if it is NaN or negative.
    ///
    /// ```
    /// let grid = gridwave::Grid::from_open(1, 5, &[false, true, true, true, true])?.inflated(2.0)?;
    /// assert!(!grid.is_open((0, 2)) && grid.is_open((0, 3)));
    /// # Ok::<(), gridwave::Error>(())
    /// ```
    pub fn inflated(&self, radius: f64) -> Result<Grid> {
        if radius.is_nan() || radius < 0.0 {
            return Err(Cause::Negative("radius", radius).into());
        }
        // Three cells of 0.05 are within 0.15, although their product rounds to more.
        let radius = if self.space.rules.is_sampled() { radius * (1.0 + 1e-12) } else { radius };
        let is_clear = |room: f64| room > radius || room == f64::INFINITY;
        let mut open = match self.space.row_sizes {
            Some(_) => memory::collected(self.clearance()?.into_iter().map(is_clear))?,
            None => self.clear_of_walls(radius)?,
        };
        if self.space.legal.has_thin_walls() {
            let is_shut = |index, side| self.has_thin_wall(index, side);
            let mut keep_clear = |rooms: Vec<f64>| {
                open.iter_mut().zip(rooms).for_each(|(open, room)| *open &= is_clear(room));
            };
            keep_clear(self.distances_to(|at| (is_shut(at, UP) || is_shut(at, DOWN)).then_some(0.5), 0.0)?);
            keep_clear(self.distances_to(|at| is_shut(at, RIGHT).then_some(0.0), 0.5)?);
        }
        Builder::like(self).open(&open).sides(&self.all_sides()?).build()
    }

    /// Whether a cell and the one across a side are open, and neither can be entered from the other.
    fn has_thin_wall(&self, index: usize, side: usize) -> bool {
        let (shape, exits) = (self.space.shape, &self.space.legal.exits);
        shape.index(neighbour(shape.cell(index), side)).is_some_and(|other| {
            let has_move = (exits[index] >> side | exits[other] >> (side ^ 2)) & 1 != 0;
            self.space.open.get(index) && self.space.open.get(other) && !has_move
        })
    }

    /// Whether each cell's [clearance](Grid::clearance) is above a radius. Whole numbers take half the memory.
    fn clear_of_walls(&self, radius: f64) -> Result<Vec<bool>> {
        let (len, cols, widths) = (self.space.shape.len(), self.cols(), self.half_widths(radius)?);
        // How many rows away the nearest wall in each cell's column is.
        let gap = |index| if self.space.open.get(index) { u32::MAX } else { 0 };
        let mut gaps = memory::collected((0..len).map(gap))?;
        (cols..len).for_each(|at| gaps[at] = gaps[at].min(gaps[at - cols].saturating_add(1)));
        (cols..len).rev().for_each(|at| gaps[at - cols] = gaps[at - cols].min(gaps[at].saturating_add(1)));

        // That wall's disc covers a stretch of the row. One sweep closes the right halves, and one the left.
        let mut open = memory::filled(len, true)?;
        let sweep = |left_to_close: u32, (open, &gap): (&mut bool, &u32)| {
            let width = left_to_close.max(widths.get(gap as usize).copied().unwrap_or(0));
            *open &= width == 0;
            width.saturating_sub(1)
        };
        for (open, gaps) in open.chunks_mut(cols).zip(gaps.chunks(cols)) {
            open.iter_mut().zip(gaps).fold(0, sweep);
            open.iter_mut().zip(gaps).rfold(0, sweep);
        }
        Ok(open)
    }

    pub(super) fn all_sides(&self) -> Result<Vec<Sides>> {
        memory::collected((0..self.space.shape.len()).map(|index| self.space.terrain.get(index).sides))
    }

    /// For each row from a disc's middle, how many of its cells lie in the middle column or to the right of it.
    fn half_widths(&self, radius: f64) -> Result<Vec<u32>> {
        let [_, dy, dx] = self.space.rules.sampling;
        let mut width = self.cols();
        memory::collected((0..self.rows()).map(|row| {
            let length = |y: f64, x: f64| (y * y + x * x).sqrt();
            while width > 0 && length(row as f64 * dy, (width - 1) as f64 * dx) > radius {
                width -= 1;
            }
            width as u32
        }))
    }
}

/// Makes each byte the AND of `count` bytes from it, `stride` apart, with zeros past the end.
///
/// Cut the line into pieces of `count`. Any `count` bytes are then the end of one piece and the beginning of the next, so
/// two running ANDs serve for them all (van Herk's method).
fn and_over(bytes: &mut [u8], stride: usize, count: usize) -> Result<()> {
    let mut beginnings = memory::copied(bytes)?;
    for (ends, beginnings) in bytes.chunks_mut(stride * count).zip(beginnings.chunks_mut(stride * count)) {
        (stride..ends.len()).for_each(|at| beginnings[at] &= beginnings[at - stride]);
        (stride..ends.len()).rev().for_each(|at| ends[at - stride] &= ends[at]);
    }
    let later = beginnings[stride * (count - 1)..].iter().chain(std::iter::repeat(&0));
    bytes.iter_mut().zip(later).for_each(|(end, beginning)| *end &= beginning);
    Ok(())
}
