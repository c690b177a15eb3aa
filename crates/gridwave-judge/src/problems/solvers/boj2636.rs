//! BOJ 2636: cheese melts wherever the air touches it.

use super::matrix::{Matrix};
use super::{Condition, Kind, Solver};
use crate::case::Case;

fn answer(case: &Case) -> String {
    let hours = super::boj2638::melt(case.numbers(), 1);
    // All that is left at the start of the last hour melts in it.
    format!("{}\n{}", hours.len(), hours.last().unwrap_or(&0))
}

pub static SOLVER: Solver = Solver { promises: &[Condition { en: "the cheese is in one piece", ko: "치즈는 한 조각입니다", holds: is_one_piece }], is_fair: |case| case.numbers().islands().len() == 1, mend: |case| case.set_numbers(case.numbers().one_island(usize::MAX)), ..Solver::new(Kind::Simulations, answer) };

/// In the judge's sample, a part of the piece touches the rest only at a corner.
fn is_one_piece(case: &Case) -> bool {
    let cheese = case.numbers();
    // At twice the scale, each cell is drawn a little larger, so that corners meet.
    let is_cheese = |row: usize, col: usize| row < cheese.rows && col < cheese.cols && cheese[(row, col)] > 0;
    let grown = Matrix::new(2 * cheese.rows, 2 * cheese.cols, |(row, col)| {
        let near = |at: usize| [at / 2, at.div_ceil(2)];
        u32::from(near(row).into_iter().any(|row| near(col).into_iter().any(|col| is_cheese(row, col))))
    });
    grown.islands().len() == 1
}
