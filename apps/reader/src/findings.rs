//! The games, the first error and the warnings that have been found so far.

use fixedbitset::FixedBitSet;
use knight_pawns::{Error, Game};

use crate::cause::{Cause, Problem};
use crate::facts::list::{List, Piece};
use crate::games::Games;
use crate::text::Span;
use crate::{Flags, MAX_WARNINGS};

/// What a doubt comes to. It is an error inside a game's own record, and a warning outside every record.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Severity {
    Error,
    Warning,
}

impl Severity {
    pub fn error_if(is_in_record: bool) -> Self {
        if is_in_record { Self::Error } else { Self::Warning }
    }
}

#[derive(Default)]
pub struct Findings {
    pub flags: Flags,
    pub games: Games,
    /// Three bits for each game: whether the text has given its width, its height and who moves.
    pub given_rules: FixedBitSet,
    pub error: Option<Problem>,
    /// The first few in the text, in order.
    pub warnings: Vec<Problem>,
    pub warning_count: usize,
    /// Whether anything was passed over but labels and answers.
    pub has_prose: bool,
    /// Whether a rule was set from outside its game's record. It may have been meant for all games.
    pub has_loose_rule: bool,
    /// Where the spans that are handed in count from. A table's row is a text of its own.
    pub origin: usize,
}

impl Findings {
    /// Keeps a game, unless it is illegal.
    pub fn add(&mut self, span: Span, knight: Piece, list: &List) -> Result<(), Problem> {
        let (board, to_move) = (self.flags.board.unwrap_or_default(), self.flags.to_move());
        let pawns = list.pawns.iter().map(|pawn| pawn.square);
        let game = Game::with_rules(board, to_move, knight.square, pawns).map_err(|error| {
            let place = match error.pawn() {
                Some(pawn) => list.pawns[pawn].span,
                None if error == Error::KnightOffBoard => knight.span,
                None => list.span,
            };
            place.has(Cause::Illegal(error))
        })?;
        self.games.push(self.in_whole_text(span), &game);
        Ok(())
    }

    pub fn report(&mut self, severity: Severity, problem: Problem) {
        let problem = self.in_whole_text(problem.span).has(problem.cause);
        if severity == Severity::Error {
            self.error.get_or_insert(problem);
            return;
        }
        self.warning_count += 1;
        let place = self.warnings.partition_point(|kept| kept.span.start() <= problem.span.start());
        self.warnings.insert(place, problem);
        self.warnings.truncate(MAX_WARNINGS);
    }

    pub fn warn(&mut self, problem: Problem) {
        self.report(Severity::Warning, problem);
    }

    fn in_whole_text(&self, span: Span) -> Span {
        Span::new(self.origin + span.start(), self.origin + span.end())
    }
}
