//! The ways to write a rule, and what looks like one.

use std::iter::successors;

use knight_pawns::{MAX_SIDE, MIN_SIDE, Player};

use super::explanation::Explanation;
use super::{Setting, Statement};
use crate::findings::Findings;
use crate::node::Node;
use crate::phrases::around::Around;
use crate::phrases::assignment::Assignment;
use crate::phrases::knight::Pair;
use crate::phrases::names::{Letters, Name, Part};
use crate::phrases::number;
use crate::text::{Span, TIMES};
use crate::tokens::Kind;

type Spelling = fn(&Findings, Node, &Around) -> Option<Statement>;

/// Besides assignments. The first that fits is taken.
const SPELLINGS: &[Spelling] = &[without_sign, board_call, bob_first, bob_argument, bare_size, alteration];

pub fn find(found: &mut Findings) -> Vec<Statement> {
    let mut statements = Vec::new();
    let mut explanation = Explanation::default();
    found.walk(|found, node, around| {
        if explanation.has(found, node) {
            return;
        }
        let count = statements.len();
        statements.extend(Assignment::all_at(node).into_iter().filter_map(|one| assigned(node, one)));
        if statements.len() == count {
            statements.extend(SPELLINGS.iter().find_map(|spelling| spelling(found, node, around)));
        }
    });
    // Prose that names the puzzle's own board may compare it with others.
    let is_usual = |setting| matches!(setting, Setting::SomeBoard(width, height) if [width, height] == [MAX_SIDE as u8; 2]);
    if statements.iter().any(|statement| is_usual(statement.setting)) {
        statements.retain(|statement| !matches!(statement.setting, Setting::SomeBoard(..)));
    }
    statements
}

fn statement(start: Node, value: Span, setting: Setting) -> Statement {
    Statement { start: start.start() as u32, value, setting }
}

/// `width = 8`, `"toMove": "bob"`, `To move: Bob`; but not `canvas.width = 8`.
fn assigned(start: Node, Assignment { name, value }: Assignment) -> Option<Statement> {
    let letters = Letters::of(name);
    let owner = name.previous().map(|sign| match sign.kind() {
        Kind::Dot | Kind::Operator | Kind::Sign => sign.previous().unwrap_or(sign),
        _ => sign,
    });
    if owner.is_some_and(|owner| owner.is(Kind::Word) && Letters::of(owner).is_picture()) {
        return None;
    }
    // `width=width` passes on a rule from elsewhere.
    if value.is(Kind::Word) && Letters::of(value).name() == letters.name() && letters.name().may_be_rule() {
        return None;
    }
    let is_prose = name.follows(Kind::Word) && name.next().is_some_and(|sign| sign.text() == ":") && !value.is(Kind::Number);
    match letters.name() {
        Name::Other if !is_person(&letters) => named(Name::SomePlayer, start, value),
        // `Squares to move: 3`
        Name::ToMove if name.text().contains(' ') => named(Name::First, start, value),
        Name::Width | Name::Height if is_prose => None,
        name => named(name, start, value),
    }
}

fn is_person(letters: &Letters) -> bool {
    const WORDS: [&str; 9] = ["author", "by", "comment", "loser", "note", "owner", "remark", "user", "winner"];
    WORDS.iter().any(|word| letters.as_str().contains(word))
}

/// What a value means under a name.
pub fn named(name: Name, start: Node, value: Node) -> Option<Statement> {
    let whole = value.span();
    let value = value.unquoted();
    let say = |setting| statement(start, whole, setting);
    if matches!(value.text(), "null" | "none" | "nil" | "undefined") {
        return None;
    }
    match name {
        Name::Width => Some(say(side(value).map_or(Setting::BadSide, Setting::Width))),
        Name::Height => Some(say(side(value).map_or(Setting::BadSide, Setting::Height))),
        Name::ToMove => Some(match player(value) {
            Some((to_move, last)) => statement(start, whole.with(last.span()), Setting::ToMove(to_move)),
            None => say(Setting::BadPlayer),
        }),
        Name::First | Name::SomePlayer => {
            let (to_move, last) = player(value).filter(|&(_, last)| ends_clause(last))?;
            let setting = match (name, to_move) {
                (Name::First, _) => Setting::ToMove(to_move),
                (_, Player::Bob) => Setting::SomeBob,
                (_, Player::Alice) => return None,
            };
            Some(statement(start, whole.with(last.span()), setting))
        }
        Name::BobFirst => match value.text() {
            "true" | "yes" | "1" => Some(say(Setting::ToMove(Player::Bob))),
            "false" | "no" | "0" => Some(say(Setting::ToMove(Player::Alice))),
            _ => Some(say(Setting::SomeBob)),
        },
        Name::Board | Name::SomeSide => match size(value).or_else(|| sides_in(value)) {
            Some((width, height, span)) if name == Name::Board && !value.is(Kind::Open) => {
                Some(statement(start, span, Setting::Board(width, height)))
            }
            Some((width, height, span)) => Some(statement(start, span, Setting::SomeBoard(width, height))).filter(|_| is_legal(width) && is_legal(height)),
            None => side(value).filter(|&side| is_legal(side)).map(|side| say(Setting::SomeSide(side))),
        },
        _ => None,
    }
}

/// `--board 8x8`, `width 8`
fn without_sign(_: &Findings, word: Node, _: &Around) -> Option<Statement> {
    let value = word.next().filter(|value| value.is(Kind::Number))?;
    match Name::of(word) {
        Name::Board => named(Name::Board, word, value).filter(|_| size(value).is_some()),
        Name::Width | Name::Height => named(Name::SomeSide, word, value),
        _ => None,
    }
}

