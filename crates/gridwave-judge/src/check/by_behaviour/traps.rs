//! Naming a trap of one problem, such as ice that melts in place. The problem's second program can fall into each, so it
//! serves as a model: the learner's must answer as it does, on fresh cases where the trap matters and on all others.

use std::collections::HashSet;
use std::rc::Rc;

use super::probes::probes;
use super::{ROUTINE, has_second_fault};
use crate::case::Case;
use crate::check::examiner::Examiner;
use crate::check::finding::{Evidence, Finding};
use crate::check::trial::Trial;
use crate::problems::{Random, SecondProgram, Trap};
use crate::run::Ending;
use crate::{Message, Problem, Result};

/// On how many cases each trap must be what makes the program's answer wrong.
const PROOFS: usize = 5;
/// How many cases are tried for those, since a program may escape a trap by the order of its directions.
const MOST_WITNESSES: usize = 16;
/// A trap that leaves fewer different answers is like many other faults, unless it leaves two and both are common.
const FEWEST_ANSWERS: usize = 3;
const PROBES: usize = 200;
/// How many cases are made from each of those that are known to matter, since few random ones show a rare trap.
const VARIATIONS: usize = 80;
/// On a larger case the second program would take long, and the learner's may fail for another reason.
const MOST_CELLS: usize = 400;

crate::messages! {
    on_every_input(faults) {
        en: "On every small input that was tried, the program behaves like one with this fault. {faults}",
        ko: "시험해 본 작은 입력에서 모두, 다음과 같은 실수를 한 프로그램과 똑같이 동작합니다. {faults}",
    }
    on_most_inputs(fault, second) {
        en: "On most small inputs, the program behaves like one with this fault. {fault} {second}",
        ko: "대부분의 작은 입력에서, 다음과 같은 실수를 한 프로그램과 똑같이 동작합니다. {fault} {second}",
    }
}

/// The words of an output, or `None` for a run that does not finish.
type Output = Option<Vec<String>>;

/// The second program, in one trap or in two.
#[derive(Clone)]
struct Suspect {
    program: SecondProgram,
    traps: Vec<&'static Trap>,
}

struct Inquiry<'a, 'b> {
    examiner: &'a mut Examiner<'b>,
    /// The plainest first.
    suspects: Vec<Suspect>,
    /// Those that it may put to the program, starting with the routine probes.
    cases: &'a [Case],
}

/// Finds the traps that account for all that the program has done. It may replace a failure for time with a smaller one.
pub fn diagnose(examiner: &mut Examiner, failure: &mut Rc<Trial>) -> Result<Option<Finding>> {
    let mut suspects = suspects(examiner.problem);
    suspects.retain(|it| if failure.ran_out() { it.may_not_end() } else { it.predicts(failure) });
    suspects.retain(|it| examiner.history.iter().all(|trial| it.allows(trial)));
    let Some((suspect, _)) = convict(examiner, suspects, failure)? else { return Ok(None) };
    Ok(Some(Finding { detail: Some(on_every_input(suspect.words())), ..Finding::new(Evidence::Trap) }))
}

/// Finds a trap that accounts for ordinary cases, whatever the program did on those to which its failure was shrunk.
/// It may replace the failure with one that the trap causes.
pub fn diagnose_one_of_several(examiner: &mut Examiner, failure: &mut Rc<Trial>) -> Result<Option<Finding>> {
    let mut suspects = suspects(examiner.problem);
    suspects.retain(|it| it.traps.len() == 1 && !it.depends_on_order());
    let mut shown = Rc::clone(failure);
    let Some((suspect, proofs)) = convict(examiner, suspects, &mut shown)? else { return Ok(None) };
    // Another fault could give the same few wrong answers.
    if different_outputs(&proofs) < FEWEST_ANSWERS {
        return Ok(None);
    }
    *failure = shown;
    let detail = Some(on_most_inputs(suspect.words(), has_second_fault()));
    Ok(Some(Finding { detail, ..Finding::new(Evidence::Trap) }))
}

