//! BOJ 11559: groups of four vanish, the rest fall, and so on.

use super::matrix::{Matrix};
use super::{Condition, Kind, Random, Setting, Solver};
use crate::case::Case;

fn answer(case: &Case) -> String {
    let (mut field, mut rounds) = (case.letters(), 0);
    loop {
        let mut groups = field.groups(|cell| field[cell] != '.', |cell, next| field[cell] == field[next]);
        groups.retain(|group| group.len() >= 4);
        if groups.is_empty() {
            return rounds.to_string();
        }
        // Nothing falls until every group of this round has gone.
        groups.into_iter().flatten().for_each(|cell| field[cell] = '.');
        field = fallen(&field);
        rounds += 1;
    }
}

fn fallen(field: &Matrix<char>) -> Matrix<char> {
    let mut fallen = field.map(|_| '.');
    for col in 0..field.cols {
        let colours = (0..field.rows).rev().map(|row| field[(row, col)]).filter(|&colour| colour != '.');
        (0..field.rows).rev().zip(colours).for_each(|(row, colour)| fallen[(row, col)] = colour);
    }
    fallen
}

pub static SOLVER: Solver = Solver { promises: &[Condition { en: "no `.` lies below a colour", ko: "뿌요 아래에는 빈칸이 없습니다", holds: |case| fallen(&case.letters()) == case.letters() }], vary, mend: |case| case.set_letters(fallen(&case.letters())), ..Solver::new(Kind::Simulations, answer) };

/// Few colours make long chains.
fn vary(case: &mut Case, random: &mut Random, setting: Setting) {
    let (field, mut colours) = (case.letters(), ['R', 'G', 'B', 'P', 'Y']);
    random.shuffle(&mut colours);
    let colours = &colours[..random.within(2..=5)];
    if setting != Setting::Far || random.percent(70) {
        case.set_letters(field.map(|cell| if field[cell] == '.' { '.' } else { random.pick(colours) }));
    }
}
