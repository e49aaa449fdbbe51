//! A call of a function that takes a game, without one: `maxMoves(3, 4, pawns())`.
//!
//! A call with only variables passes on a game from elsewhere.

use crate::findings::Findings;
use crate::node::Node;
use crate::phrases::around::{Call, Callee};
use crate::phrases::knight::Pair;
use crate::refusal::Cause;
use crate::tokens::Kind;

pub fn check(found: &mut Findings) {
    found.walk(|found, bracket, _| {
        if !bracket.is_bracket() || bracket.text() != "(" {
            return;
        }
        let Some(call) = Call::of(bracket) else { return };
        let owes_game = match call.callee {
            Callee::MaxMoves => found.games.is_empty() || has_plain_coordinate(bracket),
            Callee::Solver => has_knight_and_more(bracket),
            Callee::Other => false,
        };
        if owes_game && !has_game(found, bracket) {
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
