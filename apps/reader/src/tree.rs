//! Tokens to a tree of brackets.

use crate::cause::{Cause, Problem};
use crate::text::Span;
use crate::tokens::{Kind, Tokens};

/// The deepest that brackets may nest. It bounds every recursion over the tree.
pub const MAX_DEPTH: usize = 64;

/// In characters. A look-up searches only one page's brackets.
const PAGE: usize = 256;

/// Prose need not balance its brackets. So any bracket closes any other, and one that is left over
/// becomes a plain token. The brackets in a comment or a key's string pair only with each other.
pub struct Tree<'t> {
    pub tokens: Tokens<'t>,
    /// From each opening bracket to past its partner, in order. Those with nothing between are left out,
    /// or a text of the shortest games would take a fifth more memory.
    brackets: Vec<Span>,
    /// For each page of the text, how many brackets open before it.
    pages: Vec<usize>,
}

impl<'t> Tree<'t> {
    pub fn new(tokens: Tokens<'t>) -> Result<Self, Problem> {
        // A list that grew would leave its earlier copies in the heap, unused.
        let most =
            tokens.kinds.windows(2).filter(|pair| pair[0] != Kind::Open && pair[1] == Kind::Close);
        let brackets = Vec::with_capacity(most.count());
        let mut builder = Builder { tokens, brackets, open: Vec::new() };
        for at in 0..builder.tokens.kinds.len() {
            builder.take(at)?;
        }
        builder.abandon_while(|_, _| true);

        let Builder { tokens, mut brackets, .. } = builder;
        brackets.shrink_to_fit();
        brackets.sort_unstable_by_key(|span| span.start());
        let before = |page| brackets.partition_point(|span| span.start() < page * PAGE);
        let pages = (0..=tokens.kinds.len() / PAGE + 1).map(before).collect();
        Ok(Self { tokens, brackets, pages })
    }

    /// The span of the brackets that open at `start`.
    pub fn bracket(&self, start: usize) -> Span {
        if self.tokens.kinds[start + 1] == Kind::Close {
            return Span::new(start, start + 2);
        }
        let page = &self.brackets[self.pages[start / PAGE]..self.pages[start / PAGE + 1]];
        page[page.partition_point(|span| span.start() < start)]
    }
}

struct Builder<'t> {
    tokens: Tokens<'t>,
    brackets: Vec<Span>,
    /// Where the brackets that are still open start, with the innermost last.
    open: Vec<usize>,
}

impl Builder<'_> {
    fn take(&mut self, at: usize) -> Result<(), Problem> {
        let kind = self.tokens.kinds[at];
        if matches!(kind, Kind::Blank | Kind::Within | Kind::Break) {
            return Ok(());
        }
        if !self.is_commented(at) {
            self.abandon_while(Self::is_commented);
        }
        match kind {
            Kind::Open if self.open.len() == MAX_DEPTH => {
                return Err(Span::new(at, at + 1).has(Cause::TooDeep));
            }
            Kind::Open => self.open.push(at),
            Kind::Close => self.close(at),
            _ => {}
        }
        Ok(())
    }

    fn close(&mut self, at: usize) {
        if self.is_quote(at) {
            self.abandon_while(|builder, open| !builder.is_quote(open));
        }
        let role = |at| (self.is_quote(at), self.is_commented(at));
        match self.open.last() {
            Some(&open) if role(open) == role(at) => {
                self.brackets.extend((at > open + 1).then(|| Span::new(open, at + 1)));
                self.open.pop();
            }
            _ => self.tokens.kinds[at] = Kind::Unopened,
        }
    }

    fn abandon_while(&mut self, is_lost: impl Fn(&Self, usize) -> bool) {
        while let Some(&open) = self.open.last().filter(|&&open| is_lost(self, open)) {
            self.tokens.kinds[open] = Kind::Unclosed;
            self.open.pop();
        }
    }

    fn is_quote(&self, at: usize) -> bool {
        self.tokens.text.as_str()[at..].starts_with(['"', '\''])
    }

    fn is_commented(&self, at: usize) -> bool {
        self.tokens.commented[at]
    }
}
