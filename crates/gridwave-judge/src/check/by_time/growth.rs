//! The mistakes that give right answers, told apart by what makes them slow.
//!
//! |                                        | a tree | many loops, few shortest paths | a small room           | a large room |
//! |----------------------------------------|--------|--------------------------------|------------------------|--------------|
//! | `dfs-all-paths`                        | quick  | slow                           | slow                   | slow         |
//! | `marks-when-popped`, `requeues-on-tie` | quick  | quick                          | slow, and memory grows | slow         |
//! | `dfs-relax-too-slow`                   | quick  | quick                          | quick                  | slow         |
//!
//! The two in the middle queue the very same cells, so only an edit tells them apart.

use std::rc::Rc;
use std::time::Duration;

use crate::case::{Case, Input};
use crate::check::by_edit::clues;
use crate::check::examiner::Examiner;
use crate::check::finding::Finding;
use crate::check::report::say;
use crate::check::trial::{Trial, is_easy};
use crate::problems::Stress;
use crate::run::MEGABYTE;
use crate::source::Code;
use crate::{Mistake, Problem, Result, Verdict};

/// How long a slow program needs for its queue to show in its memory.
const SWELLING: Duration = Duration::from_secs(5);
/// So many visits are quick in any language.
const FEW_VISITS: u64 = 300_000;

crate::messages! {
    queues_each_route() {
        en: "The search queues a cell once for each shortest path to it. Either it marks cells only as they leave the \
             queue, or it queues a cell again at an equal distance.",
        ko: "같은 칸을 최단 경로의 수만큼 큐에 넣습니다. 큐에서 꺼낼 때에야 방문 표시를 하거나, 거리가 같을 때도 칸을 다시 넣는 \
             것입니다.",
    }
    or_requeues() {
        en: "A BFS that queues a cell again at an equal distance does just the same; check the source file to tell which.",
        ko: "거리가 같을 때 칸을 다시 넣는 BFS도 똑같이 동작합니다. 소스 파일로 검사하면 어느 쪽인지 알 수 있습니다.",
    }
}

pub struct Growth {
    /// The runs on ever larger rooms, up to the first failure.
    pub rooms: Vec<Rc<Trial>>,
    /// A smaller input than the first one that the program failed, if there is one.
    pub smaller: Option<Rc<Trial>>,
    pub finding: Option<Finding>,
}

/// Whether a program with a mistake would be slow on an input. The table above holds for four moves and one state,
/// so on other problems each of its entries is checked with this.
fn is_slow(problem: &Problem, mistake: Mistake, input: &[Case]) -> bool {
    mistake.example(problem.rules()).is_some_and(|model| !model.finishes(input, FEW_VISITS))
}

/// Looks into a program that ran out of time or memory on a hard input.
pub fn diagnose(examiner: &mut Examiner, failure: &Trial) -> Result<Growth> {
    let (problem, stress) = (examiner.problem, examiner.problem.stress());
    let mut rooms = Vec::new();
    for (done, room) in stress.rooms.iter().enumerate() {
        examiner.announce(say::growing_rooms(), done, stress.rooms.len());
        rooms.push(examiner.examine_briefly(room)?);
        if !rooms[done].passed() {
            break;
        }
    }
    let last = Rc::clone(&rooms[rooms.len() - 1]);
    let mut growth = Growth { rooms, smaller: (!last.passed()).then(|| Rc::clone(&last)), finding: None };
    if !last.passed() && (!last.ran_out() || is_easy(problem, &last.input)) {
        return Ok(growth);
    }

    examiner.announce(say::looking_for_cause(), 0, 0);
    let slow =
        (examiner.limit / 3).clamp(Duration::from_secs(1), Duration::from_secs(5)) + examiner.start_up() * 2;
    let is_large = stress.comb[0].tiles.len() > 100_000;
    let comb = examiner.examine_within(&stress.comb, if is_large { examiner.limit } else { slow })?;
    if !comb.passed() {
        return Ok(growth);
    }
    // If it passed every room, the loops are the input to show, so it must fail them under the full limit.
    let loops = examiner.examine_within(&stress.loops, if last.passed() { examiner.limit } else { slow })?;
    if loops.verdict == Verdict::TimeLimit {
        let is_only_one = [Mistake::MarksWhenPopped, Mistake::DfsRelaxTooSlow]
            .iter()
            .all(|&other| !is_slow(problem, other, &stress.loops));
        if problem.allows(Mistake::DfsAllPaths)
            && is_only_one
            && is_slow(problem, Mistake::DfsAllPaths, &stress.loops)
        {
            growth.finding = Some(Mistake::DfsAllPaths.into());
            growth.smaller.get_or_insert(loops);
        }
    } else if !loops.passed() {
        return Ok(growth);
    } else if last.ran_out() || last.run.time > examiner.limit / 2 + comb.run.time * 2 {
        let small = examiner.history.iter().filter(|trial| trial.passed()).take(3).chain([&loops]);
        let usual = small.chain(Some(&comb).filter(|_| !is_large));
        let usual = usual.map(|trial| trial.run.memory).fold(4 * MEGABYTE, u64::max);
        let swells =
            |trial: &Trial| trial.verdict == Verdict::MemoryLimit || trial.run.memory > usual * 3 / 2;
        let largest = &stress.rooms[stress.rooms.len() - 1];
        if is_slow(problem, Mistake::MarksWhenPopped, largest)
            && (swells(&last) || examiner.limit < SWELLING && swells(&*examiner.run(largest, SWELLING)?))
        {
            growth.finding = Some(queues_copies(examiner, failure));
        }
    } else if relaxes(examiner, &stress, failure)? {
        growth.finding = Some(Mistake::DfsRelaxTooSlow.into());
        growth.rooms.clear();
    }
    Ok(growth)
}

/// A program queues a cell once for each shortest path, and no edit has shown why.
fn queues_copies(examiner: &Examiner, failure: &Trial) -> Finding {
    let may_be_ties = examiner.problem.allows(Mistake::RequeuesOnTie);
    let Some(code) = examiner.source().map(Code::new) else {
        return Finding { detail: may_be_ties.then(or_requeues), ..Mistake::MarksWhenPopped.into() };
    };
    if may_be_ties && clues(examiner.problem, &code, failure, &[]).may_compare_distances() {
        Finding::shown(queues_each_route())
    } else {
        Mistake::MarksWhenPopped.into()
    }
}

/// Whether a program that is quick in small rooms is slow just where a relaxing DFS is: not for the number of cells,
/// nor for the length of a route.
fn relaxes(examiner: &mut Examiner, stress: &Stress, failure: &Trial) -> Result<bool> {
    let (problem, mistake) = (examiner.problem, Mistake::DfsRelaxTooSlow);
    let goes_by_distances = examiner.source().is_none_or(|source| {
        clues(examiner.problem, &Code::new(source), failure, &[]).may_compare_distances()
    });
    if !problem.allows(mistake) || !goes_by_distances || !is_slow(problem, mistake, &failure.input) {
        return Ok(false);
    }
    let quick = examiner.start_up() * 2 + examiner.limit / 10;
    // A corridor may have short cycles where it turns, and then a relaxing DFS is not quick in it.
    let is_light = |input: &&Input| {
        let cells = input.iter().map(|case| case.tiles.len() as u64).sum::<u64>();
        mistake.example(problem.rules()).is_some_and(|model| model.finishes(input, 4 * cells))
    };
    for input in [&stress.comb].into_iter().chain(stress.corridors.iter().filter(is_light)) {
        if examiner.verdict_within(input, quick)? != Verdict::Accepted {
            return Ok(false);
        }
    }
    Ok(true)
}
