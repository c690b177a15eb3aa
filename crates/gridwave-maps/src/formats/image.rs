//! Images, with one pixel a cell. Dark is wall, and what is transparent is seen against white.

use std::io::Cursor;

use gridwave::Cell;
use image::codecs::pnm::PnmDecoder;
use image::{ColorType, ImageDecoder, ImageError, ImageFormat, ImageReader};

use crate::error::{clipped, counted};
use crate::legend::{Legend, named, number};
use crate::plan::{Plan, area, collected, reserved};
use crate::{Cells, Error, Options, Result};

/// Samples are widened to 16 bits, so this is white, and opaque.
const FULL: u32 = 0xFFFF;

/// The kind of image that some bytes start as.
pub fn kind(bytes: &[u8]) -> Option<ImageFormat> {
    match bytes {
        [0x89, b'P', b'N', b'G', ..] => Some(ImageFormat::Png),
        [b'B', b'M', _, _, _, _, _, _, _, _, _, _, _, _, _, 0, 0, 0, ..] => Some(ImageFormat::Bmp),
        [b'P', b'1'..=b'6', gap, rest @ ..] if gap.is_ascii_whitespace() => {
            let next = rest.trim_ascii_start().first();
            next.is_some_and(|&byte| byte == b'#' || byte.is_ascii_digit()).then_some(ImageFormat::Pnm)
        }
        _ => None,
    }
}

pub fn plan(bytes: &[u8], options: &Options) -> Result<Plan> {
    let image = Image::decode(bytes)?;
    let by_level = matches!(options.cells, Some(Cells::Costs | Cells::Tunnels))
        || options.walls.iter().any(|wall| number(wall).is_some());
    let mut plan = if by_level { image.by_level(options) } else { image.by_shade(options) }?;
    if let [source, goal] = openings(&plan)[..] {
        (plan.sources, plan.goals) = (vec![source], vec![goal]);
    }
    Ok(plan)
}

struct Image {
    rows: usize,
    cols: usize,
    color: ColorType,
    /// What the file calls white.
    white: u32,
    samples: Vec<u8>,
}

impl Image {
    fn decode(bytes: &[u8]) -> Result<Self> {
        let format = kind(bytes).ok_or_else(|| {
            Error::new("the file is not a PNG, PGM, PBM, PPM or BMP image", "save it as PNG")
        })?;
        if let Some([cols, rows]) = stated_size(bytes, format) {
            area(rows as usize, cols as usize)?;
        }
        let mut reader = ImageReader::with_format(Cursor::new(bytes), format);
        let mut limits = image::Limits::no_limits();
        // For the decoder's own use: a few rows, and the file's text and colour profile.
        limits.max_alloc = Some(1 << 28);
        reader.limits(limits);
        let decoder = reader.into_decoder().map_err(damaged)?;
        let (cols, rows) = decoder.dimensions();
        let (rows, cols, color) = (rows as usize, cols as usize, decoder.color_type());

        // Deflate packs at most 1032 bytes into one, and a byte holds at most eight pixels.
        let most_a_byte = if format == ImageFormat::Pnm { 8 } else { 8 * 1032 };
        if area(rows, cols)? / most_a_byte > bytes.len() {
            let cause =
                format!("the image's header promises {rows} x {cols} pixels, more than the file holds");
            return Err(Error::new(cause, "save or download it again"));
        }
        let len = usize::try_from(decoder.total_bytes()).unwrap_or(usize::MAX);
        let mut samples = reserved(len)?;
        samples.resize(len, 0);
        decoder.read_image(&mut samples).map_err(damaged)?;

        if let [b'P', kind @ b'1'..=b'3', text @ ..] = bytes
            && plain_samples(text, *kind == b'1') > rows * cols * usize::from(color.channel_count())
        {
            let cause = format!("the image has more pixels than its header's width {cols} and height {rows}");
            return Err(Error::new(cause, "correct the header"));
        }

        let white = match format {
            ImageFormat::Pnm => {
                PnmDecoder::new(Cursor::new(bytes)).map_err(damaged)?.header().maximal_sample()
            }
            _ if color.bytes_per_pixel() > color.channel_count() => FULL,
            _ => 0xFF,
        };
        Ok(Self { rows, cols, color, white, samples })
    }

    /// Each pixel's brightness, from 0 to [`FULL`].
    fn shades(&self) -> impl ExactSizeIterator<Item = u32> + Clone {
        let channels = usize::from(self.color.channel_count());
        self.samples.chunks_exact(self.color.bytes_per_pixel().into()).map(move |pixel| {
            let sample = |channel: usize| match pixel.len() == channels {
                true => u32::from(pixel[channel]) * 0x101,
                false => u16::from_ne_bytes([pixel[2 * channel], pixel[2 * channel + 1]]).into(),
            };
            let shade = if channels < 3 {
                sample(0)
            } else {
                (299 * sample(0) + 587 * sample(1) + 114 * sample(2)) / 1000
            };
            let alpha = if channels % 2 == 0 { sample(channels - 1) } else { FULL };
            FULL - (FULL - shade) * alpha / FULL
        })
    }

