//! The ways to write a rule, and what looks like one.
//!
//! ```text
//! width = 8        "toMove": "bob"        --board 8x8        Board::new(8, 8)        Bob moves first
//! ```

use knight_pawns::Player;

use super::Strength::{self, Doubt, Mention, Rule};
use super::{Saying, Setting, values};
use crate::facts::names::{Name, is_declaration, is_null, letters};
use crate::facts::pair::Pair;
use crate::facts::{assignment, number};
use crate::node::{Cell, Node};
use crate::tokens::Kind;

/// Reads what starts at a node with this name. A phrase is a rule only if it `stands_apart` from prose.
pub fn at(start: Node, name: Name, stands_apart: bool) -> Option<Saying> {
    match start.kind() {
        Kind::Number => bare_size(start),
        Kind::Word if matches!(start.text(), "alice" | "bob") => phrase(start, stands_apart),
        _ => match assignment::value_of(start) {
            // A line of numbers is no value of a name above it.
            Some(value) if value.starts_line() && number::is_in_row(value) => None,
            Some(value) => assigned(start, name, value),
            None => without_sign(start, name),
        },
    }
}

/// All that is said in a cell, a string or a variable's brackets.
pub fn all_in(cell: Cell) -> impl Iterator<Item = Saying> {
    let mut end = 0;
    cell.nodes().filter_map(move |node| {
        let saying = at(node, Name::of(node), false).filter(|_| node.start() >= end)?;
        end = saying.span.end();
        Some(saying)
    })
}

/// The same, as the value of a key or a column. Only a name such as `rules` makes rules of it.
pub fn all_under(name: Name, cell: Cell) -> impl Iterator<Item = Saying> {
    all_in(cell).map(move |saying| saying.at_most(if name == Name::Rules { Rule } else { Mention }))
}

fn new(setting: Setting, strength: Strength, [first, value, last]: [Node; 3]) -> Saying {
    let name_length = (value.start() - first.start()).try_into().unwrap_or_default();
    let span = first.span().with(value.span()).with(last.span());
    Saying { setting, strength, span, name_length, is_commented: first.is_commented() }
}

fn assigned<'t>(word: Node<'t>, name: Name, value: Node<'t>) -> Option<Saying> {
    let Some(owner) = owner(word) else { return named(word, name, value) };
    // `Board size`, `First player`
    let both = Name::exactly(&letters(word.whole_text().get(owner.span().with(word.span()))));
    if both != Name::Other {
        return named(word, both, value);
    }
    let is_about_owner = match name {
        _ if Name::of(owner).holds_rules() || is_declaration(owner) => false,
        _ if !word.follows(Kind::Word) => true,
        Name::ToMove | Name::First => false,
        // `image width: 8` and `line width = 8`; but not `with width = 8 and height = 8`.
        Name::Width | Name::Height | Name::Board if !value.follows_text(":") => {
            owner.starts_line() && value.ends_line() && !value.precedes(Kind::Comma)
        }
        _ => true,
    };
    named(word, name, value)
        .map(|saying| saying.at_most(if is_about_owner { Mention } else { Rule }))
}

/// The word before a name: `canvas.width`, `font-size`, `image width`.
fn owner(name: Node) -> Option<Node> {
    let before = name.previous()?;
    let is_joint = before.joins_words() || matches!(before.text(), "-" | "->");
    let owner = if is_joint { before.previous()? } else { before };
    (owner.is(Kind::Word) && owner.shares_layer(name) && name.is(Kind::Word)).then_some(owner)
}

/// What `whole` says as the value of a name. The saying starts at `first`.
pub fn named<'t>(first: Node<'t>, name: Name, whole: Node<'t>) -> Option<Saying> {
    let value = whole.unquoted();
    // `width=width` passes on a rule from elsewhere.
    let is_passed_on = name != Name::Other && name == Name::of(value);
    if is_passed_on || is_null(value) {
        return None;
    }
    let say = |setting, strength, last| Some(new(setting, strength, [first, whole, last]));
    let side = values::side(value);
    let lone_player = || values::player(value).filter(|&(_, last)| last.ends_clause());
    match name {
        Name::Width => say(side.map_or(Setting::BadSide, Setting::Width), Rule, value),
        Name::Height => say(side.map_or(Setting::BadSide, Setting::Height), Rule, value),
        Name::Board | Name::SomeSide | Name::OtherSide => {
            let is_faint = name == Name::OtherSide || number::is_in_row(value);
            let doubt = if is_faint { Mention } else { Doubt };
            if let Some((size, last)) = values::size(value) {
                return say(size, if name == Name::Board { Rule } else { doubt }, last);
            }
            let sides = Pair::in_brackets(value).and_then(values::sides);
            say(sides.or(side.map(Setting::Side))?, doubt, value)
        }
        Name::ToMove => match values::player(value) {
            Some((player, last)) => say(Setting::ToMove(player), Rule, last),
            // `Squares to move: 3`
            None if first.follows(Kind::Word) && first.text().contains(' ') => None,
            None => say(Setting::BadPlayer, Rule, value),
        },
        Name::IsFirst(player) => match values::yes_or_no(value).filter(|_| value.ends_clause()) {
            Some(true) => say(Setting::ToMove(player), Rule, value),
            Some(false) => say(Setting::ToMove(player.opponent()), Rule, value),
            None => say(Setting::ToMove(Player::Bob), Mention, value),
        },
        Name::First => {
            let (player, last) = lone_player()?;
            let strength = if is_first_name(if whole.is_string() { whole } else { last }) {
                Mention
            } else {
                Rule
            };
            say(Setting::ToMove(player), strength, last)
        }
        // `aliceTurn: false`
        Name::Other if values::yes_or_no(value).is_some() => {
            let mut words = first.whole_text().words(first.span());
            let is_player =
                words.any(|word| matches!(word, "alice" | "bob")) && !value.is(Kind::Number);
            say(Setting::ToMove(Player::Bob), Mention, value).filter(|_| is_player)
        }
        Name::SomePlayer | Name::Knight | Name::Other => {
            let (_, last) = lone_player().filter(|&(player, _)| player == Player::Bob)?;
            let strength = if name == Name::SomePlayer { Doubt } else { Mention };
            say(Setting::ToMove(Player::Bob), strength, last)
        }
        _ => None,
    }
}

