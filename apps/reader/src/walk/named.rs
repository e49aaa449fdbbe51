//! The three parts by name, in any order, within the same brackets. Other things may stand between.
//!
//! ```text
//! {"positions": [[5, 6]], "id": 7, "kx": 3, "ky": 4}        ky: 4⏎kx: 3⏎pawns:⏎  - [5, 6]
//! ```

use super::Walk;
use super::level::Level;
use crate::cause::{Cause, Problem};
use crate::facts::list::{self, List, Piece};
use crate::facts::names::Name;
use crate::facts::pair::Pair;
use crate::facts::{assignment, block_list, json, number};
use crate::node::Node;
use crate::tokens::Kind;

/// The parts of one game, as they come.
#[derive(Default)]
pub struct Parts<'t> {
    given: Vec<Part<'t>>,
    /// That of `positions`. Until that comes, the first list of any name after a whole knight.
    list: Option<(List, Node<'t>)>,
}

struct Part<'t> {
    name: Name,
    word: Node<'t>,
    /// The last node of its value.
    last: Node<'t>,
    /// Where its line starts.
    line: usize,
    /// Prose and code may speak of a part and begin no game: `with kx = 0`, `self.kx = 0`.
    is_in_sentence: bool,
}

impl<'t> Parts<'t> {
    fn get(&self, name: Name) -> Option<&Part<'t>> {
        self.given.iter().find(|part| part.name == name)
    }

    pub fn has(&self, name: Name) -> bool {
        self.get(name).is_some()
    }

    /// Whether the last part's value is just before this node, on its line.
    pub fn runs_into(&self, node: Node) -> bool {
        let last = self.given.last().filter(|part| !part.is_in_sentence);
        let before = node.backwards().skip(1).find(|before| !before.is(Kind::Comma));
        last.zip(before).is_some_and(|(part, before)| part.last.start() == before.start())
    }

    /// Keeps a list that has some other name, if a knight waits for one.
    pub fn offer(&mut self, bracket: Node<'t>, list: &List) -> bool {
        // Not a key's list, `more + [[5,6]]` or `queue.push([[5,6]])`.
        let is_for_other_use = |before: Node| match before.kind() {
            Kind::Operator => before.text() != ">>",
            kind => kind == Kind::Key || before.follows(Kind::Dot) && before.text() != "of",
        };
        let is_wanted = self.knight().is_some() && self.list.is_none();
        let is_kept = is_wanted && !bracket.previous().is_some_and(is_for_other_use);
        if is_kept {
            self.list = Some((list.clone(), bracket));
        }
        is_kept
    }

    fn knight(&self) -> Option<Result<Piece, Problem>> {
        let (kx, ky) = (self.get(Name::Kx)?, self.get(Name::Ky)?);
        let read = |part: &Part| {
            let read = if part.word.is(Kind::Key) { json::number } else { number::read };
            read(part.last.unquoted())
        };
        Some(read(kx).and_then(|x| Ok(Piece { span: kx.last.span(), square: [x, read(ky)?] })))
    }
}

