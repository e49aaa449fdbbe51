//! What a rule may be set to: a player, yes or no, a side, or both sides.

use std::iter::successors;

use knight_pawns::Player;

use super::Setting;
use crate::facts::json;
use crate::facts::pair::Pair;
use crate::node::Node;
use crate::text::TIMES;
use crate::tokens::Kind;

/// `bob`, `Player.BOB` or `KP_BOB`, and its last word.
pub fn player(first: Node) -> Option<(Player, Node)> {
    const LONGEST_PATH: usize = 4;
    let start = if first.is(Kind::Dot) { first.next()? } else { first };
    let path = successors(Some(start), |&word| next_in_path(word)).take(LONGEST_PATH);
    path.filter(|word| word.is(Kind::Word)).find_map(|word| {
        match word.text().rsplit('_').next()? {
            "alice" => Some((Player::Alice, word)),
            "bob" => Some((Player::Bob, word)),
            _ => None,
        }
    })
}

fn next_in_path(word: Node) -> Option<Node> {
    word.next().filter(|dot| dot.joins_words())?.next()
}

pub fn yes_or_no(value: Node) -> Option<bool> {
    match value.text() {
        "true" | "yes" | "1" => Some(true),
        "false" | "no" | "0" => Some(false),
        _ => None,
    }
}

/// One past 255 is kept as 255, which no board has either.
pub fn side(node: Node) -> Option<u8> {
    let side = node.is(Kind::Number).then(|| json::number(node))?.ok()?;
    Some(side.try_into().unwrap_or(u8::MAX))
}

/// `8x6` or `8 x 6`, and its last node.
pub fn size(first: Node) -> Option<(Setting, Node)> {
    let (width, height, last) = match first.text().split_once(['x', TIMES]) {
        Some((width, height)) => (width, height, first),
        None => {
            let times = first.next()?;
            let is_times = matches!(times.text(), "x" | "by") || times.text().starts_with(TIMES);
            let last = times.next().filter(|_| is_times)?;
            (first.text(), last.text(), last)
        }
    };
    Some((Setting::Board(width.parse().ok()?, height.parse().ok()?), last))
}

pub fn sides(Pair { x, y, .. }: Pair) -> Option<Setting> {
    Some(Setting::Board(side(x)?, side(y)?))
}
