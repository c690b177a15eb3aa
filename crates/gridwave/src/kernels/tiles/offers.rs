//! The distances at which moves arrive in a batch: the [rules](crate::rules), applied to the rows of its windows.
//!
//! **Walls** have the distance NaN. A sum with NaN is NaN, and [`Float::least`] neither takes one nor replaces one, so
//! no move starts or ends on a wall. A move that is barred is made NaN too.

use super::bars::Bars;
use super::stencil::Stencil;
use super::tiling::{RIM, TILE, WIDTH};
use super::wiring::{ALONG, SIMPLE, Wiring};
use crate::bits::ones;
use crate::rules::price::{Charge, Tariff};
use crate::vector::{Float, Lanes, Real, Using, Vector};

pub(super) type Row<V, R> = [Lanes<V, R>; WIDTH];
/// A value for each of a row's cells in the tile's own columns.
pub(super) type Middle<V, R> = [Lanes<V, R>; TILE];

/// What a copy of the sweep is compiled for. The defaults serve any flat batch.
pub(super) trait Form {
    /// Whether prices [vary by place](crate::rules::price::Pricing::varies_by_place). They are then slow to work out, so a
    /// visit keeps them.
    const VARIES: bool = false;
    const IS_ANY_ANGLE: bool = false;
    /// [`Charge::Both`] serves every charge, since an end that is not paid for is given a cost of 0.
    const CHARGE: Charge = Charge::Both;
    const HAS_DIAGONALS: bool = true;
    const BARS: Bars = Bars::Listed;
    /// Whether the wiring is the [`SIMPLE`] one.
    const IS_SIMPLE: bool = false;

    #[inline(always)]
    fn wiring<'a, R>(stencil: &'a Stencil<R>) -> &'a Wiring {
        if Self::IS_SIMPLE { &SIMPLE } else { &stencil.wiring }
    }
}

/// All that offers depend on, but the distances.
#[derive(Clone, Copy)]
pub(super) struct Inputs<'a, V, R> {
    pub using: Using<V>,
    pub stencil: &'a Stencil<'a, R>,
    /// In place of the costs of the end of a move that is not paid for.
    pub zeros: &'a Row<V, R>,
    pub costs: &'a [Row<V, R>],
    pub heights: &'a [Row<V, R>],
    /// If they change by row, a cell's height and width at each half row of the windows.
    pub sizes: &'a [[Lanes<V, R>; 2]],
    /// See [`super::bars`].
    pub barred: &'a [V],
}

/// One move of a row or a fan, to the cells of one row.
#[derive(Clone, Copy)]
pub(super) struct Line<'a, V, R> {
    /// How many columns away it starts.
    cols: isize,
    is_along: bool,
    leaving: &'a Row<V, R>,
    entering: &'a Row<V, R>,
    rate: Lanes<V, R>,
    barred: V,
    /// Its prices, if they vary by place.
    pub prices: &'a [Lanes<V, R>],
}

