//! Confining a process with Landlock and seccomp. Neither needs privileges or namespaces, so both also work in a
//! container, and where a distribution has shut namespaces off.
#![allow(unsafe_code)]

mod calls;
mod files;

use std::os::fd::{AsRawFd, FromRawFd, OwnedFd};
use std::os::unix::process::CommandExt;
use std::path::Path;
use std::process::Command;
use std::{io, mem};

use procfs::{Current, LoadAverage};
use rustix::process::{Resource, Rlimit, getpid, getrlimit, set_child_subreaper, setrlimit};
use rustix::thread::{CapabilitySet, CapabilitySets, capabilities, set_capabilities};

use super::{Role, Sandbox};

/// How many processes and threads a program may start.
const MOST_THREADS: u64 = 1024;

pub fn can_confine() -> bool {
    files::is_supported() && calls::is_supported()
}

/// Makes the command confine itself as it starts. If it cannot, it does not start.
pub fn confine(command: &mut Command, sandbox: &Sandbox, role: Role, folder: &Path) -> io::Result<()> {
    let mut files = Some(files::allowed(sandbox, role, folder).map_err(io::Error::other)?);
    let filters = calls::filters(role, files::can_fence_signals()).map_err(io::Error::other)?;
    let most_threads = thread_limit();
    let enter = move || {
        close_inherited_files()?;
        // Its orphans then stay its descendants, whose time and memory are counted.
        set_child_subreaper(Some(getpid()))?;
        setrlimit(Resource::Nproc, Rlimit { current: most_threads, maximum: most_threads })?;
        if role == Role::Debugger {
            enter_own_network()?;
        }
        drop_privileges()?;
        files::enforce(files.take().ok_or(io::ErrorKind::InvalidInput)?)?;
        filters
            .iter()
            .try_for_each(|it| seccompiler::apply_filter(it).map_err(|_| io::Error::last_os_error()))
    };
    // SAFETY: between fork and exec the closure only makes system calls; it takes no lock and no memory.
    unsafe { command.pre_exec(enter) };
    Ok(())
}

/// The kernel's limit counts all of a user's threads, so it is set a little above the number that exist.
fn thread_limit() -> Option<u64> {
    let existing = LoadAverage::current().ok().map(|load| u64::from(load.max));
    existing.map(|count| count + MOST_THREADS).into_iter().chain(getrlimit(Resource::Nproc).current).min()
}

/// A file or socket that the user's shell left open would get past every rule.
fn close_inherited_files() -> io::Result<()> {
    // SAFETY: with this flag nothing is closed until the program starts.
    checked(unsafe { libc::syscall(libc::SYS_close_range, 3, u32::MAX, libc::CLOSE_RANGE_CLOEXEC) } as i32)?;
    Ok(())
}

/// Root keeps only its way past the modes of files, since its toolchain may belong to another user.
fn drop_privileges() -> io::Result<()> {
    let kept = capabilities(None)?.effective & CapabilitySet::DAC_OVERRIDE;
    let inheritable = CapabilitySet::empty();
    Ok(set_capabilities(None, CapabilitySets { effective: kept, permitted: kept, inheritable })?)
}

/// Leaves the machine's network for a new one that has only a loopback interface.
fn enter_own_network() -> io::Result<()> {
    // SAFETY: the process has one thread. The socket is new, all zeros is a valid `ifreq`, and the request reads one.
    unsafe {
        checked(libc::unshare(libc::CLONE_NEWUSER | libc::CLONE_NEWNET))?;
        let socket = OwnedFd::from_raw_fd(checked(libc::socket(libc::AF_INET, libc::SOCK_DGRAM, 0))?);
        let mut loopback: libc::ifreq = mem::zeroed();
        loopback.ifr_name[..2].copy_from_slice(&[b'l' as _, b'o' as _]);
        loopback.ifr_ifru.ifru_flags = libc::IFF_UP as _;
        checked(libc::ioctl(socket.as_raw_fd(), libc::SIOCSIFFLAGS as _, &loopback))?;
    }
    Ok(())
}

fn checked(result: i32) -> io::Result<i32> {
    if result < 0 { Err(io::Error::last_os_error()) } else { Ok(result) }
}
