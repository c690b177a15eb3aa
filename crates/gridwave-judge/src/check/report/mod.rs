//! What `check` found.

mod fold;
mod html;
mod json;
pub(super) mod say;
mod text;

use std::rc::Rc;
use std::time::Duration;

pub use self::html::start_of;
use super::exam::Exam;
use super::examiner::Examiner;
use super::finding::{Evidence, Finding};
use super::investigate::{Change, Diagnosis, HowFar};
use super::trial::Trial;
use super::verdict::Verdict;
use crate::edits::unified_diff;
use crate::mistakes::Model;
use crate::own_search::{self, OwnSearch};
use crate::run::Ending;
use crate::source::{Source, Syntax, before_submitting};
use crate::{JudgeSettings, Message, Mistake, Problem, Result};

/// A trace takes about as long as to start the program so many times.
const STARTS_IN_A_TRACE: u32 = 20;

/// The outcome of [`examine`](super::examine).
pub struct Report {
    /// What a judge would say.
    pub verdict: Verdict,
    /// How many tests were run, the failed one included.
    pub tests: usize,
    /// The time of the slowest test, if all passed.
    pub slowest: Duration,
    /// The input that shows the fault, unless the program was accepted or did not compile.
    pub failure: Option<Failure>,
    /// How many different outputs the program got right, if it failed. One that is for another problem gets few, by luck.
    pub right_outputs: usize,
    pub(super) warning: Option<Message>,
    compiler_said: Option<Message>,
    source: Option<Source>,
    problem: Problem,
    exam: Exam,
}

/// A small legal input on which the program fails, and why.
pub struct Failure {
    /// The input, as the judge would give it.
    pub input: String,
    /// The right output.
    pub expected: String,
    /// The program's output.
    pub got: String,
    pub(super) trial: Rc<Trial>,
    pub(super) is_minimal: bool,
    findings: Vec<Finding>,
    change: Option<Change>,
    /// What the program did to its own table, if it was traced and the table could be read.
    own_search: Option<OwnSearch>,
    /// Whether the program passed something, and never gave a wrong answer.
    was_never_wrong: bool,
}

impl Failure {
    pub(super) fn new(examiner: &mut Examiner, diagnosis: Diagnosis) -> Result<Self> {
        let Diagnosis { trial, is_minimal, findings, change } = diagnosis;
        let is_of_search = |it: &Finding| {
            !matches!(it.evidence, Evidence::Outside | Evidence::ExtraOutput)
                && it.mistake != Some(Mistake::OutputFormat)
        };
        let output = (trial.run.ending == Ending::Finished).then_some(&*trial.run.output);
        let is_unexplained = change.is_none() && findings[0].mistake.is_none();
        let mut own_search = None;
        if findings.iter().all(is_of_search)
            && (output.is_some() || trial.is_stuck())
            && examiner.has_time_for(if is_unexplained { 1 } else { STARTS_IN_A_TRACE })
        {
            examiner.announce(say::tracing(), 0, 0);
            own_search = own_search::trace(examiner.problem, examiner.runner, &trial.input, output)?;
        }
        let any = |verdict| examiner.history.iter().any(|trial| trial.verdict == verdict);
        Ok(Self {
            input: examiner.problem.write(&trial.input),
            expected: trial.expected.clone(),
            got: trial.run.output.clone(),
            was_never_wrong: any(Verdict::Accepted) && !any(Verdict::WrongAnswer),
            trial,
            is_minimal,
            findings,
            change,
            own_search,
        })
    }

    fn model(&self) -> Option<Model> {
        self.findings[0].model()
    }
}

impl Report {
    pub(super) fn untested(problem: &Problem, exam: &Exam, source: Option<&Source>) -> Self {
        Self {
            verdict: Verdict::Accepted,
            tests: 0,
            slowest: Duration::ZERO,
            failure: None,
            right_outputs: 0,
            warning: None,
            compiler_said: None,
            source: source.cloned(),
            problem: problem.clone(),
            exam: exam.clone(),
        }
    }

    /// The report on a program that the compiler refused.
    pub fn compile_error(problem: &Problem, exam: &Exam, source: &Source, said: Message) -> Self {
        Self {
            verdict: Verdict::CompileError,
            compiler_said: Some(said),
            ..Self::untested(problem, exam, Some(source))
        }
    }

    fn findings(&self) -> &[Finding] {
        self.failure.as_ref().map_or(&[], |failure| &failure.findings)
    }

