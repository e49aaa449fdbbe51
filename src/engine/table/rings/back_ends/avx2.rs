//! Two rings in one vector, on an x86-64 CPU with AVX2.

use core::arch::x86_64::*;
use core::mem::transmute;

use super::{Kernel, Kernels};
use crate::bug::Bug;
use crate::engine::table::rings::kernel::{self, Job};
use crate::engine::table::rings::vector::{Vector, two_rings};

/// If this CPU has the instructions.
pub fn kernels() -> Option<Kernels> {
    #[target_feature(enable = "avx2,bmi1")]
    fn fill(job: &mut Job) -> Result<(), Bug> {
        kernel::fill::<32, Lanes>(job)
    }
    // This asks the CPU only once: `cpuid` takes microseconds in a virtual machine.
    cpufeatures::new!(has_avx2, "avx2", "bmi1");
    // SAFETY: it is handed out only if the CPU has those instructions.
    let kernels: Kernels = |n| Kernel::two_rings(n, |job| unsafe { fill(job) });
    has_avx2::get().then_some(kernels)
}

/// Private, so that only `kernels` can run its instructions.
#[derive(Clone, Copy)]
struct Lanes(__m256i);

impl Vector<32> for Lanes {
    #[inline(always)]
    fn load(slot: &[u8; 32]) -> Self {
        // SAFETY: any 32 bytes are a vector.
        Self(unsafe { transmute::<[u8; 32], __m256i>(*slot) })
    }

    /// The shuffle stays within each half of the vector, so the loads put the rings in order.
    #[inline(always)]
    unsafe fn turned(level: &[u8], part: usize, turn: &[u8; 32], _: usize) -> Self {
        // SAFETY: the caller's promise.
        let (low, high) = unsafe { two_rings(level, part) };
        // SAFETY: the CPU has AVX2, and each load is of 16 bytes at any address.
        let rings =
            unsafe { _mm256_loadu2_m128i(high.lanes.as_ptr().cast(), low.lanes.as_ptr().cast()) };
        // SAFETY: the CPU has AVX2.
        Self(unsafe { _mm256_shuffle_epi8(rings, Self::load(turn).0) })
    }

    #[inline(always)]
    fn store(self, slot: &mut [u8; 32]) {
        // SAFETY: a vector is 32 bytes, with no padding.
        *slot = unsafe { transmute::<__m256i, [u8; 32]>(self.0) };
    }

    #[inline(always)]
    fn add(self, other: Self) -> Self {
        // SAFETY: the CPU has AVX2.
        Self(unsafe { _mm256_add_epi8(self.0, other.0) })
    }

    #[inline(always)]
    fn sub(self, other: Self) -> Self {
        // SAFETY: the CPU has AVX2.
        Self(unsafe { _mm256_sub_epi8(self.0, other.0) })
    }

    #[inline(always)]
    fn min(self, other: Self) -> Self {
        // SAFETY: the CPU has AVX2.
        Self(unsafe { _mm256_min_epu8(self.0, other.0) })
    }

    #[inline(always)]
    fn max(self, other: Self) -> Self {
        // SAFETY: the CPU has AVX2.
        Self(unsafe { _mm256_max_epu8(self.0, other.0) })
    }
}
