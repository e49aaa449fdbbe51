//! Seeded random games: the engines against each other, and the game's symmetries.

mod common;

use common::cases::Case;
use common::oracle::Oracle;
use common::{full_workspace, random_game};
use fastrand::Rng;
use knight_pawns::__private::{Backend, solver_on};
use knight_pawns::{Board, Game, Player, Progress, Solver, Square, WORKSPACE_MIN, Workspace};

fn scores(game: &Game) -> Vec<Option<u16>> {
    Solver::new(game, &mut full_workspace(game)).unwrap().scores().collect()
}

/// The steps of this budget that it takes to solve the position.
fn steps(solver: &mut Solver, budget: u32) -> usize {
    usize::from(!solver.step(0).solved) + (0..).take_while(|_| !solver.step(budget).solved).count()
}

#[test]
fn mirroring_and_shuffling_change_nothing() {
    let mut rng = Rng::with_seed(1);
    for round in 0..300 {
        let game = random_game(&mut rng, round % 16);
        let (width, height) = (game.board().width(), game.board().height());
        let turn = |Square { x, y }| (y, width - 1 - x);
        let mirror = |Square { x, y }| (height - 1 - y, width - 1 - x);
        let mut pawns: Vec<_> = game.pawns().zip(scores(&game)).collect();
        rng.shuffle(&mut pawns);
        for map in [&turn as &dyn Fn(Square) -> (i32, i32), &mirror] {
            let (squares, expected): (Vec<_>, Vec<_>) =
                pawns.iter().map(|&(square, score)| (map(square), score)).unzip();
            let board = Board::new(height, width).unwrap();
            let image =
                Game::with_rules(board, game.to_move(), map(game.knight()), &squares).unwrap();
            assert_eq!(scores(&image), expected, "{game:?}");
        }
    }
}

#[test]
fn every_workspace_and_budget_agrees_with_the_full_table() {
    let mut rng = Rng::with_seed(2);
    let backends: Vec<_> = Backend::available().collect();
    for round in 0..400 {
        let game = random_game(&mut rng, 5 + round % 11);
        let (mut big, offset) = (full_workspace(&game), rng.usize(..64));
        let mut table = Solver::new(&game, &mut big).unwrap();
        let extra = rng.usize(..2000) << rng.u32(..11);
        let mut small = Box::new_uninit_slice(offset + WORKSPACE_MIN + extra);
        let mut solver =
            solver_on(rng.choice(backends.clone()), &game, &mut small[offset..]).unwrap();
        for _ in 0..12 {
            // Stop in the middle of the work, or see it through.
            let (value, budget) = (table.value(), 1 << rng.u32(..10));
            let mut known = solver.step(0);
            for _ in 0..rng.choice([3, 50, u32::MAX]).unwrap() {
                let now = solver.step(budget);
                assert!(
                    (known.lower..=value).contains(&now.lower)
                        && (value..=known.upper).contains(&now.upper)
                );
                known = now;
                if let Some(pawn) = known.best_pawn {
                    assert!(solver.route(pawn).unwrap().eq(table.route(pawn).unwrap()));
                }
                if known.solved {
                    assert_eq!(known, table.step(0), "{game:?}");
                    break;
                }
            }
            let pawn = rng.usize(..game.pawns().len());
            match rng.u32(..7) {
                0 => assert!(solver.scores().eq(table.scores()), "{game:?}"),
                1 => assert!(solver.line().eq(table.line()), "{game:?}"),
                2 => assert_eq!(solver.undo(), table.undo()),
                3 => {
                    let truth = Vec::from_iter(table.scores());
                    let mut known = solver.step_scores(budget << 4).scores().zip(truth);
                    assert!(known.all(|(score, truth)| score.is_none() || score == truth));
                }
                _ => assert_eq!(solver.capture(pawn), table.capture(pawn)),
            }
        }
    }
}

