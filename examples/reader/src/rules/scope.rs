//! Whose a statement is.
//!
//! A game that is passed a variable has the statements in that variable's brackets. Any other
//! statement looks outwards, and stops at the first of these that has a game: its line, its paragraph
//! or YAML item, its brackets, the whole text. It never leaves a function that has no game, nor
//! brackets that are about something else.

use std::iter::{from_fn, successors};
use std::ops::Range;

use fixedbitset::FixedBitSet;

use super::{Statement, Statements};
use crate::findings::Findings;
use crate::node::Node;
use crate::phrases::names::Letters;
use crate::phrases::variables::{self, Variables};
use crate::text::Span;
use crate::tokens::Kind;

/// Takes a statement, and the games that it could be for.
type Give<'g> = &'g mut dyn FnMut(&mut Findings, Statement, Range<usize>);

pub fn visit(found: &mut Findings, statements: &Statements, give: Give) {
    if statements.0.is_empty() {
        return;
    }
    let passed = FixedBitSet::with_capacity(statements.0.len());
    let mut visitor = Visitor { statements, passed, give };
    visitor.variables(found);
    let text = found.tree.span();
    visitor.level(found, found.tree.node_from(0), text);
}

struct Visitor<'v> {
    statements: &'v Statements,
    /// The statements that went to a game by way of a variable.
    passed: FixedBitSet,
    give: Give<'v>,
}

impl Visitor<'_> {
    /// `const options = { width: 8 }; new Solver(3, 4, [[5,6]], options)`
    fn variables(&mut self, found: &mut Findings) {
        const MOST_RULES: usize = 8;
        let variables = Variables::new(found.tree);
        let mut uses: Vec<(u32, u32)> = (0..found.games.len())
            .filter_map(|game| {
                let write = variables.last_write(argument_after(found, game)?)?;
                Some((write.start() as u32, game as u32))
            })
            .collect();
        // Each variable is read once, however many use it.
        uses.sort_unstable();
        for uses in uses.chunk_by(|a, b| a.0 == b.0) {
            let Some(brackets) = variables::brackets_of(found.tree.node_at(uses[0].0 as usize)) else {
                continue;
            };
            for index in self.statements.within(brackets.span()).take(MOST_RULES) {
                self.passed.insert(index);
                for game in uses.iter().map(|&(_, game)| game as usize) {
                    (self.give)(found, self.statements.0[index], game..game + 1);
                }
            }
        }
    }

    /// Visits the whole text, or brackets that hold a game.
    fn level(&mut self, found: &mut Findings, first: Option<Node>, whole: Span) {
        let mut section = Span::default();
        let mut skip_to = 0;
        let mut function_end = 0;
        for line in lines(first) {
            if line.span.start() >= section.end() {
                section = line.section();
            }
            if line.span.start() >= function_end && line.opens_other_matter() {
                let block = line.block();
                function_end = block.end();
                if found.games.touching(block).is_empty() {
                    skip_to = block.end();
                }
            }
            if line.span.start() < skip_to || self.statements.within(line.span).is_empty() {
                continue;
            }
            let mut games = found.games.touching(line.span);
            if games.is_empty() {
                let all = found.games.ending_in(whole);
                games = Some(found.games.touching(section)).filter(|games| !games.is_empty()).unwrap_or(all.clone());
                if games != all {
                    found.guess();
                }
            }
            for node in line.nodes() {
                self.node(found, node, &games);
            }
        }
    }

    fn node(&mut self, found: &mut Findings, node: Node, games: &Range<usize>) {
        let start = Span::new(node.start(), node.start() + 1);
        for index in self.statements.within(start).filter(|&index| !self.passed[index]) {
            (self.give)(found, self.statements.0[index], games.clone());
        }
        if !node.is(Kind::Open) || self.statements.within(node.span()).is_empty() {
            return;
        }
        if found.games.any_within(node.span()) {
            self.level(found, node.first_child(), node.span());
        } else if lets_rules_out(found, node) {
            for child in node.first_child().into_iter().flat_map(Node::onwards) {
                self.node(found, child, games);
            }
        }
    }
}

