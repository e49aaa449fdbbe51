//! Between C's pointers and integers and the safe interface's types.

use core::ffi::c_void;
use core::mem::MaybeUninit;
use core::ptr::NonNull;
use core::slice;

use super::types::*;
use crate::bug::Bug;
use crate::solver::Home;
use crate::{Board, Capture, Error, Game, Player, Position, Progress, Solver, Square};

/// A `KP_ERROR_` code, and the pawn that caused it.
pub struct Failure {
    pub code: i32,
    pub pawn: Option<usize>,
}

impl From<i32> for Failure {
    fn from(code: i32) -> Self {
        Self { code, pawn: None }
    }
}

impl From<Error> for Failure {
    fn from(error: Error) -> Self {
        let code = match error {
            Error::BoardSize => KP_ERROR_BOARD_SIZE,
            Error::TooManyPawns { .. } => KP_ERROR_TOO_MANY_PAWNS,
            Error::KnightOffBoard => KP_ERROR_KNIGHT_OFF_BOARD,
            Error::PawnOffBoard { .. } => KP_ERROR_PAWN_OFF_BOARD,
            Error::PawnOnKnight { .. } => KP_ERROR_PAWN_ON_KNIGHT,
            Error::DuplicatePawn { .. } => KP_ERROR_DUPLICATE_PAWN,
            Error::WorkspaceTooSmall => KP_ERROR_WORKSPACE_TOO_SMALL,
            Error::NoSuchPawn { .. } => KP_ERROR_NO_SUCH_PAWN,
            Error::Internal => KP_ERROR_INTERNAL,
        };
        Self { code, pawn: error.pawn() }
    }
}

impl From<Bug> for Failure {
    fn from(_: Bug) -> Self {
        KP_ERROR_INTERNAL.into()
    }
}

/// A call's result, or its error code.
pub fn status(call: impl FnOnce() -> Result<i32, Failure>) -> i32 {
    call().unwrap_or_else(|failure| failure.code)
}

/// A number that is negative, or too large for `usize`, becomes an index that no pawn has.
pub fn pawn_index(pawn: i32) -> usize {
    usize::try_from(pawn.cast_unsigned()).unwrap_or(usize::MAX)
}

pub fn pawn_or_none(pawn: Option<usize>) -> i32 {
    pawn.map_or(KP_NONE, |pawn| pawn as i32)
}

impl From<kp_square> for Square {
    fn from(kp_square { x, y }: kp_square) -> Self {
        Self { x, y }
    }
}

impl From<Square> for kp_square {
    fn from(Square { x, y }: Square) -> Self {
        Self { x, y }
    }
}

impl From<Capture> for kp_capture {
    fn from(Capture { pawn, moves }: Capture) -> Self {
        Self { pawn: pawn as i32, moves: moves.into() }
    }
}

impl From<Progress> for kp_progress {
    fn from(Progress { lower, upper, best_pawn, .. }: Progress) -> Self {
        Self { lower: lower.into(), upper: upper.into(), best_pawn: pawn_or_none(best_pawn) }
    }
}

impl From<Position> for kp_position {
    fn from(Position { knight, to_move, moves, pawns_left }: Position) -> Self {
        let to_move = if to_move == Player::Alice { KP_ALICE } else { KP_BOB };
        Self { knight: knight.into(), to_move, moves: moves.into(), pawns_left }
    }
}

pub fn capture_or_none(capture: Option<Capture>) -> kp_capture {
    capture.map_or(kp_capture { pawn: KP_NONE, moves: 0 }, kp_capture::from)
}

pub fn score_or_none(score: Option<u16>) -> i32 {
    score.map_or(KP_NONE, i32::from)
}

/// Refuses a NULL array, unless it is empty.
pub fn check_array<T>(array: *const T, count: usize) -> Result<(), Failure> {
    if array.is_null() && count > 0 { Err(KP_ERROR_NULL.into()) } else { Ok(()) }
}

