//! The nearby search: everything within a small limit of one source, on a four-move grid without costs.
//!
//! **Idea.** Hold the rows round the source as bits in a few registers, and take one step of a breadth-first
//! search for all of them at once. There is no queue, no scratch memory and nothing to reset.
//!
//! **Packing.** Colour the grid as a chessboard: a step always changes colour, so it reads only half the cells.
//! Fold the rows along the line above the source. The rows that meet have opposite colours in each column,
//! so one 64-bit word holds one colour of both:
//!
//! ```text
//! row -2   a . a . a         word 1   a B a B a      a: from the row above the fold
//! row -1   . a . a .         word 0   B a B a B      B: from the row below it
//! ------------------ fold
//! row  0   B . B . B         Left and right are shifts, and up and down are the next words.
//! row  1   . B . B .         Across the fold, word 0 is its own neighbour.
//! ```
//!
//! Of `K` vectors, vector `k` holds words `k`, `K + k`, `2K + k` and `3K + k`. A word's neighbours are then the
//! same lane of the next vectors, and only the first and last vector need a permutation.
//!
//! **Invariant.** After `n` steps the newer set holds the cells within `n` steps that have the colour of step
//! `n`. It needs no memory of the set before last, since a route can step back and forth. Only a source with
//! no move at all drops out, and it is put back at the end.
//!
//! **Cost.** Nine operations a vector for each step; `K` vectors serve limits up to `4K - 1`.

use crate::Cell;
use crate::index::strips::{Joins, MARGIN, Strips};
use crate::kernels::shared::Marks;
use crate::shape::Shape;
use crate::space::Blocked;
use crate::vector::{Cpu, Using, Vector, on_cpu};

pub(crate) const MAX_LIMIT: u32 = MARGIN as u32 - 1;

/// Counts the cells within `limit` steps of `source`, and marks them if asked.
pub(crate) fn count(
    cpu: Cpu,
    strips: &Strips,
    blocked: Option<&Blocked>,
    source: Cell,
    limit: u32,
    marks: Option<&mut Marks>,
) -> usize {
    let (shape, mut rows) = (strips.shape, NearbyRows::round(strips, source));
    let mended;
    if let Some(blocked) = blocked {
        mended = rows.without(&blocked.cells, source);
        rows = NearbyRows { strips: [&mended; 2], shift: 0 };
    }
    match limit {
        0..8 => on_cpu!(cpu, using => search::<_, 2>(using, shape, rows, source, limit, marks)),
        8..20 => on_cpu!(cpu, using => search::<_, 5>(using, shape, rows, source, limit, marks)),
        _ => on_cpu!(cpu, using => search::<_, 6>(using, shape, rows, source, limit, marks)),
    }
}

/// The first of the 64 columns that are searched.
#[inline(always)]
fn left_edge(source: Cell) -> usize {
    source.col().saturating_sub(MARGIN)
}

/// The moves of the cells of one colour.
struct MoveBits<V, const K: usize> {
    right: [V; K],
    /// Away from the fold.
    outward: [V; K],
    /// The move toward the fold, for vector 0. Those of the others are `outward` of the other colour.
    inward: V,
}

#[inline(always)]
fn search<V: Vector, const K: usize>(
    _: Using<V>,
    shape: Shape,
    rows: NearbyRows,
    source: Cell,
    limit: u32,
    marks: Option<&mut Marks>,
) -> usize {
    let left = left_edge(source);
    let start = 1_u64 << (source.col() - left);
    // The columns in which row 0 has the source's colour.
    let columns = if (source.col() - left).is_multiple_of(2) { u64::MAX / 3 } else { !(u64::MAX / 3) };
    let [same, other] = moves::<V, K>(rows, columns);

    let mut even = [V::zeroed(); K];
    let mut odd = even;
    even[0] = V::of([start, 0, 0, 0]);
    for _ in 0..limit / 2 {
        odd = step(&even, &same, &other);
        even = step(&odd, &other, &same);
    }
    if limit % 2 == 1 {
        odd = step(&even, &same, &other);
    }
    even[0] = even[0].or(V::of([start, 0, 0, 0]));

    let (mut evens, mut odds) = ([[0_u64; 4]; K], [[0_u64; 4]; K]);
    for k in 0..K {
        (evens[k], odds[k]) = (even[k].to(), odd[k].to());
    }
    if let Some(marks) = marks {
        for word in 0..shape.rows.min(limit as usize + 1) {
            let (even, odd) = (evens[word % K][word / K], odds[word % K][word / K]);
            let columns = columns.rotate_left(word as u32);
            let cols = shape.cols;
            marks.insert_run((source.row() + word) * cols + left, even & columns | odd & !columns);
            marks.insert_run(
                source.row().saturating_sub(word + 1) * cols + left,
                odd & columns | even & !columns,
            );
        }
    }
    evens.as_flattened().iter().chain(odds.as_flattened()).map(|word| word.count_ones() as usize).sum()
}

