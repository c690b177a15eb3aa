//! BOJ 17836: reach the princess in time, perhaps with a sword that cuts walls.

use super::{Kind, Random, Setting, Solver};
use crate::case::Case;

fn answer(case: &Case) -> String {
    let in_time = fewest_moves(case).filter(|&moves| moves as u64 <= case.parameter("T"));
    in_time.map_or("Fail".to_owned(), |moves| moves.to_string())
}

fn fewest_moves(case: &Case) -> Option<usize> {
    let castle = case.numbers();
    let (sword, goal) = (castle.all(2)[0], castle.bottom_right());
    let distances = castle.distances(&[(0, 0)], |cell| castle[cell] != 1);
    let unarmed = distances[goal].map(|moves| moves as usize);
    // With the sword nothing is in the way.
    let armed = distances[sword].map(|moves| moves as usize + goal.0 - sword.0 + goal.1 - sword.1);
    unarmed.into_iter().chain(armed).min()
}

pub static SOLVER: Solver = Solver { vary, states_of_a_cell: Some(2), ..Solver::new(Kind::States, answer) };

/// The time is often just enough, or just too little.
fn vary(case: &mut Case, random: &mut Random, setting: Setting) {
    if let Some(moves) = fewest_moves(case).filter(|_| setting != Setting::Far) {
        case.set_parameter("T", random.pick(&[moves - 1, moves, moves, moves + 9, 10_000]));
    }
}
