//! The words, numbers and signs of a text, less its quotes and markup.

use logos::{Lexer, Logos};

use super::Outcome;

pub const NAMES: [&str; 6] = ["kx", "ky", "positions", "width", "height", "to_move"];

/// Its `extras` are the last token.
pub type Tokens<'t> = Lexer<'t, Kind>;

#[derive(Clone, Copy, Default, Logos, PartialEq)]
#[logos(subpattern attribute = r#"[a-z:-]+(=(\\?"[^"<\[\n]*"|'[^'<\[\n]*'|[0-9]+))?"#)]
#[logos(subpattern tag = r"</?[a-z][a-z0-9]*([ \n]+(?&attribute))*[ \n/]*>")]
#[logos(subpattern types = r"<[a-z:_]+(<[a-z:_]+)?(, *[a-z0-9_]+ *>)+|<[a-z]+>\(\)|::(new)?")]
#[logos(subpattern markup = r#"[ "'`\\$@_]|\*\*|&(nbsp|quot);|\x1b\[[0-9;]*m|(?&tag)"#)]
#[logos(subpattern index = r"\[([0-9]*|,|[a-z]+(\[[a-z]+\])?)\]")]
#[logos(subpattern name = r"kx(, *ky(, *positions)?)?|ky|positions|width|height|to_?move")]
#[logos(subpattern key = r#"("[^"'\\\n\[({=,:>]*"|'[^"'\\\n\[({=,:>]*')[ \n]*(:|=>)"#)]
#[logos(extras = Token<'s>, skip r"(?&markup)|[!&<>]|\\t|&#?[a-z0-9]+;|(?&types)|/\*[a-z =:]*\*/")]
pub enum Kind {
    /// Anything that starts like a number. It is checked only if a game uses it.
    #[regex(r"[-+.]?[0-9]([-+*/%.]*[0-9a-z\x00]|_[0-9]| *[-+*/%] +[0-9])*")]
    Number,
    /// With any brackets that hold no pawn, as in `[][2]int`, `.clone()` and the cast `(int[])`.
    #[regex(r"(\.|(\[[0-9]*\]){1,2})?[a-z]([a-z0-9_]|(\.|%|\*\*)[0-9]|(?&index)| \[\]|\(\))*")]
    #[regex(r"\([a-z]([a-z_ *]|[0-9]+_)*((?&index)+|\*)\)|positions\.[a-z_]+|[^\x00-\x7f]+")]
    Word,
    /// A part or a rule, with its sign: `kx2 =`, `kx, ky :=`, `positions[3][2] =`.
    #[regex(r"\.?(?&name)_?[0-9]*(?&index)*( int)?(?&markup)*(=|:|:=|=>|<-)")]
    Name,
    /// Any name in quotes, with its sign. A value in quotes follows it as `Quoted`.
    #[regex(r#"(?&key)([ \n]*("([^"\\\n]|\\.)*"|'([^'\\\n]|\\.)*'))?"#)]
    Key,
    Quoted,
    #[regex(r#"ky(?&markup)*[,|](?&markup)*kx|board *[=:] *[1-4]?[0-9] ?x|"kx": *null"#)]
    #[regex(r"knight=[0-9]+,[0-9]+&|first *= *bob|player::bob|board::new\([0-9]")]
    Misleading,
    /// What a game may follow at once. That includes the labelled answer of the one before.
    #[regex(r"\.?max[-_]?moves|input((?&markup)*:)?|example *[0-9]+ *:|/\*", priority = 9)]
    #[regex(r"(output|expected)((?&markup)|[:\n])*[0-9]+", priority = 9)]
    Lead,
    #[regex(r"[\[({]")]
    Open,
    #[regex(r"[\])}]")]
    Close,
    #[regex(r"[,;|]")]
    Comma,
    #[regex(r"[=:.]|:=|=>|\*\*?/")]
    Stop,
    #[regex(r"[-+*/%^]|<<|>>| & | \*\* ")]
    Arithmetic,
    #[regex(r"[~?]|-+>|([-+<>!=]|&[gl]t;)\\?=+")]
    Sign,
    #[regex(r"//+!?|#|--+")]
    Comment,
    #[default]
    #[regex(r"\n|(\\r)?\\n|<br ?/?>", priority = 9)]
    Break,
}

