//! The solver's interface: a state's work and knowledge, in the caller's terms.

mod answers;
mod home;
mod state;

use core::fmt::{self, Debug};
use core::mem::MaybeUninit;

pub use answers::{Capture, FAULT, LineProgress, Position, Progress, ScoreProgress};
pub use home::Home;
pub use state::Want;

use crate::engine::table::{Backend, Table};
use crate::engine::{Engine, WORKSPACE_MIN};
use crate::error::Error;
use crate::game::pieces::Piece;
use crate::game::{Game, Player, Square};
use crate::moves::route::Route;
use answers::{Turn, Turns};
use state::State;

/// Solves and plays one game, inside a workspace that it borrows.
///
/// A value counts the knight moves still to come. Among equally good pawns the lowest index wins.
/// A capture, an undo and a route all keep what was computed. The three stepped calls may be mixed with
/// any budgets, and each still finishes.
///
/// After a fault in this library, all work is over: every value, bound and score is [`FAULT`], and so are
/// the moves of each capture in a line, whose pawn is one that no game has. See [`check`](Self::check).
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
pub struct Solver<'w>(pub(crate) Home<'w>);

/// [`Solver::new`], with no back end wider than `widest`.
pub fn solver_on<'w>(
    widest: Option<Backend>,
    game: &Game,
    workspace: &'w mut [MaybeUninit<u8>],
) -> Result<Solver<'w>, Error> {
    if workspace.len() < WORKSPACE_MIN {
        return Err(Error::WorkspaceTooSmall);
    }
    Ok(Solver(Home::new(workspace, widest, game)?))
}

