//! Limits on memory, a full disk and a real terminal, by the means that Linux has.

use std::io::{BufRead, BufReader, Read};
use std::process::{Command, Stdio};

use crate::harness::{BINARY, Folder, Run, open_map};
use crate::unix::shell;

#[test]
fn running_out_of_memory_is_an_error() {
    let folder = Folder::new();
    folder.write("big.map", open_map(6000, 6000));
    // The file takes 36 MB and its distances 144 MB, so these run out while reading, building and searching.
    for kilobytes in [60_000, 90_000, 170_000] {
        let script = format!(r#"ulimit -v {kilobytes}; exec "$0" distances big.map --from 0,0 --out d.npy"#);
        shell(&folder, &script).refused(&["out of memory"]);
    }
    assert!(!folder.path("d.npy").exists());
}

#[test]
fn a_full_disk_is_an_error() {
    shell(&Folder::new(), r#"exec "$0" path maze.txt > /dev/full"#).refused(&["standard output"]);
}

/// Runs a line of `sh` on a terminal, whose screen goes to standard output.
fn on_terminal(folder: &Folder, line: &str) -> Command {
    let mut command = folder.program("script");
    command.args(["-qec", line, "/dev/null"]).envs([("G", BINARY), ("TERM", "xterm"), ("SHELL", "/bin/sh")]);
    command
}

#[test]
#[ignore = "needs script, from util-linux"]
fn a_picture_fits_the_window_and_honours_no_color() {
    let folder = Folder::new();
    let line = r#"stty cols 56 rows 16; "$G" path maze.png --picture -"#;
    assert!(Run::of(&mut on_terminal(&folder, line)).exits(0).contains('\x1b'));
    let plain = Run::of(on_terminal(&folder, line).env("NO_COLOR", "1"));
    let lines: Vec<_> = plain.exits(0).lines().collect();
    assert!(!plain.stdout.contains('\x1b') && (5..16).contains(&lines.len()), "{}", plain.stdout);
    assert!(lines.iter().all(|line| line.chars().count() <= 56), "{}", plain.stdout);
}

#[test]
#[ignore = "needs script, from util-linux"]
fn long_work_shows_progress_and_wipes_it() {
    let folder = Folder::new();
    // The command waits for its map for as long as this test likes. `timeout` ends a run that shows nothing.
    let line = r#"mkfifo slow; timeout 60 "$G" reach slow --json"#;
    let mut child = on_terminal(&folder, line).stdout(Stdio::piped()).spawn().unwrap();
    let mut screen = BufReader::new(child.stdout.take().unwrap());
    let mut shown = Vec::new();
    screen.read_until(b'.', &mut shown).unwrap();
    assert!(shown.ends_with(b"reading the map."), "{shown:?}");

    folder.write("slow", "S..\n");
    let mut rest = String::new();
    screen.read_to_string(&mut rest).unwrap();
    assert!(child.wait().unwrap().success());
    assert!(rest.ends_with("\r\x1b[2K{\"count\":3}\r\n"), "{rest:?}");
}
