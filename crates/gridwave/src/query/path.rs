//! A cheapest path, with the short cuts that need no search.

use super::Query;
use super::choose::{Kernel, choose};
use super::features::{PATH, PREPARED, SEVERAL_GOALS, UNEVEN, when};
use super::scratch::{Scratch, run_queue, style};
use crate::index::paths::PathIndex;
use crate::kernels::bits::direct;
use crate::kernels::bits::records::UntilGoal;
use crate::kernels::shared::Goals;
use crate::move_counts::MoveCounts;
use crate::routes::line::Line;
use crate::routes::{Arrivals, Tolerance};
use crate::rules::sums::Sums;
use crate::space::{Ground, Space, Ways};
use crate::{Cell, Cells, Path, Result, memory};

impl<'a> Query<'a> {
    /// The grid's path index, if it can answer this query for one goal.
    #[inline]
    pub(super) fn path_index(&self) -> Option<&'a PathIndex> {
        self.space
            .indexes
            .paths
            .as_deref()
            .filter(|_| self.turning.is_none() && choose(self.features(PATH | PREPARED)) == Kernel::PathIndex)
    }

    /// Whether the limit allows a path of some cost from a source at 0.
    #[inline]
    fn allows(&self, cost: f64) -> bool {
        self.limit == f64::INFINITY || self.sums.scaled(cost) <= self.limit
    }
}

impl Scratch {
    /// Checks the goals, makes `path` the way to the nearest, and says whether there is one.
    #[inline]
    pub fn path(
        &mut self,
        query: &Query,
        (listed, goals): (impl Cells, &mut Goals),
        path: &mut Path,
    ) -> Result<bool> {
        path.clear();
        let exists = 'exists: {
            if let (1, Some(goal), Some(index)) =
                (listed.listed().len(), listed.listed().next(), query.path_index())
            {
                let cost = self.look_up(query, index, goal, Some(&mut path.cells))?;
                path.cost = cost.unwrap_or_default();
                // Blocked cells make no path shorter, so only one that runs into them has to be searched for.
                if cost.is_none() || query.ground.allows(&path.cells) {
                    break 'exists cost.is_some();
                }
            }
            goals.reset(query.space.shape)?;
            for cell in listed.listed() {
                let index = query.space.locate(cell)?;
                if query.space.open.get(index) {
                    goals.insert(cell, index)?;
                }
            }
            path.cells.clear();
            self.may_connect(query, goals)?
                && match query.turning {
                    Some(&turning) => self.turning_path(query, turning, goals, path)?,
                    None => self.search_for_path(query, goals, path)?,
                }
        };
        if query.is_backward {
            path.reverse();
        }
        Ok(exists)
    }

    /// The cost of the path to a goal, if there is one within the limit. Its cells replace any `cells`.
    #[inline]
    pub fn look_up(
        &mut self,
        query: &Query,
        index: &PathIndex,
        goal: Cell,
        cells: Option<&mut Vec<Cell>>,
    ) -> Result<Option<f64>> {
        let (Sums::Coded(code), true) = (query.sums, query.space.open.get(query.space.locate(goal)?)) else {
            return Ok(None);
        };
        let moves = self.lookup.run(self.cpu, index, [query.sources[0], goal], cells)?;
        Ok(moves.map(|moves| code.of_moves(moves)).filter(|&cost| query.allows(cost)))
    }

    /// False if it is known, without searching, that no source can reach a goal.
    fn may_connect(&mut self, query: &Query, goals: &Goals) -> Result<bool> {
        let Some(labels) = query.space.known_components() else {
            return Ok(!query.sources.is_empty() && !goals.cells.is_empty());
        };
        self.numbers.clear();
        memory::reserve(&mut self.numbers, query.sources.len())?;
        self.numbers.extend(query.sources.iter().filter_map(|&cell| labels.get(cell)));
        self.numbers.sort_unstable();
        let mut wanted = goals.cells.iter().filter_map(|&cell| labels.get(cell));
        Ok(wanted.any(|label| self.numbers.binary_search(&label).is_ok()))
    }

    /// Fills in an empty path in the order of the search, and says whether there is one.
    pub(super) fn search_for_path(&mut self, query: &Query, goals: &Goals, path: &mut Path) -> Result<bool> {
        match (query.sources, &goals.cells[..]) {
            (&[start], &[goal]) if choose(query.features(PATH)) == Kernel::Sweep => {
                self.sweep_from_better_end(query, [start, goal], goals, path)?;
            }
            _ => self.run_path_kernel(query, goals, path)?,
        }
        if path.cells.is_empty() || !path.points.is_empty() {
            return Ok(!path.cells.is_empty());
        }
        path.cost = path_cost(query.ground, query.is_backward, &path.cells);
        // The kernels that add up costs keep to the limit themselves, and the others may go beyond it.
        Ok(query.space.has_costs() || !query.values.is_empty() || query.allows(path.cost))
    }

    fn sweep_from_better_end(
        &mut self,
        query: &Query,
        [start, goal]: [Cell; 2],
        goals: &Goals,
        path: &mut Path,
    ) -> Result<()> {
        let left_from_start = direct::walk(query.ground, start, goal, &mut path.cells)?;
        if left_from_start == 0 {
            return Ok(());
        }
        let left_from_goal = direct::walk(query.ground, goal, start, &mut path.cells)?;
        // A* fills the ground in front of an obstacle before it goes round, so it should begin at the end that is
        // nearer to one. That is the end whose direct walk got stuck sooner. If the walk from the goal got
        // through, the path is already there, backward.
        if left_from_goal > left_from_start {
            let mut target = std::mem::take(&mut self.start);
            target.reset(query.space.shape)?;
            target.insert(start, query.space.shape.position(start))?;
            self.run_path_kernel(&Query { sources: &[goal], ..*query }, &target, path)?;
            self.start = target;
        } else if left_from_goal > 0 {
            return self.run_path_kernel(query, goals, path);
        }
        path.cells.reverse();
        Ok(())
    }

    fn run_path_kernel(&mut self, query: &Query, goals: &Goals, path: &mut Path) -> Result<()> {
        let (space, cells) = (query.space, &mut path.cells);
        match (
            self.choose_and_sweep(query, PATH | when(goals.cells.len() > 1, SEVERAL_GOALS), Some(goals))?,
            query.sums,
        ) {
            (Kernel::Sweep, _) => self.sweep.trace(space, space.tiles(self.cpu)?, cells),
            (Kernel::Queue, _) => {
                self.visited.reset(space.shape)?;
                let mut record = UntilGoal::new(&mut self.visited, |index| goals.contains(index));
                run_queue(&mut self.queue, query, style(query), &mut record)?;
                record.trace(space.shape, cells)
            }
            (Kernel::Jump, Sums::Coded(code)) => {
                self.jump.run(query.ground, query.sources, goals.cells[0], (code, query.limit), cells)
            }
            (kernel, _) => self.summed_path(query, kernel, goals, path),
        }
    }

    fn summed_path(&mut self, query: &Query, kernel: Kernel, goals: &Goals, path: &mut Path) -> Result<()> {
        let shape = query.space.shape;
        let Some(goal) =
            self.summed.run(self.cpu, query, kernel, self.sparse.cleared(shape.len())?, Some(goals))?
        else {
            return Ok(());
        };
        let (map, ways) = (self.sparse.as_left(shape.len()), query.ways());
        let distance = |index| map.get(index);
        let arrivals = Arrivals { ways, distance, tolerance: Tolerance::UNFINISHED };
        if !query.a_move_may_add_nothing() && !query.space.rules.is_any_angle() {
            return arrivals.descend(goal, &mut path.cells);
        }
        self.marks.reset(shape)?;
        query.unbeaten(distance).for_each(|(_, index)| self.marks.insert(index));
        if query.space.rules.is_any_angle() {
            return Line { ways, distance, sources: Some(&self.marks) }.trace(&mut self.tree, goal, path);
        }
        let ends =
            goals.cells.iter().map(|&end| shape.position(end)).filter(|&end| distance(end) == distance(goal));
        arrivals.fewest_moves(&mut self.tree, |index| self.marks.contains(index), ends, &mut path.cells)
    }
}

