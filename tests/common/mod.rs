//! What the tests share.

#![allow(dead_code, reason = "each test uses its own part")]

pub mod calls;
pub mod cases;
pub mod oracle;

use std::mem::MaybeUninit;
use std::path::PathBuf;
use std::process::Command;

use fastrand::Rng;
use knight_pawns::{Board, Game, Player, workspace_size};

/// On any board, often a small one or with the pieces in its corners, where the exceptions are.
pub fn random_game(rng: &mut Rng, pawns: usize) -> Game {
    let longest = rng.choice([5, 8, 50, 50]).unwrap();
    let (width, height) = (rng.i32(5..=longest), rng.i32(5..=longest));
    let reach = rng.choice([3, 50]).unwrap();
    let mut along = |side: i32| {
        let from_edge = rng.i32(0..side.min(reach));
        if rng.bool() { from_edge } else { side - 1 - from_edge }
    };
    let mut squares = Vec::new();
    while squares.len() <= pawns {
        let square = (along(width), along(height));
        if !squares.contains(&square) {
            squares.push(square);
        }
    }
    let to_move = if rng.bool() { Player::Alice } else { Player::Bob };
    Game::with_rules(Board::new(width, height).unwrap(), to_move, squares[0], &squares[1..])
        .unwrap()
}

pub fn full_workspace(game: &Game) -> Box<[MaybeUninit<u8>]> {
    Box::new_uninit_slice(workspace_size(game.pawns().len()).unwrap())
}

/// Runs a command that must succeed, and returns what it printed.
pub fn run(command: &mut Command) -> String {
    let output = command.current_dir(env!("CARGO_MANIFEST_DIR")).output().unwrap();
    let (out, err) =
        (String::from_utf8_lossy(&output.stdout), String::from_utf8_lossy(&output.stderr));
    assert!(output.status.success(), "{command:?}: {}\n{out}{err}", output.status);
    out.into_owned()
}

/// Builds something with cargo, and returns its file.
pub fn cargo(args: &str) -> PathBuf {
    let messages =
        run(Command::new(env!("CARGO")).args(args.split(' ')).arg("--message-format=json"));
    let file = |line: &str| {
        Some(serde_json::from_str::<serde_json::Value>(line).ok()?["filenames"][0].as_str()?.into())
    };
    messages.lines().rev().find_map(file).unwrap()
}
