//! Which kernel answers which query.
//!
//! | Grid | Distance map | Reach and count | Path |
//! |---|---|---|---|
//! | Four moves, no costs | tiles | window for a small limit, flood for none, else tiles | tiles |
//! | ... mostly corridors | queue | window, flood, else queue | queue |
//! | ... one-way, or very thin | queue | queue | queue |
//! | Eight moves that all cost 1 | queue | queue | general |
//! | Eight moves, whole cells, no costs | octile | general | jump, for one goal |
//! | Four moves, small whole costs | buckets | general | general |
//! | Anything else | general | general | general |
//!
//! The queue also takes over when the tile sweep gives up, and answers any other reach that has no limit.

use crate::grid::Prepared;
use crate::kernels::buckets::Buckets;
use crate::kernels::flood::Flood;
use crate::kernels::general::{Aim, General};
use crate::kernels::goals::Goals;
use crate::kernels::jump::Jump;
use crate::kernels::marks::Marks;
use crate::kernels::octile::Octile;
use crate::kernels::queue::{Queue, Style};
use crate::kernels::records::{Arrows, Hunt, Numbers, Record, Trail};
use crate::kernels::tiles::{TileSweep, Tiles};
use crate::kernels::vector::Cpu;
use crate::kernels::window;
use crate::sides::DIRECTIONS;
use crate::{Cell, Grid, Moves, Result, UNREACHED};

/// Every kernel's scratch memory. A kernel that is never chosen holds none.
///
/// A `limit` is 0 or more, or infinite. Cast to `u32` it is rounded down, and infinity is more than any path.
#[derive(Default)]
pub(crate) struct Kernels {
    pub cpu: Cpu,
    tiles: TileSweep,
    flood: Flood,
    queue: Queue,
    trail: Trail,
    buckets: Buckets,
    octile: Octile,
    jump: Jump,
    general: General,
}

impl Kernels {
    pub fn steps(&mut self, grid: &Grid, sources: &[Cell], limit: f64, out: &mut [u32]) -> Result<()> {
        if let Some(tiles) = roomy_tiles(grid)
            && self.tiles.run(self.cpu, tiles, sources, limit as u32, None)?
        {
            self.tiles.write_distances(self.cpu, grid.shape, out);
            return Ok(());
        }
        out.fill(UNREACHED);
        run_queue(&mut self.queue, grid, style(grid), sources, limit, &mut Numbers::<false>(out))
    }

    pub fn costs(&mut self, grid: &Grid, sources: &[Cell], limit: f64, out: &mut [f64]) -> Result<()> {
        out.fill(f64::INFINITY);
        match (&grid.prepared, &grid.costs) {
            (Prepared::Octile(_), _) if grid.sided == 0 => self.octile.run(grid, sources, limit, out),
            (_, Some(costs)) if costs.large == 0 && grid.moves() == Moves::Four => {
                self.buckets.run(grid, &costs.small, sources, limit, out)
            }
            _ => {
                self.general.run(grid, sources, limit, Aim::Spread)?;
                self.general.reached().for_each(|(index, route)| out[index] = route.sum.total(grid));
                Ok(())
            }
        }
    }

    /// Counts the cells reached, and adds them to `marks` if there are any.
    #[inline]
    pub fn count(
        &mut self,
        grid: &Grid,
        sources: &[Cell],
        limit: f64,
        marks: Option<&mut Marks>,
    ) -> Result<usize> {
        // No route is as long as the grid has cells.
        let endless = limit == f64::INFINITY || grid.counts_steps() && limit >= grid.shape.len() as f64;
        match (&grid.prepared, sources) {
            (Prepared::Straight { strips, .. }, &[source]) if limit as u32 <= window::MAX_LIMIT => {
                Ok(window::count(self.cpu, strips, source, limit as u32, marks))
            }
            (Prepared::Straight { strips, .. }, _) if endless => {
                self.flood.count(self.cpu, strips, sources, marks)
            }
            _ => self.count_by_distance(grid, sources, limit, marks),
        }
    }

    fn count_by_distance(
        &mut self,
        grid: &Grid,
        sources: &[Cell],
        limit: f64,
        marks: Option<&mut Marks>,
    ) -> Result<usize> {
        if let Some(tiles) = roomy_tiles(grid)
            && self.tiles.run(self.cpu, tiles, sources, limit as u32, None)?
        {
            return Ok(self.tiles.count(self.cpu, grid.shape, marks));
        }
        if grid.counts_steps() || limit == f64::INFINITY {
            self.trail.reset(grid.shape)?;
            run_queue(&mut self.queue, grid, style(grid), sources, limit, &mut self.trail)?;
            return Ok(count_and_mark(self.trail.reached().iter().map(|&index| index as usize), marks));
        }
        self.general.run(grid, sources, limit, Aim::Spread)?;
        Ok(count_and_mark(self.general.reached().map(|(index, _)| index), marks))
    }

