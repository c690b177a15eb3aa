//! A learner's source file, read by one lexer: what it needs in order to run, and what a judge would refuse in it.

mod adapt;
mod advice;
mod classes;
mod code;
mod files;
mod imports;
mod language;
pub(crate) mod say;
mod statements;
mod tokens;

pub use adapt::Adapted;
pub(crate) use advice::before_submitting;
pub(crate) use code::{Code, Entry, Span};
pub use files::NamedFile;
pub(crate) use language::Bonus;
pub use language::Language;
pub(crate) use statements::Statement;

pub(crate) use tokens::Syntax;

use self::files::{chooses_its_input, named_files};
use self::tokens::Token;
use crate::{Error, JudgeSettings, Message, Result};

/// The text of a program, and what it shows.
#[derive(Clone)]
pub struct Source {
    /// The language that it is run as.
    pub language: &'static Language,
    /// The user's name for the file.
    pub shown: String,
    /// As the user wrote it.
    pub text: String,
    pub(crate) tokens: Vec<Token>,
    /// The function that a wrapper calls, or `None` for a whole program.
    pub function: Option<String>,
    /// What is built in its place.
    pub copy: Adapted,
    /// The names that the judge defines for it.
    pub macros: &'static [&'static str],
    /// The files that it opens.
    pub files: Vec<NamedFile>,
}

impl Source {
    /// A file without the `function` is taken for a whole program, which reads the function's argument.
    pub fn new(
        shown: String,
        text: &str,
        language: &'static Language,
        function: Option<&str>,
        macros: &'static [&'static str],
    ) -> Self {
        let tokens = tokens::compiled(&tokens::tokens(text, language.syntax), macros);
        let function =
            function.filter(|name| language.has_wrapper && tokens.iter().any(|token| token.is(name)));
        let mut files = named_files(&tokens);
        // Only the learner's own trial of a function opens files, and nothing depends on it.
        files.retain(|file| function.is_none() || !file.written && !file.leads_out());
        Self {
            language,
            shown,
            text: text.to_owned(),
            function: function.map(str::to_owned),
            copy: (language.adapt)(text, &tokens, function),
            files,
            macros,
            tokens,
        }
    }

    /// The same, but it refuses a program that could not be given its tests.
    pub fn runnable(
        shown: String,
        text: &str,
        language: &'static Language,
        settings: &JudgeSettings,
    ) -> Result<Self> {
        let source = Self::new(shown, text, language, settings.function(), settings.macros());
        source.refusal(settings.function()).map_or(Ok(source), |reason| Err(Error::Refused(reason)))
    }

    /// The same program with another text.
    pub(crate) fn edited(&self, text: &str) -> Self {
        Self::new(self.shown.clone(), text, self.language, self.function.as_deref(), self.macros)
    }

    fn refusal(&self, function: Option<&str>) -> Option<Message> {
        if let Some(reason) = function.filter(|_| !self.has("main")).and_then(|name| self.cannot_call(name)) {
            return Some(reason);
        }
        let reads_test = self.language.reads_any_path || chooses_its_input(&self.tokens);
        let file = self.files.iter().find(|file| file.leads_out() && (file.written || !reads_test))?;
        let line = self.text.lines().nth(file.line - 1).unwrap_or_default().trim();
        let name = if file.written { "output.txt" } else { "input.txt" };
        Some(say::path_leads_out(&self.shown, file.line, &file.path, line, name))
    }

    /// Says so if the file has the function, in a language with no wrapper to call it.
    pub(crate) fn cannot_call(&self, function: &str) -> Option<Message> {
        let wrapped = Language::ALL.into_iter().filter(|language| language.has_wrapper);
        let names = Message::join(wrapped.map(|language| language.name), ", ");
        (self.function.is_none() && self.has(function)).then(|| say::no_wrapper(&self.shown, function, names))
    }

    /// Says so if the file lacks the function that its problem calls.
    pub(crate) fn lacks(&self, function: &str) -> Option<Message> {
        (!self.has(function)).then(|| say::no_function(function))
    }

    pub(crate) fn has(&self, word: &str) -> bool {
        self.tokens.iter().any(|token| token.is(word))
    }

    /// The name of the copy.
    pub fn file(&self) -> String {
        self.copy.file.clone().unwrap_or_else(|| format!("solution.{}", self.language.extensions[0]))
    }

    /// The files that may hold the program's answer. A wrapper writes the first.
    pub fn answer_files(&self) -> impl Iterator<Item = &str> {
        let written = self.files.iter().filter(|file| file.written).map(|file| &*file.path);
        self.function.iter().map(|_| "gridwave.answer").chain(written)
    }

    /// The files in its own folder from which it reads its test.
    pub fn input_files(&self) -> impl Iterator<Item = &str> {
        self.files.iter().filter(|file| !file.written && !file.leads_out()).map(|file| &*file.path)
    }

    /// Whether there are any.
    pub fn reads_a_file(&self) -> bool {
        self.input_files().next().is_some()
    }

    /// The line of the innermost of the user's own frames in a crash's last words. Python gives it last, and others first.
    pub fn crash_line(&self, errors: &str) -> Option<usize> {
        let in_python =
            ["\", line ", ", line "].iter().find_map(|it| errors.rsplit_once(&format!("{}{it}", self.shown)));
        let number =
            |(_, rest): (&str, &str)| rest.split(|it: char| !it.is_ascii_digit()).next()?.parse().ok();
        // A compiler may first name the function, or warn of something else.
        let mut lines =
            errors.lines().filter(|line| !line.contains(": warning: ") && !line.contains(": note: "));
        in_python
            .and_then(number)
            .or_else(|| lines.find_map(|line| number(line.split_once(&format!("{}:", self.shown))?)))
    }
}

#[test]
fn the_line_of_a_compile_error_is_that_of_the_first_error() {
    let source = Source::new("a.cpp".to_owned(), "", &Language::CPP, None, &[]);
    let said = "a.cpp: In function 'int main()':\na.cpp:2:1: warning: unused\na.cpp:4:3: error: no\na.cpp:5:1: error: no";
    assert_eq!(source.crash_line(said), Some(4));
}
