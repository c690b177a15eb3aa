//! A program that fails because it never takes its test, or cannot be started at all.

use super::examiner::Examiner;
use super::finding::Finding;
use super::trial::Trial;
use crate::{Error, Result, Verdict};

/// What the languages say of a file that is not there.
const MISSING_FILE: [&str; 5] = ["filenotfound", "nosuchfile", "no such file", "enoent", "cannot find the"];

/// `test` is the number of the test that failed. A fault that is not the learner's is an error.
pub fn diagnose(examiner: &mut Examiner, failure: &Trial, test: usize) -> Result<Option<Finding>> {
    let function = examiner.problem.call().map(|call| &*call.function);
    if test == 1 && failure.verdict == Verdict::RuntimeError {
        examiner.runner.verify_set_up()?;
    }
    let lacks_function = examiner.source().and_then(|source| source.lacks(function?));
    if let Some(cause) = lacks_function.clone().filter(|_| test == 1 && failure.run.output.is_empty()) {
        return Ok(Some(Finding::outside(cause)));
    } else if test > 1 && failure.is_stuck() {
        return Ok(None);
    }
    let limit = examiner.brief_limit() * 2;
    let Some(run) = examiner.runner.run_ignoring_input(&examiner.problem.write(&failure.input), limit)?
    else {
        return Ok(None);
    };
    // Its `main` only tries the function out, and this language has no wrapper to call it.
    if let Some(reason) = examiner.source().and_then(|source| source.cannot_call(function?)) {
        return Err(Error::Refused(reason));
    }
    let said = (run.output + &run.errors).to_lowercase();
    let cause = if MISSING_FILE.iter().any(|sign| said.contains(sign)) {
        Some(wants_file())
    } else if run.errors.is_empty() {
        Some(lacks_function.unwrap_or_else(ignores_input))
    } else {
        // A source file's own input files are supplied, so its error has some other cause.
        examiner.source().is_none().then(fails_before_reading)
    };
    Ok(cause.map(Finding::outside))
}

crate::messages! {
    wants_file() {
        en: "The program looks for an input file, but the tests come on standard input. Make it read standard input, \
             as it must on the judge.",
        ko: "프로그램이 입력 파일을 찾고 있지만, 테스트는 표준 입력으로 주어집니다. 채점 사이트에서처럼 표준 입력을 읽도록 고치세요.",
    }
    fails_before_reading() {
        en: "The program failed before it read standard input, where the tests come. If it opens an input file, \
             make it read standard input instead; otherwise start from the error below.",
        ko: "프로그램이 테스트가 주어지는 표준 입력을 읽기도 전에 실패했습니다. 입력 파일을 연다면 표준 입력을 읽도록 고치고, \
             아니라면 아래의 오류 메시지부터 살펴보세요.",
    }
    ignores_input() {
        en: "The program never read standard input, where the tests come. If it opens an input file, or \
             has an example written into it, make it read standard input instead.",
        ko: "프로그램이 테스트가 주어지는 표준 입력을 전혀 읽지 않았습니다. 입력 파일을 열거나 예제를 코드에 적어 두었다면, 표준 \
             입력을 읽도록 고치세요.",
    }
}