/// Each trap of a problem, and then each pair of them.
fn suspects(problem: &Problem) -> Vec<Suspect> {
    let Some(program) = problem.second_program() else { return Vec::new() };
    let traps = program.traps(&[probes(problem, ROUTINE), problem.fixed_cases()].concat());
    let pairs = (0..traps.len()).flat_map(|last| traps[..last].iter().map(move |&first| (first, last)));
    let choices =
        traps.iter().map(|&only| vec![only]).chain(pairs.map(|(first, last)| vec![first, traps[last]]));
    let mut suspects = Vec::from_iter(choices.map(|traps| Suspect { program, traps }));
    suspects.sort_by_key(|it| (it.traps.len(), it.depends_on_order()));
    suspects
}

/// The one suspect that the program bears out, and the runs that prove it. It leaves a failure that the suspect predicts.
fn convict(
    examiner: &mut Examiner,
    suspects: Vec<Suspect>,
    failure: &mut Rc<Trial>,
) -> Result<Option<(Suspect, Vec<Rc<Trial>>)>> {
    if suspects.is_empty() {
        return Ok(None);
    }
    let cases = &cases(examiner.problem, &failure.input[0]);
    let Some((suspect, proofs)) = Inquiry { examiner, suspects, cases }.conclude()? else { return Ok(None) };
    if !suspect.predicts(failure) {
        let other = examiner.examine(&proofs[0].input)?;
        if other.passed() || !suspect.predicts(&other) {
            return Ok(None);
        }
        *failure = other;
    }
    Ok(Some((suspect, proofs)))
}

impl Inquiry<'_, '_> {
    fn conclude(mut self) -> Result<Option<(Suspect, Vec<Rc<Trial>>)>> {
        while let Some(leader) = self.suspects.first().cloned() {
            self.examiner.runner.go_on()?;
            let Some(proofs) = self.prove(&leader)? else {
                self.clear(&leader);
                continue;
            };
            let Some(rival) = self.suspects.iter().find(|other| !other.includes(&leader)).cloned() else {
                return Ok(Some((leader, proofs)));
            };
            match self.cases.iter().find(|case| leader.contradicts(&rival, case)) {
                Some(case) => {
                    let is_right = leader.predicts(&*self.ask(case)?);
                    self.clear(if is_right { &rival } else { &leader });
                }
                None => return Ok(None),
            }
        }
        Ok(None)
    }

    /// The runs in which a suspect's traps made the program fail, if it predicts every run and there are enough of those.
    fn prove(&mut self, suspect: &Suspect) -> Result<Option<Vec<Rc<Trial>>>> {
        let (mut runs, mut proofs) = (Vec::new(), Vec::new());
        for case in &self.cases[..ROUTINE] {
            runs.push(self.ask(case)?);
            if !suspect.predicts(&runs[runs.len() - 1]) {
                return Ok(None);
            }
        }
        for trap in &suspect.traps {
            let (without, wanted) = (suspect.without(|other| other == *trap), proofs.len() + PROOFS);
            let mut witnesses =
                self.cases.iter().filter(|case| suspect.differs_often(&without, case)).take(MOST_WITNESSES);
            while proofs.len() < wanted {
                let Some(case) = witnesses.next() else { return Ok(None) };
                let trial = self.ask(case)?;
                if !suspect.predicts(&trial) {
                    return Ok(None);
                }
                proofs.extend((!without.predicts(&trial)).then(|| Rc::clone(&trial)));
                runs.push(trial);
            }
        }
        proofs.sort_by_key(|trial| trial.passed());
        let is_common =
            |one: &&Rc<Trial>| runs.iter().filter(|it| it.run.output == one.run.output).count() >= PROOFS;
        let has_two_common = different_outputs(&Vec::from_iter(runs.iter().filter(is_common).cloned())) > 1;
        Ok((different_outputs(&runs) >= FEWEST_ANSWERS || has_two_common).then_some(proofs))
    }

    /// Runs the program, and drops the suspects that the run speaks against.
    fn ask(&mut self, case: &Case) -> Result<Rc<Trial>> {
        let trial =
            self.examiner.examine_within(std::slice::from_ref(case), self.examiner.brief_limit() * 2)?;
        self.suspects.retain(|it| it.allows(&trial));
        Ok(trial)
    }

    fn clear(&mut self, suspect: &Suspect) {
        self.suspects.retain(|it| it.traps != suspect.traps);
    }
}

