//! Times solvers against each other. A game's time is its fastest of several passes over all the
//! games, and every answer is checked.

use std::hint::black_box;
use std::time::{Duration, Instant};

use knight_pawns::{Game, Player};

use crate::cases::{self, Case};

/// A game in the form that each solver takes, so that no conversion is timed.
pub struct Input {
    pub game: Game,
    pub pawns: Vec<[i32; 2]>,
    pub value: u16,
    pub scores: Vec<u16>,
}

/// Returns the game's value.
pub type Solve = Box<dyn FnMut(&Input) -> u16>;

/// Seconds a game.
#[derive(Clone, Copy)]
pub struct Time {
    pub mean: f64,
    pub worst: f64,
}

pub fn inputs(file: &str, count: usize, to_move: Player) -> Vec<Input> {
    let input = |Case { game, value, scores }| {
        let pawns = Game::pawns(&game).map(|pawn| [pawn.x, pawn.y]).collect();
        Input { game, pawns, value, scores }
    };
    let wanted = |case: &Case| (case.scores.len(), case.game.to_move()) == (count, to_move);
    cases::read(file).into_iter().filter(wanted).map(input).collect()
}

/// The solvers take turns, so that a busy spell slows them all.
pub fn race(inputs: &[Input], solvers: &mut [Solve]) -> Vec<Time> {
    let mut fastest = vec![vec![f64::MAX; inputs.len()]; solvers.len()];
    let started = Instant::now();
    while started.elapsed() < Duration::from_millis(200) * inputs[0].pawns.len() as u32 {
        for (solve, fastest) in solvers.iter_mut().zip(&mut fastest) {
            let turn = Instant::now();
            while turn.elapsed() < Duration::from_millis(10) {
                for (input, fastest) in inputs.iter().zip(&mut *fastest) {
                    let start = Instant::now();
                    let value = solve(black_box(input));
                    *fastest = start.elapsed().as_secs_f64().min(*fastest);
                    assert_eq!(value, input.value);
                }
            }
        }
    }
    let time = |games: Vec<f64>| Time {
        mean: games.iter().sum::<f64>() / games.len() as f64,
        worst: games.into_iter().fold(0.0, f64::max),
    };
    fastest.into_iter().map(time).collect()
}
