//! One null-window alpha-beta probe, on an explicit stack: can the mover gain `target`?
//!
//! Every gain here is a bound in the direction of the answer. One that reaches the target is a
//! lower bound on the true gain, and one that falls short is an upper bound.

use super::cache::{Base, Cache, Row};
use super::last_four;
use super::order::Order;
use crate::bug::{Bug, OrBug};
use crate::distances::Distances;
use crate::node::Node;
use crate::pieces::{PawnSet, Piece};
use crate::workspace::Arena;

/// With this many pawns left, the gain has a closed form.
const CLOSED_FORM: u8 = 4;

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
    row: Row,
}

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

impl<'w> Probe<'w> {
    pub fn new(mut arena: Arena<'w>, start: Node) -> Result<Self, Bug> {
        let frame = Frame { node: start, target: 0, best: 0, open: start.pawns, row: [0; _] };
        // A path stops at the closed form, or runs to the end from a root that is already there.
        let frames =
            arena.slice(start.count.saturating_sub(CLOSED_FORM).max(CLOSED_FORM).into(), frame)?;
        Ok(Self { frames, depth: 0, cache: Cache::new(arena, start.count.into()).or_bug()? })
    }

    /// Asks whether one of the captures in `choices` gains `target`.
    pub fn start(&mut self, node: Node, choices: PawnSet, target: i32) -> Result<(), Bug> {
        let root = self.frames.first_mut().or_bug()?;
        (root.node, root.target, root.best, root.open) = (node, target, i32::MIN, choices);
        self.depth = 1;
        Ok(())
    }

    /// Tries captures, at one unit of `budget` each, until there is an answer or no budget left.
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
            let known = match child.count {
                0 => Some(0),
                CLOSED_FORM => Some(last_four::gain(distances, child)?),
                _ => free.first_mut().or_bug()?.enter(&self.cache, distances, child, target),
            };
            let Some(mut reply) = known else {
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
                    if !top.open.is_empty() {
                        break;
                    }
                }
                self.depth -= 1;
                if self.depth == 0 {
                    let gain = top.best;
                    return Ok(if reached {
                        Answer::Reached { gain, pawn }
                    } else {
                        Answer::FellShort { gain }
                    });
                }
                if !reached {
                    self.cache.insert(top.node.pawns, base, &top.row);
                }
                (pawn, reply) = (top.node.knight, top.best);
            }
        }
        Ok(Answer::NotYet)
    }
}

impl Frame {
    /// The node's gain if the cache settles it. Otherwise this frame is ready to search it.
    fn enter(
        &mut self,
        cache: &Cache,
        distances: &Distances,
        node: Node,
        target: i32,
    ) -> Option<i32> {
        let (mut best, mut open) = (i32::MIN, node.pawns);
        if let Some((base, row)) = cache.get(node.pawns) {
            for pawn in node.pawns {
                let bound = base.get() + i32::from(row[pawn]);
                let gain = node.gain(distances, pawn) + bound;
                if gain < target {
                    (best, open) = (best.max(gain), open.without(pawn));
                    self.row[pawn] = Base::near(target).byte(bound);
                }
            }
            if open.is_empty() {
                return Some(best);
            }
        } else if let Some(gain) = known_success(cache, distances, node, target) {
            return Some(gain);
        }
        (self.node, self.target, self.best, self.open) = (node, target, best, open);
        None
    }
}

/// The gain of a capture that reaches the target, if the cache knows of one. It keeps only nodes
/// that fell short, so a node that it lacks is likely to have such a capture.
fn known_success(cache: &Cache, distances: &Distances, node: Node, target: i32) -> Option<i32> {
    if node.count <= CLOSED_FORM + 1 {
        return None;
    }
    node.pawns.into_iter().find_map(|pawn| {
        let child = node.after(pawn);
        let (base, row) = cache.get(child.pawns)?;
        let gain = node.gain(distances, pawn) - base.get();
        let mut worst = i32::MAX;
        for reply in child.pawns {
            worst = worst.min(gain - child.gain(distances, reply) - i32::from(row[reply]));
            if worst < target {
                return None;
            }
        }
        Some(worst)
    })
}
