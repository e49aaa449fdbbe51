//! The C interface's constants and structs. cbindgen copies only literals into the header, so the
//! limits are repeated here and checked against the crate's at compile time.

#![allow(non_camel_case_types)]

/// The most pawns in a game.
pub const KP_MAX_PAWNS: usize = 24;
/// The most pawns that the table, and so kp_max_moves, takes.
pub const KP_TABLE_MAX_PAWNS: usize = 15;
/// The shortest side of a board.
pub const KP_MIN_SIDE: i32 = 5;
/// The longest side of a board.
pub const KP_MAX_SIDE: i32 = 50;
/// The squares in the longest route.
pub const KP_MAX_ROUTE: usize = 34;
/// The workspace bytes that every legal game accepts. Like KP_WORKSPACE_SIZE, it includes the
/// slack for alignment and stays sufficient in later releases.
pub const KP_WORKSPACE_MIN: usize = 4096;
/// The workspace bytes to give a microcontroller's solver for up to 15 pawns. It is about twice as
/// fast as KP_WORKSPACE_MIN.
pub const KP_WORKSPACE_CHIP: usize = 8192;

const _: () = assert!(
    KP_MAX_PAWNS == crate::MAX_PAWNS
        && KP_TABLE_MAX_PAWNS == crate::TABLE_MAX_PAWNS
        && KP_MIN_SIDE == crate::MIN_SIDE
        && KP_MAX_SIDE == crate::MAX_SIDE
        && KP_MAX_ROUTE == crate::MAX_ROUTE
        && KP_WORKSPACE_MIN == crate::WORKSPACE_MIN
        && KP_WORKSPACE_CHIP == crate::WORKSPACE_CHIP
);

/// The player who maximises.
pub const KP_ALICE: i32 = 0;
/// The player who minimises.
pub const KP_BOB: i32 = 1;
/// No such pawn, or no score.
pub const KP_NONE: i32 = -1;

/// A pointer that is needed is NULL.
pub const KP_ERROR_NULL: i32 = -1;
/// A side is neither 0 nor KP_MIN_SIDE to KP_MAX_SIDE.
pub const KP_ERROR_BOARD_SIZE: i32 = -2;
/// `to_move` is neither KP_ALICE nor KP_BOB.
pub const KP_ERROR_PLAYER: i32 = -3;
/// More than KP_MAX_PAWNS, or for kp_max_moves more than KP_TABLE_MAX_PAWNS.
pub const KP_ERROR_TOO_MANY_PAWNS: i32 = -4;
/// The knight is off the board.
pub const KP_ERROR_KNIGHT_OFF_BOARD: i32 = -5;
/// A pawn is off the board.
pub const KP_ERROR_PAWN_OFF_BOARD: i32 = -6;
/// A pawn is on the knight's square.
pub const KP_ERROR_PAWN_ON_KNIGHT: i32 = -7;
/// A pawn is on the same square as an earlier one.
pub const KP_ERROR_DUPLICATE_PAWN: i32 = -8;
/// The workspace is under KP_WORKSPACE_MIN bytes.
pub const KP_ERROR_WORKSPACE_TOO_SMALL: i32 = -9;
/// An output array is too short.
pub const KP_ERROR_BUFFER_TOO_SMALL: i32 = -10;
/// The pawn is out of range or captured, or there is nothing to undo.
pub const KP_ERROR_NO_SUCH_PAWN: i32 = -11;
/// A fault in this library, which no known input causes. Every later call that thinks or captures
/// with that solver gives it too.
pub const KP_ERROR_INTERNAL: i32 = -12;

/// A square, counted from (0, 0).
#[derive(Clone, Copy, Debug, PartialEq)]
#[repr(C)]
pub struct kp_square {
    pub x: i32,
    pub y: i32,
}

/// A starting position. Fields left at 0 give the puzzle's rules.
#[derive(Clone, Copy, Debug)]
#[repr(C)]
pub struct kp_game {
    pub pawns: *const kp_square,
    pub pawn_count: usize,
    pub knight: kp_square,
    /// The squares along x; 0 means 50.
    pub width: i32,
    /// The squares along y; 0 means 50.
    pub height: i32,
    /// KP_ALICE or KP_BOB.
    pub to_move: i32,
}

/// One turn: the pawn's index, and the knight moves to it.
#[derive(Clone, Copy, Debug, PartialEq)]
#[repr(C)]
pub struct kp_capture {
    pub pawn: i32,
    pub moves: i32,
}

/// What is known so far: lower <= value <= upper, and the bounds only tighten until the position
/// changes. Short of the end, they may vary with target and release.
#[derive(Clone, Copy, Debug, PartialEq)]
#[repr(C)]
pub struct kp_progress {
    pub lower: i32,
    pub upper: i32,
    /// A legal choice: the best so far, and the best once solved. The bounds may meet before that.
    /// KP_NONE when no pawn is left.
    pub best_pawn: i32,
}

/// Where a game stands.
#[derive(Clone, Copy, Debug, PartialEq)]
#[repr(C)]
pub struct kp_position {
    pub knight: kp_square,
    /// KP_ALICE or KP_BOB.
    pub to_move: i32,
    /// The knight moves played so far.
    pub moves: i32,
    /// Bit i is set while pawn i is on the board.
    pub pawns_left: u32,
}

/// A game in play. It lives in its workspace, which must not be moved, and it needs no destroy
/// call.
pub struct kp_solver {
    _opaque: (),
}
