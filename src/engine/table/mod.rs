//! The table engine: a DP over every set of pawns, after which any position is a look-up.
//!
//! `T[S][i]` is the value with the set `S` of pawns left and the knight on pawn `i`:
//!
//! ```text
//! T[S][i] = best over j in S of  distance(i, j) + T[S - j][j]       Alice's most, or Bob's least
//! ```
//!
//! `plain` is that DP as written, which serves the chips and the smallest games. `rings` is the same
//! DP on 30 or 60 sets at once, in the same memory.

mod backend;
mod common;
mod plain;
#[cfg(vectors)]
mod rings;

pub use backend::Backend;
pub use common::{Fill, Row, TABLE_MAX_PAWNS};

use crate::bug::Bug;
use crate::engine::known::{Choice, Known};
use crate::engine::node::{Gain, Node};
use crate::moves::distances::Distances;
use backend::Method;
use plain::Plain;
#[cfg(vectors)]
use rings::Rings;

pub enum Table<'w> {
    Plain(Plain<'w>),
    #[cfg(vectors)]
    Rings(Rings<'w>),
}

impl<'w> Table<'w> {
    /// An empty table in the rows that [`Backend::choose`] asked for, whatever they hold.
    pub fn new(rows: &'w mut [Row], method: Method, start: Node) -> Self {
        debug_assert!(
            rows.as_ptr().addr().is_multiple_of(64),
            "a slot must not cross a cache line"
        );
        match method {
            Method::Plain => Self::Plain(Plain::new(rows, start)),
            #[cfg(vectors)]
            Method::Rings(kernel) => Self::Rings(Rings::new(rows, kernel, start)),
        }
    }

    /// A table with no rows.
    pub fn empty(start: Node) -> Self {
        Self::Plain(Plain::new(&mut [], start))
    }

    /// Fills sets, at about one unit of `budget` each.
    pub fn fill(&mut self, distances: &Distances, budget: &mut u32) -> Result<Fill, Bug> {
        match self {
            Self::Plain(plain) => plain.fill(distances, budget),
            #[cfg(vectors)]
            Self::Rings(rings) => rings.fill(distances, budget),
        }
    }

    /// All about a node of this game, from a full table.
    pub fn look_up(&self, distances: &Distances, node: Node) -> Result<Known, Bug> {
        let (pawn, value) = match self {
            _ if node.count == 0 => return Ok(Known::new(0, 0, Choice::Nothing)),
            Self::Plain(plain) => plain.look_up(distances, node)?,
            #[cfg(vectors)]
            Self::Rings(rings) => rings.look_up(distances, node)?,
        };
        let gain = node.sign.times(value as Gain);
        Ok(Known::new(gain, gain, Choice::Best(pawn)))
    }
}
