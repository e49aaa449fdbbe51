//! Sets a game's rules, or refuses a statement.

use std::ops::Range;

use fixedbitset::FixedBitSet;
use knight_pawns::{Board, Player};

use super::{Setting, Statement};
use crate::Flags;
use crate::findings::{Findings, Layer};
use crate::phrases::number;
use crate::refusal::Cause;
use crate::text::Span;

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
        let outcome = match statement.setting {
            Setting::BadSide => {
                let value = found.tree.node_at(statement.value.start()).unquoted();
                Err(number::read(value).err().map_or(Cause::NotPlain, |fault| fault.cause))
            }
            Setting::BadPlayer => Err(Cause::NotAPlayer),
            Setting::Alteration => Err(Cause::Altered),
            setting if games.len() > 1 => for_several(found.flags, setting),
            setting => self.for_one(found, setting, last),
        };
        match outcome {
            Ok(()) if statement.setting.is_rule() => {
                found.claim(Span::new(statement.start(), statement.value.end()));
            }
            Ok(()) => {}
            Err(cause) => found.refuse(statement.value.fault(cause)),
        }
    }

    fn for_one(&mut self, found: &mut Findings, setting: Setting, index: usize) -> Result<(), Cause> {
        let game = found.games.get(index);
        let old = Ruling { board: game.board(), to_move: game.to_move() };
        let is_count = matches!(setting, Setting::SomeSide(side) if usize::from(side) == game.pawns().len());
        if !setting.is_rule() {
            return if is_count || old.agrees_with(setting) { Ok(()) } else { Err(Cause::NotUnderstood) };
        }

        let new = old.with(setting, found.flags)?;
        let once = |set: &mut FixedBitSet, is_same: bool, name| {
            if set.put(index) && !is_same { Err(Cause::Twice(name)) } else { Ok(()) }
        };
        if matches!(setting, Setting::Width(_) | Setting::Board(..)) {
            once(&mut self.has_width, new.board.width() == old.board.width(), "width")?;
        }
        if matches!(setting, Setting::Height(_) | Setting::Board(..)) {
            once(&mut self.has_height, new.board.height() == old.board.height(), "height")?;
        }
        if matches!(setting, Setting::ToMove(_)) {
            once(&mut self.has_to_move, new.to_move == old.to_move, "to_move")?;
        }
        found.games.set_rules(index, new.board, new.to_move).map_err(Cause::Illegal)
    }
}

/// It is not clear whose it is, so it must change nothing.
fn for_several(flags: Flags, setting: Setting) -> Result<(), Cause> {
    let usual = Ruling { board: flags.board.unwrap_or_default(), to_move: flags.to_move() };
    if !setting.is_rule() {
        return if usual.agrees_with(setting) { Ok(()) } else { Err(Cause::NotUnderstood) };
    }
    if usual.with(setting, flags)? == usual { Ok(()) } else { Err(Cause::SeveralGames) }
}

#[derive(Clone, Copy, PartialEq)]
struct Ruling {
    board: Board,
    to_move: Player,
}

impl Ruling {
    fn with(self, setting: Setting, flags: Flags) -> Result<Self, Cause> {
        let (width, height) = (self.board.width(), self.board.height());
        let (width, height, to_move) = match setting {
            Setting::Width(width) => (width.into(), height, self.to_move),
            Setting::Height(height) => (width, height.into(), self.to_move),
            Setting::Board(width, height) => (width.into(), height.into(), self.to_move),
            Setting::ToMove(to_move) => (width, height, to_move),
            _ => return Ok(self),
        };
        let board = Board::new(width, height).map_err(Cause::Illegal)?;
        if flags.board.is_some_and(|flag| flag != board) {
            return Err(Cause::Conflict("--board"));
        }
        if flags.bob_first && to_move == Player::Alice {
            return Err(Cause::Conflict("--bob-first"));
        }
        Ok(Self { board, to_move })
    }

    /// Whether what looks like a rule says only what holds already.
    fn agrees_with(self, setting: Setting) -> bool {
        let sides = [self.board.width(), self.board.height()];
        match setting {
            Setting::SomeSide(side) => sides.contains(&side.into()),
            Setting::SomeBoard(width, height) => sides == [width, height].map(i32::from),
            Setting::SomeBob => self.to_move == Player::Bob,
            _ => false,
        }
    }
}
