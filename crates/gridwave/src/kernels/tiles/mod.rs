//! The tile sweep: distances on four-move grids without costs, 256 cells at a time.
//!
//! **Idea.** Run Dijkstra's algorithm, or A*, over 16 × 16 tiles instead of cells. A visit takes the distances
//! at a tile's four [`gates`], solves its inside at once ([`sweep`]), lowers the gates, and puts each
//! neighbour behind a lowered gate on the [`agenda`].
//!
//! ```text
//!             gate                 1. read the gates as bytes above a base
//!          +--------+              2. sweep down and up, left and right, until nothing changes
//!     gate |  tile  | gate         3. keep the result as an image: 256 bytes and the base
//!          +--------+              4. lower the gates, and schedule the neighbours
//!             gate
//! ```
//!
//! A tile may be reached again by another route. Soon after, the visit continues on the tile's last image;
//! long after, bytes would not span the difference, so it starts a new one. A cell's distance is its least in
//! any image of its tile, and [`read`] turns images into answers.
//!
//! **Invariant.** Every value in a gate or an image is the length of a real route. If a gate holds a value that
//! one of its tiles has not yet used, that tile is on the agenda under a key no greater than the value plus the
//! estimate of the way left. So a visit's base can be worked out from its key, and the search may stop once
//! the keys reach the limit or the best goal.
//!
//! **Cost.** About one visit a tile on open maps, and more where walls split tiles. The search gives up, for
//! the caller to use the queue instead, after [`VISITS_PER_TILE`] visits for each tile touched, or if a route
//! inside one tile outgrows a byte. So its time and memory are linear in the tiles touched, whatever the map.

mod agenda;
mod gates;
mod read;
mod sweep;

use self::agenda::Agenda;
use self::gates::{Around, Gates, HORIZON, SEED_RANGE};
use self::sweep::{COLUMNS, INFINITE, Rim, SIZE, Walls, position};
use super::goals::Goals;
use super::vector::{Block, Cpu, Vector, on_cpu};
use crate::cell::Shape;
use crate::{Cell, Result, memory};

const VISITS_PER_TILE: usize = 12;
/// A visit continues on an image whose base is less than this below its own.
const NEAR: i32 = 64;
/// An image's values stay below this, so that a step and an estimate can be added without saturating.
const DEEPEST: u8 = INFINITE - 17;
/// The keys in one bucket of the agenda.
const BUCKET_WIDTH: u32 = 2;

/// A grid's walls, tile by tile in reading order. Cells past the grid's edge are walls.
#[derive(Clone)]
pub(crate) struct Tiles {
    across: usize,
    walls: Vec<Walls>,
}

impl Tiles {
    pub fn bytes(shape: Shape) -> usize {
        shape.rows.div_ceil(SIZE) * shape.cols.div_ceil(SIZE) * size_of::<Walls>()
    }

    /// From each cell's legal moves.
    pub fn new(cpu: Cpu, shape: Shape, cells: &[u8]) -> Result<Self> {
        let across = shape.cols.div_ceil(SIZE);
        let mut tiles = Self { across, walls: memory::zeroed(shape.rows.div_ceil(SIZE) * across)? };
        on_cpu!(cpu, V => for top in (0..shape.rows).step_by(SIZE) {
            for left in (0..shape.cols).step_by(SIZE) {
                tiles.prepare::<V>(shape, cells, Cell::new(top, left));
            }
        });
        Ok(tiles)
    }

    /// Catches up with a change to the moves between a cell and its neighbours.
    pub fn update(&mut self, cpu: Cpu, shape: Shape, cells: &[u8], cell: Cell) {
        let span = |at: usize, len: usize| at.saturating_sub(1) / SIZE..=(at + 1).min(len - 1) / SIZE;
        for row in span(cell.row(), shape.rows) {
            for col in span(cell.col(), shape.cols) {
                on_cpu!(cpu, V => self.prepare::<V>(shape, cells, Cell::new(row * SIZE, col * SIZE)));
            }
        }
    }

    #[inline(always)]
    fn prepare<V: Vector>(&mut self, shape: Shape, cells: &[u8], corner: Cell) {
        let mut rows = [[0; SIZE]; SIZE];
        let width = SIZE.min(shape.cols - corner.col());
        for (moves, row) in rows.iter_mut().zip(corner.row()..shape.rows) {
            let cells = &cells[row * shape.cols + corner.col()..];
            match cells.first_chunk() {
                Some(whole) if width == SIZE => *moves = *whole,
                _ => moves[..width].copy_from_slice(&cells[..width]),
            }
        }
        let tile = self.containing(corner);
        self.walls[tile] = Walls::new::<V>(&rows);
    }

