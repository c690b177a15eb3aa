//! Slips that belong to a language, and not to the search.

use std::collections::BTreeMap;

use super::prints::{is_print, prints, without};
use super::{Clues, Edit};
use crate::source::Statement;

/// `seen[r][c] == 1` as a whole statement.
pub fn assign_for_compare(&Clues { code, .. }: &Clues) -> Vec<Edit> {
    let edits = code.statements.iter().filter(|it| !it.has_body()).filter_map(|statement| {
        let (start, end) = (statement.span.start, statement.span.end);
        let sign = code.entry(start).map_or(start + 1, |entry| entry.span.end);
        let is_plain = !code.has_any(sign..end, &["and", "or", "&&", "||", "?", "if"]);
        // A last expression with no semicolon may be a block's value.
        let is_value = code.source.language.needs_semicolons && code.before(end) != ";";
        (code.is_name(start) && code.is_any(sign, &["==", "==="]) && is_plain && !is_value)
            .then(|| code.set(sign, "="))
    });
    each_and_all(edits.collect())
}

/// `[[0] * m] * n`, and `Array(n).fill(Array(m).fill(0))`.
pub fn separate_rows(&Clues { code, .. }: &Clues) -> Vec<Edit> {
    let in_python = |open: usize| {
        let (close, count) = (code.mate(open), code.mate(open) + 2);
        let count =
            count..code.past(count + usize::from(code.is_name(count) && code.is_any(count + 1, &["(", "["])));
        let is_repeated = code.is_python() && code.at(close + 1) == "*" && code.items(open).len() == 1;
        is_repeated.then(|| {
            let inside =
                if code.at(count.start) == "(" { count.start + 1..count.end - 1 } else { count.clone() };
            code.replace(close..count.end, format!(" for _ in range({})]", code.text(inside)))
        })
    };
    let in_javascript = |dot: usize| {
        let is_row = code.is_any(dot + 3, &["[", "Array", "new"]) && code.at(code.past(dot + 2)) != ".";
        is_row.then(|| code.set(dot + 2, "().map(() => "))
    };
    let edits = code.statements.iter().filter_map(|statement| {
        let lists = code.find(statement.head.clone(), "[ [").filter_map(in_python);
        Edit::all(lists.chain(code.find(statement.head.clone(), ". fill (").filter_map(in_javascript)))
    });
    each_and_all(edits.collect())
}

/// `own = grid[:]`, and the like: a copy of a table that shares its rows.
pub fn copy_rows(&Clues { code, .. }: &Clues) -> Vec<Edit> {
    const SHALLOW: [&str; 8] = [
        "_",
        "_ [ : ]",
        "_ . copy ( )",
        "_ . clone ( )",
        "_ . slice ( )",
        "list ( _ )",
        "copy . copy ( _ )",
        "[ . . . _ ]",
    ];
    let is_table = |name| code.cells(code.all()).any(|cell| cell.table == name);
    let edit = |statement: &Statement| {
        let sign = code.outer(statement.span.clone()).find(|&at| code.at(at) == "=")?;
        let value = sign + 1..code.bare(statement).end;
        let form =
            SHALLOW.iter().find(|it| it.split(' ').count() == value.len() && code.reads(value.start, it))?;
        let table = code.at(value.start + form.split(' ').position(|it| it == "_")?);
        let copy = match code.source.language.id {
            _ if !is_table(table) && !is_table(code.before(sign)) || !code.is_name(sign.wrapping_sub(1)) => {
                return None;
            }
            _ if code.is_python() => format!("[row[:] for row in {table}]"),
            "javascript" => format!("{table}.map((row) => [...row])"),
            "java" => {
                let kind = code.at(code.find(code.all(), &format!("_ [ ] [ ] {table}")).next()?);
                format!("java.util.Arrays.stream({table}).map({kind}[]::clone).toArray({kind}[][]::new)")
            }
            _ => return None,
        };
        Some(code.replace(value, copy))
    };
    each_and_all(code.statements.iter().filter(|it| !it.has_body()).filter_map(edit).collect())
}

/// The prompt of `input("N? ")`, and the label of `print("answer:", n)`.
pub fn drop_labels(&Clues { code, .. }: &Clues) -> Vec<Edit> {
    let prompts = code.find(code.all(), "input ( _ )").filter(|at| code.is_string(at + 2));
    let labels = code.statements.iter().filter(|it| is_print(code, it)).filter_map(|statement| {
        let is_label = |&at: &usize| code.is_string(at) && code.tokens[at].text.contains(char::is_alphabetic);
        let label = statement.span.clone().find(is_label)?;
        code.is_any(label + 1, &["+", ",", "<<"]).then(|| code.replace(label..label + 3, code.at(label + 2)))
    });
    Edit::all(prompts.map(|at| code.set(at + 2, ""))).into_iter().chain(labels).collect()
}

