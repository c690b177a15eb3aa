//! Text as outlines, in built-in fonts, so that bitmaps are the same on every machine.
//!
//! The font is Noto Sans. What that lacks, such as Korean, comes from Unifont, whose letters are 16 dots high.

use std::cell::RefCell;
use std::sync::LazyLock;

use tiny_skia::{Path, PathBuilder, Rect};
use ttf_parser::{Face, OutlineBuilder};
use unifont_bitmap::Unifont;

/// The height of a digit, as a share of the font's size.
pub const DIGIT_HEIGHT: f32 = 0.714;
/// The width of a digit, likewise.
pub const DIGIT_WIDTH: f32 = 0.572;
/// Unifont's rows of dots, and how many of them are above the baseline.
const DOT_ROWS: usize = 16;
const DOT_ROWS_ABOVE: f32 = 14.0;

fn face(bold: bool) -> &'static Face<'static> {
    static FACES: LazyLock<[Face; 2]> = LazyLock::new(|| {
        [notosans::REGULAR_TTF, notosans::BOLD_TTF]
            .map(|font| Face::parse(font, 0).expect("the font is built in"))
    });
    &FACES[usize::from(bold)]
}

/// A character in Unifont, row by row. A row is one byte or two, with the leftmost dot in the highest bit.
fn dots(symbol: char) -> Vec<u8> {
    thread_local!(static FONT: RefCell<Unifont> = RefCell::new(Unifont::open()));
    FONT.with_borrow_mut(|font| font.load_bitmap(symbol.into()).get_bytes().to_vec())
}

/// The width of a text at size 1.
pub fn width(text: &str, bold: bool) -> f32 {
    text.chars().map(|symbol| advance(symbol, face(bold))).sum()
}

fn advance(symbol: char, face: &Face) -> f32 {
    match face.glyph_index(symbol).and_then(|glyph| face.glyph_hor_advance(glyph)) {
        Some(units) => f32::from(units) / f32::from(face.units_per_em()),
        None => (8 * dots(symbol).len()) as f32 / DOT_ROWS.pow(2) as f32,
    }
}

/// The outline of a text whose baseline starts at `origin`. `None` if it is blank.
pub fn outline(text: &str, bold: bool, size: f32, origin: [f32; 2]) -> Option<Path> {
    let face = face(bold);
    let mut outline =
        GlyphPath { path: PathBuilder::new(), origin, scale: size / f32::from(face.units_per_em()) };
    for symbol in text.chars() {
        match face.glyph_index(symbol) {
            Some(glyph) => _ = face.outline_glyph(glyph, &mut outline),
            None => outline.add_dots(&dots(symbol), size / DOT_ROWS as f32),
        }
        outline.origin[0] += size * advance(symbol, face);
    }
    outline.path.finish()
}

struct GlyphPath {
    path: PathBuilder,
    origin: [f32; 2],
    scale: f32,
}

impl GlyphPath {
    /// Each dot is a square, made larger than its `pitch` so that the strokes are as bold as a title's.
    fn add_dots(&mut self, rows: &[u8], pitch: f32) {
        let across = 8 * rows.len() / DOT_ROWS;
        for at in (0..8 * rows.len()).filter(|at| rows[at / 8] & (0x80 >> (at % 8)) != 0) {
            let x = self.origin[0] + (at % across) as f32 * pitch;
            let y = self.origin[1] + ((at / across) as f32 - DOT_ROWS_ABOVE) * pitch;
            if let Some(dot) = Rect::from_xywh(x, y, 1.6 * pitch, 1.4 * pitch) {
                self.path.push_rect(dot);
            }
        }
    }

    fn place(&self, x: f32, y: f32) -> (f32, f32) {
        (self.origin[0] + x * self.scale, self.origin[1] - y * self.scale)
    }
}

impl OutlineBuilder for GlyphPath {
    fn move_to(&mut self, x: f32, y: f32) {
        let (x, y) = self.place(x, y);
        self.path.move_to(x, y);
    }

    fn line_to(&mut self, x: f32, y: f32) {
        let (x, y) = self.place(x, y);
        self.path.line_to(x, y);
    }

    fn quad_to(&mut self, x1: f32, y1: f32, x: f32, y: f32) {
        let ((x1, y1), (x, y)) = (self.place(x1, y1), self.place(x, y));
        self.path.quad_to(x1, y1, x, y);
    }

    fn curve_to(&mut self, x1: f32, y1: f32, x2: f32, y2: f32, x: f32, y: f32) {
        let ((x1, y1), (x2, y2), (x, y)) = (self.place(x1, y1), self.place(x2, y2), self.place(x, y));
        self.path.cubic_to(x1, y1, x2, y2, x, y);
    }

    fn close(&mut self) {
        self.path.close();
    }
}
