//! What follows a game's list, and shows that it is not the whole game.

use knight_pawns::Game;

use crate::findings::Findings;
use crate::node::Node;
use crate::phrases::around::{Around, Callee};
use crate::phrases::knight::Pair;
use crate::phrases::number;
use crate::refusal::{Cause, Fault};
use crate::tokens::Kind;

pub fn check(found: &mut Findings) {
    found.walk(|found, node, around| {
        if let Some(fault) = pair(found, node, around).or_else(|| argument(found, node, around)) {
            found.refuse(fault);
        }
    });
}

/// A pawn that a bracket too many has shut out: `maxMoves(3, 4, [[5,6]],[7,8])`.
fn pair(found: &Findings, bracket: Node, around: &Around) -> Option<Fault> {
    let pair = Pair::in_brackets(bracket)?;
    let list_end = bracket.before_commas()?;
    if !list_end.is(Kind::Close) || !found.is_claimed(list_end) {
        return None;
    }
    let game = found.games.get(found.game_just_before(bracket)?);
    let is_other_matter = match around.bracket {
        // Prose: `(5, 6) falls first`.
        None => bracket.text() == "(" && !list_end.is_parted_by(Kind::Comma, bracket),
        Some(row) => !around.takes_game() && row.mismatch().is_none() && is_answer(pair, &game),
    };
    (!is_other_matter).then(|| pair.x.fault(Cause::LeftOver))
}

/// A test's row may go on with the best pawn's square, or with a score for each of two pawns.
fn is_answer(pair: Pair, game: &Game) -> bool {
    let is_pawn = |square: [i32; 2]| game.pawns().any(|pawn| pawn == square.into());
    game.pawns().len() == 2 || pair.knight().square.is_ok_and(is_pawn)
}

/// After the list, C passes its size, and C++ the board's sides.
fn argument(found: &Findings, node: Node, around: &Around) -> Option<Fault> {
    if !around.takes_game() || !node.is(Kind::Number) || !node.starts_item() {
        return None;
    }
    let game = found.games.get(found.game_just_before(node)?);
    let (expected, cause) = match around.callee()? {
        Callee::MaxMoves => (game.pawns().len() as i32, Cause::NotTheSize),
        _ => (game.board().width(), Cause::NotUnderstood),
    };
    (number::read(node).ok() != Some(expected)).then(|| node.fault(cause))
}
