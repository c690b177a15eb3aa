//! From the bytes of an image file to its pixels.

use std::io::Cursor;

use image::metadata::Orientation;
use image::{ColorType, ImageDecoder, ImageError, ImageFormat, ImageReader};
use tiff::tags::Tag;

use super::pnm;
use crate::binary::NumberKind;
use crate::formats::tiff_band::Band;
use crate::formats::tiff_tags::{self, Tags, has_alpha, short};
use crate::memory::{filled, require, reserved};
use crate::parsed::{cut_short, expanded_area};
use crate::{Error, Result};

/// Samples are widened to 16 bits, so this is white, and opaque.
pub const FULL: u32 = 0xFFFF;

/// The kind of image that some bytes start as.
pub fn kind(bytes: &[u8]) -> Option<ImageFormat> {
    match bytes {
        [0x89, b'P', b'N', b'G', ..] => Some(ImageFormat::Png),
        [0xFF, 0xD8, 0xFF, ..] => Some(ImageFormat::Jpeg),
        [b'G', b'I', b'F', b'8', b'7' | b'9', b'a', ..] => Some(ImageFormat::Gif),
        [b'R', b'I', b'F', b'F', _, _, _, _, b'W', b'E', b'B', b'P', ..] => Some(ImageFormat::WebP),
        [b'B', b'M', _, _, _, _, _, _, _, _, _, _, _, _, _, 0, 0, 0, ..] => Some(ImageFormat::Bmp),
        [b'P', b'1'..=b'6', gap, rest @ ..] if gap.is_ascii_whitespace() => {
            let next = rest.trim_ascii_start().first();
            next.is_some_and(|&byte| byte == b'#' || byte.is_ascii_digit()).then_some(ImageFormat::Pnm)
        }
        _ => tiff_tags::is_tiff(bytes).then_some(ImageFormat::Tiff),
    }
}

pub struct Pixels {
    pub rows: usize,
    pub cols: usize,
    /// The numbers that the file has for black and for white.
    pub levels: [u32; 2],
    color: ColorType,
    samples: Vec<u8>,
}

impl Pixels {
    pub fn decode(bytes: &[u8]) -> Result<Self> {
        let Some(format) = kind(bytes) else {
            let cause = "the file is not a PNG, JPEG, GIF, WebP, TIFF, BMP, PGM, PBM or PPM image";
            return Err(Error::new(cause, "save it as PNG"));
        };
        if let Some([cols, rows]) = stated_size(bytes, format) {
            expanded_area(rows as usize, cols as usize, 1)?;
        }
        match (format, bytes) {
            (ImageFormat::Pnm, [_, kind, ..]) => {
                let (file, white) = pnm::tidied(bytes)?;
                let levels = if matches!(kind, b'1' | b'4') { [1, 0] } else { [0, white] };
                Ok(Self { levels, ..Self::with_library(&file, format)? })
            }
            // The header gives the bits of a sample, and then 0 for grey. The decoder widens them to eight.
            (ImageFormat::Png, _) if matches!(bytes.get(24..26), Some([1 | 2 | 4, 0])) => {
                Ok(Self { levels: [0, (1 << bytes[24]) - 1], ..Self::with_library(bytes, format)? })
            }
            (ImageFormat::Jpeg, _) if is_cut_short(bytes) => Err(Error::damaged("image", "it is cut short")),
            (ImageFormat::Tiff, _) if is_one_band(&mut tiff_tags::open(bytes)?) => Self::of_one_band(bytes),
            _ => Self::with_library(bytes, format),
        }
    }

    fn with_library(bytes: &[u8], format: ImageFormat) -> Result<Self> {
        let mut reader = ImageReader::with_format(Cursor::new(bytes), format);
        let mut limits = image::Limits::no_limits();
        // For the decoder's own use: a few rows or a frame, and the file's text and colour profile.
        limits.max_alloc = Some(1 << 29);
        reader.limits(limits);
        let mut decoder = reader.into_decoder().map_err(damaged)?;
        let (cols, rows) = decoder.dimensions();
        let (rows, cols, color) = (rows as usize, cols as usize, decoder.color_type());
        if matches!(color, ColorType::Rgb32F | ColorType::Rgba32F) {
            return Err(Error::new("the image's colours are floats", "save it as PNG"));
        }

        // Deflate packs at most 1032 bytes into one, and a byte holds at most eight pixels. WebP has no such bound.
        if expanded_area(rows, cols, 1)? / (8 * 1032) > bytes.len() && format != ImageFormat::WebP {
            return Err(cut_short(rows, cols));
        }
        let mut samples = filled(0, usize::try_from(decoder.total_bytes()).unwrap_or(usize::MAX))?;
        if !matches!(format, ImageFormat::Png | ImageFormat::Bmp | ImageFormat::Pnm) {
            // These decoders keep copies of the whole image.
            require(samples.len().saturating_mul(4))?;
        }
        let orientation = decoder.orientation().unwrap_or(Orientation::NoTransforms);
        decoder.read_image(&mut samples).map_err(damaged)?;
        let white = if color.bytes_per_pixel() > color.channel_count() { FULL } else { 0xFF };
        Self { rows, cols, levels: [0, white], color, samples }.turned(orientation)
    }

