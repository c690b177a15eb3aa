//! BOJ 17472: the shortest straight bridges that join all the islands.

use std::iter::successors;

use super::matrix::DIRECTIONS;
use super::{Condition, Kind, Random, Setting, Solver, or_minus_one};
use crate::case::Case;

fn answer(case: &Case) -> String {
    let map = case.numbers();
    let islands = map.islands();
    let island_at = map.labels(&islands);
    let mut bridges = Vec::new();
    for (from, island) in islands.iter().enumerate() {
        for (&shore, direction) in island.iter().flat_map(|cell| DIRECTIONS.map(|direction| (cell, direction))) {
            // A bridge ends at the first land ahead, even if that is too near or its own.
            let mut ahead = successors(map.step(shore, direction), |&cell| map.step(cell, direction)).enumerate();
            if let Some((length @ 2.., to)) = ahead.find_map(|(length, cell)| Some((length, island_at[cell]?))) {
                bridges.push((length, from, to));
            }
        }
    }
    // Shortest first, take each bridge that joins two groups of islands.
    bridges.sort_unstable();
    let (mut groups, mut total) = (Vec::from_iter(0..islands.len()), 0);
    for (length, from, to) in bridges {
        let (one, other) = (groups[from], groups[to]);
        if one != other {
            groups.iter_mut().filter(|group| **group == other).for_each(|group| *group = one);
            total += length;
        }
    }
    or_minus_one(groups.iter().all(|&group| group == groups[0]).then_some(total))
}

pub static SOLVER: Solver = Solver { promises: &[Condition { en: "there are 2 to 6 islands", ko: "섬은 2개 이상 6개 이하입니다", holds: |case| (2..=6).contains(&case.numbers().islands().len()) }], vary, ..Solver::new(Kind::Costs, answer) };

/// Long, thin islands with room between them, so that most cases have bridges to choose from.
fn vary(case: &mut Case, random: &mut Random, _: Setting) {
    let mut map = case.numbers();
    if random.percent(85) {
        map = map.map(|_| 0);
        for _ in 0..random.within(2..=9) {
            let (first, direction) = ((random.below(map.rows), random.below(map.cols)), random.pick(&DIRECTIONS));
            let strip = successors(Some(first), |&cell| map.step(cell, direction)).take(random.within(1..=6));
            Vec::from_iter(strip).into_iter().for_each(|cell| map[cell] = 1);
        }
    }
    map.islands().iter().skip(6).flatten().for_each(|&cell| map[cell] = 0);
    case.set_numbers(map);
}
