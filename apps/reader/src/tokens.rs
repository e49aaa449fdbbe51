//! Text to tokens. Markup, quotes and the marks of comments are dropped here.

use std::ops::Range;

use fixedbitset::FixedBitSet;
use logos::Logos;

use crate::text::Text;

/// What starts at a character.
#[derive(Clone, Copy, Debug, Logos, PartialEq, Eq)]
// Spaces, quotes, Markdown, and the signs that code puts on a name.
#[logos(skip r#"[ \t"'`\\$@_!&<>]|\*\*|\\t|```[a-z+]+ *\n"#)]
// A picture in Markdown, whose brackets are no empty list.
#[logos(skip r"!\[\]\(([^() \n]*\))?")]
// HTML's tags and entities, and a terminal's colours.
#[logos(subpattern attribute = r#"[a-z:-]+(=(\\?"[^"<\[\n]*"|'[^'<\[\n]*'|[0-9]+))?"#)]
#[logos(skip r"</?[a-z][a-z0-9]*([ \n]+(?&attribute))*[ \n/]*>|&#?[a-z0-9]+;|\x1b\[[0-9;]*m")]
// The arguments of a type, which may hold a number: `<int, 2>`.
#[logos(skip r"<[a-z:_]+(<[a-z:_]+)?(, *[a-z0-9_]+ *>)+|<[a-z]+>\(\)")]
// Brackets that hold no pawn: `[]`, `[3]`, `[,]`, `[i]`, `[List[int]]`.
#[logos(subpattern index = r"\[([0-9]*|,|[a-z]+(\[[a-z]+\])?)\]")]
pub enum Kind {
    /// Whatever starts like a number: `7`, `-1`, `2.5`, `8x8`, `2 + 3`.
    #[regex(r"[-+.]?[0-9]([-+*/%.\x02]*[0-9a-z\x00]|_[0-9]| *[-+*/%] +[0-9])*")]
    Number,
    /// With its indexes, as in `dp[i][0]`, `clone()` and `[][2]int`.
    #[regex(r"(\[[0-9]*\]){0,2}[a-z]([a-z0-9_]|(\.|%|\*\*)[0-9]|(?&index)| \[\]|\(\))*")]
    // A cast: `(const int[][2])`.
    #[regex(r"\([a-z]([a-z_ *]|[0-9]+_)*((?&index)+|\*)\)")]
    // Another script, and our names of two words.
    #[regex(r"\x01+|to[ -]+move|max-moves")]
    Word,
    /// A name in quotes, with its sign: `"kx":`.
    #[regex(r#"("[^"'\\\n\[({=,:>]+"|'[^"'\\\n\[({=,:>]+')[ \t\n]*(:|=>)"#)]
    Key,
    /// A bracket, or the quote that opens a key's string.
    #[regex(r"[\[({]")]
    Open,
    #[regex(r"[\])}]")]
    Close,
    #[regex(r"[,;|]")]
    Comma,
    #[regex(r"[=:]|:=|=>|<-")]
    Assign,
    #[regex(r"\.|::")]
    Dot,
    #[regex(r"[-+*/%^\x02]|<<|>>| & | \*\* ")]
    Operator,
    /// Any other sign, such as `==`, `+=` or `->`.
    #[regex(r"-+>|([-+<>!=]|&[gl]t;)\\?=+")]
    Sign,
    /// A line's end, also as a string or HTML writes it.
    #[regex(r"\n|(\\r)?\\n|<br ?/?>", priority = 9)]
    Break,
    /// What may open or close a comment. None is left in `Tokens`.
    #[regex(r#"//+!?|#+|--+|;;+|/\*+|\*+/|"""|<!--"#)]
    CommentMark,
    /// The `-` of an item in a list.
    Bullet,
    /// A bracket that the tree found no partner for.
    Unclosed,
    Unopened,
    /// No token starts here: this is within one, or between two.
    Within,
    Blank,
}

/// A kind for each character. A list of tokens would take several times the room for `[[1,1],[2,2]]`.
pub struct Tokens<'t> {
    pub text: &'t Text,
    pub kinds: Vec<Kind>,
    /// The first characters of the tokens that are in comments.
    pub commented: FixedBitSet,
}

impl<'t> Tokens<'t> {
    pub fn new(text: &'t Text) -> Self {
        let length = text.as_str().len();
        let kinds = vec![Kind::Blank; length];
        let mut tokens = Self { text, kinds, commented: FixedBitSet::with_capacity(length) };
        tokens.scan(0..length, Comment::None);
        tokens
    }

