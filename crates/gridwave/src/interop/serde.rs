//! The stored forms of grids and paths, and of the small types in them.
//!
//! Every release reads every earlier version, and writes the earliest that holds the value. So that formats without
//! names for fields work too, the version comes first, a new version only adds fields at the end, and the order of
//! fields and of variants never changes. Version 2 adds a grid's relief, sizes by row and links, and a path's points
//! and turns, and has more moves.

use serde::de::Error as _;
use serde::ser::Error as _;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use super::versions::{self, Versioned, known_version};
use crate::kernels::general::turns::Turning;
use crate::{Cell, Corners, Grid, Link, Moves, Path, Sides, Slope, StepCost, memory};

/// In a cell's byte, beside its open sides.
const NOT_CLOSED: u8 = 16;

/// Stores a type as its twin here does.
macro_rules! stored_as {
    ($($public:ty => $twin:ty),*) => {$(
        impl Serialize for $public {
            fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
                <$twin>::serialize(self, serializer)
            }
        }

        impl<'de> Deserialize<'de> for $public {
            fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
                <$twin>::deserialize(deserializer)
            }
        }
    )*};
}

stored_as!(
    Cell => StoredCell,
    Sides => StoredSides,
    Moves => StoredMoves,
    Corners => StoredCorners,
    StepCost => StoredStepCost,
    Slope => StoredSlope,
    Path => StoredPath,
    Grid => StoredGrid
);

#[derive(Serialize, Deserialize)]
#[serde(remote = "Cell", rename = "Cell")]
struct StoredCell {
    #[serde(getter = "row_of")]
    row: usize,
    #[serde(getter = "col_of")]
    col: usize,
}

fn row_of(cell: &Cell) -> usize {
    cell.row()
}

fn col_of(cell: &Cell) -> usize {
    cell.col()
}

impl From<StoredCell> for Cell {
    fn from(StoredCell { row, col }: StoredCell) -> Self {
        Self::new(row, col)
    }
}

#[derive(Serialize, Deserialize)]
#[serde(remote = "Moves", rename = "Moves", rename_all = "lowercase")]
enum StoredMoves {
    Four,
    Eight,
    Sixteen,
    Any,
}

#[derive(Serialize, Deserialize)]
#[serde(remote = "Corners", rename = "Corners", rename_all = "lowercase")]
enum StoredCorners {
    Never,
    One,
    Always,
}

#[derive(Serialize, Deserialize)]
#[serde(remote = "StepCost", rename = "StepCost", rename_all = "lowercase")]
enum StoredStepCost {
    Entered,
    Mean,
}

#[derive(Serialize, Deserialize)]
#[serde(remote = "Slope", rename = "Slope", rename_all = "lowercase")]
enum StoredSlope {
    Tobler,
    Naismith,
    Table(Vec<(f64, f64)>),
}

/// Their mask.
struct StoredSides;

impl StoredSides {
    fn serialize<S: Serializer>(sides: &Sides, serializer: S) -> Result<S::Ok, S::Error> {
        sides.bits().serialize(serializer)
    }

    fn deserialize<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Sides, D::Error> {
        let mask = u8::deserialize(deserializer)?;
        Sides::from_bits(mask).ok_or_else(|| D::Error::custom(format_args!("sides are 0 to 15, not {mask}")))
    }
}

