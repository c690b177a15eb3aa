//! How each cell of a scene looks. Every output asks here, so that they all agree.

use std::collections::BTreeMap;
use std::ops::Range;

use gridwave::{Cell, Grid, Sides, UNREACHED};

use crate::Scene;
use crate::mark::{Mark, marks};
use crate::palette::{self, Rgb};
use crate::scale::Scale;
use crate::scene::Meaning;
use crate::zones::Zones;

/// How much of a painted cell's colour the greatest cost takes over.
pub const COST_SHADE: f64 = 0.5;

/// How the grid itself is drawn.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Style {
    /// Whole cells are walls or floor.
    Blocks,
    /// There are also walls between cells.
    Walls,
    /// Open sides are pipes.
    Pipes,
}

/// What lies between two neighbours.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Edge {
    Open,
    Wall,
    /// Passable only to the right, or down.
    Forward,
    /// Passable only to the left, or up.
    Backward,
}

/// A scene, and what one pass over it found.
pub struct View<'a> {
    pub scene: &'a Scene<'a>,
    pub grid: &'a Grid,
    pub rows: usize,
    pub cols: usize,
    /// The columns and the rows that a picture shows.
    pub crop: [Range<usize>; 2],
    pub style: Style,
    pub distances: Option<Scale>,
    pub costs: Option<Scale>,
    pub zones: Option<Zones>,
    pub marks: BTreeMap<Cell, Mark>,
}

impl<'a> View<'a> {
    pub fn new(scene: &'a Scene<'a>) -> Self {
        let grid = scene.grid;
        let (rows, cols) = (grid.rows(), grid.cols());
        let marks = marks(scene);
        let zones = scene.labels.map(|(labels, meaning)| Zones::new(labels, cols, meaning));
        let (crop, style) = ([0..cols, 0..rows], Style::Blocks);
        let mut view =
            Self { scene, grid, rows, cols, crop, style, distances: None, costs: None, zones, marks };
        if !scene.unknown.is_empty() {
            view.crop_to_known();
        }
        if scene.tunnels {
            view.style = Style::Pipes;
        } else if view.open_cells().any(|cell| view.sides(cell) != Sides::ALL) {
            view.style = Style::Walls;
        }
        if scene.distances.is_some() {
            let distances = view.cells().filter_map(|cell| view.distance(cell));
            view.distances = Scale::of(distances, palette::distance_ramp());
        }
        if grid.has_costs() {
            view.costs = Scale::of(view.cells().filter_map(|cell| view.cost(cell)), palette::cost_ramp());
        }
        view
    }

    /// Shows only what is known and what is drawn on it, with a little room round that.
    fn crop_to_known(&mut self) {
        let lines = self.scene.lines.iter().flat_map(|line| line.iter());
        let drawn = lines.map(|&(row, col)| Cell::new(row.round() as usize, col.round() as usize));
        let drawn = drawn.chain(self.marks.keys().chain(self.scene.route).copied());
        let known = self.cells().filter(|&cell| !self.is_among(self.scene.unknown, cell));
        let ends = known.chain(drawn).map(|cell| [[cell.col(); 2], [cell.row(); 2]]);
        let widen = |all: [[usize; 2]; 2], one: [[usize; 2]; 2]| {
            [0, 1].map(|axis| [all[axis][0].min(one[axis][0]), all[axis][1].max(one[axis][1])])
        };
        for (axis, [first, last]) in ends.reduce(widen).into_iter().flatten().enumerate() {
            let (room, end) = (2 + (last - first) / 40, self.crop[axis].end);
            self.crop[axis] = first.saturating_sub(room).min(end - 1)..last.saturating_add(room + 1).min(end);
        }
    }

    #[inline]
    fn is_among(&self, mask: &[bool], cell: Cell) -> bool {
        mask.get(self.index(cell)) == Some(&true)
    }

    /// The number of cells that a picture shows across, and down.
    pub fn size(&self) -> [usize; 2] {
        [self.crop[0].len(), self.crop[1].len()]
    }

    /// The cells that a picture shows, in reading order.
    pub fn shown_cells(&self) -> impl Iterator<Item = Cell> + use<> {
        let [cols, rows] = self.crop.clone();
        rows.flat_map(move |row| cols.clone().map(move |col| Cell::new(row, col)))
    }

    /// A cell's place in reading order.
    #[inline]
    pub fn index(&self, cell: Cell) -> usize {
        cell.row() * self.cols + cell.col()
    }

    /// All cells, in reading order.
    pub fn cells(&self) -> impl Iterator<Item = Cell> + use<> {
        let cols = self.cols;
        (0..self.rows).flat_map(move |row| (0..cols).map(move |col| Cell::new(row, col)))
    }

    pub fn open_cells(&self) -> impl Iterator<Item = Cell> {
        self.cells().filter(|&cell| self.grid.is_open(cell))
    }

    /// A cell's open sides; none on a wall or outside the grid.
    #[inline]
    pub fn sides(&self, cell: Cell) -> Sides {
        self.grid.sides(cell).filter(|_| self.grid.is_open(cell)).unwrap_or(Sides::NONE)
    }

    /// What lies past a cell's `RIGHT` or `DOWN` side.
    pub fn edge(&self, cell: Cell, side: Sides) -> Edge {
        let (next, facing) = match side {
            Sides::RIGHT => (Cell::new(cell.row(), cell.col() + 1), Sides::LEFT),
            _ => (Cell::new(cell.row() + 1, cell.col()), Sides::UP),
        };
        let one_way = self.grid.is_one_way() && self.grid.is_open(cell) && self.grid.is_open(next);
        match (self.sides(cell).contains(side), self.sides(next).contains(facing)) {
            (true, true) => Edge::Open,
            (true, false) if one_way => Edge::Forward,
            (false, true) if one_way => Edge::Backward,
            _ => Edge::Wall,
        }
    }

