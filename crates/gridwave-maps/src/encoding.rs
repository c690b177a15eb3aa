//! Bytes to text.

use std::borrow::Cow;

use encoding_rs::{DecoderResult, EUC_KR, Encoding, UTF_8, UTF_16BE, UTF_16LE, WINDOWS_1252};

use crate::{Error, Result};

/// Decodes UTF-8 or UTF-16, with or without a byte-order mark; failing those CP949, and then Windows-1252.
///
/// UTF-8 is not copied. Fails on bytes that belie their byte-order mark.
///
/// ```
/// assert_eq!(gridwave_maps::decode(b"\xFF\xFE1\0 \02\0")?, "1 2");
/// assert_eq!(gridwave_maps::decode(b"\xB9\xCC\xB7\xCE")?, "미로");
/// # Ok::<(), gridwave_maps::Error>(())
/// ```
pub fn decode(bytes: &[u8]) -> Result<Cow<'_, str>> {
    if let Some((encoding, mark)) = Encoding::for_bom(bytes).or_else(|| unmarked_utf16(bytes)) {
        return decode_as(encoding, &bytes[mark..])?.ok_or_else(|| {
            let cause = format!("the file starts as {} text but does not go on so", encoding.name());
            Error::new(cause, "save it again as UTF-8")
        });
    }
    if let Some(text) = decode_as(UTF_8, bytes)? {
        return Ok(text);
    }
    // Two of Windows-1252's no-break spaces would pass for one Korean syllable.
    if bytes.iter().any(|&byte| !byte.is_ascii() && byte != 0xA0)
        && let Some(text) = decode_as(EUC_KR, bytes)?
    {
        return Ok(text);
    }
    // Every byte means something in this one.
    Ok(decode_as(WINDOWS_1252, bytes)?.unwrap_or_default())
}

/// In UTF-16 that is mostly ASCII, every other byte is zero.
fn unmarked_utf16(bytes: &[u8]) -> Option<(&'static Encoding, usize)> {
    let pairs = bytes.chunks_exact(2).take(64);
    let mostly = |high: usize| {
        pairs.clone().filter(|pair| pair[high] == 0 && pair[1 - high] != 0).count() * 2 > pairs.len()
    };
    [(UTF_16LE, 1), (UTF_16BE, 0)].into_iter().find(|&(_, high)| mostly(high)).map(|(found, _)| (found, 0))
}

/// `None` if the bytes are not in that encoding.
fn decode_as<'a>(encoding: &'static Encoding, bytes: &'a [u8]) -> Result<Option<Cow<'a, str>>> {
    if encoding == UTF_8 {
        return Ok(std::str::from_utf8(bytes).ok().map(Cow::Borrowed));
    }
    let mut decoder = encoding.new_decoder_without_bom_handling();
    let mut text = String::new();
    text.try_reserve_exact(
        decoder.max_utf8_buffer_length_without_replacement(bytes.len()).unwrap_or(usize::MAX),
    )?;
    let (outcome, _) = decoder.decode_to_string_without_replacement(bytes, &mut text, true);
    Ok((outcome == DecoderResult::InputEmpty).then_some(Cow::Owned(text)))
}
