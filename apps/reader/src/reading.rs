//! What was read.

use std::fmt;

use knight_pawns::Game;

use crate::findings::Findings;
use crate::games::Games;
use crate::message::Warning;
use crate::text::Text;

/// The games of a text, of which there is at least one, and the warnings about the rest of it.
pub struct Reading {
    text: Text,
    games: Games,
    warnings: Vec<Warning>,
    more_warnings: usize,
    is_plain: bool,
}

impl Reading {
    pub(crate) fn new(mut found: Findings, text: Text, original: &str) -> Self {
        found.games.sort();
        let is_rule_unsure = found.has_loose_rule && found.games.len() > 1;
        let in_words = |&problem| Warning::new(problem, &text, original);
        Self {
            warnings: found.warnings.iter().map(in_words).collect(),
            more_warnings: found.warning_count - found.warnings.len(),
            is_plain: !found.has_prose && !is_rule_unsure && found.warning_count == 0,
            games: found.games,
            text,
        }
    }

    /// The first [`MAX_WARNINGS`](crate::MAX_WARNINGS), in the text's order.
    #[must_use]
    pub fn warnings(&self) -> &[Warning] {
        &self.warnings
    }

    /// How many warnings there are past those.
    #[must_use]
    pub fn more_warnings(&self) -> usize {
        self.more_warnings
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
