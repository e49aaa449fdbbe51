//! The command line in apps/cli, under its other name: `cargo run --release --example solve`.

fn main() -> std::process::ExitCode {
    knight_pawns_cli::main("solve")
}
