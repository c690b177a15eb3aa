//! The methods of a grid or a lattice, as `python/gridwave` calls them.

use std::sync::Arc;

use gridwave::{Batch, Cell};
use numpy::{
    Element, PyArray1, PyArrayDescr, PyReadonlyArray1, PyReadonlyArray2, PyUntypedArray,
    PyUntypedArrayMethods,
};
use pyo3::prelude::*;
use pyo3::types::{PyDict, PyTuple};

use crate::arguments::{self, Any};
use crate::arrays::{CellArray, Flat, cell_array, cells_of, copy_of, layer};
use crate::distance_maps::{self, for_dtype};
use crate::errors::{collect, raise, reserve, unfit};
use crate::question::{Question, SearchArguments};
use crate::results::{Path, Region};
use crate::shared::{Shared, State, run, size};
use crate::{batch, cells, rules};

#[pyclass(frozen, module = "gridwave._native")]
pub struct Grid(Shared);

impl From<gridwave::Grid> for Grid {
    fn from(grid: gridwave::Grid) -> Self {
        Self(Shared::new(State { grid: Arc::new(grid), is_prepared: false }))
    }
}

impl Grid {
    /// The grid as it is now, which no later edit changes.
    pub fn now(&self) -> Arc<gridwave::Grid> {
        self.0.now().grid
    }

    fn batch<T: Default + Send>(
        &self,
        starts: &Any<'_>,
        goals: &Any<'_>,
        BatchArguments(within, blocked, threads): BatchArguments<'_>,
        search: impl Fn(&Batch, &[(Cell, Cell)]) -> Result<Vec<T>, gridwave::Error> + Sync,
    ) -> PyResult<Vec<T>> {
        let state = self.0.now();
        let (pairs, threads) =
            (cells::pairs(&state.grid, starts, goals)?, arguments::positive(threads.as_ref(), "threads")?);
        let options = state.grid.batch().within(arguments::within(within.as_ref())?);
        let options = options.blocked(cells::blocked(&state.grid, blocked.as_ref())?);
        batch::answers(starts.py(), &state, &pairs, threads, |pairs| search(&options, pairs))
    }

    fn ends(&self, a: &Any<'_>, b: &Any<'_>) -> PyResult<(Cell, Cell)> {
        let grid = self.now();
        Ok((cells::cell(&grid, a, "a")?, cells::cell(&grid, b, "b")?))
    }
}

/// `within`, `blocked` and `threads`, as a tuple.
#[derive(FromPyObject)]
struct BatchArguments<'py>(Option<Any<'py>>, Option<Any<'py>>, Option<Any<'py>>);

/// Each cell's move in a flow, as a change along each axis.
fn changes<'py, T: Element + Copy>(
    py: Python<'py>,
    grid: &gridwave::Grid,
    flow: &gridwave::Flow,
    convert: impl Fn(i32) -> T,
) -> PyResult<Any<'py>> {
    let len = size(grid) * grid.axes().len();
    let mut changes = collect(len, std::iter::repeat_n(convert(0), len))?;
    grid.write_changes(flow, &mut changes, convert);
    Ok(PyArray1::from_vec(py, changes).into_any())
}

#[pymethods]
impl Grid {
    #[getter]
    fn shape<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyTuple>> {
        PyTuple::new(py, self.now().axes())
    }

    #[getter]
    fn has_costs(&self) -> bool {
        self.now().has_costs()
    }

    #[getter]
    fn counts_steps(&self) -> bool {
        self.now().counts_steps()
    }

    fn rules<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyDict>> {
        rules::of_grid(py, &self.now())
    }

