//! The table's DP on 30 sets at once; docs/how-it-works.md has a picture.
//!
//! Renaming the pawns turns one step of the DP into another with other distances. So only *leaders*
//! are visited, and each lane does the same step for one image of the leader: a *ring* of 16 lanes
//! for its rotations, and another for its mirror image's. No lane depends on another.
//!
//! A lane keeps only a value's low byte. That is enough to compare the captures of one position:
//! `T[S - j][j]` and `T[S - k][k]` are the same game but for one pawn's square, which changes at most
//! three hops, so they are within [`SPREAD`].

#![allow(unsafe_code)]
#![allow(clippy::needless_range_loop, reason = "the indexes are those of the formula")]

mod schedule;
pub mod symmetry;

use super::{Fill, Row, Table, take_lowest};
use crate::bug::{Bug, OrBug, bug};
use crate::engine::node::Node;
use crate::game::pieces::Piece;
use crate::moves::distances::Distances;
use crate::moves::flood::MAX_DISTANCE;
use schedule::{Level, levels, offsets};
use symmetry::Symmetry;

const SPREAD: u8 = 3 * MAX_DISTANCE;
const _: () = assert!(2 * SPREAD as u32 + MAX_DISTANCE as u32 <= u8::MAX as u32);
/// With up to this many pawns left, the low byte is the whole value.
const WHOLE: usize = (u8::MAX / MAX_DISTANCE) as usize;

/// `[j][i]` is, in each lane, the distance between the images of pawns `i` and `j`.
type Costs = [[[u8; 32]; 16]; 16];
/// `T[S][i]` for one leader and one pawn that it lacks. Each ring is there twice in a row, so that a
/// load at an offset turns it. They start at bytes `16 - n` and 16, and at 32 and `32 + n`.
type Slot = [u8; 64];

/// The rows that hold the costs, and then the slots.
pub fn rows(n: usize) -> Result<usize, Bug> {
    let slots = levels(n, n)?[1].start;
    Ok((size_of::<Costs>() + slots * size_of::<Slot>()) / size_of::<Row>())
}

fn split(rows: &mut [Row]) -> Result<(&mut Costs, &mut [Slot]), Bug> {
    // SAFETY: any bits are valid as either type.
    let (_, bytes, _) = unsafe { rows.align_to_mut::<u8>() };
    let (costs, slots) = bytes.split_at_mut_checked(size_of::<Costs>()).or_bug()?;
    let costs = costs.as_chunks_mut().0.as_chunks_mut().0.first_chunk_mut().or_bug()?;
    Ok((costs, slots.as_chunks_mut().0))
}

/// The kernel. It is inlined into each back end, which compiles it for its own instruction set.
#[inline(always)]
pub fn fill(table: &mut Table, distances: &Distances, budget: &mut u32) -> Result<Fill, Bug> {
    let (n, (costs, slots)) = (usize::from(table.start.count) % 16, split(table.rows)?);
    if table.size == 0 && *budget > 0 {
        fill_costs(costs, distances, n)?;
        slots.get_mut(..n).or_bug()?.fill([0; _]);
        table.size = 1;
    }
    while table.size < n && *budget > 0 {
        let (size, level) = (table.size, &levels(n, table.size)?[1]);
        // A leader stands for up to `2n` sets. At this price, a budget of `2^n` is always enough.
        let price = n.max(2) as u32 - 1;
        let end = level.leaders.len().min(table.done + budget.div_ceil(price) as usize);
        let (bob, leaders) = (table.start.bob_moves_with(size), table.done..end);
        *budget = budget.saturating_sub(price * leaders.len() as u32);
        // With the size a constant, the operands stay in registers.
        macro_rules! by_size {
            ($($size:literal)*) => { match size {
                $($size if bob => fill_slots::<$size, true>(slots, costs, n, leaders)?,
                  $size => fill_slots::<$size, false>(slots, costs, n, leaders)?,)*
                _ => return Err(bug()),
            }};
        }
        by_size!(1 2 3 4 5 6 7 8 9 10 11 12 13 14);
        (table.size, table.done) =
            if end < level.leaders.len() { (size, end) } else { (size + 1, 0) };
    }
    Ok(if table.size < n { Fill::NotYet } else { Fill::Full })
}

