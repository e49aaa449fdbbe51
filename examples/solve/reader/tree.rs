//! The grammar, which is the same for every form:
//!
//! ```text
//! values = { [ name ("=" | ":") ] value [ "," | ";" ] }
//! value  = number | word | quoted | "[" values "]" | "(" values ")" | "{" values "}"
//! ```

use super::tokens::{Token, Tokens};
use super::{Fault, Place};

/// The deepest that brackets may nest.
const MAX_DEPTH: usize = 64;

pub struct Value<'t> {
    pub place: Place,
    /// A word or a quoted key, and its place.
    pub name: Option<(Place, Token<'t>)>,
    /// The value itself, or the bracket that opens `items`.
    pub token: Token<'t>,
    pub items: Vec<Value<'t>>,
}

pub fn parse(mut tokens: Tokens) -> Result<Vec<Value>, Fault> {
    values(&mut tokens, None, 0)
}

fn values<'t>(
    tokens: &mut Tokens<'t>,
    open: Option<(Place, char)>,
    depth: usize,
) -> Result<Vec<Value<'t>>, Fault> {
    let mut list: Vec<Value> = Vec::new();
    let (mut name, mut after_value) = (None, false);
    loop {
        let next = tokens.next()?;
        if let (
            Some((place, _)),
            None | Some((_, Token::Close(_) | Token::Separator(_) | Token::Assign)),
        ) = (name, next)
        {
            return Err(Place::fault(place, "this name has no value"));
        }
        let Some((place, token)) = next else {
            return open.map_or(Ok(list), |(place, c)| {
                Err(place.fault(format!("this `{c}` is never closed")))
            });
        };
        let items = match token {
            Token::Close(c) => {
                return match (open, c) {
                    (Some((_, '[')), ']') | (Some((_, '(')), ')') | (Some((_, '{')), '}') => {
                        Ok(list)
                    }
                    (Some((_, open)), _) => {
                        Err(place.fault(format!("this `{c}` does not match its `{open}`")))
                    }
                    _ => Err(place.fault(format!("this `{c}` has no bracket to close"))),
                };
            }
            Token::Separator(';') if matches!(open, Some((_, '['))) => {
                return Err(
                    place.fault("write out a list with commas: in Rust, `;` repeats an item")
                );
            }
            Token::Separator(_) if after_value => {
                after_value = false;
                continue;
            }
            Token::Separator(_) => return Err(place.fault("a value is missing here")),
            Token::Assign => match list.pop() {
                Some(Value {
                    place,
                    name: None,
                    token: token @ (Token::Word(_) | Token::Quoted(_)),
                    ..
                }) if after_value => {
                    name = Some((place, token));
                    continue;
                }
                _ => return Err(place.fault("a name is missing here")),
            },
            Token::Open(_) if depth == MAX_DEPTH => {
                return Err(place.fault(format!("brackets nest more than {MAX_DEPTH} deep")));
            }
            Token::Open(c) => values(tokens, Some((place, c)), depth + 1)?,
            Token::Number(_) | Token::Word(_) | Token::Quoted(_) => Vec::new(),
        };
        list.push(Value { place, name: name.take(), token, items });
        after_value = true;
    }
}