impl<'t> Walk<'t, '_> {
    pub(super) fn named(&mut self, level: &mut Level<'t>, word: Node<'t>, name: Name) -> bool {
        let has_knight = || level.parts[word.layer()].knight().is_some();
        let is_wanted = name.is_part() || name == Name::Pawns && !level.is_object && has_knight();
        let value = is_wanted.then(|| assignment::value_of(word)).flatten();
        value.is_some_and(|value| self.part(level, word, value))
    }

    /// Takes a part, unless its value is not written out.
    pub(super) fn part(&mut self, level: &mut Level<'t>, word: Node<'t>, value: Node<'t>) -> bool {
        let (name, list) = match Name::of(word) {
            name if name.is_pawns() => match self.positions(level, word, value) {
                Some(list) => (Name::Positions, Some(list)),
                None => return self.is_taken(word),
            },
            name if value.unquoted().is(Kind::Number) => (name, None),
            _ => return false,
        };
        let last = list.as_ref().map_or(value, |list| list.last_node(value));
        self.take(word, if assignment::is_chained(word) { word.span() } else { last.span() });

        let (layer, line) = (word.layer(), level.scopes.line.offset);
        if level.parts[layer].has(name) {
            // A kx or ky that this line has given since then belongs to the new game.
            let is_new = |part: &mut Part| {
                part.line == line && ![name, Name::Positions].contains(&part.name)
            };
            let new = level.parts[layer].given.pop_if(is_new);
            self.give_up_parts(level, layer);
            level.parts[layer].given.extend(new);
        }
        let is_in_sentence =
            word.is(Kind::Word) && level.is_in_sentence || word.text_before().ends_with("self.");
        let parts = &mut level.parts[layer];
        parts.given.push(Part { name, word, last, line, is_in_sentence });
        if let Some((spare, _)) = list.and_then(|list| parts.list.replace((list, last))) {
            self.found.warn(spare.span.has(Cause::NoKnight));
        }
        if parts.given.len() == 3 {
            self.give_up_parts(level, layer);
        }
        true
    }

    fn positions(&mut self, level: &mut Level<'t>, word: Node, value: Node) -> Option<List> {
        let parts = &mut level.parts[word.layer()];
        let saved = word.is(Kind::Key).then(|| json::list(value).ok()).flatten();
        let list = match saved.map_or_else(|| List::assigned(value), Ok) {
            Ok(list) => list,
            Err(problem) => {
                let bracket = list::bracket_after_type(value).unwrap_or(value);
                // Not `positions[0] = [5,6]`, nor `positions = make(5, 6)`.
                let is_pair = Pair::in_brackets(value).is_some() && !word.text().ends_with(']');
                let is_list = is_pair || list::starts_like_list(bracket);
                if is_list && self.holds_no_game(bracket) || block_list::read(value).is_some() {
                    *parts = Parts::default();
                    self.refuse(level, word, problem);
                    self.take(word, bracket.span());
                }
                return None;
            }
        };
        // Code may start with `positions = []`, or keep a list for a later call.
        let is_part = |node: Node| Name::of(node).is_part() && assignment::value_of(node).is_some();
        let is_alone = || !word.is(Kind::Key) && !word.onwards().skip(1).take(8).any(is_part);
        let is_idle = || list.pawns.is_empty() && is_alone() || self.is_followed(&list);
        (!parts.given.is_empty() || !is_idle()).then_some(list)
    }

    /// Makes a game of the parts that wait, or else reports them. No more will come.
    pub(super) fn give_up_parts(&mut self, level: &mut Level<'t>, layer: usize) {
        let parts = std::mem::take(&mut level.parts[layer]);
        let (Some(first), Some(latest)) = (parts.given.first(), parts.given.last()) else { return };
        let (Some(knight), Some((list, list_end))) = (parts.knight(), &parts.list) else {
            let missing = [(Name::Kx, "kx"), (Name::Ky, "ky")];
            let missing = missing.into_iter().find(|&(name, _)| !parts.has(name));
            let cause = Cause::Missing(missing.map_or("positions", |(_, part)| part));
            let problem = first.last.span().has(cause);
            if first.is_in_sentence {
                return self.found.warn(problem);
            }
            return self.refuse(level, first.word, problem);
        };
        let last = if parts.has(Name::Positions) { latest.last } else { *list_end };
        // `self.kx = 0⏎self.ky = 0⏎self.positions = []`
        let is_field = first.is_in_sentence && first.word.follows(Kind::Dot);
        if list.pawns.is_empty() && is_field && !self.has_no_rival() {
            return self.found.warn(first.word.span().with(last.span()).has(Cause::Unlikely));
        }
        if !parts.has(Name::Positions) {
            self.found.warn(list.span.has(Cause::Unnamed));
        }
        // The lines between a game's parts are the game's own.
        level.scopes.line.offset = first.line;
        if let Err(problem) = self.add(level, [first.word, last], knight, list) {
            self.refuse(level, first.word, problem);
        }
    }
}
