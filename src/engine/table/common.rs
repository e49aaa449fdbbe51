//! What the plain DP and the rings share.

use crate::bug::{Bug, OrBug};
use crate::engine::node::{Gain, Node};
use crate::game::pieces::Piece;
use crate::moves::distances::Distances;

/// The most pawns that the table, and so [`max_moves`](crate::max_moves), takes.
pub const TABLE_MAX_PAWNS: usize = 15;

/// `T[S]`: a cell for each pawn, and a spare.
pub type Row = [u16; 16];

/// A pawn's index or a count of pawns, unchanged, but now known by the compiler to lie within a row or a
/// ring. So it needs no bounds check.
#[inline(always)]
pub fn in_row(index: usize) -> usize {
    const { assert!(TABLE_MAX_PAWNS < 16) };
    debug_assert!(index <= TABLE_MAX_PAWNS);
    index % 16
}

#[must_use]
pub enum Fill {
    NotYet,
    Full,
}

/// The mover's first best capture and its total. `after` is asked for the value after each, in order.
pub fn best(
    distances: &Distances,
    node: Node,
    mut after: impl FnMut(Piece) -> Result<u16, Bug>,
) -> Result<(Piece, u16), Bug> {
    let (mut best, mut most) = (None, Gain::MIN);
    for pawn in node.pawns {
        let total = u16::from(distances[node.knight][pawn]) + after(pawn)?;
        let gain = node.sign.times(total as Gain);
        if gain > most {
            (best, most) = (Some((pawn, total)), gain);
        }
    }
    best.or_bug()
}
