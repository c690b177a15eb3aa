//! Fair limits, from a clock that has only wall time and a Python that has 32 bits.
//!
//! Every time is divided by the browser's [slowness](Host::slowness), so the judge sees an ordinary computer. A program
//! is out of time only if it is past the limit by the slowness before its run and after it, and a right solution is
//! quick on the same input. Any other run that passes the limit is declined.
//!
//! Python's objects take up to twice the memory outside a browser, so a run that takes over half its limit is declined too.

use std::cell::{Cell, OnceCell, RefCell};
use std::time::Duration;

use gridwave_judge::source::Language;
use gridwave_judge::{Ending, Error, JudgeSettings, MEGABYTE, Message, Problem, Result, Run, exited, solve};

use crate::host::{End, Host, Job, Outcome};
use crate::say;

/// A program is stopped at this many times its limit.
const MARGIN: f64 = 1.5;

/// What a program and its edited copies share.
pub struct Referee {
    pub host: Host,
    pub problem: Problem,
    pub settings: JudgeSettings,
    /// How many times longer than gridwave's own a right solution in this language may well take.
    handicap: f64,
    /// How many times more memory the program may take outside a browser.
    memory_factor: u64,
    slowness: Cell<f64>,
    /// The time of the first run that was out of time, beside a right solution's on the same input.
    pub comparison: OnceCell<Message>,
    /// The reason for the latest run that was declined.
    pub declined: RefCell<Option<Message>>,
}

impl Referee {
    pub fn new(host: Host, problem: Problem, language: &Language) -> Self {
        let (handicap, memory_factor) = if language.id == Language::PYTHON.id { (30.0, 2) } else { (5.0, 1) };
        Self {
            settings: JudgeSettings::of(&problem, language),
            handicap,
            memory_factor,
            slowness: Cell::new(host.slowness()),
            comparison: OnceCell::new(),
            declined: RefCell::default(),
            host,
            problem,
        }
    }

    /// Does a job whose time decides no verdict.
    pub fn execute(&self, job: &Job, limit: Duration) -> Result<Outcome> {
        let outcome = self.host.execute(job, limit.mul_f64(self.slowness.get()))?;
        outcome.end.unfair().map_or(Ok(outcome), |why| self.decline(why))
    }

    /// Does a job under a limit. One that is shorter than the judge's only probes the program.
    pub fn run(&self, job: &Job, limit: Duration) -> Result<Run> {
        if limit < self.settings.time {
            return Ok(self.as_run(self.execute(job, limit)?, limit));
        }
        loop {
            let outcome = self.execute(job, limit.mul_f64(MARGIN))?;
            if matches!(outcome.end, End::Exited(_)) && outcome.bytes * self.memory_factor > job.bytes {
                return self.decline(say::much_memory(outcome.bytes / MEGABYTE, self.settings.megabytes));
            }
            let seconds = outcome.milliseconds / 1000.0;
            let is_late = || seconds / self.slowness.get() > limit.as_secs_f64();
            if is_late() {
                self.slowness.set(self.host.slowness());
            }
            match (is_late(), outcome.end == End::OutOfTime) {
                (false, false) => return Ok(self.as_run(outcome, limit)),
                // The browser has slowed down, so the program was stopped too soon.
                (false, true) => continue,
                (true, _) if outcome.is_slowed => return self.decline(say::too_deep()),
                (true, _) => {}
            }
            let right = self.seconds_to_solve(job.input)?;
            let comparison = say::beside_right(format!("{seconds:.1}"), format!("{:.3}", right.max(0.001)));
            if outcome.end != End::OutOfTime || seconds < right * self.handicap {
                return self.decline(say::too_close(comparison));
            }
            self.comparison.get_or_init(|| comparison);
            return Ok(self.as_run(outcome, limit));
        }
    }

    fn seconds_to_solve(&self, input: &str) -> Result<f64> {
        let start = self.host.now();
        solve(&self.problem, input.as_bytes(), None)?;
        Ok((self.host.now() - start) / 1000.0)
    }

    /// What the judge is told of a run that was not declined.
    pub fn as_run(&self, outcome: Outcome, limit: Duration) -> Run {
        let Outcome { end, output, is_clipped, errors, milliseconds, bytes, .. } = outcome;
        let ending = match end {
            End::Exited(0) => Ending::Finished,
            End::Exited(code) => Ending::Crashed { how: exited(code), bad_access: false },
            End::OutOfMemory => Ending::OutOfMemory,
            End::TooMuchOutput => Ending::TooMuchOutput,
            _ => Ending::OutOfTime,
        };
        let time = Duration::from_secs_f64(milliseconds / 1000.0 / self.slowness.get()).min(limit);
        Run { ending, output, clipped: is_clipped, errors, crash_line: None, time, memory: bytes }
    }

    fn decline<T>(&self, why: Message) -> Result<T> {
        self.declined.replace(Some(why.clone()));
        Err(Error::Declined(why))
    }
}
