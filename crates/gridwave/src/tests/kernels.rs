//! Each four-move kernel is called directly, so it also meets the maps that it would not be chosen for.

use fastrand::Rng;

use super::reference::{At, Map};
use super::{build, cells, check_path, cpus, maps, pairs, rounds};
use crate::kernels::bits::flood::Flood;
use crate::kernels::bits::nearby;
use crate::kernels::bits::queue::{Queue, Style};
use crate::kernels::bits::records::{NumberMap, UntilGoal, Visited};
use crate::kernels::bits::sweep::TileSweep;
use crate::kernels::shared::{Goals, Marks};
use crate::space::{Ground, Space};
use crate::{Region, UNREACHED};

const NO_LIMIT: u32 = u32::MAX;

/// One set of scratch memory, reused from map to map.
#[derive(Default)]
struct Rig {
    tiles: TileSweep,
    flood: Flood,
    queue: Queue,
    visited: Visited,
    marks: Marks,
    goals: Goals,
    /// How often the tile sweep gave up.
    refusals: usize,
}

impl Rig {
    fn check(&mut self, map: &Map, sources: &[At], goals: &[At], limit: u32) {
        let grid = build(map).space;
        let (shape, starts) = (grid.shape, cells(sources));
        let distances = map.distances(sources, limit.into());
        let steps: Vec<u32> = distances.iter().map(|&distance| distance as u32).collect();
        let reached = map.reached(&distances);
        let query = || format!("from {sources:?} within {limit} on {map}");
        self.goals.reset(shape).unwrap();
        goals.iter().for_each(|&goal| self.goals.insert(goal.into(), map.index(goal)).unwrap());

        for style in [Style::Ordered, Style::Winding] {
            let (mut out, mut path) = (vec![UNREACHED; shape.len()], Vec::new());
            let moves = |index| grid.legal.exits[index];
            self.queue
                .run::<4>(shape, moves, style, &starts, limit, &mut NumberMap::<false>(&mut out))
                .unwrap();
            assert!(out == steps, "{style:?} queue {}", query());
            self.visited.reset(shape).unwrap();
            let mut record = UntilGoal::new(&mut self.visited, |index| self.goals.contains(index));
            self.queue.run::<4>(shape, moves, style, &starts, limit, &mut record).unwrap();
            record.trace(shape, &mut path).unwrap();
            check_path(map, &distances, sources, goals, &path);
        }

        for cpu in cpus() {
            // A copy has prepared nothing yet, so its tiles and strips are made on this processor path too.
            let grid = grid.clone();
            let (tiles, strips) = (grid.tiles(cpu).unwrap(), grid.strips(cpu).unwrap());
            if self.tiles.run(cpu, Ground::plain(&grid), false, &starts, limit, None).unwrap() {
                let mut out = vec![7; shape.len()];
                self.tiles.write_distances(cpu, shape, 1.0, &mut out);
                assert!(out == steps, "{cpu:?} tiles {}", query());
                let found = marked(&grid, &mut self.marks, |marks| self.tiles.count(cpu, shape, Some(marks)));
                assert!(found == reached, "{cpu:?} tile reach {}", query());
            } else {
                self.refusals += 1;
            }
            if self.tiles.run(cpu, Ground::plain(&grid), false, &starts, limit, Some(&self.goals)).unwrap() {
                let mut path = Vec::new();
                self.tiles.trace(&grid, tiles, &mut path).unwrap();
                check_path(map, &distances, sources, goals, &path);
            } else {
                self.refusals += 1;
            }
            if limit == NO_LIMIT {
                let mut words = Vec::new();
                let len = self.flood.run(cpu, strips, None, &starts, Some(&mut words)).unwrap();
                self.marks.reset(shape).unwrap();
                reached.iter().for_each(|&at| self.marks.insert(map.index(at)));
                let mut wanted = Vec::new();
                self.marks.list(&mut wanted).unwrap();
                assert!((len, words) == (reached.len(), wanted), "{cpu:?} flood {}", query());
            }
            if let (&[start], ..=nearby::MAX_LIMIT) = (&starts[..], limit) {
                let nearby = |marks: &mut Marks| nearby::count(cpu, strips, None, start, limit, Some(marks));
                assert!(marked(&grid, &mut self.marks, nearby) == reached, "{cpu:?} nearby {}", query());
            }
        }
    }
}

/// The cells that a kernel marks, which must be as many as it counts.
fn marked(grid: &Space, marks: &mut Marks, kernel: impl FnOnce(&mut Marks) -> usize) -> Vec<At> {
    marks.reset(grid.shape).unwrap();
    let mut region = Region { shape: grid.shape, len: kernel(marks), words: Vec::new() };
    marks.list(&mut region.words).unwrap();
    assert_eq!(region.cells().count(), region.len());
    pairs(region.cells())
}

