mod answers;
mod definitions;
mod naming;
mod plain;
mod reading;
mod suites;
pub mod teachers;

use std::fs;

use super::{Problem, Suite};
use crate::case::Input;

pub fn named(name: &str) -> Problem {
    Problem::from_name(name).unwrap()
}

/// The stored definitions, which combine the keys as no built-in problem does.
fn fixtures() -> impl Iterator<Item = Problem> {
    let files = fs::read_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/tests/format-1")).unwrap();
    let paths = files.map(|entry| entry.unwrap().path());
    paths.map(|path| {
        Problem::from_toml(&path.file_name().unwrap().to_string_lossy(), &fs::read(&path).unwrap()).unwrap()
    })
}

/// Each is made only when it is asked for, and the large ones, which take long, come last.
fn each_test(problem: &Problem, seed: u64) -> impl Iterator<Item = Input> + use<> {
    let mut suite = Suite::new(problem, seed, Vec::new());
    (0..).map_while(move |index| Some(suite.get(index)?.0))
}

pub fn tests(problem: &Problem, seed: u64) -> Vec<Input> {
    each_test(problem, seed).collect()
}
