//! BOJ 13460: tilt a board until the red marble drops, and the blue one does not.

use std::collections::HashSet;

use super::matrix::{Cell, DIRECTIONS, Direction, Matrix};
use super::{Kind, Solver};
use crate::case::Case;

fn answer(case: &Case) -> String {
    let board = case.letters();
    // A state is where both marbles are.
    let mut states = vec![(board.all('R')[0], board.all('B')[0])];
    let mut seen = HashSet::from([states[0]]);
    for tilts in 1..=10 {
        for (red, blue) in std::mem::take(&mut states) {
            for direction in DIRECTIONS {
                // Red rolls again after blue, which may have been in its way.
                let red = roll(&board, red, direction, Some(blue));
                let Some(blue) = roll(&board, blue, direction, red) else { continue };
                match red.and_then(|red| roll(&board, red, direction, Some(blue))) {
                    None => return tilts.to_string(),
                    Some(red) if seen.insert((red, blue)) => states.push((red, blue)),
                    Some(_) => {}
                }
            }
        }
    }
    "-1".to_owned()
}

/// Where a marble stops, unless it drops into the hole.
fn roll(board: &Matrix<char>, mut cell: Cell, direction: Direction, other: Option<Cell>) -> Option<Cell> {
    while let Some(next) = board.step(cell, direction).filter(|&next| board[next] != '#' && Some(next) != other) {
        if board[next] == 'O' {
            return None;
        }
        cell = next;
    }
    Some(cell)
}

pub static SOLVER: Solver = Solver { states_of_a_cell: Some(64), ..Solver::new(Kind::States, answer) };
