//! What a reader finds, and the map that is built from it.

use gridwave::{Cell, Grid, MAX_CELLS, Sides};

use crate::{Error, Format, Options, Result};

/// A grid, and all else that its file says.
#[derive(Clone, Debug)]
pub struct Map {
    /// The format that it was read as.
    pub format: Format,
    /// The grid.
    pub grid: Grid,
    /// The file's own sources, if it has any.
    pub sources: Vec<Cell>,
    /// The file's own goals, if it has any.
    pub goals: Vec<Cell>,
    /// The file's own limit, if it has one.
    pub within: Option<f64>,
    /// Whether the cells are tunnel types, to be drawn as pipes.
    pub tunnels: bool,
    /// What was skipped or assumed, for the user to see.
    pub notes: Vec<String>,
    /// The error to report on using `sources`, if the file puts its start on a wall. With other sources the
    /// map is sound.
    pub bad_start: Option<Error>,
}

/// A map before its grid is built. Each list of cells is in reading order, or empty if the file has none.
#[derive(Debug, Default)]
pub struct Plan {
    pub rows: usize,
    pub cols: usize,
    pub open: Vec<bool>,
    pub sides: Vec<Sides>,
    pub costs: Vec<f64>,
    pub sources: Vec<Cell>,
    pub goals: Vec<Cell>,
    pub within: Option<f64>,
    pub tunnels: bool,
    pub notes: Vec<String>,
    pub bad_start: Option<Error>,
}

impl Plan {
    pub fn build(self, format: Format, options: &Options) -> Result<Map> {
        let Self { rows, cols, open, sides, costs, sources, goals, within, tunnels, notes, bad_start } = self;
        if options.one_way && sides.is_empty() {
            let fix = "leave it out, or read the numbers as tunnel types with `--cells tunnels`";
            return Err(Error::new("`--one-way` needs tunnels, and this map has none", fix));
        }
        let mut builder =
            Grid::builder(rows, cols).one_way(options.one_way).moves(options.moves).corners(options.corners);
        if let Some(cost) = options.diagonal_cost {
            builder = builder.diagonal_cost(cost);
        }
        if !open.is_empty() {
            builder = builder.open(&open);
        }
        if !sides.is_empty() {
            builder = builder.sides(&sides);
        }
        if !costs.is_empty() {
            builder = builder.costs(&costs);
        }
        Ok(Map { format, grid: builder.build()?, sources, goals, within, tunnels, notes, bad_start })
    }
}

/// The number of cells in a grid, if that size is allowed.
pub fn area(rows: usize, cols: usize) -> Result<usize> {
    match rows.checked_mul(cols) {
        Some(0) => {
            Err(Error::new(format!("a {rows} x {cols} map has no cells"), "give it a row and a column"))
        }
        Some(cells) if cells <= MAX_CELLS => Ok(cells),
        _ => Err(Error::new(
            format!("a {rows} x {cols} map is past the limit of {MAX_CELLS} cells"),
            "correct the size, or use a smaller map",
        )),
    }
}

/// An empty `Vec` with room for `len` values.
pub fn reserved<T>(len: usize) -> Result<Vec<T>> {
    let mut values = Vec::new();
    values.try_reserve_exact(len)?;
    Ok(values)
}

/// `collect`, with an error if memory runs out.
pub fn collected<T>(values: impl ExactSizeIterator<Item = T>) -> Result<Vec<T>> {
    let mut all = reserved(values.len())?;
    all.extend(values);
    Ok(all)
}

/// `push`, with an error if memory runs out.
pub fn push<T>(values: &mut Vec<T>, value: T) -> Result<()> {
    values.try_reserve(1)?;
    values.push(value);
    Ok(())
}
