//! The order of the rings' work. plan.rs writes it, and asserts every order and range that is stated here.

use core::ops::Range;

use super::shape::RING;
use super::source::Source;
use crate::bug::{Bug, OrBug};

/// All the work for games of one size. Only this file can make one.
pub struct Schedule {
    /// The pawns in the game, which are fewer than `RING`.
    n: usize,
    lanes: usize,
    /// The byte shuffles, of `lanes` bytes each. Turn `t` brings lane `t` of a part to its lane 0, and
    /// to every other lane the same value for that lane's names of the pawns.
    turns: &'static [u8],
    /// By the pawns left, from 0 to `n`.
    levels: &'static [Level],
}

/// The leaders with one number of pawns left.
pub struct Level {
    /// Its place among all the slots. The first and last are spare, so a load may overlap any other.
    pub slots: Range<usize>,
    /// In order of their pawns. Their slots follow each other, and fill the rest of the level.
    pub leaders: &'static [Leader],
    /// One for each pawn of each leader, lowest first. A leader's lowest is always pawn 0.
    pub sources: &'static [Source],
}

/// A set of pawns that is the least of its images.
pub struct Leader {
    pub pawns: u16,
    /// The captured pawns for which it has a slot. Only the set of all the pawns has none. A leader that
    /// is its own image needs fewer, since one slot then serves several.
    pub targets: u16,
    /// Counted from its level's first.
    pub first_slot: u16,
}

/// Keeps each turn within one cache line.
#[repr(align(64))]
struct Aligned<T>(T);

include!(concat!(env!("OUT_DIR"), "/schedules.rs"));

impl Schedule {
    /// The one of these for a game of `n` pawns.
    #[inline]
    pub fn find(schedules: &'static [Self], n: usize) -> Option<&'static Self> {
        schedules.get(n.checked_sub(schedules.first()?.n)?)
    }

    #[inline(always)]
    pub fn pawns(&self) -> usize {
        self.n
    }

    #[inline(always)]
    pub fn lanes(&self) -> usize {
        self.lanes
    }

    #[inline(always)]
    pub fn turns(&self) -> &'static [u8] {
        self.turns
    }

    pub fn slots(&self) -> usize {
        self.levels.last().map_or(0, |level| level.slots.end)
    }

    /// The levels with `size - 1` and `size` pawns left.
    #[inline(always)]
    pub fn levels(&self, size: usize) -> Result<&'static [Level; 2], Bug> {
        self.levels.get(size.wrapping_sub(1)..).and_then(<[_]>::first_chunk).or_bug()
    }

    /// What a lane calls a pawn. Turn `pawn` has that name in each of its lanes.
    #[inline(always)]
    pub fn name(&self, lane: usize, pawn: usize) -> Result<usize, Bug> {
        Ok(usize::from(*self.turns.get(pawn * self.lanes + lane).or_bug()?) % RING)
    }
}
