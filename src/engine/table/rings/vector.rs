//! The few operations that the kernel needs on a vector. Each must be inlined to be worth anything.

#![allow(unsafe_code)]

use super::layout::Slot;
use super::shape::{RING, TWO_RINGS};

/// Lanes of a byte each. Sums and differences wrap.
pub trait Vector<const LANES: usize>: Copy {
    fn load(slot: &Slot<LANES>) -> Self;
    /// Loads the slot that holds byte `part` of `level`, and shuffles it by `turn`, as
    /// [`place`](super::layout::place) says. Only the first `n` lanes of each ring need be right.
    ///
    /// # Safety
    ///
    /// `level` must be whole slots, and `part` must start a part of one that is neither first nor last.
    unsafe fn turned(level: &[u8], part: usize, turn: &Slot<LANES>, n: usize) -> Self;
    fn store(self, slot: &mut Slot<LANES>);
    fn add(self, other: Self) -> Self;
    fn sub(self, other: Self) -> Self;
    fn min(self, other: Self) -> Self;
    fn max(self, other: Self) -> Self;
}

/// The same for one ring, which is all that a vector holds in most instruction sets.
pub trait Half: Copy {
    fn from_bytes(bytes: [u8; RING]) -> Self;
    /// Lane `l` is the ring's lane `turn[l]`. A turn rotates the first `n` lanes, and only those need be
    /// right.
    fn turned(ring: &Ring, turn: &[u8; RING], n: usize) -> Self;
    fn to_bytes(self) -> [u8; RING];
    fn add(self, other: Self) -> Self;
    fn sub(self, other: Self) -> Self;
    fn min(self, other: Self) -> Self;
    fn max(self, other: Self) -> Self;
}

/// A ring in the table. SSE2 turns one by loads that overlap its neighbours.
#[repr(C)]
pub struct Ring {
    before: [u8; RING],
    pub lanes: [u8; RING],
    after: [u8; RING],
}

/// The ring that starts at byte `part`, and the other ring of its slot.
///
/// # Safety
///
/// As for [`Vector::turned`].
#[inline(always)]
pub unsafe fn two_rings(level: &[u8], part: usize) -> (&Ring, &Ring) {
    debug_assert!(
        part.is_multiple_of(RING) && (TWO_RINGS..level.len() - TWO_RINGS).contains(&part)
    );
    let bytes = level.as_ptr().wrapping_sub(RING);
    // SAFETY: the slot and its neighbours lie in `level`, and any bytes at any address are a `Ring`.
    unsafe { (&*bytes.wrapping_add(part).cast(), &*bytes.wrapping_add(part ^ RING).cast()) }
}

#[derive(Clone, Copy)]
pub struct Halves<H> {
    low: H,
    high: H,
}

impl<H: Half> Vector<TWO_RINGS> for Halves<H> {
    #[inline(always)]
    fn load(slot: &Slot<TWO_RINGS>) -> Self {
        let rings = slot.as_chunks().0;
        Self { low: H::from_bytes(rings[0]), high: H::from_bytes(rings[1]) }
    }

    #[inline(always)]
    unsafe fn turned(level: &[u8], part: usize, turn: &Slot<TWO_RINGS>, n: usize) -> Self {
        // SAFETY: the caller's promise.
        let (low, high) = unsafe { two_rings(level, part) };
        let turns = turn.as_chunks().0;
        Self { low: H::turned(low, &turns[0], n), high: H::turned(high, &turns[1], n) }
    }

    #[inline(always)]
    fn store(self, slot: &mut Slot<TWO_RINGS>) {
        let rings = slot.as_chunks_mut().0;
        (rings[0], rings[1]) = (self.low.to_bytes(), self.high.to_bytes());
    }

    #[inline(always)]
    fn add(self, other: Self) -> Self {
        Self { low: self.low.add(other.low), high: self.high.add(other.high) }
    }

    #[inline(always)]
    fn sub(self, other: Self) -> Self {
        Self { low: self.low.sub(other.low), high: self.high.sub(other.high) }
    }

    #[inline(always)]
    fn min(self, other: Self) -> Self {
        Self { low: self.low.min(other.low), high: self.high.min(other.high) }
    }

    #[inline(always)]
    fn max(self, other: Self) -> Self {
        Self { low: self.low.max(other.low), high: self.high.max(other.high) }
    }
}
