//! What a picture shows.

use std::io;

use gridwave::{Cell, Distances, Flow, Grid, Labels, Path, Region, UNREACHED};
use unicode_normalization::UnicodeNormalization;

use crate::Hexagons;

/// Distances in reading order: from a [`Distances`], a `&[u32]` or a `&[f64]`.
#[derive(Clone, Copy, Debug)]
pub enum Values<'a> {
    /// With [`UNREACHED`] for cells that were not reached.
    Steps(&'a [u32]),
    /// With infinity for cells that were not reached. NaN is taken the same way.
    Costs(&'a [f64]),
}

impl Values<'_> {
    #[inline]
    pub(crate) fn get(self, index: usize) -> Option<f64> {
        match self {
            Self::Steps(steps) => {
                steps.get(index).filter(|&&steps| steps != UNREACHED).map(|&steps| steps.into())
            }
            Self::Costs(costs) => costs.get(index).copied().filter(|cost| cost.is_finite()),
        }
    }

    fn len(self) -> usize {
        match self {
            Self::Steps(steps) => steps.len(),
            Self::Costs(costs) => costs.len(),
        }
    }
}

impl<'a> From<&'a Distances> for Values<'a> {
    fn from(distances: &'a Distances) -> Self {
        distances.steps().map_or_else(|| Self::Costs(distances.costs().unwrap_or_default()), Self::Steps)
    }
}

impl<'a> From<&'a [u32]> for Values<'a> {
    fn from(steps: &'a [u32]) -> Self {
        Self::Steps(steps)
    }
}

impl<'a> From<&'a [f64]> for Values<'a> {
    fn from(costs: &'a [f64]) -> Self {
        Self::Costs(costs)
    }
}

/// What a search says of its path, besides the cells.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Outcome {
    /// With no cells at all, the limit of the search.
    pub cost: f64,
    pub found: bool,
}

/// What labels stand for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Meaning {
    NearestSource,
    Component,
}

impl Meaning {
    pub fn name(self) -> &'static str {
        match self {
            Self::NearestSource => "nearest source",
            Self::Component => "component",
        }
    }
}

/// A grid, and any results to draw on it. Costs, walls between cells and one-way sides come from the grid.
///
/// A cell takes the colour of its label, or else of its distance, the region or its cost. An animation
/// of a scene without distances works them out from the sources, as far as the path or the region goes.
#[derive(Clone, Debug)]
pub struct Scene<'a> {
    pub(crate) grid: &'a Grid,
    pub(crate) title: String,
    pub(crate) tunnels: bool,
    pub(crate) hexagons: Option<Hexagons>,
    pub(crate) hours: bool,
    pub(crate) sources: Vec<Cell>,
    pub(crate) goals: Vec<Cell>,
    pub(crate) distances: Option<Values<'a>>,
    pub(crate) region: Option<&'a Region>,
    pub(crate) route: &'a [Cell],
    /// The `(row, col)` through which the route runs, if not from centre to centre.
    pub(crate) points: Option<&'a [(f64, f64)]>,
    /// The search result that `route` belongs to, if any.
    pub(crate) path: Option<Outcome>,
    pub(crate) labels: Option<(&'a [u32], Meaning)>,
    pub(crate) flow: Option<&'a Flow>,
    /// More routes, each as the `(row, col)` that it runs through.
    pub(crate) lines: Vec<&'a [(f64, f64)]>,
    /// Across and then down: the coordinate of the map's edge, and what each cell adds to it.
    pub(crate) axes: Option<[[f64; 2]; 2]>,
    /// Each is empty, or has a value for each cell.
    pub(crate) unknown: &'a [bool],
    pub(crate) too_near: &'a [bool],
}

impl<'a> Scene<'a> {
    /// The grid alone.
    pub fn new(grid: &'a Grid) -> Self {
        Self {
            grid,
            title: String::new(),
            tunnels: false,
            hexagons: None,
            hours: false,
            sources: Vec::new(),
            goals: Vec::new(),
            distances: None,
            region: None,
            route: &[],
            points: None,
            path: None,
            labels: None,
            flow: None,
            lines: Vec::new(),
            axes: None,
            unknown: &[],
            too_near: &[],
        }
    }

    /// A heading, such as the map's file name; any text is safe. Pictures add the size and the result themselves.
    pub fn title(self, title: impl AsRef<str>) -> Self {
        // macOS gives a file's name with its Korean syllables and accented letters in parts.
        Self { title: crate::escape::plain(title.as_ref()).nfc().collect(), ..self }
    }

    /// Whether open sides are drawn as pipes. By default, closed sides are drawn as walls.
    pub fn tunnels(self, tunnels: bool) -> Self {
        Self { tunnels, ..self }
    }

    /// How the cells lie, if they are hexagons. Only a PNG, an SVG and a GIF show that.
    pub fn hexagons(self, hexagons: Option<Hexagons>) -> Self {
        Self { hexagons, ..self }
    }

    /// Whether a page counts in hours, as SWEA 1953 does: a source is reached in hour 1.
    pub fn hours(self, hours: bool) -> Self {
        Self { hours, ..self }
    }

