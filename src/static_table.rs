//! The static table, and the flag that lends it to one caller at a time.

use core::cell::UnsafeCell;
use core::sync::atomic::{AtomicBool, Ordering};

use crate::bug::{Bug, OrBug};
use crate::distances::{self, Distances};
use crate::flood::{self, Flood, SIDE};
use crate::game::Game;
use crate::known::{Choice, Known};
use crate::node::Node;
use crate::table::{self, Aligned, Backend, MAX_LANES, TABLE_MAX_PAWNS, Table};

#[repr(C)]
struct Memory {
    aligned: Aligned,
    /// The kernel's costs, and then the 2^15 x 16 table.
    cells: [u16; table::cells(TABLE_MAX_PAWNS, MAX_LANES)],
    /// Kept between calls, since flooding takes far longer than solving a small game.
    flood: Flood,
    flooded: bool,
    /// Kept too, which saves clearing it.
    distances: Distances,
}

struct Shared {
    taken: AtomicBool,
    memory: UnsafeCell<Memory>,
}

// SAFETY: `memory` is reached only through a `Lease`, which `taken` makes unique.
unsafe impl Sync for Shared {}

/// All zero, so that it lies in `.bss` and costs no flash.
static SHARED: Shared = Shared {
    taken: AtomicBool::new(false),
    memory: UnsafeCell::new(Memory {
        aligned: Aligned,
        cells: [0; _],
        flood: [[0; SIDE]; SIDE],
        flooded: false,
        distances: [[0; _]; _],
    }),
};

/// The use of the static table, until this is dropped.
pub struct Lease(());

impl Lease {
    /// `None`, at once, if another caller has the table.
    pub fn take() -> Option<Self> {
        SHARED.taken.compare_exchange(false, true, Ordering::Acquire, Ordering::Relaxed).ok()?;
        Some(Self(()))
    }

    /// The value of a game of up to `TABLE_MAX_PAWNS`.
    pub fn solve(self, widest: Option<Backend>, game: &Game) -> Result<u16, Bug> {
        // SAFETY: there is one lease at a time, and this reference ends before it does. Acquire and
        // release order our accesses after the last holder's.
        let memory = unsafe { &mut *SHARED.memory.get() };
        if !memory.flooded {
            flood::fill(&mut memory.flood, game.board())?;
            memory.flooded = true;
        }
        distances::fill(&mut memory.distances, &memory.flood, game)?;
        let start = Node::start(game);
        let mut table = Table::new(&mut memory.cells, widest, &memory.distances, start).or_bug()?;
        let mut known = Known::new(0, 0, Choice::Nothing);
        table.step(&memory.distances, start, &mut known, &mut { u32::MAX })?;
        Ok(known.secured() as u16)
    }
}

impl Drop for Lease {
    fn drop(&mut self) {
        SHARED.taken.store(false, Ordering::Release);
    }
}
