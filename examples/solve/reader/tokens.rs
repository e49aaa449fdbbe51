//! The tokenizer. It drops what only dresses a game: the statement's labels and source code's types.

use super::{Fault, Place, START, prose};

#[derive(Clone, Copy, PartialEq)]
pub enum Token<'t> {
    /// Anything that starts like a number. It is checked only if a game uses it.
    Number(&'t str),
    Word(&'t str),
    Quoted(&'t str),
    Open(char),
    Close(char),
    /// `=` or `:`.
    Assign,
    /// `,` or `;`.
    Separator(char),
}

/// The words of a call or a declaration in C++, Java, Python or Rust.
const SOURCE_WORDS: [&str; 9] =
    ["maxmoves", "max_moves", "new", "int", "vector", "vec", "let", "auto", "const"];

pub struct Tokens<'t> {
    /// In lower case, with `\n` for every line end.
    rest: &'t str,
    place: Place,
}

impl<'t> Tokens<'t> {
    pub fn new(text: &'t str) -> Self {
        let mut tokens = Self { rest: text, place: START };
        // The whole statement has its rules before the first example.
        tokens.take(prose::leading(text).rfind("example 1").unwrap_or(0));
        tokens
    }

    pub fn next(&mut self) -> Result<Option<(Place, Token<'t>)>, Fault> {
        loop {
            self.take_while(is_space);
            let place = self.place;
            let Some(first) = self.rest.chars().next() else { return Ok(None) };
            let token = match first {
                '0'..='9' | '-' | '+' | '.' => {
                    Token::Number(self.take_while(|c| is_word(c) || "-+.".contains(c)))
                }
                'a'..='z' | '_' => match self.word()? {
                    Some(word) => Token::Word(word),
                    None => continue,
                },
                '"' | '\'' => Token::Quoted(
                    self.quoted(first).ok_or_else(|| place.fault("this quote is never closed"))?,
                ),
                _ => {
                    self.take(first.len_utf8());
                    match first {
                        '[' | '(' | '{' => Token::Open(first),
                        ']' | ')' | '}' => Token::Close(first),
                        '=' | ':' => Token::Assign,
                        ',' | ';' => Token::Separator(first),
                        '&' if self.rest.starts_with(['[', 'v']) => continue,
                        '*' | '`' if self.end_markdown(first) => continue,
                        _ => return Err(place.fault(format!("unexpected character {first:?}"))),
                    }
                }
            };
            return Ok(Some((place, token)));
        }
    }

    /// The last name of a path such as `Solution().maxMoves`, unless it is only dressing.
    fn word(&mut self) -> Result<Option<&'t str>, Fault> {
        let mut word = self.take_while(is_word);
        while ["::", ".", "->", "().", "{}."].iter().any(|joint| self.eat(joint)) {
            word = self.take_while(is_word);
        }
        match word {
            "example" => {
                // Its number, which ends the label or the line, is not a coordinate.
                let after = self
                    .rest
                    .trim_start_matches(is_blank)
                    .trim_start_matches(|c: char| c.is_ascii_digit());
                if after.trim_start_matches(is_blank).starts_with([':', '\n']) {
                    self.take(self.rest.len() - after.len());
                }
                self.end_label();
            }
            "input" => self.end_label(),
            "output" | "expected" => {
                self.end_label();
                self.take_while(is_space);
                self.take_while(|c| c.is_ascii_digit());
            }
            "explanation" | "constraints" => {
                let prose = prose::leading(self.rest);
                if self.take(prose.len()).is_empty()
                    && !self.rest.starts_with('\n')
                    && !self.rest.is_empty()
                {
                    return Err(self
                        .place
                        .fault("this prose looks like a game; give a game its own line"));
                }
            }
            _ if SOURCE_WORDS.contains(&word) => {
                // `vector<vector<int>>`, `int[][]` and `vec!`.
                if self.eat("<") {
                    self.take_while(|c| c.is_ascii_lowercase() || "<:".contains(c));
                    self.take_while(|c| c == '>' || is_blank(c));
                    if self.rest.starts_with('(') {
                        return Err(self.place.fault("write out a vector's items in braces"));
                    }
                }
                while word == "int" && (self.eat("[]") || self.eat(" []")) {}
                self.eat("!");
            }
            _ => return Ok(Some(word)),
        }
        Ok(None)
    }

    /// Takes the rest of a bold label's stars, or of a code fence and its language.
    fn end_markdown(&mut self, first: char) -> bool {
        if first == '*' {
            let labels = ["*example", "*input", "*output", "*explanation", "*constraints"];
            return labels.iter().any(|label| self.rest.starts_with(label)) && self.eat("*");
        }
        if self.eat("``") {
            let after = self.rest.trim_start_matches(|c: char| c.is_ascii_lowercase() || c == '+');
            if after.starts_with('\n') {
                self.take(self.rest.len() - after.len());
            }
        }
        true
    }

    fn end_label(&mut self) {
        self.take_while(is_blank);
        self.eat(":");
        self.eat("**");
    }

    fn quoted(&mut self, quote: char) -> Option<&'t str> {
        self.take(1);
        let mut escaped = false;
        let text = self.take_while(|c| {
            let inside = escaped || c != quote;
            escaped = !escaped && c == '\\';
            inside
        });
        (!self.rest.is_empty()).then(|| self.take(1)).and(Some(text))
    }

    fn eat(&mut self, text: &str) -> bool {
        self.rest.starts_with(text) && self.take(text.len()) == text
    }

    fn take_while(&mut self, mut wanted: impl FnMut(char) -> bool) -> &'t str {
        self.take(self.rest.find(|c| !wanted(c)).unwrap_or(self.rest.len()))
    }

    fn take(&mut self, bytes: usize) -> &'t str {
        let taken;
        (taken, self.rest) = self.rest.split_at(bytes);
        for c in taken.chars() {
            let Place { line, column } = self.place;
            self.place = if c == '\n' {
                Place { line: line + 1, column: 1 }
            } else {
                Place { line, column: column + 1 }
            };
        }
        taken
    }
}

fn is_word(c: char) -> bool {
    c.is_ascii_alphanumeric() || c == '_'
}

/// Non-breaking and zero-width spaces count too.
fn is_space(c: char) -> bool {
    c.is_whitespace() || c == '\u{feff}' || c == '\u{200b}'
}

fn is_blank(c: char) -> bool {
    is_space(c) && c != '\n'
}
