//! Rasters and routes, in files that lie where a map does.

use std::io::{self, Write};
use std::path::{Path, PathBuf};

use gridwave_maps::Placement;
use gridwave_maps::write::{self, FileKind, Route};
use numpy::PyReadonlyArray1;
use pyo3::prelude::*;

use crate::errors::ArgumentError;
use crate::placement::Parts;

/// A value for each cell, in reading order.
#[derive(FromPyObject)]
pub enum Values<'py> {
    Floats(PyReadonlyArray1<'py, f64>),
    Labels(PyReadonlyArray1<'py, u32>),
}

#[pyfunction]
pub fn save_raster(
    file: PathBuf,
    shape: [usize; 2],
    placement: Option<Parts>,
    values: Values<'_>,
) -> PyResult<()> {
    let kind = FileKind::of(&file).filter(|kind| matches!(kind, FileKind::Tif | FileKind::Asc));
    let kind = kind
        .ok_or_else(|| ArgumentError::new_err(format!("`file` is {file:?}; end its name in .tif or .asc")))?;
    let placement = placement.map(Placement::from);
    let frame = (shape, placement.as_ref());
    let beside =
        kind.beside(&file, frame.1).map_err(|error| ArgumentError::new_err(error.with_keywords()))?;
    save_whole(&file, |out| match &values {
        Values::Floats(values) => {
            write::floats(out, kind, frame, values.as_slice().map_err(io::Error::other)?)
        }
        Values::Labels(values) => {
            write::labels(out, kind, frame, values.as_slice().map_err(io::Error::other)?)
        }
    })?;
    beside.outdated.iter().try_for_each(std::fs::remove_file)?;
    Ok(beside
        .prj
        .iter()
        .try_for_each(|(path, text)| save_whole(path, |out| out.write_all(text.as_bytes())))?)
}

/// The names of a route's ends, its cost, and the `[row, col]` that it runs through.
type RouteParts = ([String; 2], f64, Vec<[f64; 2]>);

/// Returns what to warn of.
#[pyfunction]
pub fn save_routes(
    file: PathBuf,
    rows: usize,
    placement: Option<Parts>,
    routes: Vec<RouteParts>,
) -> PyResult<Option<&'static str>> {
    if !file.extension().is_some_and(|end| end.eq_ignore_ascii_case("geojson")) {
        return Err(ArgumentError::new_err(format!("`file` is {file:?}; end its name in .geojson")));
    }
    let route = |(ends, cost, line): RouteParts| Route {
        ends,
        cost,
        points: line.into_iter().map(Into::into).collect(),
    };
    let (routes, placement) =
        (routes.into_iter().map(route).collect::<Vec<_>>(), placement.map(Placement::from));
    save_whole(&file, |out| write::routes(out, rows, placement.as_ref(), &routes))?;
    Ok(write::routes_lose_system(placement.as_ref()))
}

/// Writes a file whole or not at all, with an error that names it.
pub fn save_whole(file: &Path, fill: impl FnOnce(&mut dyn Write) -> io::Result<()>) -> io::Result<()> {
    gridwave_run::save_whole(file, fill)
        .map_err(|error| io::Error::new(error.kind(), format!("cannot write {file:?}: {error}")))
}
