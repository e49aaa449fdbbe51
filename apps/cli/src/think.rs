//! Runs a solver. If that is slow, a terminal shows its progress.

use std::cell::LazyCell;
use std::time::{Duration, Instant};

use indicatif::{ProgressBar, ProgressFinish};
use knight_pawns::{Error, Progress, Solver};

const BUDGET: u32 = 100_000;

/// Solves the position, and then its scores if asked. A fault in the library is an error, never a total.
pub fn think(solver: &mut Solver, with_scores: bool) -> Result<Progress, Error> {
    let started = Instant::now();
    let spinner =
        LazyCell::new(|| ProgressBar::new_spinner().with_finish(ProgressFinish::AndClear));
    loop {
        let progress = solver.step(BUDGET);
        let scores = (with_scores && progress.solved).then(|| solver.step_scores(BUDGET));
        solver.check()?;
        if scores.map_or(progress.solved, |scores| scores.solved) {
            return Ok(progress);
        }
        if started.elapsed() > Duration::from_millis(100) {
            let played = solver.position().moves;
            let (lower, upper) = (played + progress.lower, played + progress.upper);
            spinner.set_message(match scores.map(|scores| scores.scores().flatten().count()) {
                Some(known) => format!("the total is {lower}; scores known: {known}"),
                None => format!("the total is {lower} to {upper}"),
            });
            spinner.tick();
        }
    }
}
