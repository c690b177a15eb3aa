//! The optional features, as a client sees them. The files in `fixtures/` are never written again: a new format
//! version gets new files beside them.

use glam::{IVec2, UVec2};
use gridwave::{Cell, Corners, Error, Grid, Moves, Path, Sides, Slope, StepCost};
use serde::de::DeserializeOwned;
use serde::de::value::{self, U32Deserializer};

const VERSION_1: &str = include_str!("fixtures/version1.json");

type Stored = (Grid, Path, Sides);

#[test]
fn version_1_is_read_whole_and_written_the_same() -> Result<(), Error> {
    let stored: Stored = serde_json::from_str(VERSION_1).unwrap();
    assert_eq!(serde_json::to_string(&stored).unwrap(), VERSION_1.trim());
    let (mut grid, path, sides) = stored;
    assert_eq!(
        (grid.moves(), grid.corners(), grid.step_cost()),
        (Moves::Eight, Corners::One, StepCost::Mean)
    );
    assert_eq!((grid.is_one_way(), grid.sides((1, 0))), (true, Some(Sides::RIGHT)));
    assert_eq!(
        (path.cells(), path.cost(), path.found()),
        (&[Cell::new(0, 0), Cell::new(1, 1)][..], 2.25, false)
    );
    assert_eq!(sides, Sides::RIGHT | Sides::DOWN);
    assert_eq!(
        grid.distances((0, 0), None)?.costs(),
        Some(&[0.0, f64::INFINITY, f64::INFINITY, 2.25, 2.5, 18.5][..])
    );
    assert!(grid.is_closed((0, 1)) && !grid.is_closed((0, 2)));
    grid.set_open((0, 1), true)?;
    assert_eq!(grid.cost((0, 1)), Some(2.0));
    Ok(())
}

/// The names and the empty fields that the first fixture lacks.
#[test]
fn a_plain_grid_of_version_1_is_read_and_written_the_same() {
    let text = include_str!("fixtures/version1-plain.json").trim();
    let stored: (Grid, Corners) = serde_json::from_str(text).unwrap();
    assert_eq!(serde_json::to_string(&stored).unwrap(), text);
    let (grid, corners) = stored;
    assert_eq!((grid.moves(), grid.corners(), corners), (Moves::Four, Corners::Never, Corners::Always));
    assert_eq!((grid.step_cost(), grid.diagonal_cost(), grid.has_costs()), (StepCost::Entered, 1.5, false));
}

const VERSION_2: &str = include_str!("fixtures/version2.json");

type StoredSecond = (Grid, Grid, Path, Path, [Slope; 2]);

#[test]
fn version_2_is_read_whole_and_written_the_same() -> Result<(), Error> {
    let stored: StoredSecond = serde_json::from_str(VERSION_2).unwrap();
    assert_eq!(serde_json::to_string(&stored).unwrap(), VERSION_2.trim());
    let (hill, field, line, jump, _) = stored;
    assert_eq!((hill.moves(), field.moves(), hill.is_open((0, 2))), (Moves::Sixteen, Moves::Any, false));
    assert_eq!(hill.distances((0, 0), None)?[(0, 1)], 4.0 * 2.5);
    assert_eq!(hill.distances((1, 0), None)?[(1, 1)], 5.0 * 2.0);
    assert_eq!([(0, 0), (1, 2)].map(|from| hill.count(from, 7.5)), [Ok(3), Ok(1)], "a one-way link");
    assert_eq!((line.points(), jump.points()), (Some(&[(0.0, 0.0), (0.0, 1.0)][..]), None));
    Ok(())
}

/// Only a value's version tells such a format where it ends.
#[test]
fn versions_follow_each_other_in_a_format_without_names() {
    let stored: (Stored, StoredSecond) =
        (serde_json::from_str(VERSION_1).unwrap(), serde_json::from_str(VERSION_2).unwrap());
    let (first, second): (Stored, StoredSecond) =
        postcard::from_bytes(&postcard::to_allocvec(&stored).unwrap()).unwrap();
    assert_eq!(serde_json::to_string(&first).unwrap(), VERSION_1.trim());
    assert_eq!(serde_json::to_string(&second).unwrap(), VERSION_2.trim());
}

