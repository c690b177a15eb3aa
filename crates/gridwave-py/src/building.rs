//! From arrays to a grid, and back again for a pickle.

use gridwave::{Cell, Corners, Moves, Sides};
use gridwave_maps::Named;
use numpy::{Element, PyArray1, PyReadonlyArray2, PyUntypedArrayMethods};
use pyo3::prelude::*;
use pyo3::types::{IntoPyDict, PyDict};

use crate::arguments;
use crate::errors::{ArgumentError, collect, raise};
use crate::grid::Grid;

/// The options of movement, as keys of a `dict`.
pub struct Rules {
    pub moves: Moves,
    pub corners: Corners,
    pub diagonal_cost: f64,
    pub one_way: bool,
}

impl FromPyObject<'_, '_> for Rules {
    type Error = PyErr;

    fn extract(rules: Borrowed<'_, '_, PyAny>) -> PyResult<Self> {
        Ok(Self {
            moves: arguments::moves(&rules.get_item("moves")?)?,
            corners: arguments::choice(&rules.get_item("corners")?)?,
            diagonal_cost: arguments::diagonal_cost(&rules.get_item("diagonal_cost")?)?,
            one_way: rules.get_item("one_way")?.extract()?,
        })
    }
}

/// Builds a grid from arrays of one shape, in C order. Masks are at most 15.
#[pyfunction]
pub fn build(
    passable: PyReadonlyArray2<'_, bool>,
    masks: Option<PyReadonlyArray2<'_, u8>>,
    costs: Option<PyReadonlyArray2<'_, f64>>,
    rules: Rules,
) -> PyResult<Grid> {
    let mut builder = gridwave::Grid::builder(passable.shape()[0], passable.shape()[1])
        .open(in_reading_order(&passable)?)
        .moves(rules.moves)
        .corners(rules.corners)
        .diagonal_cost(rules.diagonal_cost)
        .one_way(rules.one_way);
    let sides;
    if let Some(masks) = &masks {
        let known = in_reading_order(masks)?.iter().filter_map(|&mask| Sides::from_bits(mask));
        sides = collect(masks.len(), known)?;
        builder = builder.sides(&sides);
    }
    if let Some(costs) = &costs {
        builder = builder.costs(in_reading_order(costs)?);
    }
    builder.build().map(Grid::from).map_err(raise)
}

/// `as_slice` alone accepts Fortran order too, which would transpose the grid.
pub fn in_reading_order<'a, T: Element>(array: &'a PyReadonlyArray2<'_, T>) -> PyResult<&'a [T]> {
    let slice = array.as_slice().ok().filter(|_| array.is_c_contiguous());
    slice.ok_or_else(|| ArgumentError::new_err("the array must be aligned and in C order"))
}

/// A grid's [`Rules`].
pub fn rules<'py>(py: Python<'py>, grid: &gridwave::Grid) -> PyResult<Bound<'py, PyDict>> {
    let rules = [("moves", if grid.moves() == Moves::Four { 4 } else { 8 })].into_py_dict(py)?;
    rules.set_item("corners", grid.corners().name())?;
    rules.set_item("diagonal_cost", grid.diagonal_cost())?;
    rules.set_item("one_way", grid.is_one_way())?;
    Ok(rules)
}

/// What [`build`] takes, as flat arrays: `passable`, `masks` and `costs`.
pub type Layers<'py> = (Flat<'py, bool>, Flat<'py, u8>, Option<Flat<'py, f64>>);
pub type Flat<'py, T> = Bound<'py, PyArray1<T>>;

pub fn layers<'py>(py: Python<'py>, grid: &gridwave::Grid) -> PyResult<Layers<'py>> {
    let (rows, cols) = (grid.rows(), grid.cols());
    let cells = || (0..rows).flat_map(|row| (0..cols).map(move |col| Cell::new(row, col)));
    let passable = collect(rows * cols, cells().map(|cell| !grid.is_closed(cell)))?;
    let masks = collect(rows * cols, cells().filter_map(|cell| grid.sides(cell)).map(Sides::bits))?;
    let costs = grid.has_costs().then(|| collect(rows * cols, cells().filter_map(|cell| grid.cost(cell))));
    let costs = costs.transpose()?.map(|costs| PyArray1::from_vec(py, costs));
    Ok((PyArray1::from_vec(py, passable), PyArray1::from_vec(py, masks), costs))
}
