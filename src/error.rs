//! Why a call was refused.

use core::fmt;

use crate::bug::Bug;

/// Why a call was refused. A refused call changes nothing.
///
/// ```
/// use knight_pawns::{Error, Game};
///
/// let error = Game::new((0, 0), [(1, 2), (1, 2)]).unwrap_err();
/// assert_eq!(error, Error::DuplicatePawn { pawn: 1 });
/// assert_eq!(error.pawn(), Some(1));
/// assert_eq!(error.to_string(), "pawn 1 is on the same square as an earlier pawn");
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Error {
    /// A side of the board is not 5 to 50 squares long.
    BoardSize,
    /// There are more pawns than the call takes.
    TooManyPawns {
        /// The most that it takes.
        limit: usize,
    },
    /// The knight is off the board.
    KnightOffBoard,
    /// A pawn is off the board.
    PawnOffBoard {
        /// Its index.
        pawn: usize,
    },
    /// A pawn is on the knight's square.
    PawnOnKnight {
        /// Its index.
        pawn: usize,
    },
    /// Two pawns share a square.
    DuplicatePawn {
        /// The later one's index.
        pawn: usize,
    },
    /// The workspace is under [`WORKSPACE_MIN`](crate::WORKSPACE_MIN) bytes.
    WorkspaceTooSmall,
    /// The pawn has been captured, or the game never had it.
    NoSuchPawn {
        /// The index asked for.
        pawn: usize,
    },
    /// A fault in this library, which no known input causes. A debug build panics instead.
    Internal,
}

impl From<Bug> for Error {
    fn from(_: Bug) -> Self {
        Self::Internal
    }
}

impl Error {
    /// The index of the pawn that caused the error, if one did.
    #[must_use]
    pub const fn pawn(self) -> Option<usize> {
        match self {
            Self::PawnOffBoard { pawn }
            | Self::PawnOnKnight { pawn }
            | Self::DuplicatePawn { pawn }
            | Self::NoSuchPawn { pawn } => Some(pawn),
            _ => None,
        }
    }
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::BoardSize => f.write_str("each side of the board must be 5 to 50 squares"),
            Self::TooManyPawns { limit } => write!(f, "there are more than {limit} pawns"),
            Self::KnightOffBoard => f.write_str("the knight is off the board"),
            Self::PawnOffBoard { pawn } => write!(f, "pawn {pawn} is off the board"),
            Self::PawnOnKnight { pawn } => write!(f, "pawn {pawn} is on the knight's square"),
            Self::DuplicatePawn { pawn } => {
                write!(f, "pawn {pawn} is on the same square as an earlier pawn")
            }
            Self::WorkspaceTooSmall => f.write_str("the workspace is under 4096 bytes"),
            Self::NoSuchPawn { pawn } => write!(f, "there is no pawn {pawn} on the board"),
            Self::Internal => f.write_str("a fault in the library"),
        }
    }
}

impl core::error::Error for Error {}
