//! The time that a check may take, and how much of it is left. Builds and runs are added up, so no clock is needed.

use std::cell::Cell;
use std::time::Duration;

use super::exam::Exam;
use crate::Problem;
use crate::run::{Ending, Run, Runner};

/// A wrong answer or a crash is to be reported within 15 s of CPU time. The rest is for gridwave's own work.
const WHOLE_CHECK: Duration = Duration::from_secs(13);
/// For how much longer an edited copy is tested, once that time is up.
const OVERTIME: Duration = Duration::from_millis(500);
/// What is left for a failure that the tests took long to find, and for one that costs a time limit each time.
const LATE_FAILURE: Duration = Duration::from_secs(6);
const SLOW_FAILURE: Duration = Duration::from_secs(20);
/// Any small test gets through in this time.
const LEAST_FOR_A_TEST: Duration = Duration::from_secs(1);
/// About what it takes to start a run.
const STARTING: Duration = Duration::from_millis(3);

/// What things count for in a [steady](Exam::is_steady) exam.
const STEADY_BUILD: Duration = Duration::from_millis(200);
const STEADY_START: Duration = Duration::from_millis(20);
const STEADY_BYTE: Duration = Duration::from_nanos(50);
const STEADY_CUT_SHORT: Duration = Duration::from_millis(150);

pub struct Budget<'a> {
    problem: &'a Problem,
    exam: &'a Exam,
    spent: Cell<Duration>,
    /// The time that the runs really took, even in a steady exam.
    running: Cell<Duration>,
    deadline: Cell<Duration>,
    /// Whether the first failure is one that is to be reported in time.
    is_urgent: Cell<bool>,
}

impl<'a> Budget<'a> {
    pub fn new(problem: &'a Problem, exam: &'a Exam) -> Self {
        let slowness = if exam.is_steady { 1.0 } else { exam.slowness.clamp(1.0, 100.0) };
        Self {
            problem,
            exam,
            spent: Cell::default(),
            running: Cell::default(),
            deadline: Cell::new(WHOLE_CHECK.mul_f64(slowness)),
            is_urgent: Cell::default(),
        }
    }

    /// Sees that there is time to look into a failure, however long the tests took.
    pub fn start_investigating(&self, is_only_slow: bool) {
        let least = if is_only_slow { SLOW_FAILURE } else { LATE_FAILURE };
        self.deadline.set(self.deadline.get().max(self.spent() + least));
        self.is_urgent.set(!is_only_slow && !self.exam.is_steady);
    }

    pub fn spend(&self, time: Duration) {
        self.spent.set(self.spent.get() + time);
    }

    /// `limit` is the time that the run was given.
    pub fn spend_on_run(&self, input: &str, limit: Duration, run: &Run) {
        let steady = match run.ending {
            Ending::OutOfTime | Ending::OutOfMemory if limit < self.exam.time => STEADY_CUT_SHORT,
            Ending::OutOfTime | Ending::OutOfMemory => limit,
            _ => STEADY_START + STEADY_BYTE * input.len() as u32,
        };
        self.running.set(self.running.get() + run.time);
        self.spend(self.counted(run.time, steady) + STARTING);
    }

    pub fn cost_of_build(&self, program: &dyn Runner) -> Duration {
        self.counted(program.build_time(), STEADY_BUILD)
    }

    /// The cost of a run on a small input, for a program that takes `start_up` to do nothing.
    pub fn cost_of_start(&self, start_up: Duration) -> Duration {
        self.counted(start_up, STEADY_START)
    }

    pub fn spent(&self) -> Duration {
        self.spent.get() + self.counted(self.problem.reference_time(), Duration::ZERO)
    }

    pub fn running(&self) -> Duration {
        self.running.get()
    }

    pub fn left(&self) -> Duration {
        self.deadline.get().saturating_sub(self.spent())
    }

    /// Whether a report that is to come in time is due now.
    pub fn is_overdue(&self) -> bool {
        self.is_urgent.get() && self.left().is_zero()
    }

    /// How long a test may take, of the `limit` that the judge allows.
    pub fn for_a_test(&self, limit: Duration) -> Duration {
        let left = (self.deadline.get() + OVERTIME).saturating_sub(self.spent());
        if self.is_urgent.get() { left.max(LEAST_FOR_A_TEST).min(limit) } else { limit }
    }

    fn counted(&self, measured: Duration, steady: Duration) -> Duration {
        if self.exam.is_steady { steady } else { measured }
    }
}
