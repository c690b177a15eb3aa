//! A program that prints too few numbers or too many, whatever their values.

use std::cmp::Ordering;
use std::rc::Rc;

use super::by_behaviour::sample;
use super::examiner::Examiner;
use super::finding::Finding;
use super::trial::Trial;
use crate::run::Ending;
use crate::{Result, Verdict};

/// So many small inputs must show it too.
const FEWEST_RUNS: usize = 8;

pub fn diagnose(examiner: &mut Examiner, failure: &Trial) -> Result<Option<Finding>> {
    let (right, own) = (count(&failure.expected), count(&failure.run.output));
    let is_printed = examiner.problem.call().is_none() && failure.verdict == Verdict::WrongAnswer && own > 0;
    if !is_printed || failure.run.clipped || own == right || failure.input.len() > 1 {
        return Ok(None);
    }
    let mut runs = sample(examiner)?;
    runs.retain(|it| it.run.ending == Ending::Finished);
    // A list of sizes is too short or too long whenever the search finds the wrong regions.
    let is_fixed = runs.iter().all(|it| count(&it.expected) == right)
        || runs.iter().all(|it| count(&it.run.output) == own);
    let alike =
        runs.iter().filter(|it| count(&it.run.output).cmp(&count(&it.expected)) == own.cmp(&right)).count();
    if !is_fixed || alike < FEWEST_RUNS || 4 * alike < 3 * runs.len() {
        return Ok(None);
    }
    let unspaced = |text: &str| text.split_whitespace().collect::<String>();
    let is_shorter = |it: &&Rc<Trial>| unspaced(&it.run.output).len() < unspaced(&it.expected).len();
    let cause = match own.cmp(&right) {
        Ordering::Greater => too_much(),
        _ if runs.iter().all(|it| unspaced(&it.run.output) == unspaced(&it.expected)) => lacks_spaces(),
        // It may have all the parts, some of them wrong, with nothing between them.
        _ if 4 * runs.iter().filter(is_shorter).count() < 3 * runs.len() => return Ok(None),
        _ if examiner.problem.prints("{case}") => lacks_words(),
        _ => too_little(),
    };
    Ok(Some(Finding::shown(counts(cause, own, right))))
}

fn count(output: &str) -> usize {
    output.split_whitespace().count()
}

crate::messages! {
    too_much() { en: "The program prints more than the problem asks for.", ko: "문제가 요구하는 것보다 많이 출력합니다." }
    too_little() { en: "The program leaves out part of the output.", ko: "출력해야 할 것의 일부를 빠뜨립니다." }
    lacks_spaces() {
        en: "The program prints nothing between the parts of its answer.",
        ko: "답의 각 부분 사이에 공백이나 줄바꿈을 출력하지 않습니다.",
    }
    lacks_words() {
        en: "The program leaves out the label that goes with each answer.",
        ko: "답마다 붙여야 하는 글자를 빠뜨립니다.",
    }
    counts(cause, own, right) {
        en: "{cause} On the input below its output has {own:item/items}, and the right one has {right}.",
        ko: "{cause} 아래 입력에서 내 출력의 항목은 {own}개이고, 정답은 {right}개입니다.",
    }
}
