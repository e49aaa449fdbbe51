//! Finds the games in any text, and refuses whatever could be part of one but makes no whole one.

mod found;
mod list;
mod run;
mod scope;
mod tokens;

use knight_pawns::{Board, Game};

/// The most input that is read, in bytes.
pub const MAX_BYTES: usize = 16 << 20;
/// The board that the command line has fixed, and whether it has put Bob first.
pub type Flags = (Option<Board>, bool);
/// A fault is the piece of the text that is refused, and why.
type Outcome<'t, T = ()> = Result<T, (&'t str, String)>;

/// Hands over every game in `input`, or else none, and returns the first fault's place and cause.
pub fn read(input: &[u8], flags: Flags, mut each: impl FnMut(Game)) -> Result<(), String> {
    if input.len() > MAX_BYTES {
        return Err(format!("line 1, column 1: the input is over {} MiB", MAX_BYTES >> 20));
    }
    let text = tokens::plain(&encoding_rs::UTF_8.decode(input).0);
    // Read twice, as a game that is kept for later can take ten times the room of its text.
    let checked = found::read(&text, flags, &mut drop);
    checked.and_then(|()| found::read(&text, flags, &mut each)).map_err(|(place, cause)| {
        let before = &text[..place.as_ptr().addr() - text.as_ptr().addr()];
        let column = before.chars().rev().take_while(|&c| c != '\n').count() + 1;
        format!("line {}, column {column}: {cause}", before.matches('\n').count() + 1)
    })
}
