//! A solved game, as text or as JSON.

use std::fmt;

use knight_pawns::{Error, Game, Position, Solver, Square};
use serde_json::{Value, json};

use crate::think::think;

struct Turn {
    from: Position,
    pawn: usize,
    /// Ends on the pawn.
    route: Vec<Square>,
}

pub struct Report {
    game: Game,
    value: u16,
    scores: Option<Vec<u16>>,
    turns: Vec<Turn>,
}

impl Report {
    /// Plays the game out.
    pub fn new(mut solver: Solver, with_scores: bool) -> Result<Self, Error> {
        let value = think(&mut solver, with_scores)?.lower;
        let scores = with_scores.then(|| solver.scores().flatten().collect());
        let mut turns = Vec::new();
        while let Some(pawn) = think(&mut solver, false)?.best_pawn {
            turns.push(Turn {
                from: solver.position(),
                pawn,
                route: solver.route(pawn)?.collect(),
            });
            solver.capture(pawn)?;
        }
        Ok(Self { game: solver.game().clone(), value, scores, turns })
    }

    pub fn json(&self) -> Value {
        let turn = |Turn { from, pawn, route }: &Turn| {
            let player = from.to_move.to_string();
            let route: Vec<[i32; 2]> = route.iter().map(|square| [square.x, square.y]).collect();
            json!({ "player": player, "pawn": pawn, "moves": route.len(), "route": route })
        };
        let mut report =
            json!({ "value": self.value, "line": self.turns.iter().map(turn).collect::<Value>() });
        if let Some(scores) = &self.scores {
            report["scores"] = json!(scores);
        }
        report
    }

    /// The board cropped to the pieces, with `N` for the knight and each pawn's turn for the pawn.
    fn write_board(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        let knight = self.game.knight();
        let span = |axis: fn(Square) -> i32| {
            let pawns = || self.game.pawns().map(axis);
            pawns().fold(axis(knight), i32::min)..=pawns().fold(axis(knight), i32::max)
        };
        let columns = span(|square| square.x);
        for y in span(|square| square.y).rev() {
            write!(out, "{y:3} |")?;
            for square in columns.clone().map(|x| Square { x, y }) {
                match self.turns.iter().position(|turn| turn.route.last() == Some(&square)) {
                    Some(turn) => write!(out, "{:3}", turn + 1),
                    None => write!(out, "  {}", if square == knight { 'N' } else { '.' }),
                }?;
            }
            writeln!(out)?;
        }
        writeln!(out, "    +{}", "---".repeat(columns.clone().count()))?;
        write!(out, "     {}", columns.map(|x| format!("{x:3}")).collect::<String>())
    }
}

impl fmt::Display for Report {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        writeln!(out, "Total moves: {}\n", self.value)?;
        for (turn, Turn { from, pawn, route }) in (1..).zip(&self.turns) {
            let Position { to_move, knight, .. } = from;
            write!(out, "{turn:2}. {to_move:5} takes pawn {pawn} in {}: {knight}", route.len())?;
            route.iter().try_for_each(|hop| write!(out, " {hop}"))?;
            writeln!(out)?;
        }
        if let Some(scores) = &self.scores {
            writeln!(out, "\nThe total for each first capture:")?;
            for (pawn, (square, score)) in self.game.pawns().zip(scores).enumerate() {
                writeln!(out, "    pawn {pawn} at {square}: {score}")?;
            }
        }
        writeln!(out, "\nThe knight (N), and the pawns in the order that they fall:")?;
        self.write_board(out)
    }
}
