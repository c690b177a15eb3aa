//! How far a ray goes in each of the eight directions, 64 cells at a step.

use super::point::Point;
use crate::Result;
use crate::bits::Bits;
use crate::shape::Shape;
use crate::sides::DIRECTIONS;

/// For each direction, the cells from which a ray may not go on.
///
/// A direction lists the cells in an order in which its move goes to the next bit. Diagonals wrap round from one
/// side of the grid to the other, so that every line is equally long:
///
/// ```text
///    right          down        down and right
///   0 1 2 3       0 3 6 9          0 3 6 9
///   4 5 6 7       1 4 7 a          a 1 4 7
///   8 9 a b       2 5 8 b          8 b 2 5
/// ```
pub(super) struct Rays {
    shape: Shape,
    stops: [Bits; 8],
}

impl Rays {
    pub fn new(shape: Shape) -> Result<Self> {
        let mut stops = <[Bits; 8]>::default();
        for stops in &mut stops {
            *stops = Bits::new(shape.len())?;
        }
        Ok(Self { shape, stops })
    }

    #[inline]
    fn position(&self, point: Point, direction: usize) -> usize {
        let [down, right] = DIRECTIONS[direction].map(i32::from);
        let (rows, cols) = (self.shape.rows as i32, self.shape.cols as i32);
        let (row, col) = (i32::from(point.row), i32::from(point.col));
        let position = match down {
            0 => row * cols + col,
            _ => (col - down * right * row).rem_euclid(cols) * rows + row,
        };
        let is_backward = 2 * down + right < 0;
        (if is_backward { rows * cols - 1 - position } else { position }) as usize
    }

    /// Stops the rays in a direction at a point, if it is inside the grid.
    pub fn stop(&mut self, point: Point, direction: usize) {
        if (point.row as usize) < self.shape.rows && (point.col as usize) < self.shape.cols {
            let position = self.position(point, direction);
            self.stops[direction].set(position, true);
        }
    }

    /// The moves that a ray makes before it stops, or `most` if that is less. One or the other must keep it
    /// inside the grid.
    #[inline]
    pub fn cast(&self, from: Point, direction: usize, most: usize) -> usize {
        let (start, mut moves) = (self.position(from, direction), 0);
        loop {
            let stops = self.stops[direction].run(start + moves);
            moves += stops.trailing_zeros() as usize;
            if stops != 0 || moves >= most {
                return moves.min(most);
            }
        }
    }

    /// Whether nothing stops the route that makes its diagonal moves first.
    #[inline]
    pub fn is_direct(&self, from: Point, to: Point) -> bool {
        let bend = from.bend(to);
        [(from, bend), (bend, to)].into_iter().all(|(from, to)| {
            let (direction, moves) = from.leg(to);
            self.cast(from, direction, moves) == moves
        })
    }
}