/// `print(sizes)`, which prints brackets.
pub fn unpack_lists(&Clues { code, problem, output, .. }: &Clues) -> Vec<Edit> {
    let between = if problem.prints("{sizes by line}") { ", sep=\"\\n\"" } else { "" };
    let prints = code.find(code.all(), "print (").filter(|_| code.is_python() && output.contains('['));
    let only_items = prints.filter_map(|at| <[_; 1]>::try_from(code.items(at + 1)).ok());
    let mut edits: Vec<_> = only_items.map(|[item]| code.wrap(item, "*", between)).collect();
    edits.reverse();
    edits
}

/// `split()` and `"%d"` on a row with no spaces.
pub fn read_digits(&Clues { code, .. }: &Clues) -> Vec<Edit> {
    let is_of_row = |&at: &usize| {
        code.statement_at(at).is_some_and(|it| {
            code.has_any(it.head.clone(), &["for"]) || code.around(it).any(|it| code.is_loop(it))
        })
    };
    let splits = code.find(code.all(), ". split (").filter(is_of_row).map(|dot| match code.is_python() {
        true => code.replace(dot + 1..code.past(dot + 2), "strip()"),
        false => code.replace(dot + 1..code.past(dot + 2), "split(\"\")"),
    });
    let formats =
        code.find(code.all(), "scanf ( \"%d\"").filter(is_of_row).map(|at| code.set(at + 2, "\"%1d\""));
    splits.chain(formats).collect()
}

/// `exit(1)` after the answer, which a judge takes for a crash.
pub fn exit_with_zero(&Clues { code, .. }: &Clues) -> Vec<Edit> {
    let codes = code.find(code.all(), "exit (").map(|at| at + 2..code.mate(at + 1));
    let failing = codes.filter(|it| code.signed(it.clone()).is_some_and(|number| number != 0));
    Vec::from_iter(Edit::all(failing.map(|it| code.replace(it, "0"))))
}

/// Java's `==` on strings asks whether they are one object.
pub fn compare_strings(&Clues { code, .. }: &Clues) -> Vec<Edit> {
    let edit = |start: usize| {
        let sign = code.entry(start).map_or(start + 1, |entry| entry.span.end);
        let is_of_strings = code.is_any(sign, &["==", "!="]) && code.at(sign + 1).starts_with('"');
        let not = if code.at(sign) == "!=" { "!" } else { "" };
        (is_of_strings && code.is_name(start) && code.before(start) != ".").then(|| {
            code.replace(
                start..sign + 2,
                format!("{not}{}.equals({})", code.at(sign + 1), code.text(start..sign)),
            )
        })
    };
    Vec::from_iter(Edit::all(code.all().filter(|_| code.source.language.id == "java").filter_map(edit)))
}

/// A Java writer keeps its text until it is flushed.
pub fn flush_writer(&Clues { code, output, .. }: &Clues) -> Vec<Edit> {
    let writers = code.find(code.all(), "BufferedWriter _ =").map(|at| code.at(at + 1));
    let last_write = |writer| code.statements.iter().rfind(|it| !it.has_body() && code.keyword(it) == writer);
    let flushed = |writer| Some(code.insert_after(last_write(writer)?, &format!("{writer}.flush()")));
    writers
        .filter(|_| output.is_empty() && !code.has_any(code.all(), &["flush"]))
        .filter_map(flushed)
        .collect()
}

/// In JavaScript, the line break at the end of the input gives `split` one empty row more.
pub fn trim_input(&Clues { code, .. }: &Clues) -> Vec<Edit> {
    let splits = code.find(code.all(), ". split ( _ )").filter(|dot| code.at(dot + 3).contains("\\n"));
    let untrimmed =
        splits.filter(|&dot| code.source.language.id == "javascript" && code.back(dot, 3) != "trim");
    untrimmed.map(|dot| code.set(dot, ".trim().")).collect()
}

/// JavaScript's `sort()` orders numbers as text.
pub fn sort_numbers(&Clues { code, .. }: &Clues) -> Vec<Edit> {
    let sorts = code.find(code.all(), ". sort ( )").filter(|_| code.source.language.id == "javascript");
    sorts.map(|dot| code.set(dot + 2, "((a, b) => a - b")).collect()
}

pub fn raise_recursion_limit(&Clues { code, problem, .. }: &Clues) -> Vec<Edit> {
    // A deeper recursion would cost too much memory.
    if !code.is_python() || problem.limits().most_cells() > 100_000 {
        return Vec::new();
    }
    let limit = code.find(code.all(), "setrecursionlimit (").next();
    let raised = limit.map(|at| code.replace(at + 1..code.past(at + 1), "(10**6)"));
    let first_function = code
        .statements
        .iter()
        .find(|it| it.parent.is_none() && code.is_any(it.span.start, &["def", "class"]));
    let added = || Some(code.insert_before(first_function?, "import sys; sys.setrecursionlimit(10**6)"));
    Vec::from_iter(raised.or_else(added))
}

