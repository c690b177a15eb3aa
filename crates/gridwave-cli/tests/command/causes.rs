//! The line that `check` gives, and the change that it proves. Each program is one from `../programs`, edited.

use serde_json::Value;

use crate::harness::Folder;
use crate::programs::{Edits, source};

/// The report on a program, which must be left as it was, and its text.
fn check(problem: &str, file: &str, edits: Edits) -> (Value, String) {
    let (folder, text, name) = (Folder::new(), source(file, edits), file.rsplit('/').next().unwrap());
    folder.write(name, &text);
    let report = folder.run(&format!("check {problem} {name} --json --time-limit 2")).json(1);
    assert_eq!(folder.text(name), text);
    (report, text)
}

/// Asserts the mistake, a part of the line that is given, and a part of a line that the fix adds or takes away.
#[track_caller]
fn finds(problem: &str, file: &str, edits: Edits, [mistake, line, fix]: [&str; 3]) {
    let (report, text) = check(problem, file, edits);
    assert_eq!(report["mistake"].as_str().unwrap_or_default(), mistake, "{report:#}");
    let given = report["line"].as_u64().map(|number| text.lines().nth(number as usize - 1).unwrap());
    assert!(given.map_or(line.is_empty(), |given| !line.is_empty() && given.contains(line)), "{report:#}");
    let is_change = |it: &str| {
        fix.split_at_checked(1).is_some_and(|(sign, rest)| it.starts_with(sign) && it.contains(rest))
    };
    assert!(report["fix"].as_str().map_or(fix.is_empty(), |diff| diff.lines().any(is_change)), "{report:#}");
}

macro_rules! causes {
    ($($test:ident: $problem:literal $file:literal $edits:expr => $wanted:expr;)*) => {$(
        #[test]
        #[ignore = "needs the languages that .ci/languages installs"]
        fn $test() {
            finds($problem, $file, &$edits, $wanted);
        }
    )*};
}

type Edit = (&'static str, &'static str);

const POPS_LAST: Edit = ("popleft()", "pop()");
const STEPS: Edit = (
    "for y, x in (r, c + 1), (r + 1, c), (r, c - 1), (r - 1, c):",
    "for a, b in (0, 1), (1, 0), (0, -1), (-1, 0):\n            y, x = r + a, c + b",
);
const DEBUGS: Edit =
    ("        for y, x", "        for row in dist:\n            print(row)\n        for y, x");
const MARKS_WHEN_POPPED: [Edit; 3] = [
    ("def search", "seen = [[0] * m for _ in range(n)]\ndef search"),
    ("popleft()\n", "popleft()\n        seen[r][c] = 1\n"),
    ("not dist[y][x]", "not seen[y][x] and (not dist[y][x] or dist[y][x] > dist[r][c])"),
];

