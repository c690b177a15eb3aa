//! Statements that stand in the wrong block, and jumps that leave one too soon.

use super::marks::{is_push, recursions, searches, unmarkings};
use super::prints::{is_print, prints};
use super::{Clues, Edit};
use crate::reply::numbers;
use crate::source::{Code, Statement};

/// The statements of a body, without those within them.
fn children<'a>(code: &'a Code, parent: &'a Statement) -> impl Iterator<Item = &'a Statement> {
    code.within(parent.body()).filter(move |it| code.around(it).next() == Some(parent))
}

/// The names that a statement such as `r, c = todo.pop()` sets.
fn names_set<'a>(code: &Code<'a>, statement: &Statement) -> Vec<&'a str> {
    let is_target = |&at: &usize| code.is_name(at) || code.at(at) == ",";
    let targets =
        statement.span.start..statement.span.start + statement.span.clone().take_while(is_target).count();
    let is_set = !statement.has_body() && code.at(targets.end) == "=";
    targets.filter(|&at| is_set && code.is_name(at)).map(|at| code.at(at)).collect()
}

/// In Python, indents the block after a loop, if the loop sets a name that only that block reads.
pub fn indent_into_loop(&Clues { code, .. }: &Clues) -> Vec<Edit> {
    let edit = |around: &Statement| {
        let next = code.siblings(around).find(|it| it.span.start == around.span.end && it.has_body())?;
        let is_handed_on = |name: &&str| {
            let uses = around.span.clone().filter(|&at| code.at(at) == *name).count();
            let is_set_again = code.within(next.span.clone()).any(|it| {
                let is_counter = code.is_loop(it) && code.at(it.span.start + 1) == *name;
                is_counter || names_set(code, it).contains(name)
            });
            uses == 1 && code.has_any(next.span.clone(), &[name]) && !is_set_again
        };
        children(code, around).flat_map(|it| names_set(code, it)).find(is_handed_on)?;
        let first = children(code, around).next().filter(|it| code.starts_line(it.span.start))?;
        let more = code.indent(first.span.start).strip_prefix(code.indent(around.span.start))?;
        let starts = next.span.clone().filter(|&at| code.starts_line(at));
        let is_block = code.is_loop(next) || code.keyword(next) == "if";
        Edit::all(starts.filter(|_| is_block).map(|at| code.wrap(at..at + 1, more, "")))
    };
    code.statements.iter().filter(|it| code.is_python() && code.is_loop(it)).filter_map(edit).collect()
}

/// Moves the last statement of a loop below it, if it is of the wanted kind.
fn move_below_loop(code: &Code, is_wanted: impl Fn(&Statement, &Statement) -> bool) -> Vec<Edit> {
    let edit = |around: &Statement| {
        let last =
            children(code, around).skip(1).last().filter(|it| !it.has_body() && is_wanted(around, it))?;
        Some(code.delete(&[last])?.and(code.insert_after(around, code.text(code.bare(last)))))
    };
    code.statements.iter().filter(|it| code.is_loop(it)).filter_map(edit).collect()
}

/// A `return` that ends a search or a `for` loop in its first round.
pub fn return_after_loop(&Clues { code, .. }: &Clues) -> Vec<Edit> {
    move_below_loop(code, |around, last| {
        let goes_round = |jump: &Statement| {
            code.bare(jump).len() > 1 || code.around(jump).find(|it| code.is_loop(it)) == Some(around)
        };
        let is_skipped =
            code.within(around.body()).any(|it| code.keyword(it) == "continue" && goes_round(it));
        let is_meant_to_repeat =
            code.keyword(around) == "for" || searches(code).any(|search| search == around);
        code.keyword(last) == "return" && !is_skipped && is_meant_to_repeat
    })
}

