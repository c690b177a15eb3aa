//! Truncating and smoothing paths, line of sight, and larger units, against their definitions.

use fastrand::Rng;

use super::reference::{At, Map};
use super::true_distance::{centre, pieces};
use super::{build, close, maps, pairs};
use crate::{Cell, ErrorKind, Grid};

/// Small maps with every kind of rule.
fn cases() -> impl Iterator<Item = (Rng, Map, Grid)> {
    (0..240).map(|seed| {
        let mut rng = Rng::with_seed(seed);
        let (rows, cols, has_sides) = (rng.usize(1..12), rng.usize(1..14), rng.bool());
        let mut map = maps::random(&mut rng, rows, cols, has_sides);
        let costs = [[0.0, 1.0, 1.0, 3.0], [0.1, 0.1, 0.7, 2.5]][rng.usize(..2)];
        map.costs = rng.bool().then(|| map.cells().map(|_| costs[rng.usize(..4)]).collect());
        if let Some(costs) = map.costs.as_mut().filter(|_| seed % 3 == 0) {
            costs[rng.usize(..rows * cols)] = f64::INFINITY;
        }
        (map.one_way, map.mean) = (rng.bool(), seed % 5 == 0);
        map.sampling = if seed % 4 == 0 { [0.75, 1.0] } else { [1.0; 2] };
        let diagonal = if seed % 4 == 0 { 1.25 } else { 2_f64.sqrt() };
        map.diagonals = rng.bool().then(|| (rng.usize(usize::from(has_sides)..3), diagonal));
        let grid = build(&map);
        (rng, map, grid)
    })
}

/// Whether the segment between two centres touches a rectangle. Coordinates are in half cells, from the first centre.
fn touches(a: At, b: At, [top, left, bottom, right]: [i64; 4]) -> bool {
    let [(y0, x0), (y1, x1)] = [a, b].map(|(row, col)| (2 * row as i64, 2 * col as i64));
    let overlaps = y0.min(y1) <= bottom && y0.max(y1) >= top && x0.min(x1) <= right && x0.max(x1) >= left;
    let corners = [(top, left), (top, right), (bottom, left), (bottom, right)];
    let sides = corners.map(|(y, x)| (y - y0) * (x1 - x0) - (x - x0) * (y1 - y0));
    overlaps && sides.iter().any(|&side| side <= 0) && sides.iter().any(|&side| side >= 0)
}

fn square((row, col): At) -> [i64; 4] {
    let (y, x) = (2 * row as i64, 2 * col as i64);
    [y - 1, x - 1, y + 1, x + 1]
}

fn in_sight(map: &Map, a: At, b: At) -> bool {
    map.cells().all(|at| {
        let [t, l, bottom, r] = square(at);
        let sides = [[t, l, t, r], [t, r, bottom, r], [bottom, l, bottom, r], [t, l, bottom, l]];
        (map.is_open(at) || !touches(a, b, square(at)))
            && (0..4).all(|side| map.sides[map.index(at)] >> side & 1 != 0 || !touches(a, b, sides[side]))
    })
}

#[test]
fn line_of_sight() {
    for (mut rng, map, grid) in cases() {
        let a = maps::any_cell(&mut rng, &map);
        for b in map.cells() {
            let found = [grid.line_of_sight(a, b), grid.line_of_sight(b, a)].map(Result::unwrap);
            assert_eq!(found, [in_sight(&map, a, b); 2], "{a:?} and {b:?} on {map}");
        }
    }
}

#[test]
fn truncating_and_smoothing() {
    for (mut rng, map, grid) in cases() {
        let (sources, goal) = (maps::open_cells(&mut rng, &map), maps::any_cell(&mut rng, &map));
        let Some(path) = grid.closest(&sources[..sources.len().min(1)], goal, None).unwrap() else {
            continue;
        };
        let cells = pairs(path.cells().iter().copied());
        let cost = |last: usize| {
            cells[..=last].windows(2).map(|pair| map.step(pair[0], pair[1]).unwrap()).sum::<f64>()
        };
        assert_eq!(grid.truncate(&path, path.cost()).unwrap(), path);
        for budget in [0.0, 1.0001, 3.0001, 7.2001, f64::INFINITY] {
            let last = (0..cells.len()).rfind(|&last| cost(last) <= budget).unwrap();
            let turn = grid.truncate(&path, budget).unwrap();
            assert_eq!(
                (turn.cells(), turn.found()),
                (&path.cells()[..=last], path.found() && last == path.steps())
            );
            assert!(close(turn.cost(), cost(last)), "{turn:?} on {map}");
        }

        let paid = |way: &[At]| -> f64 {
            let pieces = way.windows(2).flat_map(|pair| pieces(&map, centre(pair[0]), centre(pair[1])));
            pieces.map(|(at, length)| map.cost(at) * length).sum()
        };
        let is_no_dearer = |short: &[At], long: &[At]| paid(short) <= paid(long) + 1e-10;
        let place = |point: &Cell| path.cells().iter().position(|cell| cell == point).unwrap();
        let kept: Vec<usize> = grid.smooth(&path).unwrap().iter().map(place).collect();
        assert_eq!((kept[0], kept[kept.len() - 1]), (0, path.steps()));
        for (from, to) in kept.windows(2).map(|two| (two[0], two[1])).filter(|(from, to)| from + 1 < *to) {
            let (ends, replaced) = ([cells[from], cells[to]], &cells[from..=to]);
            assert!(in_sight(&map, ends[0], ends[1]) && is_no_dearer(&ends, replaced), "{cells:?} on {map}");
        }
        for three @ [a, _, c] in kept.windows(3).map(|three| [0, 1, 2].map(|at| cells[three[at]])) {
            assert!(!(in_sight(&map, a, c) && is_no_dearer(&[a, c], &three)), "{cells:?} on {map}");
        }
    }
}

