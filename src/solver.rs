//! A game in play: the engine, and the captures made so far.

use core::fmt;
use core::mem::MaybeUninit;

use crate::distances::{self, Distances};
use crate::engine::{Engine, WORKSPACE_MIN};
use crate::error::Error;
use crate::flood;
use crate::game::{Game, MAX_PAWNS, Player, Square};
use crate::position::{Piece, Position};
use crate::progress::Progress;
use crate::route::{self, Compass, Route};
use crate::table::Backend;
use crate::workspace::Arena;

/// One turn of a game; see [`Solver::line`] and [`Solver::history`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Capture {
    /// The pawn's index in the game.
    pub pawn: usize,
    /// The knight moves that it takes to get there.
    pub moves: u16,
}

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

/// All of a solver. It lives in the workspace, where C code can point at it.
pub(crate) struct State<'w> {
    game: Game,
    history: Pawns,
    /// Where `history` leads.
    position: Position,
    /// What is known of `position`. Until it is solved, the engine is at work on that position.
    progress: Progress,
    distances: &'w Distances,
    compass: &'w Compass,
    engine: Engine<'w>,
}

type Pawns = heapless::Vec<Piece, MAX_PAWNS, u8>;

/// [`Solver::new`], with no back end wider than `widest`.
pub fn solver_on<'w>(
    widest: Option<Backend>,
    game: &Game,
    workspace: &'w mut [MaybeUninit<u8>],
) -> Result<Solver<'w>, Error> {
    if workspace.len() < WORKSPACE_MIN {
        return Err(Error::WorkspaceTooSmall);
    }
    State::carve(Arena(workspace), widest, game).map(Solver).ok_or(Error::WorkspaceTooSmall)
}

impl<'w> State<'w> {
    fn carve(mut arena: Arena<'w>, widest: Option<Backend>, game: &Game) -> Option<&'w mut Self> {
        let slot = arena.slot()?;
        let distances = arena.array([0; _])?;
        let compass = arena.array([0; _])?;

        // The flood borrows the bytes that the engine gets next.
        let flood = arena.scratch().array([0; _])?;
        flood::fill(flood);
        distances::fill(distances, flood, game);
        route::fill(compass, flood);

        let position = Position::start(game);
        let mut engine = Engine::new(arena, widest, distances, position)?;
        let progress = engine.begin(distances, position);
        let (game, history) = (game.clone(), Pawns::new());
        Some(slot.write(Self { game, history, position, progress, distances, compass, engine }))
    }

    fn pawn(&self, pawn: usize) -> Result<Piece, Error> {
        self.position.pawns_left.get(pawn).ok_or(Error::NoSuchPawn { pawn })
    }

    fn go_to(&mut self, position: Position) {
        self.position = position;
        self.progress = self.engine.begin(self.distances, position);
    }

    /// Solves another position. The current one must be solved, which leaves the engine free.
    fn solve(&mut self, position: Position) -> Progress {
        let mut progress = self.engine.begin(self.distances, position);
        self.engine.finish(self.distances, position, &mut progress);
        progress
    }

    pub fn route(&self, pawn: usize) -> Result<Route<'w>, Error> {
        let State { game, distances, compass, position, .. } = self;
        let (knight, pawn) = (position.knight, self.pawn(pawn)?);
        let (from, to) = (knight.cell(game), pawn.cell(game));
        Ok(Route { compass, board: game.board(), from, to, moves: distances[knight][pawn] })
    }

