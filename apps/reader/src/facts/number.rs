//! A whole number in plain digits.

use crate::cause::{Cause, Problem};
use crate::node::Node;
use crate::tokens::Kind;

pub fn read(node: Node) -> Result<i32, Problem> {
    if let Some(operator) = node.next().filter(|&next| continues_sum(next)) {
        return Err(node.span().with(operator.span()).has(Cause::NotPlain));
    }
    let text = node.text();
    let cause = match text.parse() {
        _ if text.starts_with('-') => Cause::Negative,
        Ok(8..) if text.starts_with('0') => Cause::Octal,
        Ok(number) => return Ok(number),
        Err(_) if text.bytes().all(|byte| byte.is_ascii_digit()) => Cause::TooLarge,
        Err(_) => Cause::NotPlain,
    };
    Err(node.has(cause))
}

/// A `*` with nothing after it ends Markdown's italics.
fn continues_sum(node: Node) -> bool {
    node.is(Kind::Operator) && !(node.text() == "*" && node.ends_line())
}

/// Whether it is the end of a sum or a comparison, as in `n - 1` and `== 4`.
pub fn is_operand(node: Node) -> bool {
    node.follows(Kind::Operator) || node.follows(Kind::Sign)
}

/// The number after this node, if only commas and layout part them.
pub fn after(node: Node) -> Option<Node> {
    node.after_commas().filter(|next| next.is(Kind::Number) && next.shares_layer(node))
}

/// The same, if it is on this node's line.
pub fn next_in_row(node: Node) -> Option<Node> {
    after(node).filter(|&next| node.shares_line(next))
}

pub fn is_in_row(node: Node) -> bool {
    next_in_row(node).is_some()
}