/// What the moves between some cells cost, summed as the distances of a search that met them in this order are.
#[inline]
pub(crate) fn path_cost(ground @ Ground { space, .. }: Ground, is_backward: bool, cells: &[Cell]) -> f64 {
    let moves = (cells.len() - 1) as u32;
    match space.sums {
        _ if space.features & UNEVEN == 0 => f64::from(moves) * space.table.shortest,
        Sums::Coded(code) if !space.has_costs() && space.has_byte_moves() && space.links.is_empty() => {
            let is_diagonal =
                |pair: &&[Cell]| (pair[0].row() != pair[1].row()) & (pair[0].col() != pair[1].col());
            let diagonal = cells.windows(2).filter(is_diagonal).count() as u32;
            code.of_moves(MoveCounts { straight: moves - diagonal, diagonal })
        }
        _ => sum_of_moves(space, Ways::new(ground, space.sums, is_backward), cells),
    }
}

fn sum_of_moves(space: &Space, ways: Ways<f64>, cells: &[Cell]) -> f64 {
    let price = |from: Cell, to: Cell| {
        if !ways.are_short_and_flat() || !space.links.is_empty() {
            return ways.price_between(from, to).unwrap_or(f64::INFINITY);
        }
        let direction = if from.row() == to.row() { 1 } else { 4 * usize::from(from.col() != to.col()) };
        ways.short_price(space.shape.position(from), space.shape.position(to), direction)
    };
    space.sums.distance(cells.windows(2).fold(0.0, |sum, pair| sum + price(pair[0], pair[1])))
}
