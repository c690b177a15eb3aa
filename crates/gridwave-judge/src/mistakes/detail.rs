//! What a variant adds to the description of its mistake. Each sentence has an id, by which the variant is known.

use super::Mistake;
use super::flawed_queue::Stage;
use super::model::{Algorithm, Model};
use super::outer_fault::{OuterFault, WrongMoves};
use crate::Message;
use crate::rules::{ALL_SIDES, DOWN, LEFT, Offset, ProblemRules, RIGHT, UP};
use crate::strategies::MarkFor;

impl Model {
    pub fn detail(&self, rules: &ProblemRules) -> Option<Message> {
        Some(match self.outer_fault {
            OuterFault::Offset(_) if self.mistake != Some(Mistake::OffByOne) => return None,
            OuterFault::Offset(1) => too_large(one()),
            OuterFault::Offset(2) => too_large(two()),
            OuterFault::Offset(_) => too_small(one()),
            OuterFault::Hours(1) => hour_too_many(),
            OuterFault::Hours(_) => hour_too_few(),
            OuterFault::FirstHour => first_hour(),
            OuterFault::StartUncounted => start_uncounted(),
            OuterFault::StartRecounted => start_recounted(),
            OuterFault::Swapped { start: true, .. } => start_swapped(),
            OuterFault::Swapped { .. } => size_swapped(),
            OuterFault::Table { tile, sides, leaving, entering } => {
                let right = rules.symbol(tile);
                let faults = match (sides & !right.sides, right.sides & !sides) {
                    (extra, 0) => as_open(the_sides(extra)),
                    (0, missing) => as_closed(the_sides(missing)),
                    (extra, missing) => both_faults(as_open(the_sides(extra)), as_closed(the_sides(missing))),
                };
                match (leaving, entering) {
                    (true, false) => wrong_sides_leaving(&right.text, faults),
                    (false, true) => wrong_sides_entering(&right.text, faults),
                    _ => wrong_sides(&right.text, faults),
                }
            }
            OuterFault::Moves(WrongMoves::Four) if rules.has_eight_moves() => four_for_eight(),
            OuterFault::Moves(WrongMoves::Four) => four_for_more(),
            OuterFault::Moves(WrongMoves::Eight) => eight_for_four(),
            OuterFault::Moves(WrongMoves::Without(lost)) => move_missing(offset(rules, lost)),
            OuterFault::Moves(WrongMoves::WithoutTwo(one, other)) => {
                moves_missing(offset(rules, one), offset(rules, other))
            }
            OuterFault::Moves(WrongMoves::Replaced(lost, wrong)) => {
                move_mistyped(offset(rules, lost), offset(rules, wrong))
            }
            OuterFault::CountsSteps(_) => counts_steps(),
            OuterFault::OneSource { last: false } => first_source(),
            OuterFault::OneSource { last: true } => last_source(),
            OuterFault::FirstInRow => first_source_in_row(),
            OuterFault::Delay(1) => hazard_late(),
            OuterFault::Delay(_) => hazard_early(),
            OuterFault::SafeCellsShut => safe_cells_shut(),
            OuterFault::NoSpecialMoves if rules.breaks_walls() => never_breaks(),
            OuterFault::NoSpecialMoves => never_jumps(),
            OuterFault::NoSpreading => never_spreads(),
            OuterFault::NoSliding => never_slides(),
            OuterFault::NoRoute => no_route(),
            OuterFault::NothingToCount => nothing_to_count(),
            OuterFault::StartsInWall => starts_in_wall(),
            _ if matches!(self.algorithm, Algorithm::Queue(queue) if queue.one_by_one) => sources_in_turn(),
            _ if matches!(self.algorithm, Algorithm::Queue(queue) if queue.stage != Stage::InQueue) => {
                one_flag()
            }
            OuterFault::Marks(MarkFor::Cell) => one_mark(),
            _ => return None,
        })
    }
}

/// A move, with its change of layer only where there are layers.
pub(super) fn offset(rules: &ProblemRules, [layer, row, col]: Offset) -> String {
    let has_layers = rules.moves.iter().any(|change| change[0] != 0);
    if has_layers { format!("({layer},{row},{col})") } else { format!("({row},{col})") }
}

pub(super) fn side_names(sides: u8) -> Message {
    let all = [(UP, up()), (DOWN, down()), (LEFT, left()), (RIGHT, right())];
    let names = all.into_iter().filter(|(side, _)| sides & side != 0).map(|(_, name)| name);
    names.reduce(and).filter(|_| sides != ALL_SIDES).unwrap_or_else(all_four)
}

fn the_sides(sides: u8) -> Message {
    if sides.count_ones() == 1 { one_side(side_names(sides)) } else { some_sides(side_names(sides)) }
}