/// Whether the solver has a table that the vector kernel fills.
#[must_use]
pub fn uses_vectors(solver: &Solver) -> bool {
    matches!(&solver.0.engine, Engine::Table(table) if !matches!(table, Table::Plain(_)))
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

    /// Starts another game in the same workspace, as [`new`](Self::new) would. This also clears a fault.
    ///
    /// # Errors
    ///
    /// [`Error::Internal`] at a fault in this library, which no known input causes.
    ///
    /// ```
    /// # use knight_pawns::{Game, Solver, Workspace};
    /// # let mut workspace = Workspace::<4096>::new();
    /// let mut solver = Solver::new(&Game::new((1, 1), [(0, 0)])?, &mut workspace)?;
    /// assert_eq!(solver.value(), 4);
    /// solver.restart(&Game::new((0, 0), [(1, 2), (2, 4)])?)?;
    /// assert_eq!(solver.value(), 3);
    /// # Ok::<(), knight_pawns::Error>(())
    /// ```
    pub fn restart(&mut self, game: &Game) -> Result<(), Error> {
        Ok(self.0.restart(game)?)
    }

    /// Ends the game, and gives all of the workspace back, with no promise about its contents.
    ///
    /// ```
    /// # use knight_pawns::{Game, Solver, Workspace, max_moves_in};
    /// # let mut workspace = Workspace::<4096>::new();
    /// let solver = Solver::new(&Game::new((1, 1), [(0, 0)])?, &mut workspace)?;
    /// let bytes = solver.into_workspace();
    /// assert_eq!(bytes.len(), 4096);
    /// assert_eq!(max_moves_in((0, 0), [(1, 2), (2, 4)], bytes), Ok(3));
    /// # Ok::<(), knight_pawns::Error>(())
    /// ```
    #[must_use]
    pub fn into_workspace(self) -> &'w mut [MaybeUninit<u8>] {
        self.0.into_workspace()
    }

    /// Works for a time proportional to `budget`, whose unit is about one search node or one set
    /// in the table. A budget of 0 only reports; any other advances.
    pub fn step(&mut self, budget: u32) -> Progress {
        self.0.step(budget);
        self.progress()
    }

    /// Like [`step`](Self::step), and then on towards every score. It never changes the position,
    /// and known scores last until that changes.
    pub fn step_scores(&mut self, budget: u32) -> ScoreProgress {
        self.think(Want::Scores, budget);
        self.score_progress()
    }

    /// Like [`step`](Self::step), and then on along the best line. It never changes the position. What
    /// is known of the line lasts until a capture leaves it, or an undo.
    pub fn step_line(&mut self, budget: u32) -> LineProgress {
        self.think(Want::Line, budget);
        self.line_progress()
    }

    /// Finishes the work, and returns the knight moves still to come under best play.
    pub fn value(&mut self) -> u16 {
        while !self.0.is_solved() {
            self.0.step(u32::MAX);
        }
        self.progress().lower
    }

    /// Finishes the work, and returns for each pawn of the game the moves still to come if it is
    /// captured next, that capture included; `None` for a pawn already captured.
    pub fn scores(
        &mut self,
    ) -> impl ExactSizeIterator<Item = Option<u16>> + Clone + Debug + use<'w> {
        self.finish(Want::Scores);
        self.score_progress().scores()
    }

    /// Finishes the work, and returns the rest of the game under best play.
    pub fn line(&mut self) -> impl ExactSizeIterator<Item = Capture> + Clone + Debug + use<'w> {
        self.finish(Want::Line);
        self.line_progress().turns.captures()
    }

    /// Reports a fault in this library, which no known input causes. A debug build panics at one instead.
    ///
    /// # Errors
    ///
    /// [`Error::Internal`], from the fault on.
    ///
    /// ```
    /// # use knight_pawns::{Game, Solver, Workspace};
    /// # let mut workspace = Workspace::<4096>::new();
    /// let mut solver = Solver::new(&Game::new((1, 1), [(0, 0)])?, &mut workspace)?;
    /// let value = solver.value();
    /// solver.check()?;
    /// assert_eq!(value, 4);
    /// # Ok::<(), knight_pawns::Error>(())
    /// ```
    pub fn check(&self) -> Result<(), Error> {
        if self.0.has_fault { Err(Error::Internal) } else { Ok(()) }
    }

    /// The squares from the knight to a pawn, without the knight's own. Each hop is the first of
    /// (1,2), (2,1), (2,-1), (1,-2), (-1,-2), (-2,-1), (-2,1), (-1,2) that ends one move closer.
    ///
    /// # Errors
    ///
    /// [`Error::NoSuchPawn`] if the pawn is not on the board. A fault in the route gives
    /// [`Error::Internal`] here, and leaves the rest of the solver in use.
    pub fn route(
        &self,
        pawn: usize,
    ) -> Result<impl ExactSizeIterator<Item = Square> + Clone + Debug + use<'w>, Error> {
        let route = self.find_route(pawn)?;
        Ok((0..route.moves.into()).map(move |hop| route.square(hop)))
    }

    /// Captures any pawn for the player to move, and returns the knight moves that it took.
    ///
    /// If the pawn's score was known, or it was the best pawn of a solved position, the bounds are the new
    /// value at once. If it began a known line, the rest of that line is still known.
    ///
    /// # Errors
    ///
    /// [`Error::NoSuchPawn`] if the pawn is not on the board.
    pub fn capture(&mut self, pawn: usize) -> Result<u16, Error> {
        let (knight, pawn) = (self.0.node.knight, self.pawn(pawn)?);
        self.0.has_fault = self.0.has_fault || self.0.capture(pawn).is_err();
        self.check()?;
        Ok(self.0.distances[knight][pawn].into())
    }

    /// Takes the last capture back and returns its pawn, or `None` at the start of the game. The
    /// bounds and best pawn are those known before the capture: a position that was solved still is.
    pub fn undo(&mut self) -> Option<usize> {
        self.0.undo().map(|pawn| pawn as usize)
    }

    /// The captures played so far, oldest first.
    pub fn history(&self) -> impl ExactSizeIterator<Item = Capture> + Clone + Debug + use<'w> {
        self.played().captures()
    }

    /// The game as it started.
    #[must_use]
    pub fn game(&self) -> &Game {
        &self.0.game
    }

    /// Where the game stands now.
    #[must_use]
    pub fn position(&self) -> Position {
        Position {
            knight: self.knight(),
            to_move: self.to_move(),
            moves: self.played().list.iter().map(|turn| u16::from(turn.moves)).sum(),
            pawns_left: self.0.node.pawns.0,
        }
    }

    /// The player to move now.
    #[must_use]
    pub fn to_move(&self) -> Player {
        self.0.node.to_move()
    }

    /// The knight's square now. A fault in finding it gives (-1, -1).
    #[must_use]
    pub fn knight(&self) -> Square {
        const OFF_THE_BOARD: Square = Square { x: -1, y: -1 };
        self.0.node.knight.cell(&self.0.game).map_or(OFF_THE_BOARD, Square::from)
    }

    /// The indexes of the pawns still on the board, lowest first.
    pub fn pawns_left(&self) -> impl Iterator<Item = usize> + Clone + Debug + use<> {
        self.0.node.pawns.map(|pawn| pawn as usize)
    }
}

