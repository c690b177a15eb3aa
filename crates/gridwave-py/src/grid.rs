//! A grid that Python threads share: its searches and its edits.
//!
//! A search takes a reference to the grid as it is, and then lets go of the GIL. An edit changes the grid in
//! place, unless a search still holds it: then it changes a copy, which later searches get. So neither waits
//! for the other, and the one lock here is never held without the GIL, nor therefore across a `fork`.

use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use gridwave::{Distance, Sides};
use numpy::{BorrowError, Element, PyArray1, PyArray2, PyArrayMethods, PyUntypedArrayMethods};
use pyo3::prelude::*;
use pyo3::types::PyDict;

use crate::building::{self, Flat, Layers};
use crate::errors::{ArgumentError, collect, raise, reserve, unfit};
use crate::results::{Path, Region};
use crate::{arguments, batch};

type Any<'py> = Bound<'py, PyAny>;

/// A search of fewer cells than this keeps the GIL: winning it back from a busy thread takes far longer.
const FEW_CELLS: usize = 1 << 12;

#[pyclass(frozen, module = "gridwave._native")]
pub struct Grid(Mutex<Arc<gridwave::Grid>>);

impl From<gridwave::Grid> for Grid {
    fn from(grid: gridwave::Grid) -> Self {
        Self(Mutex::new(Arc::new(grid)))
    }
}

#[pymethods]
impl Grid {
    #[getter]
    fn shape(&self) -> (usize, usize) {
        let grid = self.lock();
        (grid.rows(), grid.cols())
    }

    #[getter]
    fn has_costs(&self) -> bool {
        self.lock().has_costs()
    }

    #[getter]
    fn counts_steps(&self) -> bool {
        self.lock().counts_steps()
    }

    fn rules<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyDict>> {
        building::rules(py, &self.now())
    }

    fn layers<'py>(&self, py: Python<'py>) -> PyResult<Layers<'py>> {
        building::layers(py, &self.now())
    }

    /// A grid that shares this one's memory until either is edited.
    fn copy(&self) -> Self {
        Self(Mutex::new(self.now()))
    }

    fn distances(&self, sources: &Any<'_>, within: Option<&Any<'_>>, out: &Any<'_>) -> PyResult<()> {
        match self.counts_steps() {
            true => self.distances_into::<u32>(sources, within, out),
            false => self.distances_into::<f64>(sources, within, out),
        }
    }

    fn reach(&self, py: Python<'_>, sources: &Any<'_>, within: Option<&Any<'_>>) -> PyResult<Region> {
        let (sources, within) = (arguments::cells(sources, "sources")?, arguments::within(within)?);
        let grid = self.now();
        let cells = most_reached(&grid, sources.len(), within);
        run(py, cells, || grid.reach(&sources, within)).map(Region)
    }

    fn path(
        &self,
        py: Python<'_>,
        sources: &Any<'_>,
        goals: &Any<'_>,
        closest: bool,
    ) -> PyResult<Option<Path>> {
        let (sources, goals) = (arguments::cells(sources, "sources")?, arguments::cells(goals, "goals")?);
        let path = self.search(py, |grid| match closest {
            true => grid.closest(&sources, &goals, None),
            false => grid.path(&sources, &goals, None),
        })?;
        Ok(path.map(Path))
    }

    fn paths(
        &self,
        starts: &Any<'_>,
        goals: &Any<'_>,
        threads: Option<&Any<'_>>,
    ) -> PyResult<Vec<Option<Path>>> {
        let (pairs, threads) = (arguments::pairs(starts, goals)?, arguments::positive(threads, "threads")?);
        let paths = batch::paths(starts.py(), &self.now(), &pairs, threads)?;
        collect(paths.len(), paths.into_iter().map(|path| path.map(Path)))
    }

    fn nearest<'py>(&self, sources: &Any<'py>, within: Option<&Any<'_>>) -> PyResult<Flat<'py, u32>> {
        let py = sources.py();
        let (sources, within) = (arguments::cells(sources, "sources")?, arguments::within(within)?);
        let labels = self.search(py, |grid| grid.nearest(&sources, within))?;
        Ok(PyArray1::from_vec(py, labels.into_vec()))
    }

    fn flow<'py>(&self, py: Python<'py>, goals: &Any<'_>) -> PyResult<Flat<'py, i8>> {
        let goals = arguments::cells(goals, "goals")?;
        let flow = self.search(py, |grid| grid.flow(&goals, None))?;
        Ok(PyArray1::from_vec(py, flow.into_vec().into_flattened()))
    }

    /// The grid keeps its labels for its own use, so Python gets a copy.
    fn components<'py>(&self, py: Python<'py>) -> PyResult<Flat<'py, u32>> {
        let grid = self.now();
        let labels = run(py, size(&grid), || grid.components())?.as_slice();
        Ok(PyArray1::from_vec(py, collect(labels.len(), labels.iter().copied())?))
    }

    fn set_open(&self, cell: &Any<'_>, is_open: bool) -> PyResult<()> {
        let cell = arguments::cell(cell)?;
        self.edit(|grid| grid.set_open(cell, is_open))
    }

    fn set_sides(&self, cell: &Any<'_>, mask: &Any<'_>) -> PyResult<()> {
        let cell = arguments::cell(cell)?;
        let sides = mask.extract().ok().and_then(Sides::from_bits);
        let sides = sides.ok_or_else(|| unfit("mask", mask, "0 to 15: UP=1 | RIGHT=2 | DOWN=4 | LEFT=8"))?;
        self.edit(|grid| grid.set_sides(cell, sides))
    }

    fn set_cost(&self, cell: &Any<'_>, cost: &Any<'_>) -> PyResult<()> {
        let (cell, cost) = (arguments::cell(cell)?, arguments::number(cost, "cost")?);
        self.edit(|grid| grid.set_cost(cell, cost))
    }
}

