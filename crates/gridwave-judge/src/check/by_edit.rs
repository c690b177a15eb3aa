//! Trying the edits that a mistake or a suspicion suggests, on a copy of the program.

use std::collections::HashSet;
use std::time::Duration;

use super::by_behaviour::sample;
use super::examiner::{Examiner, Tested};
use super::finding::{Evidence, Finding};
use super::report::say;
use super::trial::{Trial, is_easy};
use crate::case::Case;
use crate::edits::{self, Bar, Clues, Remedy, Symptom};
use crate::reply::numbers;
use crate::shrink::cells;
use crate::source::Code;
use crate::{Mistake, Problem, Result, Runner, Verdict};

/// So many edits are tried however little time is left, or one if the report is overdue.
const FEWEST_EDITS: usize = 2;
/// To pass all the tests takes about as long as to start so many times.
const STARTS_IN_A_SUITE: u32 = 50;
/// A right search of so many cells takes no time to speak of.
const FEW_CELLS: usize = 1500;
/// An edit that mends none of so many failures is dropped.
const WITNESSES: usize = 3;
/// By luck an edit may give the one answer that many inputs share, but not so many different ones.
const FEWEST_ANSWERS: usize = 3;
/// An edit that passes every test must also mend so many of the failures that were met on the way.
const OTHER_FAILURES: usize = 5;

/// An edited copy in which one fault is mended.
pub struct Proof {
    pub finding: Finding,
    pub text: String,
    pub program: Box<dyn Runner>,
    pub tested: Tested,
}

/// The edits of one program.
pub struct Editing {
    /// The number of the test that the program fails.
    test: usize,
    tried: Vec<String>,
}

impl Editing {
    pub fn new(test: usize) -> Self {
        Self { test, tried: Vec::new() }
    }

    /// Tries the edits that have not been tried, until one is proved or time is short.
    pub fn attempt(
        &mut self,
        examiner: &mut Examiner,
        failure: &Trial,
        findings: &[Finding],
    ) -> Result<Option<Proof>> {
        let Some(source) = examiner.source().cloned() else { return Ok(None) };
        let code = Code::new(&source);
        let clues = clues(examiner.problem, &code, failure, findings);
        let reserve = examiner.budget.cost_of_start(examiner.start_up()) * STARTS_IN_A_SUITE
            + examiner.budget.cost_of_build(examiner.runner);
        for (remedy, edit) in edits::suggested(&clues) {
            let text = edit.apply(&source.text);
            let left = examiner.budget.left();
            if examiner.budget.is_overdue() && !self.tried.is_empty()
                || self.tried.len() >= FEWEST_EDITS && left < reserve.min(Duration::from_secs(6))
            {
                break;
            } else if text == source.text || self.tried.contains(&text) {
                continue;
            }
            self.tried.push(text.clone());
            examiner.announce(say::trying_edits(), 0, 0);
            let Some(mut program) = examiner.build_copy(&text)? else { continue };
            let mut copy = examiner.of_copy(&mut *program);
            if let Some(tested) = self.prove(examiner, &mut copy, remedy, &clues, failure)?
                && !is_harmful(examiner, remedy, &clues, &tested)?
            {
                let mistake = if remedy.is_suggested(&clues) { clues.named } else { remedy.proves };
                let finding = Finding { mistake, ..Finding::at(edit.line, Evidence::Edit) };
                return Ok(Some(Proof { finding, text, program, tested }));
            }
        }
        Ok(None)
    }

    /// How far the copy gets in the tests, if it clears its remedy's [`Bar`].
    fn prove(
        &self,
        program: &mut Examiner,
        copy: &mut Examiner,
        remedy: &Remedy,
        clues: &Clues,
        failure: &Trial,
    ) -> Result<Option<Tested>> {
        // To try every choice of walls is slow even on a small grid.
        let is_quick = cells(&failure.input) <= FEW_CELLS && !clues.problem.allows(Mistake::TriesEveryOrder);
        let limit = if is_quick { copy.brief_limit() * 2 } else { copy.limit };
        let again = copy.examine_within(&failure.input, limit)?;
        if again.passed() {
            if is_quick && only_mirrors(program, copy, failure)? {
                return Ok(None);
            }
            let tested = copy.take_tests(say::testing_an_edit)?;
            let has_passed_all_small = |left: &Trial| {
                tested.is_cut_short(copy.limit) && tested.count > self.test && cells(&left.input) > FEW_CELLS
            };
            let Some(left) = tested.failure.as_ref().filter(|left| !has_passed_all_small(left)) else {
                return Ok(mends_other_failures(program, copy)?.then_some(tested));
            };
            // What is left is another kind of failure, on a later and harder test.
            let is_later_and_slow =
                tested.count > self.test && left.is_stuck() && !is_easy(clues.problem, &left.input);
            let is_expected = remedy.is_suggested(clues) || remedy.proves.is_some();
            if remedy.bar <= Bar::TheFailure && tested.count >= self.test
                || is_expected && is_later_and_slow && clues.symptom != Symptom::Slow
            {
                return Ok(Some(tested));
            }
        }
        let has_effect = match remedy.bar {
            Bar::AnyChange if clues.named.is_none() => changes_a_failure(program, copy, failure, &again)?,
            _ if clues.symptom == Symptom::Slow => false,
            Bar::EveryTest => false,
            _ => mends_most_failures(program, copy)?,
        };
        let tested = has_effect.then(|| copy.take_tests(say::testing_an_edit)).transpose()?;
        Ok(tested.filter(|tested| tested.count >= self.test))
    }
}

