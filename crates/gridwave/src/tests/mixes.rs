//! Every question on random mixes of every feature, with edits between the questions.

use std::f64::consts::SQRT_2;

use fastrand::Rng;

use super::reference::{At, Map};
use super::{build, check_path, close, cpus, maps, pairs, rounds};
use crate::{Grid, Searcher, Sides};

fn random_cost(rng: &mut Rng, kind: usize) -> f64 {
    match (kind, rng.usize(..20)) {
        (_, 0) => f64::INFINITY,
        (0, _) => rng.u8(1..10).into(),
        (1, _) => rng.u8(..3).into(),
        (2, _) => rng.u8(..255).into(),
        (3, _) => f64::from(rng.u8(..40)) / 8.0,
        (4, _) => f64::from(1 << rng.u32(..17)) / 16.0,
        _ => f64::from(rng.u16(250..260)),
    }
}

fn random_map(rng: &mut Rng, most: usize, cost_kind: usize) -> Map {
    let diagonals = rng
        .bool()
        .then(|| (rng.usize(..3), [SQRT_2, SQRT_2, SQRT_2, 1.0, 1.5, 1.125, 0.5, 2.0, 3.0][rng.usize(..9)]));
    let has_sides = !matches!(diagonals, Some((0, _))) && rng.bool();
    let (rows, cols) = (rng.usize(1..most), rng.usize(1..most));
    let map = maps::random(rng, rows, cols, has_sides);
    let costs = (rng.usize(..5) < 2).then(|| (0..rows * cols).map(|_| random_cost(rng, cost_kind)).collect());
    Map { costs, diagonals, one_way: rng.usize(..4) == 0, ..map }
}

fn edit(rng: &mut Rng, map: &mut Map, grid: &mut Grid, cost_kind: usize) {
    let at = maps::any_cell(rng, map);
    let index = map.index(at);
    match (rng.usize(..12), &mut map.costs) {
        (0, _) if !matches!(map.diagonals, Some((0, _))) => {
            map.sides[index] = rng.u8(..16);
            grid.set_sides(at, Sides::from_bits(map.sides[index]).unwrap()).unwrap();
        }
        (1..6, Some(costs)) => {
            let kind = if rng.usize(..30) == 0 { 3 } else { cost_kind };
            costs[index] = random_cost(rng, kind);
            grid.set_cost(at, costs[index]).unwrap();
        }
        _ => {
            map.open[index] ^= true;
            grid.set_open(at, map.open[index]).unwrap();
        }
    }
    assert_eq!((grid.is_open(at), grid.is_closed(at)), (map.is_open(at), !map.open[index]));
    assert_eq!(grid.sides(at).unwrap().bits(), map.sides[index]);
}

fn check_distances(map: &Map, grid: &Grid, sources: &[At], limit: f64, wanted: &[f64]) {
    let distances = grid.distances(sources, limit).unwrap();
    let whole = map.diagonals.is_none_or(|(_, cost)| cost != SQRT_2);
    for at in map.cells() {
        let (got, wanted) = (distances.get(at).unwrap_or(f64::INFINITY), wanted[map.index(at)]);
        assert!(
            got == wanted || !whole && close(got, wanted),
            "{at:?}: {got}, not {wanted}, from {sources:?} on {map}"
        );
    }
    let (region, reached) = (grid.reach(sources, limit).unwrap(), map.reached(wanted));
    assert_eq!(pairs(region.cells()), reached, "from {sources:?} within {limit} on {map}");
    assert!(map.cells().all(|at| region.contains(at) == wanted[map.index(at)].is_finite()));
    assert_eq!([region.len(), distances.reached(), grid.count(sources, limit).unwrap()], [reached.len(); 3]);
}

