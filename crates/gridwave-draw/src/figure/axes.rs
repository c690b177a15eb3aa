//! The numbers along the top and the left of the map: its rows and columns, or its coordinates.

use std::ops::Range;

use super::Figure;
use super::shape::{Anchor, Pen, Text};
use crate::font::DIGIT_WIDTH;
use crate::palette::FAINT_INK;

const TEXT: f32 = 11.0;
/// From the map to its numbers, which leaves room for a mark on the border.
const GAP: f32 = 12.0;
const TICK: f32 = 5.0;

/// A number on an axis, and how far along the map it stands.
struct Tick {
    text: String,
    at: f32,
}

impl Figure<'_> {
    /// The room that the numbers take to the left of the map.
    pub(super) fn axis_width(&self) -> f32 {
        let longest = match self.view.scene.axes {
            Some(_) => self.ticks(1).iter().map(|tick| tick.text.len()).max().unwrap_or(0),
            None => (self.view.crop[1].end - 1).to_string().len(),
        };
        (width_of(longest) + GAP).round()
    }

    pub(super) fn add_axes(&mut self) {
        let [left, top] = self.corner;
        let label = |text: String, at| Text::centred(text, at, TEXT, FAINT_INK);
        let mut lines = Vec::new();
        for Tick { text, at } in self.ticks(0) {
            self.page.push(label(text, [left + at, top - GAP - 3.0]).into());
            lines.push(vec![[left + at, top - TICK], [left + at, top]]);
        }
        for Tick { text, at } in self.ticks(1) {
            self.page.push(label(text, [left - GAP, top + at]).anchored(Anchor::End).into());
            lines.push(vec![[left - TICK, top + at], [left, top + at]]);
        }
        // A row's number stands beside the whole row, and a coordinate at one place.
        if self.view.scene.axes.is_some() {
            self.page.push(Pen::new(1.0, FAINT_INK).draw(lines));
        }
    }

    /// Axis 0 runs across, and axis 1 down.
    fn ticks(&self, axis: usize) -> Vec<Tick> {
        let (cells, pitch) = (self.view.crop[axis].clone(), self.pitch()[axis]);
        if let Some(axes) = self.view.scene.axes {
            return in_coordinates(axes[axis], cells, pitch, [90.0, 64.0][axis]);
        }
        let room = if axis == 0 { width_of((cells.end - 1).to_string().len()) + 14.0 } else { 26.0 };
        let room = if pitch >= room { room } else { room.max(64.0) };
        let step = round_step(f64::from(room / pitch).max(1.0)) as usize;
        let tick = |index: usize| Tick { text: index.to_string(), at: self.along(axis, index) };
        (cells.start.next_multiple_of(step)..cells.end).step_by(step).map(tick).collect()
    }
}

fn width_of(digits: usize) -> f32 {
    digits as f32 * TEXT * DIGIT_WIDTH
}

/// Round coordinates, at least `room` apart. `edge` is that of cell 0's outer edge, and each cell adds `size`.
fn in_coordinates([edge, size]: [f64; 2], cells: Range<usize>, pitch: f32, room: f32) -> Vec<Tick> {
    let [start, end] = [cells.start, cells.end].map(|cells| edge + size * cells as f64);
    let step = round_step((size.abs() * f64::from(room / pitch)).min((end - start).abs() / 2.5));
    let decimals = (-step.log10().floor()).clamp(0.0, 15.0) as usize;
    let first = (start.min(end) / step - 1e-9).ceil();
    let values = (0..64).map(|count| (first + f64::from(count)) * step + 0.0);
    let tick = |value: f64| Tick {
        text: if value.abs() < 1e12 { format!("{value:.decimals$}") } else { format!("{value:.3e}") },
        at: ((value - start) / size) as f32 * pitch,
    };
    // A thin map has room for one.
    let most = if (cells.len() as f32 * pitch) < 2.0 * room { 1 } else { usize::MAX };
    values.take_while(|&value| value <= start.max(end) + 1e-9 * step).map(tick).take(most).collect()
}

/// The first of ..., 0.5, 1, 2, 5, 10, 20, ... that is no less than a number.
fn round_step(least: f64) -> f64 {
    let power = 10_f64.powf(least.log10().floor());
    [1.0, 2.0, 5.0].into_iter().map(|lead| lead * power).find(|&step| step >= least).unwrap_or(10.0 * power)
}
