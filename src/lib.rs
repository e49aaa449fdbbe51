//! An exact solver for the knight-and-pawns game (LeetCode 3283), with no `std`, no allocation,
//! no recursion and no panics.
//!
//! A knight and some pawns stand on a board. Alice and Bob take turns to pick a pawn, which the
//! knight captures by a shortest route. Alice maximises the total number of knight moves and Bob
//! minimises it. [`max_moves`] gives that total in one call:
//!
//! ```
//! assert_eq!(knight_pawns::max_moves((0, 2), [(1, 1), (2, 2), (3, 3)]), Ok(8));
//! ```
//!
//! A [`Solver`] answers everything else about a [`Game`], in any [`Workspace`] from
//! [`WORKSPACE_MIN`] bytes up. Its results never depend on the target or the workspace; only its
//! speed does.
//!
//! ```
//! use knight_pawns::{Game, Solver, Workspace};
//!
//! let game = Game::new((0, 2), [(1, 1), (2, 2), (3, 3)])?;
//! let mut workspace = Workspace::<4096>::new();
//! let mut solver = Solver::new(&game, &mut workspace)?;
//! while !solver.step(1000).solved {
//!     // Feed the watchdog.
//! }
//! assert_eq!(solver.value(), 8);
//! assert!(solver.line().map(|capture| capture.pawn).eq([1, 0, 2]));
//! # Ok::<(), knight_pawns::Error>(())
//! ```
//!
//! The judge passes its pawns as a `Vec<Vec<i32>>`, whose items are made into pairs like this:
//!
//! ```
//! fn max_moves(kx: i32, ky: i32, positions: Vec<Vec<i32>>) -> i32 {
//!     let pawns = positions.iter().map(|square| (square[0], square[1]));
//!     knight_pawns::max_moves((kx, ky), pawns).expect("the judge's games are legal").into()
//! }
//! assert_eq!(max_moves(0, 0, vec![vec![1, 2], vec![2, 4]]), 3);
//! ```
//!
//! # Keeping a solver
//!
//! A solver that outlives the function which made it needs a workspace that is borrowed for `'static`.
//! There is only one such borrow, so [`Solver::restart`] starts each later game in the same bytes.
//! Firmware can keep both in statics, here by the `static_cell` and `critical-section` crates:
//!
//! ```
//! use core::cell::RefCell;
//!
//! use critical_section::Mutex;
//! use knight_pawns::{Error, Game, Solver, Workspace};
//! use static_cell::ConstStaticCell;
//!
//! static WORKSPACE: ConstStaticCell<Workspace<8192>> = ConstStaticCell::new(Workspace::new());
//! static SOLVER: Mutex<RefCell<Option<Solver<'static>>>> = Mutex::new(RefCell::new(None));
//!
//! /// For one task at a time. The solver is taken out while it works, so that interrupts stay on meanwhile.
//! fn solve_level(game: &Game) -> Result<u16, Error> {
//!     let mut solver = match critical_section::with(|cs| SOLVER.take(cs)) {
//!         Some(solver) => solver,
//!         None => Solver::new(game, WORKSPACE.take())?,
//!     };
//!     let value = solver.restart(game).map(|()| solver.value());
//!     critical_section::with(|cs| SOLVER.replace(cs, Some(solver)));
//!     value
//! }
//!
//! assert_eq!(solve_level(&Game::new((1, 1), [(0, 0)])?), Ok(4));
//! assert_eq!(solve_level(&Game::new((0, 0), [(1, 2), (2, 4)])?), Ok(3));
//! # Ok::<(), Error>(())
//! ```
//!
//! A desktop program can leak one workspace, and keep the solver in a struct for as long as it runs.
//! [`Solver::into_workspace`] gives the bytes back, for another use or another solver.
//!
//! ```
//! use knight_pawns::{Error, Game, Solver, workspace_size};
//!
//! struct App {
//!     solver: Solver<'static>,
//! }
//!
//! impl App {
//!     fn new(first_level: &Game) -> Result<Self, Error> {
//!         let workspace = Box::new_uninit_slice(const { workspace_size(15).unwrap() });
//!         Ok(Self { solver: Solver::new(first_level, Box::leak(workspace))? })
//!     }
//! }
//!
//! let mut app = App::new(&Game::new((1, 1), [(0, 0)])?)?;
//! assert_eq!(app.solver.value(), 4);
//! app.solver.restart(&Game::new((0, 0), [(1, 2), (2, 4)])?)?;
//! assert_eq!(app.solver.value(), 3);
//! # Ok::<(), Error>(())
//! ```
//!
//! # Features
//!
//! - `static-table` (default): a 1 MiB table in `.bss` for [`max_moves`].
//! - `c-interface`: exports the `kp_` functions, for a Rust program that has C parts.
//! - `c-library`: those, and the panic handler that a stand-alone C archive needs.
//! - `header`: rewrites `include/knight_pawns.h` with cbindgen.

#![cfg_attr(not(test), no_std)]
#![deny(unsafe_code)]

// An `inline(never)` that is marked "It has several callers" keeps one copy of a function. The compiler would
// put a copy in each caller, and a small chip has little flash to spare for that.

// In the order of the data's flow: a module imports only from those above it.
mod bug;

mod error;

#[allow(unsafe_code)]
mod workspace;

mod game;

mod moves;

mod engine;

mod solver;

mod one_call;

#[cfg(feature = "c-interface")]
#[allow(unsafe_code)]
#[doc(hidden)]
pub mod ffi;

pub use engine::table::TABLE_MAX_PAWNS;
pub use engine::{WORKSPACE_CHIP, WORKSPACE_MIN, workspace_size};
pub use error::Error;
pub use game::{Board, Game, MAX_PAWNS, MAX_SIDE, MIN_SIDE, Player, Square};
pub use moves::route::MAX_ROUTE;
pub use one_call::{max_moves, max_moves_in};
pub use solver::{Capture, FAULT, LineProgress, Position, Progress, ScoreProgress, Solver};
pub use workspace::Workspace;

#[cfg(doctest)]
#[doc = include_str!("../README.md")]
struct Readme;

/// For this project's own tests and benchmarks. Not part of the interface.
#[doc(hidden)]
pub mod __private {
    pub use crate::engine::table::Backend;
    pub use crate::one_call::max_moves_on;
    pub use crate::solver::{solver_on, uses_vectors};
}
