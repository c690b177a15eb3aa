//! PNG pictures.

use std::io::{self, Write};

use crate::canvas::Canvas;
use crate::figure::Figure;
use crate::palette::Rgb;
use crate::view::View;

/// Pixels a unit: sharp on a dense screen or a projector.
pub const DENSITY: f32 = 2.0;

pub fn write(view: &View, out: &mut dyn Write, progress: &mut dyn FnMut(f32)) -> io::Result<()> {
    let figure = Figure::new(view, DENSITY);
    crate::memory::require(view.scene, figure.size)?;
    let canvas = Canvas::new(figure.size, DENSITY)
        .with(&figure.page)
        .with(&figure.map(true, &mut |done| progress(0.1 + 0.5 * done)))
        .with(&figure.overlay(view.scene.route.len()));
    progress(0.7);
    encode(canvas.pixels(), canvas.width(), &view.scene.title, out)
}

/// Writes pixels in reading order as a PNG file.
pub fn encode(
    pixels: impl ExactSizeIterator<Item = Rgb>,
    width: usize,
    title: &str,
    out: impl Write,
) -> io::Result<()> {
    let mut encoder = png::Encoder::new(out, width as u32, (pixels.len() / width) as u32);
    encoder.set_color(png::ColorType::Rgb);
    // Flat colours pack best, and fastest, as they are.
    encoder.set_filter(png::Filter::NoFilter);
    if !title.is_empty() {
        encoder.add_itxt_chunk("Title".into(), title.into()).map_err(cause)?;
    }
    let mut writer = encoder.write_header().map_err(cause)?;
    writer.write_image_data(&pixels.flat_map(|pixel| pixel.0).collect::<Vec<u8>>()).map_err(cause)?;
    writer.finish().map_err(cause)
}

fn cause(error: png::EncodingError) -> io::Error {
    match error {
        png::EncodingError::IoError(error) => error,
        other => io::Error::other(other),
    }
}
