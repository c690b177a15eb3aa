//! `--picture`. What the pictures look like is tested in `gridwave-draw`.

use crate::harness::{Folder, Run, open_map};

#[test]
fn every_command_draws_every_kind() {
    let folder = Folder::new();
    for command in ["path", "reach", "distances", "info"] {
        let plain = folder.run(&format!("{command} maze.txt --json")).json(0);
        for (kind, start) in [("png", &b"\x89PNG"[..]), ("gif", b"GIF89a"), ("svg", b"<"), ("html", b"<!")] {
            let name = format!("{command}.{kind}");
            assert_eq!(folder.run(&format!("{command} maze.txt --json --picture {name}")).json(0), plain);
            assert!(folder.bytes(&name).starts_with(start), "{name}");
        }
        assert!(folder.run(&format!("{command} maze.txt --picture -")).exits(0).contains('█'), "{command}");
    }
}

#[test]
fn no_path_is_drawn_too() {
    let folder = Folder::new();
    folder.pipe("S.#E\n", "path - --picture none.svg").exits(1);
    folder.pipe("S.#E\n", "path - --picture closest.svg --closest").exits(1);
    assert_ne!(folder.text("none.svg"), folder.text("closest.svg"));
}

#[test]
fn nearest_and_flow_are_drawn() {
    let folder = Folder::new();
    let draw = |flags| {
        let run = folder.run(&format!("distances rooms.map --from 1,1 --from 9,20 --picture - {flags}"));
        run.exits(0).to_owned()
    };
    assert!(draw("--nearest n.csv").contains("nearest") && !draw("").contains("nearest"));
    assert!(draw("--flow f.csv").contains('←') && !draw("").contains('←'));
}

#[test]
fn ascii_and_colour() {
    let folder = Folder::new();
    let draw = |flags, settings: &[&str]| {
        let mut command = folder.command(&format!("reach swea1953.txt --picture - {flags}"));
        Run::of(command.envs(settings.iter().map(|name| (name, "1")))).exits(0).to_owned()
    };
    let plain = draw("", &[]);
    assert!(!plain.is_ascii() && !plain.contains('\x1b'));
    assert!(draw("--ascii", &[]).is_ascii());
    assert!(draw("", &["CLICOLOR_FORCE"]).contains('\x1b'));
    assert_eq!(draw("", &["CLICOLOR_FORCE", "NO_COLOR"]), plain);
}

#[test]
fn a_picture_fits_the_columns() {
    let folder = Folder::new();
    folder.write("big.map", open_map(200, 300));
    let run =
        Run::of(folder.command("path big.map --from 0,0 --to 199,299 --picture -").env("COLUMNS", "60"));
    let widest = run.exits(0).lines().map(|line| line.chars().count()).max().unwrap();
    assert!((40..=60).contains(&widest), "{}", run.stdout);
}
