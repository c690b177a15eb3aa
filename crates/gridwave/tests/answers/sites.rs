//! Tables of costs against whole maps, and distances to walls and to floor against a look at every cell.

use fastrand::Rng;
use gridwave::{Cell, Error, ErrorKind, Grid, Moves, Sides, StepCost};

fn any_cell(rng: &mut Rng, grid: &Grid) -> Cell {
    Cell::new(rng.usize(..grid.rows()), rng.usize(..grid.cols()))
}

fn cells(grid: &Grid) -> impl Iterator<Item = Cell> {
    (0..grid.rows() * grid.cols()).map(|index| Cell::new(index / grid.cols(), index % grid.cols()))
}

fn random_grid(rng: &mut Rng, side: usize, walls: u32) -> Result<Grid, Error> {
    let (rows, cols) = (rng.usize(1..side), rng.usize(1..side));
    let mut layer = |value: fn(&mut Rng) -> f64| (0..rows * cols).map(|_| value(rng)).collect::<Vec<_>>();
    let open: Vec<_> = layer(|rng| rng.u32(..100).into()).iter().map(|&draw| draw >= walls.into()).collect();
    let (whole, heights) = (layer(|rng| rng.u32(..9).into()), layer(|rng| rng.f64() * 3.0));
    let real = layer(|rng| 0.1 + rng.f64().powi(8) * 50.0);
    let moves = [Moves::Four, Moves::Eight, Moves::Sixteen, Moves::Any][rng.usize(..4)];
    let plain = Grid::builder(rows, cols).open(&open).moves(moves);
    match rng.usize(..6) {
        0 => plain,
        1 => plain.sampling(0.05, 0.05),
        2 => plain.costs(&whole),
        3 if moves != Moves::Any => plain.costs(&real).step_cost(StepCost::Mean),
        4 if moves != Moves::Any => plain.elevation(&heights).sampling(7.0, 3.0),
        _ => plain.costs(&real).sampling(2.0, 5.0),
    }
    .build()
}

#[test]
fn a_table_holds_the_distances_of_whole_maps() -> Result<(), Error> {
    let mut rng = Rng::with_seed(1);
    for round in 0..210 {
        let mut grid = random_grid(&mut rng, 120, [0, 10, 35][round % 3])?;
        match round % 5 {
            0 => drop(grid.components()?),
            1 => drop(grid.prepare()?),
            _ => {}
        }
        // Goals in a corner leave most of the grid unsearched.
        let spread = [5, 25, 120][rng.usize(..3)];
        let mut sites = |count: usize| -> Vec<Cell> {
            let near = |cell: Cell| Cell::new(cell.row() % spread, cell.col() % spread);
            (0..count).map(|_| near(any_cell(&mut rng, &grid))).collect()
        };
        let (starts, goals) = (sites(3), sites(1 + round % 7));
        let table = grid.cost_matrix(&starts, &goals, 1 + round % 2)?;
        for (&start, row) in starts.iter().zip(table.chunks(goals.len())) {
            let map = grid.is_open(start).then(|| grid.distances(start, None)).transpose()?;
            for (&goal, &cost) in goals.iter().zip(row) {
                let wanted = map.as_ref().and_then(|map| map.get(goal)).unwrap_or(f64::INFINITY);
                assert!(
                    cost == wanted || (cost / wanted - 1.0).abs() < 1e-9,
                    "{cost}, not {wanted}: {grid:?}"
                );
            }
        }
    }
    Ok(())
}

/// A search that went on to the far end would meet a sum that no float holds.
#[test]
fn a_table_stops_once_its_goals_are_settled() -> Result<(), Error> {
    let costs: Vec<f64> = (0..40 * 400).map(|index| if index % 400 < 300 { 1.0 } else { 1e308 }).collect();
    let grid = Grid::builder(40, 400).costs(&costs).build()?;
    assert_eq!(grid.distances((0, 0), None).unwrap_err().kind(), ErrorKind::Cost);
    assert_eq!(grid.cost_matrix((0, 0), [(39, 9), (0, 0), (0, 99)], None)?, [48.0, 0.0, 99.0]);
    assert_eq!(grid.cost_matrix((0, 0), [(0, 1), (0, 399)], None).unwrap_err().kind(), ErrorKind::Cost);
    Ok(())
}

