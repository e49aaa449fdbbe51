//! Hill-climbs for the 15-pawn game that takes the most search nodes in 8 KiB.
//!
//! `cargo bench --bench slowest` prints the start of its line for tests/cases/slowest.txt, which
//! reference.c completes. It is seeded, and takes some minutes.

use fastrand::Rng;
use knight_pawns::{Game, Solver, Workspace};

const CLIMBS: usize = 6;
const TRIES: usize = 3000;

/// The knight is first. An illegal game has no nodes.
fn nodes(pieces: &[[i32; 2]; 16]) -> usize {
    let Ok(game) = Game::new(pieces[0], &pieces[1..]) else { return 0 };
    // The layout of the cache varies with the target. Several sizes find a game that is slow in all.
    let in_size = |size: usize| {
        let mut workspace = Workspace::<8300>::new();
        let mut solver = Solver::new(&game, &mut workspace[..size]).unwrap();
        (1..).find(|_| solver.step(100).solved).unwrap() * 100
    };
    in_size(8192).min(in_size(8300))
}

fn climb(rng: &mut Rng) -> (usize, [[i32; 2]; 16]) {
    let mut best = (0, [(); 16].map(|()| [rng.i32(0..50), rng.i32(0..50)]));
    for _ in 0..TRIES {
        let (mut pieces, piece) = (best.1, rng.usize(..16));
        match rng.u32(..4) {
            0 => pieces.swap(piece, rng.usize(..16)),
            1 => pieces[piece] = [rng.i32(0..50), rng.i32(0..50)],
            _ => pieces[piece] = pieces[piece].map(|at| at + rng.i32(-2..=2)),
        }
        let count = nodes(&pieces);
        if count >= best.0 {
            best = (count, pieces);
        }
    }
    eprintln!("{} nodes", best.0);
    best
}

fn main() {
    let mut rng = Rng::with_seed(1);
    let (_, [[kx, ky], pawns @ ..]) = (0..CLIMBS).map(|_| climb(&mut rng)).max().unwrap();
    println!("50 50 0 {kx} {ky} 15 {}", pawns.map(|[x, y]| format!("{x} {y}")).join(" "));
}
