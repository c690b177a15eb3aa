//! The cells of a region that are nearest, in a straight line, to any of some targets.
//!
//! **Idea.** For one row of the region, only the nearest target of each column matters. Its squared distance along the
//! row is a parabola, and the least of them all is a run of one parabola after another, found in a single pass.
//!
//! **Cost.** The region's cells, and its rows times the targets' columns: never more than the grid has cells.

use crate::space::Space;
use crate::{Cell, Region, Result, memory};

/// A squared distance, in units in which a cell's sides are whole numbers. So equal distances compare equal.
pub(super) type Gap = u128;

/// The squared length of so many sides of a cell.
fn squared(count: usize, side: u64) -> Gap {
    Gap::from(count as u64 * side).pow(2)
}

/// A cell's height and width, scaled by a power of two so that the greater has 30 bits.
fn whole_sides(sides: [f64; 2]) -> [u64; 2] {
    let greater = sides[0].max(sides[1]).max(f64::MIN_POSITIVE);
    let power_of_two = f64::from_bits(greater.to_bits() & f64::INFINITY.to_bits());
    sides.map(|side| ((side / power_of_two * f64::from(1 << 29)) as u64).max(1))
}

/// The squared distance from column `x` of some row to a target: `((x - col) · width)² + height`.
#[derive(Clone, Copy)]
struct Parabola {
    col: usize,
    height: Gap,
    /// The first column at which it is less than those before it.
    start: usize,
}

impl Parabola {
    fn at(self, col: usize, width: u64) -> Gap {
        squared(col.abs_diff(self.col), width) + self.height
    }

    /// The first column at which it is less than one whose target is further left.
    fn overtakes(self, earlier: Self, width: u64) -> usize {
        let excess = self.at(0, width).checked_sub(earlier.at(0, width));
        let gain_per_col = 2 * (self.col - earlier.col) as Gap * squared(1, width);
        excess.map_or(0, |excess| (excess / gain_per_col + 1).min(u32::MAX.into()) as usize)
    }
}

#[derive(Default)]
pub(super) struct StraightLineNearest {
    /// Sorted by column, and then by row.
    targets: Vec<Cell>,
    /// A cell's height and width. Where they change by row, those halfway between the top and the bottom target.
    sides: [u64; 2],
    /// For each column that has targets, the position of the one nearest the present row.
    columns: Vec<usize>,
    lowest: Vec<Parabola>,
    found: Vec<Cell>,
}

impl StraightLineNearest {
    pub fn bytes(&self) -> usize {
        memory::bytes(&self.targets) + memory::bytes(&self.found)
    }

    pub fn targets(&self) -> &[Cell] {
        &self.targets
    }

    /// The nearest cells of the last region.
    pub fn found(&self) -> &[Cell] {
        &self.found
    }

    pub fn aim(&mut self, space: &Space, mut targets: impl Iterator<Item = Cell>) -> Result<()> {
        self.targets.clear();
        targets.try_for_each(|target| memory::push(&mut self.targets, target))?;
        self.targets.sort_unstable_by_key(|target| (target.col(), target.row()));
        let rows = || self.targets.iter().map(|target| target.row());
        let sum_of_rows = rows().min().unwrap_or(0).saturating_add(rows().max().unwrap_or(0));
        let [_, height, width] = space.rules.sampling;
        self.sides =
            whole_sides(space.row_sizes.as_ref().map_or([height, width], |sizes| sizes.at(sum_of_rows)));
        Ok(())
    }

    /// A gap that is less than that of any cell more than so many rows or columns from every target.
    pub fn gap_within(&self, radius: usize) -> Gap {
        squared(radius, self.sides[0].min(self.sides[1]))
    }

    /// Finds a region's nearest cells, and returns their squared distance. There must be a target.
    pub fn find(&mut self, region: &Region) -> Result<Option<Gap>> {
        self.columns.clear();
        for (position, target) in self.targets.iter().enumerate() {
            if position == 0 || self.targets[position - 1].col() != target.col() {
                memory::push(&mut self.columns, position)?;
            }
        }
        self.found.clear();
        let (mut least, mut row, mut run) = (Gap::MAX, usize::MAX, 0);
        for cell in region.cells() {
            if cell.row() != row {
                (row, run) = (cell.row(), 0);
                self.move_to(row, least)?;
            }
            while self.lowest.get(run + 1).is_some_and(|next| next.start <= cell.col()) {
                run += 1;
            }
            let Some(lowest) = self.lowest.get(run) else { continue };
            let gap = lowest.at(cell.col(), self.sides[1]);
            if gap < least {
                least = gap;
                self.found.clear();
            }
            if gap == least {
                memory::push(&mut self.found, cell)?;
            }
        }
        Ok((!self.found.is_empty()).then_some(least))
    }

    /// Finds the lowest parabolas for a row, which is below the last. Those that never come down to `least` are left out.
    fn move_to(&mut self, row: usize, least: Gap) -> Result<()> {
        self.lowest.clear();
        for position in &mut self.columns {
            let (col, gap) = (self.targets[*position].col(), |target: &Cell| target.row().abs_diff(row));
            while self
                .targets
                .get(*position + 1)
                .is_some_and(|next| next.col() == col && gap(next) <= gap(&self.targets[*position]))
            {
                *position += 1;
            }
            let mut new =
                Parabola { col, height: squared(gap(&self.targets[*position]), self.sides[0]), start: 0 };
            if new.height > least {
                continue;
            }
            while let Some(&last) = self.lowest.last() {
                new.start = new.overtakes(last, self.sides[1]);
                if new.start > last.start {
                    break;
                }
                self.lowest.pop();
            }
            memory::push(&mut self.lowest, new)?;
        }
        Ok(())
    }
}
