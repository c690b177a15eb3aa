//! A search that visits far more cells than a right one could. A copy counts its own visits, and stops at a bound.

use std::rc::Rc;

use super::examiner::Examiner;
use super::finding::Finding;
use super::report::say;
use super::trial::{Trial, is_easy};
use crate::Result;
use crate::case::Case;
use crate::edits::visits::{Bounds, Excess, counting, excess};
use crate::rules::Ask;
use crate::shrink::cells;
use crate::source::Code;
use crate::space::Space;

/// A right search may queue a state once from each side, and a right program may search a grid a few times.
const VISITS_TO_A_STATE: u64 = 20;
const SEARCHES: u64 = 3;
/// Fewer visits than this would not make a program slow.
const FEWEST_VISITS: u64 = 100_000;

pub fn diagnose(examiner: &mut Examiner, failure: &Trial) -> Result<Option<Finding>> {
    let Some(source) = examiner.source().cloned().filter(|_| failure.is_stuck()) else { return Ok(None) };
    // On a grid of a million cells, time runs out before any bound is reached. The slowest test that passed may do.
    let passed = examiner.history.iter().filter(|it| it.passed() && it.run.time > examiner.start_up() * 4);
    let slowest = passed.max_by_key(|it| it.run.time.as_micros() / cells(&it.input) as u128).map(Rc::clone);
    let slowest = slowest.filter(|it| cells(&it.input) * 4 < cells(&failure.input) && failure.ran_out());
    for input in slowest.iter().map(|it| &it.input).chain([&failure.input]) {
        if examiner.budget.is_overdue() {
            break;
        }
        examiner.announce(say::looking_for_cause(), 0, 0);
        // A stack is full long before a program is slow.
        let least = if failure.ran_out() { FEWEST_VISITS } else { 0 };
        let Some(text) = bounds(input, least).and_then(|it| counting(&Code::new(&source), it)) else { break };
        let Some(mut program) = examiner.build_copy(&text)? else { break };
        let limit = if failure.is_only_slow(examiner.problem) { examiner.limit } else { examiner.limit / 3 };
        let trial = examiner.of_copy(&mut *program).run(input, limit)?;
        if let Some((excess, line, visits)) = excess(&trial.run.errors) {
            let words = match excess {
                // That is an endless loop round the search, which may be right.
                Excess::Restarts if is_easy(examiner.problem, input) => break,
                Excess::Queues => queues_again,
                Excess::Restarts => starts_again,
                Excess::Recurs => recurs_again,
                Excess::Backtracks => walks_every_path,
            };
            return Ok(Some(Finding::shown(words(line, visits, cells(input)))));
        }
    }
    Ok(None)
}

/// `None` if it is not known how much a right search has to do.
fn bounds(input: &[Case], least: u64) -> Option<Bounds> {
    let (mut one_search, mut all_searches) = (0_u64, Some(0_u64));
    for case in input {
        let cells = case.tiles.len() as u64;
        let (states, searches) = match (&case.rules.ask, case.rules.solver) {
            (_, Some(solver)) => (cells * solver.states_of_a_cell?, solver.searches_once.then_some(SEARCHES)),
            (Ask::Reference, None) => return None,
            (Ask::Sheltered(_), _) => (cells, None),
            (Ask::Diameter, _) => (cells, Some(cells)),
            (Ask::RegionsAboveLevel, _) => (cells, Some(case.rules.symbols.len().max(101) as u64)),
            _ => (Space::new(case).ok()?.len() as u64, Some(SEARCHES)),
        };
        let visits = states * VISITS_TO_A_STATE;
        one_search += visits;
        all_searches = all_searches.zip(searches).map(|(so_far, searches)| so_far + visits * searches);
    }
    Some(Bounds {
        one_search: one_search.max(least),
        all_searches: all_searches.map(|it| it.max(SEARCHES * least)),
    })
}

crate::messages! {
    queues_again(line, visits, cells) {
        en: "The search that begins on line {line} takes the same cells from its queue again and again: over {visits} \
             times, on an input of {cells:cell/cells}. Mark a cell as you queue it, and queue it only if it has no mark \
             yet. Where moves have costs, take the cheapest cell first, from a priority queue.",
        ko: "{line}번째 줄에서 시작하는 탐색이 같은 칸을 큐에서 거듭 꺼냅니다. {cells}칸짜리 입력에서 {visits}번이 넘습니다. \
             큐에 넣을 때 방문 표시를 하고, 표시가 없을 때만 넣으세요. 이동에 비용이 있다면 우선순위 큐에서 가장 싼 칸부터 꺼내세요.",
    }
    starts_again(line, visits, cells) {
        en: "The search that begins on line {line} is started afresh far too often: it makes over {visits} visits in all, \
             on an input of {cells:cell/cells}. Make no search twice, and keep what each has found out. Where only \
             the nearest source matters, begin one search from all of them.",
        ko: "{line}번째 줄에서 시작하는 탐색을 너무 여러 번 새로 합니다. {cells}칸짜리 입력에서 방문이 모두 {visits}번이 \
             넘습니다. 같은 탐색을 되풀이하지 말고, 구한 결과를 저장해 두세요. 가장 가까운 시작점만 중요하다면 모든 \
             시작점에서 동시에 한 번만 탐색하세요.",
    }
    recurs_again(line, visits, cells) {
        en: "The function on line {line} comes to the same cells again and again: it is called over {visits} times, on \
             an input of {cells:cell/cells}. Mark each cell or keep its result, or use a BFS.",
        ko: "{line}번째 줄의 함수가 같은 칸에 거듭 들어갑니다. {cells}칸짜리 입력에서 {visits}번 넘게 호출됩니다. 칸마다 \
             방문 표시를 하거나 결과를 저장하거나, BFS를 쓰세요.",
    }
    walks_every_path(line, visits, cells) {
        en: "The function on line {line} takes its marks back, so it walks one path after another: it is called over \
             {visits} times, on an input of {cells:cell/cells}. Use a search that keeps the best result for each cell \
             and state, such as a BFS or Dijkstra's algorithm.",
        ko: "{line}번째 줄의 함수가 방문 표시를 되돌리면서 경로를 하나하나 걸어 봅니다. {cells}칸짜리 입력에서 {visits}번 \
             넘게 호출됩니다. BFS나 다익스트라처럼 칸과 상태마다 가장 좋은 결과를 저장하는 탐색을 쓰세요.",
    }
}
