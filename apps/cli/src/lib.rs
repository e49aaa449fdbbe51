//! The command line: `cargo run --release --example solve -- --help`.

mod options;
mod report;

use std::cell::LazyCell;
use std::error::Error;
use std::fs::File;
use std::io::{self, IsTerminal, Read, Write};
use std::path::Path;
use std::process::ExitCode;
use std::time::{Duration, Instant};

use indicatif::{ProgressBar, ProgressFinish};
use knight_pawns::{
    Board, Game, Player, Progress, Solver, TABLE_MAX_PAWNS, max_moves, workspace_size,
};
use options::Options;
use reader::Flags;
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
    let flags = Flags { board: options.board, bob_first: options.bob_first };
    let reading = reader::read(input(options)?, flags)?;
    let mut memory = Vec::new();
    for (index, entry) in reading.entries().enumerate() {
        if !reading.is_plain() {
            // In one piece, as standard error has no buffer. If it is closed, the answers still count.
            io::stderr().write_all(format!("solve: read {entry}\n").as_bytes()).ok();
        }
        solve(&entry.game, options, &mut memory, index == 0)?;
    }
    Ok(())
}

fn solve(game: &Game, options: &Options, memory: &mut Vec<u8>, is_first: bool) -> Result<()> {
    let mut out = io::stdout().lock();
    if options.value && options.memory.is_none() && is_the_puzzle(game) {
        return Ok(writeln!(out, "{}", max_moves(game.knight(), game.pawns())?)?);
    }
    let size = options.memory.or(workspace_size(game.pawns().len())).unwrap_or_default();
    memory
        .try_reserve_exact(size)
        .map_err(|_| format!("there is no room for a workspace of {size} bytes"))?;
    let mut solver = Solver::new(game, &mut memory.spare_capacity_mut()[..size])?;
    if options.value {
        writeln!(out, "{}", think(&mut solver, false).lower)?;
    } else if options.json {
        writeln!(out, "{}", Report::new(solver, options.scores, think)?.json())?;
    } else {
        if !is_first {
            writeln!(out)?;
        }
        Report::new(solver, options.scores, think)?.write_text(&mut out)?;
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

/// Solves the position, and then its scores if asked. If that is slow, a terminal shows progress.
fn think(solver: &mut Solver, with_scores: bool) -> Progress {
    const BUDGET: u32 = 100_000;
    let started = Instant::now();
    let spinner =
        LazyCell::new(|| ProgressBar::new_spinner().with_finish(ProgressFinish::AndClear));
    loop {
        let progress = solver.step(BUDGET);
        let scores = (with_scores && progress.solved).then(|| solver.step_scores(BUDGET));
        if scores.map_or(progress.solved, |scores| scores.solved) {
            return progress;
        }
        if started.elapsed() > Duration::from_millis(100) {
            let played = solver.position().moves;
            let (lower, upper) = (played + progress.lower, played + progress.upper);
            spinner.set_message(match scores.map(|scores| scores.scores().flatten().count()) {
                Some(known) => format!("the total is {lower}; scores known: {known}"),
                None => format!("the total is {lower} to {upper}"),
            });
            spinner.tick();
        }
    }
}
