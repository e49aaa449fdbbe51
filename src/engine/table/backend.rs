//! The choice of a back end: the plain DP, or the rings on one instruction set.

use super::common::TABLE_MAX_PAWNS;
#[cfg(vectors)]
use super::rings::{self, Kernel};

/// With no vectors there is none, so a chip links neither the rings nor their schedule.
#[cfg(not(vectors))]
#[derive(Clone, Copy)]
pub(super) enum Kernel {}

/// A way to fill the table. Holding one proves that this CPU can run it.
#[derive(Clone, Copy)]
pub struct Backend {
    /// The instruction set.
    pub name: &'static str,
    pub(super) kernel: Option<Kernel>,
}

impl Backend {
    pub(crate) const PLAIN: Self = Self { name: "scalar", kernel: None };

    /// The back ends that this CPU has, widest first.
    pub fn available() -> impl Iterator<Item = Self> + Clone {
        #[cfg(vectors)]
        let rings = rings::kernels().map(|(name, kernel)| Self { name, kernel: Some(kernel) });
        #[cfg(not(vectors))]
        let rings = core::iter::empty();
        rings.chain([Self::PLAIN])
    }

    /// The rings with a loop for each vector operation. That gains nothing, so it is never chosen.
    #[cfg(vectors)]
    #[inline] // Only a caller compiles its kernel.
    #[must_use]
    pub fn plain_lanes() -> Self {
        Self { name: "plain lanes", kernel: Some(rings::plain_kernel()) }
    }

    /// `widest` or the fastest, or else the plain DP, and the rows that it takes, if they fit.
    pub(crate) fn choose(widest: Option<Self>, pawns: u8, room: usize) -> Option<(Self, usize)> {
        let n = usize::from(pawns);
        let backend = widest.or_else(|| Self::available().next())?;
        if let Some(rows) = backend.ring_rows(n).filter(|&rows| rows <= room) {
            return Some((backend, rows));
        }
        (n <= TABLE_MAX_PAWNS && 1 << n <= room).then(|| (Self::PLAIN, 1 << n))
    }

    #[cfg(vectors)]
    fn ring_rows(self, n: usize) -> Option<usize> {
        self.kernel.and(rings::rows(n))
    }

    #[cfg(not(vectors))]
    fn ring_rows(self, _: usize) -> Option<usize> {
        self.kernel.map(|kernel| match kernel {})
    }
}
