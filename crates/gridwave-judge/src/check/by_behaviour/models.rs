//! Finding the model that answers as the program does.
//!
//! Every model of every mistake starts as a suspect, and is cleared by the first run that it does not predict.
//! The first suspect left, which is the plainest, is the leader. The program then gets fresh small cases: some
//! that the leader gets wrong, and some on which the leader and another suspect disagree.

use std::rc::Rc;

use super::ROUTINE;
use super::probes::{Probe, is_ordinary, pool, squared, variations};
use crate::answer::Answer;
use crate::case::Case;
use crate::check::examiner::Examiner;
use crate::check::trial::Trial;
use crate::mistakes::{Model, OuterFault, Prediction};
use crate::reply::{StatedAnswer, numbers};
use crate::run::Ending;
use crate::strategies::Log;
use crate::{Mistake, Problem, Result};

/// How many fresh failures a model must predict. Those seen while testing and shrinking do not count.
const PROOFS: usize = 4;
/// A model that says only where a program may fail is dropped after so many successes there.
const MOST_MISSES: usize = 8;
const MOST_PROBES: usize = 48;
/// How many other suspects are considered in choosing a probe.
const MOST_RIVALS: usize = 50;
/// A larger case may fail for a second reason, such as time.
const MOST_CELLS: usize = 256;
/// Thousands of models are run on the failure, which would take minutes on a grid of more cells.
const MOST_MODELLED: usize = 50_000;

/// How a program may differ from its model.
#[derive(Clone, Copy, PartialEq)]
pub enum Allowing {
    Nothing,
    /// It may do anything on a case that is not [ordinary](is_ordinary), and adds the offset to its answers.
    SecondFault {
        offset: i64,
    },
}

struct Suspect {
    model: Model,
    proofs: usize,
    /// The proofs in which it predicted the very output, and not just a failure.
    exact_proofs: usize,
    /// The failures of which it could say nothing.
    unforeseen: usize,
    misses: usize,
}

struct Inquiry<'a, 'b> {
    examiner: &'a mut Examiner<'b>,
    suspects: Vec<Suspect>,
    /// The probes not yet used.
    pool: Vec<Probe>,
    /// Whether the failure to explain is an answer or a crash. To be slow as well is then a second fault.
    ignores_slowness: bool,
    allowing: Allowing,
}

pub fn diagnose(examiner: &mut Examiner, failure: &Trial, allowing: Allowing) -> Result<Option<Model>> {
    let (problem, case) = (examiner.problem, &failure.input[0]);
    if !problem.has_models() || case.tiles.len() > MOST_MODELLED {
        return Ok(None);
    }
    let mirrored = [case.transposed()];
    if case.goal().is_some() && is_stuck(failure) && case.tiles.len() == 4 && problem.is_legal(&mirrored) {
        // A program that marks nothing must not be taken for one that unmarks too soon. It is stuck on this grid and
        // on its mirror image, while no model is stuck on both, so adding this run to the history rules them all out.
        examiner.examine_briefly(&mirrored)?;
    }
    let right = &failure.answers[0];
    let passes = Prediction::Prints(problem.reply(right));
    let may_fail = |model: &Model| {
        matches!(model.outer_fault, OuterFault::Text(_)) || model.predict(problem, case, right) != passes
    };
    let ignores_slowness = !is_stuck(failure);
    let mut earlier: Vec<&Rc<Trial>> = examiner.history.iter().filter(|trial| is_evidence(trial)).collect();
    earlier.retain(|trial| !(ignores_slowness && trial.is_only_slow(problem)));
    earlier.retain(|trial| allowing.heeds(trial));
    earlier.sort_by_key(|trial| trial.input.len() * trial.input[0].tiles.len());
    let fits_so_far = |model: &Model| {
        allowing.fits(problem, model, failure)
            && earlier.iter().all(|trial| allowing.fits(problem, model, trial))
    };
    let models = problem.mistakes().into_iter().flat_map(|mistake| mistake.models(problem.rules()));
    let suspects: Vec<_> = (models.chain(Model::look_alikes()))
        .take_while(|_| examiner.runner.go_on().is_ok())
        .filter(|model| allowing.takes(model) && may_fail(model) && fits_so_far(model))
        .map(|model| Suspect { model, proofs: 0, exact_proofs: 0, unforeseen: 0, misses: 0 })
        .collect();
    examiner.runner.go_on()?;
    if suspects.is_empty() {
        return Ok(None);
    }
    let mut pool = pool(problem)?;
    pool.retain(|probe| allowing == Allowing::Nothing || probe.is_ordinary());
    // Where there are many moves, hardly a random grid needs the one that is missing.
    let lacks_move = suspects.iter().any(|it| it.model.mistake == Some(Mistake::WrongNeighbours));
    if lacks_move && !problem.rules().has_four_moves() && case.tiles.len() <= MOST_CELLS {
        pool.extend(variations(problem, case)?);
    }
    Inquiry { pool, examiner, suspects, ignores_slowness, allowing }.conclude()
}

