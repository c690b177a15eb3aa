//! From the first failed test to a small input and a list of findings.

use std::rc::Rc;

use super::by_edit::{Editing, Proof};
use super::examiner::Examiner;
use super::finding::{Evidence, Finding};
use super::report::say;
use super::trial::{Trial, is_easy};
use super::{
    by_behaviour, by_constant, by_crash, by_prints, by_shape, by_silence, by_time, by_visits, shrinking,
};
use crate::edits::line_before;
use crate::reply::numbers;
use crate::shrink::cells;
use crate::{Error, Message, Mistake, Result, Verdict};

/// How many mended faults are looked behind.
const MOST_LAYERS: usize = 2;
/// An input of more cells on which a program is only slow would stay too large to read.
const MOST_SHRUNK_IF_SLOW: usize = 3000;

pub struct Diagnosis {
    /// The failure to show.
    pub trial: Rc<Trial>,
    pub is_minimal: bool,
    /// The fault that makes the search wrong comes first. There is at least one.
    pub findings: Vec<Finding>,
    pub change: Option<Change>,
}

/// A text of the program that has been run, and gets further than the learner's.
#[derive(Clone, Debug)]
pub struct Change {
    pub text: String,
    pub progress: HowFar,
}

/// How far a changed program gets. Tests are numbered from 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum HowFar {
    PassesAll,
    /// It passes so many tests, and there was no time for the rest.
    Passes(usize),
    Fails(Verdict, usize),
}

impl Diagnosis {
    pub fn of(trial: Rc<Trial>, findings: Vec<Finding>) -> Self {
        Self { trial, is_minimal: false, findings, change: None }
    }

    fn mistake(&self) -> Option<Mistake> {
        self.findings.iter().find_map(|finding| finding.mistake)
    }
}

/// `test` is the number of the test that failed.
pub fn investigate(examiner: &mut Examiner, first: Rc<Trial>, test: usize) -> Result<Diagnosis> {
    layer(examiner, first, test, 0)
}

/// Finds one fault, and then looks behind it if an edit mends it and the program still fails.
fn layer(examiner: &mut Examiner, first: Rc<Trial>, test: usize, depth: usize) -> Result<Diagnosis> {
    let mut diagnosis = Diagnosis::of(Rc::clone(&first), Vec::new());
    let mut search = || {
        let proof = match by_prints::silence(examiner, &first)? {
            None => find_fault(examiner, &mut diagnosis, test)?,
            proof => proof,
        };
        proof.map_or(Ok(()), |proof| adopt(examiner, &mut diagnosis, proof, depth))
    };
    match search() {
        // The failure, and all that was found before, still stand.
        Err(Error::Declined(_)) => {}
        searched => searched?,
    }
    if diagnosis.findings.iter().all(Finding::may_be_harmless) {
        diagnosis.findings.insert(0, without_search(examiner, &diagnosis.trial));
    }
    Ok(diagnosis)
}

/// Shrinks the failure and adds what its runs show. Returns the edit that mends it, if one does.
fn find_fault(examiner: &mut Examiner, diagnosis: &mut Diagnosis, test: usize) -> Result<Option<Proof>> {
    let (problem, mut editing) = (examiner.problem, Editing::new(test));
    let Diagnosis { trial, is_minimal, findings, .. } = diagnosis;
    if trial.prints_without_end(problem) {
        findings.push(Finding::outside(say::prints_without_end()));
        return editing.attempt(examiner, trial, findings);
    }
    // Each run that fails for time costs the whole limit, so the causes of slowness come before any shrinking.
    if trial.is_only_slow(problem) {
        if let Some(proof) = editing.attempt(examiner, trial, findings)? {
            return Ok(Some(proof));
        }
        findings.extend(by_behaviour::diagnose_trap(examiner, trial)?);
        if findings.is_empty() {
            findings.extend(by_time::diagnose(examiner, trial)?);
        }
        if !findings.is_empty() || trial.is_only_slow(problem) && cells(&trial.input) > MOST_SHRUNK_IF_SLOW {
            return editing.attempt(examiner, trial, findings);
        }
    }
    // A stack overflows only on a long route, which would take long to shrink and still be too long to read.
    if trial.said_stack_overflow() && !is_easy(problem, &trial.input) {
        findings.extend(by_behaviour::is_too_deep(examiner, trial)?.then(|| Mistake::RecursionLimit.into()));
        let proof = editing.attempt(examiner, trial, findings)?;
        if proof.is_some() || !findings.is_empty() {
            return Ok(proof);
        }
    }

    *is_minimal = shrinking::shrink(examiner, trial)?;
    findings.extend(by_behaviour::diagnose(examiner, trial)?);
    if findings.is_empty() {
        findings.extend(by_behaviour::diagnose_trap(examiner, trial)?);
    }
    if findings.is_empty() {
        let shrunk = Rc::clone(trial);
        findings.extend(by_behaviour::diagnose_one_of_several(examiner, trial)?);
        *is_minimal &= Rc::ptr_eq(&shrunk, trial);
    }
    let model = findings.first().and_then(Finding::model);
    if let Some(model) = model {
        shrinking::shrink_with_model(examiner, model, trial)?;
    }
    let is_explained = findings.iter().any(Finding::explains);
    findings.extend(by_crash::diagnose(examiner, trial, is_explained)?);
    let proof = editing.attempt(examiner, trial, findings)?;
    if proof.is_none() && findings.iter().all(Finding::may_be_harmless) {
        findings.splice(..0, by_last_resorts(examiner, trial)?);
    }
    if !*is_minimal && model.is_none() && findings.is_empty() {
        *is_minimal = shrinking::shrink(examiner, trial)?;
    }
    Ok(proof)
}

