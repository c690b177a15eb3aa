//! Shapes as pixels.

use tiny_skia::{
    FillRule, LineCap, LineJoin, Paint, Path, PathBuilder, Pixmap, Stroke, StrokeDash, Transform,
};

use crate::figure::shape::{Anchor, Pen, Point, Shape};
use crate::font;
use crate::palette::Rgb;

/// An opaque bitmap to draw a figure on.
#[derive(Clone)]
pub struct Canvas {
    pixmap: Pixmap,
    /// Pixels a unit.
    density: f32,
}

impl Canvas {
    pub fn new(size: Point, density: f32) -> Self {
        let [width, height] = size.map(|length| (length * density).round() as u32);
        Self { pixmap: Pixmap::new(width, height).expect("a figure is never empty or huge"), density }
    }

    pub fn width(&self) -> usize {
        self.pixmap.width() as usize
    }

    /// The colours in reading order.
    pub fn pixels(&self) -> impl ExactSizeIterator<Item = Rgb> {
        self.pixmap.data().chunks_exact(4).map(|pixel| Rgb([pixel[0], pixel[1], pixel[2]]))
    }

    pub fn with(mut self, shapes: &[Shape]) -> Self {
        shapes.iter().for_each(|shape| self.draw(shape));
        self
    }

    fn draw(&mut self, shape: &Shape) {
        match shape {
            Shape::Rect { corner, size, colour } => self.stretch(*corner, *size, 1, &[*colour]),
            Shape::Bitmap { corner, size, width, pixels } => self.stretch(*corner, *size, *width, pixels),
            Shape::Polygon { points, colour } => {
                self.fill(path_through(std::slice::from_ref(points)), *colour)
            }
            Shape::Disc { centre: [x, y], radius, colour } => {
                self.fill(PathBuilder::from_circle(*x, *y, *radius), *colour);
            }
            Shape::Lines { lines, pen } => self.stroke(lines, *pen),
            Shape::Text(text) => {
                let lead = match text.anchor {
                    Anchor::Start => 0.0,
                    Anchor::Middle => text.width() / 2.0,
                    Anchor::End => text.width(),
                };
                // A baseline between two rows of pixels would blur.
                let origin = [text.at[0] - lead, (text.baseline() * self.density).round() / self.density];
                self.fill(font::outline(&text.text, text.bold, text.size, origin), text.colour);
            }
        }
    }

    fn stretch(&mut self, corner: Point, size: Point, width: usize, pixels: &[Rgb]) {
        let [left, top] = corner.map(|at| (at * self.density).round() as usize);
        let [across, down] = size.map(|length| (length * self.density).round() as usize);
        let (stride, height) = (4 * self.width(), pixels.len() / width);
        for (y, row) in self.pixmap.data_mut().chunks_exact_mut(stride).skip(top).take(down).enumerate() {
            let source = &pixels[y * height / down * width..];
            for (x, pixel) in row.chunks_exact_mut(4).skip(left).take(across).enumerate() {
                let [red, green, blue] = source[x * width / across].0;
                pixel.copy_from_slice(&[red, green, blue, 255]);
            }
        }
    }

    fn fill(&mut self, path: Option<Path>, colour: Rgb) {
        if let Some(path) = path {
            self.pixmap.fill_path(&path, &paint(colour, 1.0), FillRule::Winding, self.scale(), None);
        }
    }

    fn stroke(&mut self, lines: &[Vec<Point>], pen: Pen) {
        let stroke = Stroke {
            width: pen.width,
            line_cap: if pen.round_ends { LineCap::Round } else { LineCap::Butt },
            line_join: LineJoin::Round,
            dash: pen.dashes.and_then(|dashes| StrokeDash::new(dashes.to_vec(), 0.0)),
            ..Stroke::default()
        };
        if let Some(path) = path_through(lines) {
            self.pixmap.stroke_path(&path, &paint(pen.colour, pen.opacity), &stroke, self.scale(), None);
        }
    }

    fn scale(&self) -> Transform {
        Transform::from_scale(self.density, self.density)
    }
}

fn paint(Rgb([red, green, blue]): Rgb, opacity: f32) -> Paint<'static> {
    let mut paint = Paint::default();
    paint.set_color_rgba8(red, green, blue, (opacity * 255.0) as u8);
    paint
}

fn path_through(lines: &[Vec<Point>]) -> Option<Path> {
    let mut path = PathBuilder::new();
    for (&[x, y], rest) in lines.iter().filter_map(|line| line.split_first()) {
        path.move_to(x, y);
        rest.iter().for_each(|&[x, y]| path.line_to(x, y));
    }
    path.finish()
}
