//! Internal to gridwave, with no stable API. The judges' problems, and the ways to get them right and wrong.
//!
//! | Module | Job |
//! |---|---|
//! | `problems` | One file a problem: its format, limits and test inputs |
//! | `strategies` | The three right searches, written to be read |
//! | `mistakes` | The usual mistakes, and models that make them |
//! | `explain` | Searches side by side, in the terminal or as a replay |
//! | `check` | Tests a program, shrinks a failure and names its cause |
//! | `program`, `process` | Compile a learner's source, and run it under limits |
#![warn(missing_docs)]

mod case;
mod check;
mod error;
mod explain;
mod mistakes;
mod page;
mod problems;
mod process;
mod program;
mod solve;
mod strategies;

pub use check::{Failure, Progress, Report, Verdict, check};
pub use error::Error;
pub use explain::{Explanation, Fault, Search, explain};
pub use mistakes::Mistake;
pub use problems::Problem;
pub use program::Target;
pub use solve::{Solution, solve};
pub use strategies::Strategy;

type Result<T> = std::result::Result<T, Error>;
