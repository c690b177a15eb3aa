//! Grids of walls (0) and open cells (1), each with a path from the top left to the bottom right.

use super::Random;
use crate::case::Case;
use crate::strategies::USUAL_ORDER;

pub fn room(rows: usize, cols: usize) -> Case {
    Case::from_fn(rows, cols, |_, _| 1)
}

/// ```text
/// 11111
/// 00001
/// 11111
/// 10000
/// 11111
/// ```
pub fn serpentine(rows: usize, cols: usize) -> Case {
    Case::from_fn(rows, cols, |row, col| {
        let gap = if row % 4 == 1 || row == rows - 1 { cols - 1 } else { 0 };
        u8::from(row % 2 == 0 || col == gap)
    })
}

/// A serpentine of diagonal staircases. It opens two cells in three, and so is longer than a straight one.
pub fn staircases(side: usize) -> Case {
    let last = side - 1;
    Case::from_fn(side, side, |row, col| {
        let at_turn = if (row + col) % 6 == 2 { row == 0 || col == last } else { col == 0 || row == last };
        u8::from((row + col) % 3 != 2 || at_turn)
    })
}

/// A spine along the middle row, with a tooth in every other column.
pub fn comb(rows: usize, cols: usize) -> Case {
    Case::from_fn(rows, cols, |row, col| {
        let is_tooth = col == 0 || col == cols - 1 || col % 2 == 0 && col != cols - 2;
        u8::from(row == rows / 2 || is_tooth)
    })
}

/// Open cells scattered at random, and one random route right and down to make sure of a path.
pub fn scattered(rows: usize, cols: usize, percent: usize, random: &mut Random) -> Case {
    let mut case = Case::from_fn(rows, cols, |_, _| u8::from(random.percent(percent)));
    let mut moves = [vec![1; cols - 1], vec![cols; rows - 1]].concat();
    random.shuffle(&mut moves);
    let mut cell = 0;
    case.tiles[cell] = 1;
    for step in moves {
        cell += step;
        case.tiles[cell] = 1;
    }
    case
}

/// A winding maze without cycles, with `holes` percent of its walls then knocked out.
pub fn maze(rows: usize, cols: usize, holes: usize, random: &mut Random) -> Case {
    let mut case = Case::from_fn(rows, cols, |row, col| u8::from(row + col == 0));
    let mut trail = vec![0];
    while let Some(&cell) = trail.last() {
        let mut sides = USUAL_ORDER;
        random.shuffle(&mut sides);
        let way_on = sides.into_iter().find_map(|side| {
            let door = case.beside(cell, side)?;
            case.beside(door, side).filter(|&next| case.tiles[next] == 0).map(|next| (door, next))
        });
        match way_on {
            Some((door, next)) => {
                (case.tiles[door], case.tiles[next]) = (1, 1);
                trail.push(next);
            }
            None => _ = trail.pop(),
        }
    }
    // With an even number of rows or columns, the carving stops short of the goal.
    case.tiles[rows * cols - 1] = 1;
    case.tiles[(rows - 1) / 2 * 2 * cols + cols - 1] = 1;
    for tile in &mut case.tiles {
        *tile |= u8::from(random.percent(holes));
    }
    case
}
