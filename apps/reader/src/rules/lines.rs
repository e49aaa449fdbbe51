//! The lines, paragraphs and indented blocks of one level of the tree.

use std::iter::from_fn;

use crate::node::Node;
use crate::phrases::names::Letters;
use crate::text::Span;
use crate::tokens::Kind;

/// The nodes from one line end to the next. Brackets may make that several lines of text.
#[derive(Clone, Copy)]
pub struct Line<'t> {
    pub first: Node<'t>,
    last: Node<'t>,
    /// Whether a blank line, or one of dashes, comes before it.
    follows_gap: bool,
}

/// The lines from this node on, less the blank ones.
pub fn lines(mut next: Option<Node<'_>>) -> impl Iterator<Item = Line<'_>> {
    from_fn(move || {
        let line_ends = next?.onwards().take_while(|node| node.is(Kind::Break)).count();
        let first = next?.onwards().nth(line_ends)?;
        let last = first.rest_of_line().last()?;
        next = last.next();
        Some(Line { first, last, follows_gap: line_ends > 1 })
    })
}

impl Line<'_> {
    pub fn span(self) -> Span {
        self.first.span().with(self.last.span())
    }

    /// From it to the next paragraph, YAML item or heading. Rules under a heading of their own stay
    /// with what is above them.
    pub fn section(self) -> Span {
        self.with_later(|line| match line.heading() {
            Some(name) => name.is_rules() || name.is_pawns(),
            None => !line.follows_gap && !line.starts_item(),
        })
    }

    /// It, and the lines that are under it: in TOML up to the next heading, and elsewhere by indent.
    pub fn block(self) -> Span {
        if self.first.is(Kind::Open) {
            return self.with_later(|line| line.heading().is_none());
        }
        let indent = self.first.indent();
        self.with_later(|line| line.first.indent() > indent)
    }

    /// The name of YAML's `small:`, or of TOML's `[case.rules]` or `[[case]]`.
    pub fn heading(self) -> Option<Letters> {
        if self.first.text() == "[" && self.last.start() == self.first.start() {
            let bracket = self.first.first_child().filter(|inner| inner.is(Kind::Open));
            let name = bracket.unwrap_or(self.first).children().take(3).last()?;
            return name.is(Kind::Word).then(|| Letters::of(name));
        }
        let colon = self.first.next().filter(|colon| colon.text() == ":")?;
        let is_yaml = colon.ends_line() && colon.after()?.indent() > self.first.indent();
        is_yaml.then(|| Letters::of(self.first))
    }

    fn with_later(self, belongs: impl FnMut(&Self) -> bool) -> Span {
        let last = lines(self.last.next()).take_while(belongs).last().unwrap_or(self);
        self.span().with(last.span())
    }

    /// `- kx: 3`
    fn starts_item(self) -> bool {
        let is_key = |name: Node| name.is(Kind::Key) || name.precedes(Kind::Assign);
        self.first.is(Kind::Bullet) && self.first.next().is_some_and(is_key)
    }
}
