//! One line of progress on standard error, if that is a terminal and the work takes over a second.

use std::io::{self, IsTerminal, StderrLock, Write};
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::sync::mpsc::{self, RecvTimeoutError, Sender};
use std::sync::{Arc, Mutex};
use std::thread::{self, JoinHandle};
use std::time::{Duration, Instant};

const DELAY: Duration = Duration::from_secs(1);
const TICK: Duration = Duration::from_millis(100);
const BAR: usize = 20;

/// The width of the line now on the screen. Used only while standard error is locked.
static SHOWN: AtomicUsize = AtomicUsize::new(0);

/// Shows progress until it is finished or dropped, which must happen before printing a result.
pub struct Progress {
    stage: Arc<Mutex<Stage>>,
    /// The thread that draws. It stops when the sender is dropped.
    painter: Mutex<Option<(Sender<()>, JoinHandle<()>)>>,
}

#[derive(Default)]
struct Stage {
    label: String,
    done: usize,
    total: usize,
}

impl Progress {
    /// Starts the clock. `label` says what is going on, in a few ASCII words.
    pub fn start(label: &str) -> Self {
        let mut progress = Self { stage: Arc::default(), painter: Mutex::default() };
        progress.stage(label);
        if io::stderr().is_terminal() {
            let (stop, stopped) = mpsc::channel();
            let (stage, began) = (Arc::clone(&progress.stage), Instant::now());
            let paint = move || {
                let mut wait = DELAY;
                while stopped.recv_timeout(wait) == Err(RecvTimeoutError::Timeout) {
                    let line = stage.lock().map(|stage| stage.line(began.elapsed())).unwrap_or_default();
                    show(&mut io::stderr().lock(), &line);
                    wait = TICK;
                }
            };
            let thread = thread::Builder::new().spawn(paint).ok();
            progress.painter = Mutex::new(thread.map(|thread| (stop, thread)));
        }
        progress
    }

    /// Moves on to work of unknown length.
    pub fn stage(&self, label: &str) {
        self.count(label, 0, 0);
    }

    /// Shows a bar, with `done` of `total` parts finished.
    pub fn count(&self, label: &str, done: usize, total: usize) {
        if let Ok(mut stage) = self.stage.lock() {
            *stage = Stage { label: label.to_owned(), done: done.min(total), total };
        }
    }

    /// Stops for good, and wipes the line.
    pub fn finish(&self) {
        if let Some((stop, thread)) = self.painter.lock().ok().and_then(|mut painter| painter.take()) {
            drop(stop);
            let _ = thread.join();
            aside(|_| ());
        }
    }
}

impl Drop for Progress {
    fn drop(&mut self) {
        self.finish();
    }
}

impl Stage {
    fn line(&self, elapsed: Duration) -> String {
        let Self { label, done, total } = self;
        let seconds = elapsed.as_secs_f64();
        match (done * BAR).checked_div(*total) {
            Some(filled) => format!("{label} [{:BAR$}] {done}/{total}, {seconds:.1} s", "=".repeat(filled)),
            None => format!("{label}... {seconds:.1} s"),
        }
    }
}

/// Wipes the line of progress, if there is one, and lends standard error to `write`.
pub fn aside<T>(write: impl FnOnce(&mut StderrLock) -> T) -> T {
    let mut stderr = io::stderr().lock();
    show(&mut stderr, "");
    write(&mut stderr)
}

/// Replaces the line, with no escape codes, so that any console will do.
fn show(stderr: &mut StderrLock, line: &str) {
    // A line that wrapped could not be wiped.
    let room = terminal_size::terminal_size_of(&*stderr).map_or(80, |(width, _)| usize::from(width.0)) - 1;
    let line: String = line.chars().take(room).collect();
    let width = SHOWN.swap(line.chars().count(), Relaxed);
    if width > 0 || !line.is_empty() {
        let _ = stderr.write_all(format!("\r{line:width$}\r").as_bytes());
    }
}