impl<'w> Solver<'w> {
    /// Whether its workspace holds a table, so that it does not search.
    pub(crate) fn has_table(&self) -> bool {
        matches!(self.0.engine, Engine::Table(_))
    }

    /// The work of a stepped call, without its answer, which would take stack meanwhile.
    pub(crate) fn think(&mut self, want: Want, budget: u32) {
        self.0.step_towards(want, budget);
    }

    #[inline(never)] // It has several callers.
    pub(crate) fn finish(&mut self, want: Want) {
        while !self.0.has(want) {
            self.think(want, u32::MAX);
        }
    }

    pub(crate) fn find_route(&self, pawn: usize) -> Result<Route, Error> {
        let State { game, distances, compass, node, .. } = &*self.0;
        let pawn = self.pawn(pawn)?;
        let (from, to) = (node.knight.cell(game)?, pawn.cell(game)?);
        Ok(Route::find(compass, game.board(), from, to, distances[node.knight][pawn])?)
    }

    fn pawn(&self, pawn: usize) -> Result<Piece, Error> {
        self.0.node.pawns.get(pawn).ok_or(Error::NoSuchPawn { pawn })
    }

    fn progress(&self) -> Progress {
        let State { known, node, has_fault, .. } = &*self.0;
        let solved = self.0.is_solved();
        if *has_fault {
            return Progress { lower: FAULT, upper: FAULT, best_pawn: None, solved };
        }
        let (lower, upper) = match node.to_move() {
            Player::Alice => (known.secured(), known.possible()),
            Player::Bob => (-known.possible(), -known.secured()),
        };
        let best_pawn = known.choice.pawn().map(|pawn| pawn as usize);
        Progress { lower: lower as u16, upper: upper as u16, best_pawn, solved }
    }

    pub(crate) fn score_progress(&self) -> ScoreProgress {
        let mut scores = self.0.scores;
        if self.0.has_fault {
            scores.fill(FAULT);
        }
        let count = self.0.game.pawns.len() as u8;
        ScoreProgress { solved: self.0.has(Want::Scores), count, scores }
    }

    pub(crate) fn played(&self) -> Turns {
        self.turns(Piece::Start, self.0.history_and_line().0)
    }

    pub(crate) fn line_progress(&self) -> LineProgress {
        let mut turns = self.turns(self.0.node.knight, self.0.history_and_line().1);
        turns.count = self.0.node.count;
        if self.0.has_fault {
            turns.list.fill(Turn::FAULT);
        }
        LineProgress { solved: self.0.has(Want::Line), turns }
    }

    /// The captures of `pawns`, in turn, by a knight that starts on `knight`.
    #[inline(never)] // It has several callers.
    fn turns(&self, mut knight: Piece, pawns: &[Piece]) -> Turns {
        let mut turns = Turns { count: pawns.len() as u8, list: [Turn::UNKNOWN; _] };
        for (turn, &pawn) in turns.list.iter_mut().zip(pawns) {
            *turn = Turn { pawn: pawn as u8, moves: self.0.distances[knight][pawn] };
            knight = pawn;
        }
        turns
    }
}

impl Debug for Solver<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Solver")
            .field("game", self.game())
            .field("position", &self.position())
            .field("progress", &self.progress())
            .finish_non_exhaustive()
    }
}
