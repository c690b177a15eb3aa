//! Links in the sweep. When a visit lowers the cell that a link leaves, the link holds an *offer* for the cell that it
//! enters. That cell's tile waits in the queue for it, as it does for a value on its border.

use super::TileSweep;
use super::borders::SEED_RANGE;
use super::guide::{Everywhere, Guide};
use super::queue::BUCKETS;
use super::solve::INFINITE;
use crate::index::tiles::{Tiles, position};
use crate::space::Ground;
use crate::{Result, memory};

/// The sweep takes links that cost a whole number up to this, which is as far ahead as its queue reaches.
pub(crate) const DEAREST_LINK: f64 = (BUCKETS * Everywhere::BUCKET_WIDTH) as f64;

const LEAVING: usize = 0;
const ENTERING: usize = 1;

/// One direction of a link. Each pair is for the cell that it leaves, and the one that it enters.
#[derive(Clone, Copy, Default)]
struct Crossing {
    tiles: [u32; 2],
    /// Where the cells are in their tiles' patches.
    positions: [u8; 2],
    /// The next crossing that leaves the same tile, and the next that enters the same; or 0.
    next: [u32; 2],
    cost: i32,
    offer: i32,
    /// Whether the offer has yet to be used.
    is_waiting: bool,
}

#[derive(Default)]
pub(super) struct Crossings {
    /// Empty without links, and otherwise after a dummy at position 0.
    list: Vec<Crossing>,
    /// For each tile, the first crossing that leaves it and the first that enters it; or 0.
    first: Vec<[u32; 2]>,
}

impl Crossings {
    #[inline]
    pub fn reset(&mut self, tiles: &Tiles, ground: Ground, is_backward: bool) -> Result<()> {
        self.list.drain(..).flat_map(|old| old.tiles).for_each(|tile| self.first[tile as usize] = [0; 2]);
        if ground.space.links.is_empty() { Ok(()) } else { self.fill(tiles, ground, is_backward) }
    }

    #[cold]
    fn fill(&mut self, tiles: &Tiles, ground: Ground, is_backward: bool) -> Result<()> {
        memory::at_least(&mut self.first, tiles.walls.len())?;
        memory::push(&mut self.list, Crossing::default())?;
        for (from, hop) in ground.space.links.all(is_backward).filter(|(_, hop)| ground.is_open(hop.other)) {
            memory::reserve(&mut self.list, 1)?;
            let (cells, number) =
                ([from, hop.other].map(|end| ground.space.shape.cell(end)), self.list.len());
            let ends = cells.map(|cell| tiles.containing(cell));
            self.list.push(Crossing {
                tiles: ends.map(|tile| tile as u32),
                positions: cells.map(|cell| position(cell.row(), cell.col()) as u8),
                next: [LEAVING, ENTERING]
                    .map(|end| std::mem::replace(&mut self.first[ends[end]][end], number as u32)),
                cost: hop.cost as i32,
                offer: i32::MAX,
                is_waiting: false,
            });
        }
        Ok(())
    }

    #[inline(always)]
    pub fn is_empty(&self) -> bool {
        self.list.is_empty()
    }

    /// Whether any leaves a tile or enters it.
    #[inline(always)]
    pub fn touch(&self, tile: usize) -> bool {
        !self.is_empty() && self.first[tile] != [0; 2]
    }
}

impl TileSweep {
    /// Makes `patch` a copy of `from`, lowered by the offers for its tile. One that is too far ahead waits on.
    #[cold]
    pub(super) fn use_offers(&mut self, tile: usize, from: usize, patch: usize) -> Result<()> {
        self.patches.values[patch] = self.patches.values[from];
        let (base, mut number) = (self.patches.headers[patch].base, self.crossings.first[tile][ENTERING]);
        while number != 0 {
            let crossing = &mut self.crossings.list[number as usize];
            number = crossing.next[ENTERING];
            let values = bytemuck::bytes_of_mut(&mut self.patches.values[patch]);
            if crossing.is_waiting && crossing.offer - base > SEED_RANGE {
                self.queue.push(tile, crossing.offer as u32 / Everywhere::BUCKET_WIDTH)?;
            } else if std::mem::take(&mut crossing.is_waiting) {
                let value = &mut values[usize::from(crossing.positions[ENTERING])];
                *value = (*value).min((crossing.offer - base) as u8);
            }
        }
        Ok(())
    }

    /// Lowers the offers of the links that leave a tile, which has just been solved.
    #[cold]
    pub(super) fn make_offers(&mut self, tile: usize, patch: usize) -> Result<()> {
        let (base, mut number) = (self.patches.headers[patch].base, self.crossings.first[tile][LEAVING]);
        while number != 0 {
            let crossing = &mut self.crossings.list[number as usize];
            number = crossing.next[LEAVING];
            let value =
                bytemuck::bytes_of(&self.patches.values[patch])[usize::from(crossing.positions[LEAVING])];
            let offer = base + i32::from(value) + crossing.cost;
            if value != INFINITE && offer < crossing.offer {
                (crossing.offer, crossing.is_waiting) = (offer, true);
                self.queue
                    .push(crossing.tiles[ENTERING] as usize, offer as u32 / Everywhere::BUCKET_WIDTH)?;
            }
        }
        Ok(())
    }
}
