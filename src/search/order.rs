//! Which capture to try first.
//!
//! Each player pairs the pieces up, once for the whole game: Alice far apart and Bob close together.
//! Answering a capture with its mate is nearly always good enough. Better still, lines that do so
//! keep leaving the same sets of pawns, which the cache then knows.

use core::mem::swap;

use super::node::Node;
use crate::distances::Distances;
use crate::game::MAX_PAWNS;
use crate::position::{ByPiece, PawnSet, Piece};

/// Each piece's mate for Alice and for Bob. A piece without one has `Piece::Start`.
#[derive(Clone, Copy)]
pub struct Order([ByPiece<Piece>; 2]);

impl Order {
    pub fn new(distances: &Distances, start: Node) -> Self {
        let mut order = Self([[Piece::Start; _]; 2]);
        for (mates, sign) in order.0.iter_mut().zip([1, -1]) {
            // The first player's first hop is from the knight's own square.
            let knight = (sign == start.sign).then_some(start.knight);
            pair_up(mates, distances, start.pawns.chain(knight), sign);
        }
        order
    }

    /// The mover's gain if both players always take the first choice.
    pub fn guess(&self, distances: &Distances, mut node: Node) -> i32 {
        let (sign, mut moves) = (node.sign, 0);
        while let Some(pawn) = self.pick(distances, node, node.pawns) {
            moves += i32::from(distances[node.knight][pawn]);
            node = node.after(pawn);
        }
        sign * moves
    }

    /// The knight's mate if that is open, and otherwise the greedy choice.
    #[inline(always)]
    pub fn pick(&self, distances: &Distances, node: Node, open: PawnSet) -> Option<Piece> {
        let mate = self.0[usize::from(node.sign < 0)][node.knight];
        if open.contains(mate) {
            return Some(mate);
        }
        let (mut best, mut most) = (None, i32::MIN);
        for pawn in open {
            let gain = node.gain(distances, pawn);
            if gain > most {
                (best, most) = (Some(pawn), gain);
            }
        }
        best
    }
}

/// Fresh starts for a pairing, and passes over its pairs in each. More seldom find a better one.
const STARTS: usize = 12;
const PASSES: usize = 2;

/// An odd piece out is paired with `None`.
type Pair = [Option<Piece>; 2];

/// Finds a good pairing by trading mates between two pairs wherever that gains.
fn pair_up(
    mates: &mut ByPiece<Piece>,
    distances: &Distances,
    mut pieces: impl Iterator<Item = Piece>,
    sign: i32,
) {
    let mut pairs = heapless::Vec::<Pair, { MAX_PAWNS / 2 + 1 }, u8>::new();
    while let Some(piece) = pieces.next() {
        pairs.push([Some(piece), pieces.next()]).ok(); // There is room for every piece.
    }
    // Slightly concave, which settles ties in the way that searches fastest.
    let worth = |[a, b]: Pair| {
        let moves = a.zip(b).map_or(0, |(a, b)| i32::from(distances[a][b]));
        sign * moves * (128 - moves)
    };
    let mut best = i32::MIN;
    for _ in 0..STARTS {
        for _ in 0..PASSES {
            trade(&mut pairs, worth);
        }
        let total = pairs.iter().copied().map(worth).sum();
        if total > best {
            best = total;
            *mates = [Piece::Start; _];
            for pair in &pairs {
                if let [Some(a), Some(b)] = *pair {
                    (mates[a], mates[b]) = (b, a);
                }
            }
        }
        // Start again, with every piece moved along one place.
        let mut carried = pairs.last().and_then(|pair| pair[1]);
        for piece in pairs.as_flattened_mut() {
            swap(piece, &mut carried);
        }
    }
}

fn trade(mut pairs: &mut [Pair], worth: impl Fn(Pair) -> i32) {
    while let [[a, b], others @ ..] = pairs {
        for [c, d] in others.iter_mut() {
            for _ in 0..2 {
                if worth([*a, *c]) + worth([*b, *d]) > worth([*a, *b]) + worth([*c, *d]) {
                    swap(b, c);
                }
                swap(c, d);
            }
        }
        pairs = others;
    }
}
