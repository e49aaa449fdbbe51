//! A game's value from the static table.

use super::lock::{Guard, Lock};
use crate::bug::{Bug, OrBug, bug};
use crate::engine::node::Node;
use crate::engine::table::{Backend, Fill, Table};
use crate::game::{Board, Game};
use crate::moves::distances::{self, Distances};
use crate::moves::flood::{self, Flood};

/// The table, and what its holder keeps between calls.
#[repr(C, align(64))] // The rows start a cache line.
struct Kept {
    rows: [[u16; 16]; 1 << 15],
    /// Flooding takes far longer than solving a small game.
    flood: Flood,
    is_flooded: bool,
    /// Keeping these saves clearing them.
    distances: Distances,
}

static KEPT: Lock<Kept> = Lock::new(Kept {
    rows: [[0; _]; _],
    flood: [[0; _]; _],
    is_flooded: false,
    distances: [[0; _]; _],
});

/// The use of the static table, until this is dropped.
pub struct Lease(Guard<'static, Kept>);

impl Lease {
    /// `None`, at once, if another caller has the table.
    #[inline(never)] // It has several callers.
    pub fn take() -> Option<Self> {
        KEPT.try_lock().map(Self)
    }

    /// The value of a game by the puzzle's rules.
    #[inline(never)] // Its locals are off the stack during a search.
    pub fn solve(mut self, widest: Option<Backend>, game: &Game) -> Result<u16, Bug> {
        let Kept { rows, flood, is_flooded, distances } = &mut *self.0;
        if !*is_flooded {
            flood::fill(flood, Board::default())?;
            *is_flooded = true;
        }
        distances::fill(distances, flood, game)?;
        let start = Node::start(game);
        let (method, _) = Backend::choose(widest, start.count, rows.len()).or_bug()?;
        let mut table = Table::new(rows, method, start);
        let Fill::Full = table.fill(distances, &mut { u32::MAX })? else { return Err(bug()) };
        Ok(table.look_up(distances, start)?.secured() as u16)
    }
}