    /// Whether the file is no solution at all, but such as a module of helpers: it has no way in, or neither reads nor prints.
    pub fn is_no_solution(&self) -> bool {
        let is_idle = |failure: &Failure| {
            let is_outside = matches!(failure.findings[0].evidence, Evidence::Outside);
            self.tests == 1 && self.verdict == Verdict::WrongAnswer && failure.got.is_empty() && is_outside
        };
        let has_no_way_in = |source: &Source| {
            source.language.syntax == Syntax::C && source.function.is_none() && !source.has("main")
        };
        self.source.as_ref().is_some_and(has_no_way_in) || self.failure.as_ref().is_some_and(is_idle)
    }

    /// The fault that makes the search wrong, if it is one of the usual ones.
    pub fn mistake(&self) -> Option<Mistake> {
        self.findings().first()?.mistake
    }

    /// Which variant of the mistake it is, such as the tunnel type and side.
    pub fn detail(&self) -> Option<&Message> {
        let first = self.findings().first()?;
        first.detail.as_ref().filter(|_| !matches!(first.evidence, Evidence::Outside | Evidence::Lacking))
    }

    /// The line that has to change, or at which the program crashed or the compiler stopped, from 1.
    pub fn line(&self) -> Option<usize> {
        let of_compiler = || self.source.as_ref()?.crash_line(&self.compiler_said.as_ref()?.to_string());
        // A later finding with a name of its own is of a second fault.
        let of_first =
            self.findings().iter().take_while(|it| it.mistake.is_none() || it.mistake == self.mistake());
        of_first.filter_map(Finding::line).next().or_else(|| of_compiler().filter(|_| self.cause().is_none()))
    }

    /// A unified diff with which the program passes every test.
    pub fn fix(&self) -> Option<String> {
        let (source, change) = self.source.as_ref().zip(self.failure.as_ref()?.change.as_ref())?;
        (change.progress == HowFar::PassesAll)
            .then(|| unified_diff(&source.shown, &source.text, &change.text))
    }

    /// A cause that lies outside the search.
    fn cause(&self) -> Option<Message> {
        if let Some(source) = self.source.as_ref().filter(|_| self.verdict == Verdict::CompileError) {
            return source.wrong_extension().or_else(|| source.lacks(&self.problem.call()?.function));
        }
        self.findings().iter().find(|it| matches!(it.evidence, Evidence::Outside))?.detail.clone()
    }

    /// Such a cause, and then the compiler's message, or how the program crashed and its own last words.
    pub fn message(&self) -> Option<Message> {
        let run = self.failure.as_ref().map(|failure| &failure.trial.run);
        let how = run.and_then(|run| text::how_it_ended(&run.ending));
        let errors =
            run.map(|run| run.errors.trim_end()).filter(|errors| how.is_some() && !errors.is_empty());
        let parts = [self.cause(), self.compiler_said.clone(), how, errors.map(Message::from)];
        parts.iter().any(Option::is_some).then(|| Message::join(parts.into_iter().flatten(), "\n"))
    }

    /// The lines that the real judge would refuse, whatever the program's answers.
    fn before_submitting(&self) -> Vec<Message> {
        let changes =
            |source: &Source| before_submitting(source, &JudgeSettings::of(&self.problem, source.language));
        self.source.iter().flat_map(changes).chain(self.warning.clone()).collect()
    }

    /// The first line of the report: the verdict.
    pub fn headline(&self) -> Message {
        let (tests, limit) = (self.tests, self.exam.time.as_secs_f64());
        match self.verdict {
            Verdict::Accepted => say::all_passed(tests, format!("{:.2}", self.slowest.as_secs_f64()), limit),
            Verdict::WrongAnswer | Verdict::RuntimeError => say::failed_on(self.verdict.name(), tests),
            Verdict::TimeLimit => say::out_of_time_on(limit, tests),
            Verdict::MemoryLimit => say::out_of_memory_on(self.exam.megabytes, tests),
            Verdict::CompileError => say::did_not_compile(),
        }
    }

    /// The cause in a few words, for a table of programs.
    pub fn summary(&self) -> Message {
        let changes = self.before_submitting().len();
        match (self.mistake(), self.line()) {
            _ if self.verdict == Verdict::Accepted => {
                if changes > 0 {
                    say::changes(changes)
                } else {
                    "".into()
                }
            }
            (Some(mistake), Some(line)) => say::named_at_line(mistake.label(), line),
            (Some(mistake), None) => mistake.label(),
            (None, Some(line)) => say::see_line(line),
            _ if self.findings().first().is_some_and(|it| matches!(it.evidence, Evidence::Lacking)) => {
                say::unknown()
            }
            _ => say::see_report(),
        }
    }
}
