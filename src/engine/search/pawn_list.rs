//! The pawns left as a linked list. A step along it is one load, where a step through the bits of a set
//! would cost a small chip a dozen instructions or more.

use crate::game::pieces::{ByPiece, PawnSet, Piece};

/// A circle through the pawns, lowest first, and `Piece::Start`, which marks both ends.
pub struct PawnList {
    next: ByPiece<Piece>,
    previous: ByPiece<Piece>,
}

impl PawnList {
    pub const EMPTY: Self = Self { next: [Piece::Start; _], previous: [Piece::Start; _] };

    pub fn set(&mut self, pawns: PawnSet) {
        let mut last = Piece::Start;
        for pawn in pawns {
            self.link(last, pawn);
            last = pawn;
        }
        self.link(last, Piece::Start);
    }

    /// The pawn keeps its own links, for `put_back`.
    #[inline(always)]
    pub fn take(&mut self, pawn: Piece) {
        self.link(self.previous[pawn], self.next[pawn]);
    }

    /// Undoes the last `take` that has not been undone.
    #[inline(always)]
    pub fn put_back(&mut self, pawn: Piece) {
        let (previous, next) = (self.previous[pawn], self.next[pawn]);
        debug_assert!(self.next[previous] == next && self.previous[next] == previous);
        (self.next[previous], self.previous[next]) = (pawn, pawn);
    }

    #[inline(always)]
    fn link(&mut self, first: Piece, second: Piece) {
        (self.next[first], self.previous[second]) = (second, first);
    }

    /// The pawn after this one. `Piece::Start` comes before the first and after the last.
    #[inline(always)]
    pub fn after(&self, piece: Piece) -> Piece {
        self.next[piece]
    }

    /// Each pawn with its own of `items`, which must be as many.
    #[inline(always)]
    pub fn with<T>(&self, items: impl IntoIterator<Item = T>) -> impl Iterator<Item = (Piece, T)> {
        let mut pawn = Piece::Start;
        items.into_iter().map(move |item| {
            pawn = self.after(pawn);
            debug_assert!(pawn != Piece::Start);
            (pawn, item)
        })
    }
}
