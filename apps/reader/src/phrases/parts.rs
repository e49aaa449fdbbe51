//! A game's parts by name, with values that are written out.

use super::assignment::Assignment;
use super::block_list;
use super::knight::Knight;
use super::list::List;
use super::names::{Name, Part};
use crate::node::Node;
use crate::refusal::Fault;
use crate::text::Span;
use crate::tokens::Kind;

#[derive(Clone)]
pub struct Given<'t> {
    pub part: Part,
    pub name: Node<'t>,
    /// The name, with its sign.
    pub head: Span,
    pub value: Node<'t>,
    /// For `positions`.
    pub list: Option<List>,
}

impl<'t> Given<'t> {
    /// Those that the assignment at `start` gives.
    pub fn all_at(start: Node<'t>) -> impl Iterator<Item = Self> {
        Assignment::all_at(start).into_iter().filter_map(Self::by)
    }

    fn by(assignment: Assignment<'t>) -> Option<Self> {
        let Name::Part(part) = Name::of(assignment.name) else { return None };
        let (value, list) = match part {
            Part::Positions => (assignment.value, Some(positions(assignment.value).ok()?)),
            _ => (Some(assignment.value.unquoted()).filter(|value| value.is(Kind::Number))?, None),
        };
        Some(Self { part, name: assignment.name, head: assignment.head(), value, list })
    }

    pub fn value_span(&self) -> Span {
        let span = self.value.span();
        self.list.as_ref().map_or(span, |list| span.with(list.span))
    }
}

pub fn positions(value: Node) -> Result<List, Fault> {
    block_list::read(value).unwrap_or_else(|| List::at(value))
}

/// The parts of one game, as they come.
#[derive(Default)]
pub struct Parts<'t> {
    pub kx: Option<Given<'t>>,
    pub ky: Option<Given<'t>>,
    pub positions: Option<Given<'t>>,
}

impl<'t> Parts<'t> {
    /// Hands back a part that is there already.
    pub fn put(&mut self, given: Given<'t>) -> Result<(), Given<'t>> {
        let slot = match given.part {
            Part::Kx => &mut self.kx,
            Part::Ky => &mut self.ky,
            Part::Positions => &mut self.positions,
        };
        if slot.is_some() {
            return Err(given);
        }
        *slot = Some(given);
        Ok(())
    }

    pub fn iter(&self) -> impl Iterator<Item = &Given<'t>> {
        [&self.kx, &self.ky, &self.positions].into_iter().flatten()
    }

    pub fn missing(&self) -> Option<Part> {
        Part::ALL.into_iter().find(|&part| self.iter().all(|given| given.part != part))
    }

    /// Whether the knight is only the `self.kx = 0` or `int kx = 0` that a class starts with.
    pub fn are_zeroed_fields(&self) -> bool {
        let is_zero = |given: &Given| given.part == Part::Positions || given.value.text() == "0";
        let owner = self
            .iter()
            .next()
            .and_then(|first| first.name.backwards().skip(1).find(|node| !node.is(Kind::Dot)));
        self.iter().all(is_zero)
            && owner.is_some_and(|owner| matches!(owner.text(), "self" | "this" | "int"))
    }

    pub fn knight(&self) -> Option<Knight> {
        Some(Knight::new(self.kx.as_ref()?.value, self.ky.as_ref()?.value))
    }

    pub fn list(&self) -> Option<&List> {
        self.positions.as_ref()?.list.as_ref()
    }

    /// Each name, and each value.
    pub fn spans(&self) -> impl Iterator<Item = Span> {
        self.iter().flat_map(|given| [given.head, given.value_span()])
    }
}
