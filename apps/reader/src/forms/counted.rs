//! The knight on a line, a count, and then a pawn on each line; or all of that on one.
//!
//! ```text
//! 3 4⏎2⏎5 6⏎7 8
//! Input: [3, 4, 2, 5, 6, 7, 8]
//! ```
//!
//! Many other things are numbers in a row, so this form looks hardest at what is around them.

use knight_pawns::MAX_PAWNS;

use crate::findings::Findings;
use crate::node::Node;
use crate::phrases::around::Around;
use crate::phrases::counted::{self, numbers_from};
use crate::phrases::knight::Pair;
use crate::phrases::list::List;
use crate::phrases::names::Name;
use crate::phrases::number;
use crate::text::Span;
use crate::tokens::Kind;

pub fn find(found: &mut Findings) {
    found.walk(|found, start, around| {
        if is_mid_line(found, start) {
            return;
        }
        let game = Counted::at(found, start);
        if let Some(span) = remark(found, start, game.as_ref()) {
            found.pass_over(span);
        } else if let Some(game) = game.filter(|game| game.is_data(found, around)) {
            let span = start.span().with(game.last.span());
            found.add(span, game.pair.knight(), &game.list);
            found.claim(span);
        }
    });
}

fn is_mid_line(found: &Findings, node: Node) -> bool {
    let is_free_number = |before: Node| before.is(Kind::Number) && !found.is_claimed(before);
    node.is(Kind::Number)
        && node
            .before_commas()
            .is_some_and(|before| is_free_number(before) && before.shares_line(node))
}

struct Counted<'t> {
    start: Node<'t>,
    pair: Pair<'t>,
    count: Node<'t>,
    list: List,
    last: Node<'t>,
}

impl<'t> Counted<'t> {
    fn at(found: &Findings, start: Node<'t>) -> Option<Self> {
        let is_free = |node: Node| !found.is_claimed(node);
        let pair = Pair::at(start)
            .filter(|pair| is_free(pair.x) && is_free(pair.y) && pair.x.shares_line(pair.y))?;
        let count =
            pair.last.after_commas().filter(|&count| count.is(Kind::Number) && is_free(count))?;
        let (list, last) = counted::read(count, is_free).ok()?;
        Some(Self { start, pair, count, list, last })
    }

    fn is_data(&self, found: &Findings, around: &Around) -> bool {
        let is_named = matches!(self.start.kind(), Kind::Word | Kind::Key);
        let fills_call = around.takes_game() && self.last.after().is_none();
        let stands_alone =
            is_named || (fills_call || !around.is_code) && !found.is_in_sentence(self.start);
        if self.list.pawns.is_empty() {
            // Not the `0 3` of a pawn past its count, nor `(1, 2, 0) is the order`.
            let is_pawn =
                self.count.precedes(Kind::Number) && !self.pair.last.shares_line(self.count);
            let starts_sentence = around
                .bracket
                .filter(|_| self.last.next().is_none())
                .and_then(Node::next)
                .is_some_and(|next| found.is_prose(next));
            return stands_alone && !is_pawn && !starts_sentence;
        }
        stands_alone || counted::is_spaced(self.start, self.last)
    }
}

/// A line of numbers that a sentence about some other game speaks of: `Best order:⏎1 2 0`.
fn remark(found: &Findings, first: Node, game: Option<&Counted>) -> Option<Span> {
    if !first.is(Kind::Number) || found.games.is_empty() || !is_under_sentence(found, first) {
        return None;
    }
    let line = numbers_on_line(found, first);
    let is_game = game.is_some_and(|game| !game.list.pawns.is_empty()) && !is_order(&line);
    if is_game || !(2..=MAX_PAWNS).contains(&line.len()) || goes_on(found, &line, game) {
        return None;
    }
    Some(first.span().with(line.last()?.span()))
}

/// Or in one. The numbers may be in brackets, unless more brackets follow those.
fn is_under_sentence(found: &Findings, first: Node) -> bool {
    let start = first.previous().filter(|bracket| bracket.is_bracket()).unwrap_or(first);
    let is_knight = start.is(Kind::Open)
        && start.after_commas().is_some_and(|list| list.is(Kind::Open) && start.shares_line(list));
    !is_knight && start.before().is_some_and(|before| found.is_prose(before))
}

/// One more than a game has pawns, at most.
fn numbers_on_line<'t>(found: &Findings, first: Node<'t>) -> Vec<Node<'t>> {
    let numbers = numbers_from(first, |node| !found.is_claimed(node)).take(MAX_PAWNS + 1);
    numbers
        .take_while(|&number| number.start() == first.start() || first.shares_line(number))
        .collect()
}

/// Whether what follows a line of numbers could make them a game, or the start of one.
fn goes_on(found: &Findings, line: &[Node], game: Option<&Counted>) -> bool {
    let Some(&last) = line.last() else { return false };
    let Some(next) = last.after_commas() else { return false };
    let could_be_knight = line.len() == 2;
    match next.kind() {
        Kind::Number if found.is_claimed(next) => could_be_knight || last.shares_line(next),
        Kind::Number => game.is_none_or(|game| game.last.start() > last.start()),
        // `Output: 4`, and not a header's `expected,`.
        Kind::Word if found.is_claimed(next) && Name::of(next) == Name::Answer => {
            !next.precedes(Kind::Comma)
        }
        Kind::Word | Kind::Open | Kind::Unclosed => could_be_knight,
        _ => false,
    }
}

/// Whether it has each of the first few numbers once, from 0 or from 1.
fn is_order(numbers: &[Node]) -> bool {
    let mut values: Vec<i32> = numbers.iter().filter_map(|&node| number::read(node).ok()).collect();
    values.sort_unstable();
    (0..=1).any(|least| values.iter().copied().eq((least..).take(numbers.len())))
}
