//! BOJ 19238: a taxi fetches the nearest passenger, again and again, on limited fuel.

use std::collections::HashSet;

use super::matrix::{Cell};
use super::{Condition, Kind, Random, Setting, Solver, or_minus_one};
use crate::case::Case;

fn answer(case: &Case) -> String {
    or_minus_one(fuel_left(case))
}

fn fuel_left(case: &Case) -> Option<u128> {
    let (map, mut waiting) = (case.numbers(), trips(case));
    let (mut taxi, mut fuel) = ((case.start() / map.cols, case.start() % map.cols), u128::from(case.parameter("F")));
    let distances_from = |start: Cell| map.distances(&[start], |cell| map[cell] == 0);
    while !waiting.is_empty() {
        // One search gives the distance of every passenger. Ties go by row, and then by column.
        let distances = distances_from(taxi);
        let (approach, pickup, destination) =
            waiting.iter().filter_map(|&(from, to)| Some((distances[from]?, from, to))).min()?;
        let ride = distances_from(pickup)[destination]?;
        // To arrive with nothing left is in time.
        fuel = fuel.checked_sub((approach + ride).into())? + 2 * u128::from(ride);
        taxi = destination;
        waiting.retain(|&(from, _)| from != pickup);
    }
    Some(fuel)
}

fn trips(case: &Case) -> Vec<(Cell, Cell)> {
    let cell = |at: &[u32]| (at[0] as usize, at[1] as usize);
    case.list.chunks(4).map(|trip| (cell(trip), cell(&trip[2..]))).collect()
}

pub static SOLVER: Solver = Solver { promises: &[Condition { en: "no two passengers wait on one cell, and no ride ends where it starts", ko: "승객의 출발지는 모두 다르고, 출발지와 목적지가 같은 승객은 없습니다", holds: |case| sound_trips(case) == case.list }], vary, mend: |case| case.list = sound_trips(case), ..Solver::new(Kind::Simulations, answer) };

/// The trips that keep the promises, with the first from each cell.
fn sound_trips(case: &Case) -> Vec<u32> {
    let mut pickups = HashSet::new();
    let sound = case.list.chunks(4).filter(|trip| trip[..2] != trip[2..] && pickups.insert(&trip[..2]));
    sound.flatten().copied().collect()
}

/// Most cases have an answer: the cells can be reached, and the fuel is about enough.
fn vary(case: &mut Case, random: &mut Random, setting: Setting) {
    let map = case.numbers();
    let reached = map.distances(&[(case.start() / map.cols, case.start() % map.cols)], |cell| map[cell] == 0);
    let mut cells = Vec::from_iter(map.cells().filter(|&cell| reached[cell].is_some()));
    if cells.len() > 1 && (setting == Setting::Far || random.percent(85)) {
        random.shuffle(&mut cells);
        let count = (case.list.len() / 4 + random.below(3)).min(cells.len());
        let trip = |at: usize| [cells[at], cells[(at + random.within(1..=cells.len() - 1)) % cells.len()]];
        case.list = (0..count).flat_map(trip).flat_map(|(row, col)| [row as u32, col as u32]).collect();
    }
    if setting == Setting::Few {
        case.set_parameter("F", random.within(1..=5 * case.rows));
    }
}
