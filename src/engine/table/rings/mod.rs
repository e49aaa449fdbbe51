//! The table's DP on 30 or 60 sets at once; docs/how-it-works.md has a picture.
//!
//! Renaming the pawns turns one step of the DP into another with other distances. So of each family of
//! sets only one, its *leader*, is visited, and each lane of a vector does the same step for one image of
//! the leader. A *ring* of 16 lanes has the rotations of one image. No lane depends on another.

mod back_ends;
mod costs;
mod kernel;
mod layout;
mod look_up;
mod schedule;
mod shape;
#[cfg_attr(target_family = "wasm", path = "small_source.rs")]
mod source;
mod vector;

pub use back_ends::{Kernel, Kernels, available, plain_kernels};

use super::common::{Fill, Row};
use crate::bug::Bug;
use crate::engine::node::Node;
use crate::game::pieces::Piece;
use crate::moves::distances::Distances;
use kernel::Job;
use look_up::FullTable;

pub struct Rings<'w> {
    table: &'w mut [u8],
    kernel: Kernel,
    start: Node,
    /// The pawns left in the level being filled.
    size: usize,
    /// That level's leaders that are filled.
    done: usize,
}

impl<'w> Rings<'w> {
    pub fn new(rows: &'w mut [Row], kernel: Kernel, start: Node) -> Self {
        Self { table: layout::as_bytes(rows), kernel, start, size: 1, done: 0 }
    }

    pub fn fill(&mut self, distances: &Distances, budget: &mut u32) -> Result<Fill, Bug> {
        let Kernel { schedule, fill } = self.kernel;
        let n = schedule.pawns();
        // A leader stands for up to `2n` sets, or more. At this price, a budget of `2^n` is always enough.
        // The `max` changes nothing, but shows the compiler that no division is by zero.
        let price = (n as u32).max(2) - 1;
        while self.size < n && *budget > 0 {
            let size = self.size;
            let all = schedule.levels(size)?[1].leaders.len();
            let count = (all - self.done).min(budget.div_ceil(price) as usize);
            let leaders = self.done..self.done + count;
            let is_bobs = self.start.bob_moves_with(size);
            fill(&mut Job { table: self.table, schedule, distances, size, leaders, is_bobs })?;

            *budget = budget.saturating_sub(price * count as u32);
            self.done += count;
            if self.done == all {
                self.size += 1;
                self.done = 0;
            }
        }
        Ok(if self.size < n { Fill::NotYet } else { Fill::Full })
    }

    /// A node's best capture and value.
    pub fn look_up(&self, distances: &Distances, node: Node) -> Result<(Piece, u16), Bug> {
        FullTable { bytes: self.table, schedule: self.kernel.schedule }.look_up(distances, node)
    }
}
