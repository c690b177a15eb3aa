//! Making less of a path: its beginning, or its turning points.

use crate::error::Cause;
use crate::kernels::general::turns::{TurnPrices, Turning};
use crate::query::{path_cost, within_rounding};
use crate::rules::sums::{Sums, rounding_share};
use crate::space::{Ground, Space, Ways, centre};
use crate::{Cell, Cells, Grid, Path, Result, memory};

impl Grid {
    /// The longest beginning of a path that costs at most the budget: as far as a unit gets this turn. It keeps at
    /// least the first cell, and is not [found](Path::found) if it was cut short.
    ///
    /// `path` is a [`Path`], or its cells. Fails unless they follow this grid's moves, or if the budget is NaN or
    /// negative, or with [`Moves::Any`](crate::Moves::Any). A `Path` that was found with a `turn_cost` pays for its turns.
    ///
    /// ```
    /// let grid = gridwave::Grid::builder(1, 4).costs(&[1.0, 2.0, 2.0, 1.0]).build()?;
    /// let path = grid.path((0, 0), (0, 3), None)?.expect("the row is open");
    /// let turn = grid.truncate(&path, 4.5)?;
    /// assert_eq!((turn.steps(), turn.cost(), turn.found()), (2, 4.0, false));
    /// # Ok::<(), gridwave::Error>(())
    /// ```
    pub fn truncate(&self, path: impl Cells, budget: f64) -> Result<Path> {
        let (turn_cost, heading) = path.turns();
        self.search([] as [Cell; 0]).turn_cost(turn_cost).heading(heading).truncate(path, budget)
    }

    /// Some of a path's cells, both ends included, each [in sight](Grid::line_of_sight) of the next or one move from
    /// it: the points at which a unit that walks at any angle turns.
    ///
    /// A short cut costs no more than what it replaces, each cell being paid for the length that lies in it. No point
    /// could be left out alone, but there may be a cheaper way through other cells. Both ends of a link are kept.
    ///
    /// `path` is a [`Path`], or its cells. Fails unless each of them is one move from the next, or in sight of it,
    /// and on a grid with an elevation.
    ///
    /// ```
    /// let grid = gridwave::Grid::builder(3, 9).build()?;
    /// let path = grid.path((0, 0), (2, 8), None)?.expect("there are no walls");
    /// assert_eq!(grid.smooth(&path)?, [(0, 0).into(), (2, 8).into()]);
    /// # Ok::<(), gridwave::Error>(())
    /// ```
    pub fn smooth(&self, path: impl Cells) -> Result<Vec<Cell>> {
        if self.elevation().is_some() {
            return Err(Cause::Conflict([
                "`smooth`",
                "`elevation`, since a short cut has no one slope",
                "use sixteen moves",
            ])
            .into());
        }
        let mut points =
            self.space.checked_path(&path, |a, b| self.space.is_move(a, b) || self.look(a, b))?;
        if points.len() > 2 && self.is_short_cut(&points) {
            points.drain(1..points.len() - 1);
        }
        while leave_out(&mut points, |replaced| self.is_short_cut(replaced)) {}
        Ok(points)
    }

    /// What it costs to walk through the points that [`Grid::smooth`] gives for a path, each cell being paid for the
    /// length that lies in it, and a link at its own cost. Fails as `smooth` does.
    ///
    /// ```
    /// let grid = gridwave::Grid::builder(4, 5).build()?;
    /// let path = grid.path((0, 0), (3, 4), None)?.expect("there are no walls");
    /// assert_eq!((path.cost(), grid.smooth_cost(&path)?), (7.0, 5.0));
    /// # Ok::<(), gridwave::Error>(())
    /// ```
    pub fn smooth_cost(&self, path: impl Cells) -> Result<f64> {
        let index = |cell| self.space.shape.position(cell);
        let cost = |from: Cell, to: Cell| match self.space.links.find(index(from), index(to)) {
            Some(link) if self.look(from, to) => link.cost.min(self.straight_cost(from, to)),
            Some(link) => link.cost,
            None => self.straight_cost(from, to),
        };
        Ok(self.smooth(path)?.windows(2).fold(0.0, |sum, pair| sum + cost(pair[0], pair[1])))
    }

