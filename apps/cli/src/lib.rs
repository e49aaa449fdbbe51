//! The command line. It is a library only so that the `solve` example can run it too.

mod answers;
mod input;
mod lines;
mod options;
mod report;
mod think;

use std::error::Error;
use std::io::{self, Read, Write};
use std::process::ExitCode;

use answers::Answers;
use lines::{Line, Lines};
use options::Options;

type Result<T> = std::result::Result<T, Box<dyn Error>>;

/// Runs the program, which calls itself `name` in its help and its messages.
pub fn main(name: &'static str) -> ExitCode {
    let options = Options::from_command_line(name);
    let outcome = if options.lines { answer_lines(&options) } else { answer_text(name, &options) };
    outcome.unwrap_or_else(|error| {
        if error.downcast_ref().is_some_and(is_closed_pipe) {
            return ExitCode::SUCCESS;
        }
        say(name, error);
        ExitCode::FAILURE
    })
}

/// Whoever read the output has seen enough, as `head` does.
fn is_closed_pipe(error: &io::Error) -> bool {
    error.kind() == io::ErrorKind::BrokenPipe
}

/// Writes to standard error in one piece, as that has no buffer. If it is closed, the answers still count.
fn say(name: &str, message: impl std::fmt::Display) {
    io::stderr().write_all(format!("{name}: {message}\n").as_bytes()).ok();
}

/// Reads the whole input, and only then answers its games.
fn answer_text(name: &str, options: &Options) -> Result<ExitCode> {
    // One byte more than the reader takes is enough to have an endless input refused.
    let mut bytes = Vec::new();
    input::open(options)?.take(reader::MAX_BYTES as u64 + 1).read_to_end(&mut bytes)?;
    let reading = reader::read(&bytes, options.flags())?;
    drop(bytes);
    if options.strict && !reading.warnings().is_empty() {
        reading.warnings().iter().for_each(|warning| say(name, &warning.refusal));
        more_warnings(&reading).iter().for_each(|more| say(name, more));
        return Ok(ExitCode::FAILURE);
    }
    reading.warnings().iter().for_each(|warning| say("warning", warning));
    more_warnings(&reading).iter().for_each(|more| say("warning", more));

    let mut answers = Answers::new(options);
    let mut out = io::stdout().lock();
    for (index, entry) in reading.entries().enumerate() {
        if !reading.is_plain() {
            say(name, format_args!("read {entry}"));
        }
        let answer = answers.to(&entry.game)?;
        let gap = if index > 0 && answer.is_paragraph() { "\n" } else { "" };
        writeln!(out, "{gap}{answer}")?;
    }
    Ok(ExitCode::SUCCESS)
}

fn more_warnings(reading: &reader::Reading) -> Option<String> {
    let count = reading.more_warnings();
    (count > 0).then(|| format!("and {count} more"))
}

/// Answers each line with one line, before it reads on.
fn answer_lines(options: &Options) -> Result<ExitCode> {
    let mut lines = Lines::new(input::open(options)?);
    let mut answers = Answers::new(options);
    // Standard output is written at the end of each line, even to a pipe.
    let mut out = io::stdout().lock();
    let mut status = ExitCode::SUCCESS;
    while let Some(line) = lines.next()? {
        match answer_line(&line, options, &mut answers) {
            Ok(answer) => writeln!(out, "{answer}")?,
            Err(error) => {
                status = ExitCode::FAILURE;
                if options.json {
                    writeln!(out, "{}", serde_json::json!({ "error": error }))?;
                } else {
                    writeln!(out, "error: {error}")?;
                }
            }
        }
    }
    Ok(status)
}

fn answer_line(
    &Line { number, text }: &Line,
    options: &Options,
    answers: &mut Answers,
) -> std::result::Result<String, String> {
    let mebibytes = reader::MAX_BYTES >> 20;
    let text = text.ok_or_else(|| format!("line {number}: this line is over {mebibytes} MiB"))?;
    if text.trim().is_empty() {
        return Ok(String::new());
    }
    let error = |refusal: &reader::Refusal| {
        format!("line {number}, column {}: {}", refusal.characters.start + 1, refusal.cause)
    };
    let reading = reader::read_str(text, options.flags()).map_err(|refusal| error(&refusal))?;
    if let Some(warning) = reading.warnings().first() {
        return Err(error(&warning.refusal));
    }
    let mut entries = reading.entries();
    match (entries.len(), entries.next()) {
        (1, Some(entry)) => match answers.to(&entry.game) {
            Ok(answer) => Ok(answer.to_string()),
            Err(error) => Err(format!("line {number}: {error}")),
        },
        (count, _) => Err(format!("line {number}: expected one game, but this line has {count}")),
    }
}
