//! The whole of `check` but the processes: the programs are closures, and their time is their visits.

use std::collections::HashSet;
use std::time::Duration;

use super::{Exam, Report, Verdict, examine};
use crate::answer::Answer;
use crate::case::Case;
use crate::mistakes::{Model, OuterFault, WrongMoves};
use crate::problems::{Random, Trap};
use crate::run::{Ending, MEGABYTE, Run, Runner};
use crate::strategies::{Log, Stop};
use crate::{Mistake, Problem, Result, Strategy};

const LIMIT: Duration = Duration::from_secs(3);
/// About as slow as Python.
const VISITS_A_SECOND: u64 = 1_000_000;

type Printed = std::result::Result<String, Stop>;

fn mazes() -> Problem {
    Problem::from_name("boj2178").unwrap()
}

fn tunnels() -> Problem {
    Problem::from_name("swea1953").unwrap()
}

struct Fake<F>(Problem, F);

impl<F: FnMut(&[Case], &mut Log) -> Printed> Runner for Fake<F> {
    fn run(&mut self, input: &str, limit: Duration) -> Result<Run> {
        let cases = self.0.read(input.as_bytes()).map(|reading| reading.cases).unwrap_or_default();
        if self.0.write(&cases) != input {
            // It reads only the judge's layout.
            return Ok(Run::default());
        }
        assert!(self.0.is_legal(&cases), "{input}");
        let mut log = Log::new((limit.as_secs_f64() * VISITS_A_SECOND as f64) as u64);
        let printed = self.1(&cases, &mut log);
        let crash = |errors| (Ending::Crashed { how: "failed".into(), bad_access: false }, errors);
        let (ending, errors) = match printed {
            Ok(_) => (Ending::Finished, ""),
            Err(Stop::OutOfBudget | Stop::OutOfMemory) => (Ending::OutOfTime, ""),
            Err(Stop::Endless | Stop::StackOverflow) => crash("RecursionError"),
            Err(Stop::OutsideGrid) => crash("IndexError"),
        };
        let time = Duration::from_secs_f64(0.05 + log.visits as f64 / VISITS_A_SECOND as f64);
        let (output, memory) = (printed.unwrap_or_default(), 10 * MEGABYTE + 100 * log.peak as u64);
        Ok(Run { ending, output, errors: errors.to_owned(), time, memory, ..Run::default() })
    }
}

fn check(problem: &Problem, seed: u64, program: impl FnMut(&[Case], &mut Log) -> Printed) -> Report {
    let exam = Exam { seed, time: LIMIT, ..Exam::default() };
    examine(problem, &mut Fake(problem.clone(), program), &exam, &|_| ()).unwrap()
}

/// Checks a program that answers each case apart, in the right format.
fn check_each<A: Into<Answer> + Clone>(
    problem: &Problem,
    seed: u64,
    mut answer: impl FnMut(&Case, &mut Log) -> std::result::Result<A, Stop>,
) -> Report {
    check(problem, seed, |cases, log| {
        let answers =
            cases.iter().map(|case| answer(case, log)).collect::<std::result::Result<Vec<_>, _>>()?;
        Ok(problem.output(&answers))
    })
}

fn right(case: &Case) -> i64 {
    case.answer().unwrap()
}

fn named(report: &Report) -> Option<Mistake> {
    assert!(report.failure.is_some());
    report.mistake()
}

fn example(mistake: Mistake, problem: &Problem) -> Model {
    mistake.example(problem.rules()).unwrap()
}

