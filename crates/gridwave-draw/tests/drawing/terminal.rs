//! Pictures in the terminal.

use gridwave::{Cell, Grid, Moves, Sides};
use gridwave_draw::{Scene, TerminalOptions, side_by_side, terminal};
use unicode_width::UnicodeWidthStr;

use crate::scenes::{self, blocks, sides};

fn bare(ascii: bool) -> TerminalOptions {
    TerminalOptions { ascii, legend: false, ..Default::default() }
}

#[track_caller]
fn assert_draws(scene: &Scene, options: TerminalOptions, expected: &[&str]) {
    let picture = terminal(scene, options);
    assert_eq!(picture.lines().collect::<Vec<_>>(), expected, "\n{picture}");
}

fn without_colours(text: &str) -> String {
    let mut pieces = text.split('\x1b');
    let first = pieces.next().unwrap().to_owned();
    pieces.fold(first, |text, piece| text + piece.split_once('m').unwrap().1)
}

#[test]
fn numbers_give_way_to_shades_when_there_is_no_room() {
    let grid = blocks(&["....#.", ".#..#."]);
    let (distances, path) =
        (grid.distances((0, 0), None).unwrap(), grid.path((0, 0), (0, 2), None).unwrap().unwrap());
    let scene = Scene::new(&grid).distances(&distances).path(&path);
    assert_draws(&scene, bare(true), &["  S *1 G2  3###  .", "  1###  3  4###  ."]);
    let narrow = TerminalOptions { width: 6, ..bare(true) };
    assert_draws(&scene, narrow, &["S*G:#.", ":#::#."]);
    assert_draws(&Scene::new(&grid).distances(&distances), narrow, &["::oO#.", ":#OO#."]);
}

#[test]
fn tunnels_are_pipes_and_those_that_lead_nowhere_stop_short() {
    let grid = Grid::from_sides(2, 3, &sides(&["6ac", "50a"])).unwrap();
    let distances = grid.distances((0, 0), None).unwrap();
    let scene = Scene::new(&grid).tunnels(true).sources([(0, 0)]).distances(&distances);
    assert_draws(&scene, bare(false), &["", " S━━1━━2", " ┃     ╹", " 1    ───", " ╹"]);
    let picture = terminal(&scene, TerminalOptions::default());
    assert_eq!(picture.lines().last(), Some("distance 0 to 2   S source   ─ not reached"));
    assert_draws(&scene, TerminalOptions { height: 2, ..bare(false) }, &[" S━━━━━┓", " ┃    ───"]);
}

#[test]
fn walls_and_one_way_sides_stand_between_cells() {
    let masks = sides(&["64", "09"]);
    let grid = Grid::builder(2, 2).open(&[true; 4]).sides(&masks).one_way(true).build().unwrap();
    let expected = ["┌───────┐", "│ · ▸ · │", "│ ▾     │", "│ · ◂ · │", "└───────┘"];
    assert_draws(&Scene::new(&grid), bare(false), &expected);

    let grid = Grid::builder(2, 2).open(&[true; 4]).sides(&masks).build().unwrap();
    let expected = ["+---+---+", "| . | . |", "+---+   +", "| . | . |", "+---+---+"];
    assert_draws(&Scene::new(&grid), bare(true), &expected);
}

#[test]
fn costs_labels_and_arrows_show_without_colour() {
    let priced = Grid::builder(1, 3).costs(&[1.0, 2.5, f64::INFINITY]).build().unwrap();
    assert_draws(&Scene::new(&priced), bare(true), &["   1 2.5####"]);

    let grid = blocks(&["..#."]);
    assert_draws(&Scene::new(&grid).components(grid.components().unwrap()), bare(true), &[" 0 0## 1"]);
    assert_draws(&Scene::new(&grid).flow(&grid.flow((0, 0), None).unwrap()), bare(false), &["· ← ██·"]);
    assert_draws(&Scene::new(&grid).region(&grid.reach((0, 0), None).unwrap()), bare(true), &["o o ##."]);
}

#[test]
fn a_path_that_was_not_found_ends_in_a_cross() {
    let grid = blocks(&["...#."]);
    let path = grid.closest((0, 0), (0, 4), None).unwrap().unwrap();
    let expected = ["S * X ##G", "S source   G goal   * path   X closest cell   # wall"];
    assert_draws(
        &Scene::new(&grid).goals([(0, 4)]).path(&path),
        TerminalOptions { legend: true, ..bare(true) },
        &expected,
    );
}