impl Inquiry<'_, '_> {
    fn conclude(mut self) -> Result<Option<Model>> {
        let mut asked = 0;
        while let Some(leader) = self.suspects.first().filter(|_| asked < MOST_PROBES) {
            self.examiner.runner.go_on()?;
            let (model, is_proved) = (leader.model, leader.proofs >= PROOFS);
            let routine = (asked < ROUTINE && !self.pool.is_empty()).then_some(0);
            if routine.is_none() && is_proved && matches!(model.outer_fault, OuterFault::Text(_)) {
                // Its numbers were right every time, so no fault of the search is left to rule out.
                return Ok(Some(model));
            }
            match routine.or_else(|| self.choose(model, is_proved)) {
                Some(probe) => {
                    self.ask(probe)?;
                    asked += 1;
                }
                None if is_proved => return Ok(self.is_sure(leader).then_some(model)),
                None => _ = self.suspects.remove(0),
            }
        }
        Ok(None)
    }

    /// Whether no other mistake is proved as well. A program that always prints the same fits too many models.
    fn is_sure(&self, leader: &Suspect) -> bool {
        let strength = |suspect: &Suspect| (suspect.proofs >= PROOFS, suspect.exact_proofs >= PROOFS);
        let is_rival = |other: &Suspect| {
            other.model.mistake != leader.model.mistake && strength(other) >= strength(leader)
        };
        let history = &self.examiner.history;
        let varies = history
            .iter()
            .any(|trial| trial.input.len() == 1 && trial.run.output != history[history.len() - 1].run.output);
        // The probes are chosen to suit the leader, so a few may bear it out by luck while most failures have another cause.
        let is_exact =
            self.allowing == Allowing::Nothing || leader.exact_proofs >= PROOFS.max(leader.unforeseen);
        varies && is_exact && !self.suspects.iter().any(is_rival)
    }

    /// The probe on which the leader disagrees with the most rivals. Until the leader is proved, it must also be one
    /// that the leader gets wrong.
    fn choose(&self, leader: Model, is_proved: bool) -> Option<usize> {
        let problem = self.examiner.problem;
        let variant = |model: &Model| (model.mistake, model.detail(problem.rules()));
        let others =
            self.suspects.iter().map(|other| other.model).filter(|other| variant(other) != variant(&leader));
        let rivals: Vec<Model> = others.take(MOST_RIVALS).collect();
        let worth = |Probe { case, answer, right }: &Probe| {
            let prediction = leader.predict(problem, case, answer);
            if !is_proved
                && !prediction.fails(right)
                && !is_likely_to_fail(&leader, &prediction, case, answer)
            {
                return None;
            }
            let disagrees = |rival: &&Model| clash(&prediction, &rival.predict(problem, case, answer), right);
            let cleared = rivals.iter().filter(disagrees).count();
            // A larger answer means that more of the grid takes part.
            (!is_proved || cleared > 0).then_some((cleared, answer.number()))
        };
        let pool = self.pool.iter().take_while(|_| self.examiner.runner.go_on().is_ok());
        let ranked = pool.enumerate().filter_map(|(index, probe)| Some((worth(probe)?, index)));
        ranked.max().map(|(_, index)| index)
    }

