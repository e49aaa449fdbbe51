//! Why a text is refused, and where.

use std::fmt;
use std::ops::Range;

use crate::MAX_BYTES;
use crate::text::{Span, Text};
use crate::tree::MAX_DEPTH;

/// Why a text was refused. It prints as `line 1, column 13: ...`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Refusal {
    /// Counted from 1.
    pub line: usize,
    /// Counted in characters, from 1.
    pub column: usize,
    /// What is wrong there.
    pub cause: String,
    /// The characters at fault, counted from the start of the text.
    pub characters: Range<usize>,
}

impl Refusal {
    pub(crate) fn new(Fault { span, cause }: Fault, text: &Text) -> Self {
        Self {
            line: text.line_ends(0..span.start()) + 1,
            column: text.column(span.start()) + 1,
            cause: cause.describe(&quoted(text.get(span))),
            characters: span.range(),
        }
    }
}

impl fmt::Display for Refusal {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "line {}, column {}: {}", self.line, self.column, self.cause)
    }
}

impl std::error::Error for Refusal {}

fn quoted(text: &str) -> String {
    let more = if text.len() > 24 { "..." } else { "" };
    format!("`{text:.24}{more}`").replace(char::is_control, "?")
}

/// A refusal before it has its words. Matchers make many, and drop most.
#[derive(Clone, Copy, Debug)]
pub struct Fault {
    pub span: Span,
    pub cause: Cause,
}

impl Span {
    pub fn fault(self, cause: Cause) -> Fault {
        Fault { span: self, cause }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Cause {
    // The text.
    TooLong,
    TooDeep,
    NoGame,
    // A number.
    NotPlain,
    Negative,
    Octal,
    TooLarge,
    // A list.
    NotAList,
    PairForList,
    Coordinates(usize),
    ValueMissing,
    OutOfPlace,
    Repeat,
    NeverClosed,
    NoMatch(char),
    Sum,
    Altered,
    // A game.
    Illegal(knight_pawns::Error),
    Missing(&'static str),
    Twice(&'static str),
    NoKnight,
    LeftOver,
    Unclear,
    CountTooHigh(usize),
    SomeAnswers,
    NotWholeCall,
    NotWholeRow,
    NotTheSize,
    // A rule.
    NotAPlayer,
    SeveralGames,
    Conflict(&'static str),
    NotUnderstood,
}

impl Cause {
    /// `it` is the text at fault.
    fn describe(self, it: &str) -> String {
        const LIST: &str = "a list of pawns, such as [[1,2],[3,4]]";
        match self {
            Self::TooLong => format!("the input is over {} MiB", MAX_BYTES >> 20),
            Self::TooDeep => format!("brackets nest more than {MAX_DEPTH} deep"),
            Self::NoGame => "expected a game, such as kx = 1, ky = 1, positions = [[0,0]]".into(),

            Self::NotPlain => format!("{it} is not a whole number in plain digits"),
            Self::Negative => format!("{it} is negative"),
            Self::Octal => format!("{it} is perhaps octal, by its leading zero"),
            Self::TooLarge => format!("{it} is too large"),

            Self::NotAList => format!("{it} is not {LIST}"),
            Self::PairForList => format!("{it} is a pair, not a list"),
            Self::Coordinates(count) => format!("a pawn has 2 coordinates, not {count}"),
            Self::ValueMissing => "a value is missing here".into(),
            Self::OutOfPlace => format!("{it} is out of place in {LIST}"),
            Self::Repeat => format!("{it} is a repeat: use braces"),
            Self::NeverClosed => format!("{it} is never closed"),
            Self::NoMatch(open) => format!("{it} is no match for its `{open}`"),
            Self::Sum => format!("{it} is part of a sum"),
            Self::Altered => format!("{it} changes the game, but code is never run"),

            Self::Illegal(error) => error.to_string(),
            Self::Missing(part) => format!("this game has no `{part}`"),
            Self::Twice(name) => format!("`{name}` is given twice"),
            Self::NoKnight => "expected kx and ky before these pawns".into(),
            Self::LeftOver => {
                "this game has no `positions`, or is left over from the one before".into()
            }
            Self::Unclear => {
                format!("{it} is either kx or some other number; name the game's parts")
            }
            Self::CountTooHigh(pawns) => {
                format!("{it} is the count, but the pawns end after {pawns}")
            }
            Self::SomeAnswers => "only some games have an answer, or a number is missing".into(),
            Self::NotWholeCall => format!("{it} is not given a whole game in plain numbers"),
            Self::NotWholeRow => "this row is not a whole game in plain numbers".into(),
            Self::NotTheSize => format!("{it} is not the list's size"),

            Self::NotAPlayer => format!("{it} is neither alice nor bob"),
            Self::SeveralGames => format!("{it} is a rule for several games"),
            Self::Conflict(flag) => format!("{it} is in conflict with {flag}"),
            Self::NotUnderstood => {
                format!("{it} is not understood; write kx, ky, positions, width, height, to_move")
            }
        }
    }
}
