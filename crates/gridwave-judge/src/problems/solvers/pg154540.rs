//! Programmers 154540: the food on each island, in ascending order.

use super::matrix::{Cell};
use super::{Kind, Solver, joined};
use crate::case::Case;

fn answer(case: &Case) -> String {
    // The sea is no digit, and so counts 0.
    let food = case.numbers();
    let total = |island: &Vec<Cell>| island.iter().map(|&cell| u64::from(food[cell])).sum::<u64>();
    let mut totals = Vec::from_iter(food.islands().iter().map(total));
    totals.sort_unstable();
    if totals.is_empty() { "[-1]".to_owned() } else { format!("[{}]", joined(totals, ",")) }
}

pub static SOLVER: Solver = Solver::new(Kind::Regions, answer);
