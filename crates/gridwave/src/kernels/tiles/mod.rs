//! The tiles: distances under any rule, in two dimensions or three, several tiles at a time.
//!
//! **Idea.** Run Dijkstra's algorithm, or A*, over [tiles](tiling) instead of cells. Inside a tile each cell waits for
//! its neighbour, which leaves a vector nothing to do. So each lane of the vector solves a different tile:
//!
//! ```text
//!  tile A   tile B   tile C   tile D        1. take the tiles with the least keys (waiting)
//!  a a a    b b b    c c c    d d d         2. interleave them, each with a rim of its neighbours (windows, bars)
//!       \      |       |      /             3. lower their distances until no move can (sweep, offers)
//!        abcd  abcd  abcd  ...              4. write them back, and wake each neighbour that would gain (schedule)
//! ```
//!
//! Nothing is prepared: it works on the space's own costs, and on the map of the [general search](super::general).
//! Where the front is narrow, lanes would stand idle, so the two take turns: that search starts, hands over once its
//! front is wide, and takes over again if the tiles overspend. It also makes the moves that no [stencil] holds: those
//! that wrap round an edge. Threads share the tiles by [regions].
//!
//! **Invariant.** Every distance in the map is the cost of a real route. If a move could still lower a distance that
//! matters, then one of its two cells is in a tile that waits. The result is the least sum over all routes, so it does
//! not depend on the order of the visits, or on the number of threads.
//!
//! **Cost.** One to three visits a tile on most ground. The tiles' work is bounded by a constant for each cell that
//! they reach, and each turn of the general search is twice as long as its last, so the whole is O(n log n).
#![allow(clippy::needless_range_loop, reason = "windows are indexed by row and column, as cells are")]

mod bars;
mod offers;
mod regions;
mod schedule;
mod stencil;
mod sweep;
mod tiling;
mod visit;
mod waiting;
mod windows;
mod wiring;

use self::regions::Regions;
use self::schedule::{Account, Ending, Schedule, tie};
use self::stencil::Stencil;
pub(crate) use self::stencil::can_serve;
use self::tiling::{Part, Tiling};
use self::visit::Workspace;
use self::waiting::WaitingTiles;
use self::windows::SharedMap;
use super::general::BestFirst;
use crate::space::Ways;
use crate::vector::{Cpu, Real, on_cpu};
use crate::{Result, memory, threads};

/// The general search hands over once so many cells wait in its frontier.
const WIDE_FRONT: usize = 10;
/// If it may end early, it first expands so many, which takes about as long as the first few batches would.
const FIRST_TURN: usize = 128;
/// A goal that is more cells away than this is seldom reached in that turn.
const NEAR: u32 = 16;

/// The search's scratch memory.
#[derive(Default)]
pub(crate) struct TileSearch {
    waiting: WaitingTiles,
    /// One for each thread.
    workspaces: Vec<Workspace>,
    /// The tiles just visited from which moves wrap round an edge.
    at_seams: Vec<Part>,
    /// Whether `waiting` has been reset for this search. Many end before they need it.
    has_begun: bool,
    /// Whether some source is [`NEAR`] the goals. With no goals, all are.
    starts_near: bool,
}

impl TileSearch {
    pub fn bytes(&self) -> usize {
        self.waiting.bytes() + self.workspaces.iter().map(Workspace::bytes).sum::<usize>()
    }

    /// Must come before each search.
    pub fn reset(&mut self) {
        (self.has_begun, self.starts_near) = (false, false);
        self.at_seams.clear();
    }

    /// Has a search go on from a cell that it has just given a starting value.
    #[inline]
    pub fn start<R: Real>(
        &mut self,
        ways: &Ways<R>,
        search: &mut BestFirst<R>,
        index: usize,
        value: R,
    ) -> Result<()> {
        if search.frontier.len() < FIRST_TURN {
            self.starts_near |= search.key(index, value).1 < NEAR;
            search.wait(index, value)
        } else {
            self.wake(ways, search, index, value)
        }
    }

    pub fn finish<R: Real>(
        &mut self,
        cpu: Cpu,
        ways: &Ways<R>,
        search: &mut BestFirst<R>,
        threads: usize,
    ) -> Result<()> {
        let may_end_early = search.target.is_some() || search.limit.into() < R::MAX;
        let mut turn = if may_end_early && self.starts_near && !self.has_begun { FIRST_TURN } else { 0 };
        let mut stencil = None;
        while !search.run(ways, turn, WIDE_FRONT)? {
            let stencil = stencil.get_or_insert_with(|| Stencil::new(ways));
            if self.take_turn(cpu, stencil, search, threads)? {
                break;
            }
            let mut handed_back = 0;
            while let Some((tile, _)) = self.waiting.next(search.cutoff)? {
                handed_back += expand_all(stencil, search, stencil.tiling.window(tile))?;
            }
            turn = (2 * turn).max(handed_back).max(8 * FIRST_TURN);
        }
        Ok(())
    }

