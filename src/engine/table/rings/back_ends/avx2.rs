//! 32 lanes on an x86-64 CPU with AVX2.

use core::arch::x86_64::*;
use core::mem::transmute;

use crate::bug::Bug;
use crate::engine::table::rings::kernel::{self, Job, Kernel};
use crate::engine::table::rings::vector::Vector;

/// If this CPU has the instructions.
pub fn kernel() -> Option<Kernel> {
    #[target_feature(enable = "avx2,bmi1")]
    fn fill(job: &mut Job) -> Result<(), Bug> {
        kernel::fill::<Lanes>(job)
    }
    // This asks the CPU only once: `cpuid` takes microseconds in a virtual machine.
    cpufeatures::new!(has_avx2, "avx2", "bmi1");
    // SAFETY: it is handed out only if the CPU has those instructions.
    let kernel: Kernel = |job| unsafe { fill(job) };
    has_avx2::get().then_some(kernel)
}

/// Private, so that only `kernel` can run its instructions.
#[derive(Clone, Copy)]
struct Lanes(__m256i);

impl Vector for Lanes {
    #[inline(always)]
    fn splat(byte: u8) -> Self {
        Self::load(&[byte; 32])
    }

    #[inline(always)]
    fn load(bytes: &[u8; 32]) -> Self {
        // SAFETY: any 32 bytes are a vector.
        Self(unsafe { transmute::<[u8; 32], __m256i>(*bytes) })
    }

    #[inline(always)]
    fn from_halves(low: &[u8; 16], high: &[u8; 16]) -> Self {
        // SAFETY: the CPU has AVX2, and each load is of 16 bytes at any address.
        Self(unsafe { _mm256_loadu2_m128i(high.as_ptr().cast(), low.as_ptr().cast()) })
    }

    #[inline(always)]
    fn store(self, bytes: &mut [u8; 32]) {
        // SAFETY: a vector is 32 bytes, with no padding.
        *bytes = unsafe { transmute::<__m256i, [u8; 32]>(self.0) };
    }

    #[inline(always)]
    fn store_low(self, bytes: &mut [u8; 16]) {
        // SAFETY: the CPU has AVX2, and the store is of 16 bytes at any address.
        unsafe { _mm_storeu_si128(bytes.as_mut_ptr().cast(), _mm256_castsi256_si128(self.0)) }
    }

    #[inline(always)]
    fn store_high(self, bytes: &mut [u8; 16]) {
        // SAFETY: as for `store_low`.
        unsafe {
            _mm_storeu_si128(bytes.as_mut_ptr().cast(), _mm256_extracti128_si256::<1>(self.0))
        }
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
