//! A function's parameters are an aside: their defaults are no game's parts or rules.
//!
//! ```text
//! def solve(kx=0, ky=0, positions=None, width=8)
//! int solve(int kx = 0, int ky = 0)
//! ```

use crate::findings::Findings;
use crate::node::Node;
use crate::tokens::Kind;

const KEYWORDS: [&str; 6] = ["def", "defp", "fn", "fun", "func", "function"];
const NUMBER_TYPES: [&str; 5] = ["int", "int32_t", "long", "size_t", "unsigned"];

pub fn find(found: &mut Findings) {
    found.walk(|found, bracket, _| {
        if bracket.is(Kind::Open) && bracket.text() == "(" && is_signature(bracket) == Some(true) {
            let name = bracket.previous().unwrap_or(bracket);
            found.set_aside(name.span().with(bracket.span()));
        }
    });
}

fn is_signature(bracket: Node) -> Option<bool> {
    let name = bracket.previous().filter(|name| name.is(Kind::Word))?;
    let keyword = name.previous()?;
    let is_typed = |first: Node| NUMBER_TYPES.contains(&first.text()) && first.precedes(Kind::Word);
    Some(KEYWORDS.contains(&keyword.text()) || bracket.items().next().is_some_and(is_typed))
}
