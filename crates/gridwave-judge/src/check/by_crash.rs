//! The line at which a program crashes, or at which the compiler's checks stop it.

use super::examiner::Examiner;
use super::finding::{Evidence, Finding};
use super::report::say;
use super::trial::Trial;
use crate::shrink::cells;
use crate::{Result, Verdict};

/// What the languages say of a bad index.
const BAD_INDEX: [&str; 4] = ["IndexError", "OutOfBounds", "out of bounds", "index out of range"];
/// For the checks to show the cause of a wrong answer, they must let through so many inputs that the program passes.
const FEWEST_PASSES: usize = 3;

/// `is_explained` says whether a model already accounts for the program's answers.
pub fn diagnose(examiner: &mut Examiner, failure: &Trial, is_explained: bool) -> Result<Option<Finding>> {
    // Any line of a recursion may be the one that overflows.
    if failure.said_stack_overflow() {
        return Ok(None);
    }
    let has_crashed = failure.verdict == Verdict::RuntimeError;
    if let Some(line) = failure.run.crash_line.filter(|_| has_crashed) {
        let is_bad_index = BAD_INDEX.iter().any(|sign| failure.run.errors.contains(sign));
        return Ok(Some(Finding::at(line, Evidence::Crash { is_bad_index })));
    }
    if has_crashed || !is_explained && !examiner.budget.is_overdue() {
        by_checks(examiner, failure)
    } else {
        Ok(None)
    }
}

fn by_checks(examiner: &mut Examiner, failure: &Trial) -> Result<Option<Finding>> {
    examiner.announce(say::running_checks(), 0, 0);
    let Some(mut program) = examiner.runner.sanitized()? else { return Ok(None) };
    examiner.budget.spend(examiner.budget.cost_of_build(&*program));
    let mut checked = examiner.of_copy(&mut *program);
    let limit = if failure.ran_out() { checked.brief_limit() * 2 } else { checked.limit * 3 };
    let stopped = checked.run(&failure.input, limit)?;
    let errors = &stopped.run.errors;
    let Some(line) = stopped.run.crash_line.filter(|_| !errors.contains("stack-overflow")) else {
        return Ok(None);
    };
    // Many right programs read just outside a table before they test the bounds.
    let passed = examiner.history.iter().filter(|trial| trial.passed() && cells(&trial.input) <= 1000);
    let mut lines = Vec::new();
    for trial in passed.take(12) {
        lines.push(checked.run(&trial.input, limit)?.run.crash_line);
    }
    let goes_with_failure = lines.len() >= FEWEST_PASSES && !lines.contains(&Some(line));
    let may_be_harmless = failure.verdict != Verdict::RuntimeError && !goes_with_failure;
    Ok(Some(Finding {
        detail: complaint(errors).map(Into::into),
        ..Finding::at(line, Evidence::Checks { may_be_harmless })
    }))
}

/// The few words of a sanitizer's report that say what happened.
fn complaint(errors: &str) -> Option<&str> {
    let after = |sign| errors.split_once(sign).and_then(|(_, rest)| rest.lines().next());
    let of_address = || after("AddressSanitizer: ")?.split(" on ").next();
    after("runtime error: ")
        .or_else(|| after("Assertion "))
        .or_else(|| after("what():  "))
        .or_else(of_address)
}