    /// Lists a cheapest path in `cells`, which is empty, and stays so if there is none.
    pub fn path(
        &mut self,
        grid: &Grid,
        sources: &[Cell],
        goals: &Goals,
        limit: f64,
        cells: &mut Vec<Cell>,
    ) -> Result<()> {
        if let Some(tiles) = roomy_tiles(grid) {
            // A goal a few steps away is found cell by cell before one tile could be solved.
            if let &[source] = sources
                && let (rows, cols) = goals.gap(source)
                && rows + cols <= 5
            {
                self.hunt(grid, sources, goals, limit.min(7.0), cells)?;
                if !cells.is_empty() {
                    return Ok(());
                }
            }
            if self.tiles.run(self.cpu, tiles, sources, limit as u32, Some(goals))? {
                return self.tiles.trace(grid, tiles, cells);
            }
        }
        if has_plain_moves(grid) {
            return self.hunt(grid, sources, goals, limit, cells);
        }
        if let (Prepared::Octile(stops), 0, &[goal]) = (&grid.prepared, grid.sided, &goals.cells[..]) {
            return self.jump.run(grid, stops, sources, goal, limit, cells);
        }
        match self.general.run(grid, sources, limit, Aim::Reach(goals))? {
            Some(goal) => self.general.trace(grid, goal, cells),
            None => Ok(()),
        }
    }

    fn hunt(
        &mut self,
        grid: &Grid,
        sources: &[Cell],
        goals: &Goals,
        limit: f64,
        cells: &mut Vec<Cell>,
    ) -> Result<()> {
        self.trail.reset(grid.shape)?;
        let mut hunt = Hunt::new(&mut self.trail, goals);
        run_queue(&mut self.queue, grid, style(grid), sources, limit, &mut hunt)?;
        hunt.trace(grid.shape, cells)
    }

    /// Labels the cells reached in a map that starts out all [`UNREACHED`].
    pub fn nearest(&mut self, grid: &Grid, sources: &[Cell], limit: f64, labels: &mut [u32]) -> Result<()> {
        if grid.counts_steps() {
            return run_queue(
                &mut self.queue,
                grid,
                Style::Ordered,
                sources,
                limit,
                &mut Numbers::<true>(labels),
            );
        }
        self.general.run(grid, sources, limit, Aim::Spread)?;
        self.general.reached().for_each(|(index, route)| labels[index] = route.rank);
        Ok(())
    }

    /// Writes the moves of the cells that have one, in a map that starts out all zero.
    pub fn flow(&mut self, grid: &Grid, goals: &[Cell], limit: f64, moves: &mut [[i8; 2]]) -> Result<()> {
        if !has_plain_moves(grid) {
            self.general.run(grid, goals, limit, Aim::Gather)?;
            for (index, route) in self.general.reached() {
                moves[index] = route.back().map_or([0, 0], |direction| DIRECTIONS[direction]);
            }
            return Ok(());
        }
        let mut arrows = Arrows(moves);
        if grid.is_symmetric() {
            run_queue(&mut self.queue, grid, style(grid), goals, limit, &mut arrows)?;
        } else {
            let entrances = |index| grid.entrances(index);
            self.queue.run::<4>(grid.shape, entrances, style(grid), goals, limit as u32, &mut arrows)?;
        }
        arrows.finish(grid.shape, goals);
        Ok(())
    }
}

fn has_plain_moves(grid: &Grid) -> bool {
    grid.moves() == Moves::Four && !grid.has_costs()
}

/// The grid's tiles, unless it is tiny or mostly corridors. A corridor has one pair of neighbours for each cell, and
/// open ground two.
fn roomy_tiles(grid: &Grid) -> Option<&Tiles> {
    match &grid.prepared {
        Prepared::Straight { tiles, strips, open_cells }
            if strips.pairs > open_cells + open_cells / 6 + 8 =>
        {
            Some(tiles)
        }
        _ => None,
    }
}

fn style(grid: &Grid) -> Style {
    match grid.prepared {
        Prepared::Straight { .. } if roomy_tiles(grid).is_none() => Style::Winding,
        _ if grid.sided > grid.shape.len() / 16 => Style::Winding,
        _ => Style::Ordered,
    }
}

fn run_queue(
    queue: &mut Queue,
    grid: &Grid,
    style: Style,
    sources: &[Cell],
    limit: f64,
    record: &mut impl Record,
) -> Result<()> {
    let (shape, limit, cells, eight) = (grid.shape, limit as u32, &grid.cells[..], &grid.eight[..]);
    match grid.moves() {
        Moves::Four => queue.run::<4>(shape, move |index| cells[index] & 15, style, sources, limit, record),
        Moves::Eight => {
            queue.run::<8>(shape, move |index| eight[index], Style::Ordered, sources, limit, record)
        }
    }
}

fn count_and_mark(indices: impl ExactSizeIterator<Item = usize>, marks: Option<&mut Marks>) -> usize {
    let count = indices.len();
    if let Some(marks) = marks {
        indices.for_each(|index| marks.insert(index));
    }
    count
}
