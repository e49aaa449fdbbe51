//! A lossy cache with one row of bounds for each set of pawns.
//!
//! What follows a capture does not depend on where the knight came from. So one row, with a byte
//! for each pawn, serves every position that has those pawns left. The byte is an upper bound on
//! the mover's gain from after that capture, less the row's [`Base`].

use core::ffi::c_uint;

use super::pawn_list::PawnList;
use crate::bug::{Bug, OrBug};
use crate::engine::known::MAX_GAIN;
use crate::engine::node::{Gain, Node};
use crate::game::MAX_PAWNS;
use crate::game::pieces::{ByPiece, PawnSet};
use crate::workspace::Arena;

/// What a row's bytes count from. It is a multiple of 8, so that a tag can keep it in a byte.
#[derive(Clone, Copy)]
pub struct Base(Gain);

const _: () = assert!((MAX_GAIN + 1) >> 3 <= i8::MAX as Gain);

impl Base {
    pub fn near(target: Gain) -> Self {
        Self(target & !7)
    }

    pub fn get(self) -> Gain {
        self.0
    }

    /// The byte for a bound that fell short of the target, and so is at most 34 + 7 over the base.
    /// One far below is raised to fit, which leaves it true.
    pub fn byte(self, bound: Gain) -> i8 {
        debug_assert!(bound - self.get() <= i8::MAX.into());
        (bound - self.get()).max(i8::MIN.into()) as i8
    }
}

/// A whole set, so that a hit is never false, and its row's base. The empty set marks a free place.
#[derive(Clone, Copy)]
struct Tag(u32);

const BASE_BITS: u32 = i8::BITS;
const _: () = assert!(MAX_PAWNS as u32 + BASE_BITS <= u32::BITS, "a tag must hold a whole set");

impl Tag {
    const FREE: Self = Self(0);

    fn new(set: PawnSet, base: Base) -> Self {
        let tag = Self(set.0 << BASE_BITS | u32::from((base.0 >> 3) as u8));
        debug_assert_eq!((tag.set(), tag.base().0), (set, base.0));
        tag
    }

    fn set(self) -> PawnSet {
        PawnSet(self.0 >> BASE_BITS)
    }

    fn base(self) -> Base {
        Base(Gain::from(self.0 as i8) << 3)
    }
}

pub struct Cache<'w> {
    /// Buckets of two places.
    tags: &'w mut [[Tag; 2]],
    /// `width` bytes for each bucket. Its first row starts them, and its second ends them.
    bytes: &'w mut [i8],
    width: usize,
    /// There are `scale << (HASH_BITS - shift)` buckets: nearly any number, and yet one multiplication
    /// of `int`s finds a set's.
    scale: c_uint,
    shift: u8,
}

/// A set has about half of the game's pawns, so with this many bytes more, two rows nearly always fit.
const SPARE_BYTES: usize = 5;
/// More would cost as much in clearing and in the CPU's own cache misses as they save.
const MAX_BUCKETS: u32 = 1 << 17;
/// The bits of an `int` that `scale` takes, which is 10 of 32 or 6 of 16. The hash has the rest.
const SCALE_BITS: u8 = c_uint::BITS as u8 / 4 + 2;
const HASH_BITS: u8 = c_uint::BITS as u8 - SCALE_BITS;
/// The fraction of the golden ratio.
const GOLDEN: c_uint = (0x9e37_79b1_u32 >> (u32::BITS - c_uint::BITS)) as c_uint;

impl<'w> Cache<'w> {
    /// Takes the rest of the arena, or as much as the game could fill.
    pub fn new(mut arena: Arena<'w>, pawns: u8) -> Result<Self, Bug> {
        let width = usize::from(pawns) + SPARE_BYTES;
        let room = arena.0.len().checked_sub(align_of::<Tag>()).or_bug()?;
        let useful = usize::try_from(MAX_BUCKETS.min(1 << pawns)).unwrap_or(usize::MAX);
        let fits = |buckets| buckets <= useful && buckets * (size_of::<[Tag; 2]>() + width) <= room;
        // It counts, since the routine for a division would take 270 bytes of a Cortex-M0's flash.
        let (mut scale, mut doublings) = (0, 0);
        while fits((scale + 1) << doublings) {
            scale += 1;
            if scale == 1 << SCALE_BITS {
                (scale, doublings) = (scale / 2, doublings + 1);
            }
        }
        let buckets = scale << doublings;
        let tags = arena.slice(buckets, [Tag::FREE; 2])?;
        let bytes = arena.slice(buckets * width, 0)?;
        Ok(Self { tags, bytes, width, scale: scale as c_uint, shift: HASH_BITS - doublings })
    }

    /// Fibonacci hashing, scaled to the number of buckets.
    fn bucket(&self, set: PawnSet) -> usize {
        let folded = (set.0 ^ set.0.unbounded_shr(c_uint::BITS)) as c_uint;
        (((folded.wrapping_mul(GOLDEN) >> SCALE_BITS) * self.scale) >> self.shift) as usize
    }

    /// The row of a node that has pawns: a byte for each, lowest first. A miss is always safe.
    #[inline(always)]
    pub fn get(&self, node: Node) -> Option<(Base, &[i8])> {
        let (bucket, len) = (self.bucket(node.pawns), usize::from(node.count));
        let tags = *self.tags.get(bucket).or_bug().ok()?;
        debug_assert!(tags[0].set().len() + tags[1].set().len() <= self.width, "the rows overlap");
        let (tag, start) = match tags {
            [first, _] if first.set() == node.pawns => (first, bucket * self.width),
            [_, second] if second.set() == node.pawns => (second, (bucket + 1) * self.width - len),
            _ => return None,
        };
        Some((tag.base(), self.bytes.get(start..start + len).or_bug().ok()?))
    }

    /// The new row takes the place of its own set, or else of the smaller, which cost less. If it
    /// then runs into the bucket's other row, that goes too.
    #[cfg_attr(not(vectors), inline(never))] // Inlined, it would crowd a small chip's few registers.
    pub fn insert(
        &mut self,
        node: &Node,
        pawns: &PawnList,
        base: Base,
        row: &ByPiece<i8>,
    ) -> Result<(), Bug> {
        let (set, len) = (node.pawns, usize::from(node.count));
        let bucket = self.bucket(set);
        let [first, second] = self.tags.get_mut(bucket).or_bug()?;
        let (first_len, second_len) = (first.set().len(), second.set().len());
        let (tag, start, other, other_len) =
            if first.set() == set || (second.set() != set && first_len < second_len) {
                (first, bucket * self.width, second, second_len)
            } else {
                (second, (bucket + 1) * self.width - len, first, first_len)
            };
        *tag = Tag::new(set, base);
        if len + other_len > self.width {
            *other = Tag::FREE;
        }
        for (pawn, byte) in pawns.with(self.bytes.get_mut(start..start + len).or_bug()?) {
            *byte = row[pawn];
        }
        Ok(())
    }
}
