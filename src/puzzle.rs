//! The puzzle in one call.

use crate::engine::WORKSPACE_MIN;
use crate::error::Error;
use crate::game::{Game, Square};
use crate::solver::solver_on;
#[cfg(all(feature = "static-table", target_has_atomic = "8"))]
use crate::static_table::try_solve;
use crate::table::{Backend, TABLE_MAX_PAWNS};
use crate::workspace::Workspace;

/// The search nodes between two tries for the static table.
const NODES_PER_TRY: u32 = 64;

/// The total number of knight moves under best play, on a 50x50 board with Alice to move.
///
/// It is safe from any thread or interrupt, and never waits. It uses the static table when that is
/// free, and meanwhile searches on its own stack, of which it takes at most 6 KiB in a release
/// build. Without the `static-table` feature, or on a chip without compare-and-swap, it always
/// searches, which can be hundreds of times slower.
///
/// # Errors
///
/// As for [`Game::new`], but with a limit of [`TABLE_MAX_PAWNS`].
///
/// ```
/// assert_eq!(knight_pawns::max_moves((1, 1), &[(0, 0)]), Ok(4));
/// ```
pub fn max_moves(
    knight: impl Into<Square>,
    pawns: &[impl Into<Square> + Copy],
) -> Result<u16, Error> {
    max_moves_on(None, knight, pawns)
}

/// [`max_moves`], with no back end wider than `widest`.
pub fn max_moves_on(
    widest: Option<Backend>,
    knight: impl Into<Square>,
    pawns: &[impl Into<Square> + Copy],
) -> Result<u16, Error> {
    if pawns.len() > TABLE_MAX_PAWNS {
        return Err(Error::TooManyPawns { limit: TABLE_MAX_PAWNS });
    }
    let game = Game::new(knight, pawns)?;
    try_solve(widest, &game).map_or_else(|| search_on_stack(widest, &game), Ok)
}

#[inline(never)] // A caller that gets the table at once never reserves the workspace.
fn search_on_stack(widest: Option<Backend>, game: &Game) -> Result<u16, Error> {
    let mut workspace = Workspace::<WORKSPACE_MIN>::new();
    let mut solver = solver_on(widest, game, &mut workspace)?;
    loop {
        let progress = solver.step(NODES_PER_TRY);
        if progress.lower == progress.upper {
            return Ok(progress.lower);
        }
        if let Some(value) = try_solve(widest, game) {
            return Ok(value);
        }
    }
}

#[cfg(not(all(feature = "static-table", target_has_atomic = "8")))]
fn try_solve(_widest: Option<Backend>, _game: &Game) -> Option<u16> {
    None
}