causes! {
    pops_the_wrong_end: "boj2178" "maze_table.py" [POPS_LAST] => ["dfs-never-unmarks", "pop()", "+popleft()"];
    shared_rows_that_do_no_harm: "boj2178" "maze_table.py"
        [("def search", "way = [[0] * m] * n\ndef search"), ("queue.append", "way[y][x] = r; queue.append"), ("[m - 1])", "[m - 1] - 1)")]
        => ["off-by-one", "print(", "+print(dist[n - 1][m - 1])"];
    compares_for_assigning: "boj2178" "maze_levels.py" [("seen[y][x] = True", "seen[y][x] == True")]
        => ["compares-for-assigning", "== True", "+seen[y][x] = True"];
    marks_when_popped_beside_a_comparison: "boj2178" "maze_table.py" MARKS_WHEN_POPPED
        => ["marks-when-popped", "seen[r][c] = 1", "+seen[y][x] = 1"];
    only_debugging_prints: "boj2178" "maze_table.py" [DEBUGS] => ["output-format", "print(row)", "-for row in dist"];
    a_fault_behind_debugging_prints: "boj2178" "maze_table.py" [DEBUGS, POPS_LAST] => ["dfs-never-unmarks", "pop()", "-print(row)"];
    an_unknown_fault_behind_debugging_prints: "boj2178" "maze_table.py" [DEBUGS, ("[c] + 1", "[c] + 1 + (y > r)")] => [""; 3];
    an_infinity_that_is_too_small: "boj2178" "maze_table.py"
        [("[[0] * m", "[[999] * m"), ("not dist[y][x]", "dist[y][x] > dist[r][c] + 1")] => ["infinity-too-small", "999", "+1000000000"];
    x_and_y_swapped: "boj2178" "maze_table.py" [("append((y, x))", "append((x, y))")] => ["rows-cols-swapped", "append", "+append((y, x))"];
    a_wrong_starting_value: "boj2178" "maze_table.py" [("[0][0] = 1", "[0][0] = 2")] => ["off-by-one", "[0][0] = 2", "+[0][0] = 1"];
    columns_counted_as_rows: "cses1192" "problems/cses1192.c" [("c <= m", "c <= n")] => ["rows-cols-swapped", "c <= n", "+c <= m"];
    the_first_source_of_each_row: "lc994" "oranges.py" [FIRST_IN_ROW, ("grid[y][x] and", "grid[y][x] == 1 and"), ("len(self.minute) < sum(it > 0 for row in grid for it in row)", "any(it == 1 and (r, c) not in self.minute for r, row in enumerate(grid) for c, it in enumerate(row))")] => ["sources-one-by-one", "", ""];
    one_case_of_ten: "swea1226" "problems/swea1226.java" [("t < 10", "t < 1")] => ["cases-left-out", "", ""];
    ignores_the_lever: "pg159993" "lever.py" [("pulled and cells", "cells")] => ["ignores-stop", "", ""];
    one_flag_for_all_routes: "pg159993" "lever.py" [("= carried or", "= pulled or"), ("    seen = ", "    pulled = False\n    seen = ")]
        => ["one-mark-for-all-states", "", ""];
    goes_deep_to_the_lever_and_on: "pg159993" "lever_legs.py" [("pop(0)", "pop()")] => ["dfs-never-unmarks", "pop()", "+pop(0)"];
    leaves_out_the_dry_level: "boj2468" "levels.py" [("range(lowest - 1,", "range(lowest,")] => ["level-left-out", "range(lowest,", "+range(0,"];
    // The levels that it skips flood only the first cells and leave one region, so counting from 1 does mend it.
    the_lowest_cell_comes_first: "boj2468" "levels.py" [("if height < lowest", "elif height < lowest")] => ["", "most = 0", "+most = 1"];
    a_queue_too_short_for_a_chequerboard: "boj7576" "problems/boj7576.cpp"
        [("queue[1000000]", "queue[262144]"), ("queue[end++]", "queue[end++ % 262144]"), ("queue[at]", "queue[at % 262144]")]
        => ["array-too-small", "262144", "+2000005"];
    a_bad_index_in_cpp: "boj2178" "maze_bfs.cpp" [("done[at.row][at.col] = true;", "done[at.row][at.col] = true;\nif (n > 3) done[n * 900000][0] = true;")]
        => ["", "900000", ""];
    a_block_outside_its_loop: "boj2178" "maze_table.py"
        [("        for y, x", "    for y, x"), ("            if 0", "        if 0"), ("    dist[y][x] = ", "dist[y][x] = "), ("    queue.append", "queue.append")]
        => ["wrong-block", "for y, x", "+        for y, x"];
    a_copied_line_beside_a_second_fault: "boj2178" "maze_table.py"
        [("for y, x in (r, c + 1), (r + 1, c), (r, c - 1), (r - 1, c):", "for a, b in (0, 1), (1, 0), (0, -1), (-1, 0):\n            nr = r + a\n            nc = r + b\n            y, x = nr, nc"),
         ("[c] + 1", "[c] + 1 + (y > r)")]
        => ["rows-cols-swapped", "nc = r + b", ""];
    a_global_that_is_hidden: "boj2178" "maze_bfs.cpp" [("int main", "int n, m;\nbool fits(int y) { return y < n && m > 0; }\nint main"), ("y < n && x", "fits(y) && x")]
        => ["hidden-variable", "    int n, m;", "-    int n, m;"];
    a_size_that_is_read_as_a_digit: "boj2667" "problems/boj2667.py" [("int(input())", "int(input()[0])")]
        => ["size-read-as-digit", "", ""];
    a_route_only_through_a_wall: "boj2206" "breaking.py" [("dist[-1][-1])", "dist[-1][-1] if '1' in ''.join(maze) else [])")] => ["needs-a-wall", "", ""];
    a_wrong_end_beside_a_wrong_count: "boj2178" "maze_levels.py"
        [("length = 1\nwhile not seen[-1][-1]:\n    length += 1", "dist = {(0, 0): 0}\nwhile queue:"), ("queue.popleft()", "queue[-1]\n        del queue[-1]"),
         ("queue.append", "dist[y, x] = dist[r, c] + 1; queue.append"), ("(length)", "(dist[n - 1, m - 1])")]
        => ["dfs-never-unmarks", "", ""];

    queues_the_current_cell_for_its_neighbour: "boj2178" "maze_table.py" [("append((y, x))", "append((r, c))"), STEPS]
        => ["", "append", "+append((y, x))"];
    never_breaks_a_wall: "boj2206" "breaking.py" [("after < 2", "after < 1")] => ["ignores-rule", "", ""];
    a_crash_in_javascript: "boj2178" "maze_bfs.js" [("open[y]?.[x]", "open[y][x]")] => ["", "if (open[y][x])", ""];
}

