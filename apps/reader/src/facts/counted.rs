//! A count, and that many pawns: one on each line, or all on the count's own.

use std::iter::successors;

use knight_pawns::MAX_PAWNS;

use super::list::{List, Piece};
use super::number;
use super::pair::is_knight_of_list;
use crate::cause::{Cause, Problem};
use crate::node::Node;

/// The most numbers on a pawn's line that a message counts.
const MOST_COUNTED: usize = 64;

/// Also returns the last number that it took.
pub fn read(count: Node) -> Result<(List, Node), Problem> {
    let expected = (number::read(count)? as usize).min(MAX_PAWNS + 1);
    let numbers = successors(number::after(count), |&number| number::after(number));
    let mut numbers = numbers.take_while(|&number| !is_knight_of_list(number)).peekable();
    let mut list = List::new(count.span());
    let mut last = count;
    let mut is_on_counts_line = true;

    while list.pawns.len() < expected {
        let x = numbers.next().ok_or_else(|| count.has(Cause::CountTooHigh(list.pawns.len())))?;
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
        list.push(Piece::new(x.span().with(last.span()), &coordinates)?);
    }
    Ok((list, last))
}

/// Whether these numbers are each of the first few once, from 0 or from 1.
pub fn is_order(first: Node, last: Node) -> bool {
    let numbers = successors(Some(first), |&node| number::after(node));
    let numbers = numbers.take_while(|node| node.start() <= last.start());
    let mut values: Vec<i32> = numbers.filter_map(|node| number::read(node).ok()).collect();
    values.sort_unstable();
    (0..=1).any(|least| values.iter().copied().eq((least..).take(values.len())))
}
