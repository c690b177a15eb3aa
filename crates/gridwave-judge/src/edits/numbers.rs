//! Constants that are wrong: an infinity, the size of an array, or the value that a count starts with.

use std::collections::BTreeMap;

use super::idioms::each_and_all;
use super::marks::{is_outside_search, recursions, searches};
use super::prints::is_print;
use super::{Clues, Edit};
use crate::source::{Code, Statement};

/// It is past any distance, and leaves room to add to it in 32 bits.
const INFINITY: i64 = 1_000_000_000;

/// Whether a number is the length of an array, or of a loop over one.
fn is_length(code: &Code, at: usize) -> bool {
    let is_subscript =
        code.before(at) == "[" && (code.is_name(at.wrapping_sub(2)) || code.back(at, 2) == "]");
    is_subscript
        || code.before(at) == "%"
        || ["] *", "range (", "Array ("].iter().any(|it| code.reads(at.wrapping_sub(2), it))
}

/// The places of some of a source's numbers, by their value.
fn by_value(code: &Code, is_wanted: impl Fn(usize, i64) -> bool) -> BTreeMap<i64, Vec<usize>> {
    let mut places: BTreeMap<_, Vec<_>> = BTreeMap::new();
    for (at, value) in
        code.all().filter_map(|at| Some((at, code.number(at)?))).filter(|&(at, value)| is_wanted(at, value))
    {
        places.entry(value).or_default().push(at);
    }
    places
}

/// Raises a number that the right answer reaches.
pub fn raise_infinity(&Clues { code, problem, right, .. }: &Clues) -> Vec<Edit> {
    let Some(right) = right.filter(|_| !problem.rules().is_flood()) else { return Vec::new() };
    let is_reached =
        |at, value| (50..=right + 2).contains(&value) && !is_length(code, at) && code.at(at + 1) != "**";
    let raised = |places: Vec<usize>| Edit::all(places.into_iter().map(|at| code.set(at, INFINITY)));
    by_value(code, is_reached).into_values().rev().filter_map(raised).collect()
}

/// Enlarges what the failing input could fill: a table to the problem's sides, and a queue to its cells.
pub fn enlarge_arrays(&Clues { code, problem, input, .. }: &Clues) -> Vec<Edit> {
    let limits = problem.limits();
    let side = input.iter().map(|case| case.rows.max(case.cols)).max().unwrap_or(0) as i64;
    let cells = input.iter().map(|case| case.tiles.len()).sum::<usize>() as i64;
    let (most_side, most_cells) =
        (*limits.rows.end().max(limits.cols.end()) as i64, limits.most_cells() as i64);
    let is_named = |at: usize| {
        code.statement_at(at).is_some_and(|it| {
            code.has_any(it.span.clone(), &["define", "const", "final", "constexpr"])
                && code.is_any(at + 1, &[";", ","])
                || code.reads(at.wrapping_sub(2), "define _")
        })
    };
    let could_fill =
        |at, value| (5..=2 * cells.max(side + 1)).contains(&value) && (is_length(code, at) || is_named(at));
    let mut edits = Vec::new();
    for (value, places) in by_value(code, could_fill) {
        let is_of_table =
            |&at: &usize| code.back(at, 2) == "]" || code.reads(at + 1, "] [") || code.is_python();
        let as_side = (value <= side + 1).then_some(most_side + 5);
        let as_cells =
            (!places.iter().any(is_of_table) && value < 2 * most_cells).then_some(2 * most_cells + 5);
        for size in [as_side, as_cells].into_iter().flatten() {
            let lines = places.chunk_by(|&one, &other| code.tokens[one].line == code.tokens[other].line);
            edits.extend(each_and_all(
                lines.filter_map(|line| Edit::all(line.iter().map(|&at| code.set(at, size)))).collect(),
            ));
        }
    }
    edits
}

/// Whether a statement prints or returns something.
pub fn gives_answer(code: &Code, statement: &Statement) -> bool {
    is_print(code, statement) || code.keyword(statement) == "return"
}

/// Where the program prints a constant that it began with, or has written in, puts the right answer there.
pub fn start_with_answer(&Clues { code, right, got, .. }: &Clues) -> Vec<Edit> {
    let (Some(right @ -1..=1), Some(got)) = (right, got) else { return Vec::new() };
    let is_given = |name| {
        code.statements.iter().any(|it| gives_answer(code, it) && code.has_any(it.span.clone(), &[name]))
    };
    let mut edits = Vec::new();
    for statement in code.statements.iter().filter(|it| !it.has_body()) {
        for at in statement.span.clone() {
            let value = at..at + 1 + usize::from(code.at(at) == "-");
            let is_whole = value.end == statement.span.end || code.is_any(value.end, &[";", ",", ")", "<<"]);
            let is_start =
                code.before(at) == "=" && code.is_name(at.wrapping_sub(2)) && is_given(code.back(at, 2));
            let is_written_in = gives_answer(code, statement)
                && ["return", "(", "<<"].contains(&code.before(at))
                && code.at(value.end) != ",";
            if is_whole && (is_start || is_written_in) && code.signed(value.clone()) == Some(got) {
                edits.push(code.replace(value, right.to_string()));
            }
        }
    }
    edits
}

