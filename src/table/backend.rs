//! The kernel compiled for one instruction set.

use super::kernel::{self, Job};
use super::lanes::Lanes;

/// The kernel compiled for one instruction set. Holding one proves that this CPU can run it.
#[derive(Clone, Copy)]
pub struct Backend {
    /// The instruction set.
    pub name: &'static str,
    /// There are `2^low` lanes.
    pub(super) low: usize,
    /// With fewer pawns than this, a narrower back end is faster. At least `low`.
    pub(super) min_pawns: usize,
    pub(super) entry: unsafe fn(&mut [u16], usize, Job),
}

impl Backend {
    pub(super) fn run(self, table: &mut [u16], pawns: usize, job: Job) {
        // SAFETY: an entry needs only its instruction set, without which no `Backend` is made.
        unsafe { (self.entry)(table, pawns, job) }
    }
}

/// Runs the kernel on a table that is aligned for `V`.
#[inline(always)]
pub(super) fn entry<V: Lanes, const LOW: usize>(table: &mut [u16], pawns: usize, job: Job) {
    // SAFETY: `Lanes` promises that any bits are valid as either.
    let (_, vectors, _) = unsafe { table.align_to_mut::<V>() };
    kernel::run::<V, LOW>(vectors, pawns, job);
}
