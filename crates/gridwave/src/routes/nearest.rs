//! Each cell's nearest source, from the map of a search from them all.
//!
//! **Idea.** A cell belongs to the first listed source from which a chain of arrivals leads to it. So each source in
//! turn floods along the arrivals, and claims the cells that are still free. A claimed cell stops the flood, since
//! everything beyond it is claimed too. The flood works on words of bits, each for a chunk of 64 cells in a row.
//!
//! **Cost.** Each step of the flood claims at least one cell. The bits take a little over a byte a cell.

use bytemuck::Zeroable;

use super::chunks::{CHUNK, Finished, chunk};
use crate::bits::ones;
use crate::sides::{DOWN, DOWN_LEFT, DOWN_RIGHT, LEFT, RIGHT, UP, UP_LEFT, UP_RIGHT};
use crate::space::Space;
use crate::vector::{Cpu, Using, Vector, on_cpu};
use crate::{Cell, Result, memory};

/// Bit `i` of each word is for cell `start + i`.
#[derive(Clone, Copy, Zeroable)]
struct Chunk {
    start: usize,
    /// The cells that any source has claimed, and those of them that have been given their label.
    claimed: u64,
    labelled: u64,
    /// The free cells that the flood has come to. The chunk is in the queue if there are any.
    entered: u64,
    /// For each direction, the cells to which an arrival comes from there.
    from: [u64; 8],
}

#[derive(Default)]
pub(crate) struct Claims {
    /// Row by row, with an empty chunk between rows, and an empty row above and below.
    chunks: Vec<Chunk>,
    across: usize,
    has_diagonals: bool,
    /// A ring of chunks, whose length is a power of two. Taking the oldest first lets a chunk gather many entries.
    queue: Vec<u32>,
    /// The chunks in which the present source has claimed cells.
    unlabelled: Vec<u32>,
}

impl Claims {
    /// Takes the arrivals from a map, with no cell claimed.
    pub fn read(&mut self, cpu: Cpu, space: &Space, map: &impl Finished) -> Result<()> {
        self.has_diagonals = space.rules.has_diagonals();
        self.across = space.shape.cols.div_ceil(CHUNK) + 1;
        let len = (space.shape.rows + 2) * self.across + 1;
        self.chunks.clear();
        memory::reserve(&mut self.chunks, len)?;
        self.chunks.resize(len, Chunk::zeroed());
        on_cpu!(cpu, using => self.read_chunks(using, space, map));
        memory::at_least(&mut self.queue, len.next_power_of_two())?;
        memory::at_least(&mut self.unlabelled, len)
    }

    pub fn bytes(&self) -> usize {
        memory::bytes(&self.chunks) + memory::bytes(&self.queue) + memory::bytes(&self.unlabelled)
    }

    #[inline(always)]
    fn containing(&self, cell: Cell) -> usize {
        (cell.row() + 1) * self.across + 1 + cell.col() / CHUNK
    }

    #[inline(always)]
    fn read_chunks<V: Vector>(&mut self, using: Using<V>, space: &Space, map: &impl Finished) {
        let directions = if self.has_diagonals { 8 } else { 4 };
        for row in 0..space.shape.rows {
            for col in (0..space.shape.cols).step_by(CHUNK) {
                let (start, at) = (row * space.shape.cols + col, self.containing(Cell::new(row, col)));
                self.chunks[at].start = start;
                let Some(arrivals) = chunk(using, space, map, start, CHUNK.min(space.shape.cols - col))
                else {
                    continue;
                };
                let [low, high]: [V; 2] = bytemuck::cast(arrivals);
                for (to_top, from) in (0..8).rev().zip(&mut self.chunks[at].from[..directions]) {
                    *from = u64::from(high.shl64(to_top).top_bits()) << 32
                        | u64::from(low.shl64(to_top).top_bits());
                }
            }
        }
    }

