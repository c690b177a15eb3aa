//! Symmetric shadow casting, in whole numbers.
//!
//! **Idea.** Cut the view into four quarters, and each into lines of cells at a growing *depth*. The light that gets past
//! a line is a list of *beams*, each between two slopes:
//!
//! ```text
//!  depth 3   . . . - - . .      An opaque cell stops the light along the middle of its line, from side to side.
//!  depth 2     . . # . .        A clear cell is seen if its centre is in a beam, the beam's edges included.
//!  depth 1       . . .          An opaque one is seen if it stops any light.
//!                  @
//! ```
//!
//! So two clear cells see each other if the segment between their centres, moved by a hair to one side or the other,
//! meets nothing that stops light. That is the same from either end. Closed sides stop it along their length.
//!
//! **Cost.** Constant for each cell that a beam touches. Along a row, walls are read and cells marked 64 at a time.

use std::cmp::Ordering;

use crate::kernels::shared::Marks;
use crate::sides::{DIRECTIONS, DOWN, LEFT, RIGHT, UP};
use crate::space::Space;
use crate::{Cell, Result, memory};

/// Which cells stop light, by their indices.
pub(crate) trait Opaque {
    fn at(&self, index: usize) -> bool;

    /// How many cells are like the first, of at most `most` that are `stride` apart.
    #[inline(always)]
    fn run(&self, first: usize, stride: usize, most: usize) -> usize {
        let kind = self.at(first);
        (1..most).find(|&count| self.at(first + count * stride) != kind).unwrap_or(most)
    }
}

impl<F: Fn(usize) -> bool> Opaque for F {
    #[inline(always)]
    fn at(&self, index: usize) -> bool {
        self(index)
    }
}

/// Its walls.
impl Opaque for Space {
    #[inline(always)]
    fn at(&self, index: usize) -> bool {
        !self.open.get(index)
    }

    #[inline(always)]
    fn run(&self, first: usize, stride: usize, most: usize) -> usize {
        if stride != 1 {
            return (|index| self.at(index)).run(first, stride, most);
        }
        let (kind, mut count) = (if self.at(first) { 0 } else { u64::MAX }, 0);
        loop {
            let more = (self.open.run(first + count) ^ kind).trailing_zeros() as usize;
            count += more;
            if more < 64 || count >= most {
                return count.min(most);
            }
        }
    }
}

/// How far a ray goes along the lines for so much depth, which is above 0. Both are in half cells, and a grid's size
/// keeps their products within 64 bits.
#[derive(Clone, Copy)]
struct Slope {
    along: i64,
    depth: i64,
}

impl Slope {
    fn cmp(self, other: Self) -> Ordering {
        (self.along * other.depth).cmp(&(other.along * self.depth))
    }
}

/// The light between two slopes, as it comes to a line. It is never empty.
#[derive(Clone, Copy)]
struct Beam {
    depth: i64,
    from: Slope,
    to: Slope,
}

impl Beam {
    /// The first and the last place along its line that it lights, and not only touches.
    #[inline(always)]
    fn places(self) -> [i64; 2] {
        let nearest = |along: i64, depth: i64| (2 * self.depth * along + depth).div_euclid(2 * depth);
        [nearest(self.from.along, self.from.depth), -nearest(-self.to.along, self.to.depth)]
    }
}

/// Scratch memory.
#[derive(Default)]
pub(crate) struct Shadows {
    waiting: Vec<Beam>,
    /// What closed sides leave of one beam, and the slopes between which they stop it.
    parts: Vec<Beam>,
    stopped: Vec<[Slope; 2]>,
}

pub(crate) struct View<'a, O> {
    pub space: &'a Space,
    pub origin: Cell,
    pub radius: f64,
    pub opaque: &'a O,
}

/// A quarter of a view. A cell's *place* is how far along its line it is from the origin's, rightward or downward.
struct Quarter {
    origin: usize,
    /// The directions in which the depth and the place grow, and what each adds to an index.
    directions: [usize; 2],
    strides: [usize; 2],
    /// The greatest depth in the grid, and the least and the greatest place.
    deepest: i64,
    places: [i64; 2],
    /// The size of a cell in depth, and along a line.
    sizes: [f64; 2],
}

impl Quarter {
    #[inline(always)]
    fn index(&self, depth: i64, place: i64) -> usize {
        let [deeper, along] = self.strides;
        self.origin
            .wrapping_add((depth as usize).wrapping_mul(deeper))
            .wrapping_add((place as usize).wrapping_mul(along))
    }
}

