//! The engine against a plain reference: each kernel on each processor path, then every kind of grid.

mod costs;
mod graph;
mod kernels;
mod links;
mod maps;
mod mixes;
mod prepare;
mod reference;
mod rules;
mod true_distance;
mod turn;
mod turn_costs;
mod units;
mod visible;

use self::reference::{At, Map};
use crate as names;
use crate::vector::Cpu;
use crate::{Cell, Corners, Grid, Moves, Sides, StepCost};

/// The target's baseline, and this processor's own path if that is another.
fn cpus() -> Vec<Cpu> {
    let mut cpus = vec![Cpu::BASELINE, Cpu::default()];
    cpus.dedup_by_key(|cpu| std::mem::discriminant(cpu));
    cpus
}

/// The rounds of a random test. A run under emulation sets `GRIDWAVE_FEW_ROUNDS`, and makes the first sixth of them.
fn rounds(count: usize) -> std::ops::Range<usize> {
    0..if std::env::var_os("GRIDWAVE_FEW_ROUNDS").is_some() { count / 6 } else { count }
}

fn build(map: &Map) -> Grid {
    let sides: Vec<Sides> = map.sides.iter().map(|&mask| Sides::from_bits(mask).unwrap()).collect();
    let mut builder = Grid::builder(map.rows, map.cols).open(&map.open).sides(&sides).one_way(map.one_way);
    if let Some(costs) = &map.costs {
        builder = builder.costs(costs);
    }
    if let Some((routes, cost)) = map.diagonals {
        let corners = [Corners::Always, Corners::One, Corners::Never][routes];
        builder = builder.moves(Moves::Eight).corners(corners);
        builder = if map.sampling == [1.0; 2] { builder.diagonal_cost(cost) } else { builder };
    }
    let step_cost = if map.mean { StepCost::Mean } else { StepCost::Entered };
    builder.step_cost(step_cost).sampling(map.sampling[0], map.sampling[1]).build().unwrap()
}

fn cells(list: &[At]) -> Vec<Cell> {
    list.iter().map(|&at| at.into()).collect()
}

fn pairs(cells: impl IntoIterator<Item = Cell>) -> Vec<At> {
    cells.into_iter().map(|cell| (cell.row(), cell.col())).collect()
}

/// Equal, but for the rounding of sums taken in another order.
fn close(a: f64, b: f64) -> bool {
    a == b || (a - b).abs() < 1e-9
}

/// Checks that `path` is a legal route from a source to the nearest goal, or empty if none was reached.
#[track_caller]
fn check_path(map: &Map, distances: &[f64], sources: &[At], goals: &[At], path: &[Cell]) {
    let best = goals.iter().map(|&goal| distances[map.index(goal)]).fold(f64::INFINITY, f64::min);
    let path = pairs(path.iter().copied());
    assert_eq!(path.is_empty(), best.is_infinite(), "{sources:?} to {goals:?} on {map}");
    if let (Some(first), Some(last)) = (path.first(), path.last()) {
        assert!(sources.contains(first) && goals.contains(last), "{path:?} on {map}");
        let cost = path.windows(2).map(|pair| map.step(pair[0], pair[1])).sum::<Option<f64>>();
        assert!(cost.is_some_and(|cost| close(cost, best)), "{cost:?}, not {best}: {path:?} on {map}");
    }
}
