//! The `solve` example, run as a user runs it.

mod common;

use std::io::Write;
use std::path::PathBuf;
use std::process::{Child, Command, Stdio};
use std::sync::LazyLock;

static SOLVE: LazyLock<PathBuf> = LazyLock::new(|| common::cargo("build --example solve"));
const EXAMPLE: &str = "kx = 0, ky = 2, positions = [[1,1],[2,2],[3,3]]";

fn start(args: &[&str]) -> Child {
    spawn(Command::new(&*SOLVE).args(args))
}

fn spawn(command: &mut Command) -> Child {
    command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap()
}

fn finish(mut child: Child, input: &[u8]) -> (i32, String, String) {
    child.stdin.take().unwrap().write_all(input).ok(); // It may stop reading.
    let output = child.wait_with_output().unwrap();
    let text = |bytes| String::from_utf8(bytes).unwrap();
    (output.status.code().unwrap(), text(output.stdout), text(output.stderr))
}

fn output(args: &[&str], input: impl AsRef<[u8]>) -> String {
    let (status, out, err) = finish(start(args), input.as_ref());
    assert_eq!((status, err.as_str()), (0, ""), "{}", String::from_utf8_lossy(input.as_ref()));
    out
}

#[test]
fn the_readme_shows_the_real_output() {
    let out = output(&[EXAMPLE], "");
    assert!(
        out.starts_with("Total moves: 8\n") && include_str!("../README.md").contains(&out),
        "{out}"
    );
}

#[test]
fn options() {
    let json = r#"{"line":[{"moves":2,"pawn":1,"player":"Alice","route":[[1,2],[2,4]]},{"moves":1,"pawn":0,"player":"Bob","route":[[1,2]]}],"scores":[2,3],"value":3}"#;
    assert_eq!(output(&["--json", "--scores", "0", "0", "[[1,2],[2,4]]"], "").trim(), json);
    assert!(
        output(&["--scores", "0 0 [[1,2],[2,4]]"], "")
            .contains("pawn 0 at (1,2): 2\n    pawn 1 at (2,4): 3\n")
    );
    assert_eq!(output(&["--value", "--bob-first", "0 0 [[1,2],[2,4]]"], ""), "2\n");
    assert_eq!(output(&["--value", "--board", "8x8"], "6 6 [[7,7]]"), "4\n");
    assert_eq!(output(&["--value", "--file", "-"], "6 6 [[7,7]] 0 0 []"), "2\n0\n");
    let file = concat!(env!("CARGO_TARGET_TMPDIR"), "/games.txt");
    let case = &common::cases::read("large.txt")[0];
    let (knight, pawns) =
        (case.game.knight(), case.game.pawns().map(|p| [p.x, p.y]).collect::<Vec<_>>());
    std::fs::write(file, format!("{} {} {pawns:?}", knight.x, knight.y)).unwrap();
    assert_eq!(output(&["--value", "--file", file], ""), format!("{}\n", case.value));
    assert_eq!(output(&["--memory", "8KiB", "--file", file], ""), output(&["--file", file], ""));
}

#[test]
fn a_game_has_its_own_rules_unless_a_flag_conflicts() {
    let game = r#"{"kx": 0, "ky": 0, "positions": [[1,1],[4,4],[0,4]], "width": 5, "height": 5,
        "to_move": "bob"}"#;
    assert_eq!(output(&["--value"], format!("{game} {EXAMPLE}")), "6\n8\n");
    let (status, _, err) = finish(start(&["--board", "50x50"]), game.as_bytes());
    assert!(status == 1 && err.contains("column 63: `5` is in conflict with --board"), "{err}");
}

#[test]
fn bad_input_is_refused_before_any_game_is_solved() {
    for (input, message) in [
        (
            "1 1 [[0,0]]\n2 2 [[0,0]]\n1 1.5 [[0,0]]".into(),
            "line 3, column 3: `1.5` is not a whole",
        ),
        ("[".repeat(100_000), "line 1, column 65: brackets nest more than 64 deep"),
        (" ".repeat(17 << 20), "the input is over 16 MiB"),
    ] {
        let (status, out, err) = finish(start(&["--value"]), input.as_bytes());
        assert!(status == 1 && out.is_empty() && err.contains(message), "{status} {out} {err}");
    }
}

#[test]
#[cfg(target_os = "linux")]
#[ignore = "slow"]
fn the_longest_inputs_fit_in_150_mb() {
    // Each ends in a fault that only the audit finds, so that all of it is read and nothing is solved.
    let solve = common::cargo("build --release --example solve");
    for piece in [&b"0 0 0 "[..], b"0 0[]", b"0 0[ ]", b"(())", b"\xff,"] {
        let input = [&piece.repeat((16 << 20) / piece.len() - 20)[..], b".\nkx = 1"].concat();
        let mut shell = Command::new("sh");
        shell.args(["-c", "ulimit -v 146000 && exec \"$0\""]).arg(&solve);
        let (status, _, err) = finish(spawn(&mut shell), &input);
        assert!(status == 1 && err.contains("line 2, column 6: this game has no `ky`"), "{err}");
    }
}

#[test]
fn what_was_read_is_said_if_anything_was_passed_over() {
    let text = "Try these:\n1 1 [[0,0]]\n\nSolver(0, 0, [(7, 7), (6, 6)], to_move=Player.BOB)";
    let said = "solve: read line 2: knight (1,1), 1 pawn, 50x50, Alice first\n\
                solve: read line 4: knight (0,0), 2 pawns, 50x50, Bob first\n";
    assert_eq!(finish(start(&["--value"]), text.as_bytes()), (0, "4\n6\n".into(), said.into()));
}

#[test]
fn bad_options_are_refused() {
    for (args, status, message) in [
        (["--board", "4x4"], 2, "5 to 50"),
        (["--board", "8"], 2, "such as 8x8"),
        (["--memory", "4095"], 2, "under 4096"),
        (["--memory", "1.5MiB"], 2, "whole number"),
        (["--file", "no-such-file"], 1, "no-such-file: "),
        (["--value", "Cargo.toml"], 1, "use --file Cargo.toml"),
        (["--value", "-1, 0, [[1,1]]"], 1, "column 1: `-1` is negative"),
    ] {
        let (code, _, err) = finish(start(&args), b"");
        assert!(code == status && err.contains(message), "{args:?}: {code} {err}");
    }
}

#[test]
fn a_closed_pipe_is_no_error() {
    let mut child = start(&[]);
    drop(child.stdout.take());
    assert_eq!(finish(child, EXAMPLE.as_bytes()), (0, String::new(), String::new()));
}
