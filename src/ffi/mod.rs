//! The C interface: a thin layer over the safe one. include/knight_pawns.h is its reference, and
//! is generated from the comments here.
//!
//! Every function trusts that a pointer which is not NULL points to what the header says it does.

#![allow(missing_docs, clippy::missing_safety_doc, reason = "the header's rules cover them all")]

mod convert;
mod lists;
mod types;

use core::ffi::{c_char, c_void};

use convert::{
    Output, borrow_solver, borrow_workspace, check_array, pawn_index, pawn_or_none, read_game,
    read_pawns, status,
};
use lists::{write_line, write_scores};
pub use types::*;

use crate::solver::Want;
use crate::{Solver, max_moves, max_moves_in, workspace_size};

/// The puzzle in one call: the value on a 50x50 board with Alice to move, for up to
/// KP_TABLE_MAX_PAWNS pawns. `xy` is x0, y0, x1, y1, ... Errors are those of kp_game_check.
///
/// It is safe from any thread or interrupt, never waits, and takes at most 6 KiB of stack. It uses
/// the static table when that is free, and meanwhile searches on its own stack. Built without the
/// static table, or for a chip without compare-and-swap, it always searches, which can be hundreds
/// of times slower.
///
/// There is one table, so it does not scale with threads: at 15 pawns that search is tens of times
/// slower than the table. A fork or a longjmp during a call leaves the table taken for good in that
/// process: answers stay right, at the search's speed. In KP_WORKSPACE_SIZE bytes,
/// kp_max_moves_in keeps most of its speed either way.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn kp_max_moves(kx: i32, ky: i32, xy: *const i32, pawn_count: usize) -> i32 {
    status(|| {
        // SAFETY: `xy` holds `pawn_count` pairs, and a `kp_square` is laid out as a pair.
        let pawns = unsafe { read_pawns(xy.cast(), pawn_count) }?;
        Ok(max_moves((kx, ky), pawns)?.into())
    })
}

/// kp_max_moves, which works in `workspace` and not on the stack whenever the static table is taken or
/// absent. With KP_WORKSPACE_SIZE bytes for each thread it scales with the cores, and on a chip it takes
/// a solver's stack. The workspace may have any alignment and any contents, but must not hold `xy`.
///
/// Returns the value, an error of kp_max_moves, or KP_ERROR_WORKSPACE_TOO_SMALL.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn kp_max_moves_in(
    kx: i32,
    ky: i32,
    xy: *const i32,
    pawn_count: usize,
    workspace: *mut c_void,
    size: usize,
) -> i32 {
    status(|| {
        // SAFETY: the caller lends us `size` bytes, which `xy` is not among.
        let workspace = unsafe { borrow_workspace(workspace, size) }?;
        // SAFETY: as in `kp_max_moves`.
        let pawns = unsafe { read_pawns(xy.cast(), pawn_count) }?;
        Ok(max_moves_in((kx, ky), pawns, workspace)?.into())
    })
}

/// Returns 0, or the game's first error: KP_ERROR_NULL to KP_ERROR_KNIGHT_OFF_BOARD in the order of
/// their codes, and then, for one pawn after another, KP_ERROR_PAWN_OFF_BOARD to
/// KP_ERROR_DUPLICATE_PAWN. `*bad_pawn` (may be NULL) gets the pawn that caused it, or KP_NONE; of two
/// pawns on one square, it is the later.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn kp_game_check(game: *const kp_game, bad_pawn: *mut i32) -> i32 {
    // SAFETY: `game` is NULL or a game.
    let failure = unsafe { read_game(game) }.err().unwrap_or(0.into());
    if !bad_pawn.is_null() {
        // SAFETY: it is not NULL, so it is writable.
        unsafe { bad_pawn.write(pawn_or_none(failure.pawn)) };
    }
    failure.code
}

