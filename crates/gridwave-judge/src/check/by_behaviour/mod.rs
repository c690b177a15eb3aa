//! Naming a mistake from what a program does. A wrong name is worse than none, so each test here asks for
//! several failures that the mistake predicts, and for successes that other faults would not allow.

mod between_cases;
mod models;
mod probes;
mod recursion;
mod special_case;
mod traps;

use std::rc::Rc;

use self::models::Allowing;
pub use self::probes::{probes, sample};
pub use self::recursion::is_too_deep;
pub use self::special_case::has_second_fault;
pub use self::traps::diagnose as diagnose_trap;
use super::by_edit::clues;
use super::examiner::Examiner;
use super::finding::{Evidence, Finding};
use super::report::say;
use super::trial::Trial;
use crate::mistakes::Model;
use crate::problems::Terrain;
use crate::shrink::cells;
use crate::source::Code;
use crate::{Message, Mistake, Problem, Result, Verdict};

/// How many probes every diagnosis starts with.
const ROUTINE: usize = 12;
/// About how many runs it takes to prove a model, with some left for an edit.
const RUNS_OF_A_MODEL: u32 = 50;
/// A search that marks its cells is through a room of this side at once.
const ROOM: usize = 30;

crate::messages! {
    takes_first_route() {
        en: "The search goes depth first and keeps the first route that it finds, which need not be the shortest. Use a BFS.",
        ko: "깊이 우선으로 탐색하면서 처음 찾은 경로를 쓰는데, 그 경로는 최단 경로가 아닐 수 있습니다. BFS를 쓰세요.",
    }
}

/// Names the cause of a failure that has been shrunk.
pub fn diagnose(examiner: &mut Examiner, failure: &Trial) -> Result<Option<Finding>> {
    let Some(mut finding) = by_answers(examiner, failure)? else { return Ok(None) };
    let problem = examiner.problem;
    match finding.mistake {
        // A search that marks nothing never ends where there is no route, but that is not its fault.
        Some(Mistake::NoAnswerCase) if failure.is_stuck() => {
            if let Some(room) = problem.plain_case(ROOM, Terrain::Room)
                && !examiner.examine_within(&[room], examiner.brief_limit() * 2)?.passed()
            {
                return Ok(None);
            }
        }
        Some(Mistake::DfsNeverUnmarks) => {
            let code = examiner.source().map(Code::new);
            if code.is_some_and(|code| clues(problem, &code, failure, &[]).may_unmark()) {
                // A DFS that takes its marks back, but stops at its first route, gives the same answers.
                (finding.mistake, finding.detail) = (None, Some(takes_first_route()));
            }
        }
        _ => {}
    }
    Ok(Some(finding))
}

fn by_answers(examiner: &mut Examiner, failure: &Trial) -> Result<Option<Finding>> {
    examiner.announce(say::looking_for_cause(), 0, 0);
    let problem = examiner.problem;
    if !problem.limits().cases.contains(&1) {
        // A probe alone would be no legal input.
        return Ok(None);
    }
    if between_cases::leaves_cases_out(problem, failure) {
        return Ok(Some(Mistake::CasesLeftOut.into()));
    }
    if failure.input.len() > 1 {
        return Ok(between_cases::diagnose(examiner, failure)?.map(Finding::from));
    }
    if is_right_with_spaces(examiner, failure)? {
        return Ok(Some(Mistake::DigitsReadAsNumbers.into()));
    }
    if let Some(model) = models::diagnose(examiner, failure, Allowing::Nothing)? {
        return Ok(named_by(problem, model));
    }
    if is_too_deep(examiner, failure)? {
        return Ok(Some(Mistake::RecursionLimit.into()));
    }
    special_case::diagnose(examiner, failure)
}

/// Names one fault of a program that seems to have several, by what it does with ordinary cases. It may replace the
/// failure with one that shows that fault.
pub fn diagnose_one_of_several(examiner: &mut Examiner, failure: &mut Rc<Trial>) -> Result<Option<Finding>> {
    let problem = examiner.problem;
    if !problem.limits().cases.contains(&1)
        || failure.verdict != Verdict::WrongAnswer
        || !examiner.has_time_for(RUNS_OF_A_MODEL)
    {
        return Ok(None);
    } else if !problem.has_models() {
        return traps::diagnose_one_of_several(examiner, failure);
    }
    sample(examiner)?;
    let offsets: &[i64] = if problem.allows(Mistake::OffByOne) { &[0, -1, 1] } else { &[0] };
    for allowing in offsets.iter().map(|&offset| Allowing::SecondFault { offset }) {
        let unexplained = examiner.history.iter().filter(|it| allowing.leaves_unexplained(problem, it));
        let Some(witness) = unexplained.min_by_key(|it| cells(&it.input)).cloned() else { continue };
        let Some(model) = models::diagnose(examiner, &witness, allowing)? else { continue };
        let Some(mut finding) = named_by(problem, model) else { continue };
        let mut singles = examiner.history.iter().filter(|it| it.input.len() == 1);
        if singles.any(|it| !Allowing::Nothing.fits(problem, &model, it)) {
            finding.detail = Some(Message::join(finding.detail.into_iter().chain([has_second_fault()]), " "));
        }
        // The model need not behave like the program on the input that is shown.
        return Ok(Some(Finding { evidence: Evidence::Behaviour, ..finding }));
    }
    Ok(None)
}

fn named_by(problem: &Problem, model: Model) -> Option<Finding> {
    let (detail, evidence) = (model.detail(problem.rules()), Evidence::Model(model));
    model.mistake.map(|mistake| Finding { detail, evidence, ..mistake.into() })
}

/// Whether the program is right, on its failure and on the probes, once there are spaces between the symbols.
fn is_right_with_spaces(examiner: &mut Examiner, failure: &Trial) -> Result<bool> {
    let routine = probes(examiner.problem, ROUTINE).into_iter().map(|case| vec![case]);
    for input in [failure.input.clone()].into_iter().chain(routine) {
        let Some(text) = examiner.problem.write_spaced(&input) else { return Ok(false) };
        if !examiner.passes_as(&input, &text)? {
            return Ok(false);
        }
    }
    // A program that fails only now and then would have passed too.
    Ok(!is_right_on_small_cases(examiner)?)
}

fn is_right_on_small_cases(examiner: &mut Examiner) -> Result<bool> {
    for case in probes(examiner.problem, ROUTINE) {
        if !examiner.examine_briefly(&[case])?.passed() {
            return Ok(false);
        }
    }
    Ok(true)
}
