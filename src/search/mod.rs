//! The search engine: probes that close in on the value, in whatever memory there is.

mod cache;
mod node;
mod order;
mod probe;

use crate::distances::Distances;
use crate::position::Position;
use crate::progress::Progress;
use crate::workspace::Arena;
use node::Node;
use probe::{Answer, Probe};

pub struct Search<'w> {
    probe: Probe<'w>,
    /// The gain that the next probe asks about, if the bounds leave it in doubt.
    guess: i32,
}

impl<'w> Search<'w> {
    pub fn new(arena: Arena<'w>, distances: &Distances, start: Position) -> Option<Self> {
        Some(Self { probe: Probe::new(arena, distances, start.into())?, guess: 0 })
    }

    /// Drops any probe of another position.
    pub fn begin(&mut self, distances: &Distances, position: Position) {
        self.probe.stop();
        self.guess = self.probe.order.guess(distances, position.into());
    }

    /// Tightens `progress`, whose `best_pawn` always secures the mover's own bound.
    pub fn step(
        &mut self,
        distances: &Distances,
        position: Position,
        progress: &mut Progress,
        mut budget: u32,
    ) {
        let root = Node::from(position);
        while budget > 0 && !progress.solved {
            let (mut secured, mut possible) = (&mut progress.lower, &mut progress.upper);
            if root.sign < 0 {
                (secured, possible) = (possible, secured);
            }
            let (least, most) = (root.sign * i32::from(*secured), root.sign * i32::from(*possible));
            if !self.probe.is_running() {
                if least < most {
                    self.probe.start(root, root.pawns, self.guess.max(least + 1).min(most));
                } else {
                    // The value is known. Does a pawn with a lower index reach it too?
                    let rivals = root.pawns.below(progress.best_pawn.unwrap_or(0));
                    if rivals.is_empty() {
                        progress.solved = true;
                        return;
                    }
                    self.probe.start(root, rivals, least);
                }
            }
            let Some(Answer { gain, pawn }) = self.probe.run(distances, &mut budget) else {
                return;
            };
            self.guess = gain;
            match pawn {
                Some(pawn) => {
                    (*secured, progress.best_pawn) =
                        (gain.unsigned_abs() as u16, Some(pawn as usize))
                }
                None if least < most => *possible = gain.unsigned_abs() as u16,
                None => progress.solved = true,
            }
        }
    }
}
