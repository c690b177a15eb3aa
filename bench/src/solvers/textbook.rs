//! T, the textbook breadth-first search: a `VecDeque` of rows and columns, a flat distance array refilled for
//! each query, bounds checks, and an early exit at a goal.

use std::collections::VecDeque;

use gridwave::{Cell, UNREACHED};

use super::{Answer, Contender, Query, Solver, refill};
use crate::maps::{Map, STEPS};

pub const T: Contender = Contender { name: "T", prepare: |maps| Box::new(Textbook::new(maps)) };

#[derive(Default)]
pub struct Textbook<'a> {
    maps: &'a [Map],
    search: Search,
    path: Vec<Cell>,
}

impl<'a> Textbook<'a> {
    pub fn new(maps: &'a [Map]) -> Self {
        Self { maps, ..Self::default() }
    }

    /// Each cell's steps from a source, up to a limit.
    pub fn steps_from(&mut self, map: usize, source: Cell, limit: u32) -> &[u32] {
        self.search.run::<false>(&self.maps[map], &[source], limit, |_| false, |_, _, _| ());
        &self.search.steps
    }

    /// Each cell's steps to a goal.
    pub fn steps_to(&mut self, map: usize, goal: Cell) -> &[u32] {
        self.search.run::<true>(&self.maps[map], &[goal], UNREACHED, |_| false, |_, _, _| ());
        &self.search.steps
    }

    /// The steps that the last query found.
    pub fn last_steps(&self) -> &[u32] {
        &self.search.steps
    }

    /// Searches, and then walks back from the goal through ever smaller distances.
    fn path(&mut self, map: &Map, start: Cell, goal: Cell) -> Option<&[Cell]> {
        self.search.run::<false>(map, &[start], UNREACHED, |cell| cell == goal, |_, _, _| ());
        let steps = &self.search.steps;
        let length = Some(steps[map.index(goal)]).filter(|&length| length != UNREACHED)?;
        let mut cell = goal;
        self.path.clear();
        self.path.push(goal);
        for left in (0..length).rev() {
            cell = (0..4).find_map(|direction| {
                let before = map.neighbour(cell, direction)?;
                let (from, to) = (map.index(before), map.index(cell));
                let leads_here = || map.sides.is_empty() || map.joins(from, direction ^ 2, to);
                (steps[from] == left && leads_here()).then_some(before)
            })?;
            self.path.push(cell);
        }
        self.path.reverse();
        Some(&self.path)
    }
}

impl Solver for Textbook<'_> {
    fn solve(&mut self, map: usize, query: &Query) -> Answer<'_> {
        let (map, search) = (&self.maps[map], &mut self.search);
        match *query {
            Query::Distances(ref sources) => {
                search.run::<false>(map, sources, UNREACHED, |_| false, |_, _, _| ());
                Answer::Steps(&self.search.steps)
            }
            Query::Count(source, within) => {
                let mut count = 1;
                search.run::<false>(
                    map,
                    &[source],
                    within.unwrap_or(UNREACHED),
                    |_| false,
                    |_, _, _| count += 1,
                );
                Answer::Count(count)
            }
            Query::Reach(source, within) => {
                search.run::<false>(map, &[source], within, |_| false, |_, _, _| ());
                Answer::Steps(&self.search.steps)
            }
            Query::Path(start, goal) => Answer::Path(self.path(map, start, goal)),
            Query::Nearest(ref sources) => {
                let mut labels = vec![UNREACHED; map.area()];
                for (label, &source) in sources.iter().enumerate().rev() {
                    labels[map.index(source)] = label as u32;
                }
                search.run::<false>(
                    map,
                    sources,
                    UNREACHED,
                    |_| false,
                    |from, _, to| labels[to] = labels[from],
                );
                Answer::Nearest(labels.into())
            }
            Query::Flow(goal) => {
                let mut moves = vec![[0, 0]; map.area()];
                let back = |direction: usize| [-STEPS[direction].0 as i8, -STEPS[direction].1 as i8];
                search.run::<true>(
                    map,
                    &[goal],
                    UNREACHED,
                    |_| false,
                    |_, direction, to| moves[to] = back(direction),
                );
                Answer::Flow(moves)
            }
            Query::Batch(_) => panic!("T takes one path at a time"),
        }
    }
}

#[derive(Default)]
struct Search {
    steps: Vec<u32>,
    queue: VecDeque<Cell>,
}

impl Search {
    /// Calls `found(from, direction, to)` for each new cell. `BACKWARD` follows one-way sides in reverse.
    ///
    /// The loop is compiled apart for each kind of map and query, as if it had been written for that one.
    fn run<const BACKWARD: bool>(
        &mut self,
        map: &Map,
        sources: &[Cell],
        limit: u32,
        is_goal: impl Fn(Cell) -> bool,
        found: impl FnMut(usize, usize, usize),
    ) {
        let open = &map.open[..];
        if map.sides.is_empty() {
            self.spread(map, sources, limit, is_goal, found, |_, _, to| open[to]);
        } else if BACKWARD {
            self.spread(map, sources, limit, is_goal, found, |from, way, to| map.joins(to, way ^ 2, from));
        } else {
            self.spread(map, sources, limit, is_goal, found, |from, way, to| map.joins(from, way, to));
        }
    }

    #[inline(never)]
    fn spread(
        &mut self,
        map: &Map,
        sources: &[Cell],
        limit: u32,
        is_goal: impl Fn(Cell) -> bool,
        mut found: impl FnMut(usize, usize, usize),
        is_legal: impl Fn(usize, usize, usize) -> bool,
    ) {
        refill(&mut self.steps, map.area(), UNREACHED);
        let (steps, queue) = (&mut self.steps[..], &mut self.queue);
        queue.clear();
        for &source in sources {
            steps[map.index(source)] = 0;
            queue.push_back(source);
        }
        while let Some(cell) = queue.pop_front() {
            let from = map.index(cell);
            let distance = steps[from];
            if distance == limit || is_goal(cell) {
                return;
            }
            for direction in 0..4 {
                let Some(next) = map.neighbour(cell, direction) else { continue };
                let to = map.index(next);
                if is_legal(from, direction, to) && steps[to] == UNREACHED {
                    steps[to] = distance + 1;
                    found(from, direction, to);
                    queue.push_back(next);
                }
            }
        }
    }
}
