//! The few vector operations that the kernels need, so that each kernel is written once.
//!
//! A [`Vector`] is 32 bytes in two halves of 16. Operations that move bytes keep them in their half unless
//! they say otherwise, which is what AVX2 does cheaply and what a pair of 128-bit registers does anyway.
//!
//! Code that is generic over `Vector` must be `#[inline(always)]` all the way up to [`on_cpu`], and so must any
//! closure that uses vectors: only then is it compiled with the processor's instructions enabled.

#[cfg(target_arch = "x86_64")]
mod avx2;
mod float;
mod lanes;

// The baseline is the vectors that every processor of the target has.
#[cfg(all(target_arch = "aarch64", target_feature = "neon", target_endian = "little"))]
#[path = "neon.rs"]
mod baseline;
#[cfg(target_feature = "simd128")]
#[path = "simd128.rs"]
mod baseline;
#[cfg(not(any(
    all(target_arch = "aarch64", target_feature = "neon", target_endian = "little"),
    target_feature = "simd128"
)))]
#[path = "portable.rs"]
mod baseline;

use std::marker::PhantomData;

use bytemuck::{Pod, Zeroable};

pub(crate) use self::float::{Float, Real};
pub(crate) use self::lanes::Lanes;

/// A vector as it is kept in memory, whichever instructions will load it.
#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C, align(32))]
pub(crate) struct AlignedBytes(pub [u8; 32]);

/// Proof that the processor has the instructions of `V`. The vector types cannot be named outside this module, so
/// code gets to use one only by being handed this.
#[derive(Clone, Copy)]
pub(crate) struct Using<V>(PhantomData<V>);

impl<V: Vector> Using<V> {
    /// Runs `work` as a function of its own, compiled with those instructions. Mark it `#[inline(always)]`.
    #[inline(always)]
    pub fn run<T>(self, work: impl FnOnce() -> T) -> T {
        V::enabled(self, work)
    }
}

/// The instructions that searches use.
#[derive(Clone, Copy)]
pub(crate) enum Cpu {
    Baseline(Using<baseline::Baseline>),
    #[cfg(target_arch = "x86_64")]
    Avx2(Using<avx2::Avx2>),
}

impl Cpu {
    pub const BASELINE: Self = Self::Baseline(Using(PhantomData));
}

impl std::fmt::Debug for Cpu {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.write_str(match self {
            Self::Baseline(_) => "baseline",
            #[cfg(target_arch = "x86_64")]
            Self::Avx2(_) => "AVX2",
        })
    }
}

impl Default for Cpu {
    /// The best that this processor has.
    fn default() -> Self {
        #[cfg(target_arch = "x86_64")]
        if avx2::is_detected() {
            return Self::Avx2(Using(PhantomData));
        }
        Self::BASELINE
    }
}

/// Evaluates an expression with the processor's instructions enabled, and a name bound to their [`Using`].
macro_rules! on_cpu {
    ($cpu:expr, $using:ident => $body:expr) => {
        match $cpu {
            #[cfg(target_arch = "x86_64")]
            $crate::vector::Cpu::Avx2($using) => $using.run(
                #[inline(always)]
                || $body,
            ),
            $crate::vector::Cpu::Baseline($using) => $using.run(
                #[inline(always)]
                || $body,
            ),
        }
    };
}
pub(crate) use on_cpu;

/// A number in a method's name is the width of its lanes in bits. Comparisons give all ones where true.
pub(crate) trait Vector: Pod + Send + Sync {
    /// Whether these are the processor's own vectors.
    const IS_NATIVE: bool = true;

    /// See [`Using::run`].
    #[inline(never)]
    fn enabled<T>(_: Using<Self>, work: impl FnOnce() -> T) -> T {
        work()
    }

    /// Any 32 bytes as a vector.
    #[inline(always)]
    fn of(bytes: impl Pod) -> Self {
        bytemuck::cast(bytes)
    }

    /// The vector as any 32 bytes.
    #[inline(always)]
    fn to<T: Pod>(self) -> T {
        bytemuck::cast(self)
    }

    #[inline(always)]
    fn splat8(value: u8) -> Self {
        Self::of([value; 32])
    }

    #[inline(always)]
    fn splat32(value: i32) -> Self {
        Self::of([value; 8])
    }

    #[inline(always)]
    fn from_halves(low: [u8; 16], high: [u8; 16]) -> Self {
        Self::of([low, high])
    }

