//! The entries of a legend, as shapes.

use super::shape::{Anchor, Point, Shape, Text, offset};
use super::symbols;
use crate::legend::Key;
use crate::palette::{self, FAINT_INK, INK, Rgb, SHADES};
use crate::scale::number;

/// The height of an entry.
pub const HEIGHT: f32 = 28.0;

const TEXT_SIZE: f32 = 14.0;
const SWATCH: f32 = 16.0;
const GAP: f32 = 7.0;

/// An entry of the legend, laid out from left to right.
pub struct Entry {
    pub shapes: Vec<Shape>,
    /// Where the next part goes, half-way down.
    pub end: Point,
}

impl Entry {
    pub fn new(key: &Key, name: &str, corner: Point) -> Self {
        let mut entry = Self { shapes: Vec::new(), end: [corner[0], corner[1] + HEIGHT / 2.0] };
        let [x, y] = entry.end;
        let middle = [x + 10.0, y];
        match *key {
            Key::Ramp(scale) => {
                entry.text(name, INK);
                entry.text(&number(scale.least), FAINT_INK);
                if scale.most > scale.least {
                    entry.bar(scale.ramp.to_vec(), SHADES as f32);
                    entry.text(&number(scale.most), FAINT_INK);
                } else {
                    entry.bar(vec![scale.ramp[0]], SWATCH);
                }
                return entry;
            }
            Key::Labels(zones) => {
                entry.text(name, INK);
                for label in zones.labels().take(palette::LABELS.len()) {
                    let mut number = Text::centred(label.to_string(), [entry.end[0], y], 11.0, INK);
                    let width = SWATCH.max(number.width().ceil() + 6.0);
                    number.at[0] += width / 2.0;
                    entry.bar(vec![zones.colour(label)], width);
                    entry.shapes.push(number.into());
                    entry.end[0] -= GAP - 2.0;
                }
                entry.text(if zones.count > palette::LABELS.len() { "and so on" } else { "" }, FAINT_INK);
                return entry;
            }
            Key::Fill(colour) => entry.bar(vec![colour], SWATCH),
            Key::Mark(mark) => entry.symbol(symbols::mark(mark, false, middle, 10.0)),
            Key::Crowd(mark) => {
                let dots = (-1..=1).flat_map(|down| (-1..=1).map(move |across| [across as f32, down as f32]));
                let dot =
                    |way| symbols::mark(mark, false, offset(middle, way, 1.7 * symbols::DOT), symbols::DOT);
                entry.symbol(dots.flat_map(dot));
            }
            Key::Path => entry.symbol(symbols::path(vec![[x + 2.0, y], [x + 18.0, y]], 4.0)),
            Key::Flow => entry.symbol([symbols::arrow(middle, [0, 1], 15.0, INK)]),
            Key::OneWay => entry.symbol(symbols::gate(middle, [1.0, 0.0], 10.0)),
        }
        entry.text(name, INK);
        entry
    }

    fn text(&mut self, text: &str, colour: Rgb) {
        let text = Text::centred(text, self.end, TEXT_SIZE, colour).anchored(Anchor::Start);
        // A browser may use a wider font.
        self.end[0] += (text.width() * 1.08).round() + GAP;
        self.shapes.push(text.into());
    }

    fn symbol(&mut self, shapes: impl IntoIterator<Item = Shape>) {
        self.shapes.extend(shapes);
        self.end[0] += 20.0 + GAP;
    }

    fn bar(&mut self, colours: Vec<Rgb>, width: f32) {
        let [x, y] = [self.end[0], self.end[1] - SWATCH / 2.0];
        let rim = colours[0].mix(INK, 0.2);
        if colours.len() == 1 {
            self.shapes.push(Shape::Rect { corner: [x, y], size: [width, SWATCH], colour: rim });
            let size = [width - 2.0, SWATCH - 2.0];
            self.shapes.push(Shape::Rect { corner: [x + 1.0, y + 1.0], size, colour: colours[0] });
        } else {
            let size = [width, SWATCH];
            self.shapes.push(Shape::Bitmap { corner: [x, y], size, width: colours.len(), pixels: colours });
        }
        self.end[0] += width + GAP;
    }
}
