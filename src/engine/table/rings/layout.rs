//! What the rings keep in the table's rows: the costs, and then the slots. Both are bytes, so a `u16`
//! cell holds two.

#![allow(unsafe_code)]

use crate::bug::{Bug, OrBug};
use crate::engine::table::common::Row;
use crate::moves::distances::Distances;
use crate::moves::flood::MAX_DISTANCE;

/// The most that two values differ by, if one position's captures lead to them. So a lane need keep only
/// a value's low byte.
///
/// `T[S - j][j]` and `T[S - k][k]` are the same game with the squares `j` and `k` swapped. In any order
/// of captures that changes three hops: the first, and those into and out of the swapped pawn. And a
/// bound that holds for every order still holds after each player's choice among them.
pub const SPREAD: u8 = 3 * MAX_DISTANCE;
const _: () = assert!(2 * SPREAD as u32 + MAX_DISTANCE as u32 <= u8::MAX as u32);

/// With up to this many pawns left, the low byte is the whole value.
pub const WHOLE: usize = (u8::MAX / MAX_DISTANCE) as usize;

/// Whether this is all of a value with `pawns` left, as their captures cannot add up to 256 more.
pub fn is_whole(low_byte: u8, pawns: u8) -> bool {
    u16::from(pawns) * u16::from(MAX_DISTANCE) < 256 + u16::from(low_byte)
}

/// `[j][i]` is, in each lane, the distance between the images of pawns `i` and `j`.
pub type Costs = [[[u8; 32]; 16]; 16];

/// `T[S][i]` for one leader and one pawn that it lacks. Each ring is there twice in a row, so that a
/// load at an offset turns it. They start at bytes `16 - n` and 16, and at 32 and `32 + n`.
pub type Slot = [u8; 64];

pub fn split(rows: &mut [Row]) -> Result<(&mut Costs, &mut [Slot]), Bug> {
    // SAFETY: any bits are valid as either type.
    let (_, bytes, _) = unsafe { rows.align_to_mut::<u8>() };
    let (costs, slots) = bytes.split_at_mut_checked(size_of::<Costs>()).or_bug()?;
    let costs = costs.as_chunks_mut().0.as_chunks_mut().0.first_chunk_mut().or_bug()?;
    Ok((costs, slots.as_chunks_mut().0))
}

/// The `N` bytes from `at`.
#[inline(always)]
pub fn window<const N: usize>(bytes: &mut [u8], at: usize) -> Result<&mut [u8; N], Bug> {
    bytes.get_mut(at..at + N).and_then(<[_]>::first_chunk_mut).or_bug()
}

pub fn fill_costs(costs: &mut Costs, distances: &Distances, n: usize) -> Result<(), Bug> {
    let n = n % 16;
    let ahead = |i, gap| (if i + gap < n { i + gap } else { i + gap - n }) % 16;
    // The distances between pawns `gap` apart, twice round. All are written before any is read, as a
    // wide load stalls just after narrow stores.
    let mut by_gap = [[0; 32]; 8];
    for gap in 1..n / 2 + 1 {
        for i in 0..n {
            let moves = distances[i % 16][ahead(i, gap)];
            by_gap[gap % 8][i % 16] = moves;
            by_gap[gap % 8][(i + n) % 32] = moves;
        }
    }
    for gap in 1..n / 2 + 1 {
        for i in 0..n {
            let j = ahead(i, gap);
            let ring: [u8; 16] = *window(&mut by_gap[gap % 8], i % 16)?;
            let mirror: [u8; 16] = *window(&mut by_gap[gap % 8], (n - 1 - j) % 16)?;
            for (from, to) in [(i, j), (j, i)] {
                let lanes = &mut costs[from % 16][to % 16];
                *window(lanes, 0)? = ring;
                *window(lanes, 16)? = mirror;
            }
        }
    }
    Ok(())
}

#[test]
fn a_low_byte_is_whole_just_if_no_other_value_has_it() {
    for pawns in 0..16 {
        for low_byte in 0..=u8::MAX {
            let mut larger = 256..=u16::from(pawns) * u16::from(MAX_DISTANCE);
            assert_eq!(is_whole(low_byte, pawns), larger.all(|value| value as u8 != low_byte));
        }
    }
}
