//! Whose a saying is.
//!
//! It waits until the end of the first of these that has a game: its line, its paragraph, its block, its
//! brackets, the whole text. A *block* is a YAML item, or what is under a heading such as `image:`,
//! `[image]` or `def draw():`. A saying that leaves a block or brackets about something else is only a
//! mention from then on.

use super::{Saying, Strength, apply};
use crate::cause::Cause;
use crate::facts::names::Name;
use crate::findings::{Findings, Severity};
use crate::node::Node;
use crate::text::Span;
use crate::tokens::Kind;
use crate::tree::MAX_DEPTH;

/// The indents that TOML's headings count as. `[case.rules]` is within its `[[case]]`, and ends with its
/// paragraph. Every other line is within both.
const OUTER_TABLE: isize = -2;
const INNER_TABLE: isize = -1;

/// Where a scope starts.
#[derive(Clone, Copy, Default)]
pub struct Mark {
    pub offset: usize,
    /// How many games come before it.
    pub games: usize,
}

/// The game that was found last.
#[derive(Clone, Copy, Default)]
pub struct LastGame {
    pub span: Span,
    /// Those of the scope that it was found in.
    pub brackets: Option<usize>,
    pub is_commented: bool,
    pub is_named: bool,
    /// Whether its named parts have lines of their own. Its paragraph is then its record.
    pub is_spread: bool,
}

/// The sayings that have no game yet, in the text's order.
#[derive(Default)]
pub struct Waiting {
    pub sayings: Vec<Saying>,
    pub last_game: LastGame,
}

impl Waiting {
    fn since(&self, mark: Mark) -> usize {
        self.sayings.partition_point(|saying| saying.span.start() < mark.offset)
    }

    /// Ends a scope. If it has games, they get its sayings. Returns whether it has.
    pub fn settle(&mut self, found: &mut Findings, mark: Mark, is_record: bool) -> bool {
        let games = mark.games..found.games.len();
        if games.is_empty() {
            return false;
        }
        let first = self.since(mark);
        if first < self.sayings.len() {
            if !self.last_game.is_commented {
                self.weaken(mark, |saying| saying.is_commented);
            }
            found.has_loose_rule |= !is_record;
            apply(found, &self.sayings[first..], games, Severity::error_if(is_record));
            self.sayings.truncate(first);
        }
        true
    }

    pub fn has_rule(&self, mark: Mark) -> bool {
        self.sayings[self.since(mark)..].iter().any(|saying| saying.strength == Strength::Rule)
    }

    /// Makes mentions of some sayings.
    pub fn weaken(&mut self, mark: Mark, is_chosen: impl Fn(&Saying) -> bool) {
        let first = self.since(mark);
        for saying in self.sayings[first..].iter_mut().filter(|saying| is_chosen(saying)) {
            saying.strength = Strength::Mention;
        }
    }
}

/// The scopes that are open directly within one pair of brackets, or in the whole text.
#[derive(Default)]
pub struct Scopes {
    /// Where the brackets open.
    pub brackets: Option<usize>,
    pub whole: Mark,
    pub line: Mark,
    paragraph: Mark,
    blocks: Vec<Block>,
    /// The indent of the items in a list of games, while that list lasts.
    rows: Option<isize>,
}

struct Block {
    /// It ends at a line with no more than this.
    indent: isize,
    start: Mark,
    outer_paragraph: Mark,
    holds_rules: bool,
    item: Option<Span>,
}

impl Scopes {
    /// The tables' `games` are read first, and only a rule for the whole text reaches them.
    pub fn in_text(games: usize) -> Self {
        Self { paragraph: Mark { offset: 0, games }, ..Self::default() }
    }

    /// `games` come before the brackets.
    pub fn in_brackets(offset: usize, games: usize) -> Self {
        let whole = Mark { offset, games };
        Self { brackets: Some(offset), whole, line: whole, paragraph: whole, ..Self::default() }
    }

