//! The reader, on texts that it must read, warn of, and refuse.

mod dressing;

use knight_pawns::{Board, Game, Player};
use reader::{Flags, Reading};

fn read_with(text: impl AsRef<[u8]>, flags: Flags) -> Result<Vec<Game>, String> {
    let reading = reader::read(text.as_ref(), flags).map_err(|error| error.to_string())?;
    Ok(reading.entries().map(|entry| entry.game).collect())
}

fn read(text: impl AsRef<[u8]>) -> Result<Vec<Game>, String> {
    read_with(text, Flags::default())
}

fn reading(text: &str) -> Reading {
    reader::read_str(text, Flags::default()).unwrap_or_else(|error| panic!("{text}\n{error}"))
}

/// Each text in a file of samples, after its heading.
fn samples(file: &str) -> Vec<(&str, String)> {
    let mut samples = Vec::new();
    for section in file.split("\n==== ").skip(1) {
        let (heading, body) = section.split_once('\n').unwrap();
        if body.starts_with("> ") {
            let lines = body.lines().filter_map(|line| line.strip_prefix("> "));
            samples.extend(lines.map(|line| (heading, line.replace('⏎', "\n").replace('⇥', "\t"))));
        } else {
            samples.push((heading, body.to_string()));
        }
    }
    assert!(samples.len() > 20);
    samples
}

/// As read.txt names them.
fn game(name: &str) -> Game {
    let (letter, rules) = name.split_at(1);
    let (knight, pawns): (_, &[_]) = match letter {
        "A" => ((0, 2), &[(1, 1), (2, 2), (3, 3)]),
        "B" => ((5, 5), &[(6, 7), (8, 8)]),
        "C" => ((2, 3), &[(4, 4)]),
        "D" => ((0, 0), &[(7, 7), (6, 6)]),
        "F" => ((1, 1), &[(0, 0)]),
        "E" => ((1, 0), &[]),
        _ => panic!("there is no game {name}"),
    };
    let board = match rules.split(':').nth(1) {
        Some("8x6") => Board::new(8, 6).unwrap(),
        Some("8x8") => Board::new(8, 8).unwrap(),
        _ => Board::default(),
    };
    let to_move = if rules.contains("bob") { Player::Bob } else { Player::Alice };
    Game::with_rules(board, to_move, knight, pawns).unwrap()
}

/// The text as other systems save it.
fn savings(text: &str) -> [Vec<u8>; 5] {
    let utf16 = |bytes: fn(u16) -> [u8; 2]| {
        format!("\u{feff}{text}").encode_utf16().flat_map(bytes).collect()
    };
    [
        text.into(),
        format!("\u{feff}{}", text.replace('\n', "\r\n")).into(),
        text.to_uppercase().replace('\n', "\r").replace(' ', "\u{a0}").into(),
        utf16(u16::to_le_bytes),
        utf16(u16::to_be_bytes),
    ]
}

/// `between` parts the text from a copy of itself.
fn check_samples(file: &str, between: &str) {
    let mut wrong = Vec::new();
    for (names, text) in samples(file) {
        let games: Vec<Game> = names.split(' ').map(game).collect();
        let once = savings(&text).map(|bytes| (bytes, games.clone()));
        let twice = (format!("{text}{between}{text}").into(), [&games[..], &games[..]].concat());
        let is_doubled = !names.contains(':');
        let forms = once.into_iter().chain(is_doubled.then_some(twice));
        for (form, (bytes, expected)) in forms.enumerate() {
            let found = read(bytes);
            if found != Ok(expected) {
                wrong.push(format!("{text}\n    form {form}: {:?}", found.map(|all| all.len())));
                break;
            }
        }
    }
    assert!(wrong.is_empty(), "\n{}", wrong.join("\n"));
}

#[test]
fn games_are_found_in_any_text() {
    check_samples(include_str!("samples/read.txt"), "\n");
}

#[test]
fn rules_go_to_their_games() {
    check_samples(include_str!("samples/rules.txt"), "\n\n");
}

#[test]
fn texts_that_leave_no_doubt_get_no_warning() {
    let mut wrong = Vec::new();
    for (names, text) in samples(include_str!("samples/quiet.txt")) {
        let found = reader::read_str(&text, Flags::default()).map(|reading| warnings(&reading));
        if found != Ok(Vec::new()) || read(&text) != Ok(names.split(' ').map(game).collect()) {
            wrong.push(format!("{text}\n    {found:?}, not {names}"));
        }
    }
    assert!(wrong.is_empty(), "\n{}", wrong.join("\n"));
}

