//! The one handler for Ctrl-C and requests to end. It is installed only while there is something to clean up, since
//! the process may be a Python interpreter with handlers of its own. That rules out signal-hook and ctrlc: neither can
//! put an earlier handler back.
//!
//! While an [`Interrupts`] lives, a signal only sets a flag. Otherwise it removes the [`RemoveOnSignal`] file, and has its
//! usual effect.

#[cfg_attr(unix, path = "unix.rs")]
#[cfg_attr(windows, path = "windows.rs")]
mod os;
mod state;

use std::path::Path;
use std::sync::atomic::Ordering::SeqCst;
use std::sync::{Mutex, MutexGuard};

use gridwave_judge::{Error, Result};
use state::{DEFERRING, INTERRUPTED};

/// While it lives, a signal ends nothing, so that there is time to stop a program and remove its folder.
pub struct Interrupts(Option<os::Handler>);

impl Interrupts {
    pub fn catch() -> Self {
        DEFERRING.fetch_add(1, SeqCst);
        Self(Some(os::Handler::install(true)))
    }
}

impl Drop for Interrupts {
    fn drop(&mut self) {
        drop(self.0.take());
        if DEFERRING.fetch_sub(1, SeqCst) == 1 {
            INTERRUPTED.store(false, SeqCst);
        }
    }
}

/// Whether a signal has come during an [`Interrupts`].
pub fn was_interrupted() -> bool {
    INTERRUPTED.load(SeqCst)
}

/// The same, as an error.
pub fn go_on() -> Result<()> {
    if was_interrupted() { Err(Error::Interrupted) } else { Ok(()) }
}

/// While it lives, a signal that would end the process removes a file first.
pub struct RemoveOnSignal {
    _handler: os::Handler,
    _turn: MutexGuard<'static, ()>,
}

impl RemoveOnSignal {
    /// `None` if another thread has one.
    pub fn file(path: &Path) -> Option<Self> {
        static TURN: Mutex<()> = Mutex::new(());
        let turn = TURN.try_lock().ok()?;
        os::set_file_to_remove(Some(path));
        Some(Self { _handler: os::Handler::install(false), _turn: turn })
    }
}

impl Drop for RemoveOnSignal {
    fn drop(&mut self) {
        os::set_file_to_remove(None);
    }
}
