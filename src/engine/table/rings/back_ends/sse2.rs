//! 16 lanes on x86.

#[cfg(target_arch = "x86")]
use core::arch::x86::*;
#[cfg(target_arch = "x86_64")]
use core::arch::x86_64::*;
use core::mem::transmute;

use crate::engine::table::rings::vector::Half;

pub const NAME: &str = "SSE2";

#[derive(Clone, Copy)]
pub struct Lanes(__m128i);

impl Half for Lanes {
    #[inline(always)]
    fn from_bytes(bytes: [u8; 16]) -> Self {
        // SAFETY: any 16 bytes are a vector.
        Self(unsafe { transmute::<[u8; 16], __m128i>(bytes) })
    }

    #[inline(always)]
    fn to_bytes(self) -> [u8; 16] {
        // SAFETY: a vector is 16 bytes, with no padding.
        unsafe { transmute::<__m128i, [u8; 16]>(self.0) }
    }

    #[inline(always)]
    fn add(self, other: Self) -> Self {
        // SAFETY: every CPU of this target has SSE2.
        Self(unsafe { _mm_add_epi8(self.0, other.0) })
    }

    #[inline(always)]
    fn sub(self, other: Self) -> Self {
        // SAFETY: every CPU of this target has SSE2.
        Self(unsafe { _mm_sub_epi8(self.0, other.0) })
    }

    #[inline(always)]
    fn min(self, other: Self) -> Self {
        // SAFETY: every CPU of this target has SSE2.
        Self(unsafe { _mm_min_epu8(self.0, other.0) })
    }

    #[inline(always)]
    fn max(self, other: Self) -> Self {
        // SAFETY: every CPU of this target has SSE2.
        Self(unsafe { _mm_max_epu8(self.0, other.0) })
    }
}
