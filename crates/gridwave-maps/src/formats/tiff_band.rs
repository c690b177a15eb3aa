//! The numbers in one band of a TIFF, for rasters and for pictures alike.
//!
//! Four things stand in the way in tiff 0.11.3. The numbers are those of github.com/image-rs/image-tiff.
//!
//! | The decoder | Upstream | So here |
//! |---|---|---|
//! | refuses an image with a palette | #202 | it is told that 0 is black |
//! | inverts the numbers if 0 is white | by design, in `invert_colors` | the same |
//! | fails on some LZW tiles with "no lzw end code found" | #395 | it is told that there is no compression, and `unpack` does the work |
//! | needs a C library for ZSTD | #405 | the same |
//!
//! It is told so by the tags of a copy of the file.

use std::borrow::Cow;
use std::io::Read;

use tiff::decoder::ChunkType;
use tiff::tags::Tag;

use super::tiff_tags::{Tags, damaged, open, set_short, short};
use crate::binary::{Binary, NumberKind};
use crate::memory::{collected, filled, push, require};
use crate::parsed::{area, cut_short, expanded_area};
use crate::{Error, Result};

const UNCOMPRESSED: u16 = 1;
const LZW: u16 = 5;
const ZSTD: u16 = 50000;
const BLACK_IS_ZERO: u16 = 1;

/// No compression packs more bytes than this into one.
const MOST_PACKED: u64 = 1 << 16;
/// Deflate and LZW pack fewer one-bit cells than this into a byte.
const MOST_CELLS_A_BYTE: u64 = 1 << 14;

/// One of the layers of numbers that an image has, such as its heights or its opacity.
pub struct Band<'a> {
    file: &'a [u8],
    decoder: Tags<'a>,
    pub rows: usize,
    pub cols: usize,
    /// The size of a number.
    pub bits: usize,
    pub kind: NumberKind,
    compression: u16,
    /// Which of the image's bands it is.
    band: usize,
    /// How many bands have their numbers side by side in each strip or tile.
    interleaved: usize,
}

impl<'a> Band<'a> {
    /// One band of one of the file's images, both counted from 0.
    pub fn new(file: &'a [u8], image: usize, band: usize) -> Result<Self> {
        let open_image = |bytes: Cow<'a, [u8]>| -> Result<Tags<'a>> {
            let mut decoder = open(bytes)?;
            (0..image).try_for_each(|_| decoder.next_image()).map_err(damaged)?;
            Ok(decoder)
        };
        let mut decoder = open_image(file.into())?;
        let is_planar = short(&mut decoder, Tag::PlanarConfiguration) == Some(2);
        let interleaved =
            if is_planar { 1 } else { short(&mut decoder, Tag::SamplesPerPixel).unwrap_or(1).into() };
        let (cols, rows) = decoder.dimensions().map_err(damaged)?;
        let bits = usize::from(short(&mut decoder, Tag::BitsPerSample).unwrap_or(1));
        let kind = match (short(&mut decoder, Tag::SampleFormat).unwrap_or(1), bits) {
            (1, 1 | 2 | 4 | 8 | 16 | 32 | 64) => NumberKind::Unsigned,
            (2, 8 | 16 | 32 | 64) => NumberKind::Signed,
            (3, 16 | 32 | 64) => NumberKind::Float,
            (format, _) => {
                let what = if format > 4 { "complex".to_owned() } else { format!("{bits}-bit") };
                let fix = "convert them with `gdal_translate -ot Float32`";
                return Err(Error::new(format!("the TIFF's {what} numbers are not supported"), fix));
            }
        };
        let compression = short(&mut decoder, Tag::Compression).unwrap_or(UNCOMPRESSED);
        check_compression(compression)?;

        // The table above says why the decoder may be shown a copy.
        let is_unpacked_here = matches!(compression, LZW | ZSTD);
        if is_unpacked_here || short(&mut decoder, Tag::PhotometricInterpretation) != Some(BLACK_IS_ZERO) {
            let mut copy = collected(file.iter().copied())?;
            set_short(&mut copy, &mut decoder, Tag::PhotometricInterpretation, BLACK_IS_ZERO);
            if is_unpacked_here {
                set_short(&mut copy, &mut decoder, Tag::Compression, UNCOMPRESSED);
            }
            decoder = open_image(copy.into())?;
        }
        // A few bytes can promise any number of cells, by leaving strips out or by saying that they are short.
        let cells = area(rows as usize, cols as usize)?;
        let lengths = [Tag::StripByteCounts, Tag::TileByteCounts].map(|tag| decoder.get_tag_u64_vec(tag));
        let stored =
            lengths.into_iter().flatten().flatten().fold(0, u64::saturating_add).min(file.len() as u64);
        if cells as u64 / MOST_CELLS_A_BYTE > stored {
            expanded_area(rows as usize, cols as usize, size_of::<f64>())?;
        }
        Ok(Self {
            file,
            decoder,
            rows: rows as usize,
            cols: cols as usize,
            bits,
            kind,
            compression,
            band,
            interleaved,
        })
    }

