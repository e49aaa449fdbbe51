//! A count, and that many pawns: one on each line, or all on the count's own.

use knight_pawns::MAX_PAWNS;

use super::list::{List, Pawn};
use super::number;
use crate::node::Node;
use crate::refusal::{Cause, Fault};
use crate::tokens::Kind;

/// The numbers after `first` that only commas and layout part, and that `is_free` allows.
pub fn numbers_from<'t>(
    first: Node<'t>,
    is_free: impl Fn(Node) -> bool,
) -> impl Iterator<Item = Node<'t>> {
    let next = |number: &Node<'t>| number.after_commas();
    std::iter::successors(Some(first), next)
        .take_while(move |&node| node.is(Kind::Number) && is_free(node))
}

/// Neither prose nor code parts many numbers by spaces alone, but for Lisp's `'(1 1 2 2 3)`.
pub fn is_spaced(first: Node, last: Node) -> bool {
    first.is(Kind::Number)
        && !first.is_parted_by(Kind::Comma, last)
        && !first.text_before().ends_with('(')
}

/// Also returns the last number that it used.
pub fn read<'t>(
    count: Node<'t>,
    is_free: impl Fn(Node) -> bool,
) -> Result<(List, Node<'t>), Fault> {
    const MOST_COUNTED: usize = 64;
    let expected = (number::read(count)? as usize).min(MAX_PAWNS + 1);
    let mut numbers = numbers_from(count, is_free).skip(1).peekable();
    let mut list = List::new(count.span());
    let mut last = count;
    let mut is_on_counts_line = true;

    while list.pawns.len() < expected {
        let x = numbers.next().ok_or_else(|| count.fault(Cause::CountTooHigh(list.pawns.len())))?;
        is_on_counts_line &= last.shares_line(x);
        let longest = if is_on_counts_line { 2 } else { MOST_COUNTED };
        let mut coordinates = vec![x];
        last = x;
        while let Some(next) =
            numbers.next_if(|&next| coordinates.len() < longest && last.shares_line(next))
        {
            coordinates.push(next);
            last = next;
        }
        list.push(Pawn::new(x.span().with(last.span()), &coordinates)?);
    }
    Ok((list, last))
}
