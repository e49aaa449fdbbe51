//! A value as a program saves it, in an object or a table: `3.0` is whole, and a pawn may have keys.
//!
//! ```text
//! [[5, 6.0], {"x": 7, "y": 8}]
//! ```

use arrayvec::ArrayVec;
use knight_pawns::MAX_PAWNS;
use serde::Deserialize;

use super::list::{List, Piece};
use super::number;
use crate::cause::Problem;
use crate::node::Node;

/// From `[x, y]` too.
#[derive(Deserialize)]
struct Square {
    x: f64,
    y: f64,
}

pub fn number(node: Node) -> Result<i32, Problem> {
    let saved = || whole(serde_json::from_str(node.text()).ok()?);
    number::read(node)
        .or_else(|problem| saved().filter(|_| problem.span == node.span()).ok_or(problem))
}

pub fn list(start: Node) -> Result<List, Problem> {
    List::at(start).or_else(|problem| saved_list(start).ok_or(problem))
}

fn saved_list(start: Node) -> Option<List> {
    let span = start.span();
    let squares: ArrayVec<Square, MAX_PAWNS> =
        serde_json::from_str(start.whole_text().get(span)).ok()?;
    let pawn = |&Square { x, y }: &Square| Some(Piece { span, square: [whole(x)?, whole(y)?] });
    let pawns = squares.iter().map(pawn).collect::<Option<_>>()?;
    // Any other list that `List::at` refused is refused for what follows it, such as `+ more`.
    start.ends_item().then_some(List { span, pawns })
}

fn whole(number: f64) -> Option<i32> {
    let whole = number as i32;
    (whole >= 0 && f64::from(whole) == number).then_some(whole)
}
