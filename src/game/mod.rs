//! The game as the caller gives it, and its check.

pub mod pieces;

use core::fmt;

use crate::bug::OrBug;
use crate::error::Error;

/// The most pawns in a game.
pub const MAX_PAWNS: usize = 24;
/// The shortest side of a board. On a smaller one, a single flood no longer gives every distance.
pub const MIN_SIDE: i32 = 5;
/// The longest side of a board.
pub const MAX_SIDE: i32 = 50;

/// A square, counted from (0, 0). It may be off the board until a [`Game`] has checked it.
///
/// ```
/// use knight_pawns::Square;
///
/// assert_eq!(Square::from((3, 4)), Square { x: 3, y: 4 });
/// assert_eq!(Square::from([3, 4]).to_string(), "(3,4)");
/// assert_eq!(<(i32, i32)>::from(Square { x: 3, y: 4 }), (3, 4));
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Square {
    /// Along the board's width.
    pub x: i32,
    /// Along the board's height.
    pub y: i32,
}

impl From<(i32, i32)> for Square {
    fn from((x, y): (i32, i32)) -> Self {
        Self { x, y }
    }
}

impl From<[i32; 2]> for Square {
    fn from([x, y]: [i32; 2]) -> Self {
        Self { x, y }
    }
}

impl<T: Into<Square> + Copy> From<&T> for Square {
    fn from(square: &T) -> Self {
        (*square).into()
    }
}

impl From<Square> for (i32, i32) {
    fn from(Square { x, y }: Square) -> Self {
        (x, y)
    }
}

impl fmt::Display for Square {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        // Written out first, so that a width applies to the whole.
        let text =
            heapless::format!({ "(-2147483648,-2147483648)".len() }; "({},{})", self.x, self.y);
        f.pad(&text?)
    }
}

/// One of the two players.
///
/// ```
/// use knight_pawns::Player;
///
/// assert_eq!(Player::Alice.opponent(), Player::Bob);
/// assert_eq!(format!("{:5}|", Player::Bob), "Bob  |");
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Player {
    /// Maximises the total number of knight moves.
    Alice,
    /// Minimises it.
    Bob,
}

impl Player {
    /// The other player.
    #[must_use]
    pub const fn opponent(self) -> Self {
        match self {
            Self::Alice => Self::Bob,
            Self::Bob => Self::Alice,
        }
    }
}

impl fmt::Display for Player {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Self::Alice => "Alice",
            Self::Bob => "Bob",
        })
    }
}

/// A board of a legal size. The default is the puzzle's 50x50.
///
/// ```
/// use knight_pawns::{Board, Error};
///
/// assert_eq!(Board::new(8, 6).map(|b| (b.width(), b.height())), Ok((8, 6)));
/// assert_eq!(Board::new(4, 4), Err(Error::BoardSize));
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Board {
    width: u8,
    height: u8,
}

impl Board {
    /// A board of `width` by `height` squares.
    ///
    /// # Errors
    ///
    /// [`Error::BoardSize`] unless each side is [`MIN_SIDE`] to [`MAX_SIDE`].
    pub const fn new(width: i32, height: i32) -> Result<Self, Error> {
        match (width, height) {
            (MIN_SIDE..=MAX_SIDE, MIN_SIDE..=MAX_SIDE) => {
                Ok(Self { width: width as u8, height: height as u8 })
            }
            _ => Err(Error::BoardSize),
        }
    }

    /// The number of squares along `x`.
    #[must_use]
    pub const fn width(self) -> i32 {
        self.width as i32
    }

    /// The number of squares along `y`.
    #[must_use]
    pub const fn height(self) -> i32 {
        self.height as i32
    }

    #[cfg_attr(not(vectors), inline(never))] // It has several callers.
    pub(crate) fn cell(self, Square { x, y }: Square) -> Option<Cell> {
        let inside = (0..self.width()).contains(&x) && (0..self.height()).contains(&y);
        inside.then_some(Cell { x: x as u8, y: y as u8 })
    }

    pub(crate) fn is_corner(self, Cell { x, y }: Cell) -> bool {
        (x == 0 || x + 1 == self.width) && (y == 0 || y + 1 == self.height)
    }
}

