//! The search engine: probes that close in on the value, in whatever memory there is.

mod cache;
mod last_four;
mod neighbours;
mod order;
mod pawn_list;
mod probe;

use crate::bug::{Bug, bug};
use crate::engine::known::{Choice, Goal, Known};
use crate::engine::node::{Gain, Node};
use crate::moves::distances::Distances;
use crate::workspace::Arena;
use neighbours::Neighbours;
use order::{Order, Pairing};
use probe::{Answer, Probe};

pub struct Search<'w> {
    stage: Stage,
    /// The probes in a row that have reached their targets, or if negative, fallen short.
    streak: Gain,
    order: &'w mut Order<'w>,
    probe: Probe<'w>,
}

#[derive(Clone, Copy)]
enum Stage {
    Pairing,
    /// Between probes. The next asks about this gain, or the nearest that is still in doubt.
    Asking {
        target: Gain,
    },
    Probing,
}

impl<'w> Search<'w> {
    pub fn new(mut arena: Arena<'w>, pawns: u8) -> Result<&'w mut Self, Bug> {
        let slot = arena.slot()?;
        let order = arena.slot()?.write(Order::new(Neighbours::new(&mut arena, pawns.into())?));
        let probe = Probe::new(arena, pawns)?;
        Ok(slot.write(Self { stage: Stage::Pairing, streak: 0, order, probe }))
    }

    /// Drops the work on another position, but for what is in the cache.
    pub fn begin(&mut self) {
        (self.stage, self.streak) = (Stage::Pairing, 0);
        self.order.restart();
    }

    /// Tightens `known` until it meets the goal or the budget is spent.
    pub fn step(
        &mut self,
        distances: &Distances,
        root: Node,
        known: &mut Known,
        goal: Goal,
        budget: &mut u32,
    ) -> Result<(), Bug> {
        while *budget > 0 && !known.meets(goal) {
            match self.stage {
                Stage::Pairing => self.pair(distances, root, known, budget)?,
                Stage::Asking { target } => self.ask(root, known, target)?,
                Stage::Probing => {
                    let answer = self.probe.run(distances, self.order, budget)?;
                    self.learn(known, answer)?;
                }
            }
        }
        Ok(())
    }

    fn pair(
        &mut self,
        distances: &Distances,
        root: Node,
        known: &mut Known,
        budget: &mut u32,
    ) -> Result<(), Bug> {
        if let Pairing::Made = self.order.improve(distances, root, budget)? {
            let (first, target) = self.order.guess(distances, root)?;
            if let Choice::Guess(pawn) = &mut known.choice {
                *pawn = first;
            }
            self.stage = Stage::Asking { target };
        }
        Ok(())
    }

    fn ask(&mut self, root: Node, known: &mut Known, target: Gain) -> Result<(), Bug> {
        let (secured, possible) = (known.secured(), known.possible());
        let mut choices = root.pawns;
        if let (true, Choice::Secures(pawn)) = (secured == possible, known.choice) {
            // This pawn reaches the value. Does one with a lower index reach it too?
            choices = choices.below(pawn);
            if choices.is_empty() {
                known.choice = Choice::Best(pawn);
                return Ok(());
            }
        }
        self.stage = Stage::Probing;
        self.probe.start(self.order, root, choices, target.max(secured + 1).min(possible))
    }

    fn learn(&mut self, known: &mut Known, answer: Answer) -> Result<(), Bug> {
        let (secured, possible) = (known.secured(), known.possible());
        match answer {
            Answer::NotYet => return Ok(()),
            Answer::Reached { gain, pawn } => {
                // It is news: a better gain, or the first proof of a pawn, or a lower index.
                debug_assert!(
                    gain > secured
                        || !matches!(known.choice, Choice::Secures(old) if old as u8 <= pawn as u8)
                );
                *known = Known::new(gain, possible, Choice::Secures(pawn));
                self.streak = self.streak.max(0) + 1;
            }
            Answer::FellShort { gain } if secured < possible => {
                debug_assert!(gain < possible);
                *known = Known::new(secured, gain, known.choice);
                self.streak = self.streak.min(0) - 1;
            }
            // No rival reaches the value.
            Answer::FellShort { .. } => {
                let Choice::Secures(pawn) = known.choice else { return Err(bug()) };
                known.choice = Choice::Best(pawn);
            }
        }
        // The value is mostly within a move or two of the first guess. If it is not, lengthen the
        // stride: a probe seldom moves a bound by more than it was asked to.
        let stride = (self.streak.abs() - 2).max(0).pow(2);
        let stride = stride.min((known.possible() - known.secured()) / 2);
        let target =
            if self.streak > 0 { known.secured() + 1 + stride } else { known.possible() - stride };
        self.stage = Stage::Asking { target };
        Ok(())
    }
}
