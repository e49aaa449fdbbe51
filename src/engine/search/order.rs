//! Which capture to try first.
//!
//! Each player pairs up the pieces of the position being searched: Alice far apart and Bob close
//! together. Answering a capture with its partner is nearly always good enough. Better still, lines that
//! do so keep leaving the same sets of pawns, which the cache then knows.

use core::mem::swap;

use super::neighbours::{Neighbours, Place};
use crate::bug::{Bug, OrBug};
use crate::engine::node::{Gain, Node, Sign};
use crate::game::MAX_PAWNS;
use crate::game::pieces::{ByPiece, PawnSet, Piece};
use crate::moves::distances::Distances;

/// An odd piece out is paired with `None`.
type Pair = [Option<Piece>; 2];

pub struct Order<'w> {
    neighbours: Neighbours<'w>,
    /// Each piece's partner for Alice and for Bob. A piece without one has `Piece::Start`.
    partners: [ByPiece<Piece>; 2],
    /// The passes made so far. Each player gets one for each pawn, Alice first; more seldom help.
    passes: u8,
    /// The pairs that the next pass starts from, one after another.
    pieces: heapless::Vec<Option<Piece>, { MAX_PAWNS + 2 }, u8>,
    /// The worth of the `partners` of the player being paired for.
    best: i32,
}

pub enum Pairing {
    Unfinished,
    Made,
}

impl<'w> Order<'w> {
    pub fn new(neighbours: Neighbours<'w>) -> Self {
        Self {
            neighbours,
            partners: [[Piece::P0; _]; 2],
            passes: 0,
            pieces: heapless::Vec::new(),
            best: 0,
        }
    }

    pub fn restart(&mut self) {
        self.passes = 0;
    }

    /// Makes one more pass at pairing the pieces of `root`, and charges `budget` for it. A game's first
    /// passes sort its neighbours instead, so that `init` stays short.
    #[inline(never)] // Its locals are off the stack during a probe.
    pub fn improve(
        &mut self,
        distances: &Distances,
        root: Node,
        budget: &mut u32,
    ) -> Result<Pairing, Bug> {
        if !self.neighbours.is_ready() {
            self.neighbours.sort_a_row(distances)?;
            // A row is about as long as this many search nodes.
            *budget = budget.saturating_sub(2);
            return Ok(Pairing::Unfinished);
        }
        // A pass is about as long as this many.
        *budget = budget.saturating_sub(1 + u32::from(root.count).pow(2) / 32);
        let [alice, bob] = &mut self.partners;
        let (partners, sign) =
            if self.passes < root.count { (alice, Sign::ALICE) } else { (bob, Sign::BOB) };
        if self.passes == 0 || self.passes == root.count {
            self.pieces.clear();
            for pawn in root.pawns {
                self.pieces.push(Some(pawn)).or_bug()?;
            }
            // The mover's first hop is from the knight's own square. A `None` ends the list, and is
            // left out again below unless a piece is odd.
            let knight = (sign == root.sign).then_some(root.knight);
            self.pieces.push(knight).or_bug()?;
            if knight.is_some() {
                self.pieces.push(None).or_bug()?;
            }
            self.best = i32::MIN;
        }
        let pairs = self.pieces.as_chunks_mut().0;
        trade(pairs, distances, sign);
        let total = pairs.iter().map(|&pair| sign.times(worth(distances, pair)) as i32).sum();
        if total > self.best {
            self.best = total;
            *partners = [Piece::Start; _];
            for pair in pairs.iter() {
                if let [Some(a), Some(b)] = *pair {
                    (partners[a], partners[b]) = (b, a);
                }
            }
        }
        // Move every piece along one place, to get away from a pairing that no one trade improves.
        let mut carried = pairs.last().or_bug()?[1];
        for piece in pairs.as_flattened_mut() {
            swap(piece, &mut carried);
        }
        self.passes += 1;
        Ok(if self.passes < 2 * root.count { Pairing::Unfinished } else { Pairing::Made })
    }

    /// The first choice, and the mover's gain if both players always take theirs.
    #[inline(never)] // Its locals are off the stack during a probe.
    pub fn guess(&self, distances: &Distances, mut node: Node) -> Result<(Piece, Gain), Bug> {
        let (sign, mut first, mut moves) = (node.sign, None, 0);
        while node.count > 0 {
            let pawn = self.pick(&node, node.pawns, &mut self.first_place(&node))?;
            first.get_or_insert(pawn);
            moves += Gain::from(distances[node.knight][pawn]);
            node = node.after(pawn);
        }
        Ok((first.or_bug()?, sign.times(moves)))
    }

    /// The knight's partner in the mover's pairing, which may have been captured.
    pub fn partner(&self, node: &Node) -> Piece {
        self.partners[usize::from(node.sign.is_bobs())][node.knight]
    }

    /// Where a node's greedy choices start.
    #[inline(always)]
    pub fn first_place(&self, node: &Node) -> Place {
        self.neighbours.first_place(node)
    }

    /// The knight's partner if that is open, and otherwise the next greedy choice.
    #[inline(always)]
    pub fn pick(&self, node: &Node, open: PawnSet, place: &mut Place) -> Result<Piece, Bug> {
        let partner = self.partner(node);
        if open.contains(partner) { Ok(partner) } else { self.neighbours.greedy(node, open, place) }
    }
}

/// To Alice. It is slightly concave in the distance, which settles ties in the way that searches fastest.
#[inline(always)]
fn worth(distances: &Distances, [a, b]: Pair) -> Gain {
    let moves = a.zip(b).map_or(0, |(a, b)| distances[a][b]);
    Gain::from(moves) * Gain::from(128_u8.wrapping_sub(moves))
}

/// Trades partners between two pairs wherever that gains.
#[inline(never)] // Inlined, it would crowd a small chip's few registers.
fn trade(mut pairs: &mut [Pair], distances: &Distances, sign: Sign) {
    let both = |first, second| sign.times(worth(distances, first) + worth(distances, second));
    while let [[a, b], others @ ..] = pairs {
        for [c, d] in others.iter_mut() {
            let mut now = both([*a, *b], [*c, *d]);
            for _ in 0..2 {
                let traded = both([*a, *c], [*b, *d]);
                if traded > now {
                    swap(b, c);
                    now = traded;
                }
                swap(c, d);
            }
        }
        pairs = others;
    }
}
