//! The `knight-pawns` program.

fn main() -> std::process::ExitCode {
    knight_pawns_cli::main("knight-pawns")
}
