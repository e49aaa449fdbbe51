//! 16 lanes on x86, with SSE2 alone or with the byte shuffle of SSSE3.

#[cfg(target_arch = "x86")]
use core::arch::x86::*;
#[cfg(target_arch = "x86_64")]
use core::arch::x86_64::*;
use core::mem::transmute;

use super::{Kernel, Kernels};
use crate::bug::Bug;
use crate::engine::table::rings::kernel::{self, Job};
use crate::engine::table::rings::vector::{Half, Halves};

pub const NAME: &str = "SSE2";

pub type Lanes = Sse<false>;

/// If this CPU has the instructions.
pub fn ssse3_kernels() -> Option<Kernels> {
    #[target_feature(enable = "ssse3")]
    fn fill(job: &mut Job) -> Result<(), Bug> {
        kernel::fill::<32, Halves<Sse<true>>>(job)
    }
    cpufeatures::new!(has_ssse3, "ssse3");
    // SAFETY: it is handed out only if the CPU has those instructions.
    let kernels: Kernels = |n| Kernel::two_rings(n, |job| unsafe { fill(job) });
    has_ssse3::get().then_some(kernels)
}

#[derive(Clone, Copy)]
pub struct Sse<const SSSE3: bool>(__m128i);

impl<const SSSE3: bool> Half for Sse<SSSE3> {
    #[inline(always)]
    fn from_bytes(bytes: [u8; 16]) -> Self {
        // SAFETY: any 16 bytes are a vector.
        Self(unsafe { transmute::<[u8; 16], __m128i>(bytes) })
    }

    #[inline(always)]
    fn turned(ring: &[u8; 16], turn: &[u8; 16], n: usize) -> Self {
        if SSSE3 {
            // SAFETY: only `ssse3_kernels` names this type, and it has asked the CPU.
            return Self(unsafe {
                _mm_shuffle_epi8(Self::from_bytes(*ring).0, Self::from_bytes(*turn).0)
            });
        }
        // SSE2 has no byte shuffle. But a ring that is written twice in a row holds each of its rotations.
        let (n, first) = (n % 16, usize::from(turn[0]) % 16);
        let mut twice = [0; 32];
        twice[..16].copy_from_slice(ring);
        twice[n..n + 16].copy_from_slice(ring);
        let mut turned = [0; 16];
        turned.copy_from_slice(&twice[first..first + 16]);
        Self::from_bytes(turned)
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