/// A count, a print or a `return` that is made in each round of a loop, and is wanted once after it.
pub fn finish_after_loop(&Clues { code, .. }: &Clues) -> Vec<Edit> {
    move_below_loop(code, |_, last| {
        let start = last.span.start;
        code.keyword(last) == "return"
            || is_print(code, last)
            || code.reads(start, "_ += 1")
            || code.reads(start, "_ ++")
    })
}

/// A `break` or `return` that ends a loop at the first source, or at the first neighbour that is out of bounds.
pub fn go_on_after_one(&Clues { code, .. }: &Clues) -> Vec<Edit> {
    let edit = |jump: &Statement| {
        let around = code.around(jump).find(|it| code.is_loop(it)).filter(|it| code.keyword(it) == "for")?;
        let is_alone = code.siblings(jump).count() == 1;
        let has_more = jump.span.end + 2 < around.span.end;
        match code.keyword(jump) {
            "break" if is_alone => Some(code.set(jump.span.start, "continue")),
            "break" if code.siblings(jump).any(|it| is_push(code, it)) => code.delete(&[jump]),
            "return" if is_alone && has_more && code.bare(jump).len() == 1 => {
                Some(code.set(jump.span.start, "continue"))
            }
            _ => None,
        }
    };
    code.statements.iter().filter_map(edit).collect()
}

/// Deletes a test that gives up a search or a route for some other reason than the edge of the grid or what a cell holds.
pub fn search_on(&Clues { code, .. }: &Clues) -> Vec<Edit> {
    let gives_up = |test: &&Statement| {
        let only_jumps = children(code, test).all(|it| {
            code.bare(it).len() == 1 && ["break", "continue", "return"].contains(&code.keyword(it))
        });
        code.keyword(test) == "if"
            && only_jumps
            && code.cells(test.head.clone()).next().is_none()
            && !code.has_any(test.head.clone(), &["0"])
            && !code.is_any(test.span.end, &["else", "elif"])
    };
    let tests = searches(code).chain(recursions(code)).flat_map(|search| code.within(search.body()));
    tests.filter(gives_up).filter_map(|test| code.delete(&[test])).collect()
}

/// `print(-1)` in a loop over the cells, and then at most a `break`: the program goes on to print more.
pub fn stop_after_answer(&Clues { code, output, right, .. }: &Clues) -> Vec<Edit> {
    let stop = match code.source.language.id {
        _ if code.is_python() => "exit()",
        "java" => "System.exit(0)",
        "javascript" => "process.exit()",
        _ => "exit(0)",
    };
    let edit = |print: &Statement| {
        code.around(print).next().filter(|it| code.is_test(it))?;
        match code.siblings(print).find(|it| it.span.start >= print.span.end) {
            Some(next) if code.keyword(next) == "break" => Some(code.replace(code.bare(next), stop)),
            Some(_) => None,
            None => Some(code.insert_after(print, stop)),
        }
    };
    let printed = numbers(output);
    let goes_on = printed.len() > 1 && printed.first().copied() == right;
    let gives_it = |it: &&Statement| goes_on && numbers(code.text(it.span.clone())) == printed[..1];
    prints(code).into_iter().filter(gives_it).filter_map(edit).collect()
}

/// A recursion that ends by undoing its first step, but may `return` before it comes to that.
pub fn undo_before_return(&Clues { code, .. }: &Clues) -> Vec<Edit> {
    let edit = |function: &Statement| {
        let undo = children(code, function).filter(|it| code.keyword(it) != "return").last()?;
        let done = match unmarkings(code).find(|(_, unmark)| unmark.statement == undo) {
            Some((mark, _)) => mark.statement.span.end,
            None if !undo.has_body() && code.has_any(undo.span.clone(), &["pop", "pop_back"]) => {
                function.head.end
            }
            None => return None,
        };
        let early = code.within(done..undo.span.start).filter(|it| code.keyword(it) == "return");
        Edit::all(early.map(|it| code.insert_before(it, code.text(code.bare(undo)))))
    };
    recursions(code).filter_map(edit).collect()
}
