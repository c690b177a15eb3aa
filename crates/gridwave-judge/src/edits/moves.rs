//! Which cells a search goes on to: its directions, its queue, and the order in which it chooses cells.

use super::marks::{recursions, searches};
use super::{Clues, Edit};
use crate::Mistake;
use crate::source::{Code, Span, Statement};

/// What takes a cell from a queue.
const TAKES: [&str; 8] =
    ["pop", "popleft", "pop_front", "poll", "pollFirst", "remove", "removeFirst", "shift"];

/// Takes from the front of a queue, in place of its back.
pub fn take_oldest(&Clues { code, problem, .. }: &Clues) -> Vec<Edit> {
    let from_front = match code.source.language.id {
        "javascript" => "shift()",
        _ if code.is_python() && code.has_any(code.all(), &["deque"]) => "popleft()",
        _ if code.is_python() => "pop(0)",
        _ => "pop()",
    };
    let swaps = [
        (". pop ( )", from_front),
        (". pollLast ( )", "pollFirst()"),
        (". removeLast ( )", "removeFirst()"),
        (". back ( )", "front()"),
        (". appendleft", "append"),
        (". unshift", "push"),
        (". addFirst", "addLast"),
        (". offerFirst", "offerLast"),
    ];
    let mut edits = Vec::new();
    for search in searches(code).filter(|_| !problem.rules().is_flood()) {
        for (old, new) in swaps {
            let found = code.find(search.body(), old).map(|dot| dot + 1..dot + old.split(' ').count());
            edits.extend(Edit::all(
                found.filter(|it| code.text(it.clone()) != new).map(|it| code.replace(it, new)),
            ));
        }
    }
    edits
}

/// Taking from the front of a list moves all the rest of it. Python has a `deque`, and JavaScript can keep an index.
pub fn use_real_queue(&Clues { code, .. }: &Clues) -> Vec<Edit> {
    let mut edits = Vec::new();
    for search in searches(code) {
        for at in code.find(search.body(), "_ . pop ( 0 )").filter(|_| code.is_python()) {
            let made = format!("from collections import deque; {0} = deque({0})", code.at(at));
            edits.push(code.replace(at + 2..at + 6, "popleft()").and(code.insert_before(search, &made)));
        }
        for at in code.find(search.body(), "_ . shift ( )") {
            let (queue, length) = (code.at(at), format!("{} . length", code.at(at)));
            let Some(test) = code.find(search.head.clone(), &length).next() else { continue };
            let counted = code
                .replace(test..test + 3, format!("{queue}.length - taken"))
                .and(code.insert_before(search, "let taken = 0"));
            edits.push(code.replace(at..at + 5, format!("{queue}[taken++]")).and(counted));
        }
    }
    edits
}

/// `todo[0]` and then `todo.pop()`: the cell that is read is not the one that is taken away.
pub fn take_what_is_read(&Clues { code, .. }: &Clues) -> Vec<Edit> {
    let mut edits = Vec::new();
    for search in searches(code).filter(|_| code.is_python()) {
        let is_alone = |&at: &usize| code.statement_at(at).is_some_and(|it| it.span == (at..at + 5));
        let is_read = |&at: &usize| code.find(search.body(), &format!("{} [ 0 ]", code.at(at))).count() > 0;
        let new = if code.has_any(code.all(), &["deque"]) { "popleft()" } else { "pop(0)" };
        let pops = code.find(search.body(), "_ . pop ( )").filter(is_alone).filter(is_read);
        edits.extend(pops.map(|at| code.replace(at + 2..at + 5, new)));
    }
    edits
}

/// `todo.front()` with no `todo.pop()`: the same cell is looked at for ever.
pub fn take_what_is_looked_at(&Clues { code, .. }: &Clues) -> Vec<Edit> {
    let edit = |search: &Statement| {
        let looks = |at: usize| {
            code.reads(at + 1, ". front ( )")
                || code.reads(at + 1, ". top ( )")
                || code.reads(at + 1, ". peek ( )")
        };
        let look =
            search.body().rfind(|&at| looks(at) && code.has_any(search.head.clone(), &[code.at(at)]))?;
        let (queue, last) = (code.at(look), code.statement_at(look).filter(|it| !it.has_body())?);
        let is_taken_from =
            code.find(code.all(), queue).any(|at| code.at(at + 1) == "." && code.is_any(at + 2, &TAKES));
        let take = if code.at(look + 2) == "peek" { "poll" } else { "pop" };
        (!is_taken_from).then(|| code.insert_after(last, &format!("{queue}.{take}()")))
    };
    searches(code).filter(|_| ["cpp", "java"].contains(&code.source.language.id)).filter_map(edit).collect()
}

