//! When and where a search marks its cells.

use super::{Clues, Edit};
use crate::source::{Code, Span, Statement};

const PUSHES: [&str; 13] = [
    "append",
    "appendleft",
    "push",
    "push_back",
    "emplace",
    "emplace_back",
    "add",
    "addLast",
    "offer",
    "offerLast",
    "put",
    "enqueue",
    "heappush",
];

/// A write of a constant to a cell's entry, or the adding of a cell to a set.
pub struct Mark<'a> {
    pub statement: &'a Statement,
    table: &'a str,
    /// The whole entry, or what is added.
    cell: Span,
    /// `None` for a set.
    value: Option<&'a str>,
}

impl<'a> Mark<'a> {
    fn of(code: &Code<'a>, statement: &'a Statement) -> Option<Self> {
        let start = statement.span.start;
        if let Some((cell, value)) = code.write(statement) {
            let is_constant = code.signed(value.clone()).is_some()
                || value.len() == 1
                    && (code.is_string(value.start)
                        || code.is_any(value.start, &["True", "False", "true", "false"]));
            return is_constant.then(|| Self {
                statement,
                table: cell.table,
                cell: cell.span,
                value: Some(code.text(value)),
            });
        }
        let is_looked_in = code.all().any(|at| code.at(at) == "in" && code.at(at + 1) == code.at(start));
        let adds = code.reads(start, "_ . add (") || code.reads(start, "_ . append (");
        (adds && is_looked_in).then(|| Self {
            statement,
            table: code.at(start),
            cell: start + 4..code.mate(start + 3),
            value: None,
        })
    }

    fn all(code: &'a Code, within: Span) -> impl Iterator<Item = Self> {
        code.within(within).filter_map(|statement| Self::of(code, statement))
    }

    /// The cells whose mark in this table is tested in a span, each with the `if` that tests it.
    fn tests(&self, code: &'a Code, within: Span) -> Vec<(&'a Statement, Span)> {
        let tested = |test: &Statement| match self.value {
            Some(_) => {
                code.cells(test.head.clone()).find(|cell| cell.table == self.table).map(|cell| cell.span)
            }
            None => {
                test.head.clone().find(|&at| code.at(at) == "in" && code.at(at + 1) == self.table).map(|at| {
                    let end = at - usize::from(code.before(at) == "not");
                    code.mate(end - 1)..end
                })
            }
        };
        code.within(within)
            .filter(|it| code.is_test(it))
            .filter_map(|test| Some((test, tested(test)?)))
            .collect()
    }

    /// A statement that goes on to the next cell if this one has the mark.
    fn skip(&self, code: &Code) -> Option<String> {
        let test = format!("{} == {}", code.text(self.cell.clone()), self.value?);
        Some(if code.is_python() { format!("if {test}: continue") } else { format!("if ({test}) continue") })
    }

    /// The same statement, for another cell.
    fn for_cell(&self, code: &Code, cell: Span) -> String {
        match self.value {
            Some(value) => format!("{} = {value}", code.text(cell)),
            None => format!("{}{})", code.text(self.statement.span.start..self.cell.start), code.text(cell)),
        }
    }
}

pub fn is_push(code: &Code, statement: &Statement) -> bool {
    let pushes = |at| {
        code.is_any(at, &PUSHES) && code.at(at + 1) == "(" || code.reads(at, "++ ]") || code.reads(at, "[ ++")
    };
    !statement.has_body() && statement.span.clone().any(pushes)
}

/// The loops that take cells from a queue, and push others.
fn queue_loops<'a>(code: &'a Code) -> impl Iterator<Item = &'a Statement> {
    let pops = |it: &Statement| {
        code.keyword(it) == "while" || code.has_any(it.span.clone(), &["pop", "popleft", "poll", "shift"])
    };
    code.statements
        .iter()
        .filter(move |it| code.is_loop(it) && pops(it) && code.within(it.body()).any(|it| is_push(code, it)))
}

/// Of those, the ones that hold no other: not the loops over the cases or the levels.
pub fn searches<'a>(code: &'a Code) -> impl Iterator<Item = &'a Statement> {
    queue_loops(code).filter(|outer| !queue_loops(code).any(|inner| outer.body().contains(&inner.span.start)))
}

/// Whether a statement is run before a search, or after it.
pub fn is_outside_search(code: &Code, statement: &Statement) -> bool {
    !statement.has_body() && !searches(code).any(|search| search.span.contains(&statement.span.start))
}

