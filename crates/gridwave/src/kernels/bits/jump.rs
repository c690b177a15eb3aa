//! Jump point search: a path to one goal with eight moves, on a grid without costs or closed sides.
//!
//! **Idea.** Follow only the routes that [take their diagonals first](crate::index::onward). One that moves straight
//! then goes on straight until it has passed a wall or meets one. Mark those cells in a row of bits for each direction,
//! and a whole straight run is one count of zeros. A* then needs a node only where a route can turn:
//!
//! ```text
//!           / - - - - - - #         From S, each diagonal step sends out two straight jumps.
//!         / - - - - - - - #         Those that end at a wall leave nothing behind; the one
//!       / - - - - J       #         that passes the end of a wall leaves the node J.
//!     S     # # #
//! ```
//!
//! A jump that goes on for long leaves a node too, so that a short path on a large map stays cheap.
//!
//! **Invariant.** A node's route from its parent is some diagonal moves and then some straight ones, and the
//! nodes not yet expanded cover every such route that is still to be followed.
//!
//! **Cost.** O(n log n) in the n nodes, and a few operations for each diagonal step.

use crate::bits::ones;
use crate::index::stops::Stops;
use crate::kernels::shared::{Frontier, Marks};
use crate::move_counts::MoveCounts;
use crate::rules::sums::Code;
use crate::shape::Shape;
use crate::sides::{DIRECTIONS, DOWN, LEFT, RIGHT, UP};
use crate::space::{Blocked, Ground, Space, block};
use crate::{Cell, Result, memory};

const LONGEST_DIAGONAL: u32 = 32;
const TYPICAL_JUMP: f64 = 16.0;

#[derive(Clone, Copy)]
struct Node {
    index: u32,
    /// A source is its own parent.
    parent: u32,
    length: MoveCounts,
    onward: u8,
}

#[derive(Default)]
pub(crate) struct Jump {
    nodes: Vec<Node>,
    /// For each cell, its best node. An entry counts only if that node is for this cell, so none is ever cleared.
    best: Vec<u32>,
    /// Nodes by estimated total, and then newest first.
    frontier: Frontier,
    /// The cells near blocked ones, where jumps may stop too, in the four orders of [`Stops::positions`].
    more_stops: [Marks; 4],
}

/// One search. `IS_PLAIN` means that no cell is blocked.
struct JumpSearch<'a, const IS_PLAIN: bool> {
    scratch: &'a mut Jump,
    space: &'a Space,
    ground: Ground<'a>,
    stops: &'a Stops,
    offsets: [usize; 8],
    goal: Cell,
    goal_positions: [usize; 4],
    limit: f64,
    diagonal_cost: f64,
    /// The node being expanded.
    parent: u32,
}

impl Jump {
    /// About how much memory has been written to.
    pub fn bytes(&self) -> usize {
        memory::bytes(&self.nodes)
            + memory::bytes(&self.best).min(64 * self.nodes.capacity())
            + self.frontier.bytes()
    }

    /// Lists a cheapest path to `goal`, or nothing if there is none within the limit, which is a code.
    pub fn run(
        &mut self,
        ground: Ground,
        sources: &[Cell],
        goal: Cell,
        (code, limit): (Code, f64),
        cells: &mut Vec<Cell>,
    ) -> Result<()> {
        match ground.blocked.is_none() {
            true => self.search::<true>(ground, sources, goal, (code, limit), cells),
            false => self.search::<false>(ground, sources, goal, (code, limit), cells),
        }
    }

    fn search<const IS_PLAIN: bool>(
        &mut self,
        ground @ Ground { space, .. }: Ground,
        sources: &[Cell],
        goal: Cell,
        (code, limit): (Code, f64),
        cells: &mut Vec<Cell>,
    ) -> Result<()> {
        let stops = space.stops()?;
        ground.blocked.map_or(Ok(()), |blocked| self.stop_near(blocked, space.shape, stops))?;
        self.nodes.clear();
        self.frontier.reset(TYPICAL_JUMP)?;
        memory::at_least(&mut self.best, space.shape.len())?;
        let (offsets, goal_positions) = (space.shape.offsets(), stops.positions(goal));
        let mut search = JumpSearch::<IS_PLAIN> {
            scratch: self,
            space,
            ground,
            stops,
            offsets,
            goal,
            goal_positions,
            limit: limit / code.straight,
            diagonal_cost: code.ratio(),
            parent: 0,
        };
        for &source in sources {
            search.parent = search.scratch.nodes.len() as u32;
            let index = space.locate(source)?;
            search.offer(index, MoveCounts::default(), ground.exits(index))?;
        }
        while let Some((_, id)) = search.scratch.frontier.pop()? {
            let node = search.scratch.nodes[id as usize];
            if node.index as usize == goal_positions[1] {
                return self.trace(space.shape, node, cells);
            }
            if search.scratch.best[node.index as usize] == id {
                search.parent = id;
                search.expand(node)?;
            }
        }
        Ok(())
    }

    fn stop_near(&mut self, blocked: &Blocked, shape: Shape, stops: &Stops) -> Result<()> {
        self.more_stops.iter_mut().try_for_each(|line| line.reset(shape))?;
        for [rows, cols] in blocked.cells.iter().map(|&cell| block(shape, cell)) {
            // Each line of the block is one run of bits, from the cell where a move in that direction enters it.
            let mut add = |direction: usize, row: usize, col: usize, len: usize| {
                self.more_stops[direction]
                    .insert_run(stops.positions(Cell::new(row, col))[direction], (1 << len) - 1);
            };
            for row in rows.clone() {
                add(RIGHT, row, cols.start, cols.len());
                add(LEFT, row, cols.end - 1, cols.len());
            }
            for col in cols {
                add(DOWN, rows.start, col, rows.len());
                add(UP, rows.end - 1, col, rows.len());
            }
        }
        Ok(())
    }

