//! The puzzle in one call.

use crate::bug::Bug;
use crate::engine::WORKSPACE_MIN;
use crate::error::Error;
use crate::game::{Board, Game, Player, Square};
use crate::known::Goal;
use crate::state::State;
#[cfg(all(feature = "static-table", target_has_atomic = "8"))]
use crate::static_table::Lease;
use crate::table::{Backend, TABLE_MAX_PAWNS};
use crate::workspace::{Arena, Workspace};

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
/// assert_eq!(knight_pawns::max_moves((1, 1), [(0, 0)]), Ok(4));
/// ```
pub fn max_moves(
    knight: impl Into<Square>,
    pawns: impl IntoIterator<Item: Into<Square>>,
) -> Result<u16, Error> {
    max_moves_on(None, knight, pawns)
}

/// [`max_moves`], with no back end wider than `widest`.
pub fn max_moves_on(
    widest: Option<Backend>,
    knight: impl Into<Square>,
    pawns: impl IntoIterator<Item: Into<Square>>,
) -> Result<u16, Error> {
    let pawns = pawns.into_iter().map(Into::into);
    let game =
        Game::check::<TABLE_MAX_PAWNS>(Board::default(), Player::Alice, knight.into(), pawns)?;
    Ok(solve(widest, &game)?)
}

fn solve(widest: Option<Backend>, game: &Game) -> Result<u16, Bug> {
    match Lease::take().map_or_else(|| search(game), |lease| Ok(Outcome::TableFree(lease)))? {
        Outcome::Value(value) => Ok(value),
        Outcome::TableFree(lease) => lease.solve(widest, game),
    }
}

enum Outcome {
    Value(u16),
    TableFree(Lease),
}

/// Searches until it has the value or the table.
#[inline(never)] // The workspace must be off the stack while the table's kernel runs.
fn search(game: &Game) -> Result<Outcome, Bug> {
    let mut workspace = Workspace::<WORKSPACE_MIN>::new();
    let state = State::carve(Arena(&mut workspace), None, game)?;
    loop {
        state.step(NODES_PER_TRY)?;
        if state.known.meets(Goal::Value) {
            return Ok(Outcome::Value(state.known.secured() as u16));
        }
        if let Some(lease) = Lease::take() {
            return Ok(Outcome::TableFree(lease));
        }
    }
}

/// With no static table, there is never a lease.
#[cfg(not(all(feature = "static-table", target_has_atomic = "8")))]
enum Lease {}

#[cfg(not(all(feature = "static-table", target_has_atomic = "8")))]
impl Lease {
    fn take() -> Option<Self> {
        None
    }

    fn solve(self, _: Option<Backend>, _: &Game) -> Result<u16, Bug> {
        match self {}
    }
}

#[cfg(all(test, feature = "static-table"))]
mod tests {
    use super::*;

    #[test]
    fn a_caller_searches_only_while_the_table_is_taken() {
        let pawns: Vec<(i32, i32)> = (1..11).map(|i| (i * 4, i * i % 50)).collect();
        let (game, value) = (Game::new((0, 0), &pawns).unwrap(), max_moves((0, 0), &pawns));
        let Ok(Outcome::TableFree(lease)) = search(&game) else { panic!("it never moved over") };
        assert!(Lease::take().is_none());
        assert_eq!(max_moves((0, 0), &pawns), value);
        drop(lease);
        assert!(Lease::take().is_some());
    }
}
