//! Moving values to and from JavaScript, through the functions of `web/src/package/host.ts`.
//!
//! Those are handed slices as views of this module's memory, so an array is copied only once. Large buffers are made
//! here and not by the glue, so that running out of memory is an error and not a trap.

use bytemuck::{Pod, Zeroable};
use gridwave::{Cell, ErrorKind, NamedRule, Path};
use wasm_bindgen::prelude::*;

// The path is from web/generated/gridwave-wasm, where the glue is written.
#[wasm_bindgen(raw_module = "../../src/package/host")]
extern "C" {
    #[wasm_bindgen(js_name = makeError)]
    fn make_error(kind: &str, message: &str, cell: &[usize]) -> JsValue;
    #[wasm_bindgen(js_name = makePath)]
    fn make_path(cells: &[usize], points: &[f64], cost: f64, found: Option<bool>) -> JsValue;
    #[wasm_bindgen(js_name = makeCells)]
    fn make_cells(cells: &[usize]) -> JsValue;
    #[wasm_bindgen(js_name = makeRoutes)]
    pub fn make_routes(indices: JsValue, costs: JsValue, previous: JsValue) -> JsValue;

    #[wasm_bindgen(js_name = copyIn)]
    fn copy_in(from: &JsValue, start: usize, to: &mut [u8]);
    #[wasm_bindgen(js_name = copyOut, catch)]
    fn copy_out(from: &[u8], to: &JsValue) -> std::result::Result<JsValue, JsValue>;
}

/// What JavaScript is to throw.
pub struct Thrown(JsValue);

pub type Result<T> = std::result::Result<T, Thrown>;

impl From<Thrown> for JsValue {
    fn from(thrown: Thrown) -> Self {
        thrown.0
    }
}

impl From<gridwave::Error> for Thrown {
    fn from(error: gridwave::Error) -> Self {
        let kind = match error.kind() {
            ErrorKind::OutsideGrid | ErrorKind::SourceOnWall => "cell",
            ErrorKind::OutOfMemory => "memory",
            _ => "argument",
        };
        let cell = error.cell().map(|cell| vec![cell.row(), cell.col()]).unwrap_or_default();
        Self(make_error(kind, &error.to_string(), &cell))
    }
}

fn out_of_memory() -> Thrown {
    Thrown(make_error(
        "memory",
        "out of memory; use a smaller grid, or free() those that you are done with",
        &[],
    ))
}

/// A rule of movement, by its name.
pub fn rule<T: NamedRule>(name: &str) -> Result<T> {
    let message = || format!("`{}` is {name:?}; use one of {}", T::OPTION, T::NAMES.join(", "));
    T::named(name).ok_or_else(|| Thrown(make_error("argument", &message(), &[])))
}

pub fn zeroed<T: Zeroable>(len: usize) -> Result<Vec<T>> {
    bytemuck::try_zeroed_vec(len).map_err(|()| out_of_memory())
}

/// The first `len` items.
pub fn collected<T>(len: usize, items: impl Iterator<Item = T>) -> Result<Vec<T>> {
    let mut list = Vec::new();
    list.try_reserve_exact(len).map_err(|_| out_of_memory())?;
    list.extend(items.take(len));
    Ok(list)
}

/// A copy of a typed array of `len` values of `T`. `None` if it is undefined.
pub fn read<T: Pod>(array: &JsValue, len: usize) -> Result<Option<Vec<T>>> {
    if array.is_undefined() {
        return Ok(None);
    }
    let mut values = zeroed(len)?;
    read_into(array, 0, &mut values);
    Ok(Some(values))
}

/// Copies over some values as many from a typed array of their type, from its position `start`.
pub fn read_into<T: Pod>(array: &JsValue, start: usize, values: &mut [T]) {
    copy_in(array, start * size_of::<T>(), bytemuck::cast_slice_mut(values));
}

/// Copies values over a typed array of their type and length. If that is undefined, it returns a new `ArrayBuffer`.
pub fn write<T: Pod>(values: &[T], to: &JsValue) -> Result<JsValue> {
    copy_out(bytemuck::cast_slice(values), to).map_err(|_| out_of_memory())
}

/// A new `ArrayBuffer` of the values.
pub fn buffer<T: Pod>(values: &[T]) -> Result<JsValue> {
    write(values, &JsValue::UNDEFINED)
}

pub fn read_cells(flat: &[usize]) -> Result<Vec<Cell>> {
    collected(flat.len() / 2, flat.chunks_exact(2).map(|pair| Cell::new(pair[0], pair[1])))
}

fn flat(cells: &[Cell]) -> Result<Vec<[usize; 2]>> {
    collected(cells.len(), cells.iter().map(|cell| [cell.row(), cell.col()]))
}

pub fn cells(cells: &[Cell]) -> Result<JsValue> {
    Ok(make_cells(flat(cells)?.as_flattened()))
}

/// A `Path`, or null.
pub fn path(path: Option<&Path>) -> Result<JsValue> {
    path.map_or(Ok(JsValue::NULL), |path| path_object(path, None))
}

/// A path that says whether it ends on its goal, or null.
pub fn approach(path: Option<&Path>) -> Result<JsValue> {
    path.map_or(Ok(JsValue::NULL), |path| path_object(path, Some(path.found())))
}

fn path_object(path: &Path, found: Option<bool>) -> Result<JsValue> {
    let points = path.points().unwrap_or_default();
    let points = collected(points.len(), points.iter().map(|&(row, col)| [row, col]))?;
    Ok(make_path(flat(path.cells())?.as_flattened(), points.as_flattened(), path.cost(), found))
}
