//! Gives each rule to its game. `named` and `unnamed` read the statements, `scope` says whose each is,
//! and `apply` sets them.

mod apply;
mod explanation;
mod lines;
mod named;
mod scope;
mod unnamed;
mod values;

use std::ops::Range;

use knight_pawns::Player;

use crate::findings::Findings;
use crate::node::Node;
use crate::phrases::assignment::Assignment;
use crate::refusal::Fault;
use crate::text::Span;
use apply::Rules;
use explanation::Explanation;
use values::Size;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Setting {
    Width(u8),
    Height(u8),
    Board(Size),
    ToMove(Player),
    /// A rule's name, with a value that is none of its own.
    BadSide,
    BadPlayer,
    /// These only look like rules. They are refused if they would change the game.
    SomeSide(u8),
    SomeBoard(Size),
    SomeBob,
    /// Code that changes the pieces, such as `kx += 1`.
    Alteration,
}

impl Setting {
    fn is_rule(self) -> bool {
        !matches!(self, Self::SomeSide(_) | Self::SomeBoard(_) | Self::SomeBob | Self::Alteration)
    }
}

#[derive(Clone, Copy)]
struct Said {
    setting: Setting,
    /// What a refusal points at.
    value: Span,
}

#[derive(Clone, Copy)]
struct Statement {
    /// Where it starts, which decides whose it is.
    start: u32,
    said: Said,
}

impl Statement {
    fn new(start: Node, said: Said) -> Self {
        Self { start: start.start() as u32, said }
    }

    fn start(self) -> usize {
        self.start as usize
    }
}

/// Everything in the text that is a rule, or looks like one, in order.
pub struct Statements(Vec<Statement>);

impl Statements {
    pub fn find(found: &mut Findings) -> Self {
        let mut statements = Vec::new();
        let mut explanation = Explanation::default();
        found.walk(|found, start, around| {
            if explanation.has(found, start) {
                return;
            }
            let assigned = Assignment::all_at(start).into_iter().filter_map(named::assigned);
            let said = assigned.chain(unnamed::at(found, start, around));
            statements.extend(said.map(|said| Statement::new(start, said)));
        });

        // Prose that names the puzzle's own board may compare it with others.
        let puzzle = Setting::SomeBoard(Size::PUZZLE);
        if statements.iter().any(|statement| statement.said.setting == puzzle) {
            statements.retain(|statement| !matches!(statement.said.setting, Setting::SomeBoard(_)));
        }
        Self(statements)
    }

    pub fn apply(self, found: &mut Findings) -> Result<(), Fault> {
        let mut rules = Rules::new(found);
        for (name, start) in std::mem::take(&mut found.rule_cells) {
            let cell = found.tree.node_at(start as usize);
            match named::value_of(name, cell) {
                Some(said) => {
                    let row = found.games.touching(Span::new(cell.start(), cell.start() + 1));
                    rules.apply(found, Statement::new(cell, said), row);
                }
                None => found.guess(),
            }
        }
        // What only looks like a rule is judged against the rules, so those go first.
        for is_rule in [true, false] {
            scope::visit(found, &self, &mut |found, statement, games| {
                if statement.said.setting.is_rule() == is_rule {
                    rules.apply(found, statement, games);
                }
            });
        }
        found.verdict()
    }

    /// The indexes of those that start within `span`.
    fn within(&self, span: Span) -> Range<usize> {
        let before = |offset| self.0.partition_point(|statement| statement.start() < offset);
        before(span.start())..before(span.end())
    }
}
