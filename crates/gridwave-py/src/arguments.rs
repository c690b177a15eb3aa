//! Reading numbers and options from Python objects, with errors that name the argument.

use gridwave::{Moves, NamedRule, Sides, Slope};
use gridwave_maps::Named;
use numpy::{PyArrayDescrMethods, dtype};
use pyo3::prelude::*;
use pyo3::types::{PyBool, PyBytes, PyFloat, PyInt, PyString};

use crate::errors::{ArgumentError, collect, reserve, unfit};

pub type Any<'py> = Bound<'py, PyAny>;

/// A rule by its name. A name that is a number is given as one.
pub fn rule<T: NamedRule>(value: &Any<'_>) -> Option<T> {
    match integer(value) {
        Some(number) => T::named(&number.to_string()),
        None => T::named(value.extract().ok().filter(|name: &&str| name.parse::<u8>().is_err())?),
    }
}

pub fn moves(value: &Any<'_>) -> PyResult<Moves> {
    rule(value).ok_or_else(|| unfit("moves", value, "4, 8, 16 or 'any'"))
}

pub fn slope(value: &Any<'_>) -> PyResult<Slope> {
    let table = |points: Vec<[f64; 2]>| Slope::Table(points.into_iter().map(Into::into).collect());
    let slope = rule(value).or_else(|| value.extract().ok().map(table));
    slope.ok_or_else(|| unfit("slope", value, "'tobler', 'naismith', or a list of (slope, factor)"))
}

/// One of an option's values, by its name.
pub fn choice<T: Named>(value: &Any<'_>) -> PyResult<T> {
    let found = value.extract().ok().and_then(|name| T::from_name(name).ok());
    found.ok_or_else(|| unfit(T::OPTION, value, &format!("one of '{}'", T::NAMES.join("', '"))))
}

pub fn diagonal_cost(value: &Any<'_>) -> PyResult<f64> {
    let cost = value.extract::<f64>().ok().filter(|&cost| cost > 0.0 && cost.is_finite());
    cost.ok_or_else(|| unfit("diagonal_cost", value, "a finite number above 0"))
}

pub fn sampling<const N: usize>(value: &Any<'_>) -> PyResult<[f64; N]> {
    let lengths = value.extract::<[f64; N]>().ok().filter(|_| !is_text(value));
    let wanted = if N == 2 { "two lengths, (dy, dx)" } else { "three lengths, (dz, dy, dx)" };
    lengths.ok_or_else(|| unfit("sampling", value, wanted))
}

/// A boolean or an integer. Anything else is likelier to be a slip than to mean true.
pub fn flag(value: &Any<'_>, name: &str) -> PyResult<bool> {
    let is_flag = is_bool(value) || value.is_instance_of::<PyInt>() || integer(value).is_some();
    if is_flag { value.is_truthy() } else { Err(unfit(name, value, "True or False")) }
}

pub fn sides(value: &Any<'_>, name: &str) -> PyResult<Sides> {
    let sides = value.extract().ok().and_then(Sides::from_bits);
    sides.ok_or_else(|| unfit(name, value, "0 to 15: UP=1 | RIGHT=2 | DOWN=4 | LEFT=8"))
}

pub fn number(value: &Any<'_>, name: &str) -> PyResult<f64> {
    value.extract().map_err(|_| unfit(name, value, "a number"))
}

pub fn within(value: Option<&Any<'_>>) -> PyResult<Option<f64>> {
    value.map(|value| number(value, "within")).transpose()
}

pub fn heading(value: Option<&Any<'_>>) -> PyResult<Option<(f64, f64)>> {
    let read = |value: &Any<'_>| {
        let change = value.extract::<[f64; 2]>().ok().filter(|_| !is_text(value));
        change
            .map(Into::into)
            .ok_or_else(|| unfit("heading", value, "a change of row and of column, such as (0, 1)"))
    };
    value.map(read).transpose()
}

/// An optional count, such as of threads.
pub fn positive(value: Option<&Any<'_>>, name: &str) -> PyResult<Option<usize>> {
    let read = |value: &Any<'_>| {
        let count = value.extract().ok().filter(|&count| count > 0);
        count.ok_or_else(|| unfit(name, value, "a whole number, 1 or more"))
    };
    value.map(read).transpose()
}

/// An `int` or a NumPy integer. A `bool` is not taken for one, or a mask could pass for a list of cells.
pub fn integer(value: &Any<'_>) -> Option<i64> {
    // Older versions of NumPy let their own `bool` serve as an index too.
    if value.is_exact_instance_of::<PyInt>() || !is_bool(value) { value.extract().ok() } else { None }
}

fn is_bool(value: &Any<'_>) -> bool {
    value.is_instance_of::<PyBool>() || value.get_type().is(dtype::<bool>(value.py()).typeobj())
}

pub fn is_text(value: &Any<'_>) -> bool {
    value.is_instance_of::<PyString>() || value.is_instance_of::<PyBytes>()
}

/// A value for each of so many cells, from one for them all or a sequence of one each.
pub fn each<T: Copy>(
    value: &Any<'_>,
    name: &str,
    cells: usize,
    read: impl Fn(&Any<'_>, &str) -> PyResult<T>,
) -> PyResult<Vec<T>> {
    let is_one = value.is_instance_of::<PyInt>() || value.is_instance_of::<PyFloat>() || is_text(value);
    match if is_one { None } else { value.len().ok() } {
        None => collect(cells, std::iter::repeat_n(read(value, name)?, cells)),
        Some(len) if len == cells => {
            let mut values = Vec::new();
            reserve(&mut values, cells)?;
            for at in 0..cells {
                let item = value.get_item(at).map_err(|_| unfit(name, value, "one value, or a list"))?;
                values.push(read(&item, name).or_else(|_| read(&item, &format!("{name}[{at}]")))?);
            }
            Ok(values)
        }
        Some(len) => Err(ArgumentError::new_err(format!(
            "`{name}` has {len} values for {cells} cells; give one for each cell, or one for them all"
        ))),
    }
}
