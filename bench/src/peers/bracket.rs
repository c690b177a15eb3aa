//! `bracket-pathfinding`'s distance map, reused from query to query.
//!
//! Its A* is left out: it keeps only the last move's cost, so its paths are not the shortest.

use bracket_pathfinding::prelude::{BaseMap, DijkstraMap, SmallVec};

use super::Successors;
use crate::maps::Map;
use crate::solvers::{Answer, Contender, Query, Solver};

pub const BRACKET: Contender = Contender {
    name: "bracket-pathfinding",
    prepare: |maps| {
        let prepare =
            |map: &Map| (Successors::new(map), DijkstraMap::new_empty(map.cols, map.rows, f32::MAX));
        Box::new(Peer { maps, prepared: maps.iter().map(prepare).collect() })
    },
};

struct Peer<'a> {
    maps: &'a [Map],
    prepared: Vec<(Successors, DijkstraMap)>,
}

impl BaseMap for Successors {
    fn get_available_exits(&self, index: usize) -> SmallVec<[(usize, f32); 10]> {
        let mut exits = SmallVec::new();
        self.of(index as u32).for_each(|(to, _)| exits.push((to as usize, 1.0)));
        exits
    }
}

impl Solver for Peer<'_> {
    fn solve(&mut self, map: usize, query: &Query) -> Answer<'_> {
        let Query::Distances(sources) = query else {
            panic!("bracket-pathfinding is asked for distance maps")
        };
        let source = self.maps[map].index(sources[0]);
        let (successors, distances) = &mut self.prepared[map];
        DijkstraMap::clear(distances);
        // `build` would leave the source at 2, by way of a neighbour.
        distances.map[source] = 0.0;
        DijkstraMap::build(distances, &[source], successors);
        Answer::FloatSteps(&distances.map)
    }
}
