//! A variable that is not the one meant, or has no value: a local that hides a global, or the counter of another loop.

use super::{Clues, Edit};
use crate::source::{Code, Statement};

/// Words after which a name is not being declared.
const NO_TYPES: [&str; 9] = ["return", "else", "new", "delete", "throw", "case", "in", "of", "typeof"];

fn follows_type(code: &Code, at: usize) -> bool {
    let last = at.wrapping_sub(1);
    code.is_name(last) && !code.is_any(last, &NO_TYPES) || code.reads(at.wrapping_sub(2), "[ ]")
}

/// The places of the names in a statement such as `int rows, cols = 3;`.
fn declared(code: &Code, statement: &Statement) -> Vec<usize> {
    let span = code.bare(statement);
    let ends_name = |at: usize| at + 1 == span.end || code.is_any(at + 1, &["=", ","]);
    let mut places = code.outer(span.clone()).take_while(|&at| code.at(at) != "=");
    let first = places.find(|&at| {
        code.is_name(at)
            && ends_name(at)
            && (follows_type(code, at) || code.before(at) == ">" && code.at(at + 1) != ",")
    });
    let Some(first) = first.filter(|_| !statement.has_body()) else { return Vec::new() };
    let others = code.outer(first..span.end).filter(|&at| code.before(at) == "," && code.is_name(at));
    [first].into_iter().chain(others).collect()
}

/// In a language with declarations, takes away those that hide a global which is read and never set.
pub fn reveal_globals(&Clues { code, .. }: &Clues) -> Vec<Edit> {
    if code.is_python() {
        return Vec::new();
    }
    let declarations: Vec<_> = code.statements.iter().map(|it| (it, declared(code, it))).collect();
    let is_declared = |at: usize| declarations.iter().any(|(_, places)| places.contains(&at));
    let function_at = |at: usize| code.functions().find(|function| function.span.contains(&at));
    let is_unset = |global: usize| {
        let places = || code.all().filter(|&at| code.at(at) == code.at(global) && code.before(at) != ".");
        let has_own = |function: &Statement| {
            places().any(|at| function.span.contains(&at) && (is_declared(at) || follows_type(code, at)))
        };
        let uses: Vec<_> =
            places().filter(|&at| at != global && !function_at(at).is_some_and(has_own)).collect();
        let sets = |&at: &usize| {
            code.is_any(at + 1, &["=", "+=", "-=", "++", "--", "."])
                || [">>", "&", "++", "--"].contains(&code.before(at))
        };
        code.at(global + 1) != "=" && !uses.is_empty() && !uses.iter().any(sets)
    };
    let globals = declarations
        .iter()
        .filter(|(it, _)| it.parent.is_none() || code.has_any(it.span.clone(), &["static"]));
    let unset: Vec<_> =
        globals.flat_map(|(_, places)| places).filter(|&&at| is_unset(at)).map(|&at| code.at(at)).collect();
    let edits = declarations.iter().filter_map(|(statement, places)| {
        let first = *places.first().filter(|&&at| function_at(at).is_some())?;
        match places[..] {
            _ if !places.iter().all(|&at| code.is_any(at, &unset)) => None,
            _ if !code.has_any(statement.span.clone(), &["="]) => code.delete(&[statement]),
            [_] => Some(code.replace(statement.span.start..first + 1, code.at(first))),
            _ => None,
        }
    });
    Vec::from_iter(Edit::all(edits))
}

/// In C and C++, gives zeros to a local count or table that is used before anything sets it.
pub fn start_at_zero(&Clues { code, .. }: &Clues) -> Vec<Edit> {
    let mut edits = Vec::new();
    for function in code.functions().filter(|_| ["c", "cpp"].contains(&code.source.language.id)) {
        for statement in
            code.within(function.body()).filter(|it| code.is_any(it.span.start, &["int", "bool"]))
        {
            let later = |at| code.find(statement.span.end..function.span.end, code.at(at));
            let is_counted =
                |at: usize| code.is_any(at + 1, &["++", "+=", "<", ">"]) || code.reads(at + 1, "= max");
            let is_unset = |&at: &usize| code.at(at + 1) != "=" && later(at).next().is_some_and(is_counted);
            edits.extend(
                declared(code, statement)
                    .iter()
                    .filter(|it| is_unset(it))
                    .map(|&at| code.wrap(at..at + 1, "", " = 0")),
            );

            let name = statement.span.start + 1;
            let table = code.entry(name).filter(|it| code.at(it.span.end) == ";");
            let is_filled = |at: usize| {
                [">>", "&"].contains(&code.before(at)) || code.is_any(at.wrapping_sub(2), &["memset", "fill"])
            };
            edits.extend(
                table.filter(|_| !later(name).any(is_filled)).map(|it| code.wrap(it.span, "", " = {}")),
            );
        }
    }
    edits
}

/// In Python, adds `global` for a name that a function sets and never reads.
pub fn declare_global(&Clues { code, .. }: &Clues) -> Vec<Edit> {
    let is_assignment = |it: &&Statement| code.is_name(it.span.start) && code.at(it.span.start + 1) == "=";
    let is_global = |name: &str| {
        let mut setting = code.statements.iter().filter(is_assignment).filter(|it| code.keyword(it) == name);
        setting.any(|it| code.around(it).all(|around| code.keyword(around) != "def"))
    };
    let mut edits = Vec::new();
    for function in code.functions().filter(|_| code.is_python()) {
        for statement in code.within(function.body()).filter(is_assignment) {
            let name = code.keyword(statement);
            let is_only_set = code.find(function.span.clone(), name).all(|at| code.at(at + 1) == "=");
            let first = code.within(function.body()).next().filter(|_| is_only_set && is_global(name));
            let added = first.map(|first| code.insert_before(first, &format!("global {name}")));
            edits.extend(added.map(|added| code.set(statement.span.start, name).and(added)));
        }
    }
    edits
}

/// `for (int j = 0; j < m; i++)`, within the loop over `i`.
pub fn use_own_counter(&Clues { code, .. }: &Clues) -> Vec<Edit> {
    let counter = |it: &Statement| {
        let sign = code.find(it.head.clone(), "=").next();
        sign.filter(|_| code.keyword(it) == "for" && code.is_loop(it)).map(|sign| code.before(sign))
    };
    let edit = |statement: &Statement| {
        let own = counter(statement)?;
        let outer: Vec<_> = code.around(statement).filter_map(counter).filter(|&it| it != own).collect();
        let [first, second] = code.find(statement.head.clone(), ";").collect::<Vec<_>>()[..] else {
            return None;
        };
        let mut parts = [first..second, second..statement.head.end].into_iter();
        let mut part = parts.find(|part| !code.has_any(part.clone(), &[own]))?;
        // In `for (i = 0; i < k; k++)`, the bound runs away from the counter.
        let steps_bound = |at: usize| {
            code.at(at + 1) == "++" && code.reads(first + 1, own) && code.before(second) == code.at(at)
        };
        part.find(|&at| code.is_any(at, &outer) || steps_bound(at)).map(|at| code.set(at, own))
    };
    code.statements.iter().filter_map(edit).collect()
}
