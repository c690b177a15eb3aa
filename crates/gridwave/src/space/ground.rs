//! Cells that are walls for one query alone. The space is neither edited nor copied: each kernel mends the moves near
//! a blocked cell as it reads them.

use std::ops::Range;

use super::Space;
use crate::bits::ones;
use crate::kernels::shared::Marks;
use crate::shape::Shape;
use crate::sides::neighbour;
use crate::{Cell, Corners, Result, memory};

#[derive(Default)]
pub(crate) struct Blocked {
    /// Open cells of the grid, each once.
    pub cells: Vec<Cell>,
    pub marks: Marks,
    /// At least the cells whose moves differ from the grid's: the [`block`] round each blocked cell.
    pub near: Marks,
}

/// The rows and the columns of the 3 × 3 block round a cell.
#[inline]
pub(crate) fn block(shape: Shape, cell: Cell) -> [Range<usize>; 2] {
    [(cell.row(), shape.rows), (cell.col(), shape.cols)]
        .map(|(at, len)| at.saturating_sub(1)..len.min(at + 2))
}

impl Blocked {
    /// Blocks `cells`, which must be inside the grid, but only those that `matter` and none that is `spared`.
    pub fn set(
        &mut self,
        space: &Space,
        cells: &[Cell],
        matter: impl Fn(Cell) -> bool,
        spared: impl Iterator<Item = Cell>,
    ) -> Result<()> {
        let shape = space.shape;
        self.marks.reset(shape)?;
        self.near.reset(shape)?;
        self.cells.clear();
        for &cell in cells {
            let index = space.locate(cell)?;
            if matter(cell) && space.open.get(index) && !self.marks.contains(index) {
                self.marks.insert(index);
                memory::push(&mut self.cells, cell)?;
            }
        }
        spared.filter_map(|cell| shape.index(cell)).for_each(|index| self.marks.remove(index));
        self.cells.retain(|&cell| self.marks.contains(shape.position(cell)));
        for [rows, cols] in self.cells.iter().map(|&cell| block(shape, cell)) {
            rows.for_each(|row| self.near.insert_run(row * shape.cols + cols.start, (1 << cols.len()) - 1));
        }
        Ok(())
    }

    #[cold]
    fn exits(&self, space: &Space, index: usize) -> u8 {
        if self.marks.contains(index) { 0 } else { self.exits_if_free(space, index) }
    }

    /// The legal moves that a cell of a grid has, or would have if it were not blocked itself.
    #[inline]
    pub fn exits_if_free(&self, space: &Space, index: usize) -> u8 {
        let (offsets, legal) = (space.shape.offsets(), &space.legal.exits);
        let beside = |direction: usize| index.wrapping_add(offsets[direction]);
        let moves = legal[index];
        let free: u8 = ones(moves).map(|way| u8::from(!self.marks.contains(beside(way))) << way).sum();
        // Only the diagonals beside a straight move that was just lost can have lost their way round.
        let lost = moves & !free & 15;
        // Straight move `k` is beside diagonals `4 + k` and `4 + (k + 3) % 4`.
        let at_risk = free & (lost << 4 | (lost >> 1 | lost << 3) << 4);
        let has_route =
            |first: usize, second: usize| free >> first & 1 != 0 && legal[beside(first)] >> second & 1 != 0;
        let is_cut_off = |&way: &usize| match (space.rules.corners, way - 4, (way - 3) % 4) {
            (Corners::Never, ..) => true,
            (Corners::One, one, other) => !has_route(one, other) && !has_route(other, one),
            (Corners::Always, ..) => false,
        };
        ones(at_risk).filter(is_cut_off).fold(free, |moves, way| moves & !(1 << way))
    }

    #[cold]
    fn entrances(&self, space: &Space, index: usize) -> u8 {
        let offsets = space.shape.offsets();
        let is_legal =
            |&way: &usize| self.exits(space, index.wrapping_add(offsets[way])) >> (way ^ 2) & 1 != 0;
        ones(space.legal.entrances(index)).filter(is_legal).map(|direction| 1 << direction).sum()
    }
}

/// A space as one query sees it: without the cells that the query blocks.
#[derive(Clone, Copy)]
pub(crate) struct Ground<'a> {
    pub space: &'a Space,
    pub blocked: Option<&'a Blocked>,
}

impl<'a> Ground<'a> {
    /// With nothing blocked.
    pub fn plain(space: &'a Space) -> Self {
        Self { space, blocked: None }
    }

    /// Whether a cell is neither a wall nor blocked.
    #[inline(always)]
    pub fn is_open(self, index: usize) -> bool {
        self.space.open.get(index) && !self.blocked.is_some_and(|blocked| blocked.marks.contains(index))
    }

    /// The legal moves from a cell of a grid.
    #[inline(always)]
    pub fn exits(self, index: usize) -> u8 {
        match self.blocked {
            Some(blocked) if blocked.near.contains(index) => blocked.exits(self.space, index),
            _ => self.space.legal.exits[index],
        }
    }

    /// The directions in which lie the neighbours that can move to a cell.
    #[inline(always)]
    pub fn entrances(self, index: usize) -> u8 {
        match self.blocked {
            Some(blocked) if blocked.near.contains(index) => blocked.entrances(self.space, index),
            _ => self.space.legal.entrances(index),
        }
    }

    /// Whether a path on the grid keeps clear of the blocked cells and their corners.
    pub fn allows(self, path: &[Cell]) -> bool {
        let Some(blocked) = self.blocked else { return true };
        path.windows(2).all(|pair| {
            let index = self.space.shape.position(pair[0]);
            !blocked.near.contains(index)
                || ones(self.exits(index)).any(|way| neighbour(pair[0], way) == pair[1])
        })
    }

    /// True only if there is no wall anywhere. It is known only where there are costs.
    #[inline(always)]
    pub fn is_all_open(self) -> bool {
        self.space.cost_bounds.counted == self.space.shape.len() && self.blocked.is_none()
    }

    /// Which of the 64 cells from `start` are open, as bits.
    #[inline(always)]
    pub fn open_run(self, start: usize) -> u64 {
        self.space.open.run(start) & !self.blocked.map_or(0, |blocked| blocked.marks.run(start))
    }
}