#[test]
fn names_each_mistake_in_many_variants_and_orders() {
    // The strides share no factor with 24, so a sample is spread over both the variants and the orders.
    let count = 24;
    let mut wrong = Vec::new();
    for problem in &[tunnels(), mazes()] {
        // Some variants of these two fail on every maze, as many faults do.
        let is_told_apart =
            |mistake: &Mistake| ![Mistake::WrongNeighbours, Mistake::NegativeIndex].contains(mistake);
        for mistake in problem.mistakes().into_iter().filter(is_told_apart) {
            let models = mistake.models(problem.rules());
            // These say only where a program fails, and are tested below.
            let is_runnable = |model: &&Model| {
                !matches!(
                    model.outer_fault,
                    OuterFault::Text(_)
                        | OuterFault::FirstHour
                        | OuterFault::NoRoute
                        | OuterFault::NothingToCount
                )
            };
            let stride = [1, 5, 7, 11, 13, 37, 149].into_iter().find(|stride| models.len() / stride <= count);
            for (seed, model) in
                (0..).zip(models.iter().filter(is_runnable).step_by(stride.unwrap())).step_by(2)
            {
                let report = check_each(problem, seed, |case, log| model.run(case, log));
                let found = (report.mistake(), report.detail().cloned());
                // A variant may be slow before it is wrong, and then has nothing to be known by.
                let is_only_slow = report.verdict == Verdict::TimeLimit && found.0.is_none();
                if !is_only_slow && found != (Some(mistake), model.detail(problem.rules())) {
                    wrong.push(format!(
                        "{problem:?} seed {seed}: {model:?} gave {:?}, {found:?}",
                        report.verdict
                    ));
                }
            }
        }
    }
    assert!(wrong.is_empty(), "{} missed:\n{}", wrong.len(), wrong.join("\n"));
}

#[test]
fn names_the_mistakes_of_each_kind_of_problem() {
    let names = "pg1844 swea5105 lc1091 pg169199 boj2667 boj4963 lc994 boj2589 boj1261 boj3055 pg159993";
    let (mut tried, mut unnamed, mut misnamed) = (0, Vec::new(), Vec::new());
    for problem in &names.split(' ').map(|name| Problem::from_name(name).unwrap()).collect::<Vec<_>>() {
        for mistake in problem.mistakes() {
            let models = mistake.models(problem.rules());
            let is_runnable = |model: &&Model| {
                !matches!(
                    model.outer_fault,
                    OuterFault::Text(_) | OuterFault::NoRoute | OuterFault::NothingToCount
                )
            };
            for model in models.iter().take(1).filter(is_runnable) {
                // On the larger tests it is right, which spares the time of a model that is only slow.
                let answer = |case: &Case, log: &mut Log| {
                    if case.tiles.len() > 256 { Ok(case.solve().unwrap()) } else { model.run(case, log) }
                };
                let Some(report) = Some(check_each(problem, 1, answer)).filter(|it| it.failure.is_some())
                else {
                    continue;
                };
                tried += 1;
                match report.mistake() {
                    Some(named) if named == mistake => {}
                    Some(named) => misnamed.push(format!("{problem:?} {named:?} for {model:?}")),
                    None => unnamed.push(format!("{problem:?} {model:?}")),
                }
            }
        }
    }
    println!("of {tried}, unnamed: {unnamed:#?}");
    assert!(misnamed.is_empty() && unnamed.len() * 8 < tried, "of {tried}: {misnamed:#?} {unnamed:#?}");
}

/// The report on a program that gives the second program's output, and is right on larger cases.
fn check_in_traps(problem: &Problem, traps: &[&Trap], spoil: fn(&Case, String) -> String) -> Report {
    let second = problem.second_program().unwrap();
    check(problem, 1, |cases, log| {
        match second.run(&cases[0], traps).filter(|_| cases[0].tiles.len() <= 400) {
            Some(output) => Ok(spoil(&cases[0], output)),
            None if cases[0].tiles.len() > 400 || traps.is_empty() => Ok(problem.expected(cases).unwrap().0),
            None => loop {
                log.visit()?;
            },
        }
    })
}

