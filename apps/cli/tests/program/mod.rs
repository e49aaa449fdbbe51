//! Runs the program as a user does.

use std::io::Write;
use std::process::{Child, Command, Stdio};

pub const PROGRAM: &str = env!("CARGO_BIN_EXE_knight-pawns");
pub const EXAMPLE: &str = "kx = 0, ky = 2, positions = [[1,1],[2,2],[3,3]]";

pub fn start(args: &[&str]) -> Child {
    spawn(Command::new(PROGRAM).args(args))
}

pub fn spawn(command: &mut Command) -> Child {
    command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap()
}

/// Returns the exit status, standard output and standard error.
pub fn finish(mut child: Child, input: impl AsRef<[u8]>) -> (i32, String, String) {
    let (mut stdin, input) = (child.stdin.take().unwrap(), input.as_ref());
    let output = std::thread::scope(|scope| {
        scope.spawn(move || stdin.write_all(input).ok()); // It may stop reading.
        child.wait_with_output().unwrap()
    });
    let text = |bytes| String::from_utf8(bytes).unwrap();
    (output.status.code().unwrap(), text(output.stdout), text(output.stderr))
}

/// What it prints, if it succeeds and says nothing else.
pub fn output(args: &[&str], input: impl AsRef<[u8]>) -> String {
    let (status, out, err) = finish(start(args), &input);
    assert_eq!((status, err.as_str()), (0, ""), "{}", String::from_utf8_lossy(input.as_ref()));
    out
}

/// The games in one of the library's files of known answers, each as a line of text and its total.
pub fn known_games(file: &str) -> Vec<(String, String)> {
    let path = format!("{}/../../tests/cases/{file}", env!("CARGO_MANIFEST_DIR"));
    let game = |line: &str| {
        let numbers: Vec<usize> = line.split(' ').map(|n| n.parse().unwrap()).collect();
        let [width, height, bob, kx, ky, count, ref rest @ ..] = numbers[..] else { panic!() };
        let (pawns, to_move) = (&rest.as_chunks::<2>().0[..count], ["alice", "bob"][bob]);
        let rules = format!("width = {width}, height = {height}, to_move = {to_move}");
        (format!("{kx} {ky} {pawns:?}, {rules}\n"), format!("{}\n", rest[2 * count]))
    };
    std::fs::read_to_string(path).unwrap().lines().map(game).collect()
}
