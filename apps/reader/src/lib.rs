//! Finds the games in any text. It refuses a game that is begun and broken, and warns of anything
//! else that might have been meant to count.
//!
//! ```text
//! bytes ─> Text ─> tables ─> Tokens ─> Tree ─> walk ─> Reading
//! ```
//!
//! tables/ reads the rows under a header, and takes them out of the text. walk/ goes through the rest
//! in order. At each node it asks facts/ what starts there, such as a pair or a list, and joins a knight
//! to its pawns. What is left over gets an error or a warning. rules/ gives each rule to its game.
//!
//! Time is in proportion to the text, and a few bytes are kept for each character, bracket or game.
//! So nothing may look at the same far-off text again for each of many tokens.

mod cause;
mod facts;
mod findings;
mod games;
mod message;
mod node;
mod reading;
mod rules;
mod tables;
mod text;
mod tokens;
mod tree;
mod walk;

use std::borrow::Cow;

use knight_pawns::{Board, Player};

use cause::Cause;
use findings::Findings;
pub use message::{Refusal, Warning};
pub use reading::{Entry, Reading};
use text::{Span, Text};
use tokens::Tokens;
use tree::Tree;

/// The most input that is read, in bytes.
pub const MAX_BYTES: usize = 16 << 20;

/// The most warnings that are put into words. The rest are counted.
pub const MAX_WARNINGS: usize = 20;

/// The rules that the command line has fixed for every game. The text must agree with them.
#[derive(Clone, Copy, Debug, Default)]
pub struct Flags {
    /// From `--board`.
    pub board: Option<Board>,
    /// From `--bob-first`.
    pub bob_first: bool,
}

impl Flags {
    fn to_move(self) -> Player {
        if self.bob_first { Player::Bob } else { Player::Alice }
    }
}

/// Reads every game in `input`, which is UTF-8, or UTF-16 with a BOM.
///
/// # Errors
///
/// If there is no game, or a game is begun and broken.
pub fn read(input: &[u8], flags: Flags) -> Result<Reading, Refusal> {
    read_decoded(input.len(), || encoding_rs::UTF_8.decode(input).0, flags)
}

/// [`read`], for what is text already.
///
/// # Errors
///
/// As for [`read`].
pub fn read_str(input: &str, flags: Flags) -> Result<Reading, Refusal> {
    read_decoded(input.len(), || input.into(), flags)
}

/// The input is decoded again for the messages to quote, as it may be three times as long decoded.
fn read_decoded<'i>(
    bytes: usize,
    decode: impl Fn() -> Cow<'i, str>,
    flags: Flags,
) -> Result<Reading, Refusal> {
    if bytes > MAX_BYTES {
        return Err(Refusal::new(Span::default().has(Cause::TooLong), &Text::default(), ""));
    }
    let mut text = Text::new(&decode());
    let found = find_games(&mut text, flags);
    let original = decode();
    let no_game = Span::default().has(Cause::NoGame);
    match (found.error, found.warnings.first()) {
        (Some(error), _) => Err(Refusal::new(error, &text, &original)),
        _ if !found.games.is_empty() => Ok(Reading::new(found, text, &original)),
        // A broken game says more than that there is none.
        (None, Some(&warning)) => Err(Warning::new(warning, &text, &original).refusal),
        (None, None) => Err(Refusal::new(no_game, &text, &original)),
    }
}

fn find_games(text: &mut Text, flags: Flags) -> Findings {
    let mut found = Findings { flags, ..Findings::default() };
    let tables = tables::read(text, &mut found);
    text.erase(&tables.taken);
    match Tree::new(Tokens::new(text)) {
        Ok(tree) => walk::read(&tree, &tables.cell_starts, &mut found),
        Err(too_deep) => found.error = Some(too_deep),
    }
    found
}
