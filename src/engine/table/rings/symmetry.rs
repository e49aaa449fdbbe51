//! The pawns as beads on a necklace, which can be turned and mirrored. build.rs shares this file.

/// Renames the pawns of a game of `n`: pawn `i` becomes `n - 1 - i` if mirrored, and then `turns` more.
#[derive(Clone, Copy)]
pub struct Symmetry {
    pub mirrored: bool,
    pub turns: usize,
}

impl Symmetry {
    /// The least of a set's `2n` images, its *leader*, and the symmetry from that to the set.
    pub fn leader(n: usize, set: u16) -> (u16, Self) {
        let (mut least, all) = (u32::MAX, (1 << n) - 1);
        // Every game starts with all its pawns, and that set has no other image.
        if u32::from(set) == all {
            return (set, Self { mirrored: false, turns: 0 });
        }
        // A set twice over holds each of its rotations, as the slots do.
        let twice = |set: u16| u32::from(set) << n | u32::from(set);
        let (plain, mirror) = (twice(set), twice(set.reverse_bits() >> (16 - n)));
        // Below each image are five bits that say how it was made.
        for turns in 0..n as u32 {
            least = least.min((plain >> turns & all) << 5 | turns);
            least = least.min((mirror >> (n as u32 - turns) & all) << 5 | 16 | turns);
        }
        ((least >> 5) as u16, Self { mirrored: least & 16 != 0, turns: least as usize % 16 })
    }

    /// The place, among the pawns of `set`, of the one that this renames `pawn`.
    pub fn rank(self, n: usize, set: u16, pawn: usize) -> usize {
        let turned = if pawn < self.turns { pawn + n } else { pawn } - self.turns;
        let before = if self.mirrored { n - 1 - turned } else { turned };
        (set & ((1 << before) - 1)).count_ones() as usize
    }
}
