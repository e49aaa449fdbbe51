//! A lossy cache with one row of bounds for each set of pawns.
//!
//! What follows a capture does not depend on where the knight came from. So one row, with a byte
//! for each pawn, serves every position that has those pawns left.

use crate::position::{ByPiece, PawnSet};
use crate::workspace::Arena;

/// For each pawn of a set, an upper bound on the mover's gain after capturing it.
pub type Row = ByPiece<i8>;

pub struct Cache<'w> {
    /// Buckets of two whole sets, so that a hit is never false. The empty set marks a free place.
    /// The first place keeps the larger set, which cost more, and the second the newer.
    sets: &'w mut [[PawnSet; 2]],
    /// A row for each place. Rows start `stride` apart, and so overlap where the game has no pawns.
    rows: &'w mut [i8],
    stride: usize,
    /// There are `scale << (HASH_BITS - shift)` buckets: any number to within 0.2%, and yet
    /// one 32-bit multiply finds a set's.
    scale: u32,
    shift: u32,
}

const SCALE_BITS: u32 = 10;
const HASH_BITS: u32 = u32::BITS - SCALE_BITS;

impl<'w> Cache<'w> {
    /// Takes the rest of the arena, or as much as the game could fill.
    pub fn new(mut arena: Arena<'w>, pawns: usize) -> Option<Self> {
        let room = arena.0.len().checked_sub(align_of::<PawnSet>() + size_of::<Row>())?;
        let buckets = room
            .checked_div(2 * (size_of::<PawnSet>() + pawns))?
            .min(1 << pawns.min(HASH_BITS as usize));
        let (mut scale, mut shift) = (buckets, HASH_BITS);
        while scale >> SCALE_BITS != 0 {
            (scale, shift) = (scale / 2, shift - 1);
        }
        let buckets = scale << (HASH_BITS - shift);
        let sets = arena.slice(buckets, [PawnSet(0); 2])?;
        let rows = arena.slice(2 * buckets * pawns + size_of::<Row>(), 0)?;
        Some(Self { sets, rows, stride: pawns, scale: scale as u32, shift })
    }

    fn bucket(&self, set: PawnSet) -> usize {
        (((set.0.wrapping_mul(0x9e37_79b1) >> SCALE_BITS) * self.scale) >> self.shift) as usize
    }

    /// The row of a set that is not empty.
    pub fn get(&self, set: PawnSet) -> Option<&Row> {
        let bucket = self.bucket(set);
        let place = 2 * bucket + self.sets.get(bucket)?.iter().position(|&kept| kept == set)?;
        self.rows.get(place * self.stride..)?.first_chunk()
    }

    pub fn insert(&mut self, set: PawnSet, row: &Row) -> Option<()> {
        let bucket = self.bucket(set);
        let [first, second] = self.sets.get_mut(bucket)?;
        let take_first = *first == set || (*second != set && first.len() < second.len());
        *(if take_first { first } else { second }) = set;
        let place = 2 * bucket + usize::from(!take_first);
        let kept: &mut Row = self.rows.get_mut(place * self.stride..)?.first_chunk_mut()?;
        for pawn in set {
            kept[pawn] = row[pawn];
        }
        Some(())
    }
}
