//! Numbers in a row: a game with a count of its pawns, a knight, an answer, or just prose.

use super::{Outcome, found::Found, list::pawn, tokens::Kind, tokens::Kind::*, tokens::Token};

pub const UNCLEAR: &str = "either kx or some other number; name the game's parts";

#[derive(Default)]
pub struct Run<'t> {
    pub numbers: Vec<Token<'t>>,
    /// Whether it is in a bracket of code; follows a word on its line; a game; a comma.
    pub in_code: bool,
    pub in_prose: bool,
    pub after_game: bool,
    pub after_comma: bool,
    /// Whether a number would join it; and whether it has no commas.
    is_open: bool,
    is_spaced: bool,
}

impl<'t> Run<'t> {
    pub fn push(&mut self, number: Token<'t>, before: Kind, found: &mut Found) -> Outcome<'t> {
        // Numbers after a word end with their line or argument, unless they start a counted game.
        let ends = before == Break || before == Comma && self.in_code;
        if !self.is_open || self.in_prose && ends && (self.numbers.len() == 1 || !self.is_spaced) {
            self.end(found)?;
            self.in_prose = matches!(before, Word | Stop | Key) && !b"'\"".contains(&number.after);
        }
        self.is_spaced = self.numbers.is_empty() || self.is_spaced && before != Comma;
        self.numbers.extend((before != Arithmetic && before != Sign).then_some(number));
        self.reduce(64, found)
    }

    pub fn end(&mut self, found: &mut Found) -> Outcome<'t> {
        self.reduce(0, found)?;
        if let ([kx, _], false) = (&self.numbers[..], self.in_prose || self.in_code) {
            kx.refuse("this game has no `positions`, or is left over from the one before")?
        }
        (self.numbers, self.after_comma, self.in_prose) = (Vec::new(), false, false);
        Ok(())
    }

    /// Takes answers and whole games from the front, while there are more than `keep` numbers.
    pub fn reduce(&mut self, keep: usize, found: &mut Found) -> Outcome<'t> {
        while self.numbers.len() > keep {
            let (first, rest) = (self.numbers[0], &self.numbers[1..]);
            let is_long = self.is_spaced && (rest.len() >= 4 || rest.len() == 3 && !self.in_prose);
            let is_data = is_long && first.after != b'(' || !self.in_code && !self.in_prose;
            let adds_up = |count: &Token| count.number() == Ok(rest.len() as i32 / 2 - 1);
            let taken = match rest {
                _ if self.after_game && rest.iter().all(|number| number.line > first.line) => {
                    found.lone[usize::from(rest.len() != 1)] |= !self.in_code;
                    if found.lone == [true; 2] {
                        first.refuse("only some games have an answer, or a number is missing")?
                    }
                    usize::from(rest.len() != 1)
                }
                [ky, count, pawns @ ..] if is_data => counted([first, *ky, *count], pawns, found)?,
                [_, count, _, _, ..] if !self.in_code && adds_up(count) => first.is(UNCLEAR)?,
                _ => break,
            };
            (self.after_game, self.in_prose) = (taken > 1, false);
            self.numbers.drain(..taken);
        }
        self.numbers.truncate(keep.max(3));
        self.is_open = keep > 0;
        Ok(())
    }
}

/// Reads a game whose pawns are one on each line, or all on the count's own. Returns its length.
fn counted<'t>(head: [Token<'t>; 3], rest: &[Token<'t>], found: &mut Found) -> Outcome<'t, usize> {
    let [kx, ky, count] = head;
    let expected = (count.number()? as usize).min(knight_pawns::MAX_PAWNS + 1);
    let lines = rest.chunk_by(|a, b| a.line == b.line);
    let pawns = lines.flat_map(|on| on.chunks(if on[0].line == count.line { 2 } else { on.len() }));
    match pawns.take(expected).map(|xy| pawn(xy[0], xy)).collect::<Outcome<Vec<_>>>()? {
        _ if kx.line != ky.line => kx.is(UNCLEAR),
        pawns if pawns.len() == expected => found.add(head, &pawns).map(|()| 3 + 2 * expected),
        pawns if pawns.is_empty() && kx.line == count.line => kx.is(UNCLEAR),
        pawns => count.is(&format!("the count, but the pawns end after {}", pawns.len())),
    }
}
