//! The questions.

use std::cell::RefCell;

use bytemuck::Pod;
use gridwave::{Cell, Flow, Number, Region, Search};
use wasm_bindgen::prelude::*;

use crate::grid::Engine;
use crate::host::{self, Result};

/// What a search is to give. Arrays are given as buffers, and in reading order.
#[wasm_bindgen]
pub enum Wanted {
    /// Distances as `u32`. These three are written over `map`, or with a goal, its path is read off `map`.
    Steps,
    Singles,
    Doubles,
    /// The `u32` indices of the cells reached.
    Reach,
    Count,
    Routes,
    Path,
    /// The beginning of the path that is given as `goals`, for the budget `within`.
    Truncate,
    Nearest,
    /// A flow's changes as `i8`, and as `i32`. These two are written over any `map`.
    Flow,
    WideFlow,
}

/// The buffer for distance maps is kept from one search to the next up to this size, since clearing a new one would
/// take a good part of the search's time.
const KEPT_BYTES: usize = 16 << 20;

#[wasm_bindgen]
impl Engine {
    #[allow(clippy::too_many_arguments)]
    pub fn search(
        &self,
        wanted: Wanted,
        sources: &[usize],
        goals: &[usize],
        blocked: &[usize],
        within: f64,
        initial: Option<Vec<f64>>,
        reverse: bool,
        closest: bool,
        turn_cost: f64,
        heading: Option<Vec<f64>>,
        map: &JsValue,
    ) -> Result<JsValue> {
        let (sources, goals) = (host::read_cells(sources)?, host::read_cells(goals)?);
        let mut search =
            self.0.search(&sources[..]).within(within).reverse(reverse).blocked(host::read_cells(blocked)?);
        if let Some(values) = &initial {
            search = search.initial(values);
        }
        let search = search.turn_cost(turn_cost).heading(heading.map(|change| (change[0], change[1])));
        let flow = || if closest { search.closest_flow() } else { search.flow() };
        match wanted {
            Wanted::Steps => self.distances::<u32>(&search, goals.first(), map),
            Wanted::Singles => self.distances::<f32>(&search, goals.first(), map),
            Wanted::Doubles => self.distances::<f64>(&search, goals.first(), map),
            Wanted::Reach => indices(&search.reach()?),
            Wanted::Count => Ok((search.count()? as f64).into()),
            Wanted::Routes => {
                let routes = search.routes()?;
                Ok(host::make_routes(
                    host::buffer(&host::collected(
                        routes.len(),
                        routes.cells().map(|cell| cell.row() * self.0.cols() + cell.col()),
                    )?)?,
                    host::buffer(routes.costs())?,
                    host::buffer(&host::collected(routes.len(), routes.previous())?)?,
                ))
            }
            Wanted::Path if closest => host::approach(search.closest(&goals[..])?.as_ref()),
            Wanted::Path => host::path(search.path(&goals[..])?.as_ref()),
            Wanted::Truncate => host::approach(Some(&search.truncate(&goals[..], within)?)),
            Wanted::Nearest => host::buffer(search.nearest()?.as_slice()),
            Wanted::Flow if self.0.axes().len() == 2 => host::write(flow()?.as_slice(), map),
            Wanted::Flow => self.changes(&flow()?, |change| change as i8, map),
            Wanted::WideFlow => self.changes(&flow()?, |change| change, map),
        }
    }

    /// The commonest search, with no lists to copy in.
    pub fn path(&self, row: usize, col: usize, goal_row: usize, goal_col: usize) -> Result<JsValue> {
        let (source, goal) = ([Cell::new(row, col)], [Cell::new(goal_row, goal_col)]);
        host::path(self.0.search(&source[..]).path(&goal[..])?.as_ref())
    }

    /// A path or null for each pair, or with `only_costs` one buffer of `f64`.
    pub fn batch(
        &self,
        starts: &[usize],
        goals: &[usize],
        blocked: &[usize],
        within: f64,
        only_costs: bool,
    ) -> Result<Vec<JsValue>> {
        let (starts, goals) = (host::read_cells(starts)?, host::read_cells(goals)?);
        let pairs = host::collected(starts.len(), starts.into_iter().zip(goals))?;
        let batch = self.0.batch().within(within).blocked(host::read_cells(blocked)?);
        if only_costs {
            return Ok(vec![host::buffer(&batch.path_costs(&pairs)?)?]);
        }
        batch.paths(&pairs)?.into_iter().map(|path| host::path(path.as_ref())).collect()
    }

    /// The `u32` indices of the cells seen. `opaque` is a `Uint8Array`, or undefined.
    pub fn visible(&self, row: usize, col: usize, radius: f64, opaque: &JsValue) -> Result<JsValue> {
        if opaque.is_undefined() {
            return indices(&self.0.visible((row, col), radius)?);
        }
        // Only the rows within the radius are copied.
        let (rows, cols) = (((radius / self.0.sampling().0) as usize).saturating_add(2), self.0.cols());
        let near = row.saturating_sub(rows) * cols..row.saturating_add(rows).min(self.0.rows()) * cols;
        with_buffer::<u8>(near.len(), |mask| {
            host::read_into(opaque, near.start, mask);
            indices(&self.0.visible_with((row, col), radius, |index| mask[index - near.start] != 0)?)
        })
    }

    /// A buffer of `u32`.
    pub fn components(&self) -> Result<JsValue> {
        host::buffer(self.0.components()?.as_slice())
    }

    pub fn smooth(&self, path: &[usize]) -> Result<JsValue> {
        host::cells(&self.0.smooth(host::read_cells(path)?)?)
    }

    #[wasm_bindgen(js_name = lineOfSight)]
    pub fn line_of_sight(&self, row: usize, col: usize, to_row: usize, to_col: usize) -> Result<bool> {
        Ok(self.0.line_of_sight((row, col), (to_row, to_col))?)
    }
}

impl Engine {
    fn distances<N: Number + Pod>(
        &self,
        search: &Search<&[Cell]>,
        goal: Option<&Cell>,
        array: &JsValue,
    ) -> Result<JsValue> {
        with_buffer::<N>(self.len(), |map| {
            if let Some(&goal) = goal {
                host::read_into(array, 0, map);
                return host::path(search.trace(map, goal)?.as_ref());
            }
            search.distances_into(map)?;
            host::write(map, array)
        })
    }

    fn changes<N: Pod>(&self, flow: &Flow, convert: impl Fn(i32) -> N, array: &JsValue) -> Result<JsValue> {
        with_buffer(self.len().saturating_mul(self.0.axes().len()), |changes| {
            self.0.write_changes(flow, changes, convert);
            host::write(changes, array)
        })
    }
}

/// Lends out a buffer of so many stale values.
fn with_buffer<N: Pod>(len: usize, work: impl FnOnce(&mut [N]) -> Result<JsValue>) -> Result<JsValue> {
    thread_local!(static KEPT: RefCell<Vec<u64>> = const { RefCell::new(Vec::new()) });
    let (mut words, count) = (KEPT.take(), len.div_ceil(size_of::<u64>() / size_of::<N>()));
    if words.len() < count {
        drop(words);
        words = host::zeroed(count)?;
    }
    let answer = work(&mut bytemuck::cast_slice_mut(&mut words)[..len]);
    if size_of_val(&words[..]) <= KEPT_BYTES {
        KEPT.set(words);
    }
    answer
}

fn indices(region: &Region) -> Result<JsValue> {
    host::buffer(&host::collected(region.len(), region.indices())?)
}
