//! Lists and pairs that belong to no game.

use std::iter::successors;

use crate::findings::Findings;
use crate::node::Node;
use crate::phrases::around::Around;
use crate::phrases::assignment::Assignment;
use crate::phrases::block_list;
use crate::phrases::knight::Pair;
use crate::phrases::list::{self, List};
use crate::phrases::names::{Letters, Name, Part};
use crate::refusal::{Cause, Fault};
use crate::tokens::Kind;

/// A list that is due, and cannot be read: `3 4 [[5,6],[7]]`, `positions = [5,6]`.
pub fn broken(found: &mut Findings) {
    found.walk(|found, start, around| {
        if let Some(fault) = after_name(start).or_else(|| after_knight(found, start, around)) {
            found.refuse(fault);
        }
    });
}

fn after_name(name: Node) -> Option<Fault> {
    if Name::of(name) != Name::Part(Part::Positions) {
        return None;
    }
    let value = Assignment::at(name)?.value;
    if let Some(list) = block_list::read(value) {
        return list.err();
    }
    let bracket = list::bracket_after_type(value)?;
    let fault = List::at(bracket).err()?;
    // Not `positions[0] = [5,6]`, nor `positions = list(range(5, 6))`.
    let is_pair = fault.cause == Cause::PairForList && value.is(Kind::Open) && !name.text().ends_with(']');
    (is_pair || list::starts_like_list(bracket) && !value.precedes(Kind::Open) || list::starts_like_list(bracket) && value.text() != "list").then_some(fault)
}

fn after_knight(found: &Findings, start: Node, around: &Around) -> Option<Fault> {
    let pair = Pair::at(start)?;
    let next = pair.last.after_commas()?;
    let bracket = list::bracket_after_type(next)?;
    if found.is_claimed(pair.y) || found.is_claimed(bracket) || found.games.any_within(bracket.span()) {
        return None;
    }
    let is_in_sentence = found.is_in_sentence(start);
    let stands_alone = !around.is_code && !is_in_sentence && (start.is(Kind::Number) || start.starts_line() && around.bracket.is_none());
    let is_next = next.start() == bracket.start() && bracket.text() != "(";
    let is_parted = is_in_sentence && pair.is_parted(around);
    let is_due = stands_alone && is_next || list::starts_like_list(bracket) && !is_parted;
    List::at(bracket).err().filter(|_| is_due)
}

/// Pawns where a game would have them: `maxMoves(x, 4, [[5,6]])`. Code's own lists are passed over:
/// `queue = [(0, 0)]`, `deque([(0, 0)])`.
pub fn without_knight(found: &mut Findings) {
    let mut list_end = 0;
    found.walk(|found, bracket, around| {
        if bracket.start() < list_end || !matches!(bracket.kind(), Kind::Open | Kind::Unclosed) || !list::starts_like_list(bracket) || found.games.any_within(bracket.span()) {
            return;
        }
        match List::at(bracket) {
            Ok(list) => {
                list_end = list.span.end();
                if list.is_likely() && is_where_pawns_go(bracket, around) {
                    found.refuse(bracket.fault(Cause::NoKnight));
                }
            }
            Err(fault) if is_alone(bracket, around) && fault.cause != Cause::Negative => found.refuse(fault),
            Err(_) => {}
        }
    });
}

/// On a line of its own, as the judge has it.
fn is_alone(bracket: Node, around: &Around) -> bool {
    let follows_number = bracket.before_commas().is_some_and(|before| before.is(Kind::Number));
    around.bracket.is_none() && bracket.text() == "[" && follows_number && list::holds_brackets(bracket)
}

fn is_where_pawns_go(bracket: Node, around: &Around) -> bool {
    const LONGEST_TYPE: usize = 8;
    let is_type = |node: &Node| matches!(node.kind(), Kind::Word | Kind::Dot) || node.text() == ">>";
    let words: Vec<Node> = successors(bracket.previous(), |node| node.previous()).take(LONGEST_TYPE).take_while(is_type).collect();
    if words.iter().any(|&word| Letters::of(word).is_pawns()) && !words.is_empty() {
        return true;
    }
    let start = words.last().copied().unwrap_or(bracket);
    let Some(before) = start.before() else { return words.is_empty() };
    match before.kind() {
        Kind::Number => true,
        Kind::Comma if before.text() == "," => around.bracket.is_some() && !words.iter().any(|word| word.text() == "in") || words.is_empty(),
        Kind::Key => is_name_of_pawns(before),
        Kind::Assign => before.previous().is_some_and(is_name_of_pawns),
        Kind::Operator => successors(before.previous(), |node| node.previous()).take(3).any(|word| Letters::of(word).is_pawns()),
        Kind::Open => around.takes_game(),
        _ => words.is_empty() && start.starts_line() && !around.is_code,
    }
}

/// `pawns`; or any name that follows a number, as in `x = 3, y = 4, p = [[5,6]]`. The audit of parts
/// says more about `positions`.
fn is_name_of_pawns(name: Node) -> bool {
    let letters = Letters::of(name);
    let is_number = |node: Node| node.is(Kind::Number) && node.shares_line(name) && node.follows(Kind::Assign) || node.is(Kind::Number) && node.follows(Kind::Key);
    match letters.name() {
        Name::Part(_) | Name::Answer => false,
        name if name == Name::Label => true,
        _ => letters.is_pawns() || name.before_commas().is_some_and(is_number),
    }
}

/// A pawn that a bracket too many has shut out: `maxMoves(3, 4, [[5,6]],[7,8])`.
pub fn pair_left_over(found: &mut Findings) {
    found.walk(|found, bracket, around| {
        if bracket.is(Kind::Open)
            && let Some(pair) = Pair::in_brackets(bracket)
            && is_left_over(found, bracket, pair, around) == Some(true)
        {
            found.refuse(pair.x.fault(Cause::LeftOver));
        }
    });
}

fn is_left_over(found: &Findings, bracket: Node, pair: Pair, around: &Around) -> Option<bool> {
    let list_end = bracket.before_commas().filter(|&end| end.is(Kind::Close) && found.is_claimed(end))?;
    let game = found.games.get(found.game_just_before(bracket)?);
    let square = pair.knight().square.ok()?.into();
    // A test's row may go on with the best pawn's square, or with a score for each of two.
    let is_broken = around.bracket.is_some_and(|row| row.mismatch().is_some());
    let could_be_answer = game.pawns().any(|pawn| pawn == square) || game.pawns().len() == 2;
    let is_prose = around.bracket.is_none() && bracket.text() == "(" && !list_end.is_parted_by(Kind::Comma, bracket);
    let is_row = around.bracket.is_some() && !around.takes_game() && !is_broken;
    Some(!is_prose && !(is_row && could_be_answer))
}
