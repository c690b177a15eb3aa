//! The rules of movement on small cases whose answers can be worked out by hand, and what each rule refuses.

use std::f64::consts::SQRT_2;

use gridwave::{Cell, Corners, Error, ErrorKind, Grid, Lattice, LatticeMoves, Moves, Sides, Slope, StepCost};

const WALL: f64 = f64::INFINITY;

#[test]
fn sixteen_moves_pay_for_the_river() -> Result<(), Error> {
    let costs = [1, 1000, 1, 1, 1000, 1];
    let grid = Grid::builder(2, 3).costs(&costs).moves(Moves::Sixteen).build()?;
    let lattice = Lattice::builder([2, 3], LatticeMoves::Sixteen).costs(&costs).build()?;
    assert_eq!(
        [grid.distances((0, 0), None)?[(1, 2)], lattice.search(&[[0, 0]]).distances()?[5]],
        [1000.0 + SQRT_2; 2]
    );
    Ok(())
}

#[test]
fn a_diagonal_wall_in_a_volume_is_passed_only_if_the_corner_rule_says_so() -> Result<(), Error> {
    let open: Vec<bool> = (0..27).map(|index| index / 3 % 3 + index % 3 != 2).collect();
    for (corners, is_passed) in [(Corners::Never, false), (Corners::One, false), (Corners::Always, true)] {
        let volume =
            Lattice::builder([3; 3], LatticeMoves::TwentySix).open(&open).corners(corners).build()?;
        assert_eq!(volume.search(&[[0, 0, 0]]).path(&[[2, 2, 2]])?.is_some(), is_passed);
    }
    assert_eq!(Lattice::builder([1; 3], LatticeMoves::Six).build()?.corners(), Corners::Never);
    Ok(())
}

#[test]
fn a_budget_allows_for_rounding_and_no_more() -> Result<(), Error> {
    let by_cost = Grid::builder(1, 9).costs(&[0.1; 9]).build()?;
    let by_length = Grid::builder(1, 9).sampling(0.1, 0.1).build()?;
    for grid in [by_cost, by_length] {
        assert_eq!([grid.count((0, 0), 0.3)?, grid.count((0, 0), 0.3 - 1e-14)?], [4, 3]);
        assert_eq!(grid.routes((0, 0), 0.3)?.len(), 4);
        let path = grid.path((0, 0), (0, 3), 0.3)?.expect("three steps of 0.1 are within 0.3");
        assert_eq!(grid.truncate(&path, 0.3)?, path);
        let mut singles = [0.0_f32; 9];
        grid.search((0, 0)).within(0.7).distances_into(&mut singles)?;
        assert_eq!(singles.map(f32::is_finite), [true, true, true, true, true, true, true, true, false]);
    }
    let lattice = Lattice::builder([1, 9], LatticeMoves::HexOddR).costs(&[0.1; 9]).build()?;
    assert_eq!(lattice.search(&[[0, 0]]).within(0.3).reach()?.len(), 4);
    let whole = Grid::builder(1, 9).costs(&[1; 9]).build()?;
    assert_eq!(whole.count((0, 0), 3.0_f64.next_down())?, 3);
    Ok(())
}

#[test]
fn a_trace_starts_at_a_true_source_or_asks_for_it() -> Result<(), Error> {
    let asks = |error: Error| error.kind() == ErrorKind::Argument && error.to_string().contains("sources=");
    let free = Grid::builder(1, 4).costs(&[0, 0, 0, 1]).build()?;
    let map = [0.0, 0.0, 0.0, 1.0];
    assert!(free.trace(&map, (0, 3)).is_err_and(asks));
    assert_eq!(free.search((0, 0)).trace(&map, (0, 3))?.unwrap().cells()[0], Cell::new(0, 0));

    let (row, mut singles) = (Grid::builder(1, 4).build()?, [0.0_f32; 4]);
    let search = row.search((0, 0)).initial(&[1e9]);
    search.distances_into(&mut singles)?;
    assert!(row.trace(&singles, (0, 3)).is_err_and(asks));
    assert_eq!(search.trace(&singles, (0, 3))?.map(|path| path.steps()), Some(3));
    Ok(())
}

