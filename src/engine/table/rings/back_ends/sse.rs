//! 16 lanes on x86, with SSE2 alone or with the byte shuffle of SSSE3.

#[cfg(target_arch = "x86")]
use core::arch::x86::*;
#[cfg(target_arch = "x86_64")]
use core::arch::x86_64::*;
use core::mem::transmute;

use super::{Kernel, Kernels};
use crate::bug::Bug;
use crate::engine::table::common::in_row;
use crate::engine::table::rings::kernel::{self, Job};
use crate::engine::table::rings::vector::{Half, Halves, Ring};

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
    fn turned(ring: &Ring, turn: &[u8; 16], n: usize) -> Self {
        if SSSE3 {
            // SAFETY: only `ssse3_kernels` names this type, and it has asked the CPU.
            return Self(unsafe {
                _mm_shuffle_epi8(Self::from_bytes(ring.lanes).0, Self::from_bytes(*turn).0)
            });
        }
        // SSE2 has no byte shuffle. One load moves the ring down to its new first lane, another moves
        // its start up to follow its end, and a mask joins the two.
        const MASKS: [[u8; 16]; 3] = [[u8::MAX; 16], [0; 16], [0; 16]];
        let (n, first) = (in_row(n), in_row(turn[0].into()));
        let around = core::ptr::from_ref(ring).cast::<u8>();
        // SAFETY: every CPU of this target has SSE2. `n` and `first` are under 16, so each load lies
        // within the 48 bytes of `ring` or of `MASKS`.
        Self(unsafe {
            let down = _mm_loadu_si128(around.add(16 + first).cast());
            let up = _mm_loadu_si128(around.add(16 + first - n).cast());
            let mask = _mm_loadu_si128(MASKS.as_flattened().as_ptr().add(16 + first - n).cast());
            _mm_or_si128(_mm_and_si128(mask, down), _mm_andnot_si128(mask, up))
        })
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