/// The workspace bytes for full speed, at least KP_WORKSPACE_MIN; 0 for too many pawns. Where
/// size_t has 16 bits, a size that does not fit is SIZE_MAX.
///
/// Up to KP_TABLE_MAX_PAWNS it holds the table, which makes the rest of the game look-ups. Less gives
/// the same results by a search. That is slower, except that a chip with no vector unit searches out
/// the first answer of a large game sooner than it fills the table. Past 15 pawns the cost of less is
/// steep: 24 pawns in KP_WORKSPACE_MIN can take hours.
#[unsafe(no_mangle)]
pub extern "C" fn kp_workspace_size(pawn_count: usize) -> usize {
    workspace_size(pawn_count).unwrap_or(0)
}

/// Makes a solver inside `workspace`, which may have any alignment and any contents, and sets
/// `*solver`. It copies the game, runs the BFS once, and may clear the bytes that it will use. The game
/// and its pawns may lie in the workspace.
///
/// Returns 0, an error of kp_game_check, or KP_ERROR_WORKSPACE_TOO_SMALL.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn kp_solver_init(
    solver: *mut *mut kp_solver,
    game: *const kp_game,
    workspace: *mut c_void,
    size: usize,
) -> i32 {
    status(|| {
        check_array(solver, 1)?;
        check_array(workspace, size)?;
        // SAFETY: `game` is NULL or a game. It is copied before the workspace is touched.
        let game = unsafe { read_game(game) };
        let game = game.as_ref().map_err(|failure| failure.code)?; // A move would take stack for two.
        // SAFETY: the caller lends us `size` bytes.
        let workspace = unsafe { borrow_workspace(workspace, size) }?;
        let handle = Solver::new(game, workspace)?.0.into_handle();
        // SAFETY: it is not NULL, so it is writable.
        unsafe { solver.write(handle.as_ptr().cast()) };
        Ok(0)
    })
}

/// Works for a time proportional to `budget`, whose unit is about one search node or one set in the
/// table. Budget 0 only reports; any other advances. The table rounds it up to a block of at most
/// 32 sets, and its bounds and best pawn improve only when it is full.
///
/// Returns 1 when solved and 0 when more is left, and fills `*progress` (may be NULL). With no
/// pawns left, it returns 1 with {0, 0, KP_NONE}.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn kp_solver_step(
    solver: *mut kp_solver,
    budget: u32,
    progress: *mut kp_progress,
) -> i32 {
    status(|| {
        // SAFETY: it is NULL or a solver, and no other call is using it.
        let mut solver = unsafe { borrow_solver(solver) }?;
        let known = solver.step(budget);
        solver.check()?;
        if !progress.is_null() {
            // SAFETY: it is not NULL, so it is writable.
            unsafe { progress.write(known.into()) };
        }
        Ok(known.solved.into())
    })
}

/// Like kp_solver_step, and then on towards every score. Writes an entry for each pawn of the
/// original game: its score, or KP_NONE if that is not known yet or the pawn is captured. It never
/// changes the position, and known scores last until that changes.
///
/// Returns 1 when all are known, 0 when more is left, or KP_ERROR_BUFFER_TOO_SMALL.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn kp_solver_step_scores(
    solver: *mut kp_solver,
    budget: u32,
    scores: *mut i32,
    capacity: usize,
) -> i32 {
    status(|| {
        // SAFETY: it is NULL or a solver, and no other call is using it.
        let mut solver = unsafe { borrow_solver(solver) }?;
        let count = solver.game().pawns().len();
        // SAFETY: `scores` is NULL or has room for `capacity`.
        let scores = unsafe { Output::new(scores, capacity, count) }?;
        solver.think(Want::Scores, budget);
        Ok(write_scores(&solver, &scores)?.into())
    })
}

/// Like kp_solver_step, and then on along the best line. Writes an entry for each pawn left; one that is
/// not known yet is {KP_NONE, 0}. It never changes the position. What is known of the line lasts until a
/// capture leaves it, or an undo.
///
/// Returns 1 when all are known, 0 when more is left, or KP_ERROR_BUFFER_TOO_SMALL.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn kp_solver_step_line(
    solver: *mut kp_solver,
    budget: u32,
    line: *mut kp_capture,
    capacity: usize,
) -> i32 {
    status(|| {
        // SAFETY: it is NULL or a solver, and no other call is using it.
        let mut solver = unsafe { borrow_solver(solver) }?;
        let count = solver.pawns_left().count();
        // SAFETY: `line` is NULL or has room for `capacity`.
        let line = unsafe { Output::new(line, capacity, count) }?;
        solver.think(Want::Line, budget);
        Ok(write_line(&solver, &line)?.into())
    })
}

