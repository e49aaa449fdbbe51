//! Pins the Rust interface, mostly at compile time: programs built against a release rely on all of this.

#![allow(dead_code, reason = "it need only compile")]

use std::fmt::{Debug, Display};
use std::hash::Hash;
use std::mem::MaybeUninit;
use std::panic::{RefUnwindSafe, UnwindSafe};

use knight_pawns::*;

fn plain<
    T: Clone + Debug + Eq + Hash + Send + Sync + Unpin + UnwindSafe + RefUnwindSafe + 'static,
>() {
}
fn copied<T: Copy>() {}
fn shown<T: Display>() {}
fn shared<T: Debug + Send + Sync + Unpin + RefUnwindSafe>() {}
fn items<T>(_: &(impl ExactSizeIterator<Item = T> + Clone + Debug + Send + Sync)) {}

const _: (usize, usize, usize, usize) = (MAX_PAWNS, TABLE_MAX_PAWNS, MAX_ROUTE, WORKSPACE_MIN);
const _: (Option<usize>, Player, Option<usize>) =
    (workspace_size(0), Player::Bob.opponent(), Error::BoardSize.pawn());
const _: Workspace<1> = Workspace::new();
const _: Result<Board, Error> = Board::new(MIN_SIDE, MAX_SIDE);

const fn const_getters(game: &Game) -> (i32, i32, Player) {
    (game.board().width(), game.board().height(), game.to_move())
}

#[test]
fn constants() {
    assert_eq!((MAX_PAWNS, TABLE_MAX_PAWNS, MAX_ROUTE, WORKSPACE_MIN), (24, 15, 34, 4096));
    assert_eq!((MIN_SIDE, MAX_SIDE, WORKSPACE_CHIP, FAULT), (5, 50, 8192, u16::MAX));
}

fn traits() {
    plain::<(Square, Player, Board, Game, Error, Capture, Progress, ScoreProgress, Position)>();
    copied::<(Square, Player, Board, Error, Capture, Progress, ScoreProgress, Position)>();
    let _ = (plain::<LineProgress>, copied::<LineProgress>);
    let _ = (shown::<Square>, shown::<Player>, shared::<Solver>, shared::<Workspace<1>>);
    let _: (Square, Board, Workspace<1>) = Default::default();
    let _: &dyn std::error::Error = &Error::BoardSize;
    let _: [Square; 4] =
        [(1, 2).into(), [1, 2].into(), (&(1, 2)).into(), (&Square { x: 1, y: 2 }).into()];
    let _: (i32, i32) = Square::default().into();
}

fn fields(capture: Capture, progress: Progress, position: Position, player: Player, error: Error) {
    let Capture { pawn, moves } = capture;
    let _: (usize, u16) = (pawn, moves);
    let Progress { lower, upper, best_pawn, solved, .. } = progress;
    let _: (u16, u16, Option<usize>, bool) = (lower, upper, best_pawn, solved);
    let Position { knight, to_move, moves, pawns_left, .. } = position;
    let _: (Square, Player, u16, u32) = (knight, to_move, moves, pawns_left);
    let (Player::Alice | Player::Bob) = player;
    let _: usize = match error {
        Error::BoardSize | Error::KnightOffBoard | Error::WorkspaceTooSmall | Error::Internal => 0,
        Error::TooManyPawns { limit } => limit,
        Error::PawnOffBoard { pawn } | Error::PawnOnKnight { pawn } => pawn,
        Error::DuplicatePawn { pawn } | Error::NoSuchPawn { pawn } => pawn,
        _ => 0,
    };
}

fn calls(bytes: &mut [MaybeUninit<u8>], pawns: Vec<[i32; 2]>) -> Result<(), Error> {
    let _: u16 = max_moves((0, 0), &pawns)?;
    let _: u16 = max_moves_in((0, 0), &pawns, bytes)?;
    let game: Game = Game::new([0, 0], &pawns)?;
    let _: Game = Game::with_rules(game.board(), game.to_move(), game.knight(), pawns)?;
    items::<Square>(&game.pawns());
    let _: Solver = Solver::new(&game, &mut Workspace::<4096>::new())?;

    // A solver borrows only its workspace, and its iterators do not borrow the solver.
    let mut solver: Solver = Solver::new(&game, bytes)?;
    drop(game);
    let (scores, known) = (solver.scores(), solver.step_scores(0).scores());
    let (line, history, route) = (solver.line(), solver.history(), solver.route(0usize)?);
    let left = solver.pawns_left();
    let _: (Progress, bool, u16) =
        (solver.step(0u32), solver.step_scores(0u32).solved, solver.value());
    let _: (u16, Option<usize>) = (solver.capture(0usize)?, solver.undo());
    let _: (&Game, Position) = (solver.game(), solver.position());
    let _: (Player, Square) = (solver.to_move(), solver.knight());
    items::<Option<u16>>(&scores);
    items::<Option<u16>>(&known);
    let _: (bool, ()) = (solver.step_line(0u32).solved, solver.check()?);
    items::<Option<Capture>>(&solver.step_line(0).captures());
    items::<Capture>(&line);
    items::<Capture>(&history);
    items::<Square>(&route);
    let _: (Vec<usize>, &dyn Debug) = (left.clone().collect(), &left);
    let () = solver.restart(&Game::new((0, 0), [(1, 1)])?)?;
    let _: &mut [MaybeUninit<u8>] = solver.into_workspace();
    Ok(())
}

/// Calls that are made for their work alone must not warn.
#[deny(unused_must_use)]
fn statements(solver: &mut Solver) {
    solver.step(1);
    solver.step_scores(1);
    solver.step_line(1);
    solver.value();
    solver.undo();
}
