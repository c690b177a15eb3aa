//! Links and limits, as Unix has them.

use std::os::unix::fs::symlink;

use crate::harness::{BINARY, Folder, Run, open_map};

/// Runs a line of `sh`, in which `$0` is the command.
pub fn shell(folder: &Folder, script: &str) -> Run {
    Run::of(folder.program("sh").args(["-c", script, BINARY]))
}

#[test]
fn a_symbolic_link_does_not_hide_the_input_or_another_output() {
    let folder = Folder::new();
    symlink("maze.png", folder.path("link.png")).unwrap();
    symlink(".", folder.path("here")).unwrap();
    symlink("a.csv", folder.path("early.csv")).unwrap();
    let before = folder.snapshot();
    for line in
        ["maze.png --picture link.png", "link.png --picture maze.png", "maze.png --picture here/maze.png"]
    {
        folder.run(&format!("path {line}")).refused(&["overwrite the input"]);
    }
    for alias in ["here/a.csv", "early.csv"] {
        folder.run(&format!("distances maze.txt --out a.csv --flow {alias}")).refused(&["--out and --flow"]);
    }
    assert_eq!(folder.snapshot(), before);
}

#[test]
fn a_write_that_fails_half_way_leaves_the_old_file() {
    let folder = Folder::new();
    folder.write("big.map", open_map(300, 300));
    folder.write("d.csv", "old");
    let before = folder.snapshot();
    shell(&folder, r#"trap '' XFSZ; ulimit -f 8; exec "$0" distances big.map --from 0,0 --out d.csv"#)
        .refused(&["cannot write d.csv"]);
    assert_eq!(folder.snapshot(), before);
}
