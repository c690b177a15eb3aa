//! The inputs that are made for each problem.

use super::{each_test, fixtures, named, tests};
use crate::case::Input;
use crate::mistakes::Model;
use crate::problems::*;
use crate::strategies::{Log, Stop};
use crate::{Strategy, solve};

fn all_cases(name: &str, seed: u64) -> Vec<Case> {
    tests(&named(name), seed).concat()
}

/// Those before the first large one.
fn small_cases(name: &str, seed: u64) -> Vec<Case> {
    each_test(&named(name), seed).flatten().take_while(|case| case.tiles.len() < 300).collect()
}

#[test]
fn every_input_is_legal_and_reads_back() {
    for problem in Problem::all().chain(fixtures()) {
        let Stress { rooms, loops, comb, corridors } = problem.stress();
        for input in tests(&problem, 0).into_iter().chain(rooms).chain(corridors).chain([loops, comb]) {
            let text = problem.write(&input);
            assert!(problem.is_legal(&input), "{problem:?}\n{text}");
            assert!(
                text.ends_with('\n')
                    && !["  ", " \n", "\n ", "\n\n", "\r"].iter().any(|bad| text.contains(bad))
            );
            let reading =
                problem.read(text.as_bytes()).unwrap_or_else(|error| panic!("{problem:?}: {error}"));
            assert!(reading.cases.iter().eq(problem.definition.layout.filled(&input)), "{problem:?}\n{text}");
            assert_eq!(reading.warnings, []);
        }
    }
}

#[test]
fn illegal_inputs_are_known() {
    let (maze, tunnels) = (named("boj2178"), named("swea1953"));
    for picture in ["11", "10 01", "01 11", "11 10"] {
        assert!(!maze.is_legal(&[maze.picture(picture)]), "{picture}");
    }
    let case = |row: &str, rows, hours| {
        let mut case = tunnels.picture(&vec![row; rows].join(" ")).with_limit(hours);
        case.markers.start = Some(0);
        case
    };
    let room = |rows, hours| case("11111", rows, hours);
    assert!(tunnels.is_legal(&vec![room(50, 20); 50]));
    let walled = case("00000", 5, 1);
    for input in
        [vec![], vec![room(5, 1); 51], vec![room(4, 1)], vec![room(51, 1)], vec![room(5, 21)], vec![walled]]
    {
        assert!(!tunnels.is_legal(&input));
    }
}

#[test]
fn the_tests_have_the_inputs_that_rare_faults_need() {
    let mazes = all_cases("boj2178", 3);
    for size in [(2, 2), (2, 100), (100, 2), (100, 100)] {
        assert!(mazes.iter().any(|maze| (maze.rows, maze.cols) == size));
    }
    assert!(mazes.iter().any(|maze| maze.answer().unwrap() > 6000));

    let heights = named("boj2468");
    assert!(all_cases("boj2468", 3).contains(&heights.picture("12 34")));
    let ripe = named("boj7576").rules().many_sources().unwrap();
    assert!(all_cases("boj7576", 3).iter().any(|case| case.cells_of(ripe).count() == 500_000));

    let (tunnels, cases) = (named("swea1953"), all_cases("swea1953", 3));
    for model in crate::Mistake::WrongTunnelTable.models(tunnels.rules()) {
        let is_wrong =
            |case: &Case| model.run(case, &mut Log::new(u64::MAX)).unwrap().value != case.answer().ok();
        assert!(cases.iter().any(is_wrong), "{model:?}");
    }
}

#[test]
fn a_generated_input_is_one_of_its_seeds_tests() {
    for (name, seed) in ["boj2178", "swea1953", "boj1012"].into_iter().flat_map(|name| [(name, 1), (name, 2)])
    {
        let problem = named(name);
        let generated = problem.generate(seed);
        assert!(each_test(&problem, seed).any(|test| problem.write(&test) == generated));
    }
}

#[test]
fn the_strategies_agree_with_the_engine() {
    let mut random = Random::new(7);
    for problem in ["swea1953", "boj2178"].map(named) {
        for _ in 0..300 {
            let mut case = problem.probe(&mut random);
            // This may cut a maze in two, or wall up its goal.
            let cell = random.below(case.tiles.len());
            case.tiles[cell] *= u8::from(cell == case.start());
            for model in Strategy::ALL.map(Model::from) {
                // To walk every path of an open probe would take hours.
                let answer = model.run(&case, &mut Log::new(200_000)).map(|answer| answer.number());
                if answer != Err(Stop::OutOfBudget) {
                    assert_eq!(answer, Ok(case.answer().unwrap()), "{model:?} {case:?}");
                }
            }
        }
    }
}

