//! A check, or a run on the learner's own input, and what the page is told of it.

use std::rc::Rc;

use gridwave_judge::source::{Language, Source};
use gridwave_judge::{
    Error, Exam, Lang, OwnInput, Problem, Report, Result, Update, Verdict, examine, start_of,
};
use gridwave_playground::{link_to, words};
use serde::Deserialize;
use serde_json::{Value, json};

use crate::host::Host;
use crate::program::Program;
use crate::referee::Referee;
use crate::say;

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
struct Request {
    problem: String,
    language: String,
    text: String,
    /// An input of the learner's own, which is tried first.
    input: Option<String>,
    /// Whether no other test is run.
    is_only_input: bool,
}

pub fn answer(request: &str, host: Host) -> Result<Value> {
    let request: Request =
        serde_json::from_str(request).map_err(|error| Error::Refused(error.to_string().into()))?;
    let language =
        if request.language == Language::PYTHON.id { &Language::PYTHON } else { &Language::JAVASCRIPT };
    let referee = Rc::new(Referee::new(host, Problem::find(&request.problem)?, language));
    let Referee { problem, settings, .. } = &*referee;

    let read = request.input.as_deref().map(|text| OwnInput::read(problem, text.as_bytes())).transpose();
    let (own, skipped) = read.map_err(|error| Error::Input(say::in_own_input(error.message())))?.unzip();
    let exam = Exam {
        time: settings.time,
        megabytes: settings.megabytes,
        own_inputs: Vec::from_iter(own.clone()),
        ..Exam::default()
    };
    let name = format!("solution.{}", language.extensions[0]);
    let source = Source::runnable(name, &request.text, language, settings)?;

    let mut answer = match (Program::build(&referee, &source), own.filter(|_| request.is_only_input)) {
        (Err(error), _) => Err(error),
        (Ok(Err(said)), _) => reported(&referee, &Report::compile_error(problem, &exam, &source, said)),
        (Ok(Ok(mut program)), Some(own)) => tried(&referee, &mut program, &own),
        (Ok(Ok(mut program)), None) => checked(&referee, &mut program, &exam),
    }
    .map_err(|error| match error {
        Error::Declined(why) => Error::Declined(say::declined(why, command(&referee, &source))),
        other => other,
    })?;

    let cut_short = referee.declined.take().map(|why| say::cut_short(why, command(&referee, &source)));
    answer["notes"] = skipped.into_iter().flatten().chain(cut_short).map(|note| words(&note)).collect();
    Ok(answer)
}

fn command(referee: &Referee, source: &Source) -> String {
    format!("gridwave check {} {}", referee.problem.name(), source.shown)
}

fn checked(referee: &Referee, program: &mut Program, exam: &Exam) -> Result<Value> {
    let tell = |update| {
        let news = match update {
            Update::Working(stage, done, total) => {
                json!({ "stage": words(&stage), "done": done, "total": total })
            }
            Update::Failed(headline) => {
                json!({ "failed": words(&headline), "times": referee.comparison.get().map(words) })
            }
        };
        referee.host.tell(&news.to_string());
    };
    reported(referee, &examine(&referee.problem, program, exam, &tell)?)
}

fn reported(referee: &Referee, report: &Report) -> Result<Value> {
    let input = report.failure.as_ref().map(|failure| &failure.input);
    Ok(json!({
        "verdict": report.json()["verdict"],
        "mistake": report.mistake().map(|mistake| mistake.id()),
        "views": { "en": report.page_data(Lang::English)?, "ko": report.page_data(Lang::Korean)? },
        "times": referee.comparison.get().filter(|_| report.verdict == Verdict::TimeLimit).map(words),
        "input": input,
        // A large input has no link.
        "link": input.and_then(|input| link_to(&referee.problem, input, report.mistake()).ok()),
    }))
}

/// The same form as a report, for one run.
fn tried(referee: &Referee, program: &mut Program, own: &OwnInput) -> Result<Value> {
    let (verdict, expected, run) = own.try_out(&referee.problem, program, referee.settings.time)?;
    let headline =
        if verdict == Verdict::Accepted { say::right_on_own() } else { say::on_own(verdict.name()) };
    let quotes = [(say::expected(), expected), (say::output(), run.output), (say::errors(), run.errors)];
    let view = |lang| {
        let blocks = quotes.iter().filter(|(_, text)| !text.is_empty());
        let blocks = Vec::from_iter(
            blocks.map(|(heading, text)| json!({ "heading": heading.text(lang), "lines": start_of(text) })),
        );
        json!({ "report": { "headline": headline.text(lang), "blocks": blocks, "line": run.crash_line } })
    };
    Ok(json!({
        "verdict": verdict.id(),
        "times": referee.comparison.get().map(words),
        "views": { "en": view(Lang::English), "ko": view(Lang::Korean) },
    }))
}