/// `sync_with_stdio(false)` loses input that has been read ahead, and lets `printf` overtake `cout`.
pub fn keep_streams_in_step(&Clues { code, .. }: &Clues) -> Vec<Edit> {
    let calls = code.find(code.all(), "sync_with_stdio (").filter_map(|at| code.statement_at(at));
    let is_outside_main =
        |it| !code.around(it).any(|function| code.has_any(function.head.clone(), &["main"]));
    let mixes = code.has_any(code.all(), &["scanf", "printf", "getchar", "puts"]);
    calls.filter(|it| mixes || is_outside_main(it)).filter_map(|it| code.delete(&[it])).collect()
}

/// A table's cells are compared with `1` where they hold `'1'`, or the other way round.
pub fn quote_digits(&Clues { code, problem, .. }: &Clues) -> Vec<Edit> {
    let rules = problem.rules();
    let mut by_table: BTreeMap<&str, Vec<Edit>> = BTreeMap::new();
    for cell in code.cells(code.all()).filter(|cell| code.is_any(cell.span.end, &["==", "!=", "===", "!=="]))
    {
        let at = cell.span.end + 1;
        let Some(digit) = code.tokens.get(at).map(|token| &token.text) else { continue };
        if digit.parse::<u8>().is_ok() && rules.symbols.iter().any(|symbol| symbol.text == *digit) {
            let other = if code.is_string(at) { digit.clone() } else { format!("'{digit}'") };
            by_table.entry(cell.table).or_default().push(code.set(at, other));
        }
    }
    by_table.into_values().filter_map(Edit::all).collect()
}

/// Each edit by itself, and then all together.
pub fn each_and_all(mut edits: Vec<Edit>) -> Vec<Edit> {
    if edits.len() > 1 {
        let all = Edit::all(edits.clone());
        edits.truncate(super::MOST_OF_A_KIND - 1);
        edits.extend(all);
    }
    edits
}

/// `if (seen[r][c] = 1)`, and `=!` for `!=`.
pub fn compare_for_assign(&Clues { code, .. }: &Clues) -> Vec<Edit> {
    let heads = code.statements.iter().filter(|it| code.is_test(it)).flat_map(|it| it.head.clone());
    let edit = |sign: usize| {
        let is_constant = code.number(sign + 1).is_some()
            || code.is_string(sign + 1)
            || code.is_any(sign + 1, &["true", "false"]);
        match code.at(sign + 1) {
            "!" => Some(code.replace(sign..sign + 2, "!=")),
            _ => (is_constant && code.is_any(sign + 2, &[")", "&&", "||"])).then(|| code.set(sign, "==")),
        }
    };
    each_and_all(heads.filter(|&at| code.at(at) == "=" && !code.is_python()).filter_map(edit).collect())
}

/// A C++ table that is declared as `vector<vector<int>> grid;`, and only ever subscripted, has no cells.
pub fn size_vectors(&Clues { code, problem, .. }: &Clues) -> Vec<Edit> {
    let side = problem.limits().rows.end().max(problem.limits().cols.end()) + 2;
    let edit = |statement: &Statement| {
        let (start, name) = (statement.span.start, code.bare(statement).end.checked_sub(1)?);
        let is_empty = code.reads(start, "vector < vector < _")
            && code.is_name(name)
            && code.before(name).ends_with('>');
        let uses = Vec::from_iter(code.find(code.all(), code.at(name)).filter(|&at| at != name));
        (is_empty && !uses.is_empty() && uses.iter().all(|at| code.at(at + 1) == "[")).then(|| {
            let row = code.text(start + 2..name).strip_suffix('>').unwrap_or_default().trim_end();
            code.wrap(name..name + 1, "", &format!("({side}, {row}({side}))"))
        })
    };
    Vec::from_iter(Edit::all(code.statements.iter().filter_map(edit)))
}

/// A C++ function that is declared `int` and ends without a `return`. An optimising compiler may then do anything.
pub fn return_a_value(&Clues { code, crash_line, .. }: &Clues) -> Vec<Edit> {
    let edit = |function: &Statement| {
        let name = code.function_name(function).filter(|&name| code.at(name) != "main")?;
        let kind = name.checked_sub(1).filter(|&kind| code.is_any(kind, &["int", "bool"]))?;
        let last = function.span.end - 1;
        if !code.has_any(function.body(), &["return"]) {
            Some(code.set(kind, "void"))
        } else {
            // That is the line that the compiler's checks give.
            let falls_off =
                [name, last].iter().any(|&at| code.tokens.get(at).map(|it| it.line) == crash_line);
            falls_off.then(|| code.set(last, "    return 0;\n}"))
        }
    };
    Vec::from_iter(Edit::all(code.functions().filter(|_| code.source.language.id == "cpp").filter_map(edit)))
}

/// What a function prints does not count, but it takes time.
pub fn drop_prints(&Clues { code, .. }: &Clues) -> Vec<Edit> {
    let inner = Vec::from_iter(
        prints(code).into_iter().filter(|it| it.parent.is_some() && code.source.function.is_some()),
    );
    Vec::from_iter(without(code, &inner))
}
