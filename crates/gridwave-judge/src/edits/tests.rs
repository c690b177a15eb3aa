//! What each remedy makes of a few lines. That the edits mend whole programs is tested through the command.

use super::*;
use crate::source::{Language, Source};

const PYTHON: &Language = &Language::PYTHON;
const CPP: &Language = &Language::CPP;
const JAVA: &Language = &Language::JAVA;
const JAVASCRIPT: &Language = &Language::JAVASCRIPT;

/// The edited texts, for a maze of 100 by 100 whose answer is 199 and for which the program prints 198.
fn edited(find: fn(&Clues) -> Vec<Edit>, language: &'static Language, text: &str) -> Vec<String> {
    edited_for("boj2178", find, language, text)
}

fn edited_for(
    problem: &str,
    find: fn(&Clues) -> Vec<Edit>,
    language: &'static Language,
    text: &str,
) -> Vec<String> {
    let (problem, source) =
        (&Problem::from_name(problem).unwrap(), Source::new(String::new(), text, language, None, &[]));
    let (code, input) = (&Code::new(&source), &[problem.case(100, 100, vec![1; 10_000])]);
    let (right, got) = (Some(199), Some(198));
    let clues = Clues {
        code,
        problem,
        input,
        symptom: WrongAnswer,
        output: "[198]",
        right,
        got,
        crash_line: None,
        named: None,
        is_explained: false,
    };
    find(&clues).iter().map(|edit| edit.apply(text)).collect()
}

