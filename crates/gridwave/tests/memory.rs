//! What the engine allocates. The allocator counts for the whole process, so this file has a single test.

use std::alloc::System;

use cap::Cap;
use gridwave::{Error, ErrorKind, Grid, Moves, Searcher};

#[global_allocator]
static HEAP: Cap<System> = Cap::new(System, usize::MAX);

const SIDE: usize = 200;

/// One grid for each kernel.
fn grids() -> Vec<Grid> {
    let pillars: Vec<bool> = (0..SIDE * SIDE).map(|index| index % 7 != 3).collect();
    let comb: Vec<bool> = (0..SIDE * SIDE).map(|index| index < SIDE || index % 2 == 0).collect();
    let (whole, fractional) = (vec![3.0; SIDE * SIDE], vec![0.5; SIDE * SIDE]);
    let field = || Grid::builder(SIDE, SIDE).open(&pillars);
    let kinds = [
        field(),
        field().open(&comb),
        field().moves(Moves::Eight),
        field().costs(&whole),
        field().costs(&fractional),
    ];
    kinds.into_iter().map(|kind| kind.build().unwrap()).collect()
}

fn ask_all(
    searcher: &mut Searcher,
    grid: &Grid,
    steps: &mut [u32],
    costs: &mut [f64],
) -> Result<usize, Error> {
    let mut total = 0;
    for within in [Some(5.0), Some(60.0), None] {
        match grid.counts_steps() {
            true => searcher.distances_into(grid, (0, 0), within, steps)?,
            false => searcher.distances_into(grid, (0, 0), within, costs)?,
        }
        total +=
            searcher.reach(grid, (0, 0), within)?.len() + searcher.count(grid, [(0, 0), (0, 8)], within)?;
        total += searcher.path(grid, (0, 0), (SIDE - 1, SIDE - 2), within)?.map_or(0, |path| path.steps());
        total += searcher.closest(grid, (0, 0), (1, 3), within)?.map_or(0, |path| path.steps());
    }
    Ok(total)
}

fn a_warm_searcher_allocates_nothing(grids: &[Grid], steps: &mut [u32], costs: &mut [f64]) {
    let mut searcher = Searcher::new();
    let mut round =
        || grids.iter().map(|grid| ask_all(&mut searcher, grid, steps, costs).unwrap()).sum::<usize>();
    let (first, before) = (round(), HEAP.total_allocated());
    assert_eq!(round(), first);
    assert_eq!(HEAP.total_allocated(), before);
}

/// The searcher is kept through the failures, and must still be right afterward.
fn running_out_of_memory_is_an_error(grid: &Grid, steps: &mut [u32], costs: &mut [f64]) {
    let wanted = ask_all(&mut Searcher::new(), grid, steps, costs).unwrap();
    let (mut searcher, held) = (Searcher::new(), HEAP.allocated());
    for allowance in (0..).map(|step| step * step * 40) {
        HEAP.set_limit((held + allowance).max(HEAP.allocated())).unwrap();
        let built = Grid::builder(SIDE, SIDE)
            .moves(grid.moves())
            .build()
            .and_then(|grid| grid.components().map(|_| ()));
        let outcome = ask_all(&mut searcher, grid, steps, costs);
        HEAP.set_limit(usize::MAX).unwrap();
        assert!(built.err().is_none_or(|error| error.kind() == ErrorKind::OutOfMemory));
        match outcome {
            Err(error) => assert_eq!(error.kind(), ErrorKind::OutOfMemory),
            Ok(total) => return assert!(total == wanted && allowance > 0),
        }
    }
}

fn a_grid_takes_at_most_two_bytes_a_cell() {
    for (rows, cols) in [(1000, 1000), (257, 257), (1, 100_000), (100_000, 1), (17, 10_000), (10_000, 65)] {
        let before = HEAP.allocated();
        let grid = Grid::builder(rows, cols).build().unwrap();
        assert!(HEAP.allocated() - before <= 2 * rows * cols, "{grid:?}");
    }
}

/// A search leaves its scratch memory behind, so a searcher that stays almost empty has not searched.
fn known_components_spare_the_search() {
    let halves: Vec<bool> = (0..SIDE * SIDE).map(|index| index % SIDE != SIDE / 2).collect();
    let grid = Grid::from_open(SIDE, SIDE, &halves).unwrap();
    let scratch = || {
        let before = HEAP.total_allocated();
        assert_eq!(Searcher::new().path(&grid, (0, 0), (0, SIDE - 1), None), Ok(None));
        HEAP.total_allocated() - before
    };
    assert!(scratch() > SIDE * SIDE);
    grid.components().unwrap();
    assert!(scratch() < SIDE * SIDE / 4);
}

#[test]
fn allocation() {
    let (grids, mut steps, mut costs) = (grids(), vec![0; SIDE * SIDE], vec![0.0; SIDE * SIDE]);
    a_grid_takes_at_most_two_bytes_a_cell();
    known_components_spare_the_search();
    a_warm_searcher_allocates_nothing(&grids, &mut steps, &mut costs);
    for grid in &grids {
        running_out_of_memory_is_an_error(grid, &mut steps, &mut costs);
    }
}
