//! `gridwave distances`

use std::io::{self, Write};
use std::path::Path;

use anyhow::{Context, Result, bail};
use clap::ValueHint;
use gridwave::{Labels, UNREACHED};
use gridwave_maps::write::{self, Beside};
use serde::Serialize;

use super::reach::Spread;
use crate::json::{Array, Number};
use crate::loaded::{Ends, Loaded};
use crate::map::MapArgs;
use crate::values::{self, NumbersFile};
use crate::{Exit, output, table, targets, words};

const EXAMPLES: &str = "\
Examples:
  gridwave distances maze.txt
  gridwave distances arena.map --from 10,12 --out distances.npy --picture wave.gif
  gridwave distances arena.map --from 3,4 --from 40,31 --nearest owner.csv --flow moves.npy
  gridwave distances friction.tif --world --from 503250,4102800 --out cost.tif
  gridwave distances friction.tif --from zones.tif --nearest allocation.tif
  gridwave distances heights.tif --slope tobler --from clinics.geojson --reverse --out seconds.tif

A small map is printed as a table, with # for a wall and . for a cell not reached.";

/// The widest table to print where there is no window to fit.
const WIDEST: usize = 200;

/// Measure how far every cell is from the nearest source
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    #[command(flatten)]
    spread: Spread,
    /// Write the distances to a .csv, .npy, .tif or .asc file
    #[arg(long, value_name = "FILE", value_parser = values::numbers_file(), value_hint = ValueHint::FilePath)]
    out: Option<NumbersFile>,
    /// Write which source is nearest to each cell, counted from 0 or as its zone in a raster, to a .csv, .npy, .tif or .asc file
    #[arg(long, value_name = "FILE", value_parser = values::numbers_file(), value_hint = ValueHint::FilePath)]
    nearest: Option<NumbersFile>,
    /// Write each cell's next move toward the sources to a .csv or .npy file
    #[arg(long, value_name = "FILE", value_parser = values::flow_file(), value_hint = ValueHint::FilePath)]
    flow: Option<NumbersFile>,
    #[command(flatten)]
    map: MapArgs,
}

#[derive(Serialize)]
struct Json<Rows> {
    reached: usize,
    max: Number,
    #[serde(skip_serializing_if = "Option::is_none")]
    distances: Option<Rows>,
}

pub fn run(args: &Args) -> Result<Exit> {
    let files = [("--out", &args.out), ("--nearest", &args.nearest), ("--flow", &args.flow)];
    let paths = files.map(|(flag, file)| (flag, file.as_ref().map(|file| &*file.path)));
    let loaded = args.map.load(&[("--from", &args.spread.from)], &paths)?;
    let (map, grid) = (&loaded.map, &loaded.map.grid);
    let given = loaded.sources(&args.spread.from)?;
    let (sources, within) = (&given.cells[..], loaded.within(args.spread.within));
    let [out_file, nearest_file, flow_file] = files
        .map(|(flag, file)| file.as_ref().map(|file| Output::new(&loaded, &given, flag, file)).transpose());
    let (out_file, nearest_file, flow_file) = (out_file?, nearest_file?, flow_file?);
    let zones = args.nearest.as_ref().map(|_| zones(&given)).transpose()?;

    // Every search is done before any file is written, so one that fails leaves none.
    let reverse = args.spread.reverse;
    let search = grid.search(sources).within(within).reverse(reverse).threads(None);
    let distances = search.distances()?;
    let nearest = args.nearest.as_ref().map(|_| search.nearest()).transpose()?;
    let nearest = nearest.map(|labels| by_zone(labels, zones.as_deref().unwrap_or_default()));
    let flow = args.flow.as_ref().map(|_| grid.flow(sources, within)).transpose()?;
    let (reached, max) = (distances.reached(), distances.max().unwrap_or_default());

    if let Some(output) = &out_file {
        output.save(&loaded, |out| write::distances(out, output.file.kind, map, &distances))?;
    }
    if let (Some(output), Some(nearest)) = (&nearest_file, &nearest) {
        output.save(&loaded, |out| {
            write::labels(out, output.file.kind, (map.shape(), map.placement()), nearest)
        })?;
    }
    if let (Some(output), Some(flow)) = (&flow_file, &flow) {
        output.save(&loaded, |out| write::flow(out, output.file.kind, map, flow))?;
    }
    let picture = args.map.picture.draw(&loaded, |scene| {
        let scene = scene.sources(sources.iter().copied()).distances(&distances);
        let scene = nearest.iter().fold(scene, |scene, nearest| scene.zones(nearest));
        flow.iter().fold(scene, |scene, flow| scene.flow(flow))
    })?;
    // This JSON can be long, and progress may go on beside it if it cannot reach the screen.
    loaded.progress.stage("writing");
    if !(args.map.json && output::goes_to_file()) {
        loaded.progress.finish();
    }

    if args.map.json {
        let distances = &distances;
        let row = |row| Array((0..grid.cols()).map(move |col| distances.get((row, col)).map(Number)));
        let distances = args.out.is_none().then(|| Array((0..grid.rows()).map(row)));
        output::json(&Json { reached, max: Number(max), distances })?;
        return Ok(Exit::Answered);
    }
    let mut lines = picture.unwrap_or_default();
    let mut hint = "";
    if args.out.is_none() && !args.map.picture.wanted() {
        match table::aligned(grid, &distances, output::window().map_or(WIDEST, |(width, _)| width)) {
            Some(table) => lines = table,
            None => hint = "the map is too large for a table; use --out, --json or --picture to see it all\n",
        }
    }
    let (summary, max) =
        (words::reached(reached, &loaded.listed(sources), within, reverse), words::number(max));
    output::print(|out| write!(out, "{lines}{summary}; the greatest distance is {max}\n{hint}"))?;
    Ok(Exit::Answered)
}

