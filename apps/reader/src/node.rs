//! Moving about the tree.

use crate::cause::{Cause, Problem};
use crate::text::{Span, Text};
use crate::tokens::Kind;
use crate::tree::Tree;

/// A token, or a pair of brackets with all that is in them.
#[derive(Clone, Copy)]
pub struct Node<'t> {
    tree: &'t Tree<'t>,
    start: usize,
}

impl<'t> Tree<'t> {
    /// The first token at or after `offset`.
    pub fn node_from(&'t self, offset: usize) -> Option<Node<'t>> {
        let skipped = self.tokens.kinds[offset..].iter().position(starts_token)?;
        Some(Node { tree: self, start: offset + skipped })
    }

    /// The tokens that start within `span`, at any depth.
    pub fn nodes_in(&'t self, span: Span) -> impl Iterator<Item = Node<'t>> {
        let starts = span.range().filter(|&at| starts_token(&self.tokens.kinds[at]));
        starts.map(|start| Node { tree: self, start })
    }
}

/// The nodes in one column of a row.
#[derive(Clone, Copy)]
pub struct Cell<'t> {
    pub first: Node<'t>,
    pub last: Node<'t>,
}

impl<'t> Cell<'t> {
    pub fn of(mut nodes: impl Iterator<Item = Node<'t>>) -> Option<Self> {
        let first = nodes.next()?;
        Some(Self { first, last: nodes.last().unwrap_or(first) })
    }

    pub fn span(self) -> Span {
        self.first.span().with(self.last.span())
    }

    /// Its tokens, at any depth.
    pub fn nodes(self) -> impl Iterator<Item = Node<'t>> {
        self.first.tree.nodes_in(self.span())
    }
}

fn starts_token(kind: &Kind) -> bool {
    !matches!(kind, Kind::Blank | Kind::Within)
}

/// What it is.
impl<'t> Node<'t> {
    pub fn kind(self) -> Kind {
        self.tree.tokens.kinds[self.start]
    }

    pub fn is(self, kind: Kind) -> bool {
        self.kind() == kind
    }

    pub fn start(self) -> usize {
        self.start
    }

    pub fn span(self) -> Span {
        if self.is(Kind::Open) { self.tree.bracket(self.start) } else { self.token_span() }
    }

    fn token_span(self) -> Span {
        let rest = self.tree.tokens.kinds[self.start + 1..].iter();
        let length = 1 + rest.take_while(|&&kind| kind == Kind::Within).count();
        Span::new(self.start, self.start + length)
    }

    /// For brackets, the opening one.
    pub fn text(self) -> &'t str {
        self.tree.tokens.text.get(self.token_span())
    }

    pub fn whole_text(self) -> &'t Text {
        self.tree.tokens.text
    }

    /// All the text before it.
    pub fn text_before(self) -> &'t str {
        &self.whole_text().as_str()[..self.start]
    }

    /// All the text from its start.
    pub fn text_from(self) -> &'t str {
        &self.whole_text().as_str()[self.start..]
    }

    pub fn is_commented(self) -> bool {
        self.tree.tokens.commented[self.start]
    }

    /// 1 in a comment, and 0 outside. A game's parts are all in one layer.
    pub fn layer(self) -> usize {
        self.is_commented().into()
    }

    pub fn shares_layer(self, other: Self) -> bool {
        self.is_commented() == other.is_commented()
    }

    /// Whether it is a key's string.
    pub fn is_string(self) -> bool {
        self.is(Kind::Open) && matches!(self.text(), "\"" | "'")
    }

    /// Whether it is written as a program's option is: `--board`.
    pub fn is_flag(self) -> bool {
        self.text_before().ends_with("--")
    }

    /// Whether it opens brackets, even if nothing closes them.
    pub fn is_bracket(self) -> bool {
        matches!(self.kind(), Kind::Open | Kind::Unclosed)
    }

    /// Whether it is the `.` or `::` of a path, and not the end of a sentence.
    pub fn joins_words(self) -> bool {
        self.is(Kind::Dot) && self.precedes(Kind::Word) && !self.text_from().starts_with(". ")
    }

    pub fn has(self, cause: Cause) -> Problem {
        self.token_span().has(cause)
    }
}

/// Its neighbours. `next` and `previous` see every token. `after` and `before` pass over layout and,
/// from outside a comment, over comments.
impl<'t> Node<'t> {
    /// The next node within the same brackets.
    pub fn next(self) -> Option<Self> {
        self.tree.node_from(self.span().end()).filter(|next| !next.is(Kind::Close))
    }

    /// The token before it, which may be any bracket.
    pub fn previous(self) -> Option<Self> {
        let start = self.tree.tokens.kinds[..self.start].iter().rposition(starts_token)?;
        Some(Self { start, ..self })
    }

    pub fn after(self) -> Option<Self> {
        self.onwards().skip(1).find(|&node| self.heeds(node))
    }

    pub fn before(self) -> Option<Self> {
        self.backwards().skip(1).find(|&node| self.heeds(node))
    }