impl<O: Opaque> View<'_, O> {
    /// Marks the cells that are seen.
    pub fn cast(&self, shadows: &mut Shadows, seen: &mut Marks) -> Result<()> {
        seen.insert(self.space.shape.position(self.origin));
        shadows.waiting.clear();
        for quarter in [UP, RIGHT, DOWN, LEFT].map(|direction| self.quarter(direction)) {
            let [from, to] = [-1, 1].map(|along| Slope { along, depth: 1 });
            memory::push(&mut shadows.waiting, Beam { depth: 1, from, to })?;
            while let Some(beam) = shadows.waiting.pop() {
                let Some(bounds) = self.bounds(&quarter, beam.depth) else { continue };
                if !self.space.terrain.may_have_any_closed_side() {
                    self.light(&quarter, beam, bounds, &mut shadows.waiting, seen)?;
                    continue;
                }
                self.pass_sides(&quarter, beam, shadows)?;
                for &part in &shadows.parts {
                    self.light(&quarter, part, bounds, &mut shadows.waiting, seen)?;
                }
            }
        }
        Ok(())
    }

    fn quarter(&self, direction: usize) -> Quarter {
        let (shape, [_, height, width]) = (self.space.shape, self.space.rules.sampling);
        let (row, col) = (self.origin.row() as i64, self.origin.col() as i64);
        let to_edge = [row, shape.cols as i64 - 1 - col, shape.rows as i64 - 1 - row, col];
        let (along, sizes) =
            if DIRECTIONS[direction][1] == 0 { (RIGHT, [height, width]) } else { (DOWN, [width, height]) };
        Quarter {
            origin: shape.position(self.origin),
            directions: [direction, along],
            strides: [direction, along].map(|direction| shape.offsets()[direction]),
            deepest: to_edge[direction],
            places: [-to_edge[along ^ 2], to_edge[along]],
            sizes,
        }
    }

    /// The first and the last place of a line that are in the grid and within the radius, if any are. A cell beyond
    /// them casts no shadow on one that is within.
    #[inline(always)]
    fn bounds(&self, quarter: &Quarter, depth: i64) -> Option<[i64; 2]> {
        // Three cells of 0.05 are within 0.15, and (1, 1) is within the float that stands for √2.
        let room = self.radius * self.radius * (1.0 + 8.0 * f64::EPSILON)
            - (depth as f64 * quarter.sizes[0]).powi(2);
        let half = (room.sqrt() / quarter.sizes[1]) as i64;
        (depth <= quarter.deepest && room >= 0.0)
            .then(|| [quarter.places[0].max(-half), quarter.places[1].min(half)])
    }

    /// Marks what a beam shows of its line, and lets the light that gets past wait for the next.
    #[inline(always)]
    fn light(
        &self,
        quarter: &Quarter,
        beam: Beam,
        bounds: [i64; 2],
        waiting: &mut Vec<Beam>,
        seen: &mut Marks,
    ) -> Result<()> {
        let ([first, last], depth, stride) = (beam.places(), beam.depth, quarter.strides[1]);
        let (mut place, end) = (first.max(bounds[0]), last.min(bounds[1]) + 1);
        let centre = |place: i64| Slope { along: place, depth };
        let side_before = |place: i64| Slope { along: 2 * place - 1, depth: 2 * depth };
        while place < end {
            let index = quarter.index(depth, place);
            let next = place + self.opaque.run(index, stride, (end - place) as usize) as i64;
            let mut shown = place..next;
            if !self.opaque.at(index) {
                let from = if place == first { beam.from } else { side_before(place) };
                let to = if next > last { beam.to } else { side_before(next) };
                memory::push(waiting, Beam { depth: depth + 1, from, to })?;
                shown.start += i64::from(centre(place).cmp(from).is_lt());
                shown.end -= i64::from(centre(next - 1).cmp(to).is_gt());
            }
            if stride == 1 {
                for start in shown.clone().step_by(64) {
                    seen.insert_run(
                        quarter.index(depth, start),
                        u64::MAX >> (64 - (shown.end - start).min(64)),
                    );
                }
            } else {
                shown.for_each(|place| seen.insert(quarter.index(depth, place)));
            }
            place = next;
        }
        Ok(())
    }

    /// Lists the parts of a beam that get past the closed sides between the middle of the last line and that of its own.
    fn pass_sides(&self, quarter: &Quarter, beam: Beam, shadows: &mut Shadows) -> Result<()> {
        let (Shadows { parts, stopped, .. }, depth, [deeper, along]) =
            (shadows, beam.depth, quarter.directions);
        // A side is closed if an open cell on either hand has it so.
        let is_closed = |depth: i64, place: i64, direction: usize| {
            let index = quarter.index(depth, place);
            [(index, direction), (index.wrapping_add(self.space.shape.offsets()[direction]), direction ^ 2)]
                .into_iter()
                .any(|(cell, side)| {
                    self.space.open.get(cell) && self.space.terrain.get(cell).sides.bits() >> side & 1 == 0
                })
        };
        let ([first, last], border) = (beam.places(), 2 * depth - 1);
        stopped.clear();
        for place in (first - 1).max(quarter.places[0])..=(last + 1).min(quarter.places[1]) {
            let corner = Slope { along: 2 * place + 1, depth: border };
            if is_closed(depth - 1, place, deeper) {
                memory::push(stopped, [Slope { along: 2 * place - 1, depth: border }, corner])?;
            }
            // Half of the side after this place in each of the two lines. The origin's own is in no beam.
            for line in (depth - 1).max(1)..=depth {
                if place < quarter.places[1] && is_closed(line, place, along) {
                    let middle = Slope { depth: 2 * line, ..corner };
                    memory::push(
                        stopped,
                        if middle.cmp(corner).is_lt() { [middle, corner] } else { [corner, middle] },
                    )?;
                }
            }
        }
        stopped.sort_unstable_by(|a, b| a[0].cmp(b[0]));
        parts.clear();
        let mut from = beam.from;
        for &[start, end] in stopped.iter().chain([&[beam.to; 2]]) {
            let to = if start.cmp(beam.to).is_lt() { start } else { beam.to };
            if from.cmp(to).is_lt() {
                memory::push(parts, Beam { depth, from, to })?;
            }
            from = if from.cmp(end).is_lt() { end } else { from };
        }
        Ok(())
    }
}
