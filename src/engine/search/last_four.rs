//! The closed form for the last four pawns.

use crate::bug::{Bug, OrBug};
use crate::engine::node::Node;
use crate::game::pieces::Piece;
use crate::moves::distances::Distances;

/// The mover's gain under best play, for exactly four pawns.
pub fn gain(distances: &Distances, node: Node) -> Result<i32, Bug> {
    debug_assert_eq!(node.count, 4);
    let mut pawns = node.pawns;
    let mut next = || pawns.next().or_bug();
    let (a, b, c, d) = (next()?, next()?, next()?, next()?);
    let hop = |from: Piece, to: Piece| node.sign * i32::from(distances[from][to]);
    let (ab, ac, ad, bc, bd, cd) =
        (hop(a, b), hop(a, c), hop(a, d), hop(b, c), hop(b, d), hop(c, d));
    // The second and fourth captures split the pawns into two pairs, in one of three ways. The
    // opponent picks the way, and the mover the third capture, which joins the pairs.
    let (x, y, z) = (ab + cd, ac + bd, ad + bc);
    let first = |pawn, by_x: i32, by_y: i32, by_z: i32| {
        hop(node.knight, pawn) + (x + by_x).min(y + by_y).min(z + by_z)
    };
    Ok(first(a, bc.max(bd), bc.max(cd), bd.max(cd))
        .max(first(b, ac.max(ad), ad.max(cd), ac.max(cd)))
        .max(first(c, ad.max(bd), ab.max(ad), ab.max(bd)))
        .max(first(d, ac.max(bc), ab.max(bc), ab.max(ac))))
}
