//! From the bytes of a map file to a grid.

use gridwave::Cell;
use gridwave_maps::{Options, as_keywords};
use pyo3::exceptions::PyMemoryError;
use pyo3::prelude::*;

use crate::arguments::{choice, positive};
use crate::building::Rules;
use crate::errors::{FormatError, collect};
use crate::grid::Grid;

/// How to read a file, as keys of a `dict`.
#[derive(FromPyObject)]
#[pyo3(from_item_all)]
pub struct Reading<'py> {
    format: Option<Bound<'py, PyAny>>,
    case: Option<Bound<'py, PyAny>>,
    walls: Vec<String>,
    cells: Option<Bound<'py, PyAny>>,
    header: Option<Bound<'py, PyAny>>,
}

/// A grid, and all else that its file says.
#[pyclass(frozen, get_all, module = "gridwave._native")]
pub struct Map {
    grid: Py<Grid>,
    sources: Vec<(usize, usize)>,
    goals: Vec<(usize, usize)>,
    within: Option<f64>,
    tunnels: bool,
    notes: Vec<String>,
}

/// Reads a map. Errors begin with `name`.
#[pyfunction]
pub fn read(py: Python<'_>, name: &str, bytes: &[u8], reading: Reading<'_>, rules: Rules) -> PyResult<Map> {
    let options = Options {
        format: reading.format.map(|format| choice(&format)).transpose()?,
        case: positive(reading.case.as_ref(), "case")?,
        walls: reading.walls,
        cells: reading.cells.map(|cells| choice(&cells)).transpose()?,
        header: reading.header.map(|header| choice(&header)).transpose()?,
        one_way: rules.one_way,
        moves: rules.moves,
        corners: rules.corners,
        diagonal_cost: Some(rules.diagonal_cost),
    };
    let map = py.detach(|| gridwave_maps::read(bytes, &options)).map_err(|error| {
        let kind = if error.is_out_of_memory() { PyMemoryError::new_err } else { FormatError::new_err };
        kind(format!("{name}: {}", error.with_keywords()))
    })?;
    let tuples = |cells: &[Cell]| collect(cells.len(), cells.iter().map(|cell| (cell.row(), cell.col())));
    let bad_start = map.bad_start.map(|error| error.with_keywords().to_string());
    Ok(Map {
        grid: Py::new(py, Grid::from(map.grid))?,
        sources: tuples(&map.sources)?,
        goals: tuples(&map.goals)?,
        within: map.within,
        tunnels: map.tunnels,
        notes: map.notes.iter().map(|note| as_keywords(note)).chain(bad_start).collect(),
    })
}
