//! Building a grid, reading it back, and making others from it.

use gridwave::{Cell, Grid, Sides, Slope};
use wasm_bindgen::prelude::*;

use crate::host::{self, Result};

/// A grid or a lattice.
#[wasm_bindgen]
pub struct Engine(pub(crate) Grid);

/// `mask` has been checked to be from 0 to 15.
pub fn sides_of(mask: u8) -> Sides {
    Sides::from_bits(mask).unwrap_or(Sides::ALL)
}

/// A `Uint8Array`, converted in place. `None` if it is undefined.
pub fn read_flags(array: &JsValue, len: usize) -> Result<Option<Vec<bool>>> {
    Ok(host::read::<u8>(array, len)?.map(|bytes| bytes.into_iter().map(|byte| byte != 0).collect()))
}

#[wasm_bindgen]
impl Engine {
    /// `open` and `sides` are `Uint8Array`s and `costs` and `elevation` are `Float64Array`s, with a value for each cell,
    /// or undefined. `slope_table` has slopes and factors in turn.
    #[wasm_bindgen(constructor)]
    #[allow(clippy::too_many_arguments)]
    pub fn new(
        rows: usize,
        cols: usize,
        open: &JsValue,
        sides: &JsValue,
        costs: &JsValue,
        elevation: &JsValue,
        one_way: bool,
        moves: &str,
        corners: &str,
        diagonal_cost: Option<f64>,
        step_cost: &str,
        sampling: Option<Vec<f64>>,
        slope_name: Option<String>,
        slope_table: Option<Vec<f64>>,
    ) -> Result<Engine> {
        let len = rows.saturating_mul(cols);
        let mut builder = Grid::builder(rows, cols)
            .one_way(one_way)
            .moves(host::rule(moves)?)
            .corners(host::rule(corners)?)
            .step_cost(host::rule(step_cost)?);
        if let Some(&[dy, dx]) = sampling.as_deref() {
            builder = builder.sampling(dy, dx);
        }
        if let Some(name) = slope_name {
            builder = builder.slope(host::rule(&name)?);
        }
        if let Some(table) = slope_table {
            builder = builder.slope(Slope::Table(
                table.as_chunks().0.iter().map(|&[slope, factor]| (slope, factor)).collect(),
            ));
        }
        if let Some(cost) = diagonal_cost {
            builder = builder.diagonal_cost(cost);
        }
        let open = read_flags(open, len)?;
        let sides: Option<Vec<Sides>> =
            host::read(sides, len)?.map(|masks| masks.into_iter().map(sides_of).collect());
        let (costs, elevation) = (host::read::<f64>(costs, len)?, host::read::<f64>(elevation, len)?);
        if let Some(open) = &open {
            builder = builder.open(open);
        }
        if let Some(sides) = &sides {
            builder = builder.sides(sides);
        }
        if let Some(costs) = &costs {
            builder = builder.costs(costs);
        }
        if let Some(elevation) = &elevation {
            builder = builder.elevation(elevation);
        }
        Ok(Self(builder.build()?))
    }

    #[wasm_bindgen(js_name = countsSteps)]
    pub fn counts_steps(&self) -> bool {
        self.0.counts_steps()
    }

    /// A buffer of bytes.
    pub fn passable(&self) -> Result<JsValue> {
        self.each_cell(|cell| u8::from(self.0.is_open(cell)))
    }

    /// A buffer of `f64`, or null.
    pub fn costs(&self) -> Result<JsValue> {
        if self.0.has_costs() {
            self.each_cell(|cell| self.0.cost(cell).unwrap_or_default())
        } else {
            Ok(JsValue::NULL)
        }
    }

    /// A buffer of `f64`, or null.
    pub fn elevation(&self) -> Result<JsValue> {
        self.0.elevation().map_or(Ok(JsValue::NULL), host::buffer)
    }

    #[wasm_bindgen(js_name = hasFarMoves)]
    pub fn has_far_moves(&self) -> bool {
        self.0.has_far_moves()
    }

    #[wasm_bindgen(js_name = isOpen)]
    pub fn is_open(&self, row: usize, col: usize) -> bool {
        self.0.is_open((row, col))
    }

    pub fn copy(&self) -> Result<Engine> {
        // Cloning traps if memory runs out, so this comes first.
        let layers = usize::from(self.0.has_costs()) + usize::from(self.0.elevation().is_some());
        std::hint::black_box(host::collected::<u8>(
            self.len().saturating_mul(8 + 8 * layers),
            std::iter::empty(),
        )?);
        Ok(Self(self.0.clone()))
    }

    /// `costs` is a `Float64Array`.
    #[wasm_bindgen(js_name = withCosts)]
    pub fn with_costs(&self, costs: &JsValue) -> Result<Engine> {
        Ok(Self(self.0.with_costs(&host::read::<f64>(costs, self.len())?.unwrap_or_default())?))
    }

    pub fn prepare(&mut self) -> Result<bool> {
        Ok(self.0.prepare()?)
    }

    #[wasm_bindgen(js_name = forSize)]
    pub fn for_size(&self, size: usize) -> Result<Engine> {
        Ok(Self(self.0.for_size(size)?))
    }

    pub fn inflated(&self, radius: f64) -> Result<Engine> {
        Ok(Self(self.0.inflated(radius)?))
    }
}

impl Engine {
    pub(crate) fn len(&self) -> usize {
        self.0.rows() * self.0.cols()
    }

    fn each_cell<T: bytemuck::Pod>(&self, value: impl Fn(Cell) -> T) -> Result<JsValue> {
        let cells = (0..self.0.rows()).flat_map(|row| (0..self.0.cols()).map(move |col| Cell::new(row, col)));
        host::buffer(&host::collected(self.len(), cells.map(value))?)
    }
}
