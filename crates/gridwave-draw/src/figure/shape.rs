//! The few shapes that a figure is made of. SVG and the rasteriser each know how to draw them.

use crate::font;
use crate::palette::Rgb;

/// Across and down, in the figure's units.
pub type Point = [f32; 2];

pub const RIGHT: Point = [1.0, 0.0];
pub const DOWN: Point = [0.0, 1.0];

/// The point that lies `distance` times a direction away.
pub fn offset(point: Point, direction: Point, distance: f32) -> Point {
    [point[0] + direction[0] * distance, point[1] + direction[1] * distance]
}

pub enum Shape {
    /// A rectangle with crisp edges.
    Rect {
        corner: Point,
        size: Point,
        colour: Rgb,
    },
    Polygon {
        points: Vec<Point>,
        colour: Rgb,
    },
    Disc {
        centre: Point,
        radius: f32,
        colour: Rgb,
    },
    Lines {
        lines: Vec<Vec<Point>>,
        pen: Pen,
    },
    Text(Text),
    /// Pixels in reading order, stretched over a rectangle.
    Bitmap {
        corner: Point,
        size: Point,
        width: usize,
        pixels: Vec<Rgb>,
    },
}

/// How lines are drawn. Joins are always round.
#[derive(Clone, Copy)]
pub struct Pen {
    pub width: f32,
    pub colour: Rgb,
    pub opacity: f32,
    pub round_ends: bool,
    /// The length of each dash and each gap, if the line is dashed.
    pub dashes: Option<[f32; 2]>,
}

impl Pen {
    pub fn new(width: f32, colour: Rgb) -> Self {
        Self { width, colour, opacity: 1.0, round_ends: true, dashes: None }
    }

    pub fn draw(self, lines: Vec<Vec<Point>>) -> Shape {
        Shape::Lines { lines, pen: self }
    }
}

/// Which part of a text stands at its position.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Anchor {
    Start,
    Middle,
    End,
}

/// One line of text. Its position is half-way up its digits.
pub struct Text {
    pub text: String,
    pub at: Point,
    pub size: f32,
    pub colour: Rgb,
    pub anchor: Anchor,
    pub bold: bool,
}

impl Text {
    pub fn centred(text: impl Into<String>, at: Point, size: f32, colour: Rgb) -> Self {
        Self { text: text.into(), at, size, colour, anchor: Anchor::Middle, bold: false }
    }

    pub fn anchored(self, anchor: Anchor) -> Self {
        Self { anchor, ..self }
    }

    pub fn bold(self) -> Self {
        Self { bold: true, ..self }
    }

    pub fn width(&self) -> f32 {
        self.size * font::width(&self.text, self.bold)
    }

    pub fn baseline(&self) -> f32 {
        self.at[1] + self.size * font::DIGIT_HEIGHT / 2.0
    }
}

impl From<Text> for Shape {
    fn from(text: Text) -> Self {
        Self::Text(text)
    }
}
