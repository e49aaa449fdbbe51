//! Numbers in a row that belong to no game.

use crate::findings::Findings;
use crate::node::Node;
use crate::phrases::around::Around;
use crate::phrases::counted::{self, numbers_from};
use crate::phrases::knight::Pair;
use crate::phrases::number;
use crate::refusal::{Cause, Fault};
use crate::tokens::Kind;

pub fn check(found: &mut Findings) {
    let mut run_end = 0;
    found.walk(|found, first, around| {
        if !first.is(Kind::Number) || first.start() < run_end {
            return;
        }
        let run = Run::at(found, first, around);
        run_end = run.last.span().end();
        if let Some(fault) = run.before_game(found, around).or_else(|| run.broken_game(found, around)) {
            found.refuse(fault);
        }
    });
}

struct Run<'t> {
    first: Node<'t>,
    last: Node<'t>,
    length: usize,
    /// Then it ends with its line, or in code with its argument.
    is_in_sentence: bool,
}

impl<'t> Run<'t> {
    fn at(found: &Findings, first: Node<'t>, around: &Around) -> Self {
        let is_in_sentence = found.is_in_sentence(first) || number::is_operand(first);
        let mut run = Self { first, last: first, length: 1, is_in_sentence };
        for next in numbers_from(first, |node| !found.is_claimed(node)).skip(1) {
            if !run.joins(next, around) {
                break;
            }
            run.last = next;
            run.length += 1;
        }
        run
    }

    fn joins(&self, next: Node, around: &Around) -> bool {
        !self.is_in_sentence || !Pair { x: self.last, y: next, last: next }.is_parted(around)
    }

    /// `(2, 3, 4, [[5,6]])` could be a count and a game, or a game and a mistake.
    fn before_game(&self, found: &Findings, around: &Around) -> Option<Fault> {
        let mut rest = self.last.onwards().skip(1);
        let next = rest.find(|node| !matches!(node.kind(), Kind::Comma | Kind::Break))?;
        let is_game = next.is(Kind::Number) && found.is_claimed(next) && self.joins(next, around);
        let is_same_text = next.is_commented() == self.last.is_commented();
        (is_game && is_same_text && (self.length == 1 || around.is_code || self.is_in_sentence)).then(|| self.first.fault(Cause::Unclear))
    }

    /// A counted game, with a number too few or too many.
    fn broken_game(&self, found: &Findings, around: &Around) -> Option<Fault> {
        let is_free = |node: Node| !found.is_claimed(node);
        let is_data = around.bracket.is_none_or(|bracket| !around.is_code && bracket.text() == "[" && self.length > 2);
        let stands_alone = is_data && !self.is_in_sentence;
        let mut numbers = numbers_from(self.first, is_free).take(self.length);
        let (kx, ky) = (numbers.next()?, numbers.next()?);
        let Some(count) = numbers.next() else {
            return stands_alone.then(|| kx.fault(Cause::LeftOver));
        };

        let is_spaced = self.length >= 5 && !kx.is_parted_by(Kind::Comma, self.last) && !kx.text_before().ends_with('(');
        let adds_up = self.length >= 5 && number::read(count).is_ok_and(|count| 3 + 2 * count as usize == self.length);
        match counted::read(count, is_free) {
            _ if !stands_alone && !is_spaced => (adds_up && !around.is_code).then(|| kx.fault(Cause::Unclear)),
            Err(fault) if kx.shares_line(ky) && (self.length > 3 || !ky.shares_line(count)) => Some(fault),
            _ => Some(kx.fault(Cause::Unclear)),
        }
    }
}
