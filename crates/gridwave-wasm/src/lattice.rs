//! Building a lattice, which is then wrapped as a grid is.

use gridwave::{Grid, Lattice, LatticeMoves};
use wasm_bindgen::prelude::*;

use crate::grid::{Engine, read_flags};
use crate::host::{self, Result};

/// `shape`, `wrap` and `sampling` have a value for each of two or three axes. `offsets` lists the moves if they have no
/// name. The rest is as for a grid.
#[wasm_bindgen(js_name = buildLattice)]
#[allow(clippy::too_many_arguments)]
pub fn build_lattice(
    shape: &[usize],
    open: &JsValue,
    costs: &JsValue,
    moves: Option<String>,
    offsets: &[isize],
    wrap: &[u8],
    corners: &str,
    step_cost: &str,
    sampling: &[f64],
) -> Result<Engine> {
    let len = shape.iter().product();
    let (open, costs) = (read_flags(open, len)?, host::read::<f64>(costs, len)?);
    macro_rules! with_axes {
        ($count:literal) => {{
            let mut builder = Lattice::<$count>::builder(each(shape), moves_of(moves.as_deref(), offsets)?)
                .wrap(each(wrap).map(|flag| flag != 0))
                .corners(host::rule(corners)?)
                .step_cost(host::rule(step_cost)?)
                .sampling(each(sampling));
            if let Some(open) = &open {
                builder = builder.open(open);
            }
            if let Some(costs) = &costs {
                builder = builder.costs(costs);
            }
            builder.build()?.into_stacked()
        }};
    }
    let grid: Grid = if shape.len() == 2 { with_axes!(2) } else { with_axes!(3) };
    Ok(Engine(grid))
}

fn each<T: Copy, const N: usize>(values: &[T]) -> [T; N] {
    std::array::from_fn(|axis| values[axis])
}

fn moves_of<const N: usize>(name: Option<&str>, offsets: &[isize]) -> Result<LatticeMoves<N>> {
    name.map_or_else(|| Ok(LatticeMoves::Offsets(offsets.as_chunks().0.to_vec())), host::rule)
}
