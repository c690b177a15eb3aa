//! `gridwave path`

use std::io::{self, Write};
use std::path::PathBuf;

use anyhow::Result;
use clap::ValueHint;
use gridwave::{Cell, Path};
use gridwave_maps::write::{self, Route};
use serde::Serialize;

use crate::json::{Array, Number};
use crate::loaded::{Loaded, centre, line_of};
use crate::map::MapArgs;
use crate::values::Place;
use crate::{Exit, output, values, words};

const EXAMPLES: &str = "\
Examples:
  gridwave path maze.png --picture solved.png
  gridwave path maze.txt --picture -
  gridwave path arena.map --from 3,4 --to 40,31 --moves 8 --json
  gridwave path arena.map --from 3,4 --to 40,31 --turn-cost 0.001
  gridwave path terrain.csv --cells costs --from 0,0 --to 5,7 --closest
  gridwave path map.yaml --world --from -2,-0.5 --to 1.5,0.5 --inflate 0.2 --snap 0.3 --smooth
  gridwave path friction.tif --from village.geojson --to roads.tif --out way.geojson

The exit code is 1 if there is no path.";

/// A longer path is listed in JSON alone.
const MOST_LISTED: usize = 200;

/// Find a shortest path to the nearest goal
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    /// A cell to start from, or a file of them: .geojson, .csv or a raster; repeatable [default: the map's own]
    #[arg(long, value_name = "ROW,COL|FILE", value_parser = values::place(), allow_hyphen_values = true)]
    from: Vec<Place>,
    /// A cell to go to, or a file of them; repeatable [default: the map's own]
    #[arg(long, value_name = "ROW,COL|FILE", value_parser = values::place(), allow_hyphen_values = true)]
    to: Vec<Place>,
    /// Take no path that costs more than this
    #[arg(long, value_name = "N", value_parser = values::limit, allow_negative_numbers = true)]
    within: Option<f64>,
    /// Add this for each right angle that the path turns. A small one gives the straightest of the shortest paths
    #[arg(long, value_name = "N", value_parser = values::cost, allow_negative_numbers = true)]
    turn_cost: Option<f64>,
    /// If there is no path, give one to the reachable cell nearest a goal
    #[arg(long)]
    closest: bool,
    /// Also give the cells at which a walk at any angle turns
    #[arg(long)]
    smooth: bool,
    /// Write the path to a .geojson file, as a line with its cost
    #[arg(long, value_name = "FILE", value_parser = values::file_ending("geojson"), value_hint = ValueHint::FilePath)]
    out: Option<PathBuf>,
    #[command(flatten)]
    map: MapArgs,
}

#[derive(Serialize)]
struct Json<Cells> {
    found: bool,
    #[serde(flatten)]
    path: Option<JsonPath<Cells>>,
}

#[derive(Serialize)]
struct JsonPath<Cells> {
    steps: usize,
    cost: Number,
    cells: Cells,
    #[serde(skip_serializing_if = "Option::is_none")]
    points: Option<Vec<(f64, f64)>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    waypoints: Option<Vec<[usize; 2]>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    waypoints_xy: Option<Vec<(f64, f64)>>,
}

