//! `gridwave matrix`

use std::io::{self, Write};
use std::path::PathBuf;

use anyhow::{Context, Result};
use clap::ValueHint;
use gridwave_maps::write::{self, Route};
use serde::Serialize;

use crate::json::{Array, Number};
use crate::loaded::{Loaded, line_of};
use crate::map::MapArgs;
use crate::values::Place;
use crate::{Exit, output, values, words};

const EXAMPLES: &str = "\
Examples:
  gridwave matrix friction.tif --from villages.csv
  gridwave matrix friction.tif --from villages.geojson --out costs.csv --paths routes.geojson
  gridwave matrix heights.tif --slope tobler --from homes.csv --to clinics.csv --json

The table has a row for each start, and a column for each goal.";

/// The widest table to print where there is no window to fit.
const WIDEST: usize = 400;

/// Find the cost from each of some sites to each of others, and their routes
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    /// A cell to start from, or a file of them: .geojson, .csv or a raster; repeatable [default: the map's own]
    #[arg(long, value_name = "ROW,COL|FILE", value_parser = values::place(), allow_hyphen_values = true)]
    from: Vec<Place>,
    /// A cell to go to, or a file of them; repeatable [default: those of --from]
    #[arg(long, value_name = "ROW,COL|FILE", value_parser = values::place(), allow_hyphen_values = true)]
    to: Vec<Place>,
    /// Write the table to a .csv file
    #[arg(long, value_name = "FILE", value_parser = values::file_ending("csv"), value_hint = ValueHint::FilePath)]
    out: Option<PathBuf>,
    /// Write the routes to a .geojson file, as lines with their costs
    #[arg(long, value_name = "FILE", value_parser = values::file_ending("geojson"), value_hint = ValueHint::FilePath)]
    paths: Option<PathBuf>,
    #[command(flatten)]
    map: MapArgs,
}

#[derive(Serialize)]
struct Json<'a, Rows> {
    from: &'a [String],
    to: &'a [String],
    costs: Rows,
}

/// The costs from each start to each goal, a row after another.
struct Matrix {
    starts: Vec<String>,
    goals: Vec<String>,
    costs: Vec<f64>,
    /// Whether the goals are the starts.
    is_square: bool,
}

impl Matrix {
    fn rows(&self) -> impl Iterator<Item = &[f64]> + Clone {
        self.costs.chunks(self.goals.len())
    }

    /// The goals that a start has a route to, with their costs. A site has none to itself.
    fn reached_from(&self, start: usize) -> impl Iterator<Item = (usize, f64)> {
        let row = self.costs[start * self.goals.len()..][..self.goals.len()].iter().copied().enumerate();
        row.filter(move |&(goal, cost)| cost.is_finite() && !(self.is_square && goal == start))
    }
}

pub fn run(args: &Args) -> Result<Exit> {
    let outputs = [("--out", args.out.as_deref()), ("--paths", args.paths.as_deref())];
    let loaded = args.map.load(&[("--from", &args.from), ("--to", &args.to)], &outputs)?;
    let starts = loaded.sources(&args.from)?;
    let others = (!args.to.is_empty()).then(|| loaded.goals(&args.to)).transpose()?;
    others.iter().filter_map(|(_, fault)| fault.as_ref()).for_each(output::warning);
    let goals = others.as_ref().map_or(&starts, |(goals, _)| goals);
    let costs = loaded.map.grid.cost_matrix(&starts.cells, &goals.cells, None)?;
    let matrix = Matrix { starts: starts.names(), goals: goals.names(), costs, is_square: others.is_none() };

    let wants_routes = args.paths.is_some() || args.map.picture.wanted();
    let mut routes = Vec::new();
    for start in (0..starts.cells.len()).filter(|_| wants_routes) {
        loaded.progress.count("tracing the routes", start, starts.cells.len());
        add_routes(&loaded, &matrix, start, [&starts.cells, &goals.cells], &mut routes)?;
    }
    if let Some(path) = &args.out {
        loaded.save(path, |out| write::matrix(out, &matrix.starts, &matrix.goals, &matrix.costs))?;
    }
    if let Some(path) = &args.paths {
        super::path::save_routes(&loaded, path, &routes)?;
    }
    let picture = args.map.picture.draw(&loaded, |scene| {
        let scene = scene.sources(starts.cells.iter().copied()).goals(goals.cells.iter().copied());
        scene.lines(routes.iter().map(|route| &route.points[..]))
    })?;
    loaded.progress.finish();

    if args.map.json {
        let cost = |&cost: &f64| cost.is_finite().then_some(Number(cost));
        let costs = Array(matrix.rows().map(|row| Array(row.iter().map(cost))));
        output::json(&Json { from: &matrix.starts, to: &matrix.goals, costs })?;
        return Ok(Exit::Answered);
    }
    output::print(|out| {
        write!(out, "{}", picture.unwrap_or_default())?;
        let is_shown = args.out.is_some() || write_aligned(out, &matrix)?;
        let (starts, goals) =
            (words::counted(matrix.starts.len(), "start"), words::counted(matrix.goals.len(), "goal"));
        match matrix.costs.iter().filter(|cost| cost.is_infinite()).count() {
            0 => writeln!(out, "costs from {starts} to {goals}")?,
            none => {
                writeln!(out, "costs from {starts} to {goals}; no path for {}", words::counted(none, "pair"))?
            }
        }
        if is_shown { Ok(()) } else { writeln!(out, "the table is too wide; use --out or --json to see it") }
    })?;
    Ok(Exit::Answered)
}

