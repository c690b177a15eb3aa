//! `grid_pathfinding`'s jump point search, with its components worked out beforehand and `improved_pruning` off.

use grid_pathfinding::PathingGrid;
use grid_util::grid::ValueGrid;
use grid_util::point::Point;
use gridwave::{Cell, Moves};

use crate::maps::Map;
use crate::solvers::{Answer, Contender, Query, Solver};

pub const GRID_PATHFINDING: Contender = Contender {
    name: "grid_pathfinding",
    prepare: |maps| Box::new(Peer { grids: maps.iter().map(prepare).collect(), path: Vec::new() }),
};

struct Peer {
    grids: Vec<PathingGrid>,
    path: Vec<Cell>,
}

fn point(cell: Cell) -> Point {
    Point::new(cell.col() as i32, cell.row() as i32)
}

fn prepare(map: &Map) -> PathingGrid {
    let mut grid = PathingGrid::new(map.cols, map.rows, false);
    grid.improved_pruning = false;
    grid.allow_diagonal_move = map.moves == Moves::Eight;
    for (index, &open) in map.open.iter().enumerate() {
        grid.grid.set_point(point(map.cell(index)), !open);
    }
    grid.initialize();
    grid.generate_components();
    grid
}

impl Solver for Peer {
    fn solve(&mut self, map: usize, query: &Query) -> Answer<'_> {
        let Query::Path(start, goal) = *query else { panic!("grid_pathfinding is asked for paths") };
        let points = self.grids[map].get_path_single_goal(point(start), point(goal), false);
        self.path.clear();
        self.path.extend(points.iter().flatten().map(|point| Cell::new(point.y as usize, point.x as usize)));
        Answer::RoughPath(points.map(|_| &self.path[..]))
    }
}
