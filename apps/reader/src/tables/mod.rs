//! CSV, TSV and Markdown. In a table with a header, only the header says where a game is.
//!
//! ```text
//! ky,kx,positions,to_move,expected
//! 4,3,"[[5,6],[7,8]]",bob,4
//! ```
//!
//! A header that names the parts holds until the next such header, or a line that closes some brackets.
//! Any other header holds for as long as the lines under it have as many cells.

pub mod columns;
mod records;

use fixedbitset::FixedBitSet;

use crate::cause::Cause;
use crate::findings::{Findings, Severity};
use crate::node::Cell;
use crate::text::{Span, Text};
use crate::tokens::{Kind, Tokens};
use crate::tree::Tree;
use columns::Columns;
use records::{DELIMITERS, Dialect, Record};

/// Where the tables are in a text.
#[derive(Default)]
pub struct Places {
    /// The characters of the headers and rows that were read.
    pub taken: FixedBitSet,
    /// Where the cells start, in tables whose headers do not name the parts.
    pub cell_starts: FixedBitSet,
}

impl Places {
    fn take(&mut self, span: Span) {
        self.taken.grow(span.end());
        self.taken.insert_range(span.range());
    }
}

pub fn read(text: &Text, found: &mut Findings) -> Places {
    let places = Places::default();
    let source = text.as_str();
    // A table has two lines, and its readers are slow to build.
    if !source.trim().contains('\n') {
        return places;
    }
    let dialects = DELIMITERS.map(Dialect::new);
    let mut tables =
        Tables { text, places, dialects, of_games: None, of_others: None, follows_gap: true };
    let mut start = 0;
    while let Some(line) = source[start..].split_inclusive('\n').next() {
        start = tables.take(found, Span::new(start, start + line.len()));
    }
    tables.places
}

struct Tables<'t> {
    text: &'t Text,
    places: Places,
    dialects: [Dialect; DELIMITERS.len()],
    of_games: Option<GameTable>,
    /// Its dialect, and how many columns it has.
    of_others: Option<(usize, usize)>,
    follows_gap: bool,
}

struct GameTable {
    dialect: usize,
    columns: Columns,
    /// Until it has a row. A header with none is only prose.
    header: Option<Span>,
    /// Where its header or its last row ends.
    end: usize,
}

