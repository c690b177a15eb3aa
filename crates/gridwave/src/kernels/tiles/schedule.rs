//! Which tiles one thread visits, and the account of the work that it does.

use super::regions::Notice;
use super::tiling::{Part, TILE, Tiling};
use super::waiting::{ChosenTiles, MOST_LANES, WaitingTiles};
use crate::bits::ones;
use crate::kernels::general::{BestFirst, Estimate};
use crate::vector::Real;
use crate::{Result, memory};

/// The credit that a search starts with, and the most that it can save up, for each row of a window. It grows by as
/// much for each 16 tiles that wait.
const SAVINGS: usize = 56;
/// With so many tiles waiting, the map is too large for the caches, and the order of a few tiles hardly matters.
const LONG_FRONT: usize = 64;

/// How much more work the tiles may do, in rows solved.
#[derive(Clone, Copy)]
pub(super) struct Account(isize);

impl Account {
    /// A full account, for the tiles that are `waiting` and so many `elsewhere`.
    pub fn new(waiting: &WaitingTiles, elsewhere: usize) -> Self {
        Self((SAVINGS * waiting.tiling.rows()).saturating_mul(16 + waiting.len() + elsewhere) as isize / 16)
    }

    /// Says whether it is still in credit. Savings are bounded, so that easy ground does not pay for long on hard.
    #[inline(always)]
    pub fn add(&mut self, rows: isize, waiting: &WaitingTiles, elsewhere: usize) -> bool {
        self.0 = (self.0 + rows).min(Self::new(waiting, elsewhere).0);
        self.0 >= 0
    }

    pub fn since(self, earlier: Self) -> isize {
        self.0 - earlier.0
    }
}

/// Why the visits stop while tiles still wait.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Ending {
    /// It goes on until no tile waits.
    NotYet,
    /// For the moves that wrap round an edge, at the end of a lease, or since a thread has left.
    Interrupted,
    /// The [`Account`] is empty, so the general search takes over.
    Overspent,
}

impl Ending {
    pub fn interrupt(&mut self) {
        if *self == Self::NotYet {
            *self = Self::Interrupted;
        }
    }
}

pub(super) struct Schedule<'a, 'b, R> {
    scope: Scope<'a, 'b, R>,
    waiting: &'a mut WaitingTiles,
    /// How many tiles wait in other regions.
    elsewhere: usize,
    account: &'a mut Account,
    pub limit: R,
    pub ending: Ending,
}

enum Scope<'a, 'b, R> {
    /// The whole space, on one thread.
    Whole {
        search: &'a mut BestFirst<'b, R>,
        at_seams: &'a mut Vec<Part>,
        /// How many tiles have been visited since the first that is at a seam.
        since_seam: usize,
    },
    /// One lease of a [region](super::regions), in a search with no goals and no seams.
    Region { bounds: &'a mut LeaseBounds, outbox: &'a mut Vec<Notice> },
}

/// A lease ends at the first key above its `horizon`, or when it has no `visits` left.
pub(super) struct LeaseBounds {
    pub horizon: f64,
    pub visits: usize,
}

impl<'a, 'b, R: Real> Schedule<'a, 'b, R> {
    pub fn of_space(
        waiting: &'a mut WaitingTiles,
        account: &'a mut Account,
        search: &'a mut BestFirst<'b, R>,
        at_seams: &'a mut Vec<Part>,
    ) -> Self {
        let (limit, scope) = (search.limit, Scope::Whole { search, at_seams, since_seam: 0 });
        Self { scope, waiting, elsewhere: 0, account, limit, ending: Ending::NotYet }
    }

    pub fn of_region(
        waiting: &'a mut WaitingTiles,
        account: &'a mut Account,
        limit: R,
        bounds: &'a mut LeaseBounds,
        elsewhere: usize,
        outbox: &'a mut Vec<Notice>,
    ) -> Self {
        let scope = Scope::Region { bounds, outbox };
        Self { scope, waiting, elsewhere, account, limit, ending: Ending::NotYet }
    }

    #[inline(always)]
    pub fn target(&self) -> Option<&'b Estimate<'b>> {
        if let Scope::Whole { search, .. } = &self.scope { search.target } else { None }
    }

    pub fn reach_goal(&mut self, index: usize, distance: R) {
        if let Scope::Whole { search, .. } = &mut self.scope {
            search.reach_goal(index, distance);
        }
    }

