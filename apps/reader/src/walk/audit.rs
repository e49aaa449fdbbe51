//! What no game, label or rule has taken. It is an answer, prose, a warning, or an error if it is within
//! a game's own record. A needless warning costs little, so the tests here are crude.

use super::Walk;
use super::level::Level;
use crate::cause::Cause;
use crate::facts::list::{self, List};
use crate::facts::names::{Name, is_max_moves, is_null};
use crate::facts::pair::{Pair, is_knight_of_list};
use crate::facts::{assignment, number};
use crate::node::Node;
use crate::tokens::Kind;

/// In the judge's lines, a game that has lost a number would take the answer before it for its kx. So
/// either every game there has a bare answer, or none has.
#[derive(Default)]
pub struct Answers {
    has_bare_answer: bool,
    has_unanswered_game: bool,
}

impl<'t> Walk<'t, '_> {
    /// Returns whether it took the node. `game_end` is that of a game just before it.
    pub(super) fn audit(
        &mut self,
        level: &mut Level<'t>,
        node: Node<'t>,
        name: Name,
        game_end: Option<Node<'t>>,
    ) -> bool {
        match node.kind() {
            Kind::Number => self.numbers(level, node, game_end),
            Kind::Open | Kind::Unclosed => return self.list(level, node, game_end),
            _ => {
                self.word(level, node, name);
                return false;
            }
        }
        true
    }

    fn word(&mut self, level: &Level, word: Node, name: Name) {
        if name.is_part() && self.learnt.has_named_game && is_altered(word) {
            self.found.warn(word.span().has(Cause::Altered));
        } else if let Some(kx) = kx_after_ky(word, name) {
            self.found.warn(word.span().with(kx.span()).has(Cause::Swapped));
        } else if name.is_pawns() && assignment::value_of(word).is_some_and(starts_row)
            || is_null(word) && self.is_in_games_place(level, word)
        {
            self.found.warn(word.span().has(Cause::NotWhole));
        }
    }

    /// Whether it is a whole line of the text, or a whole item of a list of games.
    fn is_in_games_place(&self, level: &Level, word: Node) -> bool {
        level.bracket.map_or(word.fills_line(), |list| {
            let holds_games = list.text() == "[" && !level.has_game && !self.holds_no_game(list);
            holds_games && word.starts_item() && word.ends_item()
        })
    }

    /// Takes all from `first` to `last`, with a warning.
    pub(super) fn pass_over(&mut self, first: Node, last: Node, cause: Cause) -> bool {
        let span = first.span().with(last.span());
        self.found.warn(span.has(cause));
        self.take(first, span);
        true
    }

    /// Takes the numbers in a row on one line, up to any knight.
    fn numbers(&mut self, level: &Level<'t>, first: Node<'t>, game_end: Option<Node<'t>>) {
        let (mut count, mut last) = (1, first);
        while let Some(next) = number::next_in_row(last).filter(|&next| !is_knight_of_list(next)) {
            (count, last) = (count + 1, next);
        }
        let span = first.span().with(last.span());
        let is_in_sentence = self.follows_word(first) || number::is_operand(first);
        let is_before_knight = number::is_in_row(last) && !self.cell_starts.contains(first.start());
        let is_data = !is_in_sentence && !level.is_code;

        if game_end.is_some() && first.ends_line() && !level.takes_game {
            self.answers.has_bare_answer |= level.bracket.is_none() && is_next(game_end, first);
            self.check_answers(level, first);
            return self.take(first, span);
        }
        self.found.has_prose |= !first.follows(Kind::Assign);
        if is_before_knight && !(count == 1 && is_in_sentence && level.bracket.is_some()) {
            // `(2, 3, 4, [[5,6]])` could be a count and a game, or a game and a mistake.
            self.refuse_bare(level, first, last.has(Cause::Unclear));
        } else if level.parts[first.layer()].runs_into(first) {
            // `ky = 1 0`, `ky = 2,5`
            self.refuse(level, first, span.has(Cause::NotWhole));
        } else if game_end.is_some() && level.takes_game {
            self.argument_after_list(level, first);
        } else if count > 1 && is_data && level.bracket.is_none() {
            // It may be one more pawn than the count said.
            if game_end.is_some_and(|end| end.shares_line(first) || end.is(Kind::Number)) {
                self.refuse_bare(level, first, span.has(Cause::NotWhole));
            } else {
                self.found.warn(span.has(Cause::NotWhole));
            }
        } else if count > 3 || is_data && first.fills_line() && !self.follows_prose(first) {
            self.found.warn(span.has(Cause::NotWhole));
        }
        self.take(first, span);
    }

    /// `kx` starts a game, and `end` is that of any game of bare numbers just before it.
    pub(super) fn note_whether_answered(&mut self, level: &Level, kx: Node, end: Option<Node>) {
        if kx.is(Kind::Number) && kx.ends_line() && is_next(end, kx) {
            self.answers.has_unanswered_game = true;
            self.check_answers(level, kx);
        }
    }

    fn check_answers(&mut self, level: &Level, node: Node) {
        if self.answers.has_bare_answer && self.answers.has_unanswered_game {
            self.refuse(level, node, node.has(Cause::SomeAnswers));
        }
    }

    /// After the list, C passes its size, and C++ the board's width.
    fn argument_after_list(&mut self, level: &Level, argument: Node) {
        let game = self.found.games.get(self.found.games.len() - 1);
        let (expected, cause) = if level.callee.is_some_and(is_max_moves) {
            (game.pawns().len() as i32, Cause::NotTheSize)
        } else {
            (game.board().width(), Cause::NotARule)
        };
        if argument.starts_item() && number::read(argument).ok() != Some(expected) {
            self.refuse(level, argument, argument.has(cause));
        }
    }

    fn list(&mut self, level: &mut Level<'t>, bracket: Node<'t>, end: Option<Node<'t>>) -> bool {
        // A pawn that is shut out: by a bracket too many, as in `[[5,6]],[7,8]`, or for want of its `-`.
        if let Some(end) = end.filter(|end| end.text() == bracket.text())
            && Pair::in_brackets(bracket).is_some()
        {
            if !end.shares_line(bracket) {
                return self.pass_over(bracket, bracket, Cause::NotWhole);
            }
            self.refuse(level, bracket, bracket.span().has(Cause::OutOfPlace));
            return true;
        }
        if bracket.is(Kind::Unclosed) && bracket.after().is_some_and(|key| key.is(Kind::Key)) {
            // An object that is cut short may have lost its rules.
            return self.pass_over(bracket, bracket, Cause::NeverClosed);
        }
        if !list::starts_like_list(bracket) {
            return false;
        }
        let list = match List::at(bracket) {
            Ok(list) => list,
            Err(_) if !self.holds_no_game(bracket) => return false,
            // The knight's hops are negative.
            Err(problem) if problem.cause == Cause::Negative => return true,
            Err(problem) => {
                self.found.warn(problem);
                return false;
            }
        };
        self.found.has_prose = true;
        let is_idle = !list.is_likely() || level.is_object || self.is_followed(&list);
        if is_idle || level.parts[bracket.layer()].offer(bracket, &list) {
            return true;
        }
        let problem = list.span.has(Cause::NoKnight);
        let is_ky = |ky: Node| {
            let is_bare = ky.starts_line() || ky.starts_item();
            ky.is(Kind::Number) && is_bare && !self.cell_starts.contains(ky.start())
        };
        if level.takes_game && !level.has_game {
            self.refuse(level, bracket, problem);
        } else if bracket.before_commas().is_some_and(is_ky) {
            self.refuse_bare(level, bracket, problem);
        } else {
            self.found.warn(problem);
        }
        true
    }

    /// Brackets with no game may be a call of ours, a game's object, or a row among games.
    pub(super) fn audit_brackets(&mut self, level: &Level<'t>, bracket: Node<'t>) {
        let knight = bracket.items().find(|&item| !is_max_moves(item)).and_then(Pair::at);
        let is_begun = knight.and_then(Pair::next).is_some_and(|next| !next.is(Kind::Number));
        let is_ours = level.callee.is_some_and(is_max_moves) && bracket.text() == "(";
        let has_number = bracket.cells().take(2).any(|cell| cell.last.is(Kind::Number));
        let is_row = match level.callee {
            Some(_) => is_begun && self.is_like_games(level),
            None if self.waiting.has_rule(level.scopes.whole) || level.is_beside_game => false,
            None if level.row_of.is_some() => self.is_like_games(level),
            // A line of JSON, or of Python's tuples.
            None => {
                let is_record = bracket.text() == "{" || bracket.first_child().is_none();
                bracket.fills_line() && (is_record || is_begun) && !level.is_code
            }
        };
        let problem = level.callee.unwrap_or(bracket).span().with(bracket.span());
        if level.takes_game && (is_begun || is_ours && has_number) {
            self.refuse(level, bracket, problem.has(Cause::NotWhole));
        } else if (level.is_object || is_row) && self.knows(|known| known.has_game) {
            self.found.warn(problem.has(Cause::NotWhole));
        }
    }
}