/// Whether an edit that rests on nothing but its results has made the program stuck on a test where it was not.
fn is_harmful(program: &mut Examiner, remedy: &Remedy, clues: &Clues, tested: &Tested) -> Result<bool> {
    let is_guess = remedy.bar > Bar::TheFailure && !remedy.is_suggested(clues);
    let left = tested.failure.as_ref().filter(|left| left.is_stuck() && !tested.is_cut_short(program.limit));
    match left {
        Some(left) if is_guess => Ok(!program.examine_briefly(&left.input)?.is_stuck()),
        _ => Ok(false),
    }
}

/// Whether the failure has only moved to its mirror image. An edit that turns the grid over can pass every test in that way.
fn only_mirrors(program: &mut Examiner, copy: &mut Examiner, failure: &Trial) -> Result<bool> {
    let (problem, limit) = (program.problem, program.brief_limit() * 2);
    let mirrored: Vec<_> = failure.input.iter().map(Case::transposed).collect();
    // A list beside the grid, such as of trips, is not mirrored.
    let is_test = mirrored.iter().all(|case| case.list.is_empty())
        && problem.is_legal(&mirrored)
        && mirrored.iter().all(|case| problem.is_fair(case));
    Ok(is_test
        && copy.examine_within(&mirrored, limit)?.verdict == failure.verdict
        && program.examine_within(&mirrored, limit)?.passed())
}

/// Whether the copy is right on the last few small inputs that the program has failed. If the tests show a fault only once, an
/// edit that changes the order of the search may pass them by luck.
fn mends_other_failures(program: &Examiner, copy: &mut Examiner) -> Result<bool> {
    let failures = program
        .history
        .iter()
        .rev()
        .filter(|it| it.verdict == Verdict::WrongAnswer && cells(&it.input) <= FEW_CELLS);
    for old in failures.take(OTHER_FAILURES) {
        if copy.examine(&old.input)?.verdict == Verdict::WrongAnswer {
            return Ok(false);
        }
    }
    Ok(true)
}

/// Whether the copy does something else than the program on an input that the program fails. `again` is its run on `failure`.
fn changes_a_failure(
    program: &mut Examiner,
    copy: &mut Examiner,
    failure: &Trial,
    again: &Trial,
) -> Result<bool> {
    let differ = |old: &Trial, new: &Trial| {
        !new.failed_like(old) || !old.is_stuck() && new.run.output != old.run.output
    };
    if differ(failure, again) {
        return Ok(failure.is_stuck() || program.repeats(failure)?);
    }
    for old in sample(program)?.iter().filter(|it| !it.passed() && !it.is_stuck()) {
        if differ(old, &*copy.examine_within(&old.input, copy.brief_limit())?) {
            return program.repeats(old);
        }
    }
    Ok(false)
}

/// Whether the copy is right on half of the small cases that the program fails, and on all that it passes.
fn mends_most_failures(program: &mut Examiner, copy: &mut Examiner) -> Result<bool> {
    let sample = sample(program)?;
    let (passed, failed): (Vec<_>, Vec<_>) = sample.iter().partition(|it| it.passed());
    let mut passes = |old: &Trial| copy.examine_within(&old.input, copy.brief_limit()).map(|it| it.passed());
    let mut mended = Vec::new();
    for (tried, old) in failed.iter().enumerate() {
        if failed.len() < FEWEST_ANSWERS || tried == WITNESSES && mended.is_empty() {
            return Ok(false);
        }
        mended.extend(passes(old)?.then_some(&old.expected));
    }
    if 2 * mended.len() < failed.len() || HashSet::<&String>::from_iter(mended).len() < FEWEST_ANSWERS {
        return Ok(false);
    }
    passed.iter().try_fold(true, |so_far, old| Ok(so_far && passes(old)?))
}

pub fn clues<'a>(
    problem: &'a Problem,
    code: &'a Code,
    failure: &'a Trial,
    findings: &[Finding],
) -> Clues<'a> {
    let symptom = match failure.verdict {
        _ if failure.is_only_slow(problem) => Symptom::Slow,
        _ if failure.ran_out() || failure.said_stack_overflow() || failure.run.clipped => Symptom::Stuck,
        Verdict::RuntimeError => Symptom::Crash,
        _ => Symptom::WrongAnswer,
    };
    // Of several numbers, the first that is wrong.
    let (right, got) = (numbers(&failure.expected), failure.numbers());
    let at =
        right.iter().zip(&got).position(|(right, got)| right != got).unwrap_or(right.len().saturating_sub(1));
    let crashes =
        findings.iter().filter(|it| matches!(it.evidence, Evidence::Crash { .. } | Evidence::Checks { .. }));
    Clues {
        code,
        problem,
        input: &failure.input,
        symptom,
        output: &failure.run.output,
        right: right.get(at).copied(),
        got: got.get(at).copied(),
        crash_line: crashes.filter_map(Finding::line).next(),
        named: findings.iter().find_map(|finding| finding.mistake),
        is_explained: findings.iter().any(Finding::explains),
    }
}
