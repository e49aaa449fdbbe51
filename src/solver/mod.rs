//! The solver's interface.
//!
//! A call that returns no error cannot report a `Bug`, as the C interface does. It stops the work, and
//! gives what was known: a bound for a value, and nothing for a score.

pub mod answers;
pub mod state;

use core::fmt::{self, Debug};
use core::mem::MaybeUninit;

use crate::engine::WORKSPACE_MIN;
use crate::engine::table::Backend;
use crate::error::Error;
use crate::game::{Game, Player, Square};
use crate::solver::answers::{Capture, Position, Progress, ScoreProgress};
use crate::solver::state::State;
use crate::workspace::Arena;

/// Solves and plays one game, inside a workspace that it borrows.
///
/// A value counts the knight moves still to come. Among equally good pawns the lowest index wins.
/// A capture, an undo and a route all keep what was computed.
///
/// ```
/// use knight_pawns::{Capture, Game, Player, Solver, Square, Workspace};
///
/// let mut workspace = Workspace::<4096>::new();
/// let mut solver = Solver::new(&Game::new((0, 0), [(1, 2), (2, 4)])?, &mut workspace)?;
/// assert_eq!(solver.value(), 3);
/// assert!(solver.scores().eq([Some(2), Some(3)]));
/// assert!(solver.route(1)?.eq([(1, 2), (2, 4)].map(Square::from)));
///
/// assert_eq!(solver.capture(1), Ok(2));
/// assert_eq!((solver.to_move(), solver.knight()), (Player::Bob, Square { x: 2, y: 4 }));
/// assert!(solver.pawns_left().eq([0]));
/// assert!(solver.history().eq([Capture { pawn: 1, moves: 2 }]));
/// assert!(solver.line().eq([Capture { pawn: 0, moves: 1 }]));
///
/// assert_eq!(solver.undo(), Some(1));
/// assert_eq!(solver.knight(), solver.game().knight());
/// # Ok::<(), knight_pawns::Error>(())
/// ```
pub struct Solver<'w>(pub(crate) &'w mut State<'w>);

/// [`Solver::new`], with no back end wider than `widest`.
pub fn solver_on<'w>(
    widest: Option<Backend>,
    game: &Game,
    workspace: &'w mut [MaybeUninit<u8>],
) -> Result<Solver<'w>, Error> {
    if workspace.len() < WORKSPACE_MIN {
        return Err(Error::WorkspaceTooSmall);
    }
    Ok(Solver(State::carve(Arena(workspace), widest, game)?))
}

impl<'w> Solver<'w> {
    /// A solver at the start of `game`. The workspace may have any alignment and any contents;
    /// see [`workspace_size`](crate::workspace_size) for how much is of use.
    ///
    /// # Errors
    ///
    /// [`Error::WorkspaceTooSmall`] under [`WORKSPACE_MIN`] bytes.
    pub fn new(game: &Game, workspace: &'w mut [MaybeUninit<u8>]) -> Result<Self, Error> {
        solver_on(None, game, workspace)
    }

    /// Works for a time proportional to `budget`, whose unit is about one search node or one set
    /// in the table. A budget of 0 only reports; any other advances.
    pub fn step(&mut self, budget: u32) -> Progress {
        self.0.step(budget).ok();
        self.0.progress()
    }

    /// Like [`step`](Self::step), and then on towards every score. It never changes the position,
    /// and known scores last until that changes.
    pub fn step_scores(&mut self, budget: u32) -> ScoreProgress {
        self.0.step_scores(budget).ok();
        self.0.score_progress()
    }

    /// Finishes the work, and returns the knight moves still to come under best play.
    pub fn value(&mut self) -> u16 {
        self.0.finish().ok();
        self.0.progress().lower
    }

    /// Finishes the work, and returns for each pawn of the game the moves still to come if it is
    /// captured next, that capture included; `None` for a pawn already captured.
    pub fn scores(
        &mut self,
    ) -> impl ExactSizeIterator<Item = Option<u16>> + Clone + Debug + use<'w> {
        self.0.finish_scores().ok();
        self.0.score_progress().scores()
    }

    /// Finishes the work, and returns the rest of the game under best play.
    pub fn line(&mut self) -> impl ExactSizeIterator<Item = Capture> + Clone + Debug + use<'w> {
        let mut line = heapless::Vec::new();
        self.0.line(&mut line).ok();
        self.0.captures(self.0.node.knight, line)
    }

    /// The squares from the knight to a pawn, without the knight's own. Each hop is the first of
    /// (1,2), (2,1), (2,-1), (1,-2), (-1,-2), (-2,-1), (-2,1), (-1,2) that ends one move closer.
    ///
    /// # Errors
    ///
    /// [`Error::NoSuchPawn`] if the pawn is not on the board.
    pub fn route(
        &self,
        pawn: usize,
    ) -> Result<impl ExactSizeIterator<Item = Square> + Clone + Debug + use<'w>, Error> {
        self.0.route(pawn)
    }

    /// Captures any pawn for the player to move, and returns the knight moves that it took.
    ///
    /// # Errors
    ///
    /// [`Error::NoSuchPawn`] if the pawn is not on the board.
    pub fn capture(&mut self, pawn: usize) -> Result<u16, Error> {
        self.0.capture(pawn)
    }

    /// Takes the last capture back and returns its pawn, or `None` at the start of the game. The
    /// bounds and best pawn are those known before the capture: a position that was solved still is.
    pub fn undo(&mut self) -> Option<usize> {
        self.0.undo()
    }

    /// The captures played so far, oldest first.
    pub fn history(&self) -> impl ExactSizeIterator<Item = Capture> + Clone + Debug + use<'w> {
        self.0.history()
    }

    /// The game as it started.
    #[must_use]
    pub fn game(&self) -> &Game {
        &self.0.game
    }

    /// Where the game stands now.
    #[must_use]
    pub fn position(&self) -> Position {
        self.0.position()
    }

    /// The player to move now.
    #[must_use]
    pub fn to_move(&self) -> Player {
        self.0.node.to_move()
    }

    /// The knight's square now.
    #[must_use]
    pub fn knight(&self) -> Square {
        self.position().knight
    }

    /// The indexes of the pawns still on the board, lowest first.
    pub fn pawns_left(&self) -> impl Iterator<Item = usize> + Clone + Debug + use<> {
        self.0.node.pawns.map(|pawn| pawn as usize)
    }
}

impl Debug for Solver<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Solver")
            .field("game", self.game())
            .field("position", &self.position())
            .field("progress", &self.0.progress())
            .finish_non_exhaustive()
    }
}
