//! A rule as a name and a value, in an assignment or in a table's column.
//!
//! ```text
//! width = 8        "toMove": "bob"        To move: Bob        board = 8x8
//! ```

use knight_pawns::Player;

use super::values::{self, Size};
use super::{Said, Setting};
use crate::node::Node;
use crate::phrases::assignment::Assignment;
use crate::phrases::names::{Letters, Name};
use crate::tokens::Kind;

pub fn assigned(Assignment { name, value }: Assignment) -> Option<Said> {
    let letters = two_word_name(name).unwrap_or(Letters::of(name));
    let said = match letters.name() {
        // `width=width` passes on a rule from elsewhere.
        rule if rule.may_be_rule() && rule == Name::of(value) => None,
        // `Mind the width: it is small`
        Name::Width | Name::Height if is_in_prose(name) && !value.is(Kind::Number) => None,
        // `Squares to move: 3`
        Name::ToMove if name.text().contains(' ') => value_of(Name::First, value),
        Name::Other if letters.is_turn() => value_of(Name::SomePlayer, value),
        rule => value_of(rule, value),
    };
    said.filter(|_| !is_pictures(name))
}

/// `First player`, `Board size`, `Second player`
fn two_word_name(last: Node) -> Option<Letters> {
    let first =
        last.previous().filter(|first| matches!(first.text(), "first" | "second" | "board"))?;
    Some(Letters::new(&[first.text(), Letters::of(last).as_str()].concat()))
}

fn is_in_prose(name: Node) -> bool {
    name.follows(Kind::Word) && name.next().is_some_and(|sign| sign.text() == ":")
}

/// `canvas.width`, `font-size`, `image width`
fn is_pictures(name: Node) -> bool {
    let is_joint = |node: &Node| matches!(node.kind(), Kind::Dot | Kind::Operator | Kind::Sign);
    let owner = name.backwards().skip(1).take(2).find(|node| !is_joint(node));
    owner.is_some_and(|owner| owner.is(Kind::Word) && Letters::of(owner).is_picture())
}

/// What a value says under a name.
pub fn value_of(name: Name, whole: Node) -> Option<Said> {
    let value = whole.unquoted();
    if matches!(value.text(), "null" | "none" | "nil" | "undefined") {
        return None;
    }
    let say = |setting| Said { setting, value: whole.span() };
    let said = match name {
        Name::Width => say(values::side(value).map_or(Setting::BadSide, Setting::Width)),
        Name::Height => say(values::side(value).map_or(Setting::BadSide, Setting::Height)),
        Name::Board => board(value).or_else(|| some_sides(value))?,
        Name::SomeSide => some_sides(value)?,
        Name::ToMove => to_move(value).unwrap_or(say(Setting::BadPlayer)),
        Name::First => to_move(value).filter(|_| is_lone_player(value))?,
        Name::IsFirst(player) => say(first_if(player, value)),
        Name::SomePlayer => match values::player(value)? {
            (Player::Bob, last) if values::ends_clause(last) => say(Setting::SomeBob),
            _ => return None,
        },
        _ => return None,
    };
    Some(Said { value: said.value.with(whole.span()), ..said })
}

fn board(value: Node) -> Option<Said> {
    Size::with_times(value).map(|(size, value)| Said { setting: Setting::Board(size), value })
}

fn some_sides(value: Node) -> Option<Said> {
    if let Some((size, value)) = Size::with_times(value).or_else(|| Size::in_brackets(value)) {
        return size.is_legal().then_some(Said { setting: Setting::SomeBoard(size), value });
    }
    let side = values::side(value).filter(|&side| values::is_legal(side))?;
    Some(Said { setting: Setting::SomeSide(side), value: value.span() })
}

fn to_move(value: Node) -> Option<Said> {
    let (player, last) = values::player(value)?;
    Some(Said { setting: Setting::ToMove(player), value: last.span() })
}

fn is_lone_player(value: Node) -> bool {
    values::player(value).is_some_and(|(_, last)| values::ends_clause(last))
}

fn first_if(player: Player, value: Node) -> Setting {
    match value.text() {
        "true" | "yes" | "1" => Setting::ToMove(player),
        "false" | "no" | "0" => Setting::ToMove(player.opponent()),
        _ => Setting::SomeBob,
    }
}
