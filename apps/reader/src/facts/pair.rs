//! Two numbers in order, which may be the knight's square.
//!
//! ```text
//! 3, 4        (3, 4)        kx = 3, 4        3, ky = 4
//! ```

use super::assignment;
use super::list::{List, Piece};
use super::names::{Name, is_declaration};
use super::number;
use crate::cause::Problem;
use crate::node::Node;
use crate::tokens::Kind;

#[derive(Clone, Copy)]
pub struct Pair<'t> {
    /// `x`, its name, or the brackets around both.
    pub first: Node<'t>,
    pub x: Node<'t>,
    pub y: Node<'t>,
    /// `y`, or the brackets around both.
    pub last: Node<'t>,
}

impl<'t> Pair<'t> {
    pub fn at(start: Node<'t>) -> Option<Self> {
        if start.is(Kind::Open) {
            return Self::in_brackets(start);
        }
        let x = coordinate(start, Name::Kx).filter(|&x| !number::is_operand(x))?;
        let y = coordinate(x.after_commas()?, Name::Ky).filter(|y| y.shares_layer(x))?;
        Some(Self { first: start, x, y, last: y })
    }

    pub fn in_brackets(bracket: Node<'t>) -> Option<Self> {
        let mut items = bracket.items().filter(|item| !item.is(Kind::Comma));
        let x = items.next().filter(|x| x.is(Kind::Number))?;
        let y = items.next().filter(|y| y.is(Kind::Number))?;
        items.next().is_none().then_some(Self { first: bracket, x, y, last: bracket })
    }

    pub fn is_named(self) -> bool {
        matches!(self.first.kind(), Kind::Word | Kind::Key)
    }

    pub fn knight(self) -> Result<Piece, Problem> {
        Piece::new(self.x.span(), &[self.x, self.y])
    }

    /// What comes after it, in its own layer.
    pub fn next(self) -> Option<Node<'t>> {
        self.last.after_commas().filter(|next| next.shares_layer(self.last))
    }
}

/// Whether it is one of the two numbers before a list, which no other game can have.
pub fn is_knight_of_list(number: Node) -> bool {
    let last = number::after(number).unwrap_or(number);
    // Words on a later line start something else.
    let goes_on =
        |next: &Node| next.shares_layer(last) && (next.is_bracket() || last.shares_line(*next));
    last.after_commas().filter(goes_on).is_some_and(|next| {
        let value =
            assignment::value_of(next).filter(|_| Name::of(next).is_pawns()).unwrap_or(next);
        List::at(value).is_ok_and(|list| !list.pawns.is_empty() || next.text() == "[")
    })
}

/// A number, which may have this part's name.
fn coordinate(start: Node, part: Name) -> Option<Node> {
    if start.is(Kind::Number) {
        return Some(start);
    }
    let name = after_declaration(start).filter(|&name| Name::of(name) == part)?;
    assignment::value_of(name).filter(|value| value.is(Kind::Number))
}

/// Passes over the `int` of `int ky = 4`.
pub fn after_declaration(start: Node) -> Option<Node> {
    if is_declaration(start) { start.next() } else { Some(start) }
}