/// # Safety
///
/// `pawns` must point to `count` squares, unless it is NULL or there are too many.
pub unsafe fn read_pawns<'a>(
    pawns: *const kp_square,
    count: usize,
) -> Result<&'a [kp_square], Failure> {
    check_array(pawns, count)?;
    match count {
        0 => Ok(&[]),
        // SAFETY: the caller's promise.
        1..=KP_MAX_PAWNS => Ok(unsafe { slice::from_raw_parts(pawns, count) }),
        // No slice is made of a wild count.
        _ => Err(KP_ERROR_TOO_MANY_PAWNS.into()),
    }
}

/// # Safety
///
/// `game` must be NULL or point to a game whose pawns suit `read_pawns`.
pub unsafe fn read_game(game: *const kp_game) -> Result<Game, Failure> {
    // SAFETY: the caller's promise.
    let game = unsafe { game.as_ref() }.ok_or(KP_ERROR_NULL)?;
    check_array(game.pawns, game.pawn_count)?;
    let side = |side: i32| if side == 0 { KP_MAX_SIDE } else { side };
    let board = Board::new(side(game.width), side(game.height))?;
    let to_move = match game.to_move {
        KP_ALICE => Player::Alice,
        KP_BOB => Player::Bob,
        _ => return Err(KP_ERROR_PLAYER.into()),
    };
    // SAFETY: the caller's promise.
    let pawns = unsafe { read_pawns(game.pawns, game.pawn_count) }?;
    Ok(Game::with_rules(board, to_move, game.knight, pawns)?)
}

/// The solver behind a handle. It makes no reference, so a call that only reads takes no `&mut`.
///
/// # Safety
///
/// `solver` must be NULL, or come from `kp_solver_init` with its workspace intact. Until the result is
/// dropped no other call may change the solver, and if the result changes it, none may use it at all.
pub unsafe fn borrow_solver<'w>(solver: *const kp_solver) -> Result<Solver<'w>, Failure> {
    let state = NonNull::new(solver.cast_mut()).ok_or(KP_ERROR_NULL)?;
    // SAFETY: the caller's promise.
    Ok(Solver(unsafe { Home::from_handle(state.cast()) }))
}

/// # Safety
///
/// `workspace` must be ours for `'w` and have `size` bytes, unless it is NULL.
pub unsafe fn borrow_workspace<'w>(
    workspace: *mut c_void,
    size: usize,
) -> Result<&'w mut [MaybeUninit<u8>], Failure> {
    check_array(workspace, size)?;
    // No slice may be longer, though a 16-bit chip with external RAM could lend more.
    let size = size.min(isize::MAX.cast_unsigned());
    match size {
        0 => Ok(&mut []),
        // SAFETY: the caller's promise, and `MaybeUninit` asks nothing of the bytes.
        _ => Ok(unsafe { slice::from_raw_parts_mut(workspace.cast(), size) }),
    }
}

/// An array of the caller's, which is known to have room for `count` items.
pub struct Output<T> {
    array: *mut T,
    count: usize,
}

impl<T> Output<T> {
    /// # Safety
    ///
    /// `array` must be NULL, or have room for `capacity` items for as long as the result lives.
    pub unsafe fn new(array: *mut T, capacity: usize, count: usize) -> Result<Self, Failure> {
        check_array(array, capacity)?;
        if capacity < count {
            return Err(KP_ERROR_BUFFER_TOO_SMALL.into());
        }
        Ok(Self { array, count })
    }

    pub fn count(&self) -> i32 {
        self.count as i32
    }

    /// Asks for each item by its index. Returns the count.
    pub fn write(&self, item: impl Fn(usize) -> T) -> i32 {
        for index in 0..self.count {
            let item = item(index);
            // SAFETY: `index < count <= capacity`.
            unsafe { self.array.add(index).write(item) };
        }
        self.count()
    }
}
