//! Why a program runs out of time or memory on a hard input.

mod contrast;
mod growth;

use std::rc::Rc;

use super::by_visits;
use super::examiner::Examiner;
use super::finding::{Evidence, Finding};
use super::trial::Trial;
use crate::{Result, Verdict};

/// Lines that take less of the time than this are not what makes a program slow.
const SLOW_PERCENT: u32 = 50;

/// It may replace the failure with a smaller one, which need not be slow.
pub fn diagnose(examiner: &mut Examiner, failure: &mut Rc<Trial>) -> Result<Option<Finding>> {
    if examiner.problem.has_models() {
        if let Some(finding) = contrast::diagnose(examiner)? {
            return Ok(Some(finding));
        }
        let growth = growth::diagnose(examiner, failure)?;
        if let Some(smaller) = growth.smaller {
            // It may have been given less than the full time.
            let again = examiner.examine(&smaller.input)?;
            if !again.passed() {
                *failure = again;
            }
        }
        if let Some(finding) = growth.finding {
            return Ok(Some(Finding { evidence: Evidence::Growth(growth.rooms), ..finding }));
        }
    }
    if failure.is_only_slow(examiner.problem)
        && let Some(finding) = by_visits::diagnose(examiner, failure)?
    {
        return Ok(Some(finding));
    }
    if failure.verdict != Verdict::TimeLimit || !failure.is_only_slow(examiner.problem) {
        return Ok(None);
    }
    let slowest = examiner.runner.slowest_line(&examiner.problem.write(&failure.input))?;
    Ok(slowest
        .filter(|it| it.percent >= SLOW_PERCENT)
        .map(|it| Finding::at(it.line, Evidence::SlowLine(it.percent))))
}
