//! A report in words: the cause and the change, and then the evidence.

use gridwave_draw::{TerminalOptions, escape};

use super::fold::fold;
use super::{Failure, Report, say};
use crate::check::finding::{Evidence, Finding};
use crate::check::investigate::HowFar;
use crate::check::trial::Trial;
use crate::edits::lines_changed;
use crate::explain::{Trace, shown_pass};
use crate::messages::{columns, wrap};
use crate::mistakes::Model;
use crate::page::Page;
use crate::run::{Ending, MEGABYTE, MOST_OUTPUT};
use crate::strategies::Log;
use crate::{Lang, Message, Result, Strategy, Verdict};

/// The most lines of each part that are shown, so that the whole is about a screen.
const INPUT_LINES: usize = 12;
const OUTPUT_LINES: usize = 3;
const ERROR_LINES: usize = 9;
const SOURCE_LINES: usize = 12;
const COMPILER_LINES: usize = 24;
const ROOMS: usize = 4;
/// Pictures of more rows than this would push the verdict off the screen. Up to 16 are drawn where a problem has no fewer.
const DRAWN_ROWS: usize = 12;

/// A part of a report, for a terminal or a page. Its text may be anyone's.
pub enum Block {
    Prose(String),
    Quote {
        heading: String,
        text: String,
        most_lines: usize,
    },
    /// Lines that begin with `-` or `+`.
    Change {
        heading: String,
        text: String,
    },
    /// Text that is lined up already, and harmless.
    Lined(String),
}

impl Report {
    /// What follows the [headline](Self::headline), for a terminal. The program's own text is made harmless.
    pub fn text(&self, options: TerminalOptions, lang: Lang) -> Result<String> {
        let mut page = Page::new(options, lang);
        for block in self.blocks(lang) {
            match block {
                Block::Prose(text) => page.paragraph(&escape::plain(&text)),
                Block::Quote { heading, text, most_lines } => {
                    page.quote(&wrap(&heading, 80), &text, most_lines)
                }
                Block::Change { heading, text } => page.quote(&wrap(&heading, 80), &text, SOURCE_LINES),
                Block::Lined(text) => page.block(text),
            }
        }
        if let Some(failure) = &self.failure {
            let is_of_search = |it: &Finding| !matches!(it.evidence, Evidence::Outside | Evidence::Growth(_));
            let is_drawn =
                failure.findings.iter().all(is_of_search) && failure.trial.run.errors.trim().is_empty();
            if is_drawn && !failure.own_search.as_ref().is_some_and(|own| own.draw(&mut page, lang)) {
                self.draw_searches(failure, &mut page, lang)?;
            }
            page.paragraph(&say::how_to_replay().text(lang));
        }
        Ok(page.finish())
    }

    pub(super) fn blocks(&self, lang: Lang) -> Vec<Block> {
        let mut writer = Writer { report: self, lang, blocks: Vec::new() };
        if let Some(failure) = &self.failure {
            writer.causes(failure);
            writer.evidence(failure);
        } else if let Some(said) = &self.compiler_said {
            self.cause().into_iter().for_each(|cause| writer.prose(say::cause(cause)));
            writer.quote("".into(), said.text(lang), COMPILER_LINES);
        } else if let changes @ [_, ..] = &self.before_submitting()[..] {
            writer.quote(say::before_submitting(), Message::join(changes, "\n").text(lang), COMPILER_LINES);
        }
        writer.blocks
    }

    /// The model that behaves like the program, if it does on the last case of the failure.
    pub(super) fn likeness(&self, failure: &Failure) -> Option<Model> {
        let (model, case) = failure.model().zip(failure.trial.input.last())?;
        let is_alike = match model.run(case, &mut Log::new(1_000_000)) {
            Ok(answer) => self.problem.reply(&answer) == self.problem.reply_in(&failure.got),
            Err(_) => failure.trial.is_stuck(),
        };
        is_alike.then_some(model)
    }

    /// Draws the right search on the last case, and beside it a model's that gives the program's answer.
    fn draw_searches(&self, failure: &Failure, page: &mut Page, lang: Lang) -> Result<()> {
        let (problem, trial) = (&self.problem, &failure.trial);
        let most_rows = DRAWN_ROWS.max(*problem.limits().rows.start()).min(16);
        let last = trial.input.last().zip(trial.answers.last());
        let Some((case, answer)) = last.filter(|(case, _)| case.layers * case.rows <= most_rows) else {
            return Ok(());
        };
        if problem.require_question().is_err() {
            return page.tables(case, &[("", &[], &[])]);
        }
        let model = self.likeness(failure).filter(|_| !trial.is_stuck());
        let pass = shown_pass(case, model.as_slice());
        let right = Trace::of_pass(&Strategy::Bfs.into(), &pass, 0)?;
        let own = model.map(|model| Trace::new(&model, case, &pass, 0)).transpose()?;
        let right_title = say::right_title(problem.reply(answer).to_string()).text(lang);
        let own_title = say::yours_title(problem.reply_in(&failure.got).to_string()).text(lang);
        let own = own.as_ref().map(|trace| trace.table(&own_title));
        page.searches(&pass, &[right.table(&right_title)].into_iter().chain(own).collect::<Vec<_>>())
    }
}

