//! Reading a process's usage from `/proc`.

use std::collections::HashMap;
use std::fs;
use std::os::unix::fs::MetadataExt;
use std::time::Duration;

use procfs::process::Process;
use procfs::{page_size, ticks_per_second};

use super::usage::Usage;

/// The usage of a process and its descendants. Without `/proc` it is nothing, and not asleep.
pub fn usage(child: libc::pid_t) -> Usage {
    let mut usage = Usage::default();
    let (mut threads, mut awake) = (0, 0);
    let mut unnamed = HashMap::new();
    let mut waiting = vec![child];
    while let Some(id) = waiting.pop() {
        // Any of them may end while it is read.
        let Ok(process) = Process::new(id) else { continue };
        if let Ok(stat) = process.stat() {
            let of_reaped_children = (stat.cutime + stat.cstime) as u64;
            let ticks = stat.utime + stat.stime + of_reaped_children;
            usage.cpu += Duration::from_millis(ticks * 1000 / ticks_per_second());
            usage.memory += stat.rss * page_size();
        }
        // The library tells a file's name, and not its size.
        let open = fs::read_dir(format!("/proc/{id}/fd")).into_iter().flatten().flatten();
        let open = open.filter_map(|link| fs::metadata(link.path()).ok());
        unnamed.extend(open.filter(|file| file.nlink() == 0).map(|file| (file.ino(), file.len())));
        for thread in process.tasks().into_iter().flatten().flatten() {
            threads += 1;
            awake += usize::from(thread.stat().is_ok_and(|stat| matches!(stat.state, 'R' | 'D')));
            waiting.extend(thread.children().into_iter().flatten().map(u32::cast_signed));
        }
    }
    Usage { asleep: threads > 0 && awake == 0, unnamed_files: unnamed.values().sum(), ..usage }
}
