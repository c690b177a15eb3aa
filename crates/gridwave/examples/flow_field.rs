//! A crowd leaves a hall. One search gives every agent its next move; when a door shuts, one more reroutes them.
//!
//! Run with `cargo run --example flow_field`.

use gridwave::{Cell, Error, Flow, Grid, Moves};

const HALL: [&str; 9] = [
    "########################",
    "#......#.........#.....#",
    "#......#...###...#.....#",
    "X..........###.........#",
    "#......#...###...#.....#",
    "####.###.........###.###",
    "#......#.........#.....X",
    "#................#.....#",
    "########################",
];

fn main() -> Result<(), Error> {
    let (rows, cols) = (HALL.len(), HALL[0].len());
    let symbols: Vec<char> = HALL.concat().chars().collect();
    let cells_with = |wanted: char| -> Vec<Cell> {
        (0..rows * cols)
            .filter(|&at| symbols[at] == wanted)
            .map(|at| Cell::new(at / cols, at % cols))
            .collect()
    };
    let open: Vec<bool> = symbols.iter().map(|&symbol| symbol != '#').collect();
    let mut grid = Grid::builder(rows, cols).open(&open).moves(Moves::Eight).build()?;
    let (exits, mut agents) = (cells_with('X'), cells_with('.'));

    let mut flow = grid.flow(&exits, None)?;
    show(&grid, &flow);
    for tick in 0.. {
        if tick == 5 {
            println!("The door at {} shuts.", exits[0]);
            grid.set_open(exits[0], false)?;
            flow = grid.flow(&exits, None)?;
            show(&grid, &flow);
        }
        // An agent with no next move is at an exit, and leaves.
        agents = agents.into_iter().filter_map(|agent| flow.next(agent)).collect();
        if tick % 5 == 4 || agents.is_empty() {
            println!("tick {:2}: {:3} agents inside", tick + 1, agents.len());
        }
        if agents.is_empty() {
            break;
        }
    }
    Ok(())
}

fn show(grid: &Grid, flow: &Flow) {
    const ARROWS: [[char; 3]; 3] = [['↖', '↑', '↗'], ['←', 'X', '→'], ['↙', '↓', '↘']];
    for (row, moves) in flow.as_slice().chunks(grid.cols()).enumerate() {
        let symbol = |(col, &[down, right]): (usize, &[i8; 2])| match grid.is_open((row, col)) {
            true => ARROWS[(down + 1) as usize][(right + 1) as usize],
            false => '#',
        };
        println!("{}", moves.iter().enumerate().map(symbol).collect::<String>());
    }
}
