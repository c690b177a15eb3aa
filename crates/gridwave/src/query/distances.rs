//! Distance maps.

use super::Query;
use super::choose::Kernel;
use super::features::{DISTANCES, SINGLE_PRECISION, when};
use super::scratch::{Scratch, room_for, run_queue, style};
use crate::kernels::bits::records::NumberMap;
use crate::kernels::bits::sweep::Entry;
use crate::kernels::general::levels;
use crate::results::Buffer;
use crate::vector::Real;
use crate::{Result, UNREACHED};

impl Scratch {
    /// This is not generic, so that the kernels are compiled once, and with this crate's optimisation.
    #[inline(never)]
    pub fn distances(&mut self, query: &Query, out: Buffer) -> Result<()> {
        let asked = DISTANCES | when(matches!(out, Buffer::Singles(_)), SINGLE_PRECISION);
        let kernel = self.choose_and_sweep(query, asked, None)?;
        match out {
            Buffer::Steps(out) => self.steps(query, kernel, out),
            Buffer::Doubles(out) => self.floats(query, kernel, out),
            Buffer::Singles(out) => self.floats(query, kernel, out),
        }
    }

    /// Writes the number of steps to each cell.
    pub(super) fn steps(&mut self, query: &Query, kernel: Kernel, out: &mut [u32]) -> Result<()> {
        match kernel {
            Kernel::Sweep => self.sweep.write_distances(self.cpu, query.space.shape, 1.0, out),
            Kernel::Levels => {
                let mut starts = query.starts().map(|(index, _)| (index, 0));
                levels::spread(query.ground, query.is_backward, &mut starts, [1, query.steps()], out)?;
            }
            Kernel::Queue => {
                out.fill(UNREACHED);
                run_queue(&mut self.queue, query, style(query), &mut NumberMap::<false>(out))?;
            }
            _ => {
                let sums = room_for::<f64>(&mut self.whole_map, out.len())?;
                self.summed.fill(self.cpu, query, kernel, sums)?;
                // Infinity saturates to `UNREACHED`.
                out.iter_mut().zip(sums).for_each(|(out, sum)| *out = *sum as u32);
            }
        }
        Ok(())
    }

    fn floats<R: Real>(&mut self, query: &Query, kernel: Kernel, out: &mut [R]) -> Result<()> {
        let (cpu, len, step) = (self.cpu, out.len(), query.space.table.shortest);
        match kernel {
            Kernel::Sweep => self.sweep.write_distances(cpu, query.space.shape, step, out),
            Kernel::Queue | Kernel::Levels => {
                self.steps(query, kernel, &mut bytemuck::cast_slice_mut(out)[..len])?;
                // From the end, so that no step is written over before it is read.
                for first in (0..len).step_by(64).rev() {
                    let (mut steps, count) = ([0; 64], (len - first).min(64));
                    steps[..count].copy_from_slice(&bytemuck::cast_slice(out)[first..][..count]);
                    out[first..].iter_mut().zip(steps).for_each(|(out, steps)| *out = Entry::of(steps, step));
                }
            }
            _ => {
                self.summed.fill(cpu, query, kernel, out)?;
                if query.sums.is_scaled() {
                    query.in_parts(bytemuck::cast_slice_mut(out), |part| query.sums.decode(cpu, part))?;
                }
            }
        }
        Ok(())
    }
}