#[test]
fn names_the_traps_of_single_problems_and_never_another() {
    let (mut tried, mut unnamed, mut misnamed) = (0, Vec::new(), Vec::new());
    for problem in &Vec::from_iter(Problem::all().filter(|it| it.second_program().is_some())) {
        for trap in problem.second_program().unwrap().traps(&problem.fixed_cases()) {
            let report = check_in_traps(problem, &[trap], |_, output| output);
            tried += 1;
            match report.detail().map(ToString::to_string) {
                _ if report.mistake().is_some() => {}
                Some(said) if said.ends_with(&format!("fault. {}", trap.words())) => {}
                Some(said) => misnamed.push(format!("{problem:?} {trap:?}: {said}")),
                None => unnamed.push(format!("{problem:?} {}", trap.words())),
            }
        }
    }
    println!("of {tried}, unnamed: {unnamed:#?}");
    assert!(misnamed.is_empty() && unnamed.len() * 4 < tried, "of {tried}: {misnamed:#?} {unnamed:#?}");
}

#[test]
fn names_two_traps_at_once_and_none_beside_an_unknown_fault() {
    let mut both = 0;
    for problem in &["boj2638", "boj17142", "boj16236"].map(|name| Problem::from_name(name).unwrap()) {
        let traps = problem.second_program().unwrap().traps(&problem.fixed_cases());
        for two in traps.windows(2) {
            let said = check_in_traps(problem, two, |_, output| output).detail().map(ToString::to_string);
            let is_said =
                |trap: &&&Trap| said.as_ref().is_some_and(|it| it.contains(&trap.words().to_string()));
            assert!(traps.iter().filter(is_said).all(|trap| two.contains(trap)), "{two:?}: {said:?}");
            both += usize::from(two.iter().filter(is_said).count() == 2);
        }
        let spoilers: [fn(&Case, String) -> String; 2] =
            [|_, _| "1".to_owned(), |case, output| if case.cols % 3 == 0 { output + "0" } else { output }];
        for (count, spoil) in (0..2).flat_map(|count| spoilers.map(|spoil| (count, spoil))) {
            let report = check_in_traps(problem, &traps[..count], spoil);
            assert_eq!((named(&report), report.detail()), (None, None), "{problem:?}");
        }
    }
    assert!(both > 2, "{both}");
}

#[test]
fn names_a_trap_whatever_the_order_of_the_directions() {
    for name in ["pg67259", "boj16236"] {
        let problem = &Problem::from_name(name).unwrap();
        let second = problem.second_program().unwrap();
        let trap = second.traps(&problem.fixed_cases()).into_iter().rfind(|it| it.depends_on_order).unwrap();
        for order in [7, 22] {
            let report = check(problem, 1, |cases, _| {
                let is_small = cases[0].tiles.len() <= 400;
                let output =
                    is_small.then(|| second.run_in_every_order(&cases[0], &[trap]).remove(order)).flatten();
                Ok(output.unwrap_or_else(|| problem.expected(cases).unwrap().0))
            });
            let said = report.detail().map(ToString::to_string).unwrap_or_default();
            assert!(said.ends_with(&trap.words().to_string()), "{name} {order}: {said}");
        }
    }
}

#[test]
fn names_a_trap_beside_a_fault_that_only_the_smallest_grids_show() {
    let problem = &Problem::from_name("boj2234").unwrap();
    let traps = problem.second_program().unwrap().traps(&problem.fixed_cases());
    let trap = traps.into_iter().find(|it| it.words().to_string().contains("with itself")).unwrap();
    let report =
        check_in_traps(
            problem,
            &[trap],
            |case, output| {
                if case.tiles.len() == 2 { "7 7 7".to_owned() } else { output }
            },
        );
    let said = report.detail().map(ToString::to_string).unwrap_or_default();
    assert!(said.starts_with("On most") && said.contains("with itself"), "{said}");
}