struct Writer<'a> {
    report: &'a Report,
    lang: Lang,
    blocks: Vec<Block>,
}

impl Writer<'_> {
    fn prose(&mut self, words: Message) {
        self.blocks.push(Block::Prose(words.text(self.lang)));
    }

    fn quote(&mut self, heading: Message, text: String, most_lines: usize) {
        self.blocks.push(Block::Quote { heading: heading.text(self.lang), text, most_lines });
    }

    /// Some words, and then the lines of the source that they are about.
    fn about_lines(&mut self, words: Message, lines: &[usize]) {
        let source = self.report.source.as_ref().map_or("", |source| &source.text);
        let numbered =
            |&line: &usize| Some(format!("{line} | {}\n", source.lines().nth(line.checked_sub(1)?)?.trim()));
        self.quote(words, lines.iter().filter_map(numbered).collect(), SOURCE_LINES);
    }

    fn causes(&mut self, failure: &Failure) {
        let (report, mut named) = (self.report, None);
        let is_fixed = failure.change.as_ref().is_some_and(|change| change.progress == HowFar::PassesAll);
        // Extra output is what the first test fails on, so it comes first.
        let (extra, others): (Vec<_>, Vec<_>) =
            failure.findings.iter().partition(|it| matches!(it.evidence, Evidence::ExtraOutput));
        let has_extra = !extra.is_empty();
        for finding in extra.into_iter().chain(others) {
            let (detail, lines) = (finding.detail.clone(), &finding.lines[..]);
            if let Some(mistake) = finding.mistake.filter(|&mistake| named != Some(mistake)) {
                let [what, fix] = mistake.advice(&report.problem);
                let label =
                    if named.replace(mistake).is_none() { say::named_cause } else { say::second_cause };
                self.prose(Message::join([label(mistake.id(), what)].into_iter().chain(detail.clone()), " "));
                if !is_fixed {
                    self.prose(say::fix(fix));
                }
            }
            let (line, words) = (lines.first().copied().unwrap_or(0), detail.unwrap_or_else(|| "".into()));
            match finding.evidence {
                Evidence::Model(_) | Evidence::Behaviour | Evidence::Growth(_)
                    if finding.mistake.is_some() => {}
                Evidence::Model(_)
                | Evidence::Behaviour
                | Evidence::Growth(_)
                | Evidence::Trap
                | Evidence::Outside => self.prose(say::cause(words)),
                Evidence::Lacking if has_extra => self.prose(say::unknown_second_cause(words)),
                Evidence::Lacking => self.prose(say::unknown_cause(words)),
                // The change shows its lines.
                Evidence::Edit => {}
                Evidence::Crash { is_bad_index: true } => self.about_lines(say::bad_index(line), lines),
                Evidence::Crash { .. } => self.about_lines(say::crashes(line), lines),
                Evidence::Checks { may_be_harmless: false } => {
                    self.about_lines(say::checks_stop(line, words), lines)
                }
                Evidence::Checks { .. } => self.about_lines(say::checks_also_stop(line, words), lines),
                Evidence::SlowLine(percent) => self.about_lines(say::slow_line(line, percent), lines),
                Evidence::ExtraOutput => {
                    self.about_lines(say::extra_output(), lines);
                    self.prose(say::behind_extra_output());
                }
            }
        }
        self.change(failure);
        // Once the line to change is known, one that only shows the fault would mislead.
        if let Some(symptom) = failure
            .own_search
            .as_ref()
            .and_then(|own| own.symptom.as_ref())
            .filter(|_| failure.change.is_none())
        {
            self.about_lines(symptom.sentence(), symptom.line.as_slice());
        }
        let seems_right = failure.was_never_wrong && failure.model().is_none();
        if report.problem.resources().lenient && seems_right && failure.trial.is_only_slow(&report.problem) {
            self.prose(say::judge_may_accept());
        }
    }

    fn change(&mut self, failure: &Failure) {
        let Some((source, change)) = self.report.source.as_ref().zip(failure.change.as_ref()) else { return };
        let changed = lines_changed(&source.text, &change.text);
        let indent = |text: &str| text.len() - text.trim_start_matches([' ', '\t']).len();
        let shared = changed
            .iter()
            .filter(|(_, text)| !text.trim().is_empty())
            .map(|(_, text)| indent(text))
            .min()
            .unwrap_or(0);
        let width = source.text.lines().count().to_string().len();
        let shown = |(number, text): (Option<usize>, &str)| {
            let (sign, number) = number.map_or(('+', String::new()), |number| ('-', number.to_string()));
            format!("{sign} {number:>width$} | {}\n", &text[shared.min(indent(text))..])
        };
        let line = failure
            .findings
            .iter()
            .find(|it| matches!(it.evidence, Evidence::Edit))
            .and_then(Finding::line)
            .unwrap_or(0);
        let heading = match change.progress {
            HowFar::PassesAll => say::change_passes(line),
            HowFar::Passes(tests) => say::change_passes_some(line, tests),
            HowFar::Fails(verdict, test) => say::change_helps(line, verdict.name(), test),
        };
        self.blocks.push(Block::Change {
            heading: heading.text(self.lang),
            text: changed.into_iter().map(shown).collect(),
        });
    }

    fn evidence(&mut self, failure: &Failure) {
        let (trial, lang) = (&failure.trial, self.lang);
        let heading = if failure.is_minimal { say::smallest_input() } else { say::failing_input() };
        let is_long = failure.input.lines().count() > INPUT_LINES + 1
            || failure.input.lines().any(|line| line.len() > 200);
        let other_verdict =
            (trial.verdict != self.report.verdict).then(|| say::verdict_here(trial.verdict.name()));
        let heading = Message::join([heading].into_iter().chain(other_verdict), " ");
        self.quote(heading, failure.input.clone(), if is_long { INPUT_LINES / 2 } else { INPUT_LINES });
        self.outputs(failure);

        let errors = fold(trial.run.errors.trim_end(), lang);
        if let Some(how) = how_it_ended(&trial.run.ending).or((!errors.is_empty()).then(say::standard_error))
        {
            self.quote(how, errors, ERROR_LINES);
        }
        if let Evidence::Growth(rooms) = &failure.findings[0].evidence
            && !rooms.is_empty()
        {
            let last = &rooms[rooms.len().saturating_sub(ROOMS)..];
            let rows: Vec<_> =
                last.iter().map(|room| growth_row(room).map(|it| it.text(lang)).to_vec()).collect();
            self.quote(say::room_times(), columns(&rows), ROOMS);
        }
    }

    /// The right output and the program's. Two short ones share a block, and long ones start where they differ.
    fn outputs(&mut self, failure: &Failure) {
        let [expected, got] = [&failure.expected, &failure.got].map(|text| text.trim_end());
        let nothing = say::nothing().text(self.lang);
        let mut outputs = vec![(say::expected(), expected)];
        if failure.trial.verdict == Verdict::WrongAnswer || !got.is_empty() {
            outputs.push((say::your_output(), if got.is_empty() { &nothing } else { got }));
        }
        if outputs.iter().all(|(_, text)| text.len() <= 60 && !text.contains('\n')) {
            let row = |(heading, text): (Message, &str)| vec![heading.text(self.lang), escape::plain(text)];
            return self
                .blocks
                .push(Block::Lined(columns(&outputs.into_iter().map(row).collect::<Vec<_>>())));
        }
        let differs =
            expected.lines().zip(got.lines()).position(|(right, own)| right.trim_end() != own.trim_end());
        let skipped = differs.filter(|&line| line >= OUTPUT_LINES - 1).unwrap_or(0);
        for (heading, text) in outputs {
            let heading = if skipped > 0 { say::from_line(heading, skipped + 1) } else { heading };
            self.quote(heading, text.lines().skip(skipped).collect::<Vec<_>>().join("\n"), OUTPUT_LINES);
        }
    }
}

pub fn how_it_ended(ending: &Ending) -> Option<Message> {
    match ending {
        Ending::Crashed { how, .. } => Some(how.clone()),
        Ending::TooMuchOutput => Some(say::wrote_too_much(MOST_OUTPUT / MEGABYTE)),
        Ending::OutOfMemory => Some(say::ran_out_of_memory()),
        Ending::Finished | Ending::OutOfTime => None,
    }
}

fn growth_row(room: &Trial) -> [Message; 4] {
    let (case, run) = (&room.input[0], &room.run);
    let size = say::room(case.rows, case.cols);
    [
        if room.input.len() > 1 { say::rooms(size, room.input.len()) } else { size },
        say::seconds(format!("{:5.2}", run.time.as_secs_f64())),
        if run.memory < MEGABYTE { "".into() } else { format!("{:4} MB", run.memory / MEGABYTE).into() },
        if room.passed() { "".into() } else { say::stopped() },
    ]
}