/// `for (int i = 0; i < todo.size(); i++)`, where cells leave `todo` meanwhile.
pub fn keep_queue_size(&Clues { code, .. }: &Clues) -> Vec<Edit> {
    let edit = |statement: &Statement| {
        let end = code.find(statement.head.clone(), "= 0 ; _ < _ .").next()? + 2;
        let (queue, after) = (end + 3, code.find(end + 1..statement.head.end, ";").next()?);
        let uses = |within: Span| code.find(within, code.at(queue));
        let is_taken_from = uses(code.all()).any(|at| code.at(at + 1) == "." && code.is_any(at + 2, &TAKES));
        let is_indexed =
            uses(statement.body()).any(|at| code.at(at + 1) == "[" || code.is_any(at + 2, &["get", "at"]));
        let is_declared = code.back(end, 4) != "(";
        let kept = format!(", waiting = {};", code.text(queue..after));
        (code.is_any(queue + 2, &["size", "length"]) && is_taken_from && !is_indexed && is_declared)
            .then(|| code.set(end, kept).and(code.replace(queue..after, "waiting")))
    };
    let loops = code.statements.iter().filter(|it| code.keyword(it) == "for");
    Vec::from_iter(Edit::all(loops.filter_map(edit)))
}

/// In Python, has each new wall come after the last, so that no set of walls is tried again in another order.
pub fn choose_in_order(&Clues { code, problem, .. }: &Clues) -> Vec<Edit> {
    let edit = |function: &Statement| {
        let call = code.calls(function).find(|at| function.body().contains(at))?;
        let loops: Vec<_> = code.around(code.statement_at(call)?).filter(|it| code.is_loop(it)).collect();
        let [inner, outer] = loops[..] else { return None };
        let cell = format!("({}, {})", code.at(outer.span.start + 1), code.at(inner.span.start + 1));
        let append = |open: usize, item: &str| {
            let comma = if code.items(open).is_empty() { "" } else { ", " };
            code.set(code.mate(open), format!("{comma}{item})"))
        };
        let skip =
            code.insert_before(code.within(inner.body()).next()?, &format!("if {cell} <= last: continue"));
        Some(
            skip.and(append(code.function_name(function)? + 1, "last=(-1, -1)")).and(append(call + 1, &cell)),
        )
    };
    let renamed = Edit::all(code.find(code.all(), "permutations").map(|at| code.set(at, "combinations")));
    let is_due = code.is_python() && problem.allows(Mistake::TriesEveryOrder);
    renamed.into_iter().chain(recursions(code).filter_map(edit)).filter(|_| is_due).collect()
}

/// `for r in range(row, n): for c in range(col, m):`, to choose a wall after the last. That skips the start of each later row.
pub fn begin_each_row_afresh(&Clues { code, problem, .. }: &Clues) -> Vec<Edit> {
    let first_value = |around: &Statement| {
        let in_python = code
            .find(around.head.clone(), "range (")
            .next()
            .map(|at| code.items(at + 1))
            .filter(|it| it.len() > 1);
        let in_others = || {
            Some(
                code.find(around.head.clone(), "=").next()? + 1
                    ..code.find(around.head.clone(), ";").next()?,
            )
        };
        let value = in_python.map(|items| items[0].clone()).or_else(in_others)?;
        (code.keyword(around) == "for" && code.is_name(value.start)).then_some(value)
    };
    let edit = |inner: &Statement| {
        let (outer, own) = (code.around(inner).next()?, first_value(inner)?);
        let is_independent = !code.has_any(outer.head.clone(), &[code.at(own.start)]);
        first_value(outer).filter(|_| is_independent).map(|_| code.replace(own, "0"))
    };
    let edits = code.statements.iter().filter(|_| problem.allows(Mistake::TriesEveryOrder)).filter_map(edit);
    Vec::from_iter(Edit::all(edits))
}

/// A table of directions, as two lists side by side or as one list of pairs.
struct Directions {
    /// The two numbers of each.
    moves: Vec<[Span; 2]>,
    /// The brackets of the list of pairs, if that is what it is.
    pair_brackets: Option<(usize, usize)>,
}

