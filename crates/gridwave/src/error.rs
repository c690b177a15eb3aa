//! What can go wrong.

use std::fmt;

use crate::shape::Shape;
use crate::{Cell, MAX_CELLS};

/// Bad input, or too little memory. The message names the place and the fix.
///
/// ```
/// use gridwave::{Cell, ErrorKind, Grid};
///
/// let grid = Grid::from_open(1, 3, &[false, true, true])?;
/// let error = grid.distances((0, 0), None).unwrap_err();
/// assert_eq!(error.kind(), ErrorKind::SourceOnWall);
/// assert_eq!(error.cell(), Some(Cell::new(0, 0)));
/// # Ok::<(), gridwave::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq)]
pub struct Error(Cause);

/// The class of an [`Error`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum ErrorKind {
    /// The grid would be empty or too large, or a slice does not have one value for each cell or source.
    Shape,
    /// A cell is outside the grid.
    OutsideGrid,
    /// A source is a wall.
    SourceOnWall,
    /// A cost is NaN or negative, or costs add up to more than a float holds.
    Cost,
    /// A limit, length, slope, starting value or thread count is out of range, or a distance map cannot be traced.
    Argument,
    /// The request does not suit this kind of grid, such as setting a cost on a grid without costs.
    Unsupported,
    /// Memory ran out.
    OutOfMemory,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Cause {
    Size(Place),
    Length {
        what: &'static str,
        got: usize,
        wanted: usize,
    },
    Outside(Place, Shape),
    SourceOnWall(Place),
    Cost(Place, f64),
    Overflow {
        cell: Place,
        bits: u32,
    },
    CostsOutOfScale {
        bits: u32,
    },
    Sampling {
        sizes: [f64; 3],
        is_flat: bool,
    },
    SamplingWithDiagonalCost,
    StartingValue(Place, f64),
    StartingValues {
        got: usize,
        wanted: usize,
    },
    StepsWithStartingValues,
    NotSteps,
    ForeignMap(Place),
    UnknownSource(Place),
    DiagonalCost(f64),
    NoThreads,
    NoCosts(Place),
    /// A rule, and what to use in its place.
    NeedsWholeCells([&'static str; 2], Cell),
    /// An option, what it cannot go with, and the fix.
    Conflict([&'static str; 3]),
    /// An option, and another that it needs.
    Needs([&'static str; 2]),
    RowSizeCount {
        got: usize,
        wanted: usize,
    },
    RowSize {
        position: usize,
        size: [f64; 2],
    },
    EmptySlopeTable,
    SlopeOrder {
        position: usize,
        slope: f64,
    },
    SlopeFactor {
        position: usize,
        factor: f64,
    },
    Negative(&'static str, f64),
    NoSize,
    EmptyPath,
    ForeignPath(Place, Place),
    LinkToItself(Place),
    LinkCost([Place; 2], f64),
    TurnCost(f64),
    Heading(f64, f64),
    MovesOfOtherAxes(Place),
    NoMove(Place),
    OddWrap {
        shape: Place,
        is_rows: bool,
    },
    OutOfMemory,
}

impl Cause {
    /// The refusal of something that needs moves from cell to cell.
    pub fn with_any_angle(what: &'static str) -> Self {
        Self::Conflict([what, "moves `any`, whose ways do not run from cell to cell", "use sixteen moves"])
    }
}

/// A cell or a shape, as the user wrote it.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Place {
    pub at: [usize; 3],
    pub is_flat: bool,
    pub is_lattice: bool,
}

impl fmt::Display for Place {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let [layer, row, col] = self.at;
        if self.is_flat { write!(f, "({row}, {col})") } else { write!(f, "({layer}, {row}, {col})") }
    }
}

impl From<Cause> for Error {
    #[cold]
    fn from(cause: Cause) -> Self {
        Self(cause)
    }
}

impl Error {
    /// The class of the error.
    pub fn kind(&self) -> ErrorKind {
        use Cause::*;
        match self.0 {
            Size(_) | Length { .. } | StartingValues { .. } | RowSizeCount { .. } => ErrorKind::Shape,
            Outside(..) => ErrorKind::OutsideGrid,
            SourceOnWall(_) => ErrorKind::SourceOnWall,
            Cost(..) | LinkCost(..) | Overflow { .. } | CostsOutOfScale { .. } => ErrorKind::Cost,
            NoCosts(_) | NeedsWholeCells(..) | Conflict(_) | NotSteps | StepsWithStartingValues => {
                ErrorKind::Unsupported
            }
            MovesOfOtherAxes(_) | OddWrap { .. } => ErrorKind::Unsupported,
            OutOfMemory => ErrorKind::OutOfMemory,
            _ => ErrorKind::Argument,
        }
    }

    /// The cell of a grid that is at fault, if there is one.
    pub fn cell(&self) -> Option<Cell> {
        use Cause::*;
        match self.0 {
            Outside(cell, _)
            | SourceOnWall(cell)
            | Cost(cell, _)
            | Overflow { cell, .. }
            | StartingValue(cell, _)
            | ForeignMap(cell)
            | UnknownSource(cell)
            | ForeignPath(cell, _)
            | LinkToItself(cell)
            | LinkCost([cell, _], _)
            | NoCosts(cell) => (!cell.is_lattice).then(|| Cell::new(cell.at[1], cell.at[2])),
            NeedsWholeCells(_, cell) => Some(cell),
            _ => None,
        }
    }
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        use Cause::*;
        match self.0 {
            Size(shape) if shape.is_lattice => {
                write!(f, "a lattice needs from 1 to {MAX_CELLS} cells, and this one has shape {shape}")
            }
            Size(Place { at: [_, rows, cols], .. }) => {
                write!(f, "a grid needs from 1 to {MAX_CELLS} cells, and this one is {rows} x {cols}")
            }
            Length { what, got, wanted } => {
                write!(f, "{what} has {got} values; it needs {wanted}, one for each cell")
            }
            Outside(cell, _) if cell.is_lattice => {
                write!(f, "cell {cell} is outside the lattice; count from 0, in the order of its shape")
            }
            Outside(cell, shape @ Shape { rows, cols }) => {
                let (last_row, last_col) = (rows - 1, cols - 1);
                write!(
                    f,
                    "cell {cell} is outside the grid: rows are 0 to {last_row}, columns 0 to {last_col}"
                )?;
                let swapped = Cell::new(cell.at[2], cell.at[1]);
                match shape.index(swapped) {
                    Some(_) => write!(f, "; the row comes first, and {swapped} would fit"),
                    None => Ok(()),
                }
            }
            SourceOnWall(cell) => write!(f, "source {cell} is a wall; start from an open cell"),
            Cost(cell, cost) => {
                write!(f, "cell {cell} has cost {cost}; use 0 or more, or infinity for a wall")
            }
            Overflow { cell, bits } => write!(
                f,
                "the distance of cell {cell} is too large for a {bits}-bit float; scale the costs down"
            ),
            CostsOutOfScale { bits } => write!(
                f,
                "moves `any` square the cost of crossing a cell, and some are too large or too small for that in a \
                 {bits}-bit float; scale the costs toward 1, and use 0 or infinity for the extremes"
            ),
            Sampling { sizes: [_, dy, dx], is_flat: true } => write!(
                f,
                "the sampling is ({dy:?}, {dx:?}); use two lengths above 0 that have a finite hypotenuse"
            ),
            Sampling { sizes: [dz, dy, dx], .. } => write!(
                f,
                "the sampling is ({dz:?}, {dy:?}, {dx:?}); use three lengths above 0 that have a finite diagonal"
            ),
            SamplingWithDiagonalCost => {
                write!(f, "the sampling sets the length of a diagonal, so leave out the diagonal cost")
            }
            StartingValue(cell, value) => {
                write!(f, "{cell} has the starting value {value}; use a number, or infinity to leave it out")
            }
            StartingValues { got, wanted } => write!(
                f,
                "`initial` has {got} values; it needs {wanted}, one for each cell that the search starts from"
            ),
            StepsWithStartingValues => {
                write!(f, "distances from starting values are floats; give a buffer of f64 or f32")
            }
            NotSteps => write!(f, "this grid's distances are f64; give a buffer of that type"),
            ForeignMap(cell) => write!(
                f,
                "the distance of cell {cell} does not follow from this grid's moves; trace a map that this grid \
                 made, unchanged and since its last edit, with the options that it was made with"
            ),
            UnknownSource(cell) => write!(
                f,
                "the map alone does not show how the path came to cell {cell}; trace it with the `sources=` that it \
                 was made from, and any other options"
            ),
            DiagonalCost(cost) => write!(f, "the diagonal cost is {cost}; use a finite number above 0"),
            NoThreads => write!(f, "`threads` is 0; use 1 or more"),
            NoCosts(cell) => {
                write!(f, "cannot set a cost at {cell}: the grid has no costs; build it with costs")
            }
            NeedsWholeCells([rule, instead], cell) => write!(
                f,
                "{rule} cannot go with walls between cells, and {cell} has a closed side; use {instead}"
            ),
            Conflict([option, other, fix]) => write!(f, "{option} cannot go with {other}; {fix}"),
            Needs([option, other]) => write!(f, "{option} needs {other}"),
            RowSizeCount { got, wanted } => {
                write!(f, "`sampling_by_row` has {got} sizes; give {wanted}, one for each half row")
            }
            RowSize { position, size } => {
                write!(f, "`sampling_by_row[{position}]` is {size:?}; use two lengths from 1e-15 to 1e15")
            }
            EmptySlopeTable => write!(f, "the slope table is empty; list (slope, factor) points"),
            SlopeOrder { position, slope } => write!(
                f,
                "the slope table is not in order: point {position} has slope {slope}; use finite slopes, each greater \
                 than the one before"
            ),
            SlopeFactor { position, factor } => write!(
                f,
                "point {position} of the slope table has factor {factor}; use a finite number that is not negative"
            ),
            Negative(what, value) => write!(f, "`{what}` is {value}; use 0 or more"),
            NoSize => write!(f, "the unit's size is 0; use 1 or more"),
            EmptyPath => write!(f, "the path has no cells; give one or more"),
            ForeignPath(from, to) => write!(
                f,
                "the path goes from {from} to {to}, which this grid does not allow; use a path that it found since \
                 its last edit"
            ),
            LinkToItself(cell) => write!(f, "the link leads from {cell} to itself; give two different cells"),
            LinkCost([a, b], cost) => {
                write!(f, "the link from {a} to {b} has cost {cost}; use a finite number, 0 or more")
            }
            TurnCost(cost) => write!(f, "`turn_cost` is {cost}; use a finite number, 0 or more"),
            Heading(down, right) => write!(
                f,
                "`heading` is ({down}, {right}); use a change of row and of column that are finite and not both 0"
            ),
            MovesOfOtherAxes(shape) => {
                let fitting = if shape.is_flat { "4, 8, 16, hexagons, knight's moves" } else { "6, 18, 26" };
                write!(f, "these moves do not fit the shape {shape}; use {fitting} or offsets")
            }
            NoMove(shape) => write!(
                f,
                "the offsets for shape {shape} are none, or one is all 0; list moves that go somewhere"
            ),
            OddWrap { shape, is_rows } => {
                let line = if is_rows { "row" } else { "column" };
                write!(
                    f,
                    "hexagons cannot wrap over an odd number of {line}s, as in shape {shape}, since the first {line} \
                     and the last would not mesh; add or remove a {line}"
                )
            }
            OutOfMemory => write!(f, "out of memory; use a smaller grid, or allow more memory"),
        }
    }
}

impl std::error::Error for Error {}
