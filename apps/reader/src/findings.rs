//! What the stages have made of the tree so far.

use fixedbitset::FixedBitSet;
use knight_pawns::{Error, Game};

use crate::Flags;
use crate::games::Games;
use crate::node::Node;
use crate::phrases::around::Around;
use crate::phrases::knight::Knight;
use crate::phrases::list::List;
use crate::phrases::names::{Letters, Name};
use crate::phrases::parts::Given;
use crate::refusal::{Cause, Fault};
use crate::text::Span;
use crate::tokens::Kind;
use crate::tree::Tree;

/// Where a token is. A game's parts are all in one layer. Outside the main one, a whole game is read,
/// but a broken one is no fault, and a rule is only for a game in its own layer.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Layer {
    Main,
    Comment,
    /// A function's parameters, or the other keys of a game's object.
    Aside,
}

pub struct Findings<'t> {
    pub tree: &'t Tree<'t>,
    pub flags: Flags,
    pub games: Games,
    /// The cells of tables that may set their row's rules: the column's name, and the cell's start.
    pub rule_cells: Vec<(Name, u32)>,
    /// The characters that a matcher has used, and that no other may.
    claimed: FixedBitSet,
    comments: FixedBitSet,
    asides: FixedBitSet,
    has_guess: bool,
    has_main_game: bool,
    /// The earliest in the text.
    fault: Option<Fault>,
    fault_in_comment: Option<Fault>,
}

impl<'t> Findings<'t> {
    pub fn new(tree: &'t Tree<'t>, flags: Flags) -> Self {
        Self {
            tree,
            flags,
            games: Games::default(),
            rule_cells: Vec::new(),
            claimed: FixedBitSet::with_capacity(tree.text().len()),
            comments: tree.tokens.commented.clone(),
            asides: FixedBitSet::with_capacity(tree.text().len()),
            has_guess: false,
            has_main_game: false,
            fault: None,
            fault_in_comment: None,
        }
    }

    /// Visits each node that is not claimed by the time that it is reached, in the text's order.
    pub fn walk(&mut self, mut visit: impl FnMut(&mut Self, Node<'t>, &Around<'t>)) {
        let mut brackets = Vec::new();
        let mut around = Around::TEXT;
        let mut next = self.tree.node_from(0);
        while let Some(node) = next {
            let mut end = node.start() + 1;
            if node.is(Kind::Close) {
                around = brackets.pop().expect("the tree pairs every closing bracket");
            } else if !self.is_claimed(node) {
                visit(self, node, &around);
            }
            if node.is(Kind::Open) && self.is_all_claimed(node) {
                end = node.span().end();
            } else if node.is(Kind::Open) {
                let is_label = |label: Node| self.is_claimed(label) && !label.is(Kind::Key);
                brackets.push(around);
                around = around.enter(node, node.previous().is_some_and(is_label));
            }
            next = self.tree.node_from(end);
        }
    }

    fn is_all_claimed(&self, node: Node) -> bool {
        self.is_claimed(node) && self.claimed.contains_all_in_range(node.span().range())
    }

    pub fn claim(&mut self, span: Span) {
        self.claimed.insert_range(span.range());
    }

    /// Claims what is neither a game, a label nor an answer.
    pub fn pass_over(&mut self, span: Span) {
        self.claim(span);
        self.guess();
    }

    pub fn is_claimed(&self, node: Node) -> bool {
        self.claimed[node.start()]
    }

    /// Whether a word that is no label comes just before it, with or without a sign. A string's
    /// first number starts afresh.
    pub fn is_in_sentence(&self, node: Node) -> bool {
        node.previous()
            .is_some_and(|word| self.is_prose(word) && word.is_commented() == node.is_commented())
            && !node.text_before().ends_with(['"', '\''])
    }

    pub fn is_prose(&self, node: Node) -> bool {
        matches!(node.kind(), Kind::Word | Kind::Key | Kind::Assign | Kind::Dot)
            && !self.is_claimed(node)
            && !Letters::of(node).is_max_moves()
    }

