//! Reads a row by its header: a table's, or a test's.

use crate::cause::{Cause, Problem};
use crate::facts::json;
use crate::facts::list::{self, List, Piece};
use crate::facts::names::{Name, letters};
use crate::findings::{Findings, Severity};
use crate::node::Cell;
use crate::rules::{self, Saying, saying};
use crate::text::{Span, Text};
use crate::tokens::Kind;

pub struct Columns {
    names: Vec<Name>,
    kx: usize,
    ky: usize,
    positions: usize,
}

impl Columns {
    /// A header names each part once, and no rule twice.
    pub fn new(text: &Text, header: impl Iterator<Item = Span>) -> Option<Self> {
        let mut names: Vec<Name> = header.map(|cell| column_name(text, cell)).collect();
        let count = |wanted: Name| names.iter().filter(|&&name| name == wanted).count();
        let index = |part| names.iter().position(|&name| name == part).filter(|_| count(part) == 1);
        let (kx, ky, positions) = (index(Name::Kx)?, index(Name::Ky)?, index(Name::Positions)?);
        if [Name::Width, Name::Height, Name::ToMove].into_iter().any(|rule| count(rule) > 1) {
            return None;
        }
        // Beside a name that means nothing here, `first` may be a person's.
        for index in 0..names.len() {
            let mut neighbours = names.iter().take(index + 2).skip(index.saturating_sub(1));
            if names[index] == Name::First && neighbours.any(|&name| name == Name::Other) {
                names[index] = Name::Other;
            }
        }
        Some(Self { names, kx, ky, positions })
    }

    pub fn len(&self) -> usize {
        self.names.len()
    }

    /// Whether the order alone says as much as the header does.
    pub fn is_usual(&self) -> bool {
        (self.kx, self.ky, self.positions) == (0, 1, 2)
            && self.names[3..]
                .iter()
                .all(|&name| matches!(name, Name::Answer | Name::Label | Name::Other))
    }

    /// Whether any part's cell holds the right sort of thing. A spreadsheet's row of sums is no game.
    pub fn begins_game(&self, cells: &[Option<Cell>]) -> bool {
        let cell = |index: usize| cells.get(index).copied().flatten();
        let has_list = cell(self.positions).is_some_and(|cell| list::starts_like_list(cell.first));
        let has_bracket =
            cell(self.positions).and_then(|cell| list::bracket_after_type(cell.first));
        let title = cells.iter().flatten().next().map(|cell| cell.first.text());
        let is_sums = matches!(title, Some("total" | "sum")) && has_bracket.is_none();
        let has_number = [self.kx, self.ky].into_iter().filter_map(cell).any(is_number);
        cells.len() >= 3 && (has_list || has_number) && !is_sums
    }

    /// Takes the row's game and its rules, or reports why it has none.
    pub fn read(&self, found: &mut Findings, cells: &[Option<Cell>], severity: Severity) {
        let spans = cells.iter().flatten().map(|cell| cell.span());
        let Some(row) = spans.reduce(Span::with) else { return };
        let game = self.game(cells, row).and_then(|(knight, list)| found.add(row, knight, &list));
        if let Err(problem) = game {
            return found.report(severity, problem);
        }

        let mut sayings = Vec::new();
        for (index, cell) in cells.iter().enumerate() {
            let Some(cell) = *cell else { continue };
            match self.names.get(index) {
                None => found.warn(cell.span().has(Cause::NoColumn)),
                Some(&name) if name.is_part() || matches!(name, Name::Label | Name::Answer) => {}
                Some(&name) => {
                    let before = sayings.len();
                    sayings.extend(sayings_in(cell, name));
                    found.has_prose |= sayings.len() == before && name != Name::OtherSide;
                }
            }
        }
        let count = found.games.len();
        rules::apply(found, &sayings, count - 1..count, severity);
    }

    fn game(&self, cells: &[Option<Cell>], row: Span) -> Result<(Piece, List), Problem> {
        let cell = |index: usize, part| {
            cells.get(index).copied().flatten().ok_or(row.has(Cause::Missing(part)))
        };
        let number = |cell: Cell| {
            if is_number(cell) {
                json::number(cell.first)
            } else {
                Err(cell.span().has(Cause::NotPlain))
            }
        };
        let kx = cell(self.kx, "kx")?;
        let square = [number(kx)?, number(cell(self.ky, "ky")?)?];
        let Cell { first, last } = cell(self.positions, "positions")?;
        let list = json::list(first)?;
        match list.span.end() {
            end if end > last.span().end() => Err(first.has(Cause::NotAList)),
            end if end < last.span().end() && !last.is(Kind::Word) => {
                Err(last.has(Cause::OutOfPlace))
            }
            _ => Ok((Piece { span: kx.span(), square }, list)),
        }
    }
}

/// The cell's value under its column's name, or else what it spells out, as in `width=8 height=8`.
fn sayings_in(cell: Cell, name: Name) -> Vec<Saying> {
    match saying::named(cell.first, name, cell.first) {
        Some(saying) => vec![saying],
        None => saying::all_under(name, cell).collect(),
    }
}

fn is_number(cell: Cell) -> bool {
    cell.first.is(Kind::Number) && cell.first.start() == cell.last.start()
}

/// A header leaves no doubt that its `x` is the knight's.
fn column_name(text: &Text, cell: Span) -> Name {
    match letters(text.get(cell)).as_str() {
        _ if text.get(cell).contains(|c: char| c.is_ascii_digit() || c == ':') => Name::Other,
        "x" | "knightx" => Name::Kx,
        "y" | "knighty" => Name::Ky,
        "pawns" | "pawnpositions" => Name::Positions,
        // An index: `#`, or no name at all.
        "" => Name::Label,
        _ => Name::at(text, cell),
    }
}
