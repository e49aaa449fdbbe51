//! A statement's explanation, which may well say what other rules would do.
//!
//! ```text
//! Explanation: it would be 6 with to_move = bob.
//! On 8x8 it is 10.
//! ```
//!
//! It is the rest of its label's line, and each line that starts as a sentence does, up to a game.

use crate::findings::Findings;
use crate::node::Node;
use crate::phrases::names::{Letters, is_declaration};
use crate::text::Span;
use crate::tokens::Kind;

#[derive(Default)]
pub struct Explanation {
    has_label: bool,
    is_in_sentence: bool,
}

impl Explanation {
    /// Takes each unclaimed node in turn, and says whether it is in an explanation.
    pub fn has(&mut self, found: &Findings, node: Node) -> bool {
        if matches!(Letters::of(node).as_str(), "explanation" | "constraints") {
            *self = Self { has_label: true, is_in_sentence: true };
        } else if self.has_label && follows_game(found, node) {
            *self = Self::default();
        } else if self.has_label && node.starts_line() {
            self.is_in_sentence = starts_sentence(node);
        }
        self.is_in_sentence
    }
}

fn follows_game(found: &Findings, node: Node) -> bool {
    let gap = node.previous().map(|previous| Span::new(previous.start(), node.start()));
    gap.is_some_and(|gap| !found.games.ending_in(gap).is_empty())
}

fn starts_sentence(first: Node) -> bool {
    let goes_on = |next: Node| matches!(next.kind(), Kind::Word | Kind::Number | Kind::Comma);
    let starts_rule = is_declaration(first) || matches!(first.text(), "board" | "player");
    first.is(Kind::Word) && !starts_rule && first.next().is_some_and(goes_on)
}
