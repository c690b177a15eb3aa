//! What the page can ask. `web/src/playground/protocol.ts` has the same list, with the form of each reply.

use gridwave_judge::{Error, Lang, Result};
use serde::Deserialize;
use serde_json::json;

use crate::board::problem;
use crate::text::MapOptions;
use crate::{Board, Reply, catalogue, compare, examples, link, solve, text};

#[derive(Deserialize)]
#[serde(tag = "ask", rename_all = "lowercase")]
enum Request {
    Catalogue,
    Describe { problem: String },
    Example { problem: Option<String>, seed: u32 },
    Generate { problem: String, seed: u32 },
    Read { problem: Option<String>, options: MapOptions },
    Open { link: String },
    Solve { board: Board },
    Convert { board: Board, problem: Option<String> },
    Write { board: Board },
    Share { board: Board },
    Compare { board: Board, names: [String; 2], lang: String },
    Shrink { board: Board, mistake: String },
}

pub fn answer(request: &str, bytes: Vec<u8>, costs: Vec<f64>) -> Result<Reply> {
    let request = serde_json::from_str(request).map_err(|error| Error::Refused(error.to_string().into()))?;
    // A board's tiles and costs come beside the JSON.
    let whole = |board| Board { tiles: bytes.clone(), costs, ..board }.checked();
    Ok(Reply::from(match request {
        Request::Catalogue => catalogue::all(),
        Request::Describe { problem: name } => catalogue::description(&problem(&name)?)?,
        Request::Example { problem, seed } => {
            json!({ "board": examples::example(problem.as_deref(), seed)? })
        }
        Request::Generate { problem: name, seed } => json!({ "text": problem(&name)?.generate(seed.into()) }),
        Request::Read { problem, options } => text::read(problem.as_deref(), &bytes, &options)?,
        Request::Open { link } => json!({ "board": link::open(&link)? }),
        Request::Solve { board } => return solve::solve(&whole(board)?),
        Request::Convert { board, problem } => {
            json!({ "board": whole(board)?.converted(problem.as_deref())? })
        }
        Request::Write { board } => text::write(&whole(board)?)?,
        Request::Share { board } => json!({ "link": link::write(whole(board)?)? }),
        Request::Compare { board, names, lang } => {
            compare::compare(&whole(board)?, &names, if lang == "ko" { Lang::Korean } else { Lang::English })?
        }
        Request::Shrink { board, mistake } => compare::shrink(&whole(board)?, &mistake)?,
    }))
}