crate::messages! {
    never_breaks() { en: "It answers as if no wall could be broken.", ko: "벽을 하나도 부술 수 없을 때의 답을 냅니다." }
    never_jumps() { en: "It answers as if no jump could be made.", ko: "점프를 한 번도 할 수 없을 때의 답을 냅니다." }
    never_spreads() {
        en: "It answers as if the fire or water never spread.",
        ko: "불이나 물이 전혀 퍼지지 않을 때의 답을 냅니다.",
    }
    never_slides() {
        en: "It answers as if each move went one cell, and did not slide on.",
        ko: "미끄러지지 않고 한 칸씩 움직일 때의 답을 냅니다.",
    }
    too_large(by) { en: "Its answers are {by} too large.", ko: "답이 항상 {by} 큽니다." }
    too_small(by) { en: "Its answers are {by} too small.", ko: "답이 항상 {by} 작습니다." }
    one() { en: "one", ko: "하나" }
    two() { en: "two", ko: "둘" }
    hour_too_many() { en: "It goes on for one hour too many.", ko: "한 시간 더 움직입니다." }
    hour_too_few() { en: "It stops one hour early.", ko: "한 시간 일찍 멈춥니다." }
    first_hour() {
        en: "It fails only at L = 1, where the answer is always 1.",
        ko: "L = 1일 때만 틀립니다. 이때 답은 언제나 1입니다.",
    }
    start_uncounted() {
        en: "It counts the start only when the search comes back to it.",
        ko: "탐색이 출발 칸으로 되돌아올 때만 출발 칸을 셉니다.",
    }
    start_recounted() {
        en: "It counts the start again when the search comes back to it, so mark the start too.",
        ko: "출발 칸으로 되돌아와서 한 번 더 셉니다. 출발 칸에도 방문 표시를 하세요.",
    }
    start_swapped() { en: "It starts at row C and column R.", ko: "C행 R열에서 출발합니다." }
    size_swapped() {
        en: "It is right on square grids and wrong on others, so it confuses N with M.",
        ko: "정사각형 격자에서는 맞고 직사각형에서는 틀립니다. 행의 수와 열의 수를 헷갈린 것입니다.",
    }
    wrong_sides(tile, faults) {
        en: "In type {tile} it takes {faults}.",
        ko: "{tile}번 터널에서 {faults} 것으로 봅니다.",
    }
    wrong_sides_leaving(tile, faults) {
        en: "In type {tile} it takes {faults} when it leaves such a cell.",
        ko: "{tile}번 터널에서 나갈 때 {faults} 것으로 봅니다.",
    }
    wrong_sides_entering(tile, faults) {
        en: "In type {tile} it takes {faults} when it enters such a cell.",
        ko: "{tile}번 터널로 들어갈 때 {faults} 것으로 봅니다.",
    }
    as_open(sides) { en: "{sides} as open", ko: "{sides:이/가} 뚫린" }
    as_closed(sides) { en: "{sides} as closed", ko: "{sides:이/가} 막힌" }
    both_faults(first, second) { en: "{first}, and {second}", ko: "{first} 것으로, {second}" }
    one_side(name) { en: "the {name} side", ko: "{name} 방향" }
    some_sides(names) { en: "the {names} sides", ko: "{names} 방향" }
    and(first, second) { en: "{first} and {second}", ko: "{first:과/와} {second}" }
    all_four() { en: "all four", ko: "상하좌우" }
    up() { en: "up", ko: "위" }
    down() { en: "down", ko: "아래" }
    left() { en: "left", ko: "왼쪽" }
    right() { en: "right", ko: "오른쪽" }
    four_for_eight() {
        en: "It has four moves, and leaves out the diagonals.",
        ko: "상하좌우 네 방향만 보고 대각선을 빠뜨렸습니다.",
    }
    four_for_more() {
        en: "It moves only up, down, left and right.",
        ko: "한 층 안에서 상하좌우로만 움직입니다.",
    }
    eight_for_four() { en: "It also moves diagonally.", ko: "대각선으로도 움직입니다." }
    move_missing(lost) { en: "It never makes the move {lost}.", ko: "{lost} 이동이 빠져 있습니다." }
    moves_missing(one, other) { en: "It never makes the moves {one} and {other}.", ko: "{one}, {other} 이동이 빠져 있습니다." }
    move_mistyped(lost, wrong) {
        en: "It has the move {wrong} in place of {lost}.",
        ko: "{lost} 대신 {wrong} 이동을 합니다.",
    }
    counts_steps() { en: "It counts steps, and not their costs.", ko: "비용이 아니라 이동 횟수를 셉니다." }
    sources_in_turn() {
        en: "It searches from each in turn, and the first takes cells that are nearer to another.",
        ko: "시작점마다 차례로 탐색해서, 다른 시작점에 더 가까운 칸까지 첫 탐색이 차지합니다.",
    }
    first_source() { en: "It uses only the first.", ko: "첫 번째 시작점만 씁니다." }
    first_source_in_row() { en: "It uses only the first in each row.", ko: "각 행에서 첫 번째 시작점만 씁니다." }
    last_source() { en: "It uses only the last.", ko: "마지막 시작점만 씁니다." }
    hazard_late() {
        en: "It spreads a turn late: the walker enters a cell on the very turn that it gets there.",
        ko: "한 턴 늦게 퍼집니다. 불이나 물이 닿는 바로 그 턴에도 칸에 들어갑니다.",
    }
    hazard_early() { en: "It spreads a turn early.", ko: "한 턴 일찍 퍼집니다." }
    safe_cells_shut() {
        en: "It keeps the walker out of the cells that are never reached, as if their time were 0.",
        ko: "끝내 닿지 않는 칸에도 들어가지 못합니다. 그런 칸의 시각을 0처럼 다루기 때문입니다.",
    }
    one_mark() {
        en: "There is one mark for each cell, and the first to arrive shuts out one that could go further.",
        ko: "방문 표시가 칸마다 하나뿐이어서, 먼저 온 쪽이 더 멀리 갈 수 있는 쪽을 막아 버립니다.",
    }
    one_flag() {
        en: "One variable holds the state, so what one route does counts for all the others in the queue.",
        ko: "상태를 변수 하나에 담아서, 한 경로가 한 일이 큐에 있는 다른 경로에도 적용됩니다.",
    }
    no_route() {
        en: "It fails wherever something cannot be reached.",
        ko: "닿을 수 없는 곳이 있을 때마다 틀립니다.",
    }
    nothing_to_count() { en: "It fails where the answer is 0.", ko: "답이 0일 때 틀립니다." }
    starts_in_wall() {
        en: "It sets out even when the start is a wall.",
        ko: "출발 칸이 벽이어도 탐색을 시작합니다.",
    }
}
