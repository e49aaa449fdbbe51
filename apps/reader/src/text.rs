//! Any text to plain text.

use std::ops::Range;

use fixedbitset::FixedBitSet;

/// Stands for a bad byte or a `½`, which spoil any number that they touch.
const SPOILER: char = '\x00';
/// Stands for a letter outside ASCII.
const OTHER_LETTER: char = '\x01';
/// Stands for `×`.
pub const TIMES: char = '\x02';

/// The input in lower-case ASCII. Each character is one byte, so it keeps its line and column.
#[derive(Default)]
pub struct Text {
    plain: String,
    /// The capitals that start a word within a name, as in `boardWidth`.
    humps: FixedBitSet,
}

impl Text {
    pub fn new(decoded: &str) -> Self {
        let length = decoded.chars().count();
        let mut text = Self {
            plain: String::with_capacity(length),
            humps: FixedBitSet::with_capacity(length),
        };
        let mut characters = decoded.chars().peekable();
        while let Some(character) = characters.next() {
            let next = characters.peek().copied().unwrap_or_default();
            let is_old_line_end = character == '\r' && next != '\n';
            text.plain.push(if is_old_line_end { '\n' } else { plain(character) });
            if character.is_ascii_lowercase() && next.is_ascii_uppercase() {
                text.humps.insert(text.plain.len());
            }
        }
        text
    }

    pub fn as_str(&self) -> &str {
        &self.plain
    }

    pub fn get(&self, span: Span) -> &str {
        &self.plain[span.range()]
    }

    /// The words of a name, up to any index.
    pub fn words(&self, span: Span) -> impl Iterator<Item = &str> {
        let bytes = self.plain.as_bytes();
        let mut places =
            span.range().take_while(|&at| !matches!(bytes[at], b'[' | b'(')).peekable();
        std::iter::from_fn(move || {
            let start = places.find(|&at| bytes[at].is_ascii_lowercase())?;
            let goes_on = |&at: &usize| bytes[at].is_ascii_lowercase() && !self.humps[at];
            let last = std::iter::from_fn(|| places.next_if(goes_on)).last().unwrap_or(start);
            Some(&self.plain[start..=last])
        })
    }

    /// Makes spaces of these characters, but for the line ends.
    pub fn erase(&mut self, characters: &FixedBitSet) {
        for at in characters.ones() {
            if self.plain.as_bytes()[at] != b'\n' {
                self.plain.replace_range(at..=at, " ");
            }
        }
    }

    /// How many lines end within `range`.
    pub fn line_ends(&self, range: Range<usize>) -> usize {
        self.plain[range].bytes().filter(|&byte| byte == b'\n').count()
    }

    /// Counted from 0.
    pub fn column(&self, offset: usize) -> usize {
        self.plain[..offset].bytes().rev().take_while(|&byte| byte != b'\n').count()
    }
}

fn plain(character: char) -> char {
    match character {
        '\n' | '\t' => character,
        '！'..='～' => {
            let narrow = u32::from(character) - u32::from('！') + u32::from('!');
            char::from(narrow as u8).to_ascii_lowercase()
        }
        '、' | '،' => ',',
        '【' => '[',
        '】' => ']',
        '−' | '‐'..='—' => '-',
        '×' => TIMES,
        '÷' => '/',
        '‘' | '’' | '“' | '”' => ' ',
        _ if character.is_whitespace() || is_invisible(character) => ' ',
        _ if character.is_ascii() => character.to_ascii_lowercase(),
        _ if character.is_alphabetic() => OTHER_LETTER,
        _ if character.is_numeric() || character == char::REPLACEMENT_CHARACTER => SPOILER,
        _ => '~',
    }
}

/// A soft hyphen, a space of no width, or a mark of direction.
fn is_invisible(character: char) -> bool {
    matches!(
        character,
        '\u{ad}' | '\u{200b}'..='\u{200f}' | '\u{202a}'..='\u{202e}' | '\u{2060}'..='\u{2069}' | '\u{feff}'
    )
}

/// A piece of the text. It has 32-bit ends, as millions may be kept.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Span {
    start: u32,
    end: u32,
}

impl Span {
    pub fn new(start: usize, end: usize) -> Self {
        debug_assert!(start <= end && end <= crate::MAX_BYTES);
        Self { start: start as u32, end: end as u32 }
    }

    pub fn start(self) -> usize {
        self.start as usize
    }

    pub fn end(self) -> usize {
        self.end as usize
    }

    pub fn range(self) -> Range<usize> {
        self.start()..self.end()
    }

    /// The least span that holds both.
    pub fn with(self, other: Self) -> Self {
        Self { start: self.start.min(other.start), end: self.end.max(other.end) }
    }
}
