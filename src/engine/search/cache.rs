//! A lossy cache with one row of bounds for each set of pawns.
//!
//! What follows a capture does not depend on where the knight came from. So one row, with a byte
//! for each pawn, serves every position that has those pawns left. The byte is an upper bound on
//! the mover's gain from after that capture, less the row's [`Base`].

use crate::bug::{Bug, OrBug};
use crate::engine::known::MAX_GAIN;
use crate::engine::node::Node;
use crate::game::MAX_PAWNS;
use crate::game::pieces::{ByPiece, PawnSet};
use crate::workspace::Arena;

/// What a row's bytes count from, in eighths so that it is a byte too.
#[derive(Clone, Copy)]
pub struct Base(i8);

const _: () = assert!((MAX_GAIN + 1) >> 3 <= i8::MAX as i32);

impl Base {
    pub fn near(target: i32) -> Self {
        debug_assert!(i8::try_from(target >> 3).is_ok());
        Self((target >> 3) as i8)
    }

    pub fn get(self) -> i32 {
        i32::from(self.0) << 3
    }

    /// The byte for a bound that fell short of the target, and so is at most 34 + 7 over the base.
    /// One far below is raised to fit, which leaves it true.
    pub fn byte(self, bound: i32) -> i8 {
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
        let tag = Self(set.0 << BASE_BITS | u32::from(base.0.cast_unsigned()));
        debug_assert_eq!((tag.set(), tag.base().0), (set, base.0));
        tag
    }

    fn set(self) -> PawnSet {
        PawnSet(self.0 >> BASE_BITS)
    }

    fn base(self) -> Base {
        Base(self.0 as i8)
    }
}

pub struct Cache<'w> {
    /// Buckets of two places.
    tags: &'w mut [[Tag; 2]],
    /// `width` bytes for each bucket. Its first row starts them, and its second ends them.
    bytes: &'w mut [i8],
    width: usize,
    /// There are `scale << (HASH_BITS - shift)` buckets: any number to within 0.2%, and yet one
    /// 32-bit multiply finds a set's.
    scale: u32,
    shift: u32,
}

/// A set has about half of the game's pawns, so with this many bytes more, two rows nearly always fit.
const SPARE_BYTES: usize = 5;
/// More would cost as much in clearing and in the CPU's own cache misses as they save.
const MAX_BUCKETS: u32 = 1 << 17;
const SCALE_BITS: u32 = 10;
const HASH_BITS: u32 = u32::BITS - SCALE_BITS;

impl<'w> Cache<'w> {
    /// Takes the rest of the arena, or as much as the game could fill.
    pub fn new(mut arena: Arena<'w>, pawns: u8) -> Result<Self, Bug> {
        let width = usize::from(pawns) + SPARE_BYTES;
        let room = arena.0.len().checked_sub(align_of::<Tag>()).or_bug()?;
        let useful = usize::try_from(MAX_BUCKETS.min(1 << pawns)).unwrap_or(usize::MAX);
        let buckets = useful.min(room / (size_of::<[Tag; 2]>() + width));
        let (mut scale, mut shift) = (buckets, HASH_BITS);
        while scale >> SCALE_BITS != 0 {
            (scale, shift) = (scale / 2, shift - 1);
        }
        let buckets = scale << (HASH_BITS - shift);
        let tags = arena.slice(buckets, [Tag::FREE; 2])?;
        let bytes = arena.slice(buckets * width, 0)?;
        Ok(Self { tags, bytes, width, scale: scale as u32, shift })
    }

    /// Fibonacci hashing, scaled to the number of buckets.
    fn bucket(&self, set: PawnSet) -> usize {
        (((set.0.wrapping_mul(0x9e37_79b1) >> SCALE_BITS) * self.scale) >> self.shift) as usize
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
    pub fn insert(&mut self, node: Node, base: Base, row: &ByPiece<i8>) -> Result<(), Bug> {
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
        for (byte, pawn) in self.bytes.get_mut(start..start + len).or_bug()?.iter_mut().zip(set) {
            *byte = row[pawn];
        }
        Ok(())
    }
}
