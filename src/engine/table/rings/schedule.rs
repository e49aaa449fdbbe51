//! The order of the rings' work, as plan.rs wrote it.

use crate::bug::{Bug, OrBug};
use crate::engine::table::backend::HAS_VECTORS;

/// The leaders with one number of pawns left.
pub struct Level {
    /// Its first slot. Each leader has one for each pawn that it lacks.
    pub start: usize,
    pub leaders: &'static [u16],
    /// For each leader `S` and `j` in it, where `T[S - j][j]` lies in the last level.
    pub sources: &'static [u16],
}

static SCHEDULES: [&[Level]; 16] = include!(concat!(env!("OUT_DIR"), "/schedules.rs"));

/// The levels with `size - 1` and `size` pawns left, in a game of `n`.
#[inline(always)]
pub fn levels(n: usize, size: usize) -> Result<&'static [Level; 2], Bug> {
    let all = if HAS_VECTORS { *SCHEDULES.get(n).or_bug()? } else { &[] };
    all.get(size - 1..).and_then(<[_]>::first_chunk).or_bug()
}

/// The bytes at which a source's two rings start. The first is at 0 to 15 or 32 to 47 of a slot, so a
/// source counts only those bytes. The mirror image is in the other ring, as far back from byte 48.
#[inline(always)]
pub fn offsets(source: u16) -> [usize; 2] {
    let first = usize::from(source) + usize::from(source & !15);
    [first, (first ^ 47) + 1]
}

#[test]
fn every_load_lies_in_the_last_level() {
    for pair in SCHEDULES.iter().flat_map(|levels| levels.windows(2)) {
        let end = pair[1].sources.iter().flat_map(|&source| offsets(source)).max();
        assert!(end.unwrap() + 16 <= 64 * (pair[1].start - pair[0].start));
    }
}