/// The functions that call themselves.
pub fn recursions<'a>(code: &'a Code) -> impl Iterator<Item = &'a Statement> {
    code.functions().filter(|function| code.calls(function).any(|at| function.body().contains(&at)))
}

/// Whether a function has a queue's loop in it, or calls itself.
pub fn has_search(code: &Code, function: &Statement) -> bool {
    searches(code).chain(recursions(code)).any(|search| function.span.contains(&search.span.start))
}

/// The push or the call that a test lets through: in its body, or after it if it skips a neighbour.
pub fn push_behind<'a>(code: &'a Code, test: &Statement) -> Option<&'a Statement> {
    let skips = code.within(test.body()).next().is_some_and(|first| code.keyword(first) == "continue");
    let reach = if skips { test.span.end..code.around(test).next()?.span.end } else { test.body() };
    let recurs = |statement: &Statement| {
        let mut around = code.around(statement);
        !statement.has_body()
            && around.any(|function| code.calls(function).any(|at| statement.span.contains(&at)))
    };
    code.within(reach).find(|it| is_push(code, it) || recurs(it))
}

/// Moves a mark from the pop to the push, or copies it there, or skips a popped cell that has it.
pub fn mark_when_pushed(&Clues { code, .. }: &Clues) -> Vec<Edit> {
    let mut edits = Vec::new();
    for search in searches(code) {
        for mark in Mark::all(code, search.body()) {
            let mut tests = mark.tests(code, search.body());
            let is_marked = |cell: &Span| {
                Mark::all(code, search.body())
                    .any(|it| it.table == mark.table && code.is_same(&it.cell, cell))
            };
            if tests.iter().any(|(_, cell)| code.is_same(cell, &mark.cell)) {
                continue;
            }
            tests.retain(|(_, cell)| !is_marked(cell));
            let at_pushes = tests.into_iter().filter_map(|(test, cell)| {
                Some(code.insert_before(push_behind(code, test)?, &mark.for_cell(code, cell)))
            });
            let Some(copied) = Edit::all(at_pushes) else { continue };
            let moved = code.delete(&[mark.statement]).map(|deleted| deleted.and(copied.clone()));
            // The start needs its mark too.
            edits.extend(moved.map(|moved| at_start(code, search, &mark).into_iter().fold(moved, Edit::and)));
            edits.push(copied);
            edits.extend(mark.skip(code).map(|skip| code.insert_before(mark.statement, &skip)));
        }
    }
    edits
}

/// Marks a neighbour in a table that the search tests and never writes.
pub fn add_missing_mark(clues: &Clues) -> Vec<Edit> {
    let code = clues.code;
    let mut edits = Vec::new();
    for search in searches(code).chain(recursions(code)).filter(|_| !clues.may_mark_when_popped()) {
        let is_written = |table| {
            code.cells(search.body()).any(|it| it.table == table && code.is_any(it.span.end, &["=", "+="]))
        };
        for test in code.within(search.body()).filter(|it| code.is_test(it)) {
            for cell in code.cells(test.head.clone()).filter(|cell| !is_written(cell.table)) {
                let is_compared = code.is_any(cell.span.end, &["==", "!=", "===", "!=="]);
                let value = match code.at(cell.span.end + 1) {
                    "0" if is_compared => "1",
                    other if is_compared && !other.eq_ignore_ascii_case("false") => continue,
                    _ if code.is_python() => "True",
                    _ if code.source.language.id == "c" => "1",
                    _ => "true",
                };
                let mark = format!("{} = {value}", code.text(cell.span));
                edits.extend(push_behind(code, test).map(|push| code.insert_before(push, &mark)));
            }
        }
    }
    // The marks are usually tested after the map.
    edits.reverse();
    edits
}

/// Skips a neighbour that has the mark which the search makes and never tests.
pub fn test_marks(&Clues { code, .. }: &Clues) -> Vec<Edit> {
    let mut edits = Vec::new();
    for search in searches(code) {
        for mark in Mark::all(code, search.body()) {
            let is_read =
                code.cells(search.body()).any(|it| it.table == mark.table && code.at(it.span.end) != "=");
            let block = Vec::from_iter(code.siblings(mark.statement));
            let first = block.iter().find(|it| is_push(code, it) || **it == mark.statement);
            let is_at_push = !is_read && block.iter().any(|it| is_push(code, it));
            edits.extend(
                first
                    .zip(mark.skip(code))
                    .filter(|_| is_at_push)
                    .map(|(first, skip)| code.insert_before(first, &skip)),
            );
        }
    }
    edits
}

