//! Labels and answers. Their numbers are no part of a game, and a game may follow them at once.
//!
//! ```text
//! Example 2:        Input:        Output: 8        Expected⏎8        "id": 7        name: far corner
//! ```

use super::names::{Name, letters};
use super::{assignment, number};
use crate::node::Node;
use crate::tokens::Kind;

/// Returns the last node of the label that starts at `word`, which has this name.
pub fn at(word: Node, name: Name) -> Option<Node> {
    if !matches!(name, Name::Label | Name::Answer) && word.text() != "input" {
        return None;
    }
    let by_statement = match letters(word.text()).as_str() {
        "input" => Some(with_colon(word)),
        "example" | "case" | "test" | "testcase" => heading(word),
        "output" | "expected" => output(word),
        _ => None,
    };
    by_statement.or_else(|| lone_value(word, name))
}

fn heading(word: Node) -> Option<Node> {
    let number = word.next().filter(|next| next.is(Kind::Number)).unwrap_or(word);
    (number.ends_line() || colon_after(number).is_some()).then(|| with_colon(number))
}

fn output(word: Node) -> Option<Node> {
    let label = with_colon(word);
    let answer = number::after(label)?;
    // Not `This gives the wrong output:⏎1 1 1 0 0`, nor `assert total == expected`.
    let is_alone = !number::is_in_row(answer) && !word.follows(Kind::Sign);
    (label.shares_line(answer) || is_alone).then_some(answer)
}

/// One number, or a title that starts with a word and has no brackets or signs in it.
fn lone_value(word: Node, name: Name) -> Option<Node> {
    let value = assignment::value_of(word)?;
    let first = value.unquoted();
    if first.is(Kind::Number) {
        return (first.ends_item() && !number::is_in_row(first)).then_some(value);
    }
    let is_in_title = |node: &Node| matches!(node.kind(), Kind::Word | Kind::Number);
    let last = first.onwards().take_while(is_in_title).last()?;
    let is_title = name == Name::Label && word.shares_line(value) && last.ends_item();
    // `name: Bob first` may be meant, and `name: try 3 4 1 5 6` holds a game.
    let says_more =
        |node: Node| node.text() == "bob" && !node.ends_item() || number::is_in_row(node);
    let is_only_title = !first.onwards().take_while(is_in_title).any(says_more);
    (is_title && is_only_title).then_some(if value.is_string() { value } else { last })
}

fn colon_after(node: Node) -> Option<Node> {
    node.next().filter(|next| next.text() == ":")
}

fn with_colon(node: Node) -> Node {
    colon_after(node).unwrap_or(node)
}
