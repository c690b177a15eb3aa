//! Testing a learner's program: run the tests, shrink the first failure, and find its cause.
//!
//! | Module | Job |
//! |---|---|
//! | `exam`, `budget`, `examiner`, `trial` | The conditions; the time for it all; putting inputs to a program; one run, judged |
//! | `investigate` | The order in which causes are looked for. It gives one list of `finding`s |
//! | `by_input`, `by_silence`, `by_constant`, `by_shape` | A program that never takes its test, or whose answer is missing, always the same, or of the wrong length |
//! | `by_prints`, `by_visits` | What a copy shows that signs each print, or counts the work of each search |
//! | `by_behaviour`, `by_time` | Mistakes that are known by a program's answers, and by what makes it slow |
//! | `by_crash`, `by_edit` | The line of a crash; the edits that mend it |
//! | `shrinking` | A smaller input that it still fails |
//! | `report` | All that was found: as text, JSON and a page |

mod budget;
mod by_behaviour;
mod by_constant;
mod by_crash;
mod by_edit;
mod by_input;
mod by_prints;
mod by_shape;
mod by_silence;
mod by_time;
mod by_visits;
mod exam;
mod examiner;
mod finding;
mod investigate;
mod report;
mod shrinking;
#[cfg(test)]
mod tests;
mod trial;
mod verdict;

use std::collections::HashSet;

pub use exam::{Exam, OwnInput};
use examiner::{Examiner, Session};
pub use examiner::{Progress, Update};
use investigate::Diagnosis;
pub use report::{Failure, Report, start_of};
pub use verdict::Verdict;

use crate::{Problem, Result, Runner};

/// Tests a program on the learner's own inputs and then on the problem's, and looks into its first failure.
pub fn examine(
    problem: &Problem,
    runner: &mut dyn Runner,
    exam: &Exam,
    progress: Progress,
) -> Result<Report> {
    let session = Session::new(problem, exam, progress);
    session.budget.spend(session.budget.cost_of_build(runner));
    let mut report = Report::untested(problem, exam, runner.source());
    let mut examiner = Examiner::new(&session, runner);
    let tested = examiner.take_tests(report::say::testing)?;
    report.tests = tested.count;
    let Some(first) = tested.failure else {
        report.slowest = examiner.history.iter().map(|trial| trial.run.time).max().unwrap_or_default();
        report.warning = examiner.runner.warning();
        return Ok(report);
    };
    report.verdict = first.verdict;
    let outside = by_input::diagnose(&mut examiner, &first, tested.count)?;
    progress(Update::Failed(report.headline()));

    session.budget.start_investigating(first.is_only_slow(problem));
    let diagnosis = match outside {
        Some(finding) => Diagnosis::of(first, vec![finding]),
        None => investigate::investigate(&mut examiner, first, tested.count)?,
    };
    report.failure = Some(Failure::new(&mut examiner, diagnosis)?);
    let passed = examiner.history.iter().filter(|trial| trial.passed());
    report.right_outputs = HashSet::<_>::from_iter(passed.map(|trial| &trial.expected)).len();
    examiner.runner.go_on()?;
    Ok(report)
}
