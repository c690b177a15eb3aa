//! Running a command under limits of time, memory and output.
//!
//! Time is CPU time plus time spent asleep. Time spent waiting for a core is left out, so that a busy machine
//! does not fail a right program.

#[cfg(target_os = "linux")]
#[path = "linux.rs"]
mod meter;
#[cfg(target_vendor = "apple")]
#[path = "macos.rs"]
mod meter;
/// Any other Unix tells a program's time only once it has ended.
#[cfg(all(unix, not(any(target_os = "linux", target_vendor = "apple"))))]
mod meter {
    pub fn usage(_: libc::pid_t) -> super::usage::Usage {
        Default::default()
    }
}
#[cfg_attr(unix, path = "unix.rs")]
#[cfg_attr(windows, path = "windows.rs")]
mod os;
mod output;
mod usage;
mod written;

use std::io::{self, Seek, Write};
use std::path::Path;
use std::process::{Command, ExitStatus, Stdio};
use std::thread;
use std::time::{Duration, Instant};

pub(crate) use output::head_of;
pub(crate) use usage::Allowance;

use gridwave_judge::{Ending, Error, Result, Run};
use tempfile::NamedTempFile;

use crate::say;
use crate::signals::{go_on, was_interrupted};

const LONGEST_PAUSE: Duration = Duration::from_millis(10);
/// If a pause lasts longer than this, gridwave itself was stopped or the machine was suspended.
const LONGEST_WAIT: Duration = Duration::from_millis(200);

/// Runs a command on `input`, and then ends every process in its group. Its streams are files in `folder`:
/// they cannot fill up and block, and a program may ask for its input's size, as it may on a judge. All that
/// the folder grows by counts as output.
pub(crate) fn run(command: Command, input: &str, folder: &Path, allowance: Allowance) -> Result<Run> {
    let stdin = || -> io::Result<_> {
        let mut file = NamedTempFile::new_in(folder)?;
        file.write_all(input.as_bytes())?;
        file.rewind()?;
        Ok(file.into_parts())
    };
    let (file, _name) = stdin().map_err(Error::system(say::write_scratch()))?;
    supervise(command, file.into(), folder, allowance)
}

/// Runs a command, and returns the run if it took no byte of standard input. Only a pipe can tell, since a file keeps its
/// place when it is opened again as `/dev/stdin`.
pub(crate) fn run_ignoring_input(
    command: Command,
    input: &str,
    folder: &Path,
    allowance: Allowance,
) -> Result<Option<Run>> {
    /// Every system's pipes hold this much.
    const FITS: usize = 4000;
    let start = &input.as_bytes()[..input.len().min(FITS)];
    let filled = || -> io::Result<_> {
        let (reader, mut writer) = io::pipe()?;
        writer.write_all(start)?;
        Ok((reader.try_clone()?, reader))
    };
    let (stdin, mut unread) = filled().map_err(Error::system(say::write_scratch()))?;
    let run = supervise(command, stdin.into(), folder, allowance)?;
    Ok(io::copy(&mut unread, &mut io::sink()).is_ok_and(|left| left == start.len() as u64).then_some(run))
}

fn supervise(mut command: Command, stdin: Stdio, folder: &Path, allowance: Allowance) -> Result<Run> {
    let name = command.get_program().display().to_string();
    let supervised = move || -> io::Result<_> {
        let (mut output, mut errors) = (NamedTempFile::new_in(folder)?, NamedTempFile::new_in(folder)?);
        command.stdin(stdin).stdout(output.as_file().try_clone()?).stderr(errors.as_file().try_clone()?);
        if !allowance.keeps_output {
            command.stdout(Stdio::null());
        }
        let before = written::size_of(folder);
        let mut group = os::Group::spawn(&mut command, allowance)?;
        let (mut run, status) =
            watch(&mut group, || written::size_of(folder).saturating_sub(before), allowance)?;
        (run.output, run.clipped) = output::head(output.as_file_mut())?;
        run.errors = output::head_and_tail(errors.as_file_mut())?;
        Ok((run, status))
    };
    let ended = supervised();
    go_on()?;
    let (run, status) = ended.map_err(Error::system(say::run(&name)))?;
    os::was_loaded(status).map_err(|reason| Error::Refused(say::not_loaded(name, reason)))?;
    Ok(run)
}

fn watch(
    group: &mut os::Group,
    written: impl Fn() -> u64,
    allowance: Allowance,
) -> io::Result<(Run, ExitStatus)> {
    // For a program that neither runs nor sleeps, or whose time cannot be read.
    let backstop = allowance.time * 20 + Duration::from_secs(10);
    let (mut waited, mut last_look) = (Duration::ZERO, Instant::now());
    let (mut cpu, mut slept, mut memory) = (Duration::ZERO, Duration::ZERO, 0);
    let mut pause = LONGEST_PAUSE / 16;
    let over_limit = |time: Duration, memory: u64, unnamed_files: u64| {
        if memory > allowance.memory {
            Some(Ending::OutOfMemory)
        } else if time > allowance.time {
            Some(Ending::OutOfTime)
        } else {
            (written().saturating_add(unnamed_files) > allowance.output).then_some(Ending::TooMuchOutput)
        }
    };
    let stopped = loop {
        thread::sleep(pause);
        if group.has_exited()? || was_interrupted() {
            break None;
        }
        let usage = group.usage();
        (cpu, memory) = (cpu.max(usage.cpu), memory.max(usage.memory));
        slept += if usage.asleep { pause } else { Duration::ZERO };
        let ending =
            over_limit(cpu + slept.saturating_sub(allowance.free_sleep), memory, usage.unnamed_files);
        waited += std::mem::replace(&mut last_look, Instant::now()).elapsed().min(LONGEST_WAIT);
        if ending.is_some() || waited > backstop {
            break ending.or(Some(Ending::OutOfTime));
        }
        pause = LONGEST_PAUSE.min(pause * 3 / 2);
    };
    let (status, final_cpu) = group.end()?;
    let time = cpu.max(final_cpu) + slept.saturating_sub(allowance.free_sleep);
    let ending = stopped.or_else(|| over_limit(time, memory, 0)).unwrap_or_else(|| ending(status));
    Ok((Run { ending, time, memory, ..Run::default() }, status))
}

fn ending(status: ExitStatus) -> Ending {
    if status.success() {
        return Ending::Finished;
    }
    os::crash(status).unwrap_or_else(|| Ending::Crashed {
        how: gridwave_judge::exited(status.code().unwrap_or(-1)),
        bad_access: false,
    })
}
