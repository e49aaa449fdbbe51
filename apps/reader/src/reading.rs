//! What was read.

use std::fmt;

use knight_pawns::Game;

use crate::games::Games;
use crate::text::Text;

/// The games of a text, of which there is at least one.
pub struct Reading {
    text: Text,
    games: Games,
    is_plain: bool,
}

impl Reading {
    pub(crate) fn new(text: Text, games: Games, is_plain: bool) -> Self {
        Self { text, games, is_plain }
    }

    /// Whether the text held only games, their rules, labels and answers. If not, what was passed
    /// over might have mattered, so show the user each [`Entry`].
    #[must_use]
    pub fn is_plain(&self) -> bool {
        self.is_plain
    }

    /// The games, in the text's order.
    pub fn entries(&self) -> impl ExactSizeIterator<Item = Entry> {
        let mut offset = 0;
        let mut line = 1;
        (0..self.games.len()).map(move |index| {
            // A game starts before the last one did, if that one lies between its parts.
            let start = self.games.span(index).start();
            if start < offset {
                line -= self.text.line_ends(start..offset);
            } else {
                line += self.text.line_ends(offset..start);
            }
            offset = start;
            Entry { line, game: self.games.get(index) }
        })
    }
}

/// A game and its place. It prints as `line 3: knight (0,2), 3 pawns, 50x50, Alice first`.
pub struct Entry {
    /// Where the game starts, counted from 1.
    pub line: usize,
    /// With its rules.
    pub game: Game,
}

impl fmt::Display for Entry {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { line, game } = self;
        let pawns = game.pawns().len();
        let plural = if pawns == 1 { "" } else { "s" };
        write!(f, "line {line}: knight {}, {pawns} pawn{plural}, ", game.knight())?;
        write!(f, "{}x{}, {} first", game.board().width(), game.board().height(), game.to_move())
    }
}
