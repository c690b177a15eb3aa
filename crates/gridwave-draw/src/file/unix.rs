//! Removing a temporary file when a signal ends the process.
#![allow(unsafe_code)]

use std::ffi::{CString, c_char, c_int};
use std::os::unix::ffi::OsStrExt;
use std::path::Path;
use std::sync::atomic::{AtomicPtr, Ordering::SeqCst};
use std::sync::{Mutex, MutexGuard};
use std::{mem, ptr};

/// The file to remove, or null. Whoever swaps it out owns it.
static DOOMED: AtomicPtr<c_char> = AtomicPtr::new(ptr::null_mut());
static TURN: Mutex<()> = Mutex::new(());

/// While it lives, Ctrl-C or a request to end removes a file first, and then ends the process as usual.
///
/// A signal that is ignored or has a handler, as in a Python interpreter, is left alone: it ends nothing.
pub struct Cleanup {
    caught: Vec<c_int>,
    _turn: MutexGuard<'static, ()>,
}

impl Cleanup {
    /// `None` if another thread has one.
    pub fn of(path: &Path) -> Option<Self> {
        let turn = TURN.try_lock().ok()?;
        DOOMED.store(CString::new(path.as_os_str().as_bytes()).ok()?.into_raw(), SeqCst);
        let signals = [libc::SIGINT, libc::SIGTERM, libc::SIGHUP, libc::SIGQUIT].into_iter();
        let caught = signals.filter(|&signal| replace(signal, libc::SIG_DFL, handler())).collect();
        Some(Self { caught, _turn: turn })
    }
}

impl Drop for Cleanup {
    fn drop(&mut self) {
        for &signal in &self.caught {
            replace(signal, handler(), libc::SIG_DFL);
        }
        let path = DOOMED.swap(ptr::null_mut(), SeqCst);
        if !path.is_null() {
            // SAFETY: it came from `into_raw`, and the swap has kept it from the handler.
            drop(unsafe { CString::from_raw(path) });
        }
    }
}

/// Gives a signal the `new` handler if it has the `old` one, and says whether it did.
fn replace(signal: c_int, old: libc::sighandler_t, new: libc::sighandler_t) -> bool {
    // SAFETY: all zeros is a valid `sigaction`, and `new` is the default or `remove_and_end`.
    unsafe {
        let mut now: libc::sigaction = mem::zeroed();
        libc::sigaction(signal, ptr::null(), &mut now);
        now.sa_sigaction == old && libc::signal(signal, new) != libc::SIG_ERR
    }
}

fn handler() -> libc::sighandler_t {
    extern "C" fn remove_and_end(signal: c_int) {
        let path = DOOMED.swap(ptr::null_mut(), SeqCst);
        // SAFETY: all three calls are allowed in a handler, and nothing frees `path` after the swap.
        unsafe {
            if !path.is_null() {
                libc::unlink(path);
            }
            libc::signal(signal, libc::SIG_DFL);
            libc::raise(signal);
        }
    }
    remove_and_end as extern "C" fn(c_int) as libc::sighandler_t
}
