//! The choice of a back end: the plain DP, or the rings compiled for an instruction set.

use super::rings::symmetry::MIN_PAWNS;
use super::{Fill, TABLE_MAX_PAWNS, Table, rings};
use crate::bug::Bug;
use crate::moves::distances::Distances;

/// A constant, so that a chip links neither the rings nor their schedule.
pub const HAS_VECTORS: bool =
    cfg!(any(target_feature = "sse2", target_feature = "neon", target_feature = "simd128"));

/// A way to fill the table. Holding one proves that this CPU can run it.
#[derive(Clone, Copy)]
pub struct Backend {
    /// The instruction set.
    pub name: &'static str,
    rings: Option<Kernel>,
}

type Kernel = fn(&mut Table, &Distances, &mut u32) -> Result<Fill, Bug>;

impl Backend {
    pub(crate) const PLAIN: Self = Self { name: "scalar", rings: None };

    /// The back ends that this CPU has, widest first.
    pub fn available() -> impl Iterator<Item = Self> + Clone {
        let other = if cfg!(target_feature = "neon") { "NEON" } else { "simd128" };
        let name = if cfg!(target_feature = "sse2") { "SSE2" } else { other };
        let base = if HAS_VECTORS { Some(Self { name, rings: Some(rings::fill) }) } else { None };
        [avx2(), base, Some(Self::PLAIN)].into_iter().flatten()
    }

    /// `widest` or the fastest, or else the plain DP, and the rows that it takes, if they fit.
    pub(crate) fn choose(widest: Option<Self>, pawns: u8, room: usize) -> Option<(Self, usize)> {
        let (n, backend) = (usize::from(pawns), widest.or_else(|| Self::available().next())?);
        if backend.rings().is_some() && (MIN_PAWNS..=TABLE_MAX_PAWNS).contains(&n) {
            let rows = rings::rows(n).ok()?;
            if rows <= room {
                return Some((backend, rows));
            }
        }
        (n <= TABLE_MAX_PAWNS && 1 << n <= room).then_some((Self::PLAIN, 1 << n))
    }

    pub(super) fn rings(self) -> Option<Kernel> {
        if HAS_VECTORS { self.rings } else { None }
    }
}

#[allow(unsafe_code)]
fn avx2() -> Option<Backend> {
    #[cfg(all(target_arch = "x86_64", target_feature = "sse2"))]
    {
        #[target_feature(enable = "avx2,bmi1")]
        fn fill(table: &mut Table, distances: &Distances, budget: &mut u32) -> Result<Fill, Bug> {
            rings::fill(table, distances, budget)
        }
        // This asks the CPU only once: `cpuid` takes microseconds in a virtual machine.
        cpufeatures::new!(has_avx2, "avx2", "bmi1");
        if has_avx2::get() {
            // SAFETY: the CPU has those instructions.
            let rings: Kernel = |table, moves, budget| unsafe { fill(table, moves, budget) };
            return Some(Backend { name: "AVX2", rings: Some(rings) });
        }
    }
    None
}
