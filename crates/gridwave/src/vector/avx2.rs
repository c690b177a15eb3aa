//! Vectors for x86-64 processors with AVX2.
#![allow(unsafe_code)]

use std::arch::x86_64::*;

use bytemuck::{Pod, Zeroable, cast};

use super::{AlignedBytes, Real, Using, Vector};

pub(super) fn is_detected() -> bool {
    is_x86_feature_detected!("avx2")
        && is_x86_feature_detected!("bmi1")
        && is_x86_feature_detected!("bmi2")
        && is_x86_feature_detected!("lzcnt")
        && is_x86_feature_detected!("popcnt")
}

#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(transparent)]
pub(crate) struct Avx2(__m256i);

/// Calls intrinsics that read and write no memory.
macro_rules! detected {
    ($call:expr) => {
        // SAFETY: they need nothing but the processor's support, and `Avx2` is used only where that is known.
        unsafe { $call }
    };
}

macro_rules! binary {
    ($($name:ident = $intrinsic:ident,)*) => {$(
        #[inline(always)]
        fn $name(self, other: Self) -> Self {
            Self(detected!($intrinsic(self.0, other.0)))
        }
    )*};
}

macro_rules! floats {
    ($($name:ident = $double:expr, $single:expr;)*) => {$(
        #[inline(always)]
        fn $name<R: Real>(self, other: Self) -> Self {
            detected!(if R::IS_DOUBLE { cast($double(cast(self), cast(other))) } else { cast($single(cast(self), cast(other))) })
        }
    )*};
}

impl Vector for Avx2 {
    #[inline(always)]
    fn enabled<T>(_: Using<Self>, work: impl FnOnce() -> T) -> T {
        #[inline(never)]
        #[target_feature(enable = "avx2,bmi1,bmi2,lzcnt,popcnt")]
        fn with_features<T>(work: impl FnOnce() -> T) -> T {
            // A local that needs it aligns the stack frame, so spilled vectors never straddle cache lines.
            std::hint::black_box(&std::mem::MaybeUninit::<AlignedBytes>::uninit() as *const _);
            work()
        }
        // SAFETY: a `Using<Avx2>` is made only once every one of these features is detected.
        unsafe { with_features(work) }
    }

    floats! {
        add_floats = _mm256_add_pd, _mm256_add_ps;
        either_nan = _mm256_cmp_pd::<_CMP_UNORD_Q>, _mm256_cmp_ps::<_CMP_UNORD_Q>;
        sub_floats = _mm256_sub_pd, _mm256_sub_ps;
        max_floats = _mm256_max_pd, _mm256_max_ps;
        mul_floats = _mm256_mul_pd, _mm256_mul_ps;
        min_floats = _mm256_min_pd, _mm256_min_ps;
        lt_floats = _mm256_cmp_pd::<_CMP_LT_OQ>, _mm256_cmp_ps::<_CMP_LT_OQ>;
    }

    binary! {
        and = _mm256_and_si256,
        or = _mm256_or_si256,
        xor = _mm256_xor_si256,
        min8 = _mm256_min_epu8,
        add8 = _mm256_add_epi8,
        saturating_add8 = _mm256_adds_epu8,
        saturating_sub8 = _mm256_subs_epu8,
        eq8 = _mm256_cmpeq_epi8,
        gt8 = _mm256_cmpgt_epi8,
        add16 = _mm256_add_epi16,
        max16 = _mm256_max_epi16,
        add32 = _mm256_add_epi32,
        min32 = _mm256_min_epi32,
        gt32 = _mm256_cmpgt_epi32,
        narrow32 = _mm256_packs_epi32,
        narrow16 = _mm256_packus_epi16,
    }

    #[inline(always)]
    fn sqrt_floats<R: Real>(self) -> Self {
        detected!(if R::IS_DOUBLE {
            cast(_mm256_sqrt_pd(cast(self)))
        } else {
            cast(_mm256_sqrt_ps(cast(self)))
        })
    }

    #[inline(always)]
    fn if_negative32(self, then: Self, otherwise: Self) -> Self {
        cast(detected!(_mm256_blendv_ps(cast(otherwise), cast(then), cast(self))))
    }

    #[inline(always)]
    fn splat8(value: u8) -> Self {
        Self(detected!(_mm256_set1_epi8(value as i8)))
    }

    #[inline(always)]
    fn splat32(value: i32) -> Self {
        Self(detected!(_mm256_set1_epi32(value)))
    }

    #[inline(always)]
    fn from_halves(low: [u8; 16], high: [u8; 16]) -> Self {
        Self(detected!(_mm256_set_m128i(cast(high), cast(low))))
    }

    #[inline(always)]
    fn is_zero(self) -> bool {
        detected!(_mm256_testz_si256(self.0, self.0)) != 0
    }

    #[inline(always)]
    fn top_bits(self) -> u32 {
        detected!(_mm256_movemask_epi8(self.0)) as u32
    }

    #[inline(always)]
    fn shl64(self, bits: u32) -> Self {
        Self(detected!(_mm256_sllv_epi64(self.0, _mm256_set1_epi64x(bits.into()))))
    }

    #[inline(always)]
    fn shr64(self, bits: u32) -> Self {
        Self(detected!(_mm256_srlv_epi64(self.0, _mm256_set1_epi64x(bits.into()))))
    }

    #[inline(always)]
    fn zip<const BYTES: usize>(self, other: Self) -> [Self; 2] {
        let (a, b) = (self.0, other.0);
        detected!(match BYTES {
            1 => [Self(_mm256_unpacklo_epi8(a, b)), Self(_mm256_unpackhi_epi8(a, b))],
            2 => [Self(_mm256_unpacklo_epi16(a, b)), Self(_mm256_unpackhi_epi16(a, b))],
            4 => [Self(_mm256_unpacklo_epi32(a, b)), Self(_mm256_unpackhi_epi32(a, b))],
            _ => [Self(_mm256_unpacklo_epi64(a, b)), Self(_mm256_unpackhi_epi64(a, b))],
        })
    }

    #[inline(always)]
    fn shuffle(self, table: [u8; 32]) -> Self {
        Self(detected!(_mm256_shuffle_epi8(self.0, cast(table))))
    }

    #[inline(always)]
    fn permute64<const ORDER: i32>(self) -> Self {
        Self(detected!(_mm256_permute4x64_epi64::<ORDER>(self.0)))
    }

    #[inline(always)]
    fn prefetch<T>(address: *const T) {
        detected!(_mm_prefetch::<_MM_HINT_T0>(address.cast()));
    }

    /// A carry takes each seed to the top of its run. The k-th top belongs to the k-th bottom, so extracting
    /// and depositing finds those, and a subtraction fills between them.
    #[inline(always)]
    fn fill_runs(seeds: u64, joins: u64) -> u64 {
        let tops = ((seeds & joins).wrapping_add(joins) | seeds) & !joins;
        let bottoms = detected!(_pdep_u64(_pext_u64(tops, !joins), !(joins << 1)));
        (tops << 1).wrapping_sub(bottoms)
    }
}
