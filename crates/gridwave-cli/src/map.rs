//! The arguments that the commands on a map share, and reading the map.

use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail};
use clap::ValueHint;
use gridwave::{Corners, Moves, Slope, StepCost};
use gridwave_maps::{Cells, Elevation, Format, Header, Map, Margin, Options, Sampling, Unknown};

use crate::loaded::Loaded;
use crate::picture::{Picture, PictureArgs};
use crate::progress::Progress;
use crate::values::Place;
use crate::{input, output, targets, values};

const READING: &str = "Reading the map";
const MOVING: &str = "Rules of movement";

#[derive(clap::Args)]
pub struct MapArgs {
    /// The map: a text maze, table, image, array, raster, ROS .yaml, .map or judge input; - is standard input
    #[arg(value_hint = ValueHint::FilePath)]
    map: PathBuf,

    /// Print one JSON object
    #[arg(long)]
    pub json: bool,
    #[command(flatten)]
    pub picture: PictureArgs,

    /// The map's format [default: found from the content]
    #[arg(long, value_name = "F", value_parser = values::named::<Format>(), help_heading = READING)]
    format: Option<Format>,
    /// Which case of a swea1953 file, from 1
    #[arg(long, value_name = "K", value_parser = values::positive, help_heading = READING)]
    case: Option<usize>,
    /// A symbol, number, or black, white or transparent, to be a wall in place of the format's own; repeatable
    #[arg(long, value_name = "SYMBOL", allow_negative_numbers = true, help_heading = READING)]
    wall: Vec<String>,
    /// What numbers mean; needed if there are any but 0 and 1 [default for a raster: costs]
    #[arg(long, value_name = "KIND", value_parser = values::named::<Cells>(), help_heading = READING)]
    cells: Option<Cells>,
    /// Which edges of a table are labels [default: found from the content]
    #[arg(long, value_name = "EDGES", value_parser = values::named::<Header>(), help_heading = READING)]
    header: Option<Header>,
    /// What the unknown cells of a ROS map are [default: wall]
    #[arg(long, value_name = "KIND", value_parser = values::named::<Unknown>(), help_heading = READING)]
    unknown: Option<Unknown>,
    /// Whether a way may lead round a maze in a picture. A raster of the whole globe needs closed [default: closed, round a maze's outer wall]
    #[arg(long, value_name = "KIND", value_parser = values::named::<Margin>(), help_heading = READING)]
    margin: Option<Margin>,
    /// Take --from and --to as X,Y in the map's coordinates
    #[arg(long, help_heading = READING)]
    world: bool,
    /// Move a source or goal that is on a wall to the nearest open cell, if that is so near, in the units of --sampling
    #[arg(long, value_name = "DISTANCE", value_parser = values::limit, allow_negative_numbers = true)]
    #[arg(help_heading = READING)]
    snap: Option<f64>,

    /// Straight moves only, diagonals too, a knight's moves as well, or the true distance in any direction
    /// [default: 4, or 8 on a map with coordinates]
    #[arg(long, value_name = "N", value_parser = values::named::<Moves>(), help_heading = MOVING)]
    moves: Option<Moves>,
    /// When a diagonal may cut a corner: never, past one wall, or between two [default: never]
    #[arg(long, value_name = "RULE", value_parser = values::named::<Corners>(), help_heading = MOVING)]
    corners: Option<Corners>,
    /// What a diagonal costs, if a straight move costs 1 [default: the square root of 2]
    #[arg(long, value_name = "X", allow_negative_numbers = true, help_heading = MOVING)]
    diagonal_cost: Option<f64>,
    /// With tunnels: a move needs only the side that it leaves by
    #[arg(long, help_heading = MOVING)]
    one_way: bool,
    /// What a move pays for each unit of its length: the cost of the cell entered, or the mean of the two
    /// [default: entered, or mean on a raster]
    #[arg(long, value_name = "RULE", value_parser = values::named::<StepCost>(), help_heading = MOVING)]
    step_cost: Option<StepCost>,
    /// The lengths of a move along a column and along a row, or map for the file's cell size [default: map if
    /// it has coordinates, or 1,1]
    #[arg(long, value_name = "DY,DX", value_parser = values::sampling, allow_hyphen_values = true)]
    #[arg(conflicts_with = "diagonal_cost", help_heading = MOVING)]
    sampling: Option<Sampling>,
    /// Each cell's height, on the same grid as the map and in the units of --sampling
    #[arg(long, value_name = "FILE", value_hint = ValueHint::FilePath, help_heading = MOVING)]
    elevation: Option<PathBuf>,
    /// The walking time on a slope, in seconds a metre; without --elevation, the map is the elevation [default: tobler]
    #[arg(long, value_name = "RULE", value_parser = values::slope(), help_heading = MOVING)]
    slope: Option<Slope>,
    /// Move a unit of N x N cells, which stands on its top left cell
    #[arg(long, value_name = "N", value_parser = values::positive, help_heading = MOVING)]
    size: Option<usize>,
    /// Keep further than this from every wall, in the units of --sampling: cells, or those of the map's coordinates
    #[arg(long, value_name = "RADIUS", value_parser = values::limit, allow_negative_numbers = true)]
    #[arg(help_heading = MOVING)]
    inflate: Option<f64>,
}

