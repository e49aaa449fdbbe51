//! What a game comes to, and what it is called. Both are passed over in silence, and never checked.
//!
//! ```text
//! 3 4 [[5,6]] 2        maxMoves(3, 4, [[5,6]]) == 2        "id": 7, "expected": 2
//! ```

use crate::findings::Findings;
use crate::node::Node;
use crate::phrases::assignment::Assignment;
use crate::phrases::counted::numbers_from;
use crate::phrases::names::Name;
use crate::phrases::number;
use crate::refusal::Cause;
use crate::text::Span;
use crate::tokens::Kind;

pub fn find(found: &mut Findings) {
    let mut first_bare_answer = None;
    found.walk(|found, node, around| {
        if !around.takes_game() && is_answer(found, node) {
            found.claim(node.span());
            if around.bracket.is_none() && is_bare(node) {
                first_bare_answer.get_or_insert(node.span());
            }
        } else if let Some(span) = labelled(found, node) {
            found.claim(span);
        }
    });
    // In the judge's lines, a game that has lost a number would take the answer before it for its kx.
    if let Some(answer) = first_bare_answer
        && let Some(kx) = first_lone_kx(found)
    {
        let later = if answer.start() > kx.start() { answer } else { kx };
        found.refuse(later.fault(Cause::SomeAnswers));
    }
}

/// A number alone after a game. One of just two would be the knight of a broken game.
fn is_answer(found: &Findings, node: Node) -> bool {
    let is_one_of_two = || {
        let numbers: Vec<Node> =
            numbers_from(node, |node| !found.is_claimed(node)).take(3).collect();
        matches!(numbers[..], [_, second] if !second.precedes(Kind::Sign))
    };
    node.is(Kind::Number)
        && number::read(node).is_ok()
        && node.ends_line()
        && found.game_just_before(node).is_some()
        && (number::is_operand(node) || !is_one_of_two())
}

/// With no `==`, `=>` or `#` before it.
fn is_bare(answer: Node) -> bool {
    let previous = answer.before_commas();
    previous.is_some_and(|last| {
        matches!(last.kind(), Kind::Close | Kind::Number)
            && last.is_commented() == answer.is_commented()
    })
}

/// A label and its value, if that is one number or a few words: `"id": 7`, `name: far corner`.
fn labelled(found: &Findings, name: Node) -> Option<Span> {
    let value = Assignment::at(name).filter(|_| Name::of(name).is_label())?.value.unquoted();
    let last = match Name::of(name) {
        Name::Label if value.is(Kind::Word) && name.shares_line(value) => last_of_title(value)?,
        Name::Count if !is_a_count(found, value) => return None,
        _ if value.is(Kind::Number) && number::read(value).is_ok() && is_alone(value) => value,
        _ => return None,
    };
    Some(name.span().with(last.span()))
}

/// A title that names a player may be a rule.
fn last_of_title(first: Node) -> Option<Node> {
    const LONGEST: usize = 8;
    let is_in_title = |word: &Node| word.is(Kind::Word) && word.text() != "bob";
    first.onwards().take(LONGEST).take_while(is_in_title).last().filter(|last| last.ends_line())
}

/// Of the pawns of the game before it or after it. Any other `n` may have been meant as a side.
fn is_a_count(found: &Findings, value: Node) -> bool {
    let next = found.games.ending_in(Span::new(0, value.start())).end;
    let mut nearest = next.saturating_sub(1)..found.games.len().min(next + 1);
    nearest.any(|game| number::read(value).ok() == Some(found.games.get(game).pawns().len() as i32))
}

fn is_alone(number: Node) -> bool {
    let is_last_number = || number.after_commas().is_some_and(|next| !next.is(Kind::Number));
    number.ends_line() || number.precedes(Kind::Comma) && is_last_number()
}

/// The first kx that ends its line, and follows a game with no answer.
fn first_lone_kx(found: &Findings) -> Option<Span> {
    let starts =
        (0..found.games.len()).map(|game| found.tree.node_at(found.games.span(game).start()));
    let mut lone = starts.filter(|&start| start.is(Kind::Number) && start.ends_line());
    lone.find(|&kx| follows_game_directly(found, kx)).map(Node::span)
}

fn follows_game_directly(found: &Findings, node: Node) -> bool {
    let last = node.backwards().skip(1).find(|last| !last.is(Kind::Break));
    let last =
        last.filter(|last| !last.is(Kind::Comma) && last.is_commented() == node.is_commented());
    last.is_some_and(|last| {
        !found.games.ending_in(Span::new(last.start(), node.start())).is_empty()
    })
}
