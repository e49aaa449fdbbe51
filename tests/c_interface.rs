//! The C functions, called from Rust so that Miri can follow them.

mod common;

use std::ffi::CStr;
use std::ptr::{dangling, dangling_mut, null, null_mut};

use knight_pawns::ffi::*;

#[test]
fn any_sequence_of_calls_agrees_with_brute_force() {
    let mut rng = fastrand::Rng::with_seed(5);
    for _ in 0..if cfg!(miri) { 8 } else { 3000 } {
        let mut bytes = vec![0; if cfg!(miri) { 100 } else { rng.usize(..400) }];
        rng.fill(&mut bytes);
        common::calls::check(&bytes);
    }
}

#[test]
fn wild_coordinates_never_wrap_onto_the_board() {
    for wild in [50, 256, 257, 65536, -1, -256, i32::MIN, i32::MAX] {
        for [x, y] in [[wild, 1], [1, wild]] {
            // SAFETY: each array holds that many pairs.
            unsafe {
                assert_eq!(kp_max_moves(x, y, [3, 3].as_ptr(), 1), KP_ERROR_KNIGHT_OFF_BOARD);
                assert_eq!(kp_max_moves(9, 9, [3, 3, x, y].as_ptr(), 2), KP_ERROR_PAWN_OFF_BOARD);
            }
        }
    }
}

#[test]
fn a_game_may_lie_in_its_workspace() {
    let mut memory = [kp_square { x: 0, y: 0 }; KP_WORKSPACE_MIN / size_of::<kp_square>()];
    memory[..3].copy_from_slice(&[1, 2, 3].map(|at| kp_square { x: at, y: at }));
    let (workspace, mut solver) = (memory.as_mut_ptr(), null_mut());
    let knight = kp_square { x: 0, y: 2 };
    let game = kp_game { pawns: workspace, pawn_count: 3, knight, width: 0, height: 0, to_move: 0 };
    // SAFETY: `memory` has that size, and outlives the solver.
    unsafe {
        assert_eq!(kp_solver_init(&mut solver, &game, workspace.cast(), KP_WORKSPACE_MIN), 0);
        assert_eq!(kp_solver_value(solver), 8);
    }
}

/// Miri would see a data race if either call made a `&mut`.
#[test]
fn threads_may_share_the_const_calls() {
    struct Handle(*const kp_solver);
    // SAFETY: it is used only for the calls that take a const solver.
    unsafe impl Sync for Handle {}

    let pawns = [1, 2, 3].map(|at| kp_square { x: at, y: at });
    let knight = kp_square { x: 0, y: 2 };
    let game =
        kp_game { pawns: pawns.as_ptr(), pawn_count: 3, knight, width: 0, height: 0, to_move: 0 };
    let (mut workspace, mut solver) = ([0u8; KP_WORKSPACE_MIN], null_mut());
    // SAFETY: `workspace` has that size, and outlives the solver.
    unsafe {
        assert_eq!(
            kp_solver_init(&mut solver, &game, workspace.as_mut_ptr().cast(), KP_WORKSPACE_MIN),
            0
        );
        assert_eq!(kp_solver_capture(solver, 1), 2);
    }
    let read = |&Handle(solver): &Handle| {
        let mut history = [kp_capture { pawn: 0, moves: 0 }];
        let mut position = kp_position { knight, to_move: 0, moves: 0, pawns_left: 0 };
        // SAFETY: nothing changes the solver meanwhile, and each output is this thread's own.
        let results = unsafe {
            (
                kp_solver_history(solver, history.as_mut_ptr(), 1),
                kp_solver_position(solver, &mut position),
            )
        };
        assert_eq!((results, history[0].pawn, position.pawns_left), ((1, 0), 1, 0b101));
    };
    let handle = Handle(solver);
    std::thread::scope(|scope| {
        for _ in 0..2 {
            scope.spawn(|| (0..10).for_each(|_| read(&handle)));
        }
    });
}

