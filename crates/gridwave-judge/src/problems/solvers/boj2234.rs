//! BOJ 2234: the rooms of a castle, and the largest that one wall less can make.

use std::cmp::Ordering;

use super::matrix::{Cell, Matrix};
use super::{Condition, Kind, Random, Setting, Solver, joined};
use crate::case::Case;

fn answer(case: &Case) -> String {
    let walls = case.numbers();
    let rooms = walls.groups(|_| true, |cell, next| walls[cell] & side(cell, next) == 0);
    let room_at = walls.labels(&rooms);
    let size = |cell: Cell| room_at[cell].map_or(0, |room| rooms[room].len());
    let (mut largest, mut merged) = (0, 0);
    for cell in walls.cells() {
        largest = largest.max(size(cell));
        // A wall may also stand inside one room.
        for next in walls.neighbours(cell).filter(|&next| room_at[next] != room_at[cell]) {
            merged = merged.max(size(cell) + size(next));
        }
    }
    joined([rooms.len(), largest, merged.max(largest)], "\n")
}

/// The bit of a cell's wall toward a neighbour: 1 west, 2 north, 4 east and 8 south.
fn side(cell: Cell, next: Cell) -> u32 {
    match (next.0.cmp(&cell.0), next.1.cmp(&cell.1)) {
        (_, Ordering::Less) => 1,
        (Ordering::Less, _) => 2,
        (_, Ordering::Greater) => 4,
        _ => 8,
    }
}

pub static SOLVER: Solver = Solver { promises: &[Condition { en: "the outer wall is closed, and neighbours agree on the wall between them", ko: "바깥벽은 모두 막혀 있고, 이웃한 두 칸은 그 사이의 벽을 똑같이 적습니다", holds: |case| agreed(&case.numbers()) == case.numbers() }, Condition { en: "there are at least two rooms", ko: "방은 두 개 이상입니다", holds: has_two_rooms }], vary, mend: |case| case.set_numbers(agreed(&case.numbers())), ..Solver::new(Kind::Regions, answer) };

/// The outer wall, and those on which both neighbours agree.
fn agreed(walls: &Matrix<u32>) -> Matrix<u32> {
    walls.map(|cell| {
        let is_open = |&next: &Cell| walls[cell] & side(cell, next) == 0 || walls[next] & side(next, cell) == 0;
        15 - walls.neighbours(cell).filter(is_open).map(|next| side(cell, next)).sum::<u32>()
    })
}

fn has_two_rooms(case: &Case) -> bool {
    let walls = case.numbers();
    walls.groups(|_| true, |cell, next| walls[cell] & side(cell, next) == 0).len() >= 2
}

/// Walls between the terrain's open cells and its closed ones and round the last cell, or else at random.
fn vary(case: &mut Case, random: &mut Random, setting: Setting) {
    let (ground, percent) = (case.numbers(), if setting == Setting::Far { 0 } else { random.pick(&[20, 40, 55, 70]) });
    let mut walls = ground.map(|_| 0);
    for cell in ground.cells() {
        for next in ground.neighbours(cell).filter(|&next| next > cell) {
            let is_edge = ground[cell] != ground[next] || next == ground.bottom_right();
            if setting == Setting::Far && is_edge || random.percent(percent) {
                walls[cell] |= side(cell, next);
                walls[next] |= side(next, cell);
            }
        }
    }
    case.set_numbers(walls);
}
