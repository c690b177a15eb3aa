//! The path to a goal, traced backward through the patches of a finished search.
//!
//! Every cell with a distance has a neighbour with one less, since the distance is that of a real route. The trace
//! goes straight on for as long as it can, which keeps the path tidy and the branches predictable.

use super::TileSweep;
use crate::index::tiles::{SIZE, Tiles, position};
use crate::sides::{DOWN, LEFT, RIGHT, UP, neighbour};
use crate::space::Space;
use crate::{Cell, Result, memory};

impl TileSweep {
    /// Lists a shortest path to the nearest goal, or nothing if none was reached.
    pub fn trace(&self, space: &Space, tiles: &Tiles, cells: &mut Vec<Cell>) -> Result<()> {
        let Some(goal) = self.nearest else { return Ok(()) };
        let mut distance = self.bound as usize;
        memory::reserve(cells, distance + 1)?;
        cells.resize(distance + 1, goal);
        while distance > 0 {
            let before = distance;
            distance = self.walk::<UP>(space, tiles, &mut cells[..=distance]);
            distance = self.walk::<RIGHT>(space, tiles, &mut cells[..=distance]);
            distance = self.walk::<DOWN>(space, tiles, &mut cells[..=distance]);
            distance = self.walk::<LEFT>(space, tiles, &mut cells[..=distance]);
            assert!(distance < before, "a distance came from no neighbour");
        }
        Ok(())
    }

    /// From the last of the `cells`, fills in those before it that lie straight ahead, each one step nearer the
    /// source. Returns the position of the earliest, which is its distance.
    #[inline(always)]
    fn walk<const HEADING: usize>(&self, space: &Space, tiles: &Tiles, cells: &mut [Cell]) -> usize {
        let mut distance = cells.len() - 1;
        let mut cell = cells[distance];
        let can_move =
            |cell: Cell| space.legal.exits[cell.row() * space.shape.cols + cell.col()] >> HEADING & 1 != 0;
        while distance > 0 && can_move(cell) {
            let next = neighbour(cell, HEADING);
            let Some((values, mut value)) = self.patch_with(tiles, next, distance as i32 - 1) else { break };
            (cell, distance) = (next, distance - 1);
            cells[distance] = cell;
            // The rest of the way through this tile needs only this patch. Walls have no value in it.
            let along = if HEADING == UP || HEADING == DOWN { cell.row() } else { cell.col() } % SIZE;
            let room = if HEADING == UP || HEADING == LEFT { along } else { SIZE - 1 - along };
            for slot in cells[..distance].iter_mut().rev().take(room) {
                let next = neighbour(cell, HEADING);
                if values[position(next.row(), next.col())] >= value
                    || space.legal.has_thin_walls() && !can_move(cell)
                {
                    break;
                }
                (cell, distance, value) = (next, distance - 1, value - 1);
                *slot = cell;
            }
        }
        distance
    }

    /// The patch in which a cell has a distance, if any, and its value there.
    #[inline(always)]
    fn patch_with(&self, tiles: &Tiles, cell: Cell, distance: i32) -> Option<(&[u8; SIZE * SIZE], u8)> {
        let mut patch = self.patches.latest[tiles.containing(cell)] as usize;
        while patch != 0 {
            let header = &self.patches.headers[patch];
            if self.patches.distance(patch, cell) == Some(distance) {
                return Some((
                    bytemuck::cast_ref(&self.patches.values[patch]),
                    (distance - header.base) as u8,
                ));
            }
            patch = header.earlier as usize;
        }
        None
    }
}
