//! BOJ 17142: wake M of the sources, so that the last empty cell is reached soonest.

use super::matrix::{Cell};
use super::{Condition, Kind, Random, Setting, Solver, or_minus_one};
use crate::case::Case;

fn answer(case: &Case) -> String {
    let lab = case.numbers();
    let empty = lab.all(0);
    // When each source alone would reach each empty cell. It crosses other sources, but need not reach them.
    let times_from = |source: Cell| {
        let distances = lab.distances(&[source], |cell| lab[cell] != 1);
        Vec::from_iter(empty.iter().map(|&cell| distances[cell].unwrap_or(NEVER)))
    };
    let times = Vec::from_iter(lab.all(2).into_iter().map(times_from));
    let best = soonest(&times, case.parameter("M").min(times.len() as u64), &vec![NEVER; empty.len()]);
    or_minus_one(Some(best).filter(|&time| time != NEVER))
}

const NEVER: u32 = u32::MAX;

/// The best time with `more` of these sources woken too. `reached` has each cell's time from those woken so far.
fn soonest(sources: &[Vec<u32>], more: u64, reached: &[u32]) -> u32 {
    if more == 0 {
        return reached.iter().copied().max().unwrap_or(0);
    }
    let with_source = |at: usize| {
        let reached = Vec::from_iter(reached.iter().zip(&sources[at]).map(|(&old, &new)| old.min(new)));
        soonest(&sources[at + 1..], more - 1, &reached)
    };
    (0..=sources.len() - more as usize).map(with_source).min().unwrap_or(NEVER)
}

pub static SOLVER: Solver = Solver { promises: &[Condition { en: "at least M cells are 2", ko: "2는 M개 이상입니다", holds: |case| sources(case) as u64 >= case.parameter("M") }], needs: &[Condition { en: "at most 16 cells are 2", ko: "2가 16개 이하여야 합니다", holds: |case| sources(case) <= 16 }], vary, mend: |case| case.set_parameter("M", sources(case).min(case.parameter("M") as usize)), searches_once: false, ..Solver::new(Kind::Spreading, answer) };

fn sources(case: &Case) -> usize {
    case.numbers().all(2).len()
}

fn vary(case: &mut Case, random: &mut Random, setting: Setting) {
    let mut lab = case.numbers();
    let mut empty = lab.all(0);
    random.shuffle(&mut empty);
    let wanted = if setting == Setting::Far { 10 } else { random.within(1..=10) };
    empty.into_iter().take(wanted.saturating_sub(sources(case))).for_each(|cell| lab[cell] = 2);
    case.set_numbers(lab);
    // Five of ten gives the most choices.
    let woken = if setting == Setting::Far { 5 } else { random.within(1..=sources(case).max(1)) };
    case.set_parameter("M", woken);
}
