//! The choice of a back end: the plain DP, or the rings on one instruction set.

use super::common::TABLE_MAX_PAWNS;
#[cfg(vectors)]
use super::rings::{self, Kernel, Kernels};

/// The ways to fill a table on one instruction set. Holding one proves that this CPU can run them.
#[derive(Clone, Copy)]
pub struct Backend {
    /// The instruction set.
    pub name: &'static str,
    #[cfg(vectors)]
    kernels: Kernels,
}

/// The way to fill one game's table. With no vectors, a chip links neither the rings nor their schedules.
#[derive(Clone, Copy)]
pub enum Method {
    Plain,
    #[cfg(vectors)]
    Rings(Kernel),
}

impl Backend {
    pub(crate) const PLAIN: Self = Self {
        name: "scalar",
        #[cfg(vectors)]
        kernels: |_| None,
    };

    /// The back ends that this CPU has, widest first.
    pub fn available() -> impl Iterator<Item = Self> + Clone {
        #[cfg(vectors)]
        let rings = rings::available().map(|(name, kernels)| Self { name, kernels });
        #[cfg(not(vectors))]
        let rings = core::iter::empty();
        rings.chain([Self::PLAIN])
    }

    /// The rings with a loop for each vector operation. That gains nothing, so they are never chosen.
    #[cfg(vectors)]
    #[inline] // Only a caller compiles their kernels.
    #[must_use]
    pub fn plain_lanes() -> [Self; 2] {
        rings::plain_kernels().map(|(name, kernels)| Self { name, kernels })
    }

    /// The rings of `widest` or of the fastest, or else the plain DP, and the rows that it takes, if they
    /// fit.
    #[cfg_attr(not(vectors), expect(unused_variables))]
    pub(crate) fn choose(widest: Option<Self>, pawns: u8, room: usize) -> Option<(Method, usize)> {
        let n = usize::from(pawns);
        #[cfg(vectors)]
        {
            let fitting =
                |backend: Self| (backend.kernels)(n).filter(|kernel| kernel.rows() <= room);
            // Four rings take a little more room than two, so a narrower back end may fit.
            let fastest = || Self::available().take(2).find_map(fitting);
            if let Some(kernel) = widest.map_or_else(fastest, fitting) {
                return Some((Method::Rings(kernel), kernel.rows()));
            }
        }
        (n <= TABLE_MAX_PAWNS && 1 << n <= room).then(|| (Method::Plain, 1 << n))
    }
}
