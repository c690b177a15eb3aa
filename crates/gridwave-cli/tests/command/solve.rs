//! `solve`

use crate::harness::Folder;

const EXAMPLES: [(&str, &str); 2] = [("swea1953", "#1 12\n#2 1\n#3 36\n"), ("boj2178", "33\n")];

#[test]
fn every_strategy_prints_the_judges_output_alone() {
    let folder = Folder::new();
    for (problem, answer) in EXAMPLES {
        for flags in ["", "--strategy bfs", "--strategy dfs-backtrack", "--strategy dfs-relax"] {
            let run = folder.run(&format!("solve {problem} {problem}.txt {flags}"));
            assert_eq!((run.exits(0), &*run.stderr), (answer, ""), "{flags}");
        }
    }
}

#[test]
fn input_as_people_have_it() {
    let folder = Folder::new();
    for (problem, answer) in EXAMPLES {
        let clean = folder.text(&format!("{problem}.txt")).replace('\r', "");
        let windows = format!("\u{feff}{}", clean.replace('\n', "\r\n"));
        let utf16 = windows.encode_utf16().flat_map(u16::to_le_bytes).collect();
        let pasted = clean.replace(' ', "\u{a0}").replace('\n', " \t\n\n");
        for input in [utf16, windows.into_bytes(), pasted.into_bytes(), clean.trim_end().into()] {
            assert_eq!(folder.pipe(&input, &format!("solve {problem}")).exits(0), answer);
            assert_eq!(folder.pipe(&input, &format!("solve {problem} -")).exits(0), answer);
        }
    }
}

#[test]
fn appended_answers_get_a_warning() {
    let run = Folder::new().pipe("1\n1 2 0 0 2\n3 3\n\n#1 2\n", "solve swea1953");
    assert_eq!(run.exits(0), "#1 2\n");
    assert!(run.stderr.starts_with("warning: ") && run.stderr.contains("line 5"), "{run:?}");
}

#[test]
fn sizes_and_limits_past_the_judges() {
    let folder = Folder::new();
    assert_eq!(folder.pipe("1 1\n1\n", "solve boj2178").exits(0), "1\n");
    assert_eq!(folder.pipe(open_maze(400), "solve boj2178").exits(0), "799\n");
    assert_eq!(folder.pipe("1\n1 2 0 0 99999999999\n3 3\n", "solve swea1953").exits(0), "#1 2\n");
}

#[test]
fn no_path_prints_minus_one_and_exits_1() {
    let folder = Folder::new();
    for flags in ["", "--strategy bfs"] {
        assert_eq!(folder.pipe("2 2\n10\n01\n", &format!("solve boj2178 {flags}")).exits(1), "-1\n");
    }
}

#[test]
fn running_out_of_steps_exits_3() {
    let run = Folder::new().pipe(open_maze(12), "solve boj2178 --strategy dfs-backtrack");
    assert_eq!(run.exits(3), "");
    assert!(run.stderr.contains("budget"), "{run:?}");
}

#[test]
fn a_fault_in_any_case_prints_no_answer() {
    let folder = Folder::new();
    for (second, words) in [
        ("2 2 0 0 1\n1 1\n1\n", &["line 6", "fix"][..]),
        ("1 2 0 0 1\n1 8\n", &["line 5, column 3", "fix"]),
        ("1 2 0 0 0\n1 1\n", &["line 4, column 9", "L"]),
        ("1 2 1 0 1\n1 1\n", &["line 4", "(0, 1) would fit"]),
        ("1 2 0 0 1\n0 1\n", &["line 4", "wall"]),
        ("99999 99999 0 0 1\n1\n", &["line 4", "limit"]),
        ("", &["T"]),
    ] {
        folder.pipe(format!("2\n1 1 0 0 1\n1\n{second}"), "solve swea1953").refused(words);
    }
    folder.run("solve boj2178 swea1953.txt").refused(&["swea1953.txt", "line"]);
    folder.run("solve boj2178").refused(&["standard input", "empty"]);
}

fn open_maze(size: usize) -> String {
    format!("{size} {size}\n{}", ("1".repeat(size) + "\n").repeat(size))
}
