//! Each vector back end against the plain DP.

mod common;

use common::{cases, full_workspace, random_game};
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

/// Each kind of vector that serves this many pawns, and then the plain DP.
fn with_plain_lanes(pawns: usize) -> Vec<Backend> {
    let mut backends = backends();
    #[cfg(vectors)]
    {
        let [two_rings, four_rings] = Backend::plain_lanes();
        backends.splice(..0, [two_rings].into_iter().chain((pawns == 15).then_some(four_rings)));
    }
    backends
}

/// The standard library asks both the CPU and the operating system.
#[test]
#[cfg(target_arch = "x86_64")]
fn an_instruction_set_is_used_just_if_this_machine_has_it() {
    use std::io::Write;

    let has_bmi = is_x86_feature_detected!("bmi1");
    for (name, is_there) in [
        ("AVX-512", is_x86_feature_detected!("avx512vbmi") && has_bmi),
        ("AVX2", is_x86_feature_detected!("avx2") && has_bmi),
        ("SSSE3", is_x86_feature_detected!("ssse3")),
    ] {
        assert_eq!(backends().iter().any(|backend| backend.name == name), is_there, "{name}");
        if !is_there {
            // Unlike `eprintln!`, this is shown when the test passes.
            let note = "so only its schedule was tested, with plain lanes";
            writeln!(std::io::stderr(), "This machine has no {name}, {note}.").unwrap();
        }
    }
}

/// Solves a game in steps at an odd address, and in one call.
fn check(backend: Backend, game: &Game, scores: &[u16]) {
    let mut memory = Box::new_uninit_slice(full_workspace(game).len() + 1);
    let odd = 1 - memory.as_ptr().addr() % 2;
    let mut solver = solver_on(Some(backend), game, &mut memory[odd..]).unwrap();
    assert_eq!(uses_vectors(&solver), backend.name != "scalar", "{}", backend.name);
    while !solver.step(1).solved {}
    assert_eq!(Vec::from_iter(solver.scores().flatten()), scores, "{}", backend.name);
    let value = max_moves_on(Some(backend), game.knight(), game.pawns());
    assert_eq!(value.ok(), scores.iter().copied().max(), "{}", backend.name);
}

/// Small enough for Miri. The scores are reference.c's.
#[test]
fn a_fixed_game_of_nine_pawns() {
    let pawns = [(3, 48), (49, 2), (0, 2), (49, 49), (1, 47), (1, 2), (48, 0), (48, 49), (2, 1)];
    let game = Game::new((1, 0), pawns).unwrap();
    for backend in with_plain_lanes(pawns.len()) {
        check(backend, &game, &[153, 153, 158, 160, 155, 161, 153, 160, 160]);
    }
}

/// Only 15 pawns have four rings.
#[test]
#[cfg(vectors)]
#[cfg_attr(miri, ignore)]
fn a_game_of_fifteen_pawns_on_four_rings() {
    let case = cases::parse(include_str!("cases/fifteen.txt").lines().next().unwrap());
    let [_, four_rings] = Backend::plain_lanes();
    check(four_rings, &case.game, &case.scores);
}

/// These have the largest values and the widest spreads, which is where a byte could fall short.
#[test]
#[cfg_attr(miri, ignore)]
fn extreme_games() {
    for case in ["extremes.txt", "wide-spread.txt"].into_iter().flat_map(cases::read) {
        for backend in with_plain_lanes(case.scores.len()) {
            let mut workspace = full_workspace(&case.game);
            let mut solver = solver_on(Some(backend), &case.game, &mut workspace).unwrap();
            assert_eq!(Vec::from_iter(solver.scores().flatten()), case.scores, "{}", backend.name);
        }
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

#[test]
#[cfg(vectors)]
#[cfg_attr(miri, ignore)]
fn every_position_of_a_random_line() {
    let mut rng = Rng::with_seed(6);
    for pawns in (5..=15).cycle().take(220) {
        let (game, backends) = (random_game(&mut rng, pawns), with_plain_lanes(pawns));
        assert!(backends.len() > 2 && backends.last().unwrap().name == "scalar");
        // The usual workspace of the smallest games has no room for vectors.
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
