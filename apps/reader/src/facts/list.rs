//! A list of pawns, in any brackets and with any names of types before them.
//!
//! ```text
//! [[5,6],[7,8]]        new int[][]{{5,6}, new int[]{7,8}}        (list (list 5 6) (list 7 8))
//! ```

use std::iter::successors;

use knight_pawns::MAX_PAWNS;

use super::names::letters;
use super::{block_list, number};
use crate::cause::{Cause, Problem};
use crate::node::Node;
use crate::text::Span;
use crate::tokens::Kind;

/// The most tokens in the name of a type.
const LONGEST_TYPE: usize = 16;
/// The most brackets that may be around a list's own, as in `parse("[[5,6]]")`.
const MAX_WRAPPERS: usize = 3;

/// A pawn or the knight.
#[derive(Clone, Copy)]
pub struct Piece {
    pub span: Span,
    pub square: [i32; 2],
}

impl Piece {
    pub fn new(span: Span, numbers: &[Node]) -> Result<Self, Problem> {
        match *numbers {
            [x, y] => Ok(Self { span, square: [number::read(x)?, number::read(y)?] }),
            _ => Err(span.has(Cause::Coordinates(numbers.len()))),
        }
    }
}

#[derive(Clone)]
pub struct List {
    pub span: Span,
    /// One more than a game may have, at most.
    pub pawns: Vec<Piece>,
}

impl List {
    pub fn new(span: Span) -> Self {
        Self { span, pawns: Vec::new() }
    }

    pub fn push(&mut self, pawn: Piece) {
        if self.pawns.len() <= MAX_PAWNS {
            self.pawns.push(pawn);
        }
    }

    /// Whether it has pawns, on squares of their own. A table's `[[0, 0], [0, 0]]` has not.
    pub fn is_likely(&self) -> bool {
        let is_new = |(index, pawn): (usize, &Piece)| {
            self.pawns[..index].iter().all(|earlier| earlier.square != pawn.square)
        };
        !self.pawns.is_empty() && self.pawns.iter().enumerate().all(is_new)
    }

    /// The brackets that it ends with, or its last number. `first` is the node that it was read at.
    pub fn last_node<'t>(&self, first: Node<'t>) -> Node<'t> {
        first.onwards().find(|node| node.span().end() >= self.span.end()).unwrap_or(first)
    }

    /// Reads the list that starts with this bracket, or with its type.
    pub fn at(start: Node) -> Result<Self, Problem> {
        let bracket = bracket_after_type(start).ok_or_else(|| start.has(Cause::NotAList))?;
        let list = Self::read(bracket, MAX_WRAPPERS)?;
        alteration(bracket).map_or(Ok(list), Err)
    }

    /// Reads what a name is given, which may be YAML's list too.
    pub fn assigned(value: Node) -> Result<Self, Problem> {
        block_list::read(value).unwrap_or_else(|| Self::at(value))
    }

    fn read(bracket: Node, wrappers: usize) -> Result<Self, Problem> {
        if bracket.is(Kind::Unclosed) {
            return Err(unclosed(bracket));
        }
        let mut list = Self::new(bracket.span());
        let mut items = Items::new(bracket);
        while let Some(item) = items.next()? {
            if item.is(Kind::Number) {
                let is_pair = list.pawns.is_empty() && pawn(bracket).is_ok();
                let (place, cause) =
                    if is_pair { (bracket, Cause::PairForList) } else { (item, Cause::OutOfPlace) };
                return Err(place.has(cause));
            }
            if list.pawns.is_empty() && wrappers > 0 && holds_brackets(item) {
                let inner = Self::read(item, wrappers - 1)?;
                return match items.next()? {
                    Some(extra) => Err(extra.has(Cause::OutOfPlace)),
                    None => Ok(Self { span: list.span, ..inner }),
                };
            }
            // `parse("[]")` is an empty list, but `[[]]` has an empty pawn.
            if !(bracket.is_string() && item.first_child().is_none()) {
                list.push(pawn(item)?);
            }
        }
        Ok(list)
    }
}

/// The bracket that comes next, after any words of a type.
pub fn bracket_after_type(start: Node) -> Option<Node> {
    let is_type = |node: &Node| match node.kind() {
        Kind::Word => true,
        Kind::Dot => node.joins_words(),
        // Not the `+` of `more + [[5,6]]`.
        Kind::Operator => node.text() == ">>",
        _ => false,
    };
    let end = successors(Some(start), |node| node.after()).take(LONGEST_TYPE).find(|n| !is_type(n));
    end.filter(|end| end.is_bracket())
}

/// Whether its first item is in brackets too.
pub fn holds_brackets(bracket: Node) -> bool {
    first_item(bracket).and_then(bracket_after_type).is_some()
}

