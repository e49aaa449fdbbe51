//! Which capture to try first.
//!
//! The order is fixed for the whole game. That is cheaper than following the position, and also
//! better: the same replies lead to the same sets, which the cache then knows.

use super::node::Node;
use crate::distances::Distances;
use crate::position::{ByPiece, PawnSet, Piece};

#[derive(Clone, Copy)]
pub struct Order {
    /// Four times each pawn's mean distance from the others.
    remoteness: ByPiece<u8>,
    mates: [ByPiece<Piece>; 2],
    /// The mean distance between two pawns.
    pub mean: u8,
}

impl Order {
    pub fn new(distances: &Distances, pawns: PawnSet) -> Self {
        let count = pawns.len().max(2);
        let (mut remoteness, mut total) = ([0; _], 0);
        for pawn in pawns {
            let sum: usize = pawns.map(|other| usize::from(distances[pawn][other])).sum();
            remoteness[pawn] = (4 * sum / (count - 1)) as u8;
            total += usize::from(remoteness[pawn]);
        }
        let mates = [pair_up(distances, pawns, 1), pair_up(distances, pawns, -1)];
        Self { remoteness, mates, mean: (total / count / 4) as u8 }
    }

    /// The most promising of `open`: for Alice a long way to a central pawn, and for Bob a short
    /// way to a remote one.
    pub fn pick(&self, distances: &Distances, node: Node, open: PawnSet) -> Option<Piece> {
        let mate = self.mates[usize::from(node.sign < 0)][node.knight];
        if open.contains(mate) && (MATES >> usize::from(node.sign < 0)) & 1 == 1 {
            return Some(mate);
        }
        let weight = if node.sign > 0 { 2 } else { -1 };
        let (mut best, mut most) = (None, i32::MIN);
        for pawn in open {
            let promise =
                8 * node.gain(distances, pawn) - weight * i32::from(self.remoteness[pawn]);
            if promise > most {
                (best, most) = (Some(pawn), promise);
            }
        }
        best
    }
}

const MATES: u32 = 3;

fn pair_up(distances: &Distances, pawns: PawnSet, sign: i32) -> ByPiece<Piece> {
    let mut mates = [Piece::Start; _];
    let mut rest = pawns;
    while let (Some(a), Some(b)) = (rest.next(), rest.next()) {
        (mates[a], mates[b]) = (b, a);
    }
    mates[Piece::Start] = pawns.last().filter(|_| pawns.len() % 2 == 1).unwrap_or(Piece::Start);
    let hop = |a: Piece, b: Piece| {
        if sign < 0 && (a == Piece::Start || b == Piece::Start) {
            0
        } else {
            sign * i32::from(distances[a][b])
        }
    };
    for _ in 0..3 {
        for a in pawns {
            for b in pawns {
                let (c, d) = (mates[a], mates[b]);
                if a != b && hop(a, b) + hop(c, d) > hop(a, c) + hop(b, d) {
                    (mates[a], mates[b], mates[c], mates[d]) = (b, a, d, c);
                }
            }
        }
    }
    mates
}
