//! The ways in which each mistake is usually written.

use super::Mistake;
use super::flawed_dfs::{Best, End, FlawedDfs, Unmarks};
use super::flawed_queue::{FlawedQueue, Marking, Stage, Until};
use super::model::{Algorithm, Model};
use super::outer_fault::{OuterFault, WrongMoves};
use crate::Strategy;
use crate::rules::{Ask, DOWN, FOUR, LEFT, Offset, Place, ProblemRules, RIGHT};
use crate::strategies::MarkFor;

const BFS: Algorithm = Algorithm::Right(Strategy::Bfs);
const QUEUE: FlawedQueue = FlawedQueue::RIGHT;
const MARKINGS: [Marking; 4] =
    [Marking::Pushed, Marking::PushedButNotStart, Marking::Popped, Marking::PoppedOnce];
/// Of four moves. The second half starts with down or right.
const ORDERS: usize = 24;

impl Mistake {
    /// The model that `explain` shows, unless the mistake is not a way of searching.
    pub(crate) fn example(self, rules: &ProblemRules) -> Option<Model> {
        let marking = |marking| (Algorithm::Queue(FlawedQueue { marking, ..QUEUE }), OuterFault::None);
        let is_timed = matches!(rules.ask, Ask::Within(_));
        let (algorithm, outer_fault) = match self {
            Self::OutputFormat | Self::NoAnswerCase | Self::SizesUnsorted | Self::IgnoresRule => return None,
            Self::DfsAllPaths => (Algorithm::Right(Strategy::DfsBacktrack), OuterFault::None),
            Self::DfsRelaxTooSlow => (Algorithm::Right(Strategy::DfsRelax), OuterFault::None),
            Self::RecursionLimit => (Algorithm::Right(Strategy::DfsRelax), OuterFault::Stack(1000)),
            Self::MarksWhenPopped => marking(Marking::Popped),
            Self::RequeuesOnTie => marking(Marking::PushedUnlessTied),
            // Where the judge counts the start as 0, nobody counts it as less.
            Self::OffByOne if rules.add == 0 && rules.goal != Place::Outside && !is_timed => {
                (BFS, OuterFault::Offset(1))
            }
            Self::RowsAliased => (BFS, OuterFault::Marks(MarkFor::Column)),
            Self::NegativeIndex => {
                (Algorithm::Queue(QUEUE), OuterFault::Wraps { rows: true, cols: true, by_table: true })
            }
            Self::WrongTunnelTable => {
                match rules.tiles().find(|&tile| rules.symbol(tile).sides == DOWN | LEFT) {
                    Some(tile) => {
                        (BFS, OuterFault::Table { tile, sides: DOWN | RIGHT, leaving: true, entering: true })
                    }
                    None => *self.variants(rules).first()?,
                }
            }
            _ => *self.variants(rules).first()?,
        };
        Some(Model { mistake: Some(self), algorithm, order: 0, outer_fault })
    }

    /// Every model by which the mistake can be known from single answers, the plainest first. The mistakes
    /// that show in time, in the stack, in the source, in one special case or between cases have none.
    pub(crate) fn models(self, rules: &ProblemRules) -> Vec<Model> {
        let mut models = Vec::new();
        for (algorithm, outer_fault) in self.variants(rules) {
            let model = Model { mistake: Some(self), algorithm, order: 0, outer_fault };
            let orders = match algorithm {
                // With up or left first, the start is unmarked before its first child. Such a search fails on
                // every maze, just like one that marks nothing.
                Algorithm::Dfs(dfs) if dfs.unmarks == Unmarks::AfterSide => ORDERS / 2..ORDERS,
                _ if model.depends_on_order() && rules.has_four_moves() => 0..ORDERS,
                _ => 0..1,
            };
            models.extend(orders.map(|order| Model { order, ..model }));
        }
        models
    }

