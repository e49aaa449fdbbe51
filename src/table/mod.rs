//! The table engine: a DP over every set of pawns, after which any position is a look-up.

#[allow(unsafe_code)]
mod backend;
mod costs;
mod kernel;
#[allow(unsafe_code)]
mod lanes;
#[allow(unsafe_code)]
mod scalar;

// Each instruction set has a file of its own; vectors.rs stands in for the other targets.
#[allow(unsafe_code)]
#[cfg_attr(all(target_arch = "x86_64", target_feature = "sse2"), path = "x86.rs")]
#[cfg_attr(all(target_arch = "aarch64", target_feature = "neon"), path = "neon.rs")]
#[cfg_attr(all(target_arch = "wasm32", target_feature = "simd128"), path = "simd128.rs")]
mod vectors;

pub use backend::Backend;
pub use lanes::MAX_LANES;

use crate::bug::{Bug, OrBug};
use crate::distances::Distances;
use crate::known::{Choice, Known};
use crate::node::Node;
use crate::pieces::Piece;
use crate::workspace::Arena;
use kernel::Job;
use lanes::ROW;

/// The most pawns that the table, and so [`max_moves`](crate::max_moves), takes.
pub const TABLE_MAX_PAWNS: usize = 15;

/// The `u16` cells of a table with this many lanes: the costs, and then 16 for each set of pawns.
pub const fn cells(pawns: usize, lanes: usize) -> usize {
    costs::ROWS * ROW * lanes + (ROW << pawns)
}

impl Backend {
    /// The back ends that this CPU has, widest first.
    pub fn available() -> impl Iterator<Item = Self> + Clone {
        vectors::backends().into_iter().flatten().chain([scalar::BACKEND])
    }

    fn cells(self, pawns: usize) -> usize {
        cells(pawns, 1 << self.low)
    }

    /// The fastest back end no wider than `widest` whose table fits in `cells`.
    fn choose(widest: Option<Self>, pawns: usize, cells: usize) -> Option<Self> {
        if pawns > TABLE_MAX_PAWNS {
            return None;
        }
        Self::available().find(|backend| {
            widest.is_none_or(|widest| backend.low <= widest.low)
                && backend.min_pawns <= pawns
                && backend.cells(pawns) <= cells
        })
    }
}

/// Has the alignment of the widest vector.
#[repr(align(64))]
pub struct Aligned;

pub struct Table<'w> {
    /// Aligned for the back end's vectors.
    cells: &'w mut [u16],
    backend: Backend,
    pawns: usize,
    /// The next block to fill, until the table is full.
    next: Option<usize>,
}

impl<'w> Table<'w> {
    /// An empty table in `arena`, or `None`, with nothing taken, if none fits.
    pub fn carve(
        arena: &mut Arena<'w>,
        widest: Option<Backend>,
        distances: &Distances,
        start: Node,
    ) -> Option<Self> {
        let pawns = start.pawns.len();
        let room = arena.0.len().saturating_sub(align_of::<Aligned>()) / size_of::<u16>();
        let backend = Backend::choose(widest, pawns, room)?;
        arena.slot::<Aligned>().ok()?;
        Self::new(arena.slice(backend.cells(pawns), 0).ok()?, Some(backend), distances, start)
    }

    /// An empty table in cells that are [`Aligned`], whatever they hold, or `None` if none fits.
    pub fn new(
        cells: &'w mut [u16],
        widest: Option<Backend>,
        distances: &Distances,
        start: Node,
    ) -> Option<Self> {
        let pawns = start.pawns.len();
        let backend = Backend::choose(widest, pawns, cells.len())?;
        let bob_at_end = (start.sign < 0) == pawns.is_multiple_of(2);
        backend.run(cells, pawns, Job::Prepare { distances, bob_at_end });
        Some(Self { cells, backend, pawns, next: Some(0) })
    }

    /// Fills about `budget` sets. Once the table is full, solves `node`.
    pub fn step(
        &mut self,
        distances: &Distances,
        node: Node,
        known: &mut Known,
        budget: &mut u32,
    ) -> Result<(), Bug> {
        let count = budget.div_ceil(1 << self.backend.low);
        let job = Job::Fill { next: &mut self.next, count, keep_lows: false };
        self.backend.run(self.cells, self.pawns, job);
        if self.next.is_some() {
            *budget = 0;
            return Ok(());
        }
        // The low pawns' vectors are not kept: filling one block again costs less than storing all.
        let block = node.pawns.0 as usize >> self.backend.low;
        let job = Job::Fill { next: &mut Some(block), count: 1, keep_lows: true };
        self.backend.run(self.cells, self.pawns, job);
        let (mut most, mut choice) = (if node.count == 0 { 0 } else { i32::MIN }, Choice::Nothing);
        for pawn in node.pawns {
            let gain =
                node.gain(distances, pawn) + node.sign * i32::from(self.value_after(node, pawn)?);
            if gain > most {
                (most, choice) = (gain, Choice::Best(pawn));
            }
        }
        *known = Known::new(most, most, choice);
        Ok(())
    }

    fn value_after(&self, node: Node, pawn: Piece) -> Result<u16, Bug> {
        let (set, low) = (node.pawns.without(pawn).0 as usize, self.backend.low);
        let vector = (costs::ROWS + (set >> low)) * ROW + pawn as usize;
        let cell = self.cells.get(vector << low | set & ((1 << low) - 1));
        Ok(cell.or_bug()?.cast_signed().unsigned_abs())
    }
}
