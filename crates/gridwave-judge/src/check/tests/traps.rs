//! The traps of single problems, into which the second programs can fall.

use super::*;
use crate::problems::Trap;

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
