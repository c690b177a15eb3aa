//! The whole of `check` but the processes: the programs are closures, and their time is their visits.

mod naming;
mod shrinking;
mod timing;
mod traps;

use std::time::Duration;

use super::{Exam, Report, Verdict, examine};
use crate::answer::Answer;
use crate::case::Case;
use crate::mistakes::Model;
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
