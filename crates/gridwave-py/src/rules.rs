//! A grid's options of movement, which cross as a `dict`: from the constructor, and back for a pickle.

use std::f64::consts::SQRT_2;

use gridwave::{Corners, Moves, NamedRule, Slope, StepCost};
use gridwave_maps::Named;
use pyo3::prelude::*;
use pyo3::types::PyDict;

use crate::arguments::{self, Any};

pub struct RuleArguments {
    pub moves: Moves,
    pub corners: Corners,
    pub diagonal_cost: Option<f64>,
    pub step_cost: StepCost,
    pub sampling: Option<[f64; 2]>,
    /// In place of `sampling`, if that is a table.
    pub sampling_by_row: Option<Vec<[f64; 2]>>,
    pub slope: Option<Slope>,
    pub one_way: bool,
}

impl FromPyObject<'_, '_> for RuleArguments {
    type Error = PyErr;

    fn extract(rules: Borrowed<'_, '_, PyAny>) -> PyResult<Self> {
        fn optional<T>(value: Any<'_>, read: fn(&Any<'_>) -> PyResult<T>) -> PyResult<Option<T>> {
            (!value.is_none()).then(|| read(&value)).transpose()
        }
        let sampling = rules.get_item("sampling")?;
        let sampling_by_row = sampling.extract().ok().filter(|sizes: &Vec<_>| !sizes.is_empty());
        Ok(Self {
            moves: arguments::moves(&rules.get_item("moves")?)?,
            corners: arguments::choice(&rules.get_item("corners")?)?,
            diagonal_cost: optional(rules.get_item("diagonal_cost")?, arguments::diagonal_cost)?,
            step_cost: arguments::choice(&rules.get_item("step_cost")?)?,
            sampling: if sampling_by_row.is_some() { None } else { optional(sampling, arguments::sampling)? },
            sampling_by_row,
            slope: optional(rules.get_item("slope")?, arguments::slope)?,
            one_way: rules.get_item("one_way")?.extract()?,
        })
    }
}

/// The `dict` that would build a grid's rules again.
pub fn of_grid<'py>(py: Python<'py>, grid: &gridwave::Grid) -> PyResult<Bound<'py, PyDict>> {
    let rules = PyDict::new(py);
    match grid.moves().name().parse::<u8>() {
        Ok(count) => rules.set_item("moves", count)?,
        Err(_) => rules.set_item("moves", grid.moves().name())?,
    }
    rules.set_item("corners", grid.corners().name())?;
    let has_own_diagonal = grid.sampling() == (1.0, 1.0) && grid.diagonal_cost() != SQRT_2;
    rules.set_item("diagonal_cost", has_own_diagonal.then(|| grid.diagonal_cost()))?;
    rules.set_item("step_cost", grid.step_cost().name())?;
    match grid.sampling_by_row() {
        Some(sizes) => rules.set_item("sampling", sizes)?,
        None => rules.set_item("sampling", grid.sampling())?,
    }
    match grid.slope() {
        Some(Slope::Table(points)) => rules.set_item("slope", points)?,
        slope => {
            let place = Slope::VALUES.iter().position(|named| Some(named) == slope);
            rules.set_item("slope", place.map(|place| Slope::NAMES[place]))?;
        }
    }
    rules.set_item("one_way", grid.is_one_way())?;
    Ok(rules)
}
