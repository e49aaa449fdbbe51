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
        if is_answer(found, node) {
            found.claim(node.span());
            if around.bracket.is_none() && is_bare(node) {
                first_bare_answer.get_or_insert(node.span());
            }
        } else if let Some(span) = labelled(node) {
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

/// A label, with its value if that is one number.
fn labelled(name: Node) -> Option<Span> {
    if !matches!(Name::of(name), Name::Label | Name::Answer) {
        return None;
    }
    let value = Assignment::at(name)?.value;
    let is_last_number = || value.after_commas().is_some_and(|next| !next.is(Kind::Number));
    match value.kind() {
        Kind::Number if value.ends_line() || value.precedes(Kind::Comma) && is_last_number() => {
            Some(name.span().with(value.span()))
        }
        Kind::Open => Some(name.span()),
        _ => None,
    }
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
