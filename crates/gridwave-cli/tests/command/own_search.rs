//! `check` finding where a fault shows in a program's own table. Each program is one from `../programs`, edited.

use serde_json::{Value, json};

use crate::harness::{Folder, Run};
use crate::programs::{Edits, source};

/// Checks a program, and asserts that its file is left as it was.
fn check(folder: &Folder, problem: &str, file: &str, edits: &[Edits], flags: &str) -> Run {
    let text = source(file, &edits.concat());
    folder.write(file, &text);
    let run = folder.run(&format!("check {problem} {file} {flags}"));
    assert_eq!(folder.text(file), text);
    run
}

/// Asserts no finding, for `null` or `[input]`, or else `[input, variable, cell, got, expected, text of the line]`. That input is the first test.
#[track_caller]
fn finds(problem: &str, file: &str, edits: &[Edits], wanted: Value) {
    let (folder, mut flags) = (Folder::new(), "--json --time-limit 20".to_owned());
    if let Some(input) = wanted[0].as_str() {
        folder.write("first.in", input);
        flags += " --input first.in";
    }
    let report = check(&folder, problem, file, edits, &flags).json(1);
    assert_eq!(report["verdict"], "wrong-answer", "{report:#}");
    let (own, text) = (report.get("own_search").unwrap(), source(file, &edits.concat()));
    if wanted[1].is_null() {
        return assert!(own.is_null(), "{report:#}");
    }
    let line = own["line"].as_u64().map(|line| text.lines().nth(line as usize - 1).unwrap().trim());
    let found = json!([report["input"], own["variable"], own["cell"], own["got"], own["expected"], line]);
    assert_eq!(found, wanted);
}

macro_rules! programs {
    ($($test:ident: $problem:literal $file:literal [$($edits:expr),*] => $wanted:tt;)*) => {$(
        #[test]
        #[ignore = "needs Python or Java"]
        fn $test() {
            finds($problem, $file, &[$(&$edits),*], json!($wanted));
        }
    )*};
}

type Edit = (&'static str, &'static str);

/// A mistake that no other covers: a step down counts twice.
const DOWN_TWICE: [Edit; 1] = [("[c] + 1", "[c] + 1 + (y > r)")];
const JAVA_DOWN_TWICE: [Edit; 1] = [("next(dist[at.r][at.c]);", "next(dist[at.r][at.c]) + side % 2;")];
const FROM_ZERO: [Edit; 4] = [
    ("[[0] * m", "[[-1] * m"),
    ("dist[0][0] = 1", "dist[0][0] = 0"),
    ("not dist[y][x]", "dist[y][x] < 0"),
    ("[m - 1])", "[m - 1] + 1)"),
];
const PADDED: [Edit; 7] = [
    ("[[int(tile) for tile in input()] for _ in range(n)]", "[[0] * (m + 2)]"),
    ("dist = [[0] * m for _ in range(n)]", "maze += [[0, *map(int, input()), 0] for _ in range(n)] + maze"),
    ("def search():", "dist = [[0] * 102 for _ in range(102)]\ndef search():"),
    ("dist[0][0]", "dist[1][1]"),
    ("(0, 0)", "(1, 1)"),
    ("0 <= y < n and 0 <= x < m and ", ""),
    ("[n - 1][m - 1]", "[n][m]"),
];
const TRANSPOSED: [Edit; 5] = [
    (
        "dist = [[0] * m for _ in range(n)]",
        "maze = list(map(list, zip(*maze)))\ndist = [[0] * n for _ in range(m)]",
    ),
    ("[y][x]", "[x][y]"),
    ("[r][c]", "[c][r]"),
    ("[n - 1][m - 1]", "[m - 1][n - 1]"),
    ("(r, c + 1), (r + 1, c)", "(r + 1, c), (r, c + 1)"),
];
const OVER_THE_MAP: [Edit; 3] =
    [("dist = [[0] * m for _ in range(n)]", ""), (" and not dist[y][x]", ""), ("dist", "maze")];
