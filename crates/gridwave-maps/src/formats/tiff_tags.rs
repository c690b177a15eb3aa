//! Opening a TIFF, and reading and changing its tags.

use std::borrow::Cow;
use std::io::Cursor;

use tiff::decoder::{Decoder, Limits};
use tiff::tags::{ByteOrder, Tag};

use crate::binary::{Binary, NumberKind};
use crate::{Error, Result};

/// A decoder, at one of its file's images.
pub type Tags<'a> = Decoder<Cursor<Cow<'a, [u8]>>>;

/// Whether some bytes start as a TIFF or a BigTIFF.
pub fn is_tiff(bytes: &[u8]) -> bool {
    matches!(bytes, [b'I', b'I', 42 | 43, 0, ..] | [b'M', b'M', 0, 42 | 43, ..])
}

pub fn damaged(error: impl std::fmt::Display) -> Error {
    Error::damaged("TIFF", error)
}

/// Opens a file at its first image.
pub fn open<'a>(bytes: impl Into<Cow<'a, [u8]>>) -> Result<Tags<'a>> {
    let bytes = bytes.into();
    if find_overlong_text(&bytes).is_some() {
        return Err(damaged("a tag is longer than the file"));
    }
    let mut limits = Limits::unlimited();
    // A tag cannot hold more values than the file has bytes, and the decoder widens each to 32.
    limits.decoding_buffer_size = bytes.len().saturating_mul(32).min(1 << 30);
    Ok(Decoder::new(Cursor::new(bytes)).map_err(damaged)?.with_limits(limits))
}

/// Where a tag of text is that is longer than the file, if any image has one. The decoder would print to standard error on
/// meeting it: tiff 0.11.3 has a stray `dbg!` in `Entry::val`.
fn find_overlong_text(file: &[u8]) -> Option<usize> {
    const ASCII: usize = 2;
    let binary = Binary { kind: NumberKind::Unsigned, is_big_endian: file.starts_with(b"MM") };
    let number = |at: usize, size: usize| Some(binary.value(file.get(at..)?.get(..size)?) as usize);
    // A directory is a count, its entries, and the place of the next. BigTIFF widens them all.
    let (count_size, word) = if number(2, 2)? == 43 { (8, 8) } else { (2, 4) };
    let (mut directory, mut entries_left) = (number(word, word)?, file.len());
    while directory != 0 {
        let (count, mut at) = (number(directory, count_size)?, directory + count_size);
        // Directories may lead round in a circle.
        entries_left = entries_left.checked_sub(count.saturating_add(1))?;
        for _ in 0..count {
            if number(at + 2, 2)? == ASCII && number(at + 4, word)? > file.len() {
                return Some(at);
            }
            at += 4 + 2 * word;
        }
        directory = number(at, word)?;
    }
    None
}

/// The first value of a tag that holds 16-bit numbers, which TIFF calls shorts.
pub fn short(tags: &mut Tags, tag: Tag) -> Option<u16> {
    tags.find_tag_unsigned_vec(tag).ok()??.first().copied()
}

/// Changes such a tag of the current image, in a copy of its file.
pub fn set_short(copy: &mut [u8], tags: &mut Tags, tag: Tag, value: u16) {
    let bytes = if tags.byte_order() == ByteOrder::BigEndian { u16::to_be_bytes } else { u16::to_le_bytes };
    // A directory is a count and then its entries: an id, a type, a count and a value. BigTIFF widens them.
    let (count_size, entry_size, value_at) = if copy[2..4] == bytes(43) { (8, 20, 12) } else { (2, 12, 8) };
    let start = tags.ifd_pointer().map_or(0, |directory| directory.0 as usize) + count_size;
    let mut entries = copy.get_mut(start..).unwrap_or_default().chunks_exact_mut(entry_size);
    let entries = entries.by_ref().take(tags.image_ifd().directory().len());
    for entry in entries.filter(|entry| entry[..2] == bytes(tag.to_u16()) && entry[2..4] == bytes(3)) {
        entry[value_at..][..2].copy_from_slice(&bytes(value));
    }
}

/// Whether the second of an image's two bands says how opaque the first is.
pub fn has_alpha(tags: &mut Tags) -> bool {
    short(tags, Tag::SamplesPerPixel) == Some(2) && matches!(short(tags, Tag::ExtraSamples), Some(1 | 2))
}
