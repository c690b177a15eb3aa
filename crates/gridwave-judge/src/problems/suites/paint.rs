//! Turning a bare shape into a case of any problem: its symbols, its start and goal, and its parameters.

use super::random::Random;
use super::shapes::{self, Shape};
use crate::case::Case;
use crate::problems::definition::Definition;
use crate::problems::limits::{Item, Promise, Span};
use crate::rules::{Amount, Ask, Place};

/// Where the walls go. In a problem with no walls, they are its dearest cells.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Terrain {
    Room,
    Solid,
    Checkers,
    /// This percentage of cells is open, at random.
    Noise(usize),
    /// The same, but with a path between the corners.
    Scattered(usize),
    /// A maze, with this percentage of its walls knocked out.
    Maze(usize),
    Blocks(usize),
    Serpentine,
    /// A serpentine that runs up and down.
    Upright,
    Staircases,
    /// A room whose values rise in reading order.
    Rising,
    Falling,
    Comb,
    Loops,
    DiagonalComb,
    DiagonalLoops,
}

/// Where the start, the goal and the other special cells go, and how large the parameters are.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Setting {
    /// A few special cells at random, and small parameters.
    Few,
    /// Up to one cell in ten is special, and the parameters are anywhere within their limits.
    Many,
    /// As few special cells and as plain a floor as can be, the start and goal far apart, and the largest parameters.
    /// Under a limit, the start is in the middle.
    Far,
    /// The same, but with a source on every other cell, as on a chequerboard.
    Crowded,
}

#[derive(Clone, Copy, Debug)]
pub struct Blueprint {
    /// Layers, rows and columns.
    pub size: [usize; 3],
    pub terrain: Terrain,
    pub setting: Setting,
}

impl Terrain {
    fn shape(self, rows: usize, cols: usize, random: &mut Random) -> Shape {
        match self {
            Self::Room | Self::Rising | Self::Falling => shapes::room(rows, cols),
            Self::Solid => Shape::from_fn(rows, cols, |_, _| 0),
            Self::Checkers => Shape::from_fn(rows, cols, |row, col| u8::from((row + col) % 2 == 0)),
            Self::Noise(percent) => Shape::from_fn(rows, cols, |_, _| u8::from(random.percent(percent))),
            Self::Scattered(percent) => shapes::scattered(rows, cols, percent, random),
            Self::Maze(holes) => shapes::maze(rows, cols, holes, random),
            Self::Blocks(count) => shapes::blocks(rows, cols, count, random),
            Self::Serpentine => shapes::serpentine(rows, cols),
            Self::Upright => shapes::serpentine(cols, rows).transposed(),
            Self::Staircases => shapes::staircases(rows, cols),
            Self::Comb => shapes::comb(rows, cols),
            Self::Loops => shapes::loops(rows, cols),
            Self::DiagonalComb => shapes::diagonal_comb(rows, cols),
            Self::DiagonalLoops => shapes::diagonal_loops(rows, cols),
        }
    }
}

/// A case made to a blueprint, if it turns out legal.
pub fn paint(definition: &Definition, blueprint: Blueprint, random: &mut Random) -> Option<Case> {
    let [layers, rows, cols] = blueprint.size;
    let case = Case { layers, ..Case::new(&definition.rules, rows, cols, Vec::new()) };
    let floors = definition.limits.floors(&definition.rules);
    let taken = vec![false; layers * rows * cols];
    let mut painter = Painter { definition, blueprint, random, floors, case, taken };
    painter.lay_ground();
    painter.lay_ramp();
    painter.place_ends()?;
    painter.crowd();
    painter.meet_counts()?;
    painter.choose_parameters();
    painter.choose_items()?;
    let mut case = painter.case;
    if let Some(solver) = definition.rules.solver {
        (solver.vary)(&mut case, random, blueprint.setting);
        (solver.mend)(&mut case);
    }
    if definition.allows(&case) {
        return Some(case);
    }
    // What a `legal` program most often asks for is hardly ever so by chance.
    definition.validator.as_ref().and_then(|_| in_one_piece(case)).filter(|case| definition.allows(case))
}

/// The case with walls in place of all but its largest region, if it has several.
fn in_one_piece(mut case: Case) -> Option<Case> {
    let (wall, cols) = (case.rules.wall()?, case.cols);
    let mut regions = case.letters().regions(|(row, col)| case.is_open(row * cols + col));
    regions.sort_by_key(Vec::len);
    regions.pop();
    regions.iter().flatten().for_each(|(row, col)| case.tiles[row * cols + col] = wall);
    (!regions.is_empty()).then_some(case)
}

struct Painter<'a> {
    definition: &'a Definition,
    blueprint: Blueprint,
    random: &'a mut Random,
    floors: Vec<u8>,
    case: Case,
    /// The cells that must stay as they are.
    taken: Vec<bool>,
}

