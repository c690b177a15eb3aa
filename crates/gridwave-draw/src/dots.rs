//! The cells as pixels, for maps with too many to draw one by one.

use std::ops::Range;

use gridwave::{Cell, Sides};

use crate::palette::{self, Rgb};
use crate::view::{Edge, Style, View};

/// How many times a wall's weight an open dot has in a pixel's colour, so that a fine maze keeps its colours.
const OPEN_WEIGHT: u64 = 3;

/// The map as a field of dots: one a cell, or more where sides must show.
///
/// ```text
/// Blocks  c     Walls  # # #    Pipes  # # #
///                      # c c           # c c
///                      # c #           # c #
/// ```
///
/// Neighbours share the walls between them, so that style takes two dots a cell and one more at the end.
#[derive(Clone, Copy)]
pub struct Dots<'a>(pub &'a View<'a>);

impl Dots<'_> {
    /// The dots that each cell adds along an axis, and the dots before the first cell's middle one.
    fn pitch_and_lead(self) -> (usize, usize) {
        match self.0.style {
            Style::Blocks => (1, 0),
            Style::Walls => (2, 1),
            Style::Pipes => (3, 1),
        }
    }

    /// The dots across and down.
    pub fn size(self) -> [usize; 2] {
        let (pitch, lead) = self.pitch_and_lead();
        self.0.size().map(|cells| (cells - 1) * pitch + 2 * lead + 1)
    }

    /// The dot in the middle of a cell.
    pub fn middle(self, cell: Cell) -> [usize; 2] {
        let (pitch, lead) = self.pitch_and_lead();
        [0, 1]
            .map(|axis| [cell.col(), cell.row()][axis].saturating_sub(self.0.crop[axis].start) * pitch + lead)
    }

    /// The open cell that a dot shows, or `None` for a wall.
    #[inline]
    fn cell(self, [x, y]: [usize; 2]) -> Option<Cell> {
        let view = self.0;
        let (cell, open) = match view.style {
            Style::Blocks => (Cell::new(y, x), true),
            Style::Walls => {
                let cell = Cell::new(y.checked_sub(1)? / 2, x.checked_sub(1)? / 2);
                let passable = |cell, side| view.edge(cell, side) != Edge::Wall;
                let open = match (x % 2, y % 2) {
                    (1, 1) => true,
                    (0, 1) => passable(cell, Sides::RIGHT),
                    (1, 0) => passable(cell, Sides::DOWN),
                    _ => !view.has_post(cell),
                };
                (cell, open)
            }
            Style::Pipes => {
                let cell = Cell::new(y / 3, x / 3);
                let side = match (x % 3, y % 3) {
                    (1, 1) => Sides::NONE,
                    (1, 0) => Sides::UP,
                    (2, 1) => Sides::RIGHT,
                    (1, 2) => Sides::DOWN,
                    (0, 1) => Sides::LEFT,
                    _ => return None,
                };
                (cell, view.sides(cell).contains(side))
            }
        };
        (open && view.grid.is_open(cell)).then_some(cell)
    }

    /// The dots of the whole map that are under one pixel of a picture `size` pixels across and down.
    #[inline]
    fn places(self, pixel: [usize; 2], size: [usize; 2]) -> impl Iterator<Item = [usize; 2]> {
        let (dots, (pitch, _)) = (self.size(), self.pitch_and_lead());
        let [xs, ys] = [0, 1].map(|axis| {
            let (shown, hidden) =
                (share(pixel[axis], size[axis], dots[axis]), self.0.crop[axis].start * pitch);
            hidden + shown.start..hidden + shown.end
        });
        ys.flat_map(move |y| xs.clone().map(move |x| [x, y]))
    }

    /// What each of those dots shows.
    #[inline]
    pub fn under(self, pixel: [usize; 2], size: [usize; 2]) -> impl Iterator<Item = Option<Cell>> {
        self.places(pixel, size).map(move |dot| self.cell(dot))
    }

    /// The colours of those that are walls.
    pub fn walls(self, pixel: [usize; 2], size: [usize; 2]) -> impl Iterator<Item = Rgb> {
        self.places(pixel, size).filter(move |&dot| self.cell(dot).is_none()).map(move |dot| self.wall(dot))
    }

    #[inline]
    fn wall(self, [x, y]: [usize; 2]) -> Rgb {
        if self.0.style == Style::Blocks { self.0.wall(Cell::new(y, x)) } else { palette::WALL }
    }

    /// The colour of a pixel: the mean of the dots under it.
    pub fn colour(self, pixel: [usize; 2], size: [usize; 2], fill: impl Fn(Cell) -> Rgb) -> Rgb {
        let (mut sums, mut total) = ([0; 3], 0);
        self.places(pixel, size).for_each(|dot| {
            let (colour, weight) =
                self.cell(dot).map_or_else(|| (self.wall(dot), 1), |cell| (fill(cell), OPEN_WEIGHT));
            sums = [0, 1, 2].map(|at| sums[at] + weight * u64::from(colour.0[at]));
            total += weight;
        });
        Rgb(sums.map(|sum| (sum / total) as u8))
    }
}

/// The part of `0..len` that falls to one of `parts`; never empty.
///
/// When shrinking, parts overlap so as to have one even length. A maze repeats every two dots, and would otherwise
/// come out in stripes.
#[inline]
fn share(part: usize, parts: usize, len: usize) -> Range<usize> {
    let start = part * len / parts;
    let width = if len > parts { len.div_ceil(parts).next_multiple_of(2) } else { 1 };
    start..(start + width).min(len)
}
