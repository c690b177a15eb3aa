//! Comparisons that are one out: at the edge of the grid, at the ends of a loop, and on a tie.

use super::axes::twin;
use super::idioms::each_and_all;
use super::marks::{is_push, push_behind};
use super::{Clues, Edit};
use crate::source::{Code, Span};

const ORDERINGS: [&str; 4] = ["<", "<=", ">", ">="];

/// `<` for `<=`, and so on.
fn flip(code: &Code, sign: usize) -> Edit {
    let old = code.at(sign);
    code.set(sign, old.strip_suffix('=').map_or(format!("{old}="), str::to_owned))
}

/// The places of `<` and its like in the heads of the tests and `while` loops of a span.
fn orderings(code: &Code, within: Span) -> Vec<usize> {
    let tests = code.within(within).filter(|it| code.is_test(it) || code.keyword(it) == "while");
    tests.flat_map(|test| test.head.clone()).filter(|&at| code.is_any(at, &ORDERINGS)).collect()
}

/// A comparison of a row or column with an edge of the grid.
struct Edge {
    sign: usize,
    is_lower: bool,
    /// Whether it is right where rows count from 0. Otherwise it is right where they count from 1.
    counts_from_zero: bool,
}

fn edge(code: &Code, sign: usize) -> Option<Edge> {
    let (left, right) = (sign - 1, sign + 1);
    // Counted from 0, `at < edge` and `at >= edge` are right at either end.
    let is_usual = code.is_any(sign, &["<", ">="]);
    let is_coordinate = |at| twin(code, at).is_some() && code.at(at + 1) != "[";
    let (is_lower, counts_from_zero) = match (code.at(left), code.at(right)) {
        (_, "0") if is_coordinate(left) => (true, is_usual),
        ("0", _) if is_coordinate(right) => (true, !is_usual),
        _ if !is_coordinate(left) || !code.is_name(right) || code.at(right + 1) == "[" => return None,
        _ => (false, is_usual != code.reads(right + 1, "- 1")),
    };
    Some(Edge { sign, is_lower, counts_from_zero })
}

/// Mends a test of the edges in which some comparisons count from 0 and some from 1.
pub fn mend_mixed_tests(&Clues { code, .. }: &Clues) -> Vec<Edit> {
    let mut edits = Vec::new();
    for statement in code.statements.iter().filter(|it| code.is_test(it) || code.keyword(it) == "return") {
        let signs = statement.head.clone().filter(|&at| code.is_any(at, &ORDERINGS));
        let edges: Vec<_> = signs.filter_map(|sign| edge(code, sign)).collect();
        let (from_zero, from_one): (Vec<_>, Vec<_>) = edges.iter().partition(|edge| edge.counts_from_zero);
        if edges.iter().any(|edge| edge.is_lower) && !from_zero.is_empty() && !from_one.is_empty() {
            let flipped = |edges: Vec<&Edge>| Edit::all(edges.iter().map(|edge| flip(code, edge.sign)));
            edits.extend([from_one, from_zero].into_iter().filter_map(flipped));
        }
    }
    edits
}

/// `r < n and r < m`: one edge is tested twice, and its twin never.
pub fn test_other_edge(&Clues { code, .. }: &Clues) -> Vec<Edit> {
    let mut edits = Vec::new();
    for statement in code.statements.iter().filter(|it| code.is_test(it) || code.keyword(it) == "return") {
        let signs = statement.head.clone().filter(|&at| code.is_any(at, &ORDERINGS));
        let tested = |edge: Edge| {
            (edge.is_lower, if code.before(edge.sign) == "0" { edge.sign + 1 } else { edge.sign - 1 })
        };
        let edges: Vec<_> = signs.filter_map(|sign| edge(code, sign)).map(tested).collect();
        let count = |end, name| {
            edges.iter().filter(|&&(is_lower, at)| is_lower == end && code.at(at) == name).count()
        };
        for &(end, at) in edges.iter().rev().filter(|&&(end, at)| count(end, code.at(at)) > 1) {
            edits.extend(
                twin(code, at)
                    .filter(|&twin| count(end, twin) == 0 && count(!end, twin) > 0)
                    .map(|twin| code.set(at, twin)),
            );
        }
    }
    edits
}

/// In Python, tests that a row and a column are not negative, where only their upper ends are tested.
pub fn add_lower_bounds(&Clues { code, .. }: &Clues) -> Vec<Edit> {
    let edges: Vec<_> = orderings(code, code.all()).into_iter().filter_map(|sign| edge(code, sign)).collect();
    let has_lower = |name| {
        edges.iter().any(|it| it.is_lower && [it.sign - 1, it.sign + 1].iter().any(|&at| code.at(at) == name))
    };
    let lacking =
        edges.iter().filter(|it| code.is_python() && !it.is_lower && !has_lower(code.before(it.sign)));
    let edits =
        lacking.filter(|it| !ORDERINGS.contains(&code.back(it.sign, 2))).map(|&Edge { sign, .. }| {
            let name = code.before(sign);
            code.set(
                sign - 1,
                if code.at(sign).starts_with('<') {
                    format!("0 <= {name}")
                } else {
                    format!("{name} < 0 or {name}")
                },
            )
        });
    Vec::from_iter(Edit::all(edits))
}