/// Finishes the work, and returns the value.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn kp_solver_value(solver: *mut kp_solver) -> i32 {
    status(|| {
        // SAFETY: it is NULL or a solver, and no other call is using it.
        let mut solver = unsafe { borrow_solver(solver) }?;
        let value = solver.value();
        solver.check()?;
        Ok(value.into())
    })
}

/// Finishes the work, and writes for each pawn of the original game the moves still to come if it
/// is captured next, that capture included; KP_NONE for a pawn already captured.
///
/// Returns how many, or KP_ERROR_BUFFER_TOO_SMALL.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn kp_solver_scores(
    solver: *mut kp_solver,
    scores: *mut i32,
    capacity: usize,
) -> i32 {
    status(|| {
        // SAFETY: it is NULL or a solver, and no other call is using it.
        let mut solver = unsafe { borrow_solver(solver) }?;
        let count = solver.game().pawns().len();
        // SAFETY: `scores` is NULL or has room for `capacity`.
        let scores = unsafe { Output::new(scores, capacity, count) }?;
        solver.finish(Want::Scores);
        write_scores(&solver, &scores)?;
        Ok(scores.count())
    })
}

/// Finishes the work, and writes the rest of the game under best play: an entry per pawn left.
///
/// Returns how many, or KP_ERROR_BUFFER_TOO_SMALL.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn kp_solver_line(
    solver: *mut kp_solver,
    line: *mut kp_capture,
    capacity: usize,
) -> i32 {
    status(|| {
        // SAFETY: it is NULL or a solver, and no other call is using it.
        let mut solver = unsafe { borrow_solver(solver) }?;
        let count = solver.pawns_left().count();
        // SAFETY: `line` is NULL or has room for `capacity`.
        let line = unsafe { Output::new(line, capacity, count) }?;
        solver.finish(Want::Line);
        write_line(&solver, &line)?;
        Ok(line.count())
    })
}

/// Writes the squares from the knight to a pawn, without the start. Each hop is the first of (1,2),
/// (2,1), (2,-1), (1,-2), (-1,-2), (-2,-1), (-2,1), (-1,2) that stays on the board and ends one
/// move closer. It never searches or disturbs the solver.
///
/// Returns how many, KP_ERROR_NO_SUCH_PAWN or KP_ERROR_BUFFER_TOO_SMALL.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn kp_solver_route(
    solver: *mut kp_solver,
    pawn: i32,
    route: *mut kp_square,
    capacity: usize,
) -> i32 {
    status(|| {
        // SAFETY: it is NULL or a solver, and no other call is changing it. This one only reads.
        let solver = unsafe { borrow_solver(solver) }?;
        check_array(route, capacity)?;
        let found = solver.find_route(pawn_index(pawn))?;
        let count = found.moves.into();
        // SAFETY: `route` is NULL or has room for `capacity`.
        let route = unsafe { Output::new(route, capacity, count) }?;
        Ok(route.write(|hop| found.square(hop).into()))
    })
}

/// Captures any pawn for the player to move, keeping what was computed. If the pawn's score was known, or
/// it was the best pawn of a solved position, the bounds are the new value at once. If it began a known
/// line, the rest of that line is still known.
///
/// Returns the capture's knight moves, or KP_ERROR_NO_SUCH_PAWN.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn kp_solver_capture(solver: *mut kp_solver, pawn: i32) -> i32 {
    status(|| {
        // SAFETY: it is NULL or a solver, and no other call is using it.
        let mut solver = unsafe { borrow_solver(solver) }?;
        Ok(solver.capture(pawn_index(pawn))?.into())
    })
}

