//! A program that gives the same answer whatever its input, and the reason, where its source shows one.

use std::collections::HashSet;

use super::by_behaviour::sample;
use super::examiner::Examiner;
use super::finding::{Evidence, Finding};
use super::trial::Trial;
use crate::edits::{gives_answer, has_search};
use crate::run::Ending;
use crate::source::{Code, Statement};
use crate::{Message, Result, Verdict};

/// The right answers must be so many different ones.
const FEWEST_ANSWERS: usize = 3;

pub fn diagnose(examiner: &mut Examiner, failure: &Trial) -> Result<Option<Finding>> {
    let is_same = |it: &Trial| it.run.ending == Ending::Finished && it.run.output == failure.run.output;
    if failure.verdict != Verdict::WrongAnswer || !examiner.history.iter().all(|it| is_same(it)) {
        return Ok(None);
    }
    let runs = sample(examiner)?;
    let answers = HashSet::<_>::from_iter(runs.iter().map(|it| &it.expected));
    if !runs.iter().all(|it| is_same(it)) || answers.len() < FEWEST_ANSWERS {
        return Ok(None);
    }
    let code = examiner.source().map(Code::new);
    Ok(Some(match code.and_then(|code| unchanged_answer(&code).or_else(|| unused_search(&code))) {
        Some(reason) => Finding::shown(Message::join([always_the_same(), reason], " ")),
        None => Finding { detail: Some(always_the_same()), ..Finding::new(Evidence::Lacking) },
    }))
}

/// The one statement that gives an answer gives a variable which stands nowhere else but where it gets a constant.
fn unchanged_answer(code: &Code) -> Option<Message> {
    let is_of_solution = |it: &Statement| match &code.source.function {
        Some(name) => {
            let function = code.around(it).find_map(|around| code.function_name(around));
            code.keyword(it) == "return" && function.is_some_and(|at| code.at(at) == name)
        }
        None => code.keyword(it) != "return",
    };
    let answers =
        Vec::from_iter(code.statements.iter().filter(|it| gives_answer(code, it) && is_of_solution(it)));
    // Where there is a choice of answers, one may well be a constant such as `NO_ROUTE`.
    let [only] = answers[..] else { return None };
    if code.has_any(only.span.clone(), &["?", "if", "or", "||", ","]) {
        return None;
    }
    only.span.clone().filter(|&at| code.is_name(at)).find_map(|given| {
        let [set, _] = Vec::from_iter(code.find(code.all(), code.at(given)))[..] else { return None };
        let value = set + 2..code.bare(code.statement_at(set)?).end;
        let is_constant = code.signed(value.clone()).is_some() || ["[]", "{}"].contains(&code.text(value));
        (code.at(set + 1) == "=" && is_constant)
            .then(|| never_changes(code.tokens[given].line, code.at(given), code.tokens[set].line))
    })
}

/// No function with a search in it is ever called.
fn unused_search(code: &Code) -> Option<Message> {
    let is_unused = |function: &Statement| {
        let name = code.function_name(function).map_or("", |at| code.at(at));
        name != "main"
            && code.source.function.as_deref() != Some(name)
            && code.calls(function).all(|at| function.span.contains(&at))
    };
    let searching = Vec::from_iter(code.functions().filter(|it| has_search(code, it)));
    let name = code.function_name(searching.first()?)?;
    searching.into_iter().all(is_unused).then(|| never_called(code.at(name), code.tokens[name].line))
}

crate::messages! {
    always_the_same() {
        en: "Its output is the same on every input that was tried.",
        ko: "시험해 본 모든 입력에서 출력이 같습니다.",
    }
    never_changes(line, name, set) {
        en: "Line {line} gives `{name}`, which gets its value on line {set} and is never changed.",
        ko: "{line}번째 줄에서 답으로 내는 `{name}` 변수는 {set}번째 줄에서 값이 정해진 뒤 한 번도 바뀌지 않습니다.",
    }
    never_called(name, line) {
        en: "Its search, the function `{name}` on line {line}, is never called.",
        ko: "탐색을 하는 {line}번째 줄의 `{name}` 함수가 한 번도 호출되지 않습니다.",
    }
}
