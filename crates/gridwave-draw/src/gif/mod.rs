//! An animation of the wave spreading, and then of the path being walked.
//!
//! The map is drawn twice, before the search and after it. Each pixel changes from one to the other in the frame
//! where the wave reaches its cell, and a frame holds only the pixels that changed.

mod colours;

use std::io::{self, Write};

use crate::canvas::Canvas;
use crate::figure::Figure;
use crate::scale::Scale;
use crate::view::View;
use colours::{Colours, TRANSPARENT};

const DENSITY: f32 = 1.0;
const MOST_WAVE_FRAMES: usize = 90;
const MOST_PATH_FRAMES: usize = 16;

/// Times, in hundredths of a second.
const WAVE_TIME: usize = 540;
const SLOWEST_STEP: usize = 45;
const PATH_STEP: u16 = 6;
const FINAL_PAUSE: u16 = 300;

pub fn write(view: &View, out: &mut dyn Write, progress: &mut dyn FnMut(f32)) -> io::Result<()> {
    let figure = Figure::new(view, DENSITY);
    crate::memory::require(view.scene, figure.size)?;
    let page = Canvas::new(figure.size, DENSITY).with(&figure.page);
    let searched = page.clone().with(&figure.map(true, &mut |done| progress(0.1 + 0.2 * done)));
    let walking = |cells: usize| searched.clone().with(&figure.overlay(cells));
    let route_len = view.scene.route.len();
    let last = walking(route_len);
    let first = match view.distances {
        Some(_) => {
            page.with(&figure.map(false, &mut |done| progress(0.3 + 0.2 * done))).with(&figure.overlay(0))
        }
        None => walking(0),
    };

    let mut colours = Colours::choose(first.pixels().chain(last.pixels()));
    let mut film = Film::new(out, first.width(), first.pixels().len(), &colours.table())?;
    if let Some(scale) = &view.distances {
        let (mut pixels, after) = (colours.indices(&first), colours.indices(&walking(0)));
        let frames = wave_frames(&figure, scale, first.width(), pixels.len());
        let delay = (WAVE_TIME / frames.len()).min(SLOWEST_STEP) as u16;
        for (frame, reached) in frames.iter().enumerate() {
            reached.iter().for_each(|&pixel| pixels[pixel as usize] = after[pixel as usize]);
            film.add(&pixels, delay)?;
            progress(0.6 + 0.25 * frame as f32 / frames.len() as f32);
        }
    }
    let path_frames = route_len.min(MOST_PATH_FRAMES);
    for frame in 1..path_frames {
        film.add(&colours.indices(&walking(route_len * frame / path_frames)), PATH_STEP)?;
        progress(0.85 + 0.15 * frame as f32 / path_frames as f32);
    }
    film.add(&colours.indices(&last), FINAL_PAUSE)?;
    film.encoder.into_inner().map(drop).map_err(cause)
}

/// For each frame of the wave, the pixels that it reaches. With few enough distances, each has a frame.
fn wave_frames(figure: &Figure, scale: &Scale, width: usize, len: usize) -> Vec<Vec<u32>> {
    let span = scale.most - scale.least;
    let steps = if scale.whole { (span as usize).min(MOST_WAVE_FRAMES) } else { MOST_WAVE_FRAMES };
    let mut frames = vec![Vec::new(); steps + 1];
    for pixel in 0..len {
        let middle = [pixel % width, pixel / width].map(|at| (at as f32 + 0.5) / DENSITY);
        let along = figure.distance_at(middle).map_or(0.0, |distance| scale.along(distance));
        frames[((along * steps as f64 - 1e-9).ceil() as usize).min(steps)].push(pixel as u32);
    }
    frames
}

/// A GIF being written.
struct Film<'a> {
    encoder: gif::Encoder<&'a mut dyn Write>,
    width: usize,
    shown: Vec<u8>,
}

impl<'a> Film<'a> {
    fn new(out: &'a mut dyn Write, width: usize, len: usize, table: &[u8]) -> io::Result<Self> {
        let mut encoder = gif::Encoder::new(out, width as u16, (len / width) as u16, table).map_err(cause)?;
        encoder.set_repeat(gif::Repeat::Infinite).map_err(cause)?;
        Ok(Self { encoder, width, shown: vec![TRANSPARENT; len] })
    }

    /// Adds a frame with the rows in which something changed.
    fn add(&mut self, pixels: &[u8], delay: u16) -> io::Result<()> {
        let rows = || pixels.chunks(self.width).zip(self.shown.chunks(self.width));
        let top = rows().position(|(new, old)| new != old).unwrap_or(0);
        let bottom = rows().rposition(|(new, old)| new != old).unwrap_or(0) + 1;
        let span = top * self.width..bottom * self.width;
        let changes = pixels[span.clone()].iter().zip(&self.shown[span]);
        let frame = gif::Frame {
            delay,
            top: top as u16,
            width: self.width as u16,
            height: (bottom - top) as u16,
            transparent: Some(TRANSPARENT),
            dispose: gif::DisposalMethod::Keep,
            buffer: changes.map(|(&new, &old)| if new == old { TRANSPARENT } else { new }).collect(),
            ..gif::Frame::default()
        };
        self.shown.copy_from_slice(pixels);
        self.encoder.write_frame(&frame).map_err(cause)
    }
}

fn cause(error: gif::EncodingError) -> io::Error {
    match error {
        gif::EncodingError::Io(error) => error,
        other => io::Error::other(other),
    }
}
