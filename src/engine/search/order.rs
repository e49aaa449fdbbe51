//! Which capture to try first.
//!
//! Each player pairs up the pieces of the position being searched: Alice far apart and Bob close
//! together. Answering a capture with its mate is nearly always good enough. Better still, lines that
//! do so keep leaving the same sets of pawns, which the cache then knows.

use core::mem::swap;

use crate::bug::{Bug, OrBug};
use crate::engine::node::Node;
use crate::game::MAX_PAWNS;
use crate::game::pieces::{ByPiece, PawnSet, Piece};
use crate::moves::distances::Distances;

/// An odd piece out is paired with `None`.
type Pair = [Option<Piece>; 2];

pub struct Order {
    /// Each piece's mate for Alice and for Bob. A piece without one has `Piece::Start`.
    mates: [ByPiece<Piece>; 2],
    /// The passes made so far. Each player gets one for each pawn, Alice first; more seldom help.
    passes: u8,
    /// Where the next pass starts.
    pairs: heapless::Vec<Pair, { MAX_PAWNS / 2 + 1 }, u8>,
    /// The worth of the `mates` of the player being paired for.
    best: i32,
}

pub enum Pairing {
    Unfinished,
    Made,
}

impl Order {
    pub fn new() -> Self {
        Self { mates: [[Piece::Start; _]; 2], passes: 0, pairs: heapless::Vec::new(), best: 0 }
    }

    pub fn restart(&mut self) {
        self.passes = 0;
    }

    /// Makes one more pass at pairing the pieces of `root`, and charges `budget` for it.
    #[inline(never)]
    pub fn improve(
        &mut self,
        distances: &Distances,
        root: Node,
        budget: &mut u32,
    ) -> Result<Pairing, Bug> {
        let [alice, bob] = &mut self.mates;
        let (mates, sign) = if self.passes < root.count { (alice, 1) } else { (bob, -1) };
        if self.passes == 0 || self.passes == root.count {
            // The mover's first hop is from the knight's own square.
            let mut pieces = root.pawns.chain((sign == root.sign).then_some(root.knight));
            self.pairs.clear();
            while let Some(piece) = pieces.next() {
                self.pairs.push([Some(piece), pieces.next()]).or_bug()?;
            }
            self.best = i32::MIN;
        }
        // Slightly concave, which settles ties in the way that searches fastest.
        let worth = |[a, b]: Pair| {
            let moves = a.zip(b).map_or(0, |(a, b)| i32::from(distances[a][b]));
            sign * moves * (128 - moves)
        };
        trade(&mut self.pairs, worth);
        let total = self.pairs.iter().copied().map(worth).sum();
        if total > self.best {
            self.best = total;
            *mates = [Piece::Start; _];
            for pair in &self.pairs {
                if let [Some(a), Some(b)] = *pair {
                    (mates[a], mates[b]) = (b, a);
                }
            }
        }
        // Move every piece along one place, to get away from a pairing that no one trade improves.
        let mut carried = self.pairs.last().or_bug()?[1];
        for piece in self.pairs.as_flattened_mut() {
            swap(piece, &mut carried);
        }
        self.passes += 1;
        // About as long as this many search nodes.
        *budget = budget.saturating_sub(1 + u32::from(root.count).pow(2) / 32);
        Ok(if self.passes < 2 * root.count { Pairing::Unfinished } else { Pairing::Made })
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

    /// The knight's mate in the mover's pairing, which may have been captured.
    pub fn mate(&self, node: Node) -> Piece {
        self.mates[usize::from(node.sign < 0)][node.knight]
    }

    /// The knight's mate if that is open, and otherwise the greedy choice.
    #[inline(always)]
    pub fn pick(&self, distances: &Distances, node: Node, open: PawnSet) -> Option<Piece> {
        let mate = self.mate(node);
        if open.contains(mate) { Some(mate) } else { node.greedy(distances, open) }
    }
}

/// Trades mates between two pairs wherever that gains.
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