    /// Whether any wall meets at a cell's bottom right corner.
    pub fn has_post(&self, cell: Cell) -> bool {
        let (right, below) = (Cell::new(cell.row(), cell.col() + 1), Cell::new(cell.row() + 1, cell.col()));
        [(cell, Sides::RIGHT), (cell, Sides::DOWN), (right, Sides::DOWN), (below, Sides::RIGHT)]
            .iter()
            .any(|&(cell, side)| self.edge(cell, side) == Edge::Wall)
    }

    #[inline]
    pub fn distance(&self, cell: Cell) -> Option<f64> {
        let distance = self.scene.distances?.get(self.index(cell))?;
        let shown = self.grid.is_open(cell) && self.scene.region.is_none_or(|region| region.contains(cell));
        (shown && (self.scene.labels.is_none() || self.label(cell).is_some())).then_some(distance)
    }

    /// An open cell's cost, on a grid with costs.
    #[inline]
    pub fn cost(&self, cell: Cell) -> Option<f64> {
        (self.grid.has_costs() && self.grid.is_open(cell)).then(|| self.grid.cost(cell))?
    }

    #[inline]
    pub fn label(&self, cell: Cell) -> Option<usize> {
        let label = self.scene.labels?.0.get(self.index(cell)).filter(|_| cell.col() < self.cols)?;
        (*label != UNREACHED).then_some(*label as usize)
    }

    /// Whether two cells that touch are nearest to different sources.
    pub fn is_border(&self, one: Cell, other: Cell) -> bool {
        self.has_zones() && self.label(one).zip(self.label(other)).is_some_and(|(one, other)| one != other)
    }

    /// Whether the labels are nearest sources, which the sources' marks then show.
    pub fn has_zones(&self) -> bool {
        matches!(self.scene.labels, Some((_, Meaning::NearestSource)))
    }

    pub fn in_region(&self, cell: Cell) -> bool {
        self.scene.region.is_some_and(|region| region.contains(cell))
    }

    /// The change of row and column of a cell's next move in the flow.
    pub fn arrow(&self, cell: Cell) -> Option<[i8; 2]> {
        let moves = self.scene.flow?.as_slice();
        moves.get(self.index(cell)).copied().filter(|&arrow| arrow != [0, 0])
    }

    /// The colour of an open cell that has no other.
    #[inline]
    pub fn floor(&self) -> Rgb {
        if self.style == Style::Pipes { palette::DRY_PIPE } else { palette::FLOOR }
    }

    /// A cell's colour before any search.
    #[inline]
    pub fn ground(&self, cell: Cell) -> Rgb {
        match (&self.costs, self.cost(cell)) {
            (Some(scale), Some(cost)) => scale.colour(cost),
            _ if self.grid.is_open(cell) => self.floor(),
            _ => self.wall(cell),
        }
    }

    /// The colour of a cell that is a wall.
    #[inline]
    pub fn wall(&self, cell: Cell) -> Rgb {
        match cell {
            _ if self.is_among(self.scene.too_near, cell) => palette::TOO_NEAR,
            _ if self.is_among(self.scene.unknown, cell) => palette::UNKNOWN,
            _ => palette::WALL,
        }
    }

    /// The colour that the results give a cell.
    #[inline]
    pub fn paint(&self, cell: Cell) -> Option<Rgb> {
        (self.zones.as_ref().and_then(|zones| Some(zones.colour(self.label(cell)?))))
            .or_else(|| Some(self.distances.as_ref()?.colour(self.distance(cell)?)))
            .or_else(|| self.in_region(cell).then_some(palette::REGION))
    }

    #[inline]
    pub fn fill(&self, cell: Cell) -> Rgb {
        self.paint(cell).unwrap_or_else(|| self.ground(cell))
    }

    /// [`View::fill`] with costly ground showing through, for cells too small to show their cost apart.
    #[inline]
    pub fn shaded(&self, cell: Cell) -> Rgb {
        match (self.paint(cell), &self.costs, self.cost(cell)) {
            (Some(paint), Some(scale), Some(cost)) => {
                paint.mix(palette::EARTH, COST_SHADE * scale.along(cost))
            }
            (paint, ..) => paint.unwrap_or_else(|| self.ground(cell)),
        }
    }

    /// The number that a cell carries: its distance, or in a scene without those its label, or else its cost.
    pub fn caption(&self, cell: Cell) -> Option<String> {
        match (&self.distances, &self.zones) {
            (Some(scale), _) => Some(scale.short(self.distance(cell)?)),
            (None, Some(zones)) => {
                self.label(cell).filter(|_| zones.count > 1).map(|label| label.to_string())
            }
            (None, None) => Some(self.costs.as_ref()?.short(self.cost(cell)?)),
        }
    }

    /// The length of the longest caption. Formats every one, so it is for small grids.
    pub fn caption_len(&self) -> usize {
        self.shown_cells()
            .filter_map(|cell| self.caption(cell))
            .map(|caption| caption.len())
            .max()
            .unwrap_or(0)
    }

    /// The end of a path that stops short, and the goal nearest to it.
    pub fn gap_to_goal(&self) -> Option<(Cell, Cell)> {
        let end = *self.scene.route.last().filter(|_| self.stops_short())?;
        let square = |one: usize, other: usize| (one.abs_diff(other) as u64).pow(2);
        let gap = |goal: &&Cell| square(goal.row(), end.row()) + square(goal.col(), end.col());
        Some((end, *self.scene.goals.iter().min_by_key(gap)?))
    }

    /// Whether there is a path that ends short of every goal.
    pub fn stops_short(&self) -> bool {
        self.scene.path.is_some_and(|path| !path.found)
    }
}
