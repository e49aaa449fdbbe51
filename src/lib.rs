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
//! # Features
//!
//! - `static-table` (default): a 1 MiB table in `.bss` for [`max_moves`].
//! - `c-interface`: exports the `kp_` functions, for a Rust program that has C parts.
//! - `c-library`: those, and the panic handler that a stand-alone C archive needs.
//! - `header`: rewrites `include/knight_pawns.h` with cbindgen.

#![cfg_attr(not(test), no_std)]
#![deny(unsafe_code)]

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