    /// Makes the tile of a cell that was lowered wait.
    fn wake<R: Real>(
        &mut self,
        ways: &Ways<R>,
        search: &BestFirst<R>,
        index: usize,
        distance: R,
    ) -> Result<()> {
        if !std::mem::replace(&mut self.has_begun, true) {
            self.waiting.reset(Tiling::new(ways.space), ways.typical_move())?;
        }
        let tiling = &self.waiting.tiling;
        let id = tiling.containing(ways.space.axes.coordinates(index));
        self.waiting.wake(id, search.key(index, distance).0, tie(search.target, tiling, id), true)
    }

    /// Takes over the general search's frontier. Returns true at the end, and false if the tiles have overspent.
    fn take_turn<R: Real>(
        &mut self,
        cpu: Cpu,
        stencil: &Stencil<R>,
        search: &mut BestFirst<R>,
        threads: usize,
    ) -> Result<bool> {
        let (ways, mut account) = (stencil.ways, None);
        loop {
            while let Some((index, distance)) = search.next()? {
                self.wake(ways, search, index, distance)?;
            }
            if !self.has_begun {
                return Ok(true);
            }
            let account = account.get_or_insert_with(|| Account::new(&self.waiting, 0));
            let ending = self.visit_tiles(cpu, stencil, search, account, threads)?;
            let is_done = self.at_seams.is_empty();
            self.at_seams.drain(..).try_for_each(|cells| cross_seams(stencil, search, cells))?;
            if ending == Ending::Overspent || is_done {
                return Ok(ending != Ending::Overspent);
            }
        }
    }

    fn visit_tiles<R: Real>(
        &mut self,
        cpu: Cpu,
        stencil: &Stencil<R>,
        search: &mut BestFirst<R>,
        account: &mut Account,
        threads: usize,
    ) -> Result<Ending> {
        let can_share = search.target.is_none() && !search.map.is_sparse() && !stencil.tiling.has_seams();
        let threads = if can_share { threads } else { 1 };
        let count = threads.max(self.workspaces.len());
        memory::extend_with(&mut self.workspaces, count, Workspace::default)?;
        let stored = std::mem::take(&mut search.map.stored);
        let map = SharedMap::new(stored, search.map.mask, threads > 1);
        let work = |schedule: &mut Schedule<R>, workspace: &mut Workspace| on_cpu!(cpu, using => visit::work(using, stencil, &map, schedule, workspace));
        let ending = if threads == 1 {
            let mut schedule = Schedule::of_space(&mut self.waiting, account, search, &mut self.at_seams);
            work(&mut schedule, &mut self.workspaces[0]).map(|()| schedule.ending)
        } else {
            Regions::new(&mut self.waiting, stencil.ways.typical_move(), threads).and_then(|regions| {
                let limit = search.limit;
                threads::share(threads, self.workspaces[..threads].iter_mut(), |workspace| {
                    regions.serve(limit, |schedule| work(schedule, workspace))
                })?;
                regions.finish(&mut self.waiting)
            })
        };
        search.map.stored = stored;
        ending
    }
}

/// Makes the moves that no stencil holds, from a part that is [at a seam](Tiling::at_seams): wraps, and links.
fn cross_seams<R: Real>(stencil: &Stencil<R>, search: &mut BestFirst<R>, part: Part) -> Result<()> {
    let (tiling, ways) = (&stencil.tiling, stencil.ways);
    if !tiling.has_links {
        return expand_all(stencil, search, part).map(drop);
    }
    let tile = part.0.clone().map(|range| range.start);
    tiling.at_wraps(tile).try_for_each(|cells| expand_all(stencil, search, cells).map(drop))?;
    for run in tiling.runs(part) {
        let linked = ways.space.links.cells.run(run.start) & ((1 << run.len()) - 1);
        for index in crate::bits::ones(linked).map(|place| run.start + place) {
            search.follow_links(ways, index)?;
        }
    }
    Ok(())
}

/// Makes the moves from every cell of a part that has been reached. Returns how many cells the part has.
fn expand_all<R: Real>(stencil: &Stencil<R>, search: &mut BestFirst<R>, part: Part) -> Result<usize> {
    let mut count = 0;
    for index in stencil.tiling.runs(part).flatten() {
        let distance = search.map.get(index);
        if distance < R::INFINITY {
            search.expand(stencil.ways, index, distance)?;
        }
        count += 1;
    }
    Ok(count)
}
