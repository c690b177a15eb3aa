//! The symbols that stand both on the map and in its legend.

use super::shape::{Pen, Point, Shape, Text, offset};
use crate::mark::Mark;
use crate::palette::{INK, PAPER, PATH, Rgb};

/// The radius of the smallest mark, and the least at which one has room for its letter.
pub const DOT: f32 = 2.5;
pub const LETTERED: f32 = 4.55;

/// A disc with a letter, or with the number of a source if those are `numbered`.
pub fn mark(mark: Mark, numbered: bool, centre: Point, radius: f32) -> Vec<Shape> {
    let ([rim, face, ink], text) = (mark.colours(), mark.text(numbered));
    let size = radius * 1.1_f32.min(2.4 / text.len() as f32);
    let mut shapes = vec![
        Shape::Disc { centre, radius, colour: rim },
        Shape::Disc { centre, radius: radius * 0.84, colour: face },
    ];
    shapes.extend((size >= 5.0).then(|| Text::centred(text, centre, size, ink).bold().into()));
    shapes
}

/// A line with a pale edge, which shows on any colour.
pub fn path(points: Vec<Point>, width: f32) -> [Shape; 2] {
    paths(vec![points], width)
}

/// Such lines, which merge where they meet.
pub fn paths(lines: Vec<Vec<Point>>, width: f32) -> [Shape; 2] {
    let edge = Pen::new(width + (width * 0.5).min(3.0), PAPER);
    [edge.draw(lines.clone()), Pen::new(width, PATH).draw(lines)]
}

/// An arrow along a change of row and column.
pub fn arrow(centre: Point, [down, right]: [i8; 2], length: f32, colour: Rgb) -> Shape {
    let norm = f32::from(down).hypot(right.into());
    let [x, y] = [f32::from(right) / norm, f32::from(down) / norm];
    let tip = offset(centre, [x, y], length / 2.0);
    let barb = |turn: f32| offset(tip, [-x - turn * y, -y + turn * x], length * 0.34);
    let lines = vec![vec![offset(tip, [x, y], -length), tip], vec![barb(0.85), tip, barb(-0.85)]];
    Pen::new((length * 0.1).max(1.0), colour).draw(lines)
}

/// A triangle that points the way through a one-way side.
pub fn gate(centre: Point, [x, y]: Point, size: f32) -> [Shape; 2] {
    let base = offset(centre, [x, y], -size * 0.45);
    let [left, right] = [0.62, -0.62].map(|reach| offset(base, [-y, x], size * reach));
    let tip = offset(base, [x, y], size);
    [
        Pen::new(size * 0.3, PAPER).draw(vec![vec![left, tip, right, left]]),
        Shape::Polygon { points: vec![left, tip, right], colour: INK },
    ]
}
