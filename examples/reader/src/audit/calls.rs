//! Calls of the functions that take a game.

use crate::findings::Findings;
use crate::node::Node;
use crate::phrases::around::{Call, Callee};
use crate::phrases::knight::Pair;
use crate::phrases::number;
use crate::refusal::Cause;
use crate::tokens::Kind;

/// `maxMoves(3, 4, pawns())`. A call with only variables passes on a game from elsewhere.
pub fn without_game(found: &mut Findings) {
    found.walk(|found, bracket, _| {
        if !matches!(bracket.kind(), Kind::Open | Kind::Unclosed) {
            return;
        }
        let Some(call) = Call::of(bracket) else { return };
        let owes_game = match call.callee {
            Callee::MaxMoves => found.games.is_empty() || has_plain_coordinate(bracket),
            Callee::Solver => has_knight_and_more(bracket),
            Callee::Other => false,
        };
        if owes_game && bracket.text() == "(" && !has_game(found, bracket) {
            found.refuse(call.span.fault(Cause::NotWholeCall));
        }
    });
}

fn has_game(found: &Findings, bracket: Node) -> bool {
    match bracket.kind() {
        Kind::Unclosed => bracket.after().is_some_and(|first| found.is_claimed(first)),
        _ => found.games.any_within(bracket.span()),
    }
}

fn has_plain_coordinate(bracket: Node) -> bool {
    if bracket.is(Kind::Unclosed) {
        return bracket.after().is_some_and(|first| first.is(Kind::Number));
    }
    let mut commas = 0;
    let mut knight = bracket.items().take_while(|item| {
        commas += usize::from(item.is(Kind::Comma));
        commas < 2
    });
    knight.any(|item| item.is(Kind::Number) || Pair::in_brackets(item).is_some())
}

pub fn has_knight_and_more(bracket: Node) -> bool {
    let knight = bracket.items().next().and_then(Pair::at);
    let next = knight.and_then(|knight| knight.last.after_commas());
    next.is_some_and(|next| !next.is(Kind::Number))
}

/// After the list, C passes its size, and C++ the board's sides.
pub fn extra_numbers(found: &mut Findings) {
    found.walk(|found, node, around| {
        let Some(callee) = around.callee().filter(|_| around.takes_game()) else { return };
        if !node.is(Kind::Number) || !node.before().is_some_and(|comma| comma.is(Kind::Comma)) {
            return;
        }
        let Some(game) = found.game_just_before(node).map(|index| found.games.get(index)) else {
            return;
        };
        let (expected, cause) = match callee {
            Callee::MaxMoves => (game.pawns().len() as i32, Cause::NotTheSize),
            _ => (game.board().width(), Cause::NotUnderstood),
        };
        if number::read(node).ok() != Some(expected) {
            found.refuse(node.fault(cause));
        }
    });
}