    fn ask(&mut self, probe: usize) -> Result<()> {
        let (problem, Probe { case, answer, right }) = (self.examiner.problem, self.pool.remove(probe));
        let input = std::slice::from_ref(&case);
        let trial = match self.ignores_slowness {
            true => self.examiner.examine_within(input, self.examiner.brief_limit())?,
            false => self.examiner.examine_briefly(input)?,
        };
        if self.ignores_slowness && trial.is_only_slow(problem) {
            self.pool.retain(|probe| probe.case.open_cells().count() < case.open_cells().count());
            return Ok(());
        }
        self.suspects.retain(|suspect| self.allowing.fits(problem, &suspect.model, &trial));
        // A right answer proves nothing, even if it would be wrong with the offset taken away.
        let reply_is_wrong = |allowing: Allowing| allowing.reply(problem, &trial).as_ref() != Some(&right);
        let is_wrong = reply_is_wrong(self.allowing) && reply_is_wrong(Allowing::Nothing);
        // To blame the shape, the program must get the same grid right when it is padded to a square.
        let blames_shape =
            |model: Model| matches!(model.outer_fault, OuterFault::Swapped { start: false, .. });
        let mut has_square = false;
        if is_wrong && self.suspects.iter().any(|suspect| blames_shape(suspect.model)) {
            let square = [squared(&case)];
            has_square = problem.is_legal(&square);
            if has_square {
                let trial = self.examiner.examine_briefly(&square)?;
                self.suspects.retain(|suspect| self.allowing.fits(problem, &suspect.model, &trial));
            }
        }
        for suspect in &mut self.suspects {
            let prediction = suspect.model.predict(problem, &case, &answer);
            if matches!(suspect.model.outer_fault, OuterFault::Text(_)) {
                suspect.proofs += usize::from(!trial.passed() && !numbers(&trial.expected).is_empty());
                suspect.exact_proofs = suspect.proofs;
            } else if is_wrong && prediction != Prediction::Unknown {
                suspect.proofs += usize::from(has_square || !blames_shape(suspect.model));
                suspect.exact_proofs +=
                    usize::from(matches!(prediction, Prediction::Prints(_) | Prediction::Stuck));
            } else if is_wrong {
                suspect.unforeseen += 1;
            } else if is_likely_to_fail(&suspect.model, &prediction, &case, &answer) {
                suspect.misses += 1;
            }
        }
        self.suspects.retain(|suspect| suspect.proofs >= PROOFS || suspect.misses <= MOST_MISSES);
        Ok(())
    }
}

/// Whether a model that says only where a program may fail expects it to fail here. Few searches of a grid that is not
/// square come to the part that is cut off.
fn is_likely_to_fail(model: &Model, prediction: &Prediction, case: &Case, right: &Answer) -> bool {
    let is_spared = || model.run(case, &mut Log::new(100_000)).is_ok_and(|own| own.value == right.value);
    *prediction == Prediction::MayFail
        && !(matches!(model.outer_fault, OuterFault::Swapped { .. }) && is_spared())
}

/// Whether a run can clear a model. Where one of several cases fails, the cause may lie in another.
fn is_evidence(trial: &Trial) -> bool {
    trial.input.iter().all(|case| case.tiles.len() <= MOST_CELLS)
        && (trial.passed() || trial.input.len() == 1)
}

impl Allowing {
    /// Whether a run gave an answer that is wrong even with this allowed for.
    pub fn leaves_unexplained(self, problem: &Problem, trial: &Trial) -> bool {
        self.heeds(trial)
            && self.reply(problem, trial).is_some_and(|it| it != problem.reply(&trial.answers[0]))
    }

