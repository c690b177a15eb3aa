//! From the bytes of a map file to a grid.

use std::path::PathBuf;

use gridwave::Cell;
use gridwave_maps::{Elevation, Layer, Options, Placement, Sampling};
use numpy::{PyArray1, PyReadonlyArray2, PyUntypedArrayMethods};
use pyo3::exceptions::PyMemoryError;
use pyo3::prelude::*;

use crate::arguments::{self, choice, positive};
use crate::arrays::in_reading_order;
use crate::errors::{ArgumentError, FormatError, collect, unfit};
use crate::grid::Grid;
use crate::placement::Parts;

/// How to read a file, as keys of a `dict`.
#[derive(FromPyObject)]
#[pyo3(from_item_all)]
pub struct LoadArguments<'py> {
    format: Option<Bound<'py, PyAny>>,
    case: Option<Bound<'py, PyAny>>,
    walls: Vec<String>,
    cells: Option<Bound<'py, PyAny>>,
    header: Option<Bound<'py, PyAny>>,
    unknown: Bound<'py, PyAny>,
    margin: Option<Bound<'py, PyAny>>,
    one_way: bool,
    moves: Option<Bound<'py, PyAny>>,
    corners: Bound<'py, PyAny>,
    diagonal_cost: Option<Bound<'py, PyAny>>,
    step_cost: Option<Bound<'py, PyAny>>,
    sampling: Option<Bound<'py, PyAny>>,
    /// A path, or an [`Array`].
    elevation: Option<Bound<'py, PyAny>>,
    slope: Option<Bound<'py, PyAny>>,
}

/// Floats with NaN for no data, and where they lie.
#[derive(FromPyObject)]
pub struct Array<'py>(PyReadonlyArray2<'py, f64>, Option<Parts>);

impl Array<'_> {
    fn into_layer(self) -> PyResult<Layer> {
        let Self(array, placement) = self;
        let values = collect(array.len(), in_reading_order(&array)?.iter().copied())?;
        let shape = [array.shape()[0], array.shape()[1]];
        Ok(Layer { shape, values, placement: placement.map(Placement::from), ..Layer::default() })
    }
}

type Pairs = Vec<(usize, usize)>;

/// A grid, and all else that its file says.
#[pyclass(frozen, get_all, module = "gridwave._native")]
pub struct Map {
    grid: Py<Grid>,
    sources: Pairs,
    goals: Pairs,
    within: Option<f64>,
    tunnels: bool,
    notes: Vec<String>,
    placement: Option<Parts>,
    /// For a ROS map, whether each cell is unknown.
    unknown: Option<Py<PyArray1<bool>>>,
}

/// Reads a map from the bytes of `file`. Errors begin with `name`.
#[pyfunction]
pub fn read(
    py: Python<'_>,
    name: &str,
    file: PathBuf,
    bytes: &[u8],
    reading: LoadArguments<'_>,
) -> PyResult<Map> {
    let options = options(reading)?;
    found(
        py,
        py.detach(|| gridwave_maps::read_at(bytes, Some(&file), &options))
            .map_err(|error| unreadable(name, &error))?,
    )
}

/// Reads an array as a raster.
#[pyfunction]
pub fn read_array(py: Python<'_>, name: &str, array: Array<'_>, reading: LoadArguments<'_>) -> PyResult<Map> {
    let (options, layer) = (options(reading)?, array.into_layer()?);
    found(
        py,
        py.detach(|| gridwave_maps::read_layer(layer, &options)).map_err(|error| unreadable(name, &error))?,
    )
}

/// The sizes of a raster's cells: one, or in degrees one for every half row.
#[pyfunction]
pub fn cell_sizes(
    shape: [usize; 2],
    placement: Parts,
    is_asked_for: bool,
    is_closed: bool,
) -> PyResult<Vec<[f64; 2]>> {
    let (sampling, margin) =
        (is_asked_for.then_some(Sampling::Map), is_closed.then_some(gridwave_maps::Margin::Closed));
    let options = Options { sampling, margin, ..Options::default() };
    gridwave_maps::cell_sizes(&options, shape, &placement.into()).map_err(|error| unreadable("", &error))
}