impl Painter<'_> {
    fn is_far(&self) -> bool {
        matches!(self.blueprint.setting, Setting::Far | Setting::Crowded)
    }

    /// Where the cells are any numbers, a wall is the greatest.
    fn lay_values(&mut self, span: &Span) {
        let (least, most) = span.clone().into_inner();
        let spread =
            if self.is_far() { 0 } else { self.random.pick(&[3, 9, 99, most]).min(most - least - 1) };
        for _ in 0..self.case.layers {
            for is_open in self.layer().tiles.into_iter().map(|tile| tile != 0) {
                let value = if is_open { self.random.within(least..=least + spread) } else { most };
                self.case.values.push(value as u32);
            }
        }
        self.case.tiles = vec![0; self.taken.len()];
    }

    fn lay_ground(&mut self) {
        if let Some(span) = &self.definition.limits.values {
            return self.lay_values(span);
        }
        let rules = &self.definition.rules;
        // With a few kinds of floor out of many, ties between neighbours are common.
        let mut palette = self.floors.clone();
        if palette.len() > 3 && !self.is_far() && self.random.percent(50) {
            self.random.shuffle(&mut palette);
            palette.truncate(self.random.within(2..=4));
            palette.sort_unstable();
        }
        let is_even = self.is_far() || [Terrain::Room, Terrain::Solid].contains(&self.blueprint.terrain);
        let variety = if is_even { 0 } else { self.random.pick(&[0, 15, 50, 100]) };
        let walls: Vec<u8> = rules.tiles().filter(|&tile| rules.is_wall(tile)).collect();
        let has_walls = !walls.is_empty();
        let closed = if has_walls { walls } else { vec![palette[palette.len() - 1]] };
        for _ in 0..self.case.layers {
            for is_open in self.layer().tiles.into_iter().map(|tile| tile != 0) {
                let is_varied = (is_open || !has_walls) && self.random.percent(variety);
                let choices = if is_varied {
                    &palette
                } else if is_open {
                    &palette[..1]
                } else {
                    &closed
                };
                self.case.tiles.push(self.random.pick(choices));
            }
        }
    }

    fn lay_ramp(&mut self) {
        if let terrain @ (Terrain::Rising | Terrain::Falling) = self.blueprint.terrain {
            let floor = |cell: usize| self.floors[cell.min(self.floors.len() - 1)];
            self.case.tiles = (0..self.taken.len()).map(floor).collect();
            if terrain == Terrain::Falling {
                self.case.tiles.reverse();
            }
        }
    }

    fn crowd(&mut self) {
        let source =
            self.definition.rules.many_sources().filter(|_| self.blueprint.setting == Setting::Crowded);
        let Some(source) = source else { return };
        for cell in self.free_cells() {
            if self.case.is_open(cell) && self.case.position(cell).iter().sum::<usize>() % 2 == 0 {
                self.case.tiles[cell] = source;
            }
        }
    }

    /// The terrain of one layer, with a wall round it where that is promised, or where the aim is to get out.
    fn layer(&mut self) -> Shape {
        let ([_, rows, cols], terrain) = (self.blueprint.size, self.blueprint.terrain);
        let is_escape =
            self.definition.rules.goal == Place::Outside && (self.is_far() || self.random.percent(60));
        if rows < 3 || cols < 3 || !is_escape && !self.definition.limits.promises(Promise::WalledBorder) {
            return terrain.shape(rows, cols, self.random);
        }
        let inside = terrain.shape(rows - 2, cols - 2, self.random);
        let doors = if is_escape && !self.is_far() { 200 / (rows + cols) } else { 0 };
        Shape::from_fn(rows, cols, |row, col| {
            if (1..rows - 1).contains(&row) && (1..cols - 1).contains(&col) {
                return inside.at(row - 1, col - 1);
            }
            u8::from(
                is_escape && self.is_far() && (row, col) == (rows - 1, cols - 2)
                    || self.random.percent(doors),
            )
        })
    }

    /// The cells that may be given another tile, plain floor first.
    fn free_cells(&mut self) -> Vec<usize> {
        let is_walled = self.definition.limits.promises(Promise::WalledBorder);
        let is_border = |cell| is_walled && self.case.is_on_border(cell);
        let free = (0..self.taken.len()).filter(|&cell| !self.taken[cell] && !is_border(cell));
        let (mut open, mut closed): (Vec<_>, Vec<_>) = free.partition(|&cell| self.case.is_open(cell));
        if !self.is_far() {
            self.random.shuffle(&mut open);
            self.random.shuffle(&mut closed);
        }
        open.append(&mut closed);
        open
    }

    fn place_ends(&mut self) -> Option<()> {
        let Definition { rules, limits, .. } = self.definition;
        let last = self.taken.len() - 1;
        for (place, is_start) in [(rules.start, true), (rules.goal, false)] {
            let cell = match (place, limits.start_at.filter(|_| is_start)) {
                (Place::Nowhere | Place::Outside, _) => continue,
                (Place::Tile(tile), None)
                    if *limits.counts[usize::from(tile)].start() == 0 && !self.is_far() =>
                {
                    continue;
                }
                (Place::TopLeft, _) => 0,
                (Place::BottomRight, _) => last,
                (_, Some((row, col))) => {
                    (row < self.case.rows && col < self.case.cols).then(|| row * self.case.cols + col)?
                }
                _ if self.is_far() && matches!(rules.ask, Ask::Within(_)) => {
                    let from_middle = |&cell: &usize| {
                        let [_, row, col] = self.case.position(cell);
                        row.abs_diff(self.case.rows / 2) + col.abs_diff(self.case.cols / 2)
                    };
                    self.case.open_cells().min_by_key(from_middle)?
                }
                _ => {
                    let free = self.free_cells();
                    let farthest =
                        free.iter().rfind(|&&cell| !is_start && self.is_far() && self.case.is_open(cell));
                    *farthest.or(free.first())?
                }
            };
            // A corner that may be a wall usually is not, or too few cases would have an answer.
            let must_open = limits.promises(Promise::EndsOpen)
                || self.blueprint.terrain != Terrain::Solid && self.random.percent(85);
            match place {
                Place::Tile(tile) => self.case.tiles[cell] = tile,
                _ if limits.promises(Promise::EndsZero) || must_open && !self.case.is_open(cell) => {
                    self.case.tiles[cell] = self.floors[0];
                }
                _ => {}
            }
            if place == Place::Marker {
                *if is_start { &mut self.case.markers.start } else { &mut self.case.markers.goal } =
                    Some(cell);
            }
            // A start that is only a marker may be the goal too.
            self.taken[cell] = place != Place::Marker || !is_start || limits.promises(Promise::EndsDiffer);
        }
        Some(())
    }

    /// Scatters the special symbols, and then brings the number of each floor and wall within its limits.
    fn meet_counts(&mut self) -> Option<()> {
        let Definition { rules, limits, layout, .. } = self.definition;
        let is_ground = |tile: &u8| rules.is_wall(*tile) || self.floors.contains(tile) || layout.has_list();
        let (ground, special): (Vec<u8>, Vec<u8>) = rules.tiles().partition(is_ground);
        for (tile, is_special) in
            special.iter().map(|&tile| (tile, true)).chain(ground.iter().map(|&tile| (tile, false)))
        {
            let (span, present) = (&limits.counts[usize::from(tile)], self.case.cells_of(tile).count());
            let wanted = if is_special {
                self.how_many(span).max(present)
            } else {
                present.clamp(*span.start(), *span.end())
            };
            if wanted == present {
                continue;
            }
            let (is_short, other) = (wanted > present, ground.iter().copied().find(|&other| other != tile));
            let mut cells = self.free_cells();
            cells.retain(|&cell| (self.case.tiles[cell] == tile) != is_short);
            if present + cells.len() < *span.start() {
                return None;
            }
            for cell in cells.into_iter().take(wanted.abs_diff(present)) {
                self.case.tiles[cell] = if is_short { tile } else { other? };
                self.taken[cell] = is_special;
            }
        }
        Some(())
    }

    fn how_many(&mut self, span: &Span) -> usize {
        let extra = match self.blueprint.setting {
            Setting::Far | Setting::Crowded => 0,
            Setting::Few if *span.start() == 0 => self.random.pick(&[0, 1, 1, 1, 1, 2, 2, 3]),
            Setting::Few => self.random.pick(&[0, 0, 1, 2]),
            Setting::Many => self.random.within(1..=2 + self.taken.len() / 10),
        };
        (span.start() + extra).min(*span.end())
    }

    fn choose_parameters(&mut self) {
        for (name, span) in &self.definition.limits.parameters {
            let (least, most) = span.clone().into_inner();
            let value = match self.blueprint.setting {
                Setting::Far | Setting::Crowded => most,
                Setting::Many => self.random.within(span.clone()),
                Setting::Few => {
                    let reach = self.random.pick(&[2, 3, 10]);
                    self.random.within(least..=most.min(least + reach))
                }
            };
            self.case.parameters.insert(name.clone(), value as u64);
        }
        if let Some(Amount::Parameter(name)) =
            self.definition.rules.budget.as_ref().map(|budget| &budget.times)
            && self.definition.limits.promises(Promise::BudgetFits)
        {
            let cells = self.taken.len() as u64;
            self.case.parameters.entry(name.clone()).and_modify(|times| *times = cells.min(*times));
        }
    }

    fn choose_items(&mut self) -> Option<()> {
        let limits = &self.definition.limits;
        let Some(item) = &limits.item else { return Some(()) };
        let count = if self.is_far() { *limits.listed.end() } else { self.how_many(&limits.listed) };
        let open: Vec<usize> = self.case.open_cells().collect();
        for _ in 0..count {
            match item {
                Item::Number(_, span) => self.case.list.push(self.random.within(span.clone()) as u32),
                Item::Trip if open.is_empty() => return None,
                Item::Trip => {
                    for cell in [self.random.pick(&open), self.random.pick(&open)] {
                        self.case
                            .list
                            .extend([cell / self.case.cols, cell % self.case.cols].map(|at| at as u32));
                    }
                }
            }
        }
        Some(())
    }
}
