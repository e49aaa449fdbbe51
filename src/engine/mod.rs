//! The choice between the two engines, which the workspace's size makes.

pub mod known;
pub mod node;
mod search;
pub mod table;

use crate::bug::Bug;
use crate::engine::known::{Goal, Known};
use crate::engine::node::Node;
use crate::engine::search::Search;
use crate::engine::table::{Backend, Fill, Row, TABLE_MAX_PAWNS, Table};
use crate::game::MAX_PAWNS;
use crate::moves::distances::Distances;
use crate::workspace::Arena;

/// The workspace size, in bytes, that every legal game accepts.
pub const WORKSPACE_MIN: usize = 4096;

/// The workspace size, in bytes, to give a microcontroller's solver for up to 15 pawns. It is about twice
/// as fast as [`WORKSPACE_MIN`].
pub const WORKSPACE_CHIP: usize = 8192;

/// The workspace size, in bytes, for full speed, or `None` for more than [`MAX_PAWNS`].
///
/// Up to [`TABLE_MAX_PAWNS`] it holds the table, which makes the rest of the game look-ups. Less
/// gives the same results by a search. That is slower, except that a chip with no vector unit
/// searches out the first answer of a large game sooner than it fills the table. Where `usize` has
/// 16 bits, a size that does not fit is `usize::MAX`.
///
/// ```
/// use knight_pawns::{Workspace, workspace_size};
///
/// let workspace = Workspace::<{ workspace_size(8).unwrap() }>::new();
/// assert_eq!(workspace.len(), 12 * 1024);
/// ```
#[must_use]
pub const fn workspace_size(pawns: usize) -> Option<usize> {
    const LEAST: u32 = WORKSPACE_MIN as u32;
    const ROW: u32 = size_of::<Row>() as u32;
    let bytes = match pawns {
        // The plain DP's rows. The rings are used from 5 pawns where they fit, but their costs alone
        // take 8 KiB. Below 9 pawns the flood takes most of the time anyway.
        0..=8 => LEAST + (ROW << pawns),
        // The rings take far less than the plain DP, but these sizes are promised.
        9..=TABLE_MAX_PAWNS => LEAST + (ROW << pawns) + (32 << 10),
        // As much as the search's cache has a use for.
        16..=20 => 2 << 20,
        21..=MAX_PAWNS => 8 << 20,
        _ => return None,
    };
    let fits = bytes as usize as u32 == bytes;
    Some(if fits { bytes as usize } else { usize::MAX })
}

/// A table that starts on one is faster.
#[repr(align(64))]
struct CacheLine;

pub enum Engine<'w> {
    Table(Table<'w>),
    Search(&'w mut Search<'w>),
}

impl<'w> Engine<'w> {
    /// The table if it fits, or else a search with all the room as its cache.
    #[inline(never)] // Its locals are off the stack during the flood.
    pub fn new(mut arena: Arena<'w>, widest: Option<Backend>, start: Node) -> Result<Self, Bug> {
        let room = arena.0.len().saturating_sub(align_of::<CacheLine>()) / size_of::<Row>();
        let Some((method, rows)) = Backend::choose(widest, start.count, room) else {
            return Search::new(arena, start.count).map(Self::Search);
        };
        arena.slot::<CacheLine>()?;
        let cells = arena.slice(rows * size_of::<Row>() / size_of::<u16>(), 0)?;
        Ok(Self::Table(Table::new(cells.as_chunks_mut().0, method, start)))
    }

    /// One that borrows no memory, and must be given no work.
    pub fn idle(start: Node) -> Self {
        Self::Table(Table::empty(start))
    }

    /// Turns to another position of the same game, keeping what was computed.
    pub fn begin(&mut self) {
        if let Self::Search(search) = self {
            search.begin();
        }
    }

    /// Works on `node`, the position last begun, until `known` meets the goal or the budget is
    /// spent. Returns what is left of it.
    pub fn step(
        &mut self,
        distances: &Distances,
        node: Node,
        known: &mut Known,
        goal: Goal,
        mut budget: u32,
    ) -> Result<u32, Bug> {
        let before = *known;
        match self {
            Self::Table(_) if known.meets(goal) => {}
            Self::Table(table) => match table.fill(distances, &mut budget)? {
                Fill::NotYet => {}
                Fill::Full => *known = table.look_up(distances, node)?,
            },
            Self::Search(search) => search.step(distances, node, known, goal, &mut budget)?,
        }
        debug_assert!(before.secured() <= known.secured() && known.possible() <= before.possible());
        debug_assert!(known.meets(goal) || budget == 0);
        Ok(budget)
    }
}
