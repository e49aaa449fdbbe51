//! Writes what is known of the scores or the line into the caller's array.
//!
//! Neither is inlined, so that its list is off the stack while the solver thinks.

use super::convert::{Failure, Output, capture_or_none, score_or_none};
use super::types::kp_capture;
use crate::Solver;

/// Returns whether all are known.
#[inline(never)]
pub fn write_scores(solver: &Solver, scores: &Output<i32>) -> Result<bool, Failure> {
    solver.check()?;
    let known = solver.score_progress();
    scores.write(|pawn| score_or_none(known.score(pawn)));
    Ok(known.solved)
}

/// Returns whether all is known.
#[inline(never)]
pub fn write_line(solver: &Solver, line: &Output<kp_capture>) -> Result<bool, Failure> {
    solver.check()?;
    let known = solver.line_progress();
    line.write(|turn| capture_or_none(known.capture(turn)));
    Ok(known.solved)
}
