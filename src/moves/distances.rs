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
    for (earlier, (&a, &a_cell)) in pawns().enumerate() {
        let mut measure = |b: Piece, b_cell| {
            let moves = flood::distance(flood, game.board(), a_cell, b_cell)?;
            debug_assert!(moves > 0, "the flood stopped short");
            (distances[a][b], distances[b][a]) = (moves, moves);
            Ok::<_, Bug>(())
        };
        measure(Piece::Start, game.knight)?;
        for (&b, &b_cell) in pawns().take(earlier) {
            measure(b, b_cell)?;
        }
    }
    Ok(())
}
