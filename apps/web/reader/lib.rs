//! The reader, for ../site/text.js. That makes a new instance for each text, so nothing is ever freed.

use std::cell::RefCell;
use std::ffi::{CString, c_char};

use reader::{Flags, Reading, Refusal, Warning};
use serde_json::{Value, json};

thread_local! {
    static INPUT: RefCell<Vec<u8>> = const { RefCell::new(Vec::new()) };
}

/// Makes room for the text in UTF-8, which the caller then writes there.
#[unsafe(no_mangle)]
pub extern "C" fn input(length: usize) -> *mut u8 {
    INPUT.with_borrow_mut(|input| {
        input.resize(length, 0);
        input.as_mut_ptr()
    })
}

/// Reads the text. Returns the game of this index or the refusal, as JSON that ends with a NUL.
#[unsafe(no_mangle)]
pub extern "C" fn read(index: usize) -> *const c_char {
    let result = match reader::read_str(&String::from_utf8_lossy(&INPUT.take()), Flags::default()) {
        Ok(reading) => game_at(&reading, index),
        Err(refusal) => refused(&refusal),
    };
    CString::new(result.to_string()).expect("JSON escapes any NUL").into_raw()
}

fn game_at(reading: &Reading, index: usize) -> Value {
    let mut entries = reading.entries();
    let count = entries.len();
    let entry = entries.nth(index).expect("the page asks only for a game that the text has");
    let game = &entry.game;
    json!({
        "game": {
            "width": game.board().width(),
            "height": game.board().height(),
            "first": game.to_move().to_string().to_lowercase(),
            "knight": [game.knight().x, game.knight().y],
            "pawns": game.pawns().map(|pawn| [pawn.x, pawn.y]).collect::<Vec<_>>(),
        },
        "entry": entry.to_string(),
        "count": count,
        "isPlain": reading.is_plain(),
        "warnings": reading.warnings().iter().map(Warning::to_string).collect::<Vec<_>>(),
        "moreWarnings": reading.more_warnings(),
    })
}

fn refused(refusal: &Refusal) -> Value {
    let characters = [refusal.characters.start, refusal.characters.end];
    json!({ "refusal": refusal.to_string(), "characters": characters })
}