#[test]
fn strategies_take_any_size() {
    let answer =
        |name, input: &str, strategy| solve(&named(name), input.as_bytes(), Some(strategy)).unwrap().output;
    let (open, wall) = ("1".repeat(1000), "0".repeat(999));
    let serpentine = format!("997 1000\n{}{open}", format!("{open}\n{wall}1\n{open}\n1{wall}\n").repeat(249));
    for strategy in Strategy::ALL {
        assert_eq!(answer("boj2178", "1 1\n1\n", strategy), "1\n");
        assert_eq!(answer("swea1953", "1\n1 2 0 0 99999999999\n3 3\n", strategy), "#1 2\n");
        assert_eq!(answer("boj2178", &serpentine, strategy), "499498\n");
    }
    let room = format!("100 100\n{}", ("1".repeat(100) + "\n").repeat(100));
    assert_eq!(answer("boj2178", &room, Strategy::DfsRelax), "199\n");
}

#[test]
fn the_tests_go_from_the_least_size_to_the_most() {
    for problem in Problem::all() {
        let tests = tests(&problem, 1);
        let (cases, limits) = (tests.concat(), problem.limits());
        let has = |is_so: &dyn Fn(&Case) -> bool| cases.iter().any(is_so);
        // A grid must have room for its start and goal, and for a wall round them.
        let needs_room = [
            "pg1844", "abc007c", "cses1193", "boj2589", "boj2583", "boj3055", "boj13460", "boj17472",
            "boj2234", "boj1194",
        ]
        .contains(&problem.name());
        assert!(needs_room || has(&|case| case.tiles.len() == limits.least_cells()), "{problem:?}");
        assert!(has(&|case| case.tiles.len() == limits.most_cells()), "{problem:?}");
        assert!(
            limits.is_square
                || limits.least_cells() == limits.most_cells()
                || has(&|case| case.rows < case.cols) && has(&|case| case.rows > case.cols),
            "{problem:?}"
        );
        let big_then_small =
            |test: &Input| test.windows(2).any(|pair| pair[0].tiles.len() > 20 * pair[1].tiles.len());
        let sizes_vary = *limits.cases.end() > 1 && limits.least_cells() < limits.most_cells();
        assert!(!sizes_vary || tests.iter().any(big_then_small), "{problem:?}");
        assert!(tests.len() <= 75, "{problem:?} has {} tests", tests.len());
    }
}

#[test]
fn the_tests_have_the_traps_whatever_the_seed() {
    let no_route =
        ["pg1844", "swea1226", "swea5105", "cses1193", "lc1091", "boj7576", "lc994", "boj7569", "boj3055"];
    let no_route = no_route.into_iter().chain(["boj4179", "pg159993", "pg169199", "boj2206", "boj1600"]);
    let nothing = [
        "boj2667", "boj1926", "cses1192", "lc200", "boj4963", "boj7576", "lc994", "boj7569", "boj7562",
        "boj1600",
    ];
    for (name, answer) in no_route.map(|name| (name, -1)).chain(nothing.map(|name| (name, 0))) {
        assert!(small_cases(name, 2).iter().any(|case| case.answer().unwrap() == answer), "{name}");
    }
    for (name, longest) in [
        ("pg1844", 4900),
        ("swea5105", 4900),
        ("cses1193", 490_000),
        ("boj7576", 490_000),
        ("boj4179", 490_000),
    ] {
        assert!(each_test(&named(name), 3).flatten().any(|case| case.answer().unwrap() > longest), "{name}");
    }
    let mut lacking = Vec::new();
    for name in ["boj2206", "boj1600", "boj2589", "boj3055", "pg159993", "pg169199", "boj4485", "boj2468"] {
        let problem = named(name);
        for seed in 0..4 {
            let cases = small_cases(name, seed);
            let missed = suites::traps(&problem).into_iter().enumerate().skip(2);
            let missed =
                missed.filter(|(_, trap)| !cases.iter().any(|case| trap(case, case.answer().unwrap())));
            lacking.extend(missed.map(|(index, _)| (name, seed, index)));
        }
    }
    assert!(lacking.is_empty(), "{lacking:?}");
}
