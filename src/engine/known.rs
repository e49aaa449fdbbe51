//! What is known of one position.

use crate::engine::node::{Gain, Node};
use crate::game::MAX_PAWNS;
use crate::game::pieces::Piece;
use crate::moves::distances::Distances;
use crate::moves::flood::MAX_DISTANCE;

/// No gain is beyond this, either way.
pub const MAX_GAIN: Gain = MAX_PAWNS as Gain * MAX_DISTANCE as Gain;
const _: () = assert!(MAX_GAIN <= i16::MAX as Gain / 4, "a few gains must add up in 16 bits");

/// True bounds on the mover's gain, `secured <= possible`, and the capture to make.
#[derive(Clone, Copy, Debug)]
#[repr(C, align(4))] // So that a chip copies it as two words, of which the bounds are one.
pub struct Known {
    secured: i16,
    possible: i16,
    pub choice: Choice,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Choice {
    /// This capture looks good, but nothing is proved of it.
    Guess(Piece),
    /// This capture is proved to gain what is secured.
    Secures(Piece),
    /// The first of the best captures. The bounds have met.
    Best(Piece),
    /// No pawn is left, or none is wanted.
    Nothing,
}

/// How much of a position to find out.
#[derive(Clone, Copy)]
pub enum Goal {
    Value,
    ValueAndBestPawn,
}

impl Choice {
    pub fn pawn(self) -> Option<Piece> {
        match self {
            Self::Guess(pawn) | Self::Secures(pawn) | Self::Best(pawn) => Some(pawn),
            Self::Nothing => None,
        }
    }
}

impl Known {
    pub fn new(secured: Gain, possible: Gain, choice: Choice) -> Self {
        debug_assert!(-MAX_GAIN <= secured && secured <= possible && possible <= MAX_GAIN);
        debug_assert!(secured == possible || !matches!(choice, Choice::Best(_)));
        Self { secured: secured as i16, possible: possible as i16, choice }
    }

    /// What is known before any work: each pawn will be reached from no nearer than its nearest
    /// piece and no farther than its farthest. The choice is the greedy one.
    pub fn at_a_glance(distances: &Distances, node: Node) -> Self {
        let (mut secured, mut possible) = (0, 0);
        let (mut choice, mut greediest) = (Choice::Nothing, Gain::MIN);
        for pawn in node.pawns {
            let mut least = node.gain(distances, pawn);
            if least > greediest {
                (choice, greediest) = (Choice::Guess(pawn), least);
            }
            let mut most = least;
            for other in node.pawns.without(pawn) {
                let gain = node.sign.times(distances[pawn][other]);
                (least, most) = (least.min(gain), most.max(gain));
            }
            (secured, possible) = (secured + least, possible + most);
        }
        Self::new(secured, possible, choice)
    }

    /// The mover gains at least this.
    pub fn secured(self) -> Gain {
        self.secured.into()
    }

    /// The mover gains at most this.
    pub fn possible(self) -> Gain {
        self.possible.into()
    }

    pub fn meets(self, goal: Goal) -> bool {
        match (goal, self.choice) {
            (Goal::ValueAndBestPawn, Choice::Guess(_) | Choice::Secures(_)) => false,
            _ => self.secured == self.possible,
        }
    }
}