    /// A TIFF in grey or with a palette, in any number of bits, and perhaps with an alpha band.
    fn of_one_band(bytes: &[u8]) -> Result<Self> {
        let (mut tags, band) = (tiff_tags::open(bytes)?, Band::new(bytes, 0, 0)?);
        if band.kind != NumberKind::Unsigned || band.bits > 16 {
            return Err(Error::new("the TIFF holds numbers that are not shades", "read it as a GeoTIFF"));
        }
        let (rows, cols, most) = (band.rows, band.cols, (1 << band.bits) - 1);
        let is_negative = short(&mut tags, Tag::PhotometricInterpretation) == Some(0);
        // All the reds come first, then the greens, then the blues.
        let palette = tags.get_tag_u16_vec(Tag::ColorMap).ok().filter(|all| all.len() == 3 << band.bits);
        let (color, levels) = match palette {
            Some(_) => (ColorType::Rgb8, [0, 0xFF]),
            None => (ColorType::L16, if is_negative { [most, 0] } else { [0, most] }),
        };
        let mut samples =
            reserved(expanded_area(rows, cols, 1)?.saturating_mul(color.bytes_per_pixel().into()))?;
        band.for_each(|value| {
            let value = value.unwrap_or(0.0) as u32;
            match &palette {
                Some(all) => {
                    samples.extend(all.chunks(all.len() / 3).map(|all| (all[value as usize] >> 8) as u8))
                }
                None => samples.extend(((value.abs_diff(levels[0]) * (FULL / most)) as u16).to_ne_bytes()),
            }
            Ok(())
        })?;
        let mut pixels = Self { rows, cols, levels, color, samples };
        if has_alpha(&mut tags) {
            pixels = pixels.with_alpha(Band::new(bytes, 0, 1)?)?;
        }
        let orientation =
            short(&mut tags, Tag::Orientation).and_then(|code| Orientation::from_exif(code as u8));
        pixels.turned(orientation.unwrap_or(Orientation::NoTransforms))
    }

    fn with_alpha(self, alpha: Band) -> Result<Self> {
        let (mut samples, most) = (reserved(self.iter().len().saturating_mul(8))?, (1 << alpha.bits) - 1);
        let mut pixels = self.iter();
        alpha.for_each(|opacity| {
            let [red, green, blue, _] = pixels.next().unwrap_or_default();
            let opacity = opacity.unwrap_or(0.0) as u32 * (FULL / most);
            samples.extend([red, green, blue, opacity].iter().flat_map(|&it| (it as u16).to_ne_bytes()));
            Ok(())
        })?;
        drop(pixels);
        Ok(Self { color: ColorType::Rgba16, samples, ..self })
    }

    /// The image as a viewer shows it: a camera stores its pixels sideways, and says so.
    fn turned(self, orientation: Orientation) -> Result<Self> {
        let code = orientation.to_exif();
        if code == 1 {
            return Ok(self);
        }
        let (is_transposed, flips_rows, flips_cols) =
            (code > 4, matches!(code, 3 | 4 | 6 | 7), matches!(code, 2 | 3 | 7 | 8));
        let (rows, cols) = if is_transposed { (self.cols, self.rows) } else { (self.rows, self.cols) };
        let (mut samples, size) = (reserved(self.samples.len())?, usize::from(self.color.bytes_per_pixel()));
        for at in 0..rows * cols {
            let (row, col) = if is_transposed { (at % cols, at / cols) } else { (at / cols, at % cols) };
            let row = if flips_rows { self.rows - 1 - row } else { row };
            let col = if flips_cols { self.cols - 1 - col } else { col };
            samples.extend(&self.samples[(row * self.cols + col) * size..][..size]);
        }
        Ok(Self { rows, cols, samples, ..self })
    }

    pub fn has_colour(&self) -> bool {
        self.color.has_color()
    }

    /// Each pixel's red, green, blue and opacity, from 0 to [`FULL`], in reading order.
    pub fn iter(&self) -> impl ExactSizeIterator<Item = [u32; 4]> + Clone {
        let channels = usize::from(self.color.channel_count());
        self.samples.chunks_exact(self.color.bytes_per_pixel().into()).map(move |pixel| {
            let sample = |channel: usize| match pixel.len() == channels {
                true => u32::from(pixel[channel]) * 0x101,
                false => u16::from_ne_bytes([pixel[2 * channel], pixel[2 * channel + 1]]).into(),
            };
            let alpha = if channels % 2 == 0 { sample(channels - 1) } else { FULL };
            if channels < 3 {
                [sample(0), sample(0), sample(0), alpha]
            } else {
                [sample(0), sample(1), sample(2), alpha]
            }
        })
    }
}

fn is_one_band(tags: &mut Tags) -> bool {
    short(tags, Tag::SamplesPerPixel) <= Some(1) || has_alpha(tags)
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

/// Whether a JPEG has no end marker after the start of its last scan. Its decoder would fill the rest with grey.
fn is_cut_short(bytes: &[u8]) -> bool {
    let last_scan = bytes.windows(4).rposition(|marker| matches!(marker, [0xFF, 0xDA, 0, 8 | 10 | 12 | 14]));
    last_scan.is_some_and(|start| memchr::memmem::find(&bytes[start..], &[0xFF, 0xD9]).is_none())
}

fn damaged(error: ImageError) -> Error {
    Error::damaged("image", error)
}
