//! The table's DP as written: `T[S]` is row `S`.

use super::common::{Fill, Row, best, in_row};
use crate::bug::{Bug, OrBug};
use crate::engine::node::Node;
use crate::game::pieces::{ByPiece, Piece};
use crate::moves::distances::Distances;

/// The value with no pawn left, and so no capture to choose.
const GAME_OVER: u32 = 0;

pub struct Plain<'w> {
    rows: &'w mut [Row],
    start: Node,
    /// The sets filled, in numerical order. So each set comes after its subsets.
    done: u32,
}

impl<'w> Plain<'w> {
    pub fn new(rows: &'w mut [Row], start: Node) -> Self {
        Self { rows, start, done: 0 }
    }

    /// The set of all the pawns needs no row: the knight is on none of them.
    #[inline(never)] // Its locals are off the stack during a search.
    pub fn fill(&mut self, distances: &Distances, budget: &mut u32) -> Result<Fill, Bug> {
        let all = self.start.pawns.0;
        while self.done < all && *budget > 0 {
            fill_row(self.rows, distances, self.start, self.done)?;
            self.done += 1;
            *budget -= 1;
        }
        Ok(if self.done < all { Fill::NotYet } else { Fill::Full })
    }

    /// A node's best capture and value.
    pub fn look_up(&self, distances: &Distances, node: Node) -> Result<(Piece, u16), Bug> {
        best(distances, node, |pawn| {
            let row = self.rows.get(node.pawns.without(pawn).0 as usize).or_bug()?;
            row.get(pawn as usize).copied().or_bug()
        })
    }
}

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
        let totals = captures.iter().map(|(to_j, after)| u32::from(to_j[in_row(i)]) + after);
        row[i] = if bob { totals.min() } else { totals.max() }.unwrap_or(GAME_OVER) as u16;
    }
    Ok(())
}

/// Takes the first pawn out of a set.
#[inline(always)]
fn take_lowest(set: &mut u32) -> usize {
    debug_assert!(*set != 0);
    let pawn = in_row(set.trailing_zeros() as usize);
    *set &= set.wrapping_sub(1);
    pawn
}