#[test]
fn the_search_is_right_past_15_pawns_in_little_memory() {
    let mut rng = Rng::with_seed(7);
    for round in 0..12 {
        let game = random_game(&mut rng, 16 + round % 2);
        let (board, xy) = (game.board(), |Square { x, y }| [x, y]);
        let (bob_first, pawns) =
            (game.to_move() == Player::Bob, Vec::from_iter(game.pawns().map(xy)));
        let oracle =
            Oracle::new([board.width(), board.height()], bob_first, xy(game.knight()), &pawns);
        let mut workspace = Box::new_uninit_slice(WORKSPACE_MIN + rng.usize(..8192));
        let scores = Solver::new(&game, &mut workspace).unwrap().scores();
        assert_eq!(Vec::from_iter(scores.flatten()), oracle.scores_by_table(), "{game:?}");
    }
}

#[test]
fn a_little_thought_gives_better_moves_than_none() {
    let cases = common::cases::read("either-side.txt");
    let best_after = |budget| {
        let is_best = |case: &&Case| {
            let known =
                Solver::new(&case.game, &mut Workspace::<8192>::new()).unwrap().step(budget);
            case.scores[known.best_pawn.unwrap()] == case.value
        };
        cases.iter().filter(|case| case.scores.len() <= 15).filter(is_best).count()
    };
    let best = [0, 300, 3000, u32::MAX].map(best_after);
    assert!(best[0] < best[1] && best.is_sorted() && best[3] == 120, "{best:?} of 120");
}

#[test]
fn the_best_pawn_so_far_secures_the_movers_bound() {
    let mut rng = Rng::with_seed(3);
    for _ in 0..100 {
        let game = random_game(&mut rng, 12);
        let (scores, mut workspace) = (scores(&game), Workspace::<8192>::new());
        let mut solver = Solver::new(&game, &mut workspace).unwrap();
        while let Progress { lower, upper, best_pawn: Some(pawn), solved: false, .. } =
            solver.step(20)
        {
            let score = scores[pawn].unwrap();
            assert!(if game.to_move() == Player::Alice { score >= lower } else { score <= upper });
        }
    }
}

#[test]
fn a_budget_counts_sets_in_the_table() {
    let game = random_game(&mut Rng::with_seed(4), 12);
    for backend in Backend::available().map(Some) {
        let mut workspace = full_workspace(&game);
        let mut solver = solver_on(backend, &game, &mut workspace).unwrap();
        assert!((0..5000).all(|_| !solver.step(0).solved));
        // The rings do up to two sets for a unit.
        assert!((21..=43).contains(&steps(&mut solver, 96)));
        solver.capture(7).unwrap();
        assert!(solver.step(0).solved, "the rest of the game is look-ups");
    }
}

#[test]
fn an_undo_returns_to_what_was_known() {
    let mut rng = Rng::with_seed(5);
    for _ in 0..50 {
        let (game, mut workspace) = (random_game(&mut rng, 13), Workspace::<4096>::new());
        let mut solver = Solver::new(&game, &mut workspace).unwrap();
        let mut before = Vec::new();
        for pawn in 0..13 {
            before.push(solver.step(1 << rng.u32(..18)));
            solver.capture(pawn).unwrap();
        }
        while solver.undo().is_some() {
            assert_eq!(Some(solver.step(0)), before.pop());
            solver.step(rng.u32(..500));
        }
    }
}

#[test]
fn stepped_calls_may_be_mixed_and_each_finishes() {
    let Case { game, scores, .. } = &common::cases::read("fifteen.txt")[0];
    let line = Vec::from_iter(Solver::new(game, &mut full_workspace(game)).unwrap().line());
    let frames = |mixed: bool| {
        let mut workspace = Workspace::<8192>::new();
        let mut solver = Solver::new(game, &mut workspace).unwrap();
        let start = solver.position();
        let mut frames = 0;
        while !solver.step_scores(10).solved {
            frames += 1;
            assert!(frames < 100_000, "one call keeps throwing the other's work away");
            if mixed {
                solver.step_line(3);
                solver.step(1);
            }
        }
        assert!(solver.step_scores(0).scores().flatten().eq(scores.iter().copied()));
        assert!((0..100_000).any(|_| solver.step_line(3).solved));
        assert!(solver.step_line(0).captures().flatten().eq(line.iter().copied()));
        assert_eq!(solver.position(), start);
        frames
    };
    assert!(frames(true) < 2 * frames(false));
}

