//! The DP, written once for any number of lanes.
//!
//! `T[S][i]` is the value with the set `S` of pawns left and the knight on pawn `i`, negated where
//! Bob is to move, so that both players maximise:
//!
//! ```text
//! T[S][i] = max over j in S of  cost[j][i] - T[S - j][j]      cost = the distance, negated for Bob
//! ```
//!
//! The first `LOW` pawns of a set pick its lane, and the other, high pawns pick its *block*. A
//! block is a row of the table, whose vector `i` holds `T[S][i]` for `2^LOW` sets.
//!
//! Everything here is inlined into a back end's entry, which compiles it for that back end.

#![allow(clippy::needless_range_loop, reason = "the indexes are those of the formula")]

use core::num::NonZero;

use super::costs::{self, Costs};
use super::lanes::{Lanes, ROW, Row, reversed};
use crate::distances::Distances;

/// A piece of work on a table, whose first rows are the costs.
pub enum Job<'a> {
    /// Writes the costs, given whether Bob is to move when no pawn is left.
    Prepare { distances: &'a Distances, bob_at_end: bool },
    /// Fills up to `count` blocks from `next`, and moves it on: to `None` after the last. No other
    /// block reads the low pawns' vectors, so they are stored only on request, a block at a time.
    Fill { next: &'a mut Option<usize>, count: u32, keep_lows: bool },
}

/// Does a job. `None` means only that it stopped early.
#[inline(always)]
pub fn run<V: Lanes, const LOW: usize>(table: &mut [V], pawns: usize, job: Job) -> Option<()> {
    let (costs, rows) = table.as_chunks_mut().0.split_at_mut_checked(costs::ROWS)?;
    let [even, odd] = costs.as_chunks_mut().0 else { return None };
    match job {
        Job::Prepare { distances, bob_at_end } => {
            for (costs, bob) in [(even, bob_at_end), (odd, !bob_at_end)] {
                costs::fill::<V, LOW>(costs, distances, pawns, bob);
            }
        }
        Job::Fill { next, mut count, keep_lows } => {
            let rows = rows.get_mut(..1 << (pawns - LOW))?;
            while count > 0 {
                let first = (*next)?;
                let size = first.count_ones() as usize;
                let costs = if size.is_multiple_of(2) { &*even } else { &*odd };
                let mut level = Level::<V, LOW> { rows, costs, size, keep_lows };
                *next = level.fill(first, &mut count);
            }
        }
    }
    Some(())
}

/// The blocks with `size` high pawns. Taking them together keeps every loop's trip count the same
/// from one block to the next, and none of them waits for another.
struct Level<'a, V, const LOW: usize> {
    rows: &'a mut [Row<V>],
    costs: &'a Costs<V>,
    size: usize,
    keep_lows: bool,
}

