//! A space: cells, the moves between them, and what those cost. A [`Grid`](crate::Grid) and a
//! [`Lattice`](crate::Lattice) are two ways to describe one, and every query is answered on it.
//!
//! Its [terrain] is what the user sets. Its [table] lists the moves that a cell may have, and a grid also keeps each
//! cell's [legal] ones. Its [links] are moves beside those. A query sees it as [ground], without the cells that it
//! blocks, and walks it by its [ways].

mod axes;
mod build;
mod components;
mod costs;
mod edit;
mod ground;
mod legal;
mod links;
mod segment;
mod table;
mod terrain;
mod ways;

pub(crate) use self::axes::{Axes, Offset};
pub(crate) use self::build::Layers;
pub(crate) use self::costs::{CostBounds, is_whole};
pub(crate) use self::ground::{Blocked, Ground, block};
pub(crate) use self::legal::LegalMoves;
pub use self::links::Link;
use self::links::Links;
pub(crate) use self::segment::{Point, centre};
pub(crate) use self::table::{Move, MoveTable, Pattern};
use self::terrain::Terrain;
pub(crate) use self::ways::{Step, Ways};
use crate::bits::Bits;
use crate::error::{Cause, Place};
use crate::index::stops::Stops;
use crate::index::strips::Strips;
use crate::index::tiles::Tiles;
use crate::index::{self, Indexes};
use crate::kernels::bits::sweep::DEAREST_LINK;
use crate::query::features::*;
use crate::rules::Rules;
use crate::rules::row_sizes::RowSizes;
use crate::rules::sums::{Code, EXACT_RANGE, Sums};
use crate::shape::Shape;
use crate::vector::Cpu;
use crate::{Cell, Moves, Result, StepCost};

#[derive(Clone)]
pub(crate) struct Space {
    /// With its layers stacked.
    pub shape: Shape,
    pub axes: Axes,
    pub rules: Rules,
    /// The `rules` and the `table` then have the lengths of the middle row.
    pub row_sizes: Option<RowSizes>,
    pub table: MoveTable,
    pub terrain: Terrain,
    /// The cells that are not walls.
    pub open: Bits,
    pub legal: LegalMoves,
    pub links: Links,
    pub cost_bounds: CostBounds,
    /// How distances in `f64` from sources at 0 are summed.
    pub sums: Sums,
    /// What it is like at present, for the choice of kernel.
    pub features: Features,
    pub indexes: Indexes,
    components: components::Cache,
}

impl Space {
    /// Works out the bounds on costs, the way of summing and the features, in constant time.
    fn classify(&mut self) {
        if let Some(costs) = &self.terrain.costs {
            self.cost_bounds = costs.census.bounds;
        }
        self.sums = self.best_sums();
        let (rules, has_diagonals) = (self.rules, self.rules.has_diagonals());
        let diagonal = match self.sums {
            Sums::Coded(code) => code.ratio(),
            Sums::Plain => f64::NAN,
        };
        self.features = when(self.has_costs() || diagonal != 1.0 || !self.links.costs.are_all_one(), UNEVEN)
            | when(!self.links.is_empty(), LINKS)
            | when(self.links.costs.dearest > DEAREST_LINK, DEAR_LINKS)
            | when(self.has_costs(), COSTS)
            | when(self.sums == Sums::Plain, PLAIN_SUMS)
            | when(has_diagonals, DIAGONALS)
            | when(has_diagonals && !(1.0..2.0).contains(&diagonal), ODD_DIAGONAL)
            | when(has_diagonals && rules.cuts_corners(), CUTS_CORNERS)
            | when(rules.squeezes(), SQUEEZES)
            | when(rules.moves == Some(Moves::Sixteen), LONG_MOVES)
            | when(rules.is_any_angle(), ANY_ANGLE)
            | when(self.terrain.relief.is_some() || self.row_sizes.is_some(), SLOPES)
            | when(self.legal.has_thin_walls(), SIDES)
            | when(!self.legal.is_symmetric(), ONE_WAY);
        self.features |= match self.axes.is_lattice {
            true => LATTICE | when(!crate::kernels::tiles::can_serve(self), FAR_MOVES),
            false => when(self.legal.is_mostly_corridors(), CORRIDORS) | index::misfits(self.shape),
        };
    }

