//! The games that have been found. A text may hold three million, so they are packed.

use knight_pawns::{Board, Error, Game, Player};

use crate::text::Span;

/// In the order of their ends, once sorted.
#[derive(Default)]
pub struct Games {
    list: Vec<Packed>,
    /// Each game's knight, and then its pawns.
    squares: Vec<[u8; 2]>,
}

struct Packed {
    span: Span,
    knight_index: u32,
    pawn_count: u8,
    board: Board,
    to_move: Player,
}

impl Games {
    /// A list that grew would leave its earlier copies in the heap, unused.
    pub fn reserve(&mut self, more: usize) {
        self.list.reserve_exact(more);
    }

    pub fn push(&mut self, span: Span, game: &Game) {
        self.list.push(Packed {
            span,
            knight_index: self.squares.len() as u32,
            pawn_count: game.pawns().len() as u8,
            board: game.board(),
            to_move: game.to_move(),
        });
        let squares = [game.knight()].into_iter().chain(game.pawns());
        self.squares.extend(squares.map(|square| [square.x as u8, square.y as u8]));
    }

    pub fn sort(&mut self) {
        self.list.sort_unstable_by_key(|game| game.span.end());
    }

    pub fn len(&self) -> usize {
        self.list.len()
    }

    pub fn is_empty(&self) -> bool {
        self.list.is_empty()
    }

    pub fn span(&self, index: usize) -> Span {
        self.list[index].span
    }

    pub fn get(&self, index: usize) -> Game {
        let Packed { board, to_move, .. } = self.list[index];
        self.under(index, board, to_move).expect("only legal games are kept")
    }

    /// Changes a game's rules, unless that would make it illegal.
    pub fn set_rules(&mut self, index: usize, board: Board, to_move: Player) -> Result<(), Error> {
        self.under(index, board, to_move)?;
        self.list[index].board = board;
        self.list[index].to_move = to_move;
        Ok(())
    }

    fn under(&self, index: usize, board: Board, to_move: Player) -> Result<Game, Error> {
        let Packed { knight_index, pawn_count, .. } = self.list[index];
        let squares = &self.squares[knight_index as usize..][..=usize::from(pawn_count)];
        let pawns = squares[1..].iter().map(|pawn| pawn.map(i32::from));
        Game::with_rules(board, to_move, squares[0].map(i32::from), pawns)
    }
}