#[test]
fn accepts_right_programs() {
    for problem in &[tunnels(), mazes()] {
        for seed in 0..5 {
            let report = check_each(problem, seed, |case, log| Model::from(Strategy::Bfs).run(case, log));
            assert_eq!(report.verdict, Verdict::Accepted);
        }
    }
    let padded = |cases: &[Case], _: &mut Log| Ok(format!("{} \t\r\n\n", right(&cases[0])));
    assert_eq!(check(&mazes(), 0, padded).verdict, Verdict::Accepted);
}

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
fn names_a_fault_in_one_kind_of_case() {
    let spoilt = |name, is_spoilt: fn(&Case) -> bool| {
        let answer = |case: &Case| if is_spoilt(case) { Answer::from(77) } else { case.solve().unwrap() };
        named(&check_each(&Problem::from_name(name).unwrap(), 1, |case, _| Ok(answer(case))))
    };
    for name in ["boj2206", "lc1091", "boj4179"] {
        let is_at_goal = |case: &Case| case.goals().contains(&case.start()) && right(case) != -1;
        assert_eq!(spoilt(name, is_at_goal), Some(Mistake::StartIsGoal), "{name}");
    }
    assert_eq!(spoilt("boj2206", |case| case.rows == 1), None);
    assert_eq!(spoilt("lc994", |case| right(case) == -1 && case.rows % 3 == 0), Some(Mistake::NoAnswerCase));
}

#[test]
fn a_search_that_marks_nothing_is_not_told_of_a_missing_case() {
    let stuck_if = |is_stuck: fn(&Case) -> bool| {
        let answer = |case: &Case| if is_stuck(case) { Err(Stop::OutOfBudget) } else { Ok(right(case)) };
        named(&check_each(&Problem::from_name("pg1844").unwrap(), 1, |case, _| answer(case)))
    };
    assert_eq!(stuck_if(|case| right(case) == -1), Some(Mistake::NoAnswerCase));
    assert_eq!(stuck_if(|case| right(case) == -1 || right(case) > 40), None);
}