impl<'a, V: Vector, R: Real> Inputs<'a, V, R> {
    /// The move of a fan that starts so many columns away, given the row that it starts in.
    #[inline(always)]
    pub fn line<F: Form>(&self, fan: usize, [from_row, row]: [usize; 2], cols: isize) -> Line<'a, V, R> {
        let (feed, unpaid) = (self.stencil.feed(fan), |end: Charge| {
            F::CHARGE == Charge::Both && self.stencil.ways.pricing.charge == end
        });
        Line {
            cols,
            is_along: false,
            leaving: if unpaid(Charge::Entered) { self.zeros } else { &self.costs[from_row] },
            entering: if unpaid(Charge::Left) { self.zeros } else { &self.costs[row] },
            rate: Lanes::splat(feed.rates[cols.unsigned_abs()]),
            barred: match F::BARS {
                Bars::Listed if !F::VARIES => {
                    self.barred[(feed.first + 1).wrapping_add_signed(cols) * self.costs.len() + row]
                }
                _ => V::zeroed(),
            },
            prices: &[],
        }
    }

    /// The moves along a row: from the left, and from the right.
    #[inline(always)]
    pub fn along<F: Form>(&self, row: usize) -> [Line<'a, V, R>; 2] {
        let rate = Lanes::splat(self.stencil.feed(ALONG).rates[0]);
        let [left, right] = [self.line::<F>(ALONG, [row; 2], -1), self.line::<F>(ALONG, [row; 2], 1)];
        [Line { is_along: true, rate, ..left }, Line { is_along: true, ..right }]
    }

    /// The distance at which a move arrives in a column, given the one that it starts at. `near` are the distances round
    /// that column in two rows: above and below for a move along a row, and else the row that it leaves and the one that it enters.
    #[inline(always)]
    pub fn offer<F: Form>(
        &self,
        line: &Line<V, R>,
        near: [[Lanes<V, R>; 3]; 2],
        col: usize,
        from: Lanes<V, R>,
    ) -> Lanes<V, R> {
        let (start, side, triangles) = (line.start(col), line.start(1), &self.stencil.triangles);
        if F::VARIES {
            return from + line.prices[col - RIM];
        } else if F::IS_ANY_ANGLE && line.is_along {
            return triangles.by_side(line.entering[col], true, from, [near[0][side], near[1][side]]);
        } else if F::IS_ANY_ANGLE {
            return triangles
                .by_corner(line.entering[col], from, [near[0][1], near[1][side]])
                .nan_where(line.barred, col);
        }
        let price = F::CHARGE.price(line.leaving[start], line.entering[col], line.rate);
        match F::BARS {
            Bars::Listed => from + price.nan_where(line.barred, col),
            // Each half serves two diagonals.
            Bars::Corners if line.cols != 0 && !line.is_along => {
                from.nan_with([near[0][side], near[1][side]]) + price.nan_with([near[0][1], near[1][1]])
            }
            _ => from + price,
        }
    }

    /// Writes the prices of any move, in a row's own columns. Every copy of the sweep shares this function.
    #[inline(always)]
    pub fn write_prices<const VARIES: bool>(self, number: usize, row: usize, prices: &mut Middle<V, R>) {
        self.using.run(
            #[inline(always)]
            move || self.price_cells::<VARIES, TILE>(number, row, RIM, prices),
        );
    }

    /// Lowers the `best` distances of two cells in a row by any of the stencil's moves, given as bits: the first by those
    /// from a `side`, which is -1 for the left or 1 for the right, and the second by those from the other.
    #[inline(always)]
    pub fn lower_two<const VARIES: bool>(
        self,
        (distances, moves, side): (&[Row<V, R>], u64, isize),
        (row, cols): (usize, [usize; 2]),
        best: &mut [Lanes<V, R>; 2],
    ) {
        self.using.run(
            #[inline(always)]
            move || {
                for number in ones(moves) {
                    let [rows, from_cols] = self.stencil.way(number).from;
                    let (end, mut price) = (usize::from((from_cols < 0) != (side < 0)), [best[0]]);
                    self.price_cells::<VARIES, 1>(number, row, cols[end], &mut price);
                    let from =
                        distances[row.wrapping_add_signed(rows)][cols[end].wrapping_add_signed(from_cols)];
                    best[end] = (from + price[0]).least(best[end]);
                }
            },
        );
    }

    #[inline(always)]
    fn price_cells<const VARIES: bool, const N: usize>(
        &self,
        number: usize,
        row: usize,
        col: usize,
        prices: &mut [Lanes<V, R>; N],
    ) {
        let (way, pricing) = (self.stencil.way(number), &self.stencil.ways.pricing);
        let Some((_, of)) = way.of else { return prices.fill(Lanes::splat(R::NAN)) };
        let Tariff { rate, slope_per_rise } = match self.sizes.get((2 * row).wrapping_add_signed(way.from[0]))
        {
            Some(&size) if VARIES => pricing.tariff_for_size(of, size),
            _ => Tariff {
                rate: Lanes::splat(way.tariff.rate),
                slope_per_rise: Lanes::splat(way.tariff.slope_per_rise),
            },
        };
        let cells = |plane: &'a [Row<V, R>], [rows, cols]: [isize; 2]| -> &'a [Lanes<V, R>; N] {
            plane[row.wrapping_add_signed(rows)][col.wrapping_add_signed(cols)..]
                .first_chunk()
                .expect("a move stays in its window")
        };
        let barred = self.barred[number * self.costs.len() + row];
        let (from, to) = (cells(self.costs, way.from), cells(self.costs, [0; 2]));
        let passed = way.passes.map(|passes| passes.map(|offset| cells(self.costs, offset)));
        for i in 0..N {
            let price = match passed {
                Some([first, second]) => {
                    pricing.charge.long_price(from[i], to[i], [first[i], second[i]], rate)
                }
                None => pricing.charge.price(from[i], to[i], rate),
            };
            prices[i] = price.nan_where(barred, col + i);
        }
        if VARIES && let Some(factor) = pricing.slope {
            let (from, to) = (cells(self.heights, way.from), cells(self.heights, [0; 2]));
            for i in 0..N {
                prices[i] = prices[i] * factor.at((to[i] - from[i]) * slope_per_rise);
            }
        }
    }
}

impl<V, R> Line<'_, V, R> {
    /// The column that the move to a column starts in.
    #[inline(always)]
    pub fn start(&self, col: usize) -> usize {
        col.wrapping_add_signed(self.cols)
    }
}
