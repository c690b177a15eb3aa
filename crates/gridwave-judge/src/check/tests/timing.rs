//! Slow programs, and the check's own time.

use super::*;
use crate::check::budget::Budget;

#[test]
fn tells_the_slow_mistakes_apart_on_a_small_grid() {
    for problem in &[tunnels(), mazes()] {
        for mistake in [Mistake::DfsAllPaths, Mistake::MarksWhenPopped] {
            let report = check_each(problem, 1, |case, log| example(mistake, problem).run(case, log));
            assert_eq!((report.verdict, named(&report)), (Verdict::TimeLimit, Some(mistake)), "{problem:?}");
            let most =
                if (problem.name(), mistake) == ("swea1953", Mistake::MarksWhenPopped) { 26 } else { 14 };
            assert!(report.failure.as_ref().unwrap().trial.input[0].rows <= most);
            let text = report.text(Default::default(), Default::default()).unwrap().replace('\n', " ");
            assert_eq!(text.contains("the judge may still accept"), problem.resources().lenient, "{text}");
        }
    }
}

#[test]
fn tells_the_slow_mistakes_apart_with_eight_moves() {
    let (all_paths, popped) = (Mistake::DfsAllPaths, Mistake::MarksWhenPopped);
    for (name, mistake) in [("lc1091", all_paths), ("lc1091", popped), ("boj4963", popped)] {
        let problem = &Problem::from_name(name).unwrap();
        let report = check_each(problem, 1, |case, log| example(mistake, problem).run(case, log));
        assert_eq!((report.verdict, named(&report)), (Verdict::TimeLimit, Some(mistake)), "{name}");
    }
}

#[test]
fn names_a_wrong_answer_of_a_program_that_is_slow_too() {
    let problem = &Problem::from_name("lc1091").unwrap();
    let report = check_each(problem, 1, |case, log| {
        example(Mistake::DfsAllPaths, problem).run(case, log).map(|answer| answer.value.unwrap_or(999))
    });
    assert_eq!(named(&report), Some(Mistake::NoAnswerCase));
}

#[test]
fn does_not_take_a_slow_right_search_for_an_exponential_one() {
    let report = check_each(&mazes(), 1, |case, log| Model::from(Strategy::DfsRelax).run(case, log));
    assert_eq!((report.verdict, named(&report)), (Verdict::TimeLimit, Some(Mistake::DfsRelaxTooSlow)));
}

#[test]
fn names_a_search_that_is_made_too_often() {
    type Searches = fn(&Case) -> usize;
    let slow: [(&str, Mistake, Searches); 3] = [
        ("boj7576", Mistake::RescansEveryStep, |case| right(case).max(0) as usize / 8),
        ("boj7576", Mistake::SourcesOneByOne, |case| case.starts().len()),
        ("boj2206", Mistake::OneSearchForEachWall, |case| {
            (case.tiles.len() - case.open_cells().count()) / 16
        }),
    ];
    for (name, mistake, searches) in slow {
        let report = check_each(&Problem::from_name(name).unwrap(), 1, |case, log| {
            (0..(searches(case) + 1) * case.tiles.len())
                .try_for_each(|_| log.visit())
                .map(|()| case.solve().unwrap())
        });
        assert_eq!((report.verdict, named(&report)), (Verdict::TimeLimit, Some(mistake)));
    }
}

#[test]
fn stops_between_runs_when_it_is_asked_to() {
    struct Stopped(usize);
    impl Runner for Stopped {
        fn run(&mut self, _: &str, _: Duration) -> Result<Run> {
            self.0 += 1;
            Ok(Run { output: "1".to_owned(), ..Run::default() })
        }

        fn go_on(&self) -> Result<()> {
            Err(crate::Error::Interrupted)
        }
    }
    let (mut runner, exam) = (Stopped(0), Exam { time: LIMIT, ..Exam::default() });
    assert!(matches!(examine(&mazes(), &mut runner, &exam, &|_| ()), Err(crate::Error::Interrupted)));
    assert!(runner.0 < 3, "{}", runner.0);
}

#[test]
fn a_steady_check_gets_as_far_on_a_slow_machine() {
    struct Slowed<R>(R, u32);
    impl<R: Runner> Runner for Slowed<R> {
        fn run(&mut self, input: &str, limit: Duration) -> Result<Run> {
            self.0.run(input, limit).map(|run| Run { time: run.time * self.1, ..run })
        }
    }
    let runs = |is_steady, times| {
        let mut runs = 0;
        let program = |cases: &[Case], _: &mut Log| {
            runs += 1;
            Ok(mazes().output(&[right(&cases[0]) + 2 * i64::from(cases[0].rows > 1)]))
        };
        let exam = Exam { time: LIMIT, is_steady, ..Exam::default() };
        examine(&mazes(), &mut Slowed(Fake(mazes(), program), times), &exam, &|_| ()).unwrap();
        runs
    };
    assert_eq!(runs(true, 1), runs(true, 40));
    assert!(runs(false, 1) > runs(false, 40));
}

#[test]
fn a_steady_check_gets_no_further_with_a_longer_limit() {
    let left =
        |is_steady| Budget::new(&mazes(), &Exam { slowness: 10.0, is_steady, ..Exam::default() }).left();
    assert_eq!(left(true) * 10, left(false));
}