    /// Reads each pixel as dark or light.
    fn by_shade(&self, options: &Options) -> Result<Plan> {
        let mut is_wall = [options.walls.is_empty(), false];
        for wall in &options.walls {
            is_wall[usize::from(is_white(wall)?)] = true;
        }
        let mut unclear = 0;
        let open = collected(self.shades().map(|shade| {
            unclear += usize::from((FULL / 4..FULL - FULL / 4).contains(&shade));
            !is_wall[usize::from(shade > FULL / 2)]
        }))?;

        let mut notes = Vec::new();
        if open.iter().all(|&is_open| is_open == open[0]) {
            let shade = if self.shades().next() > Some(FULL / 2) { "light" } else { "dark" };
            notes.push(format!(
                "every pixel is {shade}; if one grey level is the wall, name it, as in `--wall 0`"
            ));
        } else if unclear > 0 {
            notes.push(format!(
                "{} neither dark nor light went to the nearer of the two",
                counted(unclear, "pixel")
            ));
        }
        Ok(Plan { rows: self.rows, cols: self.cols, open, notes, ..Plan::default() })
    }

    /// Reads each pixel's grey level as a number.
    fn by_level(&self, options: &Options) -> Result<Plan> {
        let level = |wall: &String| match number(wall) {
            Some(_) => Ok(wall.clone()),
            None => is_white(wall).map(|is_white| if is_white { self.white } else { 0 }.to_string()),
        };
        let walls = options.walls.iter().map(level).collect::<Result<_>>()?;
        let options = Options { walls, cells: options.cells.or(Some(Cells::Plain)), ..options.clone() };
        let mut legend = Legend::new(self.rows, self.cols, &options)?;
        for shade in self.shades() {
            legend.number_in_array(((shade * self.white + FULL / 2) / FULL).into())?;
        }
        let mut plan = legend.finish(Vec::new());
        if options.walls.is_empty() && plan.costs.contains(&0.0) {
            plan.notes.push("read black as a cost of 0; if it is a wall, add `--wall black`".to_owned());
        }
        Ok(plan)
    }
}

/// How many samples follow the header of a PBM, PGM or PPM that is text. Its decoder ignores extra ones.
fn plain_samples(text: &[u8], is_bits: bool) -> usize {
    let words = text
        .split(|byte| b"\r\n".contains(byte))
        .filter_map(|line| line.split(|&byte| byte == b'#').next())
        .flat_map(|line| line.split(u8::is_ascii_whitespace))
        .filter(|word| word.first().is_some_and(u8::is_ascii_digit));
    // Bits need no space between them, and their header has no maximum.
    if is_bits { words.skip(2).map(<[u8]>::len).sum() } else { words.skip(3).count() }
}

/// The width and height in a PNG's or BMP's header, which their decoders may refuse in words of their own.
fn stated_size(bytes: &[u8], format: ImageFormat) -> Option<[u32; 2]> {
    let word = |at: usize| bytes.get(at..)?.first_chunk().copied();
    let size = match format {
        ImageFormat::Png if word(12)? == *b"IHDR" => [word(16)?, word(20)?].map(u32::from_be_bytes),
        ImageFormat::Bmp if word(14)?[0] >= 40 => {
            [word(18)?, word(22)?].map(|size| i32::from_le_bytes(size).unsigned_abs())
        }
        _ => return None,
    };
    Some(size)
}

fn is_white(wall: &str) -> Result<bool> {
    match wall.to_ascii_lowercase().as_str() {
        "black" | "dark" => Ok(false),
        "white" | "light" => Ok(true),
        _ => Err(Error::new(
            format!("{} is not a wall of an image", named(wall)),
            "use `--wall black`, `--wall white` or a grey level",
        )),
    }
}

fn damaged(error: ImageError) -> Error {
    let reason: String = error.to_string().split_inclusive(' ').take(24).map(clipped).collect();
    Error::new(format!("the image cannot be decoded ({})", reason.trim_end()), "save it again as PNG")
}

/// The first pixel of each run of open pixels round the border, in reading order. Stops at three.
fn openings(plan: &Plan) -> Vec<Cell> {
    let (bottom, right) = (plan.rows - 1, plan.cols - 1);
    if bottom == 0 || right == 0 {
        return Vec::new();
    }
    let ring = (0..right)
        .map(|col| Cell::new(0, col))
        .chain((0..bottom).map(|row| Cell::new(row, right)))
        .chain((1..=right).rev().map(|col| Cell::new(bottom, col)))
        .chain((1..=bottom).rev().map(|row| Cell::new(row, 0)));
    let is_open = |cell: &Cell| plan.open[cell.row() * plan.cols + cell.col()];

    // Going round from a wall, no opening is cut in two.
    let Some(wall) = ring.clone().position(|cell| !is_open(&cell)) else { return Vec::new() };
    let mut ring = ring.clone().skip(wall).chain(ring.take(wall));
    let next_run = || {
        let first = ring.find(is_open)?;
        Some(ring.by_ref().take_while(is_open).fold(first, Cell::min))
    };
    let mut firsts: Vec<_> = std::iter::from_fn(next_run).take(3).collect();
    firsts.sort();
    firsts
}
