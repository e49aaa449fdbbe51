//! The static table, and the flag that gives it to one caller at a time.

use core::cell::UnsafeCell;
use core::sync::atomic::{AtomicBool, Ordering};

use crate::distances::{self, Distances};
use crate::flood::{self, Flood, SIDE};
use crate::game::Game;
use crate::position::Position;
use crate::table::{self, Aligned, Backend, MAX_LANES, TABLE_MAX_PAWNS, Table};

#[repr(C)]
struct Memory {
    aligned: Aligned,
    /// The kernel's costs, and then the 2^15 x 16 table.
    cells: [u16; table::cells(TABLE_MAX_PAWNS, MAX_LANES)],
    /// Kept between calls, since flooding takes far longer than solving a small game.
    flood: Flood,
    flooded: bool,
    /// Here and not on the stack, where a searching caller already has its workspace.
    distances: Distances,
}

struct Shared {
    taken: AtomicBool,
    memory: UnsafeCell<Memory>,
}

// SAFETY: `memory` is reached only by the caller who turned `taken` on.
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

/// The game's value, or `None` at once if another caller has the table.
pub fn try_solve(widest: Option<Backend>, game: &Game) -> Option<u16> {
    SHARED.taken.compare_exchange(false, true, Ordering::Acquire, Ordering::Relaxed).ok()?;
    // SAFETY: we turned `taken` on, so no other reference exists, and this one ends before we turn
    // it off. Acquire and release order our accesses after the last holder's.
    let value = unsafe { &mut *SHARED.memory.get() }.solve(widest, game);
    SHARED.taken.store(false, Ordering::Release);
    value
}

impl Memory {
    fn solve(&mut self, widest: Option<Backend>, game: &Game) -> Option<u16> {
        if !self.flooded {
            flood::fill(&mut self.flood);
            self.flooded = true;
        }
        distances::fill(&mut self.distances, &self.flood, game);
        let start = Position::start(game);
        let mut table = Table::new(&mut self.cells, widest, &self.distances, start)?;
        Some(table.step(&self.distances, start, u32::MAX)?.lower)
    }
}