#[test]
fn every_scene_fits_every_window() {
    scenes::each(|name, scene| {
        for (width, height) in [(1, 1), (7, 3), (40, 12), (50, 14), (80, 24), (200, 60)] {
            for (colour, ascii) in [(false, false), (false, true), (true, false), (true, true)] {
                let picture =
                    terminal(scene, TerminalOptions { width, height, colour, ascii, ..Default::default() });
                let case = format!("{name} in {width} by {height}:\n{picture}");
                assert_eq!(picture.contains('\x1b'), colour, "{case}");
                assert!((1..=height).contains(&picture.lines().count()), "{case}");
                assert!(without_colours(&picture).lines().all(|line| line.width() <= width), "{case}");
                assert!(!ascii || picture.is_ascii() || name == "hostile-title", "{case}");
            }
        }
    });
}

#[test]
fn a_path_survives_shrinking() {
    let grid = Grid::builder(500, 500).build().unwrap();
    let path = grid.path((250, 0), (250, 499), None).unwrap().unwrap();
    let picture = terminal(&Scene::new(&grid).path(&path), TerminalOptions { width: 10, ..bare(true) });
    assert_eq!(picture.lines().nth(2), Some("S********G"));
}

#[test]
fn a_title_cannot_steer_the_terminal() {
    let grid = blocks(&["."]);
    assert_draws(
        &Scene::new(&grid).title("a\x1b[2J\r\nb\u{9b}\u{202e}미로"),
        bare(true),
        &["a?[2J??b??미로", "."],
    );
}

#[test]
fn what_does_not_fit_the_grid_is_left_out() {
    let grid = blocks(&["..."]);
    let route = [Cell::new(0, 0), Cell::new(usize::MAX, 9)];
    let scene = Scene::new(&grid).route(&route).goals([(5, 5)]).distances(&[0.0, f64::NAN][..]);
    assert_draws(&scene, bare(true), &[" S . ."]);
    assert_draws(&scene, TerminalOptions { width: 1, ..bare(true) }, &["S"]);
}

#[test]
fn pictures_stand_side_by_side_if_they_fit() {
    let pictures = ["미로\n\x1b[31mab\x1b[0m\nc\n".to_owned(), "x\ny\n".to_owned()];
    assert_eq!(side_by_side(&pictures, 9), "미로    x\n\x1b[31mab\x1b[0m      y\nc\n");
    assert_eq!(side_by_side(&pictures, 8), pictures.join("\n"));
}

#[test]
fn random_grids_of_every_kind_fit_random_windows() {
    let mut random = fastrand::Rng::with_seed(1);
    for _ in 0..2000 {
        let (rows, cols) = (random.usize(1..8), random.usize(1..8));
        let masks: Vec<_> = (0..rows * cols).map(|_| Sides::from_bits(random.u8(1..16)).unwrap()).collect();
        let costs: Vec<_> = masks.iter().map(|_| f64::from(random.u8(..30)) / 2.0).collect();
        let mut builder = Grid::builder(rows, cols).one_way(random.bool());
        builder = if random.bool() { builder.sides(&masks) } else { builder };
        builder = if random.bool() { builder.costs(&costs).moves(Moves::Eight) } else { builder };
        let grid = builder.build().unwrap();
        let (distances, flow) = (grid.distances((0, 0), 9.0).unwrap(), grid.flow((0, 0), None).unwrap());
        let path = grid.closest((0, 0), (rows - 1, cols - 1), None).unwrap().unwrap();

        let mut scene = Scene::new(&grid).tunnels(random.bool()).path(&path);
        scene = if random.bool() { scene.distances(&distances) } else { scene };
        scene = if random.bool() { scene.flow(&flow) } else { scene };
        let (width, height) = (random.usize(1..50), random.usize(1..20));
        let picture =
            terminal(&scene, TerminalOptions { width, height, colour: true, ..bare(random.bool()) });
        let widths: Vec<usize> = without_colours(&picture).lines().map(str::width).collect();
        assert!(
            widths.len() <= height && widths.iter().all(|&one| one == widths[0] && one <= width),
            "{picture}"
        );
        assert!(picture.contains('S') || picture.contains(['G', 'X']), "{picture}");
    }
}
