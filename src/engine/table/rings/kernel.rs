//! The rings' inner loops, written once for every kind of [`Vector`].
//!
//! ```text
//! for each leader S of one size:
//!     for j in S:                after[j] = T[S - j][j], turned into S's lanes
//!     for each target i of S:    T[S][i]  = best over j of  cost[i][j] + after[j]
//! ```
//!
//! Each line is one instruction or a few, for 30 or 60 sets. The size is a constant, so `after` stays in
//! registers. A build for size or for debugging inlines no iterator, so the inner loops only count.
//!
//! Checking the indexes would double the instructions. They all come from a [`Schedule`], whose
//! invariants are asserted when it is built, and a debug build checks each index again.

#![allow(unsafe_code)]

use core::ops::Range;

use super::costs;
use super::layout::{self, Costs, SPREAD, Slot};
use super::schedule::{Leader, Schedule};
use super::shape::RING;
use super::source::Source;
use super::vector::Vector;
use crate::bug::{Bug, OrBug, bug};
use crate::moves::distances::Distances;

/// [`fill`], compiled for one instruction set.
pub type Fill = fn(&mut Job) -> Result<(), Bug>;

/// Some leaders of one level, whose earlier levels are full.
pub struct Job<'j> {
    pub table: &'j mut [u8],
    pub schedule: &'static Schedule,
    pub distances: &'j Distances,
    /// The pawns left.
    pub size: usize,
    pub leaders: Range<usize>,
    pub is_bobs: bool,
}

/// A job's share of the schedule and the table, which only [`fill`] puts together.
struct Work<'w, const LANES: usize> {
    n: usize,
    leaders: &'w [Leader],
    /// Those of just these leaders.
    sources: &'w [Source],
    turns: &'w [Slot<LANES>],
    costs: &'w Costs<LANES>,
    /// All of the level before.
    last_level: &'w [u8],
    /// From the first leader's first slot to the end of its level.
    slots: &'w mut [Slot<LANES>],
}

#[inline(always)]
pub fn fill<const LANES: usize, V: Vector<LANES>>(job: &mut Job) -> Result<(), Bug> {
    let (schedule, size, Range { start, end }) = (job.schedule, job.size, job.leaders.clone());
    if schedule.lanes() != LANES || size >= schedule.pawns() {
        return Err(bug());
    }
    let [last, level] = schedule.levels(size)?;
    let (costs, slots) = layout::split::<LANES>(job.table)?;
    if size == 1 {
        costs::fill::<LANES, V>(costs, schedule, job.distances)?;
        // With no pawn left, every value is 0.
        slots.get_mut(last.slots.clone()).or_bug()?.fill([0; _]);
    }
    let leaders = level.leaders.get(start..end).or_bug()?;
    let first_slot = usize::from(leaders.first().or_bug()?.first_slot);
    let (earlier, slots) = slots.split_at_mut_checked(level.slots.start).or_bug()?;
    let work = Work {
        n: schedule.pawns(),
        leaders,
        sources: level.sources.get(start * size..end * size).or_bug()?,
        turns: schedule.turns().as_chunks().0,
        costs,
        last_level: earlier.get(last.slots.clone()).or_bug()?.as_flattened(),
        slots: slots.get_mut(first_slot..level.slots.len()).or_bug()?,
    };
    macro_rules! by_size {
        ($($size:literal)*) => { match size {
            $($size if job.is_bobs => fill_leaders::<LANES, V, $size, true>(work),
              $size => fill_leaders::<LANES, V, $size, false>(work),)*
            _ => return Err(bug()),
        }};
    }
    by_size!(1 2 3 4 5 6 7 8 9 10 11 12 13 14);
    Ok(())
}

#[cfg_attr(not(debug_assertions), inline(always))] // Unoptimised, the copies would fill the stack.
fn fill_leaders<const LANES: usize, V: Vector<LANES>, const SIZE: usize, const BOB: bool>(
    Work { n, leaders, mut sources, turns, costs, last_level, slots }: Work<LANES>,
) {
    let spread = V::load(&[SPREAD; LANES]);
    let mut next_slot = 0;
    for leader in leaders {
        let mut after = [spread; SIZE];
        let mut pawns = [0; SIZE];
        let mut j = 0;
        while j < SIZE {
            // SAFETY: each leader has `SIZE` sources.
            let source = unsafe { *sources.get_unchecked(j) };
            // SAFETY: a source names one of the turns, and a part of the level before.
            after[j] = unsafe {
                V::turned(last_level, source.part(LANES), element(turns, source.turn(LANES)), n)
            };
            pawns[j] = source.cost(LANES);
            j += 1;
        }
        // SAFETY: as above.
        sources = unsafe { sources.get_unchecked(SIZE..) };

        debug_assert!(is_within_spread(&after, n), "values are past the spread");

        // The values count from the first of them, and each cost has `SPREAD` added. So no total wraps.
        let mut j = 1;
        while j < SIZE {
            after[j] = after[j].sub(after[0]);
            j += 1;
        }
        let base = after[0].sub(spread);

        let mut targets = u32::from(leader.targets);
        loop {
            // SAFETY: a leader that lacks a pawn has a target, and each target is under `RING`.
            let cost = unsafe { costs.get_unchecked(targets.trailing_zeros() as usize) };
            let mut best = V::load(&cost[0]);
            let mut j = 1;
            while j < SIZE {
                // SAFETY: a source's pawn is under `RING`.
                let total = V::load(unsafe { element(cost, pawns[j]) }).add(after[j]);
                best = if BOB { best.min(total) } else { best.max(total) };
                j += 1;
            }
            // SAFETY: the level has a slot for each target of each leader, in this order.
            best.add(base).store(unsafe { slots.get_unchecked_mut(next_slot) });
            next_slot += 1;
            targets &= targets - 1;
            if targets == 0 {
                break;
            }
        }
    }
}

/// # Safety
///
/// An element of `list` must start `offset` bytes into it.
#[inline(always)]
unsafe fn element<T>(list: &[T], offset: usize) -> &T {
    debug_assert!(offset.is_multiple_of(size_of::<T>()) && offset < size_of_val(list));
    // SAFETY: the caller's promise.
    unsafe { &*list.as_ptr().byte_add(offset) }
}

/// Whether each value is within `SPREAD` of the first. A ring's lanes past `n` are spare.
fn is_within_spread<const LANES: usize, V: Vector<LANES>>(values: &[V], n: usize) -> bool {
    let base = values[0].sub(V::load(&[SPREAD; LANES]));
    let mut lanes = [0; LANES];
    values.iter().fold(V::load(&lanes), |most, value| most.max(value.sub(base))).store(&mut lanes);
    lanes.chunks(RING).all(|ring| ring[..n].iter().all(|&lane| lane <= 2 * SPREAD))
}