/// Mends an answer that is one out: by a `+ 1` that is too many, by the start's value, or by adding to the answer.
pub fn shift_count(&Clues { code, right, got, .. }: &Clues) -> Vec<Edit> {
    let Some(short @ (-2 | -1 | 1)) = right.zip(got).and_then(|(right, got)| right.checked_sub(got)) else {
        return Vec::new();
    };
    let answers = || code.statements.iter().filter(|it| gives_answer(code, it));
    let is_operand_end =
        |at: usize| code.is_name(at) && !code.is_any(at, &["return", "else"]) || code.is_any(at, &[")", "]"]);
    let surplus = answers().flat_map(|it| it.span.clone()).filter(|&sign| {
        let is_outermost = code.at(sign + 2) != "]";
        code.reads(sign, if short > 0 { "- 1" } else { "+ 1" }) && is_operand_end(sign - 1) && is_outermost
    });
    let mut edits: Vec<_> = surplus
        .map(|sign| if short == -2 { code.set(sign, "-") } else { code.remove(sign..sign + 2) })
        .collect();

    let is_raised = |name| {
        code.all()
            .any(|at| code.at(at) == name && (code.is_any(at + 1, &["+=", "++"]) || code.before(at) == "++"))
    };
    for statement in code.statements.iter().filter(|it| is_outside_search(code, it)) {
        let end = code.bare(statement).end;
        let of_cell =
            code.write(statement).filter(|(_, value)| value.len() == 1).map(|(_, value)| value.start);
        let of_counter =
            (code.reads(end.wrapping_sub(2), "=") && is_raised(code.back(end, 3))).then(|| end - 1);
        // As in `(0, 0, 1)`, but not in a table of directions.
        let thirds = statement.span.clone().filter(|&open| {
            code.is_any(open, &["(", "[", "{"]) && !code.has_any(open..code.mate(open), &["-"])
        });
        let thirds = thirds
            .filter_map(|open| code.items(open).get(2).filter(|item| item.len() == 1).map(|item| item.start));
        for at in of_cell.into_iter().chain(of_counter).chain(thirds) {
            edits.extend(
                code.number(at)
                    .map(|old| old + short)
                    .filter(|new| (-1..=1).contains(new))
                    .map(|new| code.set(at, new)),
            );
        }
    }

    let more = format!(" {} {}", if short > 0 { '+' } else { '-' }, short.abs());
    for statement in answers().collect::<Vec<_>>().into_iter().rev() {
        let last = code.bare(statement).end - 1;
        let end = match code.keyword(statement) {
            "return" => Some(last),
            "cout" | "std" => {
                statement.span.clone().rfind(|&at| is_operand_end(at) && !code.is_any(at, &["endl", "std"]))
            }
            _ => last.checked_sub(1).filter(|_| code.at(last) == ")"),
        };
        edits.extend(end.filter(|&end| is_operand_end(end)).map(|end| code.wrap(end..end + 1, "", &more)));
    }
    edits
}

/// `best = cost` in a search, where `best` began as an infinity: the last result wins, and not the least.
pub fn keep_best(&Clues { code, .. }: &Clues) -> Vec<Edit> {
    let is_infinity = |at: usize| {
        let text = code.at(at).to_lowercase();
        code.number(at).is_some_and(|it| it >= 9999)
            || ["inf", "max_", "_max", "maxsize", "1e9"].iter().any(|it| text.contains(it))
    };
    let begins_high = |name: &str| {
        let begins = |it: &Statement| {
            code.find(it.span.clone(), &format!("{name} =")).any(|at| (at + 2..it.span.end).any(is_infinity))
        };
        code.statements.iter().any(|it| !it.has_body() && begins(it))
    };
    let least = if code.is_python() || code.source.language.id == "cpp" { "min" } else { "Math.min" };
    let edit = |statement: &Statement| {
        let (name, value) = (code.keyword(statement), statement.span.start + 2..code.bare(statement).end);
        let is_plain =
            code.before(value.start) == "=" && !value.is_empty() && !code.has_any(value.clone(), &[name]);
        let is_compared = code.around(statement).any(|it| code.has_any(it.head.clone(), &[name]));
        let is_repeated = searches(code).chain(recursions(code)).any(|it| it.span.contains(&value.start));
        (is_plain && !is_compared && is_repeated && begins_high(name))
            .then(|| code.wrap(value, &format!("{least}({name}, "), ")"))
    };
    code.statements.iter().filter(|it| !it.has_body()).filter_map(edit).collect()
}
