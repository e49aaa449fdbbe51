//! The command line's reader, on texts that it must read and texts that it must refuse.

#[path = "../fuzz/dressing.rs"]
mod dressing;
#[path = "../../examples/solve/reader/mod.rs"]
mod reader;

use knight_pawns::{Board, Game, Player};
use reader::Flags;

fn read(text: impl AsRef<[u8]>, flags: Flags) -> Result<Vec<Game>, String> {
    let mut games = Vec::new();
    reader::read(text.as_ref(), flags, |game| games.push(game)).map(|()| games)
}

/// Each text in a file of samples, after its heading.
fn samples(file: &str) -> Vec<(&str, String)> {
    let mut samples = Vec::new();
    for section in file.split("\n==== ").skip(1) {
        let (heading, body) = section.split_once('\n').unwrap();
        if body.starts_with("> ") {
            let lines = body.lines().filter_map(|line| line.strip_prefix("> "));
            samples.extend(lines.map(|line| (heading, line.replace('⏎', "\n"))));
        } else {
            samples.push((heading, body.to_string()));
        }
    }
    assert!(samples.len() > 50);
    samples
}

fn game(letter: &str) -> Game {
    match letter {
        "A" => Game::new((0, 2), [(1, 1), (2, 2), (3, 3)]),
        "B" => Game::new((5, 5), [(6, 7), (8, 8)]),
        "C" => Game::new((2, 3), [(4, 4)]),
        _ => Game::new((1, 0), [(0, 0); 0]),
    }
    .unwrap()
}

#[test]
fn games_are_found_in_any_text() {
    let mut wrong = Vec::new();
    for (letters, text) in samples(include_str!("read.txt")) {
        let games: Vec<Game> = letters.split(' ').map(game).collect();
        let utf16 = |bytes: fn(u16) -> [u8; 2]| {
            format!("\u{feff}{text}").encode_utf16().flat_map(bytes).collect::<Vec<u8>>()
        };
        let forms = [
            (text.clone().into_bytes(), 1),
            (format!("{text}\n{text}").into_bytes(), 2),
            (format!("\u{feff}{}", text.replace('\n', "\r\n")).into_bytes(), 1),
            (text.to_uppercase().replace('\n', "\r").replace(' ', "\u{a0}").into_bytes(), 1),
            (utf16(u16::to_le_bytes), 1),
            (utf16(u16::to_be_bytes), 1),
        ];
        for (form, (bytes, times)) in forms.iter().enumerate() {
            let found = read(bytes, Flags::default());
            if found != Ok(vec![games.clone(); *times].concat()) {
                wrong
                    .push(format!("{text}\n    form {form}: {:?}", found.map(|games| games.len())));
                break;
            }
        }
    }
    assert!(wrong.is_empty(), "\n{}", wrong.join("\n"));
}

#[test]
fn a_refusal_has_its_place_and_cause() {
    let mut wrong = Vec::new();
    for (cause, marked) in samples(include_str!("refused.txt")) {
        let (before, after) = marked.split_once('‸').unwrap();
        let lines: Vec<&str> = before.split('\n').collect();
        let column = lines.last().unwrap().chars().count() + 1;
        let place = format!("line {}, column {column}: ", lines.len());
        let found = read(format!("{before}{after}"), Flags::default()).map(|games| games.len());
        if !found.as_ref().is_err_and(|fault| fault.starts_with(&place) && fault.contains(cause)) {
            wrong.push(format!("{marked}\n    {found:?}, not {place}{cause}"));
        }
    }
    assert!(wrong.is_empty(), "\n{}", wrong.join("\n"));
}

#[test]
fn a_terminals_colours_change_nothing() {
    let text = "\x1b[1;32mkx\x1b[0m = 2, ky = \x1b[33m3\x1b[0m, positions = [[4,4]]";
    assert_eq!(read(text, Flags::default()), Ok(vec![game("C")]));
}

#[test]
fn a_game_keeps_its_own_rules() {
    let board = Board::new(8, 6).unwrap();
    let ruled = Game::with_rules(board, Player::Bob, (2, 3), [(4, 4)]).unwrap();
    for text in [
        r#"{"kx": 2, "ky": 3, "positions": [[4,4]], "width": 8, "height": 6, "to_move": "bob"}"#,
        "{'to_move': 'Bob',\n'height': 6,\n'kx': 2, 'ky': 3, 'positions': [[4,4]],\n'width': 8}",
        r#"{"board": {"width": 8, "height": 6}, "toMove": "bob", "game": [2, 3, [[4,4]]]}"#,
        "kx = 2, ky = 3, positions = [[4,4]], width = 8, height = 6, to_move = bob",
        "max_moves(2, 3, [[4,4]], width=8, height=6, to_move='bob')",
    ] {
        let among_others = format!("5 5 [[6,7],[8,8]]\n{text}\n2 3 [[4,4]]");
        let games = vec![game("B"), ruled.clone(), game("C")];
        assert_eq!(read(among_others, Flags::default()), Ok(games), "{text}");
        let agreeing = (Some(board), true);
        assert_eq!(read(text, agreeing), Ok(vec![ruled.clone()]), "{text}");
        let other_board = (Some(Board::default()), false);
        assert!(read(text, other_board).unwrap_err().ends_with("conflict with --board"), "{text}");
        let alice = text.to_lowercase().replace("bob", "alice");
        assert!(read(alice, agreeing).unwrap_err().ends_with("with --bob-first"), "{text}");
    }
}

#[test]
fn dressed_games_are_found_or_refused() {
    let read = (0..5000).filter(|&seed| dressing::check(seed, "")).count();
    // Bare answers after only some of the games are rightly refused.
    assert!(read > 4500, "{read}");

    let signs = r#"kx ky positions width output input maxMoves "key": = : , ; . + - * // # <a b= > \
        ( ) [ ] { } " ' ![]( 字"#;
    let signs: Vec<&str> = signs.split_whitespace().chain([" ", "\n", "\n"]).collect();
    let mut rng = fastrand::Rng::with_seed(1);
    let mut noise =
        || (0..rng.usize(..16)).map(|_| *rng.choice(&signs).unwrap()).collect::<String>();
    let read = (0..20_000).filter(|&seed| dressing::check(seed, &noise())).count();
    assert!(read > 10_000, "{read}");
}
