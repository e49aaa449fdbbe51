//! The DP, written once for any number of lanes.
//!
//! `T[S][i]` is the value with the set `S` of pawns left and the knight on pawn `i`, negated where
//! Bob is to move, so that both players maximise:
//!
//! ```text
//! T[S][i] = max over j in S of  cost(i, j) - T[S - j][j]      cost = +distance, or - for Bob
//! ```
//!
//! The `LOW` first pawns pick a lane and the other, high pawns pick a block, so a vector holds
//! `T[S][i]` for `2^LOW` sets. Everything here is inlined into a back end's entry, which is what
//! compiles it for that back end's instructions.

use core::array;

use super::lanes::{Lanes, MAX_LANES};
use crate::distances::Distances;

/// Vectors in a row of costs, and the table's width in `u16`.
pub const ROW: usize = 16;
/// Below every real value.
const FLOOR: i16 = -1024;
/// Subtracted from a cost to rule a move out. No value or floor can make up for it.
const NEVER: i16 = 8192;

/// The shape of one game's table, in vectors:
///
/// ```text
/// | the last block's low pawns | costs for even blocks | for odd blocks | a plane per high pawn |
/// ```
#[derive(Clone, Copy)]
pub struct Layout {
    pub pawns: usize,
    pub low: usize,
}

impl Layout {
    pub fn blocks(self) -> usize {
        1 << (self.pawns - self.low)
    }

    fn planes_start(self) -> usize {
        self.low + 2 * self.pawns * ROW
    }

    /// Where the planes hold a high pawn's vector for a block that lacks the pawn.
    fn in_planes(self, high_pawn: usize, block: usize) -> usize {
        // The stagger keeps the planes out of each other's cache sets.
        high_pawn * (self.blocks() + 2 * self.low) + block
    }

    /// Where a pawn's vector for `block` is. A low pawn's is there only until the next block.
    pub fn vector(self, pawn: usize, block: usize) -> usize {
        pawn.checked_sub(self.low)
            .map_or(pawn, |high| self.planes_start() + self.in_planes(high, block))
    }

    pub fn vectors(self) -> usize {
        self.vector(self.pawns, 0)
    }
}

