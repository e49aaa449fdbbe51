//! Solves a game in one call, and then plays it out with a solver in 4 KiB: `cargo run --example play`.

use knight_pawns::{Error, Game, Solver, WORKSPACE_MIN, Workspace, max_moves};

fn main() -> Result<(), Error> {
    let (knight, pawns) = ((0, 2), [(1, 1), (2, 2), (3, 3)]);
    println!("value {}", max_moves(knight, pawns)?);

    let mut workspace = Workspace::<WORKSPACE_MIN>::new();
    let mut solver = Solver::new(&Game::new(knight, pawns)?, &mut workspace)?;
    let line = solver.line();
    solver.check()?;
    for turn in line {
        print!("pawn {}:", turn.pawn);
        for square in solver.route(turn.pawn)? {
            print!(" {square}");
        }
        println!();
        solver.capture(turn.pawn)?;
    }
    Ok(())
}