    fn and(self, other: Self) -> Self;
    fn or(self, other: Self) -> Self;
    fn xor(self, other: Self) -> Self;
    fn is_zero(self) -> bool;

    fn min8(self, other: Self) -> Self;
    fn add8(self, other: Self) -> Self;
    fn saturating_add8(self, other: Self) -> Self;
    fn saturating_sub8(self, other: Self) -> Self;
    fn eq8(self, other: Self) -> Self;
    /// Compares as signed numbers.
    fn gt8(self, other: Self) -> Self;
    /// The top bit of each byte.
    fn top_bits(self) -> u32;

    fn add16(self, other: Self) -> Self;
    /// Compares as signed numbers.
    fn max16(self, other: Self) -> Self;

    fn add32(self, other: Self) -> Self;
    /// Compares as signed numbers.
    fn min32(self, other: Self) -> Self;
    /// Compares as signed numbers.
    fn gt32(self, other: Self) -> Self;

    /// `then` in the lanes that are negative, and `otherwise` in the rest.
    #[inline(always)]
    fn if_negative32(self, then: Self, otherwise: Self) -> Self {
        otherwise.xor(then.xor(otherwise).and(Self::zeroed().gt32(self)))
    }

    /// These work on lanes of `R`, as the operations of [`Float`] do on plain floats.
    fn add_floats<R: Real>(self, other: Self) -> Self;
    fn mul_floats<R: Real>(self, other: Self) -> Self;
    fn either_nan<R: Real>(self, other: Self) -> Self;
    fn sub_floats<R: Real>(self, other: Self) -> Self;
    fn sqrt_floats<R: Real>(self) -> Self;
    fn max_floats<R: Real>(self, other: Self) -> Self;
    fn min_floats<R: Real>(self, other: Self) -> Self;
    fn lt_floats<R: Real>(self, other: Self) -> Self;

    /// Shifts by up to 63 bits.
    fn shl64(self, bits: u32) -> Self;
    fn shr64(self, bits: u32) -> Self;

    /// In each half, this vector's `i32` lanes and then the other's, clamped to `i16`.
    fn narrow32(self, other: Self) -> Self;
    /// In each half, this vector's `i16` lanes and then the other's, clamped to `u8`.
    fn narrow16(self, other: Self) -> Self;
    /// In each half, lanes of `BYTES` bytes taken in turn from the two vectors: the first 16 bytes of that
    /// sequence, and the second.
    fn zip<const BYTES: usize>(self, other: Self) -> [Self; 2];
    /// Byte `i` is byte `table[i]` of the same half, or zero where the table holds [`ZERO`].
    fn shuffle(self, table: [u8; 32]) -> Self;
    /// Across halves: 64-bit lane `i` is the lane that bits `2i` and `2i + 1` of `ORDER` name.
    #[inline(always)]
    fn permute64<const ORDER: i32>(self) -> Self {
        let lanes: [u64; 4] = self.to();
        Self::of([0, 2, 4, 6].map(|bit| lanes[ORDER as usize >> bit & 3]))
    }

    /// Asks for a cache line ahead of its use. Any address will do.
    #[inline(always)]
    fn prefetch<T>(_address: *const T) {}

    /// Asks for the first cache lines of a list.
    #[inline(always)]
    fn prefetch_lines<T>(items: &[T], lines: usize) {
        for line in 0..lines {
            Self::prefetch(items.as_ptr().wrapping_byte_add(64 * line));
        }
    }

    /// Spreads `seeds` through a row of cells, in which bit `i` of `joins` joins cell `i` to cell `i + 1`.
    /// Bit 63 of `joins` must be clear.
    ///
    /// A carry fills upward from each seed; the same on the mirrored row fills downward.
    #[inline(always)]
    fn fill_runs(seeds: u64, joins: u64) -> u64 {
        let upward = |seeds: u64, joins: u64| ((seeds & joins).wrapping_add(joins) ^ joins) | seeds;
        upward(seeds, joins) | upward(seeds.reverse_bits(), joins.reverse_bits() >> 1).reverse_bits()
    }
}

/// In a [`Vector::shuffle`] table, a zero byte.
pub(crate) const ZERO: u8 = 0x80;

/// A [`Vector::shuffle`] table that treats both halves alike.
pub(crate) const fn both(half: [u8; 16]) -> [u8; 32] {
    let mut table = [0; 32];
    let (low, high) = table.split_at_mut(16);
    low.copy_from_slice(&half);
    high.copy_from_slice(&half);
    table
}
