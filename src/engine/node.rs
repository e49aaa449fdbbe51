//! A position as the engines see it.

use core::ffi::c_int;

use crate::game::pieces::{PawnSet, Piece};
use crate::game::{Game, Player};
use crate::moves::distances::Distances;

/// Knight moves as the mover counts them: Alice's as they are, and Bob's negated, so that each wants the
/// most. C's `int` is the cheapest type on every CPU that has the 16 bits which a gain needs.
pub type Gain = c_int;

/// Whose gain it is. It is all ones for Bob, which negates with no product: an AVR is slow at those.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Sign(i8);

impl Sign {
    pub const ALICE: Self = Self(0);
    pub const BOB: Self = Self(!0);

    #[inline(always)]
    pub fn times(self, moves: impl Into<Gain>) -> Gain {
        let mask = Gain::from(self.0);
        (moves.into() ^ mask) - mask
    }

    #[inline(always)]
    pub fn other(self) -> Self {
        Self(!self.0)
    }

    #[inline(always)]
    pub fn is_bobs(self) -> bool {
        self.0 < 0
    }
}

/// A position in which the mover maximises its [`Gain`] from the moves to come.
#[derive(Clone, Copy, Debug)]
pub struct Node {
    pub pawns: PawnSet,
    pub sign: Sign,
    pub knight: Piece,
    /// `pawns.len()`, which the small chips are slow to count.
    pub count: u8,
}

impl Node {
    pub fn start(game: &Game) -> Self {
        let count = game.pawns.len() as u8;
        let sign = if game.to_move() == Player::Alice { Sign::ALICE } else { Sign::BOB };
        Self { pawns: PawnSet((1 << count) - 1), sign, knight: Piece::Start, count }
    }

    #[inline(always)]
    pub fn after(&self, pawn: Piece) -> Self {
        debug_assert!(self.pawns.contains(pawn));
        let pawns = self.pawns.without(pawn);
        Self { pawns, sign: self.sign.other(), knight: pawn, count: self.count - 1 }
    }

    pub fn to_move(self) -> Player {
        if self.sign.is_bobs() { Player::Bob } else { Player::Alice }
    }

    /// Whether Bob will be the one to move when this many pawns are left.
    pub fn bob_moves_with(self, pawns: usize) -> bool {
        self.sign.is_bobs() == (usize::from(self.count) % 2 == pawns % 2)
    }

    /// What the capture itself gains.
    #[inline(always)]
    pub fn gain(&self, distances: &Distances, pawn: Piece) -> Gain {
        self.sign.times(distances[self.knight][pawn])
    }
}