/// What can still be said of a program that fits no model and that no edit mends, such as an unfinished one.
fn by_last_resorts(examiner: &mut Examiner, failure: &Trial) -> Result<Option<Finding>> {
    for diagnose in [by_visits::diagnose, by_silence::diagnose, by_shape::diagnose, by_constant::diagnose] {
        if let Some(finding) = diagnose(examiner, failure)? {
            return Ok(Some(finding));
        }
    }
    Ok(None)
}

/// Puts a proved edit first among the findings, in place of those that it overrules.
fn adopt(examiner: &mut Examiner, diagnosis: &mut Diagnosis, proof: Proof, depth: usize) -> Result<()> {
    let Proof { mut finding, text, mut program, tested } = proof;
    let progress = match &tested.failure {
        None => HowFar::PassesAll,
        Some(_) if tested.is_cut_short(examiner.limit) => HowFar::Passes(tested.count - 1),
        Some(failure) => HowFar::Fails(failure.verdict, tested.count),
    };
    let (count, failure) = (tested.count, tested.failure.filter(|_| matches!(progress, HowFar::Fails(..))));
    let named = diagnosis.mistake();
    if finding.mistake.is_none() {
        finding.mistake = named;
    }
    let overruled = finding.mistake != named;
    diagnosis.findings.retain(|it| match it.evidence {
        Evidence::Crash { .. } | Evidence::Checks { .. } => !it.may_be_harmless(),
        _ => it.explains() && !overruled,
    });
    // What behaviour has shown explains the edit, and so comes before it.
    let at = diagnosis.findings.iter().take_while(|it| it.explains()).count();
    // Extra output gives way to the fault behind it, but a prompt or a label does not give way to mere slowness.
    let is_of_output = finding.mistake == Some(Mistake::OutputFormat)
        && (finding.detail.is_some() || failure.as_ref().is_none_or(|it| !it.is_only_slow(examiner.problem)));
    let is_of_format = finding.mistake == Some(Mistake::OutputFormat);
    diagnosis.change = Some(Change { text: text.clone(), progress });

    let is_worth_a_look =
        |it: &Rc<Trial>| is_of_format || !it.is_stuck() && !examiner.budget.left().is_zero();
    let Some(failure) = failure.filter(|it| depth < MOST_LAYERS && is_worth_a_look(it)) else {
        diagnosis.findings.insert(at, finding);
        return Ok(());
    };
    let mut behind = layer(&mut examiner.of_copy(&mut *program), failure, count, depth + 1)?;
    let own_text = examiner.source().map_or("", |source| &source.text);
    for line in behind.findings.iter_mut().flat_map(|it| &mut it.lines) {
        *line = line_before(own_text, &text, *line);
    }
    if is_of_output {
        // The extra output is the mistake only if the program is otherwise right.
        behind.findings.push(Finding { lines: finding.lines, ..Finding::new(Evidence::ExtraOutput) });
        (diagnosis.findings, diagnosis.change) = (behind.findings, behind.change);
        if !behind.trial.is_stuck() {
            let trial = examiner.examine(&behind.trial.input)?;
            if !trial.passed() && !trial.is_stuck() {
                (diagnosis.trial, diagnosis.is_minimal) = (trial, behind.is_minimal);
            }
        }
        if diagnosis.trial.input != behind.trial.input {
            // A hint speaks of the input that is shown.
            let hints = diagnosis.findings.iter_mut().filter(|it| matches!(it.evidence, Evidence::Lacking));
            hints.for_each(|hint| hint.detail = Some(say::check_again()));
        }
    } else {
        diagnosis.findings.insert(at, finding);
        diagnosis
            .findings
            .extend(behind.findings.into_iter().filter(|it| !matches!(it.evidence, Evidence::Lacking)));
        diagnosis.change = behind.change.or(diagnosis.change.take());
    }
    Ok(())
}

/// What the failure says by itself.
fn without_search(examiner: &Examiner, trial: &Trial) -> Finding {
    let is_easy = is_easy(examiner.problem, &trial.input);
    let right = numbers(&trial.expected);
    let hint: Message = match trial.verdict {
        Verdict::RuntimeError if trial.printed_right => return Finding::outside(say::crashes_after_answer()),
        // On a hard input, it may just have finished a moment too late.
        _ if trial.printed_right && trial.ran_out() && is_easy => {
            return Finding::outside(say::runs_on_after_answer());
        }
        _ if trial.ran_out() && !is_easy => say::count_visits(),
        Verdict::TimeLimit => say::may_never_end(),
        Verdict::MemoryLimit => say::fills_memory(),
        Verdict::RuntimeError if trial.said_stack_overflow() && is_easy => say::recurses_for_ever(),
        Verdict::RuntimeError => say::read_error(),
        _ if !right.is_empty() && trial.numbers() == right => say::compare_text(),
        _ => say::trace_by_hand(),
    };
    Finding { detail: Some(hint), ..Finding::new(Evidence::Lacking) }
}
