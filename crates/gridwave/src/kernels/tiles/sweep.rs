//! Solving one 16 × 16 tile in vector registers.
//!
//! **Layout.** A tile is folded about both centre lines into eight vectors of one byte a cell:
//!
//! ```text
//!             low half: row i                  high half: row 15 - i
//! vector i  | c0 c15 | c1 c14 | ... | c7 c8 || c0 c15 | c1 c14 | ... | c7 c8 |
//! ```
//!
//! A cell's neighbours above and below are then the same lane of vectors `i - 1` and `i + 1`, except that the
//! halves of vector 7 touch each other. Vector 0 is the top and bottom edge. [`turn`] exchanges `i` with the
//! position of the byte pair, after which the same is true of left and right: the pairs of vector 7 touch,
//! and vector 0 is the left and right edge. Nothing crosses halves in a turn, so it is cheap.
//!
//! **Sweep.** Relaxing from vector 0 to 7, from 7 to 0, and across the fold lets every value travel any distance
//! along one axis. Sweeps along alternate axes repeat until the next would change nothing: usually two, and one
//! more for each further bend that a route must take.
//!
//! Values saturate at [`INFINITE`], which is also what a blocked move costs.

use bytemuck::{Pod, Zeroable};

use crate::kernels::vector::{Block, Vector, both};
use crate::sides::{DOWN, LEFT, RIGHT, UP};

pub(super) const SIZE: usize = 16;
pub(super) const INFINITE: u8 = 255;

/// The column that each byte of a half holds.
pub(super) const COLUMNS: [u8; 32] = both([0, 15, 1, 14, 2, 13, 3, 12, 4, 11, 5, 10, 6, 9, 7, 8]);
/// The byte of a half that holds each column.
pub(super) const BYTES: [u8; 16] = [0, 2, 4, 6, 8, 10, 12, 14, 15, 13, 11, 9, 7, 5, 3, 1];
const SWAP_PAIRS: [u8; 32] = both([1, 0, 3, 2, 5, 4, 7, 6, 9, 8, 11, 10, 13, 12, 15, 14]);

/// Which of a tile's 256 bytes holds a cell of the grid.
#[inline(always)]
pub(super) fn position(row: usize, col: usize) -> usize {
    usize::from(BYTES[row % SIZE] << 4 | BYTES[col % SIZE])
}

/// A tile's blocked moves.
#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C)]
pub(super) struct Walls {
    /// Bit `7 - i` of a byte: the move from that lane of vector `i` toward the fold is blocked.
    vertical: Block,
    /// The same for the turned tile.
    horizontal: Block,
    /// Bit 7 of a byte: the move out of the tile from that lane of vector 0 is blocked. Bit 6: the same for
    /// the turned tile.
    outward: Block,
}

impl Walls {
    /// From the legal moves of a tile's cells, row by row.
    #[inline(always)]
    pub fn new<V: Vector>(rows: &[[u8; SIZE]; SIZE]) -> Self {
        let mut upright = [V::zeroed(); 8];
        for i in 0..8 {
            upright[i] = V::from_halves(rows[i], rows[15 - i]).shuffle(COLUMNS);
        }
        let turned = turn(upright);
        let by_half =
            [V::of([[1_u8 << DOWN; 16], [1 << UP; 16]]), V::of([[1_u8 << UP; 16], [1 << DOWN; 16]])];
        let by_byte = [V::of([[1_u8 << RIGHT, 1 << LEFT]; 16]), V::of([[1_u8 << LEFT, 1 << RIGHT]; 16])];
        let (mut vertical, mut horizontal) = (V::zeroed(), V::zeroed());
        for i in 0..8 {
            vertical = vertical.or(blocked(upright[i], by_half[0], 7 - i));
            horizontal = horizontal.or(blocked(turned[i], by_byte[0], 7 - i));
        }
        let outward = blocked(upright[0], by_half[1], 7).or(blocked(turned[0], by_byte[1], 6));
        Self { vertical: vertical.to(), horizontal: horizontal.to(), outward: outward.to() }
    }
}

/// Sets `bit` in each byte whose `moves` lack its `direction`.
#[inline(always)]
fn blocked<V: Vector>(moves: V, direction: V, bit: usize) -> V {
    moves.and(direction).eq8(V::zeroed()).and(V::splat8(1 << bit))
}

/// The costs of moves, from the top `N` bits of each byte: 1, or [`INFINITE`] where the bit is set.
#[inline(always)]
fn costs<V: Vector, const N: usize>(blocked: Block) -> [V; N] {
    let mut bits = V::of(blocked);
    let mut costs = [bits; N];
    for cost in &mut costs {
        *cost = V::zeroed().gt8(bits).or(V::splat8(1));
        bits = bits.add8(bits);
    }
    costs
}

