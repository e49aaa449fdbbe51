//! The puzzle in one call.

#[cfg(static_table)]
#[allow(unsafe_code)]
pub mod lock;
#[cfg(static_table)]
pub mod static_table;

use core::mem::MaybeUninit;

use crate::bug::Bug;
use crate::engine::WORKSPACE_MIN;
use crate::engine::known::Goal;
use crate::engine::table::{Backend, TABLE_MAX_PAWNS};
use crate::error::Error;
use crate::game::{Board, Game, Player, Square};
use crate::solver::state::State;
use crate::workspace::Arena;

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
    let mut patience = NODES_PER_TRY;
    loop {
        if let Some(value) = static_table::try_solve(widest, game) {
            return value;
        }
        if let Outcome::Value(value) = search(game, patience)? {
            return Ok(value);
        }
        // Another caller got there first. If that goes on, the search will at last run to its end.
        patience = patience.saturating_mul(2);
    }
}

enum Outcome {
    Value(u16),
    TableFree,
}

/// Searches until it has the value, or finds the table free after a run of `nodes`.
#[inline(never)] // The workspace must be off the stack while the table's kernel runs.
fn search(game: &Game, nodes: u32) -> Result<Outcome, Bug> {
    // Not a `Workspace`: a call that returns one may take the stack for two.
    let mut workspace = [const { MaybeUninit::uninit() }; WORKSPACE_MIN];
    let state = State::carve(Arena(&mut workspace), Some(Backend::PLAIN), game)?;
    loop {
        state.step(nodes)?;
        if state.known.meets(Goal::Value) {
            return Ok(Outcome::Value(state.known.secured() as u16));
        }
        if static_table::is_free() {
            return Ok(Outcome::TableFree);
        }
    }
}

/// With no static table, it is never free.
#[cfg(not(static_table))]
mod static_table {
    use super::{Backend, Bug, Game};

    pub fn try_solve(_: Option<Backend>, _: &Game) -> Option<Result<u16, Bug>> {
        None
    }

    pub fn is_free() -> bool {
        false
    }
}

#[cfg(all(test, static_table))]
mod tests {
    use super::*;

    #[test]
    fn a_caller_searches_only_while_the_table_is_taken() {
        let pawns: Vec<(i32, i32)> = (1..10).map(|i| (i * 4, i * i % 50)).collect();
        let (game, value) = (Game::new((0, 0), &pawns).unwrap(), max_moves((0, 0), &pawns));
        assert!(matches!(search(&game, 1), Ok(Outcome::TableFree)));
        let meanwhile = static_table::TABLE.try_with(|_| {
            assert!(static_table::try_solve(None, &game).is_none());
            max_moves((0, 0), &pawns)
        });
        assert_eq!(meanwhile, Some(value));
        assert!(static_table::is_free());
    }
}