    #[inline(always)]
    fn containing(&self, cell: Cell) -> usize {
        cell.row() / SIZE * self.across + cell.col() / SIZE
    }
}

/// A tile's distances less a base, in the layout of [`sweep`].
type Image = [Block; 8];

const BLANK: Image = [Block([INFINITE; 32]); 8];

/// What goes with an image.
#[derive(Clone, Copy)]
struct Caption {
    base: i32,
    tile: u32,
    /// The tile's image before this one, or 0.
    earlier: u32,
}

/// A search's scratch memory, and afterward its result.
#[derive(Default)]
pub(crate) struct TileSweep {
    agenda: Agenda,
    /// For each tile, and for one more row of them.
    gates: Vec<Gates>,
    across: usize,
    /// For each tile, its last image. Image 0 is blank, and belongs to none.
    latest: Vec<u32>,
    images: Vec<Image>,
    captions: Vec<Caption>,
    /// The goals, each after its tile, in order.
    goals: Vec<(u32, Cell)>,
    /// Only distances below this are wanted: the limit plus one, or the distance of `nearest`.
    bound: i32,
    nearest: Option<Cell>,
}

impl TileSweep {
    /// Finds every distance up to `limit`, or with `goals` just enough to trace a path to the nearest.
    ///
    /// Returns false if it gave up.
    pub fn run(
        &mut self,
        cpu: Cpu,
        tiles: &Tiles,
        sources: &[Cell],
        limit: u32,
        goals: Option<&Goals>,
    ) -> Result<bool> {
        self.reset(tiles, limit)?;
        match goals {
            None => on_cpu!(cpu, V => self.search::<V>(tiles, sources, Everywhere)),
            Some(goals) => {
                memory::reserve(&mut self.goals, goals.cells.len())?;
                self.goals.extend(goals.cells.iter().map(|&goal| (tiles.containing(goal) as u32, goal)));
                self.goals.sort_unstable();
                on_cpu!(cpu, V => self.search::<V>(tiles, sources, goals))
            }
        }
    }

    fn reset(&mut self, tiles: &Tiles, limit: u32) -> Result<()> {
        for caption in self.captions.drain(..).skip(1) {
            let tile = caption.tile as usize;
            self.latest[tile] = 0;
            Around(&mut self.gates[tile..=tile + self.across]).clear();
        }
        self.images.clear();
        self.goals.clear();
        (self.across, self.nearest) = (tiles.across, None);
        self.bound = limit.min(i32::MAX as u32 - 1) as i32 + 1;
        self.agenda.reset(tiles.walls.len())?;
        memory::at_least(&mut self.gates, tiles.walls.len() + tiles.across)?;
        memory::at_least(&mut self.latest, tiles.walls.len())?;
        memory::push(&mut self.images, BLANK)?;
        memory::push(&mut self.captions, Caption { base: -NEAR - 1, tile: 0, earlier: 0 })
    }

    /// The image for a visit: the tile's last if that is near enough to `base`, or else a blank one.
    #[inline(always)]
    fn image_for(&mut self, tile: usize, base: i32) -> Result<usize> {
        let earlier = self.latest[tile];
        if base - self.captions[earlier as usize].base >= NEAR {
            memory::push(&mut self.images, BLANK)?;
            memory::push(&mut self.captions, Caption { base, tile: tile as u32, earlier })?;
            self.latest[tile] = self.images.len() as u32 - 1;
        }
        Ok(self.latest[tile] as usize)
    }

