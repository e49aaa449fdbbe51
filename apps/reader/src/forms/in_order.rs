//! Two whole numbers, and then a list of pairs: the judge's lines, a row or a call.
//!
//! ```text
//! 3⏎4⏎[[5,6],[7,8]]
//! maxMoves(3, 4, new int[][]{{5,6},{7,8}})
//! max_moves((3, 4), positions=[(5, 6), (7, 8)])
//! ```

use crate::findings::Findings;
use crate::node::Node;
use crate::phrases::around::{Around, Call, Callee};
use crate::phrases::assignment::Assignment;
use crate::phrases::knight::{Pair, after_declaration};
use crate::phrases::list::List;
use crate::phrases::names::{Letters, Name};
use crate::phrases::parts;
use crate::tokens::Kind;

pub fn find(found: &mut Findings) {
    found.walk(|found, start, around| {
        if let Some((pair, list)) = game(found, start, around)
            && !(list.pawns.is_empty() && could_be_code(start, around))
        {
            take(found, start, pair, &list, around);
        }
    });
}

/// `dfs(0, 0, [])`, `stack = [(0, 0, [])]`, `return 0, 0, []`
fn could_be_code(start: Node, around: &Around) -> bool {
    let is_value = start.previous().is_some_and(|before| matches!(before.text(), "=" | "return"));
    let is_keys =
        start.previous().is_some_and(|open| open.is(Kind::Open) && open.follows(Kind::Key));
    let is_named = matches!(start.kind(), Kind::Word | Kind::Key) && !start.follows(Kind::Dot);
    !around.takes_game() && !is_keys && !is_named && (around.is_code || is_value)
}

/// What `could_be_code` is a game if there is no other, or if others are written as it is.
pub fn find_without_pawns(found: &mut Findings) {
    const MOST_FUNCTIONS: usize = 64;
    let mut given_games: Vec<Letters> = Vec::new();
    found.walk(|found, bracket, _| {
        if bracket.is(Kind::Open)
            && let Some(call) = Call::of(bracket)
            && found.games.any_within(bracket.span())
            && !given_games.contains(&call.letters)
            && given_games.len() < MOST_FUNCTIONS
        {
            given_games.push(call.letters);
        }
    });
    let mut last_row = None;
    let is_alone = found.games.is_empty();
    found.walk(|found, start, around| {
        let Some((pair, list)) = game(found, start, around) else { return };
        let is_like_others = match around.call {
            Some(call) => given_games.contains(&call.letters),
            // A row has one game, so its neighbours are looked at once.
            None => around.bracket.is_some_and(|row| {
                last_row.replace(row.start()) != Some(row.start()) && is_beside_game(found, row)
            }),
        };
        if is_alone || is_like_others {
            take(found, start, pair, &list, around);
        }
    });
}

/// Whether another row in the same brackets has a game.
fn is_beside_game(found: &Findings, row: Node) -> bool {
    let is_before = row.after_commas().is_some_and(|next| found.games.any_within(next.span()));
    let previous_row_end = row.before_commas().filter(|end| end.is(Kind::Close));
    // The row before may end with an answer or two.
    let is_after = previous_row_end
        .is_some_and(|end| end.backwards().take(8).any(|node| found.is_claimed(node)));
    is_before || is_after
}

fn take(found: &mut Findings, start: Node, pair: Pair, list: &List, around: &Around) {
    let span = start.span().with(list.span);
    found.add(span, pair.knight(), list);
    found.claim(span);
    if let Some(call) =
        around.call.filter(|call| call.callee != Callee::Other && !found.is_claimed(call.name))
    {
        found.claim(call.span);
    }
}

fn game<'t>(found: &Findings, start: Node<'t>, around: &Around) -> Option<(Pair<'t>, List)> {
    let pair = Pair::at(start)?;
    let next = pair.last.after_commas()?;
    let name = after_declaration(next).filter(|&name| Letters::of(name).is_pawns());
    let named = name.and_then(Assignment::at);
    let list = named.map_or_else(|| List::at(next), |named| parts::positions(named.value)).ok()?;

    let bracket = found.tree.node_at(list.span.start());
    let is_free = [pair.x, pair.y, next, bracket]
        .into_iter()
        .all(|node| !found.is_claimed(node) && node.is_commented() == start.is_commented());
    let is_list = !list.pawns.is_empty()
        || named.is_some()
        || is_empty_list(found, start, pair, next, around);
    (is_free && is_list && is_knight(found, start, pair, around)).then_some((pair, list))
}

fn is_knight(found: &Findings, start: Node, pair: Pair, around: &Around) -> bool {
    match start.kind() {
        Kind::Open => !is_named_otherwise(start),
        // `id = 3, ky = 4`
        Kind::Number if found.is_in_sentence(start) && pair.is_y_named() => false,
        Kind::Number if found.is_in_sentence(start) && pair.is_parted(around) => {
            // The judge's lines may follow any label, unless that could be of an earlier game's answer.
            let is_label = |colon: Node| colon.text() == ":" && colon.follows(Kind::Word);
            start.previous().is_some_and(is_label) && !around.is_code && found.games.is_empty()
        }
        _ => true,
    }
}

/// `"best": [3, 4]`, `size = (8, 8)`
fn is_named_otherwise(bracket: Node) -> bool {
    match bracket.previous() {
        Some(key) if key.is(Kind::Key) => !matches!(Letters::of(key).as_str(), "knight" | "start"),
        Some(sign) if sign.is(Kind::Assign) => {
            sign.previous().is_some_and(|name| Name::of(name).may_be_rule())
        }
        _ => false,
    }
}

/// Other things have empty brackets too: `x(0, 0) {}`, `[[0,0],[]]`, and Markdown's `![](...)`.
fn is_empty_list(found: &Findings, start: Node, pair: Pair, list: Node, around: &Around) -> bool {
    if around.takes_game() {
        return true;
    }
    if found.is_in_sentence(start) && matches!(start.kind(), Kind::Number | Kind::Open) {
        return list.text() == "[" && pair.last.shares_line(list);
    }
    let is_pawn = around.is_code && start.is(Kind::Open) && start.text() != "(";
    let is_typed = matches!(list.text(), "new" | "std" | "vec" | "vector");
    let is_close = pair.last.shares_line(list) || pair.last.is_parted_by(Kind::Comma, list);
    !is_pawn && (list.is(Kind::Open) || is_typed || is_close)
}
