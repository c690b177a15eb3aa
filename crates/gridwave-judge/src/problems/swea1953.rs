//! SW Expert Academy 1953: the number of tunnel cells within L hours, the first of which is spent on the start.

use std::ops::RangeInclusive;

use super::shapes::{comb, room};
use super::{Input, Limits, Random, Rules, Seconds, Stress};
use crate::case::{Case, DOWN, LEFT, RIGHT, TUNNELS, UP, opposite};
use crate::strategies::USUAL_ORDER;
use crate::{Mistake, Result};

pub struct Swea1953;

const CASES: usize = 50;

impl Rules for Swea1953 {
    fn name(&self) -> &'static str {
        "swea1953"
    }

    fn limits(&self) -> Limits {
        let seconds = Seconds { native: 3, java: 3, python: 15 };
        Limits { cases: CASES, sides: 5..=50, hours: Some(20), seconds }
    }

    fn mistakes(&self) -> &'static [Mistake] {
        &[
            Mistake::OutputFormat,
            Mistake::OffByOne,
            Mistake::DfsNeverUnmarks,
            Mistake::CountsWhenPopped,
            Mistake::IgnoresFarSide,
            Mistake::WrongTunnelTable,
            Mistake::RowsColsSwapped,
            Mistake::StaleState,
            Mistake::DfsAllPaths,
            Mistake::MarksWhenPopped,
            Mistake::RecursionLimit,
        ]
    }

    fn read(&self, bytes: &[u8]) -> Result<(Input, Vec<String>)> {
        let input = gridwave_maps::swea1953::read(bytes)?;
        let cases = input.cases.into_iter().map(|case| Case {
            rows: case.rows,
            cols: case.cols,
            tiles: case.tunnels,
            start: case.start.row() * case.cols + case.start.col(),
            // No route has more cells than this.
            hours: Some(u32::try_from(case.hours).unwrap_or(u32::MAX)),
        });
        Ok((cases.collect(), input.warnings))
    }

    fn write(&self, cases: &[Case]) -> String {
        let mut text = format!("{}\n", cases.len());
        for case in cases {
            let (start, hours) = (case.cell(case.start), case.hours.unwrap_or(1));
            text += &format!("{} {} {} {} {hours}\n", case.rows, case.cols, start.row(), start.col());
            for (index, tile) in case.tiles.iter().enumerate() {
                text.extend([char::from(b'0' + tile), if (index + 1) % case.cols == 0 { '\n' } else { ' ' }]);
            }
        }
        text
    }

    fn output(&self, answers: &[i64]) -> String {
        (1..).zip(answers).map(|(number, answer)| format!("#{number} {answer}\n")).collect()
    }

    fn tests(&self, random: &mut Random) -> Vec<Input> {
        let mut tests: Vec<Input> = Vec::new();
        for count in [1, 1, 2, 5, CASES, CASES, CASES] {
            tests.push((0..count).map(|_| self.probe(random)).collect());
        }
        tests.extend(pairs(random).chunks(CASES).map(<[Case]>::to_vec));
        let mut add =
            |count: usize, make: &mut dyn FnMut(usize) -> Case| tests.push((0..count).map(make).collect());
        add(10, &mut |_| tunnels(5..=8, 30, 1..=1, random));
        add(CASES, &mut |_| tunnels(5..=12, 20, 1..=20, random));
        add(20, &mut |index| tunnels(if index % 2 == 0 { 30..=50 } else { 5..=7 }, 40, 5..=12, random));
        add(12, &mut |index| {
            let strip = scattered(5, random.within(40..=50), 45, 10..=20, random);
            if index % 2 == 0 { strip } else { strip.transposed() }
        });
        add(8, &mut |index| {
            let corner = (index / 2 % 2 * 49, index / 4 * 49);
            let pipe = serpentine(50, 50).asking(corner, 20);
            if index % 2 == 0 { pipe } else { pipe.transposed() }
        });
        add(4, &mut |index| room(50, 50).asking((index % 2 * 49, index / 2 * 49), 6));
        add(CASES, &mut |_| tunnels(5..=50, 30, 1..=20, random));
        // The hardest comes before the merely hard, so that a slow program is found out without a long wait.
        add(CASES, &mut |_| room(50, 50).asking((random.within(19..=30), random.within(19..=30)), 20));
        add(1, &mut |_| open_room(50));
        add(CASES, &mut |_| tunnels(50..=50, 60, 15..=20, random));
        tests
    }

    fn probe(&self, random: &mut Random) -> Case {
        loop {
            let crossings = [10, 30, 55][random.below(3)];
            let mut case = tunnels(5..=7, crossings, 1..=10, random);
            if random.percent(60) {
                case.tiles[case.start] = 1;
            }
            // A start that leads nowhere shows little.
            if (Case { hours: Some(3), ..case.clone() }).answer().is_ok_and(|cells| cells >= 3) {
                return case;
            }
        }
    }

    fn stress(&self) -> Stress {
        let singles = [5, 6, 7, 8, 10, 14, 18, 26].map(|side| vec![open_room(side)]);
        let repeats =
            [(26, 3), (26, 10), (26, 25), (39, CASES)].map(|(side, count)| vec![open_room(side); count]);
        let pipe = serpentine(50, 50).asking((0, 0), 20);
        Stress {
            rooms: [&singles[..], &repeats].concat(),
            loops: vec![open_room(8); CASES],
            comb: vec![comb(50, 50).asking((25, 24), 20); CASES],
            corridors: vec![vec![pipe.transposed()], vec![pipe], vec![serpentine(49, 50).asking((0, 0), 19)]],
        }
    }
}

