//! Each vector back end against the plain DP.

mod common;

use common::{full_workspace, random_game};
use fastrand::Rng;
use knight_pawns::__private::{Backend, max_moves_on, solver_on, uses_vectors};
use knight_pawns::{Game, Solver};

fn backends() -> Vec<Backend> {
    let backends = Vec::from_iter(Backend::available());
    // CI names the back ends that an emulated CPU must have, so that none is skipped unseen.
    if let Ok(expected) = std::env::var("EXPECTED_BACKENDS") {
        assert_eq!(Vec::from_iter(backends.iter().map(|backend| backend.name)).join(" "), expected);
    }
    backends
}

/// Each kind of vector, and then the plain DP.
fn with_plain_lanes() -> Vec<Backend> {
    let mut backends = backends();
    #[cfg(vectors)]
    backends.splice(..0, Backend::plain_lanes());
    backends
}

/// Small enough for Miri, and the smallest whose workspace has room for vectors.
#[test]
fn a_fixed_game_at_an_odd_address() {
    let pawns = [(3, 48), (49, 2), (0, 2), (49, 49), (1, 47), (1, 2), (48, 0), (48, 49), (2, 1)];
    let game = Game::new((1, 0), pawns).unwrap();
    for backend in with_plain_lanes() {
        let mut memory = Box::new_uninit_slice(full_workspace(&game).len() + 1);
        let odd = 1 - memory.as_ptr().addr() % 2;
        let mut solver = solver_on(Some(backend), &game, &mut memory[odd..]).unwrap();
        assert_eq!(uses_vectors(&solver), backend.name != "scalar", "{}", backend.name);
        while !solver.step(1).solved {}
        assert_eq!(Vec::from_iter(solver.scores().flatten()), SCORES, "{}", backend.name);
        assert_eq!(max_moves_on(Some(backend), (1, 0), pawns).ok(), SCORES.into_iter().max());
    }
}

#[test]
#[cfg_attr(miri, ignore)]
fn the_full_workspace_has_room_for_vectors() {
    for pawns in 9..=15 {
        let game = random_game(&mut Rng::with_seed(8), pawns);
        let mut workspace = full_workspace(&game);
        let mut solver = Solver::new(&game, &mut workspace).unwrap();
        assert_eq!(uses_vectors(&solver), cfg!(vectors), "{pawns} pawns");
        // A unit of budget is about one set.
        assert!(solver.step(1 << pawns).solved);
    }
}

/// From reference.c.
const SCORES: [u16; 9] = [153, 153, 158, 160, 155, 161, 153, 160, 160];

#[test]
#[cfg(vectors)]
#[cfg_attr(miri, ignore)]
fn every_position_of_a_random_line() {
    let (mut rng, backends) = (Rng::with_seed(6), with_plain_lanes());
    assert!(backends.len() > 2 && backends.last().unwrap().name == "scalar");
    for round in 0..220 {
        let game = random_game(&mut rng, 5 + round % 11);
        // Below 9 pawns, the usual workspace is too small for vectors.
        let mut workspaces =
            Vec::from_iter(backends.iter().map(|_| Box::new_uninit_slice(1100 << 10)));
        let mut solvers: Vec<Solver> = (backends.iter().zip(&mut workspaces))
            .map(|(&backend, workspace)| solver_on(Some(backend), &game, workspace).unwrap())
            .collect();
        let mut pawns = Vec::from_iter(0..game.pawns().len());
        rng.shuffle(&mut pawns);
        for pawn in pawns {
            let answers = Vec::from_iter(solvers.iter_mut().map(|solver| {
                (Vec::from_iter(solver.scores()), solver.step(0), solver.capture(pawn))
            }));
            let (plain, rings) = answers.split_last().unwrap();
            for (answer, backend) in rings.iter().zip(&backends) {
                assert_eq!(answer, plain, "{} on {game:?}", backend.name);
            }
        }
    }
}
