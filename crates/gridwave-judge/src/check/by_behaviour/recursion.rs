//! Telling a recursion that is too deep from one that never ends, and from an array that is too small.

use super::is_right_on_small_cases;
use crate::Result;
use crate::check::examiner::Examiner;
use crate::check::trial::Trial;
use crate::shrink::cells;

/// In calls. It is Python's, less what is on it already.
const SHALLOWEST_STACK: usize = 900;

pub fn is_too_deep(examiner: &mut Examiner, failure: &Trial) -> Result<bool> {
    let overflows = Trial::may_have_overflowed;
    if !overflows(failure) || !is_right_on_small_cases(examiner)? {
        return Ok(false);
    }
    // What makes a route long in a problem with a solver is not known, so no corridor can be made for it.
    if failure.said_stack_overflow() && examiner.problem.rules().solver.is_some() {
        return Ok(cells(&failure.input) >= SHALLOWEST_STACK);
    }
    let stress = examiner.problem.stress();
    let mut crashes = 0;
    for corridor in &stress.corridors {
        crashes += usize::from(overflows(&*examiner.examine(corridor)?));
    }
    if failure.said_stack_overflow() {
        return Ok(crashes > 0);
    }
    // A native program does not say why it crashed. The comb has as many cells as a corridor, but is shallow.
    Ok(crashes == stress.corridors.len() && examiner.examine(&stress.comb)?.passed())
}
