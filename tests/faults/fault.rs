//! Rust, against a library in which .ci/test-faults has planted a fault for any position with 3 pawns left.

use knight_pawns::{Error, FAULT, Game, Solver, Workspace, max_moves, max_moves_in};

const PAWNS: [(i32, i32); 4] = [(1, 1), (2, 2), (3, 3), (7, 7)];

fn with_solver(pawns: usize, check: impl FnOnce(&mut Solver)) {
    let mut workspace = Workspace::<4096>::new();
    let mut solver =
        Solver::new(&Game::new((0, 2), &PAWNS[..pawns]).unwrap(), &mut workspace).unwrap();
    assert_eq!(solver.check(), Ok(()));
    check(&mut solver);
    assert_eq!(solver.check(), Err(Error::Internal));
    assert_eq!((solver.value(), solver.capture(0)), (FAULT, Err(Error::Internal)));
    assert_eq!(solver.restart(&Game::new((0, 2), &PAWNS[..2]).unwrap()), Ok(()));
    assert_eq!((solver.value(), solver.check()), (4, Ok(())));
}

fn main() {
    assert_eq!(max_moves((0, 2), &PAWNS[..2]), Ok(4));
    assert_eq!(max_moves((0, 2), &PAWNS[..3]), Err(Error::Internal));
    assert_eq!(
        max_moves_in((0, 2), &PAWNS[..3], &mut Workspace::<4096>::new()),
        Err(Error::Internal)
    );

    with_solver(3, |solver| assert_eq!(solver.value(), FAULT));
    with_solver(3, |solver| {
        let progress = solver.step(1000);
        assert!(progress.solved && progress.best_pawn.is_none());
        assert_eq!((progress.lower, progress.upper), (FAULT, FAULT));
    });
    // With four pawns, the fault comes only after the value.
    for pawns in [3, 4] {
        with_solver(pawns, |solver| assert!(solver.scores().eq(vec![Some(FAULT); pawns])));
        with_solver(pawns, |solver| {
            assert!(solver.line().map(|turn| turn.moves).eq(vec![FAULT; pawns]))
        });
        with_solver(pawns, |solver| assert!(solver.step_scores(1000).solved));
        with_solver(pawns, |solver| assert!(solver.step_line(1000).solved));
    }
}
