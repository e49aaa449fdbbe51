//! The search engine: probes that close in on the value, in whatever memory there is.

mod cache;
mod last_four;
mod order;
mod probe;

use crate::bug::{Bug, OrBug};
use crate::distances::Distances;
use crate::known::{Choice, Goal, Known};
use crate::node::Node;
use crate::workspace::Arena;
use order::{Order, Pairing};
use probe::{Answer, Probe};

pub struct Search<'w> {
    stage: Stage,
    order: &'w mut Order,
    probe: Probe<'w>,
}

#[derive(Clone, Copy)]
enum Stage {
    Pairing,
    /// Between probes. The next asks about this gain, if the bounds leave it in doubt.
    Asking {
        guess: i32,
    },
    Probing,
}

impl<'w> Search<'w> {
    pub fn new(mut arena: Arena<'w>, start: Node) -> Result<Self, Bug> {
        let order = arena.slot()?.write(Order::new());
        Ok(Self { stage: Stage::Pairing, order, probe: Probe::new(arena, start)? })
    }

    /// Drops the work on another position, but for what is in the cache.
    pub fn begin(&mut self) {
        self.stage = Stage::Pairing;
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
            self.stage = match self.stage {
                Stage::Pairing => self.pair(distances, root, known, budget)?,
                Stage::Asking { guess } => self.ask(root, known, guess)?,
                Stage::Probing => learn(known, self.probe.run(distances, self.order, budget)?)?,
            };
        }
        Ok(())
    }

    fn pair(
        &mut self,
        distances: &Distances,
        root: Node,
        known: &mut Known,
        budget: &mut u32,
    ) -> Result<Stage, Bug> {
        if let Pairing::Unfinished = self.order.improve(distances, root, budget)? {
            return Ok(Stage::Pairing);
        }
        if let Choice::Guess(pawn) = &mut known.choice {
            *pawn = self.order.pick(distances, root, root.pawns).or_bug()?;
        }
        Ok(Stage::Asking { guess: self.order.guess(distances, root) })
    }

    fn ask(&mut self, root: Node, known: &mut Known, guess: i32) -> Result<Stage, Bug> {
        let (secured, possible) = (known.secured(), known.possible());
        if secured < possible {
            self.probe.start(root, root.pawns, guess.max(secured + 1).min(possible))?;
            return Ok(Stage::Probing);
        }
        // The value is known. Does a pawn with a lower index reach it too?
        let pawn = known.choice.pawn().or_bug()?;
        let rivals = root.pawns.below(pawn);
        if rivals.is_empty() {
            known.choice = Choice::Best(pawn);
            return Ok(Stage::Asking { guess });
        }
        self.probe.start(root, rivals, secured)?;
        Ok(Stage::Probing)
    }
}

fn learn(known: &mut Known, answer: Answer) -> Result<Stage, Bug> {
    let (secured, possible) = (known.secured(), known.possible());
    match answer {
        Answer::NotYet => return Ok(Stage::Probing),
        Answer::Reached { gain, pawn } => {
            *known = Known::new(gain, possible, Choice::Secures(pawn))
        }
        Answer::FellShort { gain } if secured < possible => {
            *known = Known::new(secured, gain, known.choice);
            return Ok(Stage::Asking { guess: gain });
        }
        Answer::FellShort { .. } => known.choice = Choice::Best(known.choice.pawn().or_bug()?),
    }
    Ok(Stage::Asking { guess: known.secured() })
}