/// Binary formats store a variant's number, and not its name.
#[test]
fn variants_keep_their_numbers() {
    fn first<T: DeserializeOwned, const N: usize>() -> [T; N] {
        std::array::from_fn(|number| {
            T::deserialize(U32Deserializer::<value::Error>::new(number as u32)).unwrap()
        })
    }
    assert_eq!(first::<Moves, 4>(), [Moves::Four, Moves::Eight, Moves::Sixteen, Moves::Any]);
    assert_eq!(first::<Slope, 2>(), [Slope::Tobler, Slope::Naismith]);
    assert_eq!(first::<Corners, 3>(), [Corners::Never, Corners::One, Corners::Always]);
    assert_eq!(first::<StepCost, 2>(), [StepCost::Entered, StepCost::Mean]);
}

#[test]
fn a_grid_keeps_its_kind() -> Result<(), Error> {
    let grid = Grid::builder(2, 2).moves(Moves::Eight).diagonal_cost(1.0).build()?;
    let twin: Grid = serde_json::from_value(serde_json::to_value(&grid).unwrap()).unwrap();
    assert_eq!(twin.distances((0, 0), None)?.steps(), Some(&[0, 1, 1, 1][..]));
    Ok(())
}

#[test]
fn costs_come_back_from_json_to_the_last_bit() -> Result<(), Error> {
    let costs = Vec::from_iter((1..=200).map(|number| f64::from(number).sqrt() / 7.0));
    let text = serde_json::to_string(&Grid::builder(1, 200).costs(&costs).build()?).unwrap();
    let twin: Grid = serde_json::from_str(&text).unwrap();
    assert_eq!(Vec::from_iter((0..200).filter_map(|col| twin.cost((0, col)))), costs);
    Ok(())
}

#[test]
fn a_path_keeps_what_its_turns_cost() -> Result<(), Error> {
    let grid = Grid::builder(3, 3).build()?;
    let path = grid.search((0, 0)).turn_cost(2.0).heading((0.0, -1.0)).path((2, 2))?.unwrap();
    let twin: Path = serde_json::from_str(&serde_json::to_string(&path).unwrap()).unwrap();
    for path in [grid.truncate(&path, 8.0)?, path, twin] {
        assert_eq!(
            [2.9, 3.0, 6.9, 7.0].map(|budget| grid.truncate(&path, budget).unwrap().steps()),
            [0, 1, 2, 3]
        );
    }
    let plain = grid.path((0, 0), (2, 2), None)?.unwrap();
    assert_eq!(grid.truncate(&plain, 4.0)?, plain);
    Ok(())
}

#[test]
fn what_is_read_is_checked() {
    for (sound, damaged, message) in [
        (r#""version":1,"rows""#, r#""version":3,"layers""#, "version 3, and gridwave"),
        (r#""rows":2"#, r#""rows":3"#, "has 6 values; it needs 9"),
        (r#""rows":2"#, r#""rows":4000000000"#, "a grid needs from 1 to"),
        ("[31,15", "[31,32", "`cells[1]` is 32"),
        ("0.0,8.0", "0.0,-8.0", "cell (1, 2) has cost -8"),
        ("[3.0,4.0]", "[3.0,0.0]", "the sampling is"),
        (r#""one","#, r#""always","#, "(1, 0) has a closed side"),
        (r#""col":1"#, r#""col":2"#, "each next to the one before"),
        ("2.25", "-1", "a path costs 0 or more"),
        (",6]", ",16]", "sides are 0 to 15"),
    ] {
        let error = serde_json::from_str::<Stored>(&VERSION_1.replace(sound, damaged)).unwrap_err();
        assert!(error.to_string().contains(message), "{error}");
    }
}

#[test]
fn x_is_the_column_and_y_is_the_row() -> Result<(), Error> {
    let (grid, vector, cell) = (Grid::builder(2, 5).build()?, UVec2::new(4, 1), Cell::new(1, 4));
    assert_eq!((Cell::from(vector), UVec2::from(cell), IVec2::from(cell)), (cell, vector, IVec2::new(4, 1)));
    assert_eq!(Cell::try_from(IVec2::new(4, 1)), Ok(cell));
    assert!(Cell::try_from(IVec2::NEG_X).is_err());
    assert_eq!(grid.distances(vector, None)?[UVec2::new(3, 0)], 2.0);
    assert_eq!(grid.count([UVec2::ZERO, vector], 0.0)?, 2);
    Ok(())
}
