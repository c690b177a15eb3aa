//! Finding where each statement begins and ends: by indentation in Python, and otherwise by braces.

use super::code::{Code, Span};

const PYTHON_BLOCKS: [&str; 11] =
    ["if", "elif", "else", "for", "while", "def", "class", "try", "except", "finally", "with"];
const CONTROLS: [&str; 9] = ["if", "else", "for", "while", "do", "switch", "try", "catch", "finally"];
/// Blocks that are nested deeper are taken for single statements.
const DEEPEST: usize = 100;

/// An `else` is a statement of its own, after its `if`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Statement {
    /// With its body and its semicolon.
    pub span: Span,
    /// What comes before its body, or all of it.
    pub head: Span,
    /// The index of the statement whose body it is in.
    pub parent: Option<usize>,
}

impl Statement {
    pub fn has_body(&self) -> bool {
        self.head != self.span
    }

    pub fn body(&self) -> Span {
        self.head.end..self.span.end
    }
}

pub fn statements(code: &Code) -> Vec<Statement> {
    let mut parser = Parser { code, found: Vec::new(), open: Vec::new() };
    if code.is_python() {
        parser.indented();
    } else {
        parser.block(code.all());
    }
    parser.found
}

struct Parser<'a> {
    code: &'a Code<'a>,
    found: Vec<Statement>,
    /// The indices of the statements that have begun and not ended.
    open: Vec<usize>,
}