const IN_A_THREAD: [Edit; 1] =
    [("\n\nsearch()", "\n\nimport threading\nthreading.Thread(target=search).start()")];
const BACKWARDS: [Edit; 3] = [
    ("print(dist[n - 1][m - 1])", "print(dist[-n][-m])"),
    ("dist[0][0] =", "dist[n - 1][m - 1] ="),
    ("(0, 0)", "(n - 1, m - 1)"),
];
/// A right search, which takes long ways first and improves on them.
const RELAXING: [Edit; 2] = [("popleft", "pop"), ("not dist[y][x]", "not 0 < dist[y][x] <= dist[r][c] + 1")];
const STOPS_EARLY: [Edit; 1] = [("while queue:", "while queue and not dist[-1][-1]:")];
const MARKS_WALLS: [Edit; 2] =
    [(" and maze[y][x] == 1", ""), ("queue.append((y, x))", "queue.extend([(y, x)] * maze[y][x])")];
/// The search is right, and the answer is spoilt afterwards, once the route is long enough to be worth tracing.
const SPOILT: [Edit; 1] = [("print(", "print((lambda it: it + 2 * (it > 6))(")];
const SPOILT_DOWN: [Edit; 1] = [("print(", "print((lambda it: it - 2 * (it > 6))(")];
const CLOSED: [Edit; 1] = [("])\n\n\n", "]))\n\n\n")];
const NEVER_LEFT: [Edit; 1] = [(" (r, c - 1),", "")];

