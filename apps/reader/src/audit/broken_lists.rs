//! A list that is due, and cannot be read.
//!
//! ```text
//! 3 4 [[5,6],[7]]        positions = [5,6]
//! ```

use crate::findings::Findings;
use crate::node::Node;
use crate::phrases::around::Around;
use crate::phrases::assignment::Assignment;
use crate::phrases::block_list;
use crate::phrases::knight::Pair;
use crate::phrases::list::{self, List};
use crate::phrases::names::{Name, Part};
use crate::refusal::{Cause, Fault};
use crate::tokens::Kind;

pub fn check(found: &mut Findings) {
    found.walk(|found, start, around| {
        if let Some(fault) = after_name(found, start).or_else(|| after_knight(found, start, around))
        {
            found.refuse(fault);
        }
    });
}

fn after_name(found: &Findings, name: Node) -> Option<Fault> {
    if Name::of(name) != Name::Part(Part::Positions) {
        return None;
    }
    let value = Assignment::at(name)?.value;
    if let Some(list) = block_list::read(value) {
        return list.err();
    }
    let bracket = list::bracket_after_type(value)?;
    let fault = List::at(bracket).err().filter(|_| !found.games.any_within(bracket.span()))?;
    let is_due = match fault.cause {
        // Not `positions[0] = [5,6]`, nor `positions = make(5, 6)`.
        Cause::PairForList => value.is(Kind::Open) && !name.text().ends_with(']'),
        _ => list::starts_like_list(bracket),
    };
    is_due.then_some(fault)
}

fn after_knight(found: &Findings, start: Node, around: &Around) -> Option<Fault> {
    let pair = Pair::at(start).filter(|pair| !found.is_claimed(pair.y))?;
    let next = pair.last.after_commas()?;
    let bracket = list::bracket_after_type(next)?;
    if found.is_claimed(bracket) || found.games.any_within(bracket.span()) {
        return None;
    }
    let is_due = if found.is_in_sentence(start) {
        list::starts_like_list(bracket) && !pair.is_parted(around)
    } else {
        // Outside prose and code, only a list follows two numbers.
        let is_data = !around.is_code && (start.is(Kind::Number) || around.bracket.is_none());
        list::starts_like_list(bracket) || is_data && matches!(next.text(), "[" | "{")
    };
    List::at(bracket).err().filter(|_| is_due)
}
