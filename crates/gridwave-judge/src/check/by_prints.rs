//! Telling debugging prints from the answer, by a run in which each print signs its output.

use std::collections::HashSet;
use std::rc::Rc;

use super::by_behaviour::probes;
use super::by_edit::Proof;
use super::examiner::Examiner;
use super::finding::{Evidence, Finding};
use super::report::say;
use super::trial::Trial;
use crate::case::Case;
use crate::edits::prints::{pieces, prints, tagged, without};
use crate::run::Ending;
use crate::source::Code;
use crate::{Mistake, Problem, Result};

/// How many small cases with other answers are run beside the failure, so that prints in other branches are seen.
const PROBES: usize = 3;
/// Every subset of the prints is looked at, so there may not be more that have run.
const MOST_PRINTS: usize = 10;

/// If the program prints more than an answer, a copy without the prints that do so.
pub fn silence(examiner: &mut Examiner, failure: &Trial) -> Result<Option<Proof>> {
    let problem = examiner.problem;
    let Some(source) = examiner.source().filter(|source| source.function.is_none()).cloned() else {
        return Ok(None);
    };
    let words = |text: &str| text.split_whitespace().count();
    let is_answer = problem.is_shaped_like(&failure.expected, &failure.run.output);
    let has_table = failure.run.output.contains("[[");
    if is_answer || words(&failure.run.output) <= words(&failure.expected) && !has_table {
        return Ok(None);
    }
    examiner.announce(say::looking_for_prints(), 0, 0);
    let code = Code::new(&source);
    let Some(signing) = tagged(&code) else { return Ok(None) };
    let Some(mut program) = examiner.build_copy(&signing.apply(&source.text))? else { return Ok(None) };
    let mut signed = examiner.of_copy(&mut *program);
    let mut answers = HashSet::from([failure.expected.clone()]);
    let is_new = |it: &Vec<Case>| {
        problem.is_legal(it) && problem.expected(it).is_ok_and(|(answer, _)| answers.insert(answer))
    };
    let others = probes(problem, 5 * PROBES).into_iter().map(|case| vec![case]).filter(is_new).take(PROBES);
    let inputs = [failure.input.clone()].into_iter().chain(others);
    let runs =
        inputs.map(|it| signed.examine_within(&it, signed.brief_limit() * 2)).collect::<Result<Vec<_>>>()?;

    let (extra, all) = (extra_prints(problem, &runs), prints(&code));
    let statements: Vec<_> = extra.iter().filter_map(|&index| all.get(index).copied()).collect();
    let Some(edit) = without(&code, &statements) else { return Ok(None) };
    let text = edit.apply(&source.text);
    let Some(mut program) = examiner.build_copy(&text)? else { return Ok(None) };
    let mut quiet = examiner.of_copy(&mut *program);
    // A print may also do something, such as take a cell from the queue.
    for run in runs.iter().filter(|run| is_whole(run)).take(2) {
        if quiet.examine(&run.input)?.run.output != output_without(run, &extra) {
            return Ok(None);
        }
    }
    let tested = quiet.take_tests(say::testing_an_edit)?;
    let mut lines: Vec<_> = statements.iter().map(|print| code.tokens[print.span.start].line).collect();
    lines.dedup();
    let detail = Some(say::has_debugging_prints());
    let finding = Finding { mistake: Some(Mistake::OutputFormat), detail, lines, evidence: Evidence::Edit };
    Ok(Some(Proof { finding, text, program, tested }))
}

fn is_whole(trial: &Trial) -> bool {
    trial.run.ending == Ending::Finished && !trial.run.clipped
}

fn output_without(trial: &Trial, prints: &[usize]) -> String {
    let kept = pieces(&trial.run.output)
        .into_iter()
        .filter(|(print, _)| print.is_none_or(|it| !prints.contains(&it)));
    kept.map(|(_, text)| text).collect()
}

/// The indices of the fewest prints without which every output looks like an answer, and as many as can be are right.
fn extra_prints(problem: &Problem, runs: &[Rc<Trial>]) -> Vec<usize> {
    let by =
        |run: &Trial| pieces(&run.run.output).into_iter().filter_map(|(print, _)| print).collect::<Vec<_>>();
    let mut seen: Vec<usize> = runs.iter().flat_map(|run| by(run)).collect();
    seen.sort_unstable();
    seen.dedup();
    let whole: Vec<_> = runs.iter().filter(|run| is_whole(run) && run.run.output.len() < 200_000).collect();
    if whole.is_empty() {
        // It never ends, so whatever it prints more often than an answer has words is extra, unless that is
        // an answer: a search that never ends may come to its goal again and again.
        let Trial { run, expected, .. } = &*runs[0];
        let pieces = pieces(&run.output);
        seen.retain(|&print| {
            let texts = Vec::from_iter(pieces.iter().filter(|(by, _)| *by == Some(print)));
            texts.len() > expected.split_whitespace().count() && !problem.is_shaped_like(expected, texts[0].1)
        });
        return seen;
    }
    // `print(-1)` is no debugging print just because the program goes on after it.
    seen.retain(|&print| !is_the_answer(problem, &whole, print));
    let subset = |bits: usize| -> Vec<usize> {
        seen.iter().enumerate().filter(|(at, _)| bits >> at & 1 == 1).map(|(_, &print)| print).collect()
    };
    let merit = |extra: Vec<usize>| {
        let mut right = 0;
        for run in &whole {
            let output =
                Some(output_without(run, &extra)).filter(|it| problem.is_shaped_like(&run.expected, it))?;
            right += usize::from(problem.accepts(&run.input, &run.expected, &output).unwrap_or(false));
        }
        // Of two prints that could each be the answer, it is the later.
        Some((right, std::cmp::Reverse(extra.len()), std::cmp::Reverse(extra)))
    };
    let subsets = if seen.len() <= MOST_PRINTS { 1..1 << seen.len() } else { 0..0 };
    let choices: Vec<_> = subsets.map(subset).filter_map(merit).collect();
    match choices.iter().max() {
        Some((right, _, extra)) if 2 * right > whole.len() => extra.0.clone(),
        // While the answers are wrong whichever print gives them, only what no choice keeps is known to be extra.
        Some(_) => seen
            .iter()
            .copied()
            .filter(|print| choices.iter().all(|(.., extra)| extra.0.contains(print)))
            .collect(),
        // The program may be too wrong to come to its answer, or have none yet.
        None => seen.iter().copied().filter(|&print| whole.iter().any(|run| dumps(run, print))).collect(),
    }
}

/// Whether a print has begun the output with the right answer whenever it ran, and nothing else would have given that.
fn is_the_answer(problem: &Problem, runs: &[&Rc<Trial>], print: usize) -> bool {
    let is_right =
        |run: &Trial, output: &str| problem.accepts(&run.input, &run.expected, output).unwrap_or(false);
    runs.iter().all(|run| {
        let pieces = pieces(&run.run.output);
        pieces.iter().all(|(by, _)| *by != Some(print))
            || pieces[0].0 == Some(print)
                && is_right(run, pieces[0].1)
                && !is_right(run, &output_without(run, &[print]))
    })
}

/// Whether a print has written a table, or a list for each step. No answer looks like that.
fn dumps(trial: &Trial, print: usize) -> bool {
    let texts = pieces(&trial.run.output).into_iter().filter(|(by, _)| *by == Some(print));
    let lists: usize = texts.map(|(_, text)| text.matches(['[', '(', '{']).count()).sum();
    lists > trial.expected.lines().count() + 1
}