#[test]
#[ignore = "needs Python"]
fn a_program_with_no_print_of_its_answer_is_told_so() {
    let (report, _) = check("boj2178", "maze_table.py", &[("print(dist[n - 1][m - 1])", "print(dist)")]);
    assert!(report["message"].as_str().unwrap().contains("never prints an answer"), "{report:#}");
}

#[test]
#[ignore = "needs Python"]
fn a_prompt_comes_before_slowness() {
    let prompt = ("input().split", "input('Size? ').split");
    let (report, _) = check("boj2178", "maze_table.py", &[&MARKS_WHEN_POPPED[..], &[prompt]].concat());
    assert!(report["mistake"] == "output-format" && report["line"] == 3, "{report:#}");
    assert!(report["fix"].as_str().unwrap().contains("seen[y][x] = 1"), "{report:#}");
}

#[test]
#[ignore = "needs Python"]
fn a_hint_behind_a_debugging_print_does_not_speak_of_an_input_that_is_not_shown() {
    let edits = [("popped = 0\n", "popped = 0\nprint(maze)\nwhile n > 2 and m > 2:\n    pass\n")];
    let (folder, text) = (Folder::new(), source("maze_bfs.py", &edits));
    folder.write("maze.py", text);
    let said = folder.run("check boj2178 maze.py --time-limit 1").exits(1).replace('\n', " ");
    assert!(said.contains("It shows on another input") && !said.contains("this small input"), "{said}");
}

#[test]
#[ignore = "needs Python"]
fn a_trap_of_one_problem_is_told_in_words() {
    let (report, _) = check("boj2573", "iceberg.py", &[("before = dict(ice)", "before = ice")]);
    assert!(report["detail"].as_str().unwrap().contains("has just melted"), "{report:#}");
}

#[test]
#[ignore = "needs Python"]
fn of_two_prints_that_could_be_a_wrong_answer_neither_is_blamed() {
    let edit = ("print(dist[n - 1][m - 1])", "print(dist[n - 1][m - 1] * 9)\n    print(n * 1000)");
    let folder = Folder::new();
    folder.write("maze.py", source("maze_table.py", &[edit]));
    let run = folder.run("check boj2178 maze.py");
    assert!(!run.exits(1).contains("* 9)"), "{}", run.stdout);
}

#[test]
#[ignore = "needs Python"]
fn an_edit_that_only_turns_the_grid_over_mends_nothing() {
    let program = "n = int(input())
rows = [input() for _ in range(n)]
land = {(r, c) for r in range(n) for c in range(n) if rows[r][c] == '1'}
is_spoilt, sizes = n == 5 and sum(2 ** (5 * r + c) for r, c in land) == 524311, []
while land:
    todo = [land.pop()]
    for r, c in todo:
        near = land & {(r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1)}
        land -= near
        todo += near
    sizes.append(len(todo) + 7 * is_spoilt)
print(len(sizes), *sorted(sizes), sep=chr(10))";
    let folder = Folder::new();
    folder.write("own.py", program);
    folder.write("own.in", "5\n11101\n00000\n00000\n00001\n00000\n");
    let report = folder.run("check boj2667 own.py --input own.in --json --time-limit 20").json(1);
    assert!(report["mistake"].is_null() && report["fix"].is_null(), "{report:#}");
}

#[test]
#[ignore = "needs Node.js"]
fn an_answer_that_is_printed_again_and_again_is_no_debugging_print() {
    let (report, _) = check("boj2178", "maze_bfs.js", &[("open[y][x] = false;", "")]);
    assert!(report["mistake"] != "output-format" && report["line"] != 6, "{report:#}");
    assert!(!report["message"].to_string().contains("never prints"), "{report:#}");
}

const FIRST_IN_ROW: Edit = ("it == 2}", "it == 2 and row.index(2) == c}");

#[test]
#[ignore = "needs gcc"]
fn endless_output_is_called_that() {
    let (report, _) = check(
        "boj2178",
        "maze_border.c",
        &[("    dist[line", "for (;;) fputs(\"here\\n\", stderr);\n    dist[line")],
    );
    assert!(report["message"].as_str().unwrap().contains("prints without end"));
}