/// Fills some leaders of `SIZE` pawns. At `opt-level` 2 or 3, each loop over the lanes becomes vectors.
#[cfg_attr(not(debug_assertions), inline(always))] // Unoptimised, the copies would fill the stack.
fn fill_slots<const SIZE: usize, const BOB: bool>(
    slots: &mut [Slot],
    costs: &Costs,
    n: usize,
    range: core::ops::Range<usize>,
) -> Result<(), Bug> {
    let [last, Level { start, leaders, sources }] = levels(n, SIZE)?;
    let (earlier, slots) = slots.split_at_mut_checked(*start).or_bug()?;
    let last_level = earlier.get(last.start..).or_bug()?.as_flattened();
    let mut slots = slots.get_mut(range.start * (n - SIZE)..).or_bug()?;
    let sources = sources.as_chunks::<SIZE>().0.get(range.clone()).or_bug()?;
    for (&leader, sources) in leaders.get(range).or_bug()?.iter().zip(sources) {
        let (mut left, mut lacking) = (u32::from(leader), !u32::from(leader));
        let (mut cost, mut after) = ([&costs[0]; SIZE], [[0u8; 32]; SIZE]);
        for j in 0..SIZE {
            cost[j] = &costs[take_lowest(&mut left)];
            // SAFETY: it is a reference. Being volatile keeps the decoding scalar, which is faster.
            let source = unsafe { core::ptr::read_volatile(&sources[j]) };
            for (ring, at) in after[j].as_chunks_mut::<16>().0.iter_mut().zip(offsets(source)) {
                // SAFETY: this is all of the last level, and a test shows every source to lie in it.
                *ring = unsafe { *last_level.get_unchecked(at..at + 16).as_ptr().cast() };
            }
        }
        // Counted from this base, no sum wraps.
        let mut base = [0; 32];
        for lane in 0..32 {
            base[lane] = if SIZE > WHOLE { after[0][lane].wrapping_sub(SPREAD) } else { 0 };
            for j in 0..SIZE {
                after[j][lane] = after[j][lane].wrapping_sub(base[lane]);
            }
        }
        for slot in slots.split_off_mut(..n - SIZE).or_bug()? {
            let (i, mut value) = (take_lowest(&mut lacking), [0; 32]);
            for lane in 0..32 {
                let mut best = if BOB { u8::MAX } else { 0 };
                for j in 0..SIZE {
                    let total = cost[j][i][lane].wrapping_add(after[j][lane]);
                    best = if BOB { best.min(total) } else { best.max(total) };
                }
                value[lane] = best.wrapping_add(base[lane]);
            }
            // In this order, as each copy overwrites the spare lanes of the one before.
            put(slot, 16 - n, ring(&value, 0)?)?;
            put(slot, 16, value)?;
            put(slot, 32 + n, ring(&value, 16)?)?;
        }
    }
    Ok(())
}

#[inline(always)]
fn ring(bytes: &[u8], at: usize) -> Result<[u8; 16], Bug> {
    bytes.get(at..at + 16).and_then(<[_]>::first_chunk).copied().or_bug()
}

#[inline(always)]
fn put<const N: usize>(bytes: &mut [u8], at: usize, lanes: [u8; N]) -> Result<(), Bug> {
    *bytes.get_mut(at..at + N).and_then(<[_]>::first_chunk_mut).or_bug()? = lanes;
    Ok(())
}

fn fill_costs(costs: &mut Costs, distances: &Distances, n: usize) -> Result<(), Bug> {
    let pair = |i, gap| (i, if i + gap < n { i + gap } else { i + gap - n });
    // The distances between pawns `gap` apart, twice round.
    let mut by_gap = [[0; 32]; 8];
    for (twice, gap) in by_gap.iter_mut().zip(1..n / 2 + 1) {
        for (i, j) in (0..n).map(|i| pair(i, gap)) {
            let moves = distances[i % 16][j % 16];
            (twice[i % 16], twice[(i + n) % 32]) = (moves, moves);
        }
    }
    for (twice, gap) in by_gap.iter().zip(1..n / 2 + 1) {
        for (i, j) in (0..n).map(|i| pair(i, gap)) {
            for (from, to) in [(i, j), (j, i)] {
                put(&mut costs[from % 16][to % 16], 0, ring(twice, i % 16)?)?;
                put(&mut costs[from % 16][to % 16], 16, ring(twice, (n - 1 - j) % 16)?)?;
            }
        }
    }
    Ok(())
}

/// A node's best capture and value. Captures are compared from a base, as in the kernel, and the best
/// line is followed until a byte holds the rest.
pub fn look_up(
    table: &mut Table,
    distances: &Distances,
    mut node: Node,
) -> Result<(Piece, u16), Bug> {
    let (n, slots) = (usize::from(table.start.count), split(table.rows)?.1);
    let (mut first_pawn, mut moves) = (None, 0);
    loop {
        let [last, level] = levels(n, node.count.into())?;
        let (leader, symmetry) = Symmetry::leader(n, node.pawns.0 as u16);
        let first = level.leaders.binary_search(&leader).or_bug()? * usize::from(node.count);
        let last_level = slots.get(last.start..).or_bug()?.as_flattened();
        let mut base = None;
        let (pawn, total) = super::best(distances, node, |pawn| {
            let source =
                level.sources.get(first + symmetry.rank(n, leader, pawn as usize)).or_bug()?;
            let lane = offsets(*source)[usize::from(symmetry.mirrored)] + symmetry.turns;
            let after = *last_level.get(lane).or_bug()?;
            let from_base = after.wrapping_sub(*base.get_or_insert(after.wrapping_sub(SPREAD)));
            debug_assert!(from_base <= 2 * SPREAD);
            Ok(from_base.into())
        })?;
        let (first_pawn, hop) = (*first_pawn.get_or_insert(pawn), distances[node.knight][pawn]);
        (node, moves) = (node.after(pawn), moves + u16::from(hop));
        if usize::from(node.count) <= WHOLE {
            let rest = base.or_bug()?.wrapping_add(total as u8 - hop);
            return Ok((first_pawn, moves + u16::from(rest)));
        }
    }
}
