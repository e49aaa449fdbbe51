//! A position as the search sees it, and the closed form for its last four pawns.

use crate::distances::Distances;
use crate::game::Player;
use crate::position::{PawnSet, Piece, Position};

/// A position in which the mover maximises a *gain*: the moves to come, negated for Bob.
#[derive(Clone, Copy)]
pub struct Node {
    pub pawns: PawnSet,
    /// 1 with Alice to move, -1 with Bob.
    pub sign: i32,
    pub knight: Piece,
    /// `pawns.len()`, which the small chips are slow to count.
    pub count: u8,
}

impl From<Position> for Node {
    fn from(Position { pawns_left, knight, to_move }: Position) -> Self {
        let sign = if to_move == Player::Alice { 1 } else { -1 };
        Self { pawns: pawns_left, sign, knight, count: pawns_left.len() as u8 }
    }
}

impl Node {
    pub fn after(self, pawn: Piece) -> Self {
        Self {
            pawns: self.pawns.without(pawn),
            sign: -self.sign,
            knight: pawn,
            count: self.count - 1,
        }
    }

    /// What the capture itself gains.
    pub fn gain(self, distances: &Distances, pawn: Piece) -> i32 {
        self.sign * i32::from(distances[self.knight][pawn])
    }

    /// The mover's gain under best play, for exactly four pawns.
    pub fn gain_of_four(self, distances: &Distances) -> i32 {
        let mut pawns = self.pawns;
        let mut next = || pawns.next().unwrap_or(Piece::Start);
        let (a, b, c, d) = (next(), next(), next(), next());
        let hop = |from: Piece, to: Piece| self.sign * i32::from(distances[from][to]);
        let (ab, ac, ad, bc, bd, cd) =
            (hop(a, b), hop(a, c), hop(a, d), hop(b, c), hop(b, d), hop(c, d));
        // The second and fourth captures split the pawns into two pairs, in one of three ways. The
        // opponent picks the way, and the mover the third capture, which joins the pairs.
        let (x, y, z) = (ab + cd, ac + bd, ad + bc);
        let first = |pawn, by_x: i32, by_y: i32, by_z: i32| {
            hop(self.knight, pawn) + (x + by_x).min(y + by_y).min(z + by_z)
        };
        first(a, bc.max(bd), bc.max(cd), bd.max(cd))
            .max(first(b, ac.max(ad), ad.max(cd), ac.max(cd)))
            .max(first(c, ad.max(bd), ab.max(ad), ab.max(bd)))
            .max(first(d, ac.max(bc), ab.max(bc), ab.max(ac)))
    }
}
