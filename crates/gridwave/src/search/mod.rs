//! Queries: their input is checked here, once, and handed to the kernel that suits it.

mod batch;
pub(crate) mod choose;
mod closest;
mod one_call;

use std::fmt;

use crate::cell::Shape;
use crate::error::Cause;
use crate::kernels::general::Sum;
use crate::kernels::goals::Goals;
use crate::kernels::marks::Marks;
use crate::results::Buffer;
use crate::{Cell, Cells, Distance, Grid, Path, Region, Result, memory};

/// Scratch memory for searches. Once it has grown to fit its queries, it allocates nothing.
///
/// A searcher serves any grid, and its methods mean the same as those of [`Grid`]. Results are borrowed until
/// the next query; clone one to keep it.
///
/// ```
/// use gridwave::{Grid, Searcher};
///
/// let grid = Grid::builder(50, 50).build()?;
/// let mut searcher = Searcher::new();
/// for col in 0..50 {
///     let path = searcher.path(&grid, (0, 0), (49, col), None)?;
///     assert_eq!(path.map(|path| path.steps()), Some(49 + col));
/// }
/// # Ok::<(), gridwave::Error>(())
/// ```
pub struct Searcher {
    kernels: choose::Kernels,
    sources: Vec<Cell>,
    goals: Goals,
    /// Goals as given, walls included.
    targets: Vec<Cell>,
    components: Vec<usize>,
    marks: Marks,
    region: Region,
    path: Path,
}

impl Searcher {
    /// A searcher that holds no memory yet.
    pub fn new() -> Self {
        Self {
            kernels: Default::default(),
            sources: Vec::new(),
            goals: Goals::default(),
            targets: Vec::new(),
            components: Vec::new(),
            marks: Marks::default(),
            region: Region { shape: Shape::default(), len: 0, words: Vec::new() },
            path: Path { cells: Vec::new(), cost: 0.0, found: false },
        }
    }

    #[cfg(test)]
    pub(crate) fn on(cpu: crate::kernels::vector::Cpu) -> Self {
        let mut searcher = Self::new();
        searcher.kernels.cpu = cpu;
        searcher
    }

    /// As [`Grid::distances_into`].
    pub fn distances_into<D: Distance>(
        &mut self,
        grid: &Grid,
        sources: impl Cells,
        within: impl Into<Option<f64>>,
        out: &mut [D],
    ) -> Result<()> {
        let limit = self.begin(grid, sources, within.into())?;
        if out.len() != grid.shape.len() {
            return Err(Cause::Length { what: "`out`", got: out.len(), wanted: grid.shape.len() }.into());
        }
        match (D::buffer(out), grid.counts_steps()) {
            (Buffer::Steps(out), true) => self.kernels.steps(grid, &self.sources, limit, out),
            (Buffer::Costs(out), false) => self.kernels.costs(grid, &self.sources, limit, out),
            (_, counts_steps) => Err(Cause::DistanceType { counts_steps }.into()),
        }
    }

    /// As [`Grid::count`].
    pub fn count(
        &mut self,
        grid: &Grid,
        sources: impl Cells,
        within: impl Into<Option<f64>>,
    ) -> Result<usize> {
        let limit = self.begin(grid, sources, within.into())?;
        self.kernels.count(grid, &self.sources, limit, None)
    }

    /// As [`Grid::reach`].
    pub fn reach(
        &mut self,
        grid: &Grid,
        sources: impl Cells,
        within: impl Into<Option<f64>>,
    ) -> Result<&Region> {
        let limit = self.begin(grid, sources, within.into())?;
        self.find_region(grid, limit)?;
        Ok(&self.region)
    }

    /// As [`Grid::path`].
    pub fn path(
        &mut self,
        grid: &Grid,
        sources: impl Cells,
        goals: impl Cells,
        within: impl Into<Option<f64>>,
    ) -> Result<Option<&Path>> {
        let limit = self.begin(grid, sources, within.into())?;
        self.aim(grid, goals)?;
        Ok(self.find(grid, limit)?.then_some(&self.path))
    }

    /// Checks and keeps the sources, and returns the limit: infinity if there is none.
    #[inline]
    fn begin(&mut self, grid: &Grid, sources: impl Cells, within: Option<f64>) -> Result<f64> {
        self.sources.clear();
        let sources = sources.listed();
        memory::reserve(&mut self.sources, sources.len())?;
        for cell in sources {
            grid.locate_source(cell)?;
            self.sources.push(cell);
        }
        let limit = within.unwrap_or(f64::INFINITY);
        if limit >= 0.0 { Ok(limit) } else { Err(Cause::Limit(limit).into()) }
    }

    /// Checks the goals, and keeps those that are open.
    fn aim(&mut self, grid: &Grid, goals: impl Cells) -> Result<()> {
        self.goals.reset(grid.shape)?;
        for cell in goals.listed() {
            let index = grid.locate(cell)?;
            if grid.open.get(index) {
                self.goals.insert(cell, index)?;
            }
        }
        Ok(())
    }

    /// False if it is known, without searching, that no source can reach a goal.
    fn may_connect(&mut self, grid: &Grid) -> Result<bool> {
        let Some(labels) = grid.known_components() else {
            return Ok(!self.sources.is_empty() && !self.goals.cells.is_empty());
        };
        self.components.clear();
        memory::reserve(&mut self.components, self.sources.len())?;
        self.components.extend(self.sources.iter().filter_map(|&cell| labels.get(cell)));
        self.components.sort_unstable();
        let mut wanted = self.goals.cells.iter().filter_map(|&cell| labels.get(cell));
        Ok(wanted.any(|label| self.components.binary_search(&label).is_ok()))
    }

    fn find_region(&mut self, grid: &Grid, limit: f64) -> Result<()> {
        self.marks.reset(grid.shape)?;
        self.region.len = self.kernels.count(grid, &self.sources, limit, Some(&mut self.marks))?;
        self.region.shape = grid.shape;
        self.marks.list(&mut self.region.words)
    }

    /// Finds the path to the nearest goal, and says whether there is one.
    fn find(&mut self, grid: &Grid, limit: f64) -> Result<bool> {
        if !self.may_connect(grid)? {
            return Ok(false);
        }
        let cells = &mut self.path.cells;
        cells.clear();
        self.kernels.path(grid, &self.sources, &self.goals, limit, cells)?;
        if cells.is_empty() {
            return Ok(false);
        }
        self.path.cost = cost_of(grid, cells);
        self.path.found = true;
        Ok(true)
    }
}

fn cost_of(grid: &Grid, cells: &[Cell]) -> f64 {
    if grid.counts_steps() {
        return (cells.len() - 1) as f64;
    }
    let sum = cells.windows(2).fold(Sum::default(), |sum, pair| {
        let (from, to) = (pair[0], pair[1]);
        sum.add(
            grid.cost_at(to.row() * grid.cols() + to.col()),
            from.row() != to.row() && from.col() != to.col(),
        )
    });
    sum.total(grid)
}

impl Default for Searcher {
    fn default() -> Self {
        Self::new()
    }
}

impl fmt::Debug for Searcher {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Searcher").finish_non_exhaustive()
    }
}
