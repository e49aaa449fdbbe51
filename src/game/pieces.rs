//! The pieces of a game, and sets of its pawns.

use core::ops::{Index, IndexMut};

use crate::bug::{Bug, OrBug};
use crate::game::{Cell, Game, MAX_PAWNS};

/// Where the knight can stand: on a pawn's square, or at its start.
///
/// An enum, so that the compiler knows its range: a [`ByPiece`] look-up has no check and no panic.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[rustfmt::skip]
pub enum Piece {
    P0, P1, P2, P3, P4, P5, P6, P7, P8, P9, P10, P11, P12,
    P13, P14, P15, P16, P17, P18, P19, P20, P21, P22, P23, Start,
}

impl Piece {
    #[rustfmt::skip]
    pub const PAWNS: [Self; MAX_PAWNS] = {
        use Piece::*;
        [P0, P1, P2, P3, P4, P5, P6, P7, P8, P9, P10, P11, P12,
         P13, P14, P15, P16, P17, P18, P19, P20, P21, P22, P23]
    };

    /// The `min` costs nothing where the compiler sees the range, and spares a panic where it does not.
    #[inline(always)]
    fn index(self) -> usize {
        (self as usize).min(MAX_PAWNS)
    }

    /// Its bit in a [`PawnSet`]. An AVR shifts by one place at a time, so there it comes from a table.
    #[inline(always)]
    fn bit(self) -> u32 {
        static BITS: ByPiece<u32> = {
            let (mut bits, mut index) = ([0; MAX_PAWNS + 1], 0);
            while index < bits.len() {
                bits[index] = 1 << index;
                index += 1;
            }
            bits
        };
        if cfg!(target_arch = "avr") { BITS[self] } else { 1 << self as u8 }
    }

    pub fn cell(self, game: &Game) -> Result<Cell, Bug> {
        match self {
            Self::Start => Ok(game.knight),
            pawn => game.pawns.get(pawn as usize).copied().or_bug(),
        }
    }
}

/// One `T` for each [`Piece`].
pub type ByPiece<T> = [T; MAX_PAWNS + 1];

impl<T> Index<Piece> for ByPiece<T> {
    type Output = T;

    fn index(&self, piece: Piece) -> &T {
        &self[piece.index()]
    }
}

impl<T> IndexMut<Piece> for ByPiece<T> {
    fn index_mut(&mut self, piece: Piece) -> &mut T {
        &mut self[piece.index()]
    }
}

/// A set of pawns, one bit each. It iterates from the lowest index.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct PawnSet(pub u32);

impl PawnSet {
    pub fn len(self) -> usize {
        self.0.count_ones() as usize
    }

    pub fn is_empty(self) -> bool {
        self.0 == 0
    }

    pub fn contains(self, piece: Piece) -> bool {
        self.0 & piece.bit() != 0
    }

    /// The pawn of this index, if the set has it.
    pub fn get(self, index: usize) -> Option<Piece> {
        Piece::PAWNS.get(index).copied().filter(|&pawn| self.contains(pawn))
    }

    /// Those with a lower index than this one.
    pub fn below(self, pawn: Piece) -> Self {
        Self(self.0 & (pawn.bit() - 1))
    }

    pub fn without(self, pawn: Piece) -> Self {
        Self(self.0 & !pawn.bit())
    }
}

impl Iterator for PawnSet {
    type Item = Piece;

    fn next(&mut self) -> Option<Piece> {
        // The small chips cannot count trailing zeros, but they can multiply: each bit times this
        // de Bruijn number has its own top five bits.
        const fn slot(bit: u32) -> usize {
            (bit.wrapping_mul(0x077c_b531) >> 27) as usize
        }
        const BY_SLOT: [Piece; 32] = {
            let (mut table, mut index) = ([Piece::Start; 32], 0);
            while index < MAX_PAWNS {
                table[slot(1 << index)] = Piece::PAWNS[index];
                index += 1;
            }
            table
        };
        if self.0 == 0 {
            return None;
        }
        let lowest = self.0 & self.0.wrapping_neg();
        self.0 ^= lowest;
        Some(BY_SLOT[slot(lowest)])
    }
}
