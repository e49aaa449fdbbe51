//! Whose a statement is.
//!
//! A game that is passed a variable has the statements in that variable's brackets. Any other
//! statement looks outwards, and stops at the first of these that has a game: its line, its paragraph
//! or YAML item, its brackets, the whole text. It never leaves a function that has no game, nor
//! brackets that are about something else.

use std::ops::Range;

use fixedbitset::FixedBitSet;

use super::lines::{Line, lines};
use super::{Statement, Statements};
use crate::findings::Findings;
use crate::node::Node;
use crate::phrases::around::{Call, Callee};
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
    visitor.level(found, found.tree.node_from(0), 0..found.games.len());
}

struct Visitor<'v> {
    statements: &'v Statements,
    /// The statements that went to a game by way of a variable.
    passed: FixedBitSet,
    give: Give<'v>,
}

/// A game that is passed a variable, and where that was set.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct Use {
    write: u32,
    game: u32,
}

impl Visitor<'_> {
    /// `const options = { width: 8 }; new Solver(3, 4, [[5,6]], options)`
    fn variables(&mut self, found: &mut Findings) {
        const MOST_RULES: usize = 8;
        let variables = Variables::new(found.tree);
        let mut uses = Vec::new();
        for game in 0..found.games.len() {
            let writes = variables_after(found, game).filter_map(|word| variables.last_write(word));
            uses.extend(writes.map(|write| Use { write: write.start() as u32, game: game as u32 }));
        }
        // Each variable is read once, however many use it.
        uses.sort_unstable();
        for uses in uses.chunk_by(|a, b| a.write == b.write) {
            let write = found.tree.node_at(uses[0].write as usize);
            let Some(brackets) = variables::brackets_of(write) else { continue };
            for index in self.statements.within(brackets.span()).take(MOST_RULES) {
                self.passed.insert(index);
                for game in uses.iter().map(|used| used.game as usize) {
                    (self.give)(found, self.statements.0[index], game..game + 1);
                }
            }
        }
    }

    /// Visits the whole text, or brackets that hold a game.
    fn level(&mut self, found: &mut Findings, first: Option<Node>, all_games: Range<usize>) {
        let mut section = Span::default();
        // The outermost block that `opens_other_matter`.
        let mut block = Span::default();
        for line in lines(first) {
            let start = line.first.start();
            if start >= section.end() {
                section = line.section();
            }
            if start >= block.end() && opens_other_matter(line) {
                block = line.block();
            }
            let is_other_matter = start < block.end() && found.games.touching(block).is_empty();
            if is_other_matter || self.statements.within(line.span()).is_empty() {
                continue;
            }
            let games = nearest_games(found, line, section, &all_games);
            for node in line.first.rest_of_line() {
                self.node(found, node, &games, Reach::Out);
            }
        }
    }

    fn node(&mut self, found: &mut Findings, node: Node, games: &Range<usize>, reach: Reach) {
        let start = Span::new(node.start(), node.start() + 1);
        for index in self.statements.within(start) {
            if reach != Reach::Nowhere && !self.passed[index] {
                (self.give)(found, self.statements.0[index], games.clone());
            }
        }
        if !node.is(Kind::Open) || self.statements.within(node.span()).is_empty() {
            return;
        }
        if found.games.any_within(node.span()) {
            self.level(found, node.first_child(), found.games.ending_in(node.span()));
        } else {
            let reach = reach.within(found, node);
            node.children().for_each(|child| self.node(found, child, games, reach));
        }
    }
}

/// How far the statements in brackets with no game reach.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Reach {
    Nowhere,
    /// To the games around the brackets.
    Out,
    /// So do those of any inner brackets: `Solver(kx, ky, positions, {width: 8})`.
    OutOfCall,
}

impl Reach {
    fn within(self, found: &Findings, bracket: Node) -> Self {
        let is_ours = Call::of(bracket).is_some_and(|call| call.callee != Callee::Other);
        match self {
            _ if is_ours && bracket.text() == "(" => Self::OutOfCall,
            Self::OutOfCall => self,
            Self::Out if lets_rules_out(found, bracket) => self,
            _ => Self::Nowhere,
        }
    }
}

fn nearest_games(
    found: &mut Findings,
    line: Line,
    section: Span,
    all_games: &Range<usize>,
) -> Range<usize> {
    let on_line = found.games.touching(line.span());
    if !on_line.is_empty() {
        return on_line;
    }
    let in_section = found.games.touching(section);
    if in_section.is_empty() || in_section == *all_games {
        return all_games.clone();
    }
    // A rule above the first of several games may have been meant for them all.
    found.guess();
    in_section
}

/// Python's `def solve():`, YAML's `image:` or TOML's `[image]`.
fn opens_other_matter(line: Line) -> bool {
    line.first.text() == "def" || line.heading().is_some_and(|name| name.is_picture())
}

/// The variables among the next few arguments after a game.
fn variables_after<'t>(
    found: &Findings<'t>,
    game: usize,
) -> impl Iterator<Item = Node<'t>> + use<'t> {
    const MOST_NODES: usize = 12;
    let next = found.tree.node_from(found.games.span(game).end()).filter(|next| next.text() == ",");
    let commas = next.into_iter().flat_map(Node::onwards).take(MOST_NODES);
    commas.filter(|comma| comma.text() == ",").filter_map(|comma| variable(comma.after()?))
}

/// `options`, `**options`, `rules=options`, `{ ...options }`
fn variable(argument: Node) -> Option<Node> {
    const DOTS: usize = 3;
    let start = argument.first_child().filter(|first| first.is(Kind::Dot)).unwrap_or(argument);
    let name = start.onwards().take(DOTS + 1).find(|node| !node.is(Kind::Dot))?;
    let word = variables::value_of(name).unwrap_or(name);
    let is_whole_argument = word.after().is_none_or(|next| next.is(Kind::Comma));
    (word.is(Kind::Word) && is_whole_argument).then_some(word)
}

/// Whether brackets with no game could be about the games around them.
fn lets_rules_out(found: &Findings, bracket: Node) -> bool {
    let head = head(bracket);
    let mut names = head.iter().map(|&node| Letters::of(node));
    if names.clone().any(|name| name.is_picture()) {
        return false;
    }
    if names.any(|name| name.is_rules()) {
        return true;
    }
    match head[..] {
        // `3 4 [[5,6]] {width: 8}`, or such brackets in a table's row or on a line of their own.
        [] => {
            let is_in_game = !found.games.touching(bracket.span()).is_empty();
            is_in_game || found.game_just_before(bracket).is_some() || starts_statement(bracket)
        }
        // `"variant": {"width": 8}`
        [key, ..] if key.is(Kind::Key) => !bracket.is_string(),
        // `Solver(3, 4, [[5,6]], Small(width=8))`
        [.., first] => {
            first.before().is_some_and(|comma| comma.text() == ",")
                && found.game_just_before(first).is_some()
        }
    }
}

/// The names and signs that lead up to a bracket, from the last back.
fn head(bracket: Node) -> Vec<Node> {
    const LONGEST: usize = 4;
    let is_in_head =
        |node: &Node| matches!(node.kind(), Kind::Word | Kind::Key | Kind::Assign | Kind::Dot);
    let earlier = bracket.before().into_iter().flat_map(Node::backwards);
    earlier.take(LONGEST).take_while(is_in_head).collect()
}

/// Not the body of a function, under its parameters.
fn starts_statement(bracket: Node) -> bool {
    bracket.starts_line() && bracket.before().is_none_or(|before| before.text() != ")")
}
