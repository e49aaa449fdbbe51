//! The command line's reader never panics, and reads back whatever games it has accepted.

#![no_main]

#[path = "../../examples/solve/reader/mod.rs"]
mod reader;

use knight_pawns::{Board, Game, Player};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let read = |bytes: &[u8]| reader::read(bytes, Board::default(), Player::Alice);
    let write = |game: &Game| {
        let pawns: Vec<[i32; 2]> = game.pawns().map(|pawn| [pawn.x, pawn.y]).collect();
        format!("{} {} {pawns:?}\n", game.knight().x, game.knight().y)
    };
    match read(bytes) {
        Ok(games) => {
            assert_eq!(read(games.iter().map(write).collect::<String>().as_bytes()).unwrap(), games)
        }
        Err(fault) => assert!(fault.to_string().len() < 400, "{fault}"),
    }
});
