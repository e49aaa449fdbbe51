//! The table engine: a DP over every set of pawns, after which any position is a look-up.
//!
//! `T[S][i]` is the value with the set `S` of pawns left and the knight on pawn `i`:
//!
//! ```text
//! T[S][i] = best over j in S of  distance(i, j) + T[S - j][j]       Alice's most, or Bob's least
//! ```
//!
//! This file is that DP as written, which serves the chips and the smallest games. `rings` is the
//! same DP on 30 sets at once, in the same table.

mod backend;
mod rings;

pub use backend::Backend;

use crate::bug::{Bug, OrBug};
use crate::engine::known::{Choice, Known};
use crate::engine::node::Node;
use crate::game::pieces::{ByPiece, Piece};
use crate::moves::distances::Distances;

/// The most pawns that the table, and so [`max_moves`](crate::max_moves), takes.
pub const TABLE_MAX_PAWNS: usize = 15;

/// The table of [`max_moves`](crate::max_moves). A solver has its own rows, in its workspace.
#[cfg(static_table)]
pub static TABLE: crate::one_call::lock::Lock<[[u16; 16]; 1 << 15]> =
    crate::one_call::lock::Lock::new([[0; _]; _]);

/// `T[S]`: a cell for each pawn, and a spare.
pub type Row = [u16; 16];
const _: () = assert!(TABLE_MAX_PAWNS < 16, "each `% 16` must leave a pawn or a count as it is");

/// The value with no pawn left, and so no capture to choose.
const GAME_OVER: u32 = 0;

/// Fills `T[set]` from the rows of its subsets.
fn fill_row(rows: &mut [Row], distances: &Distances, start: Node, set: u32) -> Result<(), Bug> {
    let (subsets, rest) = rows.split_at_mut_checked(set as usize).or_bug()?;
    let (row, mut left, mut captured) = (rest.first_mut().or_bug()?, set, start.pawns.0 ^ set);
    let mut captures = heapless::Vec::<(&ByPiece<u8>, u32), 16>::new();
    while left != 0 {
        let j = take_lowest(&mut left);
        let after = subsets.get((set ^ 1 << j) as usize).or_bug()?[j];
        captures.push((&distances[j], after.into())).or_bug()?;
    }
    debug_assert_eq!(captures.len(), set.count_ones() as usize);
    let bob = start.bob_moves_with(captures.len());
    while captured != 0 {
        let i = take_lowest(&mut captured);
        let totals = captures.iter().map(|(to_j, after)| u32::from(to_j[i % 16]) + after);
        row[i] = if bob { totals.min() } else { totals.max() }.unwrap_or(GAME_OVER) as u16;
    }
    Ok(())
}

/// Takes the first pawn out of a set. The remainder only shows the compiler its range.
#[inline(always)]
fn take_lowest(set: &mut u32) -> usize {
    debug_assert!(*set != 0);
    let pawn = set.trailing_zeros() as usize % 16;
    *set &= set.wrapping_sub(1);
    pawn
}

pub struct Table<'w> {
    rows: &'w mut [Row],
    backend: Backend,
    start: Node,
    /// The sets filled, in numerical order. For the rings, the leaders filled that have `size` pawns.
    done: usize,
    size: usize,
}

#[must_use]
pub enum Fill {
    NotYet,
    Full,
}

impl<'w> Table<'w> {
    /// An empty table in as many rows as the back end takes, whatever they hold.
    pub fn new(rows: &'w mut [Row], backend: Backend, start: Node) -> Self {
        debug_assert!(rows.as_ptr().addr().is_multiple_of(64), "a slot must be one cache line");
        Self { rows, backend, start, done: 0, size: 0 }
    }

    /// Fills sets, at one unit of `budget` each.
    pub fn fill(&mut self, distances: &Distances, budget: &mut u32) -> Result<Fill, Bug> {
        if let Some(fill_rings) = self.backend.rings() {
            return fill_rings(self, distances, budget);
        }
        let all = self.start.pawns.0 as usize;
        while self.done < all && *budget > 0 {
            fill_row(self.rows, distances, self.start, self.done as u32)?;
            (self.done, *budget) = (self.done + 1, *budget - 1);
        }
        Ok(if self.done < all { Fill::NotYet } else { Fill::Full })
    }

    /// All about a node of this game, from a full table.
    pub fn look_up(&mut self, distances: &Distances, node: Node) -> Result<Known, Bug> {
        let (pawn, value) = match self.backend.rings() {
            _ if node.count == 0 => return Ok(Known::new(0, 0, Choice::Nothing)),
            Some(_) => rings::look_up(self, distances, node)?,
            None => best(distances, node, |j| {
                let row = self.rows.get(node.pawns.without(j).0 as usize).or_bug()?;
                row.get(j as usize).copied().or_bug()
            })?,
        };
        let gain = node.sign * i32::from(value);
        Ok(Known::new(gain, gain, Choice::Best(pawn)))
    }
}

/// The mover's first best capture and its total, given the value after each.
fn best(
    distances: &Distances,
    node: Node,
    mut after: impl FnMut(Piece) -> Result<u16, Bug>,
) -> Result<(Piece, u16), Bug> {
    let (mut best, mut most) = (None, i32::MIN);
    for pawn in node.pawns {
        let total = u16::from(distances[node.knight][pawn]) + after(pawn)?;
        if node.sign * i32::from(total) > most {
            (best, most) = (Some((pawn, total)), node.sign * i32::from(total));
        }
    }
    best.or_bug()
}