impl Tables<'_> {
    /// Takes a line, or the record that starts on it. Returns where that ends.
    fn take(&mut self, found: &mut Findings, line: Span) -> usize {
        let words = self.text.get(line);
        let follows_gap = std::mem::replace(&mut self.follows_gap, words.trim().is_empty());
        if words.trim_start_matches([' ', '\t', '"', '`']).starts_with([')', ']', '}']) {
            self.of_games = None;
        }
        // A line that is drawn between rows.
        if words.contains('-') && words.trim().bytes().all(|byte| b"-+".contains(&byte)) {
            return line.end();
        }
        let of_others = self.of_others.take();
        // A cell in quotes may go on to a later line.
        if !words.starts_with('"') && !words.bytes().any(|byte| DELIMITERS.contains(&byte)) {
            return line.end();
        }
        if let Some(table) = self.header_of_games(line) {
            self.of_games = Some(table);
            return line.end();
        }
        if let Some(end) = of_others.and_then(|table| self.other_row(table, line)) {
            return end;
        }
        if follows_gap || self.of_games.is_none() {
            self.of_others = self.other_header(line);
        }
        match self.of_others {
            Some(_) => line.end(),
            // The rest of a line that has too many cells is no row of its own.
            None => self.game_row(found, line).unwrap_or_default().max(line.end()),
        }
    }

    /// The line's cells in each dialect that it could be a header of.
    fn cuts(&mut self, line: Span) -> impl Iterator<Item = (usize, Record)> {
        let words = self.text.get(line);
        let is_closed = words.matches(['(', '[']).count() == words.matches([')', ']']).count();
        let is_header = is_closed && !words.contains(['=', '{']);
        let dialects = self.dialects.iter_mut().enumerate();
        dialects
            .filter(move |&(index, _)| is_header && words.as_bytes().contains(&DELIMITERS[index]))
            .map(move |(index, dialect)| (index, dialect.record(words)))
    }

    fn header_of_games(&mut self, line: Span) -> Option<GameTable> {
        let text = self.text;
        if !["positions", "pawns"].iter().any(|name| text.get(line).contains(name)) {
            return None;
        }
        self.cuts(line).find_map(|(dialect, record)| {
            let cells = record
                .cells
                .iter()
                .map(|cell| Span::new(line.start() + cell.start, line.start() + cell.end));
            Some(GameTable {
                dialect,
                columns: Columns::new(text, cells)?,
                header: Some(line),
                end: line.end(),
            })
        })
    }

    /// Each of its cells has a name, but the first may have none.
    fn other_header(&mut self, line: Span) -> Option<(usize, usize)> {
        if self.text.get(line).contains('[') {
            return None;
        }
        let is_name =
            |cell: &str| cell.starts_with(|c: char| !c.is_ascii_digit() && !"(-".contains(c));
        let (dialect, record) = self.cuts(line).next()?;
        let is_header = record
            .texts()
            .enumerate()
            .all(|(index, cell)| is_name(cell) || index == 0 && cell.is_empty());
        (is_header && record.cells.len() > 1).then_some((dialect, record.cells.len()))
    }

    fn other_row(&mut self, (dialect, columns): (usize, usize), line: Span) -> Option<usize> {
        let record = self.dialects[dialect].record(self.text.get(line));
        if record.cells.len() != columns {
            return None;
        }
        for cell in &record.cells {
            let margin = record.text[cell.clone()].find(|c| !" \t\"'`*".contains(c));
            self.places
                .cell_starts
                .grow_and_insert(line.start() + cell.start + margin.unwrap_or(0));
        }
        self.of_others = Some((dialect, columns));
        Some(line.end())
    }

    /// A line that is no row is left to the walk.
    fn game_row(&mut self, found: &mut Findings, line: Span) -> Option<usize> {
        let table = self.of_games.as_mut()?;
        let record = self.dialects[table.dialect].record(&self.text.as_str()[line.start()..]);
        let span = Span::new(line.start(), line.start() + record.text.len());
        let text = Text::new(&record.text);
        let Ok(tree) = Tree::new(Tokens::new(&text)) else { return Some(span.end()) };
        // Further down, a line that leaves brackets open starts something else.
        if table.end != span.start() && tree.tokens.kinds.contains(&Kind::Unclosed) {
            return None;
        }
        let cells: Vec<Option<Cell>> =
            record.cells.iter().map(|cell| cell_of(&tree, cell)).collect();

        if table.columns.begins_game(&cells) {
            let is_comment =
                ["# ", "//"].iter().any(|mark| record.text.trim_start().starts_with(mark));
            found.origin = span.start();
            table.columns.read(found, &cells, Severity::error_if(!is_comment));
            found.origin = 0;
            if let Some(header) = table.header.take() {
                self.places.take(header);
            }
        } else if !is_idle_row(table, &record, span) {
            return Some(span.end());
        } else if record.text.contains(|c: char| !" \n-:".contains(c)) {
            found.warn(span.has(Cause::NotWhole));
        }
        table.end = span.end();
        self.places.take(span);
        Some(span.end())
    }
}

/// Whether a record that begins no game is a row all the same. With brackets, it may be a game in some
/// other form.
fn is_idle_row(table: &GameTable, record: &Record, span: Span) -> bool {
    let is_in_place = table.end == span.start() || record.cells.len() == table.columns.len();
    is_in_place && record.cells.len() > 1 && !record.text.contains(['[', '(', '{', '='])
}

fn cell_of<'t>(tree: &'t Tree<'t>, cell: &std::ops::Range<usize>) -> Option<Cell<'t>> {
    let first =
        tree.nodes_in(Span::new(cell.start, cell.end)).find(|node| !node.is(Kind::Close))?;
    let nodes = first.onwards().take_while(|node| node.start() < cell.end);
    Cell::of(nodes.filter(|node| !matches!(node.kind(), Kind::Comma | Kind::Break)))
}
