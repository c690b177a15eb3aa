//! Faults that lie outside a search's loop: in how a program takes the case, its moves, or its answer.

use std::cell::Cell;

use gridwave::UNREACHED;

use crate::answer::Answer;
use crate::case::Case;
use crate::rules::{Ask, DIAGONALS, FOUR, FOUR_SIDES, Offset, Place, ProblemRules, opposite};
use crate::space::Space;
use crate::strategies::{Board, MarkFor, Step, Stop};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum OuterFault {
    None,
    /// This is added to the answer.
    Offset(i64),
    /// This is added to the limit.
    Hours(i32),
    /// Anything may happen at L = 1.
    FirstHour,
    /// The start is counted only if the search comes back to it.
    StartUncounted,
    /// The start is counted but not marked, so it is counted again if the search comes back to it.
    StartRecounted,
    StartCostLeftOut,
    SizesUnsorted,
    /// The neighbour's opening is not checked, nor with `enters_ground` whether it is a tunnel at all.
    NoFarSide {
        enters_ground: bool,
    },
    /// One type has these sides. Many programs keep one table for leaving a cell and one for entering it.
    Table {
        tile: u8,
        sides: u8,
        leaving: bool,
        entering: bool,
    },
    /// R is confused with C, N with M, or both.
    Swapped {
        start: bool,
        size: bool,
    },
    Moves(WrongMoves),
    /// A row or column below 0 counts from the other end. The goal is known by its row and column, or `by_table`.
    Wraps {
        rows: bool,
        cols: bool,
        by_table: bool,
    },
    Marks(MarkFor),
    NoWalls,
    /// Every move costs 1, and this is added to the answer.
    CountsSteps(i64),
    /// Of the starts, or of the hazard's sources, only the first or the last is used.
    OneSource {
        last: bool,
    },
    /// Of those, only the first in each row is used.
    FirstInRow,
    /// The stop on the way is left out.
    NoStop,
    /// No wall is ever broken, and no jump is made.
    NoSpecialMoves,
    /// The fire or water stays where it begins.
    NoSpreading,
    /// A move goes one cell, where it should slide.
    NoSliding,
    /// No fault: the ways to the stop and from it are searched apart, each with marks of its own.
    TwoLegs,
    /// The hazard spreads this many turns late.
    Delay(i32),
    /// A cell that the hazard never reaches is taken to be reached at once.
    SafeCellsShut,
    /// The output is wrong wherever there is no route.
    NoRoute,
    /// Anything may happen where the answer is 0.
    NothingToCount,
    /// A start that is a wall is taken for open.
    StartsInWall,
    /// The stack holds this many calls.
    Stack(usize),
    /// The answer is among other text: from the number at this index on, or at the end.
    Text(Option<usize>),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum WrongMoves {
    None,
    RightAndDown,
    /// Only the four straight moves within a layer.
    Four,
    Eight,
    /// One of the moves or jumps is missing.
    Without(Offset),
    WithoutTwo(Offset, Offset),
    /// Another is in the place of one.
    Replaced(Offset, Offset),
}

impl WrongMoves {
    fn apply(self, rules: &mut ProblemRules) {
        let jumps = rules.budget.iter_mut().map(|budget| &mut budget.jumps);
        match self {
            Self::None => rules.moves.clear(),
            Self::RightAndDown => rules.moves.retain(|offset| offset.iter().all(|&change| change >= 0)),
            Self::Four => rules.moves = FOUR.into(),
            Self::Eight => rules.moves = [FOUR, DIAGONALS].concat(),
            Self::Without(lost) => {
                jumps.chain([&mut rules.moves]).for_each(|moves| moves.retain(|&offset| offset != lost));
            }
            Self::WithoutTwo(one, other) => rules.moves.retain(|offset| ![one, other].contains(offset)),
            Self::Replaced(lost, wrong) => {
                let all = jumps.chain([&mut rules.moves]).flatten();
                all.filter(|offset| **offset == lost).for_each(|offset| *offset = wrong);
            }
        }
    }
}

impl OuterFault {
    /// The case that the program solves, if that is another one.
    pub fn misread(self, case: &Case) -> Option<Case> {
        let rules = &case.rules;
        let floor = || rules.tiles().find(|&tile| !rules.is_wall(tile) && !rules.has_role(tile));
        let tile = |row: usize, col: usize| case.tiles[row * case.cols + col];
        Some(match self {
            Self::Moves(moves) => case.with_rules(|rules| moves.apply(rules)),
            Self::Delay(delay) => {
                case.with_rules(|rules| rules.hazard.iter_mut().for_each(|it| it.delay = delay))
            }
            Self::SafeCellsShut => {
                let (wall, danger) = (rules.wall()?, Space::new(case).ok()?.danger);
                let is_shut =
                    |row, col| danger[row * case.cols + col] == UNREACHED && !rules.has_role(tile(row, col));
                case.with_tiles(|row, col| if is_shut(row, col) { wall } else { tile(row, col) })
            }
            Self::CountsSteps(add) => case.with_rules(|rules| (rules.weighted, rules.add) = (false, add)),
            Self::NoWalls | Self::StartsInWall => {
                let (floor, start) = (floor()?, case.start());
                let opens = |cell| !case.is_open(cell) && (self == Self::NoWalls || cell == start);
                case.with_tiles(|row, col| if opens(row * case.cols + col) { floor } else { tile(row, col) })
            }
            Self::Swapped { size: true, .. } => {
                let wall = rules.wall()?;
                let is_inside = |row, col| row % case.rows < case.cols && col < case.rows;
                case.with_tiles(|row, col| if is_inside(row, col) { tile(row, col) } else { wall })
            }
            Self::NoStop => case.with_rules(|rules| rules.via = None),
            Self::NoSpecialMoves => case.with_rules(|rules| rules.budget = None),
            Self::NoSpreading => case.with_rules(|rules| {
                let all = Vec::from_iter(rules.tiles());
                rules.hazard.iter_mut().for_each(|hazard| {
                    hazard.spares = all.iter().copied().filter(|&tile| tile != hazard.from).collect()
                });
            }),
            Self::NoSliding => case.with_rules(|rules| rules.slides = false),
            Self::FirstInRow => {
                let (source, other) = (rules.many_sources()?, rules.wall().or_else(floor)?);
                let is_lost =
                    |row, col| tile(row, col) == source && (0..col).any(|left| tile(row, left) == source);
                case.with_tiles(|row, col| if is_lost(row, col) { other } else { tile(row, col) })
            }
            Self::OneSource { last } => {
                let (source, other) = (rules.many_sources()?, rules.wall().or_else(floor)?);
                let kept = if last { case.cells_of(source).last() } else { case.cells_of(source).next() };
                let is_lost = |row, col| tile(row, col) == source && Some(row * case.cols + col) != kept;
                case.with_tiles(|row, col| if is_lost(row, col) { other } else { tile(row, col) })
            }
            _ => return None,
        })
    }

    /// The board that the program searches. `went_outside` is set if a move fails with an index out of range.
    pub fn board<'a>(self, case: &'a Case, went_outside: &'a Cell<bool>) -> Result<Board<'a>, Stop> {
        let opens = |tile: u8, side: u8| case.rules.symbol(tile).sides & side != 0;
        let mut board = match self {
            Self::NoFarSide { enters_ground } => tunnels(case, move |here, side, there| {
                opens(here, side) && (enters_ground || !case.rules.is_wall(there))
            }),
            Self::Table { tile, sides, leaving, entering } => tunnels(case, move |here, side, there| {
                let opens = |this, side, wrong| {
                    if wrong && this == tile { sides & side != 0 } else { opens(this, side) }
                };
                opens(here, side, leaving) && opens(there, opposite(side), entering)
            }),
            Self::Wraps { rows, cols, .. } => Board::with_step(case, 4, wrapping([rows, cols], went_outside)),
            _ => Board::new(case),
        }?;
        match self {
            Self::Hours(extra) => board.limit = board.limit.saturating_add_signed(extra),
            Self::Swapped { start: true, .. } => {
                board.starts = vec![(swapped_start(case).ok_or(Stop::OutsideGrid)?, case.first_depth())];
            }
            Self::StartCostLeftOut => board.starts.iter_mut().for_each(|start| start.1 = case.first_depth()),
            Self::Wraps { by_table, .. } => board.copies_are_goals = by_table,
            Self::Marks(mark_for) => board.mark_for = mark_for,
            _ => {}
        }
        Ok(board)
    }

    /// What the program prints, given what its search found.
    pub fn misreport(self, case: &Case, mut answer: Answer) -> Answer {
        // A search comes back to its start if it can make a move, and has the time for a second.
        let counted = |cells: i64| match (self, cells > 1 && case.limit() != Some(2)) {
            (Self::StartUncounted, false) => cells - 1,
            (Self::StartRecounted, true) => cells + 1,
            _ => cells,
        };
        answer.sizes.iter_mut().for_each(|size| *size = counted(*size as i64) as usize);
        if self != Self::SizesUnsorted {
            answer.sizes.sort_unstable();
        }
        answer.value = match self {
            Self::Offset(offset) => answer.value.map(|value| value + offset),
            _ if case.limit().is_some() => answer.value.map(counted),
            _ => answer.value,
        };
        answer
    }
}

impl ProblemRules {
    /// The tile from which something spreads, where there may be many.
    pub fn many_sources(&self) -> Option<u8> {
        match (&self.hazard, self.start, &self.ask) {
            (Some(hazard), ..) => Some(hazard.from),
            (None, Place::Tile(tile), Ask::Spread) => Some(tile),
            _ => None,
        }
    }
}

/// A board on which `allows(here, side, there)` says whether a move may leave one type of tile for another.
fn tunnels<'a>(case: &'a Case, allows: impl Fn(u8, u8, u8) -> bool + 'a) -> Result<Board<'a>, Stop> {
    let step: Step = Box::new(move |_, cell, which| {
        let next = case.shifted(cell, FOUR[which])?;
        allows(case.tiles[cell], FOUR_SIDES[which], case.tiles[next]).then_some(next)
    });
    Board::with_step(case, 1, step)
}

/// Moves as Python indexes a list, along the rows, the columns or both. There are four copies of each cell: bit 0
/// of a copy's number says that its row is negative, and bit 1 that its column is.
fn wrapping(axes: [bool; 2], went_outside: &Cell<bool>) -> Step<'_> {
    Box::new(move |space, state, which| {
        let case = space.case;
        let (cell, copy, offset) = (space.cell(state), state / case.tiles.len(), case.rules.moves[which]);
        let size = [case.rows as i32, case.cols as i32];
        let to = [0, 1].map(|axis| {
            case.position(cell)[axis + 1] as i32 - (copy >> axis & 1) as i32 * size[axis] + offset[axis + 1]
        });
        if [0, 1].iter().any(|&axis| to[axis] >= size[axis] || to[axis] < 0 && !axes[axis]) {
            return None;
        }
        if to[0] < -size[0] || to[1] < -size[1] {
            went_outside.set(true);
            return None;
        }
        let next = (to[0].rem_euclid(size[0]) * size[1] + to[1].rem_euclid(size[1])) as usize;
        let copy = usize::from(to[0] < 0) + 2 * usize::from(to[1] < 0);
        space.joins(cell, offset, next).then_some(copy * case.tiles.len() + next)
    })
}

/// The cell at the start's column and row, if there is one.
pub fn swapped_start(case: &Case) -> Option<usize> {
    let start = case.cell(case.start());
    (start.col() < case.rows && start.row() < case.cols).then(|| start.col() * case.cols + start.row())
}
