//! Reads the games with known answers in tests/cases.

use knight_pawns::{Board, Game, Player};

pub struct Case {
    pub game: Game,
    pub value: u16,
    pub scores: Vec<u16>,
}

pub fn read(name: &str) -> Vec<Case> {
    let path = std::path::Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/cases").join(name);
    let cases: Vec<Case> = std::fs::read_to_string(path).unwrap().lines().map(parse).collect();
    assert!(!cases.is_empty());
    cases
}

pub fn parse(line: &str) -> Case {
    let numbers: Vec<i32> = line.split_whitespace().map(|n| n.parse().unwrap()).collect();
    let [width, height, to_move, kx, ky, count, ref rest @ ..] = numbers[..] else {
        panic!("{line}")
    };
    let (xy, answers) = rest.split_at(2 * count as usize);
    let to_move = [Player::Alice, Player::Bob][to_move as usize];
    let board = Board::new(width, height).unwrap();
    Case {
        game: Game::with_rules(board, to_move, (kx, ky), xy.as_chunks::<2>().0).unwrap(),
        value: answers[0] as u16,
        scores: answers[1..].iter().map(|&score| score as u16).collect(),
    }
}
