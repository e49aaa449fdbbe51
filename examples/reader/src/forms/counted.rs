//! The knight on a line, a count, and then a pawn on each line; or all of that on one.
//!
//! ```text
//! 3 4⏎2⏎5 6⏎7 8
//! Input: [3, 4, 2, 5, 6, 7, 8]
//! ```
//!
//! Many other things are numbers in a row, so this form looks hardest at what is around them.

use std::iter::successors;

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
        && node.before_commas().is_some_and(|before| is_free_number(before) && before.shares_line(node))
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
        let pair = Pair::at(start).filter(|pair| is_free(pair.x) && is_free(pair.y) && pair.x.shares_line(pair.y))?;
        let count = pair.last.after_commas().filter(|&count| count.is(Kind::Number) && is_free(count))?;
        let (list, last) = counted::read(count, is_free).ok()?;
        Some(Self { start, pair, count, list, last })
    }

    fn is_data(&self, found: &Findings, around: &Around) -> bool {
        let is_named = matches!(self.start.kind(), Kind::Word | Kind::Key);
        let fills_call = around.takes_game() && self.last.after().is_none();
        let stands_alone = (fills_call || !around.is_code) && (is_named || !found.is_in_sentence(self.start));
        if self.list.pawns.is_empty() {
            // Not the `0 3` of a pawn past its count, nor `(1, 2, 0) is the order`.
            let is_pawn = self.count.precedes(Kind::Number) && !self.pair.last.shares_line(self.count);
            let starts_sentence = around.bracket.and_then(Node::next).is_some_and(|next| found.is_prose(next));
            return stands_alone && !is_pawn && !starts_sentence;
        }
        // Neither prose nor code parts five numbers by spaces alone, but for Lisp's `'(1 1 2 2 3)`.
        stands_alone || self.is_spaced() && !self.start.text_before().ends_with('(')
    }

    fn is_spaced(&self) -> bool {
        self.start.is(Kind::Number) && !self.start.is_parted_by(Kind::Comma, self.last)
    }
}

/// A line of numbers that a sentence about some other game speaks of: `Best order:⏎1 2 0`.
fn remark(found: &Findings, first: Node, game: Option<&Counted>) -> Option<Span> {
    if !first.is(Kind::Number) || found.games.is_empty() {
        return None;
    }
    let mut earlier = successors(first.before(), |node| node.before());
    earlier.find(|node| !matches!(node.kind(), Kind::Open | Kind::Unclosed)).filter(|&node| found.is_prose(node))?;

    let bracket = first.previous().filter(|bracket| bracket.is(Kind::Open));
    if bracket.is_some_and(|bracket| bracket.after_commas().is_some_and(|next| bracket.shares_line(next) && next.is(Kind::Open))) {
        return None;
    }

    let mut line = vec![first];
    for number in numbers_from(first, |node| !found.is_claimed(node)).skip(1) {
        if !line.last()?.shares_line(number) {
            break;
        }
        line.push(number);
        if line.len() > MAX_PAWNS {
            return None;
        }
    }
    let last = *line.last()?;
    let has_pawns = game.is_some_and(|game| !game.list.pawns.is_empty());
    let could_go_on = last.after_commas().is_some_and(|next| match next.kind() {
        Kind::Word if Name::of(next) == Name::Answer && found.is_claimed(next) => !next.precedes(Kind::Comma),
        Kind::Number if found.is_claimed(next) => last.shares_line(next) || line.len() < 3,
 Kind::Number => game.is_none_or(|game| game.last.start() > last.start()),
        Kind::Open | Kind::Unclosed | Kind::Word => line.len() < 3,
        _ => false,
    });
    let is_remark = line.len() > 1 && !could_go_on && (!has_pawns || is_order(&line));
    is_remark.then(|| first.span().with(last.span()))
}

/// Whether it has each of the first few numbers once, from 0 or from 1.
fn is_order(numbers: &[Node]) -> bool {
    let mut values: Vec<i32> = numbers.iter().filter_map(|&node| number::read(node).ok()).collect();
    values.sort_unstable();
    values.first().is_some_and(|&least| least <= 1 && values.iter().copied().eq((least..).take(numbers.len())))
}
