//! The kernel, compiled for each instruction set. build.rs sets `vectors` for just these targets.

#![allow(unsafe_code)]

#[cfg(target_arch = "x86_64")]
mod avx2;
#[cfg_attr(any(target_arch = "x86", target_arch = "x86_64"), path = "sse2.rs")]
#[cfg_attr(target_arch = "aarch64", path = "neon.rs")]
#[cfg_attr(target_arch = "wasm32", path = "simd128.rs")]
mod baseline;
mod plain;

use super::kernel::{self, Kernel};
use super::vector::Halves;

/// Those that this CPU can run, widest first, with their names.
pub fn kernels() -> impl Iterator<Item = (&'static str, Kernel)> + Clone {
    #[cfg(target_arch = "x86_64")]
    let wider = avx2::kernel().map(|kernel| ("AVX2", kernel));
    #[cfg(not(target_arch = "x86_64"))]
    let wider = None;
    let baseline: Kernel = kernel::fill::<Halves<baseline::Lanes>>;
    wider.into_iter().chain([(baseline::NAME, baseline)])
}

#[inline]
pub fn plain_kernel() -> Kernel {
    kernel::fill::<Halves<plain::Lanes>>
}
