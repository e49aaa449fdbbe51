//! Cortex-M0 firmware that has the crate as a plain dependency, and keeps its own panic handler.

#![no_std]
#![no_main]

use cortex_m_semihosting::{debug, hprintln};
use knight_pawns::{Game, Progress, Solver, Workspace, max_moves};

/// The search nodes in a frame.
const BUDGET: u32 = 100;

const VALUE: u16 = 188;
#[rustfmt::skip]
const PAWNS: [(i32, i32); 15] = [
    (0, 43), (32, 35), (33, 13), (27, 10), (16, 14), (45, 9), (26, 6), (25, 39),
    (11, 23), (19, 36), (24, 6), (19, 45), (7, 43), (4, 6), (32, 42),
];

#[cortex_m_rt::entry]
fn main() -> ! {
    assert_eq!(max_moves((0, 2), [(1, 1), (2, 2), (3, 3)]), Ok(8));

    let game = Game::new((36, 22), PAWNS).unwrap();
    let mut workspace = Workspace::<8192>::new();
    let mut solver = Solver::new(&game, &mut workspace).unwrap();
    while !solver.step_scores(BUDGET).solved {
        // Feed the watchdog, and draw the hints that are known so far.
    }
    solver.check().unwrap();
    assert_eq!(solver.step_scores(0).scores().flatten().max(), Some(VALUE));

    // Each turn of this loop is a frame. To play at a deadline, take `best_pawn` unsolved.
    while let Progress { best_pawn: Some(pawn), solved, .. } = solver.step(BUDGET) {
        if solved {
            solver.capture(pawn).unwrap();
        }
    }
    solver.check().unwrap();
    let end = solver.position();
    hprintln!("15 pawns in frames={}, ending on {}", end.moves, end.knight);
    assert_eq!(end.moves, VALUE);
    exit(debug::EXIT_SUCCESS)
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