    fn variants(self, rules: &ProblemRules) -> Vec<(Algorithm, OuterFault)> {
        let faults =
            |faults: &[OuterFault]| faults.iter().map(|&outer_fault| (BFS, outer_fault)).collect::<Vec<_>>();
        let searches = |searches: Vec<Algorithm>| -> Vec<_> {
            searches.into_iter().map(|search| (search, OuterFault::None)).collect()
        };
        let queue = |queue| vec![(Algorithm::Queue(queue), OuterFault::None)];
        let swapped = |start, size| OuterFault::Swapped { start, size };
        let timed = matches!(rules.ask, Ask::Within(_));
        match self {
            Self::DfsNeverUnmarks => {
                let deep = [recursive(Unmarks::Never, timed), stacked(timed)].concat();
                let in_legs =
                    deep.iter().filter(|_| rules.via.is_some()).map(|&search| (search, OuterFault::TwoLegs));
                searches(deep.clone()).into_iter().chain(in_legs).collect()
            }
            Self::DfsUnmarksInLoop => {
                let places = [Unmarks::AfterChild, Unmarks::AfterNeighbour, Unmarks::AfterSide];
                searches(places.map(|unmarks| recursive(unmarks, timed)).concat())
            }
            Self::CountsWhenPopped => {
                queue(FlawedQueue { marking: Marking::Popped, counts_pops: true, ..QUEUE })
            }
            Self::OneGlobalCounter => counters(),
            Self::OffByOne if timed => faults(&[
                OuterFault::Hours(1),
                OuterFault::Hours(-1),
                OuterFault::Offset(-1),
                OuterFault::Offset(1),
                OuterFault::StartUncounted,
                OuterFault::StartRecounted,
                OuterFault::FirstHour,
            ]),
            // Where neither end is counted, a program may count both.
            Self::OffByOne if rules.add < 0 => faults(&[1, 2, -1].map(OuterFault::Offset)),
            // A count of days may begin at 1, and also take in the last round, in which nothing spreads.
            Self::OffByOne if rules.ask == Ask::Spread => faults(&[-1, 1, 2].map(OuterFault::Offset)),
            Self::OffByOne => faults(&[-1, 1].map(OuterFault::Offset)),
            Self::IgnoresFarSide => {
                faults(&[false, true].map(|enters_ground| OuterFault::NoFarSide { enters_ground }))
            }
            Self::WrongTunnelTable => faults(&tables(rules)),
            Self::RowsColsSwapped if timed && rules.start == Place::Marker => {
                faults(&[swapped(true, false), swapped(true, true), swapped(false, true)])
            }
            Self::RowsColsSwapped => faults(&[swapped(false, true)]),
            Self::OnlyRightAndDown => faults(&[OuterFault::Moves(WrongMoves::RightAndDown)]),
            Self::OutputFormat => faults(&[None, Some(0), Some(1)].map(OuterFault::Text)),
            Self::NegativeIndex => wraps(),
            Self::StartUnmarked => {
                let (marking, counts_pops) = (Marking::PushedButNotStart, rules.is_flood());
                let comes_back = queue(FlawedQueue { marking, counts_pops, until: Until::Empty, ..QUEUE });
                [comes_back, faults(&[OuterFault::StartUncounted])].concat()
            }
            Self::NoAnswerCase if rules.ask == Ask::Distance => {
                faults(&[OuterFault::NoRoute, OuterFault::StartsInWall])
            }
            Self::NoAnswerCase => faults(&[OuterFault::NoRoute, OuterFault::NothingToCount]),
            Self::WrongNeighbours => faults(&wrong_moves(rules)),
            Self::OneMarkForAllStates => {
                [faults(&[OuterFault::Marks(MarkFor::Cell)]), shared_stages()].concat()
            }
            // With no walls, a BFS and a DFS that keep their marks can take the very same routes.
            Self::IgnoresCosts => [
                queue(QUEUE),
                searches(recursive(Unmarks::Never, false)),
                faults(&[0, 1].map(OuterFault::CountsSteps)),
            ]
            .concat(),
            Self::StartCostLeftOut => faults(&[OuterFault::StartCostLeftOut]),
            Self::SourcesOneByOne => {
                let in_turn = queue(FlawedQueue { one_by_one: true, ..QUEUE });
                let [first, last] = [false, true].map(|last| OuterFault::OneSource { last });
                let only_one = faults(&[first, last, OuterFault::FirstInRow]);
                if rules.hazard.is_some() { only_one } else { [in_turn, only_one].concat() }
            }
            Self::HazardTiming => {
                faults(&[OuterFault::Delay(1), OuterFault::Delay(-1), OuterFault::SafeCellsShut])
            }
            Self::SizesUnsorted => faults(&[OuterFault::SizesUnsorted]),
            Self::IgnoresStop => faults(&[OuterFault::NoStop]),
            Self::IgnoresRule => {
                let special = rules.budget.is_some().then_some(OuterFault::NoSpecialMoves);
                let spreading = rules.hazard.is_some().then_some(OuterFault::NoSpreading);
                let sliding = rules.slides.then_some(OuterFault::NoSliding);
                faults(&Vec::from_iter([special, spreading, sliding].into_iter().flatten()))
            }
            _ => Vec::new(),
        }
    }
}

impl Model {
    /// Faults that are not named from answers, but look much like one that is. A diagnosis must rule them out too.
    pub fn look_alikes() -> [Self; 3] {
        [OuterFault::Moves(WrongMoves::None), OuterFault::Marks(MarkFor::Column), OuterFault::NoWalls]
            .map(|outer_fault| Self { outer_fault, ..Strategy::Bfs.into() })
    }
}

fn recursive(unmarks: Unmarks, timed: bool) -> Vec<Algorithm> {
    let bests = [Best::Keeps, Best::Prunes(0), Best::Prunes(1), Best::Overwrites];
    let ends: &[End] = match (unmarks != Unmarks::Never, timed) {
        (true, _) => &[End::Unmarked, End::Marked],
        (false, false) => &[End::Marked, End::Unmarked],
        (false, true) => &[End::Marked, End::Unmarked, End::Overshot],
    };
    let starts: &[bool] =
        if matches!(unmarks, Unmarks::Never | Unmarks::AfterChild) { &[true, false] } else { &[true] };
    let mut searches = Vec::new();
    for &best in &bests[..if timed { 1 } else { bests.len() }] {
        for &marks_start in starts {
            for &end in ends {
                searches.push(Algorithm::Dfs(FlawedDfs { unmarks, marks_start, end, best }));
            }
        }
    }
    searches
}