#[test]
fn names_a_mistake_beside_a_wrong_count_or_a_missed_case() {
    for (name, mistake, offset) in
        [("boj2178", Mistake::DfsNeverUnmarks, -1), ("boj7576", Mistake::SourcesOneByOne, 0)]
    {
        let problem = &Problem::from_name(name).unwrap();
        let report = check_each(problem, 1, |case, log| {
            example(mistake, problem).run(case, log).map(|answer| answer.value.map_or(77, |it| it + offset))
        });
        assert_eq!(named(&report), Some(mistake), "{name}");
        assert!(report.detail().unwrap().to_string().contains("second fault"));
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
fn names_a_missing_move_that_few_routes_need() {
    for name in ["lc1091", "boj1600"] {
        let problem = Problem::from_name(name).unwrap();
        let goes_back = |model: &Model| matches!(model.outer_fault, OuterFault::Moves(WrongMoves::Without([_, row, col])) if row < 0 && col < 0);
        for model in Mistake::WrongNeighbours.models(problem.rules()).into_iter().filter(goes_back) {
            let report = check_each(&problem, 1, |case, log| model.run(case, log));
            assert_eq!(named(&report), Some(Mistake::WrongNeighbours), "{name} {model:?}");
        }
    }
}

#[test]
fn names_extra_lines_beside_a_second_fault() {
    let first_probe = mazes().probe(&mut Random::new(0x5EED));
    let answer = |case: &Case| if *case == first_probe { 0 } else { right(case) };
    let report = check(&mazes(), 1, |cases, _| Ok(format!("[1, 2]\n{}\n", answer(&cases[0]))));
    assert_eq!(named(&report), Some(Mistake::OutputFormat));
    assert!(report.detail().unwrap().to_string().contains("second fault"));
}

#[test]
fn shrinks_both_sides_of_a_failure_that_needs_a_huge_grid() {
    let problem = Problem::from_name("cses1192").unwrap();
    let report = check_each(&problem, 1, |case, log| {
        (0..case.tiles.len() / 4).try_for_each(|_| log.visit())?;
        Ok(right(case) + i64::from(case.rows > 700 && case.cols > 9))
    });
    let case = &report.failure.unwrap().trial.input[0];
    assert_eq!((case.rows, case.cols), (701, 10));
}

#[test]
fn names_a_recursion_that_is_too_deep() {
    let report =
        check_each(&mazes(), 1, |case, log| example(Mistake::RecursionLimit, &mazes()).run(case, log));
    assert_eq!((report.verdict, named(&report)), (Verdict::RuntimeError, Some(Mistake::RecursionLimit)));
    assert!(report.message().unwrap().to_string().contains("RecursionError"));
}

#[test]
fn names_a_failure_in_the_first_hour_whatever_it_prints() {
    for printed in [Ok(0), Ok(7), Err(Stop::OutsideGrid), Err(Stop::OutOfBudget)] {
        let report =
            check_each(
                &tunnels(),
                2,
                |case, _| if case.limit() == Some(1) { printed } else { Ok(right(case)) },
            );
        assert_eq!(named(&report), Some(Mistake::OffByOne), "{printed:?}");
    }
}

#[test]
fn names_a_crash_on_grids_of_one_shape() {
    for problem in &[tunnels(), mazes()] {
        let report = check_each(problem, 3, |case, _| {
            if case.rows < case.cols { Err(Stop::OutsideGrid) } else { Ok(right(case)) }
        });
        assert_eq!((report.verdict, named(&report)), (Verdict::RuntimeError, Some(Mistake::RowsColsSwapped)));
    }
}

#[test]
fn names_text_round_the_right_numbers() {
    let formats: [fn(usize, i64) -> String; 5] = [
        |_, answer| format!("answer: {answer}\n"),
        |_, answer| format!("{answer}.0\n"),
        |number, answer| format!("Case {number}: {answer} cells\n"),
        |number, answer| format!("[1, 2]\n#{number} {answer}\n"),
        |number, answer| format!("#{} {answer}\n", number - 1),
    ];
    let between_cases: [fn(usize, i64) -> String; 3] = [
        |_, answer| format!("{answer}\n"),
        |_, answer| format!("#1 {answer}\n"),
        |number, answer| format!("#{number} {answer}"),
    ];
    let (mazes, tunnels) = (&mazes(), &tunnels());
    let programs = formats
        .iter()
        .map(|format| (mazes, format))
        .chain(formats.iter().chain(&between_cases).map(|format| (tunnels, format)));
    for (problem, format) in programs {
        let report = check(problem, 1, |cases, _| {
            Ok((1..).zip(cases).map(|(number, case)| format(number, right(case))).collect())
        });
        assert_eq!(named(&report), Some(Mistake::OutputFormat), "{problem:?} {}", format(1, 5));
    }
}

#[test]
fn names_stale_state_and_shrinks_it_to_two_cases() {
    let stale_counter = check(&tunnels(), 1, |cases, _| {
        let totals: Vec<i64> =
            (1..=cases.len()).map(|count| cases[..count].iter().map(right).sum()).collect();
        Ok(tunnels().output(&totals))
    });
    let stale_marks = check(&tunnels(), 1, |cases, _| {
        let mut marked = HashSet::new();
        let answer = |case: &Case| {
            let mut case = case.clone();
            for index in 0..case.tiles.len() {
                case.tiles[index] *= u8::from(index == case.start() || !marked.contains(&case.cell(index)));
            }
            marked.insert(case.cell(case.start()));
            right(&case)
        };
        Ok(tunnels().output(&cases.iter().map(answer).collect::<Vec<_>>()))
    });
    for report in [stale_counter, stale_marks] {
        assert_eq!(named(&report), Some(Mistake::StaleState));
        assert_eq!(report.failure.unwrap().trial.input.len(), 2);
    }
}

#[test]
fn leaves_other_faults_unnamed() {
    type Fault = fn(&Case) -> std::result::Result<i64, Stop>;
    let anywhere: [Fault; 8] = [
        |case| Ok(right(case) + 2),
        |case| Ok(right(case).min(12)),
        |case| Ok(right(case) + i64::from(right(case) % 5 == 0)),
        |case| Ok(right(case) + i64::from(case.cols > 32)),
        |case| Ok(right(case) + i64::from(right(case) > 3)),
        |case| if case.rows == 50 || case.rows == 100 { Err(Stop::OutsideGrid) } else { Ok(right(case)) },
        |_| Err(Stop::Endless),
        |_| Err(Stop::OutOfBudget),
    ];
    let in_mazes: [Fault; 2] = [|_| Ok(3), |case| Ok(case.tiles.iter().map(|&tile| i64::from(tile)).sum())];
    let in_tunnels: [Fault; 2] = [
        |case| Ok(right(&case.clone().with_limit(99))),
        |case| {
            Ok(right(&Case {
                tiles: case.tiles.iter().map(|&tile| [0, 1, 2, 3, 4, 6, 5, 7][usize::from(tile)]).collect(),
                ..case.clone()
            }))
        },
    ];
    for (problem, own) in [(&mazes(), in_mazes), (&tunnels(), in_tunnels)] {
        for (index, fault) in anywhere.iter().chain(&own).enumerate() {
            assert_eq!(
                named(&check_each(problem, index as u64, |case, _| fault(case))),
                None,
                "{problem:?} fault {index}"
            );
        }
    }
    for model in Model::look_alikes() {
        assert_eq!(named(&check_each(&mazes(), 1, |case, log| model.run(case, log))), None, "{model:?}");
    }
    let marks_nothing = check_each(&mazes(), 1, |_, _| Err::<i64, _>(Stop::Endless));
    assert!(
        marks_nothing
            .text(Default::default(), Default::default())
            .unwrap()
            .replace('\n', " ")
            .contains("may never end")
    );
    let first_case_only = check(&tunnels(), 1, |cases, _| Ok(format!("#1 {}\n", right(&cases[0]))));
    assert_eq!(named(&first_case_only), Some(Mistake::CasesLeftOut));
    let mut runs = 0;
    let flaky = check_each(&tunnels(), 1, |case, _| {
        runs += 1;
        Ok(right(case) + i64::from(runs % 7 == 0))
    });
    assert_eq!(named(&flaky), None);
}

#[test]
fn names_a_missing_space_after_the_case_number() {
    let report = check(&tunnels(), 1, |cases, _| {
        Ok((1..).zip(cases).map(|(number, case)| format!("#{number}{}\n", right(case))).collect())
    });
    assert_eq!(named(&report), Some(Mistake::OutputFormat));
}

#[test]
fn shrinks_a_known_mistake_to_its_smallest_grid_whichever_test_failed() {
    for seed in 0..4 {
        for (mistake, hours, cells) in [(Mistake::DfsNeverUnmarks, 4, 5), (Mistake::CountsWhenPopped, 3, 4)] {
            let report =
                check_each(&tunnels(), seed, |case, log| example(mistake, &tunnels()).run(case, log));
            let case = &report.failure.unwrap().trial.input[0];
            let open: Vec<_> = (0..case.tiles.len()).filter(|&cell| case.tiles[cell] != 0).collect();
            assert_eq!((case.limit(), open.len()), (Some(hours), cells), "{case:?}");
            assert!(open[0] < case.cols && open.iter().any(|cell| cell % case.cols == 0), "{case:?}");
        }
    }
}

#[test]
fn shrinks_to_the_smallest_legal_input() {
    let shrunk = |problem: &Problem, fails: fn(&Case) -> bool| {
        let failure =
            check_each(problem, 1, |case, _| Ok(right(case) + i64::from(fails(case)))).failure.unwrap();
        assert!(failure.is_minimal);
        failure.trial.input.clone()
    };
    let open = |case: &Case| case.tiles.iter().filter(|&&tile| tile != 0).count();

    let [maze] = &shrunk(&mazes(), |case| case.cols >= 37)[..] else { panic!("one case") };
    assert_eq!((maze.rows, maze.cols), (2, 37));
    assert_eq!(open(maze) as i64, right(maze));

    let [case] = &shrunk(&tunnels(), |case| case.rows >= 9 && case.limit() >= Some(7))[..] else {
        panic!("one case")
    };
    assert_eq!((case.rows, case.cols, case.limit(), open(case)), (9, 5, Some(7), 1));
}