    fn heeds(self, other: Self) -> bool {
        let is_remark = other.is_commented() && !self.is_commented();
        !is_remark && !matches!(other.kind(), Kind::Break | Kind::Bullet)
    }

    /// This node, and each `next`.
    pub fn onwards(self) -> impl Iterator<Item = Self> {
        self.steps(Self::next)
    }

    /// This node, and each `previous`.
    pub fn backwards(self) -> impl Iterator<Item = Self> {
        self.steps(Self::previous)
    }

    /// Unlike `successors`, it takes no step until that is asked for. A step may be a long one.
    fn steps(self, step: impl Fn(Self) -> Option<Self>) -> impl Iterator<Item = Self> {
        let mut last = None;
        std::iter::from_fn(move || {
            last = Some(last.map_or(Some(self), &step)?);
            last
        })
    }

    /// This node, and each `next` on its line.
    pub fn rest_of_line(self) -> impl Iterator<Item = Self> {
        self.onwards().take_while(|node| !node.is(Kind::Break))
    }

    /// What comes after it and any commas.
    pub fn after_commas(self) -> Option<Self> {
        self.onwards().skip(1).find(|&node| self.heeds(node) && !node.is(Kind::Comma))
    }

    /// What comes before it and any commas.
    pub fn before_commas(self) -> Option<Self> {
        self.backwards().skip(1).find(|&node| self.heeds(node) && !node.is(Kind::Comma))
    }

    pub fn follows(self, kind: Kind) -> bool {
        self.previous().is_some_and(|previous| previous.is(kind))
    }

    pub fn follows_text(self, text: &str) -> bool {
        self.previous().is_some_and(|previous| previous.text() == text)
    }

    pub fn precedes(self, kind: Kind) -> bool {
        self.next().is_some_and(|next| next.is(kind))
    }

    pub fn starts_line(self) -> bool {
        self.previous().is_none_or(|previous| matches!(previous.kind(), Kind::Break | Kind::Bullet))
    }

    /// Whether it follows a comma, or an opening bracket.
    pub fn starts_item(self) -> bool {
        self.before().is_some_and(|before| matches!(before.kind(), Kind::Comma | Kind::Open))
    }

    /// How far it is from the token before it. For the first on a line, that is its indent.
    pub fn indent(self) -> usize {
        self.start - self.previous().map_or(0, |previous| previous.token_span().end())
    }

    /// Whether nothing but commas and comments follows it, on its line and in its brackets.
    pub fn ends_line(self) -> bool {
        self.rest_of_line().skip(1).all(|node| node.is(Kind::Comma) || !self.heeds(node))
    }

    pub fn fills_line(self) -> bool {
        self.starts_line() && self.ends_line()
    }

    /// Whether it comes after a `)`, as a function's body does.
    pub fn is_body(self) -> bool {
        self.before().is_some_and(|before| before.text() == ")")
    }

    /// Whether no more prose follows, as it does after the `Bob` of `First: Bob takes a pawn`.
    pub fn ends_clause(self) -> bool {
        let is_prose =
            |next: Self| next.is(Kind::Word) && !next.precedes(Kind::Assign) && !next.is_flag();
        !self.next().is_some_and(|next| is_prose(next) && next.shares_layer(self))
    }

    /// Whether a comma comes next, or else it ends its line.
    pub fn ends_item(self) -> bool {
        self.precedes(Kind::Comma) || self.ends_line()
    }

    /// Whether a token of this kind stands between it and a later node.
    pub fn is_parted_by(self, kind: Kind, later: Self) -> bool {
        let between = self.tree.tokens.kinds.get(self.span().end()..later.start);
        between.is_some_and(|kinds| kinds.contains(&kind))
    }

    pub fn shares_line(self, later: Self) -> bool {
        !self.is_parted_by(Kind::Break, later)
    }
}

/// What is in it, if it is a pair of brackets.
impl<'t> Node<'t> {
    pub fn first_child(self) -> Option<Self> {
        let first = self.is(Kind::Open).then(|| self.tree.node_from(self.start + 1))?;
        first.filter(|first| !first.is(Kind::Close))
    }

    /// Its children, less layout and comments.
    pub fn items(self) -> impl Iterator<Item = Self> {
        let children = self.first_child().into_iter().flat_map(Self::onwards);
        children.filter(move |&child| self.heeds(child))
    }

    /// The parts between its commas.
    pub fn cells(self) -> impl Iterator<Item = Cell<'t>> {
        let mut items = self.items();
        std::iter::from_fn(move || {
            Cell::of(items.by_ref().take_while(|item| !item.is(Kind::Comma)))
        })
    }

    /// The first node of a string, or else itself.
    pub fn unquoted(self) -> Self {
        self.items().next().filter(|_| self.is_string()).unwrap_or(self)
    }

    /// Its closing bracket, if that is of another sort.
    pub fn mismatch(self) -> Option<Self> {
        let close = Self { start: self.span().end() - 1, ..self };
        let is_match = "([{".find(self.text()) == ")]}".find(close.text());
        (!is_match).then_some(close)
    }
}
