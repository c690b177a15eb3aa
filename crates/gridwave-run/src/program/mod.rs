//! A program, made ready to run on one input after another.

mod build;
mod installation;
mod outcome;
mod small_stack;
pub mod source;
#[cfg(test)]
mod tests;
mod trace;

use std::collections::HashMap;
use std::ffi::{OsStr, OsString};
use std::path::{Path, PathBuf};
use std::process::Command;
use std::time::Duration;
use std::{fs, io};

use gridwave_judge::source::Source;
use gridwave_judge::{
    Ending, Error, JudgeSettings, MEGABYTE, MOST_OUTPUT, Message, Recording, Result, Run, Runner, SlowLine,
};
use installation::Installation;
use small_stack::SmallStack;
use tempfile::TempDir;

use crate::confine::{Rights, Role, Sandbox, readable};
use crate::languages::{self, Toolchain};
use crate::process::{self, Allowance};
use crate::{say, signals};

/// The folder that a program writes in, and that a source file's program runs in. It is made afresh for each run.
const RUN: &str = "run";
/// The address checks pad every allocation, and hold on to freed ones.
const SANITIZER_MEMORY: u64 = 1024 * MEGABYTE;

pub struct Program {
    /// Removed, with all in it, when the program is dropped.
    scratch: TempDir,
    sandbox: Sandbox,
    /// The compiler or interpreter of a source file.
    installation: Installation,
    words: Vec<OsString>,
    /// `None` for a command.
    source: Option<Source>,
    /// The commands of the tracer and the timer, by their recipes, once they are built.
    watchers: HashMap<&'static str, Vec<OsString>>,
    settings: JudgeSettings,
    /// Bytes that it may use beyond the limit.
    spare_memory: u64,
    small_stack: SmallStack,
    build_time: Duration,
    /// Whether any run has begun.
    has_run: bool,
    /// Whether any run has ended well.
    has_finished: bool,
}

impl Program {
    /// A command, which runs in the current folder. Confined, it may read that folder and what its arguments name.
    pub fn command(
        name: &OsStr,
        arguments: &[OsString],
        settings: &JudgeSettings,
        rights: Rights,
    ) -> Result<Self> {
        let mut program = Self::empty(settings, rights)?;
        let mut path = PathBuf::from(locate(name));
        if rights == Rights::Confined {
            let sandbox = &mut program.sandbox;
            match Installation::provide(languages::of_command(name), sandbox, program.scratch.path()) {
                Ok(installation) => path = installation.behind(&path).unwrap_or(path),
                Err(Error::Interrupted) => return Err(Error::Interrupted),
                // The language was only a guess.
                Err(_) => {}
            }
            sandbox.readable.extend(readable::of_tool(&path));
            for named in arguments.iter().map(Path::new).chain([Path::new(".")]) {
                sandbox.readable.extend(readable::visible(named));
                sandbox.listable.extend(named.is_dir().then(|| named.to_owned()));
            }
        }
        Ok(Self { words: [&[path.into()], arguments].concat(), ..program })
    }

    fn empty(settings: &JudgeSettings, rights: Rights) -> Result<Self> {
        let scratch = tempfile::Builder::new().prefix("gridwave-").tempdir();
        let scratch = scratch.map_err(Error::system(say::write_scratch()))?;
        Ok(Self {
            sandbox: Sandbox::new(rights, scratch.path()),
            scratch,
            installation: Installation::default(),
            words: Vec::new(),
            source: None,
            watchers: HashMap::new(),
            settings: settings.clone(),
            spare_memory: 0,
            small_stack: SmallStack::Irrelevant,
            build_time: Duration::ZERO,
            has_run: false,
            has_finished: false,
        })
    }

    /// The inner error is what the compiler said.
    pub fn build(
        source: &Source,
        settings: &JudgeSettings,
        rights: Rights,
    ) -> Result<std::result::Result<Self, Message>> {
        Self::build_with("", source, settings, rights)
    }

    fn build_with(
        flags: &str,
        source: &Source,
        settings: &JudgeSettings,
        rights: Rights,
    ) -> Result<std::result::Result<Self, Message>> {
        let mut program = Self::empty(settings, rights)?;
        let toolchain = languages::of(source.language);
        program.installation =
            Installation::provide(toolchain, &mut program.sandbox, program.scratch.path())?;
        let built = build::build(toolchain.recipe(source), flags, source, &program)?;
        program.small_stack = settings.small_stack().map_or(SmallStack::Irrelevant, SmallStack::Fits);
        Ok(built.map(|(words, build_time)| Self {
            words,
            build_time,
            source: Some(source.clone()),
            ..program
        }))
    }

    fn run_once(&mut self, input: &str, time: Duration) -> Result<Run> {
        let is_first = !self.has_run;
        let (command, allowance) = self.prepare(&self.words.clone(), Role::Program, input, time)?;
        let run = process::run(command, input, self.scratch.path(), allowance)?;
        self.finish(run, is_first)
    }

