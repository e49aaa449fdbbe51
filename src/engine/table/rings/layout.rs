//! What the rings keep in the table's rows: the costs, and then the slots, level after level. A value
//! needs only one byte, so each `u16` cell of the table holds two.

#![allow(unsafe_code)]

use super::schedule::Schedule;
use super::shape::{RING, part_lanes};
use crate::bug::{Bug, OrBug};
use crate::engine::table::common::Row;
use crate::moves::flood::MAX_DISTANCE;

/// The most that two values differ by, if one position's captures lead to them. So a lane need keep only
/// a value's low byte.
///
/// `T[S - j][j]` and `T[S - k][k]` are the same game with the squares `j` and `k` swapped. In any order
/// of captures that changes three hops: the first, and those into and out of the swapped pawn. And a
/// bound that holds for every order still holds after each player's choice among them.
pub const SPREAD: u8 = 3 * MAX_DISTANCE;
const _: () = assert!(2 * SPREAD as u32 + MAX_DISTANCE as u32 <= u8::MAX as u32);

/// The low byte of `T[S][i]`, for one leader `S` and one of its targets `i`, and in each lane for that
/// lane's names of the pawns. With five pawns, `S = {0, 2}` and `i = 3`:
///
/// ```text
/// lane  0        1        2        3        4        5..16  16       17       ..  20       21..32
///     ┌────────┬────────┬────────┬────────┬────────┬──────┬────────┬────────┬───┬────────┬───────┐
/// S   │ {0, 2} │ {1, 3} │ {2, 4} │ {3, 0} │ {4, 1} │ spare│ {0, 3} │ {1, 4} │   │ {4, 2} │ spare │
/// i   │ 3      │ 4      │ 0      │ 1      │ 2      │      │ 2      │ 3      │   │ 1      │       │
///     └────────┴────────┴────────┴────────┴────────┴──────┴────────┴────────┴───┴────────┴───────┘
///      ring 0: lane r renames x to r + x                   ring 1: lane 16 + r renames x to r - x
/// ```
///
/// In a slot of four rings, lane `16 * m + r` renames `x` to `r + 2^m * x`. All names are modulo the
/// number of pawns.
pub type Slot<const LANES: usize> = [u8; LANES];

/// `[i][j]` is, in each lane, `SPREAD` more than the distance between that lane's pawns `i` and `j`.
pub type Costs<const LANES: usize> = [[Slot<LANES>; RING]; RING];

/// The slots that the costs take up.
const COST_SLOTS: usize = RING * RING;

/// The table's rows that a schedule takes.
pub fn rows(schedule: &Schedule) -> usize {
    (COST_SLOTS + schedule.slots()) * schedule.lanes() / size_of::<Row>()
}

pub fn as_bytes(rows: &mut [Row]) -> &mut [u8] {
    // SAFETY: any bits are valid as either type.
    unsafe { rows.align_to_mut::<u8>().1 }
}

#[inline(always)]
pub fn split<const LANES: usize>(
    table: &mut [u8],
) -> Result<(&mut Costs<LANES>, &mut [Slot<LANES>]), Bug> {
    let (costs, slots) = table.as_chunks_mut().0.split_at_mut_checked(COST_SLOTS).or_bug()?;
    Ok((costs.as_chunks_mut().0.first_chunk_mut().or_bug()?, slots))
}

/// The table's bytes from this slot on.
pub fn from_slot(table: &[u8], lanes: usize, slot: usize) -> Result<&[u8], Bug> {
    table.get((COST_SLOTS + slot) * lanes..).or_bug()
}

/// The byte of a level that a lane gets, when the slot that holds `part` is turned, and the turn has
/// `taken` in that lane. The first lanes take from that part, and if there is another, the rest from it.
#[inline(always)]
pub fn place(lanes: usize, part: usize, lane: usize, taken: u8) -> usize {
    (part ^ (lane - lane % part_lanes(lanes))) + usize::from(taken)
}
