//! 16 lanes on AArch64.

use core::arch::aarch64::*;
use core::mem::transmute;

use crate::engine::table::rings::vector::{Half, Ring};

pub const NAME: &str = "NEON";

#[derive(Clone, Copy)]
pub struct Lanes(uint8x16_t);

impl Half for Lanes {
    #[inline(always)]
    fn from_bytes(bytes: [u8; 16]) -> Self {
        // SAFETY: any 16 bytes are a vector.
        Self(unsafe { transmute::<[u8; 16], uint8x16_t>(bytes) })
    }

    #[inline(always)]
    fn turned(ring: &Ring, turn: &[u8; 16], _: usize) -> Self {
        // SAFETY: every CPU of this target has NEON.
        Self(unsafe { vqtbl1q_u8(Self::from_bytes(ring.lanes).0, Self::from_bytes(*turn).0) })
    }

    #[inline(always)]
    fn to_bytes(self) -> [u8; 16] {
        // SAFETY: a vector is 16 bytes, with no padding.
        unsafe { transmute::<uint8x16_t, [u8; 16]>(self.0) }
    }

    #[inline(always)]
    fn add(self, other: Self) -> Self {
        // SAFETY: every CPU of this target has NEON.
        Self(unsafe { vaddq_u8(self.0, other.0) })
    }

    #[inline(always)]
    fn sub(self, other: Self) -> Self {
        // SAFETY: every CPU of this target has NEON.
        Self(unsafe { vsubq_u8(self.0, other.0) })
    }

    #[inline(always)]
    fn min(self, other: Self) -> Self {
        // SAFETY: every CPU of this target has NEON.
        Self(unsafe { vminq_u8(self.0, other.0) })
    }

    #[inline(always)]
    fn max(self, other: Self) -> Self {
        // SAFETY: every CPU of this target has NEON.
        Self(unsafe { vmaxq_u8(self.0, other.0) })
    }
}