    /// Labels the cells reached. `sources` are the `(label, cell)` of those that keep their starting value, in order.
    pub fn label(&mut self, cpu: Cpu, sources: &mut dyn Iterator<Item = (usize, Cell)>, labels: &mut [u32]) {
        on_cpu!(cpu, using => for (label, source) in &mut *sources {
            let count = if self.has_diagonals { self.flood::<true>(source) } else { self.flood::<false>(source) };
            for &at in &self.unlabelled[..count] {
                let chunk = &mut self.chunks[at as usize];
                write(using, label as u32, chunk.claimed ^ chunk.labelled, &mut labels[chunk.start..]);
                chunk.labelled = chunk.claimed;
            }
        });
    }

    /// Claims all that a source leads to. Returns how many chunks that leaves unlabelled.
    #[inline(always)]
    fn flood<const DIAGONALS: bool>(&mut self, source: Cell) -> usize {
        let (start, across, wrap) = (self.containing(source), self.across, self.queue.len() - 1);
        let (chunks, queue) = (&mut self.chunks[..], &mut self.queue[..]);
        chunks[start].entered = 1 << (source.col() % CHUNK) & !chunks[start].claimed;
        queue[0] = start as u32;
        let (mut head, mut tail, mut count) = (0, usize::from(chunks[start].entered != 0), 0);
        while head < tail {
            let at = queue[head & wrap] as usize;
            head += 1;
            let chunk = &mut chunks[at];
            let (entered, free) = (std::mem::take(&mut chunk.entered), !chunk.claimed);
            let new =
                rightward(entered, chunk.from[LEFT] & free) | leftward(entered, chunk.from[RIGHT] & free);
            self.unlabelled[count] = at as u32;
            count += usize::from(chunk.claimed == chunk.labelled);
            chunk.claimed |= new;

            // Without a branch, since which offers are taken is hard to predict.
            macro_rules! offer {
                ($to:expr, $($cells:expr => $from:expr),*) => {{
                    let chunk = &mut chunks[$to];
                    let cells = (0 $(| $cells & chunk.from[$from])*) & !chunk.claimed;
                    queue[tail & wrap] = $to as u32;
                    tail += usize::from((cells != 0) & (chunk.entered == 0));
                    chunk.entered |= cells;
                }};
            }
            let (above, below, first, last) = (at - across, at + across, new << 63, new >> 63);
            if DIAGONALS {
                offer!(above, new << 1 => DOWN_LEFT, new => DOWN, new >> 1 => DOWN_RIGHT);
                offer!(below, new << 1 => UP_LEFT, new => UP, new >> 1 => UP_RIGHT);
            } else {
                offer!(above, new => DOWN);
                offer!(below, new => UP);
            }
            offer!(at - 1, first => RIGHT);
            offer!(at + 1, last => LEFT);
            if DIAGONALS && first | last != 0 {
                offer!(above - 1, first => DOWN_RIGHT);
                offer!(below - 1, first => UP_RIGHT);
                offer!(above + 1, last => DOWN_LEFT);
                offer!(below + 1, last => UP_LEFT);
            }
        }
        count
    }
}

/// Spreads `cells` to higher bits, through those that are `enterable`. A carry runs along each stretch of them.
#[inline(always)]
fn rightward(cells: u64, enterable: u64) -> u64 {
    let joins = enterable >> 1;
    ((cells & joins) + joins) ^ joins | cells
}

/// The same to lower bits, in strides that double.
#[inline(always)]
fn leftward(mut cells: u64, mut enterable: u64) -> u64 {
    for stride in [1, 2, 4, 8, 16, 32] {
        cells |= enterable & cells >> stride;
        enterable &= enterable >> stride;
    }
    cells
}

/// Gives a label to the cells whose bits are set.
#[inline(always)]
fn write<V: Vector>(_: Using<V>, label: u32, cells: u64, labels: &mut [u32]) {
    let Some(eights) = labels.as_chunks_mut::<8>().0.first_chunk_mut::<8>() else {
        return ones(cells).for_each(|bit| labels[bit] = label);
    };
    let (label, bits) = (V::splat32(label as i32), V::of([1_u32, 2, 4, 8, 16, 32, 64, 128]));
    for (eight, cells) in eights.iter_mut().zip(cells.to_le_bytes()) {
        let (old, is_set) = (V::of(*eight), V::splat8(cells).and(bits).gt32(V::zeroed()));
        *eight = old.xor(old.xor(label).and(is_set)).to();
    }
}