/// Takes the last capture back, keeping what was computed. The bounds and best pawn are those known
/// before the capture: a position that was solved still is.
///
/// Returns its pawn, or KP_ERROR_NO_SUCH_PAWN at the start of the game.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn kp_solver_undo(solver: *mut kp_solver) -> i32 {
    status(|| {
        // SAFETY: it is NULL or a solver, and no other call is using it.
        let mut solver = unsafe { borrow_solver(solver) }?;
        Ok(solver.undo().ok_or(KP_ERROR_NO_SUCH_PAWN)? as i32)
    })
}

/// Writes the captures played so far, oldest first.
///
/// Returns how many, or KP_ERROR_BUFFER_TOO_SMALL.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn kp_solver_history(
    solver: *const kp_solver,
    history: *mut kp_capture,
    capacity: usize,
) -> i32 {
    status(|| {
        // SAFETY: it is NULL or a solver, and no other call is changing it. This one only reads.
        let solver = unsafe { borrow_solver(solver) }?;
        let played = solver.played();
        let count = played.count.into();
        // SAFETY: `history` is NULL or has room for `capacity`.
        let history = unsafe { Output::new(history, capacity, count) }?;
        Ok(history.write(|turn| played.capture(turn).into()))
    })
}

/// Fills `*position` with where the game stands now. Returns 0.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn kp_solver_position(
    solver: *const kp_solver,
    position: *mut kp_position,
) -> i32 {
    status(|| {
        // SAFETY: it is NULL or a solver, and no other call is changing it. This one only reads.
        let solver = unsafe { borrow_solver(solver) }?;
        check_array(position, 1)?;
        let now = solver.position().into();
        // SAFETY: it is not NULL, so it is writable.
        unsafe { position.write(now) };
        Ok(0)
    })
}

/// A short description of a result: static text, never NULL.
#[unsafe(no_mangle)]
pub extern "C" fn kp_error_message(code: i32) -> *const c_char {
    let message = match code {
        0.. => c"no error",
        KP_ERROR_NULL => c"a pointer is NULL",
        KP_ERROR_BOARD_SIZE => c"each side of the board must be 5 to 50 squares",
        KP_ERROR_PLAYER => c"the player to move must be Alice (0) or Bob (1)",
        KP_ERROR_TOO_MANY_PAWNS => c"too many pawns: a solver takes 24, and the one-call puzzle 15",
        KP_ERROR_KNIGHT_OFF_BOARD => c"the knight is off the board",
        KP_ERROR_PAWN_OFF_BOARD => c"a pawn is off the board",
        KP_ERROR_PAWN_ON_KNIGHT => c"a pawn is on the knight's square",
        KP_ERROR_DUPLICATE_PAWN => c"a pawn is on the same square as an earlier pawn",
        KP_ERROR_WORKSPACE_TOO_SMALL => c"the workspace is under 4096 bytes",
        KP_ERROR_BUFFER_TOO_SMALL => c"the output array is too short",
        KP_ERROR_NO_SUCH_PAWN => c"no such pawn: out of range, captured, or nothing to undo",
        KP_ERROR_INTERNAL => c"a fault in the library",
        _ => c"unknown error",
    };
    message.as_ptr()
}

/// The library's version, as major << 16 | minor << 8 | patch.
#[unsafe(no_mangle)]
pub extern "C" fn kp_version() -> u32 {
    const fn number(digits: &str) -> u32 {
        match u32::from_str_radix(digits, 10) {
            Ok(number) => number,
            Err(_) => unreachable!(),
        }
    }
    const {
        number(env!("CARGO_PKG_VERSION_MAJOR")) << 16
            | number(env!("CARGO_PKG_VERSION_MINOR")) << 8
            | number(env!("CARGO_PKG_VERSION_PATCH"))
    }
}

/// A stand-alone archive must have one, though nothing in it can panic. Tests always unwind, so
/// the second condition keeps it from clashing with theirs under `--all-features`.
#[cfg(all(feature = "c-library", panic = "abort"))]
#[panic_handler]
fn panic(_: &core::panic::PanicInfo) -> ! {
    loop {
        core::hint::spin_loop();
    }
}
