//! A second program for each problem with known traps. It shares nothing with the solver, and can fall into each trap.
//!
//! So it shows that the tests catch each trap, and `check` names a trap when a learner's program answers as this one does.

mod regions;
mod routes;
mod simulations;
#[cfg(test)]
mod tests;
mod traps;

use std::cell::{Cell, RefCell};
use std::collections::BTreeSet;

use self::traps::TRAPS;
pub(crate) use self::traps::Trap;
use crate::Problem;
use crate::case::Case;

/// Its output, unless it crashes, never ends or is far too slow.
type Program = fn(&Given) -> Option<String>;

/// What Python allows by default.
const DEEPEST: usize = 1000;
/// Up, left, right and down.
const WAYS: [usize; 4] = [0, 1, 2, 3];
/// In how many orders the four ways can be tried.
const ORDERS: usize = 24;

fn programs() -> impl Iterator<Item = (&'static str, Program)> {
    [regions::ALL, routes::ALL, simulations::ALL].concat().into_iter()
}

#[derive(Clone, Copy)]
pub(crate) struct SecondProgram(Program);

impl Problem {
    pub(crate) fn second_program(&self) -> Option<SecondProgram> {
        programs().find(|(name, _)| *name == self.name()).map(|(_, program)| SecondProgram(program))
    }
}

impl SecondProgram {
    /// The traps that it can fall into on some cases.
    pub fn traps(self, cases: &[Case]) -> Vec<&'static Trap> {
        let flaws = flaws(self.0, cases);
        TRAPS.iter().filter(|trap| flaws.contains(trap.flaw)).collect()
    }

    /// Its output on a small case, unless it crashes or takes far too long.
    pub fn run(self, case: &Case, traps: &[&Trap]) -> Option<String> {
        self.run_in_order(case, traps, 0)
    }

    /// The same for each order in which it could try the four ways.
    pub fn run_in_every_order(self, case: &Case, traps: &[&Trap]) -> Vec<Option<String>> {
        (0..ORDERS).map(|order| self.run_in_order(case, traps, order)).collect()
    }

    fn run_in_order(self, case: &Case, traps: &[&Trap], order: usize) -> Option<String> {
        let flaws = Vec::from_iter(traps.iter().map(|trap| trap.flaw));
        let mut ways = WAYS;
        ways.swap(0, order % 4);
        ways.swap(1, 1 + order / 4 % 3);
        ways.swap(2, 2 + order / 12);
        self.0(&Given { ways, work_left: Cell::new(3000 * case.tiles.len()), ..Given::new(case, &flaws) })
    }
}

/// An input, and the flaws to have. A cell is its index in reading order.
struct Given<'a> {
    case: &'a Case,
    rows: usize,
    cols: usize,
    /// Each cell's number, or else the code of its character.
    grid: Vec<i64>,
    /// The [`WAYS`], in the order in which it tries them.
    ways: [usize; 4],
    flaws: &'a [&'a str],
    /// The flaws that it has been asked about.
    known: Option<&'a RefCell<BTreeSet<&'static str>>>,
    work_left: Cell<usize>,
}

