//! The command line: `cargo run --release --example solve -- --help`.

mod options;
mod reader;
mod report;

use std::error::Error;
use std::fs::File;
use std::io::{self, IsTerminal, Read, Write};
use std::path::Path;
use std::process::ExitCode;
use std::time::{Duration, Instant};

use indicatif::ProgressBar;
use knight_pawns::{
    Board, Game, Player, Progress, Solver, TABLE_MAX_PAWNS, max_moves, workspace_size,
};
use options::Options;
use report::Report;

type Result<T> = std::result::Result<T, Box<dyn Error>>;

fn main() -> ExitCode {
    match run(&Options::from_command_line()) {
        Err(error)
            if error.downcast_ref().map(io::Error::kind) != Some(io::ErrorKind::BrokenPipe) =>
        {
            writeln!(io::stderr(), "solve: {error}").ok();
            ExitCode::FAILURE
        }
        _ => ExitCode::SUCCESS,
    }
}

fn run(options: &Options) -> Result<()> {
    let to_move = if options.bob_first { Player::Bob } else { Player::Alice };
    let games = reader::read(&input(options)?, options.board, to_move)?;
    let mut out = io::stdout().lock();
    let mut memory = Vec::<u8>::new();
    for (index, game) in games.iter().enumerate() {
        if options.value && options.memory.is_none() && is_the_puzzle(game) {
            writeln!(out, "{}", max_moves(game.knight(), game.pawns())?)?;
            continue;
        }
        let size = options.memory.or(workspace_size(game.pawns().len())).unwrap_or_default();
        memory
            .try_reserve_exact(size)
            .map_err(|_| format!("there is no room for a workspace of {size} bytes"))?;
        let mut solver = Solver::new(game, &mut memory.spare_capacity_mut()[..size])?;
        if options.value {
            writeln!(out, "{}", think(&mut solver))?;
        } else if options.json {
            writeln!(out, "{}", Report::new(solver, options.scores, think)?.json())?;
        } else {
            if index > 0 {
                writeln!(out)?;
            }
            Report::new(solver, options.scores, think)?.write_text(&mut out)?;
        }
    }
    Ok(())
}

/// At most one byte more than the reader takes, so that an endless input is refused at once.
fn input(options: &Options) -> Result<Vec<u8>> {
    let read = |source: &mut dyn Read| -> io::Result<Vec<u8>> {
        let mut bytes = Vec::new();
        source.take(reader::MAX_BYTES as u64 + 1).read_to_end(&mut bytes)?;
        Ok(bytes)
    };
    let text = options.games.join(" ");
    match &options.file {
        Some(path) if path.as_os_str() != "-" => File::open(path)
            .and_then(|mut file| read(&mut file))
            .map_err(|error| format!("{}: {error}", path.display()).into()),
        None if Path::new(&text).is_file() => {
            Err(format!("to read a file, use --file {text}").into())
        }
        None if !options.games.is_empty() && text != "-" => Ok(text.into_bytes()),
        _ => {
            if io::stdin().is_terminal() {
                eprintln!("Paste your games, then press Ctrl-D (Ctrl-Z on Windows).");
            }
            Ok(read(&mut io::stdin())?)
        }
    }
}

fn is_the_puzzle(game: &Game) -> bool {
    game.board() == Board::default()
        && game.to_move() == Player::Alice
        && game.pawns().len() <= TABLE_MAX_PAWNS
}

/// The position's value. If that takes a while, a terminal shows the bounds closing in.
fn think(solver: &mut Solver) -> u16 {
    let started = Instant::now();
    let mut spinner: Option<ProgressBar> = None;
    loop {
        let Progress { lower, upper, solved, .. } = solver.step(100_000);
        if solved {
            spinner.inspect(ProgressBar::finish_and_clear);
            return lower;
        }
        if started.elapsed() > Duration::from_millis(100) {
            let played: u16 = solver.history().map(|capture| capture.moves).sum();
            let after =
                solver.history().last().map(|capture| format!(" after pawn {}", capture.pawn));
            let spinner = spinner.get_or_insert_with(ProgressBar::new_spinner);
            spinner.set_message(format!(
                "the total{} is {} to {}",
                after.unwrap_or_default(),
                played + lower,
                played + upper
            ));
            spinner.tick();
        }
    }
}