pub fn run(args: &Args) -> Result<Exit> {
    let loaded =
        args.map.load(&[("--from", &args.from), ("--to", &args.to)], &[("--out", args.out.as_deref())])?;
    let grid = &loaded.map.grid;
    let (from, (to, goal_on_wall)) = (loaded.sources(&args.from)?, loaded.goals(&args.to)?);
    goal_on_wall.iter().filter(|_| !args.closest).for_each(output::warning);
    let (sources, goals) = (&from.cells[..], &to.cells[..]);
    let within = args.within.filter(|limit| limit.is_finite());
    let turn_cost = args.turn_cost.unwrap_or(0.0);
    let search = grid.search(sources).within(within).turn_cost(turn_cost);
    let path = if args.closest { search.closest(goals)? } else { search.path(goals)? };
    let found = path.as_ref().filter(|path| path.found());
    let waypoints = path.as_ref().filter(|_| args.smooth).map(|path| grid.smooth(path)).transpose()?;
    let smoothed: Option<Vec<_>> =
        waypoints.as_ref().map(|cells| cells.iter().copied().map(centre).collect());

    if let Some(file) = &args.out {
        let smoothed_cost =
            path.as_ref().filter(|_| args.smooth).map(|path| grid.smooth_cost(path)).transpose()?;
        let route = path.as_ref().map(|path| Route {
            ends: [from.name_at(path.cells()[0]), to.name_at(path.cells()[path.steps()])],
            cost: smoothed_cost.unwrap_or(path.cost()),
            points: smoothed.clone().unwrap_or_else(|| line_of(path)),
        });
        save_routes(&loaded, file, route.as_slice())?;
    }

    // The wave that found the path, or failed to, lies behind it, unless it would hide the costs or the path.
    // With turns, a cell has no single distance.
    let wave = args.map.picture.is_in_colour() && !grid.has_costs() && turn_cost == 0.0;
    // Diagonals added up in another order may come to a hair more.
    let extent = found.map(|path| path.cost() * (1.0 + 1e-10)).or(within);
    let wave = wave.then(|| grid.distances(sources, extent)).transpose()?;
    let picture = args.map.picture.draw(&loaded, |scene| {
        let scene = scene.sources(sources.iter().copied()).goals(goals.iter().copied());
        let scene = wave.iter().fold(scene, |scene, wave| scene.distances(wave));
        let scene = path.iter().fold(scene.no_path(within), |scene, path| scene.path(path));
        smoothed.iter().fold(scene, |scene, points| scene.points(Some(points)))
    })?;
    loaded.progress.finish();

    if args.map.json {
        let placed = |points: &[(f64, f64)]| points.iter().map(|&point| loaded.placed(point)).collect();
        let path = path.as_ref().map(|path| JsonPath {
            steps: path.steps(),
            cost: Number(path.cost()),
            cells: Array(path.cells().iter().map(|cell| [cell.row(), cell.col()])),
            points: (loaded.world || path.points().is_some()).then(|| placed(&line_of(path))),
            waypoints_xy: smoothed.as_deref().filter(|_| loaded.world).map(placed),
            waypoints: waypoints.map(|cells| cells.iter().map(|cell| [cell.row(), cell.col()]).collect()),
        });
        output::json(&Json { found: found.is_some(), path })?;
    } else {
        let is_listed = !args.map.picture.wanted() && args.out.is_none() && !(args.smooth && loaded.world);
        output::print(|out| {
            write!(out, "{}", picture.as_deref().unwrap_or_default())?;
            if found.is_none() {
                write_no_path(out, &loaded, sources, goals, within)?;
            }
            path.iter().try_for_each(|path| write_path(out, &loaded, path, is_listed))?;
            waypoints.iter().try_for_each(|cells| writeln!(out, "waypoints: {}", spaced(&loaded, cells)))
        })?;
    }
    Ok(Exit::answer(found.is_some()))
}

/// Writes routes as GeoJSON, in the map's coordinates.
pub fn save_routes(loaded: &Loaded, file: &std::path::Path, routes: &[Route]) -> Result<()> {
    let placement = loaded.map.placement();
    output::warnings(&file.display().to_string(), write::routes_lose_system(placement).as_slice());
    loaded.save(file, |out| write::routes(out, loaded.map.grid.rows(), placement, routes))
}

fn write_no_path(
    out: &mut dyn Write,
    loaded: &Loaded,
    from: &[Cell],
    to: &[Cell],
    within: Option<f64>,
) -> io::Result<()> {
    let reason = match to {
        _ if to.iter().any(|&goal| loaded.map.grid.is_open(goal)) => "",
        [_] => ": the goal is a wall",
        _ => ": the goals are walls",
    };
    let (from, to) = (loaded.listed(from), loaded.listed(to));
    writeln!(out, "no path from {from} to {to}{}{reason}", words::within(within))
}

fn write_path(out: &mut dyn Write, loaded: &Loaded, path: &Path, list: bool) -> io::Result<()> {
    let (cells, steps) = (path.cells(), path.steps());
    let kind = if path.found() { "path" } else { "closest approach" };
    let (length, cost) = (words::counted(steps, "step"), words::number(path.cost()));
    let (from, to) = (loaded.shown(cells[0]), loaded.shown(cells[steps]));
    writeln!(out, "{kind} from {from} to {to}: {length}, cost {cost}")?;
    if !list {
        return Ok(());
    }
    let (what, count) = path.points().map_or(("cells", cells.len()), |points| ("points", points.len()));
    if count > MOST_LISTED {
        return writeln!(out, "--json lists its {what}, and --picture draws them");
    }
    // To a hundredth of a cell.
    let cell_size = loaded.placement_in_use().map_or(1.0, |placement| placement.cell_size()[0]);
    let decimals = (2.0 - cell_size.log10().floor()).max(0.0) as usize;
    match path.points() {
        Some(points) => points.chunks(6).try_for_each(|line| {
            let placed = line.iter().map(|&point| loaded.placed(point));
            let shown = placed.map(|(first, second)| format!("({first:.decimals$}, {second:.decimals$})"));
            writeln!(out, "{}", shown.collect::<Vec<_>>().join(" "))
        }),
        None => {
            let each_line = if loaded.world { 5 } else { 8 };
            cells.chunks(each_line).try_for_each(|line| writeln!(out, "{}", spaced(loaded, line)))
        }
    }
}

fn spaced(loaded: &Loaded, cells: &[Cell]) -> String {
    cells.iter().map(|&cell| loaded.shown(cell)).collect::<Vec<_>>().join(" ")
}
