//! Hop-by-hop routes, from one bit of each square of the flood.

use crate::bug::{Bug, OrBug};
use crate::game::{Board, Cell, Square};
use crate::moves::flood::{self, Flood, HOPS, SIDE};

/// The number of squares in the longest route.
pub const MAX_ROUTE: usize = flood::MAX_DISTANCE as usize;

/// Bit 1 of every distance in the flood.
///
/// A hop takes the knight exactly one move closer or one move farther, and those two distances
/// differ in bit 1. So 160 bytes guide a route as well as the flood's 2,500 would.
pub type Compass = [u8; (SIDE * (SIDE + 1) / 2).div_ceil(8)];

/// The byte and the bit for a square of the flood, which it shares with its mirror image.
fn place((x, y): (usize, usize)) -> (usize, usize) {
    let (x, y) = (x.max(y), x.min(y));
    let index = x * (x + 1) / 2 + y;
    (index / 8, index % 8)
}

/// Sets the bits of a compass of zeros.
#[inline(never)] // Its locals are off the stack during the flood.
pub fn fill(compass: &mut Compass, flood: &Flood, board: Board) -> Result<(), Bug> {
    let side = board.width().max(board.height()) as usize;
    let (mut bytes, mut byte, mut bit) = (compass.iter_mut(), &mut 0, 0_u8);
    for (x, column) in flood.iter().enumerate().take(side) {
        for moves in column.get(..x + 1).or_bug()? {
            if bit == 0 {
                (byte, bit) = (bytes.next().or_bug()?, 1);
            }
            if moves & 2 != 0 {
                *byte |= bit;
            }
            bit <<= 1;
        }
    }
    Ok(())
}

/// The squares of a shortest route, without the one it starts from.
#[derive(Clone, Copy, Debug)]
pub struct Route {
    cells: [Cell; MAX_ROUTE],
    pub moves: u8,
}

impl Route {
    /// `moves` is the distance between the two squares.
    pub fn find(
        compass: &Compass,
        board: Board,
        mut from: Cell,
        to: Cell,
        moves: u8,
    ) -> Result<Self, Bug> {
        let mut cells = [Cell::default(); MAX_ROUTE];
        for (cell, moves_left) in cells.iter_mut().zip((0..moves).rev()) {
            let Square { x, y } = from.into();
            let closer = HOPS.iter().find_map(|&(dx, dy)| {
                let hop = board.cell((x + i32::from(dx), y + i32::from(dy)).into())?;
                let (byte, bit) = place(flood::offset(board, hop, to));
                let bit = compass.get(byte).or_bug().ok()? >> bit & 1;
                (bit == moves_left >> 1 & 1).then_some(hop)
            });
            from = closer.or_bug()?;
            *cell = from;
        }
        debug_assert_eq!(from, to);
        Ok(Self { cells, moves })
    }

    /// Where this hop ends, counting from 0.
    pub fn square(&self, hop: usize) -> Square {
        self.cells.get(hop).copied().unwrap_or_default().into()
    }
}
