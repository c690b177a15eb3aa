//! The words for a mistake in a given problem.

use super::detail::{offset, side_names};
use super::{Mistake, say};
use crate::rules::{Ask, Place, ProblemRules};
use crate::{Message, Problem};

impl Mistake {
    /// What a program with this mistake does, and how to mend it.
    pub(crate) fn advice(self, problem: &Problem) -> [Message; 2] {
        let rules = problem.rules();
        let search_rightly = if rules.weighted { say::use_dijkstra() } else { say::use_bfs() };
        match self {
            Self::OutputFormat => [say::output_format(), say::output_format_fix()],
            Self::OffByOne if rules.add == 1 && matches!(rules.ask, Ask::Within(_)) => {
                [say::off_by_one_start_counts(), say::off_by_one_limit_fix()]
            }
            Self::OffByOne if rules.add == 1 => {
                [say::off_by_one_start_counts(), say::off_by_one_start_counts_fix()]
            }
            Self::OffByOne => [say::off_by_one(), say::off_by_one_fix(formula(rules))],
            Self::DfsNeverUnmarks => [say::dfs_never_unmarks(), search_rightly],
            Self::DfsUnmarksInLoop => [say::dfs_unmarks_in_loop(), say::dfs_unmarks_in_loop_fix()],
            Self::StartUnmarked => [say::start_unmarked(), say::start_unmarked_fix()],
            Self::CountsWhenPopped => [say::counts_when_popped(), say::counts_when_popped_fix()],
            Self::OneGlobalCounter => [say::one_global_counter(), say::one_global_counter_fix()],
            Self::IgnoresFarSide => [say::ignores_far_side(), say::ignores_far_side_fix()],
            Self::WrongTunnelTable => {
                [say::wrong_tunnel_table(), say::wrong_tunnel_table_fix(tunnel_table(rules))]
            }
            Self::OnlyRightAndDown => [say::only_right_and_down(), say::only_right_and_down_fix()],
            Self::WrongNeighbours => [say::wrong_neighbours(), right_moves(rules)],
            Self::NegativeIndex => [say::negative_index(), say::negative_index_fix()],
            Self::OneMarkForAllStates => [say::one_mark_for_all_states(), say::one_mark_for_all_states_fix()],
            Self::IgnoresCosts => [say::ignores_costs(), search_rightly],
            Self::StartCostLeftOut => [say::start_cost_left_out(), say::start_cost_left_out_fix()],
            Self::SourcesOneByOne => [say::sources_one_by_one(), say::sources_one_by_one_fix()],
            Self::HazardTiming => [say::hazard_timing(), say::hazard_timing_fix()],
            Self::SizesUnsorted => [say::sizes_unsorted(), say::sizes_unsorted_fix()],
            Self::NoAnswerCase => [say::no_answer_case(), say::no_answer_case_fix()],
            Self::StartIsGoal => [say::start_is_goal(), say::start_is_goal_fix()],
            Self::RescansEveryStep => [say::rescans_every_step(), say::rescans_every_step_fix()],
            Self::OneSearchForEachWall => {
                [say::one_search_for_each_wall(), say::one_search_for_each_wall_fix()]
            }
            Self::RowsColsSwapped => [say::rows_cols_swapped(), say::rows_cols_swapped_fix()],
            Self::DigitsReadAsNumbers => [say::digits_read_as_numbers(), say::digits_read_as_numbers_fix()],
            Self::RowsAliased => [say::rows_aliased(), say::rows_aliased_fix()],
            Self::IgnoresStop => [say::ignores_stop(), say::ignores_stop_fix()],
            Self::IgnoresRule => [say::ignores_rule(), say::ignores_rule_fix()],
            Self::CasesLeftOut => [say::cases_left_out(), say::cases_left_out_fix()],
            Self::LevelLeftOut => [say::level_left_out(), say::level_left_out_fix()],
            Self::NeverMarks => [say::never_marks(), say::never_marks_fix()],
            Self::ComparesForAssigning => [say::compares_for_assigning(), say::compares_for_assigning_fix()],
            Self::TextForNumber => [say::text_for_number(), say::text_for_number_fix()],
            Self::WrongBounds => [say::wrong_bounds(), say::wrong_bounds_fix()],
            Self::InfinityTooSmall => [say::infinity_too_small(), say::infinity_too_small_fix()],
            Self::ArrayTooSmall => [say::array_too_small(), say::array_too_small_fix()],
            Self::WrongBlock => [say::wrong_block(), say::wrong_block_fix()],
            Self::HiddenVariable => [say::hidden_variable(), say::hidden_variable_fix()],
            Self::QueueSizeChanges => [say::queue_size_changes(), say::queue_size_changes_fix()],
            Self::SizeReadAsDigit => [say::size_read_as_digit(), say::size_read_as_digit_fix()],
            Self::NeedsAWall => [say::needs_a_wall(), say::needs_a_wall_fix()],
            Self::TriesEveryOrder => [say::tries_every_order(), say::tries_every_order_fix()],
            Self::SlowQueue => [say::slow_queue(), say::slow_queue_fix()],
            Self::StaleState => [say::stale_state(), say::stale_state_fix()],
            Self::DfsAllPaths => [say::dfs_all_paths(), search_rightly],
            Self::DfsRelaxTooSlow => [say::dfs_relax_too_slow(), search_rightly],
            Self::MarksWhenPopped => [say::marks_when_popped(), say::marks_when_popped_fix()],
            Self::RequeuesOnTie => [say::requeues_on_tie(), say::requeues_on_tie_fix()],
            // A deeper recursion would cost too much memory, and a DFS for distances too much time.
            Self::RecursionLimit if rules.is_flood() && problem.limits().most_cells() <= 10_000 => [
                say::recursion_limit(),
                Message::join([say::recursion_limit_fix(), say::raise_recursion_limit()], " "),
            ],
            Self::RecursionLimit => [say::recursion_limit(), say::recursion_limit_fix()],
        }
    }
}

/// The judge's answer to a distance d.
fn formula(rules: &ProblemRules) -> String {
    match rules.add + i64::from(rules.goal == Place::Outside) {
        0 => "d".to_owned(),
        add => format!("d {} {}", if add > 0 { '+' } else { '-' }, add.abs()),
    }
}

fn tunnel_table(rules: &ProblemRules) -> Message {
    let tunnels = rules.symbols.iter().filter(|symbol| symbol.sides != 0);
    Message::join(
        tunnels.map(|symbol| Message::join([(&symbol.text).into(), side_names(symbol.sides)], " ")),
        ", ",
    )
}

fn right_moves(rules: &ProblemRules) -> Message {
    let jumps = rules.budget.iter().flat_map(|budget| &budget.jumps);
    let moves = Message::join(rules.moves.iter().chain(jumps).map(|&change| offset(rules, change)), " ");
    let has_layers = rules.moves.iter().any(|change| change[0] != 0);
    if has_layers { say::wrong_neighbours_layers_fix(moves) } else { say::wrong_neighbours_fix(moves) }
}
