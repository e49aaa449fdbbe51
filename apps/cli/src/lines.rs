//! Cuts a stream into lines of text. It never waits for a byte past the line that it is asked for.

use std::io::{self, BufRead};

use encoding_rs::{Decoder, UTF_8};
use reader::MAX_BYTES;

pub struct Line<'a> {
    /// Counted from 1.
    pub number: u64,
    /// Without its line feed. A line of more than `MAX_BYTES` has no text.
    pub text: Option<&'a str>,
}

pub struct Lines<R> {
    source: R,
    /// For UTF-8, or UTF-16 with a BOM. It is `None` once the source has ended.
    decoder: Option<Decoder>,
    /// What has been decoded, of which the first `used` bytes have gone into lines.
    chunk: String,
    used: usize,
    line: String,
    number: u64,
}

impl<R: BufRead> Lines<R> {
    pub fn new(source: R) -> Self {
        let (chunk, line) = (String::with_capacity(64 << 10), String::new());
        Self { source, decoder: Some(UTF_8.new_decoder()), chunk, used: 0, line, number: 0 }
    }

    /// A line that is too long is returned as soon as that is known. The next call skips the rest of it.
    pub fn next(&mut self) -> io::Result<Option<Line<'_>>> {
        while self.is_too_long() {
            self.read_line()?;
        }
        if !self.read_line()? {
            return Ok(None);
        }
        self.number += 1;
        Ok(Some(Line { number: self.number, text: (!self.is_too_long()).then_some(&self.line) }))
    }

    fn is_too_long(&self) -> bool {
        self.line.len() > MAX_BYTES
    }

    /// Reads past the next line feed, or else until the line is too long or the source ends. Returns
    /// whether there was anything to read.
    fn read_line(&mut self) -> io::Result<bool> {
        self.line.clear();
        while !self.is_too_long() {
            if self.used == self.chunk.len() && !self.decode()? {
                return Ok(!self.line.is_empty());
            }
            let rest = &self.chunk[self.used..];
            let piece = rest.split('\n').next().unwrap_or(rest);
            self.line.push_str(piece);
            self.used += piece.len();
            if piece.len() < rest.len() && !self.is_too_long() {
                self.used += 1;
                break;
            }
        }
        Ok(true)
    }

    /// Replaces the chunk with whatever the source has ready. Returns false if that had ended already.
    fn decode(&mut self) -> io::Result<bool> {
        let Some(decoder) = &mut self.decoder else { return Ok(false) };
        self.chunk.clear();
        self.used = 0;
        let bytes = self.source.fill_buf()?;
        let is_end = bytes.is_empty();
        let (_, decoded, _) = decoder.decode_to_string(bytes, &mut self.chunk, is_end);
        self.source.consume(decoded);
        if is_end {
            self.decoder = None;
        }
        Ok(true)
    }
}
