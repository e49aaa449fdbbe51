//! The three parts by name, in any order, within the same brackets. Other things may stand between.
//!
//! ```text
//! kx = 3, ky = 4, positions = [[5,6],[7,8]]
//! {'positions': [(5, 6), (7, 8)], 'kx': 3, 'ky': 4}
//! kx, ky = 3, 4⏎positions:⏎  - [5, 6]⏎  - [7, 8]
//! ```

use crate::findings::Findings;
use crate::node::Node;
use crate::phrases::assignment::first_name;
use crate::phrases::list::List;
use crate::phrases::names::Part;
use crate::phrases::parts::{Given, Parts};
use crate::text::Span;
use crate::tokens::Kind;

pub fn find(found: &mut Findings) {
    found.walk(|found, start, _| {
        let Some(parts) = gather(found, start) else { return };
        if let (Some(knight), Some(list)) = (parts.knight(), parts.list())
            && !(list.pawns.is_empty() && parts.are_zeroed_fields() && start.follows(Kind::Dot))
        {
            found.add(parts.spans().fold(start.span(), Span::with), knight, list);
            parts.spans().for_each(|span| found.claim(span));
        }
    });
}

/// Gives up at a part that comes twice. So no text is gone over more than once for each part.
fn gather<'t>(found: &Findings, start: Node<'t>) -> Option<Parts<'t>> {
    let first = found.free_parts_at(start).next()?;
    if first.part == Part::Positions && (follows_knight(start) || is_initialiser(start, &first)) {
        return None;
    }
    let layer = found.layer(start.start());
    let mut parts = Parts::default();
    for node in start.onwards().filter(|node| found.layer(node.start()) == layer) {
        if first.part != Part::Kx && starts_example(found, node) {
            return None;
        }
        for given in Given::all_at(node) {
            // A list may serve a call and a named game both.
            if found.is_claimed(given.name) && given.part != Part::Positions {
                continue;
            }
            if parts.positions.is_none() && goes_on_in_order(&given) {
                return None;
            }
            parts.put(given).ok()?;
        }
        if parts.missing().is_none() {
            return Some(parts);
        }
    }
    None
}

/// The parts after it are another game's. Those before may have lost their names.
fn starts_example(found: &Findings, label: Node) -> bool {
    found.is_claimed(label) && label.starts_line() && matches!(label.text(), "example" | "input")
}

/// `3, 4, positions = [[5,6]]`
fn follows_knight(name: Node) -> bool {
    name.before_commas().is_some_and(|y| {
        y.is(Kind::Number)
            && y.shares_line(name)
            && y.before_commas().is_some_and(|x| x.is(Kind::Number))
    })
}

/// Code often starts with `positions = []`, and adds to it later.
fn is_initialiser(name: Node, positions: &Given) -> bool {
    const NEARBY: usize = 8;
    let is_empty = positions.list.as_ref().is_some_and(|list| list.pawns.is_empty());
    let mut nearby = name.onwards().skip(1).take(NEARBY);
    is_empty && !name.is(Kind::Key) && !nearby.any(|node| Given::all_at(node).next().is_some())
}

/// `kx = 3, 4, [[5,6]]`, or `kx = 3, ky = 4, [[5,6]]`
fn goes_on_in_order(given: &Given) -> bool {
    let is_single = given.name.is(Kind::Key)
        || first_name(given.name).start() == given.name.start()
            && given.name.precedes(Kind::Assign);
    let is_list =
        |next: Node| List::at(next).is_ok_and(|list| list.is_likely() || next.is(Kind::Open));
    let is_unnamed_part =
        |next: Node| next.is(Kind::Number) || given.part == Part::Ky && is_list(next);
    is_single && given.list.is_none() && given.value.after_commas().is_some_and(is_unnamed_part)
}
