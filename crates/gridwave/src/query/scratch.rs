//! Every kernel's scratch memory. A kernel that is never chosen holds none.

use super::Query;
use super::choose::{Kernel, choose};
use super::features::{CORRIDORS, Features, NO_TILES, ONE_WAY};
use super::summed::Summed;
use crate::index::paths::Lookup;
use crate::kernels::bits::flood::Flood;
use crate::kernels::bits::jump::Jump;
use crate::kernels::bits::queue::{Queue, Style};
use crate::kernels::bits::records::{Record, Visited};
use crate::kernels::bits::sweep::TileSweep;
use crate::kernels::general::bands::Bands;
use crate::kernels::general::turns::Turns;
use crate::kernels::shared::{Goals, Marks, SparseMap};
use crate::routes::Tree;
use crate::routes::nearest::Claims;
use crate::units::shadows::Shadows;
use crate::vector::Cpu;
use crate::{Cell, Result, memory};

#[derive(Default)]
pub(super) struct Scratch {
    pub cpu: Cpu,
    pub lookup: Lookup,
    pub sweep: TileSweep,
    pub flood: Flood,
    pub queue: Queue,
    pub visited: Visited,
    pub jump: Jump,
    pub bands: Bands,
    pub summed: Summed,
    pub turns: Turns,
    pub shadows: Shadows,
    /// The map of a search that covers only part of the space.
    pub sparse: SparseMap,
    /// The map that labels or a flow are read off: one `f64`, or half of one, for each cell.
    pub whole_map: Vec<f64>,
    pub claims: Claims,
    pub tree: Tree,
    /// The goal of a search that runs from a path's end.
    pub start: Goals,
    /// For any use within one query.
    pub marks: Marks,
    pub cells: Vec<Cell>,
    pub numbers: Vec<usize>,
    pub bytes: Vec<u8>,
}

impl Scratch {
    /// About how much memory has been written to, and is still held.
    pub fn bytes(&self) -> usize {
        let searches = self.sweep.bytes() + self.flood.bytes() + self.jump.bytes() + self.bands.bytes();
        let lists = self.queue.bytes() + self.visited.bytes() + self.claims.bytes() + self.lookup.bytes();
        let maps =
            self.summed.bytes() + self.sparse.bytes() + self.tree.bytes() + memory::bytes(&self.whole_map);
        searches + self.turns.bytes() + lists + maps + memory::bytes(&self.cells) + memory::bytes(&self.bytes)
    }

    /// Chooses a kernel, and runs it if it is the sweep. If that gives up, chooses again.
    #[inline(always)]
    pub fn choose_and_sweep(
        &mut self,
        query: &Query,
        asked: Features,
        goals: Option<&Goals>,
    ) -> Result<Kernel> {
        let features = query.features(asked);
        let kernel = choose(features);
        if kernel == Kernel::Sweep
            && !self.sweep.run(
                self.cpu,
                query.ground,
                query.is_backward,
                query.sources,
                query.steps(),
                goals,
            )?
        {
            return Ok(choose(features | CORRIDORS));
        }
        Ok(kernel)
    }
}

/// So many values of any type, in scratch memory.
pub(super) fn room_for<T: bytemuck::Pod>(scratch: &mut Vec<f64>, len: usize) -> Result<&mut [T]> {
    memory::at_least(scratch, len.div_ceil(size_of::<f64>() / size_of::<T>()))?;
    Ok(&mut bytemuck::cast_slice_mut(scratch)[..len])
}

/// How the queue is to walk its levels: without branches in mazes, where they cannot be predicted.
pub(super) fn style(&Query { space, .. }: &Query) -> Style {
    let is_maze = space.features & (CORRIDORS | NO_TILES | ONE_WAY) == CORRIDORS;
    if is_maze || space.legal.barred_by_sides() > space.shape.len() / 16 {
        Style::Winding
    } else {
        Style::Ordered
    }
}

/// Runs the queue's copy for the query's moves.
pub(super) fn run_queue(
    queue: &mut Queue,
    query: &Query,
    style: Style,
    record: &mut impl Record,
) -> Result<()> {
    let (ground, exits) = (query.ground, &query.space.legal.exits[..]);
    let is_turned = query.is_backward && !query.space.legal.is_symmetric();
    if ground.blocked.is_none() && !is_turned {
        return run_queue_on(move |index| exits[index], queue, query, style, record);
    }
    let moves = move |index| if is_turned { ground.entrances(index) } else { ground.exits(index) };
    run_queue_on(moves, queue, query, style, record)
}

fn run_queue_on(
    moves: impl Fn(usize) -> u8,
    queue: &mut Queue,
    query: &Query,
    style: Style,
    record: &mut impl Record,
) -> Result<()> {
    let (shape, sources, limit) = (query.space.shape, query.sources, query.steps());
    match query.space.rules.has_diagonals() {
        false => queue.run::<4>(shape, moves, style, sources, limit, record),
        true => queue.run::<8>(shape, moves, Style::Ordered, sources, limit, record),
    }
}