#[test]
fn the_nearest_wall_and_the_nearest_floor() -> Result<(), Error> {
    let mut rng = Rng::with_seed(2);
    for round in 0..200 {
        let grid = random_grid(&mut rng, 24, [0, 2, 30, 90, 99, 100][round % 6])?;
        let (dy, dx) = grid.sampling();
        let apart = |one: Cell, other: Cell| {
            (one.row().abs_diff(other.row()) as f64 * dy).hypot(one.col().abs_diff(other.col()) as f64 * dx)
        };
        let nearest = |from: Cell, is_open: bool| {
            let wanted = cells(&grid).filter(|&cell| grid.is_open(cell) == is_open);
            wanted.min_by(|&one, &other| apart(from, one).total_cmp(&apart(from, other)))
        };
        for (cell, room) in cells(&grid).zip(grid.clearance()?) {
            let wanted = nearest(cell, false).map_or(f64::INFINITY, |wall| apart(cell, wall));
            assert!(room == wanted || (room / wanted - 1.0).abs() < 1e-12, "{room}, not {wanted}");
        }
        for limit in [0.0, 2.5 * dx, f64::INFINITY] {
            let cell = any_cell(&mut rng, &grid);
            let wanted = nearest(cell, true).filter(|&open| apart(cell, open) <= limit);
            assert_eq!(grid.nearest_open(cell, limit)?, [wanted], "{cell} within {limit}");
        }
    }
    Ok(())
}

#[test]
fn new_costs_leave_all_else_as_it_was() -> Result<(), Error> {
    let mut grid = Grid::builder(1, 4).costs(&[1.0, 1.0, 1.0, f64::INFINITY]).sampling(2.0, 2.0).build()?;
    grid.set_sides((0, 1), Sides::ALL - Sides::RIGHT)?;
    let costly = grid.with_costs(&[5, 7, 9, 1])?;
    assert_eq!(costly.distances((0, 0), None)?.costs(), Some(&[0.0, 14.0, f64::INFINITY, f64::INFINITY][..]));
    assert!(costly.is_open((0, 2)) && !costly.is_open((0, 3)));
    assert_eq!(grid.with_costs(&[1, 2]).unwrap_err().kind(), ErrorKind::Shape);
    assert_eq!(grid.nearest_open((0, 0), -1.0).unwrap_err().kind(), ErrorKind::Argument);
    assert_eq!(grid.nearest_open((1, 0), None).unwrap_err().kind(), ErrorKind::OutsideGrid);
    assert_eq!(grid.cost_matrix((0, 0), (0, 4), None).unwrap_err().kind(), ErrorKind::OutsideGrid);
    Ok(())
}

#[test]
fn cells_that_change_by_row_are_measured_in_their_own() -> Result<(), Error> {
    let (open, sizes) = ([false, true, true, false, true, true], [[9.0, 2.0], [9.0, 3.0], [9.0, 4.0]]);
    let grid = Grid::builder(2, 3).open(&open).sampling_by_row(&sizes).build()?;
    assert_eq!(grid.clearance()?, [0.0, 2.0, 4.0, 0.0, 4.0, 8.0]);
    assert_eq!(grid.nearest_open([(0, 0), (1, 0)], 3.0)?, [Some(Cell::new(0, 1)), None]);
    let inflated = grid.inflated(4.0)?;
    assert_eq!(
        cells(&inflated).filter(|&cell| inflated.is_open(cell)).collect::<Vec<_>>(),
        [Cell::new(1, 2)]
    );
    assert_eq!(grid.with_costs(&[2; 6])?.cost_matrix((1, 1), (1, 2), None)?, [8.0]);
    Ok(())
}
