//! With no flaw, a second program must pass every test. With any one flaw it must fail a fixed test, so that no seed lets it
//! through. A flaw whose name starts with `large:` shows only at full size.

use std::collections::HashSet;

use super::*;
use crate::problems::tests::{named, teachers, tests};

fn passes(problem: &Problem, program: Program, given: &Given) -> bool {
    let input = std::slice::from_ref(given.case);
    program(given)
        .is_some_and(|got| problem.accepts(input, &problem.expected(input).unwrap().0, &got).unwrap())
}

#[test]
fn a_right_program_passes_and_each_trap_is_among_the_tests() {
    let (mut missed, mut count) = (Vec::new(), 0);
    for (name, program) in programs() {
        let problem = named(name);
        let cases = tests(&problem, 1).concat();
        for case in &cases {
            assert!(
                passes(&problem, program, &Given::new(case, &[])),
                "{name}\n{}",
                problem.write(std::slice::from_ref(case))
            );
        }
        let fixed = problem.fixed_cases();
        assert!(fixed.iter().all(|case| problem.is_fair(case) && cases.contains(case)), "{name}");
        for flaw in flaws(program, &cases) {
            let tried = if flaw.starts_with("large:") { &cases } else { &fixed };
            if tried.iter().all(|case| passes(&problem, program, &Given::new(case, &[flaw]))) {
                missed.push((name, flaw));
            }
            count += 1;
        }
    }
    assert_eq!((missed, count), (Vec::new(), 167));
}

#[test]
fn every_solver_has_a_second_program() {
    for problem in Problem::all().filter(|problem| problem.rules().solver.is_some()) {
        assert!(programs().any(|(name, _)| name == problem.name()), "{problem:?}");
    }
}

/// Whatever fails, no smaller input breaks a promise.
#[test]
fn shrinking_keeps_every_promise() {
    struct Fair<'a>(&'a Problem, usize);
    impl crate::shrink::Failing for Fair<'_> {
        fn fails(&mut self, input: &[Case]) -> crate::Result<bool> {
            let text = self.0.write(input);
            assert!(self.0.is_fair(&self.0.read_legal(text.as_bytes()).unwrap().cases[0]), "{text}");
            self.1 += 1;
            Ok(!self.1.is_multiple_of(3))
        }

        fn can_afford(&mut self, _: usize) -> bool {
            true
        }
    }
    for problem in programs().map(|(name, _)| named(name)) {
        let (mut random, mut failing) = (crate::problems::Random::new(9), Fair(&problem, 0));
        for case in (0..8).map(|_| problem.probe(&mut random)) {
            crate::shrink::shrink(&problem, vec![case], &mut failing).unwrap();
        }
        assert!(failing.1 > 8, "{problem:?}");
    }
}

/// To keep one cost for each cell is the race track's best-known trap.
#[test]
fn with_a_reference_the_random_tests_find_a_rare_trap() {
    let problem = teachers::copy_of("pg67259", "reference = 'a.py'");
    let program = programs().find(|(name, _)| *name == "pg67259").unwrap().1;
    for seed in 1..=5 {
        let cases = tests(&problem, seed).concat();
        for flaw in ["one cost for each cell", "one cost for each cell, with ties kept"] {
            assert!(
                cases.iter().any(|case| !passes(&problem, program, &Given::new(case, &[flaw]))),
                "{seed} {flaw}"
            );
        }
    }
}

/// A queue of routes that keeps duplicate states is no trap here. It has one entry for each call of the backtracking
/// above, which must pass, so only its memory could fail it. That would take millions of routes.
#[test]
fn on_boj1987_a_queue_with_duplicates_does_the_work_of_backtracking() {
    /// A Python tuple of a row, a column and a string of 26 letters, with room to spare.
    const ENTRY_BYTES: usize = 256;
    let (problem, mut duplicates) = (named("boj1987"), 0);
    for case in (1..=3).flat_map(|seed| tests(&problem, seed).concat()) {
        let g = Given::new(&case, &[]);
        let bit = |cell: usize| 1_u32 << (g.grid[cell] % 32);
        let (mut queue, mut popped) = (vec![(0, bit(0))], 0);
        while let Some(&(cell, used)) = queue.get(popped) {
            queue.extend(
                g.around(cell).filter(|&next| used & bit(next) == 0).map(|next| (next, used | bit(next))),
            );
            popped += 1;
        }
        let before = g.work_left.get();
        assert_eq!(routes::boj1987(&g), print(queue[popped - 1].1.count_ones()));
        assert_eq!(before - g.work_left.get(), popped);
        assert!(popped * ENTRY_BYTES < 256 << 20, "{popped} routes");
        duplicates += popped - HashSet::<_>::from_iter(queue).len();
    }
    assert!(duplicates > 10_000, "{duplicates}");
}

#[test]
fn every_trap_with_words_is_a_flaw_of_some_program() {
    let of_problem = |(name, program)| flaws(program, &tests(&named(name), 1).concat());
    let all = BTreeSet::from_iter(programs().flat_map(of_problem));
    assert_eq!(Vec::from_iter(TRAPS.iter().filter(|trap| !all.contains(trap.flaw))), [] as [&Trap; 0]);
}

/// A print for each cell gives the right output, so only the clock can fail it, and whether it does depends on the
/// language and the machine. What the tests can do is to ask for as many prints as the judge's limits allow.
#[test]
fn on_boj14940_a_print_for_each_cell_meets_the_largest_output() {
    let problem = named("boj14940");
    let largest = tests(&problem, 1).into_iter().max_by_key(|input| input[0].tiles.len()).unwrap();
    let output = problem.expected(&largest).unwrap().0;
    assert_eq!((output.lines().count(), output.split_whitespace().count()), (1000, 1000 * 1000));
}