fn check_paths(map: &Map, grid: &Grid, sources: &[At], goals: &[At], limit: f64, distances: &[f64]) {
    let path = grid.path(sources, goals, limit).unwrap();
    check_path(map, distances, sources, goals, path.as_ref().map_or(&[], |path| path.cells()));
    for cpu in cpus() {
        assert_eq!(Searcher::on(cpu).path(grid, sources, goals, limit).unwrap(), path.as_ref());
    }
    let Some(closest) = grid.closest(sources, goals, limit).unwrap() else {
        return assert!(sources.is_empty() || goals.is_empty());
    };
    let [dy, dx] = map.sampling.map(|side| side as usize);
    let gap = |at: &At| {
        goals
            .iter()
            .map(|goal| (dy * goal.0.abs_diff(at.0)).pow(2) + (dx * goal.1.abs_diff(at.1)).pow(2))
            .min()
    };
    let mut nearest = map.reached(distances);
    let least = nearest.iter().filter_map(gap).min();
    nearest.retain(|at| gap(at) == least);
    check_path(map, distances, sources, &nearest, closest.cells());
    assert_eq!(closest.found(), path.is_some());
    let end = *closest.cells().last().unwrap();
    assert_eq!(Some(closest.cost()), grid.distances(sources, None).unwrap().get(end), "on {map}");
}

fn check_nearest(map: &Map, grid: &Grid, sources: &[At], limit: f64, distances: &[f64]) {
    let each: Vec<Vec<f64>> = sources.iter().map(|&source| map.distances(&[source], limit)).collect();
    let nearest = grid.nearest(sources, limit).unwrap();
    for (index, at) in map.cells().enumerate() {
        let first = each.iter().position(|own| own[index].is_finite() && close(own[index], distances[index]));
        assert_eq!(nearest.get(at), first, "{at:?} from {sources:?} on {map}");
    }
}

fn check_flow(map: &Map, grid: &Grid, goals: &[At], limit: f64) {
    let open: Vec<At> = goals.iter().copied().filter(|&goal| map.is_open(goal)).collect();
    let remaining = map.search(&open, limit, |to, from| map.step(from, to));
    let flow = grid.flow(goals, limit).unwrap();
    for at in map.cells() {
        let route =
            pairs(std::iter::successors(Some(at.into()), |&cell| flow.next(cell)).take(remaining.len() + 1));
        if remaining[map.index(at)].is_infinite() || open.contains(&at) {
            assert_eq!(route, [at]);
        } else {
            let cost = route.windows(2).map(|pair| map.step(pair[0], pair[1]).unwrap()).sum();
            assert!(
                open.contains(route.last().unwrap()) && close(cost, remaining[map.index(at)]),
                "{route:?} on {map}"
            );
        }
    }
}

fn check_components(map: &Map, grid: &Grid) {
    let mut labels = vec![None; map.rows * map.cols];
    let mut count = 0;
    for at in map.cells() {
        if map.is_open(at) && labels[map.index(at)].is_none() {
            let joined = map.search(&[at], f64::INFINITY, |a, b| map.step(a, b).or(map.step(b, a)));
            map.reached(&joined).into_iter().for_each(|at| labels[map.index(at)] = Some(count));
            count += 1;
        }
    }
    let components = grid.components().unwrap();
    assert_eq!(map.cells().map(|at| components.get(at)).collect::<Vec<_>>(), labels, "on {map}");
    assert_eq!(components.count(), count);
}

#[test]
fn every_question_on_every_kind_of_grid() {
    let mut rng = Rng::with_seed(3);
    for round in rounds(1500) {
        let mut map = random_map(&mut rng, if round % 8 == 0 { 70 } else { 14 }, round % 6);
        let mut grid = build(&map);
        for _ in 0..3 {
            let sources = maps::open_cells(&mut rng, &map);
            let goals: Vec<At> =
                (0..[1, 1, 1, 0, 2, 9][rng.usize(..6)]).map(|_| maps::any_cell(&mut rng, &map)).collect();
            let limit = if rng.bool() { f64::INFINITY } else { f64::from(rng.u8(..80)) / 2.0 };
            let distances = map.distances(&sources, limit);
            check_distances(&map, &grid, &sources, limit, &distances);
            check_nearest(&map, &grid, &sources, limit, &distances);
            check_flow(&map, &grid, &goals, limit);
            check_paths(&map, &grid, &sources, &goals, limit, &distances);
            if rng.bool() {
                check_components(&map, &grid);
                check_paths(&map, &grid, &sources, &goals, limit, &distances);
            }
            for _ in 0..rng.usize(..=(map.rows * map.cols).min(60)) {
                edit(&mut rng, &mut map, &mut grid, round % 6);
            }
        }
    }
}

