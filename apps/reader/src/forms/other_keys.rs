//! The other keys of an object that is a game. Their strings are not searched, and their brackets are
//! asides, so they may hold anything.
//!
//! ```text
//! {"kx": 3, "ky": 4, "positions": [[5,6]], "input": "kx = 3", "route": [[4,6],[5,6]]}
//! ```

use crate::findings::Findings;
use crate::node::Node;
use crate::phrases::names::{Letters, Name, Part};
use crate::tokens::Kind;

pub fn find(found: &mut Findings) {
    found.walk(|found, object, _| {
        if is_game(object) {
            keys(object).for_each(|key| take(found, key));
        }
    });
}

/// Whether it has a key for each part.
pub fn is_game(object: Node) -> bool {
    Part::ALL.into_iter().all(|part| keys(object).any(|key| Name::of(key) == Name::Part(part)))
}

fn keys(object: Node) -> impl Iterator<Item = Node> {
    object.items().filter(|item| item.is(Kind::Key))
}

fn take(found: &mut Findings, key: Node) {
    let letters = Letters::of(key);
    let name = letters.name();
    if matches!(name, Name::Part(_)) || name.may_be_rule() || letters.is_rules() {
        return;
    }
    let value =
        key.onwards().skip(1).take_while(|node| !matches!(node.kind(), Kind::Comma | Kind::Key));
    for bracket in value.filter(|node| node.is(Kind::Open)) {
        let span = key.span().with(bracket.span());
        match (bracket.is_string(), name) {
            (true, Name::Label | Name::Answer) => found.claim(span),
            // One word holds no game, but may be a player.
            (true, _) if bracket.items().nth(1).is_none() => {}
            (true, _) => found.pass_over(span),
            (false, _) => found.set_aside(bracket.span()),
        }
        if bracket.is_string() {
            break;
        }
    }
}
