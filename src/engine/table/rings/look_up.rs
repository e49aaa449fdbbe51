//! Reads a position's value out of the rings' full table.

use super::layout::{self, SPREAD};
use super::schedule::Schedule;
use super::shape::RING;
use super::source::Source;
use crate::bug::{Bug, OrBug};
use crate::engine::node::Node;
use crate::engine::table::common::{best, in_row};
use crate::game::pieces::Piece;
use crate::moves::distances::Distances;
use crate::moves::flood::MAX_DISTANCE;

pub struct FullTable<'t> {
    pub bytes: &'t [u8],
    pub schedule: &'static Schedule,
}

/// A set's captures: those of its leader, as one lane names the pawns.
struct Captures {
    sources: &'static [Source],
    lane: usize,
    /// The first slot of the level that they lead to.
    level: usize,
}

/// `T[S - pawn][pawn]`, as far as the table keeps it.
#[derive(Clone, Copy)]
struct After {
    pawn: usize,
    low_byte: u8,
}

impl FullTable<'_> {
    /// A node's best capture and value.
    pub fn look_up(&self, distances: &Distances, node: Node) -> Result<(Piece, u16), Bug> {
        let set = node.pawns.0 as u16;
        let captures = self.captures(set, node.count)?;
        let mut low_bytes = [0; RING];
        let mut last = None;
        for &source in captures.sources {
            let after = last.insert(self.after(&captures, source)?);
            low_bytes[in_row(after.pawn)] = after.low_byte;
        }
        let last = last.or_bug()?;
        let known = self.whole(set, node.count, last)?;
        best(distances, node, |pawn| {
            Ok(near(known, last.low_byte, *low_bytes.get(pawn as usize).or_bug()?))
        })
    }

    /// All of a value after a capture from `set`. Each value is near the one after any further capture, so
    /// pawns are taken until a byte holds the rest.
    fn whole(&self, mut set: u16, mut count: u8, mut after: After) -> Result<u16, Bug> {
        let mut above = 0;
        while !is_whole(after.low_byte, count - 1) {
            (set, count) = (set ^ 1 << after.pawn, count - 1);
            let captures = self.captures(set, count)?;
            let next = self.after(&captures, *captures.sources.last().or_bug()?)?;
            above = near(above, next.low_byte, after.low_byte);
            after = next;
        }
        Ok(above.wrapping_add(after.low_byte.into()))
    }

    fn captures(&self, set: u16, count: u8) -> Result<Captures, Bug> {
        let size = usize::from(count);
        let [last, level] = self.schedule.levels(size)?;
        // A game's first position, and each that `whole` passes from there, has just the lowest pawns.
        // Such a set is the least of its size.
        let (index, lane) = if set & (set + 1) == 0 {
            (0, 0)
        } else {
            let (pawns, lane) = self.leader(set)?;
            (level.leaders.binary_search_by_key(&pawns, |leader| leader.pawns).or_bug()?, lane)
        };
        let sources = level.sources.get(index * size..(index + 1) * size).or_bug()?;
        Ok(Captures { sources, lane, level: last.slots.start })
    }

    /// The least of a set's images, and the lane in which that stands for the set.
    fn leader(&self, set: u16) -> Result<(u16, usize), Bug> {
        let (schedule, n) = (self.schedule, self.schedule.pawns());
        // The least image so far, and below it the ring and the rotation that gave it.
        let mut least = u32::MAX;
        for ring in (0..schedule.lanes()).step_by(RING) {
            let mut image = 0;
            for pawn in 0..n {
                image |= u32::from(set >> schedule.name(ring, pawn)? & 1) << pawn;
            }
            // A set twice over holds each of its rotations.
            let twice = image << n | image;
            for rotation in 0..n {
                let rotated = twice >> rotation & ((1 << n) - 1);
                least = least.min(rotated << u8::BITS | (ring + rotation) as u32);
            }
        }
        let (pawns, way) = ((least >> u8::BITS) as u16, usize::from(least as u8));
        let (ring, rotation) = (way - way % RING, way % RING);
        Ok((pawns, ring + schedule.name(ring, rotation)?))
    }

    /// One lane of what the kernel loads for a source.
    fn after(
        &self,
        &Captures { lane, level, .. }: &Captures,
        source: Source,
    ) -> Result<After, Bug> {
        let (schedule, lanes) = (self.schedule, self.schedule.lanes());
        let taken = *schedule.turns().get(source.turn(lanes) + lane).or_bug()?;
        let place = layout::place(lanes, source.part(lanes), lane, taken);
        let low_byte = *layout::from_slot(self.bytes, lanes, level)?.get(place).or_bug()?;
        Ok(After { pawn: schedule.name(lane, source.pawn(lanes))?, low_byte })
    }
}

/// `value`, changed by as much as the value with the low byte `to` exceeds the one with `from`. That must
/// be no more than `SPREAD` and one hop, nor less than `-SPREAD`.
fn near(value: u16, from: u8, to: u8) -> u16 {
    let raised = to.wrapping_sub(from).wrapping_add(SPREAD);
    debug_assert!(raised <= 2 * SPREAD + MAX_DISTANCE, "two values are not within the spread");
    value.wrapping_add(raised.into()).wrapping_sub(SPREAD.into())
}

/// Whether this is all of a value with `pawns` left, as their captures cannot add up to 256 more.
fn is_whole(low_byte: u8, pawns: u8) -> bool {
    u16::from(pawns) * u16::from(MAX_DISTANCE) < 256 + u16::from(low_byte)
}

#[test]
fn a_low_byte_is_whole_just_if_no_other_value_has_it() {
    for pawns in 0..16 {
        for low_byte in 0..=u8::MAX {
            let mut larger = 256..=u16::from(pawns) * u16::from(MAX_DISTANCE);
            assert_eq!(is_whole(low_byte, pawns), larger.all(|value| value as u8 != low_byte));
        }
    }
}
