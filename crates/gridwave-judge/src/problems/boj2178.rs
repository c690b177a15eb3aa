//! Baekjoon 2178: the number of cells on a shortest path from a maze's top left to its bottom right.

use super::shapes::{comb, maze, room, scattered, serpentine, staircases};
use super::{Input, Limits, Random, Rules, Seconds, Stress};
use crate::case::Case;
use crate::{Mistake, Result};

pub struct Boj2178;

/// Small mazes, each also used transposed.
const SMALL: [&str; 9] = [
    "11 01",
    "11 11",
    "111 001",
    "111 111",
    // Two dead ends at one fork.
    "1111 1010 1010 1011",
    // The only way leads up.
    "10111 10101 11101",
    // A ring with a short side and a long one.
    "11111 01010 01110 00011",
    // Going right and down for as long as possible is the long way.
    "1111111 1000101 1011101 1010001 1111111",
    "1111100 1000100 1011100 1010000 1111111",
];

impl Rules for Boj2178 {
    fn name(&self) -> &'static str {
        "boj2178"
    }

    fn limits(&self) -> Limits {
        Limits { cases: 1, sides: 2..=100, hours: None, seconds: Seconds { native: 1, java: 3, python: 5 } }
    }

    fn mistakes(&self) -> &'static [Mistake] {
        &[
            Mistake::OutputFormat,
            Mistake::OffByOne,
            Mistake::DfsNeverUnmarks,
            Mistake::DfsUnmarksInLoop,
            Mistake::OneGlobalCounter,
            Mistake::OnlyRightAndDown,
            Mistake::RowsColsSwapped,
            Mistake::DfsAllPaths,
            Mistake::MarksWhenPopped,
            Mistake::RecursionLimit,
        ]
    }

    fn read(&self, bytes: &[u8]) -> Result<(Input, Vec<String>)> {
        let gridwave_maps::boj2178::Input { case, warnings } = gridwave_maps::boj2178::read(bytes)?;
        // This reuses the allocation.
        let tiles = case.open.into_iter().map(u8::from).collect();
        Ok((vec![Case { rows: case.rows, cols: case.cols, tiles, start: 0, hours: None }], warnings))
    }

    fn write(&self, cases: &[Case]) -> String {
        let mut text = String::new();
        for case in cases {
            text += &format!("{} {}\n", case.rows, case.cols);
            for row in case.tiles.chunks(case.cols) {
                text.extend(row.iter().map(|tile| char::from(b'0' + tile)).chain(['\n']));
            }
        }
        text
    }

    fn output(&self, answers: &[i64]) -> String {
        answers.iter().map(|answer| format!("{answer}\n")).collect()
    }

    fn tests(&self, random: &mut Random) -> Vec<Input> {
        let mut cases = Vec::new();
        for case in SMALL.map(Case::from_digits) {
            let transposed = case.transposed();
            cases.extend([case, transposed]);
        }
        cases.dedup();
        cases.extend([room(3, 3), room(4, 4)]);
        cases.extend((0..24).map(|_| self.probe(random)));
        cases.extend([room(9, 9), room(24, 24)]);
        for percent in [40, 55, 70, 85] {
            cases.push(scattered(random.within(10..=28), random.within(10..=28), percent, random));
        }
        cases.extend([scattered(2, 100, 60, random), scattered(100, 2, 60, random), comb(100, 100)]);
        cases.extend([serpentine(49, 49), serpentine(100, 100), serpentine(97, 100).transposed()]);
        cases.push(staircases(100));
        for holes in [0, 2, 10] {
            cases.push(maze(random.within(30..=100), random.within(30..=100), holes, random));
            cases.push(maze(100, 100, holes, random));
        }
        cases.extend([scattered(100, 100, 62, random), scattered(100, 100, 80, random), room(100, 100)]);
        cases.into_iter().map(|case| vec![case]).collect()
    }

    fn probe(&self, random: &mut Random) -> Case {
        let is_maze = random.percent(60);
        let sides = if is_maze { 5..=9 } else { 3..=6 };
        let rows = random.within(sides.clone());
        let cols = if random.percent(40) { rows } else { random.within(sides) };
        if is_maze {
            maze(rows, cols, random.within(0..=15), random)
        } else {
            scattered(rows, cols, random.within(45..=75), random)
        }
    }

    fn stress(&self) -> Stress {
        // A serpentine with a small loop hanging from it at every third cell.
        let loops = Case::from_fn(11, 39, |row, col| match row % 4 {
            0 => 1,
            1 if (2..36).contains(&col) && col % 3 != 1 => 1,
            _ => u8::from(col == if row / 4 == 1 { 0 } else { 38 }),
        });
        let rooms = (4..=24).map(|side| vec![room(side, side)]).collect();
        let corridors =
            vec![vec![serpentine(97, 100)], vec![serpentine(97, 99).transposed()], vec![staircases(100)]];
        Stress { rooms, loops: vec![loops], comb: vec![comb(100, 100)], corridors }
    }
}