    /// Ends the last line, and whatever else ends before the line that starts with `first`.
    pub fn start_line(
        &mut self,
        first: Node,
        follows_gap: bool,
        waiting: &mut Waiting,
        found: &mut Findings,
    ) {
        let here = Mark { offset: first.start(), games: found.games.len() };
        let heading = heading(first);
        let is_inner_table = matches!(heading, Some(Name::Rules | Name::Board));
        let indent = match heading {
            Some(_) if first.is(Kind::Open) && is_inner_table => INNER_TABLE,
            Some(_) if first.is(Kind::Open) => OUTER_TABLE,
            _ if follows_gap
                && self.blocks.last().is_some_and(|last| last.indent == INNER_TABLE) =>
            {
                INNER_TABLE
            }
            _ => first.indent() as isize,
        };
        self.end_blocks(indent, waiting, found);
        if follows_gap && !is_inner_table {
            self.end_paragraph(waiting, found);
            self.paragraph = here;
        }
        self.line = here;
        // Any other line that is indented no further ends a list.
        let item = item(first);
        self.rows.take_if(|rows| indent < *rows || indent == *rows && item.is_none());
        if let Some(name) = heading.filter(|_| self.blocks.len() < MAX_DEPTH) {
            self.blocks.push(Block {
                indent,
                start: here,
                outer_paragraph: std::mem::replace(&mut self.paragraph, here),
                holds_rules: item.is_none()
                    && (name.holds_rules() || name.is_pawns() || name == Name::Label),
                item,
            });
        }
    }

    /// Returns whether there was a game in any of them.
    pub fn end(&mut self, waiting: &mut Waiting, found: &mut Findings) -> bool {
        self.end_blocks(isize::MIN, waiting, found);
        self.end_paragraph(waiting, found);
        waiting.settle(found, self.whole, self.is_record(waiting.last_game))
    }

    fn end_blocks(&mut self, indent: isize, waiting: &mut Waiting, found: &mut Findings) {
        waiting.settle(found, self.line, waiting.last_game.brackets == self.brackets);
        // A bare `8x8` is in doubt only on its game's own line.
        waiting.weaken(self.line, |saying| {
            saying.strength == Strength::Doubt && saying.name_length == 0
        });
        while let Some(block) = self.blocks.pop_if(|block| block.indent >= indent) {
            self.end_paragraph(waiting, found);
            self.paragraph = block.outer_paragraph;
            if waiting.settle(found, block.start, false) {
                self.rows = block.item.map(|_| block.indent).or(self.rows);
            } else if !block.holds_rules {
                waiting.weaken(block.start, |_| true);
                if let Some(row) = block.item.filter(|_| self.rows == Some(block.indent)) {
                    found.warn(row.has(Cause::NotWhole));
                }
            }
        }
    }

    fn end_paragraph(&self, waiting: &mut Waiting, found: &mut Findings) {
        let game = waiting.last_game;
        let is_spread_here = game.is_spread && game.span.start() >= self.paragraph.offset;
        let is_record = is_spread_here || self.is_record(game);
        waiting.settle(found, self.paragraph, is_record);
    }

    fn is_record(&self, game: LastGame) -> bool {
        game.brackets == self.brackets && self.brackets.is_some()
    }
}

/// This line, if it starts a record in YAML's or TOML's list. Unlike Markdown's bullets, that has more lines.
fn item(first: Node) -> Option<Span> {
    let is_item = first.is(Kind::Bullet) || first.text_from().starts_with("[[");
    let last = first.rest_of_line().take_while(|_| is_item).last()?;
    let has_more = last.after().is_some_and(|next| {
        !next.follows(Kind::Bullet) && (first.is(Kind::Open) || next.indent() > first.indent())
    });
    let is_about_rules = first.next().is_some_and(|key| Name::of(key).holds_rules());
    (has_more && !is_about_rules).then(|| first.span().with(last.span()))
}

/// The name of the block that starts with this line, if one does.
fn heading(first: Node) -> Option<Name> {
    let next = first.next()?;
    match first.kind() {
        Kind::Bullet => {
            let is_key = next.is(Kind::Key) || next.precedes(Kind::Assign);
            is_key.then_some(Name::Holder)
        }
        Kind::Open if first.text() == "[" && next.is(Kind::Break) => {
            let bracket = first.first_child().filter(|inner| inner.is(Kind::Open)).unwrap_or(first);
            let path =
                bracket.items().take_while(|node| matches!(node.kind(), Kind::Word | Kind::Dot));
            path.last().filter(|name| name.next().is_none()).map(Name::of)
        }
        Kind::Word if first.text() == "def" => Some(Name::Other),
        Kind::Word if next.text() == ":" && next.ends_line() => {
            (next.after()?.indent() > first.indent()).then(|| Name::of(first))
        }
        _ => None,
    }
}
