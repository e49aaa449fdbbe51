//! A game's rules. `saying` reads what the text says, `scope` decides whose that is, and `apply` sets it.

mod apply;
pub mod saying;
pub mod scope;
mod values;

pub use apply::apply;
use knight_pawns::Player;

use crate::text::Span;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Setting {
    Width(u8),
    Height(u8),
    Board(u8, u8),
    /// The width or the height.
    Side(u8),
    ToMove(Player),
    /// A rule's name, with a value that is not of its type.
    BadSide,
    BadPlayer,
}

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Strength {
    /// A documented name with its value, or a documented phrase. Only these are applied.
    Rule,
    /// It looks like a rule, as `size = 8` does. That is an error in a game's own record.
    Doubt,
    /// It is more likely about something else, as `canvas.width = 8` is. That is a warning at most.
    Mention,
}

/// Something that the text says about the rules.
#[derive(Clone, Copy)]
pub struct Saying {
    pub setting: Setting,
    pub strength: Strength,
    pub span: Span,
    /// How many characters of the span come before its value.
    pub name_length: u16,
    pub is_commented: bool,
}

impl Saying {
    pub fn at_most(self, strength: Strength) -> Self {
        Self { strength: self.strength.max(strength), ..self }
    }

    fn value(self) -> Span {
        Span::new(self.span.start() + usize::from(self.name_length), self.span.end())
    }
}
