//! Wraps known games in dressing, and requires the reader to find just those, or else to refuse.

use fastrand::Rng;
use knight_pawns::Game;

use crate::reader;

/// `X`, `Y`, `N`, `A` and `L` are the knight, the count, an answer and the list. `P` is a bare list.
const GAMES: &[&str] = &[
    "kx = X, ky = Y, positions = L",
    "Input: positions = L; ky = Y; kx = X\nOutput: A",
    "**Input:** `kx \\= X, ky \\= Y, positions \\= L`\n\n**Output:** `A`",
    "<p><b>输入：</b>kx = X，ky = Y，positions = L</p><p>输出：A</p>",
    "let kx2: i32 = X;\nlet ky2 = Y;\nlet positions2 = L;\ncheck(max_moves(kx2, ky2, positions2), A);",
    r#"{"id": A, "ky": Y, "positions": L, "note": "a ] b", "kx": X, "line": [[A, A]]}"#,
    "Case A\nX\nY\nL\nExpected\nA",
    "X\nY\nL",
    "X\nY\nL\nA",
    "X Y L A",
    "| X | Y | L | A |",
    "X Y\nN\nP",
    "X Y\nN\nP\nA",
    "[X, Y, L]",
    "cases.add({\"case A\", X, Y, L, A},)",
    "assert s.maxMoves(X, Y, L) == A",
    "assertEquals(A, new Solution().maxMoves(\n    X,\n    Y,\n    L));",
    "assert(maxMoves(X, Y, L, N, sizes) == A);",
    "max_moves((X, Y), L)",
    "(check-equal? (max-moves X Y L) A)",
];
/// What opens and closes a list, what opens and closes a pair, and what separates.
const LISTS: &[[&str; 5]] = &[
    ["[", "]", "[", "]", ","],
    ["[\n  ", "\n]", "(", ")", ", "],
    ["new int[][] {", "}", "new int[]{", "}", ", "],
    ["[][]int{", "}", "{", "}", ", "],
    ["(int*[]){", "}", "(int[]){", "}", ","],
    ["vec![", "]", "vec![", "]", ", "],
    ["arrayOf(", ")", "intArrayOf(", ")", ", "],
    ["'(", ")", "(", ")", " "],
    ["(list ", ")", "(list ", ")", " "],
    ["［", "］", "［", "］", "，"],
];
const MARGINS: &[&str] = &["", "", "", "    ", "// ", "# ", " * ", "> ", ";; ", "-- ", "% "];
const PROSE: &[&str] = &[
    "",
    "Example 2:",
    "Explanation: Alice takes (2, 2) in 2 moves: (0, 2) -> (1, 4) -> (2, 2).",
    "0 <= positions[i][0], positions[i][1] <= 49",
    "def maxMoves(self, kx: int, ky: int, positions: List[List[int]]) -> int: pass",
    "hops = [(1, 2), (2, 1), (-1, 2), (-2, 1), (1, -2), (2, -1), (-1, -2), (-2, -1)]",
    "```",
];

/// Puts the lines of `noise` between the games, less their digits. Returns whether they were read.
pub fn check(seed: u64, noise: &str) -> bool {
    let mut rng = Rng::with_seed(seed);
    let games: Vec<Game> = (0..rng.usize(1..=4)).map(|_| random_game(&mut rng)).collect();
    let noise = noise.replace(char::is_numeric, "");
    let (mut noise, mut text) = (noise.lines(), String::new());
    for game in &games {
        let (prose, margin) = (rng.choice(PROSE).unwrap(), rng.choice(MARGINS).unwrap());
        text += &format!("{prose}\n{}\n", noise.next().unwrap_or_default());
        text.extend(dress(game, &mut rng).lines().map(|line| format!("{margin}{line}\n")));
    }
    text.extend(noise);
    let mut found = Vec::new();
    let result = reader::read(text.as_bytes(), (None, false), |game| found.push(game));
    // The noise may well say `to_move = bob`.
    let pieces = |game: &Game| (game.knight(), game.pawns().collect::<Vec<_>>());
    let expected = if result.is_ok() { &games[..] } else { &[] };
    assert!(found.iter().map(pieces).eq(expected.iter().map(pieces)), "{text}\n{found:?}");
    result.is_ok()
}

fn random_game(rng: &mut Rng) -> Game {
    let (side, count) = (rng.choice([4, 50]).unwrap(), rng.usize(1..=5));
    loop {
        let mut square = || (rng.i32(0..side), rng.i32(0..side));
        if let Ok(game) = Game::new(square(), std::iter::repeat_with(square).take(count)) {
            return game;
        }
    }
}

fn dress(game: &Game, rng: &mut Rng) -> String {
    let [open, close, left, right, comma] = rng.choice(LISTS).unwrap();
    let pawns = |left: &str, within: &str, right: &str, between: &str| {
        let pawns = game.pawns().map(|pawn| format!("{left}{}{within}{}{right}", pawn.x, pawn.y));
        pawns.collect::<Vec<_>>().join(between)
    };
    let template = rng.choice(GAMES).unwrap();
    let fill = |c: char| match c {
        'X' => game.knight().x.to_string(),
        'Y' => game.knight().y.to_string(),
        'N' => game.pawns().len().to_string(),
        'A' => rng.u8(..20).to_string(),
        'L' => format!("{open}{}{close}", pawns(left, comma, right, comma)),
        'P' => pawns("", " ", "", "\n"),
        _ => c.to_string(),
    };
    template.chars().map(fill).collect()
}
