//! The puzzle's examples and the case files, on every back end and in the search.

mod common;

use common::cases::{self, Case};
use common::full_workspace;
use knight_pawns::__private::{Backend, max_moves_on, solver_on};
use knight_pawns::{Board, Player, Solver, WORKSPACE_CHIP, Workspace, max_moves, max_moves_in};

fn table_cases() -> impl Iterator<Item = Case> {
    [
        "standard.txt",
        "fifteen.txt",
        "extremes.txt",
        "boards.txt",
        "either-side.txt",
        "hard.txt",
        "slowest.txt",
        "wide-spread.txt",
    ]
    .into_iter()
    .flat_map(cases::read)
    .filter(|case| case.scores.len() <= 15)
}

fn check(mut solver: Solver, case: &Case) {
    assert_eq!(solver.value(), case.value, "{:?}", case.game);
    let scores = Vec::from_iter(case.scores.iter().copied().map(Some));
    assert_eq!(Vec::from_iter(solver.scores()), scores, "{:?}", case.game);
    assert_eq!(solver.line().map(|capture| capture.moves).sum::<u16>(), case.value);
}

#[test]
fn the_three_examples() {
    assert_eq!(max_moves((1, 1), [(0, 0)]), Ok(4));
    assert_eq!(max_moves((0, 2), [(1, 1), (2, 2), (3, 3)]), Ok(8));
    assert_eq!(max_moves((0, 0), [(1, 2), (2, 4)]), Ok(3));
}

#[test]
fn every_back_end() {
    for case in table_cases() {
        let (game, mut workspace) = (&case.game, full_workspace(&case.game));
        for backend in Backend::available().map(Some) {
            check(solver_on(backend, game, &mut workspace).unwrap(), &case);
            if game.board() == Board::default() && game.to_move() == Player::Alice {
                assert_eq!(max_moves_on(backend, game.knight(), game.pawns()), Ok(case.value));
            }
        }
    }
}

/// The threads keep the static table from each other, so both workspaces get their turns.
#[test]
fn one_call_in_a_workspace_for_each_thread() {
    let solve_all = |size: usize| {
        let mut workspace = Box::new_uninit_slice(size);
        for Case { game, value, .. } in cases::read("standard.txt") {
            assert_eq!(max_moves_in(game.knight(), game.pawns(), &mut workspace), Ok(value));
        }
    };
    std::thread::scope(|scope| {
        for size in [WORKSPACE_CHIP, 2 << 20, 2 << 20] {
            scope.spawn(move || solve_all(size));
        }
    });
}

#[test]
fn the_smallest_workspace() {
    for case in table_cases() {
        check(Solver::new(&case.game, &mut Workspace::<4096>::new()).unwrap(), &case);
    }
}

fn large_games(pawns: std::ops::RangeInclusive<usize>) -> impl Iterator<Item = Case> {
    let all = ["large.txt", "either-side.txt", "hard.txt"].into_iter().flat_map(cases::read);
    all.filter(move |case| pawns.contains(&case.scores.len()))
}

#[test]
fn up_to_20_pawns() {
    for case in large_games(16..=20) {
        check(Solver::new(&case.game, &mut full_workspace(&case.game)).unwrap(), &case);
    }
}

#[test]
fn twenty_pawns_in_little_memory() {
    for case in cases::read("either-side.txt").iter().filter(|case| case.scores.len() == 20) {
        let value = Solver::new(&case.game, &mut Workspace::<32768>::new()).unwrap().value();
        assert_eq!(value, case.value, "{:?}", case.game);
    }
}

#[test]
#[ignore = "slow"]
fn up_to_24_pawns() {
    for case in large_games(21..=24) {
        check(Solver::new(&case.game, &mut full_workspace(&case.game)).unwrap(), &case);
    }
}