#[derive(Serialize, Deserialize)]
#[serde(rename = "Path")]
struct PathFields {
    #[serde(deserialize_with = "known_version")]
    version: u32,
    cells: Vec<Cell>,
    cost: f64,
    found: bool,
    /// This and the next are present from version 2.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    points: Option<Option<Vec<(f64, f64)>>>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    turns: Option<TurnFields>,
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct TurnFields {
    cost: f64,
    heading: Option<(f64, f64)>,
}

impl Versioned for PathFields {
    const NAME: &str = "Path";
    const FIELDS: &[&str] = &["version", "cells", "cost", "found", "points", "turns"];
    const IN_VERSION_1: usize = 4;
}

struct StoredPath;

impl StoredPath {
    fn serialize<S: Serializer>(path: &Path, serializer: S) -> Result<S::Ok, S::Error> {
        let Path { cells, points, cost, found, turning } = path.copied().map_err(S::Error::custom)?;
        let is_new =
            !points.is_empty() || turning.is_given() || cells.windows(2).any(|pair| squared_gap(pair) > 2);
        let points = is_new.then_some(Some(points).filter(|points| !points.is_empty()));
        let turns = is_new.then_some(TurnFields { cost: turning.cost, heading: turning.heading });
        PathFields { version: 1 + u32::from(is_new), cells, cost, found, points, turns }.serialize(serializer)
    }

    fn deserialize<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Path, D::Error> {
        let PathFields { version, cells, cost, found, points, turns } = versions::read(deserializer)?;
        let turning =
            turns.map_or_else(Turning::default, |TurnFields { cost, heading }| Turning { cost, heading });
        // From version 2, a move may be a link.
        let (points, gaps) =
            (points.flatten().unwrap_or_default(), if version == 1 { 1..=2 } else { 1..=usize::MAX });
        if !points.iter().all(|point| point.0.is_finite() && point.1.is_finite()) {
            return Err(D::Error::custom("a path's points must be finite"));
        } else if cells.is_empty() || !cells.windows(2).all(|pair| gaps.contains(&squared_gap(pair))) {
            return Err(D::Error::custom("a path needs one cell or more, each next to the one before"));
        } else if cost.is_nan() || cost < 0.0 {
            return Err(D::Error::custom(format_args!("a path costs 0 or more, not {cost}")));
        }
        Ok(Path { cells, points, cost, found, turning })
    }
}

/// The square of the length of a move between two cells, or a large number if they are far apart.
fn squared_gap(pair: &[Cell]) -> usize {
    pair[0].row().abs_diff(pair[1].row()).min(3).pow(2) + pair[0].col().abs_diff(pair[1].col()).min(3).pow(2)
}

#[derive(Serialize, Deserialize)]
#[serde(rename = "Grid", deny_unknown_fields)]
struct GridFields {
    #[serde(deserialize_with = "known_version")]
    version: u32,
    rows: usize,
    cols: usize,
    moves: Moves,
    corners: Corners,
    one_way: bool,
    step_cost: StepCost,
    sampling: (f64, f64),
    /// `None` if the sampling sets it.
    diagonal_cost: Option<f64>,
    cells: Vec<u8>,
    /// JSON has no infinity, so a wall's is `None`.
    costs: Option<Vec<Option<f64>>>,
    /// This and the rest are present from version 2.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    relief: Option<Option<Relief>>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    sampling_by_row: Option<Option<Vec<[f64; 2]>>>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    links: Option<Option<Vec<LinkFields>>>,
}

impl Versioned for GridFields {
    const NAME: &str = "Grid";
    const FIELDS: &[&str] = &[
        "version",
        "rows",
        "cols",
        "moves",
        "corners",
        "one_way",
        "step_cost",
        "sampling",
        "diagonal_cost",
        "cells",
        "costs",
        "relief",
        "sampling_by_row",
        "links",
    ];
    const IN_VERSION_1: usize = 11;
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct Relief {
    slope: Slope,
    /// `None` for a cell that has none.
    elevation: Vec<Option<f64>>,
}

#[derive(Serialize, Deserialize)]
#[serde(rename = "Link", deny_unknown_fields)]
struct LinkFields {
    a: Cell,
    b: Cell,
    cost: f64,
    one_way: bool,
}

/// With `None` for each number that is not finite.
fn finite<E: serde::ser::Error>(numbers: &[f64]) -> Result<Vec<Option<f64>>, E> {
    memory::collected(numbers.iter().map(|&number| number.is_finite().then_some(number))).map_err(E::custom)
}

fn filled_with(missing: f64, numbers: &[Option<f64>]) -> crate::Result<Vec<f64>> {
    memory::collected(numbers.iter().map(|number| number.unwrap_or(missing)))
}

struct StoredGrid;

impl StoredGrid {
    fn serialize<S: Serializer>(grid: &Grid, serializer: S) -> Result<S::Ok, S::Error> {
        let settings = (0..grid.space.shape.len()).map(|index| grid.space.terrain.get(index));
        let cells = settings.map(|cell| cell.sides.bits() | if cell.closed { 0 } else { NOT_CLOSED });
        let relief = grid
            .slope()
            .map(|slope| Ok(Relief { slope: slope.clone(), elevation: finite(grid.space.heights())? }));
        let by_row = grid.sampling_by_row().map(memory::copied).transpose().map_err(S::Error::custom)?;
        let links = grid.links().map(|Link { a, b, cost, one_way }| LinkFields { a, b, cost, one_way });
        let links = Some(Vec::from_iter(links)).filter(|links| !links.is_empty());
        let is_new = relief.is_some()
            || by_row.is_some()
            || links.is_some()
            || !matches!(grid.moves(), Moves::Four | Moves::Eight);
        let fields = GridFields {
            version: 1 + u32::from(is_new),
            rows: grid.rows(),
            cols: grid.cols(),
            moves: grid.moves(),
            corners: grid.corners(),
            one_way: grid.is_one_way(),
            step_cost: grid.step_cost(),
            sampling: grid.sampling(),
            diagonal_cost: (!grid.space.rules.is_sampled()).then(|| grid.diagonal_cost()),
            cells: memory::collected(cells).map_err(S::Error::custom)?,
            costs: grid.has_costs().then(|| finite(grid.space.costs())).transpose()?,
            relief: is_new.then_some(relief.transpose()?),
            sampling_by_row: is_new.then_some(by_row),
            links: is_new.then_some(links),
        };
        fields.serialize(serializer)
    }

