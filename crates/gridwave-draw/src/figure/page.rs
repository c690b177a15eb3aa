//! What stands round the map: the heading, the axes, and the legend.

use super::key::{self, Entry};
use super::shape::{Anchor, Shape, Text};
use super::{Detail, Figure, symbols};
use crate::legend::{self, Key};
use crate::palette::{FAINT_INK, INK, PAPER};

const MARGIN: f32 = 28.0;
const NARROWEST_PAGE: f32 = 520.0;

impl Figure<'_> {
    /// Sets the page's size and shapes, and the map's place on it.
    pub(super) fn lay_out_page(&mut self) {
        let title = &self.view.scene.title;
        let axis_width = self.axis_width();
        let map_width = self.extent[0] + 2.0 * axis_width;
        let width = (map_width + 2.0 * MARGIN).max(NARROWEST_PAGE).ceil();
        let left = ((width - self.extent[0]) / 2.0).round();
        // Words line up with the map's edge, unless the map is narrow.
        let indent = left.min(MARGIN + axis_width);
        let room = width - 2.0 * indent;

        let summary = legend::summary(self.view);
        let mut y = MARGIN;
        let line = |text: &str, y, size, colour| {
            Text::centred(text, [indent, y], size, colour).anchored(Anchor::Start)
        };
        if title.is_empty() {
            self.page.push(fitted(line(&summary, y + 9.0, 18.0, INK).bold(), room).into());
        } else {
            self.page.push(fitted(line(title, y + 9.0, 22.0, INK).bold(), room).into());
            y += 28.0;
            self.page.push(fitted(line(&summary, y + 9.0, 15.0, FAINT_INK), room).into());
        }
        self.corner = [left, y + 56.0];
        self.add_axes();

        let bottom = self.add_legend([indent, (self.corner[1] + self.extent[1] + 18.0).round()], room);
        self.size = [width, bottom + MARGIN - 8.0];
        self.page.insert(0, Shape::Rect { corner: [0.0; 2], size: self.size, colour: PAPER });
    }

    /// Sets the entries in lines of at most `room`, and returns where they end.
    fn add_legend(&mut self, [left, mut y]: [f32; 2], room: f32) -> f32 {
        let mut x = left;
        for (key, name) in legend::keys(self.view) {
            let key = match (key, self.detail) {
                (Key::OneWay, Detail::Bitmap(_)) => continue,
                (Key::Mark(mark), _) if self.mark_radius() < symbols::LETTERED => Key::Crowd(mark),
                (key, _) => key,
            };
            let mut entry = Entry::new(&key, name, [x, y]);
            if x > left && entry.end[0] > left + room + 10.0 {
                y += key::HEIGHT;
                entry = Entry::new(&key, name, [left, y]);
            }
            x = entry.end[0] + 14.0;
            self.page.extend(entry.shapes);
        }
        y + key::HEIGHT
    }
}

/// A text made smaller, and then cut short at its start, until it fits. The end of a file's path says the most.
fn fitted(mut text: Text, room: f32) -> Text {
    text.size = (text.size * room / text.width()).clamp(12.0, text.size);
    if text.width() > room + 0.5 {
        let mut used = text.size;
        let fits = |symbol: &char| {
            used += text.size * crate::font::width(&symbol.to_string(), text.bold);
            used <= room
        };
        let tail: Vec<char> = text.text.chars().rev().take_while(fits).chain(['…']).collect();
        text.text = tail.iter().rev().collect();
    }
    text
}