    fn prepare(
        &mut self,
        words: &[OsString],
        role: Role,
        input: &str,
        time: Duration,
    ) -> Result<(Command, Allowance)> {
        let folder = self.scratch.path().join(RUN);
        self.prepare_folder(&folder, input).map_err(Error::system(say::write_scratch()))?;
        let mut command = match (&self.source, self.sandbox.rights) {
            (None, Rights::Full) => Command::new(&words[0]),
            _ => self
                .sandbox
                .command(&words[0], role, &folder)
                .map_err(Error::system(say::run(Path::new(&words[0]).display())))?,
        };
        if self.source.is_none() {
            command.current_dir(".");
        }
        command.args(&words[1..]);
        // A virus scanner may hold up a new program when it first starts.
        let free_sleep = Duration::from_secs(if std::mem::replace(&mut self.has_run, true) { 0 } else { 3 });
        let memory = self.settings.megabytes * MEGABYTE + self.spare_memory;
        let stack = Some(build::stack_bytes(&self.settings));
        // A function's answer is what it returns, however much it prints.
        let keeps_output = self.source.as_ref().is_none_or(|source| source.function.is_none());
        Ok((command, Allowance { time, memory, stack, output: MOST_OUTPUT, keeps_output, free_sleep }))
    }

    fn prepare_folder(&self, folder: &Path, input: &str) -> io::Result<()> {
        if folder.exists() {
            fs::remove_dir_all(folder)?;
        }
        fs::create_dir(folder)?;
        self.source.iter().try_for_each(|source| source::supply_input(source, folder, input))
    }
}

impl Runner for Program {
    fn source(&self) -> Option<&Source> {
        self.source.as_ref()
    }

    fn build_time(&self) -> Duration {
        self.build_time
    }

    fn rebuilt(&self, source: &Source) -> Result<Option<Box<dyn Runner>>> {
        Ok(Self::build(source, &self.settings, self.sandbox.rights)?
            .ok()
            .map(|program| Box::new(program) as _))
    }

    fn sanitized(&self) -> Result<Option<Box<dyn Runner>>> {
        let Some(source) = &self.source else { return Ok(None) };
        let Some(flags) = languages::of(source.language).sanitizers else { return Ok(None) };
        let Ok(program) = Self::build_with(flags, source, &self.settings, self.sandbox.rights)? else {
            return Ok(None);
        };
        Ok(Some(Box::new(Self {
            spare_memory: SANITIZER_MEMORY,
            small_stack: SmallStack::Irrelevant,
            ..program
        })))
    }

    fn go_on(&self) -> Result<()> {
        signals::go_on()
    }

    fn warning(&self) -> Option<Message> {
        self.stack_warning()
    }

    fn verify_set_up(&self) -> Result<()> {
        let verify = |source: &Source| {
            verify_set_up(languages::of(source.language), &self.settings, self.sandbox.rights)
        };
        self.source.iter().try_for_each(verify)
    }

    fn run_ignoring_input(&mut self, input: &str, limit: Duration) -> Result<Option<Run>> {
        if self.source.as_ref().is_some_and(Source::reads_a_file) {
            return Ok(None);
        }
        let (command, allowance) = self.prepare(&self.words.clone(), Role::Program, input, limit)?;
        process::run_ignoring_input(command, input, self.scratch.path(), allowance)
    }

    fn record(&mut self, input: &str, side: usize) -> Result<Option<Recording>> {
        self.trace(input, side)
    }

    fn slowest_line(&mut self, input: &str) -> Result<Option<SlowLine>> {
        self.time_lines(input)
    }

    fn run(&mut self, input: &str, time: Duration) -> Result<Run> {
        match self.small_stack {
            SmallStack::Fits(megabytes) => self.run_trying_small_stack(megabytes, input, time),
            _ => self.run_once(input, time),
        }
    }
}

/// Finds a program in the current folder or on the PATH, with an extension such as `.bat` if it needs one. Windows'
/// prompt looks in the folder first, and Unix shells on the PATH. One that is not found is left to fail when it is run.
fn locate(program: &OsStr) -> OsString {
    let (here, on_path) = (which::which(Path::new(".").join(program)), which::which(program));
    let found = if cfg!(windows) { here.or(on_path) } else { on_path.or(here) };
    found.map_or_else(|_| program.to_owned(), Into::into)
}

/// Fails if an empty program cannot be built and run, so that a learner is not blamed for a broken set-up.
pub fn verify_set_up(toolchain: &Toolchain, settings: &JudgeSettings, rights: Rights) -> Result<()> {
    let source = Source::new("empty".to_owned(), toolchain.empty_program, toolchain.language, None, &[]);
    let said = match Program::build(&source, settings, rights)? {
        Err(said) => said,
        Ok(mut program) => match program.run("", Duration::from_secs(10))? {
            Run { ending: Ending::Crashed { .. }, output, errors, .. } => {
                (output + &errors).trim_end().into()
            }
            _ => return Ok(()),
        },
    };
    // The empty program is gridwave's own, so it is safe to find out whether confinement is what stops it.
    Err(Error::Refused(
        if rights == Rights::Confined && verify_set_up(toolchain, settings, Rights::Full).is_ok() {
            say::toolchain_out_of_reach(toolchain.language.name, said)
        } else {
            say::broken_set_up(toolchain.language.name, said, (toolchain.install)())
        },
    ))
}
