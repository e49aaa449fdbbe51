//! Finds the games in any text, and refuses what could be part of one but makes no whole one.
//!
//! ```text
//! bytes ─> Text ─> Tokens ─> Tree ─> Findings ─> Statements ─> audit ─> Reading
//!          text    tokens    tree    forms/      rules/        audit/   reading
//! ```
//!
//! A *form* is one way to write a game. Each has a matcher in forms/, which takes only whole games and
//! *claims* their tokens. The rules then go to their games, and the audit looks for a broken game in
//! what nobody claimed. phrases/ has what those stages all look for, such as a list of pawns.
//!
//! Every stage is a fixed number of passes, and keeps a few bytes for each character, bracket or game.
//! So no matcher may look at the same far-off text again for each of many tokens.

mod audit;
mod findings;
mod forms;
mod games;
mod node;
mod phrases;
mod reading;
mod refusal;
mod rules;
mod text;
mod tokens;
mod tree;

use knight_pawns::{Board, Player};

use findings::Findings;
use games::Games;
pub use reading::{Entry, Reading};
pub use refusal::Refusal;
use refusal::{Cause, Fault};
use rules::Statements;
use text::{Span, Text};
use tokens::Tokens;
use tree::Tree;

/// The most input that is read, in bytes.
pub const MAX_BYTES: usize = 16 << 20;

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
/// If there is no game, or any game is broken or unclear.
pub fn read(input: Vec<u8>, flags: Flags) -> Result<Reading, Refusal> {
    check_length(input.len())?;
    let text = Text::new(&encoding_rs::UTF_8.decode(&input).0);
    drop(input);
    read_plain(text, flags)
}

/// [`read`], for what is text already.
///
/// # Errors
///
/// As for [`read`].
pub fn read_str(input: &str, flags: Flags) -> Result<Reading, Refusal> {
    check_length(input.len())?;
    read_plain(Text::new(input), flags)
}

fn check_length(bytes: usize) -> Result<(), Refusal> {
    if bytes > MAX_BYTES {
        return Err(Refusal::new(Span::default().fault(Cause::TooLong), &Text::default()));
    }
    Ok(())
}

fn read_plain(text: Text, flags: Flags) -> Result<Reading, Refusal> {
    match find_games(&text, flags) {
        Ok((games, is_plain)) => Ok(Reading::new(text, games, is_plain)),
        Err(fault) => Err(Refusal::new(fault, &text)),
    }
}

/// Also returns whether the text was plain: only games, their rules, labels and answers.
fn find_games(text: &Text, flags: Flags) -> Result<(Games, bool), Fault> {
    let tree = Tree::new(Tokens::new(text))?;
    let mut found = Findings::new(&tree, flags);
    forms::find(&mut found)?;
    let statements = Statements::find(&mut found);
    let ruling = statements.apply(&mut found);
    // A broken game's rules have nowhere to go, so the game is the fault to name.
    audit::check(&mut found)?;
    ruling?;
    let is_plain = found.is_plain();
    Ok((found.games, is_plain))
}
