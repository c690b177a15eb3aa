//! Programmers 81302: whether the people in each room keep their distance.

use super::matrix::{Matrix};
use super::{Kind, Random, Setting, Solver, joined};
use crate::case::Case;

fn answer(case: &Case) -> String {
    let all = case.letters();
    let room = |number: usize| Matrix::new(case.rows, case.cols, |(row, col)| all[(number * case.rows + row, col)]);
    format!("[{}]", joined((0..case.layers).map(|number| u8::from(passes(&room(number)))), ","))
}

/// Two people are too near if they are neighbours, or if both are neighbours of one empty table.
fn passes(room: &Matrix<char>) -> bool {
    room.cells().all(|cell| {
        let people_beside = room.neighbours(cell).filter(|&next| room[next] == 'P').count();
        match room[cell] {
            'P' => people_beside == 0,
            'O' => people_beside <= 1,
            _ => true,
        }
    })
}

pub static SOLVER: Solver = Solver { vary, ..Solver::new(Kind::Routes, answer) };

/// Few people, so that about half of the rooms pass.
fn vary(case: &mut Case, random: &mut Random, setting: Setting) {
    let (rooms, people) = (case.letters(), random.pick(&[8, 14, 20]));
    if setting != Setting::Far {
        case.set_letters(rooms.map(|cell| match rooms[cell] {
            _ if random.percent(people) => 'P',
            'X' => 'X',
            _ => 'O',
        }));
    }
}