/// Random cases, and then the problem's fixed ones and the failure, each with one cell changed or two exchanged.
fn cases(problem: &Problem, failure: &Case) -> Vec<Case> {
    let (mut cases, mut random) = (probes(problem, PROBES), Random::new(0x5EED));
    let mut known = problem.fixed_cases();
    known.push(failure.clone());
    known.retain(|case| case.tiles.len() <= MOST_CELLS);
    for (round, mut case) in (0..VARIATIONS).flat_map(|round| known.iter().map(move |it| (round, it.clone())))
    {
        // A stride that is prime comes to every cell of a small grid.
        let (one, before) = (round / 2 * 401 % case.tiles.len(), case.clone());
        let others =
            Vec::from_iter((0..case.tiles.len()).filter(|&other| case.text(other) != case.text(one)));
        let other = if others.is_empty() { one } else { random.pick(&others) };
        for (to, from) in [(one, other), (other, one)].into_iter().take(1 + round % 2) {
            case.tiles[to] = before.tiles[from];
            if !case.values.is_empty() {
                case.values[to] = before.values[from];
            }
        }
        let is_new = case != *failure && !cases.contains(&case);
        if is_new && problem.is_legal(std::slice::from_ref(&case)) && problem.is_fair(&case) {
            cases.push(case);
        }
    }
    cases
}

/// The words and numbers of an output, without their layout.
fn words(output: &str) -> Vec<String> {
    let words = output.split(|it: char| it.is_whitespace() || "[],".contains(it));
    words.filter(|word| !word.is_empty()).map(str::to_owned).collect()
}

fn different_outputs(runs: &[Rc<Trial>]) -> usize {
    HashSet::<_>::from_iter(runs.iter().map(|trial| &trial.run.output)).len()
}

impl Suspect {
    fn words(&self) -> Message {
        Message::join(self.traps.iter().map(|trap| trap.words()), " ")
    }

    /// What a program in its traps may print. Where that depends on the order of the directions, it is the output for each
    /// order, and that of a program whose queue or recursion happens to spare it.
    fn outputs(&self, case: &Case) -> Vec<Output> {
        let spared = self.program.run(case, &self.without(|trap| trap.depends_on_order).traps);
        let by_order = self.depends_on_order().then(|| self.program.run_in_every_order(case, &self.traps));
        by_order.into_iter().flatten().chain([spared]).map(|it| it.as_deref().map(words)).collect()
    }

    fn without(&self, is_left_out: impl Fn(&Trap) -> bool) -> Self {
        Self { traps: self.traps.iter().copied().filter(|trap| !is_left_out(trap)).collect(), ..*self }
    }

    fn may_not_end(&self) -> bool {
        self.traps.iter().any(|trap| trap.is_endless)
    }

    fn depends_on_order(&self) -> bool {
        self.traps.iter().any(|trap| trap.depends_on_order)
    }

    /// Two traps with the same words are variants of one.
    fn includes(&self, other: &Self) -> bool {
        other.traps.iter().all(|trap| self.traps.iter().any(|own| own.words() == trap.words()))
    }

    /// Whether no output of a case could bear out both.
    fn contradicts(&self, other: &Self, case: &Case) -> bool {
        let others = other.outputs(case);
        self.outputs(case).iter().all(|own| !others.contains(own))
    }

    /// Whether a quarter of its outputs of a case are none of the other's.
    fn differs_often(&self, other: &Self, case: &Case) -> bool {
        let (own, others) = (self.outputs(case), other.outputs(case));
        let differing = own.iter().filter(|it| (it.is_some() || self.may_not_end()) && !others.contains(it));
        4 * differing.count() >= own.len()
    }

    /// Whether it may do just what the learner's program did.
    fn predicts(&self, trial: &Trial) -> bool {
        let did = match trial.run.ending {
            Ending::Finished => Some(words(&trial.run.output)),
            _ if trial.ran_out() && self.may_not_end() => None,
            _ => return false,
        };
        is_small(trial) && self.outputs(&trial.input[0]).contains(&did)
    }

    /// Whether a run says nothing against it. To be slow as well would be another fault.
    fn allows(&self, trial: &Trial) -> bool {
        !is_small(trial) || trial.ran_out() || self.predicts(trial)
    }
}

fn is_small(trial: &Trial) -> bool {
    matches!(&trial.input[..], [case] if case.tiles.len() <= MOST_CELLS)
}