impl Parser<'_> {
    fn begin(&mut self, head: Span) {
        self.found.push(Statement { span: head.clone(), head, parent: self.open.last().copied() });
        self.open.push(self.found.len() - 1);
    }

    fn end(&mut self, end: usize) {
        if let Some(index) = self.open.pop() {
            self.found[index].span.end = end;
        }
    }

    fn simple(&mut self, span: Span) {
        self.begin(span.clone());
        self.end(span.end);
    }

    fn indented(&mut self) {
        let code = self.code;
        let starts = code.outer(code.all()).filter(|&place| code.starts_line(place));
        let starts: Vec<usize> = starts.chain([code.tokens.len()]).collect();
        for line in starts.windows(2) {
            let (mut start, end) = (line[0], line[1]);
            let depth = |place| code.indent(place).len();
            while self.open.last().is_some_and(|&index| depth(self.found[index].span.start) >= depth(start)) {
                self.end(start);
            }
            let colon = code.outer(start..end).find(|&place| code.at(place) == ":");
            if let Some(colon) = colon.filter(|_| code.is_any(start, &PYTHON_BLOCKS)) {
                self.begin(start..colon + 1);
                start = colon + 1;
            }
            for stop in code.outer(start..end).filter(|&place| code.at(place) == ";").chain([end]) {
                if start < stop {
                    self.simple(start..stop);
                }
                start = stop + 1;
            }
        }
        while !self.open.is_empty() {
            self.end(code.tokens.len());
        }
    }

    fn block(&mut self, Span { start: mut place, end }: Span) {
        let code = self.code;
        while place < end && self.open.len() < DEEPEST {
            place = match code.at(place) {
                ";" => place + 1,
                "case" | "default" | "public" | "private"
                    if code.at(place) == "case" || code.at(place + 1) == ":" =>
                {
                    (place..end).find(|&it| code.is_any(it, &[":", "->"])).map_or(end, |colon| colon + 1)
                }
                // A label.
                _ if code.at(place + 1) == ":" && code.is_any(place + 2, &["for", "while"]) => place + 2,
                _ => self.statement(place, end),
            };
        }
    }

    /// Returns where it ends.
    fn statement(&mut self, start: usize, limit: usize) -> usize {
        let code = self.code;
        if code.at(start) == "#" {
            let end = (start + 1..limit).find(|&place| code.starts_line(place)).unwrap_or(limit);
            self.simple(start..end);
            return end;
        } else if !code.is_any(start, &CONTROLS) || self.open.len() >= DEEPEST {
            return self.other(start, limit);
        }
        let mut body = start + if code.reads(start, "else if") { 2 } else { 1 };
        if code.at(body) == "(" {
            body = code.past(body);
        } else if ["if", "for", "while", "switch"].contains(&code.before(body)) {
            // Go and Rust have no brackets round a condition.
            body = code.outer(body..limit).find(|&place| code.at(place) == "{").unwrap_or(body);
        }
        self.begin(start..body.min(limit));
        let end = match code.at(body) {
            _ if body >= limit => limit,
            "{" => {
                self.block(body + 1..code.mate(body));
                code.past(body)
            }
            ";" => body + 1,
            _ => self.statement(body, limit),
        };
        self.end(end);
        end
    }

    /// A simple statement, which may hold functions, or the definition of a function or a class.
    fn other(&mut self, start: usize, limit: usize) -> usize {
        let code = self.code;
        let (index, mut is_expression, mut end) = (self.found.len(), false, start);
        self.begin(start..start);
        let mut head_end = None;
        for place in code.outer(start..limit) {
            if place > start && self.ends_before(place) {
                break;
            }
            end = code.past(place).min(limit);
            is_expression |= code.is_any(place, &["=", ":=", "return", "new", "const", "let", "var"])
                && code.before(place) != ")";
            is_expression &=
                code.at(place) != "(" || code.has_any(start..place, &["=", ":=", "return", "new"]);
            let is_definition = code.at(place) == "{" && !is_expression;
            let is_body = |&it: &usize| {
                code.at(it) == "{"
                    && (is_definition && it == place || [")", "=>", "->"].contains(&code.before(it)))
            };
            let mut from = place;
            while let Some(body) = (from..end).find(is_body) {
                head_end.get_or_insert(body);
                self.block(body + 1..code.mate(body));
                from = code.past(body);
            }
            if is_definition || code.at(place) == ";" {
                break;
            }
        }
        self.found[index].head.end = head_end.unwrap_or(end);
        self.end(end);
        end
    }

    /// Whether a line break stands for a semicolon.
    fn ends_before(&self, place: usize) -> bool {
        let code = self.code;
        let last = code.before(place);
        let is_complete = [")", "]", "}", "++", "--"].contains(&last)
            || last.ends_with(|it: char| it.is_alphanumeric() || "_\"'`".contains(it));
        !code.source.language.needs_semicolons
            && code.starts_line(place)
            && is_complete
            && code.is_name(place)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::source::{Language, Source};

    /// Each statement's head, after a dot for each that holds it.
    fn outline(language: &'static Language, text: &str) -> Vec<String> {
        let source = Source::new(String::new(), text, language, None, &[]);
        let code = Code::new(&source);
        code.statements
            .iter()
            .map(|it| ".".repeat(code.around(it).count()) + code.text(it.head.clone()))
            .collect()
    }

    #[test]
    fn finds_the_statements_of_each_syntax() {
        let python = "def f(a,\n b):\n  if a == '#': x = 1; y = 2\n  else:\n    z = \\\n 3\nf()";
        let wanted =
            ["def f(a,\n b):", ".if a == '#':", "..x = 1", "..y = 2", ".else:", "..z = \\\n 3", "f()"];
        assert_eq!(outline(&Language::PYTHON, python), wanted);

        let cpp = "#define N 9\nint d[] = {1, 2};\nint main() { for (;;) if (a) b(); else if (c) { d(); } }";
        let wanted = [
            "#define N 9",
            "int d[] = {1, 2};",
            "int main()",
            ".for (;;)",
            "..if (a)",
            "...b();",
            ".else if (c)",
            "..d();",
        ];
        assert_eq!(outline(&Language::CPP, cpp), wanted);

        let javascript = "const {a} = b\nrows.forEach((r) => {\n  go(r)\n  n++\n})\nend()";
        let wanted = ["const {a} = b", "rows.forEach((r) =>", ".go(r)", ".n++", "end()"];
        assert_eq!(outline(&Language::JAVASCRIPT, javascript), wanted);
    }
}
