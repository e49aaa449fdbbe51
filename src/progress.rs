//! What is known of a position's value.

use crate::distances::Distances;
use crate::game::Player;
use crate::position::Position;

/// What [`Solver::step`](crate::Solver::step) knows so far. The bounds are always true, and only
/// tighten until the position changes. Short of the end, they may vary with target and release.
///
/// ```
/// # use knight_pawns::{Game, Solver, Workspace};
/// # let mut workspace = Workspace::<4096>::new();
/// let mut solver = Solver::new(&Game::new((0, 0), [(1, 2), (2, 4)])?, &mut workspace)?;
/// let progress = solver.step(0);
/// assert!(progress.lower <= 3 && 3 <= progress.upper);
/// # Ok::<(), knight_pawns::Error>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Progress {
    /// The value is at least this.
    pub lower: u16,
    /// The value is at most this.
    pub upper: u16,
    /// The best choice so far, or `None` when no pawn is left.
    pub best_pawn: Option<usize>,
    /// Whether the work is done: the bounds are the value, and `best_pawn` is the best.
    pub solved: bool,
}

impl Progress {
    pub(crate) fn exact(value: u16, best_pawn: Option<usize>) -> Self {
        Self { lower: value, upper: value, best_pawn, solved: true }
    }

    /// What is known before any work: each pawn will be reached from no nearer than its nearest
    /// piece and no farther than its farthest. The choice is the greedy one.
    pub(crate) fn at_a_glance(distances: &Distances, position: Position) -> Self {
        let Position { pawns_left, knight, to_move } = position;
        let (mut lower, mut upper) = (0, 0);
        for pawn in pawns_left {
            let row = &distances[pawn];
            let (mut nearest, mut farthest) = (row[knight], row[knight]);
            for other in pawns_left.without(pawn) {
                (nearest, farthest) = (nearest.min(row[other]), farthest.max(row[other]));
            }
            lower += u16::from(nearest);
            upper += u16::from(farthest);
        }
        let greedy =
            best(to_move, pawns_left.map(|pawn| (pawn as usize, distances[knight][pawn].into())));
        Self { lower, upper, best_pawn: greedy.best_pawn, solved: greedy.best_pawn.is_none() }
    }
}

/// The player's choice among `(pawn, score)` pairs: the first of the best.
pub(crate) fn best(player: Player, scores: impl Iterator<Item = (usize, u16)>) -> Progress {
    let mut best = Progress::exact(0, None);
    for (pawn, score) in scores {
        let better = match player {
            Player::Alice => score > best.lower,
            Player::Bob => score < best.lower,
        };
        if better || best.best_pawn.is_none() {
            best = Progress::exact(score, Some(pawn));
        }
    }
    best
}