pub fn mark_start(&Clues { code, .. }: &Clues) -> Vec<Edit> {
    let edit =
        |search| Mark::all(code, Statement::body(search)).find_map(|mark| at_start(code, search, &mark));
    searches(code).filter_map(edit).collect()
}

/// Gives the start an entry in the table that `dist[y][x] = dist[r][c] + 1` fills.
pub fn give_start_distance(&Clues { code, .. }: &Clues) -> Vec<Edit> {
    let mut edits = Vec::new();
    for search in searches(code) {
        let step = code.within(search.body()).find_map(|statement| {
            let (cell, value) = code.write(statement)?;
            code.cells(value).any(|from| from.table == cell.table).then_some((statement, cell))
        });
        let Some((statement, cell)) = step else { continue };
        let mark = |value| Mark { statement, table: cell.table, cell: cell.span.clone(), value: Some(value) };
        edits.extend(["0", "1"].into_iter().filter_map(|value| at_start(code, search, &mark(value))));
    }
    edits
}

/// Marks the cell that is queued just before a search, unless something is marked there already.
fn at_start(code: &Code, search: &Statement, mark: &Mark) -> Option<Edit> {
    let earlier: Vec<_> =
        code.siblings(search).take_while(|it| *it != search).filter(|it| !it.has_body()).collect();
    if earlier.iter().any(|it| Mark::of(code, it).is_some_and(|it| it.table == mark.table)) {
        return None;
    }
    let is_operand = |at| code.is_name(at) || code.number(at).is_some();
    let pair_in = |statement: &Statement| {
        statement.span.clone().find(|&at| {
            ["(", "[", "{"].contains(&code.before(at))
                && is_operand(at)
                && code.at(at + 1) == ","
                && is_operand(at + 2)
                && code.is_any(at + 3, &[",", ")", "]", "}"])
        })
    };
    let push = code.within(search.body()).find(|it| is_push(code, it) && *it != mark.statement)?;
    let queue = code.keyword(push);
    let start = earlier
        .iter()
        .rev()
        .filter(|it| code.has_any(it.span.clone(), &[queue]))
        .find_map(|it| pair_in(it))?;
    let (first, second) = (code.at(start), code.at(start + 2));
    let Some(value) = mark.value else {
        let (open, close) = (code.before(start), code.at(code.mate(start - 1)));
        return Some(code.insert_before(
            search,
            &format!(
                "{}{open}{first}, {second}{close})",
                code.text(mark.statement.span.start..mark.cell.start)
            ),
        ));
    };
    // A program may queue (x, y), and index by [y][x].
    let pushed = code.at(pair_in(push)?);
    let is_crossed = code
        .cells(search.body())
        .any(|it| it.table == mark.table && code.text(it.subscripts[1].clone()) == pushed);
    let (row, col) = if is_crossed { (second, first) } else { (first, second) };
    Some(code.insert_before(search, &format!("{}[{row}][{col}] = {value}", mark.table)))
}

/// Each mark that takes back an earlier one, with that one.
pub fn unmarkings<'a>(code: &'a Code) -> impl Iterator<Item = (Mark<'a>, Mark<'a>)> {
    Mark::all(code, code.all()).filter_map(|unmark| {
        let function = code.around(unmark.statement).find(|it| !code.is_test(it) && !code.is_loop(it))?;
        let mut earlier = Mark::all(code, function.head.end..unmark.statement.span.start);
        let mark = earlier.find(|it| code.is_same(&it.cell, &unmark.cell) && it.value != unmark.value)?;
        Some((mark, unmark))
    })
}

/// Moves the unmarking of the current cell below the loop over its neighbours.
pub fn unmark_after_loop(&Clues { code, .. }: &Clues) -> Vec<Edit> {
    let edit = |(mark, unmark): (Mark, Mark)| {
        let around = code
            .around(unmark.statement)
            .find(|it| code.is_loop(it) && it.span.start > mark.statement.span.start)?;
        Some(
            code.delete(&[unmark.statement])?
                .and(code.insert_after(around, code.text(code.bare(unmark.statement)))),
        )
    };
    unmarkings(code).filter_map(edit).collect()
}

/// Deletes the unmarking, where no distance is asked for.
pub fn keep_marks(&Clues { code, problem, .. }: &Clues) -> Vec<Edit> {
    let needs_no_distance = problem.rules().is_flood() || !problem.prints("{answer}");
    unmarkings(code)
        .filter(|_| needs_no_distance)
        .filter_map(|(_, unmark)| code.delete(&[unmark.statement]))
        .collect()
}
