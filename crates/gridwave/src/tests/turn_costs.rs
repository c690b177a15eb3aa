//! Paths that pay for turns, against Dijkstra's algorithm on every pair of a cell and a heading.

use fastrand::Rng;

use super::graph::{Graph, Model, dijkstra, reversed};
use super::links::add_links;
use super::rounds;
use super::rules::{Asked, grid, random_model};
use crate::LatticeMoves::*;
use crate::{Cell, ErrorKind, Grid, Moves, Slope};

/// A heading is a place in a square of 5 × 5 round a cell. The middle stands for the one before the first move.
const HEADINGS: usize = 25;
const FIRST: usize = 12;

/// The graph of the pairs.
fn with_headings(model: &Model<2>, is_reversed: bool, turn_cost: f64, first: Option<(f64, f64)>) -> Graph {
    let (bare, whole, cols) =
        (Model { links: vec![], ..model.clone() }.graph(), model.graph(), model.shape[1]);
    let links = whole.into_iter().zip(&bare).map(|(all, bare)| all[bare.len()..].to_vec()).collect();
    let [moves, links] = [bare, links].map(|graph| if is_reversed { reversed(&graph) } else { graph });
    let direction = |heading: usize| Some(((heading / 5) as f64 - 2.0, (heading % 5) as f64 - 2.0));
    let turn = |from: usize, to: usize| {
        let pair = if from == FIRST { first } else { direction(from) }.zip(direction(to));
        let angle = pair.map_or(0.0, |(a, b)| (a.0 * b.1 - a.1 * b.0).abs().atan2(a.0 * b.0 + a.1 * b.1));
        turn_cost * angle.to_degrees() / 90.0
    };
    let pairs = (0..moves.len() * HEADINGS).map(|pair| {
        let (cell, heading) = (pair / HEADINGS, pair % HEADINGS);
        let walked = moves[cell].iter().map(|&(to, cost)| {
            let next = (2 + to / cols - cell / cols) * 5 + 2 + to % cols - cell % cols;
            (to * HEADINGS + next, cost + turn(heading, next))
        });
        walked.chain(links[cell].iter().map(|&(to, cost)| (to * HEADINGS + heading, cost))).collect()
    });
    pairs.collect()
}

