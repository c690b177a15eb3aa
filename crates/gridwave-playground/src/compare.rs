//! Two searches side by side, and the smallest grid that tells them apart.

use gridwave_judge::editor::{EditorCase, title_of};
use gridwave_judge::{Error, Lang, Mistake, Problem, Result, Strategy};
use serde_json::{Value, json};

use crate::{Board, refuse, say, words};

/// The most cells that a replay takes.
const MOST_CELLS: usize = 200 * 200;

/// The mistake to show until one is chosen: the first of these that the problem has, and that shows on the board.
const SHOWN_UNASKED: [Mistake; 9] = [
    Mistake::IgnoresFarSide,
    Mistake::IgnoresCosts,
    Mistake::OneMarkForAllStates,
    Mistake::HazardTiming,
    Mistake::SourcesOneByOne,
    Mistake::DfsNeverUnmarks,
    Mistake::WrongNeighbours,
    Mistake::OneGlobalCounter,
    Mistake::MarksWhenPopped,
];

/// Those of `mistakes` that are in [`SHOWN_UNASKED`], in its order.
pub fn shown_unasked(mistakes: &[Mistake]) -> impl Iterator<Item = Mistake> {
    SHOWN_UNASKED.into_iter().filter(|mistake| mistakes.contains(mistake))
}

/// Runs a right strategy beside another search. A name that the problem does not have is replaced.
///
/// If there can be no replay, the reply still lists the searches, so that a mistake can be chosen for shrinking.
pub fn compare(board: &Board, [left, right]: &[String; 2], lang: Lang) -> Result<Value> {
    let (problem, drawn) = case(board)?;
    if !problem.is_one_search() {
        let refusal = words(&say::no_one_search());
        let (none, names) = (json!([]), ["", ""]);
        return Ok(
            json!({ "strategies": none, "mistakes": none, "names": names, "shows": null, "refusal": refusal, "replay": null }),
        );
    }
    let mistakes = mistakes(board, &problem);
    let is_small = drawn.tiles.len() <= MOST_CELLS;
    let shows = |mistake: &Mistake| is_small.then(|| problem.shows(*mistake, &drawn).ok()).flatten();
    let mistake = mistakes.iter().copied().find(|mistake| mistake.id() == right).or_else(|| {
        let unasked = || shown_unasked(&mistakes);
        let usual = || unasked().find(|mistake| shows(mistake) == Some(true)).or(unasked().next());
        Strategy::from_name(right).is_none().then(usual).flatten()
    });
    let names = [
        Strategy::from_name(left).unwrap_or(Strategy::Bfs).name(),
        mistake.map_or(Strategy::from_name(right).unwrap_or(Strategy::DfsRelax).name(), Mistake::id),
    ];
    let replay = if is_small {
        problem
            .explain_editor_case(&drawn, &names.map(str::to_owned))
            .and_then(|explanation| explanation.replay(lang))
    } else {
        refuse(say::too_large_to_step(MOST_CELLS))
    };
    Ok(json!({
        "strategies": Strategy::ALL.map(Strategy::name),
        "mistakes": Vec::from_iter(mistakes.iter().map(|mistake| mistake.id())),
        "names": names,
        "shows": mistake.as_ref().and_then(shows),
        "refusal": replay.as_ref().err().map(|error| words(&error.message())),
        "replay": replay.ok(),
    }))
}

/// The smallest board that is found on which a mistake shows.
pub fn shrink(board: &Board, id: &str) -> Result<Value> {
    let (problem, drawn) = case(board)?;
    let mistake = mistakes(board, &problem).into_iter().find(|mistake| mistake.id() == id);
    let mistake = mistake.ok_or_else(|| Error::Refused(say::no_such_mistake(title_of(id))))?;
    let smallest = problem.smallest(mistake, &drawn)?;
    let shrunk = match board.problem {
        Some(_) => Board::of_editor_case(&problem, smallest.drawn)?,
        None => {
            Board { options: board.options, ..Board::of_drawing(problem.drawing_of(&smallest.drawn)?, false) }
        }
    };
    Ok(json!({ "board": shrunk, "isCutOut": smallest.is_own }))
}

/// A board as a case. A free drawing asks for its shortest way.
fn case(board: &Board) -> Result<(Problem, EditorCase)> {
    match board.case()? {
        Some(case) => Ok(case),
        None if board.options.diagonals => refuse(say::four_moves_only()),
        None => board.drawing()?.as_problem(),
    }
}

/// A free drawing has no input to misread, no table of tunnel types, and no cost on its start.
fn mistakes(board: &Board, problem: &Problem) -> Vec<Mistake> {
    let needs_judge = [Mistake::RowsColsSwapped, Mistake::WrongTunnelTable, Mistake::StartCostLeftOut];
    let mut mistakes = problem.runnable_mistakes();
    mistakes.retain(|mistake| board.problem.is_some() || !needs_judge.contains(mistake));
    mistakes
}