#[test]
fn closest_on_cells_that_are_not_square() {
    let mut rng = Rng::with_seed(4);
    for round in rounds(600) {
        let sampling = [[4.0, 3.0], [2.0, 3.0], [1.0, 30.0], [7.0, 1.0]][round % 4];
        let map = Map { sampling, diagonals: None, ..random_map(&mut rng, 40, 0) };
        let sources = maps::open_cells(&mut rng, &map);
        let goals = Vec::from_iter((0..rng.usize(1..6)).map(|_| maps::any_cell(&mut rng, &map)));
        let limit = [f64::INFINITY, 20.0][round % 3 / 2];
        check_paths(&map, &build(&map), &sources, &goals, limit, &map.distances(&sources, limit));
    }
}

#[test]
fn closest_takes_the_size_of_the_cells_at_its_goal() {
    let mut sizes = [[1.0, 5.0]; 9];
    sizes[8] = [5.0, 1.0];
    let open = Vec::from_iter((0..15).map(|cell| cell != 14));
    let grid = Grid::builder(5, 3).open(&open).sampling_by_row(&sizes).build().unwrap();
    let path = grid.closest((0, 2), (4, 2), None).unwrap().unwrap();
    assert_eq!(pairs(path.cells().last().copied()), [(4, 1)]);
}

#[test]
fn eight_moves_on_every_tiny_grid() {
    let mut map = Map::new(3, 4);
    for walls in 0..3_usize << 12 {
        map.diagonals = Some((walls >> 12, SQRT_2));
        map.open = (0..12).map(|bit| walls >> bit & 1 == 0).collect();
        let grid = build(&map);
        for source in map.cells().filter(|&at| map.is_open(at)) {
            let distances = map.distances(&[source], f64::INFINITY);
            check_distances(&map, &grid, &[source], f64::INFINITY, &distances);
            for goal in map.cells() {
                let path = grid.path(source, goal, None).unwrap();
                check_path(
                    &map,
                    &distances,
                    &[source],
                    &[goal],
                    path.as_ref().map_or(&[], |path| path.cells()),
                );
            }
        }
    }
}

/// Large enough for jumps and slides to be cut short, and to cross words.
#[test]
fn eight_moves_on_large_grids() {
    let mut rng = Rng::with_seed(4);
    for round in rounds(108) {
        let (rows, cols) = [(150, 150), (1300, 9), (40, 700)][round % 3];
        let diagonals = Some((round / 3 % 3, [SQRT_2, 1.5, 1.0625, 1.9375][round % 4]));
        let map = Map { diagonals, ..maps::random(&mut rng, rows, cols, false) };
        let (grid, sources) = (build(&map), maps::open_cells(&mut rng, &map));
        let distances = map.distances(&sources, f64::INFINITY);
        check_distances(&map, &grid, &sources, f64::INFINITY, &distances);
        for _ in 0..40 {
            let goal = maps::any_cell(&mut rng, &map);
            let path = grid.path(&sources, goal, None).unwrap();
            check_path(&map, &distances, &sources, &[goal], path.as_ref().map_or(&[], |path| path.cells()));
        }
    }
}

#[test]
fn a_batch_is_the_same_on_any_number_of_threads() {
    let mut rng = Rng::with_seed(5);
    let large = std::iter::repeat_with(|| random_map(&mut rng, 150, 0)).filter(|map| map.open.len() > 10_000);
    for map in large.take(12).collect::<Vec<_>>() {
        let grid = build(&map);
        let starts = (0..30).flat_map(|_| maps::open_cells(&mut rng, &map)).collect::<Vec<_>>();
        let pairs: Vec<(At, At)> =
            starts.into_iter().map(|start| (start, maps::any_cell(&mut rng, &map))).collect();
        let singly: Vec<_> =
            pairs.iter().map(|&(start, goal)| grid.path(start, goal, None).unwrap()).collect();
        for threads in [None, Some(1), Some(2), Some(7), Some(usize::MAX)] {
            assert_eq!(grid.paths(&pairs, threads).unwrap(), singly);
        }
    }
}