    fn passable<'py>(&self, py: Python<'py>) -> PyResult<Flat<'py, bool>> {
        let grid = self.now();
        layer(py, &grid, |cell| Some(grid.is_open(cell)))
    }

    /// Each cell's sides, plus 16 unless it is closed.
    fn cells<'py>(&self, py: Python<'py>) -> PyResult<Flat<'py, u8>> {
        let grid = self.now();
        layer(py, &grid, |cell| Some(grid.sides(cell)?.bits() | u8::from(!grid.is_closed(cell)) << 4))
    }

    fn costs<'py>(&self, py: Python<'py>) -> PyResult<Option<Flat<'py, f64>>> {
        let grid = self.now();
        grid.has_costs().then(|| layer(py, &grid, |cell| grid.cost(cell))).transpose()
    }

    fn elevation<'py>(&self, py: Python<'py>) -> PyResult<Option<Flat<'py, f64>>> {
        self.now().elevation().map(|heights| copy_of(py, heights)).transpose()
    }

    /// A grid that shares this one's memory until either is edited.
    fn copy(&self) -> Self {
        Self(Shared::new(self.0.now()))
    }

    fn within_rounding(
        &self,
        within: f64,
        initial: PyReadonlyArray1<'_, f64>,
        is_single: bool,
    ) -> PyResult<f64> {
        Ok(self.now().within_rounding(within, initial.as_slice()?, is_single))
    }

    fn distances(
        &self,
        asked: SearchArguments<'_>,
        threads: Option<&Any<'_>>,
        dtype: &Bound<'_, PyArrayDescr>,
        out: &Any<'_>,
    ) -> PyResult<()> {
        let question = Question::new(self.now(), asked, "sources")?;
        let (py, threads) = (out.py(), arguments::positive(threads, "threads")?);
        for_dtype!(dtype, D => distance_maps::write::<D>(question.grid.axes(), out, |out| {
            question.answer(py, |search| search.threads(threads).distances_into(out))
        }))
    }

    /// `asked` is how the map was made. It has no sources if those are not known.
    fn trace<'py>(
        &self,
        distances: &Bound<'_, PyUntypedArray>,
        cell: &Any<'py>,
        asked: SearchArguments<'_>,
    ) -> PyResult<Option<Path<'py>>> {
        let (py, cell) = (cell.py(), cells::cell(&self.now(), cell, "cell")?);
        let question = Question::new(self.now(), asked, "sources")?;
        let path = for_dtype!(distances.dtype(), D => distance_maps::trace::<D>(distances, &question.search(), cell));
        Path::if_any(py, &question.grid, path?)
    }

    fn reach(&self, py: Python<'_>, asked: SearchArguments<'_>) -> PyResult<Region> {
        let question = Question::new(self.now(), asked, "sources")?;
        Ok(Region::of_cells(&question.grid, question.answer_nearby(py, |search| search.reach())?))
    }

    fn routes(&self, py: Python<'_>, asked: SearchArguments<'_>) -> PyResult<Region> {
        let question = Question::new(self.now(), asked, "sources")?;
        Region::of_routes(&question.grid, &question.answer_nearby(py, |search| search.routes())?)
    }

    fn path<'py>(
        &self,
        asked: SearchArguments<'_>,
        goals: &Any<'py>,
        closest: &Any<'_>,
        turn_cost: &Any<'_>,
        heading: Option<&Any<'_>>,
    ) -> PyResult<Option<Path<'py>>> {
        let (py, closest) = (goals.py(), arguments::flag(closest, "closest")?);
        let (turn_cost, heading) = (arguments::number(turn_cost, "turn_cost")?, arguments::heading(heading)?);
        let question = Question::new(self.now(), asked, "sources")?;
        let goals = cells::on(&question.grid, goals, "goals")?;
        let path = question.answer_nearby(py, |search| {
            let search = search.turn_cost(turn_cost).heading(heading);
            if closest { search.closest(&goals) } else { search.path(&goals) }
        })?;
        Path::if_any(py, &question.grid, path)
    }

    fn paths<'py>(
        &self,
        starts: &Any<'py>,
        goals: &Any<'_>,
        options: BatchArguments<'_>,
    ) -> PyResult<Vec<Option<Path<'py>>>> {
        let paths = self.batch(starts, goals, options, |batch, pairs| batch.paths(pairs))?;
        let (grid, mut answers) = (self.now(), Vec::new());
        reserve(&mut answers, paths.len())?;
        for path in paths {
            answers.push(Path::if_any(starts.py(), &grid, path)?);
        }
        Ok(answers)
    }

    fn path_costs<'py>(
        &self,
        starts: &Any<'py>,
        goals: &Any<'_>,
        options: BatchArguments<'_>,
    ) -> PyResult<Flat<'py, f64>> {
        let costs = self.batch(starts, goals, options, |batch, pairs| batch.path_costs(pairs))?;
        Ok(PyArray1::from_vec(starts.py(), costs))
    }

    fn prepare(&self, py: Python<'_>) -> PyResult<bool> {
        self.0.prepare(|grid| py.detach(|| batch::prepare(grid)))
    }

    fn truncate<'py>(
        &self,
        path: &Any<'py>,
        budget: &Any<'_>,
        turn_cost: f64,
        heading: Option<(f64, f64)>,
    ) -> PyResult<Path<'py>> {
        let grid = self.now();
        let (cells, budget) = (cells::along(&grid, path, "path")?, arguments::number(budget, "budget")?);
        let search = grid.search([] as [Cell; 0]).turn_cost(turn_cost).heading(heading);
        Path::new(path.py(), &grid, &search.truncate(cells, budget).map_err(raise)?)
    }

    fn line_of_sight(&self, a: &Any<'_>, b: &Any<'_>) -> PyResult<bool> {
        let (a, b) = self.ends(a, b)?;
        self.now().line_of_sight(a, b).map_err(raise)
    }

    /// `opaque` has the grid's shape, in any layout. It is read in place, so the GIL is kept.
    fn visible(
        &self,
        origin: &Any<'_>,
        radius: Option<&Any<'_>>,
        opaque: Option<PyReadonlyArray2<'_, u8>>,
    ) -> PyResult<Region> {
        let grid = self.now();
        let (py, origin) = (origin.py(), cells::cell(&grid, origin, "origin")?);
        let radius = radius.map(|radius| arguments::number(radius, "radius")).transpose()?;
        let region = match opaque.as_ref().map(PyReadonlyArray2::as_array) {
            Some(mask) => match mask.as_slice() {
                Some(flat) => grid.visible_with(origin, radius, |index| flat[index] != 0),
                None => grid.visible_with(origin, radius, |index| {
                    mask[[index / grid.cols(), index % grid.cols()]] != 0
                }),
            }
            .map_err(raise)?,
            None => {
                let cells =
                    radius.map_or(usize::MAX, |radius| (2.0 * radius / grid.sampling().0).powi(2) as usize);
                run(py, cells.min(size(&grid)), || grid.visible(origin, radius))?
            }
        };
        Ok(Region::of_cells(&grid, region))
    }

    fn smooth<'py>(&self, path: &Any<'py>) -> PyResult<CellArray<'py>> {
        let (grid, cells) = (self.now(), cells::cells(path, "path")?);
        let points = run(path.py(), cells.len(), || grid.smooth(&cells))?;
        cell_array(path.py(), points.len(), points.into_iter().map(cells::to_pair))
    }

    fn for_size(&self, n: &Any<'_>) -> PyResult<Self> {
        let side = arguments::integer(n).and_then(|side| side.try_into().ok()).filter(|&side| side > 0);
        let (grid, side) = (self.now(), side.ok_or_else(|| unfit("n", n, "a whole number, 1 or more"))?);
        run(n.py(), size(&grid), || grid.for_size(side)).map(Self::from)
    }

    fn inflated(&self, py: Python<'_>, radius: &Any<'_>) -> PyResult<Self> {
        let (grid, radius) = (self.now(), arguments::number(radius, "radius")?);
        run(py, size(&grid), || grid.inflated(radius)).map(Self::from)
    }

    fn nearest<'py>(&self, py: Python<'py>, asked: SearchArguments<'_>) -> PyResult<Flat<'py, u32>> {
        let labels = Question::new(self.now(), asked, "sources")?.answer(py, |search| search.nearest())?;
        Ok(PyArray1::from_vec(py, labels.into_vec()))
    }

    /// An array of `i8`, or of `i32` if a move can be far.
    fn flow<'py>(&self, asked: SearchArguments<'_>, closest: &Any<'py>) -> PyResult<Any<'py>> {
        let (py, closest) = (closest.py(), arguments::flag(closest, "closest")?);
        let question = Question::new(self.now(), asked, "goals")?;
        let flow =
            question.answer(py, |search| if closest { search.closest_flow() } else { search.flow() })?;
        match (question.grid.has_far_moves(), question.grid.axes().len()) {
            (true, _) => changes(py, &question.grid, &flow, |change| change),
            (false, 3) => changes(py, &question.grid, &flow, |change| change as i8),
            (false, _) => Ok(PyArray1::from_vec(py, flow.into_vec().into_flattened()).into_any()),
        }
    }

    /// The grid keeps its labels for its own use, so Python gets a copy.
    fn components<'py>(&self, py: Python<'py>) -> PyResult<Flat<'py, u32>> {
        let grid = self.now();
        copy_of(py, run(py, size(&grid), || grid.components())?.as_slice())
    }

    fn link(&self, a: &Any<'_>, b: &Any<'_>, cost: &Any<'_>, one_way: &Any<'_>) -> PyResult<()> {
        let ((a, b), cost) = (self.ends(a, b)?, arguments::number(cost, "cost")?);
        let one_way = arguments::flag(one_way, "one_way")?;
        self.0.change(|grid| {
            if one_way { grid.link_one_way(a, b, cost) } else { grid.link(a, b, cost) }.map_err(raise)
        })
    }

    fn unlink(&self, a: &Any<'_>, b: &Any<'_>) -> PyResult<bool> {
        let (a, b) = self.ends(a, b)?;
        self.0.change(|grid| grid.unlink(a, b).map_err(raise))
    }

    /// Each link's two cells, its cost, and whether it is one-way.
    fn links<'py>(&self, py: Python<'py>) -> PyResult<Vec<(CellArray<'py>, f64, bool)>> {
        let grid = self.now();
        grid.links()
            .map(|link| Ok((cells_of(py, &grid, &[link.a, link.b])?, link.cost, link.one_way)))
            .collect()
    }

    fn set_open(&self, cell: &Any<'_>, is_open: &Any<'_>) -> PyResult<()> {
        let cells = cells::on(&self.now(), cell, "cell")?;
        let values = arguments::each(is_open, "is_open", cells.len(), arguments::flag)?;
        self.0.edit(&cells, &values, |grid, cell| Some(!grid.is_closed(cell)), gridwave::Grid::set_open)
    }

    fn set_sides(&self, cell: &Any<'_>, mask: &Any<'_>) -> PyResult<()> {
        let cells = cells::on(&self.now(), cell, "cell")?;
        let values = arguments::each(mask, "mask", cells.len(), arguments::sides)?;
        self.0.edit(&cells, &values, gridwave::Grid::sides, gridwave::Grid::set_sides)
    }

    fn set_cost(&self, cell: &Any<'_>, cost: &Any<'_>) -> PyResult<()> {
        let cells = cells::on(&self.now(), cell, "cell")?;
        let values = arguments::each(cost, "cost", cells.len(), arguments::number)?;
        self.0.edit(&cells, &values, gridwave::Grid::cost, gridwave::Grid::set_cost)
    }
}