impl Grid {
    /// No Python code may run while this is held, since that could hand the GIL to a thread that wants it.
    fn lock(&self) -> MutexGuard<'_, Arc<gridwave::Grid>> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// The grid as it is now, which no later edit changes.
    pub fn now(&self) -> Arc<gridwave::Grid> {
        Arc::clone(&self.lock())
    }

    /// Runs a search that may cover the whole grid.
    fn search<T: Send>(
        &self,
        py: Python<'_>,
        search: impl FnOnce(&gridwave::Grid) -> Result<T, gridwave::Error> + Send,
    ) -> PyResult<T> {
        let grid = self.now();
        run(py, size(&grid), || search(&grid))
    }

    fn edit(&self, edit: impl FnOnce(&mut gridwave::Grid) -> Result<(), gridwave::Error>) -> PyResult<()> {
        let mut grid = self.lock();
        if Arc::strong_count(&grid) > 1 {
            // Cloning aborts if memory runs out, so first see that there is room for the copy.
            let mut room = Vec::<u8>::new();
            reserve(&mut room, size(&grid).saturating_mul(if grid.has_costs() { 20 } else { 8 }))?;
            std::hint::black_box(room);
        }
        edit(Arc::make_mut(&mut grid)).map_err(raise)
    }

    fn distances_into<D: Distance + Element>(
        &self,
        sources: &Any<'_>,
        within: Option<&Any<'_>>,
        out: &Any<'_>,
    ) -> PyResult<()> {
        let py = out.py();
        let (sources, within) = (arguments::cells(sources, "sources")?, arguments::within(within)?);
        let (rows, cols) = self.shape();
        let unfit = |fault: &str| {
            let dtype = D::get_dtype(py);
            ArgumentError::new_err(format!("`out` {fault}; use np.empty(({rows}, {cols}), np.{dtype})"))
        };
        let array = out.cast::<PyArray2<D>>().map_err(|_| unfit("is not a 2-D array of the right type"))?;
        if let &[out_rows, out_cols] = array.shape()
            && (out_rows, out_cols) != (rows, cols)
        {
            return Err(unfit(&format!("has shape ({out_rows}, {out_cols})")));
        }
        if !array.is_c_contiguous() {
            return Err(unfit("is not contiguous in C order"));
        }
        let mut array = array.try_readwrite().map_err(|error| match error {
            BorrowError::NotWriteable => unfit("is read-only"),
            _ => ArgumentError::new_err("`out` is in use by another search; give each thread its own"),
        })?;
        let out = array.as_slice_mut().map_err(|_| unfit("is not aligned"))?;
        self.search(py, |grid| grid.distances_into(&sources, within, out))
    }
}

fn size(grid: &gridwave::Grid) -> usize {
    grid.rows() * grid.cols()
}

/// An upper bound on the cells within a limit of some sources.
fn most_reached(grid: &gridwave::Grid, sources: usize, within: Option<f64>) -> usize {
    match within {
        // With costs there may be free cells, and then a limit bounds nothing.
        Some(within) if !grid.has_costs() => {
            let side = 2.0 * within / grid.diagonal_cost().min(1.0) + 1.0;
            size(grid).min((sources as f64 * side * side) as usize)
        }
        _ => size(grid),
    }
}

/// Runs a search of at most so many cells, without the GIL unless they are few.
fn run<T: Send>(
    py: Python<'_>,
    cells: usize,
    search: impl FnOnce() -> Result<T, gridwave::Error> + Send,
) -> PyResult<T> {
    if cells < FEW_CELLS { search() } else { py.detach(search) }.map_err(raise)
}