    fn straight_cost(&self, from: Cell, to: Cell) -> f64 {
        // Only a diagonal that squeezes between two walls has no cost as a segment.
        let halves = || {
            (self.cost(from).unwrap_or(0.0) + self.cost(to).unwrap_or(0.0)) / 2.0
                * self.space.rules.length([0.0, 1.0, 1.0])
        };
        Ground::plain(&self.space).segment_cost(from, centre(from), to, |_| ()).unwrap_or_else(halves)
    }

    /// Whether the straight line from the first of some points to the last may replace the way through them all.
    fn is_short_cut(&self, points: &[Cell]) -> bool {
        let (first, last) = (points[0], points[points.len() - 1]);
        let cost = |from: Cell, to: Cell| self.straight_cost(from, to);
        let replaced = || points.windows(2).map(|pair| cost(pair[0], pair[1])).sum::<f64>();
        let (links, index) = (&self.space.links, |cell| self.space.shape.position(cell));
        let is_link = |pair: &[Cell]| links.find(index(pair[0]), index(pair[1])).is_some();
        self.look(first, last)
            && (links.is_empty() || !points.windows(2).any(is_link))
            && (!self.has_costs() || cost(first, last) <= replaced() * (1.0 + 1e-12))
    }
}

impl Space {
    /// [`Grid::truncate`]. `turning` is `None` if turns are free.
    pub(crate) fn truncate(&self, path: impl Cells, budget: f64, turning: Option<Turning>) -> Result<Path> {
        if self.rules.is_any_angle() {
            return Err(Cause::with_any_angle("`truncate`").into());
        }
        let mut cells = self.checked_path(&path, |from, to| self.is_move(from, to))?;
        if budget.is_nan() || budget < 0.0 {
            return Err(Cause::Negative("budget", budget).into());
        }
        let ground = Ground::plain(self);
        let cost = |cells: &[Cell]| match turning {
            Some(turning) => {
                let ways = Ways::new(ground, Sums::Plain, false);
                TurnPrices::new(&ways, turning).least_along(&ways, cells)
            }
            None => path_cost(ground, false, cells),
        };
        // Both allow for rounding. With turns, each move adds two numbers.
        let limit = |moves: usize| match turning {
            Some(_) => budget * (1.0 + rounding_share::<f64>(2.0 * moves as f64)),
            None => within_rounding::<f64>(self, &[], budget),
        };
        let last = last_that_fits(0, cells.len(), |last| cost(&cells[..=last]) <= limit(last));
        let found = path.ends_on_goal() && last + 1 == cells.len();
        cells.truncate(last + 1);
        let cost = cost(&cells);
        Ok(Path { found, turning: turning.unwrap_or_default(), ..Path::new(cells, cost) })
    }

    /// The cells of a path, which must be open, and each joined to the next.
    fn checked_path(&self, path: &impl Cells, joins: impl Fn(Cell, Cell) -> bool) -> Result<Vec<Cell>> {
        let cells = memory::collected(path.listed())?;
        self.locate_source(*cells.first().ok_or(Cause::EmptyPath)?)?;
        for pair in cells.windows(2) {
            self.locate(pair[1])?;
            if !joins(pair[0], pair[1]) {
                return Err(Cause::ForeignPath(self.place(pair[0]), self.place(pair[1])).into());
            }
        }
        Ok(cells)
    }

    fn is_move(&self, from: Cell, to: Cell) -> bool {
        Ways::<f64>::new(Ground::plain(self), Sums::Plain, false).price_between(from, to).is_some()
    }
}

/// From each point that stays, leaves out as many as one short cut passes by. Says whether it left out any.
///
/// The short cut is doubled until it fails and then found by halving, so a straight way of n cells takes n log n.
fn leave_out(points: &mut Vec<Cell>, is_short_cut: impl Fn(&[Cell]) -> bool) -> bool {
    let (len, mut at, mut kept) = (points.len(), 0, 1);
    while at + 1 < len {
        let fits = |to: usize| is_short_cut(&points[at..=to]);
        let mut span = 2;
        while at + span < len && fits(at + span) {
            span *= 2;
        }
        at = last_that_fits(at + span / 2, len.min(at + span), fits);
        points[kept] = points[at];
        kept += 1;
    }
    points.truncate(kept);
    kept < len
}

/// By halving, a number from `good` and below `bad` that fits, while the next does not or is `bad`.
fn last_that_fits(mut good: usize, mut bad: usize, fits: impl Fn(usize) -> bool) -> usize {
    while good + 1 < bad {
        let middle = good.midpoint(bad);
        if fits(middle) { good = middle } else { bad = middle }
    }
    good
}
