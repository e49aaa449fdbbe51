//! Errors and warnings, in words and with their places.

use std::fmt;
use std::ops::Range;

use crate::cause::Problem;
use crate::text::Text;

/// Why a text was refused. It prints as `line 1, column 13: ...`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Refusal {
    /// Counted from 1.
    pub line: usize,
    /// Counted in characters, from 1.
    pub column: usize,
    /// What is wrong there.
    pub cause: String,
    /// The characters in question, counted from the start of the text.
    pub characters: Range<usize>,
}

impl Refusal {
    /// `original` is what `text` was made from.
    pub(crate) fn new(problem: Problem, text: &Text, original: &str) -> Self {
        let Problem { span, cause } = problem;
        let mut words = cause.describe(&quote(original, span.range()));
        if !cause.speaks_for_itself() {
            words = format!("{words}; {}", cause.advice());
        }
        Self {
            line: text.line_ends(0..span.start()) + 1,
            column: text.column(span.start()) + 1,
            cause: words,
            characters: span.range(),
        }
    }
}

impl fmt::Display for Refusal {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "line {}, column {}: {}", self.line, self.column, self.cause)
    }
}

impl std::error::Error for Refusal {}

/// Something that might have been meant to count. It prints as `line 2, column 1: `, the text, what
/// was done with it and why, and what to write if it was meant.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Warning {
    /// The same doubt as an error, for a caller that is strict.
    pub refusal: Refusal,
    words: String,
}

impl Warning {
    pub(crate) fn new(problem: Problem, text: &Text, original: &str) -> Self {
        let Problem { span, cause } = problem;
        let (it, advice) = (quote(original, span.range()), cause.advice());
        let refusal = Refusal::new(problem, text, original);
        let refusal = Refusal { cause: format!("{}; {advice}", cause.describe(&it)), ..refusal };
        let words = if cause.is_guess() {
            refusal.cause.clone()
        } else {
            format!("passed over {it}: {}; {advice}", cause.describe("it"))
        };
        Self { refusal, words }
    }
}

impl fmt::Display for Warning {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "line {}, column {}: {}", self.refusal.line, self.refusal.column, self.words)
    }
}

/// On one line, and with nothing in it that a terminal would act on.
fn quote(original: &str, characters: Range<usize>) -> String {
    const LONGEST: usize = 40;
    let more = if characters.len() > LONGEST { "..." } else { "" };
    let shown = original.chars().skip(characters.start).take(characters.len().min(LONGEST));
    let words: String = shown.map(|c| if c.is_control() { ' ' } else { c }).collect();
    format!("`{}{more}`", words.trim())
}
