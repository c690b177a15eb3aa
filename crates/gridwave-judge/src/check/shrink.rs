//! Making a failing input as small as it will go: fewer cases, rows and columns, a lower L, fewer open cells.
//!
//! Each of these is a row of things to take away. Halves are tried first, then quarters, down to single things,
//! and a cut is kept if the input is still legal and still fails in the same way. Tunnels are also moved
//! toward the top left, and their start along a lead-in.

use std::ops::Range;
use std::rc::Rc;
use std::time::Duration;

use super::examiner::{Examiner, Trial};
use crate::Result;
use crate::case::Case;
use crate::problems::Input;
use crate::strategies::USUAL_ORDER;

/// Shrinking stops once all runs, the tests included, have taken this long. It always gets half of it.
const BUDGET: Duration = Duration::from_secs(20);

/// Something that a case has a number of, and how to take some of them away.
type Cut = (fn(&Case) -> usize, fn(&Case, Range<usize>) -> Option<Case>);

const CUTS: [Cut; 7] = [
    (|case| case.rows, without_rows),
    (|case| case.cols, |case, cols| Some(without_rows(&case.transposed(), cols)?.transposed())),
    (
        |case| case.hours.map_or(0, |hours| hours as usize - 1),
        |case, hours| Some(Case { hours: Some(case.hours? - hours.len() as u32), ..case.clone() }),
    ),
    (|case| removable_cells(case).count(), without_cells),
    (|case| case.hours.map_or(0, |_| USUAL_ORDER.len()), without_first_move),
    (empty_top_rows, moved_up),
    (
        |case| empty_top_rows(&case.transposed()),
        |case, cols| Some(moved_up(&case.transposed(), cols)?.transposed()),
    ),
];

/// Returns the smallest failure found, and whether no single cut makes it smaller.
pub fn shrink(examiner: &mut Examiner, failure: Rc<Trial>) -> Result<(Rc<Trial>, bool)> {
    let deadline = BUDGET.max(examiner.spent() + BUDGET / 2);
    let mut shrinker = Shrinker { examiner, smallest: Rc::clone(&failure), deadline };
    loop {
        let before = Rc::clone(&shrinker.smallest);
        shrinker.cut(Vec::len, |input, cases| Some([&input[..cases.start], &input[cases.end..]].concat()))?;
        for (count, without) in CUTS {
            for index in 0..shrinker.smallest.input.len() {
                let smaller = |input: &Input, range| {
                    Some([&input[..index], &[without(&input[index], range)?], &input[index + 1..]].concat())
                };
                shrinker.cut(|input| count(&input[index]), smaller)?;
            }
        }
        if Rc::ptr_eq(&before, &shrinker.smallest) {
            break;
        }
    }
    let Shrinker { smallest, .. } = shrinker;
    let is_minimal = examiner.spent() < deadline;
    // It may have been judged at a glance.
    let confirmed = examiner.examine(&smallest.input)?;
    Ok(if confirmed.passed() { (failure, false) } else { (confirmed, is_minimal) })
}

struct Shrinker<'a, 'b> {
    examiner: &'a mut Examiner<'b>,
    smallest: Rc<Trial>,
    deadline: Duration,
}

impl Shrinker<'_, '_> {
    fn cut(
        &mut self,
        count: impl Fn(&Input) -> usize,
        without: impl Fn(&Input, Range<usize>) -> Option<Input>,
    ) -> Result<()> {
        let mut chunk = count(&self.smallest.input);
        while chunk > 0 {
            // From the end, so that a cut does not move what is still to be tried.
            let mut end = count(&self.smallest.input);
            while end > 0 && self.examiner.spent() < self.deadline {
                let start = end.saturating_sub(chunk);
                let smaller = without(&self.smallest.input, start..end);
                if let Some(smaller) = smaller.filter(|input| self.examiner.rules.is_legal(input)) {
                    (self.examiner.progress)("shrinking the failure", 0, 0);
                    let trial = self.examiner.glance(&smaller)?;
                    if trial.failed_like(&self.smallest) {
                        self.smallest = trial;
                    }
                }
                end = start;
            }
            chunk = if chunk == 1 { 0 } else { chunk.div_ceil(2) };
        }
        Ok(())
    }
}

fn without_rows(case: &Case, rows: Range<usize>) -> Option<Case> {
    let cells = rows.start * case.cols..rows.end * case.cols;
    let start = match case.start {
        // A maze starts at its top left, whichever cell that now is.
        _ if case.goal().is_some() => 0,
        start if cells.contains(&start) => return None,
        start if start < cells.start => start,
        start => start - cells.len(),
    };
    let tiles = [&case.tiles[..cells.start], &case.tiles[cells.end..]].concat();
    (!tiles.is_empty()).then(|| Case { rows: case.rows - rows.len(), tiles, start, ..*case })
}

/// Starts an hour later, from the neighbour on one side.
fn without_first_move(case: &Case, sides: Range<usize>) -> Option<Case> {
    let &[side] = &USUAL_ORDER[sides] else { return None };
    let start = case.beside(case.start, side).filter(|&start| case.tiles[start] != 0)?;
    let mut smaller = Case { start, hours: Some(case.hours? - 1), ..case.clone() };
    smaller.tiles[case.start] = 0;
    Some(smaller)
}

fn empty_top_rows(case: &Case) -> usize {
    case.tiles.iter().take_while(|&&tile| tile == 0).count() / case.cols
}

fn moved_up(case: &Case, rows: Range<usize>) -> Option<Case> {
    let cells = rows.len() * case.cols;
    let mut moved = Case { start: case.start.checked_sub(cells)?, ..case.clone() };
    moved.tiles.rotate_left(cells);
    Some(moved)
}

fn removable_cells(case: &Case) -> impl Iterator<Item = usize> {
    (0..case.tiles.len())
        .filter(|&cell| case.tiles[cell] != 0 && cell != case.start && Some(cell) != case.goal())
}

fn without_cells(case: &Case, cells: Range<usize>) -> Option<Case> {
    let mut smaller = case.clone();
    removable_cells(case).skip(cells.start).take(cells.len()).for_each(|cell| smaller.tiles[cell] = 0);
    Some(smaller)
}
