//! A learner's program, as the judge's `Runner`.

use std::rc::Rc;
use std::time::Duration;

use gridwave_judge::source::Source;
use gridwave_judge::{Error, MEGABYTE, MOST_OUTPUT, Message, Recording, Result, Run, Runner};

use crate::host::{End, Job, Outcome, Task};
use crate::referee::Referee;

/// The time for compiling, and for a recording, which stops by itself.
const AMPLE: Duration = Duration::from_secs(6);

pub struct Program {
    referee: Rc<Referee>,
    source: Source,
}

impl Program {
    /// The inner error is what the compiler said.
    pub fn build(referee: &Rc<Referee>, source: &Source) -> Result<std::result::Result<Self, Message>> {
        let program = Self { referee: Rc::clone(referee), source: source.clone() };
        let Outcome { end, errors, .. } = referee.execute(&program.job(Task::Compile, ""), AMPLE)?;
        Ok(if errors.is_empty() || end == End::Exited(0) {
            Ok(program)
        } else {
            Err(errors.trim_end().into())
        })
    }

    fn job<'a>(&'a self, task: Task, input: &'a str) -> Job<'a> {
        let Self { source, referee } = self;
        Job {
            task,
            file: &source.shown,
            text: &source.copy.text,
            function: source.function.as_deref(),
            judge: referee.settings.judge,
            input,
            input_files: source.input_files().collect(),
            answer_files: source.answer_files().collect(),
            bytes: referee.settings.megabytes * MEGABYTE,
            most_output: MOST_OUTPUT,
        }
    }

    /// Does a job that only adds to a report, unless it is declined.
    fn attempt(&self, task: Task, input: &str, limit: Duration) -> Result<Option<Outcome>> {
        match self.referee.execute(&self.job(task, input), limit) {
            Err(Error::Declined(_)) => Ok(None),
            outcome => outcome.map(Some),
        }
    }
}

impl Runner for Program {
    fn run(&mut self, input: &str, limit: Duration) -> Result<Run> {
        let run = self.referee.run(&self.job(Task::Run, input), limit)?;
        Ok(Run { crash_line: self.source.crash_line(&run.errors), ..run })
    }

    fn source(&self) -> Option<&Source> {
        Some(&self.source)
    }

    fn rebuilt(&self, source: &Source) -> Result<Option<Box<dyn Runner>>> {
        Ok(Self::build(&self.referee, source)?.ok().map(|program| Box::new(program) as _))
    }

    /// The page ends the worker to stop a check, and also if it hears nothing for long.
    fn go_on(&self) -> Result<()> {
        self.referee.host.tell("{}");
        Ok(())
    }

    fn run_ignoring_input(&mut self, input: &str, limit: Duration) -> Result<Option<Run>> {
        if self.source.reads_a_file() {
            return Ok(None);
        }
        let unread = self.attempt(Task::Run, input, limit)?.filter(|outcome| !outcome.has_read_input);
        Ok(unread.map(|outcome| self.referee.as_run(outcome, limit)))
    }

    fn record(&mut self, input: &str, side: usize) -> Result<Option<Recording>> {
        Ok(self.attempt(Task::Record { side }, input, AMPLE)?.and_then(
            |Outcome { end, output, recording, .. }| {
                Some(Recording { changes: recording?, output: (end == End::Exited(0)).then_some(output) })
            },
        ))
    }
}
