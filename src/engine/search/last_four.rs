//! The closed form for the last four pawns.

use super::pawn_list::PawnList;
use crate::engine::node::{Gain, Node};
use crate::game::pieces::Piece;
use crate::moves::distances::Distances;

/// The mover's gain under best play, for exactly four pawns.
#[cfg_attr(not(vectors), inline(never))] // Inlined, it would crowd a small chip's few registers.
pub fn gain(distances: &Distances, node: Node, pawns: &PawnList) -> Gain {
    debug_assert_eq!(node.count, 4);
    let a = pawns.after(Piece::Start);
    let b = pawns.after(a);
    let c = pawns.after(b);
    let d = pawns.after(c);
    let hop = |from: Piece, to: Piece| node.sign.times(distances[from][to]);
    let (ab, ac, ad, bc, bd, cd) =
        (hop(a, b), hop(a, c), hop(a, d), hop(b, c), hop(b, d), hop(c, d));
    // The second and fourth captures split the pawns into two pairs, in one of three ways. The
    // opponent picks the way, and the mover the third capture, which joins the pairs.
    let (x, y, z) = (ab + cd, ac + bd, ad + bc);
    let first = |pawn, by_x: Gain, by_y: Gain, by_z: Gain| {
        hop(node.knight, pawn) + (x + by_x).min(y + by_y).min(z + by_z)
    };
    first(a, bc.max(bd), bc.max(cd), bd.max(cd))
        .max(first(b, ac.max(ad), ad.max(cd), ac.max(cd)))
        .max(first(c, ad.max(bd), ab.max(ad), ab.max(bd)))
        .max(first(d, ac.max(bc), ab.max(bc), ab.max(ac)))
}
