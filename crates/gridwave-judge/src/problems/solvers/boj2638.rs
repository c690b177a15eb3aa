//! BOJ 2638: cheese melts where the air touches two of its sides.

use super::matrix::{Matrix};
use super::{Kind, Solver};
use crate::case::Case;

fn answer(case: &Case) -> String {
    melt(case.numbers(), 2).len().to_string()
}

/// How many cells melt in each hour, if one must have so many sides in the air.
pub fn melt(mut cheese: Matrix<u32>, sides: usize) -> Vec<usize> {
    let mut hours = Vec::new();
    loop {
        // The search is of the air, from outside. A hole is not reached until it has been opened.
        let outside = Vec::from_iter(cheese.all(0).into_iter().filter(|&cell| cheese.is_on_border(cell)));
        let air = cheese.distances(&outside, |cell| cheese[cell] == 0);
        let mut melting = cheese.all(1);
        melting.retain(|&cell| cheese.neighbours(cell).filter(|&next| air[next].is_some()).count() >= sides);
        if melting.is_empty() {
            return hours;
        }
        hours.push(melting.len());
        melting.into_iter().for_each(|cell| cheese[cell] = 0);
    }
}

pub static SOLVER: Solver = Solver::new(Kind::Simulations, answer);
