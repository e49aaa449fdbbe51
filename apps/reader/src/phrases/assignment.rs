//! Names that are given values.
//!
//! ```text
//! kx = 3        "kx": 3        kx: int = 3        kx = ky = 3        (kx, ky) = (3, 4)
//! ```

use std::iter::successors;

use super::names::Name;
use crate::node::Node;
use crate::text::Span;
use crate::tokens::Kind;

/// The most names in a row, and the most tokens in a type.
const LONGEST: usize = 12;

#[derive(Clone, Copy)]
pub struct Assignment<'t> {
    pub name: Node<'t>,
    /// Its first node.
    pub value: Node<'t>,
}

impl<'t> Assignment<'t> {
    /// Of one name.
    pub fn at(name: Node<'t>) -> Option<Self> {
        let mut value = value_of(name)?;
        // In `a = b = 3`, both are 3.
        for _ in 0..LONGEST {
            match value.next().filter(|sign| value.is(Kind::Word) && sign.text() == "=") {
                Some(sign) if value.follows(Kind::Assign) && !is_after_colon(value) => {
                    value = sign.after()?;
                }
                _ => break,
            }
        }
        (value.is_commented() == name.is_commented()).then_some(Self { name, value })
    }

    /// Of one name, which may be in a bare tuple; or of each name in a tuple's brackets.
    pub fn all_at(start: Node<'t>) -> Vec<Self> {
        match start.kind() {
            Kind::Open => tuple(start).unwrap_or_default(),
            Kind::Word if start.follows(Kind::Comma) || start.precedes(Kind::Comma) => {
                match tuple(first_name(start)) {
                    Some(all) => {
                        all.into_iter().filter(|one| one.name.start() == start.start()).collect()
                    }
                    None => Self::at(start).into_iter().collect(),
                }
            }
            _ => Self::at(start).into_iter().collect(),
        }
    }

    /// The name, and any type and sign after it.
    pub fn head(self) -> Span {
        let last = sign_of(self.name).unwrap_or(self.name);
        self.name.span().with(last.span())
    }
}

fn is_after_colon(node: Node) -> bool {
    node.previous().is_some_and(|sign| sign.text() == ":")
}

fn value_of(name: Node) -> Option<Node> {
    sign_of(name)?.after()
}

/// A key is its own sign.
fn sign_of(name: Node) -> Option<Node> {
    if name.is(Kind::Key) {
        return Some(name);
    }
    // Not the `ky` of `if y == ky: n = 0`.
    let is_compared = |sign: Node| sign.is(Kind::Sign) && sign.text().ends_with('=');
    if !name.is(Kind::Word) || name.previous().is_some_and(is_compared) {
        return None;
    }
    let next = name.after()?;
    match next.kind() {
        Kind::Assign if next.text() == ":" => next.next().and_then(sign_after_type).or(Some(next)),
        Kind::Assign => Some(next),
        // Go's `var kx int = 3`.
        Kind::Word if is_type(next) && name.previous()?.text() == "var" => sign_after_type(next),
        _ => None,
    }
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

/// Of the names with commas between that `name` is among.
pub fn first_name<'t>(name: Node<'t>) -> Node<'t> {
    let earlier = |name: &Node<'t>| {
        let comma = name.previous().filter(|comma| comma.text() == ",")?;
        comma.previous().filter(|earlier| earlier.is(Kind::Word))
    };
    successors(Some(name), earlier).take(LONGEST).last().unwrap_or(name)
}

fn tuple(start: Node) -> Option<Vec<Assignment>> {
    let (names, last_name) = names_at(start)?;
    let sign = last_name.next().filter(|sign| matches!(sign.text(), "=" | ":="))?;
    let first = sign.after()?;
    let mut values = bare_values(first);
    if values.len() == 1 {
        values = first.arguments().take(LONGEST + 1).collect();
    }
    let pairs = names.iter().zip(&values).map(|(&name, &value)| Assignment { name, value });
    (names.len() == values.len()).then(|| pairs.collect())
}

/// Two or more names with commas between, bare or in brackets, and the node that they end with.
pub fn names_at(start: Node) -> Option<(Vec<Node>, Node)> {
    let first = start.first_child().unwrap_or(start);
    let mut names = Vec::new();
    let mut next = Some(first);
    while let Some(name) = next.filter(|name| name.is(Kind::Word) && names.len() < LONGEST) {
        next = name.next().filter(|comma| comma.text() == ",").and_then(Node::next);
        if next.is_none() && names.is_empty() {
            return None;
        }
        names.push(name);
    }
    let last = *names.last().filter(|_| names.len() > 1)?;
    if start.is(Kind::Open) {
        last.after_commas().is_none().then_some((names, start))
    } else {
        Some((names, last))
    }
}

/// The first node of each value up to the statement's end. In `f(a, b = 1, c = 2)` there are none.
fn bare_values(first: Node) -> Vec<Node> {
    let mut values = vec![first];
    for node in first.onwards().take(LONGEST * LONGEST) {
        match node.kind() {
            Kind::Assign => return Vec::new(),
            Kind::Break => break,
            Kind::Comma if node.text() == ";" => break,
            Kind::Comma => values.extend(node.next().filter(|value| !value.is(Kind::Break))),
            _ => {}
        }
    }
    values
}
