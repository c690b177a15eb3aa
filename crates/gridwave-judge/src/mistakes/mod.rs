//! The usual mistakes: what each is, how to mend it, and models that make it on purpose.

mod advice;
mod by_problem;
mod detail;
mod flawed_dfs;
mod flawed_queue;
mod model;
mod outer_fault;
mod predict;
mod say;
mod variants;

pub(crate) use model::{Algorithm, Model};
pub(crate) use outer_fault::{OuterFault, WrongMoves};
pub(crate) use predict::Prediction;

use crate::Message;

macro_rules! mistakes {
    ($($name:ident $id:literal $english:literal $korean:literal,)*) => {
        /// A mistake that learners often make, in any of its usual variants.
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        pub enum Mistake {
            $(#[doc = concat!("`", $id, "`")] $name,)*
        }

        impl Mistake {
            /// Every mistake.
            pub const ALL: [Self; [$($id),*].len()] = [$(Self::$name),*];

            /// Its name on the command line and in JSON.
            pub fn id(self) -> &'static str {
                match self {
                    $(Self::$name => $id,)*
                }
            }

            /// What it is called on a page.
            pub(crate) fn title(self) -> Message {
                match self {
                    $(Self::$name => Message::translated($english, $korean),)*
                }
            }

            /// What it is called in a table of programs. In English its id says enough.
            pub(crate) fn label(self) -> Message {
                match self {
                    $(Self::$name => Message::translated($id, $korean),)*
                }
            }
        }
    };
}

mistakes! {
    OutputFormat "output-format" "Wrong text round the answer" "출력 형식이 다름",
    OffByOne "off-by-one" "Off by one" "거리가 1만큼 어긋남",
    DfsNeverUnmarks "dfs-never-unmarks" "DFS that never unmarks" "방문 표시를 지우지 않는 DFS",
    DfsUnmarksInLoop "dfs-unmarks-in-loop" "DFS that unmarks too early" "방문 표시를 너무 일찍 지우는 DFS",
    StartUnmarked "start-unmarked" "Start left unmarked" "시작 칸에 방문 표시 없음",
    CountsWhenPopped "counts-when-popped" "Counts a cell each time it is popped" "같은 칸을 여러 번 셈",
    OneGlobalCounter "one-global-counter" "One counter for all distances" "거리를 변수 하나로 셈",
    IgnoresFarSide "ignores-far-side" "Ignores the next tunnel's opening" "맞은편 터널을 확인하지 않음",
    WrongTunnelTable "wrong-tunnel-table" "A tunnel type is mistyped" "터널 방향표가 틀림",
    OnlyRightAndDown "only-right-and-down" "Only right and down" "오른쪽과 아래로만 이동",
    WrongNeighbours "wrong-neighbours" "Wrong set of moves" "이동 방향이 틀림",
    NegativeIndex "negative-index" "Negative index wraps round" "음수 인덱스로 반대편에 접근",
    OneMarkForAllStates "one-mark-for-all-states" "One mark for all states" "상태별 방문 표시가 없음",
    IgnoresStop "ignores-stop" "Skips the lever" "들러야 할 칸을 무시함",
    IgnoresRule "ignores-rule" "Leaves out a rule" "문제의 규칙 하나를 빠뜨림",
    IgnoresCosts "ignores-costs" "Ignores costs" "비용을 무시한 탐색",
    StartCostLeftOut "start-cost-left-out" "Start's cost left out" "시작 칸의 비용을 빠뜨림",
    SourcesOneByOne "sources-one-by-one" "Sources one by one" "시작점을 하나씩 따로 탐색",
    HazardTiming "hazard-timing" "Fire or water a turn early or late" "불이나 물이 퍼지는 시점이 틀림",
    SizesUnsorted "sizes-unsorted" "Sizes not sorted" "크기를 정렬하지 않음",
    NoAnswerCase "no-answer-case" "Misses the case with no answer" "답이 없는 경우를 빠뜨림",
    StartIsGoal "start-is-goal" "Misses a start that is the goal" "출발점이 도착점인 경우를 빠뜨림",
    RowsColsSwapped "rows-cols-swapped" "Rows and columns swapped" "행과 열이 바뀜",
    DigitsReadAsNumbers "digits-read-as-numbers" "Reads a row as one number" "붙어 있는 숫자를 한 수로 읽음",
    RowsAliased "rows-aliased" "All rows are one list" "모든 행이 같은 리스트임",
    StaleState "stale-state" "Keeps something from the last case" "앞 케이스의 상태가 남음",
    DfsAllPaths "dfs-all-paths" "DFS that walks every path" "모든 경로를 도는 DFS",
    DfsRelaxTooSlow "dfs-relax-too-slow" "DFS that keeps coming back" "거리를 갱신하는 DFS가 느림",
    MarksWhenPopped "marks-when-popped" "Marks when popped" "큐에서 꺼낼 때 방문 표시",
    RequeuesOnTie "requeues-on-tie" "Queues again on a tie" "거리가 같아도 다시 큐에 넣음",
    RescansEveryStep "rescans-every-step" "Goes over the grid at each step" "단계마다 격자 전체를 훑음",
    OneSearchForEachWall "one-search-for-each-wall" "One search for each wall" "벽마다 탐색을 새로 함",
    RecursionLimit "recursion-limit" "Recursion too deep" "재귀가 너무 깊음",
    CasesLeftOut "cases-left-out" "Answers only some cases" "일부 케이스의 답이 빠짐",
    LevelLeftOut "level-left-out" "Leaves out a level of water" "물 높이 하나를 빠뜨림",
    NeverMarks "never-marks" "Never marks" "방문 표시를 하지 않음",
    ComparesForAssigning "compares-for-assigning" "Compares where it should assign" "대입할 곳에서 비교함",
    TextForNumber "text-for-number" "Takes text for a number" "문자와 수를 혼동함",
    WrongBounds "wrong-bounds" "Wrong test of an edge" "범위 검사가 틀림",
    InfinityTooSmall "infinity-too-small" "Infinity too small" "무한대로 쓴 값이 너무 작음",
    SlowQueue "slow-queue" "Slow queue" "큐 연산이 느림",
    ArrayTooSmall "array-too-small" "Array too small" "배열이 너무 작음",
    WrongBlock "wrong-block" "Statement in the wrong block" "문장이 엉뚱한 블록에 있음",
    HiddenVariable "hidden-variable" "Local hides a global" "지역 변수가 전역 변수를 가림",
    QueueSizeChanges "queue-size-changes" "Queue's size changes in the loop" "반복 중에 큐의 크기가 바뀜",
    SizeReadAsDigit "size-read-as-digit" "Reads one digit of the size" "크기를 한 글자만 읽음",
    NeedsAWall "needs-a-wall" "Always breaks a wall" "벽을 부수지 않는 경로를 빠뜨림",
    TriesEveryOrder "tries-every-order" "Same walls in every order" "같은 벽을 순서만 바꿔 다시 세움",
}
