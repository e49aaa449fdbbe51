//! A call or a row with a variable for its list. That is the nearest list before it by that name.
//!
//! ```text
//! pawns = [[5,6],[7,8]]
//! maxMoves(3, 4, pawns)
//! ```

use crate::findings::Findings;
use crate::node::Node;
use crate::phrases::around::Around;
use crate::phrases::assignment::Assignment;
use crate::phrases::knight::Pair;
use crate::phrases::list::List;
use crate::phrases::names::Letters;
use crate::phrases::variables::{self, Variables};
use crate::tokens::Kind;

/// Places in the text.
#[derive(Clone, Copy)]
struct Use {
    write: u32,
    knight: u32,
    /// Whether only a game could stand there.
    is_sure: bool,
}

pub fn find(found: &mut Findings) {
    let mut uses = uses(found);
    // Each list is read once, however many use it.
    uses.sort_unstable_by_key(|used| used.write);
    for uses in uses.chunk_by(|a, b| a.write == b.write) {
        let write = found.tree.node_at(uses[0].write as usize);
        let Some(Ok(list)) = variables::value_of(write).map(List::at) else { continue };
        let mut definition = write.span().with(list.span);
        for used in uses.iter().filter(|used| used.is_sure || list.is_likely()) {
            let start = found.tree.node_at(used.knight as usize);
            let Some((pair, variable)) = arguments(start) else { continue };
            let span = start.span().with(variable.span());
            found.add(span, pair.knight(), &list);
            found.claim(span);
            // The list may have changed in a way that was not seen.
            found.pass_over(std::mem::take(&mut definition));
        }
    }
}

fn uses(found: &mut Findings) -> Vec<Use> {
    let mut variables = None;
    let mut uses = Vec::new();
    found.walk(|found, start, around| {
        let Some((_, variable)) = arguments(start).filter(|_| could_be_game(start, around)) else {
            return;
        };
        let variables = variables.get_or_insert_with(|| Variables::new(found.tree));
        if let Some(write) = variables.last_write(variable) {
            let (write, knight) = (write.start() as u32, start.start() as u32);
            uses.push(Use { write, knight, is_sure: around.takes_game() });
        }
    });
    uses
}

/// Any function may take two numbers and a variable, so only ours count, and rows.
fn could_be_game(start: Node, around: &Around) -> bool {
    let Some(before) = start.before() else { return false };
    let is_row = around.bracket.is_some() && around.call.is_none();
    let is_after_number = start.before_commas().is_some_and(|before| before.is(Kind::Number));
    let is_argument =
        matches!(before.kind(), Kind::Open | Kind::Comma) || before.text() == "max-moves";
    (around.takes_game() || is_row) && is_argument && !is_after_number
}

/// The knight, and the variable after it.
fn arguments(start: Node) -> Option<(Pair, Node)> {
    let pair = Pair::at(start)?;
    let mut variable = pair.last.after_commas().filter(|word| word.is(Kind::Word))?;
    if Letters::of(variable).is_pawns() {
        variable = Assignment::at(variable).map_or(variable, |argument| argument.value);
    }
    let is_whole = variable.is(Kind::Word) && !variable.text().contains(['[', '(']);
    let stands_alone =
        variable.after().is_none_or(|next| next.is(Kind::Comma) || variables::is_harmless(next));
    (is_whole && stands_alone).then_some((pair, variable))
}
