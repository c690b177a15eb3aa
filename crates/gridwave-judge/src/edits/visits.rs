//! Making a copy of a program that counts the visits of each search, and stops with an error when they are too many.

use super::Edit;
use super::marks::{is_push, recursions, searches, unmarkings};
use crate::source::{Code, Statement};

/// The most visits that a right program could make.
#[derive(Clone, Copy)]
pub struct Bounds {
    pub one_search: u64,
    /// `None` where a right program may search any number of times.
    pub all_searches: Option<u64>,
}

/// How a search comes to make too many visits.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Excess {
    /// One search takes too many cells from its queue.
    Queues,
    /// No one search does, but there are too many of them.
    Restarts,
    Recurs,
    /// It recurs, and takes its marks back.
    Backtracks,
}

const EXCESSES: [Excess; 4] = [Excess::Queues, Excess::Restarts, Excess::Recurs, Excess::Backtracks];
/// An error is this, and then the index of the excess, the search's line and the bound.
const TAG: &str = "~gridwave~visits";
const MOST_COUNTERS: usize = 100;

/// How to count in one language.
struct Counting {
    languages: &'static [&'static str],
    /// What stands before and after the source, to declare the counters.
    around: [&'static str; 2],
    counters: &'static str,
    /// It adds to a `COUNTER`, and fails with an `ERROR` if that passes a `BOUND`.
    count: &'static str,
}

const COUNTINGS: [Counting; 4] = [
    Counting {
        languages: &["python", "pypy"],
        around: ["gridwave_visits = [0] * 100\n", ""],
        counters: "gridwave_visits",
        count: "COUNTER += 1; assert COUNTER <= BOUND, 'ERROR'",
    },
    Counting {
        languages: &["javascript"],
        around: ["const gridwaveVisits = Array(100).fill(0);\n", ""],
        counters: "gridwaveVisits",
        count: "if (++COUNTER > BOUND) throw new Error('ERROR');",
    },
    Counting {
        languages: &["java"],
        around: ["", "\nclass GridwaveVisits { static long[] counts = new long[100]; }\n"],
        counters: "GridwaveVisits.counts",
        count: "if (++COUNTER > BOUNDL) throw new Error(\"ERROR\")",
    },
    Counting {
        languages: &["c", "cpp"],
        around: ["#include <assert.h>\nstatic long long gridwave_visits[100];\n", ""],
        counters: "gridwave_visits",
        count: "assert(++COUNTER <= BOUND && \"ERROR\")",
    },
];

/// The text of the copy, if the program has a search that can be counted.
pub fn counting(code: &Code, bounds: Bounds) -> Option<String> {
    let way = COUNTINGS.iter().find(|it| it.languages.contains(&code.source.language.id))?;
    let mut counters = (0..MOST_COUNTERS).map(|index| format!("{}[{index}]", way.counters));
    let count = |counter: &str, search: &Statement, excess: Excess, bound: u64| {
        let error = format!("{TAG} {} {} {bound} ", excess as usize, code.tokens[search.span.start].line);
        way.count.replace("COUNTER", counter).replace("BOUND", &bound.to_string()).replace("ERROR", &error)
    };
    let mut edits = Vec::new();
    for search in searches(code) {
        let (Some(whole), Some(first)) = (until_empty(code, search), code.within(search.body()).next())
        else {
            continue;
        };
        let (own, total) = counters.next().zip(counters.next())?;
        let of_all = bounds.all_searches.map(|bound| count(&total, whole, Excess::Restarts, bound));
        let counts =
            Vec::from_iter([count(&own, whole, Excess::Queues, bounds.one_search)].into_iter().chain(of_all));
        edits.extend([
            code.insert_before(whole, &format!("{own} = 0")),
            code.insert_before(first, &counts.join("; ")),
        ]);
    }
    for function in recursions(code).filter(|it| code.cells(it.body()).next().is_some()) {
        let (Some(bound), Some(first)) = (bounds.all_searches, code.within(function.body()).next()) else {
            continue;
        };
        let unmarks =
            unmarkings(code).any(|(_, unmark)| function.span.contains(&unmark.statement.span.start));
        let excess = if unmarks { Excess::Backtracks } else { Excess::Recurs };
        edits.push(code.insert_before(first, &count(&counters.next()?, function, excess, bound)));
    }
    Some(way.around.join(&Edit::all(edits)?.apply(&code.source.text)))
}

/// The `while` loop that runs until a search's queue is empty: its own loop, or the one over its levels.
fn until_empty<'a>(code: &'a Code, search: &'a Statement) -> Option<&'a Statement> {
    let is_queue = |at: usize| {
        let pushes_to = |push: &Statement| {
            code.find(push.span.clone(), code.at(at))
                .any(|it| it == push.span.start || code.back(it, 2) == "heappush")
        };
        code.is_name(at) && code.within(search.body()).any(|it| is_push(code, it) && pushes_to(it))
    };
    let mut loops = [search].into_iter().chain(code.around(search)).filter(|it| code.keyword(it) == "while");
    loops.find(|it| it.head.clone().any(is_queue))
}

/// What a copy's last words say: the excess, the line of the search, and the bound that it passed.
pub fn excess(errors: &str) -> Option<(Excess, usize, u64)> {
    // An error may first quote its line of the source.
    let mut words = errors.rsplit_once(TAG)?.1.split_whitespace();
    let excess = *EXCESSES.get(words.next()?.parse::<usize>().ok()?)?;
    Some((excess, words.next()?.parse().ok()?, words.next()?.parse().ok()?))
}
