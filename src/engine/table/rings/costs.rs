//! Lays out the distances as the kernel reads them.

#![allow(unsafe_code)]

use super::layout::{Costs, SPREAD};
use super::schedule::Schedule;
use super::shape::RING;
use super::vector::Vector;
use crate::bug::{Bug, OrBug};
use crate::engine::table::common::in_row;
use crate::moves::distances::Distances;

/// Only the costs between pawn 0 and another are gathered byte by byte. Turning them gives those between
/// any two pawns that are as many places apart.
#[inline(always)]
pub fn fill<const LANES: usize, V: Vector<LANES>>(
    costs: &mut Costs<LANES>,
    schedule: &Schedule,
    distances: &Distances,
) -> Result<(), Bug> {
    let n = schedule.pawns();
    let turns = schedule.turns().as_chunks::<LANES>().0.get(..n).or_bug()?;
    // All are written before any is read, as a wide load stalls just after narrow stores. No gap is 0 or
    // half a ring, so the first and last slots are spare, as in a level.
    let mut by_gap = [[0; LANES]; RING / 2 + 1];
    let gaps = 1..in_row(n) / 2 + 1;
    for gap in gaps.clone() {
        let names = turns.get(gap).or_bug()?.as_chunks::<RING>().0;
        for (ring, names) in by_gap[gap].as_chunks_mut::<RING>().0.iter_mut().zip(names) {
            for first in 0..in_row(n) {
                // A turn names a lane, whose place in its ring is a pawn.
                let second = usize::from(names[first]) % RING;
                ring[first] = distances[first][second] + SPREAD;
            }
        }
    }
    for gap in gaps {
        let names = turns.get(gap).or_bug()?;
        for (i, turn) in turns.iter().enumerate() {
            let (i, j) = (in_row(i), in_row(names[in_row(i)].into()));
            // SAFETY: that is the start of a slot, and `gap` is from 1 to 7.
            let cost = unsafe { V::turned(by_gap.as_flattened(), gap * LANES, turn, n) };
            cost.store(&mut costs[i][j]);
            cost.store(&mut costs[j][i]);
        }
    }
    Ok(())
}
