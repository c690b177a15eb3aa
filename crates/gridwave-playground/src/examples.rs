//! Grids to start from.

use gridwave::Sides;
use gridwave_judge::editor::{Drawing, EditorCase};
use gridwave_judge::{Problem, Result};
use gridwave_maps::{Cells, Options};
use rand_pcg::Pcg32;
use rand_pcg::rand_core::RngCore;

use crate::board::problem;
use crate::compare::shown_unasked;
use crate::{Board, text};

/// The page opens on this. A DFS that goes up first takes the long way round, and its marks shut the short one.
const MAZE: &str = "\
.......#.....
.#####.#.###.
.#...#...#...
.#.#.#####.#.
.S.#.......#G
.#.###.#.###.
.#.....#.....
.#####.#####.
.......#.....
";

/// The fewest steps lead through the swamp, and the least cost round it.
const SWAMP: &str = "\
1111111111111
11111333#1111
1#113555#3311
1#13599953311
1S3599999531G
1#13599953111
1#113555311#1
111113331###1
1111111111111
";

const TUNNELS: &str = "\
1
6 9 2 3 7
5 3 6 0 5 3 3 6 0
2 0 4 1 1 6 0 2 0
4 3 3 1 7 2 5 1 6
0 5 3 1 3 1 7 2 2
0 2 0 2 0 3 3 7 2
0 4 3 7 0 4 3 3 7
";

/// One of a problem's examples. The free drawings are a maze, costs, tunnels and a large map, in turn.
pub fn example(name: Option<&str>, seed: u32) -> Result<Board> {
    if let Some(problem) = name.map(problem).transpose()? {
        return Board::of_editor_case(&problem, example_with_mistake(&problem, seed));
    }
    let drawn = |picture: &str, options: Options| Ok(text::read_map(picture.as_bytes(), &options)?.0);
    match seed % 4 {
        0 => drawn(MAZE, Options::new()),
        1 => drawn(SWAMP, Options::new().cells(Cells::Costs)),
        2 => drawn(TUNNELS, Options::new()).map(|board: Board| Board { goals: vec![41], ..board }),
        _ => Ok(large()),
    }
}

/// An example that shows the mistake which the page would pick first, if a few tries give one.
fn example_with_mistake(problem: &Problem, seed: u32) -> EditorCase {
    const TRIES: u64 = 12;
    let first = u64::from(seed) * TRIES;
    let showing = |mistake| {
        let mut examples = (first..first + TRIES).map(|seed| problem.example(seed));
        examples.find(|drawn| problem.shows(mistake, drawn).unwrap_or(false))
    };
    shown_unasked(&problem.runnable_mistakes())
        .next()
        .and_then(showing)
        .unwrap_or_else(|| problem.example(first))
}

/// 1024 by 1024, with long thin walls strewn over it.
fn large() -> Board {
    const SIDE: usize = 1024;
    let mut random = Pcg32::new(1, 0);
    let mut below = |bound: usize| random.next_u32() as usize % bound;
    let mut sides = vec![Sides::ALL.bits(); SIDE * SIDE];
    for wall in 0..220 {
        let (long, thin) = (40 + below(140), 8);
        let (height, width) = if wall % 2 == 0 { (long, thin) } else { (thin, long) };
        let (top, left) = (below(SIDE - height), below(SIDE - width));
        (top..top + height).for_each(|row| sides[row * SIDE + left..][..width].fill(0));
    }
    let open = |cell: &usize| sides[*cell] != 0;
    let starts = Vec::from_iter((SIDE * 100 + 100..).find(open));
    let goals = Vec::from_iter((SIDE * 924 + 924..).find(open));
    let mut board = Board::of_drawing(
        Drawing { rows: SIDE, cols: SIDE, sides, starts, goals, ..Drawing::default() },
        false,
    );
    board.options.within = 600.0;
    board
}
