//! The options, and a whole text as the input.

mod program;

use std::process::Command;

use program::{EXAMPLE, PROGRAM, finish, known_games, output, spawn, start};

#[test]
fn the_readme_shows_the_real_output() {
    let out = output(&[EXAMPLE], "");
    assert!(
        out.starts_with("Total moves: 8\n") && include_str!("../../../README.md").contains(&out),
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
    let (game, total) = &known_games("large.txt")[0];
    std::fs::write(file, game).unwrap();
    assert_eq!(output(&["--value", "--file", file], ""), *total);
    assert_eq!(output(&["--memory", "8KiB", "--file", file], ""), output(&["--file", file], ""));
}

#[test]
fn a_game_has_its_own_rules_unless_a_flag_conflicts() {
    let game = r#"{"kx": 0, "ky": 0, "positions": [[1,1],[4,4],[0,4]], "width": 5, "height": 5,
        "to_move": "bob"}"#;
    assert_eq!(output(&["--value"], format!("{game} {EXAMPLE}")), "6\n8\n");
    let (status, _, err) = finish(start(&["--board", "50x50"]), game);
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
        let (status, out, err) = finish(start(&["--value"]), input);
        assert!(status == 1 && out.is_empty() && err.contains(message), "{status} {out} {err}");
    }
}

#[test]
#[ignore = "slow, and needs GNU time"]
fn the_longest_inputs_fit_in_150_mb() {
    // Each has a bad byte and a table. It ends in a broken game, so that all of it is read and nothing is solved.
    for piece in [&b"0 0 0 "[..], b"0 0[]", b"0 0[ ]", b"(())", b"\xff,", b"8x8 "] {
        let body = piece.repeat(((16 << 20) - 40) / piece.len());
        let input = [b"kx,ky,positions\n1,1,[]\n]\xff\n", &body[..], b".\nkx = 1"].concat();
        let mut time = Command::new("time");
        time.args(["--format", "%M", PROGRAM]);
        let (status, _, err) = finish(spawn(&mut time), &input);
        assert!(status == 1 && err.contains("line 5, column 6: this game has no `ky`"), "{err}");
        let kibibytes: usize = err.lines().last().unwrap().parse().unwrap();
        assert!(kibibytes * 1024 < 150_000_000, "{kibibytes} KiB for {}", piece.escape_ascii());
    }
}

#[test]
fn what_was_read_is_said_if_anything_was_passed_over() {
    let text = "Try these:\n1 1 [[0,0]]\n\nSolver(0, 0, [(7, 7), (6, 6)], to_move=Player.BOB)";
    let said = "knight-pawns: read line 2: knight (1,1), 1 pawn, 50x50, Alice first\n\
                knight-pawns: read line 4: knight (0,0), 2 pawns, 50x50, Bob first\n";
    assert_eq!(finish(start(&["--value"]), text), (0, "4\n6\n".into(), said.into()));
}

#[test]
fn a_warning_leaves_the_totals_unless_the_program_is_strict() {
    let text = "1 1 [[0,0]]\nsize = 8";
    let (status, out, err) = finish(start(&["--value"]), text);
    assert_eq!((status, out.as_str()), (0, "4\n"));
    assert!(err.starts_with("warning: line 2, column 1: passed over `size = 8`: "), "{err}");

    let (status, out, err) = finish(start(&["--value", "--strict"]), text);
    assert_eq!((status, out.as_str()), (1, ""));
    assert!(err.starts_with("knight-pawns: line 2, column 1: `size = 8` is not surely"), "{err}");
    assert_eq!(output(&["--value", "--strict"], "Input: 1 1 [[0,0]]\nOutput: 4"), "4\n");
}

#[test]
fn warnings_past_twenty_are_counted() {
    let text = format!("{EXAMPLE}\n{}", "spawn = [[1,2]]\n".repeat(25));
    for (option, start_of_line) in [("--value", "warning: "), ("--strict", "knight-pawns: ")] {
        let (_, _, err) = finish(start(&[option]), &text);
        let lines: Vec<&str> =
            err.lines().filter_map(|line| line.strip_prefix(start_of_line)).collect();
        assert!(lines[19].starts_with("line 21, column 9: "), "{err}");
        assert_eq!(lines[20..], ["and 5 more"]);
    }
}

#[test]
fn bad_options_are_refused() {
    for (args, status, message) in [
        (["--board", "4x4"], 2, "5 to 50"),
        (["--board", "8"], 2, "such as 8x8"),
        (["--memory", "4095"], 2, "under 4096"),
        (["--memory", "1.5MiB"], 2, "whole number"),
        (["--file", "no-such-file"], 1, "no-such-file: "),
        (["--file", "src"], 1, "src: "),
        (["--lines", "--scores"], 2, "--scores needs --json"),
        (["--value", "Cargo.toml"], 1, "use --file Cargo.toml"),
        (["--value", "-1, 0, [[1,1]]"], 1, "column 1: `-1` is negative"),
    ] {
        let (code, _, err) = finish(start(&args), "");
        assert!(code == status && err.contains(message), "{args:?}: {code} {err}");
    }
}

#[test]
fn a_closed_pipe_is_no_error() {
    let mut child = start(&[]);
    drop(child.stdout.take());
    assert_eq!(finish(child, EXAMPLE), (0, String::new(), String::new()));
}

#[test]
fn it_knows_its_name_and_version() {
    assert_eq!(output(&["--version"], ""), format!("knight-pawns {}\n", env!("CARGO_PKG_VERSION")));
}
