//! A row among games that starts as they do, and is none.
//!
//! ```text
//! cases = [(1, 1, [[0,0]], 4), (0, 0, [[MAX, MAX]], 34)]
//! check(1, 1, [[0,0]]); check(0, 0, far_pawns());
//! ```

use super::calls::has_knight_and_more;
use crate::findings::Findings;
use crate::node::Node;
use crate::phrases::around::Call;
use crate::phrases::names::{Letters, Name, Part};
use crate::refusal::Cause;
use crate::tokens::Kind;

/// How deep in its row a game may be, as in `{name: "a", args: args{3, 4, far}}`.
const DEPTH: usize = 2;

pub fn check(found: &mut Findings) {
    level(found, found.tree.node_from(0), false);
}

/// How a row with a game is written.
#[derive(Clone, Copy)]
struct Model<'t> {
    shape: (Letters, &'t str),
    /// Whether the game's parts are the row's own items.
    is_flat: bool,
}

fn level<'t>(found: &mut Findings<'t>, first: Option<Node<'t>>, is_in_brackets: bool) {
    let brackets = || first.into_iter().flat_map(Node::onwards).filter(|node| node.is(Kind::Open));
    // Each row is held against the last good one, or else the first.
    let Some(mut model) = brackets().find_map(|row| Model::of(found, row)) else { return };
    for row in brackets() {
        if let Some(new) = Model::of(found, row) {
            model = new;
            level(found, row.first_child(), true);
        } else if !found.is_claimed(row)
            && shape(row) == model.shape
            && model.is_like(row, is_in_brackets)
        {
            found.refuse(row.span().fault(Cause::NotWholeRow));
        }
    }
}

impl<'t> Model<'t> {
    fn of(found: &Findings, row: Node<'t>) -> Option<Self> {
        found.games.any_within(row.span()).then(|| {
            let start = found.games.span(found.games.ending_in(row.span()).start).start();
            Self { shape: shape(row), is_flat: row.items().any(|item| item.start() == start) }
        })
    }

    fn is_like(self, row: Node, is_in_brackets: bool) -> bool {
        let start = Call::of(row).map_or(row, |call| path_start(call.name));
        let is_in_table = is_in_brackets
            && start.starts_item()
            && start.before().is_some_and(|before| before.text() != ";");
        if is_in_table {
            return starts_game_within(row, DEPTH) || self.is_flat && has_values(row);
        }
        // Prose has tuples too, but not at the start of a line.
        let is_statement = Call::of(row).is_some() || row.starts_line();
        self.is_flat && is_statement && has_knight_and_more(row)
    }
}

/// Its function, and its sort of bracket.
fn shape(row: Node<'_>) -> (Letters, &str) {
    (Call::of(row).map(|call| call.letters).unwrap_or_default(), row.text())
}

/// The `pytest` of `pytest.param`, or the `new` of `new Case`.
fn path_start(name: Node) -> Node {
    const LONGEST: usize = 4;
    let is_in_path = |node: &Node| matches!(node.kind(), Kind::Word | Kind::Dot);
    name.backwards().take(LONGEST).take_while(is_in_path).last().unwrap_or(name)
}

fn starts_game_within(row: Node, depth: usize) -> bool {
    let names_part = |item: Node| {
        (matches!(Name::of(item), Name::Part(Part::Kx) | Name::Answer)
            || Letters::of(item).is_pawns())
            && (item.is(Kind::Key) || item.precedes(Kind::Assign))
    };
    let holds_game = |item: Node| {
        depth > 1 && item.is(Kind::Open) && !item.is_string() && starts_game_within(item, depth - 1)
    };
    has_knight_and_more(row) || row.items().any(|item| names_part(item) || holds_game(item))
}

/// Whether it has three unnamed values, and a number among them. A header has no number.
fn has_values(row: Node) -> bool {
    let is_named = row.items().any(|item| matches!(item.kind(), Kind::Key | Kind::Assign));
    !is_named && row.arguments().nth(2).is_some() && row.items().any(|item| item.is(Kind::Number))
}