    /// Scans the whole text, or what is between the quotes of a key's string.
    fn scan(&mut self, range: Range<usize>, mut comment: Comment) {
        let source = &self.text.as_str()[..range.end];
        let last_block_end = source[range.start..].rfind("*/").map(|at| range.start + at);
        let mut lexer = Kind::lexer(source);
        lexer.bump(range.start);
        let mut previous = Kind::Break;
        // Whether the line so far is a title, such as `Test 1`. A `--` after that is a dash.
        let mut is_title = false;

        while let Some(kind) = lexer.next() {
            let (mark, before, after) =
                (lexer.slice(), &source[..lexer.span().start], lexer.remainder());
            let starts_line = matches!(previous, Kind::Break | Kind::Bullet);
            let kind = match kind.unwrap_or(Kind::Sign) {
                Kind::CommentMark if mark == "//" && is_division(previous, after) => Kind::Operator,
                Kind::CommentMark if mark == "--" && is_title => continue,
                Kind::Sign if mark == "-->" && comment == Comment::Html => {
                    comment = Comment::None;
                    continue;
                }
                Kind::Comma | Kind::Operator if starts_line && matches!(mark, ";" | "%") => {
                    comment = comment.max(Comment::Line);
                    continue;
                }
                Kind::CommentMark => {
                    let can_end = last_block_end >= Some(lexer.span().end);
                    comment = comment.after_mark(mark, before, after, can_end);
                    continue;
                }
                Kind::Operator if starts_line && mark == "-" => Kind::Bullet,
                // The margin of a list, a table or a comment.
                Kind::Operator | Kind::Sign | Kind::Comma if starts_line && mark != "," => continue,
                Kind::Break if comment == Comment::Line => {
                    comment = Comment::None;
                    Kind::Break
                }
                kind => kind,
            };
            is_title = match kind {
                Kind::Word => is_title || starts_line,
                Kind::Number => is_title,
                _ => is_title && mark == ":",
            };
            previous = kind;
            self.put(kind, lexer.span(), comment);

            // Only a key's quotes are sure to be a pair: prose has apostrophes, and Lisp has `'(1 2)`.
            if kind == Kind::Key
                && let Some((open, close)) = quotes(source, lexer.span().end)
            {
                self.put(Kind::Open, open..open + 1, comment);
                let inherited = if comment == Comment::None { comment } else { Comment::Block };
                self.scan(open + 1..close, inherited);
                self.put(Kind::Close, close..close + 1, comment);
                lexer.bump(close + 1 - lexer.span().end);
            }
        }
    }

    fn put(&mut self, kind: Kind, range: Range<usize>, comment: Comment) {
        self.kinds[range.clone()].fill(Kind::Within);
        self.kinds[range.start] = kind;
        self.commented.set(range.start, comment != Comment::None);
    }
}

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Comment {
    None,
    /// After `//`, `#`, `--` or `;;`, or after a `;` or `%` that starts its line.
    Line,
    /// After `/*`.
    Block,
    /// After `"""`.
    Docstring,
    /// After `<!--`.
    Html,
}

impl Comment {
    /// `can_end` is whether any `*/` follows: `src/*.rs` opens no comment.
    fn after_mark(self, mark: &str, before: &str, after: &str, can_end: bool) -> Self {
        let follows_space = before.is_empty() || before.ends_with([' ', '\t', '\n']);
        let is_no_comment = starts_with_digit(after) || after.starts_with("define ");
        match (self, mark) {
            (Self::Block, _) if mark.ends_with("*/") => Self::None,
            (Self::Docstring, r#"""""#) => Self::None,
            (Self::None, r#"""""#) if follows_space => Self::Docstring,
            (Self::None, "<!--") => Self::Html,
            (Self::None, _) if mark.starts_with("/*") && can_end && !after.starts_with('/') => {
                Self::Block
            }
            // Not an address, a `## Heading`, `case #1`, `i--` or `--board`.
            (Self::None, _) if mark.starts_with("//") && !before.ends_with(':') => Self::Line,
            (Self::None, "#") if follows_space && !is_no_comment => Self::Line,
            (Self::None, "--" | ";;") if follows_space && after.starts_with(' ') => Self::Line,
            _ => self,
        }
    }
}

fn starts_with_digit(text: &str) -> bool {
    text.starts_with(|c: char| c.is_ascii_digit())
}

/// Whether a `//` is Python's division, as in `(n // 2, 0)`.
fn is_division(previous: Kind, after: &str) -> bool {
    let divisor = after.trim_start_matches(' ');
    let rest = divisor.trim_start_matches(|c: char| c.is_ascii_digit());
    matches!(previous, Kind::Number | Kind::Word | Kind::Close)
        && starts_with_digit(divisor)
        && rest.starts_with([',', ')', ']'])
}

/// The places of the two quotes of a string that comes next, and ends on its line.
fn quotes(source: &str, from: usize) -> Option<(usize, usize)> {
    let open = source.len() - source[from..].trim_start().len();
    let mut bytes = (open..).zip(source[open..].bytes());
    let (_, quote) = bytes.next().filter(|(_, byte)| b"\"'".contains(byte))?;
    loop {
        match bytes.next()? {
            (_, b'\n') => return None,
            (_, b'\\') => _ = bytes.next(),
            (close, byte) if byte == quote => return Some((open, close)),
            _ => {}
        }
    }
}