/// A text without its `‸`, and how a message about that place starts.
fn unmarked(marked: &str) -> (String, String) {
    let (before, after) = marked.split_once('‸').unwrap();
    let lines: Vec<&str> = before.split('\n').collect();
    let column = lines.last().unwrap().chars().count() + 1;
    (format!("{before}{after}"), format!("line {}, column {column}: ", lines.len()))
}

fn warnings(reading: &Reading) -> Vec<String> {
    reading.warnings().iter().map(|warning| warning.to_string()).collect()
}

#[test]
fn a_refusal_has_its_place_and_cause() {
    let mut wrong = Vec::new();
    for (cause, marked) in samples(include_str!("samples/refused.txt")) {
        let (text, place) = unmarked(&marked);
        let found = read(text).map(|games| games.len());
        if !found.as_ref().is_err_and(|error| error.starts_with(&place) && error.contains(cause)) {
            wrong.push(format!("{marked}\n    {found:?}, not {place}{cause}"));
        }
    }
    assert!(wrong.is_empty(), "\n{}", wrong.join("\n"));
}

#[test]
fn a_warning_has_its_place_and_cause_and_changes_no_game() {
    let mut wrong = Vec::new();
    for (heading, marked) in samples(include_str!("samples/warned.txt")) {
        let (names, cause) = heading.split_once(" / ").unwrap();
        let (text, place) = unmarked(&marked);
        let found = reader::read_str(&text, Flags::default()).map(|reading| warnings(&reading));
        let mut all = found.iter().flatten();
        let is_warned = all.any(|warning| warning.starts_with(&place) && warning.contains(cause));
        if !is_warned || read(&text) != Ok(names.split(' ').map(game).collect()) {
            wrong.push(format!("{marked}\n    {found:?}, not {place}{heading}"));
        }
    }
    assert!(wrong.is_empty(), "\n{}", wrong.join("\n"));
}

#[test]
fn a_warning_says_its_text_what_was_done_and_what_to_write() {
    assert_eq!(
        warnings(&reading("Größe ８×８\np = [[0,0]]\nmaxMoves(1, 1, p)")),
        [
            "line 1, column 7: passed over `８×８`: it is not surely a rule of the game; \
             write rules on their game's line, as width = 8, height = 8, to_move = bob",
            "line 3, column 16: `p` is read by a variable's last value, and code is never run; \
             write the values out in the call"
        ]
    );
}

#[test]
fn the_first_twenty_warnings_are_kept_and_the_rest_are_counted() {
    // A rule's warning is made last, when the text has ended.
    let reading = reading(&format!("size = 8\n\n{}\n1 1 [[0,0]]", "7 7\nand\n".repeat(30)));
    let lines: Vec<usize> = reading.warnings().iter().map(|each| each.refusal.line).collect();
    assert!(lines.iter().copied().eq((1..40).step_by(2)), "{lines:?}");
    assert_eq!(reading.more_warnings(), 11);
}

#[test]
fn no_number_of_other_settings_hides_a_rule() {
    for others in ["a: 1, ", "width: 50, ", "size: 50, "].map(|other| other.repeat(100)) {
        for text in [
            format!("o = {{ {others} to_move: bob }}\nSolver(1, 1, [[0,0]], o)"),
            format!("Solver(1, 1, [[0,0]], {{ {others} to_move: bob }})"),
            format!("{}to_move: bob\n1 1 [[0,0]]", others.replace(", ", "\n")),
        ] {
            let is_warned = warnings(&reading(&text)).iter().any(|words| words.contains("bob`"));
            assert!(is_warned || read(&text) == Ok(vec![game("F:bob")]), "{text}");
        }
    }
}

#[test]
fn a_text_with_no_game_is_shown_a_form() {
    for text in ["", "hello", "1 2", "[[1,2]]", "[[1,2,3]]", "kx = 1", "a,b\n1,2", "# 1 1 [[0]]"] {
        let error = read(text).unwrap_err();
        assert!(error.ends_with("kx = 1, ky = 1, positions = [[0,0]]"), "{error}");
    }
}

#[test]
fn statements_and_tests_that_leave_no_doubt_get_no_warning() {
    let all = samples(include_str!("samples/read.txt"));
    let statements = all.iter().filter(|(_, text)| text.contains("hops.jpg"));
    let tests = all.iter().filter(|(_, text)| text.contains("ssert") && !text.contains('\n'));
    for (_, text) in statements.chain(tests) {
        assert_eq!(warnings(&reading(text)), [""; 0], "{text}");
    }
}

#[test]
fn only_games_labels_and_answers_are_plain() {
    let is_wrong =
        |(heading, text): &(&str, String)| reading(text).is_plain() != (*heading == "plain");
    let wrong: Vec<_> =
        samples(include_str!("samples/plain.txt")).into_iter().filter(is_wrong).collect();
    assert!(wrong.is_empty(), "{wrong:#?}");
}

