//! Putting inputs to a program, and remembering what it did with each.

use std::cell::RefCell;
use std::rc::Rc;
use std::time::Duration;

use super::budget::Budget;
use super::exam::Exam;
use super::trial::{Trial, is_easy};
use super::verdict::Verdict;
use crate::case::Case;
use crate::problems::Suite;
use crate::run::{Ending, Run, Runner};
use crate::source::Source;
use crate::{Message, Problem, Result};

/// News of a check that is under way.
pub enum Update {
    /// What is going on, and how many of how many parts are done (0 of 0 if that is not known).
    Working(Message, usize, usize),
    /// A test has failed. This is the first line of the report, whose rest takes longer.
    Failed(Message),
}

/// Is told of each [`Update`].
pub type Progress<'a> = &'a dyn Fn(Update);

/// What a program and its edited copies share in one check: the tests, and the time.
pub struct Session<'a> {
    problem: &'a Problem,
    limit: Duration,
    progress: Progress<'a>,
    suite: RefCell<Suite>,
    pub budget: Budget<'a>,
}

impl<'a> Session<'a> {
    pub fn new(problem: &'a Problem, exam: &'a Exam, progress: Progress<'a>) -> Self {
        let own = exam.own_inputs.iter().map(|input| input.0.clone()).collect();
        let suite = RefCell::new(Suite::new(problem, exam.seed, own));
        Self { problem, limit: exam.time, progress, suite, budget: Budget::new(problem, exam) }
    }
}

/// How far a program got in the tests.
pub struct Tested {
    /// The failed one included.
    pub count: usize,
    pub failure: Option<Rc<Trial>>,
}

impl Tested {
    /// Whether the check's time ran out during a test, before the `limit` for that test did.
    pub fn is_cut_short(&self, limit: Duration) -> bool {
        self.failure.as_ref().is_some_and(|it| it.verdict == Verdict::TimeLimit && it.limit < limit)
    }
}

pub struct Examiner<'a> {
    session: &'a Session<'a>,
    pub budget: &'a Budget<'a>,
    pub problem: &'a Problem,
    pub limit: Duration,
    pub history: Vec<Rc<Trial>>,
    pub runner: &'a mut dyn Runner,
    /// The least time that a run has taken to end, of this program or the one that it is a copy of.
    quickest: Option<Duration>,
}

impl<'a> Examiner<'a> {
    pub fn new(session: &'a Session, runner: &'a mut dyn Runner) -> Self {
        Self {
            session,
            budget: &session.budget,
            problem: session.problem,
            limit: session.limit,
            history: Vec::new(),
            runner,
            quickest: None,
        }
    }

    /// The examiner of a copy of the program.
    pub fn of_copy<'b>(&self, runner: &'b mut dyn Runner) -> Examiner<'b>
    where
        'a: 'b,
    {
        Examiner { quickest: self.quickest, ..Examiner::new(self.session, runner) }
    }

    /// Builds the program with another text, unless that does not compile.
    pub fn build_copy(&self, text: &str) -> Result<Option<Box<dyn Runner>>> {
        let Some(source) = self.source() else { return Ok(None) };
        self.budget.spend(self.budget.cost_of_build(self.runner));
        self.runner.rebuilt(&source.edited(text))
    }

    /// The program's source, if it is at hand.
    pub fn source(&self) -> Option<&Source> {
        self.runner.source()
    }

    pub fn announce(&self, work: Message, done: usize, total: usize) {
        (self.session.progress)(Update::Working(work, done, total));
    }

    /// Runs the tests, up to the first that fails.
    pub fn take_tests(&mut self, work: fn() -> Message) -> Result<Tested> {
        let mut count = 0;
        loop {
            let next = self.session.suite.borrow_mut().get(count);
            let Some((test, percent)) = next else { return Ok(Tested { count, failure: None }) };
            self.announce(work(), percent, 100);
            count += 1;
            let trial = self.examine_within(&test, self.budget.for_a_test(self.limit))?;
            if !trial.passed() {
                return Ok(Tested { count, failure: Some(trial) });
            }
        }
    }

    /// Runs the program under the full time limit, unless it has had this input before.
    pub fn examine(&mut self, input: &[Case]) -> Result<Rc<Trial>> {
        self.examine_within(input, self.limit)
    }

    /// The same, but it does not wait long on an easy input, where to be slow is to be stuck.
    pub fn examine_briefly(&mut self, input: &[Case]) -> Result<Rc<Trial>> {
        self.examine_within(input, if is_easy(self.problem, input) { self.brief_limit() } else { self.limit })
    }

    /// Time enough for a small input, unless the program's search is exponential or never ends.
    pub fn brief_limit(&self) -> Duration {
        (self.start_up() * 2 + Duration::from_millis(120)).min(self.limit)
    }

    pub fn examine_within(&mut self, input: &[Case], limit: Duration) -> Result<Rc<Trial>> {
        let limit = limit.min(self.limit);
        let stands = |trial: &&Rc<Trial>| trial.verdict != Verdict::TimeLimit || trial.limit >= limit;
        match self.history.iter().filter(stands).find(|trial| trial.input == input) {
            Some(known) => Ok(Rc::clone(known)),
            None => self.run(input, limit),
        }
    }

    /// Whether the program does the same again. One that does not cannot be known by its behaviour.
    pub fn repeats(&mut self, trial: &Trial) -> Result<bool> {
        let again = self.run(&trial.input, trial.limit)?;
        Ok(again.failed_like(trial) && again.run.output == trial.run.output)
    }

    /// The verdict under any limit. A short one gets a second chance, since a busy machine may slow one run down.
    pub fn verdict_within(&mut self, input: &[Case], limit: Duration) -> Result<Verdict> {
        match self.run(input, limit)?.verdict {
            Verdict::TimeLimit if limit < Duration::from_secs(1) => Ok(self.run(input, limit)?.verdict),
            verdict => Ok(verdict),
        }
    }

    /// Runs the program afresh, under any limit.
    pub fn run(&mut self, input: &[Case], limit: Duration) -> Result<Rc<Trial>> {
        debug_assert!(self.problem.is_legal(input), "{}", self.problem.write(input));
        let run = self.run_on_text(&self.problem.write(input), limit)?;
        let trial = Rc::new(Trial::judge(self.problem, input, run, limit)?);
        if !trial.is_stuck() {
            self.quickest = self.quickest.into_iter().chain([trial.run.time]).min();
        }
        self.history.push(Rc::clone(&trial));
        Ok(trial)
    }

    /// Whether the program is right on an input that is written in another way than the judge's. This is not remembered.
    pub fn passes_as(&mut self, input: &[Case], text: &str) -> Result<bool> {
        let run = self.run_on_text(text, self.brief_limit())?;
        Ok(run.ending == Ending::Finished && Trial::judge(self.problem, input, run, self.limit)?.passed())
    }

    fn run_on_text(&mut self, text: &str, limit: Duration) -> Result<Run> {
        self.runner.run(text, limit).inspect(|run| self.budget.spend_on_run(text, limit, run))
    }

    /// Whether there is time left to start the program so many times.
    pub fn has_time_for(&self, runs: u32) -> bool {
        self.budget.left() >= self.budget.cost_of_start(self.start_up()) * runs
    }

    /// About what the program takes to do nothing.
    pub fn start_up(&self) -> Duration {
        self.quickest.unwrap_or(Duration::from_millis(150))
    }
}
