//! The 255 colours of a GIF.
//!
//! A general quantiser averages colours, which would tint the white page and shift the ramp away from its legend.
//! This one only picks among the colours that are there.

use std::collections::HashMap;

use crate::canvas::Canvas;
use crate::palette::Rgb;

/// The index that leaves a pixel as it was.
pub const TRANSPARENT: u8 = 255;

pub struct Colours {
    chosen: Vec<Rgb>,
    nearest: HashMap<Rgb, u8>,
}

impl Colours {
    /// Picks, again and again, the colour whose pixels are worst served by those picked so far.
    pub fn choose(pixels: impl Iterator<Item = Rgb>) -> Self {
        let mut counts = HashMap::new();
        pixels.for_each(|pixel| *counts.entry(pixel).or_insert(0_u64) += 1);
        // The root gives rare colours, such as the edges of letters, a say beside the large flat areas.
        let mut errors: Vec<_> =
            counts.into_iter().map(|(colour, count)| (colour, count.isqrt(), 1 << 20)).collect();
        let mut chosen = Vec::new();
        while chosen.len() < usize::from(TRANSPARENT) {
            let worst = errors.iter().map(|&(colour, weight, error)| (weight * error, colour)).max();
            let Some((1.., pick)) = worst else { break };
            errors.iter_mut().for_each(|(colour, _, error)| *error = colour.gap(pick).min(*error));
            chosen.push(pick);
        }
        Self { chosen, nearest: HashMap::new() }
    }

    /// Red, green and blue for all 256 indices.
    pub fn table(&self) -> Vec<u8> {
        self.chosen.iter().flat_map(|colour| colour.0).chain(std::iter::repeat(0)).take(3 * 256).collect()
    }

    /// The index of the nearest colour for each pixel.
    pub fn indices(&mut self, canvas: &Canvas) -> Vec<u8> {
        let mut previous = None;
        let index = |pixel: Rgb| match previous {
            Some((colour, index)) if colour == pixel => index,
            _ => {
                let search =
                    || (0..self.chosen.len()).min_by_key(|&at| self.chosen[at].gap(pixel)).unwrap_or(0) as u8;
                let index = *self.nearest.entry(pixel).or_insert_with(search);
                previous = Some((pixel, index));
                index
            }
        };
        canvas.pixels().map(index).collect()
    }
}