    fn heeds(self, trial: &Trial) -> bool {
        self == Self::Nothing || trial.input.len() == 1 && is_ordinary(&trial.input[0], &trial.answers[0])
    }

    /// Beside a second fault, a model must give the very numbers that the program does.
    fn takes(self, model: &Model) -> bool {
        let is_shifted = !matches!(self, Self::Nothing | Self::SecondFault { offset: 0 });
        match model.outer_fault {
            OuterFault::Text(_) | OuterFault::Swapped { start: false, .. } => self == Self::Nothing,
            OuterFault::Offset(_) | OuterFault::Hours(_) => !is_shifted,
            _ => true,
        }
    }

    /// What the program said of its last case, if it finished.
    fn reply(self, problem: &Problem, trial: &Trial) -> Option<StatedAnswer> {
        let has_finished = trial.run.ending == Ending::Finished && !trial.run.clipped;
        let mut reply = has_finished.then(|| problem.reply_in(&trial.run.output))?;
        if let (Self::SecondFault { offset }, StatedAnswer::Numbers(numbers)) = (self, &mut reply) {
            numbers
                .iter_mut()
                .filter(|it| **it >= 0)
                .for_each(|number| *number = number.saturating_sub(offset));
        }
        Some(reply)
    }

    pub fn fits(self, problem: &Problem, model: &Model, trial: &Trial) -> bool {
        if let (OuterFault::Text(place), [answer]) = (model.outer_fault, &trial.answers[..]) {
            return trial.passed() || has_answer_in_text(problem, trial, place, &problem.reply(answer));
        }
        trial.input.iter().zip(&trial.answers).all(|(case, answer)| {
            let right = problem.reply(answer);
            let is_right = trial.passed() && self == Self::Nothing;
            let got = if is_right { Some(right.clone()) } else { self.reply(problem, trial) };
            match model.predict(problem, case, answer) {
                Prediction::Prints(predicted) => got == Some(predicted),
                Prediction::Wrong => got != Some(right),
                Prediction::Stuck => is_stuck(trial),
                Prediction::MayFail | Prediction::Unknown => true,
            }
        })
    }
}

/// Whether the right numbers are in the output, from the one at `place` on, or else at its end.
fn has_answer_in_text(problem: &Problem, trial: &Trial, place: Option<usize>, right: &StatedAnswer) -> bool {
    let unspaced = |text: &str| text.split_whitespace().collect::<String>();
    let (got, StatedAnswer::Numbers(right)) = (trial.numbers(), right) else {
        return trial.run.ending == Ending::Finished;
    };
    // Where the number of cases is fixed, the one case is repeated, and each copy must be answered.
    let copies = if problem.prints("{case}") { trial.expected.lines().count() } else { 1 };
    let lacks_space = problem.prints("{case}") && unspaced(&trial.run.output) == unspaced(&trial.expected);
    let has_numbers = match place {
        None => got.ends_with(right) && got.len() >= copies,
        // In `#1 2`, the 1 is no answer.
        Some(_) if problem.is_shaped_like(&trial.expected, &trial.run.output) => false,
        Some(place) => copies == 1 && got.get(place..).is_some_and(|rest| rest.starts_with(right)),
    };
    lacks_space || has_numbers
}

fn is_stuck(trial: &Trial) -> bool {
    trial.ran_out() || trial.may_have_overflowed()
}

/// Whether no program can bear out both predictions.
fn clash(one: &Prediction, other: &Prediction, right: &StatedAnswer) -> bool {
    use Prediction::{Prints, Stuck, Wrong};
    match (one, other) {
        (Prints(one), Prints(other)) => one != other,
        (Prints(reply), Wrong) | (Wrong, Prints(reply)) => reply == right,
        (Prints(_), Stuck) | (Stuck, Prints(_)) => true,
        _ => false,
    }
}
