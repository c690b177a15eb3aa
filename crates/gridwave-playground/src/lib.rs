//! All that the playground page reads, searches and explains. The page is in `web/src/playground`.
//!
//! Nothing is kept between calls: the page owns the [`Board`], so it can end a search by ending its worker.
//!
//! | Module | Job |
//! |---|---|
//! | `board` | The grid that is being edited |
//! | `request` | What the page can ask, and who answers it |
//! | `catalogue`, `examples` | The problems as the page lists them, and grids to start from |
//! | `solve` | The distances, range, path and flow that follow each edit |
//! | `compare` | Two searches side by side, and the smallest grid that tells them apart |
//! | `text`, `link` | Boards from and to inputs and map files; the share link |

mod board;
mod catalogue;
mod compare;
mod examples;
mod link;
mod request;
mod say;
mod solve;
mod text;

use gridwave_judge::{Error, Lang, Message, Mistake, Problem, Result, Strategy};
use serde_json::{Value, json};
use wasm_bindgen::prelude::wasm_bindgen;

use crate::board::Board;
pub use crate::catalogue::description;

/// The answer to a request. The arrays have a value for each cell, and only `solve` fills any.
#[wasm_bindgen(getter_with_clone)]
#[derive(Debug, Default)]
pub struct Reply {
    /// An object. If the request was refused, its only key is `error`.
    pub json: String,
    /// Whole distances.
    pub steps: Vec<u32>,
    /// Distances that need not be whole.
    pub costs: Vec<f64>,
    /// The numbers of regions.
    pub labels: Vec<u32>,
    /// 1 within reach.
    pub region: Vec<u8>,
    /// The change of row and of column of the next move.
    pub flow: Vec<i8>,
}

impl From<Value> for Reply {
    fn from(json: Value) -> Self {
        Self { json: json.to_string(), ..Self::default() }
    }
}

/// Answers a request, which is JSON. What would be slow in JSON comes beside it: `bytes` are the tiles of the
/// request's board or the file that it reads, and `costs` are its board's costs.
#[wasm_bindgen]
pub fn ask(request: &str, bytes: Vec<u8>, costs: Vec<f64>) -> Reply {
    request::answer(request, bytes, costs)
        .unwrap_or_else(|error| json!({ "error": words(&error.message()) }).into())
}

/// What follows the `#` of a link to the last case of an input, and to a mistake's search on it.
pub fn link_to(problem: &Problem, input: &str, mistake: Option<Mistake>) -> Result<String> {
    let last = problem.editor_cases(input.as_bytes())?.0.pop().expect("an input has a case");
    let searches = mistake.map(|mistake| [Strategy::Bfs.name(), mistake.id()].map(String::from));
    link::write(Board { searches, ..Board::of_editor_case(problem, last)? })
}

/// A message in both languages, so that the page can change its language without asking again.
pub fn words(message: &Message) -> Value {
    json!({ "en": message.text(Lang::English), "ko": message.text(Lang::Korean) })
}

fn refuse<T>(message: Message) -> Result<T> {
    Err(Error::Refused(message))
}
