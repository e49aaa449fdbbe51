//! A list of pairs, in any brackets and with any names of types before them.

use super::{Outcome, tokens::Kind::*, tokens::Token, tokens::Tokens, tokens::next};

/// Its place, and its coordinates.
pub type Pawn<'t> = [Token<'t>; 3];

#[derive(Default)]
pub struct List<'t> {
    pub pawns: Vec<Pawn<'t>>,
    /// How many brackets are around each pair: 1 if this is only a pair.
    pub depth: usize,
    /// Whether it got as far as a plain number within two brackets.
    pub is_nested: bool,
    /// Whether it has a pair, and is neither a call, a call's brackets nor a block of code.
    pub is_plain: bool,
}

impl<'t> List<'t> {
    /// Reads up to the bracket that closes `first`, or up to the first thing that no list has.
    pub fn read(&mut self, first: Token<'t>, tokens: &mut Tokens<'t>) -> Outcome<'t> {
        let (mut opens, mut numbers, mut last) = (vec![first], Vec::new(), first);
        while let Some(&open) = opens.last() {
            let token = next(tokens).map_or_else(|| open.is("never closed"), Ok)?;
            let (depth, is_remark) = (opens.len(), token.in_comment && !first.in_comment);
            let fits = |depth| depth <= 5 && (self.depth == 0 || self.depth == depth);
            // In `(list ...)`, which has no commas, any word but the first is a variable.
            let is_lisp = open.text == "(" && b" \n(".contains(&open.after);
            let is_call = open.text == "(" && matches!(open.after, b'a'..=b'z' | b'>');
            let is_plain = first.text == "[" || first.text == "{" && first.line == open.line;
            match (last.kind, token.kind) {
                (_, Open | Close) if is_remark => token.is("in a comment")?,
                _ if is_remark => continue,
                (Word | Close, Word) if token.text.starts_with('.') => continue,
                (Word, Comma | Close) => last.is("not a whole number in plain digits")?,
                (Open | Comma, Comma) => token.refuse("a value is missing here")?,
                (_, Comma) if token.text != ";" || open.text != "[" && last.kind != Close => {}
                (_, Word) if !is_lisp || matches!(last.kind, Open | Comma) => {}
                (_, Number) if is_call && open.after == b'>' => open.is("a repeat: use braces")?,
                (_, Number) if numbers.len() < 9 && fits(depth) => numbers.push(token),
                (_, Open) if numbers.is_empty() && fits(depth + 1) => opens.push(token),
                (_, Close) if "([{".find(open.text) == ")]}".find(token.text) => {
                    if !numbers.is_empty() || last.kind == Open && depth > 1 {
                        self.pawns.push(pawn(open, &std::mem::take(&mut numbers))?);
                        self.pawns.truncate(knight_pawns::MAX_PAWNS + 1);
                        (self.depth, self.is_plain) = (depth, depth == 2 && is_plain && !is_call);
                    }
                    opens.pop();
                }
                (_, Close) => token.is(&format!("no match for its `{}`", open.text))?,
                _ => token.is("out of place in a list of pawns, such as [[1,2],[3,4]]")?,
            }
            self.is_nested |= depth > 1 && token.text.parse::<i32>().is_ok();
            last = token;
        }
        let is_sum = |sign: &Token| sign.text == "+" || sign.text == "*" && sign.after == b' ';
        next(&mut tokens.clone()).filter(is_sum).map_or(Ok(()), |sign| sign.is("part of a sum"))
    }

    /// Whether it looks like pawns: `f(g(0, 0))` takes a hint, and the knight's hops never do.
    pub fn is_likely(&self, hint: bool) -> bool {
        let is_hops = self.pawns.iter().filter(|[_, _, y]| y.text.starts_with('-')).count() == 4;
        self.depth > 1 && !is_hops && (self.pawns.len() > 1 || self.is_plain || hint)
    }
}

pub fn pawn<'t>(place: Token<'t>, numbers: &[Token<'t>]) -> Outcome<'t, Pawn<'t>> {
    match *numbers {
        [x, y] => Ok([place, x, y]),
        _ => place.refuse(format!("a pawn has 2 coordinates, not {}", numbers.len())),
    }
}