    fn deserialize<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Grid, D::Error> {
        let fields: GridFields = versions::read(deserializer)?;
        if let Some(at) = fields.cells.iter().position(|&cell| cell >= 2 * NOT_CLOSED) {
            return Err(D::Error::custom(format_args!("`cells[{at}]` is {}; use 0 to 31", fields.cells[at])));
        }
        fields.build().map_err(D::Error::custom)
    }
}

impl GridFields {
    fn build(self) -> crate::Result<Grid> {
        let open = memory::collected(self.cells.iter().map(|cell| cell & NOT_CLOSED != 0))?;
        let sides = memory::collected(self.cells.into_iter().map(Sides::truncated))?;
        let costs = self.costs.map(|costs| filled_with(f64::INFINITY, &costs)).transpose()?;
        let relief = self.relief.flatten();
        let heights = relief.as_ref().map(|relief| filled_with(f64::NAN, &relief.elevation)).transpose()?;
        let mut builder = Grid::builder(self.rows, self.cols)
            .open(&open)
            .sides(&sides)
            .moves(self.moves)
            .corners(self.corners)
            .one_way(self.one_way)
            .step_cost(self.step_cost)
            .sampling(self.sampling.0, self.sampling.1);
        if let Some(cost) = self.diagonal_cost {
            builder = builder.diagonal_cost(cost);
        }
        if let Some(Some(sizes)) = &self.sampling_by_row {
            builder = builder.sampling_by_row(sizes);
        }
        if let Some(costs) = &costs {
            builder = builder.costs(costs);
        }
        if let Some((relief, heights)) = relief.zip(heights.as_ref()) {
            builder = builder.elevation(heights).slope(relief.slope);
        }
        let mut grid = builder.build()?;
        for LinkFields { a, b, cost, one_way } in self.links.flatten().unwrap_or_default() {
            grid.space.link(Link { a, b, cost, one_way })?;
        }
        Ok(grid)
    }
}