/// The cells of colour `to` that are one step from the `cells` of colour `from`.
#[inline(always)]
fn step<V: Vector, const K: usize>(cells: &[V; K], from: &MoveBits<V, K>, to: &MoveBits<V, K>) -> [V; K] {
    let mut next = *cells;
    for k in 0..K {
        let inner = match k {
            0 => inner_words(cells[0], cells[K - 1]).and(to.inward),
            _ => cells[k - 1].and(from.outward[k - 1]),
        };
        // The last word has no outer neighbour, and nothing within the limit needs one.
        let outer = if k + 1 < K { cells[k + 1] } else { cells[0].permute64::<0b11_11_10_01>() };
        let outward = if k + 1 < K {
            to.outward[k]
        } else {
            to.outward[k].and(V::of([u64::MAX, u64::MAX, u64::MAX, 0]))
        };
        let sideways = cells[k].and(from.right[k]).shl64(1).or(cells[k].shr64(1).and(to.right[k]));
        next[k] = sideways.or(outer.and(outward)).or(inner);
    }
    next
}

/// For each word of the `first` vector, the word toward the fold: itself, or one of the `last` vector.
#[inline(always)]
fn inner_words<V: Vector>(first: V, last: V) -> V {
    let lane_0 = V::of([u64::MAX, 0, 0, 0]);
    let others = V::of([0, u64::MAX, u64::MAX, u64::MAX]);
    first.and(lane_0).or(last.permute64::<0b10_01_00_00>().and(others))
}

/// The moves of the source's colour and of the other.
#[inline(always)]
fn moves<V: Vector, const K: usize>(rows: NearbyRows, columns: u64) -> [MoveBits<V, K>; 2] {
    let blank = [V::zeroed(); K];
    let mut same = MoveBits { right: blank, outward: blank, inward: V::zeroed() };
    let mut other = MoveBits { right: blank, outward: blank, inward: V::zeroed() };
    let (mut below, mut above) = ([[V::zeroed(); 2]; K], [[V::zeroed(); 2]; K]);
    for k in 0..K {
        below[k] = rows.read([MARGIN + k, MARGIN + K + k, MARGIN + 2 * K + k, MARGIN + 3 * K + k]);
        above[k] =
            rows.read([MARGIN - 1 - k, MARGIN - 1 - K - k, MARGIN - 1 - 2 * K - k, MARGIN - 1 - 3 * K - k]);
    }
    for k in 0..K {
        // Above the fold, a row's outward move is the next row's move down.
        let up = if k + 1 < K { above[k + 1][1] } else { above[0][1].permute64::<0b11_11_10_01>() };
        let (word, next) = (columns.rotate_left(k as u32), columns.rotate_left((K + k) as u32));
        let columns = V::of([word, next, word, next]);
        [same.right[k], other.right[k]] = weave(below[k][0], above[k][0], columns);
        [same.outward[k], other.outward[k]] = weave(below[k][1], up, columns);
    }
    same.inward = inner_words(above[0][1], other.outward[K - 1]);
    other.inward = inner_words(above[0][1], same.outward[K - 1]);
    [same, other]
}

/// `a` in the given columns and `b` in the others; and the reverse.
#[inline(always)]
fn weave<V: Vector>(a: V, b: V, columns: V) -> [V; 2] {
    let exchange = a.xor(b).and(columns);
    [b.xor(exchange), a.xor(exchange)]
}

/// The rows round the source, in the two strips that those columns may lie in.
#[derive(Clone, Copy)]
struct NearbyRows<'a> {
    strips: [&'a [Joins; 2 * MARGIN]; 2],
    shift: u32,
}

impl<'a> NearbyRows<'a> {
    #[inline(always)]
    fn round(strips: &'a Strips, source: Cell) -> Self {
        // Past the last strip any will do, as no move leads there.
        let left = left_edge(source);
        let second = (left / 64 + 1).min((strips.shape.cols - 1) / 64);
        let rows = |strip| strips.joins[strips.position(strip, source.row()) - MARGIN..].first_chunk();
        let strips = [left / 64, second].map(|strip| rows(strip).expect("the strips end in a margin"));
        Self { strips, shift: left as u32 % 64 }
    }

    /// Only the columns that are searched, without the moves to and from some cells.
    #[cold]
    fn without(self, cells: &[Cell], source: Cell) -> [Joins; 2 * MARGIN] {
        let join = |first: u64, second: u64| first >> self.shift | second << 1 << (63 - self.shift);
        let mut joins = *self.strips[0];
        for (first, second) in joins.iter_mut().zip(self.strips[1]) {
            *first = Joins { right: join(first.right, second.right), down: join(first.down, second.down) };
        }
        for cell in cells {
            let row = (cell.row() + MARGIN).wrapping_sub(source.row());
            let col = cell.col().wrapping_sub(left_edge(source));
            if row < 2 * MARGIN && col < 64 {
                Joins::cut_off(&mut joins, row, 1 << col);
            }
        }
        joins
    }

    /// The moves right and the moves down of four rows.
    #[inline(always)]
    fn read<V: Vector>(&self, rows: [usize; 4]) -> [V; 2] {
        let mut pairs = [V::zeroed(); 2];
        for (i, pair) in pairs.iter_mut().enumerate() {
            let ([first, second], low, high) = (self.strips, rows[i], rows[i + 2]);
            let first = V::from_halves(bytemuck::cast(first[low]), bytemuck::cast(first[high]));
            let second = V::from_halves(bytemuck::cast(second[low]), bytemuck::cast(second[high]));
            *pair = first.shr64(self.shift).or(second.shl64(1).shl64(63 - self.shift));
        }
        pairs[0].zip::<8>(pairs[1])
    }
}
