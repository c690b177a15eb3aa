//! How each programming language is built and run. All of it is in `table`: nothing else asks which language it has.

mod table;
mod toolchain;

use std::ffi::OsStr;
use std::path::Path;

use gridwave_judge::source::Language;
use gridwave_judge::{Error, Result};
pub use table::ALL;
pub use toolchain::{Locate, Recipe, Toolchain};

use crate::say;

pub fn of(language: &Language) -> &'static Toolchain {
    ALL.into_iter().find(|it| it.language.id == language.id).expect("every language has a toolchain")
}

/// The language that a file's name says it is in. `.C` is C++; any other extension may be in either case.
pub fn of_file(path: &Path) -> Option<&'static Toolchain> {
    let named = |extension: &str| ALL.into_iter().find(|it| it.language.extensions.contains(&extension));
    let extension = path.extension()?.to_str()?;
    named(extension).or_else(|| named(&extension.to_lowercase()))
}

/// The same, for a file that the user named.
pub fn of_source(path: &Path, pypy: bool) -> Result<&'static Toolchain> {
    match of_file(path) {
        Some(toolchain) if pypy && toolchain.language.id == Language::PYTHON.id => Ok(&table::PYPY),
        Some(toolchain) => Ok(toolchain),
        None => {
            let mut extensions =
                Language::ALL.map(|language| format!(".{}", language.extensions[0])).to_vec();
            extensions.dedup();
            Err(Error::Refused(say::unknown_language(path.display(), extensions.join(" "))))
        }
    }
}

/// The language whose limits suit a command. An unknown one is taken for C if it is named by its path or is in the
/// current folder, and otherwise for Python, since it is likely an interpreter.
pub fn of_command(program: &OsStr) -> &'static Toolchain {
    let path = Path::new(program);
    let name = path.file_stem().unwrap_or_default().to_string_lossy().to_lowercase();
    let name = name.trim_end_matches(|symbol: char| symbol.is_ascii_digit());
    let known = ALL.into_iter().find(|it| it.commands.contains(&name)).or_else(|| of_file(path));
    let is_own = path.components().count() > 1 || which::which(Path::new(".").join(path)).is_ok();
    known.unwrap_or(if is_own { &table::C } else { &table::PYTHON })
}

#[test]
fn files_and_commands_have_their_languages() {
    let files = ["a.C", "a.c", "A.JAVA", "a.py", "a.mjs", "a.txt"]
        .map(|name| of_file(name.as_ref()).map(|it| it.language.name));
    assert_eq!(files, [Some("C++"), Some("C"), Some("Java"), Some("Python"), Some("JavaScript"), None]);
    let commands = ["/usr/bin/python3.12", "pypy3", "node.exe", "java", "./a.out", "./a.py", "ruby"];
    let names = commands.map(|name| of_command(name.as_ref()).language.name);
    assert_eq!(names, ["Python", "PyPy", "JavaScript", "Java", "C", "Python", "Python"]);
}

#[test]
fn every_language_has_a_toolchain_with_the_wrapper_that_it_claims() {
    for language in Language::ALL {
        assert_eq!(of(language).function.is_some(), language.has_wrapper, "{}", language.name);
    }
}
