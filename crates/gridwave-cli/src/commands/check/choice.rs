//! Which problem a program is checked against: the one that was named, or the one in its path.

use std::path::{Component, Path, PathBuf};

use gridwave_judge::{Error, Message, Named, Problem, Report, Result, Verdict};

use super::{Args, say};
use crate::problem::{ProblemArg, is_definition};

/// A name may be typed without quotes, as in `BOJ 2178` or `벽 부수고 이동하기 4`.
const MOST_WORDS: usize = 8;
/// A program for another problem may well be right where the answer is 0, or -1, but not on so many different answers.
const BEYOND_LUCK: usize = 3;

/// Parts the command line's words into a problem, if they start with one, and sources.
pub fn split(args: &Args) -> Result<(Option<ProblemArg>, Vec<PathBuf>)> {
    let (first, rest) = (&args.problem.problem, &args.source_file);
    let words = [std::slice::from_ref(first), rest].concat();
    let named = |problem: PathBuf, count: usize| {
        let sources = words[count..].to_vec();
        if sources.is_empty() && args.command.is_empty() {
            return Err(Error::Refused(say::no_program(problem.display())));
        }
        Ok((Some(ProblemArg { problem, ..args.problem.clone() }), sources))
    };
    let is_id = Problem::names().any(|id| first == Path::new(id));
    if is_definition(first) || !args.command.is_empty() || is_id && !rest.is_empty() {
        return named(first.clone(), 1);
    }
    // A folder may have a problem's name too. Beside other folders, or alone, it is a folder.
    let looks_like_path = gridwave_run::is_source(first) || first.components().count() > 1;
    if looks_like_path || first.is_file() || first.is_dir() && rest.iter().all(|path| path.is_dir()) {
        return Ok((None, words));
    }
    let most = 1 + rest
        .iter()
        .take(MOST_WORDS)
        .take_while(|word| !word.exists() && !gridwave_run::is_source(word))
        .count();
    let name =
        |count: usize| Vec::from_iter(words[..count].iter().map(|word| word.to_string_lossy())).join(" ");
    match (1..=most).rev().find(|&count| Problem::find(&name(count)).is_ok()) {
        Some(count) => named(name(count).into(), count),
        None if first.is_dir() => Ok((None, words)),
        None => Problem::find(&name(most)).and_then(|_| named(name(most).into(), most)),
    }
}

/// What a file's path says. Of the folders above a relative path, only the current one is looked at.
pub fn by_path(file: &Path) -> Named {
    let current = std::env::current_dir().ok().filter(|_| !file.has_root() && !file.starts_with(".."));
    let folders = file.parent().into_iter().flat_map(|folder| folder.components().rev());
    let names = folders.filter(|part| matches!(part, Component::Normal(_))).map(Component::as_os_str);
    let parts = file.file_stem().into_iter().chain(names).chain(current.as_deref().and_then(Path::file_name));
    Named::by_path(&Vec::from_iter(parts.map(|part| part.to_string_lossy().into_owned())))
}

/// What came of one file.
pub enum Outcome {
    Checked(Problem, Box<Result<Report>>),
    /// It has no verdict, since its problem is not known. The message says why.
    Listed(Message),
}

/// Checks a file against its problem. `named` is the one on the command line, which a file may still not be for.
pub fn check(named: Option<&Problem>, file: &Path, run: impl Fn(&Problem) -> Result<Report>) -> Outcome {
    let name = file.file_stem().unwrap_or_default().to_string_lossy().into_owned();
    let is_helper = |report: &Report| report.is_no_solution() && Named::by_path(&[name]) == Named::Nothing;
    match choose(named, file, run) {
        Outcome::Checked(_, report) if report.as_ref().as_ref().is_ok_and(is_helper) => {
            Outcome::Listed(say::no_solution())
        }
        outcome => outcome,
    }
}

fn choose(named: Option<&Problem>, file: &Path, run: impl Fn(&Problem) -> Result<Report>) -> Outcome {
    let checked = |problem: Problem| Outcome::Checked(problem.clone(), Box::new(run(&problem)));
    let load = |ids: &[&str]| Vec::from_iter(ids.iter().copied().filter_map(Problem::from_name));
    match (named, by_path(file)) {
        (Some(named), _) if is_definition(Path::new(named.name())) => checked(named.clone()),
        (Some(named), Named::Surely(id)) if id != named.name() => {
            let own = load(&[id]).remove(0);
            furthest(vec![named.clone(), own.clone()], &run).unwrap_or_else(|| checked(own))
        }
        (Some(named), Named::Another { has_judge: true }) => {
            furthest(vec![named.clone()], &run).unwrap_or(Outcome::Listed(say::another_problem()))
        }
        (Some(named), _) => checked(named.clone()),
        (None, Named::Surely(id)) => checked(load(&[id]).remove(0)),
        (None, Named::Perhaps(ids)) => {
            furthest(load(&ids), &run).unwrap_or(Outcome::Listed(say::perhaps(Message::join(ids, ", "))))
        }
        (None, Named::Several(ids)) => Outcome::Listed(say::several(Message::join(ids, ", "))),
        (None, Named::Another { .. }) => Outcome::Listed(say::another_problem()),
        (None, Named::Nothing) => Outcome::Listed(say::no_problem()),
    }
}

/// The problem in which a program passes the most tests, if that is more than luck and no other problem ties.
fn furthest(problems: Vec<Problem>, run: impl Fn(&Problem) -> Result<Report>) -> Option<Outcome> {
    let mut tried = Vec::new();
    for problem in problems {
        match run(&problem) {
            Ok(report) if report.verdict != Verdict::Accepted => tried.push((problem, report)),
            outcome => return Some(Outcome::Checked(problem, Box::new(outcome))),
        }
    }
    tried.sort_by_key(|(_, report)| report.tests);
    let (problem, report) = tried.pop()?;
    let leads = report.right_outputs >= BEYOND_LUCK
        && tried.last().is_none_or(|(_, other)| report.tests > other.tests);
    leads.then(|| Outcome::Checked(problem, Box::new(Ok(report))))
}
