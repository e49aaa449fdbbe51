//! What a variable was last given, before some place in the text.

use super::assignment::Assignment;
use super::list;
use super::names::Letters;
use crate::node::Node;
use crate::tokens::Kind;
use crate::tree::Tree;

/// A longer name is known by this much of it.
const LONGEST_NAME: usize = 64;
/// The methods that leave a list as it is.
const HARMLESS: [&str; 12] = [
    "asslice", "begin", "clone", "copy", "data", "end", "iter", "len", "length", "map", "size",
    "tovec",
];

pub struct Variables<'t> {
    tree: &'t Tree<'t>,
    /// Where each variable is set or changed: by name, and then in the text's order.
    writes: Vec<u32>,
}

impl<'t> Variables<'t> {
    pub fn new(tree: &'t Tree<'t>) -> Self {
        let words =
            tree.nodes_in(tree.span()).filter(|&node| node.is(Kind::Word) && is_write(node));
        let mut writes: Vec<u32> = words.map(|word| word.start() as u32).collect();
        writes.sort_unstable_by_key(|&start| key(tree.node_at(start as usize)));
        Self { tree, writes }
    }

    /// The word that last set or changed the variable that `word` uses.
    pub fn last_write(&self, word: Node<'t>) -> Option<Node<'t>> {
        let node = |start: u32| self.tree.node_at(start as usize);
        let wanted = key(word);
        let earlier = self.writes.partition_point(|&start| key(node(start)) < wanted);
        let write = node(*self.writes[..earlier].last()?);
        let (name, is_commented, _) = key(write);
        (name == wanted.0 && is_commented == wanted.1).then_some(write)
    }
}

/// The first node of the value that a write gives, unless it only changes the variable.
pub fn value_of(write: Node) -> Option<Node> {
    match write.next().filter(|next| next.is(Kind::Open) && next.text() == "{") {
        Some(braces) => Some(braces),
        None => Assignment::at(write).map(|assignment| assignment.value),
    }
}

/// The brackets of that value.
pub fn brackets_of(write: Node) -> Option<Node> {
    list::bracket_after_type(value_of(write)?).filter(|bracket| bracket.is(Kind::Open))
}

/// A comment's variables are its own.
fn key(word: Node<'_>) -> (&str, bool, usize) {
    let text = word.text_from();
    let is_in_name = |byte: &u8| byte.is_ascii_alphanumeric() || *byte == b'_';
    let length = text.bytes().take(LONGEST_NAME).take_while(is_in_name).count();
    (&text[..length], word.is_commented(), word.start())
}

/// Whether this is the dot of a method that leaves a list as it is.
pub fn is_harmless(dot: Node) -> bool {
    let is_listed = |method| HARMLESS.contains(&Letters::of(method).as_str());
    dot.is(Kind::Dot) && dot.next().is_some_and(is_listed)
}

fn is_write(word: Node) -> bool {
    let Some(next) = word.next() else { return false };
    match next.text() {
        "." => next.joins_words() && !is_harmless(next),
        "+=" | "-=" | "{" => true,
        // Not an argument's name: `positions=positions`.
        _ => value_of(word).is_some_and(|value| key(value).0 != key(word).0 || is_changed(value)),
    }
}

/// Whether more than the variable follows, as in `pawns = pawns + more`.
fn is_changed(value: Node) -> bool {
    value.next().is_some_and(|next| !matches!(next.kind(), Kind::Comma | Kind::Break))
}