#[test]
fn an_entry_says_its_line_and_rules() {
    let text = "Try these:\n{'kx': 5, 'ky': 5,\n'next': [2, 3, [[4,4]]],\n'positions': [[6,7],[8,8]]}\n\n1 0 [], width = 8, to_move = bob";
    let entries: Vec<String> = reading(text).entries().map(|entry| entry.to_string()).collect();
    assert_eq!(
        entries,
        [
            "line 3: knight (2,3), 1 pawn, 50x50, Alice first",
            "line 2: knight (5,5), 2 pawns, 50x50, Alice first",
            "line 6: knight (1,0), 0 pawns, 8x50, Bob first"
        ]
    );
}

#[test]
fn the_judges_lines_may_follow_any_label() {
    assert_eq!(read("Sample: 2\n3\n[[4,4]]"), Ok(vec![game("C")]));
}

#[test]
fn the_longest_input_is_read_and_a_longer_one_is_refused() {
    let text = "(".repeat(reader::MAX_BYTES);
    assert!(read(&text).unwrap_err().ends_with("64 deep"));
    assert!(read(text + "(").unwrap_err().ends_with("over 16 MiB"));
}

#[test]
fn a_long_quotation_is_cut_short() {
    for (digits, end) in [(40, "9` is too large"), (41, "9...` is too large")] {
        assert!(read(format!("{} 1 [[0,0]]", "9".repeat(digits))).unwrap_err().ends_with(end));
    }
}

#[test]
fn invisible_characters_change_nothing() {
    let text = "kx\u{200e} = 2,\u{200b} ky = 3\u{2060}, positions = [[4,\u{feff}4]]";
    assert_eq!(read(text), Ok(vec![game("C")]));
    // A terminal's colours.
    let text = "\x1b[1;32mkx\x1b[0m = 2, ky = \x1b[33m3\x1b[0m, positions = [[4,4]]";
    assert_eq!(read(text), Ok(vec![game("C")]));
}

#[test]
fn a_game_keeps_its_own_rules() {
    let board = Board::new(8, 6).unwrap();
    let ruled = game("C:8x6:bob");
    for text in [
        r#"{"kx": 2, "ky": 3, "positions": [[4,4]], "width": 8, "height": 6, "to_move": "bob"}"#,
        "{'to_move': 'Bob',\n'height': 6,\n'kx': 2, 'ky': 3, 'positions': [[4,4]],\n'width': 8}",
        r#"{"board": {"width": 8, "height": 6}, "toMove": "bob", "game": [2, 3, [[4,4]]]}"#,
        "kx = 2, ky = 3, positions = [[4,4]], width = 8, height = 6, to_move = bob",
        "max_moves(2, 3, [[4,4]], width=8, height=6, to_move='bob')",
        "height,width,kx,ky,positions,to_move\n6,8,2,3,[[4,4]],bob",
    ] {
        let among_others = format!("5 5 [[6,7],[8,8]]\n{text}\n2 3 [[4,4]]");
        assert_eq!(read(among_others), Ok(vec![game("B"), ruled.clone(), game("C")]), "{text}");
        let agreeing = Flags { board: Some(board), bob_first: true };
        assert_eq!(read_with(text, agreeing), Ok(vec![ruled.clone()]), "{text}");
        let other_board = Flags { board: Some(Board::default()), bob_first: false };
        let conflict = read_with(text, other_board).unwrap_err();
        assert!(conflict.ends_with("conflict with --board"), "{text}");
        let alice = text.to_lowercase().replace("bob", "alice");
        assert!(read_with(alice, agreeing).unwrap_err().ends_with("with --bob-first"), "{text}");
    }
}

#[test]
fn a_text_that_is_cut_short_is_the_whole_game_or_gets_a_message() {
    let mut wrong = Vec::new();
    for (_, text) in
        samples(include_str!("samples/read.txt")).iter().filter(|(names, _)| *names == "A")
    {
        // YAML's lists have no end of their own, Go's types start as an empty list does, and an
        // object's other keys are only known as such once it is whole.
        let is_unfit = ["- [1", "- - ", "[]", "'why'", "\"input\": \"kx"]
            .iter()
            .any(|sign| text.contains(sign));
        for (end, _) in text.char_indices().filter(|_| !is_unfit) {
            let text = &text[..end];
            let is_misread = read(text).is_ok_and(|games| games != [game("A")]);
            if is_misread && reading(text).warnings().is_empty() {
                wrong.push(text.to_string());
            }
        }
    }
    assert!(wrong.is_empty(), "\n{}", wrong.join("\n"));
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