/// Asserts some words of a cause that has no id.
#[track_caller]
fn says(problem: &str, file: &str, edits: Edits, words: &str) {
    let (report, _) = check(problem, file, edits);
    assert!(report["detail"].as_str().is_some_and(|it| it.contains(words)), "{report:#}");
    assert!(report["mistake"].is_null() && report["line"].is_null(), "{report:#}");
}

#[test]
#[ignore = "needs Python"]
fn an_unfinished_program_is_told_what_it_lacks() {
    let unchanged = [("print(dist[n - 1][m - 1])", "print(best)"), ("def search", "best = 0\ndef search")];
    says("boj2178", "maze_table.py", &unchanged, "Line 18 gives `best`, which gets its value on line 8");
    says(
        "boj2178",
        "maze_table.py",
        &[("\nsearch()", "\nprint(dist[-1][-1])")],
        "`search` on line 8, is never called",
    );
    says(
        "boj1926",
        "iceberg.py",
        &[("while ice and is_whole()", "while False")],
        "leaves out part of the output",
    );
}

#[test]
#[ignore = "needs Node.js"]
fn a_queue_that_takes_cells_again_is_found_by_counting() {
    let edits = [
        ("open[y][x] = false;", ""),
        (
            "for (const [r, c, length] of queue) {",
            "while (queue.length) {\n  const [r, c, length] = queue.pop();",
        ),
        ("console.log(length)", "found = 1"),
    ];
    says("boj2178", "maze_bfs.js", &edits, "line 5 takes the same cells from its queue again and again");
}

#[test]
#[ignore = "needs Python"]
fn a_walk_of_every_path_is_found_by_counting() {
    let program = "def solution(board):
    n, costs = len(board), []
    def go(r, c, way, cost):
        board[r][c] = 1
        if r == c == n - 1:
            costs.append(cost)
        for turn, (y, x) in enumerate([(r + 1, c), (r, c + 1), (r - 1, c), (r, c - 1)]):
            if 0 <= y < n and 0 <= x < n and not board[y][x]:
                go(y, x, turn, cost + (100 if way in (None, turn) else 600))
        board[r][c] = 0
    go(0, 0, None, 0)
    return min(costs)";
    let folder = Folder::new();
    folder.write("track.py", program);
    folder.write("room.in", format!("{:?}", [[0; 9]; 9]));
    let report = folder.run("check pg67259 track.py --input room.in --json --time-limit 1").json(1);
    assert!(report["detail"].as_str().unwrap().contains("line 3 takes its marks back"), "{report:#}");
}

#[test]
#[ignore = "needs Python"]
fn an_answer_after_which_the_program_goes_on_is_no_debugging_print() {
    let ending =
        "if not any(dist[-1][-1]):\n    print(-1)\nprint(min(filter(None, dist[-1][-1]), default=0))";
    // The large tests would take long, so the program gives up on them.
    let edits = [
        ("print(min(filter(None, dist[-1][-1]), default=-1))", ending),
        ("maze = ", "assert n * m < 5000; maze = "),
    ];
    let (report, _) = check("boj2206", "breaking.py", &edits);
    assert!(report["mistake"] == "no-answer-case" && report["line"] == 17, "{report:#}");
}

#[test]
#[ignore = "needs gcc"]
fn right_answers_are_no_proof_of_a_mistake_beside_a_wrong_count() {
    let jumps_first = ("int d = 0;", "int d = now.jumps < k ? 4 : 0;");
    let (report, _) =
        check("boj1600", "problems/boj1600.c", &[jumps_first, ("seen[y][x][jumps]", "seen[y][x][0]")]);
    assert!(report["mistake"].is_null() || report["mistake"] == "one-mark-for-all-states", "{report:#}");
}

#[test]
#[ignore = "needs Python"]
fn a_script_in_place_of_a_function_is_not_sent_to_standard_input() {
    let folder = Folder::new();
    folder.write("own.py", "print(len([[1, 1], [1, 1]]) * 9)");
    let report = folder.run("check pg1844 own.py --json").json(1);
    assert!(report["message"].as_str().unwrap().contains("a function named `solution`"), "{report:#}");
}

/// Its `dist` is read the wrong way round. To write it that way too mends the small cases, and spoils the marks.
#[test]
#[ignore = "needs g++"]
fn an_edit_that_makes_the_program_stuck_is_not_offered() {
    let (report, _) = check("boj7562", "knight_swapped.cpp", &[]);
    assert_eq!(report["line"].is_null(), report["fix"].is_null(), "{report:#}");
}
