//! Names that are given values.
//!
//! ```text
//! kx = 3        "kx": 3        kx: int = 3        kx = ky = 3        (kx, ky) = (3, 4)
//! ```

use std::iter::successors;

use super::names::Name;
use crate::node::Node;
use crate::tokens::Kind;

/// The most names in a row, and the most tokens in a type.
const LONGEST: usize = 12;
/// The most names that may stand between a name and its value.
const LONGEST_CHAIN: usize = 4;

/// The first node of the value that one name is given.
pub fn value_of(name: Node) -> Option<Node> {
    let mut value = sign_of(name)?.after()?;
    // In `a = b = 3`, both are 3.
    for _ in 0..LONGEST_CHAIN {
        let Some(sign) = next_sign_in_chain(value) else { break };
        value = sign.after()?;
    }
    value.shares_layer(name).then_some(value)
}

/// Whether another name stands between this one and its value.
pub fn is_chained(name: Node) -> bool {
    sign_of(name).and_then(Node::after).and_then(next_sign_in_chain).is_some()
}

fn next_sign_in_chain(name: Node) -> Option<Node> {
    name.next().filter(|sign| sign.text() == "=" && name.follows_text("="))
}

/// A key is its own sign.
fn sign_of(name: Node) -> Option<Node> {
    if !name.is(Kind::Word) {
        return name.is(Kind::Key).then_some(name);
    }
    let next = name.after()?;
    let sign = match next.kind() {
        Kind::Assign if next.text() == ":" => next.next().and_then(sign_after_type).unwrap_or(next),
        Kind::Assign => next,
        // Go's `var kx int = 3`.
        Kind::Word if name.follows_text("var") => sign_after_type(next)?,
        _ => return None,
    };
    // Not the `ky` of `if y == ky: n = 0`.
    let is_comparison = |sign: Node| sign.is(Kind::Sign) && sign.text().ends_with('=');
    (!name.previous().is_some_and(is_comparison)).then_some(sign)
}

fn sign_after_type(first: Node) -> Option<Node> {
    let end = first.onwards().take(LONGEST).find(|&node| !is_type(node))?;
    (end.text() == "=").then_some(end)
}

fn is_type(node: Node) -> bool {
    match node.kind() {
        Kind::Word => Name::of(node) == Name::Other,
        Kind::Dot | Kind::Operator => true,
        // `[[Int]]`, and not `[[1, 2]]`.
        Kind::Open => successors(Some(node), |node| node.first_child())
            .last()
            .is_some_and(|innermost| innermost.is(Kind::Word)),
        _ => false,
    }
}

/// Two or more names with commas between, bare or in brackets, and the node that they end with.
pub fn names_at(start: Node) -> Option<(Vec<Node>, Node)> {
    let first = start.first_child().unwrap_or(start);
    let is_within_row = || start.previous().and_then(Node::previous).and_then(next_name).is_some();
    if next_name(first).is_none() || start.is(Kind::Word) && is_within_row() {
        return None;
    }
    let names: Vec<Node> = successors(Some(first), |&name| next_name(name)).take(LONGEST).collect();
    let last = *names.last()?;
    if start.is(Kind::Open) {
        last.after_commas().is_none().then_some((names, start))
    } else {
        Some((names, last))
    }
}

fn next_name(name: Node) -> Option<Node> {
    let comma = name.next().filter(|comma| name.is(Kind::Word) && comma.text() == ",")?;
    comma.next().filter(|next| next.is(Kind::Word))
}

/// The first node of each value that some names are given, and the last node of them all.
pub fn values_after(last_name: Node) -> Option<(Vec<Node>, Node)> {
    let first = last_name.next().filter(|sign| matches!(sign.text(), "=" | ":="))?.after()?;
    let mut values = vec![first];
    let mut last = first;
    for node in first.rest_of_line().skip(1).take(LONGEST * LONGEST) {
        match node.kind() {
            _ if node.text() == ";" || !node.shares_layer(first) => break,
            // `f(a, b = 1, c = 2)`
            Kind::Assign => return None,
            Kind::Number if node.follows(Kind::Number) => return None,
            Kind::Comma => {}
            _ => {
                values.extend(node.follows(Kind::Comma).then_some(node));
                last = node;
            }
        }
    }
    if values.len() == 1 {
        values = first.cells().take(LONGEST).map(|cell| cell.first).collect();
    }
    Some((values, last))
}
