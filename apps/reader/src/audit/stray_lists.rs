//! Pawns with no knight, where a game would have them.
//!
//! ```text
//! maxMoves(x, 4, [[5,6]])        pawns = [[5,6]]
//! ```
//!
//! Code's own lists are passed over: `queue = [(0, 0)]`, `deque([(0, 0)])`.

use crate::findings::Findings;
use crate::node::Node;
use crate::phrases::around::Around;
use crate::phrases::list::{self, List};
use crate::phrases::names::{Letters, Name};
use crate::refusal::Cause;
use crate::tokens::Kind;

pub fn check(found: &mut Findings) {
    let mut list_end = 0;
    found.walk(|found, bracket, around| {
        let is_new = bracket.is_bracket() && bracket.start() >= list_end;
        if !is_new || !list::starts_like_list(bracket) || found.games.any_within(bracket.span()) {
            return;
        }
        match List::at(bracket) {
            Ok(list) => {
                list_end = list.span.end();
                if list.is_likely() && is_where_pawns_go(bracket, around) {
                    found.refuse(bracket.fault(Cause::NoKnight));
                }
            }
            // The knight's hops are negative.
            Err(fault) if fault.cause != Cause::Negative && is_judges_line(bracket, around) => {
                found.refuse(fault);
            }
            Err(_) => {}
        }
    });
}

fn is_judges_line(bracket: Node, around: &Around) -> bool {
    let follows_number = bracket.before_commas().is_some_and(|before| before.is(Kind::Number));
    around.bracket.is_none() && bracket.text() == "[" && follows_number
}

fn is_where_pawns_go(bracket: Node, around: &Around) -> bool {
    let words = words_before(bracket);
    // `positions.push([5,6])`
    if words.iter().any(|&word| Letters::of(word).is_pawns()) {
        return true;
    }
    let start = words.last().copied().unwrap_or(bracket);
    let Some(before) = start.before() else { return words.is_empty() };
    match before.kind() {
        Kind::Number => true,
        Kind::Key => is_name_of_pawns(before),
        Kind::Assign => before.previous().is_some_and(is_name_of_pawns),
        Kind::Open => around.takes_game(),
        // Not `for dx, dy in [(1, 2)]`.
        Kind::Comma if before.text() == "," => words.iter().all(|word| word.text() != "in"),
        // `positions = more + [[5,6]]`
        Kind::Operator => before.backwards().take(4).any(|word| Letters::of(word).is_pawns()),
        _ => bracket.starts_line() && !around.is_code,
    }
}

/// A type, a function or some prose, from the last word back.
fn words_before(bracket: Node) -> Vec<Node> {
    const LONGEST: usize = 8;
    let is_word =
        |node: &Node| matches!(node.kind(), Kind::Word | Kind::Dot) || node.text() == ">>";
    bracket.backwards().skip(1).take(LONGEST).take_while(is_word).collect()
}

/// `pawns`, `input`, or any name beside a named number, as in `x = 3, y = 4, p = [[5,6]]`.
fn is_name_of_pawns(name: Node) -> bool {
    let letters = Letters::of(name);
    let is_named_number = |number: Node| {
        let is_assigned = number.follows(Kind::Assign) && number.shares_line(name);
        number.is(Kind::Number) && (is_assigned || number.follows(Kind::Key))
    };
    match letters.name() {
        // The audit of parts has more to say of `positions`.
        Name::Part(_) | Name::Answer => false,
        Name::Holder => true,
        _ => letters.is_pawns() || name.before_commas().is_some_and(is_named_number),
    }
}
