//! The few edits of a source that a mistake, or a suspicion of one, suggests. Each is a guess until a run proves it.
//!
//! To add one, write a function that finds its edits, and give it a row in [`REMEDIES`].

mod axes;
mod blocks;
mod bounds;
mod diff;
mod edit;
mod idioms;
mod marks;
mod moves;
mod names;
mod neighbours;
mod numbers;
pub(crate) mod prints;
#[cfg(test)]
mod tests;
pub(crate) mod visits;

pub(crate) use self::diff::{line_before, lines_changed, unified_diff};
pub(crate) use self::edit::Edit;
pub(crate) use self::marks::has_search;
pub(crate) use self::numbers::gives_answer;
use crate::Mistake::{self, *};
use crate::Problem;
use crate::case::Case;
use crate::source::Code;

/// A program, and what is known of its failure.
pub(crate) struct Clues<'a> {
    pub code: &'a Code<'a>,
    pub problem: &'a Problem,
    pub input: &'a [Case],
    pub symptom: Symptom,
    /// What the program printed.
    pub output: &'a str,
    /// The first number in which the right output and the program's differ.
    pub right: Option<i64>,
    pub got: Option<i64>,
    /// Where it crashed, or touched memory that is not its own.
    pub crash_line: Option<usize>,
    /// What its behaviour has shown.
    pub named: Option<Mistake>,
    /// Whether that has shown a cause, even one with no name.
    pub is_explained: bool,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Symptom {
    WrongAnswer,
    Crash,
    /// It does not end, or fills its stack or memory, even on an easy input.
    Stuck,
    /// It runs out of time or memory on a hard input.
    Slow,
}
use Symptom::{Crash, Slow, Stuck, WrongAnswer};

/// One kind of edit, and when it is worth a run.
pub(crate) struct Remedy {
    find: fn(&Clues) -> Vec<Edit>,
    /// It is tried when the program's behaviour has shown one of these.
    pub mends: &'static [Mistake],
    /// It is also tried with these symptoms: when nothing has been named, or always if its bar is one of the two lowest.
    symptoms: &'static [Symptom],
    /// The mistake that is shown by its success alone. Most edits could mend several.
    pub proves: Option<Mistake>,
    pub bar: Bar,
}

/// What an edit must do to be believed. The more often right programs have its sign, the more that is.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Bar {
    /// What it changes is never meant, so it need only change what the program does on an input that it fails.
    AnyChange,
    /// It must mend the failure, and break no earlier test.
    TheFailure,
    /// It must mend half of the small cases that the program fails, and break none.
    MostFailures,
    /// It only adjusts a number or a comparison, which could make up for a fault elsewhere.
    EveryTest,
}
use Bar::{AnyChange, EveryTest, MostFailures, TheFailure};

const fn remedy(
    find: fn(&Clues) -> Vec<Edit>,
    mends: &'static [Mistake],
    symptoms: &'static [Symptom],
) -> Remedy {
    Remedy { find, mends, symptoms, proves: None, bar: MostFailures }
}

impl Remedy {
    const fn proving(self, mistake: Mistake) -> Self {
        Self { proves: Some(mistake), ..self }
    }

    const fn by(self, bar: Bar) -> Self {
        Self { bar, ..self }
    }

    pub fn is_suggested(&self, clues: &Clues) -> bool {
        clues.named.is_some_and(|named| self.mends.contains(&named))
    }
}

const ANY: &[Symptom] = &[WrongAnswer, Crash, Stuck, Slow];
const QUICK: &[Symptom] = &[WrongAnswer, Crash, Stuck];
const ENDS: &[Symptom] = &[WrongAnswer, Crash];

