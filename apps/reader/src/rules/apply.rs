//! Sets a game's rules, or refuses a statement.

use std::ops::Range;

use fixedbitset::FixedBitSet;
use knight_pawns::{Board, Player};

use super::values::Size;
use super::{Said, Setting, Statement};
use crate::Flags;
use crate::findings::{Findings, Layer};
use crate::phrases::number;
use crate::refusal::Cause;
use crate::text::Span;
use crate::tokens::Kind;

/// The games whose text has set each rule.
pub struct Rules {
    has_width: FixedBitSet,
    has_height: FixedBitSet,
    has_to_move: FixedBitSet,
}

impl Rules {
    pub fn new(found: &Findings) -> Self {
        let none = FixedBitSet::with_capacity(found.games.len());
        Self { has_width: none.clone(), has_height: none.clone(), has_to_move: none }
    }

    /// `games` are those that the statement could be for.
    pub fn apply(&mut self, found: &mut Findings, statement: Statement, games: Range<usize>) {
        let Some(last) = games.clone().next_back() else { return };
        let layer = found.layer(statement.start());
        if layer != Layer::Main && layer != found.layer(found.games.span(last).start()) {
            return;
        }
        let Said { setting, value } = statement.said;
        let outcome = match setting {
            Setting::BadSide => {
                let fault = number::read(found.tree.node_at(value.start()).unquoted()).err();
                Err(fault.map_or(Cause::NotPlain, |fault| fault.cause))
            }
            Setting::BadPlayer => Err(Cause::NotAPlayer),
            Setting::Alteration if !follows_named_game(found, statement) => Ok(()),
            Setting::Alteration => Err(Cause::Altered),
            _ if games.len() > 1 => for_several(found.flags, setting),
            _ => self.for_one(found, setting, last),
        };
        match outcome {
            Ok(()) if setting.is_rule() => found.claim(Span::new(statement.start(), value.end())),
            Ok(()) => {}
            Err(cause) => found.refuse(value.fault(cause)),
        }
    }

    fn for_one(
        &mut self,
        found: &mut Findings,
        setting: Setting,
        index: usize,
    ) -> Result<(), Cause> {
        let game = found.games.get(index);
        let old = Ruling { board: game.board(), to_move: game.to_move() };
        // `size = 5`, beside five pawns.
        if setting == Setting::SomeSide(game.pawns().len() as u8) {
            return Ok(());
        }
        let new = old.with(setting, found.flags)?;

        let once = |has_rule: &mut FixedBitSet, is_same: bool, name| {
            if has_rule.put(index) && !is_same { Err(Cause::Twice(name)) } else { Ok(()) }
        };
        if matches!(setting, Setting::Width(_) | Setting::Board(_)) {
            once(&mut self.has_width, new.board.width() == old.board.width(), "width")?;
        }
        if matches!(setting, Setting::Height(_) | Setting::Board(_)) {
            once(&mut self.has_height, new.board.height() == old.board.height(), "height")?;
        }
        if matches!(setting, Setting::ToMove(_)) {
            once(&mut self.has_to_move, new.to_move == old.to_move, "to_move")?;
        }
        found.games.set_rules(index, new.board, new.to_move).map_err(Cause::Illegal)
    }
}

/// Only a game with names can be changed through them.
fn follows_named_game(found: &Findings, statement: Statement) -> bool {
    let last = found.games.ending_in(Span::new(0, statement.start())).next_back();
    last.is_some_and(|game| !found.tree.node_at(found.games.span(game).start()).is(Kind::Number))
}

/// It is not clear whose it is, so it must change nothing.
fn for_several(flags: Flags, setting: Setting) -> Result<(), Cause> {
    let usual = Ruling { board: flags.board.unwrap_or_default(), to_move: flags.to_move() };
    if usual.with(setting, flags)? == usual { Ok(()) } else { Err(Cause::SeveralGames) }
}

/// The rules of one game.
#[derive(Clone, Copy, PartialEq)]
struct Ruling {
    board: Board,
    to_move: Player,
}

impl Ruling {
    /// What only looks like a rule must say what holds already.
    fn with(self, setting: Setting, flags: Flags) -> Result<Self, Cause> {
        let size = Size { width: self.board.width() as u8, height: self.board.height() as u8 };
        match setting {
            Setting::Width(width) => self.with_size(Size { width, ..size }, flags),
            Setting::Height(height) => self.with_size(Size { height, ..size }, flags),
            Setting::Board(size) => self.with_size(size, flags),
            Setting::ToMove(Player::Alice) if flags.bob_first => {
                Err(Cause::Conflict("--bob-first"))
            }
            Setting::ToMove(to_move) => Ok(Self { to_move, ..self }),
            Setting::SomeSide(side) if side == size.width || side == size.height => Ok(self),
            Setting::SomeBoard(other) if other == size => Ok(self),
            Setting::SomeBob if self.to_move == Player::Bob => Ok(self),
            _ => Err(Cause::NotUnderstood),
        }
    }

    fn with_size(self, Size { width, height }: Size, flags: Flags) -> Result<Self, Cause> {
        let board = Board::new(width.into(), height.into()).map_err(Cause::Illegal)?;
        if flags.board.is_some_and(|flag| flag != board) {
            return Err(Cause::Conflict("--board"));
        }
        Ok(Self { board, ..self })
    }
}
