//! The distances that a search has found. A *patch* holds those of one tile, as bytes above a base.
//!
//! A tile may be reached again by another route. If that is soon after, the visit continues on the tile's latest
//! patch. Long after, bytes would not span the difference, so it starts a new one. A cell's distance is its least
//! in any patch of its tile.

use super::solve::INFINITE;
use crate::index::tiles::position;
use crate::vector::AlignedBytes;
use crate::{Cell, Result, memory};

/// A visit continues on a patch whose base is less than this below its own.
const NEAR: i32 = 64;

/// A patch's bytes, in the layout of [`crate::index::tiles`].
pub(super) type PatchBytes = [AlignedBytes; 8];

/// The rest of a patch.
#[derive(Clone, Copy)]
pub(super) struct PatchHeader {
    pub base: i32,
    pub tile: u32,
    /// The tile's patch before this one, or 0.
    pub earlier: u32,
}

/// Patches are numbered in the order made. Patch 0 has no cell reached, and stands for none.
#[derive(Default)]
pub(super) struct Patches {
    pub headers: Vec<PatchHeader>,
    /// It may be longer than `headers`.
    pub values: Vec<PatchBytes>,
    /// For each tile, its latest patch.
    pub latest: Vec<u32>,
}

impl Patches {
    pub fn reset(&mut self, tiles: usize) -> Result<()> {
        for header in self.headers.drain(..).skip(1) {
            self.latest[header.tile as usize] = 0;
        }
        memory::at_least(&mut self.latest, tiles)?;
        memory::extend_to(&mut self.values, 1)?;
        self.values[0] = [AlignedBytes([INFINITE; 32]); 8];
        memory::push(&mut self.headers, PatchHeader { base: -NEAR - 1, tile: 0, earlier: 0 })
    }

    /// Continues a tile's latest patch if its base is near enough to `base`, or else starts a new one.
    ///
    /// Returns the patch to start from, the one to write, and the base of that.
    #[inline(always)]
    pub fn open(&mut self, tile: usize, base: i32) -> Result<(usize, usize, i32)> {
        let (earlier, new) = (self.latest[tile], self.headers.len());
        let old_base = self.headers[earlier as usize].base;
        if base - old_base < NEAR {
            return Ok((earlier as usize, earlier as usize, old_base));
        }
        memory::extend_to(&mut self.values, new + 1)?;
        memory::push(&mut self.headers, PatchHeader { base, tile: tile as u32, earlier })?;
        self.latest[tile] = new as u32;
        Ok((0, new, base))
    }

    /// Gives a cell the distance 0, as 1 above a base of -1. No byte is ever 0.
    pub fn add_source(&mut self, tile: usize, source: Cell) -> Result<()> {
        let (from, patch, _) = self.open(tile, -1)?;
        self.values[patch] = self.values[from];
        bytemuck::bytes_of_mut(&mut self.values[patch])[position(source.row(), source.col())] = 1;
        Ok(())
    }

    /// A cell's distance in a patch of its tile, if it has one there.
    #[inline(always)]
    pub fn distance(&self, patch: usize, cell: Cell) -> Option<i32> {
        let value = bytemuck::bytes_of(&self.values[patch])[position(cell.row(), cell.col())];
        (value != INFINITE).then(|| self.headers[patch].base + i32::from(value))
    }
}