/// Fails unless an array of a map's shape lies where the map does.
#[pyfunction]
pub fn check_grid(name: &str, shape: [usize; 2], own: Parts, map: Parts) -> PyResult<()> {
    let layer = Layer { shape, placement: Some(own.into()), ..Layer::default() };
    let checked = layer.check_grid(shape, Some(&map.into()), "bilinear");
    checked.map_err(|error| ArgumentError::new_err(format!("`{name}`: {}", error.with_keywords())))
}

/// The exception for a file. `name` is empty if the error names it.
pub fn unreadable(name: &str, error: &gridwave_maps::Error) -> PyErr {
    let kind = if error.is_out_of_memory() { PyMemoryError::new_err } else { FormatError::new_err };
    kind(format!("{name}{}{}", if name.is_empty() { "" } else { ": " }, error.with_keywords()))
}

fn options(reading: LoadArguments<'_>) -> PyResult<Options> {
    let options = Options {
        format: reading.format.map(|format| choice(&format)).transpose()?,
        case: positive(reading.case.as_ref(), "case")?,
        walls: reading.walls,
        cells: reading.cells.map(|cells| choice(&cells)).transpose()?,
        header: reading.header.map(|header| choice(&header)).transpose()?,
        unknown: Some(choice(&reading.unknown)?),
        margin: reading.margin.as_ref().map(choice).transpose()?,
        one_way: reading.one_way,
        moves: reading.moves.as_ref().map(arguments::moves).transpose()?,
        corners: choice(&reading.corners)?,
        diagonal_cost: reading.diagonal_cost.as_ref().map(arguments::diagonal_cost).transpose()?,
        step_cost: reading.step_cost.as_ref().map(choice).transpose()?,
        sampling: reading.sampling.as_ref().map(sampling).transpose()?,
        elevation: reading.elevation.as_ref().map(elevation).transpose()?,
        slope: reading.slope.as_ref().map(arguments::slope).transpose()?,
    };
    if let Some(cost) = reading
        .diagonal_cost
        .filter(|_| options.sampling.is_some_and(|given| given != Sampling::Lengths(1.0, 1.0)))
    {
        return Err(unfit("diagonal_cost", &cost, "either it or `sampling`, which sets a diagonal's length"));
    }
    Ok(options)
}

fn found(py: Python<'_>, gridwave_maps::Map { grid, details, .. }: gridwave_maps::Map) -> PyResult<Map> {
    let pairs = |cells: &[Cell]| collect(cells.len(), cells.iter().map(|cell| (cell.row(), cell.col())));
    let notes = details.notes.iter().map(|note| note.with_keywords().to_owned());
    Ok(Map {
        grid: Py::new(py, Grid::from(grid))?,
        sources: pairs(&details.sources)?,
        goals: pairs(&details.goals)?,
        within: details.within,
        tunnels: details.tunnels,
        notes: notes.chain(details.bad_start.map(|error| error.with_keywords())).collect(),
        placement: details.placement.map(Parts::from),
        unknown: (!details.unknown.is_empty()).then(|| PyArray1::from_vec(py, details.unknown).unbind()),
    })
}

fn elevation(value: &Bound<'_, PyAny>) -> PyResult<Elevation> {
    match value.extract::<Array<'_>>() {
        Ok(array) => array.into_layer().map(Box::new).map(Elevation::Heights),
        Err(_) => value.extract().map(Elevation::File),
    }
}

fn sampling(value: &Bound<'_, PyAny>) -> PyResult<Sampling> {
    match arguments::sampling(value) {
        Ok([dy, dx]) if dy > 0.0 && dx > 0.0 && (dy + dx).is_finite() => Ok(Sampling::Lengths(dy, dx)),
        _ if value.extract::<&str>().is_ok_and(|word| word == "map") => Ok(Sampling::Map),
        _ => Err(unfit(
            "sampling",
            value,
            "two lengths above 0, as (dy, dx), or 'map' for the file's cell size",
        )),
    }
}
