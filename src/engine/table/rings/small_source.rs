//! The `Source` of source.rs in half the bytes, for WebAssembly, which has to be downloaded. Its offsets
//! are the same, but are worked out each time.

use super::shape::part_lanes;

#[derive(Clone, Copy)]
#[repr(C, packed)]
pub struct Source {
    place: u16,
    pawn: u8,
}

impl Source {
    pub const fn new(_lanes: usize, place: usize, pawn: usize) -> Self {
        Self { place: place as u16, pawn: pawn as u8 }
    }

    #[inline(always)]
    pub fn part(self, lanes: usize) -> usize {
        self.place as usize - self.place as usize % part_lanes(lanes)
    }

    #[inline(always)]
    pub fn turn(self, lanes: usize) -> usize {
        self.place as usize % part_lanes(lanes) * lanes
    }

    #[inline(always)]
    pub fn cost(self, lanes: usize) -> usize {
        self.pawn as usize * lanes
    }

    #[inline(always)]
    pub fn pawn(self, _lanes: usize) -> usize {
        self.pawn as usize
    }
}
