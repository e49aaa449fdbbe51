//! A test's rows, after names that put the parts in some other order, or that add rules.
//!
//! ```text
//! parametrize("expected,kx,ky,positions,width", [(4, 3, 4, [[5,6],[7,8]], 9), ...])
//! for ky, kx, positions in [(4, 3, [[5,6],[7,8]]), ...]
//! [["ky", "kx", "positions"], [4, 3, [[5,6],[7,8]]], ...]
//! ```

use super::columns::{Cell, Columns};
use crate::findings::Findings;
use crate::node::Node;
use crate::phrases::assignment::{first_name, names_at};
use crate::phrases::list;
use crate::phrases::names::Letters;
use crate::tokens::Kind;

pub fn find(found: &mut Findings) {
    found.walk(|found, start, _| {
        read(found, start);
    });
}

fn read(found: &mut Findings, start: Node) -> Option<()> {
    let (names, last) = names_at(start).filter(|_| first_name(start).start() == start.start())?;
    let columns = Columns::new(names.iter().map(|&name| Letters::of(name)))?;
    let first_row = first_row(last)?;
    if columns.is_usual() || !columns.is_row(&cells(first_row)) {
        return None;
    }
    found.claim(start.span().with(last.span()));
    for row in first_row
        .onwards()
        .filter(|row| row.is(Kind::Open) && row.is_commented() == start.is_commented())
    {
        columns.read(found, &cells(row));
    }
    Some(())
}

/// The rows follow their header, or are in the brackets that do.
fn first_row(header_end: Node) -> Option<Node> {
    let next = list::bracket_after_type(header_end.after_commas()?)?;
    let inner = next.items().next().and_then(list::bracket_after_type);
    let is_row = header_end.is(Kind::Open) && header_end.follows(Kind::Open) && inner.is_none();
    if is_row { Some(next) } else { inner }
}

fn cells(row: Node) -> Vec<Cell> {
    const MOST: usize = 16;
    let mut items = row.items();
    let mut cells = Vec::new();
    while let Some(first) = items.next().filter(|_| cells.len() < MOST) {
        let rest = items.by_ref().take_while(|item| !item.is(Kind::Comma));
        let last = rest.last().unwrap_or(first);
        cells.push(Cell { span: first.span().with(last.span()), ends: Some((first, last)) });
    }
    cells
}
