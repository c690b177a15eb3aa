//! The words round a picture: a summary of the result, and what each colour and symbol means.

use gridwave::Sides;

use crate::mark::Mark;
use crate::palette::{self, Rgb};
use crate::scale::{Scale, number};
use crate::scene::Meaning;
use crate::view::{Edge, View};
use crate::zones::Zones;

/// The name of the ramp of distances.
pub const DISTANCE: &str = "distance";

/// Something that a legend explains.
pub enum Key<'a> {
    Ramp(&'a Scale),
    Labels(&'a Zones),
    Fill(Rgb),
    Mark(Mark),
    /// Marks that are too many, and too small, to have letters.
    Crowd(Mark),
    Path,
    Flow,
    OneWay,
}

/// Each thing that the picture shows, with its name.
pub fn keys<'a>(view: &'a View) -> Vec<(Key<'a>, &'static str)> {
    let scene = view.scene;
    let mut keys = Vec::new();
    match (scene.labels.zip(view.zones.as_ref()), &view.distances) {
        (Some(((_, meaning), zones)), _) => keys.push((Key::Labels(zones), meaning.name())),
        (None, Some(scale)) => keys.push((Key::Ramp(scale), DISTANCE)),
        (None, None) => keys.extend(scene.region.map(|_| (Key::Fill(palette::REGION), "within reach"))),
    }
    let searched = !keys.is_empty();
    keys.extend(view.costs.as_ref().map(|scale| (Key::Ramp(scale), "cost")));

    let mark = |mark: Mark| {
        let shown = view.marks.values().any(|other| other.name() == mark.name());
        (shown, Key::Mark(mark), mark.name())
    };
    let is_one_way = |cell| {
        [Sides::RIGHT, Sides::DOWN]
            .iter()
            .any(|&side| matches!(view.edge(cell, side), Edge::Forward | Edge::Backward))
    };
    let bare_floor = view.costs.is_none() && view.open_cells().any(|cell| view.paint(cell).is_none());
    let wall = |fill: Rgb, name, is_possible: bool| {
        let is_shown = |cell| !view.grid.is_open(cell) && view.wall(cell) == fill;
        (is_possible && view.shown_cells().any(is_shown), Key::Fill(fill), name)
    };
    let symbols = [
        mark(Mark::Source(0)),
        mark(Mark::Goal),
        (scene.route.len() > 1 || !scene.lines.is_empty(), Key::Path, "path"),
        mark(Mark::Closest),
        (scene.flow.is_some(), Key::Flow, "next move"),
        (view.grid.is_one_way() && view.cells().any(is_one_way), Key::OneWay, "one way"),
        (bare_floor, Key::Fill(view.floor()), if searched { "not reached" } else { "open" }),
        wall(palette::WALL, if scene.unknown.is_empty() { "wall" } else { "occupied" }, true),
        wall(palette::TOO_NEAR, "too near a wall", !scene.too_near.is_empty()),
        wall(palette::UNKNOWN, "unknown", !scene.unknown.is_empty()),
    ];
    keys.extend(symbols.into_iter().filter(|symbol| symbol.0).map(|(_, key, name)| (key, name)));
    keys
}

/// The grid's size and the result, in a line.
pub fn summary(view: &View) -> String {
    let scene = view.scene;
    let mut parts = vec![format!("{} × {}", view.rows, view.cols)];
    if let Some(failure) = no_path(view).filter(|_| scene.route.is_empty()) {
        parts.push(failure);
    } else if !scene.route.is_empty() {
        let lead = if view.stops_short() { "no path; the closest cell is at" } else { "path of" };
        parts.push(format!("{lead} {}", counted(scene.route.len() - 1, "step")));
        let priced = scene.path.filter(|_| !view.grid.counts_steps());
        parts.extend(priced.map(|path| format!("cost {}", number(path.cost))));
    } else if !scene.lines.is_empty() {
        parts.push(counted(scene.lines.len(), "path"));
    } else if let Some(region) = scene.region {
        parts.push(format!("{} within reach", counted(region.len(), "cell")));
    } else if view.distances.is_some() {
        let reached = view.cells().filter(|&cell| view.distance(cell).is_some()).count();
        parts.push(format!("{} reached", counted(reached, "cell")));
    } else {
        parts.push(counted(view.open_cells().count(), "open cell"));
    }
    if let (Some((_, Meaning::Component)), Some(zones)) = (scene.labels, &view.zones) {
        parts.push(counted(zones.count, "component"));
    }
    parts.join(" · ")
}

/// The words for a path that was looked for and not found.
pub fn no_path(view: &View) -> Option<String> {
    let limit = view.scene.path.filter(|path| !path.found)?.cost;
    let is_limited = view.scene.route.is_empty() && limit.is_finite();
    Some(if is_limited { format!("no path within {}", number(limit)) } else { "no path".into() })
}

fn counted(count: usize, noun: &str) -> String {
    format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
}
