//! Hop-by-hop routes, from one bit of each square of the flood.

use crate::flood::{self, Flood, HOPS, SIDE};
use crate::game::{Board, Cell, Square};

/// The number of squares in the longest route.
pub const MAX_ROUTE: usize = flood::MAX_DISTANCE as usize;

/// Bit 1 of every distance in the flood.
///
/// A hop takes the knight exactly one move closer or one move farther, and those two distances
/// differ in bit 1. So 350 bytes guide a route as well as the flood's 2,500 would.
pub type Compass = [[u8; SIDE.div_ceil(8)]; SIDE];

pub fn fill(compass: &mut Compass, flood: &Flood) {
    for (bits, column) in compass.iter_mut().zip(flood) {
        for (byte, eight) in bits.iter_mut().zip(column.chunks(8)) {
            *byte = eight.iter().rfold(0, |byte, moves| byte << 1 | moves >> 1 & 1);
        }
    }
}

/// The squares of a shortest route, without the one it starts from.
pub struct Route<'a> {
    pub compass: &'a Compass,
    pub board: Board,
    pub from: Cell,
    pub to: Cell,
    /// The distance between `from` and `to`.
    pub moves: u8,
}

impl Iterator for Route<'_> {
    type Item = Square;

    fn next(&mut self) -> Option<Square> {
        self.moves = self.moves.checked_sub(1)?;
        let Square { x, y } = self.from.into();
        self.from = HOPS.iter().find_map(|&(dx, dy)| {
            let hop = self.board.cell((x + i32::from(dx), y + i32::from(dy)).into())?;
            let (x, y) = flood::offset(self.board, hop, self.to);
            let bit = self.compass.get(x)?.get(y / 8)? >> (y % 8) & 1;
            (bit == self.moves >> 1 & 1).then_some(hop)
        })?;
        Some(self.from.into())
    }

    fn size_hint(&self) -> (usize, Option<usize>) {
        (self.moves.into(), Some(self.moves.into()))
    }
}

impl ExactSizeIterator for Route<'_> {}
