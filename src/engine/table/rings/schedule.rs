//! The order of the rings' work, as plan.rs wrote it.

use crate::bug::{Bug, OrBug};

/// The leaders with one number of pawns left.
pub struct Level {
    /// Its first slot. Each leader has one for each pawn that it lacks.
    pub start: usize,
    pub leaders: &'static [u16],
    /// One for each leader `S`, and each `j` in it.
    pub sources: &'static [Source],
}

/// Where `T[S - j][j]` lies in the last level.
#[derive(Clone, Copy)]
pub struct Source(u16);

impl Source {
    /// The bytes at which its two rings start. The first is at 0 to 15 or 32 to 47 of a slot, so a source
    /// counts only those bytes. The mirror image is in the other ring, as far back from byte 48.
    #[inline(always)]
    pub fn rings(self) -> [usize; 2] {
        let first = self.0 as usize + (self.0 & !15) as usize;
        [first, (first ^ 47) + 1]
    }
}

/// By the pawns in the game, and then by the pawns left. A game that is too small has no levels.
static SCHEDULES: [&[Level]; 16] = include!(concat!(env!("OUT_DIR"), "/schedules.rs"));

/// How many a game of `n` takes, if it has a schedule.
pub fn slots(n: usize) -> Option<usize> {
    Some(SCHEDULES.get(n)?.last()?.start)
}

/// The levels with `size - 1` and `size` pawns left, in a game of `n`.
#[inline(always)]
pub fn levels(n: usize, size: usize) -> Result<&'static [Level; 2], Bug> {
    SCHEDULES.get(n).or_bug()?.get(size - 1..).and_then(<[_]>::first_chunk).or_bug()
}

#[test]
fn every_load_lies_in_the_last_level() {
    for pair in SCHEDULES.iter().flat_map(|levels| levels.windows(2)) {
        let end = pair[1].sources.iter().flat_map(|source| source.rings()).max();
        assert!(end.unwrap() + 16 <= 64 * (pair[1].start - pair[0].start));
    }
}

#[test]
fn every_leader_has_its_levels_size() {
    for (size, level) in SCHEDULES.iter().flat_map(|levels| levels.iter().enumerate()) {
        assert!(level.leaders.iter().all(|leader| leader.count_ones() as usize == size));
    }
}
