//! BOJ 1194: the way out of a maze of keys and doors.

use std::collections::VecDeque;

use super::{Kind, Random, Setting, Solver};
use crate::case::Case;

fn answer(case: &Case) -> String {
    let maze = case.letters();
    // A state is a cell and the keys that are held, a bit for each. So a cell has a mark for each of 64 sets of keys.
    let mut seen = maze.map(|_| [false; 64]);
    let mut queue = VecDeque::from([(maze.all('0')[0], 0, 0)]);
    while let Some((cell, keys, moves)) = queue.pop_front() {
        for next in maze.neighbours(cell) {
            let keys: usize = match maze[next] {
                '1' => return (moves + 1).to_string(),
                '#' => continue,
                door @ 'A'..='F' if keys & 1 << (door as u8 - b'A') == 0 => continue,
                key @ 'a'..='f' => keys | 1 << (key as u8 - b'a'),
                _ => keys,
            };
            if !std::mem::replace(&mut seen[next][keys], true) {
                queue.push_back((next, keys, moves + 1));
            }
        }
    }
    "-1".to_owned()
}

pub static SOLVER: Solver = Solver { vary, states_of_a_cell: Some(64), ..Solver::new(Kind::States, answer) };

/// A few kinds of key, each with its doors, and more doors round the exits.
fn vary(case: &mut Case, random: &mut Random, setting: Setting) {
    let (maze, mut keys) = (case.letters(), ['a', 'b', 'c', 'd', 'e', 'f']);
    random.shuffle(&mut keys);
    let keys = &keys[..if setting == Setting::Far { 6 } else { random.pick(&[1, 2, 2, 3, 6]) }];
    let percent = (400 * keys.len() / case.tiles.len()).clamp(2, 30);
    case.set_letters(maze.map(|cell| match maze[cell] {
        kept @ ('#' | '0' | '1') => kept,
        _ if maze.neighbours(cell).any(|next| maze[next] == '1') && random.percent(80) => {
            random.pick(keys).to_ascii_uppercase()
        }
        _ if !random.percent(percent) => '.',
        _ if random.percent(60) => random.pick(keys),
        _ => random.pick(keys).to_ascii_uppercase(),
    }));
}