/// Whether code changes this variable, or takes only some of it.
fn is_altered(word: Node) -> bool {
    let rest = &word.text_from()[word.text().len()..];
    let is_call = |method: Node| method.text().ends_with("()") || method.precedes(Kind::Open);
    let is_changed_by = |sign: Node| match sign.text() {
        "+=" | "-=" => true,
        "." => sign.joins_words() && sign.next().is_some_and(is_call),
        "=" => {
            word.text().ends_with(']')
                || sign.next().is_some_and(|sum| sum.precedes(Kind::Operator))
        }
        _ => false,
    };
    word.follows_text("del")
        || ["[", "++", "--"].iter().any(|sign| rest.starts_with(sign))
        || word.next().is_some_and(is_changed_by)
}

fn kx_after_ky(word: Node, name: Name) -> Option<Node> {
    (name == Name::Ky).then(|| word.after_commas())?.filter(|&kx| Name::of(kx) == Name::Kx)
}

/// The `1,2` of a link's `pawns=1,2`.
fn starts_row(value: Node) -> bool {
    value.is(Kind::Number) && number::is_in_row(value)
}

/// Whether only commas and layout part a game's last node from a later one.
fn is_next(game_end: Option<Node>, later: Node) -> bool {
    let next = game_end.filter(|end| end.shares_layer(later)).and_then(Node::after_commas);
    next.is_some_and(|next| next.start() == later.start())
}
