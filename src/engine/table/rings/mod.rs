//! The table's DP on 30 sets at once; docs/how-it-works.md has a picture.
//!
//! Renaming the pawns turns one step of the DP into another with other distances. So only *leaders*
//! are visited, and each lane does the same step for one image of the leader: a *ring* of 16 lanes
//! for its rotations, and another for its mirror image's. No lane depends on another.

mod back_ends;
mod kernel;
mod layout;
mod schedule;
mod symmetry;
mod vector;

pub use back_ends::{kernels, plain_kernel};
pub use kernel::Kernel;

use super::common::{Fill, Row, best};
use crate::bug::{Bug, OrBug};
use crate::engine::node::Node;
use crate::game::pieces::Piece;
use crate::moves::distances::Distances;
use kernel::Job;
use layout::{Costs, SPREAD, Slot};
use symmetry::Symmetry;

/// The rows that a game of `n` pawns takes, unless the rings are not for it.
pub fn rows(n: usize) -> Option<usize> {
    Some((size_of::<Costs>() + schedule::slots(n)? * size_of::<Slot>()) / size_of::<Row>())
}

pub struct Rings<'w> {
    rows: &'w mut [Row],
    kernel: Kernel,
    start: Node,
    /// The pawns left in the level being filled, or 0 before any work.
    size: usize,
    /// That level's leaders that are filled.
    done: usize,
}

impl<'w> Rings<'w> {
    pub fn new(rows: &'w mut [Row], kernel: Kernel, start: Node) -> Self {
        Self { rows, kernel, start, size: 0, done: 0 }
    }

    pub fn fill(&mut self, distances: &Distances, budget: &mut u32) -> Result<Fill, Bug> {
        let n = usize::from(self.start.count);
        let (costs, slots) = layout::split(self.rows)?;
        if self.size == 0 && *budget > 0 {
            layout::fill_costs(costs, distances, n)?;
            slots.get_mut(..n).or_bug()?.fill([0; _]);
            self.size = 1;
        }
        // A leader stands for up to `2n` sets. At this price, a budget of `2^n` is always enough.
        let price = n.max(2) as u32 - 1;
        while self.size < n && *budget > 0 {
            let all = schedule::levels(n, self.size)?[1].leaders.len();
            let count = (all - self.done).min(budget.div_ceil(price) as usize);
            let leaders = self.done..self.done + count;
            let is_bobs = self.start.bob_moves_with(self.size);
            (self.kernel)(&mut Job { slots, costs, n, size: self.size, leaders, is_bobs })?;

            *budget = budget.saturating_sub(price * count as u32);
            self.done += count;
            if self.done == all {
                self.size += 1;
                self.done = 0;
            }
        }
        Ok(if self.size < n { Fill::NotYet } else { Fill::Full })
    }

    /// A node's best capture and value. The best line is followed until a byte holds the rest.
    pub fn look_up(&mut self, distances: &Distances, node: Node) -> Result<(Piece, u16), Bug> {
        let mut node = node;
        let mut first_pawn = None;
        let mut moves = 0;
        loop {
            let (pawn, low_byte) = self.best_capture(distances, node)?;
            let first_pawn = *first_pawn.get_or_insert(pawn);
            moves += u16::from(distances[node.knight][pawn]);
            node = node.after(pawn);
            if layout::is_whole(low_byte, node.count) {
                return Ok((first_pawn, moves + u16::from(low_byte)));
            }
        }
    }

    /// Also returns the low byte of the value after it. Captures are compared from a base, as in the
    /// kernel.
    fn best_capture(&mut self, distances: &Distances, node: Node) -> Result<(Piece, u8), Bug> {
        let (n, size) = (usize::from(self.start.count), usize::from(node.count));
        let [last, level] = schedule::levels(n, size)?;
        let last_level = layout::split(self.rows)?.1.get(last.start..).or_bug()?.as_flattened();
        let (leader, symmetry) = Symmetry::leader(n, node.pawns.0 as u16);
        let first_source = level.leaders.binary_search(&leader).or_bug()? * size;

        // A symmetry keeps the pawns' order round the necklace, or reverses it. So each pawn's rank in
        // the leader is a step from the one before.
        let mut rank = symmetry.rank(n, leader, node.pawns.0.trailing_zeros() as usize);
        let step = if symmetry.mirrored { size - 1 } else { 1 };
        let mut base = None;
        let (pawn, total) = best(distances, node, |_| {
            let rings = level.sources.get(first_source + rank).or_bug()?.rings();
            rank = if rank + step < size { rank + step } else { rank + step - size };
            let lane = rings[usize::from(symmetry.mirrored)] + symmetry.turns;
            let after = *last_level.get(lane).or_bug()?;
            let from_base = after.wrapping_sub(*base.get_or_insert(after.wrapping_sub(SPREAD)));
            debug_assert!(from_base <= 2 * SPREAD, "two values are not within the spread");
            Ok(from_base.into())
        })?;
        let from_base = total as u8 - distances[node.knight][pawn];
        Ok((pawn, base.or_bug()?.wrapping_add(from_base)))
    }
}
