//! A whole number in plain digits.

use crate::node::Node;
use crate::refusal::{Cause, Fault};
use crate::tokens::Kind;

pub fn read(node: Node) -> Result<i32, Fault> {
    if let Some(operator) = node.next().filter(|&next| continues_sum(next)) {
        return Err(node.span().with(operator.span()).fault(Cause::NotPlain));
    }
    let text = node.text();
    let cause = match text.parse() {
        _ if text.starts_with('-') => Cause::Negative,
        Ok(8..) if text.starts_with('0') => Cause::Octal,
        Ok(number) => return Ok(number),
        Err(_) if text.bytes().all(|byte| byte.is_ascii_digit()) => Cause::TooLarge,
        Err(_) => Cause::NotPlain,
    };
    Err(node.fault(cause))
}

/// A `*` with nothing after it ends Markdown's italics.
fn continues_sum(node: Node) -> bool {
    node.is(Kind::Operator) && !(node.text() == "*" && node.ends_line())
}

/// Whether it is the end of a sum or a comparison, as in `n - 1` and `== 4`.
pub fn is_operand(node: Node) -> bool {
    node.follows(Kind::Operator) || node.follows(Kind::Sign)
}