/// Those whose sign in the source is rarest in right programs come first.
#[rustfmt::skip]
static REMEDIES: &[Remedy] = &[
    remedy(idioms::assign_for_compare, &[], ANY).proving(ComparesForAssigning).by(AnyChange),
    remedy(idioms::compare_for_assign, &[], ANY).by(AnyChange),
    remedy(idioms::separate_rows, &[], ANY).proving(RowsAliased).by(AnyChange),
    remedy(idioms::size_vectors, &[], &[Crash]).by(AnyChange),
    remedy(idioms::exit_with_zero, &[], &[Crash]).by(AnyChange),
    remedy(idioms::compare_strings, &[], QUICK).by(AnyChange),
    remedy(idioms::flush_writer, &[], &[WrongAnswer]).by(AnyChange),
    remedy(names::use_own_counter, &[], ANY).by(AnyChange),
    remedy(neighbours::rename_counter, &[], ANY).by(AnyChange),
    remedy(names::reveal_globals, &[], ANY).proving(HiddenVariable).by(AnyChange),
    remedy(axes::finish_copied_line, &[], ANY).proving(RowsColsSwapped).by(AnyChange),
    remedy(blocks::indent_into_loop, &[], QUICK).proving(WrongBlock).by(AnyChange),
    remedy(blocks::return_after_loop, &[], ENDS).proving(WrongBlock).by(AnyChange),
    remedy(moves::keep_queue_size, &[], ENDS).proving(QueueSizeChanges).by(AnyChange),
    remedy(moves::take_what_is_read, &[], QUICK).by(AnyChange),
    remedy(moves::take_what_is_looked_at, &[], ANY).by(AnyChange),
    remedy(bounds::test_other_edge, &[RowsColsSwapped, NegativeIndex], QUICK).proving(WrongBounds).by(AnyChange),
    remedy(idioms::return_a_value, &[], ANY).by(TheFailure),
    remedy(blocks::stop_after_answer, &[NoAnswerCase], &[WrongAnswer]).by(TheFailure),
    remedy(idioms::drop_labels, &[OutputFormat], &[]).by(TheFailure),
    remedy(idioms::unpack_lists, &[OutputFormat], &[WrongAnswer]).proving(OutputFormat).by(TheFailure),
    remedy(idioms::read_digits, &[DigitsReadAsNumbers], &[]).by(TheFailure),
    remedy(idioms::sort_numbers, &[SizesUnsorted], &[WrongAnswer]),
    remedy(idioms::raise_recursion_limit, &[RecursionLimit], &[Stuck]).proving(RecursionLimit).by(EveryTest),
    remedy(idioms::trim_input, &[], ENDS),
    remedy(idioms::copy_rows, &[], QUICK),
    remedy(names::declare_global, &[StaleState, NoAnswerCase], ENDS),
    remedy(names::start_at_zero, &[StaleState], QUICK),
    remedy(axes::use_both_axes, &[RowsColsSwapped], QUICK).proving(RowsColsSwapped),
    remedy(moves::mend_directions, &[WrongNeighbours, OnlyRightAndDown], QUICK).proving(WrongNeighbours),
    remedy(moves::choose_in_order, &[], &[Slow]).proving(TriesEveryOrder).by(TheFailure),
    remedy(moves::begin_each_row_afresh, &[], &[WrongAnswer]),
    remedy(numbers::raise_infinity, &[], &[WrongAnswer]).proving(InfinityTooSmall),
    remedy(marks::mark_when_pushed, &[MarksWhenPopped, CountsWhenPopped], ANY).proving(MarksWhenPopped),
    remedy(marks::add_missing_mark, &[MarksWhenPopped], &[Stuck, Slow]).proving(NeverMarks),
    remedy(marks::test_marks, &[MarksWhenPopped], &[Stuck, Slow]),
    remedy(blocks::undo_before_return, &[DfsNeverUnmarks], &[WrongAnswer]),
    remedy(neighbours::use_other_cell, &[], QUICK),
    remedy(moves::take_oldest, &[DfsNeverUnmarks], &[WrongAnswer]).proving(DfsNeverUnmarks),
    remedy(moves::take_oldest, &[DfsRelaxTooSlow], &[Slow]),
    remedy(marks::unmark_after_loop, &[DfsUnmarksInLoop], &[Stuck]).proving(DfsUnmarksInLoop),
    remedy(marks::keep_marks, &[DfsAllPaths], &[Slow]).proving(DfsAllPaths),
    remedy(bounds::queue_only_if_nearer, &[RequeuesOnTie], &[Stuck, Slow]).proving(RequeuesOnTie),
    remedy(bounds::flip_ties, &[HazardTiming], &[Stuck, Slow]).by(EveryTest),
    remedy(moves::use_real_queue, &[], &[Slow]).proving(SlowQueue),
    remedy(idioms::drop_prints, &[], &[Slow]).by(EveryTest),
    remedy(axes::swap_odd_ones_out, &[RowsColsSwapped], QUICK).proving(RowsColsSwapped),
    remedy(bounds::mend_mixed_tests, &[WrongNeighbours], ENDS).proving(WrongBounds),
    remedy(bounds::add_lower_bounds, &[NegativeIndex], ENDS).proving(NegativeIndex),
    remedy(bounds::stop_before_end, &[], ENDS).proving(WrongBounds),
    remedy(bounds::mend_loops, &[CasesLeftOut, LevelLeftOut, NoAnswerCase, RowsColsSwapped], ENDS),
    remedy(blocks::go_on_after_one, &[SourcesOneByOne, WrongNeighbours, CasesLeftOut], &[WrongAnswer]),
    remedy(numbers::enlarge_arrays, &[], QUICK).proving(ArrayTooSmall).by(EveryTest),
    remedy(idioms::keep_streams_in_step, &[], ENDS),
    remedy(marks::mark_start, &[StartUnmarked, OffByOne], &[WrongAnswer]).proving(StartUnmarked).by(EveryTest),
    remedy(marks::give_start_distance, &[StartUnmarked, OffByOne, StaleState], &[WrongAnswer]).by(EveryTest),
    remedy(numbers::keep_best, &[], &[WrongAnswer]),
    remedy(numbers::start_with_answer, &[NoAnswerCase, StartIsGoal, LevelLeftOut], &[WrongAnswer]).by(EveryTest),
    remedy(numbers::shift_count, &[OffByOne, StartIsGoal], &[WrongAnswer]).by(EveryTest),
    remedy(bounds::flip_limits, &[OffByOne, HazardTiming], &[WrongAnswer]).by(EveryTest),
    remedy(blocks::search_on, &[IgnoresCosts], &[WrongAnswer]).by(EveryTest),
    remedy(blocks::finish_after_loop, &[OneGlobalCounter, CasesLeftOut], &[WrongAnswer]).by(EveryTest),
    remedy(axes::swap_any, &[RowsColsSwapped], ENDS).proving(RowsColsSwapped).by(EveryTest),
    remedy(idioms::quote_digits, &[NoAnswerCase], &[WrongAnswer]).proving(TextForNumber),
    remedy(bounds::reverse_limits, &[], QUICK).by(EveryTest),
];