/// A BFS that pops the wrong end.
fn stacked(timed: bool) -> Vec<Algorithm> {
    let ends: &[(Until, bool)] = match timed {
        true => &[(Until::Empty, false), (Until::Empty, true)],
        false => &[(Until::GoalPopped, false), (Until::GoalPushed, false), (Until::Empty, false)],
    };
    let mut searches = Vec::new();
    for marking in [Marking::Pushed, Marking::Popped, Marking::PoppedOnce] {
        for &(until, overshoots) in ends {
            let stack = FlawedQueue { marking, newest_first: true, until, overshoots, ..QUEUE };
            searches.push(Algorithm::Queue(stack));
        }
    }
    searches
}

fn counters() -> Vec<(Algorithm, OuterFault)> {
    let mut variants = Vec::new();
    for newest_first in [false, true] {
        for marking in MARKINGS {
            for until in [Until::GoalPopped, Until::GoalPushed, Until::Empty] {
                let algorithm = Algorithm::Queue(FlawedQueue {
                    marking,
                    newest_first,
                    counts_pops: true,
                    until,
                    ..QUEUE
                });
                variants.extend(
                    [OuterFault::None, OuterFault::Offset(1), OuterFault::Offset(-1)]
                        .map(|outer_fault| (algorithm, outer_fault)),
                );
            }
        }
    }
    variants
}

/// One flag for the whole search, with the marks kept when it is set, or cleared.
fn shared_stages() -> Vec<(Algorithm, OuterFault)> {
    let mut variants = Vec::new();
    for stage in [Stage::SharedOnPop, Stage::SharedOnPush] {
        for until in [Until::GoalPopped, Until::GoalPushed] {
            let algorithm = Algorithm::Queue(FlawedQueue { stage, until, ..QUEUE });
            variants.extend(
                [OuterFault::Marks(MarkFor::Cell), OuterFault::None]
                    .map(|outer_fault| (algorithm, outer_fault)),
            );
        }
    }
    variants
}

fn tables(rules: &ProblemRules) -> Vec<OuterFault> {
    let mut faults = Vec::new();
    for (leaving, entering) in [(true, true), (true, false), (false, true)] {
        for tile in rules.tiles().filter(|&tile| !rules.is_wall(tile)) {
            let wrong = (0..16).filter(|&sides| sides != rules.symbol(tile).sides);
            faults.extend(wrong.map(|sides| OuterFault::Table { tile, sides, leaving, entering }));
        }
    }
    faults
}

/// The wrong set of moves, one or two left out, or one number of a move mistyped.
fn wrong_moves(rules: &ProblemRules) -> Vec<OuterFault> {
    let mut wrong = Vec::new();
    if rules.moves.starts_with(&FOUR) {
        wrong.push(if rules.moves == FOUR { WrongMoves::Eight } else { WrongMoves::Four });
    }
    let jumps = rules.budget.iter().flat_map(|budget| &budget.jumps);
    let all: Vec<Offset> = rules.moves.iter().chain(jumps).copied().collect();
    wrong.extend(all.iter().map(|&lost| WrongMoves::Without(lost)));
    // Toward the far corner or in a flood, the one pair that can go unnoticed is `only-right-and-down`.
    if rules.has_four_moves() && rules.goal != Place::BottomRight && !rules.is_flood() {
        let pairs = (0..all.len()).flat_map(|second| (0..second).map(move |first| (first, second)));
        wrong.extend(pairs.map(|(first, second)| WrongMoves::WithoutTwo(all[first], all[second])));
    }
    let reach = all.iter().flatten().map(|change| change.abs()).max().unwrap_or(1).min(3);
    for &lost in &all {
        let [layer, row, col] = lost;
        let typos = (-reach..=reach).flat_map(|other| [[layer, other, col], [layer, row, other]]);
        let typos = typos.filter(|typo| !all.contains(typo) && *typo != [0; 3]);
        wrong.extend(typos.map(|typo| WrongMoves::Replaced(lost, typo)));
    }
    wrong.into_iter().map(OuterFault::Moves).collect()
}

fn wraps() -> Vec<(Algorithm, OuterFault)> {
    let mut variants = Vec::new();
    for (rows, cols) in [(true, true), (true, false), (false, true)] {
        // A program that reads the answer from its table searches on to the end.
        for (by_table, until) in [(false, Until::GoalPopped), (true, Until::GoalPopped), (true, Until::Empty)]
        {
            let algorithm = Algorithm::Queue(FlawedQueue { until, ..QUEUE });
            variants.push((algorithm, OuterFault::Wraps { rows, cols, by_table }));
        }
    }
    variants
}
