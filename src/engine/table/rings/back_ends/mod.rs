//! The kernel, compiled for each instruction set. build.rs sets `vectors` for just these targets.

#![allow(unsafe_code)]

#[cfg(target_arch = "x86_64")]
mod avx2;
#[cfg(target_arch = "x86_64")]
mod avx512;
#[cfg_attr(any(target_arch = "x86", target_arch = "x86_64"), path = "sse.rs")]
#[cfg_attr(target_arch = "aarch64", path = "neon.rs")]
#[cfg_attr(target_arch = "wasm32", path = "simd128.rs")]
mod baseline;
mod plain;

use super::kernel::{self, Fill};
use super::layout;
use super::schedule::{FOR_FOUR_RINGS, FOR_TWO_RINGS, Schedule};
use super::shape::{FOUR_RINGS, TWO_RINGS};
use super::vector::Halves;

/// A schedule, and code for its number of lanes that this CPU can run.
#[derive(Clone, Copy)]
pub struct Kernel {
    pub(super) schedule: &'static Schedule,
    pub(super) fill: Fill,
}

/// One instruction set's kernel for a game of so many pawns, unless the game is too small or too large.
pub type Kernels = fn(usize) -> Option<Kernel>;

impl Kernel {
    #[inline]
    fn two_rings(n: usize, fill: Fill) -> Option<Self> {
        Some(Self { schedule: Schedule::find(FOR_TWO_RINGS, n)?, fill })
    }

    #[inline]
    fn four_rings(n: usize, fill: Fill) -> Option<Self> {
        Some(Self { schedule: Schedule::find(FOR_FOUR_RINGS, n)?, fill })
    }

    /// The rows of the table that it takes.
    pub fn rows(self) -> usize {
        layout::rows(self.schedule)
    }
}

/// An instruction set's name, and a function that gives its kernels if this CPU has it.
type InstructionSet = (&'static str, fn() -> Option<Kernels>);

/// Widest first.
const INSTRUCTION_SETS: &[InstructionSet] = &[
    #[cfg(target_arch = "x86_64")]
    ("AVX-512", avx512::kernels),
    #[cfg(target_arch = "x86_64")]
    ("AVX2", avx2::kernels),
    #[cfg(any(target_arch = "x86", target_arch = "x86_64"))]
    ("SSSE3", baseline::ssse3_kernels),
    (baseline::NAME, || {
        Some(|n| Kernel::two_rings(n, kernel::fill::<TWO_RINGS, Halves<baseline::Lanes>>))
    }),
];

/// Those that this CPU can run, widest first, with their names.
pub fn available() -> impl Iterator<Item = (&'static str, Kernels)> + Clone {
    INSTRUCTION_SETS.iter().filter_map(|&(name, kernels)| Some((name, kernels()?)))
}

/// Kernels with a loop for each vector operation: one for each shape of vector.
#[inline] // Only a caller compiles them.
pub fn plain_kernels() -> [(&'static str, Kernels); 2] {
    let two: Kernels = |n| Kernel::two_rings(n, kernel::fill::<TWO_RINGS, plain::Lanes<_>>);
    let four: Kernels = |n| Kernel::four_rings(n, kernel::fill::<FOUR_RINGS, plain::Lanes<_>>);
    [("30 plain lanes", two), ("60 plain lanes", four)]
}
