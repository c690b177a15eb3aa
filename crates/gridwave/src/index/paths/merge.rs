//! One label for each block of 8 × 8 cells, merged from the labels of the corners that its cells see.
//!
//! It is made of *offers*: if you see this corner, that hub is so much farther on. An offer is kept only if, for
//! some cell of the block, it is the best way to its hub and no earlier hub nearby lies on a way as short. All 64
//! cells are weighed at once, in loops that the compiler turns into vector instructions.

use bytemuck::Zeroable;

use super::graph::{Graph, Sight};
use super::labels::HubLabels;
use super::lists::Lists;
use super::metric::{FAR, IntegerMetric, Length};
use super::outline::Outline;
use super::point::Point;
use super::workers::{Allowance, Built, Workers, require};
use crate::vector::{Cpu, on_cpu};
use crate::{Result, memory};

const SIGHT_BITS: u32 = 11;
/// The most corners in sight of one block, and the most offers to it.
pub(super) const MOST_SIGHTS: usize = (1 << SIGHT_BITS) - 8;
pub(super) const MOST_OFFERS: usize = 1 << 15;
/// The most offers to all blocks together. Each takes 12 bytes, and twice that while the index is built.
const MOST_OFFERS_IN_ALL: usize = 48 << 20;
/// How many earlier hubs are tried as a way to a hub.
const RIVALS: usize = 8;
const BLOCKS_A_JOB: usize = 64;

#[derive(Clone, Copy, Zeroable)]
pub(super) struct Offer {
    /// The hub in the high bits, and in the low [`SIGHT_BITS`] the corner's position among the block's sights.
    key: u32,
    /// From the corner to the hub.
    pub length: Length,
}

impl Offer {
    #[inline(always)]
    pub fn new(hub: usize, sight: usize, length: Length) -> Self {
        Self { key: (hub << SIGHT_BITS | sight) as u32, length }
    }

    #[inline(always)]
    pub fn hub(self) -> usize {
        self.key as usize >> SIGHT_BITS
    }

    #[inline(always)]
    pub fn sight(self) -> usize {
        self.key as usize % (1 << SIGHT_BITS)
    }
}

/// A block's offers, each with the waypoint of its corner in its hub's tree.
pub(super) type Offers = Vec<(Offer, u32)>;

/// The offers to each block.
pub(super) fn offers(
    outline: &Outline,
    metric: IntegerMetric,
    graph: &Graph,
    labels: &HubLabels,
    workers: &mut Workers,
) -> Built<Vec<Offers>> {
    let (rivals, allowance) = (&rivals(labels)?, Allowance::new(MOST_OFFERS_IN_ALL));
    let mut mergers = workers.scratch(|| {
        let slots = memory::filled(labels.hubs.len(), NO_SLOT)?;
        Ok(Merger { slots, ..Merger::default() })
    })?;
    let jobs = workers.map(&mut mergers, outline.blocks.count, BLOCKS_A_JOB, |merger, blocks| {
        let mut merged = Vec::new();
        for block in blocks {
            let (top_left, sights) = (outline.blocks.top_left(block), &graph.sights[block]);
            require(sights.len() <= MOST_SIGHTS)?;
            on_cpu!(Cpu::default(), _using => {
                merger.gather(outline, metric, labels, top_left, sights)?;
                merger.weigh(rivals)
            })?;
            require(merger.offers.len() <= MOST_OFFERS)?;
            allowance.spend(merger.offers.len())?;
            memory::push(&mut merged, memory::copied(&merger.offers)?)?;
        }
        Ok(merged)
    })?;
    Ok(memory::gathered(jobs.into_iter().flatten())?)
}

/// For each hub, the nearest of the earlier hubs in its label, and the lengths to them.
fn rivals(labels: &HubLabels) -> Result<Lists<(u32, Length)>> {
    let (mut rivals, mut earlier) = (Vec::new(), Vec::new());
    for (hub, &corner) in (0..).zip(&labels.hubs) {
        let label = &labels.labels[corner as usize];
        earlier.clear();
        memory::extend(&mut earlier, &label[..label.len() - 1])?;
        if earlier.len() > RIVALS {
            earlier.select_nth_unstable_by_key(RIVALS, |entry| entry.length);
        }
        for entry in earlier.iter().take(RIVALS) {
            memory::push(&mut rivals, (hub, (entry.hub, entry.length)))?;
        }
    }
    Lists::grouped(labels.hubs.len(), rivals.iter().copied())
}

/// A length for each cell of a block.
#[derive(Clone, Copy)]
#[repr(align(64))]
struct Lengths([Length; 64]);

impl Lengths {
    const NONE: Self = Self([FAR; 64]);

    /// From a corner to the cells that see it.
    #[inline(always)]
    fn from_corner(metric: IntegerMetric, corner: Point, top_left: Point, cells: u64) -> Self {
        let mut lengths = Self::NONE;
        let cols = [0, 1, 2, 3, 4, 5, 6, 7].map(|col| top_left.col + col);
        for (row, lengths) in (0..).zip(lengths.0.as_chunks_mut().0) {
            *lengths =
                metric.to_eight(corner, [top_left.row + row; 8], cols, (cells >> (8 * row)) as u8, FAR);
        }
        lengths
    }

