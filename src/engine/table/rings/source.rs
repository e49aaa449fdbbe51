//! One capture from a leader, as offsets that the kernel can use without any arithmetic.

use super::shape::part_lanes;

/// Where to find `T[S - pawn][pawn]` for a leader `S`. Each field is an offset in bytes.
#[derive(Clone, Copy)]
pub struct Source {
    part: u16,
    turn: u16,
    cost: u16,
}

impl Source {
    /// The value is byte `place` of the level before, whose slots have this many lanes.
    pub const fn new(lanes: usize, place: usize, pawn: usize) -> Self {
        let lane = place % part_lanes(lanes);
        Self {
            part: (place - lane) as u16,
            turn: (lane * lanes) as u16,
            cost: (pawn * lanes) as u16,
        }
    }

    /// Into the level before: the part of a slot that holds the value.
    #[inline(always)]
    pub fn part(self, _lanes: usize) -> usize {
        self.part as usize
    }

    /// Into the schedule's turns: the one that brings the value to lane 0.
    #[inline(always)]
    pub fn turn(self, _lanes: usize) -> usize {
        self.turn as usize
    }

    /// Into a row of the costs: the captured pawn's.
    #[inline(always)]
    pub fn cost(self, _lanes: usize) -> usize {
        self.cost as usize
    }

    #[inline(always)]
    pub fn pawn(self, lanes: usize) -> usize {
        self.cost as usize >> lanes.trailing_zeros()
    }
}
