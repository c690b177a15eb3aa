use std::collections::HashSet;

use super::*;
use crate::mistakes::Model;
use crate::strategies::{Log, USUAL_ORDER};
use crate::{Strategy, solve};

fn all_cases(problem: Problem, seed: u64) -> Vec<Case> {
    problem.rules().tests(&mut Random::new(seed)).concat()
}

#[test]
fn every_input_is_legal_and_reads_back() {
    for rules in Problem::ALL.map(Problem::rules) {
        let Stress { rooms, loops, comb, corridors } = rules.stress();
        let tests = (0..10).flat_map(|seed| rules.tests(&mut Random::new(seed)));
        for input in tests.chain(rooms).chain(corridors).chain([loops, comb]) {
            let text = rules.write(&input);
            assert!(rules.is_legal(&input), "{text}");
            assert!(
                text.ends_with('\n')
                    && !["  ", " \n", "\n ", "\n\n", "\r"].iter().any(|bad| text.contains(bad))
            );
            assert_eq!(rules.read(text.as_bytes()).unwrap(), (input, Vec::new()));
        }
    }
}

#[test]
fn illegal_inputs_are_known() {
    let (maze, tunnels) = (Problem::Boj2178.rules(), Problem::Swea1953.rules());
    for picture in ["11", "10 01", "01 11", "11 10"] {
        assert!(!maze.is_legal(&[Case::from_digits(picture)]), "{picture}");
    }
    let room = |rows, hours| shapes::room(rows, 5).asking((0, 0), hours);
    let walled = Case::from_fn(5, 5, |_, _| 0).asking((0, 0), 1);
    assert!(tunnels.is_legal(&vec![room(50, 20); 50]));
    for input in
        [vec![], vec![room(5, 1); 51], vec![room(4, 1)], vec![room(51, 1)], vec![room(5, 21)], vec![walled]]
    {
        assert!(!tunnels.is_legal(&input));
    }
}

#[test]
fn the_tests_reach_the_limits() {
    let mazes = all_cases(Problem::Boj2178, 3);
    for size in [(2, 2), (2, 100), (100, 2), (100, 100)] {
        assert!(mazes.iter().any(|maze| (maze.rows, maze.cols) == size));
    }
    assert!(mazes.iter().any(|maze| maze.answer().unwrap() > 6000));

    let mut pairs = HashSet::new();
    for case in all_cases(Problem::Swea1953, 3).iter().filter(|case| case.hours == Some(2)) {
        for side in USUAL_ORDER {
            pairs.extend(
                case.beside(case.start, side).map(|next| (case.tiles[case.start], side, case.tiles[next])),
            );
        }
    }
    assert_eq!(pairs.len(), 7 * 4 * 8);
}

/// A seed is a promise: these must not change between machines or releases.
#[test]
fn seeds_give_the_same_inputs_for_good() {
    let digest = |problem: Problem| {
        let bytes = (0..40).flat_map(|seed| problem.generate(seed).into_bytes());
        bytes.fold(0_u32, |digest, byte| digest.wrapping_mul(31).wrapping_add(byte.into()))
    };
    assert_eq!(Problem::ALL.map(digest), [1_932_784_451, 1_808_674_880]);
}

#[test]
fn the_strategies_agree_with_the_engine() {
    let mut random = Random::new(7);
    for rules in Problem::ALL.map(Problem::rules) {
        for _ in 0..300 {
            let mut case = rules.probe(&mut random);
            // This may cut a maze in two, or wall up its goal.
            let cell = random.below(case.tiles.len());
            case.tiles[cell] *= u8::from(cell == case.start);
            for model in Strategy::ALL.map(Model::from) {
                assert_eq!(
                    model.run(&case, &mut Log::new(u64::MAX)),
                    Ok(case.answer().unwrap()),
                    "{model:?} {case:?}"
                );
            }
        }
    }
}

#[test]
fn strategies_take_any_size() {
    let answer =
        |problem, input: &str, strategy| solve(problem, input.as_bytes(), Some(strategy)).unwrap().output;
    let maze = |case| Problem::Boj2178.rules().write(&[case]);
    for strategy in Strategy::ALL {
        assert_eq!(answer(Problem::Boj2178, "1 1\n1\n", strategy), "1\n");
        assert_eq!(answer(Problem::Swea1953, "1\n1 2 0 0 99999999999\n3 3\n", strategy), "#1 2\n");
        assert_eq!(answer(Problem::Boj2178, &maze(shapes::serpentine(997, 1000)), strategy), "499498\n");
    }
    assert_eq!(answer(Problem::Boj2178, &maze(shapes::room(100, 100)), Strategy::DfsRelax), "199\n");
}
