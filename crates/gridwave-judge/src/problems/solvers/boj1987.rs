//! BOJ 1987: the longest route that repeats no letter.

use super::matrix::{Cell, Matrix};
use super::{Kind, Random, Setting, Solver};
use crate::case::Case;

fn answer(case: &Case) -> String {
    let board = case.letters();
    let letters = board.cells().fold(0, |set, cell| set | bit(board[cell]));
    longest(&board, (0, 0), letters).to_string()
}

/// The most cells of a route from `cell` on, with a set of letters that have not been used.
fn longest(board: &Matrix<char>, cell: Cell, unused: u32) -> u32 {
    // Each call has its own set, so a letter is free again for the next route.
    let (unused, mut best) = (unused & !bit(board[cell]), 0);
    for next in board.neighbours(cell) {
        if unused & bit(board[next]) != 0 && best < unused.count_ones() {
            best = best.max(longest(board, next, unused));
        }
    }
    best + 1
}

fn bit(letter: char) -> u32 {
    1 << (letter as u8 - b'A')
}

pub static SOLVER: Solver = Solver { is_fair: has_few_routes, vary, states_of_a_cell: None, ..Solver::new(Kind::States, answer) };

/// Right programs try every route, and nothing says how many the judge's boards had.
fn has_few_routes(case: &Case) -> bool {
    let board = case.letters();
    let mut routes = vec![((0, 0), bit(board[(0, 0)]))];
    for _ in 0..250_000 {
        let Some((cell, used)) = routes.pop() else { return true };
        let onward = board.neighbours(cell).filter(|&next| used & bit(board[next]) == 0);
        routes.extend(onward.map(|next| (next, used | bit(board[next]))));
    }
    false
}

fn vary(case: &mut Case, random: &mut Random, _: Setting) {
    let mut letters = Vec::from_iter('A'..='Z');
    random.shuffle(&mut letters);
    letters.truncate(random.pick(&[2, 4, 7, 12, 20, 26, 26]).max(case.tiles.len() / 20).min(26));
    case.set_letters(case.letters().map(|_| random.pick(&letters)));
}