#[derive(Clone, Copy, Default)]
pub struct Token<'t> {
    pub kind: Kind,
    pub text: &'t str,
    pub line: u32,
    /// How many brackets are open after it, and the byte before it.
    pub depth: i32,
    pub after: u8,
    pub in_comment: bool,
}

impl<'t> Token<'t> {
    pub fn refuse<T>(self, cause: impl ToString) -> Outcome<'t, T> {
        Err((self.text, cause.to_string()))
    }

    pub fn is<T>(self, cause: &str) -> Outcome<'t, T> {
        let more = if self.text.len() > 24 { "..." } else { "" };
        self.refuse(format!("`{:.24}{more}` is {cause}", self.text).replace(char::is_control, "?"))
    }

    /// The bare name in `"kx":`, `.kx` or `kx2 =`.
    pub fn name(self) -> &'t str {
        let is_letter = |c: char| c.is_ascii_alphabetic() || c == '_';
        let ends = |c| if self.kind == Kind::Key { c == '"' || c == '\'' } else { !is_letter(c) };
        self.text.split(ends).take(2).find(|n| !n.is_empty()).unwrap_or("").trim_end_matches('_')
    }

    pub fn index(self) -> Option<usize> {
        let name = self.name();
        NAMES.iter().position(|&known| known == name || (known, name) == ("to_move", "tomove"))
    }

    pub fn number(self) -> Outcome<'t, i32> {
        match self.text.parse() {
            _ if self.text.starts_with('-') => self.is("negative"),
            Ok(8..) if self.text.starts_with('0') => self.is("perhaps octal, by its leading zero"),
            Ok(number) => Ok(number),
            Err(_) if self.text.bytes().all(|c| c.is_ascii_digit()) => self.is("too large"),
            Err(_) => self.is("not a whole number in plain digits"),
        }
    }
}

/// In lower case, and in ASCII but for letters. Each character keeps its line and column.
pub fn plain(text: &str) -> String {
    let plain = |(at, c): (usize, char)| match c {
        '\r' | '\n' if !text[at..].starts_with("\r\n") => '\n',
        '！'..='～' => char::from((c as u32 - 0xfee0) as u8).to_ascii_lowercase(),
        '、' | '،' => ',',
        '【' | '】' => ['[', ']'][usize::from(c == '】')],
        '−' | '‐'..='—' | '×' | '÷' => '-',
        _ if c.is_whitespace() || "\u{200b}\u{feff}‘’“”".contains(c) => ' ',
        _ if c.is_ascii() || c.is_alphabetic() => c.to_ascii_lowercase(),
        // A bad byte, or a `½`, spoils a number that it touches.
        _ if c == char::REPLACEMENT_CHARACTER || c.is_numeric() => '\0',
        _ => '~',
    };
    text.char_indices().map(plain).collect()
}

pub fn next<'t>(tokens: &mut Tokens<'t>) -> Option<Token<'t>> {
    use Kind::*;
    let mut token = tokens.extras;
    let entry = (token.kind == Key).then(|| token.text.split_once([':', '>'])).flatten();
    (token.kind, token.text, token.after) = loop {
        if let Some((_, value)) = entry.filter(|(_, value)| !value.is_empty()) {
            break (Quoted, value.trim(), 0);
        }
        let (kind, start) = (tokens.next()?.unwrap_or(Sign), tokens.span().start);
        // The sign of a sum stays with its number, which is then not plain.
        if kind == Number && tokens.clone().next() == Some(Ok(Arithmetic)) {
            tokens.next();
        }
        let (before, text) = tokens.source()[..tokens.span().end].split_at(start);
        match kind {
            Break => (token.kind, token.line, token.in_comment) = (Break, token.line + 1, false),
            Comment => token.in_comment = true,
            // A bullet, or the margin of a comment.
            Arithmetic | Sign | Comma if token.kind == Break && text != "," => {}
            _ => break (kind, text, before.bytes().last().unwrap_or(0)),
        }
    };
    let step = i32::from(token.kind == Open) - i32::from(token.kind == Close);
    tokens.extras = Token { depth: (token.depth + step).max(0), ..token };
    Some(tokens.extras)
}
