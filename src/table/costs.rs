//! The kernel's constants: each distance with its sign for every lane, and impossible moves masked.

use super::lanes::{Lanes, MAX_LANES, ROW, Row, reversed};
use crate::distances::Distances;

/// `costs[j][i]` is what the mover gains by capturing pawn `j` from pawn `i`.
pub type Costs<V> = [Row<V>; ROW];

/// The rows that the costs take: they differ between blocks of even and odd size.
pub const ROWS: usize = 2 * ROW;

/// Below every real value, which is at most 15 * 34.
const FLOOR: i16 = -1024;
/// Taken off a cost to rule a move out, which puts it below `FLOOR`.
const NEVER: i16 = 4096;

/// Rules out the lanes that have an odd number of low pawns.
const ODD: [i16; MAX_LANES] = never_in(0x9669_6996);
/// For each low pawn, rules out the lanes that have it.
const IF_LEFT: [[i16; MAX_LANES]; 5] = [
    never_in(0xaaaa_aaaa),
    never_in(0xcccc_cccc),
    never_in(0xf0f0_f0f0),
    never_in(0xff00_ff00),
    never_in(0xffff_0000),
];

/// A block's value before any capture is tried. In the first block, lane 0 is the finished game.
#[inline(always)]
pub fn floor<V: Lanes>(first_block: bool) -> V {
    let mut lanes = [FLOOR; _];
    lanes[0] = if first_block { 0 } else { FLOOR };
    V::load(&lanes)
}

/// Writes the costs for blocks in whose lane 0 Bob is to move, or else Alice.
#[inline(always)]
pub fn fill<V: Lanes, const LOW: usize>(
    costs: &mut Costs<V>,
    distances: &Distances,
    pawns: usize,
    bob: bool,
) {
    let odd = V::load(&ODD);
    let even = V::splat(NEVER).sub(odd);
    let (unless_alice, unless_bob) = if bob { (even, odd) } else { (odd, even) };
    let mut if_left = [odd; LOW];
    for (mask, lanes) in if_left.iter_mut().zip(&IF_LEFT) {
        *mask = V::load(lanes);
    }

    for (j, (row, distances)) in costs.iter_mut().zip(distances).take(pawns).enumerate() {
        for (cost, &moves) in row.iter_mut().zip(distances).take(pawns) {
            let moves = i16::from(moves);
            *cost = V::splat(moves).sub(unless_alice).max(V::splat(-moves).sub(unless_bob));
        }
        // The knight cannot stand on a pawn that is left, nor capture one that is not.
        for (cost, &mask) in row.iter_mut().zip(&if_left) {
            *cost = cost.sub(mask);
        }
        if let Some(&mask) = if_left.get(j) {
            let unless_left = V::splat(NEVER).sub(mask);
            for cost in row.iter_mut().take(pawns) {
                *cost = cost.sub(unless_left);
            }
            // Between low pawns, the reversed lanes serve a second block.
            for cost in row.iter_mut().take(LOW) {
                *cost = cost.max(reversed::<V, LOW>(*cost));
            }
        }
    }
}

/// `NEVER` in the lanes whose bits are set, and 0 in the rest.
const fn never_in(lanes: u32) -> [i16; MAX_LANES] {
    let (mut mask, mut lane) = ([0; MAX_LANES], 0);
    while lane < MAX_LANES {
        mask[lane] = NEVER * (lanes >> lane & 1) as i16;
        lane += 1;
    }
    mask
}