/// Exchanges rows and columns: in each half, an 8 × 8 transpose of byte pairs.
#[inline(always)]
fn turn<V: Vector>(v: [V; 8]) -> [V; 8] {
    let [[a0, a1], [b0, b1]] = [v[0].zip::<2>(v[1]), v[2].zip::<2>(v[3])];
    let [[c0, c1], [d0, d1]] = [v[4].zip::<2>(v[5]), v[6].zip::<2>(v[7])];
    let [[e0, e1], [e2, e3]] = [a0.zip::<4>(b0), a1.zip::<4>(b1)];
    let [[f0, f1], [f2, f3]] = [c0.zip::<4>(d0), c1.zip::<4>(d1)];
    let [[t0, t1], [t2, t3]] = [e0.zip::<8>(f0), e1.zip::<8>(f1)];
    let [[t4, t5], [t6, t7]] = [e2.zip::<8>(f2), e3.zip::<8>(f3)];
    [t0, t1, t2, t3, t4, t5, t6, t7]
}

/// The costs of moving along one axis. `TURNED` says which.
struct Axis<V, const TURNED: bool> {
    /// From vector `i` toward the fold.
    step: [V; 8],
    /// From across the fold to vector `i`.
    from_across: [V; 8],
}

impl<V: Vector, const TURNED: bool> Axis<V, TURNED> {
    #[inline(always)]
    fn new(blocked: Block) -> Self {
        let step: [V; 8] = costs(blocked);
        let mut from_across = step;
        for i in (0..7).rev() {
            from_across[i] = from_across[i + 1].saturating_add8(step[i]);
        }
        Self { step, from_across }
    }

    /// The cells across the fold from those of vector 7.
    #[inline(always)]
    fn across(last: V) -> V {
        if TURNED { last.shuffle(SWAP_PAIRS) } else { last.permute64::<0b01_00_11_10>() }
    }

    /// Spreads the values of vector 7 across the fold, and all the way out from there.
    #[inline(always)]
    fn cross(&self, v: &mut [V; 8]) {
        let across = Self::across(v[7]);
        for (v, &cost) in v.iter_mut().zip(&self.from_across) {
            *v = v.min8(across.saturating_add8(cost));
        }
    }

    /// Spreads `seeds` from the edges, and nothing else.
    #[inline(always)]
    fn enter(&self, v: &mut [V; 8], mut seeds: V) {
        for (v, &cost) in v.iter_mut().zip(&self.step) {
            *v = v.min8(seeds);
            seeds = seeds.saturating_add8(cost);
        }
        self.cross(v);
    }

    /// Spreads every value. The inward and the outward pass are interleaved, so neither waits for the other.
    #[inline(always)]
    fn sweep(&self, v: &mut [V; 8]) {
        for i in 0..7 {
            let (inward, outward) =
                (v[i].saturating_add8(self.step[i]), v[7 - i].saturating_add8(self.step[6 - i]));
            v[i + 1] = v[i + 1].min8(inward);
            v[6 - i] = v[6 - i].min8(outward);
        }
        self.cross(v);
    }

    /// Whether a sweep would change nothing: no two neighbours differ by more than the move between them.
    #[inline(always)]
    fn is_settled(&self, v: &[V; 8]) -> bool {
        let mut excess = v[7].saturating_sub8(Self::across(v[7])).saturating_sub8(self.step[7]);
        for i in 0..7 {
            let difference = v[i].saturating_sub8(v[i + 1]).or(v[i + 1].saturating_sub8(v[i]));
            excess = excess.or(difference.saturating_sub8(self.step[i]));
        }
        excess.is_zero()
    }
}

/// Values along a tile's edges: vector 0 of the tile (top and bottom), then of the turned tile (left and right).
pub(super) type Rim<V> = [V; 2];

/// Lowers a tile's `values` to the least that they and the `seeds` on its rim allow.
///
/// Returns the distances of one step out from the rim, and the number of sweeps.
#[inline(always)]
pub(super) fn solve<V: Vector>(walls: &Walls, values: &mut [V; 8], seeds: Rim<V>) -> (Rim<V>, usize) {
    let (vertical, horizontal) =
        (Axis::<V, false>::new(walls.vertical), Axis::<V, true>::new(walls.horizontal));
    vertical.enter(values, seeds[0]);
    let mut turned = turn(*values);
    turned[0] = turned[0].min8(seeds[1]);
    let mut sweeps = 2;
    loop {
        horizontal.sweep(&mut turned);
        *values = turn(turned);
        if vertical.is_settled(values) {
            break;
        }
        vertical.sweep(values);
        turned = turn(*values);
        sweeps += 1;
        if horizontal.is_settled(&turned) {
            break;
        }
        sweeps += 1;
    }
    let outward: Rim<V> = costs(walls.outward);
    ([values[0].saturating_add8(outward[0]), turned[0].saturating_add8(outward[1])], sweeps)
}
