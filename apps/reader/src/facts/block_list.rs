//! YAML's list of pawns, with a line or two for each.
//!
//! ```text
//! - [5, 6]
//! - - 7
//!   - 8
//! ```

use super::list::{self, List, Piece};
use crate::cause::{Cause, Problem};
use crate::node::Node;
use crate::tokens::Kind;

/// Reads the list whose first item starts with `first`, if that follows a bullet.
pub fn read(first: Node) -> Option<Result<List, Problem>> {
    let bullet = outer_bullet(first)?;
    let is_pawn = first.is(Kind::Number) || first.is(Kind::Open) && !list::holds_brackets(first);
    is_pawn.then(|| items(first, bullet.indent()))
}

fn items(first: Node, list_indent: usize) -> Result<List, Problem> {
    let mut list = List::new(first.span());
    let mut next = Some(first);
    while let Some(item) = next {
        let Some(bullet) = outer_bullet(item).filter(|&bullet| bullet.indent() >= list_indent)
        else {
            break;
        };
        if bullet.indent() > list_indent {
            return Err(item.has(Cause::OutOfPlace));
        }
        let (pawn, last) = pawn(item, list_indent)?;
        if !last.ends_line() {
            return Err(last.after_commas().unwrap_or(last).has(Cause::OutOfPlace));
        }
        list.span = list.span.with(pawn.span);
        list.push(pawn);
        next = last.after();
    }
    Ok(list)
}

/// Also returns its last node.
fn pawn(item: Node, list_indent: usize) -> Result<(Piece, Node), Problem> {
    if item.is(Kind::Open) {
        return Ok((list::pawn(item)?, item));
    }
    if !item.is(Kind::Number) {
        return Err(item.has(Cause::OutOfPlace));
    }
    let is_own = |y: &Node| {
        item.shares_line(*y) || outer_bullet(*y).is_some_and(|bullet| bullet.indent() > list_indent)
    };
    match item.after_commas().filter(is_own) {
        Some(y) => Ok((Piece::new(item.span().with(y.span()), &[item, y])?, y)),
        None => Err(item.has(Cause::Coordinates(1))),
    }
}

/// The first of the bullets just before a node.
fn outer_bullet(node: Node) -> Option<Node> {
    let bullet = node.previous().filter(|bullet| bullet.is(Kind::Bullet))?;
    bullet.previous().filter(|outer| outer.is(Kind::Bullet)).or(Some(bullet))
}
