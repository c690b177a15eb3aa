//! Vectors for every other processor: plain loops over the lanes.

use std::array::from_fn;

use bytemuck::{Pod, Zeroable, cast};

use super::{Real, Vector, ZERO};

#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C, align(16))]
pub(crate) struct Portable([u64; 4]);

pub(crate) type Baseline = Portable;

macro_rules! lanewise {
    ($($name:ident: $lane:ty = |$a:ident, $b:ident| $result:expr,)*) => {$(
        #[inline(always)]
        fn $name(self, other: Self) -> Self {
            let mut lanes: [$lane; 32 / size_of::<$lane>()] = cast(self);
            let others: [$lane; 32 / size_of::<$lane>()] = cast(other);
            for i in 0..lanes.len() {
                let ($a, $b) = (lanes[i], others[i]);
                lanes[i] = $result;
            }
            cast(lanes)
        }
    )*};
}

macro_rules! floats {
    ($($name:ident = |$a:ident, $b:ident| $result:expr,)*) => {$(
        #[inline(always)]
        fn $name<R: Real>(self, other: Self) -> Self {
            if R::IS_DOUBLE {
                let (left, right): ([f64; 4], [f64; 4]) = (cast(self), cast(other));
                let lane = |$a: f64, $b: f64| $result;
                cast::<[f64; 4], _>(from_fn(|i| lane(left[i], right[i])))
            } else {
                let (left, right): ([f32; 8], [f32; 8]) = (cast(self), cast(other));
                let lane = |$a: f32, $b: f32| $result;
                cast::<[f32; 8], _>(from_fn(|i| lane(left[i], right[i])))
            }
        }
    )*};
}

/// A float with all its bits set, or none.
#[inline(always)]
fn mask<F: Pod>(is_set: bool) -> F {
    bytemuck::pod_read_unaligned(&(-i64::from(is_set)).to_ne_bytes()[..size_of::<F>()])
}

impl Vector for Portable {
    const IS_NATIVE: bool = false;

    floats! {
        add_floats = |a, b| a + b,
        either_nan = |a, b| mask(a.is_nan() | b.is_nan()),
        sub_floats = |a, b| a - b,
        max_floats = |a, b| if a > b { a } else { b },
        mul_floats = |a, b| a * b,
        min_floats = |a, b| if a < b { a } else { b },
        lt_floats = |a, b| mask(a < b),
    }

    lanewise! {
        and: u64 = |a, b| a & b,
        or: u64 = |a, b| a | b,
        xor: u64 = |a, b| a ^ b,
        min8: u8 = |a, b| a.min(b),
        add8: u8 = |a, b| a.wrapping_add(b),
        saturating_add8: u8 = |a, b| a.saturating_add(b),
        saturating_sub8: u8 = |a, b| a.saturating_sub(b),
        eq8: i8 = |a, b| -i8::from(a == b),
        gt8: i8 = |a, b| -i8::from(a > b),
        add16: i16 = |a, b| a.wrapping_add(b),
        max16: i16 = |a, b| a.max(b),
        add32: i32 = |a, b| a.wrapping_add(b),
        min32: i32 = |a, b| a.min(b),
        gt32: i32 = |a, b| -i32::from(a > b),
    }

    #[inline(always)]
    fn sqrt_floats<R: Real>(self) -> Self {
        if R::IS_DOUBLE {
            cast(self.to::<[f64; 4]>().map(f64::sqrt))
        } else {
            cast(self.to::<[f32; 8]>().map(f32::sqrt))
        }
    }

    #[inline(always)]
    fn is_zero(self) -> bool {
        self.to::<[u64; 4]>().iter().fold(0, |any, lane| any | lane) == 0
    }

    #[inline(always)]
    fn top_bits(self) -> u32 {
        self.to::<[u8; 32]>().iter().rev().fold(0, |bits, byte| bits << 1 | u32::from(byte >> 7))
    }

    #[inline(always)]
    fn shl64(self, bits: u32) -> Self {
        cast(self.to::<[u64; 4]>().map(|lane| lane << bits))
    }

    #[inline(always)]
    fn shr64(self, bits: u32) -> Self {
        cast(self.to::<[u64; 4]>().map(|lane| lane >> bits))
    }

    #[inline(always)]
    fn narrow32(self, other: Self) -> Self {
        let lanes: [[[i32; 4]; 2]; 2] = [cast(self), cast(other)];
        cast::<[i16; 16], _>(from_fn(|i| lanes[i / 4 % 2][i / 8][i % 4].clamp(-0x8000, 0x7FFF) as i16))
    }

    #[inline(always)]
    fn narrow16(self, other: Self) -> Self {
        let lanes: [[[i16; 8]; 2]; 2] = [cast(self), cast(other)];
        cast::<[u8; 32], _>(from_fn(|i| lanes[i / 8 % 2][i / 16][i % 8].clamp(0, 0xFF) as u8))
    }

    #[inline(always)]
    fn zip<const BYTES: usize>(self, other: Self) -> [Self; 2] {
        let mut zipped = [[0; 32]; 2];
        let (own, other): ([u8; 32], [u8; 32]) = (cast(self), cast(other));
        for (part, zipped) in zipped.iter_mut().enumerate() {
            for i in 0..32 {
                let from = if (i / BYTES).is_multiple_of(2) { &own } else { &other };
                zipped[i] = from[i / 16 * 16 + part * 8 + i % 16 / (2 * BYTES) * BYTES + i % BYTES];
            }
        }
        cast(zipped)
    }

    #[inline(always)]
    fn shuffle(self, table: [u8; 32]) -> Self {
        let (bytes, mut shuffled): ([u8; 32], _) = (cast(self), [0; 32]);
        for i in 0..32 {
            shuffled[i] = if table[i] == ZERO { 0 } else { bytes[i / 16 * 16 + table[i] as usize % 16] };
        }
        cast(shuffled)
    }
}