fn directions(code: &Code) -> Vec<Directions> {
    let steps = |open: usize| {
        let items = if code.is_any(open, &["(", "[", "{"]) { code.items(open) } else { Vec::new() };
        let is_step = |item: &Span| code.signed(item.clone()).is_some_and(|step| (-2..=2).contains(&step));
        (items.len() > 1 && items.iter().all(is_step)).then_some(items)
    };
    let lists: Vec<_> = code.all().filter_map(steps).filter(|list| list.len() > 2).collect();
    let side_by_side =
        lists.chunks_exact(2).filter(|two| two[0].len() == two[1].len()).map(|two| Directions {
            moves: two[0].iter().cloned().zip(two[1].iter().cloned()).map(Into::into).collect(),
            pair_brackets: None,
        });
    let pair = |open: usize| <[Span; 2]>::try_from(steps(open)?).ok();
    let next_pair = |&open: &usize| {
        Some(code.past(open) + 1).filter(|&next| code.before(next) == "," && pair(next).is_some())
    };
    let firsts = code.all().filter(|&open| code.before(open) != "," && pair(open).is_some());
    let of_pairs = firsts.map(|first| Directions {
        moves: std::iter::successors(Some(first), next_pair).filter_map(pair).collect(),
        pair_brackets: Some((first, code.mate(first))),
    });
    side_by_side.chain(of_pairs.filter(|it| it.moves.len() > 1)).collect()
}

/// Makes a table of directions the problem's own, and has its loop go through all of it.
pub fn mend_directions(&Clues { code, problem, .. }: &Clues) -> Vec<Edit> {
    let rules = problem.rules();
    let jumps = rules.budget.iter().map(|budget| &budget.jumps).filter(|jumps| !jumps.is_empty());
    let sets: Vec<Vec<[i64; 2]>> = (jumps.chain([&rules.moves]))
        .filter(|moves| moves.iter().all(|[layer, ..]| *layer == 0))
        .map(|moves| moves.iter().map(|&[_, row, col]| [row.into(), col.into()]).collect())
        .collect();
    let recount = |old: usize, new: usize| {
        let is_count = move |&at: &usize| {
            code.number(at) == Some(old as i64)
                && (code.reads(at.wrapping_sub(2), "range ( _ )")
                    || code.reads(at.wrapping_sub(1), "< _ ;")
                    || code.reads(at.wrapping_sub(1), "[ _ ] = {")
                    || code.reads(at.wrapping_sub(1), "[ _ ] ["))
        };
        code.all().filter(is_count).map(move |at| code.set(at, new))
    };
    let mut edits = Vec::new();
    for table in directions(code) {
        let own: Vec<_> =
            table.moves.iter().map(|it| it.clone().map(|step| code.signed(step).unwrap_or(0))).collect();
        let Some(right) = sets.iter().max_by_key(|set| own.iter().filter(|it| set.contains(it)).count())
        else {
            break;
        };
        let mut missing: Vec<_> = right.iter().copied().filter(|it| !own.contains(it)).collect();
        if missing.is_empty() {
            edits.extend(
                [1, own.len() / 2].into_iter().flat_map(|short| recount(own.len() - short, own.len())),
            );
            continue;
        }
        let mut parts = Vec::new();
        for (at, spans) in table.moves.iter().enumerate() {
            let is_spare = !right.contains(&own[at]) || own[..at].contains(&own[at]);
            missing.sort_by_key(|it| usize::from(it[0] == own[at][0]) + usize::from(it[1] == own[at][1]));
            let Some(new) = missing.pop_if(|_| is_spare) else { continue };
            parts.extend(
                (0..2)
                    .filter(|&axis| new[axis] != own[at][axis])
                    .map(|axis| code.replace(spans[axis].clone(), new[axis].to_string())),
            );
        }
        let last = &table.moves[own.len() - 1];
        match table.pair_brackets {
            _ if missing.is_empty() => {}
            Some((open, close)) => {
                let more = missing
                    .iter()
                    .map(|[row, col]| format!(", {}{row}, {col}{}", code.at(open), code.at(close)));
                parts.push(code.wrap(last[1].start..last[1].end + 1, "", &more.collect::<String>()));
            }
            None => parts.extend((0..2).map(|axis| {
                code.wrap(
                    last[axis].clone(),
                    "",
                    &missing.iter().map(|it| format!(", {}", it[axis])).collect::<String>(),
                )
            })),
        }
        parts.extend(recount(own.len(), right.len()).filter(|_| !missing.is_empty()));
        edits.extend(Edit::all(parts));
    }
    edits
}