#[test]
fn each_sign_suggests_its_edit_first() {
    type Row = (fn(&Clues) -> Vec<Edit>, &'static Language, &'static str, &'static str);
    #[rustfmt::skip]
    let rows: &[Row] = &[
        (idioms::assign_for_compare, PYTHON, "if g[r][c] == '#':\n  seen[r][c] == 1", "if g[r][c] == '#':\n  seen[r][c] = 1"),
        (idioms::separate_rows, PYTHON, "d = [[0] * m] * (n + 1)", "d = [[0] * m for _ in range(n + 1)]"),
        (idioms::separate_rows, JAVASCRIPT, "d = Array(n).fill(Array(m).fill(0))", "d = Array(n).fill().map(() => Array(m).fill(0))"),
        (idioms::copy_rows, PYTHON, "own = g[:]\nown[r][c] = 2", "own = [row[:] for row in g]\nown[r][c] = 2"),
        (idioms::copy_rows, JAVASCRIPT, "own = [...g]; own[r][c] = 2;", "own = g.map((row) => [...row]); own[r][c] = 2;"),
        (idioms::copy_rows, JAVA, "int[][] g; own = g.clone(); own[r][c] = 2;",
            "int[][] g; own = java.util.Arrays.stream(g).map(int[]::clone).toArray(int[][]::new); own[r][c] = 2;"),
        (idioms::drop_labels, CPP, "cout << \"answer: \" << n;", "cout << n;"),
        (idioms::read_digits, CPP, "scanf(\"%d\", &n); for (;;) scanf(\"%d\", &g[r][c]);", "scanf(\"%d\", &n); for (;;) scanf(\"%1d\", &g[r][c]);"),
        (idioms::quote_digits, PYTHON, "if g[r][c] == 1: go()", "if g[r][c] == '1': go()"),
        (moves::mend_directions, PYTHON, "dr = [1, -1, 0, 0]\ndc = [0, 0, 1, 1]", "dr = [1, -1, 0, 0]\ndc = [0, 0, 1, -1]"),
        (moves::mend_directions, PYTHON, "for d in (0, 1), (1, 0), (0, -1): go()", "for d in (0, 1), (1, 0), (0, -1), (-1, 0): go()"),
        (moves::mend_directions, CPP, "int a[] = {1, -1, 0, 0}, b[] = {0, 0, 1, -1}; for (d = 0; d < 3; d++);", "int a[] = {1, -1, 0, 0}, b[] = {0, 0, 1, -1}; for (d = 0; d < 4; d++);"),
        (axes::swap_odd_ones_out, CPP, "g[y][x] = g[ny][nx] + d[x][y];", "g[y][x] = g[ny][nx] + d[y][x];"),
        (axes::swap_odd_ones_out, PYTHON, "m = 1\nfor i in range(n):\n for j in range(n): go()", "m = 1\nfor i in range(n):\n for j in range(m): go()"),
        (bounds::mend_mixed_tests, PYTHON, "if 0 < y < n and 0 <= x < m: go()", "if 0 <= y < n and 0 <= x < m: go()"),
        (bounds::add_lower_bounds, PYTHON, "if y < n and x < m: go()", "if 0 <= y < n and 0 <= x < m: go()"),
        (bounds::mend_loops, CPP, "for (int t = 1; t < T; t++) go();", "for (int t = 1; t <= T; t++) go();"),
        (bounds::queue_only_if_nearer, PYTHON, "if d[y][x] > d[r][c]: q.append(y)", "if d[y][x] > d[r][c] + 1: q.append(y)"),
        (numbers::raise_infinity, PYTHON, "d = [[99] * 100 for _ in range(100)]", "d = [[1000000000] * 100 for _ in range(100)]"),
        (numbers::enlarge_arrays, CPP, "char g[100][100];", "char g[105][105];"),
        (numbers::shift_count, CPP, "q.push({0, 0, 0});", "q.push({0, 0, 1});"),
        (idioms::compare_for_assign, CPP, "if (ok && seen[r][c] = 1) go();", "if (ok && seen[r][c] == 1) go();"),
        (idioms::size_vectors, CPP, "vector<vector<int>> g; cin >> g[r][c];", "vector<vector<int>> g(102, vector<int>(102)); cin >> g[r][c];"),
        (idioms::return_a_value, CPP, "int go() { n++; } int main() { go(); }", "void go() { n++; } int main() { go(); }"),
        (moves::take_what_is_looked_at, CPP, "while (!q.empty()) {\n  a = q.front();\n  q.push(b);\n}", "while (!q.empty()) {\n  a = q.front();\n  q.pop();\n  q.push(b);\n}"),
        (marks::test_marks, JAVA, "all: while (ok) { if (a) { q.add(b); seen[y][x] = true; } }",
            "all: while (ok) { if (a) { if (seen[y][x] == true) continue; q.add(b); seen[y][x] = true; } }"),
        (blocks::return_after_loop, PYTHON, "for p in P:\n  for d in D:\n    continue\n  return 1\n", "for p in P:\n  for d in D:\n    continue\nreturn 1\n"),
        (blocks::undo_before_return, PYTHON, "def go():\n  v[r][c] = 1\n  if end:\n    return\n  go()\n  v[r][c] = 0\n",
            "def go():\n  v[r][c] = 1\n  if end:\n    v[r][c] = 0\n    return\n  go()\n  v[r][c] = 0\n"),
        (numbers::keep_best, PYTHON, "best = float('inf')\nwhile q:\n  if end: best = n + 1\n  q.append(b)", "best = float('inf')\nwhile q:\n  if end: best = min(best, n + 1)\n  q.append(b)"),
        (names::use_own_counter, JAVASCRIPT, "for (let i = 1; i <= k; k++);", "for (let i = 1; i <= k; i++);"),
        (idioms::exit_with_zero, PYTHON, "exit(-1)", "exit(0)"),
        (idioms::compare_strings, JAVA, "if (g[r][c] != \"#\") go();", "if (!\"#\".equals(g[r][c])) go();"),
        (idioms::trim_input, JAVASCRIPT, "rows = text.split('\\n')", "rows = text.trim().split('\\n')"),
        (names::use_own_counter, CPP, "for (i = 0; i < n; i++) for (j = 0; j < m; i++);", "for (i = 0; i < n; i++) for (j = 0; j < m; j++);"),
        (names::reveal_globals, JAVA, "class A { static int n; void f() { go(n); } void g() { int n = read(); } }", "class A { static int n; void f() { go(n); } void g() { n = read(); } }"),
        (names::start_at_zero, CPP, "int main() { int n, count; cin >> n; count++; }", "int main() { int n, count = 0; cin >> n; count++; }"),
        (names::declare_global, PYTHON, "found = 0\ndef go():\n  a()\n  found = 1", "found = 0\ndef go():\n  global found\n  a()\n  found = 1"),
        (axes::finish_copied_line, PYTHON, "x, y = p\nnx = x + dx[k]\nny = y + dx[k]\ndy = []", "x, y = p\nnx = x + dx[k]\nny = y + dy[k]\ndy = []"),
        (axes::use_both_axes, PYTHON, "x = g[y][y]", "x = g[x][y]"),
        (bounds::test_other_edge, CPP, "if (x >= 0 && y >= 0 && x < n && x < m) go();", "if (x >= 0 && y >= 0 && x < n && y < m) go();"),
        (bounds::stop_before_end, CPP, "for (int r = top; r <= bottom; r++);", "for (int r = top; r < bottom; r++);"),
        (moves::keep_queue_size, JAVA, "for (int i = 0; i < q.size(); i++) q.poll();", "for (int i = 0, waiting = q.size(); i < waiting; i++) q.poll();"),
        (moves::take_what_is_read, PYTHON, "while q:\n  a = q[0]\n  q.pop()\n  q.append(b)", "while q:\n  a = q[0]\n  q.pop(0)\n  q.append(b)"),
        (blocks::return_after_loop, PYTHON, "while q:\n  q.append(b)\n  return n\n", "while q:\n  q.append(b)\nreturn n\n"),
        (blocks::finish_after_loop, PYTHON, "for a in b:\n  go()\n  days += 1\n", "for a in b:\n  go()\ndays += 1\n"),
        (blocks::go_on_after_one, PYTHON, "for d in D:\n  if r < 0: return\n  go(r)", "for d in D:\n  if r < 0: continue\n  go(r)"),
        (blocks::search_on, PYTHON, "while q:\n  if n > 99: break\n  q.append(b)\n", "while q:\n  q.append(b)\n"),
        (neighbours::rename_counter, PYTHON, "def go(i):\n for i in range(4):\n  y = i + dy[i]", "def go(i):\n for way in range(4):\n  y = i + dy[way]"),
        (neighbours::use_other_cell, PYTHON,
            "for a, b in D:\n  y, x = r + a, c + b\n  if g[y][x]: q.append((r, c))",
            "for a, b in D:\n  y, x = r + a, c + b\n  if g[y][x]: q.append((y, x))"),
        (neighbours::use_other_cell, CPP,
            "for (;;) { int y = r + a[k]; int x = c + b[k]; if (y < n && g[y][c]) go(); }",
            "for (;;) { int y = r + a[k]; int x = c + b[k]; if (y < n && g[y][x]) go(); }"),
        (neighbours::use_other_cell, JAVASCRIPT,
            "for (;;) { const [y, x] = [r + a, c + b]; d[y][x] = d[y][x] + 1; }",
            "for (;;) { const [y, x] = [r + a, c + b]; d[y][x] = d[r][c] + 1; }"),
        (marks::add_missing_mark, PYTHON,
            "def go(r):\n  if not seen[y][x]:\n    go(y)\n", "def go(r):\n  if not seen[y][x]:\n    seen[y][x] = True\n    go(y)\n"),
        (marks::give_start_distance, CPP,
            "q.push({a, b});\nwhile (ok) { d[y][x] = d[r][c] + 1; q.push({y, x}); }",
            "q.push({a, b});\nd[a][b] = 0;\nwhile (ok) { d[y][x] = d[r][c] + 1; q.push({y, x}); }"),
        (marks::mark_when_pushed, CPP,
            "q.push({0, 0});\r\nwhile (ok) {\r\n  seen[r][c] = 1; // here\r\n  if (!seen[y][x]) q.push({y, x});\r\n}",
            "q.push({0, 0});\r\nseen[0][0] = 1;\r\nwhile (ok) {\r\n  if (!seen[y][x]) { seen[y][x] = 1; q.push({y, x}); }\r\n}"),
        (marks::unmark_after_loop, PYTHON,
            "def go():\n  v[r][c] = 1\n  for d in D:\n    go()\n    v[r][c] = 0\n",
            "def go():\n  v[r][c] = 1\n  for d in D:\n    go()\n  v[r][c] = 0\n"),
    ];
    for &(find, language, text, wanted) in rows {
        assert_eq!(edited(find, language, text).first().map(String::as_str), Some(wanted), "{text}");
    }
}

#[test]
fn each_wall_is_chosen_after_the_last() {
    let text = "def go(k):\n for r in R:\n  for c in C:\n   go(k + 1)\n";
    let wanted = "def go(k, last=(-1, -1)):\n for r in R:\n  for c in C:\n   if (r, c) <= last: continue\n   go(k + 1, (r, c))\n";
    assert_eq!(edited_for("boj14502", moves::choose_in_order, PYTHON, text), [wanted]);
    assert_eq!(edited(moves::choose_in_order, PYTHON, text), [""; 0]);
    let [text, wanted] =
        ["col", "0"].map(|first| format!("for (r = row; r < n; r++) for (c = {first}; c < m; c++);"));
    assert_eq!(edited_for("boj14502", moves::begin_each_row_afresh, CPP, &text), [wanted]);
}

#[test]
fn right_code_that_looks_alike_suggests_nothing() {
    for text in [
        "if (ok and\n  seen[r][c] == 0\n): go()",
        "ok = r < n and \\\n  seen[r][c] == 0",
        "'''\nseen[r][c] == 1\n'''",
    ] {
        assert_eq!(edited(idioms::assign_for_compare, PYTHON, text), [""; 0], "{text}");
    }
    for text in ["d = [[0] * m for _ in range(n)]", "# d = [[0] * m] * n", "d = [[1] * m] + rows"] {
        assert_eq!(edited(idioms::separate_rows, PYTHON, text), [""; 0], "{text}");
    }
    assert_eq!(
        edited(bounds::mend_mixed_tests, CPP, "if (x > 0 && y > 0 && x <= n && y <= m) go();"),
        [""; 0]
    );
}

/// These edits are believed if they change anything at all, so their signs must be in no right program.
#[test]
fn code_that_is_meant_has_no_sign_of_what_is_never_meant() {
    let never_meant = |clues: &Clues| {
        REMEDIES.iter().filter(|it| it.bar == AnyChange).flat_map(|remedy| (remedy.find)(clues)).collect()
    };
    for (language, text) in [
        (CPP, "int x, y; void read() { cin >> x >> y; } void go() { int x = 1; use(x); }"),
        (CPP, "int x; void go(int x) { use(x); } int main() { int x; }"),
        (CPP, "for (int t = 1; cases > 0; t++) for (int i = 0; i < n; i++);"),
        (CPP, "vector<vector<int>> g; g.resize(n); if ((n = next()) && x < n && x < best) g[r][c] = 1;"),
        (PYTHON, "for a in b:\n  if a:\n    if c:\n      continue\n  return a"),
        (CPP, "for (int i = 0; i < v.size(); i++) use(v[i]); v.pop();"),
        (JAVA, "class P { int x; int get() { return x; } } class A { void g() { int x = 1; } }"),
        (PYTHON, "def go():\n for i in range(4):\n  end = i + lengths[i]"),
        (PYTHON, "rows, cols = size\nrow = cell // cols\ncol = cell % cols"),
        (PYTHON, "i, j = p\nni = r + step[i][0]\nnj = c + step[i][1]"),
        (PYTHON, "for a in b:\n  row = a\n  use(row)\nfor c in row:\n  go()"),
        (PYTHON, "while q:\n  if far:\n    q.append(b)\n    continue\n  return n"),
    ] {
        assert_eq!(edited(never_meant, language, text), [""; 0], "{text}");
    }
}

#[test]
fn no_scrap_of_a_program_makes_a_remedy_panic() {
    let words = "if else for while def range print cout return break continue x y n m q seen 0 1 99 'a' . append pop \
                 ( ) [ ] { } , ; : = == < <= > - + * # define in \n \n \t ( ) [ ] seen[x][y] q.push((x,y)) range( f(x) int static .size()";
    let (words, mut random) = (Vec::from_iter(words.split(' ')), crate::problems::Random::new(1));
    for round in 0..3000 {
        let text = Vec::from_iter((0..random.within(1..=25)).map(|_| random.pick(&words))).join(" ");
        let language = [PYTHON, CPP, JAVASCRIPT][round % 3];
        let all = |clues: &Clues| {
            let of_prints =
                [prints::tagged(clues.code), prints::without(clues.code, &prints::prints(clues.code))];
            visits::counting(clues.code, visits::Bounds { one_search: 1, all_searches: Some(1) });
            REMEDIES
                .iter()
                .flat_map(|remedy| (remedy.find)(clues))
                .chain(of_prints.into_iter().flatten())
                .collect()
        };
        assert!(
            std::panic::catch_unwind(|| edited(all, language, &text)).is_ok(),
            "{}: {text}",
            language.name
        );
    }
}

#[test]
fn a_print_goes_with_the_loop_that_holds_only_it() {
    let all = |clues: &Clues| Vec::from_iter(prints::without(clues.code, &prints::prints(clues.code)));
    let text = "for row in g:\n  print(row)\nif a:\n  print(1)\nelse:\n  go()\n";
    assert_eq!(edited(all, PYTHON, text), ["if a:\n  pass\nelse:\n  go()\n"]);
    assert_eq!(line_before(text, "if a:\n  pass\nelse:\n  go()\n", 4), 6);
}
