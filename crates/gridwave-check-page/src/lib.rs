//! The judge of `check.html`. The page is in `web/src/check`, whose `protocol.ts` has the form of all JSON here.
//!
//! | Module | Job |
//! |---|---|
//! | `request` | A check, or a run on the learner's own input, and what the page is told of it |
//! | `host` | The worker's JavaScript, which runs programs and has a clock |
//! | `program` | A learner's program, as the judge's `Runner` |
//! | `referee` | Fair limits, from a clock that has only wall time and a Python that has 32 bits |

mod host;
mod program;
mod referee;
mod request;
mod say;

use gridwave_judge::{Named, Problem, Result};
use gridwave_playground::{description, words};
use serde_json::{Value, json};
use wasm_bindgen::prelude::wasm_bindgen;

use crate::host::Host;

/// The problems, as the page lists them.
#[wasm_bindgen]
pub fn problems() -> String {
    let entry = |problem: Problem| json!({ "id": problem.name(), "title": words(&problem.title()), "kind": words(&problem.kind()) });
    Value::from_iter(Problem::all().map(entry)).to_string()
}

/// What `gridwave problems PROBLEM` prints.
#[wasm_bindgen]
pub fn describe(problem: &str) -> String {
    reply(Problem::find(problem).and_then(|problem| Ok(json!({ "description": description(&problem)? }))))
}

/// The text of a dropped file, and the problem that its name leaves no doubt of.
#[wasm_bindgen]
pub fn read(stem: String, bytes: &[u8]) -> String {
    let problem = if let Named::Surely(id) = Named::by_path(&[stem]) { Some(id) } else { None };
    reply(gridwave_judge::decode(bytes).map(|text| json!({ "text": text, "problem": problem })))
}

/// Checks a program, or runs it on one input.
#[wasm_bindgen]
pub fn judge(request: &str, host: Host) -> String {
    reply(request::answer(request, host))
}

fn reply(answer: Result<Value>) -> String {
    answer.unwrap_or_else(|error| json!({ "error": words(&error.message()) })).to_string()
}
