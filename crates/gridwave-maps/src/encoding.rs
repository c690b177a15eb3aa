//! Bytes to text.

use std::borrow::Cow;

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::{Encoding, UTF_8, UTF_16BE, UTF_16LE, WINDOWS_1252};

use crate::{Error, Result, memory};

/// Decodes UTF-8 or UTF-16, with or without a byte-order mark, or an older encoding such as CP949 or Windows-1252.
///
/// UTF-8 is not copied. Fails on bytes that belie their byte-order mark.
///
/// ```
/// assert_eq!(gridwave_maps::decode(b"\xFF\xFE1\0 \02\0")?, "1 2");
/// assert_eq!(gridwave_maps::decode(b"\xB9\xCC\xB7\xCE")?, "미로");
/// # Ok::<(), gridwave_maps::Error>(())
/// ```
pub fn decode(bytes: &[u8]) -> Result<Cow<'_, str>> {
    let (encoding, mark) = Encoding::for_bom(bytes).unwrap_or_else(|| (unmarked_encoding(bytes), 0));
    memory::require(if encoding == UTF_8 { 0 } else { bytes.len().saturating_mul(3) })?;
    encoding.decode_without_bom_handling_and_without_replacement(&bytes[mark..]).ok_or_else(|| {
        Error::new(
            format!("the file starts as {} text but does not go on so", encoding.name()),
            "save it again as UTF-8",
        )
    })
}

fn unmarked_encoding(bytes: &[u8]) -> &'static Encoding {
    // The detector is made for prose on the web, and misses two things that the manual promises. It knows no UTF-16, in
    // which every other byte of a map is zero. And it takes digits between no-break spaces for Chinese.
    let pairs = bytes.chunks_exact(2).take(64);
    let is_zero = |high: usize| {
        2 * pairs.clone().filter(|pair| pair[high] == 0 && pair[1 - high] != 0).count() > pairs.len()
    };
    match bytes {
        _ if is_zero(1) => UTF_16LE,
        _ if is_zero(0) => UTF_16BE,
        _ if str::from_utf8(bytes).is_ok() => UTF_8,
        _ if bytes.iter().all(|&byte| byte.is_ascii() || byte == 0xA0) => WINDOWS_1252,
        _ => {
            let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
            detector.feed(bytes, true);
            detector.guess(Some(b"kr"), Utf8Detection::Deny)
        }
    }
}
