//! BOJ 20058: blocks of ice are turned, and melt at the edges.

use super::matrix::{Matrix};
use super::{Condition, Kind, Random, Setting, Solver};
use crate::case::Case;

fn answer(case: &Case) -> String {
    let ice = after_storms(case);
    format!("{}\n{}", ice.cells().map(|cell| u64::from(ice[cell])).sum::<u64>(), largest_piece(&ice))
}

fn after_storms(case: &Case) -> Matrix<u32> {
    let mut ice = case.numbers();
    for &level in &case.list {
        let side = 1 << level;
        // After a quarter turn clockwise, a block's row r is what its column r was, read from the bottom up.
        ice = ice.map(|(row, col)| {
            let (top, left) = (row - row % side, col - col % side);
            ice[(top + side - 1 - col % side, left + row % side)]
        });
        let is_exposed = |cell| ice.neighbours(cell).filter(|&next| ice[next] > 0).count() < 3;
        ice = ice.map(|cell| ice[cell].saturating_sub(is_exposed(cell).into()));
    }
    ice
}

fn largest_piece(ice: &Matrix<u32>) -> usize {
    ice.islands().iter().map(Vec::len).max().unwrap_or(0)
}

pub static SOLVER: Solver = Solver { promises: &[LEVELS_FIT, Condition { en: "the largest piece that is left is not a single cell", ko: "남은 가장 큰 덩어리가 한 칸인 경우는 없습니다", holds: |case| !(LEVELS_FIT.holds)(case) || largest_piece(&after_storms(case)) != 1 }], needs: &[LEVELS_FIT], vary, mend, ..Solver::new(Kind::Simulations, answer) };

/// Cells times storms. Much accepted Python needed PyPy for more.
const MOST_WORK: usize = 400_000;

fn vary(case: &mut Case, random: &mut Random, setting: Setting) {
    let (ice, most) = (case.numbers(), random.pick(&[2, 5, 100]));
    let mut amount = || if setting == Setting::Far { random.within(90..=100) } else { random.within(1..=most) };
    case.set_numbers(ice.map(|cell| if ice[cell] > 0 { amount() as u32 } else { 0 }));
    let storms = case.list.len().min(MOST_WORK / case.tiles.len());
    case.list = (0..storms).map(|_| random.within(0..=case.rows.ilog2() as usize) as u32).collect();
}

fn mend(case: &mut Case) {
    let most = case.rows.ilog2();
    case.list.iter_mut().for_each(|level| *level = most.min(*level));
}

const LEVELS_FIT: Condition = Condition { en: "no L is above N", ko: "L은 모두 N 이하입니다", holds: |case| case.list.iter().all(|&level| level <= case.rows.ilog2()) };
