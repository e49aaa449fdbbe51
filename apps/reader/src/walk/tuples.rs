//! Names in a row, which say the order of some values, or of each of a test's rows.
//!
//! ```text
//! ky, kx = 4, 3
//! parametrize("expected,kx,ky,positions,width", [(4, 3, 4, [[5,6],[7,8]], 9), ...])
//! [["ky", "kx", "positions"], [4, 3, [[5,6],[7,8]]], ...]
//! ```

use super::Walk;
use super::level::Level;
use crate::cause::Cause;
use crate::facts::names::Name;
use crate::facts::{assignment, list};
use crate::findings::Severity;
use crate::node::{Cell, Node};
use crate::rules::saying;
use crate::rules::scope::LastGame;
use crate::tables::columns::Columns;
use crate::tokens::Kind;

impl<'t> Walk<'t, '_> {
    pub(super) fn tuple(&mut self, level: &mut Level<'t>, start: Node<'t>) -> bool {
        let Some((names, last)) = assignment::names_at(start) else { return false };
        self.values(level, &names, last) || self.rows(level, start, &names, last)
    }

    fn values(&mut self, level: &mut Level<'t>, names: &[Node<'t>], last_name: Node<'t>) -> bool {
        let is_ours = |&word: &Node| {
            matches!(
                Name::of(word),
                Name::Kx | Name::Ky | Name::Positions | Name::Width | Name::Height | Name::ToMove
            )
        };
        let values =
            names.iter().any(is_ours).then(|| assignment::values_after(last_name)).flatten();
        let Some((values, last)) = values.filter(|(values, _)| values.len() == names.len()) else {
            return false;
        };
        for (&word, value) in names.iter().zip(values) {
            let name = Name::of(word);
            let is_pawns = name == Name::Pawns && level.parts[word.layer()].has(Name::Ky);
            let is_part = (name.is_part() || is_pawns) && self.part(level, word, value);
            if let Some(saying) = saying::named(word, name, value).filter(|_| !is_part) {
                self.waiting.sayings.push(saying);
            }
        }
        self.take(names[0], last.span());
        true
    }

    fn rows(
        &mut self,
        level: &mut Level<'t>,
        start: Node<'t>,
        names: &[Node<'t>],
        last_name: Node<'t>,
    ) -> bool {
        let columns = Columns::new(start.whole_text(), names.iter().map(|name| name.span()));
        let Some((columns, first_row)) = columns.zip(first_row(last_name)) else { return false };
        if columns.is_usual() || !columns.begins_game(&cells(first_row)) {
            return false;
        }
        let severity = Severity::error_if(!start.is_commented() && !level.is_aside);
        let mut end = last_name.span();
        for row in first_row.onwards().filter(|row| row.is(Kind::Open)) {
            let cells = cells(row);
            if !columns.begins_game(&cells) {
                self.found.warn(row.span().has(Cause::NotWhole));
            } else {
                columns.read(
                    self.found,
                    &cells,
                    if row.shares_layer(start) { severity } else { Severity::Warning },
                );
            }
            end = row.span();
        }
        self.learnt.has_named_game = true;
        self.waiting.last_game = LastGame::default();
        self.found.has_prose = true;
        self.take(start, end);
        true
    }
}

/// The rows follow their header, or are in the brackets that do.
fn first_row(header_end: Node) -> Option<Node> {
    let next = list::bracket_after_type(header_end.after_commas()?)?;
    let inner = next.items().next().and_then(list::bracket_after_type);
    let is_row = header_end.is(Kind::Open) && header_end.follows(Kind::Open) && inner.is_none();
    if is_row { Some(next) } else { inner }
}

fn cells(row: Node) -> Vec<Option<Cell>> {
    const MOST: usize = 16;
    row.cells().take(MOST).map(Some).collect()
}
