//! The knight by name, and then the first list of pawns, whatever that is called.
//!
//! ```text
//! int ky = 4; int kx = 3; vector<vector<int>> pos{{5,6},{7,8}};
//! ```

use crate::findings::Findings;
use crate::node::Node;
use crate::phrases::list::List;
use crate::phrases::parts::Parts;
use crate::text::Span;
use crate::tokens::Kind;

pub fn find(found: &mut Findings) {
    found.walk(|found, start, _| {
        let Some((parts, list)) = gather(found, start) else { return };
        if let Some(knight) = parts.knight() {
            found.add(parts.spans().fold(list.span, Span::with), knight, &list);
            parts.spans().chain([list.span]).for_each(|span| found.claim(span));
        }
    });
}

fn gather<'t>(found: &Findings, start: Node<'t>) -> Option<(Parts<'t>, List)> {
    found.free_parts_at(start).next()?;
    let layer = found.layer(start.start());
    let is_free = |node: &Node| !found.is_claimed(*node) && found.layer(node.start()) == layer;
    let mut parts = Parts::default();
    for node in start.onwards().filter(is_free) {
        for given in found.free_parts_at(node) {
            parts.put(given).ok().filter(|()| parts.positions.is_none())?;
        }
        if parts.knight().is_some()
            && let Some(list) = pawns(node)
        {
            return Some((parts, list));
        }
    }
    None
}

/// Not a key's value, nor what is added to some other list.
fn pawns(bracket: Node) -> Option<List> {
    let previous = bracket.previous().filter(|_| bracket.is(Kind::Open))?;
    let is_method = previous.follows(Kind::Dot) && previous.text() != "of";
    let is_operand = previous.is(Kind::Operator) && previous.text() != ">>";
    if previous.is(Kind::Key) || is_method || is_operand {
        return None;
    }
    List::at(bracket).ok().filter(List::is_likely)
}
