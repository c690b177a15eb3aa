//! What stands on top of the map: the path, one-way signs, the marks, and a large map's arrows.

use std::collections::{BTreeMap, HashSet};

use gridwave::Cell;

use super::shape::{Pen, Point, Shape, Text, offset};
use super::{Detail, Figure, symbols};
use crate::mark::Mark;
use crate::palette::{PAPER, PATH};
use crate::view::Edge;

/// With more marks than this, they shrink with the cells instead of keeping room for their letters.
const FEW_MARKS: usize = 24;
/// Up to so many stay large enough to be found, and up to so many zones keep their numbers.
const SOME_MARKS: usize = 150;
/// More routes than this are drawn thinner.
const FEW_LINES: usize = 12;
/// How far apart a bitmap's arrows stand.
const ARROW_SPACING: f32 = 26.0;

impl Figure<'_> {
    /// The marks, and the first `walked` cells of the path.
    pub fn overlay(&self, walked: usize) -> Vec<Shape> {
        let view = self.view;
        let side = self.pitch()[0].min(self.pitch()[1]);
        let route = &view.scene.route[..walked];
        let mut shapes = Vec::new();
        if let (Detail::Bitmap(_), Some(_)) = (self.detail, view.scene.flow) {
            self.add_arrows(&mut shapes);
        }
        if walked == view.scene.route.len() {
            shapes.extend(self.gap_to_goal((side * 0.06).max(2.0)));
        }
        if !view.scene.lines.is_empty() {
            let lines =
                view.scene.lines.iter().map(|line| line.iter().map(|&point| self.place(point)).collect());
            shapes.extend(symbols::paths(
                lines.collect(),
                if view.scene.lines.len() > FEW_LINES { 1.5 } else { 3.0 },
            ));
        }
        // A link, or a move round an edge, is a dotted line between two legs.
        let is_jump = self.jumps();
        let legs = || route.chunk_by(|&from, &to| !is_jump(from, to));
        for pair in route.windows(2).filter(|pair| is_jump(pair[0], pair[1])) {
            shapes.extend(self.dotted(pair[0], pair[1], (side * 0.06).max(2.0)));
        }
        match self.detail {
            Detail::Cells { text: Some(size), .. }
                if view.scene.flow.is_none() && view.scene.points.is_none() =>
            {
                let lines = legs().flat_map(|leg| symbols::path(self.points(leg), (side * 0.16).max(3.0)));
                let (rims, beads): (Vec<_>, Vec<_>) =
                    route.iter().filter_map(|&cell| self.bead(cell, side, size)).unzip();
                shapes.extend(rims.into_iter().chain(lines).chain(beads.into_iter().flatten()));
            }
            _ => {
                // A path that winds all over the map would hide it if it were as thick as a short one.
                let winds = view.scene.route.len() as f32 * side > 6.0 * (self.extent[0] + self.extent[1]);
                let least = if winds { 2.0 } else { 3.0 };
                shapes.extend(
                    legs().flat_map(|leg| symbols::path(self.points(leg), (side * 0.3).clamp(least, 9.0))),
                );
            }
        }
        if let Detail::Cells { .. } = self.detail {
            self.add_gates(&mut shapes, side);
        }

        let radius = self.mark_radius();
        let mut taken = HashSet::new();
        for (&cell, &mark) in &view.marks {
            let centre = self.centre(cell);
            if view.marks.len() <= FEW_MARKS || taken.insert(centre.map(|at| (at / radius) as u32)) {
                shapes.extend(symbols::mark(mark, view.has_zones(), centre, radius));
            }
        }
        if radius < 8.0
            && view.has_zones()
            && view.zones.as_ref().is_some_and(|zones| zones.count <= SOME_MARKS)
        {
            self.number_zones(&mut shapes);
        }
        shapes
    }

    /// The radius of a mark on the map. The more there are, the smaller they may be.
    pub(super) fn mark_radius(&self) -> f32 {
        let least = match self.view.marks.len() {
            0..=FEW_MARKS => 10.0,
            count if count <= SOME_MARKS => 5.0,
            _ => symbols::DOT,
        };
        (self.pitch()[0].min(self.pitch()[1]) * 0.37).max(least)
    }

    /// A mark that is large enough for its number, on the middle one of each zone's sources.
    fn number_zones(&self, shapes: &mut Vec<Shape>) {
        let mut sources = BTreeMap::<_, Vec<_>>::new();
        for (&cell, &mark) in &self.view.marks {
            if let Mark::Source(zone) = mark {
                sources.entry(zone).or_default().push(cell);
            }
        }
        for (zone, cells) in sources {
            shapes.extend(symbols::mark(Mark::Source(zone), true, self.centre(cells[cells.len() / 2]), 9.0));
        }
    }

    /// Tells whether a route's move from one cell to the next does not cross the ground between them.
    fn jumps(&self) -> impl Fn(Cell, Cell) -> bool {
        let links: HashSet<_> =
            self.view.grid.links().flat_map(|link| [(link.a, link.b), (link.b, link.a)]).collect();
        let has_far_moves = self.view.grid.has_far_moves();
        move |from, to| {
            let gap = from.row().abs_diff(to.row()).max(from.col().abs_diff(to.col()));
            has_far_moves && (gap > 2 || gap > 1 && links.contains(&(from, to)))
        }
    }

    /// A route's corners, without those too close together to tell apart.
    fn points(&self, route: &[Cell]) -> Vec<Point> {
        if let Some(points) = self.view.scene.points {
            let walked = points.len() * route.len() / self.view.scene.route.len().max(1);
            return points[..walked].iter().map(|&point| self.place(point)).collect();
        }
        let step =
            |from: Cell, to: Cell| (to.row().wrapping_sub(from.row()), to.col().wrapping_sub(from.col()));
        let turns = route.windows(3).filter(|cells| {
            self.view.scene.hexagons.is_some() || step(cells[0], cells[1]) != step(cells[1], cells[2])
        });
        let mut points = Vec::from_iter(route.first().map(|&cell| self.centre(cell)));
        for point in turns.map(|cells| self.centre(cells[1])) {
            if points.last().is_some_and(|last| (last[0] - point[0]).hypot(last[1] - point[1]) >= 1.5) {
                points.push(point);
            }
        }
        points.extend(route.last().map(|&cell| self.centre(cell)));
        points
    }

    /// A bead's pale rim, and the bead with its cell's number, which the path would otherwise cross out.
    fn bead(&self, cell: Cell, side: f32, size: f32) -> Option<(Shape, [Shape; 2])> {
        let centre = self.centre(cell);
        let text = Text::centred(self.view.caption(cell)?, centre, size, PAPER);
        let height = (size * 1.65).min(side * 0.68);
        let reach = ((text.width() + size * 0.55).min(side * 0.9) - height).max(0.1) / 2.0;
        let [rim, face] =
            symbols::path([-reach, reach].map(|reach| offset(centre, [1.0, 0.0], reach)).into(), height);
        Some((rim, [face, text.into()]))
    }

    /// A triangle on each one-way side.
    fn add_gates(&self, shapes: &mut Vec<Shape>, side: f32) {
        for (cell, direction, edge) in self.edges() {
            let way = match edge {
                Edge::Forward => direction,
                Edge::Backward => direction.map(|along| -along),
                Edge::Open | Edge::Wall => continue,
            };
            let middle = offset(self.centre(cell), direction, side / 2.0);
            shapes.extend(symbols::gate(middle, way, (side * 0.19).max(3.5)));
        }
    }

    /// A dotted line from the end of a path that was not found to the nearest goal.
    fn gap_to_goal(&self, width: f32) -> Vec<Shape> {
        self.view.gap_to_goal().map_or(Vec::new(), |(end, goal)| self.dotted(end, goal, width))
    }

    fn dotted(&self, from: Cell, to: Cell, width: f32) -> Vec<Shape> {
        let pen = |width: f32, colour, gap| Pen { dashes: Some([0.01, gap]), ..Pen::new(width, colour) };
        let line = vec![self.centre(from), self.centre(to)];
        [(2.2, PAPER), (1.4, PATH)]
            .map(|(size, colour)| pen(width * size, colour, width * 3.0).draw(vec![line.clone()]))
            .into()
    }

    /// The arrows of cells spread evenly over the map.
    fn add_arrows(&self, shapes: &mut Vec<Shape>) {
        let view = self.view;
        let [across, down] = self.pitch().map(|pitch| (ARROW_SPACING / pitch).ceil() as usize);
        let spread = |axis: usize, step: usize| {
            view.crop[axis].clone().skip((step / 2).min(view.size()[axis] / 2)).step_by(step)
        };
        for row in spread(1, down) {
            for col in spread(0, across) {
                let cell = Cell::new(row, col);
                let ink = view.shaded(cell).ink();
                shapes.extend(
                    view.arrow(cell).map(|arrow| symbols::arrow(self.centre(cell), arrow, 13.0, ink)),
                );
            }
        }
    }
}