impl Default for Board {
    fn default() -> Self {
        Self { width: MAX_SIDE as u8, height: MAX_SIDE as u8 }
    }
}

/// A square known to be on its board.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[repr(align(2))] // So that a chip loads it whole.
pub struct Cell {
    pub x: u8,
    pub y: u8,
}

impl From<Cell> for Square {
    fn from(Cell { x, y }: Cell) -> Self {
        Self { x: x.into(), y: y.into() }
    }
}

/// What a game is checked against.
pub struct Rules {
    pub board: Board,
    pub to_move: Player,
    /// The most pawns.
    pub limit: usize,
}

/// A legal starting position. A pawn is known by its index in the list given here, for good.
///
/// ```
/// use knight_pawns::{Board, Game, Player, Square};
///
/// let game = Game::with_rules(Board::new(8, 8)?, Player::Bob, (0, 0), [(7, 7), (2, 1)])?;
/// assert_eq!((game.board().width(), game.to_move()), (8, Player::Bob));
/// assert_eq!(game.knight(), Square { x: 0, y: 0 });
/// assert_eq!(game.pawns().nth(1), Some(Square { x: 2, y: 1 }));
/// # Ok::<(), knight_pawns::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Game {
    board: Board,
    to_move: Player,
    pub(crate) knight: Cell,
    /// On distinct squares, none of them the knight's.
    pub(crate) pawns: heapless::Vec<Cell, MAX_PAWNS, u8>,
}

impl Game {
    /// A game by the puzzle's rules: a 50x50 board, and Alice to move.
    ///
    /// # Errors
    ///
    /// As for [`Game::with_rules`].
    pub fn new(
        knight: impl Into<Square>,
        pawns: impl IntoIterator<Item: Into<Square>>,
    ) -> Result<Self, Error> {
        Self::with_rules(Board::default(), Player::Alice, knight, pawns)
    }

    /// A game on any board, with either player to move.
    ///
    /// # Errors
    ///
    /// The first of [`Error::TooManyPawns`], [`Error::KnightOffBoard`] and then, for each pawn in
    /// turn, [`Error::PawnOffBoard`], [`Error::PawnOnKnight`] and [`Error::DuplicatePawn`].
    pub fn with_rules(
        board: Board,
        to_move: Player,
        knight: impl Into<Square>,
        pawns: impl IntoIterator<Item: Into<Square>>,
    ) -> Result<Self, Error> {
        let rules = Rules { board, to_move, limit: MAX_PAWNS };
        Self::check(rules, knight.into(), pawns.into_iter().map(Into::into))
    }

    pub(crate) fn check(
        Rules { board, to_move, limit }: Rules,
        knight: Square,
        squares: impl Iterator<Item = Square>,
    ) -> Result<Self, Error> {
        const OFF_BOARD: Cell = Cell { x: u8::MAX, y: u8::MAX };
        let mut pawns = heapless::Vec::new();
        for square in squares {
            if pawns.len() == limit {
                return Err(Error::TooManyPawns { limit });
            }
            pawns.push(board.cell(square).unwrap_or(OFF_BOARD)).or_bug()?;
        }
        let knight = board.cell(knight).ok_or(Error::KnightOffBoard)?;
        for (pawn, &cell) in pawns.iter().enumerate() {
            if cell == OFF_BOARD {
                return Err(Error::PawnOffBoard { pawn });
            }
            if cell == knight {
                return Err(Error::PawnOnKnight { pawn });
            }
            if pawns.iter().position(|&other| other == cell) != Some(pawn) {
                return Err(Error::DuplicatePawn { pawn });
            }
        }
        Ok(Self { board, to_move, knight, pawns })
    }

    /// The board.
    #[must_use]
    pub const fn board(&self) -> Board {
        self.board
    }

    /// The player who moves first.
    #[must_use]
    pub const fn to_move(&self) -> Player {
        self.to_move
    }

    /// The knight's square.
    #[must_use]
    pub fn knight(&self) -> Square {
        self.knight.into()
    }

    /// The pawns' squares, by index.
    pub fn pawns(&self) -> impl ExactSizeIterator<Item = Square> + Clone + fmt::Debug {
        self.pawns.iter().map(|&cell| cell.into())
    }
}