/// Mends a loop that runs one time too few or too many for where it starts.
pub fn mend_loops(&Clues { code, named, .. }: &Clues) -> Vec<Edit> {
    let mut edits = Vec::new();
    for open in code.find(code.all(), "range (").map(|at| at + 1) {
        let ends_with = |item: &Span, tail| item.len() > 2 && code.reads(item.end - 2, tail);
        match &code.items(open)[..] {
            [end] if ends_with(end, "- 1") => edits.push(code.remove(end.end - 2..end.end)),
            [start, end] if code.text(start.clone()) == "1" && !ends_with(end, "+ 1") => {
                edits.extend([code.wrap(end.clone(), "", " + 1"), code.set(start.start, 0)]);
            }
            [start, _] if named == Some(crate::Mistake::LevelLeftOut) => {
                edits.push(code.replace(start.clone(), "0"))
            }
            _ => {}
        }
    }
    for head in code.statements.iter().filter(|it| code.keyword(it) == "for").map(|it| it.head.clone()) {
        let Some(start) = code.find(head, "= _ ; _").next().map(|at| at + 1) else { continue };
        let sign = start + 3;
        match (code.at(start), code.at(sign)) {
            ("1", "<") if !code.reads(sign + 2, "+ 1") => {
                edits.extend([flip(code, sign), code.set(start, 0)])
            }
            ("0", "<") if code.reads(sign + 2, "- 1") => edits.push(code.remove(sign + 2..sign + 4)),
            ("0", "<=") if !code.reads(sign + 2, "- 1") => edits.push(flip(code, sign)),
            (first, _) if first != "0" && named == Some(crate::Mistake::LevelLeftOut) => {
                edits.push(code.set(start, 0))
            }
            _ => {}
        }
    }
    edits
}

/// Leaves out the far end of the loops that run from one given number to another, as over a rectangle.
pub fn stop_before_end(&Clues { code, .. }: &Clues) -> Vec<Edit> {
    let in_python = code.find(code.all(), "range ( _ , _ + 1 )").filter(|at| code.is_name(at + 2));
    let in_others = code.find(code.all(), "= _ ; _ <=").filter(|at| code.is_name(at + 1));
    let edits = in_python.map(|at| code.remove(at + 5..at + 7)).chain(in_others.map(|at| flip(code, at + 4)));
    Vec::from_iter(Edit::all(edits))
}

/// The comparisons of a cell's entry with something other than a constant.
pub fn ties(code: &Code, within: Span) -> Vec<usize> {
    let cells: Vec<_> = code.cells(within.clone()).collect();
    let is_tie = |&sign: &usize| {
        let is_constant = code.number(sign + 1).is_some()
            || code.at(sign + 1) == "-"
            || code.number(sign - 1).is_some() && code.back(sign, 2) != "+";
        let is_beside = |span: &Span| {
            span.start == sign + 1 || span.end == sign || span.end + 2 == sign && code.at(span.end) == "+"
        };
        !is_constant && cells.iter().any(|cell| is_beside(&cell.span))
    };
    orderings(code, within).into_iter().filter(is_tie).collect()
}

pub fn flip_ties(&Clues { code, .. }: &Clues) -> Vec<Edit> {
    ties(code, code.all()).into_iter().map(|sign| flip(code, sign)).collect()
}

/// Makes the test that lets a cell into a queue strict, or adds the step that it lacks.
pub fn queue_only_if_nearer(&Clues { code, .. }: &Clues) -> Vec<Edit> {
    let mut edits = Vec::new();
    let pushes = |&sign: &usize| {
        code.statement_at(sign).and_then(|test| push_behind(code, test)).is_some_and(|it| is_push(code, it))
    };
    for sign in ties(code, code.all()).into_iter().filter(pushes) {
        let smaller = code.entry(sign + 1).filter(|it| code.at(sign) == ">" && code.at(it.span.end) != "+");
        edits.extend(smaller.map(|it| code.wrap(it.span, "", " + 1")));
        edits.push(flip(code, sign));
    }
    edits
}

/// The comparisons that are of no edge of the grid: those of an hour, a level or the time of a hazard.
fn limits(&Clues { code, problem, .. }: &Clues) -> Vec<usize> {
    let rules = problem.rules();
    let has_limit = rules.hazard.is_some()
        || rules.budget.is_some()
        || rules.solver.is_some()
        || !problem.limits().parameters.is_empty()
        || rules.ask == crate::rules::Ask::RegionsAboveLevel;
    let signs =
        orderings(code, code.all()).into_iter().filter(|&sign| has_limit && edge(code, sign).is_none());
    signs.filter(|&sign| code.at(sign + 1) != "0" && code.before(sign) != "0").collect()
}

/// `<` for `<=` in a limit, and so on.
pub fn flip_limits(clues: &Clues) -> Vec<Edit> {
    each_and_all(limits(clues).into_iter().map(|sign| flip(clues.code, sign)).collect())
}

/// `>=` for `<=` in a limit, and so on.
pub fn reverse_limits(clues: &Clues) -> Vec<Edit> {
    let reverse = |sign: usize| {
        let (way, tie) = clues.code.at(sign).split_at(1);
        clues.code.set(sign, format!("{}{tie}", if way == "<" { ">" } else { "<" }))
    };
    limits(clues).into_iter().map(reverse).collect()
}