/// `Board::new(8, 8)`
fn board_call(_: &Findings, word: Node, _: &Around) -> Option<Statement> {
    if !word.text_from().starts_with("board::new(") {
        return None;
    }
    let bracket = word.onwards().find(|node| matches!(node.kind(), Kind::Open | Kind::Unclosed))?;
    Some(match sides_in(bracket) {
        Some((width, height, span)) => statement(word, word.span().with(span), Setting::Board(width, height)),
        None => statement(word, bracket.items().next()?.span(), Setting::BadSide),
    })
}

/// `--bob-first`, `Bob moves first`, `Bob to move`. Within a sentence, it may only be supposed.
fn bob_first(_: &Findings, bob: Node, _: &Around) -> Option<Statement> {
    const VERBS: [&str; 7] = ["-", "goes", "going", "is", "moves", "moving", "plays"];
    let last = match Letters::of(bob).as_str() {
        "bobfirst" if !bob.precedes(Kind::Assign) => bob,
        "bob" => {
            let last = bob.onwards().skip(1).take(2).find(|word| !VERBS.contains(&word.text()))?;
            Some(last).filter(|&last| matches!(Letters::of(last).as_str(), "first" | "tomove" | "starts"))?
        }
        _ => return None,
    };
    let is_flag = bob.text_before().ends_with("--");
    let setting = if bob.follows(Kind::Word) && !is_flag { Setting::SomeBob } else { Setting::ToMove(Player::Bob) };
    (is_flag || ends_clause(last)).then(|| statement(bob, bob.span().with(last.span()), setting))
}

/// `Game::with_rules(board, Player::Bob, ...)`, or a `"bob"` just after a game.
fn bob_argument(found: &Findings, start: Node, around: &Around) -> Option<Statement> {
    let (to_move, last) = player(start).filter(|&(_, last)| last.ends_line() || last.precedes(Kind::Comma))?;
    let is_argument = around.bracket.is_some() && start.before().is_some_and(|before| matches!(before.kind(), Kind::Comma | Kind::Open));
    let setting = match to_move {
        _ if is_argument && around.takes_game() => Setting::ToMove(to_move),
        Player::Bob if is_argument || found.game_just_before(start).is_some() => Setting::SomeBob,
        _ => return None,
    };
    Some(statement(start, start.span().with(last.span()), setting))
}

/// `8x8`; but not `a 16x16 table`.
fn bare_size(_: &Findings, first: Node, _: &Around) -> Option<Statement> {
    let (width, height, span) = size(first).filter(|&(width, height, _)| is_legal(width) && is_legal(height))?;
    let next = first.onwards().find(|node| node.start() >= span.end());
    let is_other_noun = |noun: Node| noun.is(Kind::Word) && !Letters::of(noun).is_rules() && !noun.precedes(Kind::Assign);
    let is_usual = [width, height] == [MAX_SIDE as u8; 2];
    (is_usual || !next.is_some_and(is_other_noun)).then(|| statement(first, span, Setting::SomeBoard(width, height)))
}

/// `kx += 1`, `positions.pop()`
fn alteration(_: &Findings, name: Node, _: &Around) -> Option<Statement> {
    let Name::Part(part) = Name::of(name) else { return None };
    let (sign, operand) = (name.next()?, name.next()?.next()?);
    let is_alteration = match part {
        Part::Positions => sign.is(Kind::Dot) && matches!(Letters::of(operand).as_str(), "clear" | "pop" | "remove"),
        _ => matches!(sign.text(), "+=" | "-=") && operand.is(Kind::Number),
    };
    is_alteration.then(|| statement(name, name.span().with(operand.span()), Setting::Alteration))
}

fn ends_clause(last: Node) -> bool {
    last.next().is_none_or(|next| !next.is(Kind::Word) || next.precedes(Kind::Assign))
}

/// `bob`, `Player.BOB` or `KP_BOB`, and its last word.
fn player<'t>(first: Node<'t>) -> Option<(Player, Node<'t>)> {
    const LONGEST: usize = 4;
    let next = |word: &Node<'t>| word.next().filter(|dot| dot.is(Kind::Dot) && !dot.text_from().starts_with(". "))?.next();
    let start = if first.is(Kind::Dot) { first.next()? } else { first };
    successors(Some(start), next).take(LONGEST).filter(|word| word.is(Kind::Word)).find_map(|word| {
        match word.text().rsplit('_').next()? {
            "alice" => Some((Player::Alice, word)),
            "bob" => Some((Player::Bob, word)),
            _ => None,
        }
    })
}

fn side(node: Node) -> Option<u8> {
    let side = number::read(node).ok().filter(|_| node.is(Kind::Number))?;
    Some(side.try_into().unwrap_or(u8::MAX))
}

fn is_legal(side: u8) -> bool {
    (MIN_SIDE..=MAX_SIDE).contains(&side.into())
}

/// `(8, 6)`
fn sides_in(bracket: Node) -> Option<(u8, u8, Span)> {
    let Pair { x, y, .. } = Pair::in_brackets(bracket)?;
    Some((side(x)?, side(y)?, bracket.span()))
}

/// `8x6`, `8 x 6`
fn size(first: Node) -> Option<(u8, u8, Span)> {
    if !first.is(Kind::Number) {
        return None;
    }
    let is_times = |text: &str| text == "x" || text.starts_with(TIMES);
    let (width, height, last) = match first.text().split_once(['x', TIMES]) {
        Some((width, height)) => (width, height, first),
        None => {
            let last = first.next().filter(|times| is_times(times.text()))?.next()?;
            (first.text(), last.text(), last)
        }
    };
    Some((width.parse().ok()?, height.parse().ok()?, first.span().with(last.span())))
}