/// A piece of work for the kernel.
pub enum Job<'a> {
    /// Writes the costs, given whether Bob is to move when no pawn is left.
    Prepare { distances: &'a Distances, bob_at_end: bool },
    /// Fills up to `count` blocks, starting from `next` and moving it on. It is `None` after the last.
    Fill { next: &'a mut Option<usize>, count: u32 },
}

/// Does a job on a table of `Layout::vectors` vectors; a shorter table would give `None`.
#[inline(always)]
pub fn run<V: Lanes, const LOW: usize>(table: &mut [V], pawns: usize, job: Job) -> Option<()> {
    let layout = Layout { pawns, low: LOW };
    let (lows, rest) = table.split_first_chunk_mut::<LOW>()?;
    let (costs, planes) = rest.split_at_mut_checked(2 * pawns * ROW)?;
    let (even, odd) = costs.as_chunks_mut::<ROW>().0.split_at_mut_checked(pawns)?;
    match job {
        Job::Prepare { distances, bob_at_end } => {
            prepare::<V, LOW>(even, distances, bob_at_end);
            prepare::<V, LOW>(odd, distances, !bob_at_end);
        }
        Job::Fill { next, count } => {
            let mut block = (*next)?;
            for _ in 0..count {
                let costs = if block.count_ones() % 2 == 0 { &*even } else { &*odd };
                *lows = fill(planes, costs, layout, block)?;
                *next = following(block, layout.blocks());
                block = (*next)?;
            }
        }
    }
    Some(())
}

/// The block after this one. Blocks go by their number of pawns, so that the loops in `fill` keep
/// their trip counts, and a block never waits for the one just before it.
#[inline(always)]
fn following(block: usize, blocks: usize) -> Option<usize> {
    if block == blocks - 1 {
        return None;
    }
    // Gosper's hack: the next larger number with as many ones.
    let carried = block + (block & block.wrapping_neg());
    let next = carried | ((block ^ carried) >> 2).wrapping_shr(block.trailing_zeros());
    Some(if next > block && next < blocks { next } else { (2 << block.count_ones()) - 1 })
}

/// `NEVER` in the lanes that `pick` picks.
#[inline(always)]
fn never_in<V: Lanes>(pick: impl Fn(usize) -> bool) -> V {
    V::load(&array::from_fn(|lane| if pick(lane) { NEVER } else { 0 }))
}

/// Writes `costs[i][j]` for the blocks in whose lane 0 Bob moves, or those in which Alice does.
#[inline(always)]
fn prepare<V: Lanes, const LOW: usize>(costs: &mut [[V; ROW]], distances: &Distances, bob: bool) {
    let pawns = costs.len();
    let odd: V = never_in(|lane| lane.count_ones() % 2 == 1);
    let even = V::splat(NEVER).sub(odd);
    let (not_alice, not_bob) = if bob { (even, odd) } else { (odd, even) };
    for (costs, distances) in costs.iter_mut().zip(distances) {
        for (cost, &moves) in costs.iter_mut().zip(distances).take(pawns) {
            let moves = i16::from(moves);
            *cost = V::splat(moves).sub(not_alice).max(V::splat(-moves).sub(not_bob));
        }
        for (j, cost) in costs.iter_mut().enumerate().take(LOW) {
            *cost = cost.sub(never_in(|lane| lane >> j & 1 == 0));
        }
    }
}

/// Stores a block's vectors for the high pawns that it lacks, and returns those for the low pawns.
#[inline(always)]
fn fill<V: Lanes, const LOW: usize>(
    planes: &mut [V],
    costs: &[[V; ROW]],
    layout: Layout,
    block: usize,
) -> Option<[V; LOW]> {
    let (low_costs, high_costs) = costs.split_first_chunk::<LOW>()?;
    let mut floor = [FLOOR; MAX_LANES];
    if block == 0 {
        floor[0] = 0; // No pawn is left.
    }
    let floor = V::load(&floor);

    // Captures of high pawns lead to earlier blocks.
    let mut values = heapless::Vec::<V, ROW>::new();
    let mut columns = heapless::Vec::<u8, ROW>::new();
    let mut base = [floor; LOW];
    for j in ones(block) {
        let value = *planes.get(layout.in_planes(j, block ^ 1 << j))?;
        let column = (LOW + j) % ROW;
        for i in 0..LOW {
            base[i] = base[i].max(low_costs[i][column].sub(value));
        }
        values.push(value).ok()?;
        columns.push(column as u8).ok()?;
    }

    // Captures of low pawns lead to other lanes of this block. Each round settles the lanes with
    // one more low pawn.
    let mut lows = base;
    for _ in 1..LOW {
        let after = swapped(lows);
        for i in 0..LOW {
            lows[i] = base[i];
            for j in 0..LOW {
                if j != i {
                    lows[i] = lows[i].max(low_costs[i][j].sub(after[j]));
                }
            }
        }
    }

    let after = swapped(lows);
    for i in ones(!block & (layout.blocks() - 1)) {
        let costs = high_costs.get(i)?;
        let mut best = floor;
        for (&value, &column) in values.iter().zip(&columns) {
            best = best.max(costs[usize::from(column) % ROW].sub(value));
        }
        for j in 0..LOW {
            best = best.max(costs[j].sub(after[j]));
        }
        *planes.get_mut(layout.in_planes(i, block))? = best;
    }
    Some(lows)
}

/// Moves `T[S - j][j]` into the lane of `S`, for each low pawn `j`.
#[inline(always)]
fn swapped<V: Lanes, const LOW: usize>(mut lows: [V; LOW]) -> [V; LOW] {
    for (j, vector) in lows.iter_mut().enumerate() {
        *vector = vector.swap(j);
    }
    lows
}

/// The positions of the set bits.
#[inline(always)]
fn ones(mut bits: usize) -> impl Iterator<Item = usize> {
    core::iter::from_fn(move || {
        let lowest = core::num::NonZero::new(bits)?.trailing_zeros();
        bits &= bits - 1;
        Some(lowest as usize)
    })
}
