//! The ways into a maze: through the picture's border, or through the maze's own outer wall.

use std::collections::BTreeSet;

use gridwave::{Cell, Grid, UNREACHED};

use super::bitmap::Bitmap;
use super::outline::Outline;
use crate::Result;
use crate::memory::{collected, filled, push};

/// A piece of wall is part of the maze if it is this share of the longest piece's length. Letters, arrows and
/// specks are shorter.
const SHORTEST_PIECE: f64 = 0.25;
/// The share of an outer wall that may be open. With more it is a field with obstacles, and the way may lead round them.
const WIDEST_GAPS: f64 = 0.2;
/// Going in from a soft edge takes off a sliver. If less than this share of the area is left, there was no wall.
const LEAST_SOLID: f64 = 0.75;
/// A maze's passages are at least this share of the floor inside it. Sealed rooms and dents are the rest.
const LEAST_PASSAGES: f64 = 0.9;

/// The picture's four sides, in order round it. Each has both its corners.
fn sides(bitmap: &Bitmap) -> [impl Iterator<Item = Cell> + Clone; 4] {
    let (bottom, right) = (bitmap.rows - 1, bitmap.cols - 1);
    [0, 1, 2, 3].map(|side| {
        (0..=[right, bottom][side % 2]).map(move |at| {
            [(0, at), (at, right), (bottom, right.wrapping_sub(at)), (bottom.wrapping_sub(at), 0)][side]
                .into()
        })
    })
}

/// The greatest share of any one side of the picture that is open.
pub fn most_open_side(bitmap: &Bitmap) -> f64 {
    sides(bitmap).into_iter().map(|side| open_share(bitmap, side)).fold(0.0, f64::max)
}

fn open_share(bitmap: &Bitmap, cells: impl Iterator<Item = Cell>) -> f64 {
    let (open, all) =
        cells.fold((0.0, 0.0), |(open, all), cell| (open + f64::from(bitmap.is_open(cell)), all + 1.0));
    if all == 0.0 { 1.0 } else { open / all }
}

/// If the border has exactly two runs of open pixels, and no side is all open: the first pixel of each run, and the
/// share of the border that is open.
pub fn in_border(bitmap: &Bitmap) -> Option<([Cell; 2], f64)> {
    if bitmap.rows == 1 || bitmap.cols == 1 || most_open_side(bitmap) == 1.0 {
        return None;
    }
    let ring = sides(bitmap).into_iter().flat_map(|side| side.skip(1));
    let is_open = |cell: &Cell| bitmap.is_open(*cell);
    // Going round from a wall, no opening is cut in two.
    let wall = ring.clone().position(|cell| !is_open(&cell))?;
    let mut round = ring.clone().skip(wall).chain(ring.clone().take(wall));
    let mut next_run = || {
        let first = round.find(is_open)?;
        Some(round.by_ref().take_while(is_open).fold(first, Cell::min))
    };
    let (one, other) = (next_run()?, next_run()?);
    next_run().is_none().then(|| ([one.min(other), one.max(other)], open_share(bitmap, ring)))
}

/// A maze's outer wall.
pub struct OuterWall {
    /// Round the maze, where the wall is most solid. A soft or curved edge leaves slivers outside it.
    pub solid: Outline,
    /// The open cells of each opening in `solid`'s rim, in reading order. There are two or more.
    pub openings: Vec<Vec<Cell>>,
    /// The share of that rim that is open.
    pub gaps: f64,
    /// Whether the floor inside is in one piece, as a maze's passages are and the walls between them are not.
    pub holds_one_floor: bool,
}

impl OuterWall {
    pub fn find(bitmap: &Bitmap) -> Result<Option<Self>> {
        let is_maze_wall = maze_walls(bitmap)?;
        let is_maze_wall = |cell: Cell| is_maze_wall[bitmap.index(cell)];
        let outline = Outline::round(bitmap.rows, bitmap.cols, is_maze_wall)?;
        let holes = |outline: &Outline| outline.rim().filter(|&cell| !is_maze_wall(cell)).count();
        let mut solid = outline.clone();
        while let Some(inner) = Some(solid.shrunk()?).filter(|inner| holes(inner) < holes(&solid)) {
            solid = inner;
        }
        // Going in can lose a wall that is thin and uneven.
        for solid in [solid, outline.clone()] {
            let is_wall = holes(&solid) as f64 <= WIDEST_GAPS * solid.rim().count() as f64
                && solid.area() as f64 >= LEAST_SOLID * outline.area() as f64;
            let gaps = if is_wall { gaps(bitmap, &solid, is_maze_wall) } else { Vec::new() };
            if gaps.len() < 2 {
                continue;
            }
            let floor = floor_inside(bitmap, &solid)?;
            let areas = Areas::of(&floor)?;
            let openings = areas.openings(bitmap, gaps);
            if openings.len() >= 2 {
                let gaps = open_share(bitmap, solid.rim());
                return Ok(Some(Self { solid, openings, gaps, holds_one_floor: areas.is_one_piece() }));
            }
        }
        Ok(None)
    }
}