    /// Fills the next batch, unless it was `chosen` already. Returns false at the end.
    ///
    /// On a long front it also chooses the batch `after` that, so that its memory can be asked for in good time.
    #[inline(always)]
    pub fn take(&mut self, lanes: usize, chosen: &mut ChosenTiles, after: &mut ChosenTiles) -> Result<bool> {
        if chosen.tiles().is_empty() {
            self.choose(lanes, chosen)?;
        }
        after.clear();
        if self.waiting.len() + self.elsewhere >= LONG_FRONT && self.waiting.len() >= 3 * lanes {
            self.choose(lanes, after)?;
        }
        Ok(self.waiting.has_busy())
    }

    fn choose(&mut self, lanes: usize, chosen: &mut ChosenTiles) -> Result<()> {
        let tiling = self.waiting.tiling;
        match &mut self.scope {
            _ if self.ending != Ending::NotYet => {}
            Scope::Whole { search, .. } => {
                self.waiting.take(lanes, search.cutoff, |id| tie(search.target, &tiling, id), chosen)?;
                for lane in ones(if search.map.is_sparse() { chosen.first_visits } else { 0 }) {
                    let cells = tiling.cells(chosen.tiles()[lane]);
                    tiling.runs(cells).try_for_each(|cells| search.map.will_write(cells))?;
                }
            }
            Scope::Region { bounds, .. } => {
                self.waiting.take(lanes, f64::INFINITY, |_| 0, chosen)?;
                bounds.visits = bounds.visits.saturating_sub(chosen.tiles().len());
                if chosen.last_key > bounds.horizon || bounds.visits == 0 {
                    self.ending.interrupt();
                }
            }
        }
        Ok(())
    }

    /// Ends a batch, and charges for it. Loading and storing it takes about as long as solving each row once.
    ///
    /// Each open cell earns about the work that the general search would spend on it. That search is fastest on a
    /// narrow front, which is also where lanes stand idle, so a cell earns more the more lanes are in use.
    #[inline(always)]
    pub fn release(
        &mut self,
        chosen: &ChosenTiles,
        open_cells: &[u32; MOST_LANES],
        rows_solved: usize,
    ) -> Result<()> {
        self.waiting.release(chosen);
        let tiling = &self.waiting.tiling;
        let new_cells: u32 = ones(chosen.first_visits).map(|lane| open_cells[lane]).sum();
        let earned = new_cells as usize * (2 + chosen.tiles().len().min(4)) * 9 / 40;
        let spent = tiling.rows() * 4 / 3 + rows_solved;
        if !self.account.add(earned as isize - spent as isize, self.waiting, self.elsewhere) {
            self.ending = Ending::Overspent;
        }
        if let Scope::Whole { at_seams, since_seam, .. } = &mut self.scope
            && tiling.has_seams()
        {
            let mut parts = chosen.tiles().iter().flat_map(|&tile| tiling.at_seams(tile));
            parts.try_for_each(|part| memory::push(at_seams, part))?;
            *since_seam += if at_seams.is_empty() { 0 } else { chosen.tiles().len() };
            // The moves across a seam wait until the whole front has moved on by about a tile.
            if *since_seam > self.waiting.len() {
                self.ending.interrupt();
            }
        }
        Ok(())
    }

    /// Wakes the tile on one side of a chosen one.
    #[inline(always)]
    pub fn wake(&mut self, chosen: &ChosenTiles, lane: usize, side: usize, key: f64) -> Result<()> {
        let tiling = &self.waiting.tiling;
        let id = tiling.beside(chosen.ids[lane], side);
        match &mut self.scope {
            Scope::Whole { search, .. } if key > search.cutoff => Ok(()),
            Scope::Whole { search, .. } => self.waiting.wake(id, key, tie(search.target, tiling, id), false),
            Scope::Region { outbox, .. } => match tiling.outside(chosen.tiles()[lane], side) {
                Some(tile) => memory::push(outbox, (tile, key, false)),
                None => self.waiting.wake(id, key, 0, false),
            },
        }
    }
}

/// Of tiles with equal keys, the one whose middle is nearest the goals goes first.
#[inline(always)]
pub(super) fn tie(target: Option<&Estimate>, tiling: &Tiling, id: usize) -> u32 {
    target.map_or(0, |target| {
        let [layer, row, col] = tiling.tile(id);
        let gaps = target.gaps([layer + tiling.size[0] / 2, row + tiling.size[1] / 2, col + TILE / 2]);
        (gaps[0] + gaps[1] + gaps[2]) as u32
    })
}
