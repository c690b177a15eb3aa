//! Positions on a grid.

use std::collections::{BTreeSet, HashSet, VecDeque};
use std::fmt;

/// A position: row and column, counted from 0, with row 0 on top. Cells sort in reading order.
///
/// Wherever a cell is asked for, a `(row, col)` tuple will do.
///
/// ```
/// let cell = gridwave::Cell::from((2, 5));
/// assert_eq!((cell.row(), cell.col()), (2, 5));
/// assert_eq!(cell.to_string(), "(2, 5)");
/// ```
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Cell {
    row: usize,
    col: usize,
}

impl Cell {
    /// The cell at `row` and `col`.
    #[inline]
    pub const fn new(row: usize, col: usize) -> Self {
        Self { row, col }
    }

    /// The cell in column `x` and row `y`.
    #[inline]
    pub const fn from_xy(x: usize, y: usize) -> Self {
        Self::new(y, x)
    }

    /// The column.
    #[inline]
    pub const fn x(self) -> usize {
        self.col
    }

    /// The row, which grows downward.
    #[inline]
    pub const fn y(self) -> usize {
        self.row
    }

    /// The row, from 0 at the top.
    #[inline]
    pub const fn row(self) -> usize {
        self.row
    }

    /// The column, from 0 at the left.
    #[inline]
    pub const fn col(self) -> usize {
        self.col
    }
}

impl From<(usize, usize)> for Cell {
    #[inline]
    fn from((row, col): (usize, usize)) -> Self {
        Self { row, col }
    }
}

impl fmt::Display for Cell {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "({}, {})", self.row, self.col)
    }
}

impl fmt::Debug for Cell {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

/// One cell or any number of them: a [`Cell`], a `(row, col)` tuple, an array, slice, `Vec`, `VecDeque`, `HashSet`
/// or `BTreeSet` of either, a [`Region`](crate::Region) or a [`Path`](crate::Path).
///
/// They are listed in the order of iteration, which for a `HashSet` differs from run to run, as ties then may.
///
/// Repeats are harmless. With no sources nothing is reached, and with no goals there is no path.
///
/// ```
/// let grid = gridwave::Grid::builder(1, 5).build()?;
/// assert_eq!(grid.count((0, 0), 1.0)?, 2);
/// assert_eq!(grid.count([(0, 0), (0, 4)], 1.0)?, 4);
/// # Ok::<(), gridwave::Error>(())
/// ```
pub trait Cells: Listed {}

impl<T: Listed> Cells for T {}

/// The private half of [`Cells`], which keeps other crates from implementing it.
pub trait Listed {
    fn listed(&self) -> impl ExactSizeIterator<Item = Cell>;

    /// False only for a path that is not [found](crate::Path::found).
    fn ends_on_goal(&self) -> bool {
        true
    }

    /// The `turn_cost` and the `heading` that a path was found with.
    fn turns(&self) -> (f64, Option<(f64, f64)>) {
        (0.0, None)
    }
}

impl Listed for Cell {
    fn listed(&self) -> impl ExactSizeIterator<Item = Cell> {
        std::iter::once(*self)
    }
}

impl Listed for (usize, usize) {
    fn listed(&self) -> impl ExactSizeIterator<Item = Cell> {
        std::iter::once(Cell::from(*self))
    }
}

impl<C: Into<Cell> + Copy> Listed for [C] {
    fn listed(&self) -> impl ExactSizeIterator<Item = Cell> {
        self.iter().map(|&cell| cell.into())
    }
}

impl<C: Into<Cell> + Copy, const N: usize> Listed for [C; N] {
    fn listed(&self) -> impl ExactSizeIterator<Item = Cell> {
        self[..].listed()
    }
}

macro_rules! listed_collection {
    ($($collection:ident<C $(, $hasher:ident)?>),*) => {$(
        impl<C: Into<Cell> + Copy $(, $hasher)?> Listed for $collection<C $(, $hasher)?> {
            fn listed(&self) -> impl ExactSizeIterator<Item = Cell> {
                self.iter().map(|&cell| cell.into())
            }
        }
    )*};
}

listed_collection!(Vec<C>, VecDeque<C>, BTreeSet<C>, HashSet<C, S>);

impl<T: Listed + ?Sized> Listed for &T {
    fn listed(&self) -> impl ExactSizeIterator<Item = Cell> {
        (**self).listed()
    }

    fn ends_on_goal(&self) -> bool {
        (**self).ends_on_goal()
    }

    fn turns(&self) -> (f64, Option<(f64, f64)>) {
        (**self).turns()
    }
}
