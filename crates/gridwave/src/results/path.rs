use crate::cell::Listed;
use crate::kernels::general::turns::Turning;
use crate::{Cell, Result, memory};

/// A cheapest way from a source to a goal.
///
/// ```
/// let grid = gridwave::Grid::builder(1, 3).build()?;
/// let path = grid.path((0, 0), (0, 2), None)?.expect("the row is open");
/// assert_eq!((path.cells().len(), path.steps(), path.cost()), (3, 2, 2.0));
/// # Ok::<(), gridwave::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq)]
pub struct Path {
    pub(crate) cells: Vec<Cell>,
    /// Empty unless the grid has moves in any direction.
    pub(crate) points: Vec<(f64, f64)>,
    pub(crate) cost: f64,
    pub(crate) found: bool,
    /// What its cost includes for turns.
    pub(crate) turning: Turning,
}

impl Path {
    /// The cells in order, both ends included. Never empty: if a source is a goal, it is the only cell.
    pub fn cells(&self) -> &[Cell] {
        &self.cells
    }

    /// With [`Moves::Any`](crate::Moves::Any), the line itself, as fractional `(row, col)` pairs from the centre of the
    /// first cell to that of the last. It stays in open cells, and the [cells](Path::cells) are those that it crosses.
    pub fn points(&self) -> Option<&[(f64, f64)]> {
        Some(&self.points[..]).filter(|points| !points.is_empty())
    }

    /// The number of moves, one less than the number of cells.
    pub fn steps(&self) -> usize {
        self.cells.len() - 1
    }

    /// What the moves cost in all.
    pub fn cost(&self) -> f64 {
        self.cost
    }

    /// Whether the path ends on a goal. Only [`Grid::closest`](crate::Grid::closest) and
    /// [`Grid::truncate`](crate::Grid::truncate) return one that does not.
    pub fn found(&self) -> bool {
        self.found
    }

    /// A path of whole cells that ends on a goal.
    pub(crate) fn new(cells: Vec<Cell>, cost: f64) -> Self {
        Self { cells, points: Vec::new(), cost, found: true, turning: Turning::default() }
    }

    #[inline]
    pub(crate) fn clear(&mut self) {
        self.cells.clear();
        self.points.clear();
        (self.found, self.turning) = (true, Turning::default());
    }

    pub(crate) fn reverse(&mut self) {
        self.cells.reverse();
        self.points.reverse();
    }

    pub(crate) fn copied(&self) -> Result<Self> {
        Ok(Self { cells: memory::copied(&self.cells)?, points: memory::copied(&self.points)?, ..*self })
    }
}

impl Listed for Path {
    fn listed(&self) -> impl ExactSizeIterator<Item = Cell> {
        self.cells.iter().copied()
    }

    fn ends_on_goal(&self) -> bool {
        self.found
    }

    fn turns(&self) -> (f64, Option<(f64, f64)>) {
        (self.turning.cost, self.turning.heading)
    }
}
