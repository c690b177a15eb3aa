//! Vectors for 64-bit Arm: a pair of NEON registers, one for each half.
#![allow(unsafe_code)]

use std::arch::aarch64::*;

use bytemuck::{Pod, Zeroable, cast};

use super::{Real, Vector};

#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(transparent)]
pub(crate) struct Neon([uint8x16_t; 2]);

pub(crate) type Baseline = Neon;

/// Applies an expression to the low halves of some vectors, and to their high halves, in any type of lane.
macro_rules! by_halves {
    ($($half:ident = $vector:expr),* => $result:expr) => {
        // SAFETY: these intrinsics touch no memory, and this module is compiled only for targets with NEON.
        unsafe {
            Neon([
                { $(let $half = cast($vector.0[0]);)* cast($result) },
                { $(let $half = cast($vector.0[1]);)* cast($result) },
            ])
        }
    };
}

macro_rules! binary {
    ($($name:ident = $intrinsic:ident,)*) => {$(
        #[inline(always)]
        fn $name(self, other: Self) -> Self {
            by_halves!(a = self, b = other => $intrinsic(a, b))
        }
    )*};
}

macro_rules! floats {
    ($($name:ident = $double:ident, $single:ident;)*) => {$(
        #[inline(always)]
        fn $name<R: Real>(self, other: Self) -> Self {
            if R::IS_DOUBLE {
                by_halves!(a = self, b = other => $double(a, b))
            } else {
                by_halves!(a = self, b = other => $single(a, b))
            }
        }
    )*};
}

impl Neon {
    floats! {
        eq_floats = vceqq_f64, vceqq_f32;
    }
}

impl Vector for Neon {
    floats! {
        add_floats = vaddq_f64, vaddq_f32;
        sub_floats = vsubq_f64, vsubq_f32;
        mul_floats = vmulq_f64, vmulq_f32;
        lt_floats = vcltq_f64, vcltq_f32;
    }

    /// NEON's own minimums treat NaN otherwise.
    #[inline(always)]
    fn min_floats<R: Real>(self, other: Self) -> Self {
        let less = self.lt_floats::<R>(other);
        by_halves!(less = less, a = self, b = other => vbslq_u8(less, a, b))
    }

    #[inline(always)]
    fn max_floats<R: Real>(self, other: Self) -> Self {
        let greater = other.lt_floats::<R>(self);
        by_halves!(greater = greater, a = self, b = other => vbslq_u8(greater, a, b))
    }

    #[inline(always)]
    fn either_nan<R: Real>(self, other: Self) -> Self {
        self.eq_floats::<R>(self).and(other.eq_floats::<R>(other)).xor(Self::splat8(0xFF))
    }

    #[inline(always)]
    fn sqrt_floats<R: Real>(self) -> Self {
        if R::IS_DOUBLE {
            by_halves!(a = self => vsqrtq_f64(a))
        } else {
            by_halves!(a = self => vsqrtq_f32(a))
        }
    }

    binary! {
        and = vandq_u8,
        or = vorrq_u8,
        xor = veorq_u8,
        min8 = vminq_u8,
        add8 = vaddq_u8,
        saturating_add8 = vqaddq_u8,
        saturating_sub8 = vqsubq_u8,
        eq8 = vceqq_u8,
        gt8 = vcgtq_s8,
        add16 = vaddq_s16,
        max16 = vmaxq_s16,
        add32 = vaddq_s32,
        min32 = vminq_s32,
        gt32 = vcgtq_s32,
    }

    #[inline(always)]
    fn is_zero(self) -> bool {
        self.to::<[u64; 4]>() == [0; 4]
    }

    /// Gives each byte the weight of its bit, and adds up each eight.
    #[inline(always)]
    fn top_bits(self) -> u32 {
        let weighted = Self::zeroed().gt8(self).and(Self::of([0x8040_2010_0804_0201_u64; 4]));
        let sums: [u64; 4] = by_halves!(a = weighted => vpaddlq_u32(vpaddlq_u16(vpaddlq_u8(a)))).to();
        (sums[0] | sums[1] << 8 | sums[2] << 16 | sums[3] << 24) as u32
    }

    #[inline(always)]
    fn shl64(self, bits: u32) -> Self {
        by_halves!(a = self => vshlq_u64(a, vdupq_n_s64(bits.into())))
    }

    #[inline(always)]
    fn shr64(self, bits: u32) -> Self {
        by_halves!(a = self => vshlq_u64(a, vdupq_n_s64(-i64::from(bits))))
    }

    #[inline(always)]
    fn narrow32(self, other: Self) -> Self {
        by_halves!(a = self, b = other => vqmovn_high_s32(vqmovn_s32(a), b))
    }

    #[inline(always)]
    fn narrow16(self, other: Self) -> Self {
        by_halves!(a = self, b = other => vqmovun_high_s16(vqmovun_s16(a), b))
    }

    #[inline(always)]
    fn zip<const BYTES: usize>(self, other: Self) -> [Self; 2] {
        macro_rules! with {
            ($first:ident, $second:ident) => {
                [by_halves!(a = self, b = other => $first(a, b)), by_halves!(a = self, b = other => $second(a, b))]
            };
        }
        match BYTES {
            1 => with!(vzip1q_u8, vzip2q_u8),
            2 => with!(vzip1q_u16, vzip2q_u16),
            4 => with!(vzip1q_u32, vzip2q_u32),
            _ => with!(vzip1q_u64, vzip2q_u64),
        }
    }

    #[inline(always)]
    fn shuffle(self, table: [u8; 32]) -> Self {
        let table = Self::of(table);
        by_halves!(a = self, b = table => vqtbl1q_u8(a, b))
    }
}