impl<'a> Given<'a> {
    fn new(case: &'a Case, flaws: &'a [&'a str]) -> Self {
        let cell = |at| case.text(at).parse().unwrap_or_else(|_| case.text(at).as_bytes()[0].into());
        let (rows, grid) = (case.layers * case.rows, (0..case.tiles.len()).map(cell).collect());
        Self {
            case,
            rows,
            cols: case.cols,
            grid,
            ways: WAYS,
            flaws,
            known: None,
            work_left: Cell::new(30_000_000),
        }
    }

    fn has(&self, flaw: &'static str) -> bool {
        self.known.inspect(|known| _ = known.borrow_mut().insert(flaw));
        self.flaws.contains(&flaw)
    }

    /// Gives up once the work is many times that of a right program.
    fn spend(&self, work: usize) -> Option<()> {
        self.work_left.get().checked_sub(work).map(|left| self.work_left.set(left))
    }

    fn number(&self, name: &str) -> i64 {
        self.case.parameters[name] as i64
    }

    fn cells(&self) -> std::ops::Range<usize> {
        0..self.grid.len()
    }

    fn last(&self) -> usize {
        self.grid.len() - 1
    }

    fn is(&self, cell: usize, letter: char) -> bool {
        self.grid[cell] == letter as i64
    }

    fn find(&self, value: i64) -> Vec<usize> {
        self.cells().filter(|&cell| self.grid[cell] == value).collect()
    }

    fn by(&self, cell: usize, down: isize, right: isize) -> Option<usize> {
        let (row, col) = ((cell / self.cols) as isize + down, (cell % self.cols) as isize + right);
        let is_inside = (0..self.rows as isize).contains(&row) && (0..self.cols as isize).contains(&col);
        is_inside.then(|| row as usize * self.cols + col as usize)
    }

    fn toward(&self, cell: usize, way: usize) -> Option<usize> {
        self.by(cell, [-1, 0, 0, 1][way], [0, -1, 1, 0][way])
    }

    fn around(&self, cell: usize) -> impl Iterator<Item = usize> {
        self.ways.into_iter().filter_map(move |way| self.toward(cell, way))
    }

    /// The cells above 0: row by row if the ways are in their usual order, and otherwise as a search comes to them.
    fn filled(&self, grid: &[i64]) -> Vec<usize> {
        match self.ways {
            WAYS => self.cells().filter(|&cell| grid[cell] > 0).collect(),
            _ => self.islands(grid).concat(),
        }
    }

    /// The cells that a queue reaches, in its order, with their distances. `seen` gains them.
    fn wave(
        &self,
        starts: &[usize],
        seen: &mut [bool],
        can: impl Fn(usize, usize) -> bool,
    ) -> Vec<(usize, i64)> {
        let mut order = Vec::from_iter(starts.iter().map(|&start| (start, 0)));
        starts.iter().for_each(|&start| seen[start] = true);
        let mut at = 0;
        while let Some(&(cell, distance)) = order.get(at) {
            for next in self.around(cell) {
                if !seen[next] && can(cell, next) {
                    seen[next] = true;
                    order.push((next, distance + 1));
                }
            }
            at += 1;
        }
        order
    }

    /// The same afresh, where only the cell entered matters.
    fn reach(&self, starts: &[usize], can: impl Fn(usize) -> bool) -> Vec<(usize, i64)> {
        self.wave(starts, &mut vec![false; self.grid.len()], |_, next| can(next))
    }

    /// -1 for a cell that is not reached.
    fn distances(&self, starts: &[usize], can: impl Fn(usize) -> bool) -> Vec<i64> {
        let mut distances = vec![-1; self.grid.len()];
        self.reach(starts, can).into_iter().for_each(|(cell, distance)| distances[cell] = distance);
        distances
    }

    fn parts(
        &self,
        belongs: impl Fn(usize) -> bool,
        joins: impl Fn(usize, usize) -> bool,
    ) -> Vec<Vec<usize>> {
        let (mut seen, mut parts) = (vec![false; self.grid.len()], Vec::new());
        for first in self.cells() {
            if !seen[first] && belongs(first) {
                let part = self.wave(&[first], &mut seen, |cell, next| belongs(next) && joins(cell, next));
                parts.push(part.into_iter().map(|(cell, _)| cell).collect());
            }
        }
        parts
    }

    /// The regions of the cells above 0.
    fn islands(&self, grid: &[i64]) -> Vec<Vec<usize>> {
        self.parts(|cell| grid[cell] > 0, |_, _| true)
    }

    /// Fails if the flaw is to flood by recursion, and that goes too deep.
    fn recurse(&self, belongs: impl Fn(usize) -> bool) -> Option<()> {
        let mut seen = vec![false; self.grid.len()];
        for first in self.cells().filter(|&cell| self.has("large: recursion") && belongs(cell)) {
            let mut stack = Vec::from_iter((!seen[first]).then_some(first));
            while let Some(&cell) = stack.last() {
                seen[cell] = true;
                match self.around(cell).find(|&next| !seen[next] && belongs(next)) {
                    Some(_) if stack.len() == DEEPEST => return None,
                    Some(next) => stack.push(next),
                    None => _ = stack.pop(),
                }
            }
        }
        Some(())
    }

    /// Each cell's index in some parts, or `usize::MAX`.
    fn owners(&self, parts: &[Vec<usize>]) -> Vec<usize> {
        let mut owners = vec![usize::MAX; self.grid.len()];
        (0..).zip(parts).for_each(|(owner, part)| part.iter().for_each(|&cell| owners[cell] = owner));
        owners
    }

    fn table(&self, numbers: &[i64], between: &str) -> String {
        let line = |line: &[i64]| Vec::from_iter(line.iter().map(i64::to_string)).join(between) + "\n";
        numbers.chunks(self.cols).map(line).collect()
    }
}

fn print(answer: impl ToString) -> Option<String> {
    Some(answer.to_string())
}

/// The flaws that a program asks about on some cases.
fn flaws(program: Program, cases: &[Case]) -> BTreeSet<&'static str> {
    let known = RefCell::default();
    for case in cases.iter().filter(|case| case.tiles.len() <= 400) {
        program(&Given { known: Some(&known), ..Given::new(case, &[]) });
    }
    known.into_inner()
}
