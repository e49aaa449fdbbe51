//! What a rule may be set to: a player, a side, or both sides.

use std::iter::successors;

use knight_pawns::{MAX_SIDE, MIN_SIDE, Player};

use crate::node::Node;
use crate::phrases::knight::Pair;
use crate::phrases::number;
use crate::text::{Span, TIMES};
use crate::tokens::Kind;

/// `bob`, `Player.BOB` or `KP_BOB`, and its last word.
pub fn player(first: Node) -> Option<(Player, Node)> {
    const LONGEST_PATH: usize = 4;
    let start = if first.is(Kind::Dot) { first.next()? } else { first };
    let path = successors(Some(start), |&word| next_in_path(word)).take(LONGEST_PATH);
    path.filter(|word| word.is(Kind::Word)).find_map(|word| {
        match word.text().rsplit('_').next()? {
            "alice" => Some((Player::Alice, word)),
            "bob" => Some((Player::Bob, word)),
            _ => None,
        }
    })
}

fn next_in_path(word: Node) -> Option<Node> {
    word.next().filter(|dot| dot.joins_words())?.next()
}

/// Whether no more words follow, as they do in `First: Bob takes a pawn`.
pub fn ends_clause(last: Node) -> bool {
    last.next().is_none_or(|next| !next.is(Kind::Word) || next.precedes(Kind::Assign))
}

/// One past 255 is kept as 255, which no board has either.
pub fn side(node: Node) -> Option<u8> {
    let side = number::read(node).ok()?;
    Some(side.try_into().unwrap_or(u8::MAX))
}

pub fn is_legal(side: u8) -> bool {
    (MIN_SIDE..=MAX_SIDE).contains(&side.into())
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Size {
    pub width: u8,
    pub height: u8,
}

impl Size {
    pub const PUZZLE: Self = Self { width: MAX_SIDE as u8, height: MAX_SIDE as u8 };

    /// `8x6`, `8 x 6`
    pub fn with_times(first: Node) -> Option<(Self, Span)> {
        if !first.is(Kind::Number) {
            return None;
        }
        let (width, height, last) = match first.text().split_once(['x', TIMES]) {
            Some((width, height)) => (width, height, first),
            None => {
                let times = first.next()?;
                let is_times =
                    matches!(times.text(), "x" | "by") || times.text().starts_with(TIMES);
                let last = times.next().filter(|_| is_times)?;
                (first.text(), last.text(), last)
            }
        };
        let size = Self { width: width.parse().ok()?, height: height.parse().ok()? };
        Some((size, first.span().with(last.span())))
    }

    /// `(8, 6)`
    pub fn in_brackets(bracket: Node) -> Option<(Self, Span)> {
        let Pair { x, y, .. } = Pair::in_brackets(bracket)?;
        Some((Self { width: side(x)?, height: side(y)? }, bracket.span()))
    }

    pub fn is_legal(self) -> bool {
        is_legal(self.width) && is_legal(self.height)
    }
}
