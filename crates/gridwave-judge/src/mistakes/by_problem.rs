//! Which mistakes can be made in which problem. This follows from its definition.

use super::Mistake;
use crate::Problem;
use crate::problems::Promise;
use crate::rules::{Ask, FOUR, Place, ProblemRules};

impl ProblemRules {
    /// Whether there are four moves, and no jumps.
    pub fn has_four_moves(&self) -> bool {
        self.moves.len() == 4 && self.budget.as_ref().is_none_or(|budget| budget.jumps.is_empty())
    }

    /// Whether a move depends only on the two cells that it joins.
    pub fn has_plain_moves(&self) -> bool {
        !self.has_stages() && !self.slides && self.hazard.is_none()
    }
}

impl Problem {
    /// The mistakes that can be named in it. Where two fit a program equally, the first is looked into first.
    pub fn mistakes(&self) -> Vec<Mistake> {
        Mistake::ALL.into_iter().filter(|&mistake| self.allows(mistake)).collect()
    }

    /// Whether programs can be compared with models. A reference program's question is unknown, and trying every
    /// choice of walls takes too long.
    pub(crate) fn has_models(&self) -> bool {
        !matches!(self.rules().ask, Ask::Reference | Ask::Sheltered(_))
    }

    /// Whether a mistake can be made in it.
    pub(crate) fn allows(&self, mistake: Mistake) -> bool {
        let (rules, limits) = (self.rules(), self.limits());
        let (ask, tunnels) = (&rules.ask, rules.has_tunnels());
        let has_models = self.has_models();
        let has_distances = has_models && !rules.is_flood();
        let prints_distance = has_distances && self.prints("{answer}");
        let prints_sizes = self.prints("{sizes") || self.prints("{largest}");
        let is_flat = *limits.layers.end() == 1;
        let is_route = *ask == Ask::Distance;
        match mistake {
            Mistake::RowsAliased
            | Mistake::RecursionLimit
            | Mistake::NeverMarks
            | Mistake::ComparesForAssigning
            | Mistake::TextForNumber
            | Mistake::WrongBounds
            | Mistake::InfinityTooSmall
            | Mistake::SlowQueue
            | Mistake::WrongBlock
            | Mistake::HiddenVariable
            | Mistake::QueueSizeChanges
            | Mistake::ArrayTooSmall => true,
            Mistake::SizeReadAsDigit => {
                has_models && self.call().is_none() && limits.rows.contains(&9) && limits.rows.contains(&10)
            }
            Mistake::NeedsAWall => is_route && rules.breaks_walls(),
            Mistake::TriesEveryOrder => matches!(ask, Ask::Sheltered(_)),
            Mistake::CasesLeftOut => *limits.cases.end() > 1 || self.prints("{case}"),
            Mistake::LevelLeftOut => *ask == Ask::RegionsAboveLevel,
            Mistake::IgnoresStop => has_models && rules.via.is_some(),
            Mistake::IgnoresRule => {
                has_models && (rules.budget.is_some() || rules.hazard.is_some() || rules.slides)
            }
            Mistake::DigitsReadAsNumbers => self.write_spaced(&[]).is_some(),
            Mistake::StaleState => *limits.cases.end() > 1,
            Mistake::OutputFormat => has_models && !self.prints("{route}"),
            Mistake::MarksWhenPopped => has_models,
            Mistake::DfsAllPaths | Mistake::RequeuesOnTie => has_distances,
            Mistake::DfsRelaxTooSlow => has_distances && !rules.weighted,
            Mistake::OffByOne | Mistake::DfsNeverUnmarks => prints_distance && !rules.weighted,
            Mistake::DfsUnmarksInLoop => {
                is_route && rules.moves == FOUR && rules.has_plain_moves() && !rules.weighted && !tunnels
            }
            Mistake::OneGlobalCounter => {
                prints_distance && (is_route || *ask == Ask::Spread) && !rules.weighted
            }
            Mistake::CountsWhenPopped => matches!(ask, Ask::Within(_)) || prints_sizes,
            Mistake::IgnoresFarSide | Mistake::WrongTunnelTable => {
                has_models && tunnels && rules.moves == FOUR && rules.has_plain_moves()
            }
            Mistake::OnlyRightAndDown => {
                has_models
                    && rules.moves.starts_with(&FOUR)
                    && (rules.goal == Place::BottomRight || rules.is_flood())
            }
            Mistake::RowsColsSwapped => has_models && !limits.is_square,
            Mistake::NegativeIndex => {
                has_models && is_flat && rules.has_plain_moves() && !limits.promises(Promise::WalledBorder)
            }
            Mistake::StartUnmarked => {
                let may_start_at_goal = rules.goal == Place::Marker && !limits.promises(Promise::EndsDiffer);
                *ask == Ask::Diameter
                    || prints_sizes
                    || prints_distance && may_start_at_goal && !rules.weighted
            }
            Mistake::NoAnswerCase => {
                let may_be_cut_off = rules.wall().is_some() && !limits.promises(Promise::Reachable);
                may_be_cut_off && matches!(ask, Ask::Distance | Ask::Spread | Ask::Regions(_))
            }
            Mistake::StartIsGoal => {
                let may_meet = match rules.goal {
                    Place::BottomRight => limits.least_cells() == 1,
                    goal => goal == Place::Outside || goal == Place::Marker,
                };
                is_route && may_meet && rules.via.is_none() && !limits.promises(Promise::EndsDiffer)
            }
            Mistake::RescansEveryStep => has_models && rules.many_sources().is_some(),
            Mistake::OneSearchForEachWall => {
                is_route
                    && rules.breaks_walls()
                    && (rules.start, rules.goal) == (Place::TopLeft, Place::BottomRight)
            }
            Mistake::WrongNeighbours => has_models && !tunnels,
            Mistake::OneMarkForAllStates => has_models && rules.has_stages(),
            Mistake::IgnoresCosts => has_models && rules.weighted,
            Mistake::StartCostLeftOut => has_models && rules.weighted && !limits.promises(Promise::EndsZero),
            Mistake::SourcesOneByOne => has_models && rules.many_sources().is_some(),
            Mistake::HazardTiming => has_models && rules.hazard.is_some(),
            Mistake::SizesUnsorted => self.prints("{sizes"),
        }
    }
}
