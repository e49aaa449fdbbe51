//! The rings' inner loops, written once for every kind of [`Vector`].
//!
//! ```text
//! for each leader S of one size:
//!     for j in S:        after[j] = T[S - j][j], turned into S's lanes
//!     for i not in S:    T[S][i]  = best over j of  cost[j][i] + after[j]
//! ```
//!
//! Each line is one instruction or a few, for 30 sets. The size is a constant, so `after` stays in
//! registers. A build for size or for debugging inlines no iterator, so the inner loops only count.

#![allow(unsafe_code)]

use core::ops::Range;

use super::layout::{Costs, SPREAD, Slot, WHOLE, window};
use super::schedule::{Level, Source, levels};
use super::vector::Vector;
use crate::bug::{Bug, OrBug, bug};

/// [`fill`], compiled for one instruction set.
pub type Kernel = fn(&mut Job) -> Result<(), Bug>;

/// Some leaders of one level, whose earlier levels are full.
pub struct Job<'j> {
    pub slots: &'j mut [Slot],
    pub costs: &'j Costs,
    /// The pawns in the game, and the pawns left.
    pub n: usize,
    pub size: usize,
    pub leaders: Range<usize>,
    pub is_bobs: bool,
}

#[inline(always)]
pub fn fill<V: Vector>(job: &mut Job) -> Result<(), Bug> {
    macro_rules! by_size {
        ($($size:literal)*) => { match job.size {
            $($size if job.is_bobs => fill_leaders::<V, $size, true>(job),
              $size => fill_leaders::<V, $size, false>(job),)*
            _ => Err(bug()),
        }};
    }
    by_size!(1 2 3 4 5 6 7 8 9 10 11 12 13 14)
}

#[cfg_attr(not(debug_assertions), inline(always))] // Unoptimised, the copies would fill the stack.
fn fill_leaders<V: Vector, const SIZE: usize, const BOB: bool>(job: &mut Job) -> Result<(), Bug> {
    let (costs, range, n) = (job.costs, job.leaders.clone(), job.n % 16);
    let [last, Level { start, leaders, sources }] = levels(n, SIZE)?;
    let (earlier, slots) = job.slots.split_at_mut_checked(*start).or_bug()?;
    let last_level = earlier.get(last.start..).or_bug()?.as_flattened();
    let mut slots = slots.get_mut(range.start * (n - SIZE)..).or_bug()?;
    let sources = sources.as_chunks::<SIZE>().0.get(range.clone()).or_bug()?;

    for (&leader, sources) in leaders.get(range).or_bug()?.iter().zip(sources) {
        let mut after = [V::splat(0); SIZE];
        let mut cost = [&costs[0]; SIZE];
        let mut left = u32::from(leader);
        let mut j = 0;
        while j < SIZE {
            // SAFETY: it is a reference. Being volatile keeps the decoding scalar, which is faster.
            let source = unsafe { core::ptr::read_volatile(&sources[j]) };
            // SAFETY: `every_leader_has_its_levels_size`.
            cost[j] = &costs[unsafe { take_lowest(&mut left) }];
            // SAFETY: it is one of the level's own sources, and that is all of the last level.
            after[j] = unsafe { load_after(last_level, source) };
            j += 1;
        }
        // Counted from this base, no sum wraps.
        let base = if SIZE > WHOLE { after[0].sub(V::splat(SPREAD)) } else { V::splat(0) };
        let mut j = 0;
        while j < SIZE {
            after[j] = after[j].sub(base);
            j += 1;
        }
        debug_assert!(SIZE <= WHOLE || is_within_spread(&after, n), "values are past the spread");

        let mut lacking = u32::from(!leader);
        for slot in slots.split_off_mut(..n - SIZE).or_bug()? {
            // SAFETY: the leader lacks `16 - SIZE` of 16 pawns, and `n` is less than 16.
            let i = unsafe { take_lowest(&mut lacking) };
            let mut best = V::load(&cost[0][i]).add(after[0]);
            let mut j = 1;
            while j < SIZE {
                let total = V::load(&cost[j][i]).add(after[j]);
                best = if BOB { best.min(total) } else { best.max(total) };
                j += 1;
            }
            store(best.add(base), slot, n)?;
        }
    }
    Ok(())
}

/// # Safety
///
/// `level` must be the whole level before the source's own.
#[inline(always)]
unsafe fn load_after<V: Vector>(level: &[u8], source: Source) -> V {
    let [ring, mirror] = source.rings();
    debug_assert!(ring.max(mirror) + 16 <= level.len());
    let bytes = level.as_ptr();
    // SAFETY: `every_load_lies_in_the_last_level` tests each source of the schedule.
    unsafe { V::from_halves(&*bytes.add(ring).cast(), &*bytes.add(mirror).cast()) }
}

/// Takes the first pawn out of a set. Checking its range would take a twentieth more instructions.
///
/// # Safety
///
/// The set must have a pawn under 16.
#[inline(always)]
unsafe fn take_lowest(set: &mut u32) -> usize {
    let pawn = set.trailing_zeros() as usize;
    // SAFETY: the caller's promise.
    unsafe { core::hint::assert_unchecked(pawn < 16) };
    *set &= set.wrapping_sub(1);
    pawn
}

/// In this order, as each copy overwrites the spare lanes of the one before.
#[inline(always)]
fn store<V: Vector>(value: V, slot: &mut Slot, n: usize) -> Result<(), Bug> {
    value.store_low(window(slot, 16 - n)?);
    value.store(window(slot, 16)?);
    value.store_high(window(slot, 32 + n)?);
    Ok(())
}

/// Of values that are counted from the base. A ring's lanes past `n` are spare.
fn is_within_spread<V: Vector>(after: &[V], n: usize) -> bool {
    let mut lanes = [0; 32];
    after.iter().fold(V::splat(0), |most, &value| most.max(value)).store(&mut lanes);
    lanes.chunks(16).all(|ring| ring.iter().take(n).all(|&lane| lane <= 2 * SPREAD))
}