#[test]
fn a_trace_keeps_off_the_corner_of_a_blocked_cell() -> Result<(), Error> {
    let (grid, mut map) = (Grid::builder(4, 5).moves(Moves::Eight).build()?, [0.0; 20]);
    for blocked in (0..18 * 18).map(|pair| [pair / 18 + 1, pair % 18 + 1].map(|index| (index / 5, index % 5)))
    {
        grid.search((0, 0)).blocked(blocked).distances_into(&mut map)?;
        let mut walled = grid.clone();
        blocked.into_iter().try_for_each(|cell| walled.set_open(cell, false))?;
        let legal = grid.trace(&map, (3, 4))?.map(|path| walled.truncate(&path, WALL)).transpose()?;
        assert_eq!(legal.map_or(WALL, |path| path.cost()), map[19]);
    }
    Ok(())
}

#[test]
fn smoothing_keeps_to_the_road() -> Result<(), Error> {
    // The road starts on a cell as dear as the fields beside it.
    let costs = [9, 9, 1, 1, 1, 9, 9, 9, 9, 1, 9, 9, 9, 9, 1];
    let grid = Grid::builder(3, 5).costs(&costs).build()?;
    let points = grid.smooth(grid.path((0, 0), (2, 4), None)?.unwrap())?;
    assert_eq!(points, [(0, 0), (0, 4), (2, 4)].map(Cell::from));
    Ok(())
}

#[test]
fn slopes_at_their_bounds() -> Result<(), Error> {
    let step = |rise: f64, slope: Slope| {
        let grid = Grid::builder(1, 2).elevation(&[0.0, rise]).sampling(80.0, 80.0).slope(slope).build()?;
        Ok::<_, Error>((grid.distances((0, 0), None)?[(0, 1)] * 1e6).round() / 1e6)
    };
    assert_eq!([step(-17.0, Slope::Naismith)?, step(-17.001, Slope::Naismith)?.round()], [23.6034, 92.0]);
    let table = || Slope::Table(vec![(-0.3, 2.0), (0.0, 1.0), (0.1, 3.0)]);
    assert_eq!([step(-24.0, table())?, step(4.0, table())?, step(8.0, table())?], [160.0, 160.0, 240.0]);
    assert_eq!([step(-24.001, table())?, step(8.001, table())?, step(f64::NAN, table())?], [WALL; 3]);
    Ok(())
}

#[test]
fn a_cell_with_no_elevation_stays_a_wall() -> Result<(), Error> {
    let mut grid = Grid::builder(2, 2).elevation(&[0.0, f64::NAN, 0.0, 0.0]).sampling(1.0, 1.0).build()?;
    grid.set_open((0, 1), true)?;
    assert!(!grid.is_open((0, 1)) && !grid.is_closed((0, 1)));
    assert_eq!((grid.slope(), grid.inflated(0.5)?.slope()), (Some(&Slope::Tobler), Some(&Slope::Tobler)));
    Ok(())
}

#[test]
fn no_way_slips_between_two_walls() -> Result<(), Error> {
    let grid = Grid::builder(2, 2).open(&[true, false, false, true]).moves(Moves::Any).build()?;
    assert_eq!((grid.distances((0, 0), None)?[(1, 1)], grid.path((0, 0), (1, 1), None)?), (WALL, None));
    let field = Grid::builder(4, 5).moves(Moves::Any).build()?;
    let path = field.path((0, 0), (3, 4), None)?.unwrap();
    assert_eq!((path.cost(), path.points()), (5.0, Some(&[(0.0, 0.0), (3.0, 4.0)][..])));
    Ok(())
}

#[test]
fn square_cells_of_any_size_have_a_path_index() -> Result<(), Error> {
    let mut grid = Grid::builder(40, 40).moves(Moves::Eight).sampling(0.05, 0.05).build()?;
    let (pair, wanted) = ([((3, 3), (30, 9))], grid.distances((3, 3), None)?[(30, 9)]);
    assert_eq!(grid.path_costs(&pair, 1)?, [wanted]);
    assert!(grid.prepare()?);
    assert_eq!(
        (grid.path_costs(&pair, 1)?, grid.path((3, 3), (30, 9), wanted)?.is_some()),
        (vec![wanted], true)
    );
    for moves in [Moves::Sixteen, Moves::Any] {
        assert!(!Grid::builder(40, 40).moves(moves).build()?.prepare()?);
    }
    assert!(!Grid::builder(1, 2).elevation(&[0, 0]).sampling(1.0, 1.0).build()?.prepare()?);
    Ok(())
}