    /// Where the map lies, as rasterio's `[a, b, c, d, e, f]`. Unless it is rotated, the axes then show its coordinates.
    pub fn axes(self, transform: Option<[f64; 6]>) -> Self {
        let upright = transform.filter(|&[_, b, _, d, ..]| b == 0.0 && d == 0.0);
        Self { axes: upright.map(|[a, _, c, _, e, f]| [[c, a], [f, e]]), ..self }
    }

    /// For each cell, whether a robot's map leaves it unknown. Pictures are cropped to the rest. It may be empty.
    pub fn unknown(self, unknown: &'a [bool]) -> Self {
        Self { unknown, ..self }
    }

    /// For each cell, whether it is floor that was closed to keep a unit off the walls. It may be empty.
    pub fn too_near(self, too_near: &'a [bool]) -> Self {
        Self { too_near, ..self }
    }

    /// Any number of routes, each as the `(row, col)` that it runs through.
    pub fn lines(self, lines: impl IntoIterator<Item = &'a [(f64, f64)]>) -> Self {
        Self { lines: lines.into_iter().collect(), ..self }
    }

    /// The cells where the search starts. By default, a path's first cell.
    pub fn sources(self, cells: impl IntoIterator<Item = impl Into<Cell>>) -> Self {
        Self { sources: cells.into_iter().map(Into::into).collect(), ..self }
    }

    /// The cells that the search looks for. By default, the last cell of a path that was found.
    pub fn goals(self, cells: impl IntoIterator<Item = impl Into<Cell>>) -> Self {
        Self { goals: cells.into_iter().map(Into::into).collect(), ..self }
    }

    /// Each cell's distance, as a colour and, where there is room, a number.
    pub fn distances(self, distances: impl Into<Values<'a>>) -> Self {
        Self { distances: Some(distances.into()), ..self }
    }

    /// The cells within reach. Distances outside it are not shown.
    pub fn region(self, region: &'a Region) -> Self {
        Self { region: Some(region), ..self }
    }

    /// A path. One that was not found is drawn as stopping short.
    pub fn path(self, path: &'a Path) -> Self {
        self.path_parts(path.cells(), path.cost(), path.found()).points(path.points())
    }

    /// [`Scene::path`] for a path that was stored as its parts.
    pub fn path_parts(self, cells: &'a [Cell], cost: f64, found: bool) -> Self {
        Self { route: cells, path: Some(Outcome { cost, found }), ..self }
    }

    /// The points of a path at any angle, which is then drawn through them wherever a picture is fine enough.
    pub fn points(self, points: Option<&'a [(f64, f64)]>) -> Self {
        Self { points, ..self }
    }

    /// That a search for a path, up to the cost `within`, found none.
    pub fn no_path(self, within: Option<f64>) -> Self {
        self.path_parts(&[], within.unwrap_or(f64::INFINITY), false)
    }

    /// Any walk from cell to cell, drawn like a path.
    pub fn route(self, cells: &'a [Cell]) -> Self {
        Self { route: cells, path: None, ..self }
    }

    /// Each cell's nearest source, as any number, or [`UNREACHED`] for none. It takes the place of any components.
    pub fn zones(self, labels: &'a [u32]) -> Self {
        Self { labels: Some((labels, Meaning::NearestSource)), ..self }
    }

    /// Each cell's component, in place of any nearest sources.
    pub fn components(self, labels: &'a Labels) -> Self {
        Self { labels: Some((labels.as_slice(), Meaning::Component)), ..self }
    }

    /// Each cell's next move, as an arrow.
    pub fn flow(self, flow: &'a Flow) -> Self {
        Self { flow: Some(flow), ..self }
    }

    /// The sources, or else the route's first cell.
    pub(crate) fn starts(&self) -> &[Cell] {
        if self.sources.is_empty() { self.route.get(..1).unwrap_or_default() } else { &self.sources }
    }

    /// Fails, with [`io::ErrorKind::InvalidInput`], if something in the scene does not fit the grid.
    pub fn check(&self) -> io::Result<()> {
        let (rows, cols) = (self.grid.rows(), self.grid.cols());
        let misfit = |what: String| {
            let message = format!("{what}, but the grid has {rows} rows and {cols} columns");
            Err(io::Error::new(io::ErrorKind::InvalidInput, message))
        };
        for (name, len) in [
            ("distances", self.distances.map(Values::len)),
            ("labels", self.labels.map(|(labels, _)| labels.len())),
            ("cells that may be unknown", Some(self.unknown.len()).filter(|&len| len > 0)),
            ("cells that may be too near a wall", Some(self.too_near.len()).filter(|&len| len > 0)),
            ("moves in the flow", self.flow.map(|flow| flow.as_slice().len())),
        ] {
            if let Some(len) = len.filter(|&len| len != rows * cols) {
                return misfit(format!("there are {len} {name}"));
            }
        }
        for (name, cells) in [
            ("a source is at", &self.sources[..]),
            ("a goal is at", &self.goals),
            ("the path visits", self.route),
        ] {
            if let Some(cell) = cells.iter().find(|cell| cell.row() >= rows || cell.col() >= cols) {
                return misfit(format!("{name} {cell}"));
            }
        }
        Ok(())
    }
}
