//! The tile sweep: distances on four-move grids without costs, 256 cells at a time.
//!
//! **Idea.** Run Dijkstra's algorithm, or A*, over 16 × 16 tiles instead of cells. A visit to a tile
//!
//! 1. reads the distances on its four [`borders`], as bytes above a base;
//! 2. solves its inside from them, all at once ([`solve`]);
//! 3. keeps the result in the tile's [patch](patches), which [`read`] and [`trace`] later turn into answers;
//! 4. lowers the borders, and puts the neighbour behind each lowered one in the [`queue`].
//!
//! **Invariant.** Every value on a border or in a patch is the length of a real route. If a border holds a value
//! that one of its tiles has not yet used, that tile is in the queue under a key no greater than the value plus the
//! estimate of the way left. So a visit's base can be worked out from its key, and the search may stop once the
//! keys reach the limit or the best goal.
//!
//! **Cost.** About one visit a tile on open maps, and more where walls split tiles. The search gives up, for
//! the caller to search cell by cell, if it overspends its [`ALLOWANCE`] for the tiles touched, or if a route
//! inside one tile outgrows a byte. So its time and memory are linear in the tiles touched, whatever the map.

mod borders;
mod guide;
mod links;
mod patches;
mod queue;
mod read;
mod solve;
mod touched;
mod trace;

use self::borders::{BorderDistances, HORIZON, TileBorders};
use self::guide::{Everywhere, Guide};
use self::links::Crossings;
pub(crate) use self::links::DEAREST_LINK;
use self::patches::{PatchBytes, Patches};
use self::queue::TileQueue;
pub(crate) use self::read::Entry;
use self::solve::INFINITE;
use self::touched::TouchedTiles;
use crate::index::tiles::{Tiles, Walls};
use crate::kernels::shared::Goals;
use crate::space::Ground;
use crate::vector::{Cpu, Using, Vector, on_cpu};
use crate::{Cell, Result, memory};

/// Work is counted in sweeps. This much for each tile is about what a search cell by cell would take.
const ALLOWANCE: isize = 56;
/// What a visit costs beside its sweeps.
const VISIT: isize = 4;
/// A patch's values stay below this, so that a step and an estimate can be added without saturating.
const DEEPEST: u8 = INFINITE - 17;

/// A search's scratch memory, and afterward its result.
#[derive(Default)]
pub(crate) struct TileSweep {
    queue: TileQueue,
    /// For each tile, and for one more row of them.
    borders: Vec<BorderDistances>,
    across: usize,
    patches: Patches,
    touched: TouchedTiles,
    crossings: Crossings,
    /// Each goal with its tile's number, sorted by that.
    goals: Vec<(u32, Cell)>,
    /// Only distances below this are wanted: the limit plus one, or the distance of `nearest`.
    bound: i32,
    nearest: Option<Cell>,
}

impl TileSweep {
    /// About how much memory has been written to. Each patch stands for its tile's other scratch too.
    pub fn bytes(&self) -> usize {
        2 * size_of_val(&self.patches.values[..])
    }

    /// Finds every distance up to `limit`, or with `goals` just enough to trace a path to the nearest.
    ///
    /// Returns false if it gave up. There can be no goals if there are [`links`].
    pub fn run(
        &mut self,
        cpu: Cpu,
        ground: Ground,
        is_backward: bool,
        sources: &[Cell],
        limit: u32,
        goals: Option<&Goals>,
    ) -> Result<bool> {
        let tiles = ground.space.tiles(cpu)?;
        self.reset(tiles, limit)?;
        self.touched.reset(tiles, ground)?;
        self.crossings.reset(tiles, ground, is_backward)?;
        match goals {
            None => on_cpu!(cpu, using => self.search(using, tiles, ground, sources, Everywhere)),
            Some(goals) => {
                memory::reserve(&mut self.goals, goals.cells.len())?;
                self.goals.extend(goals.cells.iter().map(|&goal| (tiles.containing(goal) as u32, goal)));
                self.goals.sort_unstable();
                on_cpu!(cpu, using => self.search(using, tiles, ground, sources, goals))
            }
        }
    }

    fn reset(&mut self, tiles: &Tiles, limit: u32) -> Result<()> {
        for header in self.patches.headers.iter().skip(1) {
            TileBorders(&mut self.borders[header.tile as usize..][..=self.across]).clear();
        }
        self.patches.reset(tiles.walls.len())?;
        self.goals.clear();
        (self.across, self.nearest) = (tiles.across, None);
        self.bound = limit.min(i32::MAX as u32 - 1) as i32 + 1;
        self.queue.reset(tiles.walls.len())?;
        memory::at_least(&mut self.borders, tiles.walls.len() + tiles.across)
    }