    /// The game that only signs, closing brackets and layout part from a later node.
    pub fn game_just_before(&self, node: Node) -> Option<usize> {
        for earlier in std::iter::successors(node.before(), |node| node.before()) {
            if self.is_claimed(earlier) {
                let rest = Span::new(earlier.start(), node.start());
                return self.games.ending_in(rest).next_back();
            }
            if !matches!(earlier.kind(), Kind::Close | Kind::Comma | Kind::Sign | Kind::Assign) {
                break;
            }
        }
        None
    }

    /// The parts that the assignment at `start` gives, unless a game has them.
    pub fn free_parts_at<'n>(&self, start: Node<'n>) -> impl Iterator<Item = Given<'n>> {
        Given::all_at(start).filter(|given| !self.is_claimed(given.name))
    }

    /// For what only looked like a comment.
    pub fn uncomment(&mut self, span: Span) {
        self.comments.remove_range(span.range());
    }

    pub fn set_aside(&mut self, span: Span) {
        self.asides.insert_range(span.range());
    }

    /// `start` must be that of a token.
    pub fn layer(&self, start: usize) -> Layer {
        if self.asides[start] {
            Layer::Aside
        } else if self.comments[start] {
            Layer::Comment
        } else {
            Layer::Main
        }
    }

    /// Records that the text could have meant something else.
    pub fn guess(&mut self) {
        self.has_guess = true;
    }

    /// Whether every word and number was used, with no guess.
    pub fn is_plain(&self) -> bool {
        let is_used = |node: Node| match node.kind() {
            Kind::Word | Kind::Key | Kind::Number if self.comments[node.start()] => false,
            Kind::Word | Kind::Key => self.is_claimed(node) || is_heading(node),
            Kind::Number => self.is_claimed(node),
            _ => true,
        };
        !self.has_guess && self.tree.nodes_in(self.tree.span()).all(is_used)
    }

    /// Keeps a game, or refuses it if it is illegal. The caller claims its tokens.
    pub fn add(&mut self, span: Span, knight: Knight, list: &List) {
        match self.check(knight, list) {
            Ok(game) => {
                self.has_main_game |= self.layer(span.start()) == Layer::Main;
                self.games.push(span, &game);
            }
            Err(fault) => self.refuse(fault),
        }
    }

    fn check(&self, knight: Knight, list: &List) -> Result<Game, Fault> {
        let board = self.flags.board.unwrap_or_default();
        let pawns = list.pawns.iter().map(|pawn| pawn.square);
        Game::with_rules(board, self.flags.to_move(), knight.square?, pawns).map_err(|error| {
            let place = match error.pawn() {
                Some(pawn) => list.pawns[pawn].span,
                None if error == Error::KnightOffBoard => knight.place,
                None => list.span,
            };
            place.fault(Cause::Illegal(error))
        })
    }

    pub fn refuse(&mut self, fault: Fault) {
        let earliest = match self.layer(fault.span.start()) {
            Layer::Main => &mut self.fault,
            Layer::Comment => &mut self.fault_in_comment,
            Layer::Aside => return,
        };
        if earliest.is_none_or(|earliest| fault.span.start() < earliest.span.start()) {
            *earliest = Some(fault);
        }
    }

    /// Hands over any fault so far, in the main layer.
    pub fn verdict(&mut self) -> Result<(), Fault> {
        self.fault.take().map_or(Ok(()), Err)
    }

    /// Where all the games are in comments, the comments are the text, and their faults count.
    pub fn final_verdict(&mut self) -> Result<(), Fault> {
        self.verdict()?;
        match self.fault_in_comment {
            Some(fault) if !self.has_main_game => Err(fault),
            _ if self.games.is_empty() => Err(Span::default().fault(Cause::NoGame)),
            _ => Ok(()),
        }
    }
}

/// A name that only leads to something else: `games:`, `[board]`, `Expected`.
fn is_heading(node: Node) -> bool {
    let name = Name::of(node);
    name.is_label() || name == Name::Board
}
