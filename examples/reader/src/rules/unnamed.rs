//! The ways to write a rule without an assignment, and what looks like one.

use knight_pawns::Player;

use super::values::{self, Size};
use super::{Said, Setting, named};
use crate::findings::Findings;
use crate::node::Node;
use crate::phrases::around::Around;
use crate::phrases::names::{Letters, Name, Part};
use crate::tokens::Kind;

pub fn at(found: &Findings, start: Node, around: &Around) -> Option<Said> {
    match start.kind() {
        Kind::Number => bare_size(start),
        Kind::Word => without_sign(start)
            .or_else(|| board_call(start))
            .or_else(|| bob_first(start))
            .or_else(|| player_argument(found, start, around))
            .or_else(|| alteration(start)),
        _ => None,
    }
}

/// `8x8`; but not `a 16x16 table`.
fn bare_size(first: Node) -> Option<Said> {
    let (size, value) = Size::with_times(first).filter(|(size, _)| size.is_legal())?;
    let is_other_noun = |next: Node| !values::ends_clause(next) && !is_before_board(next);
    let last = first.onwards().find(|node| node.span().end() == value.end())?;
    let is_board = size == Size::PUZZLE || !is_other_noun(last);
    is_board.then_some(Said { setting: Setting::SomeBoard(size), value })
}

fn is_before_board(node: Node) -> bool {
    node.next().is_some_and(|noun| Letters::of(noun).is_rules())
}

/// `--board 8x8`, `width 8`
fn without_sign(word: Node) -> Option<Said> {
    let value = word.next().filter(|value| value.is(Kind::Number))?;
    match Name::of(word) {
        Name::Board => Size::with_times(value).and(named::value_of(Name::Board, value)),
        Name::Width | Name::Height => named::value_of(Name::SomeSide, value),
        _ => None,
    }
}

/// `Board::new(8, 8)`
fn board_call(word: Node) -> Option<Said> {
    if !word.text_from().starts_with("board::new(") {
        return None;
    }
    let bracket = word.onwards().nth(["board", "::", "new"].len())?;
    Some(match Size::in_brackets(bracket) {
        Some((size, sides)) => {
            Said { setting: Setting::Board(size), value: word.span().with(sides) }
        }
        None => Said { setting: Setting::BadSide, value: bracket.items().next()?.span() },
    })
}

/// `--bob-first`, `Bob moves first`, `Bob to move`. Within a sentence, it may only be supposed.
fn bob_first(bob: Node) -> Option<Said> {
    const VERBS: [&str; 8] = ["-", "goes", "going", "is", "moves", "moving", "plays", "to"];
    if bob.text() != "bob" {
        return None;
    }
    let last = bob.onwards().skip(1).take(2).find(|word| !VERBS.contains(&word.text()))?;
    let is_flag = bob.text_before().ends_with("--");
    let is_first = matches!(Letters::of(last).as_str(), "first" | "tomove" | "start" | "starts");
    if !is_first || !(is_flag || values::ends_clause(last)) {
        return None;
    }
    let is_sure = is_flag || !bob.follows(Kind::Word);
    let setting = if is_sure { Setting::ToMove(Player::Bob) } else { Setting::SomeBob };
    Some(Said { setting, value: bob.span().with(last.span()) })
}

/// `Game::with_rules(board, Player::Bob, ...)`, or a `"bob"` in a row or just after a game.
fn player_argument(found: &Findings, first: Node, around: &Around) -> Option<Said> {
    let (player, last) = values::player(first)?;
    if !last.ends_line() && !last.precedes(Kind::Comma) {
        return None;
    }
    let is_item = around.bracket.is_some() && first.starts_item();
    let setting = match player {
        _ if is_item && around.takes_game() => Setting::ToMove(player),
        Player::Bob if is_item || found.game_just_before(first).is_some() => Setting::SomeBob,
        _ => return None,
    };
    Some(Said { setting, value: first.span().with(last.span()) })
}

/// `kx += 1`, `positions.pop()`
fn alteration(name: Node) -> Option<Said> {
    let Name::Part(part) = Name::of(name) else { return None };
    let sign = name.next()?;
    let operand = sign.next()?;
    let is_alteration = match (part, sign.text()) {
        (Part::Kx | Part::Ky, "+=" | "-=") => operand.is(Kind::Number),
        (Part::Positions, ".") => {
            matches!(Letters::of(operand).as_str(), "clear" | "pop" | "remove")
        }
        _ => false,
    };
    is_alteration
        .then(|| Said { setting: Setting::Alteration, value: name.span().with(operand.span()) })
}
