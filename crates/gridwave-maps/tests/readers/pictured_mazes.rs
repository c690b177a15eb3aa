//! Finding the maze in a picture. The Python tests do so in scaled, blurred and turned ones.

use image::{ImageFormat, Rgb, RgbImage};

use crate::images::encoded;
use crate::{map, refuses};

/// From one opening to the other is 16 steps, and 12 round the outside.
const MAZE: [&str; 5] = ["#.#######", "#.......#", "#######.#", "#.......#", "#.#######"];

/// The maze with a margin above, to the left, below and to the right.
fn framed([top, left, bottom, right]: [usize; 4]) -> Vec<Vec<u8>> {
    let blank = ".".repeat(left + 9 + right);
    let rows = MAZE.map(|row| format!("{}{row}{}", ".".repeat(left), ".".repeat(right)));
    [&vec![blank.clone(); top], &rows[..], &vec![blank; bottom]]
        .concat()
        .into_iter()
        .map(Into::into)
        .collect()
}

fn png(rows: &[Vec<u8>]) -> Vec<u8> {
    let colour = |x: u32, y: u32| match rows[y as usize][x as usize] {
        b'#' => Rgb([0; 3]),
        b'g' => Rgb([0, 128, 0]),
        b'r' => Rgb([237, 28, 36]),
        b'b' => Rgb([0, 0, 255]),
        b't' => Rgb([0, 171, 120]),
        b':' => Rgb([160; 3]),
        _ => Rgb([255; 3]),
    };
    encoded(&RgbImage::from_fn(rows[0].len() as u32, rows.len() as u32, colour).into(), ImageFormat::Png)
}

/// The start, the goal and the steps between them.
fn solved(rows: &[Vec<u8>], pairs: &str) -> Option<String> {
    let map = map(png(rows), pairs);
    let (&start, &goal) = map.sources().first().zip(map.goals().first())?;
    let steps = map.grid().path(start, goal, None).unwrap().map(|path| path.steps());
    Some(format!("{start} {goal} {steps:?}"))
}

fn negative(rows: &[Vec<u8>]) -> Vec<Vec<u8>> {
    let swap = |&symbol: &u8| match symbol {
        b'#' => b'.',
        b'.' => b'#',
        mark => mark,
    };
    rows.iter().map(|row| row.iter().map(swap).collect()).collect()
}

fn with(mut rows: Vec<Vec<u8>>, changes: &[(usize, usize, u8)]) -> Vec<Vec<u8>> {
    changes.iter().for_each(|&(row, col, symbol)| rows[row][col] = symbol);
    rows
}

#[test]
fn a_margin_on_any_sides_changes_nothing() {
    for sides in 0..16 {
        let margin @ [top, left, ..] = [0, 1, 2, 3].map(|side| (sides >> side & 1) * (side + 1));
        let expected = Some(format!("({top}, {0}) ({1}, {0}) Some(16)", left + 1, top + 4));
        assert_eq!(solved(&framed(margin), ""), expected, "{margin:?}");
    }
}

#[test]
fn light_walls_are_refused_until_the_walls_are_named() {
    for margin @ [top, left, ..] in [[0; 4], [2; 4]] {
        let expected = Some(format!("({top}, {0}) ({1}, {0}) Some(16)", left + 1, top + 4));
        let negative = negative(&framed(margin));
        let marked = with(negative.clone(), &[(top, left + 1, b'g'), (top + 4, left + 1, b'r')]);
        for rows in [negative, marked] {
            refuses(&[(png(&rows), "", "light walls|`--wall white`|`--wall black`")]);
            assert_eq!(solved(&rows, "wall=white"), expected, "{margin:?}");
            assert!(map(png(&rows), "wall=black").grid().is_open((top + 2, left + 1)));
        }
    }
}

/// A maze with no opening, whose marks fill two of its rooms. Its rooms are `wide` pixels across, and its walls one.
fn closed_maze(random: &mut fastrand::Rng, rooms: usize, wide: usize, margin: usize) -> Vec<Vec<u8>> {
    let mut cells = vec![vec![b'#'; 2 * rooms + 1]; 2 * rooms + 1];
    let mut route = vec![[1, 1]];
    while let Some(&[row, col]) = route.last() {
        cells[row][col] = b'.';
        let around = [[row + 2, col], [row, col + 2], [row.wrapping_sub(2), col], [row, col.wrapping_sub(2)]];
        let is_new = |&[row, col]: &[usize; 2]| row.max(col) < 2 * rooms && cells[row][col] == b'#';
        match random.choice(Vec::from_iter(around.into_iter().filter(is_new))) {
            Some(next) => {
                cells[(row + next[0]) / 2][(col + next[1]) / 2] = b'.';
                route.push(next);
            }
            None => _ = route.pop(),
        }
    }
    (cells[1][1], cells[2 * rooms - 1][2 * random.usize(..rooms) + 1]) = (b'g', b'r');
    let drawn = (0..cells.len()).flat_map(|at| vec![Some(at); if at % 2 == 0 { 1 } else { wide }]);
    let lines = [vec![None; margin], drawn.collect(), vec![None; margin]].concat();
    let pixel = |row: Option<usize>, col| row.zip(col).map_or(b'.', |(row, col): (_, usize)| cells[row][col]);
    lines.iter().map(|&row| lines.iter().map(|&col| pixel(row, col)).collect()).collect()
}

