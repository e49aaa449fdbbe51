//! The `solve` example, run as a user runs it.

mod common;

use std::io::Write;
use std::path::PathBuf;
use std::process::{Child, Command, Stdio};
use std::sync::LazyLock;

static SOLVE: LazyLock<PathBuf> = LazyLock::new(|| common::cargo("build --example solve"));
const EXAMPLE: &str = "kx = 0, ky = 2, positions = [[1,1],[2,2],[3,3]]";

fn start(args: &[&str]) -> Child {
    Command::new(&*SOLVE)
        .args(args)
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .stderr(Stdio::piped())
        .spawn()
        .unwrap()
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
fn every_form_reads_as_the_same_game() {
    let expected = output(&["--json", EXAMPLE], "");
    for form in [
        "0\n2\n[[1,1],[2,2],[3,3]]\n",
        "positions = [[1,1],[2,2],[3,3],]; KY = 2; kx = 0;",
        "\u{feff}Example\u{a0}2:\r\n\r\nInput: kx\u{a0}= 0, ky = 2, positions = [[1,1],[2,2],[3,3]]\r\nOutput: 8\r\n",
        "Example 2\nInput\nkx =\n0\nky =\n2\npositions =\n[[1,1],[2,2],[3,3]]\nOutput\n8\nExpected\n8",
        "Input: 0 2 [[1,1],[2,2],[3,3]]\nOutput: 8\nExplanation:\n\n- Alice's first is (2, 2): (0, 2) -> (1, 4).\n",
        r#"{"note": "a \" ] b\\", "positions": [[1,1],[2,2],[3,3]], "x": {"kx": [-1.5e3, null]}, "Ky": 2, "kx": 0}"#,
        "{'kx': 0, 'ky': 2, 'positions': [(1, 1), (2, 2), (3, 3)]}",
        "```json\n[0, 2, [[1,1],[2,2],[3,3]]]\n```",
        "**Example 2:**\n**Input:** `kx = 0, ky = 2, positions = [[1,1],[2,2],[3,3]]`\n**Output:** 8",
        "0 2\n3\n1 1\n2 2\n3 3",
        "0 2 3 1 1 2 2 3 3",
        "0, 2, {{1,1},{2,2},{3,3}}",
        "sol->maxMoves(0, 2, std::vector<std::vector<int> >{{1,1},{2,2},{3,3}});",
        "int kx = 0, ky = 2; vector<vector<int>> positions = {{1,1},{2,2},{3,3}};",
        "new Solution().maxMoves(0, 2, new int[][] {{1,1}, new int[]{2,2}, {3,3}})",
        "Solution().maxMoves(0, 2, positions=[[1,1],[2,2],[3,3]])",
        "Solution::max_moves(0, 2, vec![vec![1,1], vec![2,2], vec![3,3]],)",
        "max_moves((0, 2), &[(1,1), (2,2), (3,3)])",
        "Explanation: for example, this input's total = 8.\n![](a.gif)\nmaxMoves (0, 2, ((1,1),(2,2),(3,3)))",
        "Explanation: easy. Example 2: Input: 0 2 3 1 1 2 2 3 3",
        "Constraints:\n0 <= kx, ky <= 49\npositions[i].length == 2\nkx: 0, ky: 2, positions: [[1,1],[2,2],[3,3]]",
    ] {
        assert_eq!(output(&["--json"], form), expected, "{form}");
        assert_eq!(output(&["--json"], format!("{form}\n{form}")), expected.repeat(2), "{form}");
    }
    assert_eq!(
        output(&["--json", "-"], format!("There is a 50 x 50 board.\n\nExample 1:\n{EXAMPLE}")),
        expected
    );
    let utf16: Vec<u8> =
        format!("\u{feff}{EXAMPLE}").encode_utf16().flat_map(u16::to_le_bytes).collect();
    assert_eq!(output(&["--json"], utf16), expected);
}

#[test]
fn bad_input_gets_its_place_and_cause() {
    let (deep, long) = ("[".repeat(100_000), " ".repeat(17 << 20));
    for (input, message) in [
        ("", "line 1, column 1: expected a game"),
        ("{}", "line 1, column 1: expected a game"),
        ("1 1 [[0,0]]\n1 1.5 [[0,0]]", "line 2, column 3: `1.5` is not a whole number"),
        ("1 1 [[1e1,0]]", "column 7: `1e1` is not a whole number"),
        ("1 1 [[0,-1]]", "column 9: `-1` is negative"),
        ("1 1 [[0,010]]", "column 9: `010` has a leading zero"),
        ("4294967297 1 [[0,0]]", "column 1: `4294967297` is too large"),
        ("1 1 [[0,0],[256,0]]", "column 12: pawn 1 is off the board"),
        ("50 1 [[0,0]]", "column 1: the knight is off the board"),
        ("1 1 [[0]]", "column 6: a pawn has 2 coordinates, not 1"),
        ("1 1 [[0,,0]]", "column 9: a value is missing"),
        ("1 1 [0,0]", "column 6: expected a pawn"),
        (r#"1 1 [{"y":0,"x":3}]"#, "column 7: a pawn's coordinates have no names"),
        ("1 1\n2\n0 0 2\n2", "line 3, column 1: a pawn has 2 coordinates, not 3"),
        ("1 1\n2\n0 0", "line 2, column 1: the count is 2, but the pawns end after 1"),
        (
            "1 1\n1\n0 0\n2 2",
            "line 4, column 1: this game has no `positions` (is the count on line 2 right?)",
        ),
        ("1 1\n1\n0 0\n2 2\n1 3\n4 4", "line 5, column 3:"),
        ("1 1\n1\n0 0\n2 2\n0 3", "line 5, column 3:"),
        ("0 0 0\n(0 0 0\n(1))", "no `ky` (is the count on line 2 right?)\n"),
        ("1 1 [[0,0]", "column 5: this `[` is never closed"),
        ("1 1 [[0,0)]", "column 10: this `)` does not match its `[`"),
        ("1 1 [[0,0]])", "column 12: this `)` has no bracket to close"),
        ("1 1 vec![vec![3;2]]", "column 16: write out a list with commas"),
        ("1 1 {vector<int>(2,6)}", "column 17: write out a vector's items"),
        ("[[1,1],[2,2],[3,3]]", "column 2: expected kx and ky before the pawns"),
        ("ky = 0, 2, [[5,1]]", "column 9: this needs a name"),
        (
            r#"{"kx":0,"ky":2,"positions":[],"kx":5,"ky":5,"positions":[]}"#,
            "column 31: `kx` is given twice",
        ),
        ("Explanation: see 1 1 [[0,0]]", "column 12: this prose looks like a game"),
        ("kx = 1, kx = 2", "column 9: `kx` is given twice"),
        ("kx = 1, kz = 2", "column 9: expected kx, ky or positions, not `kz`"),
        ("kx = , ky = 2", "column 1: this name has no value"),
        ("kx = 1, positions = [[0,0]]", "column 6: this game has no `ky`"),
        (r#"{"kx": "1", "ky": 1, "positions": []}"#, "column 8: expected a number, not text"),
        ("one 1 [[0,0]]", "column 1: expected a number, not `one`"),
        ("2*3 1 [[0,0]]", "column 2: unexpected character '*'"),
        ("1 1 [[0,0]] 'a", "column 13: this quote is never closed"),
        (&deep, "column 65: brackets nest more than 64 deep"),
        (&long, "the input is over 16 MiB"),
    ] {
        let (status, out, err) = finish(start(&["--value"]), input.as_bytes());
        assert!(
            status == 1 && out.is_empty() && err.contains(message),
            "{input:.40}: {status} {out} {err}"
        );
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
