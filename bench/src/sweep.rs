//! Every kind of query on every awkward kind of map, in search of a case where T wins.

use fastrand::Rng;
use gridwave::Cell;

use crate::cases::{Case, Inputs, pairs, reached};
use crate::maps::generate::{caves, maze, open, open_cell, random, rooms, serpentine, spiral, tunnels};
use crate::maps::{Map, hostile};
use crate::solvers::Query;

/// Makes a query from a map and two of its cells, or none if the map has no such query.
type Ask = fn(&Map, Cell, Cell, &mut Rng) -> Option<Query>;

const QUESTIONS: [(&str, Ask); 11] = [
    ("distances", |_, start, _, _| Some(Query::Distances(vec![start]))),
    ("many-sources", |map, _, _, rng| Some(Query::Distances(scattered(map, map.area() / 50 + 2, rng)))),
    ("count", |_, start, _, _| Some(Query::Count(start, None))),
    ("count-within-3", |_, start, _, _| Some(Query::Count(start, Some(3)))),
    ("count-within-100", |_, start, _, _| Some(Query::Count(start, Some(100)))),
    ("reach-within-12", |_, start, _, _| Some(Query::Reach(start, 12))),
    ("path", |_, start, goal, _| Some(Query::Path(start, goal))),
    ("short-path", |map, start, _, rng| Some(Query::Path(start, rng.choice(reached(map, start, 6))?))),
    ("no-path", unreachable),
    ("nearest", |map, _, _, rng| Some(Query::Nearest(scattered(map, 8, rng)))),
    ("flow", |_, _, goal, _| Some(Query::Flow(goal))),
];

fn scattered(map: &Map, count: usize, rng: &mut Rng) -> Vec<Cell> {
    (0..count).map(|_| open_cell(map, rng)).collect()
}

/// A path to an open cell that the start cannot reach.
fn unreachable(map: &Map, start: Cell, _: Cell, rng: &mut Rng) -> Option<Query> {
    let mut apart = map.open.clone();
    for cell in reached(map, start, u32::MAX) {
        apart[map.index(cell)] = false;
    }
    let goals: Vec<_> = (0..map.area()).filter(|&index| apart[index]).collect();
    Some(Query::Path(start, map.cell(rng.choice(goals)?)))
}

/// Families of maps. Small maps come many to a family, so that the branch predictor cannot learn them.
fn families(quick: bool) -> Vec<Vec<Map>> {
    let (side, long, copies) = if quick { (37, 300, 2) } else { (255, 20_000, 100) };
    let many = |make: &dyn Fn(u64) -> Map| (0..copies).map(make).collect::<Vec<_>>();
    let one_way = |map: Map| Map { name: format!("one-way-{}", map.name), one_way: true, ..map };
    let halved = |map: Map| {
        let is_open = |row, col| col != side / 2 && map.open[row * side + col];
        Map::from_fn(&format!("halved-{}", map.name), side, side, is_open)
    };
    let mut families = [2, 4, 8, 16, 40].map(|side| many(&|seed| random(side, 25, seed))).to_vec();
    families.extend([0, 80].map(|crossings| many(&|seed| tunnels(50, crossings, seed))));
    let single = [
        open(1, 1),
        open(1, long),
        open(long, 1),
        open(3, long),
        open(long, 3),
        open(side, side),
        serpentine(side, 1),
        serpentine(side, 3),
        spiral(side, 1),
        spiral(side, 3),
        maze(side, 0),
        maze(side, 10),
        halved(maze(side, 30)),
        halved(open(side, side)),
        random(side, 25, 0),
        random(side, 40, 0),
        random(side, 60, 0),
        rooms(side, 8),
        caves(side),
        hostile::stitches(side),
        hostile::staircases(side),
        hostile::shortcuts(side),
        one_way(tunnels(side, 0, 0)),
        one_way(tunnels(side, 80, 0)),
    ];
    families.extend(single.map(|map| vec![map]));
    families
}

/// Cases named `map/question`.
pub fn cases(inputs: &Inputs) -> Vec<Case> {
    let mut cases = Vec::new();
    for maps in families(inputs.quick) {
        let count = if inputs.quick { 2 } else { ((1 << 19) / maps[0].area()).clamp(8, 1000) };
        let each = count.div_ceil(maps.len());
        let pairs: Vec<_> = maps.iter().map(|map| pairs(map, each)).collect();
        for (question, ask) in QUESTIONS {
            let mut rng = Rng::with_seed(6);
            let query = |turn: usize| {
                let map = turn % maps.len();
                let (start, goal) = pairs[map][turn / maps.len()];
                Some((map, ask(&maps[map], start, goal, &mut rng)?))
            };
            let queries = (0..count).filter_map(query).collect();
            cases.push(Case { name: format!("{}/{question}", maps[0].name), maps: maps.clone(), queries });
        }
    }
    for (question, ask) in QUESTIONS.into_iter().filter(|(name, _)| ["distances", "path"].contains(name)) {
        for map in &inputs.game {
            let mut rng = Rng::with_seed(6);
            let pairs = pairs(map, if inputs.quick { 1 } else { 4 });
            let queries = pairs.into_iter().filter_map(|(start, goal)| ask(map, start, goal, &mut rng));
            cases.push(Case { name: format!("{}/{question}", map.name), ..Case::on(map.clone(), queries) });
        }
    }
    cases.retain(|case| !case.queries.is_empty());
    cases
}
