//! `check` on a repository, in which each file's path names its problem.

use std::fs;

use serde_json::{Value, json};

use crate::harness::Folder;
use crate::programs::source;

/// For the tomatoes in three dimensions. It is right only where a day is enough.
const LAZY_TOMATOES: &str = "import sys
cols, rows, layers = map(int, input().split())
cells = sys.stdin.read().split()
print(0 if '0' not in cells else 1 if '1' in cells else -1)";

fn repository(files: &[(&str, &str)]) -> Folder {
    let folder = Folder::new();
    for (name, text) in files {
        fs::create_dir_all(folder.path(name).parent().unwrap()).unwrap();
        folder.write(name, text);
    }
    folder
}

fn rows(table: &Value) -> Value {
    table["programs"].as_array().unwrap().iter().map(|it| json!([it["problem"], it["verdict"]])).collect()
}

#[test]
#[ignore = "needs Python"]
fn each_file_is_checked_against_the_problem_in_its_path() {
    let maze = source("maze_bfs.py", &[]);
    let folder = repository(&[
        ("club/BOJ_1697.py", "print(1 // 0)"),
        ("club/BOJ_2178_min.py", &maze.replace("print(", "print(1 + ")),
        ("club/week3/치즈.py", "print(1 // 0)"),
        ("club/week3/토마토.py", LAZY_TOMATOES),
        ("club/백준/Silver/2178. 미로 탐색/미로 탐색.py", &maze),
    ]);
    let table = folder.run_others("check club --json --time-limit 20").json(1);
    let (wrong, listed) = (|id| json!([id, "wrong-answer"]), json!([null, null]));
    assert_eq!(
        rows(&table),
        json!([listed, wrong("boj2178"), listed, wrong("boj7569"), ["boj2178", "accepted"]])
    );

    let korean = folder.run_others("check club/BOJ_1697.py club/BOJ_2178_min.py --lang ko --time-limit 20");
    let words = ["gridwave에 없는 문제", "boj2178", "거리가 1만큼 어긋남", "1개 중 0개"];
    assert!(words.iter().all(|word| korean.exits(1).contains(word)), "{korean:#?}");

    // A file for another problem is no runtime error, even where a problem is named.
    let table = folder.run_others("check 7576 club/BOJ_1697.py club/백준 --json --time-limit 20").json(0);
    assert_eq!(rows(&table), json!([listed, ["boj2178", "accepted"]]));
}

#[test]
fn a_file_whose_problem_is_not_known_is_not_run() {
    let folder = repository(&[("club/Main.py", ""), ("club/치즈.py", "")]);
    let table = folder.run_others("check club --json");
    assert_eq!(rows(&table.json(2)), json!([[null, null], [null, null]]));
    assert!(table.stdout.contains("boj2636, boj2638") && table.stderr.contains("put its number"));
    folder.run("check club/Main.py").refused(&["names no problem", "check boj2178 club/Main.py"]);
    folder.run("check 치즈 club/Main.py").refused(&["boj2636", "boj2638"]);
    folder.run("check 2187 club/Main.py").refused(&["no problem `2187`", "similar: boj2178"]);
    folder.run("check BOJ 2178 absent.py").refused(&["absent.py"]);
    folder.run("check 미로탐색").refused(&["name the program"]);
    folder.run_others("check club --input boj2178.txt").refused(&["name the problem"]);
}

#[test]
#[ignore = "needs Python"]
fn a_helper_and_a_lucky_program_get_no_verdict() {
    let folder = repository(&[
        ("club/BOJ2178/ada.py", "input()\nprint(0)"),
        ("club/BOJ2178/utils.py", "def read_row():\n    return input()"),
        // It is right only on a grid with no tomato left to ripen, or none that can.
        ("club/토마토.py", "import sys\nprint(-1 if '0' in sys.stdin.read().split() else 0)"),
    ]);
    let table = folder.run_others("check club --json --time-limit 20").json(1);
    assert_eq!(rows(&table), json!([["boj2178", "wrong-answer"], [null, null], [null, null]]));
}
