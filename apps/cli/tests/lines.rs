//! `--lines`, as another program uses it.

mod program;

use std::io::{BufRead, BufReader, Write};
use std::process::{Child, ChildStdin};
use std::sync::mpsc::{self, Receiver};
use std::time::Duration;

use program::{EXAMPLE, finish, known_games, output, start};

/// The program, with its input held open.
struct Coprocess {
    child: Child,
    input: ChildStdin,
    answers: Receiver<String>,
}

impl Coprocess {
    fn start() -> Self {
        let mut child = start(&["--lines"]);
        let (input, output) = (child.stdin.take().unwrap(), child.stdout.take().unwrap());
        let (sender, answers) = mpsc::channel();
        std::thread::spawn(move || {
            BufReader::new(output).lines().try_for_each(|line| sender.send(line.unwrap()))
        });
        Self { child, input, answers }
    }

    /// Writes some text, and waits for one line. The time limit only turns a hang into a failure.
    fn ask(&mut self, text: &str) -> String {
        self.input.write_all(text.as_bytes()).unwrap();
        self.answers.recv_timeout(Duration::from_secs(120)).expect("an answer")
    }

    /// Closes the input, and returns the exit status.
    fn end(mut self) -> i32 {
        drop(self.input);
        assert_eq!(self.answers.recv().ok(), None);
        self.child.wait().unwrap().code().unwrap()
    }
}

#[test]
fn each_line_is_answered_before_the_next_is_written() {
    let mut program = Coprocess::start();
    assert_eq!(program.ask("\n"), "");
    assert_eq!(program.ask("1 1 [[0,0]]\n0 0 [[1,2],"), "4");
    assert_eq!(program.ask("[2,4]]\r\n"), "3");
    assert_eq!(program.end(), 0);
}

#[test]
fn every_form_that_fits_a_line_is_read() {
    let games = [
        EXAMPLE,
        r#"{"id": 7, "kx": 0, "ky": 2, "positions": [[1,1],[2,2],[3,3]]}"#,
        "0 2 [[1,1],[2,2],[3,3]]",
        "0,2,\"[[1,1],[2,2],[3,3]]\"",
        "assertEquals(8, maxMoves(0, 2, new int[][]{{1,1},{2,2},{3,3}}));",
        "0 2 3 1 1 2 2 3 3",
    ];
    assert_eq!(output(&["--lines"], games.join("\n")), "8\n".repeat(games.len()));
}

#[test]
fn known_games_get_their_totals() {
    let (games, totals): (String, String) =
        ["boards.txt", "standard.txt"].into_iter().flat_map(known_games).unzip();
    assert_eq!(output(&["--lines"], &games), totals);
    assert_eq!(output(&["--lines", "--value", "--memory", "8K"], &games), totals);
}

#[test]
fn the_options_hold_for_each_line() {
    let games = "0 0 [[7,7],[6,6]]\n1 1 [[0,0]]\n";
    assert_eq!(output(&["--lines", "--board", "8x8"], games), "10\n4\n");
    assert_eq!(output(&["--lines", "--bob-first", games], ""), "6\n4\n");
    let whole = output(&["--json", "--scores"], games);
    assert_eq!(output(&["--lines", "--json", "--scores"], games), whole);
}

#[test]
fn a_warning_is_an_error() {
    let (status, out, err) = finish(start(&["--lines"]), "1 1 [[0,0]] # width = 8\n1 1 [[0,0]]");
    assert_eq!((status, err.as_str()), (1, ""));
    assert!(
        out.starts_with("error: line 1, column 15: `width = 8` is not") && out.ends_with("\n4\n"),
        "{out}"
    );
}

#[test]
fn a_bad_line_gets_an_error_and_reading_goes_on() {
    let input = b"1 1 [[0,0]]\n1 1.5 [[0,0]]\n \t\n1 1 [[0,0]] 0 0 [[1,2]]\n\xff\"\n0 0 [[1,2]]";
    let (status, out, err) = finish(start(&["--lines"]), input);
    let lines = Vec::from_iter(out.lines());
    assert_eq!((status, err.as_str(), lines.len()), (1, "", 6));
    assert_eq!([lines[0], lines[2], lines[5]], ["4", "", "1"]);
    assert_eq!(lines[1], "error: line 2, column 3: `1.5` is not a whole number in plain digits");
    assert_eq!(lines[3], "error: line 4: expected one game, but this line has 2");
    assert!(lines[4].starts_with("error: line 5, column 1: expected a game"), "{out}");

    let (status, json, _) = finish(start(&["--lines", "--json"]), input);
    assert_eq!((status, json.lines().count()), (1, 6));
    for (object, line) in json.lines().zip(lines) {
        let object = serde_json::from_str(object).unwrap_or(serde_json::Value::Null);
        match line.strip_prefix("error: ") {
            Some(error) => assert_eq!(object, serde_json::json!({ "error": error })),
            None => assert_eq!(object["value"].as_u64(), line.parse().ok()),
        }
    }
}

#[test]
fn a_file_may_be_saved_as_windows_does() {
    // In UTF-16, one byte of U+4E0A is that of a line feed.
    let text = "\u{feff}上: 1 1 [[0,0]]\r\n\r\n0 0 [[1,2]]\r\n";
    let utf16 = |bytes: fn(u16) -> [u8; 2]| Vec::from_iter(text.encode_utf16().flat_map(bytes));
    for input in [text.into(), utf16(u16::to_le_bytes), utf16(u16::to_be_bytes)] {
        assert_eq!(output(&["--lines"], input), "4\n\n1\n");
    }
    assert_eq!(output(&["--lines"], ""), "");
}

#[test]
fn a_line_that_is_too_long_is_refused_before_it_ends() {
    let mut program = Coprocess::start();
    let longest = " ".repeat(16 << 20);
    assert_eq!(program.ask(&format!("{longest}\n")), "");
    assert_eq!(program.ask(&format!("{longest} \n")), "error: line 2: this line is over 16 MiB");
    assert_eq!(program.ask(&format!("{longest} ")), "error: line 3: this line is over 16 MiB");
    assert_eq!(program.ask(&format!("{longest}{longest} 0 0 [[1,2]]\n1 1 [[0,0]]\n")), "4");
    assert!(program.ask("x\n").starts_with("error: line 5, "));
    assert_eq!(program.end(), 1);
}

#[test]
#[ignore = "slow, and needs Linux"]
fn a_million_lines_fit_in_20_mb() {
    let mut shell = std::process::Command::new("sh");
    shell.args(["-c", "ulimit -v 19500 && exec \"$0\" --lines"]).arg(program::PROGRAM);
    let input = format!("{EXAMPLE}\n").repeat(1_000_000);
    let (status, out, err) = finish(program::spawn(&mut shell), input);
    assert!(status == 0 && out == "8\n".repeat(1_000_000), "{status} {err}");
}

#[test]
fn a_closed_pipe_is_no_error() {
    let mut child = start(&["--lines"]);
    drop(child.stdout.take());
    assert_eq!(finish(child, EXAMPLE), (0, String::new(), String::new()));
}