/// No remedy gets more runs than this.
const MOST_OF_A_KIND: usize = 9;
/// The remedies take turns of so many edits, since a slow compiler leaves time for only a few.
const AT_A_TIME: usize = 3;
/// A longer source is no learner's search, and would be slow to look through.
const MOST_TOKENS: usize = 20_000;

/// The edits to try, the likeliest first.
pub(crate) fn suggested(clues: &Clues) -> Vec<(&'static Remedy, Edit)> {
    let is_due = |remedy: &&Remedy| {
        let is_suspected = remedy.symptoms.contains(&clues.symptom);
        // An edit may give a trap its line, but not another name.
        let is_open = clues.named.is_none() && (!clues.is_explained || remedy.proves.is_none());
        remedy.is_suggested(clues) || is_suspected && (is_open || remedy.bar <= TheFailure)
    };
    let edits = |remedy: &'static Remedy| {
        let mut edits = (remedy.find)(clues);
        edits.sort_by_key(|edit| Some(edit.line) != clues.crash_line);
        edits
            .into_iter()
            .take(MOST_OF_A_KIND)
            .enumerate()
            .map(move |(rank, edit)| (rank / AT_A_TIME, remedy, edit))
    };
    let remedies = REMEDIES.iter().filter(|_| clues.code.tokens.len() <= MOST_TOKENS).filter(is_due);
    let mut all: Vec<_> = remedies.flat_map(edits).collect();
    all.sort_by_key(|&(round, ..)| round);
    all.into_iter().map(|(_, remedy, edit)| (remedy, edit)).collect()
}

impl Clues<'_> {
    /// Whether the source seems to mark a cell only as it leaves the queue.
    fn may_mark_when_popped(&self) -> bool {
        !marks::mark_when_pushed(self).is_empty()
    }

    /// Whether it seems to take back a mark that it has made.
    pub fn may_unmark(&self) -> bool {
        marks::unmarkings(self.code).next().is_some()
    }

    /// Whether it seems to go by distances, and not by marks.
    pub fn may_compare_distances(&self) -> bool {
        !bounds::flip_ties(self).is_empty()
    }
}
