//! What a solver tells its caller.

use core::fmt::Debug;

use crate::game::{MAX_PAWNS, Player, Square};

/// What stands for a value, a bound, a score or a capture's moves after a fault in this library, which no
/// known input causes. No game comes near it. [`Solver::check`](crate::Solver::check) reports the fault.
pub const FAULT: u16 = u16::MAX;

/// One turn of a game; see [`Solver::line`](crate::Solver::line) and
/// [`Solver::history`](crate::Solver::history).
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Capture {
    /// The pawn's index in the game.
    pub pawn: usize,
    /// The knight moves that it takes to get there.
    pub moves: u16,
}

/// Where a game stands.
///
/// ```
/// # use knight_pawns::{Game, Player, Solver, Workspace};
/// # let mut workspace = Workspace::<4096>::new();
/// let mut solver = Solver::new(&Game::new((0, 0), [(1, 2), (2, 4)])?, &mut workspace)?;
/// solver.capture(1)?;
/// let now = solver.position();
/// assert_eq!((now.knight.into(), now.to_move), ((2, 4), Player::Bob));
/// assert_eq!((now.moves, now.pawns_left), (2, 0b01));
/// # Ok::<(), knight_pawns::Error>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Position {
    /// The knight's square.
    pub knight: Square,
    /// The player to move.
    pub to_move: Player,
    /// The knight moves played so far.
    pub moves: u16,
    /// Bit `i` is set while pawn `i` is on the board.
    pub pawns_left: u32,
}

/// What [`Solver::step`](crate::Solver::step) knows so far. The bounds are always true, and only
/// tighten until the position changes. Short of the end, they may vary with target and release.
///
/// ```
/// # use knight_pawns::{Game, Solver, Workspace};
/// # let mut workspace = Workspace::<4096>::new();
/// let mut solver = Solver::new(&Game::new((0, 0), [(1, 2), (2, 4)])?, &mut workspace)?;
/// let progress = solver.step(0);
/// assert!(progress.lower <= 3 && 3 <= progress.upper);
/// # Ok::<(), knight_pawns::Error>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Progress {
    /// The value is at least this.
    pub lower: u16,
    /// The value is at most this.
    pub upper: u16,
    /// The best choice so far, or `None` when no pawn is left or after a fault. The bounds may meet before
    /// it is the best.
    pub best_pawn: Option<usize>,
    /// Whether the work is over. Then the bounds are the value and `best_pawn` is the best, or else the
    /// bounds are [`FAULT`].
    pub solved: bool,
}

/// What [`Solver::step_scores`](crate::Solver::step_scores) knows so far.
///
/// ```
/// # use knight_pawns::{Game, Solver, Workspace};
/// # let mut workspace = Workspace::<4096>::new();
/// let mut solver = Solver::new(&Game::new((0, 0), [(1, 2), (2, 4)])?, &mut workspace)?;
/// assert!(solver.step_scores(0).scores().eq([None, None]));
/// while !solver.step_scores(100).solved {
///     // Draw a frame.
/// }
/// assert!(solver.step_scores(0).scores().eq([Some(2), Some(3)]));
/// # Ok::<(), knight_pawns::Error>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct ScoreProgress {
    /// Whether every pawn on the board has its score.
    pub solved: bool,
    /// The game's pawns.
    pub(crate) count: u8,
    /// 0 is no score, as a capture takes at least one move.
    pub(crate) scores: [u16; MAX_PAWNS + 1],
}

impl ScoreProgress {
    /// For each pawn of the game, the moves still to come if it is captured next, that capture
    /// included; `None` if that is not known yet, or the pawn is captured.
    pub fn scores(&self) -> impl ExactSizeIterator<Item = Option<u16>> + Clone + Debug + use<> {
        let known = *self;
        (0..self.count.into()).map(move |pawn| known.score(pawn))
    }

    pub(crate) fn score(&self, pawn: usize) -> Option<u16> {
        self.scores.get(pawn).copied().filter(|&score| score != 0)
    }
}

/// What [`Solver::step_line`](crate::Solver::step_line) knows so far.
///
/// ```
/// # use knight_pawns::{Capture, Game, Solver, Workspace};
/// # let mut workspace = Workspace::<4096>::new();
/// let mut solver = Solver::new(&Game::new((0, 0), [(1, 2), (2, 4)])?, &mut workspace)?;
/// assert!(solver.step_line(0).captures().eq([None, None]));
/// while !solver.step_line(100).solved {
///     // Draw a frame.
/// }
/// assert_eq!(solver.step_line(0).captures().next(), Some(Some(Capture { pawn: 1, moves: 2 })));
/// # Ok::<(), knight_pawns::Error>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct LineProgress {
    /// Whether the whole line is known.
    pub solved: bool,
    pub(crate) turns: Turns,
}

impl LineProgress {
    /// For each pawn left, the next capture under best play; `None` from the first that is not known yet.
    pub fn captures(
        &self,
    ) -> impl ExactSizeIterator<Item = Option<Capture>> + Clone + Debug + use<> {
        let known = *self;
        (0..self.turns.count.into()).map(move |turn| known.capture(turn))
    }

    pub(crate) fn capture(&self, turn: usize) -> Option<Capture> {
        Some(self.turns.capture(turn)).filter(|capture| capture.moves != 0)
    }
}

/// Captures in two bytes each, to spare a chip's stack.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Turns {
    pub count: u8,
    pub list: [Turn; MAX_PAWNS],
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Turn {
    pub pawn: u8,
    pub moves: u8,
}

impl Turn {
    /// A capture takes at least one move.
    pub const UNKNOWN: Self = Self { pawn: 0, moves: 0 };
    /// No game has this pawn.
    pub const FAULT: Self = Self { pawn: u8::MAX, moves: u8::MAX };
}

impl Turns {
    pub fn captures(self) -> impl ExactSizeIterator<Item = Capture> + Clone + Debug {
        (0..self.count.into()).map(move |turn| self.capture(turn))
    }

    pub fn capture(&self, turn: usize) -> Capture {
        let turn = *self.list.get(turn).unwrap_or(&Turn::UNKNOWN);
        let moves = if turn == Turn::FAULT { FAULT } else { turn.moves.into() };
        Capture { pawn: turn.pawn.into(), moves }
    }
}
