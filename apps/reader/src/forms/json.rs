//! A JSON object with the three parts. As JSON has one kind of number, `3.0` is whole.
//!
//! ```text
//! {"kx": 3, "ky": 4.0, "positions": [[5, 6], {"x": 7, "y": 8}]}
//! ```
//!
//! An object that is not strictly this, such as a Python dict, is left to the `named` form.

use arrayvec::ArrayVec;
use knight_pawns::MAX_PAWNS;
use serde::Deserialize;
use serde_json::value::RawValue;

use super::other_keys;
use crate::findings::Findings;
use crate::node::Node;
use crate::phrases::knight::Knight;
use crate::phrases::list::{List, Pawn};
use crate::phrases::names::Name;
use crate::text::Span;
use crate::tokens::Kind;

/// Raw values, which know their places.
#[derive(Deserialize)]
struct Object<'t> {
    #[serde(borrow)]
    kx: &'t RawValue,
    #[serde(borrow)]
    ky: &'t RawValue,
    #[serde(borrow)]
    positions: &'t RawValue,
}

/// From `[x, y]` too.
#[derive(Deserialize)]
struct Square {
    x: f64,
    y: f64,
}

pub fn find(found: &mut Findings) {
    found.walk(|found, object, _| {
        if other_keys::is_game(object) {
            read(found, object);
        }
    });
}

fn read(found: &mut Findings, object: Node) -> Option<()> {
    let text = found.tree.text();
    let place = |value: &RawValue| {
        let start = value.get().as_ptr().addr() - text.as_ptr().addr();
        Span::new(start, start + value.get().len())
    };

    let Object { kx, ky, positions } = serde_json::from_str(&text[object.span().range()]).ok()?;
    let square = [whole(parse(kx)?)?, whole(parse(ky)?)?];
    let mut list = List::new(place(positions));
    for pawn in parse::<ArrayVec<&RawValue, MAX_PAWNS>>(positions)? {
        let Square { x, y } = parse(pawn)?;
        list.push(Pawn { span: place(pawn), square: [whole(x)?, whole(y)?] });
    }

    let values = [kx, ky, positions].map(place);
    let span = values.into_iter().reduce(Span::with)?;
    found.add(span, Knight { place: place(kx), square: Ok(square) }, &list);
    let is_part = |key: &Node| key.is(Kind::Key) && matches!(Name::of(*key), Name::Part(_));
    for span in object.items().filter(is_part).map(Node::span).chain(values) {
        found.claim(span);
    }
    Some(())
}

fn parse<'t, T: Deserialize<'t>>(value: &'t RawValue) -> Option<T> {
    serde_json::from_str(value.get()).ok()
}

fn whole(number: f64) -> Option<i32> {
    let whole = number as i32;
    (whole >= 0 && f64::from(whole) == number).then_some(whole)
}
