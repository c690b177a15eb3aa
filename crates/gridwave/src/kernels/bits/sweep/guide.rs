//! What a search heads for: nothing, or its goals.

use super::solve::Rim;
use crate::Cell;
use crate::index::tiles::{COLUMNS, SIZE, Tiles};
use crate::kernels::shared::Goals;
use crate::vector::Vector;

/// Estimates of the way left, over one tile.
pub(super) struct Estimates<V> {
    /// Bounds on the estimates inside the tile.
    pub least: i32,
    pub greatest: i32,
    /// The estimate just past a crossing is its lane here, plus the value of its side in `beyond`.
    pub along: Rim<V>,
    pub beyond: [i32; 4],
    pub has_goals: bool,
}

/// What a search heads for. Estimates change by at most one a step, and are zero at a goal.
pub(super) trait Guide: Copy {
    /// How many keys share a bucket of the queue.
    const BUCKET_WIDTH: u32;
    /// Whether a bucket's tiles are taken all at once, or always the newest first.
    const IN_BATCHES: bool;
    /// Whether its estimates hold across a link.
    const FOLLOWS_LINKS: bool;

    fn estimate(self, cell: Cell) -> i32;
    fn estimates<V: Vector>(self, tiles: &Tiles, tile: usize) -> Estimates<V>;
}

#[derive(Clone, Copy)]
pub(super) struct Everywhere;

impl Guide for Everywhere {
    const BUCKET_WIDTH: u32 = 8;
    const IN_BATCHES: bool = true;
    const FOLLOWS_LINKS: bool = true;

    #[inline(always)]
    fn estimate(self, _: Cell) -> i32 {
        0
    }

    #[inline(always)]
    fn estimates<V: Vector>(self, _: &Tiles, _: usize) -> Estimates<V> {
        Estimates { least: 0, greatest: 0, along: [V::zeroed(); 2], beyond: [0; 4], has_goals: false }
    }
}

/// The estimate is the rows plus the columns to the rectangle round the goals.
impl Guide for &Goals {
    const BUCKET_WIDTH: u32 = 2;
    const IN_BATCHES: bool = false;
    const FOLLOWS_LINKS: bool = false;

    #[inline(always)]
    fn estimate(self, cell: Cell) -> i32 {
        let (rows, cols) = self.gap(cell);
        (rows + cols) as i32
    }

    #[inline(always)]
    fn estimates<V: Vector>(self, tiles: &Tiles, tile: usize) -> Estimates<V> {
        /// The row that each byte of the turned tile's vector 0 holds.
        const ROWS: [[u8; 16]; 2] = [
            [0, 0, 1, 1, 2, 2, 3, 3, 4, 4, 5, 5, 6, 6, 7, 7],
            [15, 15, 14, 14, 13, 13, 12, 12, 11, 11, 10, 10, 9, 9, 8, 8],
        ];
        let tile_row = (tile as u32 / tiles.across as u32) as usize;
        let rows = AxisGaps::new(self.rows, tile_row * SIZE, V::of(ROWS));
        let cols = AxisGaps::new(self.cols, (tile - tile_row * tiles.across) * SIZE, V::of(COLUMNS));
        let least = rows.least + cols.least;
        Estimates {
            least,
            greatest: least + 2 * (SIZE as i32 - 1),
            along: [cols.extra, rows.extra],
            beyond: [
                rows.before + cols.least,
                rows.after + cols.least,
                cols.before + rows.least,
                cols.after + rows.least,
            ],
            has_goals: least == 0,
        }
    }
}

/// How far a tile's rows, or its columns, are from the goals' span of them.
struct AxisGaps<V> {
    least: i32,
    /// For each lane, how much more than the least.
    extra: V,
    /// For the row or column just outside the tile, on either side.
    before: i32,
    after: i32,
}

impl<V: Vector> AxisGaps<V> {
    #[inline(always)]
    fn new(span: [usize; 2], start: usize, lanes: V) -> Self {
        const LAST: i32 = SIZE as i32 - 1;
        let (low, high) = (span[0] as i32 - start as i32, span[1] as i32 - start as i32);
        let (near_low, near_high) =
            (V::splat8(low.clamp(0, LAST) as u8), V::splat8(high.clamp(0, LAST) as u8));
        Self {
            least: (low - LAST).max(-high).max(0),
            extra: near_low.saturating_sub8(lanes).or(lanes.saturating_sub8(near_high)),
            before: (low + 1).max(-1 - high).max(0),
            after: (low - LAST - 1).max(LAST + 1 - high).max(0),
        }
    }
}