#[test]
fn a_line_lasts_until_a_capture_leaves_it() {
    let game = &common::cases::read("fifteen.txt")[0].game;
    let mut workspace = Workspace::<8192>::new();
    let mut solver = Solver::new(game, &mut workspace).unwrap();
    let line = Vec::from_iter(solver.line());
    solver.step_scores(1000);
    assert!(solver.step_line(0).solved && solver.history().len() == 0);

    solver.capture(line[1].pawn).unwrap();
    assert!(solver.step_line(0).captures().eq([None; 14]));
    solver.line().for_each(drop);
    assert_eq!((solver.undo(), solver.undo()), (Some(line[1].pawn), None));
    assert!(solver.line().eq(line));
}

#[test]
fn a_capture_keeps_the_value_and_the_line_that_were_known() {
    let mut rng = Rng::with_seed(9);
    for round in 0..120 {
        let game = random_game(&mut rng, 1 + round % 13);
        let (mut big, mut small) = (full_workspace(&game), Workspace::<4096>::new());
        let mut table = Solver::new(&game, &mut big).unwrap();
        let mut solver = Solver::new(&game, &mut small).unwrap();
        while let Some(any) = rng.choice(Vec::from_iter(solver.pawns_left())) {
            let budget = 1 << rng.u32(..14);
            let pawn = match rng.u32(..3) {
                0 => solver.step_scores(budget).solved.then_some(any),
                1 => solver.step_line(budget).captures().next().flatten().map(|first| first.pawn),
                _ => solver.step(budget).best_pawn,
            };
            let (pawn, before) = (pawn.unwrap_or(any), solver.step(0));
            let has_score = solver.step_scores(0).scores().nth(pawn).unwrap().is_some();
            let line = Vec::from_iter(solver.step_line(0).captures().flatten());
            assert_eq!(solver.capture(pawn), table.capture(pawn));

            let (value, after) = (table.value(), solver.step(0));
            assert!((after.lower..=after.upper).contains(&value), "{game:?}");
            if has_score || before.solved && before.best_pawn == Some(pawn) {
                assert_eq!((after.lower, after.upper), (value, value), "{game:?}");
            }
            if line.first().is_some_and(|first| first.pawn == pawn) {
                let rest = Vec::from_iter(solver.step_line(0).captures().flatten());
                assert!(
                    rest.starts_with(&line[1..]) && (after.solved || line.len() == 1),
                    "{game:?}"
                );
            }
            assert!(!after.solved || after == table.step(0), "{game:?}");
            if rng.bool() {
                assert_eq!((solver.value(), solver.step(0)), (value, table.step(0)), "{game:?}");
                assert!(solver.line().eq(table.line()) && solver.history().eq(table.history()));
            }
        }
    }
}

/// Counts work, not time: a weaker cache or order still gives right answers, so only this shows it.
#[test]
fn the_search_stays_within_its_node_count() {
    let cases = common::cases::read("fifteen.txt");
    let nodes = |size: usize| -> usize {
        let mut workspace = Box::new_uninit_slice(size);
        cases
            .iter()
            .map(|case| steps(&mut Solver::new(&case.game, &mut workspace).unwrap(), 1))
            .sum::<usize>()
            / cases.len()
    };
    let means = [4096, 8192, 65536].map(nodes);
    assert!(means[0] < 58_000 && means[1] < 21_500 && means[2] < 12_600, "{means:?}");
}