/// Whether it gets as far as a number within two brackets.
pub fn starts_like_list(bracket: Node) -> bool {
    let inner = |bracket| bracket_after_type(first_item(bracket)?);
    let mut brackets = successors(inner(bracket), |&bracket| inner(bracket)).take(MAX_WRAPPERS + 1);
    brackets.any(|inner| inner.items().take(3).any(|item| item.is(Kind::Number)))
}

fn first_item(bracket: Node) -> Option<Node> {
    if bracket.is(Kind::Unclosed) { bracket.after() } else { bracket.items().next() }
}

/// In `[[5,6)`, the mismatch says more than the bracket that it left open.
fn unclosed(bracket: Node) -> Problem {
    let first = bracket.after().filter(|first| first.is(Kind::Open));
    first.and_then(mismatch).unwrap_or_else(|| bracket.has(Cause::NeverClosed))
}

fn mismatch(bracket: Node) -> Option<Problem> {
    let open = bracket.text().chars().next()?;
    bracket.mismatch().map(|close| close.has(Cause::NoMatch(open)))
}

pub fn pawn(bracket: Node) -> Result<Piece, Problem> {
    const MOST_COUNTED: usize = 9;
    if bracket.text() == "(" && bracket.text_before().ends_with('>') {
        return Err(bracket.has(Cause::Repeat));
    }
    let mut numbers = Vec::new();
    let mut items = Items::new(bracket);
    while let Some(item) = items.next()? {
        if !item.is(Kind::Number) || numbers.len() == MOST_COUNTED {
            return Err(item.has(Cause::OutOfPlace));
        }
        number::read(item)?;
        numbers.push(item);
    }
    Piece::new(bracket.span(), &numbers)
}

/// Code after a list that makes another of it: `+ more`, `* 2`, `[:1]`, `.slice(1)`.
pub fn alteration(bracket: Node) -> Option<Problem> {
    const METHODS: [&str; 7] = ["concat", "drop", "filter", "skip", "slice", "sublist", "take"];
    let next = bracket.next()?;
    let touches = next.start() == bracket.span().end();
    match next.text() {
        "+" => Some(next.has(Cause::Sum)),
        // A `*` that touches the list may end Markdown's italics.
        "*" if !touches || next.precedes(Kind::Number) => Some(next.has(Cause::Sum)),
        "[" if touches && next.items().any(|item| item.text() == ":") => {
            Some(next.span().has(Cause::Altered))
        }
        // What is left of a type such as `int[][]`.
        "[" | "{" if bracket.first_child().is_none() && touches => {
            Some(next.has(Cause::OutOfPlace))
        }
        "." => {
            let method = next.next()?;
            METHODS.contains(&letters(method.text()).as_str()).then(|| method.has(Cause::Altered))
        }
        _ => None,
    }
}

/// The numbers and the inner brackets of one pair of brackets, less their commas, types and methods.
struct Items<'t> {
    bracket: Node<'t>,
    next: Option<Node<'t>>,
    /// Lisp's `(list a b)` has no commas, so any word but the first is a variable.
    is_lisp: bool,
}

impl<'t> Items<'t> {
    fn new(bracket: Node<'t>) -> Self {
        let first = bracket.items().next();
        let is_lisp = bracket.text() == "("
            && first.is_some_and(|first| first.text_from().starts_with("list "));
        Self { bracket, next: if is_lisp { first.and_then(Node::after) } else { first }, is_lisp }
    }

    fn next(&mut self) -> Result<Option<Node<'t>>, Problem> {
        let Some(start) = self.next else {
            return mismatch(self.bracket).map_or(Ok(None), Err);
        };
        let item = match start.kind() {
            Kind::Number | Kind::Open => start,
            Kind::Comma => return Err(start.has(Cause::ValueMissing)),
            Kind::Word if !self.is_lisp => {
                bracket_after_type(start).ok_or_else(|| start.has(Cause::NotPlain))?
            }
            _ => return Err(start.has(Cause::OutOfPlace)),
        };
        self.next = item.after();
        // `.to_vec()`
        while let Some(dot) = self.next.filter(|dot| dot.joins_words()) {
            self.next = dot.next().and_then(Node::after);
        }
        if let Some(comma) = self.next.filter(|comma| comma.is(Kind::Comma)) {
            // In Rust's `[3; 2]` it repeats an item, and in Lisp it starts a comment.
            if comma.text() == ";" && (self.bracket.text() == "[" || item.is(Kind::Open)) {
                return Err(comma.has(Cause::OutOfPlace));
            }
            self.next = comma.after();
        }
        Ok(Some(item))
    }
}
