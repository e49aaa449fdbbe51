//! The ways to write a rule without an assignment, and what looks like one.

use knight_pawns::Player;

use super::values::{self, Size};
use super::{Said, Setting, named};
use crate::findings::Findings;
use crate::node::Node;
use crate::phrases::around::{Around, Callee};
use crate::phrases::names::{Letters, Name, Part};
use crate::tokens::Kind;

pub fn at(found: &Findings, start: Node, around: &Around) -> Option<Said> {
    match start.kind() {
        Kind::Number => bare_size(start).or_else(|| sides_argument(found, start, around)),
        Kind::Word => without_sign(start)
            .or_else(|| board_call(start))
            .or_else(|| bob_first(found, start))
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

/// The last two of C++'s `Game({3, 4}, {{5, 6}}, 8, 8)`.
fn sides_argument(found: &Findings, width: Node, around: &Around) -> Option<Said> {
    if around.callee() != Some(Callee::Solver) || found.game_just_before(width).is_none() {
        return None;
    }
    let height = width.after_commas()?;
    let size = Size { width: values::side(width)?, height: values::side(height)? };
    Some(Said { setting: Setting::Board(size), value: width.span().with(height.span()) })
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
fn bob_first(found: &Findings, bob: Node) -> Option<Said> {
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
    let is_narration =
        last.text() != "first" && bob.before().is_some_and(|before| found.is_prose(before));
    let setting =
        if is_flag || bob.starts_line() && !is_narration || found.game_just_before(bob).is_some() {
            Setting::ToMove(Player::Bob)
        } else if last.text() == "first" || bob.follows(Kind::Word) {
            Setting::SomeBob
        } else {
            // `Alice takes (6,6), Bob to move`
            return None;
        };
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
        Player::Bob
            if is_item || !first.starts_line() && found.game_just_before(first).is_some() =>
        {
            Setting::SomeBob
        }
        _ => return None,
    };
    Some(Said { setting, value: first.span().with(last.span()) })
}

/// `kx += 1`, `positions.pop()`, `positions[:2]`, `del positions[2]`
fn alteration(name: Node) -> Option<Said> {
    let Name::Part(part) = Name::of(name) else { return None };
    let say =
        |last: Node| Said { setting: Setting::Alteration, value: name.span().with(last.span()) };
    if name.previous().is_some_and(|keyword| keyword.text() == "del") {
        return Some(say(name));
    }
    let sign = name.next()?;
    let removes =
        |method: &Node| matches!(Letters::of(*method).as_str(), "clear" | "pop" | "remove");
    let last = match (part, sign.text()) {
        (Part::Kx | Part::Ky, "+=" | "-=") => sign.next().filter(|step| step.is(Kind::Number)),
        (Part::Positions, ".") => sign.next().filter(removes),
        (Part::Positions, "[") => Some(sign).filter(|_| is_slice(sign)),
        _ => None,
    };
    last.map(say)
}

/// With a bound: `[:]` is a copy.
fn is_slice(bracket: Node) -> bool {
    let items = || bracket.items().take(3);
    items().any(|item| item.text() == ":") && items().any(|item| item.is(Kind::Number))
}
