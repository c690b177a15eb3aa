//! Making sense of a run that has ended: where its answer is, and what its standard error says of the way it ended.

use gridwave_judge::{Ending, Error, Message, Result, Run};

use super::{Program, RUN, source};
use crate::confine::Rights;
use crate::{process, say};

/// What runtimes say when they are refused memory, or room in a file.
const OUT_OF_MEMORY: [&str; 4] = ["MemoryError", "bad_alloc", "memory allocation of", "out of memory"];
const FILE_TOO_LARGE: [&str; 2] = ["file too large", "File too large"];
/// What Python and Java say of a crash that leaves the exit code at 0.
const THREAD_CRASH: &str = "Exception in thread";
/// What Linux, `java` and `python` say when there is nothing that they can start.
const CANNOT_START: [&str; 5] = [
    "error while loading shared libraries",
    "UnsupportedClassVersionError",
    "Could not find or load main class",
    "Unable to access jarfile",
    "can't open file",
];
/// What tools say when confinement stands in their way.
const DENIED: [&str; 4] = ["ermission denied", "peration not permitted", "EACCES", ": not found"];

impl Program {
    /// A run, with the answer wherever the program put it, and the ending that its error messages tell of.
    pub(super) fn finish(&mut self, mut run: Run, is_first: bool) -> Result<Run> {
        if let Some(source) = &self.source {
            let folder = self.scratch.path().join(RUN);
            run.errors = source::in_users_words(source, &run.errors, &folder);
            run.crash_line = source.crash_line(&run.errors);
            if run.output.is_empty() {
                let mut answers =
                    source.answer_files().filter_map(|file| process::head_of(&folder.join(file)).ok());
                (run.output, run.clipped) = answers.next().unwrap_or_default();
            }
        }
        let is_confined_command = self.source.is_none() && self.sandbox.rights == Rights::Confined;
        let said = |signs: &[&str]| signs.iter().any(|sign| run.errors.contains(sign));
        if run.ending == Ending::Finished && said(&[THREAD_CRASH]) {
            run.ending = Ending::Crashed { how: say::thread_crashed(), bad_access: false };
        }
        if matches!(run.ending, Ending::Crashed { .. }) {
            if is_first && is_confined_command && said(&DENIED) {
                return Err(Error::Refused(say::command_was_confined(run.errors.trim_end())));
            } else if is_first && self.source.is_none() && said(&CANNOT_START) {
                return Err(Error::Refused(say::command_cannot_start(run.errors.trim_end())));
            } else if said(&OUT_OF_MEMORY) {
                run.ending = Ending::OutOfMemory;
            } else if said(&FILE_TOO_LARGE) {
                run.ending = Ending::TooMuchOutput;
            }
        }
        // A tool that was denied something may say anything at all.
        self.has_finished |= run.ending == Ending::Finished;
        if let Ending::Crashed { how, .. } = &mut run.ending
            && is_confined_command
            && !self.has_finished
        {
            *how = Message::join([how.clone(), say::may_need_rights()], " ");
        }
        Ok(run)
    }
}
