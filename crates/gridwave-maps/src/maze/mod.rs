//! Finding the maze in a picture: where it starts and ends, and what is only the margin round it.
//!
//! 1. If the picture's border has exactly two openings, the maze fills the picture.
//! 2. Otherwise a rubber band is laid round the long pieces of wall. The gaps under it are the openings.
//! 3. A fence of cells just outside the band keeps the way from one end to the other inside the maze.

mod bitmap;
mod openings;
mod outline;

use std::collections::BTreeSet;

pub use bitmap::Bitmap;
use gridwave::Cell;
use openings::OuterWall;

use crate::Result;

pub struct Maze {
    /// The start and the goal.
    pub ends: Option<[Cell; 2]>,
    /// The open cells to close, so that no way leads round the maze. Empty if it has no margin or no outer wall.
    pub fence: Vec<Cell>,
    /// The share of its outer wall that is open, if that wall shows it to be a maze, or else 1.
    pub gaps: f64,
}

impl Maze {
    const NONE: Self = Self { ends: None, fence: Vec::new(), gaps: 1.0 };

    /// Takes the maze to fill the picture.
    pub fn by_border(bitmap: &Bitmap) -> Self {
        openings::in_border(bitmap).map_or(Self::NONE, |(ends, gaps)| Self {
            ends: Some(ends),
            fence: Vec::new(),
            gaps,
        })
    }

    /// Looks for a maze. Its ends are the `marks` if there are any, or else its two openings.
    pub fn find(bitmap: &Bitmap, marks: Option<[Cell; 2]>) -> Result<Self> {
        let whole = Self::by_border(bitmap);
        // Two specks on the edge of a margin make two "openings" of it, which are most of the border.
        let has_margin = whole.gaps > 0.5 && openings::most_open_side(bitmap) > 0.8;
        let Some(wall) = has_margin.then(|| OuterWall::find(bitmap)).transpose()?.flatten() else {
            return Ok(Self { ends: marks.or(whole.ends), ..whole });
        };
        let ends = match &wall.openings[..] {
            [one, other] => marks.or(Some([one[0].min(other[0]), one[0].max(other[0])])),
            _ => marks,
        };
        let gaps = if wall.openings.len() == 2 && (marks.is_none() || wall.holds_one_floor) {
            wall.gaps
        } else {
            1.0
        };
        Ok(Self { ends, fence: fence(bitmap, &wall, ends)?, gaps })
    }

    /// Whether it has ends, and an outer wall that leaves no doubt.
    pub fn is_tight(&self) -> bool {
        self.ends.is_some() && self.gaps < 0.1
    }

    /// Whether a way leads through it from one end to the other.
    pub fn can_be_solved(&self, bitmap: &Bitmap) -> Result<bool> {
        let Some([start, goal]) = self.ends else { return Ok(false) };
        let mut floor = bitmap.floor()?;
        self.fence.iter().try_for_each(|&cell| floor.set_open(cell, false))?;
        Ok(floor.path(start, goal, None)?.is_some())
    }
}

/// The open cells that touch the maze from outside. An end that is outside keeps a lane to its nearest opening.
fn fence(bitmap: &Bitmap, wall: &OuterWall, ends: Option<[Cell; 2]>) -> Result<Vec<Cell>> {
    let mut lanes = BTreeSet::new();
    for end in ends.into_iter().flatten().filter(|&end| !wall.solid.contains(end)) {
        let lane = bitmap.floor()?.path(end, wall.openings.concat(), None)?;
        lanes.extend(lane.iter().flat_map(|lane| lane.cells()).copied());
    }
    let edge = wall.solid.rim().filter(|&cell| bitmap.is_open(cell)).chain(lanes.iter().copied());
    let is_outside =
        |cell: &Cell| bitmap.is_open(*cell) && !wall.solid.contains(*cell) && !lanes.contains(cell);
    Ok(edge
        .flat_map(|cell| bitmap.around(cell))
        .filter(is_outside)
        .collect::<BTreeSet<_>>()
        .into_iter()
        .collect())
}