/// Each source's zone, if the sources are the cells of rasters. Otherwise nothing.
fn zones(sources: &Ends) -> Result<Vec<u32>> {
    let mut zones = Vec::new();
    for sites in &sources.given {
        let is_label = |zone: &f64| zone.fract() == 0.0 && (0.0..=i32::MAX.into()).contains(zone);
        if let Some(index) = sites.zones.iter().position(|zone| !is_label(zone)) {
            bail!(
                "--nearest cannot hold {}; number the zones from 1 to {}",
                sites.full_name(index),
                i32::MAX
            );
        }
        zones.try_reserve(sites.zones.len()).context("out of memory")?;
        zones.extend(sites.zones.iter().map(|&zone| zone as u32));
    }
    if !zones.is_empty() && zones.len() < sources.cells.len() {
        bail!(
            "--nearest would give zones their values and points their order, which may clash; give one kind with --from"
        );
    }
    Ok(zones)
}

/// Each cell's nearest source, or that source's zone if it has one.
fn by_zone(nearest: Labels, zones: &[u32]) -> Vec<u32> {
    let mut labels = nearest.into_vec();
    for label in labels.iter_mut().filter(|label| **label != UNREACHED) {
        *label = zones.get(*label as usize).copied().unwrap_or(*label);
    }
    labels
}

/// A file that can be placed over the map, and what is to be done beside it.
struct Output<'a> {
    file: &'a NumbersFile,
    beside: Beside,
}

impl<'a> Output<'a> {
    fn new(loaded: &Loaded, sources: &Ends, flag: &str, file: &'a NumbersFile) -> Result<Self> {
        let beside = file.kind.beside(&file.path, loaded.map.placement());
        let mut beside = beside.with_context(|| format!("{flag} {}", file.path.display()))?;
        let inputs = || {
            loaded.map.details.companions.iter().chain(sources.given.iter().flat_map(|sites| &sites.files))
        };
        let was_read =
            |path: &Path| inputs().any(|input| same_file::is_same_file(input, path).unwrap_or(false));
        beside.outdated.retain(|old| !was_read(old));
        beside.prj.take_if(|(path, _)| was_read(path));
        if let Some((path, _)) = &beside.prj {
            targets::check(Path::new(&loaded.name), &[(flag, Some(path))])?;
        }
        Ok(Self { file, beside })
    }

    fn save(&self, loaded: &Loaded, fill: impl FnOnce(&mut dyn Write) -> io::Result<()>) -> Result<()> {
        loaded.save(&self.file.path, fill)?;
        for old in self.beside.outdated.iter().filter(|old| old.exists()) {
            std::fs::remove_file(old)
                .with_context(|| format!("cannot remove the outdated {}", old.display()))?;
        }
        self.beside
            .prj
            .iter()
            .try_for_each(|(path, text)| loaded.save(path, |out| out.write_all(text.as_bytes())))
    }
}