#[test]
fn null_is_an_error_or_an_empty_array() {
    let empty = kp_game {
        pawns: null(),
        pawn_count: 0,
        knight: kp_square { x: 0, y: 0 },
        width: 0,
        height: 0,
        to_move: 0,
    };
    let (mut workspace, mut solver) = ([0u8; KP_WORKSPACE_MIN], null_mut());
    let workspace = workspace.as_mut_ptr().cast();
    // SAFETY: every pointer is NULL, live, or with a count that is refused before it is read.
    unsafe {
        let refused = [
            kp_max_moves(0, 0, null(), 1),
            kp_max_moves_in(0, 0, null(), 1, workspace, KP_WORKSPACE_MIN),
            kp_max_moves_in(0, 0, null(), 0, null_mut(), KP_WORKSPACE_MIN),
            kp_solver_step_line(null_mut(), 1, null_mut(), 0),
            kp_game_check(null(), null_mut()),
            kp_game_check(&kp_game { pawn_count: 1, width: 3, ..empty }, null_mut()),
            kp_solver_init(null_mut(), &empty, workspace, KP_WORKSPACE_MIN),
            kp_solver_init(&mut solver, null(), workspace, KP_WORKSPACE_MIN),
            kp_solver_init(&mut solver, &empty, null_mut(), KP_WORKSPACE_MIN),
            kp_solver_step(null_mut(), 1, null_mut()),
            kp_solver_step_scores(null_mut(), 1, null_mut(), 0),
            kp_solver_position(null(), dangling_mut()),
            kp_solver_value(null_mut()),
            kp_solver_scores(null_mut(), null_mut(), 0),
            kp_solver_line(null_mut(), null_mut(), 0),
            kp_solver_route(null_mut(), 0, null_mut(), 0),
            kp_solver_capture(null_mut(), 0),
            kp_solver_undo(null_mut()),
            kp_solver_history(null(), null_mut(), 0),
        ];
        assert_eq!(refused, [KP_ERROR_NULL; _]);
        assert_eq!(kp_max_moves(0, 0, null(), 0), 0);
        assert_eq!(kp_max_moves(0, 0, dangling(), usize::MAX), KP_ERROR_TOO_MANY_PAWNS);
        assert_eq!(
            kp_solver_init(&mut solver, &empty, null_mut(), 0),
            KP_ERROR_WORKSPACE_TOO_SMALL
        );
        assert_eq!(kp_solver_init(&mut solver, &empty, workspace, KP_WORKSPACE_MIN), 0);
        assert_eq!(kp_solver_scores(solver, null_mut(), 0), 0);
        assert_eq!(kp_solver_line(solver, null_mut(), 0), 0);
        assert_eq!(kp_solver_step_scores(solver, 0, null_mut(), 0), 1);
        assert_eq!(kp_solver_step_scores(solver, 0, null_mut(), 1), KP_ERROR_NULL);
        assert_eq!(kp_solver_position(solver, null_mut()), KP_ERROR_NULL);

        // A refused `init` leaves the solver that is already in the workspace alone.
        assert_eq!(
            kp_solver_init(
                &mut solver,
                &kp_game { to_move: 2, ..empty },
                workspace,
                KP_WORKSPACE_MIN
            ),
            KP_ERROR_PLAYER
        );
        assert_eq!(kp_solver_step(solver, 0, null_mut()), 1);
    }
}

#[test]
fn the_version_and_the_sizes_are_the_crates() {
    let [_, major, minor, patch] = kp_version().to_be_bytes();
    assert_eq!(format!("{major}.{minor}.{patch}"), env!("CARGO_PKG_VERSION"));
    assert_eq!([8, 25].map(|pawns| kp_workspace_size(pawns)), [12 << 10, 0]);
}

#[test]
fn every_code_has_its_own_message() {
    // SAFETY: the text is static, and ends in a NUL.
    let message = |code| unsafe { CStr::from_ptr(kp_error_message(code)) };
    let messages: std::collections::HashSet<_> = (-13..=0).map(message).collect();
    assert_eq!(messages.len(), 14);
    assert_eq!([message(i32::MIN), message(i32::MAX)], [c"unknown error", c"no error"]);
}
