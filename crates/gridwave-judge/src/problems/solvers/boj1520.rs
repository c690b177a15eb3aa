//! BOJ 1520: the number of routes that only go down.

use std::cmp::Reverse;

use super::matrix::{Cell, Matrix};
use super::{Condition, Kind, Random, Setting, Solver};
use crate::case::Case;

fn answer(case: &Case) -> String {
    let heights = case.numbers();
    routes((0, 0), &heights)[heights.bottom_right()].to_string()
}

/// How many routes lead down from the start to each cell.
fn routes(start: Cell, heights: &Matrix<u32>) -> Matrix<u64> {
    let mut routes = heights.map(|cell| u64::from(cell == start));
    let mut cells = Vec::from_iter(heights.cells().filter(|&cell| heights[cell] <= heights[start]));
    // From the highest down, so that a cell's count is whole before it is passed on.
    cells.sort_by_cached_key(|&cell| Reverse(heights[cell]));
    for cell in cells {
        for next in heights.neighbours(cell).filter(|&next| heights[next] < heights[cell]) {
            routes[next] = routes[next].saturating_add(routes[cell]);
        }
    }
    routes
}

pub static SOLVER: Solver = Solver { promises: &[Condition { en: "the answer is at most 1,000,000,000", ko: "답은 10억 이하입니다", holds: |case| count(case) <= 1_000_000_000 }, Condition { en: "the routes to or from any one cell can be counted in 32 bits", ko: "어느 칸에서 세어도 경로의 수는 32비트 정수에 들어갑니다", holds: |case| has_small_counts(&case.numbers()) }], needs: &[Condition { en: "the answer fits in 64 bits", ko: "답이 64비트 정수에 들어가야 합니다", holds: |case| count(case) < u64::MAX }], vary, ..Solver::new(Kind::States, answer) };

const PEAK: u32 = 10_000;
/// No route is longer than this, so that a recursion limit of 10,000 will do.
const TOP: u32 = 5000;

fn count(case: &Case) -> u64 {
    let heights = case.numbers();
    routes((0, 0), &heights)[heights.bottom_right()]
}

/// Whether the routes from the start to any cell, and from any cell to the goal, can be counted in 32 bits.
fn has_small_counts(heights: &Matrix<u32>) -> bool {
    let fits = |routes: Matrix<u64>| routes.cells().all(|cell| routes[cell] <= i32::MAX as u64);
    fits(routes((0, 0), heights)) && fits(routes(heights.bottom_right(), &heights.map(|cell| !heights[cell])))
}

/// A bumpy slope along the open cells. Peaks are then raised, off one route, until the routes are few enough.
fn vary(case: &mut Case, random: &mut Random, setting: Setting) {
    let ground = case.numbers();
    let steps = ground.distances(&[(0, 0)], |cell| ground[cell] < PEAK);
    let farthest = steps.cells().filter_map(|cell| steps[cell]).max().unwrap_or(0).max(1);
    let (slope, bumps) =
        if setting == Setting::Far { (1, 0) } else { random.pick(&[(1, 0), (9, 0), (1, 1), (3, 4), (9, 14), (0, 9)]) };
    let slope = slope.min((TOP / farthest).max(1));
    let level = |steps: u32| (farthest * slope).min(TOP).saturating_sub(steps * slope) + 1;
    let mut is_spared = ground.map(|_| false);
    let mut on_route = Some(ground.bottom_right());
    while let Some(cell) = on_route {
        is_spared[cell] = true;
        on_route = steps.neighbours(cell).find(|&next| steps[next].is_some() && steps[next] < steps[cell]);
    }
    let keeps_route = random.percent(75);
    let mut bump = |cell| if keeps_route && is_spared[cell] { 0 } else { random.within(0..=bumps) as u32 };
    let mut heights = steps.map(|cell| steps[cell].map_or(PEAK, |steps| level(steps) + bump(cell)));
    while !has_small_counts(&heights) {
        heights = heights.map(|cell| if !is_spared[cell] && random.percent(40) { PEAK } else { heights[cell] });
    }
    case.set_numbers(heights);
}
