//! Each mistake gets its name, and no other fault gets one.

use std::collections::HashSet;

use super::*;
use crate::mistakes::{OuterFault, WrongMoves};
use crate::problems::Random;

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