/// Crossings only, from the middle, for as long as is legal.
fn open_room(side: usize) -> Case {
    room(side, side).asking((side / 2, side / 2), 20)
}

fn tunnels(
    sides: RangeInclusive<usize>,
    crossings: usize,
    hours: RangeInclusive<usize>,
    random: &mut Random,
) -> Case {
    scattered(random.within(sides.clone()), random.within(sides), crossings, hours, random)
}

/// Random types, with at least `crossings` percent of type 1.
fn scattered(
    rows: usize,
    cols: usize,
    crossings: usize,
    hours: RangeInclusive<usize>,
    random: &mut Random,
) -> Case {
    let mut case =
        Case::from_fn(rows, cols, |_, _| if random.percent(crossings) { 1 } else { random.below(8) as u8 });
    case.start = random.below(rows * cols);
    case.tiles[case.start] = case.tiles[case.start].max(1);
    Case { hours: Some(random.within(hours) as u32), ..case }
}

/// Each type beside each type on each side, with time for that one move.
fn pairs(random: &mut Random) -> Vec<Case> {
    let mut cases = Vec::new();
    for (here, there) in (1..8).flat_map(|here| (1..8).map(move |there| (here, there))) {
        for side in USUAL_ORDER {
            let mut case =
                Case::from_fn(5, 5, |_, _| 0).asking((random.within(1..=3), random.within(1..=3)), 2);
            case.tiles[case.start] = here;
            if let Some(next) = case.beside(case.start, side) {
                case.tiles[next] = there;
            }
            cases.push(case);
        }
    }
    random.shuffle(&mut cases);
    cases
}

/// One pipe through every cell, to and fro from the top left.
fn serpentine(rows: usize, cols: usize) -> Case {
    Case::from_fn(rows, cols, |row, col| {
        let (onward, first, last) = if row % 2 == 0 { (RIGHT, 0, cols - 1) } else { (LEFT, cols - 1, 0) };
        let sides =
            (if col == first { UP } else { opposite(onward) }) | if col == last { DOWN } else { onward };
        TUNNELS.iter().position(|&tunnel| tunnel == sides).unwrap_or(1) as u8
    })
}
