//! The puzzle in one call.

#[cfg(static_table)]
#[allow(unsafe_code)]
mod lock;
#[cfg_attr(not(static_table), path = "no_static_table.rs")]
mod static_table;

use core::mem::MaybeUninit;

use crate::engine::WORKSPACE_MIN;
use crate::engine::table::{Backend, TABLE_MAX_PAWNS};
use crate::error::Error;
use crate::game::{Board, Game, Player, Rules, Square};
use crate::solver::{Solver, solver_on};
use static_table::Lease;

/// The search nodes between two tries for the static table.
const NODES_PER_TRY: u32 = 64;

/// The total number of knight moves under best play, on a 50x50 board with Alice to move.
///
/// It is safe from any thread or interrupt, and never waits. It uses the static table when that is
/// free, and meanwhile searches on its own stack, of which it takes at most 6 KiB in a release
/// build. Without the `static-table` feature, or on a chip without compare-and-swap, it always
/// searches, which can be hundreds of times slower. [`max_moves_in`] needs neither.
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

/// [`max_moves`], which works in `workspace`, and not on the stack, whenever the static table is taken
/// or absent. With [`workspace_size`](crate::workspace_size) bytes for each thread it scales with the cores, and on a chip it
/// takes no more stack than a [`Solver`] does.
///
/// # Errors
///
/// As for [`max_moves`], and then [`Error::WorkspaceTooSmall`] under [`WORKSPACE_MIN`] bytes.
///
/// ```
/// use knight_pawns::{WORKSPACE_CHIP, Workspace, max_moves_in};
///
/// let mut workspace = Workspace::<WORKSPACE_CHIP>::new();
/// assert_eq!(max_moves_in((1, 1), [(0, 0)], &mut workspace), Ok(4));
/// ```
pub fn max_moves_in(
    knight: impl Into<Square>,
    pawns: impl IntoIterator<Item: Into<Square>>,
    workspace: &mut [MaybeUninit<u8>],
) -> Result<u16, Error> {
    let game = puzzle(knight.into(), pawns.into_iter().map(Into::into));
    let game = game.as_ref().map_err(|&error| error)?;
    if workspace.len() < WORKSPACE_MIN {
        return Err(Error::WorkspaceTooSmall);
    }
    solve(None, game, || think(Solver::new(game, workspace)?))
}

/// [`max_moves`], with no back end wider than `widest`.
pub fn max_moves_on(
    widest: Option<Backend>,
    knight: impl Into<Square>,
    pawns: impl IntoIterator<Item: Into<Square>>,
) -> Result<u16, Error> {
    let game = puzzle(knight.into(), pawns.into_iter().map(Into::into));
    let game = game.as_ref().map_err(|&error| error)?;
    solve(widest, game, || think_on_stack(game))
}

/// A game by the puzzle's rules.
fn puzzle(knight: Square, pawns: impl Iterator<Item = Square>) -> Result<Game, Error> {
    let rules = Rules { board: Board::default(), to_move: Player::Alice, limit: TABLE_MAX_PAWNS };
    Game::check(rules, knight, pawns)
}

enum Outcome {
    Value(u16),
    TableFree(Lease),
}

/// By the static table if that is free, now or before `meanwhile` has the value.
fn solve(
    widest: Option<Backend>,
    game: &Game,
    meanwhile: impl FnOnce() -> Result<Outcome, Error>,
) -> Result<u16, Error> {
    match Lease::take().map_or_else(meanwhile, |lease| Ok(Outcome::TableFree(lease)))? {
        Outcome::Value(value) => Ok(value),
        Outcome::TableFree(lease) => Ok(lease.solve(widest, game)?),
    }
}

#[inline(never)] // The workspace must be off the stack while the table's kernel runs.
fn think_on_stack(game: &Game) -> Result<Outcome, Error> {
    // Not a `Workspace`: a call that returns one may take the stack for two.
    let mut workspace = [const { MaybeUninit::uninit() }; WORKSPACE_MIN];
    think(solver_on(Some(Backend::PLAIN), game, &mut workspace)?)
}

/// Works until it has the value, or gets the static table.
fn think(mut solver: Solver) -> Result<Outcome, Error> {
    // A table of its own is nearly as fast, so then there is no reason to move over.
    let nodes = if solver.has_table() { u32::MAX } else { NODES_PER_TRY };
    loop {
        let progress = solver.step(nodes);
        solver.check()?;
        if progress.lower == progress.upper {
            return Ok(Outcome::Value(progress.lower));
        }
        if let Some(lease) = Lease::take() {
            return Ok(Outcome::TableFree(lease));
        }
    }
}

#[cfg(all(test, static_table))]
mod tests {
    use super::*;

    #[test]
    fn a_caller_works_by_itself_only_while_the_table_is_taken() {
        let pawns: Vec<(i32, i32)> = (1..10).map(|i| (i * 4, i * i % 50)).collect();
        let (game, value) = (Game::new((0, 0), &pawns).unwrap(), max_moves((0, 0), &pawns));
        let Ok(Outcome::TableFree(lease)) = think_on_stack(&game) else {
            panic!("it did not move over to the free table")
        };

        assert!(Lease::take().is_none());
        assert_eq!(max_moves((0, 0), &pawns), value);
        for size in [WORKSPACE_MIN, crate::workspace_size(9).unwrap()] {
            assert_eq!(max_moves_in((0, 0), &pawns, &mut Box::new_uninit_slice(size)), value);
        }
        drop(lease);
        assert!(Lease::take().is_some());
    }
}
