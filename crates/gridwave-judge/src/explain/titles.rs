//! What a page calls each strategy and mistake. The command calls them by the names that `--strategy` takes.

use crate::{Message, Mistake};

/// The title of the strategy or mistake with this name.
pub fn title_of(name: &str) -> Message {
    match name {
        "bfs" => Message::translated("BFS", "BFS (너비 우선 탐색)"),
        "dfs-backtrack" => Message::translated("DFS that backtracks", "백트래킹 DFS"),
        "dfs-relax" => Message::translated("DFS that improves distances", "거리를 갱신하는 DFS"),
        _ => Mistake::ALL.into_iter().find(|it| it.id() == name).map_or_else(|| name.into(), Mistake::title),
    }
}
