//! A lossy cache with one row of bounds for each set of pawns.
//!
//! What follows a capture does not depend on where the knight came from. So one row, with a byte
//! for each pawn, serves every position that has those pawns left.

use crate::pieces::{ByPiece, PawnSet};
use crate::workspace::Arena;

/// For each pawn of a set, an upper bound on the mover's gain after capturing it, less a [`Base`].
pub type Row = ByPiece<i8>;

/// What a row's bytes count from, in eighths so that it is a byte too.
#[derive(Clone, Copy)]
pub struct Base(i8);

impl Base {
    /// No target is beyond 24 * 34 + 1 either way, so this never wraps.
    pub fn near(target: i32) -> Self {
        Self((target >> 3) as i8)
    }

    pub fn get(self) -> i32 {
        i32::from(self.0) << 3
    }

    /// The byte for a bound that fell short of the target, and so is at most 34 + 7 over the base.
    /// One far below is raised to fit, which leaves it true.
    pub fn byte(self, bound: i32) -> i8 {
        (bound - self.get()).max(i8::MIN.into()) as i8
    }
}

/// A whole set, so that a hit is never false, and its row's base. The empty set marks a free place.
#[derive(Clone, Copy)]
struct Tag(u32);

impl Tag {
    fn set(self) -> PawnSet {
        PawnSet(self.0 >> 8)
    }
}

pub struct Cache<'w> {
    /// Buckets of two places. A new row takes the place of the smaller set, which cost less.
    tags: &'w mut [[Tag; 2]],
    /// A row for each place. Rows start `stride` apart, and so overlap where the game has no pawns.
    rows: &'w mut [i8],
    stride: usize,
    /// There are `scale << (HASH_BITS - shift)` buckets: any number to within 0.2%, and yet one
    /// 32-bit multiply finds a set's.
    scale: u32,
    shift: u32,
}

/// More would cost as much in clearing and in the CPU's own cache misses as they save.
const MAX_BUCKETS: usize = 1 << 17;
const SCALE_BITS: u32 = 10;
const HASH_BITS: u32 = u32::BITS - SCALE_BITS;

impl<'w> Cache<'w> {
    /// Takes the rest of the arena, or as much as the game could fill.
    pub fn new(mut arena: Arena<'w>, pawns: usize) -> Option<Self> {
        let room = arena.0.len().checked_sub(align_of::<Tag>() + size_of::<Row>())?;
        let buckets = room.checked_div(2 * (size_of::<Tag>() + pawns))?;
        let (mut scale, mut shift) = (buckets.min(1 << pawns).min(MAX_BUCKETS), HASH_BITS);
        while scale >> SCALE_BITS != 0 {
            (scale, shift) = (scale / 2, shift - 1);
        }
        let buckets = scale << (HASH_BITS - shift);
        let tags = arena.slice(buckets, [Tag(0); 2]).ok()?;
        let rows = arena.slice(2 * buckets * pawns + size_of::<Row>(), 0).ok()?;
        Some(Self { tags, rows, stride: pawns, scale: scale as u32, shift })
    }

    /// Fibonacci hashing, scaled to the number of buckets.
    fn bucket(&self, set: PawnSet) -> usize {
        (((set.0.wrapping_mul(0x9e37_79b1) >> SCALE_BITS) * self.scale) >> self.shift) as usize
    }

    /// The row of a set that is not empty.
    #[inline(always)]
    pub fn get(&self, set: PawnSet) -> Option<(Base, &Row)> {
        let bucket = self.bucket(set);
        let (tag, place) = match *self.tags.get(bucket)? {
            [first, _] if first.set() == set => (first, 2 * bucket),
            [_, second] if second.set() == set => (second, 2 * bucket + 1),
            _ => return None,
        };
        Some((Base(tag.0 as i8), self.rows.get(place * self.stride..)?.first_chunk()?))
    }

    pub fn insert(&mut self, set: PawnSet, base: Base, row: &Row) -> Option<()> {
        let bucket = self.bucket(set);
        let [first, second] = self.tags.get_mut(bucket)?;
        let take_first =
            first.set() == set || (second.set() != set && first.set().len() < second.set().len());
        *(if take_first { first } else { second }) = Tag(set.0 << 8 | u32::from(base.0 as u8));
        let place = 2 * bucket + usize::from(!take_first);
        let kept: &mut Row = self.rows.get_mut(place * self.stride..)?.first_chunk_mut()?;
        for pawn in set {
            kept[pawn] = row[pawn];
        }
        Some(())
    }
}
