//! Plans the schedules, which depend on the number of pawns alone. Only build.rs runs this.

use crate::shape::{FOUR_RINGS, RING, TWO_RINGS, part_lanes};

/// The fewest pawns for which the rings beat the plain DP.
const MIN_PAWNS: usize = 5;

/// The slots at each end of a level that hold nothing.
const SPARE: usize = 1;

/// Rust's text for the statics of schedule.rs.
pub fn schedules() -> String {
    let mirrored = |n| Plan::new(Symmetries { n, lanes: TWO_RINGS, factor: n - 1 }).text();
    let two_rings = list((MIN_PAWNS..RING).map(mirrored));
    let four_rings = Plan::new(Symmetries { n: 15, lanes: FOUR_RINGS, factor: 2 }).text();
    format!(
        "pub static FOR_TWO_RINGS: &[Schedule] = &{two_rings};\n\
         pub static FOR_FOUR_RINGS: &[Schedule] = &[{four_rings}];\n"
    )
}

/// Lane `r` of ring `m` renames each pawn `x` to `factor^m * x + r`, modulo `n`.
#[derive(Clone, Copy)]
struct Symmetries {
    n: usize,
    lanes: usize,
    factor: usize,
}

impl Symmetries {
    fn lanes_in_use(self) -> impl Iterator<Item = usize> {
        (0..self.lanes).filter(move |lane| lane % RING < self.n)
    }

    fn pawns(self, set: usize) -> impl Iterator<Item = usize> {
        (0..self.n).filter(move |pawn| set >> pawn & 1 == 1)
    }

    fn rename(self, lane: usize, pawn: usize) -> usize {
        (self.factor.pow((lane / RING) as u32) * pawn + lane % RING) % self.n
    }

    fn image(self, lane: usize, set: usize) -> usize {
        self.pawns(set).map(|pawn| 1 << self.rename(lane, pawn)).sum()
    }

    fn is_leader(self, set: usize) -> bool {
        self.lanes_in_use().all(|lane| set <= self.image(lane, set))
    }

    /// The lane that renames as `first` does and then as `second` does.
    fn compose(self, first: usize, second: usize) -> usize {
        (first / RING + second / RING) * RING % self.lanes + self.rename(second, first % RING)
    }
}

/// A `Schedule`, whose fields schedule.rs describes.
struct Plan {
    symmetries: Symmetries,
    turns: Vec<Vec<usize>>,
    levels: Vec<Level>,
}

struct Level {
    leaders: Vec<Leader>,
    slots: usize,
}

struct Leader {
    pawns: usize,
    targets: usize,
    first_slot: usize,
    sources: Vec<Source>,
}

/// `T[S - pawn][pawn]` is byte `place` of the level before.
struct Source {
    place: usize,
    pawn: usize,
}

impl Plan {
    fn new(symmetries: Symmetries) -> Self {
        let Symmetries { n, lanes, .. } = symmetries;
        let part = part_lanes(lanes);
        let turn = |to| Vec::from_iter((0..lanes).map(|lane| symmetries.compose(to, lane) % part));
        let turns = Vec::from_iter((0..part - RING + n).map(turn));

        // `[set][pawn]` is the byte of its level that holds `T[set][pawn]`.
        let mut places = vec![[None; RING]; 1 << n];
        let mut levels =
            Vec::from_iter((0..=n).map(|_| Level { leaders: Vec::new(), slots: SPARE }));
        // A leader is the least of its images, so its subsets' leaders come before it.
        for pawns in (0..1 << n).filter(|&set| symmetries.is_leader(set)) {
            let level = &mut levels[pawns.count_ones() as usize];
            let source = |pawn: usize| {
                let place = places[pawns ^ 1 << pawn][pawn].expect("a subset is planned first");
                Source { place, pawn }
            };
            let sources = symmetries.pawns(pawns).map(source).collect();
            let mut leader = Leader { pawns, targets: 0, first_slot: level.slots, sources };
            for target in symmetries.pawns(!pawns) {
                // If the leader is its own image, another target's slot may hold this one already.
                if places[pawns][target].is_some() {
                    continue;
                }
                for lane in symmetries.lanes_in_use() {
                    places[symmetries.image(lane, pawns)][symmetries.rename(lane, target)]
                        .get_or_insert(level.slots * lanes + lane);
                }
                leader.targets |= 1 << target;
                level.slots += 1;
            }
            level.leaders.push(leader);
        }
        levels.iter_mut().for_each(|level| level.slots += SPARE);
        let plan = Self { symmetries, turns, levels };
        plan.check();
        plan
    }

    /// The kernel checks no index, so its safety rests on these. A plan that breaks one cannot be built.
    fn check(&self) {
        let Symmetries { n, lanes, .. } = self.symmetries;
        let part = part_lanes(lanes);
        assert!(n < RING, "a pawn must index a row of the costs");
        for turn in &self.turns {
            assert!(turn.len() == lanes && turn.iter().all(|&lane| lane < part && lane % RING < n));
        }
        let mut places_before = 0..0;
        for (size, level) in self.levels.iter().enumerate() {
            assert!(level.leaders.is_sorted_by_key(|leader| leader.pawns));
            let mut slots = 1;
            for Leader { targets, first_slot, sources, .. } in &level.leaders {
                assert_eq!(*first_slot, slots, "the leaders' slots must follow each other");
                assert!(*targets < 1 << n && (*targets == 0) == (size == n));
                assert_eq!(sources.len(), size);
                assert!(sources.is_sorted_by_key(|source| source.pawn));
                assert!(sources.first().is_none_or(|first| first.pawn == 0));
                for &Source { place, pawn } in sources {
                    assert!(
                        places_before.contains(&place),
                        "a source must lie in the level before"
                    );
                    assert!(place % part < self.turns.len() && pawn < n);
                }
                slots += targets.count_ones() as usize;
            }
            assert_eq!(slots + 1, level.slots, "a level must end with a spare slot");
            places_before = lanes..slots * lanes;
            assert!(places_before.end <= 1 << 16, "a place must fit in a `u16`");
        }
    }

    fn text(&self) -> String {
        let Symmetries { n, lanes, .. } = self.symmetries;
        let mut start = 0;
        let levels = list(self.levels.iter().map(|level| {
            start += level.slots;
            level.text(lanes, start - level.slots)
        }));
        let turns = self.turns.concat();
        format!(
            "Schedule {{ n: {n}, lanes: {lanes}, turns: &Aligned({turns:?}).0, levels: &{levels} }}"
        )
    }
}

impl Level {
    fn text(&self, lanes: usize, start: usize) -> String {
        let leaders =
            list(self.leaders.iter().map(|Leader { pawns, targets, first_slot, .. }| {
                format!("Leader {{ pawns: {pawns}, targets: {targets}, first_slot: {first_slot} }}")
            }));
        let sources = self.leaders.iter().flat_map(|leader| &leader.sources);
        let sources = list(
            sources.map(|Source { place, pawn }| format!("Source::new({lanes}, {place}, {pawn})")),
        );
        let end = start + self.slots;
        format!("Level {{ slots: {start}..{end}, leaders: &{leaders}, sources: &{sources} }}")
    }
}

fn list(items: impl Iterator<Item = String>) -> String {
    format!("[{}]", Vec::from_iter(items).join(",\n"))
}
