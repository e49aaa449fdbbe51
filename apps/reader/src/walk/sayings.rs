//! How far to trust what is said of the rules, by where it stands.

use knight_pawns::Player;

use super::Walk;
use super::level::Level;
use crate::cause::Cause;
use crate::facts::assignment;
use crate::facts::names::{Name, is_max_moves};
use crate::node::{Cell, Node};
use crate::rules::Strength::{Doubt, Mention, Rule};
use crate::rules::{Saying, Setting, saying};
use crate::tokens::Kind;

impl<'t> Walk<'t, '_> {
    pub(super) fn saying(
        &mut self,
        level: &Level<'t>,
        node: Node<'t>,
        name: Name,
        follows_game: bool,
    ) -> bool {
        // The strings of a game's other keys may hold anything, even the same game again.
        if level.is_object && node.is_string() {
            let key = node.before().map_or(Name::Other, Name::of);
            self.waiting.sayings.extend(saying::all_under(key, Cell { first: node, last: node }));
            self.found.has_prose = true;
            return true;
        }
        // In `Alice takes (6,6).⏎Bob to move`, play is under way.
        let is_narration = self.follows_prose(node) && node.text_from().starts_with("bob to move");
        let stands_apart = follows_game || node.starts_line() && !is_narration;
        let saying = saying::at(node, name, stands_apart)
            .or_else(|| argument(level, node, follows_game))
            .or_else(|| saying::lone_bob(node));
        let Some(mut saying) = saying else { return self.rules_of_variable(level, node) };
        // `test("within 8x8", ...)`
        let is_title = level.bracket.is_some() && node.is(Kind::Number) && saying.strength == Doubt;
        if is_title || self.is_explaining && level.is_in_sentence && !level.takes_game {
            saying.strength = Mention;
        }
        self.waiting.sayings.push(saying);
        self.found.has_prose |= saying.strength != Rule && name != Name::OtherSide;
        // Any other value may be the start of a game, as in `Board: 5 5 [[1,1]]`.
        let is_sure =
            !matches!(saying.setting, Setting::Side(_) | Setting::BadSide | Setting::BadPlayer);
        let is_whole = is_sure && !assignment::is_chained(node);
        self.take(node, if is_whole { saying.span } else { node.span() });
        true
    }

    /// `new Solver(3, 4, [[5,6]], options)`, or `{ ...options }` there.
    fn rules_of_variable(&mut self, level: &Level<'t>, word: Node<'t>) -> bool {
        let is_argument = level.has_game && level.bracket.is_some()
            || level.is_beside_game && word.follows(Kind::Dot);
        let variable = is_argument.then(|| self.variables.get(word)).flatten();
        let rules = variable.map_or(&[][..], |variable| variable.rules());
        if rules.is_empty() || !word.ends_item() {
            return false;
        }
        let here = |rule: &Saying| Saying { span: word.span(), name_length: 0, ..*rule };
        self.waiting.sayings.extend(rules.iter().map(here));
        self.found.warn(word.span().has(Cause::Variable));
        true
    }

    /// What brackets with no game say is a rule for one outside them only if they are about it.
    pub(super) fn sayings_without_game(
        &mut self,
        outer: &Level<'t>,
        level: &Level<'t>,
        bracket: Node<'t>,
        follows_game: bool,
    ) {
        let mut scope = level.scopes.whole;
        // `Solver(kx, ky, positions, width=8)`
        if level.takes_game && self.waiting.last_game.is_named && self.waiting.has_rule(scope) {
            self.found.warn(bracket.span().has(Cause::Variable));
            scope.games -= 1;
            self.waiting.settle(self.found, scope, false);
        } else if !is_about_game(outer, bracket, follows_game) {
            self.waiting.weaken(scope, |_| true);
        }
    }
}

/// An argument with no name is a rule only in a call that takes a game.
fn argument(level: &Level, node: Node, follows_game: bool) -> Option<Saying> {
    let is_item = level.bracket.is_some() && node.starts_item();
    let saying =
        (is_item || follows_game && !node.starts_line()).then(|| saying::argument(node))??;
    let takes_sides = level.takes_game && !level.callee.is_some_and(is_max_moves);
    match saying.setting {
        Setting::Board(..) => (takes_sides && follows_game).then_some(saying),
        _ if level.takes_game => Some(saying),
        setting => (setting == Setting::ToMove(Player::Bob)).then(|| saying.at_most(Doubt)),
    }
}

/// It is if it has a name such as `rules`, is an argument of the game's call, or stands by itself.
fn is_about_game(outer: &Level, bracket: Node, follows_game: bool) -> bool {
    let is_in_head =
        |node: &Node| matches!(node.kind(), Kind::Word | Kind::Key | Kind::Assign | Kind::Dot);
    let backwards = || bracket.before().into_iter().flat_map(Node::backwards);
    let head = || backwards().take(4).take_while(is_in_head);
    let is_named = head().any(|node| matches!(node.kind(), Kind::Key | Kind::Assign));
    let is_in_call = outer.bracket.is_some_and(|call| call.text() == "(");
    let is_argument = outer.takes_game || outer.has_game && is_in_call;
    let stands_alone = follows_game || bracket.starts_line() && !bracket.is_body();
    head().map(Name::of).any(|name| name.holds_rules() || name == Name::SomeSide)
        || is_argument && !is_named
        || head().next().is_none() && stands_alone
}
