//! Goes through the tree in order, and makes games of what it meets.
//!
//! At each node that nothing has taken yet, it tries these in turn:
//!
//! ```text
//! a label or an answer    Output: 4         facts/label.rs
//! a game in order         3, 4, [[5,6]]     in_order.rs
//! names in a row          ky, kx = 4, 3     tuples.rs
//! a part by its name      ky = 4            named.rs
//! a rule                  width = 8         sayings.rs
//! what is left over       7 8 9             audit.rs
//! ```

mod audit;
mod in_order;
mod level;
mod named;
mod sayings;
mod tuples;
mod variables;

use std::cell::Cell;
use std::collections::HashSet;

use fixedbitset::FixedBitSet;

use crate::cause::Problem;
use crate::facts::label;
use crate::facts::list::{List, Piece};
use crate::facts::names::{Name, is_max_moves};
use crate::findings::{Findings, Severity};
use crate::node::Node;
use crate::rules::scope::{LastGame, Scopes, Waiting};
use crate::text::Span;
use crate::tokens::Kind;
use crate::tree::Tree;
use level::Level;
use variables::Variables;

/// What a node means may depend on the text after it. If the first walk meets such a node, a second
/// starts over with what the first has learnt.
#[derive(Default)]
struct Hindsight<'t> {
    /// Whether the walk asked for any of this.
    is_wanted: Cell<bool>,
    /// Whether there is a game that is sure to be one. If not, the unlikely ones are read.
    has_game: bool,
    has_named_game: bool,
    /// The brackets that hold a game, at any depth.
    holders: FixedBitSet,
    /// The brackets that a game reads through a variable.
    followed: FixedBitSet,
    /// The functions that are given a game.
    functions: HashSet<&'t str>,
}

/// `cell_starts` are those of the tables whose headers do not name a game's parts.
pub fn read<'t>(tree: &'t Tree<'t>, cell_starts: &FixedBitSet, found: &mut Findings) {
    found.has_prose |= !tree.tokens.commented.is_clear();
    let has_tables = !found.games.is_empty() || found.error.is_some() || found.warning_count > 0;
    let mut first =
        Findings { flags: found.flags, has_prose: found.has_prose, ..Findings::default() };
    let mut hindsight = Walk::new(&mut first, None, cell_starts).through(tree);
    if !hindsight.is_wanted.get() && !has_tables {
        *found = first;
        return;
    }
    drop(first);
    hindsight.has_game |= !found.games.is_empty();
    hindsight.has_named_game |= !found.games.is_empty();
    Walk::new(found, Some(hindsight), cell_starts).through(tree);
}

struct Walk<'t, 'f> {
    found: &'f mut Findings,
    cell_starts: &'f FixedBitSet,
    /// What the first walk learnt, and what this one has.
    known: Option<Hindsight<'t>>,
    learnt: Hindsight<'t>,
    variables: Variables<'t>,
    waiting: Waiting,
    answers: audit::Answers,
    /// How far the text has been taken: outside comments, and in them.
    taken: [usize; 2],
    /// The last node of the last game, if only signs and layout have come since.
    game_end: Option<Node<'t>>,
    /// Whether an `Explanation:` has come since the last game. It may say what other rules would do.
    is_explaining: bool,
}

impl<'t, 'f> Walk<'t, 'f> {
    fn new(
        found: &'f mut Findings,
        known: Option<Hindsight<'t>>,
        cell_starts: &'f FixedBitSet,
    ) -> Self {
        Self {
            found,
            cell_starts,
            known,
            learnt: Hindsight::default(),
            variables: Variables::default(),
            waiting: Waiting::default(),
            answers: audit::Answers::default(),
            taken: [0; 2],
            game_end: None,
            is_explaining: false,
        }
    }

