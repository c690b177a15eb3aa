//! Small cases with known answers, and bad input.

use std::f64::consts::SQRT_2;

use gridwave::{Builder, Cell, Corners, ErrorKind, Grid, MAX_CELLS, Moves, Sides, UNREACHED};

/// A grid from rows of `.` and `#`, separated by `/`.
fn with(picture: &str, options: impl FnOnce(Builder<'_>) -> Builder<'_>) -> Grid {
    let rows = picture.split('/').count();
    let open: Vec<bool> =
        picture.chars().filter(|&symbol| symbol != '/').map(|symbol| symbol != '#').collect();
    options(Grid::builder(rows, open.len() / rows).open(&open)).build().unwrap()
}

fn grid(picture: &str) -> Grid {
    with(picture, |builder| builder)
}

fn cost(grid: &Grid, from: (usize, usize), to: (usize, usize)) -> Option<f64> {
    grid.path(from, to, None).unwrap().map(|path| path.cost())
}

#[test]
fn known_distance_maps() {
    for table in [
        "1 - 9 10 11 12 / 2 - 8 - 12 - / 3 - 7 - 13 14 / 4 5 6 - 14 15",
        "1 2 - 8 9 - / 2 3 - 7 8 - / 3 4 5 6 7 8 / 4 5 6 7 - 9",
    ] {
        let words = table.split(' ').filter(|&word| word != "/");
        let wanted: Vec<u32> = words.map(|word| word.parse().map_or(UNREACHED, |n: u32| n - 1)).collect();
        let open: Vec<bool> = wanted.iter().map(|&steps| steps != UNREACHED).collect();
        let distances = Grid::from_open(4, 6, &open).unwrap().distances((0, 0), None).unwrap();
        assert_eq!(distances.steps().unwrap(), wanted);
    }
}

#[test]
fn a_wall_between_two_cells_blocks_both_ways() {
    let mut square = grid("../..");
    square.set_sides((0, 0), Sides::ALL - Sides::RIGHT).unwrap();
    assert_eq!([cost(&square, (0, 0), (0, 1)), cost(&square, (0, 1), (0, 0))], [Some(3.0); 2]);
}

#[test]
fn one_way_sides_are_followed_the_right_way_round() {
    let sides = [Sides::RIGHT, Sides::NONE];
    let chute = Grid::builder(1, 2).open(&[true, true]).sides(&sides).one_way(true).build().unwrap();
    assert_eq!([cost(&chute, (0, 0), (0, 1)), cost(&chute, (0, 1), (0, 0))], [Some(1.0), None]);
    assert_eq!(chute.flow((0, 0), None).unwrap().next((0, 1)), None);
    assert_eq!(chute.flow((0, 1), None).unwrap().next((0, 0)), Some(Cell::new(0, 1)));
    assert_eq!(chute.components().unwrap().count(), 1);
}

#[test]
fn limits_and_several_sources() {
    let row = grid(".....");
    assert_eq!(row.distances((0, 0), 2.0).unwrap().steps().unwrap(), [0, 1, 2, UNREACHED, UNREACHED]);
    assert_eq!(row.distances([(0, 0), (0, 4)], None).unwrap().steps().unwrap(), [0, 1, 2, 1, 0]);
    assert_eq!(row.nearest([(0, 0), (0, 4)], None).unwrap().as_slice(), [0, 0, 0, 1, 1]);
    assert_eq!([0.0, 2.9, 1e300].map(|limit| row.count((0, 0), limit).unwrap()), [1, 3, 5]);
}

#[test]
fn no_sources_or_no_goals_is_an_answer() {
    let (square, none) = (grid("..../..../..../...."), [(0, 0); 0]);
    assert_eq!(square.distances(none, None).unwrap().max(), None);
    assert!(square.reach(none, 3.0).unwrap().is_empty() && square.reach(none, None).unwrap().is_empty());
    assert_eq!([square.path(none, (0, 0), None), square.closest((0, 0), none, None)], [Ok(None), Ok(None)]);
}

#[test]
fn the_shortest_paths_and_none() {
    let stay = grid(".").path((0, 0), (0, 0), None).unwrap().unwrap();
    assert_eq!((stay.cells(), stay.cost()), (&[Cell::new(0, 0)][..], 0.0));
    assert_eq!(cost(&grid(".#."), (0, 0), (0, 2)), None);
    let near = grid("..#").closest((0, 0), (0, 2), None).unwrap().unwrap();
    assert_eq!((near.cells().last(), near.found()), (Some(&Cell::new(0, 1)), false));
}

#[test]
fn corner_rules() {
    let across =
        |picture, corners| cost(&with(picture, |b| b.moves(Moves::Eight).corners(corners)), (0, 0), (1, 1));
    let rules = [Corners::Never, Corners::One, Corners::Always];
    assert_eq!(rules.map(|rule| across(".#/..", rule)), [Some(2.0), Some(SQRT_2), Some(SQRT_2)]);
    assert_eq!(rules.map(|rule| across(".#/#.", rule)), [None, None, Some(SQRT_2)]);
}

#[test]
fn a_zero_cost_is_free_and_not_a_wall() {
    let costly = Grid::builder(2, 3).costs(&[1.0, 0.0, 1.0, 1.0, 1.0, 1.0]).build().unwrap();
    assert_eq!(cost(&costly, (0, 0), (0, 2)), Some(1.0));
    assert_eq!(cost(&grid(".#./..."), (0, 0), (0, 2)), Some(4.0));
}

#[test]
fn large_whole_costs_sum_exactly_and_overflow_is_an_error() {
    let sums =
        |cost: f64| Grid::builder(1, 1001).costs(&[cost; 1001]).build().unwrap().distances((0, 0), None);
    assert_eq!(sums(4_294_967_297.0).unwrap().max(), Some(4_294_967_297_000.0));
    let error = sums(f64::MAX).unwrap_err();
    assert_eq!((error.kind(), error.cell()), (ErrorKind::Cost, Some(Cell::new(0, 2))));
}

#[test]
fn paths_on_open_ground_do_not_wander() {
    for (diagonal, costs) in [(SQRT_2, None), (1.0, None), (2.0, None), (1.0, Some(3.0)), (SQRT_2, Some(0.0))]
    {
        let terrain = [costs.unwrap_or(1.0); 41 * 41];
        let builder = Grid::builder(41, 41).moves(Moves::Eight).diagonal_cost(diagonal);
        let field = if costs.is_some() { builder.costs(&terrain) } else { builder }.build().unwrap();
        for goal in [(20, 40), (0, 20), (25, 3), (40, 40), (2, 27)] {
            let routes = field.routes((20, 20), None).unwrap();
            let paths = [field.path((20, 20), goal, None).unwrap(), routes.path_to(goal)];
            for path in paths.map(Option::unwrap) {
                let travel = |of: fn(Cell) -> usize| -> usize {
                    path.cells().windows(2).map(|pair| of(pair[0]).abs_diff(of(pair[1]))).sum()
                };
                assert_eq!(
                    (travel(Cell::row), travel(Cell::col)),
                    (goal.0.abs_diff(20), goal.1.abs_diff(20))
                );
            }
        }
    }
}

#[test]
fn results_repeat_and_outlive_later_queries_and_edits() {
    let mut field = grid("..../.##./....");
    let ask = |grid: &Grid| {
        (grid.distances((0, 0), None), grid.reach((0, 0), 3.0), grid.path((0, 0), (2, 3), None))
    };
    let first = ask(&field);
    let kept = first.clone();
    assert_eq!(ask(&field), first);
    field.set_open((0, 1), false).unwrap();
    assert_ne!(ask(&field), first);
    assert_eq!(first, kept);
}

#[test]
fn a_wall_keeps_its_sides_and_cost() {
    let mut row = Grid::builder(1, 2).costs(&[1.0, 7.0]).sides(&[Sides::ALL, Sides::LEFT]).build().unwrap();
    row.set_open((0, 1), false).unwrap();
    row.set_cost((0, 1), f64::INFINITY).unwrap();
    row.set_cost((0, 1), 5.0).unwrap();
    assert_eq!(cost(&row, (0, 0), (0, 1)), None);
    row.set_open((0, 1), true).unwrap();
    assert_eq!((cost(&row, (0, 0), (0, 1)), row.sides((0, 1))), (Some(5.0), Some(Sides::LEFT)));
}

#[test]
fn bad_input_names_its_cause() {
    let mut row = grid("#..");
    let mut cutting = with("../..", |builder| builder.moves(Moves::Eight).corners(Corners::Always));
    let pair = || Grid::builder(1, 2);
    let bent = pair().sides(&[Sides::ALL, Sides::UP]).moves(Moves::Eight).corners(Corners::Always);
    let failures = [
        (row.distances((0, 0), None).err(), ErrorKind::SourceOnWall, "source (0, 0) is a wall"),
        (row.reach((2, 0), None).err(), ErrorKind::OutsideGrid, "(0, 2) would fit"),
        (row.path((0, 1), (0, usize::MAX), None).err(), ErrorKind::OutsideGrid, "columns 0 to 2"),
        (row.flow((1, 0), None).err(), ErrorKind::OutsideGrid, "cell (1, 0)"),
        (row.count((0, 1), -1.0).err(), ErrorKind::Argument, "`within` is -1"),
        (row.nearest((0, 1), f64::NAN).err(), ErrorKind::Argument, "`within` is NaN"),
        (row.paths(&[((0, 1), (0, 2))], 0).err(), ErrorKind::Argument, "`threads`"),
        (row.paths(&[((0, 1), (0, 2)), ((1, 0), (0, 2))], 2).err(), ErrorKind::OutsideGrid, "(1, 0)"),
        (row.distances_into((0, 1), None, &mut [0_u32; 2]).err(), ErrorKind::Shape, "needs 3"),
        (row.set_cost((0, 1), 2.0).err(), ErrorKind::Unsupported, "no costs"),
        (row.set_open((5, 5), true).err(), ErrorKind::OutsideGrid, "(5, 5)"),
        (cutting.set_sides((1, 1), Sides::UP).err(), ErrorKind::Unsupported, "(1, 1)"),
        (bent.build().err(), ErrorKind::Unsupported, "(0, 1)"),
        (pair().costs(&[1.0, f64::NAN]).build().err(), ErrorKind::Cost, "(0, 1) has cost NaN"),
        (pair().costs(&[-1.0, 1.0]).build().err(), ErrorKind::Cost, "(0, 0) has cost -1"),
        (pair().diagonal_cost(0.0).build().err(), ErrorKind::Argument, "diagonal cost"),
        (pair().open(&[true]).build().err(), ErrorKind::Shape, "`open` has 1"),
        (Grid::builder(0, 5).build().err(), ErrorKind::Shape, "0 x 5"),
        (Grid::builder(MAX_CELLS + 1, 1).build().err(), ErrorKind::Shape, "2147483648"),
        (Grid::builder(usize::MAX, 2).build().err(), ErrorKind::Shape, "cells"),
    ];
    for (error, kind, words) in failures {
        let error = error.unwrap_or_else(|| panic!("no error with {words:?}"));
        assert!(error.kind() == kind && error.to_string().contains(words), "{error:?}: {error}");
    }
    assert_eq!(cutting.sides((1, 1)), Some(Sides::ALL));
}

#[test]
fn bad_options_of_costs_name_their_cause() {
    let pair = || Grid::builder(1, 2);
    let (row, dear) = (grid("...."), pair().costs(&[1.0, 1e39]).build().unwrap());
    let from_two = || row.search([(0, 0), (0, 3)]);
    let failures = [
        (
            from_two().initial(&[0.0, f64::NAN]).distances().err(),
            ErrorKind::Argument,
            "(0, 3) has the starting value NaN",
        ),
        (from_two().initial(&[f64::NEG_INFINITY, 0.0]).flow().err(), ErrorKind::Argument, "value -inf"),
        (from_two().initial(&[0.0]).nearest().err(), ErrorKind::Shape, "has 1 values; it needs 2"),
        (
            from_two().initial(&[1.0; 2]).distances_into(&mut [0_u32; 4]).err(),
            ErrorKind::Unsupported,
            "floats",
        ),
        (from_two().threads(0).distances().err(), ErrorKind::Argument, "`threads`"),
        (pair().sampling(0.0, 1.0).build().err(), ErrorKind::Argument, "(0.0, 1.0)"),
        (pair().sampling(1.0, f64::NAN).build().err(), ErrorKind::Argument, "(1.0, NaN)"),
        (pair().sampling(2.0, 1.0).diagonal_cost(3.0).build().err(), ErrorKind::Argument, "leave out"),
        (dear.search((0, 0)).distances_into(&mut [0_f32; 2]).err(), ErrorKind::Cost, "32-bit"),
        (row.trace(&[0.0; 3], (0, 2)).err(), ErrorKind::Shape, "needs 4"),
        (row.trace(&[0.0, 1.0, 2.0, 7.5], (0, 3)).err(), ErrorKind::Argument, "does not follow"),
        (row.trace(&[0.0, 1.0, 2.0, f64::NAN], (0, 3)).err(), ErrorKind::Argument, "does not follow"),
        (row.cells_in(&[true]).err(), ErrorKind::Shape, "needs 4"),
    ];
    for (error, kind, words) in failures {
        let error = error.unwrap_or_else(|| panic!("no error with {words:?}"));
        assert!(error.kind() == kind && error.to_string().contains(words), "{error:?}: {error}");
    }
}