impl MapArgs {
    /// Checks the `places` given with each flag, the picture and the other `outputs`, and only then reads the map.
    pub fn load(
        &self,
        places: &[(&str, &[Place])],
        outputs: &[(&'static str, Option<&Path>)],
    ) -> Result<Loaded> {
        if self.json && matches!(self.picture.picture, Some(Picture::Terminal)) {
            bail!("--json and --picture - would both write to standard output; give --picture a file");
        }
        for (flag, places) in places.iter().filter(|_| !self.world) {
            for place in *places {
                if let Place::Pair(pair) = place {
                    pair.cell(flag)?;
                }
            }
        }
        let outputs = [outputs, &[("--picture", self.picture.file())]].concat();
        [&self.map]
            .into_iter()
            .chain(&self.elevation)
            .try_for_each(|input| targets::check(input, &outputs))?;
        let options = Options {
            format: self.format,
            case: self.case,
            walls: self.wall.clone(),
            cells: self.cells,
            header: self.header,
            unknown: self.unknown,
            margin: self.margin,
            one_way: self.one_way,
            moves: self.moves,
            corners: self.corners.unwrap_or_default(),
            diagonal_cost: self.diagonal_cost,
            step_cost: self.step_cost,
            sampling: self.sampling,
            elevation: self.elevation.clone().map(Elevation::File),
            slope: self.slope.clone(),
        };
        // Standard input may be a person typing, which is no work of ours.
        let piped = input::is_dash(&self.map).then(|| input::read(&self.map)).transpose()?;
        let progress = Progress::start("reading the map");
        let input = piped.map_or_else(|| input::read(&self.map), Ok)?;
        let name = input.name.clone();
        let mut map = parse_at(input, Some(&*self.map).filter(|path| !input::is_dash(path)), &options)?;
        if map.grid.moves() == Moves::Four && (self.corners.is_some() || self.diagonal_cost.is_some()) {
            output::warning("--corners and --diagonal-cost do nothing without --moves 8");
        }
        if self.world && map.details.placement.is_none() {
            bail!(
                "{name} has no coordinates; leave out --world, or use a GeoTIFF, an Esri grid or a ROS map"
            );
        }
        let (too_near, closed_by) = self.keep_off_walls(&mut map)?;
        progress.stage("searching");
        let case = (map.format == Format::Swea1953).then_some(self.case.unwrap_or(1));
        let outputs = outputs.into_iter().filter_map(|(flag, path)| Some((flag, path?.to_owned()))).collect();
        let (world, snap) = (self.world, self.snap);
        let loaded = Loaded { name, map, case, world, snap, too_near, closed_by, outputs, progress };
        loaded.protect(&loaded.map.details.companions).map(|()| loaded)
    }

    /// Applies `--inflate` and `--size`. Returns whether they closed each cell, and the flags as they were given.
    fn keep_off_walls(&self, map: &mut Map) -> Result<(Vec<bool>, String)> {
        let inflated = self.inflate.map(|radius| map.grid.inflated(radius)).transpose()?;
        let sized =
            self.size.map(|size| inflated.as_ref().unwrap_or(&map.grid).for_size(size)).transpose()?;
        let Some(grid) = sized.or(inflated) else { return Ok(Default::default()) };
        let (mut too_near, [rows, cols]) = (Vec::new(), map.shape());
        too_near.try_reserve_exact(rows * cols).context("out of memory")?;
        let cells = (0..rows).flat_map(|row| (0..cols).map(move |col| (row, col)));
        too_near.extend(cells.map(|cell| map.grid.is_open(cell) && !grid.is_open(cell)));
        map.grid = grid;
        let flags = [
            self.inflate.map(|radius| format!("--inflate {radius}")),
            self.size.map(|size| format!("--size {size}")),
        ];
        Ok((too_near, flags.into_iter().flatten().collect::<Vec<_>>().join(" with ")))
    }
}

/// Turns an input into a map and shows the reader's notes. The bytes are freed, to leave room for the search.
pub fn parse(input: input::Input, options: &Options) -> Result<Map> {
    parse_at(input, None, options)
}

/// [`parse`], for a map that may have other files beside it at `path`.
fn parse_at(input: input::Input, path: Option<&Path>, options: &Options) -> Result<Map> {
    let input::Input { name, bytes } = input;
    let map = gridwave_maps::read_at(&bytes, path, options).with_context(|| name.clone())?;
    output::warnings(&name, &map.notes().map(String::from).collect::<Vec<_>>());
    Ok(map)
}
