//! Cuts CSV, TSV or Markdown into records, and their cells.

use std::ops::Range;

use csv_core::{ReadFieldResult, Reader, ReaderBuilder};

pub const DELIMITERS: [u8; 4] = *b"|\t;,";
/// A longer record is cut short, and so fits no header.
const MAX_CELLS: usize = 256;

#[derive(Default)]
pub struct Record {
    /// As long as its source. Each cell is where it was, but unquoted, and a line end follows it.
    pub text: String,
    pub cells: Vec<Range<usize>>,
}

impl Record {
    pub fn cell(&self, index: usize) -> &str {
        self.cells.get(index).map_or("", |cell| self.text[cell.clone()].trim())
    }

    pub fn texts(&self) -> impl Iterator<Item = &str> {
        (0..self.cells.len()).map(|index| self.cell(index))
    }
}

pub struct Dialect {
    delimiter: u8,
    csv: Reader,
}

impl Dialect {
    pub fn new(delimiter: u8) -> Self {
        let csv = ReaderBuilder::new().delimiter(delimiter).quoting(delimiter != b'|').build();
        Self { delimiter, csv }
    }

    /// Reads the record that `source` starts with.
    pub fn record(&mut self, source: &str) -> Record {
        self.csv.reset();
        let mut record = Record::default();
        // The cells in which the brackets that are still open start.
        let mut open = Vec::new();
        let mut is_over = false;
        while !is_over && record.cells.len() < MAX_CELLS {
            let start = record.text.len();
            let is_quoted = source[start..].starts_with('"') && self.delimiter != b'|';
            is_over = self.field(source, &mut record.text, is_quoted);
            let is_escaped = self.delimiter == b'|' && source[..start].ends_with("\\|");

            // A list need not be in quotes: the delimiters within brackets part no cells.
            let mut cell = record.cells.len() - usize::from(is_escaped);
            for byte in record.text[start..].bytes().filter(|_| !is_quoted) {
                match byte {
                    b'[' | b'(' | b'{' => open.push(cell),
                    b']' | b')' | b'}' => cell = open.pop().unwrap_or(cell).min(cell),
                    _ => {}
                }
            }
            let first = record.cells.get(cell).map_or(start, |cell| cell.start);
            for joined in record.cells.drain(cell..) {
                record
                    .text
                    .replace_range(joined.end - 1..joined.end, &source[joined.end - 1..joined.end]);
            }
            record.cells.push(first..record.text.len());
        }
        if self.delimiter == b'|' {
            drop_margins(&mut record);
        }
        record
    }

    /// Adds the next field to `text`, padded to its length in `source`. Returns whether it is the last.
    fn field(&mut self, source: &str, text: &mut String, is_quoted: bool) -> bool {
        let mut at = text.len();
        text.extend(is_quoted.then_some(' '));
        loop {
            let mut output = [0; 64];
            let (result, used, made) = self.csv.read_field(&source.as_bytes()[at..], &mut output);
            at += used;
            text.extend(output[..made].iter().copied().map(char::from));
            let is_last = match result {
                ReadFieldResult::Field { record_end } => record_end,
                ReadFieldResult::End => true,
                ReadFieldResult::InputEmpty | ReadFieldResult::OutputFull => continue,
            };
            let padding = at - text.len();
            text.extend((1..=padding).map(|place| if place == padding { '\n' } else { ' ' }));
            return is_last;
        }
    }
}

/// Markdown's first and last `|` are optional.
fn drop_margins(record: &mut Record) {
    if record.cell(record.cells.len() - 1).is_empty() {
        record.cells.pop();
    }
    if !record.cells.is_empty() && record.cell(0).is_empty() {
        record.cells.remove(0);
    }
}
