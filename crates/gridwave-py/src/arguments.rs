//! Reading cells and numbers from Python objects, with errors that name the argument.

use std::fmt::Display;

use gridwave::{Cell, Moves};
use gridwave_maps::Named;
use numpy::{PyArray1, PyArray2, PyArrayDescrMethods, PyArrayMethods, PyUntypedArrayMethods, dtype};
use pyo3::prelude::*;
use pyo3::types::{PyBool, PyBytes, PyDict, PyInt, PyString, PyTuple};

use crate::errors::{ArgumentError, CellError, collect, reserve, shown, unfit};

pub fn moves(value: &Bound<'_, PyAny>) -> PyResult<Moves> {
    match integer(value) {
        Some(4) => Ok(Moves::Four),
        Some(8) => Ok(Moves::Eight),
        _ => Err(unfit("moves", value, "4 or 8")),
    }
}

/// One of an option's values, by its name.
pub fn choice<T: Named>(value: &Bound<'_, PyAny>) -> PyResult<T> {
    let found = value.extract().ok().and_then(|name| T::from_name(name).ok());
    found.ok_or_else(|| unfit(T::OPTION, value, &format!("one of '{}'", T::NAMES.join("', '"))))
}

pub fn diagonal_cost(value: &Bound<'_, PyAny>) -> PyResult<f64> {
    let cost = value.extract::<f64>().ok().filter(|&cost| cost > 0.0 && cost.is_finite());
    cost.ok_or_else(|| unfit("diagonal_cost", value, "a finite number above 0"))
}

pub fn number(value: &Bound<'_, PyAny>, name: &str) -> PyResult<f64> {
    value.extract().map_err(|_| unfit(name, value, "a number"))
}

pub fn within(value: Option<&Bound<'_, PyAny>>) -> PyResult<Option<f64>> {
    value.map(|value| number(value, "within")).transpose()
}

/// An optional count, such as of threads.
pub fn positive(value: Option<&Bound<'_, PyAny>>, name: &str) -> PyResult<Option<usize>> {
    let read = |value: &Bound<'_, PyAny>| {
        let count = value.extract().ok().filter(|&count| count > 0);
        count.ok_or_else(|| unfit(name, value, "a whole number, 1 or more"))
    };
    value.map(read).transpose()
}

/// An `int` or a NumPy integer. A `bool` is not taken for one, or a mask could pass for a list of cells.
fn integer(value: &Bound<'_, PyAny>) -> Option<i64> {
    // Older versions of NumPy let their own `bool` serve as an index too.
    let is_bool =
        || value.is_instance_of::<PyBool>() || value.get_type().is(dtype::<bool>(value.py()).typeobj());
    if value.is_exact_instance_of::<PyInt>() || !is_bool() { value.extract().ok() } else { None }
}

/// The integers of a sequence of two, of any sign.
fn pair(value: &Bound<'_, PyAny>) -> Option<(i64, i64)> {
    if let Ok(tuple) = value.cast::<PyTuple>() {
        let item = |at| integer(&*tuple.get_borrowed_item(at).ok()?);
        return if tuple.len() == 2 { item(0).and_then(|row| Some((row, item(1)?))) } else { None };
    }
    let item = |at: usize| integer(&value.get_item(at).ok()?);
    // A `Counter` or `defaultdict` of two cells would make up items 0 and 1.
    let is_sequence = !is_text(value) && !value.is_instance_of::<PyDict>();
    if is_sequence && value.len().ok()? == 2 { Some((item(0)?, item(1)?)) } else { None }
}

fn is_text(value: &Bound<'_, PyAny>) -> bool {
    value.is_instance_of::<PyString>() || value.is_instance_of::<PyBytes>()
}

/// The cell at these coordinates, unless one is negative.
pub fn unsigned((row, col): (i64, i64)) -> Option<Cell> {
    Some(Cell::new(row.try_into().ok()?, col.try_into().ok()?))
}

fn placed(pair: (i64, i64), name: impl Display) -> PyResult<Cell> {
    unsigned(pair).ok_or_else(|| {
        CellError::new_err(format!("`{name}` is {pair:?}, outside the grid: rows and columns count from 0"))
    })
}

/// The row and column of what is meant as one cell, of any sign.
pub fn coordinates(value: &Bound<'_, PyAny>, name: impl Display) -> PyResult<(i64, i64)> {
    pair(value).ok_or_else(|| {
        CellError::new_err(format!("`{name}` is {}; a cell is two integers, (row, col)", shown(value)))
    })
}

pub fn cell(value: &Bound<'_, PyAny>) -> PyResult<Cell> {
    placed(coordinates(value, "cell")?, "cell")
}

/// Whether a value is what `np.where(mask)` returns for two cells: their rows, then their columns. That has
/// the shape of two cells, but each array is a column of a 2 x 2 table.
fn is_rows_and_cols(value: &Bound<'_, PyAny>) -> bool {
    let is_column = |item: Bound<'_, PyAny>| {
        item.cast::<PyArray1<i64>>().is_ok_and(|array| array.shape() == [2] && array.strides() == [16])
    };
    value.cast::<PyTuple>().is_ok_and(|tuple| tuple.len() == 2 && tuple.iter().all(is_column))
}

/// One cell, or any iterable of cells.
pub fn cells(value: &Bound<'_, PyAny>, name: &str) -> PyResult<Vec<Cell>> {
    if let Some(pair) = pair(value) {
        return Ok(vec![placed(pair, name)?]);
    }
    if is_rows_and_cols(value) {
        return Err(CellError::new_err(format!(
            "`{name}` may be two cells, or the rows and the columns that np.where returns; put two cells in \
             a list, or use np.argwhere(mask)"
        )));
    }
    let mut cells = Vec::new();
    let mut add = |pair: (i64, i64)| {
        let cell = placed(pair, format_args!("{name}[{}]", cells.len()))?;
        reserve(&mut cells, 1).map(|()| cells.push(cell))
    };
    let not_cells = || {
        CellError::new_err(format!(
            "`{name}` is {}; use one (row, col) of integers, a list of them, or an (n, 2) array such as \
             np.argwhere(mask) returns",
            shown(value)
        ))
    };
    // Reading NumPy's usual array of cells in place is only a short cut: iterating over it gives the same.
    let table = value.cast::<PyArray2<i64>>().ok().and_then(|table| table.try_readonly().ok());
    if let Some(table) =
        table.filter(|table| table.shape()[1] == 2 && !table.is_empty() && table.is_aligned())
    {
        table.as_array().rows().into_iter().try_for_each(|row| add((row[0], row[1])))?;
    } else if is_text(value) {
        return Err(not_cells());
    } else {
        for (at, item) in value.try_iter().map_err(|_| not_cells())?.enumerate() {
            let item = item?;
            // If the first item is no cell, the fault is likelier to be in the whole argument.
            add(match at {
                0 => pair(&item).ok_or_else(not_cells)?,
                _ => coordinates(&item, format_args!("{name}[{at}]"))?,
            })?;
        }
    }
    Ok(cells)
}

/// Each start with its goal.
pub fn pairs(starts: &Bound<'_, PyAny>, goals: &Bound<'_, PyAny>) -> PyResult<Vec<(Cell, Cell)>> {
    let (starts, goals) = (cells(starts, "starts")?, cells(goals, "goals")?);
    if starts.len() != goals.len() {
        return Err(ArgumentError::new_err(format!(
            "`starts` has {} cells and `goals` has {}; give one goal for each start",
            starts.len(),
            goals.len()
        )));
    }
    collect(starts.len(), starts.into_iter().zip(goals))
}
