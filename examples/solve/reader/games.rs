//! What the values mean. A game has three parts, each given by name or else in order.

use knight_pawns::{Board, Error, Game, Player};

use super::tokens::Token;
use super::tree::Value;
use super::{Fault, PARTS, Place};

/// The games among `values`, which start at `place`. There must be one.
pub fn read(
    values: &[Value],
    place: Place,
    board: Board,
    to_move: Player,
) -> Result<Vec<Game>, Fault> {
    let mut last_count = None;
    let games = read_all(values, place, board, to_move, &mut last_count);
    games.map_err(|fault| Fault { after_count: fault.after_count.or(last_count), ..fault })
}

fn read_all(
    mut values: &[Value],
    place: Place,
    board: Board,
    to_move: Player,
    last_count: &mut Option<Place>,
) -> Result<Vec<Game>, Fault> {
    let mut games = Vec::new();
    let mut parts: [Option<&Value>; 3] = [None; 3];
    while let [value, rest @ ..] = values {
        values = rest;
        let part = match value.name {
            Some((place, key @ (Token::Word(name) | Token::Quoted(name)))) => {
                match PARTS.iter().position(|&part| part == name) {
                    // A JSON object is one game.
                    Some(part)
                        if parts[part].is_none()
                            && (games.is_empty() || key == Token::Word(name)) =>
                    {
                        part
                    }
                    Some(_) => return Err(place.fault(format!("`{name}` is given twice"))),
                    None if key == Token::Quoted(name) => continue, // Some other key of a JSON object.
                    None => {
                        return Err(place
                            .fault(format!("expected kx, ky or positions, not {}", show(name))));
                    }
                }
            }
            // Brackets around the knight, or around whole games: a call, or JSON.
            _ if is_list(value) && parts.iter().all(Option::is_none) => {
                match (&value.items[..], pair(value), rest.first()) {
                    ([kx, ky], Ok(_), Some(next)) if next.items.iter().all(is_list) => {
                        parts = [Some(kx), Some(ky), None]
                    }
                    (_, Ok(_), _) => {
                        return Err(value.place.fault("expected kx and ky before the pawns"));
                    }
                    _ => games.extend(read(&value.items, value.place, board, to_move)?),
                }
                continue;
            }
            _ if parts[missing(&parts)..].iter().any(Option::is_some) => {
                return Err(value.place.fault("this needs a name, as the parts are out of order"));
            }
            _ => missing(&parts),
        };
        if part < 2 {
            number(value)?;
        }
        parts[part] = Some(value);
        if let [Some(kx), Some(ky), Some(positions)] = parts {
            let pawns = match positions.token {
                Token::Open(_) => positions.items.iter().map(pair).collect(),
                Token::Number(_) if positions.name.is_none() && kx.place.line == ky.place.line => {
                    counted(positions, &mut values)
                }
                _ => Err(positions.place.fault("expected a list of pawns, such as [[1,2],[3,4]]")),
            }?;
            let squares = pawns.iter().map(|&(_, square)| square);
            let game = Game::with_rules(board, to_move, [number(kx)?, number(ky)?], squares);
            games.push(game.map_err(|error| match error.pawn() {
                Some(pawn) => pawns[pawn].0.fault(error),
                None if error == Error::KnightOffBoard => kx.place.fault(error),
                None => positions.place.fault(error),
            })?);
            parts = [None; 3];
            *last_count = (!is_list(positions)).then_some(positions.place);
        }
    }
    if let Some(first) = parts.iter().flatten().next() {
        return Err(first.place.fault(format!("this game has no `{}`", PARTS[missing(&parts)])));
    }
    if games.is_empty() {
        return Err(place.fault("expected a game, such as kx = 1, ky = 1, positions = [[0,0]]"));
    }
    Ok(games)
}

/// The first part that a game still lacks.
fn missing(parts: &[Option<&Value>]) -> usize {
    parts.iter().take_while(|part| part.is_some()).count()
}

type Pawn = (Place, [i32; 2]);

/// A pawn in brackets.
fn pair(value: &Value) -> Result<Pawn, Fault> {
    if !is_list(value) || value.name.is_some() {
        return Err(value.place.fault("expected a pawn, such as [1,2]"));
    }
    pawn(value.place, &value.items)
}

/// The pawns after a count: one on each line, or all on the count's own.
fn counted(count: &Value, values: &mut &[Value]) -> Result<Vec<Pawn>, Fault> {
    let expected = number(count)? as usize;
    let mut pawns = Vec::new();
    while pawns.len() < expected {
        let bare = values.iter().take_while(|value| value.name.is_none() && !is_list(value));
        let Some(first) = bare.clone().next() else {
            let cause = format!("the count is {expected}, but the pawns end after {}", pawns.len());
            return Err(count.place.fault(cause));
        };
        let longest = if first.place.line == count.place.line { 2 } else { usize::MAX };
        let length =
            bare.take(longest).take_while(|value| value.place.line == first.place.line).count();
        pawns.push(pawn(first.place, &values[..length])?);
        *values = &values[length..];
    }
    Ok(pawns)
}

fn pawn(place: Place, coordinates: &[Value]) -> Result<Pawn, Fault> {
    if let Some((place, _)) = coordinates.iter().find_map(|value| value.name) {
        return Err(place.fault("a pawn's coordinates have no names"));
    }
    match coordinates.iter().map(number).collect::<Result<Vec<i32>, Fault>>()?[..] {
        [x, y] => Ok((place, [x, y])),
        ref other => Err(place.fault(format!("a pawn has 2 coordinates, not {}", other.len()))),
    }
}

fn number(value: &Value) -> Result<i32, Fault> {
    let cause = match value.token {
        Token::Number(text) => match text.parse::<i32>() {
            _ if text.starts_with('-') => format!("{} is negative", show(text)),
            Ok(8..) if text.starts_with('0') => {
                format!("{} has a leading zero, and could be octal", show(text))
            }
            Ok(number) => return Ok(number),
            Err(_) if text.bytes().all(|c| c.is_ascii_digit()) => {
                format!("{} is too large", show(text))
            }
            Err(_) => format!("{} is not a whole number in plain digits", show(text)),
        },
        Token::Word(text) => format!("expected a number, not {}", show(text)),
        Token::Quoted(_) => "expected a number, not text in quotes".into(),
        _ => "expected a number, not a list".into(),
    };
    Err(value.place.fault(cause))
}

fn is_list(value: &Value) -> bool {
    matches!(value.token, Token::Open(_))
}

/// A word or a number of the input, cut short if it is long.
fn show(text: &str) -> String {
    format!("`{text:.24}{}`", if text.len() > 24 { "..." } else { "" })
}