/// `first` may be a person's name, if a name that means nothing here comes next with one word.
fn is_first_name(value: Node) -> bool {
    let name = value.after_commas().filter(|&name| Name::of(name) == Name::Other);
    let word = name.and_then(assignment::value_of).map(Node::unquoted);
    word.is_some_and(|word| word.is(Kind::Word) && word.ends_item())
}

/// `--board 8x8`, `Board::new(8, 8)`, `width 8`
fn without_sign(word: Node, name: Name) -> Option<Saying> {
    if word.text_from().starts_with("board::new(") {
        let bracket = word.onwards().nth(["board", "::", "new"].len())?;
        let sides = Pair::in_brackets(bracket).and_then(values::sides);
        return Some(new(sides.unwrap_or(Setting::BadSide), Rule, [word, bracket, bracket]));
    }
    let value = word.next().filter(|value| value.is(Kind::Number))?;
    match name {
        Name::Board => {
            let (_, last) = values::size(value)?;
            let is_in_sentence = word.is_flag() && !last.ends_clause();
            Some(named(word, name, value)?.at_most(if is_in_sentence { Mention } else { Rule }))
        }
        Name::Width | Name::Height => named(word, Name::SomeSide, value),
        _ => None,
    }
}

/// `8x8`. In `a 16x16 table` it is about something else.
fn bare_size(first: Node) -> Option<Saying> {
    let (size, last) = values::size(first)?;
    let is_board =
        last.ends_clause() || last.next().is_some_and(|noun| Name::of(noun).holds_rules());
    Some(new(size, if is_board { Doubt } else { Mention }, [first, first, last]))
}

/// `--bob-first`, `Bob moves first`, `Alice to move: no`
fn phrase(first: Node, stands_apart: bool) -> Option<Saying> {
    const LONGEST: usize = 4;
    let name_up_to = |last: Node| Name::at(first.whole_text(), first.span().with(last.span()));
    let mut words = first.rest_of_line().take(LONGEST).filter(|last| last.is(Kind::Word));
    let (last, player) = words.find_map(|last| match name_up_to(last) {
        Name::IsFirst(player) => Some((last, player)),
        _ => None,
    })?;
    let sign = last.next().filter(|sign| sign.shares_layer(last));
    // What follows a colon is the phrase's value, unless the phrase is the heading of a game.
    let value = sign.filter(|sign| sign.is(Kind::Assign)).and_then(Node::after).filter(|&value| {
        let is_game = Pair::at(value).is_some() || Name::of(value).is_part() || value.is_bracket();
        !is_game && (last.shares_line(value) || value.ends_line())
    });
    if let Some(value) = value {
        let saying = named(first, Name::IsFirst(player), value)?;
        return Some(saying.at_most(if stands_apart || first.starts_item() {
            Rule
        } else {
            Mention
        }));
    }
    let is_whole = sign.is_none_or(|sign| match sign.kind() {
        // Not a table's `| Bob first | 6 |`.
        Kind::Comma => {
            sign.next().is_none_or(|next| number::read(next).is_err() || Pair::at(next).is_some())
        }
        Kind::Break | Kind::Dot | Kind::Assign => true,
        Kind::Word => last.ends_clause(),
        _ => Pair::at(sign).is_some() || first.is_flag(),
    });
    let strength = match () {
        () if is_whole && (stands_apart || first.is_flag()) => Rule,
        () if is_whole && last.text() == "first" => Doubt,
        () => Mention,
    };
    (player == Player::Bob).then(|| new(Setting::ToMove(player), strength, [first, first, last]))
}

/// `Let Bob begin.` The game's statement, and any account of a game, name Alice shortly before him.
pub fn lone_bob(word: Node) -> Option<Saying> {
    const NEAR: usize = 200;
    let before = &word.text_before()[word.start().saturating_sub(NEAR)..];
    let is_alone = word.text() == "bob" && !before.contains("alice");
    is_alone.then(|| new(Setting::ToMove(Player::Bob), Mention, [word; 3]))
}

/// A player or the board's sides, as arguments with no names: `Game({3, 4}, {{5, 6}}, 8, 8, Player::bob)`.
pub fn argument(first: Node) -> Option<Saying> {
    if let Some(pair) = Pair::at(first).filter(|_| first.is(Kind::Number)) {
        return Some(new(values::sides(pair)?, Rule, [first, first, pair.y]));
    }
    let (player, last) = values::player(first).filter(|(_, last)| last.ends_item())?;
    Some(new(Setting::ToMove(player), Rule, [first, first, last]))
}