impl<V: Lanes, const LOW: usize> Level<'_, V, LOW> {
    /// Fills blocks from `a` until the level or `count` runs out. Returns the next one.
    ///
    /// They go in pairs. A low pawn's vector uses only the lanes that lack that pawn, and a second
    /// block with its lanes reversed uses exactly the others, so two settle for the price of one.
    /// A pair is finished during the next one, which hides the wait for it to settle.
    #[inline(always)]
    fn fill(&mut self, mut a: usize, count: &mut u32) -> Option<usize> {
        let last = self.rows.len() - 1;
        // The last block lacks no pawn, so there is nothing to finish in it.
        let (mut unfinished, mut after) = ([last; 2], [V::splat(0); LOW]);
        let next = loop {
            let b = self.following(a).filter(|_| LOW > 0 && *count > 1).unwrap_or(a);
            *count -= 1 + u32::from(a != b);
            let mut lows = self.capture_high_unrolled(a)?;
            if LOW > 0 {
                let lows_b = self.capture_high_unrolled(b)?;
                for i in 0..LOW {
                    lows[i] = lows[i].max(reversed::<V, LOW>(lows_b[i]));
                }
                self.capture_low(unfinished, after)?;
                lows = self.settle(lows);
                if self.keep_lows {
                    *self.rows.get_mut(a)?.first_chunk_mut()? = lows;
                }
                (unfinished, after) = ([a, b], swapped(lows));
            }
            match self.following(b) {
                Some(next) if *count > 0 => a = next,
                next => break next,
            }
        };
        if LOW > 0 {
            self.capture_low(unfinished, after)?;
        }
        next.or(Some((2 << self.size) - 1).filter(|&first| first <= last))
    }

    /// The next larger block of this level, by Gosper's hack.
    #[inline(always)]
    fn following(&self, block: usize) -> Option<usize> {
        let zeros = NonZero::new(block)?.trailing_zeros();
        let carried = block + (1 << zeros);
        Some(carried | (block ^ carried) >> 2 >> zeros).filter(|&next| next < self.rows.len())
    }

    /// `capture_high` with the size as a constant, so that its operands stay in registers. Small
    /// chips and debug builds have no room for the copies.
    #[inline(always)]
    fn capture_high_unrolled(&mut self, block: usize) -> Option<[V; LOW]> {
        match self.size {
            size if LOW == 0 || cfg!(debug_assertions) => self.capture_high(block, size),
            2 => self.capture_high(block, 2),
            3 => self.capture_high(block, 3),
            4 => self.capture_high(block, 4),
            5 => self.capture_high(block, 5),
            6 => self.capture_high(block, 6),
            7 => self.capture_high(block, 7),
            8 => self.capture_high(block, 8),
            9 => self.capture_high(block, 9),
            size => self.capture_high(block, size),
        }
    }

    /// The best capture of a high pawn, which leads to an earlier block. Stores it for a knight on
    /// each high pawn that the block lacks, and returns it for a knight on each low pawn.
    #[inline(always)]
    fn capture_high(&mut self, block: usize, size: usize) -> Option<[V; LOW]> {
        let floor = costs::floor::<V>(size == 0);
        let mut captures = heapless::Vec::<(&Row<V>, V), ROW>::new();
        let mut pawns = Self::high_pawns(block);
        for _ in 0..size {
            let j = pawns.next()?;
            captures.push((&self.costs[j], self.rows.get(block ^ 1 << j >> LOW)?[j])).ok()?;
        }
        let mut lows = [floor; ROW];
        V::best_of(&captures, floor, 0..LOW, &mut lows);
        let lacking = Self::high_pawns(block ^ (self.rows.len() - 1));
        V::best_of(&captures, floor, lacking, self.rows.get_mut(block)?);
        lows.first_chunk().copied()
    }

    /// Adds the captures of low pawns, which lead to other lanes, to the low pawns' own vectors.
    /// Each round settles the lanes with one more low pawn.
    #[inline(always)]
    fn settle(&self, base: [V; LOW]) -> [V; LOW] {
        let mut lows = base;
        for _ in 1..LOW {
            let after = swapped(lows);
            lows = base;
            for i in 0..LOW {
                for j in 0..LOW {
                    if j != i {
                        lows[i] = lows[i].max(self.costs[j][i].sub(after[j]));
                    }
                }
            }
        }
        lows
    }

    /// Adds the captures of low pawns to the vectors that `capture_high` stored for a pair.
    #[inline(always)]
    fn capture_low(&mut self, pair: [usize; 2], mut after: [V; LOW]) -> Option<()> {
        for block in pair {
            let lacking = Self::high_pawns(block ^ (self.rows.len() - 1));
            let row = self.rows.get_mut(block)?;
            for i in lacking {
                let mut best = row[i];
                for j in 0..LOW {
                    best = best.max(self.costs[j][i].sub(after[j]));
                }
                row[i] = best;
            }
            for j in 0..LOW {
                after[j] = reversed::<V, LOW>(after[j]);
            }
        }
        Some(())
    }

    /// A block's pawns. The remainder only shows the compiler that each is under `ROW`.
    #[inline(always)]
    fn high_pawns(block: usize) -> impl Iterator<Item = usize> {
        let mut bits = (block << LOW) as u32;
        core::iter::from_fn(move || {
            let pawn = NonZero::new(bits)?.trailing_zeros();
            bits &= bits - 1;
            Some(pawn as usize % ROW)
        })
    }
}

/// Moves `T[S - j][j]` into the lane of `S`, for each low pawn `j`.
#[inline(always)]
fn swapped<V: Lanes, const LOW: usize>(mut lows: [V; LOW]) -> [V; LOW] {
    for j in 0..LOW {
        lows[j] = lows[j].swap(j);
    }
    lows
}