    /// Calls `visit` with each number in reading order, or with `None` where the file leaves a strip or tile out.
    pub fn for_each(mut self, mut visit: impl FnMut(Option<f64>) -> Result<()>) -> Result<()> {
        let (starts, lengths) = match self.decoder.get_chunk_type() {
            ChunkType::Strip => (Tag::StripOffsets, Tag::StripByteCounts),
            ChunkType::Tile => (Tag::TileOffsets, Tag::TileByteCounts),
        };
        let [starts, lengths] =
            [starts, lengths].map(|tag| self.decoder.get_tag_u64_vec(tag).map_err(damaged));
        let (width, height) = self.decoder.chunk_dimensions();
        let (width, height, bits) = (width as usize, height as usize, self.bits);
        // Bands that are not interleaved follow one another.
        let (plane, first_bit) = (self.band / self.interleaved, self.band % self.interleaved * bits);
        let before = plane * self.rows.div_ceil(height) * self.cols.div_ceil(width);
        let mut places = (0..).zip(starts?.into_iter().zip(lengths?)).skip(before);
        let stride = self.interleaved * bits;
        let binary = Binary { kind: self.kind, is_big_endian: cfg!(target_endian = "big") };

        for top in (0..self.rows).step_by(height) {
            let height = height.min(self.rows - top);
            let mut chunks = Vec::new();
            for (left, (index, (start, length))) in (0..self.cols).step_by(width).zip(&mut places) {
                let cols = width.min(self.cols - left);
                let chunk =
                    (length > 0).then(|| self.chunk(index, start, length, [height, cols])).transpose()?;
                push(&mut chunks, (cols, chunk))?;
            }
            for row in 0..height {
                for (cols, chunk) in &chunks {
                    let row = chunk.as_ref().map(|chunk| &chunk[row * (cols * stride).div_ceil(8)..]);
                    let value = |row: &[u8], bit: usize| match bits {
                        8.. => binary.value(&row[bit / 8..][..bits / 8]),
                        _ => f64::from(row[bit / 8] << (bit % 8) >> (8 - bits)),
                    };
                    (0..*cols)
                        .try_for_each(|col| visit(row.map(|row| value(row, col * stride + first_bit))))?;
                }
            }
        }
        Ok(())
    }

    /// Unpacks a strip or tile, of which `rows` and `cols` lie on the image.
    fn chunk(&mut self, index: u32, start: u64, length: u64, [rows, cols]: [usize; 2]) -> Result<Vec<u8>> {
        let stride = self.interleaved * self.bits;
        let padded_row = (u64::from(self.decoder.chunk_dimensions().0) * stride as u64).div_ceil(8);
        let unpacked = padded_row.saturating_mul(rows as u64);
        if start.saturating_add(length) > self.file.len() as u64 || unpacked / MOST_PACKED > length {
            return Err(cut_short(self.rows, self.cols));
        }
        let (start, unpacked) = (start as usize, usize::try_from(unpacked).unwrap_or(usize::MAX));
        let mut bytes = filled(0, rows.saturating_mul(cols.saturating_mul(stride).div_ceil(8)))?;
        if matches!(self.compression, LZW | ZSTD) {
            // The chunk is unpacked into the copy, where the decoder will look for it.
            let (copy, end) = (self.decoder.inner().get_mut().to_mut(), start.saturating_add(unpacked));
            copy.try_reserve(end.saturating_sub(copy.len()))?;
            copy.resize(end.max(copy.len()), 0);
            unpack(self.compression, &self.file[start..][..length as usize], &mut copy[start..end])?;
        }
        require(padded_row as usize)?;
        self.decoder.read_chunk_bytes(index, &mut bytes).map_err(damaged)?;
        Ok(bytes)
    }
}

/// Fills `out` from an LZW or a ZSTD stream.
fn unpack(compression: u16, mut packed: &[u8], mut out: &mut [u8]) -> Result<()> {
    if compression == ZSTD {
        require(out.len().saturating_mul(2))?;
        return ruzstd::decoding::StreamingDecoder::new(packed)
            .map_err(damaged)?
            .read_exact(out)
            .map_err(damaged);
    }
    let mut decoder = weezl::decode::Decoder::with_tiff_size_switch(weezl::BitOrder::Msb, 8);
    while !out.is_empty() {
        let step = decoder.decode_bytes(packed, out);
        if step.consumed_in + step.consumed_out == 0 {
            return Err(damaged("its LZW data is wrong or cut short"));
        }
        (packed, out) = (&packed[step.consumed_in..], &mut out[step.consumed_out..]);
    }
    Ok(())
}

fn check_compression(compression: u16) -> Result<()> {
    let name = match compression {
        // Group 4, JPEG, Deflate in its two codes, and PackBits.
        UNCOMPRESSED | LZW | ZSTD | 4 | 7 | 8 | 32946 | 32773 => return Ok(()),
        2 | 3 => "CCITT group 3",
        34887 => "LERC",
        34925 => "LZMA",
        50001 => "WebP",
        _ => &format!("number {compression}"),
    };
    let fix = "convert it with `gdal_translate -co COMPRESS=DEFLATE`";
    Err(Error::new(format!("the TIFF's compression, {name}, is not supported"), fix))
}
