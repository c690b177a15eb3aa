//! Vectors for WebAssembly: a pair of 128-bit values, one for each half.

use std::arch::wasm32::*;

use bytemuck::{Pod, Zeroable};

use super::{Real, Vector};

#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(transparent)]
pub(crate) struct Simd128([v128; 2]);

pub(crate) type Baseline = Simd128;

/// Applies an expression to the low halves of some vectors, and to their high halves.
macro_rules! by_halves {
    ($($half:ident = $vector:expr),* => $result:expr) => {
        Simd128([
            { $(let $half = $vector.0[0];)* $result },
            { $(let $half = $vector.0[1];)* $result },
        ])
    };
}

macro_rules! binary {
    ($($name:ident = $instruction:ident,)*) => {$(
        #[inline(always)]
        fn $name(self, other: Self) -> Self {
            by_halves!(a = self, b = other => $instruction(a, b))
        }
    )*};
}

impl Vector for Simd128 {
    binary! {
        and = v128_and,
        or = v128_or,
        xor = v128_xor,
        min8 = u8x16_min,
        add8 = u8x16_add,
        saturating_add8 = u8x16_add_sat,
        saturating_sub8 = u8x16_sub_sat,
        eq8 = u8x16_eq,
        gt8 = i8x16_gt,
        add16 = i16x8_add,
        max16 = i16x8_max,
        add32 = i32x4_add,
        min32 = i32x4_min,
        gt32 = i32x4_gt,
        narrow32 = i16x8_narrow_i32x4,
        narrow16 = u8x16_narrow_i16x8,
    }

    #[inline(always)]
    fn add_floats<R: Real>(self, other: Self) -> Self {
        by_halves!(a = self, b = other => if R::IS_DOUBLE { f64x2_add(a, b) } else { f32x4_add(a, b) })
    }

    #[inline(always)]
    fn mul_floats<R: Real>(self, other: Self) -> Self {
        by_halves!(a = self, b = other => if R::IS_DOUBLE { f64x2_mul(a, b) } else { f32x4_mul(a, b) })
    }

    #[inline(always)]
    fn sub_floats<R: Real>(self, other: Self) -> Self {
        by_halves!(a = self, b = other => if R::IS_DOUBLE { f64x2_sub(a, b) } else { f32x4_sub(a, b) })
    }

    #[inline(always)]
    fn either_nan<R: Real>(self, other: Self) -> Self {
        let is_nan = |half| if R::IS_DOUBLE { f64x2_ne(half, half) } else { f32x4_ne(half, half) };
        by_halves!(a = self, b = other => v128_or(is_nan(a), is_nan(b)))
    }

    #[inline(always)]
    fn sqrt_floats<R: Real>(self) -> Self {
        by_halves!(a = self => if R::IS_DOUBLE { f64x2_sqrt(a) } else { f32x4_sqrt(a) })
    }

    /// `pmax(b, a)` is `if a > b { a } else { b }`.
    #[inline(always)]
    fn max_floats<R: Real>(self, other: Self) -> Self {
        by_halves!(a = self, b = other => if R::IS_DOUBLE { f64x2_pmax(b, a) } else { f32x4_pmax(b, a) })
    }

    /// `pmin(b, a)` is `if a < b { a } else { b }`.
    #[inline(always)]
    fn min_floats<R: Real>(self, other: Self) -> Self {
        by_halves!(a = self, b = other => if R::IS_DOUBLE { f64x2_pmin(b, a) } else { f32x4_pmin(b, a) })
    }

    #[inline(always)]
    fn lt_floats<R: Real>(self, other: Self) -> Self {
        by_halves!(a = self, b = other => if R::IS_DOUBLE { f64x2_lt(a, b) } else { f32x4_lt(a, b) })
    }

    #[inline(always)]
    fn is_zero(self) -> bool {
        !v128_any_true(v128_or(self.0[0], self.0[1]))
    }

    #[inline(always)]
    fn top_bits(self) -> u32 {
        u32::from(u8x16_bitmask(self.0[0])) | u32::from(u8x16_bitmask(self.0[1])) << 16
    }

    #[inline(always)]
    fn shl64(self, bits: u32) -> Self {
        by_halves!(a = self => u64x2_shl(a, bits))
    }

    #[inline(always)]
    fn shr64(self, bits: u32) -> Self {
        by_halves!(a = self => u64x2_shr(a, bits))
    }

    #[inline(always)]
    fn zip<const BYTES: usize>(self, other: Self) -> [Self; 2] {
        macro_rules! with {
            ($shuffle:ident, [$($first:literal),*], [$($second:literal),*]) => {[
                by_halves!(a = self, b = other => $shuffle::<$($first),*>(a, b)),
                by_halves!(a = self, b = other => $shuffle::<$($second),*>(a, b)),
            ]};
        }
        match BYTES {
            1 => with!(
                u8x16_shuffle,
                [0, 16, 1, 17, 2, 18, 3, 19, 4, 20, 5, 21, 6, 22, 7, 23],
                [8, 24, 9, 25, 10, 26, 11, 27, 12, 28, 13, 29, 14, 30, 15, 31]
            ),
            2 => with!(u16x8_shuffle, [0, 8, 1, 9, 2, 10, 3, 11], [4, 12, 5, 13, 6, 14, 7, 15]),
            4 => with!(u32x4_shuffle, [0, 4, 1, 5], [2, 6, 3, 7]),
            _ => with!(u64x2_shuffle, [0, 2], [1, 3]),
        }
    }

    #[inline(always)]
    fn shuffle(self, table: [u8; 32]) -> Self {
        let table = Self::of(table);
        by_halves!(a = self, b = table => u8x16_swizzle(a, b))
    }
}
