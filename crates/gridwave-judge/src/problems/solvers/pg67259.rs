//! Programmers 67259: the cheapest race track, where a corner costs more.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use super::matrix::DIRECTIONS;
use super::{Kind, Solver};
use crate::case::Case;

fn answer(case: &Case) -> String {
    let board = case.numbers();
    // A state is a cell and a heading: a dearer way in may save a corner later. The start has every heading.
    let mut is_done = board.map(|_| [false; 4]);
    let mut heap = BinaryHeap::from_iter((0..4).map(|heading| Reverse((0_u64, (0, 0), heading))));
    while let Some(Reverse((cost, cell, heading))) = heap.pop() {
        if cell == board.bottom_right() {
            return cost.to_string();
        }
        if std::mem::replace(&mut is_done[cell][heading], true) {
            continue;
        }
        for (way, direction) in DIRECTIONS.into_iter().enumerate() {
            if let Some(next) = board.step(cell, direction).filter(|&next| board[next] == 0) {
                heap.push(Reverse((cost + if way == heading { 100 } else { 600 }, next, way)));
            }
        }
    }
    "-1".to_owned()
}

pub static SOLVER: Solver = Solver { states_of_a_cell: Some(4), ..Solver::new(Kind::Costs, answer) };
