//! From arrays to a lattice, which is then wrapped as a grid is.

use gridwave::LatticeMoves;
use numpy::PyReadonlyArray1;
use pyo3::prelude::*;

use crate::arguments::{self, Any};
use crate::arrays::{Costs, with_costs};
use crate::errors::{raise, unfit};
use crate::grid::Grid;

/// `passable` and `costs`, in reading order.
type Layers<'py> = (Option<PyReadonlyArray1<'py, bool>>, Option<Costs<'py>>);

/// The options of movement, as keys of a `dict`.
#[derive(FromPyObject)]
#[pyo3(from_item_all)]
pub struct LatticeRules<'py> {
    moves: Any<'py>,
    /// One for each axis.
    wrap: Any<'py>,
    corners: Any<'py>,
    step_cost: Any<'py>,
    sampling: Option<Any<'py>>,
}

/// `shape` has two values or three.
#[pyfunction]
pub fn build_lattice(shape: &Any<'_>, layers: Layers<'_>, rules: LatticeRules<'_>) -> PyResult<Grid> {
    Ok(Grid::from(match shape.len()? {
        2 => build::<2>(shape.extract()?, layers, rules)?.into_stacked(),
        _ => build::<3>(shape.extract()?, layers, rules)?.into_stacked(),
    }))
}

fn build<const N: usize>(
    shape: [usize; N],
    (passable, costs): Layers<'_>,
    rules: LatticeRules<'_>,
) -> PyResult<gridwave::Lattice<N>> {
    let mut builder = gridwave::Lattice::builder(shape, kind_of(&rules.moves)?)
        .wrap(rules.wrap.extract()?)
        .corners(arguments::choice(&rules.corners)?)
        .step_cost(arguments::choice(&rules.step_cost)?);
    if let Some(sampling) = &rules.sampling {
        builder = builder.sampling(arguments::sampling::<N>(sampling)?);
    }
    if let Some(passable) = &passable {
        builder = builder.open(passable.as_slice()?);
    }
    with_costs!(builder, costs).build().map_err(raise)
}

fn kind_of<const N: usize>(moves: &Any<'_>) -> PyResult<LatticeMoves<N>> {
    arguments::rule(moves).or_else(|| moves.extract().ok().map(LatticeMoves::Offsets)).ok_or_else(|| {
        let flat = "4, 8, 16, 'hex-odd-r', 'hex-even-r', 'hex-odd-q', 'hex-even-q', 'knight'";
        let named = if N == 2 { flat } else { "6, 18, 26" };
        unfit("moves", moves, &format!("{named}, or a list of offsets of {N} integers each"))
    })
}
