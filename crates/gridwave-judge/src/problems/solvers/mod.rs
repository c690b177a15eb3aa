//! The built-in problems whose questions a definition's keys cannot express.
//!
//! Each has a file, which opens with `answer`: a plain solution, written to be read. Its promises follow, and how to
//! turn a random grid into a case that is worth asking. Its layout, limits and counterexamples are in its definition.

mod matrix;

use std::fmt;
use std::hash::{Hash, Hasher};

use super::{Random, Setting};
use crate::Message;
use crate::case::Case;

macro_rules! solvers {
    ($($name:ident)*) => {
        $(mod $name;)*

        static SOLVERS: &[(&str, &Solver)] = &[$((stringify!($name), &$name::SOLVER)),*];
    };
}

solvers! {
    boj11559 boj1194 boj13460 boj14940 boj1520 boj16234 boj16236 boj16946 boj17142 boj17472 boj17836 boj19238 boj1987
    boj20058 boj2146 boj2234 boj2573 boj2636 boj2638 boj2665 lc542 pg154540 pg250136 pg67259 pg81302
}

/// The code of one problem.
pub(crate) struct Solver {
    pub kind: Kind,
    /// The judge's output. It ends, and does not panic, on any case that meets the [needs](Self::needs).
    pub answer: fn(&Case) -> String,
    /// What the judge promises beyond the definition's limits, or accepted programs rely on.
    pub promises: &'static [Condition],
    /// Without these, an input is refused.
    pub needs: &'static [Condition],
    /// False for a legal case that could fail a program which the judge accepts. No test is made or shrunk to one.
    pub is_fair: fn(&Case) -> bool,
    /// In how many states a right search may visit one cell. `None` if it has to try whole routes.
    pub states_of_a_cell: Option<u64>,
    /// Whether a right program needs no more than a few searches of the grid.
    pub searches_once: bool,
    /// Makes a random case more like the judge's.
    pub vary: fn(&mut Case, &mut Random, Setting),
    /// Restores what it can of the promises, after a case is made or cut. It must only ever take something away.
    pub mend: fn(&mut Case),
}

/// The heading under which a problem is listed.
#[derive(Clone, Copy)]
pub(crate) enum Kind {
    Routes,
    Regions,
    Spreading,
    States,
    Costs,
    Simulations,
}

/// Something that is so of a case, with its words.
#[derive(Debug)]
pub(crate) struct Condition {
    en: &'static str,
    ko: &'static str,
    pub holds: fn(&Case) -> bool,
}

impl Condition {
    pub fn words(&self) -> Message {
        Message::translated(self.en, self.ko)
    }
}

impl Solver {
    /// One for which any case within the definition's limits will do.
    const fn new(kind: Kind, answer: fn(&Case) -> String) -> Self {
        Self {
            kind,
            answer,
            promises: &[],
            needs: &[],
            is_fair: |_| true,
            states_of_a_cell: Some(1),
            searches_once: !matches!(kind, Kind::Simulations),
            vary: |_, _, _| (),
            mend: |_| (),
        }
    }

    pub fn named(name: &str) -> Option<&'static Self> {
        SOLVERS.iter().find(|(known, _)| *known == name).map(|&(_, solver)| solver)
    }

    /// Whether any program that ends answers a case at once. A simulation tries no choices, so a small one is quick.
    pub fn is_easy(&self, case: &Case) -> bool {
        matches!(self.kind, Kind::Simulations) && case.tiles.len() <= 100 && case.list.len() <= 20
    }

    fn name(&self) -> &'static str {
        SOLVERS.iter().find(|(_, solver)| std::ptr::eq(*solver, self)).map_or("", |(name, _)| name)
    }
}

impl fmt::Debug for Solver {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.write_str(self.name())
    }
}

impl PartialEq for Solver {
    fn eq(&self, other: &Self) -> bool {
        std::ptr::eq(self, other)
    }
}

impl Eq for Solver {}

impl Hash for Solver {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.name().hash(state);
    }
}

/// A number, or -1 where there is none.
fn or_minus_one(number: Option<impl ToString>) -> String {
    number.map_or("-1".to_owned(), |number| number.to_string())
}

fn joined(items: impl IntoIterator<Item = impl ToString>, between: &str) -> String {
    Vec::from_iter(items.into_iter().map(|item| item.to_string())).join(between)
}
