//! Files from elsewhere, with their known answers. `GRIDWAVE_DATA` names their folder.

use std::path::PathBuf;
use std::{env, fs};

use serde_json::json;

use crate::harness::{Folder, Run};

fn data(name: &str) -> PathBuf {
    let folder = env::var_os("GRIDWAVE_DATA").expect("set GRIDWAVE_DATA to the folder of real files");
    PathBuf::from(folder).join(name)
}

fn run(line: &str, name: &str) -> Run {
    Run::of(Folder::new().command(line).arg(data(name)))
}

#[test]
#[ignore = "needs GRIDWAVE_DATA"]
fn judge_samples() {
    for name in ["swea1953/sample_input.txt", "swea1953/input_with_answers_appended.txt"] {
        let solved = run("solve swea1953", name);
        assert_eq!(solved.exits(0), "#1 5\n#2 15\n#3 29\n#4 67\n#5 71\n");
        assert_eq!(solved.stderr.contains("warning"), name.contains("appended"));
        assert_eq!(run("reach --case 4 --json", name).json(0)["count"], 67);
    }
    for (number, cells) in (1..).zip([15, 9, 38, 13]) {
        let name = format!("boj2178/sample{number}.in");
        assert_eq!(run("solve boj2178", &name).exits(0), format!("{cells}\n"));
        assert_eq!(run("path --json", &name).json(0)["steps"], cells - 1);
    }
}

#[test]
#[ignore = "needs GRIDWAVE_DATA"]
fn mazes_need_no_options() {
    for (name, steps) in [
        ("text/aoc2024-day20-example.txt", 84),
        ("text/aoc2024-day16-example1.txt", 28),
        ("text/cs50-maze2.txt", 30),
        ("text/stars-maze6.txt", 68),
        ("micromouse/classic/alljapan-045-2024-exp-fin.txt", 62),
        ("micromouse/classic/apec2019.txt", 105),
        ("micromouse/classic/br2025-robochallenge-day1.txt", 38),
        ("micromouse/halfsize/japan2009hef.txt", 47),
        ("micromouse/halfsize/japan2016hef.txt", 132),
        ("micromouse/halfsize/taiwan2018hef.txt", 94),
        ("images/tiny.png", 15),
        ("images/normal.png", 308),
        ("images/braid200.png", 596),
        ("images/logo.png", 1788),
        ("images/perfect2k.png", 24668),
        ("images/maze_small.png", 10031),
    ] {
        assert_eq!(run("path --json", name).json(0)["steps"], steps, "{name}");
    }
}

#[test]
#[ignore = "needs GRIDWAVE_DATA"]
fn files_with_no_answer() {
    assert_eq!(run("path --json", "micromouse/classic/001.txt").json(1), json!({"found": false}));
    assert_eq!(run("reach --json", "micromouse/classic/001.txt").json(0)["count"], 232);
    run("path --from 15,0", "micromouse/training/minimaze.txt").refused(&["--to"]);
    run("info", "movingai/octile-corner/battleground.map").refused(&["octile-corner"]);
}

#[test]
#[ignore = "needs GRIDWAVE_DATA"]
fn every_scenario_matches_but_the_set_known_to_be_off() {
    for set in ["dao", "sc1", "bg512", "cities", "mazes", "rooms", "random", "mapf", "crlf", "wc3maps512"] {
        let files = fs::read_dir(data("movingai").join(set)).unwrap().map(|entry| entry.unwrap().path());
        let files: Vec<_> = files.filter(|file| file.extension() == Some("scen".as_ref())).collect();
        assert!(!files.is_empty(), "{set}");
        for file in files {
            let rows = fs::read_to_string(&file).unwrap().trim_end().lines().count() - 1;
            let off = set == "wc3maps512";
            let report = Run::of(Folder::new().command("scen --json").arg(&file)).json(off.into());
            assert_eq!(report["queries"], rows, "{file:?}");
            assert_eq!((report["matched"] == rows, report["mismatched"] == 0), (!off, !off), "{file:?}");
        }
    }
}
