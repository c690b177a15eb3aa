//! Pictures made of characters.

mod cells;
mod line;
mod shrunk;
mod symbols;

use unicode_width::UnicodeWidthStr;

use crate::Scene;
use crate::legend::{self, Key};
use crate::palette::{self, SHADES};
use crate::scale::number;
use crate::view::View;
use line::Line;
use symbols::Symbols;

/// What the terminal can show. The default is 80 columns, any height, no colour, and a legend.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct TerminalOptions {
    /// The most columns to use.
    pub width: usize,
    /// The most lines to use, with the title and legend.
    pub height: usize,
    /// Whether to use ANSI colours.
    pub colour: bool,
    /// Whether those are 24-bit, rather than the 256 that every terminal has.
    pub true_colour: bool,
    /// Whether to draw with ASCII alone. The title is kept as it is.
    pub ascii: bool,
    /// Whether to explain the colours and symbols below the map.
    pub legend: bool,
}

impl Default for TerminalOptions {
    fn default() -> Self {
        Self { width: 80, height: usize::MAX, colour: false, true_colour: false, ascii: false, legend: true }
    }
}

/// Draws a scene in as much detail as fits. Every line ends in a newline.
pub fn terminal(scene: &Scene, options: TerminalOptions) -> String {
    let view = View::new(scene);
    let symbols = Symbols::new(&view, options);
    // No terminal is larger, and the limits keep the text small whatever is asked for.
    let (width, height) = (options.width.clamp(1, 2000), options.height.clamp(1, 2000));

    let mut title = Vec::from_iter((!scene.title.is_empty()).then(|| Line::plain(&scene.title)));
    let mut legend = if options.legend { legend_lines(&symbols, width, |_| true) } else { Vec::new() };
    if title.len() + legend.len() > height / 2 {
        legend.clear();
        title.truncate(height / 2);
    }
    let room = [width, height - title.len() - legend.len()];
    // Only the shrunk layout is cropped, and draws lines.
    let is_by_cell = view.size() == [view.cols, view.rows] && scene.lines.is_empty();
    let map = is_by_cell
        .then(|| cells::draw(&symbols, room))
        .flatten()
        .unwrap_or_else(|| shrunk::draw(&symbols, room));
    if !legend.is_empty() {
        legend = legend_lines(&symbols, width, |any_of| map.iter().any(|line| line.has_any_of(any_of)));
    }
    title.iter().chain(&map).chain(&legend).map(|line| line.render(width, options) + "\n").collect()
}

/// Sets pictures from [`terminal()`] beside each other if they fit in `width` columns, or else one below another.
pub fn side_by_side(pictures: &[String], width: usize) -> String {
    const GAP: usize = 4;
    let widths: Vec<usize> =
        pictures.iter().map(|picture| picture.lines().map(visible_width).max().unwrap_or(0) + GAP).collect();
    if widths.iter().sum::<usize>() > width.saturating_add(GAP) {
        return pictures.join("\n");
    }
    let height = pictures.iter().map(|picture| picture.lines().count()).max().unwrap_or(0);
    let mut lines = vec![String::new(); height];
    for (picture, width) in pictures.iter().zip(widths) {
        for (line, part) in lines.iter_mut().zip(picture.lines().chain(std::iter::repeat(""))) {
            *line += &format!("{part}{}", " ".repeat(width - visible_width(part)));
        }
    }
    lines.iter().map(|line| line.trim_end().to_owned() + "\n").collect()
}

/// The columns that a line takes, its colour codes aside.
fn visible_width(line: &str) -> usize {
    let mut pieces = line.split('\x1b');
    let first = pieces.next().map_or(0, str::width);
    first + pieces.map(|piece| piece.split_once('m').map_or(0, |(_, text)| text.width())).sum::<usize>()
}

/// The legend of a map. `shows` tells whether its layout has any of some characters.
fn legend_lines(symbols: &Symbols, width: usize, shows: impl Fn(&str) -> bool) -> Vec<Line> {
    let mut lines: Vec<Line> = Vec::new();
    for (key, name) in legend::keys(symbols.view) {
        let Some(entry) = legend_entry(symbols, &key, name, &shows) else { continue };
        match lines.last_mut() {
            Some(line) if line.width() + 3 + entry.width() <= width => line.text("   ").append(entry),
            _ => lines.push(entry),
        }
    }
    lines
}

/// `None` for something that the map's layout leaves out.
fn legend_entry(symbols: &Symbols, key: &Key, name: &str, shows: impl Fn(&str) -> bool) -> Option<Line> {
    let mut line = Line::default();
    let colour = symbols.options.colour;
    match *key {
        Key::Ramp(scale) => {
            line.text(&format!("{name} {} ", number(scale.least)));
            if colour {
                (0..12).for_each(|step| _ = line.on(" ", scale.ramp[step * (SHADES - 1) / 11]));
            } else {
                let shaded = name == legend::DISTANCE && shows(symbols.shades());
                line.text(if shaded { symbols.shades() } else { "to" });
            }
            line.text(&format!(" {}", number(scale.most)));
            return Some(line);
        }
        Key::Labels(zones) => {
            let shown = zones.labels().take(palette::LABELS.len());
            shown.for_each(|label| _ = line.on(&format!("{label} "), zones.colour(label)));
            line.text(if zones.count > palette::LABELS.len() { "..." } else { "" })
        }
        Key::Fill(fill) if colour => line.on("  ", fill),
        Key::Fill(palette::DRY_PIPE) if shows("─│┌┐└┘") => line.text("─"),
        Key::Fill(fill) => line.text(Some(symbols.fill(fill)).filter(|symbol| shows(symbol))?),
        Key::Mark(mark) | Key::Crowd(mark) => line.on(mark.letter(), mark.colours()[1]),
        Key::Path => line.on(symbols.path(), palette::PATH),
        Key::Flow => line.text(symbols.arrow([0, 1])),
        Key::OneWay if shows(symbols.either("▴◂▸▾", "^<>v")) => line.text(symbols.one_way([0, 1])),
        Key::OneWay => return None,
    };
    line.text(" ").text(name);
    Some(line)
}
