//! Answering an input.

use crate::strategies::{Board, Log, Stop};
use crate::{Error, Problem, Result, Strategy};

/// The answer to a whole input.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Solution {
    /// Exactly what the judge expects, with a final newline.
    pub output: String,
    /// False if a maze has no path, in which case the output is `-1`.
    pub found: bool,
    /// What was skipped in the input.
    pub warnings: Vec<String>,
}

/// Answers an input of any size, with the engine unless a strategy is given.
///
/// ```
/// use gridwave_judge::{Problem, solve};
///
/// assert_eq!(solve(Problem::Boj2178, b"2 3\n110\n011\n", None)?.output, "4\n");
/// # Ok::<(), gridwave_judge::Error>(())
/// ```
pub fn solve(problem: Problem, input: &[u8], strategy: Option<Strategy>) -> Result<Solution> {
    let (cases, warnings) = problem.rules().read(input)?;
    let mut answers = Vec::new();
    for case in &cases {
        answers.push(match strategy {
            None => case.answer()?,
            Some(strategy) => {
                let budget = strategy.budget();
                let answer =
                    Board::new(case).and_then(|board| strategy.search(&board, &mut Log::new(budget)));
                answer.map_err(|stop| match stop {
                    Stop::OutOfMemory => Error::OutOfMemory,
                    _ => Error::OutOfBudget { strategy: strategy.name(), budget, case: answers.len() + 1 },
                })?
            }
        });
    }
    Ok(Solution { output: problem.rules().output(&answers), found: !answers.contains(&-1), warnings })
}
