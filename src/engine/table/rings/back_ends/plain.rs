//! Lanes as a loop, which says what the other back ends must do.

use core::array::from_fn;

use crate::engine::table::rings::layout::{Slot, place};
use crate::engine::table::rings::vector::Vector;

#[derive(Clone, Copy)]
pub struct Lanes<const LANES: usize>(Slot<LANES>);

impl<const LANES: usize> Lanes<LANES> {
    fn with(self, other: Self, operation: impl Fn(u8, u8) -> u8) -> Self {
        Self(from_fn(|lane| operation(self.0[lane], other.0[lane])))
    }
}

impl<const LANES: usize> Vector<LANES> for Lanes<LANES> {
    fn load(slot: &Slot<LANES>) -> Self {
        Self(*slot)
    }

    /// Only tests run this, so it checks its indexes even in a release build.
    unsafe fn turned(level: &[u8], part: usize, turn: &Slot<LANES>, _: usize) -> Self {
        Self(from_fn(|lane| level[place(LANES, part, lane, turn[lane])]))
    }

    fn store(self, slot: &mut Slot<LANES>) {
        *slot = self.0;
    }

    fn add(self, other: Self) -> Self {
        self.with(other, u8::wrapping_add)
    }

    fn sub(self, other: Self) -> Self {
        self.with(other, u8::wrapping_sub)
    }

    fn min(self, other: Self) -> Self {
        self.with(other, u8::min)
    }

    fn max(self, other: Self) -> Self {
        self.with(other, u8::max)
    }
}
