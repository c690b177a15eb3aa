//! Removing a temporary file when Ctrl-C, or closing the console, ends the process.
#![allow(unsafe_code)]

use std::fs;
use std::path::{Path, PathBuf};
use std::sync::Mutex;

#[link(name = "kernel32")]
unsafe extern "system" {
    fn SetConsoleCtrlHandler(handler: extern "system" fn(u32) -> i32, add: i32) -> i32;
}

static DOOMED: Mutex<Option<PathBuf>> = Mutex::new(None);

/// While it lives, Ctrl-C removes a file first, and then has its usual effect.
pub struct Cleanup(());

impl Cleanup {
    /// `None` if another thread has one.
    pub fn of(path: &Path) -> Option<Self> {
        DOOMED.lock().ok().filter(|doomed| doomed.is_none())?.replace(path.to_owned());
        // SAFETY: `remove` has a handler's signature, and is taken off again on drop.
        unsafe { SetConsoleCtrlHandler(remove, 1) };
        Some(Self(()))
    }
}

impl Drop for Cleanup {
    fn drop(&mut self) {
        // SAFETY: it takes off the handler that `of` added.
        unsafe { SetConsoleCtrlHandler(remove, 0) };
        if let Ok(mut doomed) = DOOMED.lock() {
            *doomed = None;
        }
    }
}

/// Runs on a thread of its own. Returning 0 passes the event on to the next handler.
extern "system" fn remove(_event: u32) -> i32 {
    if let Ok(Some(path)) = DOOMED.lock().as_deref() {
        let _ = fs::remove_file(path);
    }
    0
}