#[test]
fn what_has_no_meaning_is_refused_by_name() -> Result<(), Error> {
    use ErrorKind::{Argument, Cost, Shape, Unsupported};

    let (pair, heights) = (|| Grid::builder(1, 2), [0.0, 1.0]);
    let hill = || pair().elevation(&heights).sampling(1.0, 1.0);
    let table = |points: &[(f64, f64)]| hill().slope(Slope::Table(points.to_vec())).build().err();
    let (any, mut sixteen) = (pair().moves(Moves::Any), pair().moves(Moves::Sixteen).build()?);
    let (free, tiny) = (any.clone().build()?, any.clone().costs(&[1e-30; 2]).build()?);
    let hexagons = Lattice::builder([2, 2], LatticeMoves::HexOddR);
    let failures = [
        (hill().elevation(&[0.0; 3]).build().err(), Shape, "`elevation` has 3 values; it needs 2"),
        (pair().elevation(&heights).build().err(), Argument, "`elevation` needs `sampling`"),
        (pair().slope(Slope::Tobler).build().err(), Argument, "`slope` needs `elevation`"),
        (table(&[]), Argument, "empty"),
        (table(&[(0.0, 1.0), (0.0, 2.0)]), Argument, "not in order: point 1"),
        (table(&[(f64::NAN, 1.0)]), Argument, "not in order: point 0"),
        (table(&[(0.0, 1.0), (1.0, -2.0)]), Argument, "point 1 of the slope table has factor -2"),
        (hill().diagonal_cost(1.5).build().err(), Unsupported, "`diagonal_cost` cannot go with `elevation`"),
        (hill().build()?.smooth([(0, 0), (0, 1)]).err(), Unsupported, "`smooth` cannot go with `elevation`"),
        (hill().moves(Moves::Any).build().err(), Unsupported, "`elevation` cannot go with moves `any`"),
        (any.clone().corners(Corners::One).build().err(), Unsupported, "`corners`"),
        (any.clone().step_cost(StepCost::Mean).build().err(), Unsupported, "`step_cost`"),
        (any.clone().diagonal_cost(1.0).build().err(), Unsupported, "`diagonal_cost`"),
        (any.sides(&[Sides::ALL, Sides::UP]).build().err(), Unsupported, "(0, 1) has a closed side"),
        (free.routes((0, 0), 1.0).err(), Unsupported, "`routes`"),
        (free.nearest((0, 0), None).err(), Unsupported, "`nearest`"),
        (free.flow((0, 0), None).err(), Unsupported, "`flow`"),
        (free.truncate([(0, 0)], 1.0).err(), Unsupported, "`truncate`"),
        (tiny.search((0, 0)).distances_into(&mut [0_f32; 2]).err(), Cost, "32-bit"),
        (sixteen.set_sides((0, 0), Sides::UP).err(), Unsupported, "sixteen moves cannot go with walls"),
        (sixteen.search((0, 0)).reverse(true).flow().err(), Unsupported, "`flow` cannot go with `reverse`"),
        (hexagons.clone().sampling([1.0, 2.0]).build().err(), Unsupported, "`sampling` of unequal sizes"),
        (hexagons.sampling([0.0; 2]).build().err(), Argument, "the sampling is (0.0, 0.0)"),
    ];
    for (error, kind, words) in failures {
        let error = error.unwrap_or_else(|| panic!("no error with {words:?}"));
        assert!(error.kind() == kind && error.to_string().contains(words), "{error:?}: {error}");
    }
    Ok(())
}

#[test]
fn a_link_that_is_too_long_for_bytes_is_never_given_as_no_move() -> Result<(), Error> {
    let mut grid = Grid::builder(1, 300).build()?;
    grid.link((0, 0), (0, 127), 1.0)?;
    assert_eq!(grid.flow((0, 127), None)?.as_slice()[0], [0, 127]);
    grid.link((0, 0), (0, 299), 1.0)?;
    let flow = grid.flow((0, 299), None)?;
    assert_eq!((flow.next((0, 0)), flow[(0, 1)]), (Some((0, 299).into()), [0, -1]));
    let readers: [fn(gridwave::Flow) -> [i8; 2]; 3] =
        [|flow| flow[(0, 0)], |flow| flow.as_slice()[0], |flow| flow.into_vec()[0]];
    for read in readers {
        let refusal = std::panic::catch_unwind(|| read(flow.clone())).unwrap_err();
        assert!(refusal.downcast::<String>().is_ok_and(|text| text.contains("from (0, 0) to (0, 299)")));
    }
    Ok(())
}