/// Reads a start's routes off one map of distances, which goes as far as the dearest.
fn add_routes(
    loaded: &Loaded,
    matrix: &Matrix,
    start: usize,
    [starts, goals]: [&[gridwave::Cell]; 2],
    routes: &mut Vec<Route>,
) -> Result<()> {
    let Some(dearest) = matrix.reached_from(start).map(|(_, cost)| cost).reduce(f64::max) else {
        return Ok(());
    };
    let search = loaded.map.grid.search(starts[start]).threads(None);
    // A way at any angle is traced between cells that may be a little farther.
    let is_bounded = loaded.map.grid.moves() != gridwave::Moves::Any;
    let map = search.clone().within(is_bounded.then_some(dearest * (1.0 + 1e-9))).distances()?;
    for (goal, cost) in matrix.reached_from(start) {
        let path = match map.steps() {
            Some(steps) => search.trace(steps, goals[goal])?,
            None => search.trace(map.costs().unwrap_or_default(), goals[goal])?,
        };
        let ends = [matrix.starts[start].clone(), matrix.goals[goal].clone()];
        routes.try_reserve(1).context("out of memory")?;
        routes.extend(path.map(|path| Route { ends, cost, points: write::corners(line_of(&path)) }));
    }
    Ok(())
}

/// Prints the table, with `.` for no path, unless it is too wide. Says whether it did.
fn write_aligned(out: &mut dyn Write, matrix: &Matrix) -> io::Result<bool> {
    let room = output::window().map_or(WIDEST, |(width, _)| width);
    if matrix.goals.len() > room {
        return Ok(false);
    }
    let greatest = matrix.costs.iter().copied().filter(|cost| cost.is_finite()).fold(0.0, f64::max);
    let is_whole = matrix.costs.iter().all(|&cost| cost == cost.floor());
    // As many decimals as give the greatest cost five digits.
    let decimals = if is_whole { 0 } else { (4.0 - greatest.log10().floor()).max(0.0) as usize };
    let entry = |cost: &f64| if cost.is_finite() { format!("{cost:.decimals$}") } else { ".".to_owned() };
    let [starts, goals] = [&matrix.starts, &matrix.goals]
        .map(|names| names.iter().map(|name| gridwave_maps::clipped(name)).collect::<Vec<_>>());
    let width = |text: &String| unicode_width::UnicodeWidthStr::width(text.as_str());
    let first = starts.iter().map(width).max().unwrap_or(0);
    let columns: Vec<_> = goals.iter().map(|name| 2 + width(name).max(entry(&greatest).len())).collect();
    if first + columns.iter().sum::<usize>() > room {
        return Ok(false);
    }
    let body = starts.into_iter().zip(matrix.rows().map(|row| row.iter().map(entry).collect()));
    for (name, entries) in [(String::new(), goals)].into_iter().chain(body) {
        write!(out, "{name}{}", " ".repeat(first - width(&name)))?;
        for (entry, column) in entries.iter().zip(&columns) {
            write!(out, "{}{entry}", " ".repeat(column - width(entry)))?;
        }
        writeln!(out)?;
    }
    Ok(true)
}