programs! {
    nested_list: "boj2178" "maze_table.py" [DOWN_TWICE]
        => ["2 2\n11\n01\n", "dist", [1, 1], 4, 3, "dist[y][x] = dist[r][c] + 1 + (y > r)"];
    counting_from_zero: "boj2178" "maze_table.py" [DOWN_TWICE, FROM_ZERO]
        => ["2 2\n11\n01\n", "dist", [1, 1], 3, 2, "dist[y][x] = dist[r][c] + 1 + (y > r)"];
    padded: "boj2178" "maze_table.py" [DOWN_TWICE, PADDED]
        => ["2 2\n11\n01\n", "dist", [1, 1], 4, 3, "dist[y][x] = dist[r][c] + 1 + (y > r)"];
    transposed: "boj2178" "maze_table.py" [DOWN_TWICE, TRANSPOSED]
        => ["2 2\n11\n01\n", "dist", [1, 1], 4, 3, "dist[x][y] = dist[c][r] + 1 + (y > r)"];
    over_the_map: "boj2178" "maze_table.py" [DOWN_TWICE, OVER_THE_MAP]
        => ["2 2\n11\n01\n", "maze", [1, 1], 4, 3, "maze[y][x] = maze[r][c] + 1 + (y > r)"];
    in_a_thread: "boj2178" "maze_table.py" [DOWN_TWICE, IN_A_THREAD]
        => ["2 2\n11\n01\n", "dist", [1, 1], 4, 3, "dist[y][x] = dist[r][c] + 1 + (y > r)"];
    never_reached: "boj2178" "maze_table.py" [NEVER_LEFT]
        => ["5 2\n11\n01\n11\n10\n11\n", "dist", [2, 0], 0, 5, null];
    round_the_edge: "boj2178" "maze_table.py" [[("0 <= x", "-m <= x")]]
        => ["2 3\n111\n001\n", "dist", [0, 2], 2, 3, "dist[y][x] = dist[r][c] + 1"];
    a_set: "swea1953" "tunnels_bfs.py" [[("hour == limit", "hour > limit")]]
        => ["1\n5 5 0 1 1\n1 1 0 0 0\n0 0 0 0 0\n0 0 0 0 0\n0 0 0 0 0\n0 0 0 0 0\n", "seen", [0, 0], true, null, "seen.add((y, x))"];
    a_dict_in_a_method: "lc994" "oranges.py" [[("pop(0)", "pop()")]]
        => ["[[2],[1],[1],[2]]\n", "self.minute", [1, 0], 2, 1, "self.minute[y, x] = self.minute[r, c] + 1"];
    costs: "swea1249" "supply.py" [[("best[r][c] + cost[y][x] < best[y][x]", "best[y][x] > 1e9"), ("heappop(heap)", "heap.pop()")]]
        => ["1\n2\n00\n10\n", "best", [1, 1], 1, 0, "best[y][x] = best[r][c] + cost[y][x]"];
    with_a_state: "boj2206" "breaking.py" [[("not dist[y][x][after]", "not any(dist[y][x])")]]
        => ["4 2\n01\n00\n11\n10\n", "dist", [2, 1], 0, 4, null];
    no_blame_for_one_mark_beside_a_fire: "boj4179" "fire.py" [[("+ 1 < limits", "+ 1 <= limits")]]
        => ["3 3\n##F\n#J.\n###\n"];
    java_array: "boj2178" "MazeTable.java" [JAVA_DOWN_TWICE]
        => ["2 2\n11\n01\n", "dist", [1, 1], 3, 2, "dist[y][x] = next(dist[at.r][at.c]) + side % 2;"];
    java_map: "boj2178" "MazeTable.java" [JAVA_DOWN_TWICE, [
        ("int[][] dist = new int[102][102];", "Map<Cell, Integer> dist = new HashMap<>();"),
        ("for (int[] row : dist) Arrays.fill(row, -1);", ""),
        ("dist[0][0] = 0", "dist.put(new Cell(0, 0), 0)"),
        ("dist[y][x] >= 0", "dist.containsKey(new Cell(y, x))"),
        ("dist[y][x] = next(dist[at.r][at.c]) + side % 2", "dist.put(new Cell(y, x), dist.get(at) + 1 + side % 2)"),
        ("dist[n - 1][m - 1]", "dist.get(new Cell(n - 1, m - 1))"),
    ]]
        => ["2 2\n11\n01\n", "dist", [1, 1], 3, 2, "dist.put(new Cell(y, x), dist.get(at) + 1 + side % 2);"];
    java_lists: "boj2178" "MazeTable.java" [JAVA_DOWN_TWICE, [
        ("int[][] dist = new int[102][102];", "List<List<Integer>> dist = new ArrayList<>();"),
        ("for (int[] row : dist) Arrays.fill(row, -1);", "while (dist.size() < n) dist.add(new ArrayList<>(Collections.nCopies(m, -1)));"),
        ("dist[0][0] = 0", "dist.get(0).set(0, 0)"),
        ("dist[y][x] >= 0", "dist.get(y).get(x) >= 0"),
        ("dist[y][x] = next(dist[at.r][at.c]) + side % 2", "dist.get(y).set(x, dist.get(at.r).get(at.c) + 1 + side % 2)"),
        ("dist[n - 1][m - 1]", "dist.get(n - 1).get(m - 1)"),
    ]]
        => ["2 2\n11\n01\n", "dist", [1, 1], 3, 2, "dist.get(y).set(x, dist.get(at.r).get(at.c) + 1 + side % 2);"];

    no_blame_for_a_right_table: "boj2178" "maze_table.py" [SPOILT, CLOSED] => null;
    no_blame_for_marking_a_broken_wall: "boj2206" "breaking.py" [[
        ("                queue.append", "                seen[y][x] = 1 + after\n                queue.append"),
        ("queue = deque", "seen = [[0] * m for _ in range(n)]\nseen[0][0] = 1\nqueue = deque"),
        ("default=-1))", "default=-1) + (maze == ['01', '10']))"),
    ]] => ["2 2\n01\n10\n"];
    no_blame_for_improving_later: "boj2178" "maze_table.py" [RELAXING, SPOILT, CLOSED] => null;
    no_blame_for_stopping_early: "boj2178" "maze_table.py" [STOPS_EARLY, SPOILT, CLOSED] => null;
    no_blame_for_marking_walls: "boj2178" "maze_table.py" [MARKS_WALLS, SPOILT_DOWN, CLOSED] => null;
    no_blame_for_coming_back_to_the_start: "boj2178" "maze_table.py" [OVER_THE_MAP, SPOILT, CLOSED] => null;
    no_blame_for_going_backwards: "boj2178" "maze_table.py" [BACKWARDS, SPOILT_DOWN, CLOSED] => null;
    no_blame_for_backtracking: "boj2178" "maze_backtrack.py" [[("print(best)", "print(best + (best > 4))")]] => null;
    no_blame_for_the_fire: "boj4179" "fire.py" [[("print(min(exits,", "print(min([it for it in exits if it < 3],")]] => null;
    no_blame_for_right_regions: "lc200" "islands.py" [[("return len(found)", "return min(len(found), 2)")]] => null;
    no_blame_without_a_table: "boj2178" "maze_table.py" [[("\n\nsearch()", "\n\nprint(n + m - 1)")]] => null;
    no_blame_if_it_acts_otherwise_when_watched: "boj2178" "maze_table.py"
        [DOWN_TWICE, [("\n\nsearch()", "\n\nimport sys\nsearch()\nprint(end='!' if sys.gettrace() else '')")]] => null;
    the_verdict_stands_if_the_trace_dies: "boj2178" "maze_table.py"
        [DOWN_TWICE, [("\n\nsearch()", "\n\nimport sys\nassert not sys.gettrace()\nsearch()")]] => null;
    the_verdict_stands_if_the_trace_runs_out: "boj2178" "maze_table.py"
        [DOWN_TWICE, [("\n\nsearch()", "\n\nfor _ in range(60_000):\n    pass\nsearch()")]] => null;
}