#[test]
fn every_tiny_grid_of_walls() {
    let mut rig = Rig::default();
    for (rows, cols) in [(1, 1), (1, 5), (5, 1), (2, 2), (2, 4), (4, 2), (3, 3), (3, 4)] {
        let mut map = Map::new(rows, cols);
        for walls in 0..1_u32 << (rows * cols) {
            map.open = (0..rows * cols).map(|bit| walls >> bit & 1 == 0).collect();
            let open: Vec<At> = map.cells().filter(|&at| map.is_open(at)).collect();
            for (&source, &goal) in open.iter().zip(open.iter().rev()) {
                rig.check(&map, &[source], &[goal], NO_LIMIT);
                rig.check(&map, &[source], &[goal], walls % 5);
            }
        }
    }
    assert_eq!(rig.refusals, 0);
}

#[test]
fn every_two_by_two_grid_of_sides() {
    let (mut rig, mut map) = (Rig::default(), Map::new(2, 2));
    for masks in 0..=u16::MAX {
        map.sides = (0..4).map(|cell| (masks >> (4 * cell) & 15) as u8).collect();
        rig.check(&map, &[(0, 0)], &[(0, 1)], if masks % 3 == 0 { NO_LIMIT } else { 3 });
    }
    assert_eq!(rig.refusals, 0);
}

#[test]
fn sizes_and_sources_across_every_edge() {
    let (mut rig, mut rng) = (Rig::default(), Rng::with_seed(1));
    for long in 1..=131 {
        for (rows, cols) in [(long, rng.usize(1..20)), (rng.usize(1..20), long)] {
            let map = maps::random(&mut rng, rows, cols, long % 2 == 0);
            let (sources, goals) = (maps::open_cells(&mut rng, &map), maps::open_cells(&mut rng, &map));
            rig.check(&map, &sources, &goals, NO_LIMIT);
        }
        // Slide a source along the diagonal, with every limit that the nearby search takes and some beyond.
        let mut map = if long % 3 == 0 { Map::new(131, 131) } else { maps::random(&mut rng, 131, 131, true) };
        map.open[(long - 1) * 132] = true;
        for limit in [long as u32 % 27, 7, 19, 23] {
            rig.check(&map, &[(long - 1, long - 1)], &maps::open_cells(&mut rng, &map), limit);
        }
    }
    assert_eq!(rig.refusals, 0);
}

#[test]
fn random_grids() {
    let (mut rig, mut rng) = (Rig::default(), Rng::with_seed(2));
    for round in rounds(500) {
        let most = if round % 10 == 0 { 300 } else { 80 };
        let (rows, cols) = (rng.usize(1..most), rng.usize(1..2 * most));
        let map = maps::random(&mut rng, rows, cols, round % 3 == 0);
        let (sources, goals) = (maps::open_cells(&mut rng, &map), maps::open_cells(&mut rng, &map));
        let limit = [NO_LIMIT, NO_LIMIT, rng.u32(..24), rng.u32(..400)][round % 4];
        rig.check(&map, &sources, &goals, limit);
    }
    assert!(rig.refusals < 20, "the tile sweep gave up {} times in 2000", rig.refusals);
}

/// The two sides of a wall differ by every amount round the range of a byte.
#[test]
fn tiles_that_are_reached_again_much_later() {
    let mut rig = Rig::default();
    for cols in (20..200).step_by(3) {
        for map in [maps::serpentine(23, cols, 5), maps::thin_walled_serpentine(21, cols, 3)] {
            rig.check(&map, &[(0, 0)], &[(20, cols / 2)], NO_LIMIT);
            rig.check(&map, &[(0, 0), (20, cols - 1)], &[(7, 0), (8, cols - 1)], 2 * cols as u32);
        }
    }
    assert_eq!(rig.refusals, 0);
}

#[test]
fn serpentines_of_over_a_million_steps() {
    let mut rig = Rig::default();
    for width in [1, 3] {
        let map = maps::serpentine(260 * (width + 1) - 1, 4001, width);
        let goal = (map.rows - 1, 0);
        assert!(build(&map).path((0, 0), goal, None).unwrap().unwrap().steps() > 1_000_000);
        rig.check(&map, &[(0, 0)], &[goal], NO_LIMIT);
    }
    assert_eq!(rig.refusals, 0);
}

#[test]
fn the_tile_sweep_gives_up_where_it_would_be_slow_or_overflow() {
    for map in [maps::thin_walled_serpentine(16, 16, 1), maps::thin_walled_serpentine(64, 640, 1)] {
        let (mut rig, goal) = (Rig::default(), (map.rows - 1, 0));
        rig.check(&map, &[(0, 0)], &[goal], NO_LIMIT);
        assert_eq!(rig.refusals, 2 * cpus().len());

        // Above open ground the tile sweep is chosen, so the queue has to take over.
        let mut mixed = Map::new(map.rows * 4, map.cols);
        mixed.sides[..map.sides.len()].copy_from_slice(&map.sides);
        let (grid, distances) = (build(&mixed), mixed.distances(&[(0, 0)], f64::INFINITY));
        let found = grid.distances((0, 0), None).unwrap();
        assert!(mixed.cells().all(|at| found.get(at) == Some(distances[mixed.index(at)])));
        check_path(
            &mixed,
            &distances,
            &[(0, 0)],
            &[goal],
            grid.path((0, 0), goal, None).unwrap().unwrap().cells(),
        );
        assert_eq!(grid.count((0, 0), 250.0).unwrap(), 251);
    }
}