#[test]
fn a_path_is_the_cheapest_with_its_turns() {
    let rng = &mut Rng::with_seed(40);
    for round in rounds(600) {
        let mut model = random_model(
            rng,
            [Four, Eight, Sixteen][round % 3].clone(),
            if round % 10 == 0 { 50 } else { 12 },
            false,
        );
        if round % 11 == 0 {
            model.relief = Some((Slope::Naismith, model.costs.iter().map(|_| rng.f64()).collect()));
        } else if round % 13 == 0 {
            model.row_sizes = (1..2 * model.shape[0]).map(|_| [0.5 + rng.f64(), 0.1 + rng.f64()]).collect();
        }
        let mut grid = grid(&model);
        if round % 4 == 0 {
            add_links(rng, &mut model, &mut grid);
        }
        grid.prepare().unwrap();
        let (asked, shape) = (Asked::random(rng, &model), grid.space.shape);
        asked.blocked.iter().for_each(|&cell| model.costs[cell] = f64::INFINITY);
        let turn_cost = [1e-4, 0.3, 1.0, 25.0][rng.usize(..4)];
        let heading =
            [None, Some((0.0, 1.0)), Some((-3.0, 0.7))][rng.usize(..3)].filter(|_| !asked.is_reversed);
        let graph = with_headings(&model, asked.is_reversed, turn_cost, heading);
        let sums = dijkstra(
            &graph,
            &Vec::from_iter(asked.starts.iter().map(|&(cell, value)| (cell * HEADINGS + FIRST, value))),
        );
        let least = |sums: &[f64]| sums.iter().copied().fold(f64::INFINITY, f64::min);
        let wanted = Vec::from_iter(
            sums.chunks(HEADINGS).map(least).map(|sum| if sum <= asked.limit { sum } else { f64::INFINITY }),
        );

        let cells = |indices: &[usize]| Vec::from_iter(indices.iter().map(|&index| shape.cell(index)));
        let (sources, values): (Vec<usize>, Vec<f64>) = asked.starts.iter().copied().unzip();
        let search =
            grid.search(cells(&sources)).initial(&values).within(asked.limit).blocked(cells(&asked.blocked));
        let search = search.reverse(asked.is_reversed).turn_cost(turn_cost).heading(heading);
        let about = format!("{turn_cost} from {heading:?}: {asked:?} on {model:?}");
        let reached = Vec::from_iter((0..wanted.len()).filter(|&cell| wanted[cell].is_finite()));
        assert!(search.reach().unwrap().cells().eq(cells(&reached)), "{about}");
        let best = least(&Vec::from_iter(asked.goals.iter().map(|&goal| wanted[goal])));
        let closest = search.closest(cells(&asked.goals)).unwrap();
        assert_eq!(
            closest.map(|path| path.found()),
            (!reached.is_empty()).then_some(best.is_finite()),
            "{about}"
        );
        let Some(path) = search.path(cells(&asked.goals)).unwrap() else {
            assert!(best.is_infinite(), "{about}");
            continue;
        };

        // The cheapest way to follow the path's own cells.
        let mut way = Vec::from_iter(path.cells().iter().map(|&cell| shape.position(cell)));
        if asked.is_reversed {
            way.reverse();
        }
        let followed = way[1..].iter().fold(vec![(way[0] * HEADINGS + FIRST, 0.0)], |pairs, &next| {
            let onward = pairs
                .into_iter()
                .flat_map(|(pair, sum)| graph[pair].iter().map(move |step| (step.0, sum + step.1)));
            onward.filter(|step| step.0 / HEADINGS == next).collect()
        });
        let cost = least(&Vec::from_iter(followed.iter().map(|pair| pair.1)));
        let value = least(&Vec::from_iter(
            asked.starts.iter().filter(|start| start.0 == way[0]).map(|start| start.1),
        ));
        let is_close = |a: f64, b: f64| (a - b).abs() <= 1e-11 * (10.0 + b.abs());
        assert!(is_close(path.cost(), cost) && is_close(value + cost, best), "{path:?}, not {best}: {about}");
        assert!(asked.goals.contains(&way[way.len() - 1]));

        let whole = search.truncate(&path, path.cost() + 1e-11).unwrap();
        assert!(whole.cells() == path.cells() && is_close(whole.cost(), cost), "{whole:?}: {about}");
        let half = search.truncate(&path, cost * 0.501).unwrap();
        let longer =
            path.cells().get(..half.steps() + 2).map(|cells| search.truncate(cells, f64::INFINITY).unwrap());
        assert!(
            half.cost() <= cost * 0.501 && longer.is_none_or(|longer| longer.cost() > cost * 0.501),
            "{about}"
        );
    }
}

#[test]
fn a_budget_allows_for_the_rounding_of_turns() {
    let grid = Grid::from_open(2, 3, &[true, true, false, false, true, true]).unwrap();
    for (budget, exists) in [(3.2, true), (3.199_999_999, false)] {
        assert_eq!(grid.search((0, 0)).turn_cost(0.1).within(budget).path((1, 2)).unwrap().is_some(), exists);
        let turn = grid.search((0, 0)).turn_cost(0.1).truncate([(0, 0), (0, 1), (1, 1), (1, 2)], budget);
        assert_eq!(turn.unwrap().found(), exists);
    }
}

#[test]
fn what_has_no_heading_is_refused() {
    let (grid, field) =
        (Grid::builder(2, 2).build().unwrap(), Grid::builder(2, 2).moves(Moves::Any).build().unwrap());
    let (search, goal) = (|| grid.search(Cell::new(0, 0)).turn_cost(1.0), (1, 1));
    for (error, kind, text) in [
        (search().turn_cost(-1.0).path(goal).err(), ErrorKind::Argument, "`turn_cost` is -1"),
        (search().turn_cost(f64::NAN).path(goal).err(), ErrorKind::Argument, "`turn_cost` is NaN"),
        (
            search().turn_cost(0.0).heading((0.0, 0.0)).path(goal).err(),
            ErrorKind::Argument,
            "`heading` is (0, 0)",
        ),
        (search().heading((1.0, 0.0)).reverse(true).path(goal).err(), ErrorKind::Unsupported, "`reverse`"),
        (search().distances().err(), ErrorKind::Unsupported, "`turn_cost`"),
        (search().routes().err(), ErrorKind::Unsupported, "`turn_cost`"),
        (search().closest_flow().err(), ErrorKind::Unsupported, "`turn_cost`"),
        (search().trace(&[0, 1, 1, 2_u32], goal).err(), ErrorKind::Unsupported, "`turn_cost`"),
        (field.search((0, 0)).turn_cost(1.0).path(goal).err(), ErrorKind::Unsupported, "moves `any`"),
    ] {
        assert!(
            error.is_some_and(|error| error.kind() == kind && error.to_string().contains(text)),
            "{text}"
        );
    }
}
