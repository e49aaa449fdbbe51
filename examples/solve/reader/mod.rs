//! Reads games as people paste them: text -> tokens -> a tree of values -> games.

mod games;
mod prose;
mod tokens;
mod tree;

use std::fmt;

use knight_pawns::{Board, Game, Player};

/// The most input that is read, in bytes.
pub const MAX_BYTES: usize = 16 << 20;

const PARTS: [&str; 3] = ["kx", "ky", "positions"];

/// A place in the input, counted from 1.
#[derive(Clone, Copy, Debug)]
struct Place {
    line: u32,
    column: u32,
}

const START: Place = Place { line: 1, column: 1 };

/// Why the input was refused, and where.
#[derive(Debug)]
pub struct Fault {
    place: Place,
    cause: String,
    /// The count of the game before. Pawns past a count look like the start of another game.
    after_count: Option<Place>,
}

impl Place {
    fn fault(self, cause: impl fmt::Display) -> Fault {
        Fault { place: self, cause: cause.to_string(), after_count: None }
    }
}

impl fmt::Display for Fault {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "line {}, column {}: {}", self.place.line, self.place.column, self.cause)?;
        self.after_count
            .map_or(Ok(()), |count| write!(f, " (is the count on line {} right?)", count.line))
    }
}

impl std::error::Error for Fault {}

/// Every game in `input`, of which there is at least one.
pub fn read(input: &[u8], board: Board, to_move: Player) -> Result<Vec<Game>, Fault> {
    if input.len() > MAX_BYTES {
        return Err(START.fault(format!("the input is over {} MiB", MAX_BYTES >> 20)));
    }
    let text = decode(input).replace("\r\n", "\n").replace('\r', "\n").to_ascii_lowercase();
    let values = tree::parse(tokens::Tokens::new(text.trim_start_matches('\u{feff}')))?;
    games::read(&values, START, board, to_move)
}

/// UTF-8, or the UTF-16 that Windows marks with a BOM. A bad byte becomes a character that the
/// tokenizer refuses.
fn decode(input: &[u8]) -> String {
    let unit = match input {
        [0xff, 0xfe, ..] if input.len().is_multiple_of(2) => u16::from_le_bytes,
        [0xfe, 0xff, ..] if input.len().is_multiple_of(2) => u16::from_be_bytes,
        _ => return String::from_utf8_lossy(input).into_owned(),
    };
    String::from_utf16_lossy(
        &input.as_chunks().0.iter().map(|&pair| unit(pair)).collect::<Vec<u16>>(),
    )
}