    fn through(mut self, tree: &'t Tree<'t>) -> Hindsight<'t> {
        let numbers = tree.tokens.kinds.iter().filter(|&&kind| kind == Kind::Number);
        self.found.games.reserve(numbers.count() / 2);
        let mut level =
            Level { scopes: Scopes::in_text(self.found.games.len()), ..Level::default() };
        self.learnt.has_game = self.level(&mut level, tree.node_from(0));
        self.learnt
    }

    /// Goes through the nodes directly in some brackets. Returns whether there is a game at any depth.
    fn level(&mut self, level: &mut Level<'t>, first: Option<Node<'t>>) -> bool {
        let mut line_ends = usize::from(level.bracket.is_none());
        for node in first.into_iter().flat_map(Node::onwards) {
            if node.is(Kind::Break) {
                // A game's line goes on for as long as the game does.
                line_ends += usize::from(self.taken.iter().all(|&end| end <= node.start()));
                continue;
            }
            if line_ends > 0 {
                level.scopes.start_line(node, line_ends > 1, &mut self.waiting, self.found);
                level.is_in_sentence = false;
                line_ends = 0;
            }
            if node.is(Kind::Word) {
                self.variables.note(node);
            }
            let is_value = matches!(node.kind(), Kind::Word | Kind::Key | Kind::Number);
            if (is_value || node.is_bracket()) && !self.is_taken(node) {
                self.node(level, node);
            }
        }
        (0..2).for_each(|layer| self.give_up_parts(level, layer));
        level.scopes.end(&mut self.waiting, self.found)
    }

    fn node(&mut self, level: &mut Level<'t>, node: Node<'t>) {
        let name = Name::of(node);
        let game_end = self.game_end.take();
        let is_used = self.label(level, node, name)
            || self.in_order(level, node, name, game_end)
            || self.tuple(level, node)
            || self.named(level, node, name)
            || self.saying(level, node, name, game_end.is_some())
            || self.audit(level, node, name, game_end);
        if !is_used && node.is(Kind::Open) {
            self.brackets(level, node, game_end.is_some());
        } else if !is_used && !name.is_heading() && !is_max_moves(node) {
            self.found.has_prose = true;
            level.is_in_sentence |= node.is(Kind::Word);
            self.is_explaining |= matches!(node.text(), "explanation" | "constraints");
        }
    }

    fn brackets(&mut self, outer: &Level<'t>, bracket: Node<'t>, follows_game: bool) {
        let follows_fact =
            bracket.previous().is_some_and(|last| self.is_taken(last) && !last.is(Kind::Key));
        let mut level = outer.enter(bracket, follows_fact, self.found.games.len());
        if self.level(&mut level, bracket.first_child()) {
            self.learnt.holders.grow_and_insert(bracket.start());
            self.learnt.functions.extend(level.callee.filter(|_| level.has_game).map(Node::text));
        } else {
            self.sayings_without_game(outer, &level, bracket, follows_game);
            self.audit_brackets(&level, bracket);
        }
    }

    fn label(&mut self, level: &mut Level<'t>, word: Node<'t>, name: Name) -> bool {
        let Some(last) = label::at(word, name) else { return false };
        self.take(word, last.span());
        // The parts after it are another game's.
        if word.starts_line() && matches!(word.text(), "example" | "input") {
            self.give_up_parts(level, word.layer());
        }
        true
    }

    /// Keeps the game that is written from `first` to `last`, unless it is illegal.
    fn add(
        &mut self,
        level: &mut Level<'t>,
        [first, last]: [Node<'t>; 2],
        knight: Result<Piece, Problem>,
        list: &List,
    ) -> Result<(), Problem> {
        let span = first.span().with(last.span());
        self.take(first, span);
        self.found.add(span, knight?, list)?;
        let is_named = Name::of(first).is_part();
        self.learnt.has_named_game |= is_named;
        self.waiting.last_game = LastGame {
            span,
            brackets: level.scopes.brackets,
            is_commented: first.is_commented(),
            is_named,
            is_spread: is_named && first.whole_text().get(span).contains('\n'),
        };
        level.has_game = true;
        self.game_end = Some(last);
        self.is_explaining = false;
        Ok(())
    }

    /// Reports a game that is begun at `start`, and broken.
    fn refuse(&mut self, level: &Level, start: Node, problem: Problem) {
        self.found.report(Severity::error_if(!level.is_aside && !start.is_commented()), problem);
    }

    /// The same, for one of bare numbers. Beside a game that names its parts, those may be anything.
    fn refuse_bare(&mut self, level: &Level, start: Node, problem: Problem) {
        if self.knows(|known| known.has_named_game) {
            self.found.warn(problem);
        } else {
            self.refuse(level, start, problem);
        }
    }

    /// The first walk knows nothing.
    fn knows(&self, fact: impl Fn(&Hindsight) -> bool) -> bool {
        self.learnt.is_wanted.set(true);
        self.known.as_ref().is_some_and(fact)
    }

    /// Whether the text has no game that is sure to be one.
    fn has_no_rival(&self) -> bool {
        self.knows(|known| !known.has_game)
    }

    fn holds_no_game(&self, bracket: Node) -> bool {
        self.knows(|known| !known.holders.contains(bracket.start()))
    }

    fn is_followed(&self, list: &List) -> bool {
        self.knows(|known| known.followed.contains(list.span.start()))
    }

    /// Whether other games are in the same function's calls, or in the rows beside these brackets.
    fn is_like_games(&self, level: &Level) -> bool {
        self.knows(|known| match (level.callee, level.row_of) {
            (Some(callee), _) => known.functions.contains(callee.text()),
            (None, Some(outer)) => known.holders.contains(outer),
            (None, None) => false,
        })
    }

    /// Takes all up to the end of `span` that is in the layer of `first`.
    fn take(&mut self, first: Node, span: Span) {
        let end = &mut self.taken[first.layer()];
        *end = span.end().max(*end);
    }

    fn is_taken(&self, node: Node) -> bool {
        node.start() < self.taken[node.layer()]
    }

    fn is_prose(&self, node: Node) -> bool {
        matches!(node.kind(), Kind::Word | Kind::Key | Kind::Assign | Kind::Dot)
            && !self.is_taken(node)
            && !is_max_moves(node)
    }

    /// Whether a word that is no label comes just before it on its line, with or without a sign. A
    /// string's first number starts afresh.
    fn follows_word(&self, node: Node) -> bool {
        node.previous().is_some_and(|word| self.is_prose(word) && word.shares_layer(node))
            && !node.text_before().ends_with(['"', '\''])
    }

    /// The same, but the word may end an earlier line.
    fn follows_prose(&self, node: Node) -> bool {
        node.before().is_some_and(|word| self.is_prose(word))
    }
}
