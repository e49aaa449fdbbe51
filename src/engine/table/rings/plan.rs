//! Plans the rings' schedule, which depends on the number of pawns alone. Only build.rs runs this.

use crate::symmetry::Symmetry;

/// The fewest pawns for which the rings beat the plain DP.
const MIN_PAWNS: usize = 5;

/// Rust's text for a `[&[Level]; 16]`: by the pawns in the game, and then by the pawns left.
pub fn schedules() -> String {
    let schedule = |n| if n < MIN_PAWNS { String::new() } else { levels(n) };
    format!("[{}]", Vec::from_iter((0..16).map(|n| format!("&[{}]", schedule(n)))).join(",\n"))
}

fn levels(n: usize) -> String {
    let mut by_size = vec![Vec::new(); n + 1];
    for set in (0..1 << n).filter(|&set| Symmetry::leader(n, set).0 == set) {
        by_size[set.count_ones() as usize].push(set);
    }
    // Where `T[set - j][j]` starts within its level, as `Source` reads it.
    let source = |set: u16, j: usize| {
        let (leader, symmetry) = Symmetry::leader(n, set ^ 1 << j);
        let size = leader.count_ones() as usize;
        let index = by_size[size].binary_search(&leader).expect("it is a leader");
        let slot = index * (n - size) + symmetry.rank(n, !leader, j);
        let ring = if symmetry.mirrored { 16 } else { 16 - n };
        let source = u16::try_from(32 * slot + ring + symmetry.turns);
        format!("Source({})", source.expect("a level is under 2,048 slots"))
    };
    let (mut text, mut start) = (String::new(), 0);
    for (size, leaders) in by_size.iter().enumerate() {
        let of = |set: u16| (0..n).filter(move |j| set >> j & 1 == 1).map(move |j| source(set, j));
        let sources = Vec::from_iter(leaders.iter().copied().flat_map(of)).join(",");
        text +=
            &format!("Level {{ start: {start}, leaders: &{leaders:?}, sources: &[{sources}] }},");
        start += leaders.len() * (n - size);
    }
    text
}
