//! The distances, range, path and flow that follow each edit.

use gridwave::{Cell, Grid, Moves, Sides, UNREACHED};
use gridwave_judge::Result;
use gridwave_judge::editor::{Numbers, Survey};
use serde_json::json;

use crate::{Board, Reply, words};

/// The input of a larger board would be too long to show.
const MOST_WRITTEN: usize = 200 * 200;

pub fn solve(board: &Board) -> Result<Reply> {
    match board.case()? {
        Some((problem, drawn)) => {
            let text = (drawn.tiles.len() <= MOST_WRITTEN).then(|| problem.input_of(&drawn)).transpose()?;
            Ok(of_case(problem.survey(&drawn)?, text))
        }
        None => of_drawing(board),
    }
}

fn of_case(
    Survey { answer, broken_limit, meaning, numbers, route, built }: Survey,
    text: Option<String>,
) -> Reply {
    let broken_limit = broken_limit.as_ref().map(words);
    let reply = json!({
        "answer": answer,
        "text": text,
        "brokenLimit": broken_limit,
        "countsHours": meaning == Numbers::Hours,
        "route": route,
        "built": built,
    })
    .into();
    match meaning {
        Numbers::Distances | Numbers::Hours => Reply { steps: numbers, ..reply },
        Numbers::Regions => Reply { labels: numbers, ..reply },
        Numbers::Reached => {
            Reply { region: numbers.iter().map(|&number| (number != UNREACHED).into()).collect(), ..reply }
        }
    }
}

fn of_drawing(board: &Board) -> Result<Reply> {
    let (grid, options) = (grid(board)?, board.options);
    let index = |cell: &Cell| cell.row() * board.cols + cell.col();
    let open = |cells: &[usize]| -> Vec<Cell> {
        let open = cells.iter().filter(|&&cell| board.tiles[cell] != 0);
        open.map(|&cell| Cell::new(cell / board.cols, cell % board.cols)).collect()
    };
    let (starts, goals) = (&open(&board.starts)[..], &open(&board.goals)[..]);
    let (mut reply, mut json) = (Reply::default(), json!({ "route": [], "built": [] }));
    if !starts.is_empty() {
        let within = options.range.then_some(options.within);
        if options.distances {
            let distances = grid.distances(starts, within)?;
            json["reached"] = distances.reached().into();
            reply.steps = distances.steps().unwrap_or_default().to_vec();
            if reply.steps.is_empty() {
                reply.costs = distances.costs().unwrap_or_default().to_vec();
            }
        } else if options.range {
            let region = grid.reach(starts, within)?;
            json["reached"] = region.len().into();
            reply.region = vec![0; board.tiles.len()];
            region.cells().for_each(|cell| reply.region[index(&cell)] = 1);
        }
    }
    if !starts.is_empty()
        && !goals.is_empty()
        && let Some(path) = grid.path(starts, goals, None)?
    {
        json["path"] = json!({ "steps": path.steps(), "cost": path.cost() });
        if options.path {
            json["route"] = path.cells().iter().map(index).collect();
        }
    }
    if options.flow && !goals.is_empty() {
        reply.flow = grid.flow(goals, None)?.into_vec().into_flattened();
    }
    Ok(Reply { json: json.to_string(), ..reply })
}

fn grid(board: &Board) -> Result<Grid> {
    let sides = Vec::from_iter(board.tiles.iter().map(|&tile| Sides::from_bits(tile).unwrap_or(Sides::NONE)));
    let moves = if board.options.diagonals { Moves::Eight } else { Moves::Four };
    let builder = Grid::builder(board.rows, board.cols).sides(&sides).moves(moves);
    Ok(if board.costs.is_empty() { builder } else { builder.costs(&board.costs) }.build()?)
}
