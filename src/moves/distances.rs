//! The knight moves between every two pieces: all that the engines know of the board.

use crate::bug::Bug;
use crate::game::Game;
use crate::game::pieces::{ByPiece, Piece};
use crate::moves::flood::{self, Flood};

/// Symmetric, with zeros on the diagonal. Entries for pawns that the game lacks mean nothing.
pub type Distances = ByPiece<ByPiece<u8>>;

/// Writes all but the diagonal.
#[inline(never)] // Its locals are off the stack during the flood.
pub fn fill(distances: &mut Distances, flood: &Flood, game: &Game) -> Result<(), Bug> {
    let pawns = || Piece::PAWNS.iter().zip(&game.pawns);
    for (&a, &a_cell) in pawns() {
        // From the knight, and then from each earlier pawn.
        let (mut b, mut b_cell) = (Piece::Start, game.knight);
        for (&next, &next_cell) in pawns() {
            let moves = flood::distance(flood, game.board(), a_cell, b_cell)?;
            debug_assert!(moves > 0, "the flood stopped short");
            (distances[a][b], distances[b][a]) = (moves, moves);
            if next == a {
                break;
            }
            (b, b_cell) = (next, next_cell);
        }
    }
    Ok(())
}
