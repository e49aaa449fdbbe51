//! Four rings in one vector, on an x86-64 CPU with AVX-512 VBMI.

use core::arch::x86_64::*;
use core::mem::transmute;

use super::{Kernel, Kernels, avx2};
use crate::bug::Bug;
use crate::engine::table::rings::kernel::{self, Job};
use crate::engine::table::rings::vector::Vector;

/// If this CPU has the instructions, and the operating system saves their registers. Only 15 pawns have
/// four rings, so smaller games get AVX2's kernel.
pub fn kernels() -> Option<Kernels> {
    #[target_feature(enable = "avx512vbmi,bmi1")]
    fn fill(job: &mut Job) -> Result<(), Bug> {
        kernel::fill::<64, Lanes>(job)
    }
    // For these names, cpufeatures also asks the operating system, through `xgetbv`.
    cpufeatures::new!(has_vbmi, "avx512f", "avx512bw", "avx512vbmi", "bmi1");
    let kernels: Kernels = |n| {
        // SAFETY: it is handed out only if the CPU has those instructions.
        Kernel::four_rings(n, |job| unsafe { fill(job) }).or_else(|| avx2::kernels()?(n))
    };
    has_vbmi::get().then_some(kernels)
}

/// Private, so that only `kernels` can run its instructions.
#[derive(Clone, Copy)]
struct Lanes(__m512i);

impl Vector<64> for Lanes {
    #[inline(always)]
    fn load(slot: &[u8; 64]) -> Self {
        // SAFETY: any 64 bytes are a vector.
        Self(unsafe { transmute::<[u8; 64], __m512i>(*slot) })
    }

    #[inline(always)]
    unsafe fn turned(level: &[u8], part: usize, turn: &[u8; 64], _: usize) -> Self {
        // SAFETY: a part is a whole slot here, and the caller promises that one starts at `part`.
        let slot = Self::load(unsafe { &*level.get_unchecked(part..part + 64).as_ptr().cast() });
        // SAFETY: the CPU has AVX-512 VBMI.
        Self(unsafe { _mm512_permutexvar_epi8(Self::load(turn).0, slot.0) })
    }

    #[inline(always)]
    fn store(self, slot: &mut [u8; 64]) {
        // SAFETY: a vector is 64 bytes, with no padding.
        *slot = unsafe { transmute::<__m512i, [u8; 64]>(self.0) };
    }

    #[inline(always)]
    fn add(self, other: Self) -> Self {
        // SAFETY: the CPU has AVX-512.
        Self(unsafe { _mm512_add_epi8(self.0, other.0) })
    }

    #[inline(always)]
    fn sub(self, other: Self) -> Self {
        // SAFETY: the CPU has AVX-512.
        Self(unsafe { _mm512_sub_epi8(self.0, other.0) })
    }

    #[inline(always)]
    fn min(self, other: Self) -> Self {
        // SAFETY: the CPU has AVX-512.
        Self(unsafe { _mm512_min_epu8(self.0, other.0) })
    }

    #[inline(always)]
    fn max(self, other: Self) -> Self {
        // SAFETY: the CPU has AVX-512.
        Self(unsafe { _mm512_max_epu8(self.0, other.0) })
    }
}
