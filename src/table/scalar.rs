//! The back end that every target has: one lane, with which the kernel is the plain DP.

use super::backend::{Backend, entry};
use super::lanes::{Lanes, MAX_LANES, ROW, Row};

pub const BACKEND: Backend =
    Backend { name: "scalar", low: 0, min_pawns: 0, entry: entry::<i16, 0> };

// SAFETY: it is one lane.
unsafe impl Lanes for i16 {
    fn splat(value: i16) -> Self {
        value
    }

    fn load(values: &[i16; MAX_LANES]) -> Self {
        values[0]
    }

    fn sub(self, other: Self) -> Self {
        self.wrapping_sub(other)
    }

    fn max(self, other: Self) -> Self {
        Ord::max(self, other)
    }

    fn swap(self, _bit: usize) -> Self {
        self
    }

    /// Two at a time and in whole registers, which spares a small chip loads and sign extensions.
    #[inline(always)]
    fn best_of(
        captures: &[(&Row<Self>, Self)],
        floor: Self,
        mut each: impl Iterator<Item = usize>,
        out: &mut Row<Self>,
    ) {
        while let Some(i) = each.next() {
            let (a, b) = (i % ROW, each.next().unwrap_or(i) % ROW);
            let (mut best_a, mut best_b) = (i32::from(floor), i32::from(floor));
            for &(costs, after) in captures {
                best_a = best_a.max(i32::from(costs[a]) - i32::from(after));
                best_b = best_b.max(i32::from(costs[b]) - i32::from(after));
            }
            (out[a], out[b]) = (best_a as i16, best_b as i16);
        }
    }
}
