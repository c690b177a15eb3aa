//! Distance maps and regions, read from the patches of a finished search.

use super::TileSweep;
use super::solve::INFINITE;
use crate::index::tiles::{BYTES, SIZE};
use crate::kernels::shared::Marks;
use crate::shape::Shape;
use crate::vector::{Cpu, Real, Using, Vector, ZERO, both, on_cpu};
use crate::{Cell, UNREACHED};

/// A row of tiles is written in parts of this many, each row by row. Tile by tile, the 16 rows would evict each
/// other from the cache on maps whose width is a power of two.
const TILES_AT_ONCE: usize = 64;

/// A table that puts eight columns of a row in order, each widened to 32 bits.
const fn widening(first: usize) -> [u8; 32] {
    let mut table = [ZERO; 32];
    let mut lane = 0;
    while lane < 8 {
        table[4 * lane] = BYTES[first + lane];
        lane += 1;
    }
    table
}

/// What a map holds for a number of steps.
pub(crate) trait Entry: Copy + PartialOrd {
    /// `steps` may be [`UNREACHED`]. A float is the steps times their length.
    fn of(steps: u32, length: f64) -> Self;
}

impl Entry for u32 {
    #[inline(always)]
    fn of(steps: u32, _: f64) -> Self {
        steps
    }
}

impl<R: Real> Entry for R {
    #[inline(always)]
    fn of(steps: u32, length: f64) -> Self {
        // Steps fit an `i32`, from which the conversion vectorises.
        if steps == UNREACHED { R::INFINITY } else { R::rounded(f64::from(steps as i32) * length) }
    }
}

/// A patch, ready to be read.
#[derive(Clone, Copy)]
struct Patch<'a> {
    rows: &'a [[u8; SIZE]; SIZE],
    base: i32,
    /// The greatest value that is within the limit.
    last: i32,
}

impl Patch<'_> {
    /// A row's distances, with `UNREACHED` past the limit.
    #[inline(always)]
    fn distances<V: Vector, E: Entry>(&self, row: usize, length: f64) -> [E; SIZE] {
        let bytes = self.rows[usize::from(BYTES[row % SIZE])];
        let bytes = V::from_halves(bytes, bytes);
        let mut wide = [bytes.shuffle(const { widening(0) }), bytes.shuffle(const { widening(8) })];
        for values in &mut wide {
            *values = values.add32(V::splat32(self.base)).or(values.gt32(V::splat32(self.last)));
        }
        let (steps, mut entries) = (bytemuck::cast::<_, [u32; SIZE]>(wide), [E::of(0, length); SIZE]);
        for (entry, steps) in entries.iter_mut().zip(steps) {
            *entry = E::of(steps, length);
        }
        entries
    }
}

/// Writes one row of some neighbouring tiles. The last may be cut short by the grid's edge.
#[inline(always)]
fn write_row<V: Vector, E: Entry>(_: Using<V>, readings: &[Patch], row: usize, length: f64, out: &mut [E]) {
    let (whole, rest) = out.as_chunks_mut::<SIZE>();
    for (out, reading) in whole.iter_mut().zip(readings) {
        *out = reading.distances::<V, E>(row, length);
    }
    if !rest.is_empty() {
        rest.copy_from_slice(&readings[whole.len()].distances::<V, E>(row, length)[..rest.len()]);
    }
}

impl TileSweep {
    #[inline(always)]
    fn reading(&self, patch: usize) -> Patch<'_> {
        let base = self.patches.headers[patch].base;
        let last = (self.bound - 1).saturating_sub(base).min(i32::from(INFINITE) - 1);
        Patch { rows: bytemuck::cast_ref(&self.patches.values[patch]), base, last }
    }

    /// Writes every cell of a distance map, in which a step has some `length`.
    pub fn write_distances<E: Entry>(&self, cpu: Cpu, shape: Shape, length: f64, out: &mut [E]) {
        on_cpu!(cpu, using => {
            let mut readings = [self.reading(0); TILES_AT_ONCE];
            for (latest, tile_row) in self.patches.latest.chunks(self.across).zip(out.chunks_mut(SIZE * shape.cols)) {
                for (part, latest) in latest.chunks(TILES_AT_ONCE).enumerate() {
                    for (reading, &patch) in readings.iter_mut().zip(latest) {
                        *reading = self.reading(patch as usize);
                    }
                    let left = part * TILES_AT_ONCE * SIZE;
                    let columns = left..shape.cols.min(left + TILES_AT_ONCE * SIZE);
                    for (row, out) in tile_row.chunks_exact_mut(shape.cols).enumerate() {
                        write_row(using, &readings, row, length, &mut out[columns.clone()]);
                    }
                }
            }
            for header in &self.patches.headers {
                if header.earlier != 0 {
                    self.merge(using, header.earlier as usize, shape, length, out);
                }
            }
        });
    }

    /// Lowers a tile of the map to an earlier patch.
    #[inline(always)]
    fn merge<V: Vector, E: Entry>(
        &self,
        _: Using<V>,
        patch: usize,
        shape: Shape,
        length: f64,
        out: &mut [E],
    ) {
        let (reading, corner) = (self.reading(patch), self.corner(patch));
        for row in corner.row()..shape.rows.min(corner.row() + SIZE) {
            let distances = reading.distances::<V, E>(row, length);
            let out = &mut out[row * shape.cols..][corner.col()..shape.cols];
            let lower = |(out, distance): (&mut E, E)| *out = if distance < *out { distance } else { *out };
            match out.first_chunk_mut::<SIZE>() {
                Some(whole) => whole.iter_mut().zip(distances).for_each(lower),
                None => out.iter_mut().zip(distances).for_each(lower),
            }
        }
    }

    fn corner(&self, patch: usize) -> Cell {
        let tile = self.patches.headers[patch].tile as usize;
        Cell::new(tile / self.across * SIZE, tile % self.across * SIZE)
    }

    /// Counts the cells within the limit, and marks them if asked.
    pub fn count(&self, cpu: Cpu, shape: Shape, mut marks: Option<&mut Marks>) -> usize {
        let mut count = 0;
        on_cpu!(cpu, using => for (patch, header) in self.patches.headers.iter().enumerate().skip(1) {
            if self.patches.latest[header.tile as usize] as usize != patch {
                continue;
            }
            let rows = self.reached(using, patch);
            count += rows.iter().map(|bits| bits.count_ones() as usize).sum::<usize>();
            if let Some(marks) = &mut marks {
                let corner = self.corner(patch);
                for (row, byte) in (corner.row()..).zip(BYTES) {
                    marks.insert_run(row * shape.cols + corner.col(), rows[usize::from(byte)].into());
                }
            }
        });
        count
    }

    /// For each row of a patch, in the patch's order, the columns within the limit in it or an earlier one.
    #[inline(always)]
    fn reached<V: Vector>(&self, _: Using<V>, mut patch: usize) -> [u16; SIZE] {
        let mut bits = [0_u32; 8];
        while patch != 0 {
            // No value is 0, so that is a safe bound for a patch that lies wholly past the limit.
            let last = V::splat8(self.reading(patch).last.max(0) as u8);
            for (bits, &values) in bits.iter_mut().zip(&self.patches.values[patch]) {
                let values = V::of(values).shuffle(const { both(BYTES) });
                *bits |= values.min8(last).eq8(values).top_bits();
            }
            patch = self.patches.headers[patch].earlier as usize;
        }
        bytemuck::cast(bits)
    }
}
