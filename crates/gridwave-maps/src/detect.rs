//! Finding a file's format from its content.

use crate::lines::Lines;
use crate::{Format, Options, Result};

pub fn text_format(text: &str, _: &Options) -> Result<Format> {
    Ok(match Lines::new(text).next_filled() {
        Some(line) if line.text.starts_with("type") => Format::MovingAi,
        Some(line) if line.words().count() == 1 => Format::Swea1953,
        _ => Format::Boj2178,
    })
}
