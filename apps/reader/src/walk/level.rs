//! What the walk knows of the brackets that it is in.

use super::named::Parts;
use crate::facts::list;
use crate::facts::names::{Name, is_max_moves, letters};
use crate::node::Node;
use crate::rules::scope::Scopes;
use crate::tokens::Kind;

/// A pair of brackets, or by default the whole text.
#[derive(Default)]
pub struct Level<'t> {
    pub bracket: Option<Node<'t>>,
    /// Where the brackets around these open, if these are one of their rows.
    pub row_of: Option<usize>,
    /// The name of the function that they call.
    pub callee: Option<Node<'t>>,
    /// Whether that is known to take a game.
    pub takes_game: bool,
    /// Whether they belong to some statement or key, and do not just stand in the text as data.
    pub is_code: bool,
    pub is_under_key: bool,
    /// Whether they have a key for each of a game's parts.
    pub is_object: bool,
    /// Whether they are a function's parameters, or under another key of such an object. As in a
    /// comment, a whole game is read there, but a broken one is only a warning.
    pub is_aside: bool,
    /// Whether a game has been found directly in them, or in the brackets just around them.
    pub has_game: bool,
    pub is_beside_game: bool,
    /// Whether a word that is no label has come on this line.
    pub is_in_sentence: bool,
    /// The named parts that wait for the rest of their game, in each layer.
    pub parts: [Parts<'t>; 2],
    pub scopes: Scopes,
}

impl<'t> Level<'t> {
    /// `follows_fact` is whether a label or a game comes just before the bracket.
    pub fn enter(&self, bracket: Node<'t>, follows_fact: bool, games: usize) -> Self {
        let is_item = self.bracket.is_some() && bracket.starts_item();
        let is_value = || bracket.before().is_some_and(|before| before.text() == "=");
        let is_data = follows_fact || is_item || bracket.starts_line() && !is_value();
        let callee = callee(bracket);
        let is_signature = callee.is_some_and(|name| is_signature(name, bracket));
        let has_key = |part| bracket.items().any(|key| key.is(Kind::Key) && Name::of(key) == part);
        Self {
            bracket: Some(bracket),
            row_of: self.scopes.brackets.filter(|_| is_item),
            callee,
            takes_game: callee.is_some_and(takes_game) && !is_signature,
            is_code: self.is_code || !is_data,
            is_under_key: self.is_under_key || bracket.follows(Kind::Key),
            is_object: [Name::Kx, Name::Ky, Name::Positions].into_iter().all(has_key),
            is_aside: is_signature || self.is_aside || self.is_object,
            is_beside_game: self.has_game && self.bracket.is_some(),
            scopes: Scopes::in_brackets(bracket.start(), games),
            ..Self::default()
        }
    }
}

/// Of `name(...)`, `name{...}`, or Lisp's `(max-moves ...)`.
fn callee(bracket: Node) -> Option<Node> {
    let lisp_name = bracket.first_child().filter(|first| first.text() == "max-moves");
    lisp_name.or(bracket.previous()).filter(|name| name.is(Kind::Word))
}

fn takes_game(callee: Node) -> bool {
    match letters(callee.text()).as_str() {
        "solver" | "game" | "withrules" => true,
        "new" => callee.text_before().ends_with("game::"),
        _ => is_max_moves(callee),
    }
}

/// `def solve(kx=0, width=8)`, `int solve(int kx = 0)`
fn is_signature(name: Node, bracket: Node) -> bool {
    const KEYWORDS: [&str; 6] = ["def", "defp", "fn", "fun", "func", "function"];
    let is_typed = |first: Node| {
        let has_two_words = first.is(Kind::Word) && first.precedes(Kind::Word);
        has_two_words && !is_max_moves(first) && list::bracket_after_type(first).is_none()
    };
    let before = name.previous().filter(|word| word.is(Kind::Word) && bracket.text() == "(");
    before.is_some_and(|word| {
        KEYWORDS.contains(&word.text()) || bracket.first_child().is_some_and(is_typed)
    })
}
