//! A game's value from the static table.

use crate::bug::{Bug, OrBug, bug};
use crate::error::Error;
use crate::game::{Board, Game, Player, Square};
use crate::moves::distances::{self, Distances};
use crate::moves::flood::{self, Flood};

use crate::engine::node::Node;
use crate::engine::table::{Backend, Fill, Row, TABLE_MAX_PAWNS, Table};

pub static TABLE: Lock<[[u16; 16]; 1 << 15]> = Lock::new([[0; _]; _]);
use crate::one_call::lock::Lock;

/// What the table's holder keeps between calls.
struct Kept {
    /// Flooding takes far longer than solving a small game.
    flood: Flood,
    flooded: bool,
    /// Keeping these saves clearing them.
    distances: Distances,
}

static KEPT: Lock<Kept> =
    Lock::new(Kept { flood: [[0; _]; _], flooded: false, distances: [[0; _]; _] });

/// The same again, for a binding that keeps a table for each thread. All zeros is a new one.
#[repr(C, align(64))]
pub struct OwnTable {
    rows: [Row; 1 << TABLE_MAX_PAWNS],
    kept: Kept,
}

impl OwnTable {
    /// As [`max_moves`](crate::max_moves).
    pub fn max_moves(&mut self, knight: Square, pawns: &[[i32; 2]]) -> Result<u16, Error> {
        let pawns = pawns.iter().map(Square::from);
        let game = Game::check::<TABLE_MAX_PAWNS>(Board::default(), Player::Alice, knight, pawns)?;
        Ok(solve(&mut self.rows, &mut self.kept, None, &game)?)
    }
}

pub fn is_free() -> bool {
    TABLE.is_free()
}

/// The value of a game by the puzzle's rules, or `None`, at once, if another caller has the table.
pub fn try_solve(widest: Option<Backend>, game: &Game) -> Option<Result<u16, Bug>> {
    TABLE.try_with(|rows| KEPT.try_with(|kept| solve(rows, kept, widest, game)).or_bug()?)
}

#[inline(never)] // Its locals are off the stack during a search.
fn solve(
    rows: &mut [Row],
    kept: &mut Kept,
    widest: Option<Backend>,
    game: &Game,
) -> Result<u16, Bug> {
    if !kept.flooded {
        flood::fill(&mut kept.flood, Board::default())?;
        kept.flooded = true;
    }
    distances::fill(&mut kept.distances, &kept.flood, game)?;
    let start = Node::start(game);
    let (backend, _) = Backend::choose(widest, start.count, rows.len()).or_bug()?;
    let mut table = Table::new(rows, backend, start);
    let Fill::Full = table.fill(&kept.distances, &mut { u32::MAX })? else { return Err(bug()) };
    Ok(table.look_up(&kept.distances, start)?.secured() as u16)
}
