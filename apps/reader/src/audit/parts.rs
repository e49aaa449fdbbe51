//! Names of parts that belong to no game.

use crate::findings::Findings;
use crate::node::Node;
use crate::phrases::around::{Around, Callee};
use crate::phrases::assignment::Assignment;
use crate::phrases::names::{Letters, Name, Part};
use crate::phrases::parts::{Given, Parts};
use crate::refusal::{Cause, Fault};
use crate::text::Span;
use crate::tokens::Kind;

/// A part with a value, but without the others: `kx = 3, positions = [[5,6]]`.
pub fn incomplete(found: &mut Findings) {
    let mut fields_end = 0;
    found.walk(|found, start, _| {
        if written_out(found, start).next().is_none() || start.start() < fields_end {
            return;
        }
        match gather(found, start) {
            Ok(parts) if parts.positions.is_none() && parts.are_zeroed_fields() => {
                fields_end = parts.spans().map(Span::end).max().unwrap_or_default();
            }
            Ok(parts) => missing(&parts).into_iter().for_each(|fault| found.refuse(fault)),
            Err(fault) => found.refuse(fault),
        }
    });
}

/// Less the `positions = []` that code starts with.
fn written_out<'t>(found: &Findings, start: Node<'t>) -> impl Iterator<Item = Given<'t>> {
    found
        .free_parts_at(start)
        .filter(|given| given.list.as_ref().is_none_or(|list| !list.pawns.is_empty()))
}

fn gather<'t>(found: &Findings, start: Node<'t>) -> Result<Parts<'t>, Fault> {
    let layer = found.layer(start.start());
    let is_free = |node: &Node| !found.is_claimed(*node) && found.layer(node.start()) == layer;
    let mut parts = Parts::default();
    for given in start.onwards().filter(is_free).flat_map(|node| written_out(found, node)) {
        let next = given.value.after_commas().filter(|next| next.is(Kind::Number));
        if let (Part::Ky, Some(next), None) = (given.part, next, &parts.kx) {
            return Err(next.fault(Cause::NotAList));
        }
        if let Err(again) = parts.put(given) {
            if parts.positions.is_none() && parts.are_zeroed_fields() {
                break;
            }
            return Err(again.value.fault(Cause::Twice(again.part.name())));
        }
    }
    Ok(parts)
}

fn missing(parts: &Parts) -> Option<Fault> {
    let cause = parts.missing().map_or(Cause::Unclear, |part| Cause::Missing(part.name()));
    Some(parts.iter().next()?.value.fault(cause))
}

/// What would change a game, or be one, in a way that no form reads.
pub fn misleading(found: &mut Findings) {
    found.walk(|found, name, around| {
        if is_swapped(name, around) || is_empty_key(name) || is_link(name) {
            found.refuse(name.fault(Cause::NotUnderstood));
        }
    });
}

/// `for ky, kx, positions in cases`; but not `distance(ky, kx)`.
fn is_swapped(ky: Node, around: &Around) -> bool {
    let is = |node: &Node, part| Name::of(*node) == Name::Part(part) && !node.is(Kind::Key);
    if !is(&ky, Part::Ky) {
        return false;
    }
    let Some(kx) = ky.after_commas().filter(|kx| is(kx, Part::Kx) && ky.shares_line(*kx)) else {
        return false;
    };
    let has_positions = kx.after_commas().is_some_and(|next| Letters::of(next).is_pawns());
    has_positions
        || around.callee() != Some(Callee::Other)
            && ky.precedes(Kind::Comma)
            && !ky.follows(Kind::Assign)
}

/// `"kx": null`, `"kx": ""`
fn is_empty_key(key: Node) -> bool {
    let is_empty =
        |value: Node| value.text() == "null" || value.is_string() && value.first_child().is_none();
    key.is(Kind::Key)
        && Name::of(key) == Name::Part(Part::Kx)
        && Assignment::at(key).is_some_and(|assignment| is_empty(assignment.value))
}

/// The page's `knight=3,4&pawns=5,6`.
fn is_link(word: Node) -> bool {
    let square = word.text_from().strip_prefix("knight=");
    square.is_some_and(|square| {
        let rest = square.trim_start_matches(|c: char| c.is_ascii_digit() || c == ',');
        rest.len() < square.len() && rest.starts_with('&')
    })
}
