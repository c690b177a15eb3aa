//! A change to a source, how one is put together, and how it is shown.

use std::ops::Range;

use crate::source::{Code, Span, Statement};

#[derive(Clone, Debug)]
pub struct Edit {
    /// The line that it is about, from 1.
    pub line: usize,
    /// Bytes of the source, and what takes their place.
    parts: Vec<(Range<usize>, String)>,
}

impl Edit {
    /// Both at once. It is about the line of the first.
    pub fn and(mut self, other: Self) -> Self {
        self.parts.extend(other.parts);
        self
    }

    pub fn all(edits: impl IntoIterator<Item = Self>) -> Option<Self> {
        edits.into_iter().reduce(Self::and)
    }

    /// The changed text. A part that overlaps an earlier one is left out.
    pub fn apply(&self, text: &str) -> String {
        let mut parts: Vec<_> = self.parts.iter().collect();
        parts.sort_by_key(|(bytes, _)| (bytes.start, bytes.end));
        let (mut changed, mut done) = (String::new(), 0);
        for (bytes, new) in parts {
            if bytes.start >= done {
                changed.extend([&text[done..bytes.start], new]);
                done = bytes.end;
            }
        }
        changed + &text[done..]
    }
}

impl Code<'_> {
    fn edit(&self, place: usize, bytes: Range<usize>, new: impl Into<String>) -> Edit {
        Edit { line: self.tokens.get(place).map_or(1, |token| token.line), parts: vec![(bytes, new.into())] }
    }

    pub(super) fn replace(&self, span: Span, new: impl Into<String>) -> Edit {
        self.edit(span.start, self.bytes(span), new)
    }

    pub(super) fn set(&self, place: usize, new: impl ToString) -> Edit {
        self.replace(place..place + 1, new.to_string())
    }

    pub(super) fn swap(&self, one: Span, other: Span) -> Edit {
        self.replace(one.clone(), self.text(other.clone())).and(self.replace(other, self.text(one)))
    }

    /// Takes a span away, with the spaces before it.
    pub(super) fn remove(&self, span: Span) -> Edit {
        let bytes = self.bytes(span.clone());
        self.edit(span.start, self.source.text[..bytes.start].trim_end_matches(' ').len()..bytes.end, "")
    }

    /// Puts text on both sides of a span.
    pub(super) fn wrap(&self, span: Span, before: &str, after: &str) -> Edit {
        let Range { start, end } = self.bytes(span.clone());
        self.edit(span.start, start..start, before).and(self.edit(span.start, end..end, after))
    }

    /// Puts in a statement, which is given without its semicolon.
    pub(super) fn insert_before(&self, statement: &Statement, new: &str) -> Edit {
        let own = statement.span.start;
        let has_label = self.is_loop(statement)
            && !self.is_python()
            && self.before(own) == ":"
            && self.back(own, 3) != "case";
        let start = if has_label { own.saturating_sub(2) } else { own };
        let span = start..statement.span.end;
        if self.is_unbraced_body(statement) {
            self.wrap(span, &format!("{{ {new}; "), " }")
        } else if self.starts_line(start) {
            self.wrap(span, &[new, self.semicolon(), self.line_break(), self.indent(start)].concat(), "")
        } else {
            self.wrap(span, &format!("{new}; "), "")
        }
    }

    /// The same, on a line of its own after a statement.
    pub(super) fn insert_after(&self, statement: &Statement, new: &str) -> Edit {
        let indent = self.indent(statement.span.start);
        let indent = &indent[..indent.len() - indent.trim_start().len()];
        let end = self.line_end(self.bytes(statement.span.clone()).end);
        let unended = if self.source.text[..end].ends_with('\n') { "" } else { self.line_break() };
        self.edit(
            statement.span.start,
            end..end,
            [unended, indent, new, self.semicolon(), self.line_break()].concat(),
        )
    }

    /// Deletes statements, with the lines that they have to themselves. A block that must not be empty gets a filler.
    pub(super) fn delete(&self, statements: &[&Statement]) -> Option<Edit> {
        Edit::all(statements.iter().map(|&statement| {
            let span = statement.span.clone();
            let empties_block = self.siblings(statement).all(|it| statements.contains(&it));
            let has_own_lines = self.starts_line(span.start) && self.starts_line(span.end);
            if self.is_python()
                && (!has_own_lines || empties_block && self.siblings(statement).next() == Some(statement))
            {
                self.replace(span, "pass")
            } else if self.is_unbraced_body(statement) {
                self.replace(span, "{}")
            } else if has_own_lines {
                let Range { start, end } = self.bytes(span.clone());
                self.edit(span.start, start - self.indent(span.start).len()..self.line_end(end), "")
            } else {
                self.remove(span)
            }
        }))
    }

    /// Whether it is all the body of an `if` or a loop, with no braces round it.
    fn is_unbraced_body(&self, statement: &Statement) -> bool {
        !self.is_python()
            && self.around(statement).next().is_some_and(|it| it.head.end == statement.span.start)
    }

    /// The byte after the line that has a byte.
    fn line_end(&self, byte: usize) -> usize {
        let text = &self.source.text;
        text[byte..].find('\n').map_or(text.len(), |length| byte + length + 1)
    }

    fn semicolon(&self) -> &'static str {
        if self.is_python() || !self.has_any(self.all(), &[";"]) { "" } else { ";" }
    }

    fn line_break(&self) -> &'static str {
        if self.source.text.contains("\r\n") { "\r\n" } else { "\n" }
    }
}