    /// Codes, where they are whole numbers and leave room for a route four times round the space's dearest cost.
    fn best_sums(&self) -> Sums {
        let (costs, width) = (&self.cost_bounds, self.axes.sizes.iter().sum::<usize>() as f64);
        let pays_whole_cells = !self.has_costs()
            || costs.are_whole && self.rules.step_cost == StepCost::Entered && !self.rules.is_sampled();
        let holds_links = |code: &Code| {
            let is_in_range = 4.0 * self.links.total_cost() * code.diagonal < EXACT_RANGE;
            self.links.is_empty() || self.links.costs.are_whole && !self.rules.is_sampled() && is_in_range
        };
        let code = self.table.code.filter(|_| self.row_sizes.is_none()).filter(holds_links).filter(|code| {
            let is_in_range =
                code.straight == 1.0 || 4.0 * width * costs.dearest * code.diagonal < EXACT_RANGE;
            pays_whole_cells && (is_in_range || !self.has_costs()) && self.terrain.relief.is_none()
        });
        code.map_or(Sums::Plain, Sums::Coded)
    }

    #[inline]
    pub fn has_costs(&self) -> bool {
        self.terrain.costs.is_some()
    }

    /// Each cell's cost. Empty if they are all 1.
    #[inline]
    pub fn costs(&self) -> &[f64] {
        self.terrain.costs.as_ref().map_or(&[], |costs| &costs.values)
    }

    /// Each cell's elevation. Empty on flat ground.
    #[inline]
    pub fn heights(&self) -> &[f64] {
        self.terrain.relief.as_ref().map_or(&[], |relief| &relief.heights)
    }

    /// A cost that only a few cells are cheaper than, with their number, which is at most `few`.
    #[inline]
    pub fn usual_least_cost(&self, few: usize) -> (f64, usize) {
        self.terrain.costs.as_ref().map_or((1.0, 0), |costs| costs.census.usual_least(few))
    }

    /// The least and the greatest factor that its slope and its row give a move. A dearer one is too rare to plan for.
    #[inline]
    pub fn place_factors(&self) -> [f64; 2] {
        let slope = self.terrain.relief.as_ref().map_or([1.0; 2], |relief| [relief.factor.least(), 1e18]);
        self.row_sizes.as_ref().map_or(slope, |sizes| [0, 1].map(|end| slope[end] * sizes.stretch[end]))
    }

    /// Whether every move costs 1.
    #[inline]
    pub fn counts_steps(&self) -> bool {
        self.features & UNEVEN == 0 && !self.sums.is_scaled()
    }

    /// Whether [`LegalMoves`] holds all the moves of each cell, but for links.
    #[inline(always)]
    pub fn has_byte_moves(&self) -> bool {
        self.features & (LATTICE | LONG_MOVES | ANY_ANGLE) == 0
    }

    /// A cell, as an error names it.
    #[cold]
    pub fn place(&self, cell: Cell) -> Place {
        self.axes.place(self.axes.coordinates(self.shape.position(cell)))
    }

    /// The cell at a layer, row and column that must be inside.
    pub fn stacked(&self, at: [usize; 3]) -> Result<Cell> {
        let index = self.axes.index(at).ok_or(Cause::Outside(self.axes.place(at), self.shape))?;
        Ok(self.shape.cell(index))
    }

    /// The index of a cell that must be inside.
    #[inline]
    pub fn locate(&self, cell: Cell) -> Result<usize> {
        let outside = || Cause::Outside(self.axes.place([0, cell.row(), cell.col()]), self.shape).into();
        self.shape.index(cell).ok_or_else(outside)
    }

    /// The index of a cell that must be open.
    #[inline]
    pub fn locate_source(&self, cell: Cell) -> Result<usize> {
        let index = self.locate(cell)?;
        if self.open.get(index) { Ok(index) } else { Err(Cause::SourceOnWall(self.place(cell)).into()) }
    }

    #[inline]
    pub fn tiles(&self, cpu: Cpu) -> Result<&Tiles> {
        self.indexes.tiles.get_or_build(|| Tiles::new(cpu, self.shape, &self.legal.exits))
    }

    #[inline]
    pub fn strips(&self, cpu: Cpu) -> Result<&Strips> {
        self.indexes.strips.get_or_build(|| Strips::new(cpu, self.shape, &self.legal.exits))
    }

    #[inline]
    pub fn stops(&self) -> Result<&Stops> {
        self.indexes
            .stops
            .get_or_build(|| Stops::new(self.shape, self.rules.cuts_corners(), &self.legal.exits))
    }
}
