//! Cortex-M0 firmware that has the crate as a plain dependency, and keeps its own panic handler.

#![no_std]
#![no_main]

use core::cell::RefCell;

use cortex_m_semihosting::{debug, hprintln};
use critical_section::Mutex;
use knight_pawns::{Error, Game, Progress, Solver, WORKSPACE_CHIP, Workspace, max_moves};

/// The search nodes in a frame.
const BUDGET: u32 = 100;

struct Level {
    knight: (i32, i32),
    pawns: &'static [(i32, i32)],
    value: u16,
}

#[rustfmt::skip]
const LEVELS: [Level; 3] = [
    Level { knight: (0, 2), pawns: &[(1, 1), (2, 2), (3, 3)], value: 8 },
    Level { knight: (36, 22), value: 188, pawns: &[
        (0, 43), (32, 35), (33, 13), (27, 10), (16, 14), (45, 9), (26, 6), (25, 39),
        (11, 23), (19, 36), (24, 6), (19, 45), (7, 43), (4, 6), (32, 42),
    ] },
    Level { knight: (0, 0), pawns: &[(1, 2), (2, 4)], value: 3 },
];

/// Any task can reach the solver here.
static SOLVER: Mutex<RefCell<Option<Solver<'static>>>> = Mutex::new(RefCell::new(None));

/// The solver is taken out while it works, so that interrupts stay on meanwhile.
fn with_solver<T>(work: impl FnOnce(&mut Solver<'static>) -> T) -> T {
    let mut solver = critical_section::with(|cs| SOLVER.take(cs)).expect("no other task has it");
    let result = work(&mut solver);
    critical_section::with(|cs| SOLVER.replace(cs, Some(solver)));
    result
}

#[cortex_m_rt::entry]
fn main() -> ! {
    // `entry` turns this into the one `&'static mut` to the workspace.
    static mut WORKSPACE: Workspace<WORKSPACE_CHIP> = Workspace::new();

    assert_eq!(max_moves(LEVELS[0].knight, LEVELS[0].pawns), Ok(LEVELS[0].value));

    let title_screen = Game::new((0, 0), [(1, 1)]).unwrap();
    let solver = Solver::new(&title_screen, WORKSPACE).unwrap();
    critical_section::with(|cs| SOLVER.replace(cs, Some(solver)));
    for level in &LEVELS {
        play(level).unwrap();
    }
    exit(debug::EXIT_SUCCESS)
}

fn play(level: &Level) -> Result<(), Error> {
    let game = Game::new(level.knight, level.pawns)?;
    with_solver(|solver| solver.restart(&game))?;

    while !with_solver(|solver| solver.step_scores(BUDGET).solved) {
        // Feed the watchdog, and draw the hints that are known so far.
    }
    with_solver(|solver| solver.check())?;
    let hints = with_solver(|solver| solver.step_scores(0));
    assert_eq!(hints.scores().flatten().max(), Some(level.value));

    // Each turn of this loop is a frame. To play at a deadline, take `best_pawn` unsolved.
    while let Progress { best_pawn: Some(pawn), solved, .. } =
        with_solver(|solver| solver.step(BUDGET))
    {
        if solved {
            with_solver(|solver| solver.capture(pawn))?;
        }
    }
    let end = with_solver(|solver| solver.check().map(|()| solver.position()))?;
    hprintln!("{} pawns in frames={}, ending on {}", level.pawns.len(), end.moves, end.knight);
    assert_eq!(end.moves, level.value);
    Ok(())
}

#[panic_handler]
fn panic(info: &core::panic::PanicInfo) -> ! {
    hprintln!("{}", info);
    exit(debug::EXIT_FAILURE)
}

fn exit(status: debug::ExitStatus) -> ! {
    loop {
        debug::exit(status);
    }
}
