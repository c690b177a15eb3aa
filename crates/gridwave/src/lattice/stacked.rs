//! A lattice as a [`Grid`] whose layers are stacked one below another. None of this is part of the stable API: the
//! Python and JavaScript packages use it to wrap both types with one class.

use super::Lattice;
use crate::{Cell, Flow, Grid, Result};

#[doc(hidden)]
impl<const N: usize> Lattice<N> {
    /// The grid that holds it. Ask that only the questions that a lattice has.
    pub fn into_stacked(self) -> Grid {
        self.grid
    }
}

#[doc(hidden)]
impl Grid {
    /// The number of cells along each of its two or three axes.
    pub fn axes(&self) -> &[usize] {
        &self.space.axes.sizes[3 - self.space.axes.count..]
    }

    /// The cell at a layer, row and column.
    pub fn stacked(&self, at: [usize; 3]) -> Result<Cell> {
        self.space.stacked(at)
    }

    /// Whether a move may change a coordinate by more than an `i8` holds: a link, a wrap or a long offset.
    pub fn has_far_moves(&self) -> bool {
        let space = &self.space;
        !space.links.is_empty()
            || space.axes.wrap != [false; 3]
            || space.table.reach.iter().any(|&reach| reach > 127)
    }

    /// Writes each cell's move in a flow, as a change along each of the [axes](Grid::axes).
    pub fn write_changes<T>(&self, flow: &Flow, out: &mut [T], convert: impl Fn(i32) -> T) {
        let (axes, cols) = (&self.space.axes, self.cols() as i64);
        for (index, (out, [down, right])) in out.chunks_exact_mut(axes.count).zip(flow.changes()).enumerate()
        {
            if let [row, col] = out {
                (*row, *col) = (convert(down), convert(right));
            } else {
                let next = (index as i64 + i64::from(down) * cols + i64::from(right)) as usize;
                let [from, to] = [index, next].map(|index| axes.coordinates(index));
                (0..3).for_each(|axis| out[axis] = convert(to[axis] as i32 - from[axis] as i32));
            }
        }
    }
}
