//! One null-window alpha-beta probe: can the mover gain `target`? It is this recursion, on a stack
//! in the workspace so that it can stop after any capture:
//!
//! ```text
//! probe(node, target):
//!     if four pawns are left, or the cache settles it: return that gain
//!     best = -infinity
//!     for each pawn that the cache leaves open, the knight's partner first:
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
use super::neighbours::Place;
use super::order::Order;
use super::pawn_list::PawnList;
use crate::bug::{Bug, OrBug};
use crate::engine::node::{Gain, Node, Sign};
use crate::game::pieces::{ByPiece, PawnSet, Piece};
use crate::moves::distances::Distances;
use crate::workspace::Arena;

/// With this many pawns left, the gain has a closed form.
const CLOSED_FORM: u8 = 4;
/// With no more than this many, trying the knight's partner costs less than looking up the others.
const FEW_PAWNS: u8 = 9;

pub enum Answer {
    /// The budget ran out.
    NotYet,
    /// This capture gains at least this much, which reaches the target.
    Reached { gain: Gain, pawn: Piece },
    /// No capture gains more than this, which is short of the target.
    FellShort { gain: Gain },
}

pub struct Probe<'w> {
    /// The first `depth` are the path from the root.
    frames: &'w mut [Frame],
    depth: usize,
    /// The pawns left at the end of the path.
    pawns: &'w mut PawnList,
    cache: Cache<'w>,
}

/// A node whose captures are being tried.
#[derive(Clone, Copy)]
struct Frame {
    node: Node,
    target: Gain,
    /// The best gain so far.
    best: Gain,
    /// The captures that might still reach the target.
    open: PawnSet,
    /// Where the next greedy choice among them starts.
    place: Place,
    /// Has a bound, from the base near `target`, for each capture that fell short.
    row: ByPiece<i8>,
}

/// What a first look at a node tells.
enum Look {
    Settled {
        gain: Gain,
    },
    /// Its frame is ready for its captures to be tried.
    Open,
}

impl<'w> Probe<'w> {
    pub fn new(mut arena: Arena<'w>, count: u8) -> Result<Self, Bug> {
        // A path stops at the closed form, or runs to the end from a root that is already there.
        let longest = count.saturating_sub(CLOSED_FORM).max(CLOSED_FORM);
        let frames = arena.slice(longest.into(), Frame::UNUSED)?;
        let pawns = arena.slot()?.write(PawnList::EMPTY);
        Ok(Self { frames, depth: 0, pawns, cache: Cache::new(arena, count)? })
    }

    /// Asks whether one of the captures in `choices` gains `target`.
    pub fn start(
        &mut self,
        order: &Order,
        node: Node,
        choices: PawnSet,
        target: Gain,
    ) -> Result<(), Bug> {
        let root = self.frames.first_mut().or_bug()?;
        (root.node, root.target, root.best, root.open) = (node, target, Gain::MIN, choices);
        root.place = order.first_place(&node);
        self.pawns.set(node.pawns);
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
            let top = path.last_mut().or_bug()?;
            let mut pawn = order.pick(&top.node, top.open, &mut top.place)?;
            let child = top.node.after(pawn);
            self.pawns.take(pawn);
            // The capture reaches our target if the opponent then falls short of this one.
            let target = top.node.gain(distances, pawn) - top.target + 1;
            let look = match child.count {
                0 => Look::Settled { gain: 0 },
                CLOSED_FORM => {
                    Look::Settled { gain: last_four::gain(distances, child, self.pawns) }
                }
                _ => free.first_mut().or_bug()?.enter(
                    &self.cache,
                    distances,
                    order,
                    self.pawns,
                    child,
                    target,
                ),
            };
            let Look::Settled { gain: mut reply } = look else {
                self.depth += 1;
                continue;
            };
            // Hand the result up for as long as it settles a node.
            loop {
                self.pawns.put_back(pawn);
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
                    (_, false) => self.cache.insert(&top.node, self.pawns, base, &top.row)?,
                }
                (pawn, reply) = (top.node.knight, top.best);
            }
        }
        Ok(Answer::NotYet)
    }
}

impl Frame {
    const UNUSED: Self = Self {
        node: Node { pawns: PawnSet(0), sign: Sign::ALICE, knight: Piece::P0, count: 0 },
        target: 0,
        best: 0,
        open: PawnSet(0),
        place: Place::UNUSED,
        row: [0; _],
    };

    /// Settles a node by the cache if it can, and otherwise becomes that node's frame.
    fn enter(
        &mut self,
        cache: &Cache,
        distances: &Distances,
        order: &Order,
        pawns: &mut PawnList,
        node: Node,
        target: Gain,
    ) -> Look {
        let (mut best, mut open) = (Gain::MIN, node.pawns);
        if let Some((base, row)) = cache.get(node) {
            for (pawn, &byte) in pawns.with(row) {
                let bound = base.get() + Gain::from(byte);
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
            let partner = order.partner(&node);
            let (mut pawn, end) = if node.count <= FEW_PAWNS && open.contains(partner) {
                (partner, pawns.after(partner))
            } else {
                (pawns.after(Piece::Start), Piece::Start)
            };
            while pawn != end {
                if let Some(gain) = proved_gain(cache, distances, pawns, node, pawn, target) {
                    return Look::Settled { gain };
                }
                pawn = pawns.after(pawn);
            }
        }
        (self.node, self.target, self.best, self.open) = (node, target, best, open);
        self.place = order.first_place(&node);
        Look::Open
    }
}

/// The least that a capture gains, if the cache shows that to reach the target.
fn proved_gain(
    cache: &Cache,
    distances: &Distances,
    pawns: &mut PawnList,
    node: Node,
    pawn: Piece,
    target: Gain,
) -> Option<Gain> {
    let child = node.after(pawn);
    let (base, row) = cache.get(child)?;
    pawns.take(pawn);
    let reply = base.get() + most(&distances[pawn], child.sign, pawns, row);
    pawns.put_back(pawn);
    Some(node.gain(distances, pawn) - reply).filter(|&gain| gain >= target)
}

/// The most that any capture could gain by a row of the cache, less that row's base.
#[cfg_attr(not(vectors), inline(never))] // Inlined, it would crowd a small chip's few registers.
fn most(hops: &ByPiece<u8>, sign: Sign, pawns: &PawnList, row: &[i8]) -> Gain {
    let mut most = Gain::MIN;
    for (pawn, &byte) in pawns.with(row) {
        most = most.max(sign.times(hops[pawn]) + Gain::from(byte));
    }
    most
}