    fn trace(&self, shape: Shape, mut node: Node, cells: &mut Vec<Cell>) -> Result<()> {
        memory::reserve(cells, (node.length.straight + node.length.diagonal) as usize + 1)?;
        let mut cell = shape.cell(node.index as usize);
        cells.push(cell);
        while self.nodes[node.parent as usize].index != node.index {
            node = self.nodes[node.parent as usize];
            let target = shape.cell(node.index as usize);
            while cell != target {
                // Backward, the straight moves come first.
                let down = target.row() as isize - cell.row() as isize;
                let right = target.col() as isize - cell.col() as isize;
                let step = |at: usize, gap: isize, other: isize| {
                    at.wrapping_add_signed(if gap.abs() >= other.abs() { gap.signum() } else { 0 })
                };
                cell = Cell::new(step(cell.row(), down, right), step(cell.col(), right, down));
                cells.push(cell);
            }
        }
        cells.reverse();
        Ok(())
    }
}

impl<const IS_PLAIN: bool> JumpSearch<'_, IS_PLAIN> {
    #[inline(always)]
    fn exits(&self, index: usize) -> u8 {
        if IS_PLAIN { self.space.legal.exits[index] } else { self.ground.exits(index) }
    }

    fn expand(&mut self, node: Node) -> Result<()> {
        let index = node.index as usize;
        let positions = self.stops.positions(self.space.shape.cell(index));
        for direction in ones(node.onward & 15) {
            self.jump(direction, index, positions[direction], node.length)?;
        }
        for first in ones(node.onward >> 4) {
            self.slide(first, index, positions, node.length)?;
        }
        Ok(())
    }

    /// Moves diagonally, between direction `first` and the next, and jumps in both from each cell.
    #[inline(always)]
    fn slide(
        &mut self,
        first: usize,
        mut index: usize,
        positions: [usize; 4],
        start: MoveCounts,
    ) -> Result<()> {
        let (second, diagonal) = ((first + 1) % 4, 4 + first % 4);
        let [down, right] = DIRECTIONS[diagonal].map(isize::from);
        let (across, along) =
            (self.offsets[diagonal] as isize, right * self.space.shape.rows as isize + down);
        let strides = [-along, across, along, -across];
        let mut at = [positions[first % 4], positions[second]];
        for steps in 1.. {
            index = index.wrapping_add(self.offsets[diagonal]);
            at = [at[0].wrapping_add_signed(strides[first % 4]), at[1].wrapping_add_signed(strides[second])];
            let (length, onward) =
                (start.plus(0, steps), self.stops.onward[diagonal][usize::from(self.exits(index))]);
            let turns = onward & 0xF0 & !(1 << diagonal) != 0;
            if turns || steps == LONGEST_DIAGONAL || index == self.goal_positions[1] {
                return self.offer(index, length, onward);
            }
            if onward >> first & 1 != 0 {
                self.jump(first % 4, index, at[0], length)?;
            }
            if onward >> second & 1 != 0 {
                self.jump(second, index, at[1], length)?;
            }
            if onward >> diagonal & 1 == 0 {
                break;
            }
        }
        Ok(())
    }

    /// Moves straight, which must be legal, to the goal or the next stop.
    #[inline(always)]
    fn jump(&mut self, direction: usize, index: usize, position: usize, start: MoveCounts) -> Result<()> {
        let to_goal = self.goal_positions[direction].wrapping_sub(position);
        let mut moves = self.stops.run_length(direction, position).min(to_goal);
        if !IS_PLAIN && self.ground.blocked.is_some() {
            moves = self.short_of_blocked(direction, index, position, moves);
        }
        let end = index.wrapping_add(moves.wrapping_mul(self.offsets[direction]));
        let onward = self.stops.onward[direction][usize::from(self.exits(end))];
        if onward != 0 || moves == to_goal {
            self.offer(end, start.plus(moves as u32, 0), onward)
        } else {
            Ok(())
        }
    }

    /// Cuts a jump of so many `moves` short at the first cell where a blocked one stops it, or lets it turn.
    #[inline(always)]
    fn short_of_blocked(&self, direction: usize, index: usize, position: usize, moves: usize) -> usize {
        let mut made = 0;
        loop {
            made += 1 + self.scratch.more_stops[direction].gap(position + made + 1, moves - made - 1);
            let exits = || self.ground.exits(index.wrapping_add(made.wrapping_mul(self.offsets[direction])));
            if made == moves || self.stops.onward[direction][usize::from(exits())] != 1 << direction {
                return made;
            }
        }
    }

    /// Makes a node, if this is the best route so far to its cell.
    fn offer(&mut self, index: usize, length: MoveCounts, onward: u8) -> Result<()> {
        let Jump { nodes, best, frontier, .. } = &mut *self.scratch;
        let diagonal_cost = self.diagonal_cost;
        let known = nodes.get(best[index] as usize).filter(|node| node.index as usize == index);
        if known.is_some_and(|node| node.length.cost(diagonal_cost) <= length.cost(diagonal_cost)) {
            return Ok(());
        }
        let cell = self.space.shape.cell(index);
        let (rows, cols) = (cell.row().abs_diff(self.goal.row()), cell.col().abs_diff(self.goal.col()));
        let estimate = length.plus(rows.abs_diff(cols) as u32, rows.min(cols) as u32).cost(diagonal_cost);
        if estimate <= self.limit {
            best[index] = nodes.len() as u32;
            frontier.push(estimate, !(nodes.len() as u32), nodes.len() as u32)?;
            memory::push(nodes, Node { index: index as u32, parent: self.parent, length, onward })?;
        }
        Ok(())
    }
}