/// For each pixel, whether it is in one of the long pieces of wall.
fn maze_walls(bitmap: &Bitmap) -> Result<Vec<bool>> {
    let (mut pieces, mut shortest) = (Vec::new(), 0.0_f64);
    bitmap.for_each_wall(|first, length| {
        shortest = shortest.max(SHORTEST_PIECE * length as f64);
        // A picture may have millions of specks.
        if length as f64 >= shortest { push(&mut pieces, (first, length)) } else { Ok(()) }
    })?;
    let mut is_maze_wall = filled(false, bitmap.open.len())?;
    for (first, _) in pieces.into_iter().filter(|&(_, length)| length as f64 >= shortest) {
        bitmap.mark_wall(first, &mut is_maze_wall)?;
    }
    Ok(is_maze_wall)
}

/// The open cells of each gap in an outline's rim.
fn gaps(bitmap: &Bitmap, outline: &Outline, is_maze_wall: impl Fn(Cell) -> bool) -> Vec<Vec<Cell>> {
    // An arrow that points through an opening does not make two of it.
    let mut holes: BTreeSet<Cell> = outline.rim().filter(|&cell| !is_maze_wall(cell)).collect();
    let mut gaps = Vec::new();
    while let Some(first) = holes.pop_first() {
        let (mut gap, mut waiting) = (Vec::new(), vec![first]);
        while let Some(cell) = waiting.pop() {
            gap.extend(Some(cell).filter(|&cell| bitmap.is_open(cell)));
            waiting.extend(bitmap.around(cell).filter(|near| holes.remove(near)));
        }
        gap.sort();
        gaps.extend(Some(gap).filter(|gap| !gap.is_empty()));
    }
    gaps
}

fn floor_inside(bitmap: &Bitmap, outline: &Outline) -> Result<Grid> {
    let is_inside =
        |(at, &open): (usize, &bool)| open && outline.contains(Cell::new(at / bitmap.cols, at % bitmap.cols));
    Ok(Grid::from_open(bitmap.rows, bitmap.cols, &collected(bitmap.open.iter().enumerate().map(is_inside))?)?)
}

/// The separate areas of the floor inside an outer wall. The largest is the maze's passages.
struct Areas<'a> {
    /// For each pixel.
    labels: &'a [u32],
    sizes: Vec<usize>,
    largest: usize,
}

impl<'a> Areas<'a> {
    fn of(floor: &'a Grid) -> Result<Self> {
        let areas = floor.components()?;
        let mut sizes = filled(0_usize, areas.count())?;
        areas
            .as_slice()
            .iter()
            .filter(|&&area| area != UNREACHED)
            .for_each(|&area| sizes[area as usize] += 1);
        Ok(Self { largest: sizes.iter().copied().max().unwrap_or(0), labels: areas.as_slice(), sizes })
    }

    fn is_one_piece(&self) -> bool {
        self.largest as f64 >= LEAST_PASSAGES * self.sizes.iter().sum::<usize>() as f64
    }

    /// The gaps that lead into the passages. The others are dents in the outer wall.
    fn openings(&self, bitmap: &Bitmap, gaps: Vec<Vec<Cell>>) -> Vec<Vec<Cell>> {
        let leads_in = |cell: &Cell| self.sizes[self.labels[bitmap.index(*cell)] as usize] == self.largest;
        let inward = gaps.iter().map(|gap| Vec::from_iter(gap.iter().copied().filter(leads_in)));
        let found = Vec::from_iter(inward.filter(|gap| !gap.is_empty()));
        // A maze that has no solution still has its two openings.
        if found.len() >= 2 || gaps.len() > 2 { found } else { gaps }
    }
}
