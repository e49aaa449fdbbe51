//! Each piece's pawns in order of distance, so that the next greedy choice takes only a step or two.

use crate::bug::{Bug, OrBug};
use crate::engine::node::Node;
use crate::game::pieces::{PawnSet, Piece};
use crate::moves::distances::Distances;
use crate::workspace::Arena;

pub struct Neighbours<'w> {
    /// A row of all the pawns, nearest first, for each pawn and then for the knight's start.
    rows: &'w mut [Piece],
    pawns: usize,
    /// The rows that are written so far.
    sorted: usize,
}

/// How far a node has come along its knight's row. Bob starts at the near end, and Alice at the far one.
#[derive(Clone, Copy)]
pub struct Place(u16);

impl Place {
    pub const UNUSED: Self = Self(0);
}

impl<'w> Neighbours<'w> {
    pub fn new(arena: &mut Arena<'w>, pawns: usize) -> Result<Self, Bug> {
        Ok(Self { rows: arena.slice(pawns * (pawns + 1), Piece::P0)?, pawns, sorted: 0 })
    }

    pub fn is_ready(&self) -> bool {
        self.sorted > self.pawns
    }

    /// Writes one more row, by an insertion sort. Those of `core` would take kilobytes of flash.
    pub fn sort_a_row(&mut self, distances: &Distances) -> Result<(), Bug> {
        let pawns = Piece::PAWNS.get(..self.pawns).or_bug()?;
        let hops = &distances[*pawns.get(self.sorted).unwrap_or(&Piece::Start)];
        let row = self.rows.get_mut(self.sorted * self.pawns..).or_bug()?;
        for &pawn in pawns {
            let mut part = row.get_mut(..pawn as usize + 1).or_bug()?;
            while let [.., last, gap] = part
                && hops[*last] > hops[pawn]
            {
                *gap = *last;
                part.split_off_last_mut();
            }
            *part.last_mut().or_bug()? = pawn;
        }
        self.sorted += 1;
        Ok(())
    }

    #[inline(always)]
    pub fn first_place(&self, node: &Node) -> Place {
        let near = (node.knight as usize).min(self.pawns) * self.pawns;
        let far = near + self.pawns - 1;
        let first = if node.sign.is_bobs() { near } else { far };
        Place(first as u16)
    }

    /// The open capture that itself gains most. None before `place` may be open.
    #[inline(always)]
    pub fn greedy(&self, node: &Node, open: PawnSet, place: &mut Place) -> Result<Piece, Bug> {
        let step = if node.sign.is_bobs() { 1 } else { -1 };
        let mut at = usize::from(place.0);
        loop {
            let pawn = *self.rows.get(at).or_bug()?;
            at = at.wrapping_add_signed(step);
            if open.contains(pawn) {
                *place = Place(at as u16);
                return Ok(pawn);
            }
        }
    }
}
