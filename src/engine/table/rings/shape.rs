//! The two shapes of a vector. build.rs shares this file.

/// The lanes of one ring. A game of `n` pawns uses the first `n`, and the rest are spare.
pub const RING: usize = 16;

/// The lanes of the vector that serves every game: a ring for the pawns, and one for their mirror image.
pub const TWO_RINGS: usize = 2 * RING;

/// The lanes of the vector that serves only 15 pawns, which can be multiplied by 1, 2, 4 or 8.
pub const FOUR_RINGS: usize = 4 * RING;

/// The lanes of a *part*, which is as far as one byte shuffle reaches. AVX-512 shuffles a whole vector,
/// and every other instruction set one ring at a time.
#[inline(always)]
pub const fn part_lanes(lanes: usize) -> usize {
    if lanes == FOUR_RINGS { FOUR_RINGS } else { RING }
}