    pub fn history(&self) -> impl ExactSizeIterator<Item = Capture> + use<'w> {
        self.captures(Piece::Start, self.history.clone())
    }

    /// The captures of `pawns`, in turn, by a knight that starts on `knight`.
    fn captures(
        &self,
        mut knight: Piece,
        pawns: Pawns,
    ) -> impl ExactSizeIterator<Item = Capture> + use<'w> {
        let distances = self.distances;
        pawns.into_iter().map(move |pawn| {
            let moves = distances[core::mem::replace(&mut knight, pawn)][pawn].into();
            Capture { pawn: pawn as usize, moves }
        })
    }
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
        let State { engine, distances, position, progress, .. } = &mut *self.0;
        engine.step(distances, *position, progress, budget);
        *progress
    }

    /// Finishes the work, and returns the knight moves still to come under best play.
    pub fn value(&mut self) -> u16 {
        let State { engine, distances, position, progress, .. } = &mut *self.0;
        engine.finish(distances, *position, progress);
        progress.lower
    }

    /// Finishes the work, and returns for each pawn of the game the moves still to come if it is
    /// captured next, that capture included; `None` for a pawn already captured.
    pub fn scores(&mut self) -> impl ExactSizeIterator<Item = Option<u16>> + use<'w> {
        self.value();
        let position = self.0.position;
        let mut scores = [None; MAX_PAWNS + 1];
        for pawn in position.pawns_left {
            let moves = u16::from(self.0.distances[position.knight][pawn]);
            // A capture takes at least one move.
            scores[pawn] =
                core::num::NonZero::new(moves + self.0.solve(position.after(pawn)).lower);
        }
        scores.into_iter().take(self.0.game.pawns.len()).map(|score| score.map(u16::from))
    }

    /// Finishes the work, and returns the rest of the game under best play.
    pub fn line(&mut self) -> impl ExactSizeIterator<Item = Capture> + use<'w> {
        self.value();
        let (mut position, mut progress) = (self.0.position, self.0.progress);
        let mut line = Pawns::new();
        while let Some(pawn) = progress.best_pawn.and_then(|pawn| position.pawns_left.get(pawn)) {
            line.push(pawn).ok(); // There is room for every pawn.
            position = position.after(pawn);
            progress = self.0.solve(position);
        }
        self.0.captures(self.0.position.knight, line)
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
    ) -> Result<impl ExactSizeIterator<Item = Square> + use<'w>, Error> {
        self.0.route(pawn)
    }

    /// Captures any pawn for the player to move, and returns the knight moves that it took.
    ///
    /// # Errors
    ///
    /// [`Error::NoSuchPawn`] if the pawn is not on the board.
    pub fn capture(&mut self, pawn: usize) -> Result<u16, Error> {
        let (position, pawn) = (self.0.position, self.0.pawn(pawn)?);
        self.0.history.push(pawn).ok(); // There is room for every pawn.
        self.0.go_to(position.after(pawn));
        Ok(self.0.distances[position.knight][pawn].into())
    }

    /// Takes the last capture back and returns its pawn, or `None` at the start of the game.
    pub fn undo(&mut self) -> Option<usize> {
        let pawn = self.0.history.pop()?;
        let start = Position::start(&self.0.game);
        self.0.go_to(self.0.history.iter().copied().fold(start, Position::after));
        Some(pawn as usize)
    }

    /// The captures played so far, oldest first.
    pub fn history(&self) -> impl ExactSizeIterator<Item = Capture> + use<'w> {
        self.0.history()
    }

    /// The game as it started.
    pub fn game(&self) -> &Game {
        &self.0.game
    }

    /// The player to move now.
    pub fn to_move(&self) -> Player {
        self.0.position.to_move
    }

    /// The knight's square now.
    pub fn knight(&self) -> Square {
        self.0.position.knight.cell(&self.0.game).into()
    }

    /// The indexes of the pawns still on the board, lowest first.
    pub fn pawns_left(&self) -> impl Iterator<Item = usize> + use<> {
        self.0.position.pawns_left.map(|pawn| pawn as usize)
    }
}

impl fmt::Debug for Solver<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let State { game, history, progress, .. } = &*self.0;
        f.debug_struct("Solver")
            .field("game", game)
            .field("history", history)
            .field("progress", progress)
            .finish_non_exhaustive()
    }
}
