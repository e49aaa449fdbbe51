//! Reads a row by its header, for the forms that have one.

use crate::findings::Findings;
use crate::node::Node;
use crate::phrases::knight::Knight;
use crate::phrases::list::{self, List};
use crate::phrases::names::{Letters, Name, Part};
use crate::phrases::number;
use crate::refusal::{Cause, Fault};
use crate::text::Span;
use crate::tokens::Kind;

/// A row's piece of text in one column.
#[derive(Clone, Copy)]
pub struct Cell<'t> {
    pub span: Span,
    /// Its first and last nodes, unless it is empty.
    pub ends: Option<(Node<'t>, Node<'t>)>,
}

impl<'t> Cell<'t> {
    pub fn first(&self) -> Option<Node<'t>> {
        self.ends.map(|(first, _)| first)
    }

    fn lone_number(&self) -> Option<Node<'t>> {
        let (first, last) = self.ends?;
        (first.is(Kind::Number) && first.start() == last.start()).then_some(first)
    }
}

pub struct Columns {
    names: Vec<Name>,
    /// Those whose cells spell rules out, as in `width=8 height=8`.
    spelt_rules: Vec<usize>,
    kx: usize,
    ky: usize,
    positions: usize,
}

impl Columns {
    /// A header names each part once, and no rule twice.
    pub fn new(header: impl Iterator<Item = Letters>) -> Option<Self> {
        let header: Vec<Letters> = header.collect();
        let names: Vec<Name> = header.iter().map(column_name).collect();
        let spells_rules = |&index: &usize| header[index].is_rules() && !names[index].may_be_rule();
        let spelt_rules = (0..names.len()).filter(spells_rules).collect();
        let count = |wanted: &Name| names.iter().filter(|&name| name == wanted).count();
        let is_single = |name: &&Name| {
            matches!(name, Name::Part(_) | Name::Width | Name::Height | Name::ToMove)
        };
        let index = |part| names.iter().position(|&name| name == Name::Part(part));
        let (kx, ky, positions) = (index(Part::Kx)?, index(Part::Ky)?, index(Part::Positions)?);
        let is_clear = names.iter().filter(is_single).all(|name| count(name) == 1);
        is_clear.then_some(Self { names, spelt_rules, kx, ky, positions })
    }

    /// Whether the order alone says as much as the header does.
    pub fn is_usual(&self) -> bool {
        (self.kx, self.ky, self.positions) == (0, 1, 2)
            && !self.names.iter().any(|name| name.may_be_rule())
    }

    /// Whether any part's cell holds the right sort of thing.
    pub fn is_row(&self, cells: &[Cell]) -> bool {
        let is_number = |index: usize| cells.get(index).and_then(Cell::lone_number).is_some();
        let first = cells.get(self.positions).and_then(Cell::first);
        cells.len() >= Part::ALL.len()
            && (is_number(self.kx)
                || is_number(self.ky)
                || first.is_some_and(list::starts_like_list))
    }

    /// Whether it has a cell for each column, and anything in them.
    pub fn fits(&self, cells: &[Cell]) -> bool {
        cells.len() == self.names.len() && cells.iter().any(|cell| cell.first().is_some())
    }

    /// A spreadsheet's last row, with sums where the numbers were.
    pub fn is_total(&self, cells: &[Cell]) -> bool {
        let title = cells.iter().find_map(Cell::first);
        let list =
            cells.get(self.positions).and_then(Cell::first).and_then(list::bracket_after_type);
        title.is_some_and(|title| matches!(title.text(), "total" | "sum")) && list.is_none()
    }

    /// Takes the row's game, or refuses the row. Cells past the header's are left unclaimed.
    pub fn read(&self, found: &mut Findings, cells: &[Cell]) {
        let cells = &cells[..cells.len().min(self.names.len())];
        let Some(row) = cells.iter().map(|cell| cell.span).reduce(Span::with) else { return };
        let start = cells.iter().find_map(Cell::first).map_or(row.start(), Node::start);
        let row = Span::new(start, row.end());
        let game = self.game(cells, row);
        match &game {
            Ok((knight, list)) => found.add(row, *knight, list),
            Err(fault) => found.refuse(*fault),
        }

        let count = game.ok().map(|(_, list)| list.pawns.len() as i32);
        for (index, (&name, cell)) in self.names.iter().zip(cells).enumerate() {
            if self.spelt_rules.contains(&index) {
                continue;
            }
            found.claim(cell.span);
            let Some(value) = cell.first() else { continue };
            match name {
                _ if name.may_be_rule() => found.rule_cells.push((name, value.start() as u32)),
                Name::Count if number::read(value).ok() != count => found.guess(),
                Name::Holder | Name::Other => found.guess(),
                _ => {}
            }
        }
    }

    fn game(&self, cells: &[Cell], row: Span) -> Result<(Knight, List), Fault> {
        let ends = |index: usize, part: Part| {
            let ends = cells.get(index).and_then(|cell| cell.ends);
            ends.ok_or(row.fault(Cause::Missing(part.name())))
        };
        let number = |index: usize, part: Part| {
            let (first, last) = ends(index, part)?;
            cells[index].lone_number().ok_or(first.span().with(last.span()).fault(Cause::NotPlain))
        };
        let knight = Knight::new(number(self.kx, Part::Kx)?, number(self.ky, Part::Ky)?);
        let (first, last) = ends(self.positions, Part::Positions)?;
        let list = List::at(first)?;
        match list.span.end() {
            end if end > cells[self.positions].span.end() => Err(first.fault(Cause::NotAList)),
            end if end < last.span().end() && !last.is(Kind::Word) => {
                Err(last.fault(Cause::OutOfPlace))
            }
            _ => Ok((knight, list)),
        }
    }
}

/// A header leaves no doubt that its `x` is the knight's.
fn column_name(letters: &Letters) -> Name {
    match letters.as_str() {
        "x" | "knightx" => Name::Part(Part::Kx),
        "y" | "knighty" => Name::Part(Part::Ky),
        "pawns" | "pawnpositions" => Name::Part(Part::Positions),
        // An index: `#`, or no name at all.
        "" => Name::Label,
        _ if letters.name() == Name::Other && letters.is_turn() => Name::SomePlayer,
        _ => letters.name(),
    }
}
