//! Gives each rule to its game: `spelling` finds them, `scope` says whose each is, `apply` sets them.

mod apply;
mod explanation;
mod scope;
mod spelling;

use std::ops::Range;

use knight_pawns::Player;

use crate::findings::Findings;
use crate::refusal::Fault;
use crate::text::Span;

/// What a statement says. A side past 255 is kept as 255.
#[derive(Clone, Copy)]
enum Setting {
    Width(u8),
    Height(u8),
    Board(u8, u8),
    ToMove(Player),
    /// A rule's name, with a value that is none of its own.
    BadSide,
    BadPlayer,
    /// These only look like rules. They are refused if they would change the game.
    SomeSide(u8),
    SomeBoard(u8, u8),
    SomeBob,
    /// Code that changes the pieces, such as `kx += 1`.
    Alteration,
}

#[derive(Clone, Copy)]
struct Statement {
    /// Where it starts, which decides whose it is.
    start: u32,
    value: Span,
    setting: Setting,
}

/// Everything in the text that is a rule, or looks like one, in order.
pub struct Statements(Vec<Statement>);

impl Statements {
    pub fn find(found: &mut Findings) -> Self {
        Self(spelling::find(found))
    }

    pub fn apply(self, found: &mut Findings) -> Result<(), Fault> {
        let mut rules = apply::Rules::new(found);
        for (name, cell) in std::mem::take(&mut found.rule_cells) {
            let value = found.tree.node_at(cell as usize);
            match spelling::named(name, value, value) {
                Some(statement) => {
                    let row = found.games.touching(Span::new(value.start(), value.start() + 1));
                    rules.apply(found, statement, row);
                }
                None => found.guess(),
            }
        }
        // What only looks like a rule is judged against the rules, so those go first.
        for is_rule in [true, false] {
            scope::visit(found, &self, &mut |found, statement, games| {
                if statement.setting.is_rule() == is_rule {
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

impl Statement {
    fn start(self) -> usize {
        self.start as usize
    }
}

impl Setting {
    fn is_rule(self) -> bool {
        !matches!(self, Self::SomeSide(_) | Self::SomeBoard(..) | Self::SomeBob | Self::Alteration)
    }
}
