//! The arguments that the commands on a map share, and reading the map.

use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail};
use clap::ValueHint;
use gridwave::{Cell, Corners, Moves};
use gridwave_maps::{Cells, Format, Header, Map, Options};

use crate::picture::{Picture, PictureArgs};
use crate::progress::Progress;
use crate::{input, output, targets, values};

const READING: &str = "Reading the map";
const MOVING: &str = "Rules of movement";

#[derive(clap::Args)]
pub struct MapArgs {
    /// The map: a text maze, table, image, array, .map or judge input; - is standard input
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
    /// A symbol, number, or black or white, to be a wall in place of the format's own; repeatable
    #[arg(long, value_name = "SYMBOL", allow_negative_numbers = true, help_heading = READING)]
    wall: Vec<String>,
    /// What numbers mean; needed if there are any but 0 and 1
    #[arg(long, value_name = "KIND", value_parser = values::named::<Cells>(), help_heading = READING)]
    cells: Option<Cells>,
    /// Which edges of a table are labels [default: found from the content]
    #[arg(long, value_name = "EDGES", value_parser = values::named::<Header>(), help_heading = READING)]
    header: Option<Header>,

    /// Straight moves only, or diagonals too
    #[arg(long, value_name = "N", default_value = "4", value_parser = values::named::<Moves>())]
    #[arg(help_heading = MOVING)]
    moves: Moves,
    /// When a diagonal may cut a corner: never, past one wall, or between two [default: never]
    #[arg(long, value_name = "RULE", value_parser = values::named::<Corners>(), help_heading = MOVING)]
    corners: Option<Corners>,
    /// What a diagonal costs, if a straight move costs 1 [default: the square root of 2]
    #[arg(long, value_name = "X", allow_negative_numbers = true, help_heading = MOVING)]
    diagonal_cost: Option<f64>,
    /// With tunnels: a move needs only the side that it leaves by
    #[arg(long, help_heading = MOVING)]
    one_way: bool,
}

/// A map, and the progress that has been running since it was read.
pub struct Loaded {
    pub name: String,
    pub map: Map,
    pub progress: Progress,
}

impl MapArgs {
    /// Checks the picture and the command's other `outputs`, and only then reads the map.
    pub fn load(&self, outputs: &[(&str, Option<&Path>)]) -> Result<Loaded> {
        if self.json && matches!(self.picture.picture, Some(Picture::Terminal)) {
            bail!("--json and --picture - would both write to standard output; give --picture a file");
        }
        targets::check(&self.map, &[outputs, &[("--picture", self.picture.file())]].concat())?;
        if self.moves == Moves::Four && (self.corners.is_some() || self.diagonal_cost.is_some()) {
            output::message("warning", "--corners and --diagonal-cost do nothing without --moves 8");
        }
        let options = Options {
            format: self.format,
            case: self.case,
            walls: self.wall.clone(),
            cells: self.cells,
            header: self.header,
            one_way: self.one_way,
            moves: self.moves,
            corners: self.corners.unwrap_or_default(),
            diagonal_cost: self.diagonal_cost,
        };
        // Standard input may be a person typing, which is no work of ours.
        let piped = input::is_dash(&self.map).then(|| input::read(&self.map)).transpose()?;
        let progress = Progress::start("reading the map");
        let input = piped.map_or_else(|| input::read(&self.map), Ok)?;
        let name = input.name.clone();
        let map = parse(input, &options)?;
        progress.stage("searching");
        Ok(Loaded { name, map, progress })
    }
}

/// Turns an input into a map and shows the reader's notes. The bytes are freed, to leave room for the search.
pub fn parse(input: input::Input, options: &Options) -> Result<Map> {
    let input::Input { name, bytes } = input;
    let map = gridwave_maps::read(&bytes, options).with_context(|| name.clone())?;
    output::warnings(&name, &map.notes);
    Ok(map)
}

impl Loaded {
    /// The cells given with `--from`, or else the map's own.
    pub fn sources<'a>(&'a self, given: &'a [Cell]) -> Result<&'a [Cell]> {
        match &self.map.bad_start {
            Some(error) if given.is_empty() => Err(error.clone()).context(self.name.clone()),
            _ => self.given_or_own(given, &self.map.sources, "start", "--from"),
        }
    }

    /// The cells given with `--to`, or else the map's own.
    pub fn goals<'a>(&'a self, given: &'a [Cell]) -> Result<&'a [Cell]> {
        self.given_or_own(given, &self.map.goals, "goal", "--to")
    }

    /// The limit given with `--within`, or else the map's own. An infinite one is none.
    pub fn within(&self, given: Option<f64>) -> Option<f64> {
        given.or(self.map.within).filter(|limit| limit.is_finite())
    }

    fn given_or_own<'a>(
        &self,
        given: &'a [Cell],
        own: &'a [Cell],
        what: &str,
        flag: &str,
    ) -> Result<&'a [Cell]> {
        let cells = if given.is_empty() { own } else { given };
        if cells.is_empty() {
            let is_image = self.map.format == Format::Image;
            let why = if is_image { ", since its border does not have exactly two openings" } else { "" };
            bail!("{} marks no {what}{why}; give one with {flag} ROW,COL", self.name);
        }
        Ok(cells)
    }
}
