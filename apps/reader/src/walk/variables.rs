//! The brackets that each variable was last given. Code is never run, so to follow one is a guess.

use std::cell::OnceCell;
use std::collections::HashMap;

use crate::facts::assignment;
use crate::facts::list::{self, List};
use crate::node::{Cell, Node};
use crate::rules::{Saying, Strength, saying};
use crate::tokens::Kind;

/// This bounds their memory. To use any other gets a message, as one with no value does.
const MOST_VARIABLES: usize = 20_000;
/// Any later rule in a variable is not followed, and so gets a warning where it stands.
const MOST_RULES: usize = 16;

/// By name. A comment's variables are its own.
#[derive(Default)]
pub struct Variables<'t>(HashMap<(&'t str, bool), Variable<'t>>);

/// Its brackets are read once, however often it is used.
pub struct Variable<'t> {
    pub brackets: Node<'t>,
    list: OnceCell<Option<List>>,
    rules: OnceCell<Vec<Saying>>,
}

impl<'t> Variables<'t> {
    /// Takes each word in turn.
    pub fn note(&mut self, word: Node<'t>) {
        let braces = word.next().filter(|next| next.is(Kind::Open) && next.text() == "{");
        // Not an argument's name: `positions=positions`.
        let Some(value) =
            braces.or_else(|| assignment::value_of(word)).filter(|&value| key(value) != key(word))
        else {
            return;
        };
        self.0.remove(&key(word));
        if let Some(brackets) =
            list::bracket_after_type(value).filter(|bracket| bracket.is(Kind::Open))
            && self.0.len() < MOST_VARIABLES
        {
            self.0.insert(
                key(word),
                Variable { brackets, list: OnceCell::new(), rules: OnceCell::new() },
            );
        }
    }

    /// Not for `pawns[0]` or `pawns()`.
    pub fn get(&self, word: Node<'t>) -> Option<&Variable<'t>> {
        self.0.get(&(word.text(), word.is_commented()))
    }
}

impl Variable<'_> {
    pub fn list(&self) -> Option<&List> {
        self.list.get_or_init(|| List::at(self.brackets).ok()).as_ref()
    }

    pub fn rules(&self) -> &[Saying] {
        self.rules.get_or_init(|| {
            let sayings = saying::all_in(Cell { first: self.brackets, last: self.brackets });
            let is_rule = |saying: &Saying| {
                saying.strength == Strength::Rule
                    && saying.is_commented == self.brackets.is_commented()
            };
            sayings.filter(is_rule).take(MOST_RULES).collect()
        })
    }
}

/// Less any index, as in `int pawns[3][2]`.
fn key(word: Node<'_>) -> (&str, bool) {
    (word.text().split(['[', ' ']).next().unwrap_or_default(), word.is_commented())
}