#[test]
fn marks_that_touch_the_walls_of_a_closed_maze_do_not_make_them_its_floor() {
    let mut random = fastrand::Rng::with_seed(1);
    for round in 0..48 {
        let (rooms, wide, margin) = (random.usize(4..12), [1, 2, 5, 12][round % 4], [0, 1, 9][round % 3]);
        let rows = closed_maze(&mut random, rooms, wide, margin);
        let expected = solved(&rows, "wall=black").filter(|found| found.contains("Some")).unwrap();
        assert_eq!(solved(&rows, "").unwrap(), expected, "round {round}");
        refuses(&[(png(&negative(&rows)), "", "light walls")]);
        assert_eq!(solved(&negative(&rows), "wall=white").unwrap(), expected, "round {round}");
    }
}

#[test]
fn a_wall_across_a_field_is_no_passage() {
    let field = vec![b"....#....".to_vec(); 6];
    assert_eq!(map(png(&field), "").grid().components().unwrap().count(), 2);
}

#[test]
fn the_margin_can_be_opened() {
    let mut map = map(png(&framed([1; 4])), "");
    map.open_margin().unwrap();
    assert_eq!(map.grid().path(map.sources(), map.goals(), None).unwrap().unwrap().steps(), 12);
}

#[test]
fn specks_blocks_and_marks() {
    for (changes, expected) in [
        (&[(0, 0, b'#'), (10, 8, b'#'), (9, 12, b'#')][..], Some("(3, 4) (7, 4) Some(16)")),
        (&[(5, 10, b'#')], Some("(3, 4) (7, 4) None")),
        (&[(3, 8, b'.')], None),
        (&[(6, 4, b'g'), (4, 5, b'r')], Some("(6, 4) (4, 5) Some(13)")),
        (&[(9, 4, b'g'), (1, 4, b'r')], Some("(9, 4) (1, 4) Some(20)")),
        (&[(6, 4, b'b'), (4, 5, b'r')], Some("(6, 4) (4, 5) Some(13)")),
        (&[(6, 4, b't'), (4, 5, b'r')], Some("(6, 4) (4, 5) Some(13)")),
        // Of three colours, green and red are the marks.
        (&[(6, 4, b'g'), (4, 5, b'r'), (0, 0, b'b')], Some("(6, 4) (4, 5) Some(13)")),
        // Two patches of red are no mark.
        (&[(9, 9, b'g'), (0, 0, b'r'), (10, 14, b'r')], Some("(3, 4) (7, 4) Some(16)")),
        // A faint stretch of wall is no short cut.
        (&[(5, 6, b':')], Some("(3, 4) (7, 4) Some(16)")),
        (&[(4, 6, b':')], Some("(3, 4) (7, 4) Some(16)")),
    ] {
        assert_eq!(solved(&with(framed([3; 4]), changes), "").as_deref(), expected, "{changes:?}");
    }
}

#[test]
fn a_field_with_obstacles_is_no_maze() {
    let field = ["........", ".#....#.", ".#....#.", ".#....#.", "........"].map(Vec::from).to_vec();
    assert_eq!(solved(&field, ""), None);
    assert_eq!(solved(&with(field, &[(2, 0, b'g'), (2, 7, b'r')]), "").unwrap(), "(2, 0) (2, 7) Some(11)");
}

#[test]
fn a_marked_maze_with_no_outer_wall_gets_no_wall_that_is_not_drawn() {
    let mut state = 1_u64;
    let mut below = |limit: usize| {
        state = state.wrapping_mul(6_364_136_223_846_793_005).wrapping_add(1_442_695_040_888_963_407);
        (state >> 33) as usize % limit
    };
    for _ in 0..200 {
        let (rows, cols, scale) = (5 + below(8), 5 + below(8), 1 + below(4));
        let mut cells: Vec<_> = (0..rows * cols).map(|_| b"..#"[below(3)]).collect();
        let start = below(cells.len());
        let goal = (start + 1 + below(cells.len() - 1)) % cells.len();
        (cells[start], cells[goal]) = (b'g', b'r');
        let row = |row: usize| (0..cols * scale).map(|col| cells[row / scale * cols + col / scale]).collect();
        let pixels: Vec<Vec<u8>> = (0..rows * scale).map(row).collect();
        let drawn: Vec<_> = pixels.concat().iter().map(|&symbol| symbol == b'#').collect();
        let read = crate::picture(&map(png(&pixels), "wall=black")).replace('/', "");
        assert_eq!(read.bytes().map(|symbol| symbol == b'#').collect::<Vec<_>>(), drawn, "{read}");
    }
}
