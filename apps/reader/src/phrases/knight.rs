//! The knight's square.
//!
//! ```text
//! 3, 4        (3, 4)        kx = 3, 4        3, ky = 4
//! ```

use super::around::Around;
use super::assignment::Assignment;
use super::names::{Name, Part, is_declaration};
use super::number;
use crate::node::Node;
use crate::refusal::Fault;
use crate::text::Span;
use crate::tokens::Kind;

#[derive(Clone, Copy)]
pub struct Knight {
    /// That of `kx`.
    pub place: Span,
    pub square: Result<[i32; 2], Fault>,
}

impl Knight {
    pub fn new(kx: Node, ky: Node) -> Self {
        let square = number::read(kx).and_then(|x| Ok([x, number::read(ky)?]));
        Self { place: kx.span(), square }
    }
}

/// Two numbers in order.
#[derive(Clone, Copy)]
pub struct Pair<'t> {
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
        let x = coordinate(start, Part::Kx).filter(|&x| !number::is_operand(x))?;
        let y = coordinate(x.after_commas()?, Part::Ky)?;
        Some(Self { x, y, last: y })
    }

    pub fn in_brackets(bracket: Node<'t>) -> Option<Self> {
        let mut items = bracket.items().filter(|item| !item.is(Kind::Comma));
        let x = items.next().filter(|x| x.is(Kind::Number))?;
        let y = items.next().filter(|y| y.is(Kind::Number))?;
        items.next().is_none().then_some(Self { x, y, last: bracket })
    }

    pub fn knight(self) -> Knight {
        Knight::new(self.x, self.y)
    }

    pub fn is_y_named(self) -> bool {
        self.x.after_commas().is_some_and(|next| !next.is(Kind::Number))
    }

    /// Whether `x`, if it follows some words, is theirs alone: `Case 1⏎2` and `("case 1", 2)`.
    pub fn is_parted(self, around: &Around) -> bool {
        let is_other_item = around.bracket.is_some() && self.x.is_parted_by(Kind::Comma, self.y);
        is_other_item || !self.x.shares_line(self.y)
    }
}

/// A number, which may have this part's name.
fn coordinate(start: Node, part: Part) -> Option<Node> {
    if start.is(Kind::Number) {
        return Some(start);
    }
    let name = after_declaration(start)?;
    let value = Assignment::at(name).filter(|_| Name::of(name) == Name::Part(part))?.value;
    value.is(Kind::Number).then_some(value)
}

/// Passes over the `int` of `int ky = 4`.
pub fn after_declaration(start: Node) -> Option<Node> {
    if is_declaration(start) { start.next() } else { Some(start) }
}
