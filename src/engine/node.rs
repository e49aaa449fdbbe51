//! A position as the engines see it.

use crate::game::pieces::{PawnSet, Piece};
use crate::game::{Game, Player};
use crate::moves::distances::Distances;

/// A position in which the mover maximises a *gain*: the moves to come, negated for Bob.
#[derive(Clone, Copy, Debug)]
pub struct Node {
    pub pawns: PawnSet,
    /// 1 with Alice to move, -1 with Bob.
    pub sign: i32,
    pub knight: Piece,
    /// `pawns.len()`, which the small chips are slow to count.
    pub count: u8,
}

impl Node {
    pub fn start(game: &Game) -> Self {
        let count = game.pawns.len() as u8;
        let sign = if game.to_move() == Player::Alice { 1 } else { -1 };
        Self { pawns: PawnSet((1 << count) - 1), sign, knight: Piece::Start, count }
    }

    pub fn after(self, pawn: Piece) -> Self {
        debug_assert!(self.pawns.contains(pawn));
        let pawns = self.pawns.without(pawn);
        Self { pawns, sign: -self.sign, knight: pawn, count: self.count - 1 }
    }

    pub fn to_move(self) -> Player {
        if self.sign > 0 { Player::Alice } else { Player::Bob }
    }

    /// Whether Bob will be the one to move when this many pawns are left.
    pub fn bob_moves_with(self, pawns: usize) -> bool {
        (self.sign < 0) == (usize::from(self.count) % 2 == pawns % 2)
    }

    /// What the capture itself gains.
    pub fn gain(self, distances: &Distances, pawn: Piece) -> i32 {
        self.sign * i32::from(distances[self.knight][pawn])
    }

    /// The first of the `choices` whose capture itself gains most.
    #[inline(always)]
    pub fn greedy(self, distances: &Distances, choices: PawnSet) -> Option<Piece> {
        let (mut best, mut most) = (None, i32::MIN);
        for pawn in choices {
            let gain = self.gain(distances, pawn);
            if gain > most {
                (best, most) = (Some(pawn), gain);
            }
        }
        best
    }
}
