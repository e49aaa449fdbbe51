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
        if run.leads_into_game(found, around) {
            found.refuse(first.fault(Cause::Unclear));
        } else if let Some(fault) = run.broken_game(found, around) {
            found.refuse(fault);
        }
    });
}

struct Run<'t> {
    first: Node<'t>,
    last: Node<'t>,
    length: usize,
    /// Then it ends with its line, or in brackets with its item.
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
    fn leads_into_game(&self, found: &Findings, around: &Around) -> bool {
        // Several numbers by themselves are a broken game, whatever follows.
        if self.length > 1 && !self.is_in_sentence && !around.is_code {
            return false;
        }
        let mut rest = self.last.onwards().skip(1);
        let next = rest.find(|node| !matches!(node.kind(), Kind::Comma | Kind::Break));
        next.is_some_and(|next| {
            let is_kx = next.is(Kind::Number) && found.is_claimed(next);
            is_kx && next.is_commented() == self.last.is_commented() && self.joins(next, around)
        })
    }

    /// A counted game, with a number too few or too many.
    fn broken_game(&self, found: &Findings, around: &Around) -> Option<Fault> {
        let is_free = |node: Node| !found.is_claimed(node);
        let mut numbers = numbers_from(self.first, is_free).take(self.length);
        let (kx, ky) = (numbers.next()?, numbers.next()?);
        let stands_alone = self.stands_alone(around);
        let Some(count) = numbers.next() else {
            return stands_alone.then(|| kx.fault(Cause::LeftOver));
        };
        if !stands_alone && !self.is_spaced() {
            // `Then try 3, 4, 1, 5, 6.`
            return (!around.is_code && self.adds_up(count)).then(|| kx.fault(Cause::Unclear));
        }
        // Three numbers on one line say too little to blame the count.
        let has_shape = kx.shares_line(ky) && (self.length > 3 || !ky.shares_line(count));
        let fault = counted::read(count, is_free).err().filter(|_| has_shape);
        Some(fault.unwrap_or(kx.fault(Cause::Unclear)))
    }

    /// Whether neither prose nor code accounts for it. A pair in brackets is just a square.
    fn stands_alone(&self, around: &Around) -> bool {
        let is_array = |bracket: Node| bracket.text() == "[" && self.length > 2;
        !self.is_in_sentence && !around.is_code && around.bracket.is_none_or(is_array)
    }

    fn is_spaced(&self) -> bool {
        self.length >= 5 && counted::is_spaced(self.first, self.last)
    }

    fn adds_up(&self, count: Node) -> bool {
        number::read(count)
            .is_ok_and(|count| count > 0 && self.length as u64 == 3 + 2 * count as u64)
    }
}