/// Checks that a grid has the walls and the distances of a map.
#[track_caller]
fn check_same(rng: &mut Rng, grid: &Grid, map: &Map) {
    assert!(map.cells().all(|at| grid.is_open(at) == map.is_open(at)), "{map}");
    let sources = maps::open_cells(rng, map);
    let (found, expected) = (grid.distances(&sources, None).unwrap(), map.distances(&sources, f64::INFINITY));
    assert!(map.cells().all(|at| close(found[at], expected[map.index(at)])), "{sources:?} on {map}");
}

#[test]
fn square_units() {
    for ((mut rng, map, grid), size) in cases().zip([1, 2, 2, 3, 4, 5, 13].into_iter().cycle()) {
        let mut expected = map.clone();
        for at in map.cells() {
            let block: Vec<At> =
                (0..size * size).map(|part| (at.0 + part / size, at.1 + part % size)).collect();
            let is_joined = |a: At, b: At| !block.contains(&b) || map.step(a, b).or(map.step(b, a)).is_some();
            let fits =
                |&a: &At| map.is_open(a) && is_joined(a, (a.0 + 1, a.1)) && is_joined(a, (a.0, a.1 + 1));
            expected.open[map.index(at)] = block.iter().all(fits);
            if expected.is_open(at) {
                expected.sides[map.index(at)] =
                    block.iter().fold(15, |all, &a| all & map.sides[map.index(a)]);
            }
        }
        check_same(&mut rng, &grid.for_size(size).unwrap(), &expected);
    }
}

#[test]
fn round_units() {
    let radii = [0.0, 0.5, 0.8, 1.0, 2_f64.sqrt(), 2.5, 13_f64.sqrt(), f64::INFINITY];
    for ((mut rng, map, grid), radius) in cases().zip(radii.into_iter().cycle()) {
        let mut expected = map.clone();
        for (at, wall) in map.cells().flat_map(|at| map.cells().map(move |wall| (at, wall))) {
            let (y, x) = (at.0.abs_diff(wall.0) as f64 * map.sampling[0], at.1.abs_diff(wall.1) as f64);
            expected.open[map.index(at)] &= map.is_open(wall) || (y * y + x * x).sqrt() > radius;
            for next in [(wall.0 + 1, wall.1), (wall.0, wall.1 + 1)] {
                let is_shut = map.is_open(wall)
                    && map.is_open(next)
                    && map.step(wall, next).or(map.step(next, wall)).is_none();
                let to_middle = |own: usize, a: usize, b: usize| own as f64 - (a + b) as f64 / 2.0;
                let (y, x) =
                    (to_middle(at.0, wall.0, next.0) * map.sampling[0], to_middle(at.1, wall.1, next.1));
                expected.open[map.index(at)] &= !is_shut || y.hypot(x) > radius;
            }
        }
        check_same(&mut rng, &grid.inflated(radius).unwrap(), &expected);
    }
    let in_metres = Grid::builder(1, 5).open(&[false, true, true, true, true]).sampling(0.05, 0.05);
    assert_eq!(in_metres.build().unwrap().inflated(0.15).unwrap().count((0, 4), None), Ok(1));
}

#[test]
fn bad_arguments() {
    let grid = Grid::from_open(1, 4, &[true, true, false, true]).unwrap();
    for (error, kind, text) in [
        (grid.truncate((0, 0), -1.0).err(), ErrorKind::Argument, "`budget` is -1"),
        (grid.truncate([(0, 1), (0, 2)], 0.0).err(), ErrorKind::Argument, "from (0, 1) to (0, 2)"),
        (grid.truncate([(0, 1), (1, 1)], 0.0).err(), ErrorKind::OutsideGrid, "(1, 1)"),
        (grid.smooth([(0, 0), (0, 3)]).err(), ErrorKind::Argument, "from (0, 0) to (0, 3)"),
        (grid.smooth(Vec::<Cell>::new()).err(), ErrorKind::Argument, "no cells"),
        (grid.line_of_sight((0, 0), (0, 4)).err(), ErrorKind::OutsideGrid, "(0, 4)"),
        (grid.for_size(0).err(), ErrorKind::Argument, "size is 0"),
        (grid.inflated(f64::NAN).err(), ErrorKind::Argument, "`radius` is NaN"),
    ] {
        assert!(
            error.as_ref().is_some_and(|e| e.kind() == kind && e.to_string().contains(text)),
            "{error:?}"
        );
    }
}
