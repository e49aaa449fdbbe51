//! Where the games come from: the arguments, a file, or standard input.

use std::fs::File;
use std::io::{self, BufRead, BufReader, Cursor, IsTerminal};
use std::path::Path;

use crate::Result;
use crate::options::Options;

pub fn open(options: &Options) -> Result<Box<dyn BufRead>> {
    let text = options.games.join(" ");
    match &options.file {
        Some(path) if path.as_os_str() != "-" => {
            open_file(path).map_err(|error| format!("{}: {error}", path.display()).into())
        }
        None if Path::new(&text).is_file() => {
            Err(format!("to read a file, use --file {text}").into())
        }
        None if !options.games.is_empty() && text != "-" => Ok(Box::new(Cursor::new(text))),
        _ => {
            if io::stdin().is_terminal() && !options.lines {
                eprintln!("Paste your games, then press Ctrl-D (Ctrl-Z on Windows).");
            }
            Ok(Box::new(io::stdin().lock()))
        }
    }
}

fn open_file(path: &Path) -> io::Result<Box<dyn BufRead>> {
    let mut file = BufReader::new(File::open(path)?);
    // A folder opens, and fails only when it is read. That message should have its name too.
    file.fill_buf()?;
    Ok(Box::new(file))
}