    #[inline(always)]
    fn search<V: Vector>(&mut self, tiles: &Tiles, sources: &[Cell], guide: impl Guide) -> Result<bool> {
        // Keys count from the first, so that the routes of one length share a bucket with no longer ones.
        let first = sources.iter().map(|&source| guide.estimate(source)).min().unwrap_or(0);
        let bucket = |key: i32| (key - first) as u32 / BUCKET_WIDTH;
        for &source in sources {
            let tile = tiles.containing(source);
            let image = self.image_for(tile, -1)?;
            bytemuck::bytes_of_mut(&mut self.images[image])[position(source.row(), source.col())] = 1;
            self.agenda.push(tile, bucket(guide.estimate(source)))?;
        }
        let mut visits_left = VISITS_PER_TILE * (self.images.len() + 4);
        while let Some(tile) = self.agenda.pop() {
            let key = first + (self.agenda.now * BUCKET_WIDTH) as i32;
            if key >= self.bound {
                break;
            }
            if visits_left == 0 || key > HORIZON / 2 {
                return Ok(false);
            }
            visits_left = visits_left - 1 + VISITS_PER_TILE * usize::from(self.latest[tile] == 0);

            // Every unused seed is above the base, so a byte of 0 means one that is done with.
            let view = guide.view::<V>(tiles, tile);
            let image = self.image_for(tile, (key - view.greatest).max(0) - 1)?;
            let base = self.captions[image].base;
            let mut around = Around(&mut self.gates[tile..=tile + tiles.across]);
            let (before, has_far) = around.read::<V>(base);
            if has_far {
                let later = around.least_far(base).max(base + SEED_RANGE) + view.least;
                self.agenda.push(tile, bucket(later))?;
            }

            let mut values: [V; 8] = bytemuck::cast(self.images[image]);
            let seeds = [gates::seeds(before[0]), gates::seeds(before[1])];
            let (offers, sweeps) = sweep::solve(&tiles.walls[tile], &mut values, seeds);
            self.images[image] = bytemuck::cast(values);
            // A sweep adds at most 15 to a seed, so only a long series can get deep.
            if sweeps > 7 && is_too_deep(&self.images[image]) {
                return Ok(false);
            }
            if view.has_goals {
                self.check_goals(tile, image);
            }

            let offers = [gates::better(offers[0], before[0]), gates::better(offers[1], before[1])];
            Around(&mut self.gates[tile..=tile + tiles.across]).lower(base, offers);
            let least = gates::least([
                offers[0].saturating_add8(view.along[0]),
                offers[1].saturating_add8(view.along[1]),
            ]);
            let neighbours =
                [tile.wrapping_sub(tiles.across), tile + tiles.across, tile.wrapping_sub(1), tile + 1];
            for side in 0..4 {
                if least[side] != INFINITE {
                    self.agenda
                        .push(neighbours[side], bucket(base + i32::from(least[side]) + view.beyond[side]))?;
                }
            }
        }
        Ok(true)
    }

    fn check_goals(&mut self, tile: usize, image: usize) {
        let first = self.goals.partition_point(|goal| (goal.0 as usize) < tile);
        for &(_, goal) in self.goals[first..].iter().take_while(|goal| goal.0 as usize == tile) {
            let value = bytemuck::bytes_of(&self.images[image])[position(goal.row(), goal.col())];
            let distance = self.captions[image].base + i32::from(value);
            if value != INFINITE && distance < self.bound {
                (self.bound, self.nearest) = (distance, Some(goal));
            }
        }
    }
}

fn is_too_deep(image: &Image) -> bool {
    bytemuck::bytes_of(image).iter().fold(false, |found, value| found | (DEEPEST..INFINITE).contains(value))
}

/// Estimates of the way left, over one tile.
struct View<V> {
    /// Bounds on the estimates inside the tile.
    least: i32,
    greatest: i32,
    /// The estimate just past a crossing is its lane here, plus the value of its side in `beyond`.
    along: Rim<V>,
    beyond: [i32; 4],
    has_goals: bool,
}

/// What a search heads for. Estimates change by at most one a step, and are zero at a goal.
trait Guide: Copy {
    fn estimate(self, cell: Cell) -> i32;
    fn view<V: Vector>(self, tiles: &Tiles, tile: usize) -> View<V>;
}

#[derive(Clone, Copy)]
struct Everywhere;

impl Guide for Everywhere {
    #[inline(always)]
    fn estimate(self, _: Cell) -> i32 {
        0
    }

    #[inline(always)]
    fn view<V: Vector>(self, _: &Tiles, _: usize) -> View<V> {
        View { least: 0, greatest: 0, along: [V::zeroed(); 2], beyond: [0; 4], has_goals: false }
    }
}

/// The estimate is the rows plus the columns to the rectangle round the goals.
impl Guide for &Goals {
    #[inline(always)]
    fn estimate(self, cell: Cell) -> i32 {
        let (rows, cols) = self.gap(cell);
        (rows + cols) as i32
    }

    #[inline(always)]
    fn view<V: Vector>(self, tiles: &Tiles, tile: usize) -> View<V> {
        /// The row that each byte of the turned tile's vector 0 holds.
        const ROWS: [[u8; 16]; 2] = [
            [0, 0, 1, 1, 2, 2, 3, 3, 4, 4, 5, 5, 6, 6, 7, 7],
            [15, 15, 14, 14, 13, 13, 12, 12, 11, 11, 10, 10, 9, 9, 8, 8],
        ];
        let band = (tile as u32 / tiles.across as u32) as usize;
        let rows = Axis::new(self.rows, band * SIZE, V::of(ROWS));
        let cols = Axis::new(self.cols, (tile - band * tiles.across) * SIZE, V::of(COLUMNS));
        let least = rows.least + cols.least;
        View {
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
struct Axis<V> {
    least: i32,
    /// For each lane, how much more than the least.
    extra: V,
    /// For the row or column just outside the tile, on either side.
    before: i32,
    after: i32,
}

impl<V: Vector> Axis<V> {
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
