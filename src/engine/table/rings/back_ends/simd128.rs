//! 16 lanes in WebAssembly.

use core::arch::wasm32::*;
use core::mem::transmute;

use crate::engine::table::rings::vector::{Half, Ring};

pub const NAME: &str = "simd128";

#[derive(Clone, Copy)]
pub struct Lanes(v128);

impl Half for Lanes {
    #[inline(always)]
    fn from_bytes(bytes: [u8; 16]) -> Self {
        // SAFETY: any 16 bytes are a vector.
        Self(unsafe { transmute::<[u8; 16], v128>(bytes) })
    }

    #[inline(always)]
    fn turned(ring: &Ring, turn: &[u8; 16], _: usize) -> Self {
        Self(u8x16_swizzle(Self::from_bytes(ring.lanes).0, Self::from_bytes(*turn).0))
    }

    #[inline(always)]
    fn to_bytes(self) -> [u8; 16] {
        // SAFETY: a vector is 16 bytes, with no padding.
        unsafe { transmute::<v128, [u8; 16]>(self.0) }
    }

    #[inline(always)]
    fn add(self, other: Self) -> Self {
        Self(u8x16_add(self.0, other.0))
    }

    #[inline(always)]
    fn sub(self, other: Self) -> Self {
        Self(u8x16_sub(self.0, other.0))
    }

    #[inline(always)]
    fn min(self, other: Self) -> Self {
        Self(u8x16_min(self.0, other.0))
    }

    #[inline(always)]
    fn max(self, other: Self) -> Self {
        Self(u8x16_max(self.0, other.0))
    }
}
