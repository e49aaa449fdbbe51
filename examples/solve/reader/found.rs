//! Checks each whole game, gives it its rules, and hands it over.

use knight_pawns::{Board, Error, Game, Player};

use super::{Flags, Outcome, list::Pawn, scope::Scope, tokens::Token, tokens::Tokens};

pub struct Found<'a> {
    flags: Flags,
    each: &'a mut dyn FnMut(Game),
    pub count: usize,
    /// It waits for the next, as its rules may follow it.
    pub last: Option<Game>,
    /// Whether any was outside a call, and so could be what a call's variables stand for.
    pub has_data: bool,
    /// Whether a lone number after a game has been read as the next `kx`, and as an answer.
    pub lone: [bool; 2],
}

pub fn read<'t>(text: &'t str, flags: Flags, each: &mut dyn FnMut(Game)) -> Outcome<'t> {
    let mut found = Found { flags, each, count: 0, last: None, has_data: false, lone: [false; 2] };
    Scope::default().read(&mut Tokens::new(text), &mut found)?;
    let none = "expected a game, such as kx = 1, ky = 1, positions = [[0,0]]";
    found.last.map(each).ok_or((text, none.into()))
}

impl Found<'_> {
    pub fn add<'t>(&mut self, [kx, ky, list]: [Token<'t>; 3], pawns: &[Pawn<'t>]) -> Outcome<'t> {
        let knight = [kx.number()?, ky.number()?];
        let square = |[_, x, y]: &Pawn<'t>| Ok([x.number()?, y.number()?]);
        let squares = pawns.iter().map(square).collect::<Outcome<Vec<_>>>()?;
        let to_move = if self.flags.1 { Player::Bob } else { Player::Alice };
        let game = Game::with_rules(self.flags.0.unwrap_or_default(), to_move, knight, squares);
        let game = game.or_else(|error| match error.pawn() {
            Some(pawn) => pawns[pawn][0].refuse(error),
            None => if error == Error::KnightOffBoard { kx } else { list }.refuse(error),
        })?;
        self.last.replace(game).map(&mut *self.each);
        self.count += 1;
        Ok(())
    }

    /// Gives a `width`, `height` and `to_move` to the last of `games`, which must be the only one.
    pub fn give<'t>(&mut self, rules: [Option<Token<'t>>; 3], games: usize) -> Outcome<'t> {
        let conflicts = |board| self.flags.0.is_some_and(|flag| flag != board);
        for (rule, value) in rules.into_iter().enumerate() {
            let (Some(value), Some(game), 1..) = (value, &mut self.last, games) else { continue };
            let (width, height) = (game.board().width(), game.board().height());
            let (board, to_move) = match (rule, value.name()) {
                (0, _) => (Board::new(value.number()?, height), game.to_move()),
                (1, _) => (Board::new(width, value.number()?), game.to_move()),
                (_, "alice") if self.flags.1 => value.is("in conflict with --bob-first")?,
                (_, "alice") => (Ok(game.board()), Player::Alice),
                (_, "bob") => (Ok(game.board()), Player::Bob),
                _ => value.is("neither alice nor bob")?,
            };
            let ruled = |board| Game::with_rules(board, to_move, game.knight(), game.pawns());
            *game = match board.and_then(ruled) {
                Err(error) => value.refuse(error)?,
                Ok(new) if conflicts(new.board()) => value.is("in conflict with --board")?,
                Ok(new) if games > 1 && new != *game => value.is("a rule for several games")?,
                Ok(new) => new,
            };
        }
        Ok(())
    }
}
