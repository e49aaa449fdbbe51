//! Lays out the distances as the kernel reads them.

#![allow(unsafe_code)]

use super::layout::{Costs, SPREAD};
use super::schedule::Schedule;
use super::shape::RING;
use super::vector::Vector;
use crate::bug::{Bug, OrBug};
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
    // All are written before any is read, as a wide load stalls just after narrow stores.
    let mut by_gap = [[0; LANES]; RING / 2];
    let by_gap = by_gap.get_mut(..n / 2).or_bug()?;
    for (gathered, names) in by_gap.iter_mut().zip(turns.get(1..).or_bug()?) {
        for ring in 0..LANES / RING {
            for first in 0..n {
                let lane = ring * RING + in_ring(first);
                gathered[lane] = distances[in_ring(first)][in_ring(names[lane].into())] + SPREAD;
            }
        }
    }
    for (gathered, names) in by_gap.iter().zip(turns.get(1..).or_bug()?) {
        for (i, turn) in turns.iter().enumerate() {
            let (i, j) = (in_ring(i), in_ring(names[in_ring(i)].into()));
            // SAFETY: it is one whole slot, whose first part starts at 0.
            let cost = unsafe { V::turned(gathered, 0, turn, n) };
            cost.store(&mut costs[i][j]);
            cost.store(&mut costs[j][i]);
        }
    }
    Ok(())
}

/// A lane's place in its ring. A pawn's index is left as it is, but now needs no bounds check.
#[inline(always)]
fn in_ring(lane: usize) -> usize {
    lane % RING
}
