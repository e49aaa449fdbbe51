//! A game's answer, in the format that the options ask for.

use std::fmt;

use knight_pawns::{Board, Game, Player, Solver, TABLE_MAX_PAWNS, max_moves, workspace_size};

use crate::Result;
use crate::options::Options;
use crate::report::Report;
use crate::think::think;

pub enum Answer {
    Total(u16),
    Json(Report),
    Text(Report),
}

impl Answer {
    /// Whether it takes several lines, so that a blank one must part it from the answer before.
    pub fn is_paragraph(&self) -> bool {
        matches!(self, Self::Text(_))
    }
}

impl fmt::Display for Answer {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Total(total) => total.fmt(f),
            Self::Json(report) => report.json().fmt(f),
            Self::Text(report) => report.fmt(f),
        }
    }
}

pub struct Answers<'a> {
    options: &'a Options,
    /// Its spare capacity is the workspace, which all the games share.
    memory: Vec<u8>,
}

impl<'a> Answers<'a> {
    pub fn new(options: &'a Options) -> Self {
        Self { options, memory: Vec::new() }
    }

    pub fn to(&mut self, game: &Game) -> Result<Answer> {
        let &Options { value, lines, json, scores, memory, .. } = self.options;
        let is_total = value || lines && !json;
        if is_total && memory.is_none() && is_the_puzzle(game) {
            return Ok(Answer::Total(max_moves(game.knight(), game.pawns())?));
        }

        let size = memory.or(workspace_size(game.pawns().len())).unwrap_or_default();
        self.memory
            .try_reserve_exact(size)
            .map_err(|_| format!("there is no room for a workspace of {size} bytes"))?;
        let mut solver = Solver::new(game, &mut self.memory.spare_capacity_mut()[..size])?;
        Ok(if is_total {
            Answer::Total(think(&mut solver, false)?.lower)
        } else if json {
            Answer::Json(Report::new(solver, scores)?)
        } else {
            Answer::Text(Report::new(solver, scores)?)
        })
    }
}

/// Whether `max_moves` takes it, which is the fastest way to a total.
fn is_the_puzzle(game: &Game) -> bool {
    game.board() == Board::default()
        && game.to_move() == Player::Alice
        && game.pawns().len() <= TABLE_MAX_PAWNS
}