/// The variable that is the next argument after a game: `options`, `**options`, `...options`.
fn argument_after<'t>(found: &Findings<'t>, game: usize) -> Option<Node<'t>> {
    const LONGEST: usize = 6;
    let comma = found.tree.node_from(found.games.span(game).end()).filter(|comma| comma.text() == ",")?;
    let mut tokens = successors(comma.after(), |node| node.after()).take(LONGEST);
    let word = tokens.find(|node| !matches!(node.kind(), Kind::Dot | Kind::Operator))?;
    let word = variables::value_of(word).unwrap_or(word);
    (word.is(Kind::Word) && word.after().is_none_or(|next| next.is(Kind::Comma))).then_some(word)
}

/// Whether brackets with no game could be about the games around them.
fn lets_rules_out(found: &Findings, bracket: Node) -> bool {
    const LONGEST: usize = 4;
    let is_in_head = |node: &Node| matches!(node.kind(), Kind::Word | Kind::Key | Kind::Assign | Kind::Dot);
    let head: Vec<Node> = successors(bracket.before(), |node| node.previous()).take(LONGEST).take_while(is_in_head).collect();
    let names = || head.iter().map(|&node| Letters::of(node));
    if names().any(|name| name.is_picture()) {
        return false;
    }
    let is_keys_value = head.first().is_some_and(|key| key.is(Kind::Key));
    let start = head.last().copied().filter(|start| !start.is_commented()).unwrap_or(bracket);
    let follows_game = found.game_just_before(start).is_some() && (head.is_empty() || start.before().is_some_and(|comma| comma.text() == ","));
    let stands_alone = bracket.starts_line() && bracket.before().is_none_or(|before| !before.is(Kind::Close) && before.text() != "=" && !before.is(Kind::Word));
    names().any(|name| name.is_rules()) || is_keys_value && !bracket.is_string() || follows_game || stands_alone
}

/// The nodes of one level from one line end to the next. Brackets may make it several lines of text.
#[derive(Clone, Copy)]
struct Line<'t> {
    first: Node<'t>,
    last: Node<'t>,
    span: Span,
    /// Whether a blank line, or one of dashes, comes before it.
    follows_gap: bool,
}

fn lines(mut next: Option<Node<'_>>) -> impl Iterator<Item = Line<'_>> {
    from_fn(move || {
        let mut line_ends = 0;
        let first = next?.onwards().find(|node| {
            line_ends += usize::from(node.is(Kind::Break));
            !node.is(Kind::Break)
        })?;
        let last = first.onwards().take_while(|node| !node.is(Kind::Break)).last()?;
        next = last.next();
        Some(Line { first, last, span: first.span().with(last.span()), follows_gap: line_ends > 1 })
    })
}

impl<'t> Line<'t> {
    fn nodes(self) -> impl Iterator<Item = Node<'t>> {
        self.first.onwards().take_while(|node| !node.is(Kind::Break))
    }

    /// It, and the later lines for as long as they pass a test.
    fn with_later(self, belongs: impl FnMut(&Self) -> bool) -> Span {
        lines(self.last.next()).take_while(belongs).fold(self.span, |span, line| span.with(line.span))
    }

    /// From it to the next paragraph, or the next item of a YAML list.
    fn section(self) -> Span {
        self.with_later(|line| !line.follows_gap && !line.starts_item())
    }

    fn starts_item(self) -> bool {
        let is_key = |name: Node| name.is(Kind::Key) || name.is(Kind::Word) && name.precedes(Kind::Assign);
        self.first.is(Kind::Bullet) && self.first.next().is_some_and(is_key)
    }

    /// It, and the lines that are indented under it.
    fn block(self) -> Span {
        let indent = self.indent();
        self.with_later(|line| line.indent() > indent)
    }

    fn indent(self) -> usize {
        self.first.start() - self.first.previous().map_or(0, |previous| if previous.is(Kind::Break) { previous.span().end() } else { previous.start() })
    }

    /// Python's `def solve():`, or YAML's `image:`.
    fn opens_other_matter(self) -> bool {
        let is_heading = self.first.next().is_some_and(|colon| colon.text() == ":" && colon.ends_line());
        self.first.text() == "def" || is_heading && Letters::of(self.first).is_picture()
    }
}
