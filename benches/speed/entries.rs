//! The calls that are timed. rivals.rs also builds this file against an earlier commit.

use std::mem::MaybeUninit;

use knight_pawns::__private::{Backend, max_moves_on};
use knight_pawns::{Game, Solver};

/// `max_moves`, held to the widest back end that has one of these names, or else on the best.
#[unsafe(no_mangle)]
pub fn one_call(names: &[&str]) -> OneCall {
    let backend = Backend::available().find(|backend| names.contains(&backend.name));
    Box::new(move |knight, pawns| max_moves_on(backend, knight, pawns).unwrap())
}

pub type OneCall = Box<dyn Fn([i32; 2], &[[i32; 2]]) -> u16>;

/// `Solver::new` and `value`.
#[unsafe(no_mangle)]
pub fn in_workspace(
    knight: [i32; 2],
    pawns: &[[i32; 2]],
    workspace: &mut [MaybeUninit<u8>],
) -> u16 {
    Solver::new(&Game::new(knight, pawns).unwrap(), workspace).unwrap().value()
}
