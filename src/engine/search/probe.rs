//! One null-window alpha-beta probe: can the mover gain `target`? It is this recursion, on a stack
//! in the workspace so that it can stop after any capture:
//!
//! ```text
//! probe(node, target):
//!     if four pawns are left, or the cache settles it: return that gain
//!     best = -infinity
//!     for each pawn that the cache leaves open, the knight's mate first:
//!         hop  = what the capture itself gains
//!         gain = hop - probe(node after pawn, hop - target + 1)
//!         if gain >= target: return gain
//!         best = max(best, gain)
//!     cache each pawn's bound, and return best
//! ```
//!
//! Every gain here is a bound in the direction of the answer. One that reaches the target is a
//! lower bound on the true gain, and one that falls short is an upper bound.

use super::cache::{Base, Cache};
use super::last_four;
use super::order::Order;
use crate::bug::{Bug, OrBug};
use crate::engine::node::Node;
use crate::game::pieces::{ByPiece, PawnSet, Piece};
use crate::moves::distances::Distances;
use crate::workspace::Arena;

/// With this many pawns left, the gain has a closed form.
const CLOSED_FORM: u8 = 4;
/// With no more than this many, trying the knight's mate costs less than looking up the others.
const FEW_PAWNS: u8 = 9;

pub enum Answer {
    /// The budget ran out.
    NotYet,
    /// This capture gains at least this much, which reaches the target.
    Reached { gain: i32, pawn: Piece },
    /// No capture gains more than this, which is short of the target.
    FellShort { gain: i32 },
}

pub struct Probe<'w> {
    /// The first `depth` are the path from the root.
    frames: &'w mut [Frame],
    depth: usize,
    cache: Cache<'w>,
}

/// A node whose captures are being tried.
#[derive(Clone, Copy)]
struct Frame {
    node: Node,
    target: i32,
    /// The best gain so far.
    best: i32,
    /// The captures that might still reach the target.
    open: PawnSet,
    /// Has a bound, from the base near `target`, for each capture that fell short.
    row: ByPiece<i8>,
}

/// What a first look at a node tells.
enum Look {
    Settled {
        gain: i32,
    },
    /// Its frame is ready for its captures to be tried.
    Open,
}

impl<'w> Probe<'w> {
    pub fn new(mut arena: Arena<'w>, start: Node) -> Result<Self, Bug> {
        let frame = Frame { node: start, target: 0, best: 0, open: start.pawns, row: [0; _] };
        // A path stops at the closed form, or runs to the end from a root that is already there.
        let longest = start.count.saturating_sub(CLOSED_FORM).max(CLOSED_FORM);
        let frames = arena.slice(longest.into(), frame)?;
        Ok(Self { frames, depth: 0, cache: Cache::new(arena, start.count)? })
    }

    /// Asks whether one of the captures in `choices` gains `target`.
    pub fn start(&mut self, node: Node, choices: PawnSet, target: i32) -> Result<(), Bug> {
        let root = self.frames.first_mut().or_bug()?;
        (root.node, root.target, root.best, root.open) = (node, target, i32::MIN, choices);
        self.depth = 1;
        Ok(())
    }

    /// Tries captures, at one unit of `budget` each, until there is an answer or no budget left.
    #[inline(never)] // Its locals are off the stack during a pairing.
    pub fn run(
        &mut self,
        distances: &Distances,
        order: &Order,
        budget: &mut u32,
    ) -> Result<Answer, Bug> {
        while *budget > 0 {
            *budget -= 1;
            let (path, free) = self.frames.split_at_mut_checked(self.depth).or_bug()?;
            let top = path.last().or_bug()?;
            let mut pawn = order.pick(distances, top.node, top.open).or_bug()?;
            let child = top.node.after(pawn);
            // The capture reaches our target if the opponent then falls short of this one.
            let target = top.node.gain(distances, pawn) - top.target + 1;
            let look = match child.count {
                0 => Look::Settled { gain: 0 },
                CLOSED_FORM => Look::Settled { gain: last_four::gain(distances, child)? },
                _ => free.first_mut().or_bug()?.enter(&self.cache, distances, order, child, target),
            };
            let Look::Settled { gain: mut reply } = look else {
                self.depth += 1;
                continue;
            };
            // Hand the result up for as long as it settles a node.
            loop {
                let top = self.frames.get_mut(self.depth.wrapping_sub(1)).or_bug()?;
                let gain = top.node.gain(distances, pawn) - reply;
                top.best = top.best.max(gain);
                let reached = gain >= top.target;
                let base = Base::near(top.target);
                if !reached {
                    top.open = top.open.without(pawn);
                    top.row[pawn] = base.byte(-reply);
                    debug_assert!(!top.open.contains(pawn), "it would be tried for ever");
                    if !top.open.is_empty() {
                        break;
                    }
                }
                debug_assert_eq!(reached, top.best >= top.target);
                self.depth -= 1;
                match (self.depth, reached) {
                    (0, true) => return Ok(Answer::Reached { gain, pawn }),
                    (0, false) => return Ok(Answer::FellShort { gain: top.best }),
                    (_, true) => {}
                    (_, false) => self.cache.insert(top.node, base, &top.row)?,
                }
                (pawn, reply) = (top.node.knight, top.best);
            }
        }
        Ok(Answer::NotYet)
    }
}

impl Frame {
    fn enter(
        &mut self,
        cache: &Cache,
        distances: &Distances,
        order: &Order,
        node: Node,
        target: i32,
    ) -> Look {
        let (mut best, mut open) = (i32::MIN, node.pawns);
        if let Some((base, row)) = cache.get(node) {
            for (pawn, &byte) in node.pawns.zip(row) {
                let bound = base.get() + i32::from(byte);
                let gain = node.gain(distances, pawn) + bound;
                if gain < target {
                    (best, open) = (best.max(gain), open.without(pawn));
                    self.row[pawn] = Base::near(target).byte(bound);
                }
            }
            if open.is_empty() {
                return Look::Settled { gain: best };
            }
        } else if node.count > CLOSED_FORM + 1 {
            // The cache keeps only nodes that fell short, so one that it lacks is likely to have a
            // capture that reaches the target. A child's row may prove that.
            let mate = open.only(order.mate(node));
            for pawn in if node.count <= FEW_PAWNS && !mate.is_empty() { mate } else { open } {
                if let Some(gain) = proved_gain(cache, distances, node, pawn, target) {
                    return Look::Settled { gain };
                }
            }
        }
        (self.node, self.target, self.best, self.open) = (node, target, best, open);
        Look::Open
    }
}

/// The least that a capture gains, if the cache shows that to reach the target.
fn proved_gain(
    cache: &Cache,
    distances: &Distances,
    node: Node,
    pawn: Piece,
    target: i32,
) -> Option<i32> {
    let child = node.after(pawn);
    let (base, row) = cache.get(child)?;
    let gain = node.gain(distances, pawn) - base.get();
    let mut worst = i32::MAX;
    for (reply, &byte) in child.pawns.zip(row) {
        worst = worst.min(gain - child.gain(distances, reply) - i32::from(byte));
        if worst < target {
            return None;
        }
    }
    Some(worst)
}
