//! A knight, and then its pawns: a list, a variable that holds one, or a count and that many.
//!
//! ```text
//! 3⏎4⏎[[5,6],[7,8]]        max_moves((3, 4), positions=pawns)        3 4⏎2⏎5 6⏎7 8
//! ```

use super::Walk;
use super::level::Level;
use crate::cause::{Cause, Problem};
use crate::facts::list::{self, List};
use crate::facts::names::Name;
use crate::facts::pair::{Pair, after_declaration, is_knight_of_list};
use crate::facts::{assignment, counted, number};
use crate::node::Node;
use crate::tokens::Kind;

/// What follows a pair of numbers.
enum Pawns<'t> {
    /// The pair is no knight.
    None,
    Broken(Problem),
    /// With their last node.
    Sure(List, Node<'t>),
    /// Much else is written so. It is a game only in a text that has no other.
    Unlikely(List, Node<'t>),
}

impl<'t> Walk<'t, '_> {
    pub(super) fn in_order(
        &mut self,
        level: &mut Level<'t>,
        start: Node<'t>,
        name: Name,
        game_end: Option<Node<'t>>,
    ) -> bool {
        let could_start = name == Name::Kx || matches!(start.kind(), Kind::Number | Kind::Open);
        let pair = (could_start && !level.is_object).then(|| Pair::at(start)).flatten();
        let Some(pair) = pair else { return false };
        let Some(next) = pair.next() else { return false };
        let pawns = match next.kind() {
            Kind::Number => self.counted(level, pair, next),
            _ => self.listed(level, pair, next),
        };
        // `| 1 | 4 | [[7,7]] |`, under `| Turn | Cost | Left |`
        let is_in_cells = [start, next].iter().all(|node| self.cell_starts.contains(node.start()));
        let game_end = game_end.filter(|_| !self.waiting.last_game.is_named);

        let (outcome, last) = match pawns {
            Pawns::None => return false,
            Pawns::Sure(_, last) | Pawns::Unlikely(_, last)
                if is_in_cells && !self.has_no_rival() =>
            {
                return self.pass_over(start, last, Cause::NoColumn);
            }
            Pawns::Unlikely(_, last) if !self.has_no_rival() => {
                return self.pass_over(start, last, Cause::Unlikely);
            }
            Pawns::Sure(list, last) | Pawns::Unlikely(list, last) => {
                if name == Name::Kx {
                    self.give_up_parts(level, start.layer());
                }
                if level.is_aside {
                    self.found.warn(list.span.has(Cause::Unnamed));
                }
                (self.add(level, [start, last], pair.knight(), &list), last)
            }
            Pawns::Broken(problem) => {
                (Err(problem), list::bracket_after_type(next).unwrap_or(next))
            }
        };
        self.take(start, last.span());
        let has_list = list::starts_like_list(last) || next.is(Kind::Word);
        match outcome {
            Ok(()) => self.note_whether_answered(level, start, game_end),
            Err(problem) if is_in_cells => self.found.warn(problem),
            Err(problem) if has_list || name == Name::Kx => self.refuse(level, start, problem),
            Err(problem) => self.refuse_bare(level, start, problem),
        }
        true
    }

    /// `next` is what follows the pair: a list, or its name.
    fn listed(&mut self, level: &Level<'t>, pair: Pair<'t>, next: Node<'t>) -> Pawns<'t> {
        let name = after_declaration(next).filter(|&name| Name::of(name).is_pawns());
        let named = name.and_then(assignment::value_of);
        if !self.is_knight(level, pair, next, named) {
            return Pawns::None;
        }
        let value = named.unwrap_or(next);
        let list = match named.map_or_else(|| List::at(next), List::assigned) {
            Ok(list) => list,
            Err(problem) if named.is_none() && self.is_list_due(level, pair.first, next) => {
                return Pawns::Broken(problem);
            }
            Err(_) => return self.by_variable(level, pair.first, value),
        };
        let last = list.last_node(value);
        if !list.pawns.is_empty() || level.takes_game || self.is_like_games(level) {
            return Pawns::Sure(list, last);
        }
        if named.is_none() && !self.is_empty_list(level, pair, next) {
            return Pawns::None;
        }
        // `dfs(0, 0, [])`, `return 0, 0, []`
        let is_value = pair.first.follows_text("=") || pair.first.follows_text("return");
        let is_code = (level.is_code || is_value) && !level.is_under_key && named.is_none();
        if is_code { Pawns::Unlikely(list, last) } else { Pawns::Sure(list, last) }
    }

    /// `named` is the value of `next`, if that is a name for pawns.
    fn is_knight(&self, level: &Level, pair: Pair, next: Node, named: Option<Node>) -> bool {
        let parts = &level.parts[next.layer()];
        let is_one_line = pair.first.shares_line(next);
        if pair.is_named() {
            // A list that came by name before them is theirs, unless this line has all three.
            return !parts.has(Name::Positions) || is_one_line;
        }
        if named.is_some_and(|list| parts.has(Name::Ky) || !is_one_line && is_before_part(list)) {
            return false;
        }
        if pair.first.is(Kind::Open) {
            // Not `"best": [3, 4]`.
            let key = pair.first.previous().filter(|key| key.is(Kind::Key));
            return key.is_none_or(|key| Name::of(key) == Name::Knight);
        }
        // A number may belong to the words before it: `id = 3, ky = 4`, `Case 1⏎2`, `("case 1", 2)`.
        let is_item = level.bracket.is_some() && pair.x.is_parted_by(Kind::Comma, pair.y);
        let is_apart = is_item || pair.y.follows(Kind::Assign) || !pair.x.shares_line(pair.y);
        // The judge's lines may follow any label, unless that could be of an earlier game's answer.
        let is_labelled = pair.x.follows_text(":") && pair.y.starts_line() && !level.is_code;
        !(is_apart && self.follows_word(pair.x)) || is_labelled && self.found.games.is_empty()
    }

    /// Outside prose and code, only a list follows two numbers.
    fn is_list_due(&self, level: &Level, start: Node, next: Node) -> bool {
        let Some(bracket) = list::bracket_after_type(next) else { return false };
        let is_data = !level.is_code && !self.follows_word(start);
        let is_bare = start.is(Kind::Number) || level.bracket.is_none();
        let is_due = is_data && is_bare && matches!(next.text(), "[" | "{");
        (is_due || list::starts_like_list(bracket)) && self.holds_no_game(bracket)
    }

    /// Other things have empty brackets too: `x(0, 0) {}` and `[[0,0],[]]`.
    fn is_empty_list(&self, level: &Level, pair: Pair, list: Node) -> bool {
        let is_one_line = pair.last.shares_line(list);
        if !pair.is_named() && self.follows_word(pair.first) {
            return list.text() == "[" && is_one_line;
        }
        let is_pawn = level.bracket.is_some() && matches!(pair.first.text(), "[" | "{");
        !is_pawn && (list.is(Kind::Open) || is_one_line || list.follows(Kind::Break))
    }

    /// Any function may take two numbers and a variable, so only ours count, and rows.
    fn by_variable(&mut self, level: &Level, start: Node, word: Node<'t>) -> Pawns<'t> {
        let is_row = level.bracket.is_some() && level.callee.is_none();
        let is_argument = start.starts_item() || start.follows_text("max-moves");
        let is_whole = word.after().is_none_or(|next| next.is(Kind::Comma) || next.joins_words());
        let could_be_game = (level.takes_game || is_row) && is_argument && is_whole;
        let list = could_be_game.then(|| self.variables.get(word)?.list()).flatten();
        let Some(list) = list.filter(|list| level.takes_game || list.is_likely()) else {
            return Pawns::None;
        };
        self.learnt.followed.grow_and_insert(list.span.start());
        self.found.warn(word.span().has(Cause::Variable));
        list::alteration(word).map_or_else(|| Pawns::Sure(list.clone(), word), Pawns::Broken)
    }

    /// Many other things are numbers in a row, so this looks hardest at what is around them.
    fn counted(&self, level: &Level, pair: Pair<'t>, count: Node<'t>) -> Pawns<'t> {
        let start = pair.first;
        if !pair.x.shares_line(pair.y) || is_knight_of_list(count) {
            return Pawns::None;
        }
        let is_data = pair.is_named() || !level.is_code && !self.follows_word(start);
        // Numbers on one line say too little to blame the count.
        let is_due = is_data && count.fills_line() && !self.follows_prose(start);
        let (list, last) = match counted::read(count) {
            Ok(read) => read,
            Err(problem) if is_due => return Pawns::Broken(problem),
            Err(_) => return Pawns::None,
        };
        let is_empty = list.pawns.is_empty();
        let fills_call = level.takes_game && last.after().is_none() && !self.follows_prose(start);
        // Neither prose nor code parts many numbers by spaces alone, but for Lisp's `'(1 1 2 2 3)`.
        let is_spaced =
            !is_empty && !start.is_parted_by(Kind::Comma, last) && !start.follows_text("(");
        // The `0 3` of a pawn past its count.
        let is_pawn = is_empty && count.starts_line() && number::is_in_row(count);
        if !(is_data || fills_call || is_spaced) || is_pawn {
            return Pawns::None;
        }
        // `Best order:⏎1 2 0`, `(1, 2, 0) is the best`
        let bracket = start.previous().filter(|before| before.is_bracket());
        let is_by_prose =
            self.follows_prose(bracket.unwrap_or(start)) || !bracket.unwrap_or(last).ends_clause();
        let is_remark = is_by_prose && start.shares_line(last) && !fills_call;
        if is_remark && !pair.is_named() && (is_empty || counted::is_order(pair.x, last)) {
            return Pawns::Unlikely(list, last);
        }
        Pawns::Sure(list, last)
    }
}

/// Whether `kx` or `ky` comes after this list.
fn is_before_part(value: Node) -> bool {
    let next = list::bracket_after_type(value).and_then(Node::after_commas);
    next.and_then(after_declaration).is_some_and(|next| Name::of(next).is_part())
}
