//! The command line's options.

use std::ffi::OsString;
use std::path::PathBuf;

use clap::error::ErrorKind;
use clap::{CommandFactory, FromArgMatches, Parser};
use knight_pawns::{Board, WORKSPACE_MIN};
use reader::Flags;

/// Solves knight-and-pawns games exactly (LeetCode 3283).
#[derive(Parser)]
#[command(version, after_help = FORMS)]
pub struct Options {
    /// The games. Without these or --file, they come from standard input
    pub games: Vec<String>,
    /// Read the games from a file, or from standard input for -
    #[arg(long, value_name = "PATH", conflicts_with = "games")]
    pub file: Option<PathBuf>,
    /// Answer each line of input with one line, at once: its total, or its object with --json
    #[arg(long)]
    pub lines: bool,
    /// Make any warning an error, and print no answer. --lines is always strict
    #[arg(long)]
    pub strict: bool,
    /// Print only the totals, one a line
    #[arg(long, conflicts_with_all = ["json", "scores"])]
    pub value: bool,
    /// Print a JSON object for each game, one a line
    #[arg(long)]
    pub json: bool,
    /// Also print the total for each first capture
    #[arg(long)]
    pub scores: bool,
    /// The board's width and height, each 5 to 50 [default: 50x50]
    #[arg(long, value_name = "WxH", value_parser = board)]
    pub board: Option<Board>,
    /// Let Bob, who minimises, move first
    #[arg(long)]
    pub bob_first: bool,
    /// The solver's workspace, such as 8KiB or 32MiB [default: enough for full speed]
    #[arg(long, value_name = "SIZE", value_parser = size)]
    pub memory: Option<usize>,
}

const FORMS: &str = "\
Paste any text. Its games are found in these forms, and the rest is passed over:
  kx = 1, ky = 1, positions = [[0,0]]          by name, as in the statement, JSON or a test
  1 1 [[0,0]]                                  in order, as in the judge's lines or a table
  maxMoves(1, 1, {{0,0}})                      a call in any language, with plain numbers
  1 1  1  0 0                                  the knight, a count, then a pawn a line
  kx,ky,positions and its rows                 CSV, TSV or Markdown, read by its header
A game may name its own width, height and to_move (alice or bob).
A game that is begun and broken is an error. Anything else that might have been meant to
count gets a warning on standard error.

With --lines, each line is one game. A line that is not gets `error: ...`, or
{\"error\": ...} with --json, and reading goes on.

The input may be 16 MiB long and 64 brackets deep; with --lines, each line may.
Pawns are counted from 0.
The exit status is 1 for bad input and 2 for bad options.";

impl Options {
    /// Exits if they are bad, or only ask for the help or the version.
    pub fn from_command_line(name: &'static str) -> Self {
        // A game that starts with a negative number is not an option. The reader drops the BOM.
        let args = std::env::args_os().map(|arg| match arg.as_encoded_bytes() {
            [b'-', b'0'..=b'9', ..] => OsString::from_iter(["\u{feff}".into(), arg]),
            _ => arg,
        });
        let mut command = Self::command().name(name);
        let options = (command.try_get_matches_from_mut(args))
            .and_then(|matches| Self::from_arg_matches(&matches))
            .unwrap_or_else(|error| error.exit());
        if options.lines && options.scores && !options.json {
            command
                .error(ErrorKind::ArgumentConflict, "with --lines, --scores needs --json")
                .exit();
        }
        options
    }

    /// The rules that every game must have.
    pub fn flags(&self) -> Flags {
        Flags { board: self.board, bob_first: self.bob_first }
    }
}

fn board(text: &str) -> Result<Board, String> {
    let sides = text
        .split_once(['x', 'X'])
        .and_then(|(width, height)| width.parse().ok().zip(height.parse().ok()));
    let (width, height) = sides.ok_or("expected a size such as 8x8")?;
    Board::new(width, height).map_err(|error| error.to_string())
}

fn size(text: &str) -> Result<usize, String> {
    const EXPECTED: &str = "expected a whole number of bytes, KiB, MiB or GiB";
    let (digits, unit) =
        text.split_at(text.find(|c: char| !c.is_ascii_digit()).unwrap_or(text.len()));
    let unit: usize = match unit.trim().to_ascii_lowercase().as_str() {
        "" | "b" => 1,
        "k" | "kb" | "kib" => 1 << 10,
        "m" | "mb" | "mib" => 1 << 20,
        "g" | "gb" | "gib" => 1 << 30,
        _ => return Err(EXPECTED.into()),
    };
    match digits.parse::<usize>().or(Err(EXPECTED))?.checked_mul(unit) {
        Some(bytes @ WORKSPACE_MIN..) => Ok(bytes),
        Some(_) => Err(knight_pawns::Error::WorkspaceTooSmall.to_string()),
        None => Err("that is too large".into()),
    }
}
