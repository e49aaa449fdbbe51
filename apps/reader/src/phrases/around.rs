//! The brackets around a node, and the function that they call.

use super::names::Letters;
use crate::node::Node;
use crate::text::Span;
use crate::tokens::Kind;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Callee {
    /// `maxMoves`, in any spelling.
    MaxMoves,
    /// `Solver`, `Game::new` and the like.
    Solver,
    Other,
}

#[derive(Clone, Copy)]
pub struct Call<'t> {
    pub name: Node<'t>,
    pub span: Span,
    pub letters: Letters,
    pub callee: Callee,
}

impl<'t> Call<'t> {
    /// Of `name(...)`, `name{...}`, or Lisp's `(max-moves ...)`.
    pub fn of(bracket: Node<'t>) -> Option<Self> {
        let is_lisp = |first: &Node| first.text_from().starts_with("max-moves");
        let lisp_name = bracket.first_child().filter(is_lisp);
        let name = lisp_name.or(bracket.previous()).filter(|name| name.is(Kind::Word))?;
        let letters = Letters::of(name);
        let callee = match letters.as_str() {
            _ if letters.is_max_moves() => Callee::MaxMoves,
            "solver" | "game" | "withrules" => Callee::Solver,
            "new" if name.text_before().ends_with("game::") => Callee::Solver,
            _ => Callee::Other,
        };
        Some(Self { name, span: name.span(), letters, callee })
    }
}

#[derive(Clone, Copy)]
pub struct Around<'t> {
    pub bracket: Option<Node<'t>>,
    pub call: Option<Call<'t>>,
    /// Whether the brackets belong to some statement, and do not just stand in the text as data.
    pub is_code: bool,
}

impl<'t> Around<'t> {
    pub const TEXT: Self = Self { bracket: None, call: None, is_code: false };

    /// `follows_claim` is whether a label or a game comes just before the bracket.
    pub fn enter(&self, bracket: Node<'t>, follows_claim: bool) -> Self {
        let is_item =
            self.bracket.is_some() && (bracket.follows(Kind::Open) || bracket.follows(Kind::Comma));
        let is_value = || bracket.before().is_some_and(|before| before.text() == "=");
        let is_data = follows_claim || is_item || bracket.starts_line() && !is_value();
        Self { bracket: Some(bracket), call: Call::of(bracket), is_code: self.is_code || !is_data }
    }

    pub fn callee(&self) -> Option<Callee> {
        self.call.map(|call| call.callee)
    }

    /// Whether these are the arguments of a function that is known to take a game.
    pub fn takes_game(&self) -> bool {
        matches!(self.callee(), Some(Callee::MaxMoves | Callee::Solver))
    }
}