#[test]
#[ignore = "needs Python"]
fn the_report_has_the_line_and_both_tables_in_either_language() {
    let folder = Folder::new();
    let run = check(&folder, "boj2178", "maze_table.py", &[&DOWN_TWICE], "");
    let rows = "   1  2           1  2\n   # [4]          # [3]\n";
    for wanted in ["Where the fault shows: Line 15 sets `dist[1][1]` to 4", "15 | dist[y][x] = ", rows] {
        assert!(run.exits(1).contains(wanted), "wanted {wanted} in {}", run.stdout);
    }
    let report = check(&folder, "boj2178", "maze_table.py", &[&DOWN_TWICE], "--json").json(1);
    assert!(report["line"].is_null(), "{report:#}");
    let run = check(&folder, "boj2178", "maze_table.py", &[&DOWN_TWICE], "--lang ko");
    assert!(run.exits(1).contains("15번째 줄이 `dist[1][1]`에 4를 씁니다."), "{}", run.stdout);
}

#[test]
#[ignore = "needs Python"]
fn a_cell_that_is_marked_and_unmarked_for_ever_is_named() {
    let edits = [("    queue.append((y, x))", "    queue.append((y, x))\n        dist[r][c] = 0")];
    let run = check(&Folder::new(), "boj2178", "maze_table.py", &[&edits], "--time-limit 1");
    let text = run.exits(1).split_whitespace().collect::<Vec<_>>().join(" ");
    assert!(text.contains("Line 15 marks `dist[") && text.contains("line 17 unmarks it, again"), "{text}");
}

#[test]
#[ignore = "needs Python"]
fn a_start_that_a_dictionary_is_made_with_counts_as_written() {
    let edits = [
        ("dist[0][0] = 1", "dist = {(0, 0): 1}"),
        ("not dist[y][x]", "(y, x) not in dist"),
        ("dist[y][x] = dist[r][c] + 1", "dist[y, x] = dist[r, c] + 1 + (y > r)"),
        ("dist[n - 1][m - 1]", "dist[n - 1, m - 1]"),
    ];
    let run = check(&Folder::new(), "boj2178", "maze_table.py", &[&edits], "--ascii");
    let mut table =
        run.exits(1).lines().skip_while(|line| !line.contains("`dist`") || !line.contains("right distances"));
    assert_eq!(table.nth(1).and_then(|row| row.split_whitespace().next()), Some("1"), "{run:#?}");
}
