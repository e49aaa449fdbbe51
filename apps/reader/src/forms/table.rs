//! CSV, TSV or Markdown, under a header that names the parts. Rules may have columns too.
//!
//! ```text
//! ky,kx,positions,to_move,expected
//! 4,3,"[[5,6],[7,8]]",bob,4
//! ```
//!
//! A table runs to the next header, or to the end of its brackets. A line that is no row of it is
//! left to the other forms.

use csv_core::{ReadFieldResult, Reader, ReaderBuilder};

use super::columns::{Cell, Columns};
use crate::findings::Findings;
use crate::node::Node;
use crate::phrases::names::Letters;
use crate::text::Span;
use crate::tokens::Kind;
use crate::tree::Tree;

const DELIMITERS: [u8; 4] = *b"|\t;,";
/// Any columns past these are passed over.
const MAX_COLUMNS: usize = 256;

struct Table {
    /// Which of `DELIMITERS` it has.
    dialect: usize,
    columns: Columns,
    header: Span,
    last_row_end: Option<usize>,
    end: usize,
}

pub fn find(found: &mut Findings) {
    let mut dialects = DELIMITERS.map(Dialect::new);
    let mut table: Option<Table> = None;
    let mut next_line = 0;
    found.walk(|found, node, around| {
        if node.start() < next_line || node.is(Kind::Break) {
            return;
        }
        let line = line_of(node);
        next_line = line.end();
        let end = around.bracket.map_or(found.tree.span(), Node::span).end();
        if let Some(new) = header(found.tree, &mut dialects, line, end) {
            table = Some(new);
        } else if let Some(table) = table.as_mut().filter(|table| node.start() < table.end) {
            let (cells, record_end) =
                dialects[table.dialect].record(found.tree, Span::new(line.start(), table.end));
            next_line = next_line.max(record_end);
            table.take(found, node, &cells, Span::new(line.start(), record_end));
        }
    });
}

impl Table {
    /// Reads a record, if it is a row. `first` is its first node.
    fn take(&mut self, found: &mut Findings, first: Node, cells: &[Cell], record: Span) {
        // Just under a row, even a record with no part in it is one.
        let is_under_row = self.last_row_end.is_some_and(|end| record.start() == end);
        if !(self.columns.is_row(cells) || is_under_row && self.columns.fits(cells)) {
            return;
        }
        if self.columns.is_total(cells) {
            return found.pass_over(record);
        }
        // A spreadsheet's `#N/A` is a cell. Only a row with a comment's margin is a comment.
        if !first.is_commented() || first.text_before().ends_with('#') {
            found.uncomment(record);
        }
        if self.last_row_end.replace(record.end()).is_none() {
            found.claim(self.header);
            found.uncomment(self.header);
        }
        self.columns.read(found, cells);
    }
}

fn line_of(node: Node) -> Span {
    let start = node.text_before().rfind('\n').map_or(0, |line_end| line_end + 1);
    let rest = node.text_from();
    Span::new(start, node.start() + rest.find('\n').unwrap_or(rest.len()))
}

fn header(tree: &Tree, dialects: &mut [Dialect], line: Span, end: usize) -> Option<Table> {
    let text = tree.tokens.text.get(line);
    if text.contains(['=', '{']) || !(text.contains("positions") || text.contains("pawns")) {
        return None;
    }
    let name = |cell: &Cell| {
        let text = tree.tokens.text.get(cell.span);
        let is_name = !text.contains(|c: char| c.is_ascii_digit() || c == ':');
        Letters::new(if is_name { text } else { "other" })
    };
    dialects.iter_mut().enumerate().find_map(|(dialect, reader)| {
        let columns = Columns::new(reader.record(tree, line).0.iter().map(name))?;
        Some(Table { dialect, columns, header: line, last_row_end: None, end })
    })
}

/// Cuts a record into cells. What is in a cell is then read from the tree, as in any other form.
struct Dialect {
    delimiter: u8,
    /// It is slow to build, and few texts need it.
    csv: Option<Box<Reader>>,
}

impl Dialect {
    fn new(delimiter: u8) -> Self {
        Self { delimiter, csv: None }
    }

    fn is_markdown(&self) -> bool {
        self.delimiter == b'|'
    }

    fn csv(&mut self) -> &mut Reader {
        let mut builder = ReaderBuilder::new();
        builder.delimiter(self.delimiter).quoting(!self.is_markdown());
        self.csv.get_or_insert_with(|| Box::new(builder.build()))
    }

    /// Reads the first record in `text`, and says where it ends.
    fn record<'t>(&mut self, tree: &'t Tree, text: Span) -> (Vec<Cell<'t>>, usize) {
        self.csv().reset();
        let mut cells = Vec::new();
        let mut at = text.start();
        let mut is_over = false;
        while !is_over && cells.len() < MAX_COLUMNS {
            let mut cell = Cell { span: Span::new(at, at), ends: None };
            // A list need not be in quotes: its commas part no cells.
            loop {
                let start = at;
                (at, is_over) = self.field(tree.text().as_bytes(), at, text.end());
                extend(&mut cell, tree, Span::new(start, at));
                if is_over || cell.ends.is_none_or(|(_, last)| last.span().end() <= at) {
                    break;
                }
            }
            // Markdown's first `|` is optional.
            if !(self.is_markdown() && cell.span.start() == text.start() && cell.ends.is_none()) {
                cells.push(cell);
            }
        }
        (cells, at)
    }

    /// Says where the field at `at` ends, and whether its record does too.
    fn field(&mut self, text: &[u8], mut at: usize, end: usize) -> (usize, bool) {
        loop {
            let (result, used, _) = self.csv().read_field(&text[at..end], &mut [0; 64]);
            at += used;
            match result {
                ReadFieldResult::Field { record_end } => return (at, record_end),
                ReadFieldResult::End => return (at, true),
                ReadFieldResult::InputEmpty | ReadFieldResult::OutputFull => {}
            }
        }
    }
}

fn extend<'t>(cell: &mut Cell<'t>, tree: &'t Tree, field: Span) {
    cell.span = cell.span.with(field);
    let mut done = cell.ends.map_or(0, |(_, last)| last.span().end());
    for node in tree.nodes_in(field) {
        if node.start() >= done && !matches!(node.kind(), Kind::Comma | Kind::Break | Kind::Close) {
            cell.ends = Some((cell.first().unwrap_or(node), node));
            done = node.span().end();
        }
    }
}
