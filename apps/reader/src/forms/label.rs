//! The statement's labels. Their numbers are no part of a game, and a game may follow them at once.
//!
//! ```text
//! Example 2:        Input:        Output: 8        Expected⏎8
//! ```

use crate::findings::Findings;
use crate::node::Node;
use crate::phrases::names::Letters;
use crate::tokens::Kind;

pub fn find(found: &mut Findings) {
    found.walk(|found, word, _| {
        if let Some(last) = label(word) {
            found.claim(word.span().with(last.span()));
        }
    });
}

/// Returns its last node.
fn label(word: Node) -> Option<Node> {
    if !word.is(Kind::Word) {
        return None;
    }
    match Letters::of(word).as_str() {
        "input" if word.next().is_none_or(|next| next.text() != "(") => Some(with_colon(word)),
        "example" | "case" | "test" | "testcase" => {
            let number = word.next().filter(|next| next.is(Kind::Number)).unwrap_or(word);
            (number.ends_line() || colon_after(number).is_some()).then(|| with_colon(number))
        }
        "output" | "expected" => {
            let label = with_colon(word);
            let number = label
                .onwards()
                .skip(1)
                .find(|node| !node.is(Kind::Break))
                .filter(|&next| is_number(next))?;
            if label.shares_line(number) {
                return Some(number);
            }
            // Not `This gives the wrong output:⏎1 1 1 0 0`, nor `assert total == expected`.
            let starts_run = !number.ends_line() && number.after_commas().is_some_and(is_number);
            let is_label =
                !word.follows(Kind::Sign) && word.is_commented() == number.is_commented();
            (is_label && !starts_run).then_some(number)
        }
        _ => None,
    }
}

fn is_number(node: Node) -> bool {
    node.is(Kind::Number)
}

fn colon_after(node: Node) -> Option<Node> {
    node.next().filter(|next| next.text() == ":")
}

fn with_colon(node: Node) -> Node {
    colon_after(node).unwrap_or(node)
}
