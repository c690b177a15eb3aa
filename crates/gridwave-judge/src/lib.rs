//! Internal to gridwave, with no stable API. The judges' problems, and the ways to get them right and wrong.
#![warn(missing_docs)]
#![allow(dead_code, unused_imports)]

mod case;
mod error;
mod mistakes;
mod problems;
mod solve;
mod strategies;

pub use error::Error;
pub use mistakes::Mistake;
pub use problems::Problem;
pub use solve::{Solution, solve};
pub use strategies::Strategy;

type Result<T> = std::result::Result<T, Error>;
