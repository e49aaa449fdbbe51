//! What can be wrong with a text, or doubtful in it.

use crate::MAX_BYTES;
use crate::text::Span;
use crate::tree::MAX_DEPTH;

/// An error or a warning before it has its words. The reader makes many, and drops most.
#[derive(Clone, Copy, Debug)]
pub struct Problem {
    pub span: Span,
    pub cause: Cause,
}

impl Span {
    pub fn has(self, cause: Cause) -> Problem {
        Problem { span: self, cause }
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
    Unclear,
    CountTooHigh(usize),
    SomeAnswers,
    NotTheSize,
    NotWhole,
    Swapped,
    NoColumn,
    Unlikely,
    // A rule.
    NotAPlayer,
    SeveralGames,
    Conflict(&'static str),
    NotARule,
    // A guess, by which the text is read all the same.
    Variable,
    Unnamed,
}

impl Cause {
    pub fn is_guess(self) -> bool {
        matches!(self, Self::Variable | Self::Unnamed)
    }

    /// `it` stands for the text in question.
    pub fn describe(self, it: &str) -> String {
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
            Self::Missing(part) => format!("this game has no `{part}` in plain numbers"),
            Self::Twice(name) => format!("`{name}` is given twice"),
            Self::NoKnight => "expected kx and ky before these pawns".into(),
            Self::Unclear => format!("{it} is either kx or some other number"),
            Self::CountTooHigh(pawns) => {
                format!("{it} is the count, but the pawns end after {pawns}")
            }
            Self::SomeAnswers => "only some games have an answer, or a number is missing".into(),
            Self::NotTheSize => format!("{it} is not the list's size"),
            Self::NotWhole => format!("{it} is not a whole game in plain numbers"),
            Self::Swapped => {
                format!("{it} puts ky first, but parts without names are read from kx")
            }
            Self::NoColumn => format!("{it} is under no header that says what it is"),
            Self::Unlikely => format!("{it} is not written as the other games are"),

            Self::NotAPlayer => format!("{it} is neither alice nor bob"),
            Self::SeveralGames => format!("{it} is a rule for several games"),
            Self::Conflict(flag) => format!("{it} is in conflict with {flag}"),
            Self::NotARule => format!("{it} is not surely a rule of the game"),

            Self::Variable => {
                format!("{it} is read by a variable's last value, and code is never run")
            }
            Self::Unnamed => {
                format!("{it} is taken for a game's pawns, though it has no such name")
            }
        }
    }

    /// What to write, if the text was meant to count.
    pub fn advice(self) -> &'static str {
        match self {
            Self::NotAPlayer | Self::SeveralGames | Self::Conflict(_) | Self::NotARule => {
                "write rules on their game's line, as width = 8, height = 8, to_move = bob"
            }
            Self::Variable => "write the values out in the call",
            _ => "write a game as kx = 1, ky = 1, positions = [[0,0]]",
        }
    }

    /// Whether the description says what to mend, so that an error needs no advice.
    pub fn speaks_for_itself(self) -> bool {
        use Cause::*;
        !matches!(
            self,
            Missing(_) | NoKnight | Unclear | CountTooHigh(_) | SomeAnswers | NotWhole | NotARule
        )
    }
}
