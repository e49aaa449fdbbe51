//! The safe interface's errors, limits and use from threads.

mod common;

use knight_pawns::{
    Board, Error, Game, MAX_ROUTE, Player, Progress, Solver, Square, Workspace, max_moves,
    workspace_size,
};

#[test]
fn errors_say_what_is_wrong() {
    let row: Vec<(i32, i32)> = (1..=25).map(|x| (x, 0)).collect();
    let game = Game::new((0, 0), &row[..2]).unwrap();
    let mut workspace = Workspace::<4096>::new();
    let errors = [
        (Board::new(50, 51).err(), None, "each side of the board must be 5 to 50 squares"),
        (max_moves((0, 0), &row[..16]).err(), None, "there are more than 15 pawns"),
        (Game::new((-1, 0), &row).err(), None, "there are more than 24 pawns"),
        (Game::new((0, 50), &row[..24]).err(), None, "the knight is off the board"),
        (Game::new((0, 0), [(1, 1), (256, 1), (0, 0)]).err(), Some(1), "pawn 1 is off the board"),
        (Game::new((0, 0), [(0, 0), (-1, 1)]).err(), Some(0), "pawn 0 is on the knight's square"),
        (Solver::new(&game, &mut workspace[1..]).err(), None, "the workspace is under 4096 bytes"),
        (
            Solver::new(&game, &mut workspace).unwrap().capture(33).err(),
            Some(33),
            "there is no pawn 33 on the board",
        ),
    ];
    for (error, pawn, message) in errors {
        assert_eq!(
            (error.and_then(Error::pawn), error.unwrap().to_string().as_str()),
            (pawn, message)
        );
    }
}

#[test]
fn the_longest_route_fits() {
    let mut workspace = Workspace::<4096>::new();
    let solver = Solver::new(&Game::new((0, 0), [(49, 49)]).unwrap(), &mut workspace).unwrap();
    assert_eq!(solver.route(0).unwrap().len(), MAX_ROUTE);
    assert_eq!(solver.route(0).unwrap().last().map(<(i32, i32)>::from), Some((49, 49)));
    assert!(format!("{solver:?}").starts_with("Solver { game: Game"));
}

#[test]
fn before_any_work_the_bounds_and_the_choice_come_from_the_distances() {
    let mut workspace = Workspace::<4096>::new();
    let game = Game::new((0, 0), [(1, 2), (3, 6), (2, 4)]).unwrap();
    let mut solver = Solver::new(&game, &mut workspace).unwrap();
    let Progress { lower, upper, best_pawn, solved, .. } = solver.step(0);
    assert_eq!((lower, upper, best_pawn, solved), (1 + 1 + 1, 2 + 3 + 2, Some(1), false));
    solver.capture(1).unwrap();
    assert_eq!((solver.knight(), solver.step(0).best_pawn), (Square { x: 3, y: 6 }, Some(2)));
}

#[test]
fn the_first_choice_among_equally_far_pawns_is_the_lowest() {
    let mut workspace = Workspace::<4096>::new();
    let game = Game::new((0, 0), [(1, 2), (4, 2), (2, 4)]).unwrap();
    assert_eq!(Solver::new(&game, &mut workspace).unwrap().step(0).best_pawn, Some(1));
}

#[test]
fn players_and_workspaces_print_their_names() {
    assert_eq!(format!("{}|{:5}|", Player::Alice, Player::Bob), "Alice|Bob  |");
    assert_eq!(format!("{:?}", Workspace::<4096>::new()), "Workspace<4096>");
}

#[test]
fn a_square_takes_a_width() {
    assert_eq!(
        format!("{:>7}|{:6}|", Square { x: 3, y: 14 }, Square::default()),
        " (3,14)|(0,0) |"
    );
    assert_eq!(Square { x: i32::MIN, y: i32::MIN }.to_string(), "(-2147483648,-2147483648)");
}

#[test]
fn recommended_sizes() {
    let kib = [0, 8, 9, 15, 16, 20, 21, 24, 25]
        .map(|pawns| workspace_size(pawns).map_or(0, |size| size >> 10));
    assert_eq!(kib, [4, 12, 52, 1060, 2048, 2048, 8192, 8192, 0]);
}

#[test]
fn threads_share_max_moves() {
    let cases = if cfg!(miri) { Vec::new() } else { common::cases::read("fifteen.txt") };
    let solve_all = || {
        assert_eq!(max_moves((0, 2), [(1, 1), (2, 2), (3, 3)]), Ok(8));
        for case in cases.iter().cycle().take(300) {
            assert_eq!(max_moves(case.game.knight(), case.game.pawns()), Ok(case.value));
        }
    };
    std::thread::scope(|scope| {
        for _ in 0..4 {
            scope.spawn(solve_all);
        }
    });
}

/// Small enough for Miri. The second game takes the table, and the third a search.
#[test]
fn one_workspace_serves_game_after_game() {
    let games = [1, 3, 8].map(|count| Game::new((0, 2), (1..=count).map(|i| (i, i))).unwrap());
    let mut memory = Box::new_uninit_slice(4097);
    let whole = memory[1..].as_ptr_range();
    let mut solver = Solver::new(&games[2], &mut memory[1..]).unwrap();
    for game in games.iter().chain(&games[..1]) {
        // Its iterators outlast the game that they came from.
        solver.step_line(30);
        let (route, pawn) = (solver.route(0).unwrap(), solver.game().pawns().next());
        let squares = Vec::from_iter(route.clone());
        solver.capture(0).unwrap();
        solver.restart(game).unwrap();
        assert!(route.eq(squares.clone()) && squares.last().copied() == pawn);

        let mut workspace = Workspace::<4096>::new();
        let mut fresh = Solver::new(game, &mut workspace).unwrap();
        assert_eq!(format!("{solver:?}"), format!("{fresh:?}"));
        assert_eq!((solver.history().len(), solver.value()), (0, fresh.value()));
        assert!(solver.route(0).unwrap().eq(fresh.route(0).unwrap()));
    }

    // A solver that is an argument must let go of its bytes before the function returns.
    fn wipe(solver: Solver<'_>) -> &mut [std::mem::MaybeUninit<u8>] {
        let bytes = solver.into_workspace();
        bytes.fill(std::mem::MaybeUninit::new(0xA5));
        bytes
    }
    let route = solver.route(0).unwrap();
    let bytes = wipe(solver);
    assert_eq!((bytes.as_ptr_range(), route.last()), (whole, Some((1, 1).into())));
    assert_eq!(Solver::new(&games[1], bytes).unwrap().value(), 8);
}