    /// Lowers each length to that in `other` plus `extra`.
    #[inline(always)]
    fn lower(&mut self, other: &Self, extra: Length) {
        for (own, other) in self.0.iter_mut().zip(&other.0) {
            *own = (*own).min(other + extra);
        }
    }
}

const NO_SLOT: u32 = u32::MAX;
/// In place of a length: the cell needs no offer, or no further one, for this hub.
const SERVED: Length = Length::MAX;

/// One thread's scratch memory for merging.
#[derive(Default)]
struct Merger {
    offers: Offers,
    /// For each sight, the lengths to its corner.
    to_corners: Vec<Lengths>,
    /// For each hub, its position in the next three lists, if it is on offer.
    slots: Vec<u32>,
    hubs: Vec<usize>,
    to_hubs: Vec<Lengths>,
    wanted: Vec<Lengths>,
}

impl Merger {
    /// Lists the entries in the labels of the corners in sight, as offers.
    #[inline(always)]
    fn gather(
        &mut self,
        outline: &Outline,
        metric: IntegerMetric,
        labels: &HubLabels,
        top_left: Point,
        sights: &[Sight],
    ) -> Result<()> {
        self.to_corners.clear();
        self.offers.clear();
        for (position, sight) in sights.iter().enumerate() {
            let (corner, label) = (outline.point(sight.corner), &labels.labels[sight.corner as usize]);
            memory::push(&mut self.to_corners, Lengths::from_corner(metric, corner, top_left, sight.cells))?;
            // Leave out the hubs for which every cell would turn back at the corner. A branch would be
            // unpredictable, so each offer is written, and then kept or overwritten.
            let (back, mut kept) = (shared_bearing(corner, top_left, sight.cells), self.offers.len());
            memory::reserve(&mut self.offers, label.len())?;
            self.offers.resize(kept + label.len(), Zeroable::zeroed());
            let offers = &mut self.offers[..];
            for entry in label {
                offers[kept] = (Offer::new(entry.hub as usize, position, entry.length), entry.way >> 4);
                kept += usize::from(entry.way as u8 & back == 0);
            }
            self.offers.truncate(kept);
        }
        Ok(())
    }

    /// Drops the offers that no cell needs.
    #[inline(always)]
    fn weigh(&mut self, rivals: &Lists<(u32, Length)>) -> Result<()> {
        let Self { offers, to_corners, slots, hubs, to_hubs, wanted } = self;
        to_hubs.clear();
        for (offer, _) in &*offers {
            let slot = &mut slots[offer.hub()];
            if *slot == NO_SLOT {
                *slot = hubs.len() as u32;
                memory::push(hubs, offer.hub())?;
                memory::push(to_hubs, Lengths::NONE)?;
            }
            to_hubs[*slot as usize].lower(&to_corners[offer.sight()], offer.length);
        }

        // A cell wants an offer of its best length to a hub, unless the way through a rival is as short.
        wanted.clear();
        for (&hub, best) in hubs.iter().zip(&*to_hubs) {
            let mut lengths = Lengths::NONE;
            for &(rival, onward) in &rivals[hub] {
                if let Some(to_rival) = to_hubs.get(slots[rival as usize] as usize) {
                    lengths.lower(to_rival, onward);
                }
            }
            for (length, &best) in lengths.0.iter_mut().zip(&best.0) {
                *length = if best < *length { best } else { SERVED };
            }
            memory::push(wanted, lengths)?;
        }

        let mut kept = 0;
        for position in 0..offers.len() {
            let (offer, mut serves_any) = (offers[position].0, 0);
            let wanted = &mut wanted[slots[offer.hub()] as usize];
            for (wanted, to_corner) in wanted.0.iter_mut().zip(&to_corners[offer.sight()].0) {
                let served = if *wanted == to_corner + offer.length { SERVED } else { 0 };
                (*wanted, serves_any) = (*wanted | served, serves_any | served);
            }
            offers[kept] = offers[position];
            kept += usize::from(serves_any != 0);
        }
        offers.truncate(kept);
        hubs.drain(..).for_each(|hub| slots[hub] = NO_SLOT);
        Ok(())
    }
}

/// The bits of the [`Point::bearing`] from a corner that some `cells` of a block all share.
#[inline(always)]
fn shared_bearing(corner: Point, top_left: Point, cells: u64) -> u8 {
    let cols = cells.to_le_bytes().into_iter().fold(0, |cols, row| cols | row);
    let at = |row: u32, col: u32| Point { row: top_left.row + row as i16, col: top_left.col + col as i16 };
    let (first, last) =
        (at(cells.trailing_zeros() / 8, cols.trailing_zeros()), at(cells.ilog2() / 8, cols.ilog2()));
    corner.bearing(first) & corner.bearing(last)
}