    #[inline(always)]
    fn search<V: Vector, G: Guide>(
        &mut self,
        using: Using<V>,
        tiles: &Tiles,
        ground: Ground,
        sources: &[Cell],
        guide: G,
    ) -> Result<bool> {
        let across = tiles.across;
        // Toward goals, a step adds 0 or 2 to a key. Counted from the least key, a bucket of width 2 holds only one
        // value.
        let least_key = sources.iter().map(|&source| guide.estimate(source)).min().unwrap_or(0);
        let bucket = |key: i32| (key - least_key) as u32 / G::BUCKET_WIDTH;
        for &source in sources {
            self.patches.add_source(tiles.containing(source), source)?;
            self.queue.push(tiles.containing(source), bucket(guide.estimate(source)))?;
        }
        let margin = V::splat8(if self.crossings.is_empty() { margin(sources) } else { 0 });

        // Each new tile earns credit, and each visit spends some. It is capped at what one front across the map
        // earns, so that a large easy part does not delay giving up on a hard one.
        let front = 32 + across + tiles.walls.len() / across + self.patches.headers.len();
        let most_credit = ALLOWANCE * front as isize;
        let mut credit = most_credit;
        while let Some(tile) = self.queue.pop(G::IN_BATCHES) {
            let key = least_key + (self.queue.now * G::BUCKET_WIDTH) as i32;
            if key >= self.bound {
                break;
            }
            if credit < 0 || key > HORIZON / 2 {
                return Ok(false);
            }
            credit = most_credit.min(credit + ALLOWANCE * isize::from(self.patches.latest[tile] == 0));
            if G::IN_BATCHES {
                self.prefetch::<V>(tiles, self.queue.peek());
            } else {
                self.prefetch::<V>(tiles, tile.wrapping_sub(across));
                self.prefetch::<V>(tiles, tile + across);
            }

            // 1. By the invariant, every value that the tile has not used is above this base. One that is too far
            // above it for a byte is left for a later visit.
            let estimates = guide.estimates::<V>(tiles, tile);
            let (mut from, patch, base) = self.patches.open(tile, (key - estimates.greatest).max(0) - 1)?;
            let has_links = G::FOLLOWS_LINKS && self.crossings.touch(tile);
            if has_links {
                self.use_offers(tile, std::mem::replace(&mut from, patch), patch)?;
            }
            let mut around = TileBorders(&mut self.borders[tile..][..=across]);
            let (before, has_far) = around.read::<V>(base);
            if has_far {
                self.queue.push(tile, bucket(around.least_far(base) + estimates.least))?;
            }

            // 2 and 3. Solve the tile from its borders and from what it already held, and keep the result.
            let walls = match self.touched.has(ground, tile) {
                true => &Walls::new(using, &touched::moves(ground, across, tile)),
                false => &tiles.walls[tile],
            };
            let mut values: [V; 8] = bytemuck::cast(self.patches.values[from]);
            let seeds = [borders::seeds(before[0]), borders::seeds(before[1])];
            let (offers, sweeps) = solve::solve(walls, &mut values, seeds);
            self.patches.values[patch] = bytemuck::cast(values);

            // 4. A neighbour's key is the least, over the crossings lowered, of distance plus estimate.
            let offers = [
                borders::better(offers[0], before[0], margin),
                borders::better(offers[1], before[1], margin),
            ];
            let least = borders::least([
                offers[0].saturating_add8(estimates.along[0]),
                offers[1].saturating_add8(estimates.along[1]),
            ]);
            around.lower(base, offers);
            let neighbours = [tile.wrapping_sub(across), tile + across, tile.wrapping_sub(1), tile + 1];
            for side in 0..4 {
                if least[side] != INFINITE {
                    let key = base + i32::from(least[side]) + estimates.beyond[side];
                    self.queue.push(neighbours[side], bucket(key))?;
                }
            }

            credit -= VISIT + sweeps as isize;
            // A sweep adds at most 15 to a value, so it takes many for one to outgrow its byte.
            if sweeps > 7 && is_too_deep(&self.patches.values[patch]) {
                return Ok(false);
            }
            if has_links {
                self.make_offers(tile, patch)?;
            }
            if estimates.has_goals {
                self.check_goals(tile, patch);
            }
        }
        Ok(true)
    }

    /// Asks for what a visit to a tile will read: its walls, and its top, left, right and bottom borders.
    #[inline(always)]
    fn prefetch<V: Vector>(&self, tiles: &Tiles, tile: usize) {
        let (walls, borders) =
            (tiles.walls.as_ptr().wrapping_add(tile), self.borders.as_ptr().wrapping_add(tile));
        V::prefetch(walls);
        V::prefetch(walls.wrapping_byte_add(64));
        V::prefetch(borders);
        V::prefetch(borders.wrapping_byte_add(64));
        V::prefetch(borders.wrapping_add(1).wrapping_byte_add(64));
        V::prefetch(borders.wrapping_add(tiles.across));
    }

    fn check_goals(&mut self, tile: usize, patch: usize) {
        let first = self.goals.partition_point(|goal| (goal.0 as usize) < tile);
        for &(_, goal) in self.goals[first..].iter().take_while(|goal| goal.0 as usize == tile) {
            if let Some(distance) =
                self.patches.distance(patch, goal).filter(|&distance| distance < self.bound)
            {
                (self.bound, self.nearest) = (distance, Some(goal));
            }
        }
    }
}

/// How far below a border an offer can be, and still be of no use to the neighbour.
///
/// Colour the grid as a chessboard. If all sources have one colour, the routes to a cell differ by even numbers. An
/// offer of 1 less than the border then means that the neighbour set the border itself, by stepping out of the very
/// cell that the offer is for, which it had reached sooner.
fn margin(sources: &[Cell]) -> u8 {
    let colour = |cell: &Cell| (cell.row() + cell.col()) % 2;
    sources.iter().all(|source| colour(source) == colour(&sources[0])).into()
}

fn is_too_deep(values: &PatchBytes) -> bool {
    bytemuck::bytes_of(values).iter().fold(false, |found, value| found | (DEEPEST..INFINITE).contains(value))
}
