//! Wraps known games in dressing, and requires the reader to find just those, or else to refuse.

use fastrand::Rng;
use knight_pawns::{Board, Game, Player};

/// `X`, `Y`, `N`, `A` and `L` are the knight, the count, an answer and the list. `J` is the list in
/// JSON, `B` is YAML's, and `P` is a bare one. A `\` keeps the next letter as it is.
const GAMES: &[&str] = &[
    "kx = X, ky = Y, positions = L",
    "Input: positions = L; ky = Y; kx = X\nOutput: A",
    "**Input:** `kx \\\\= X, ky \\\\= Y, positions \\\\= L`\n\n**Output:** `A`",
    "<p><b>输入：</b>kx = X，ky = Y，positions = L</p><p>输出：A</p>",
    "let kx2: i32 = X;\nlet ky2 = Y;\nlet positions2 = L;\ncheck(max_moves(kx2, ky2, positions2), A);",
    "(ky, kx) = (Y, X)\npositions = L",
    "kx, ky, positions = X, Y, L",
    "kx: X\nky: Y\npositions:\nB\nexpected: A",
    r#"{"id": A, "ky": Y, "positions": L, "note": "a ] b", "kx": X, "line": [[A, A]]}"#,
    r#"{"input": "X Y J", "kx": X, "ky": Y, "positions": J, "image": {"width": A}}"#,
    r#"{"input": "X\\nY\\nJ", "output": "A"}"#,
    "Case A\nX\nY\nL\nExpected\nA",
    "X\nY\nL",
    "X\nY\nL\nA",
    "X Y L A",
    "| X | Y | L | A |",
    "X Y\nN\nP",
    "X Y\nN\nP\nA",
    "kx = X, ky = Y\nN\nP",
    "X Y L\n\\The best order:\n1 2 0",
    "[X, Y, L]",
    "cases.add({\"case A\", X, Y, L, A},)",
    "assert s.maxMoves(X, Y, L) == A",
    "assertEquals(A, new Solution().maxMoves(\n    X,\n    Y,\n    L));",
    "assert(maxMoves(X, Y, L, N, sizes) == A);",
    "max_moves((X, Y), L)",
    "far = L\nprint(maxMoves(X, Y, far))",
    "(check-equal? (max-moves X Y L) A)",
    "@parametrize(\"want, ky, kx, positions\", [\n    (A, Y, X, L),\n])",
];
/// `W`, `H` and `T` are the rules.
const RULED_GAMES: &[&str] = &[
    "kx = X, ky = Y, positions = J, width = W, height = H, to_move = T",
    r#"{"to_move": "T", "kx": X, "ky": Y, "positions": J, "board": {"width": W, "height": H}}"#,
    r#"{"game": {"kx": X, "ky": Y, "positions": J}, "rules": {"width": W, "height": H, "toMove": "T"}}"#,
    "Solver(X, Y, L, width=W, height=H, to_move=\\Player.T)",
    "const o = { width: W, height: H, toMove: 'T' };\nnew Solver(X, Y, L, o);",
    "Game::with_rules(\\Board::new(W, H)?, \\Player::T, (X, Y), L)",
    "\nboard_width = W\nboard_height = H\nX Y L\n\\To move: T\n\n",
    "\n- kx: X\n  ky: Y\n  positions:\nB\n  width: W\n  height: H\n  to_move: T\n\n",
];
/// A header, and a row. A table runs on to the end of the text, so it comes last.
const TABLES: &[[&str; 2]] = &[
    ["kx,ky,n,positions,expected", "X,Y,N,\"J\",A"],
    ["Expected;Positions;KY;KX", "A;J;Y;X"],
    ["| case | ky | kx | pawns |\n|---|---|---|---|", "| A | Y | X | `J` |"],
    ["to move\tkx\tky\tpositions\twidth\theight", "T\tX\tY\tJ\tW\tH"],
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
    "def maxMoves(self, kx: int, ky: int, positions: List[List[int]], width=8) -> int: pass",
    "hops = [(1, 2), (2, 1), (-1, 2), (-2, 1), (1, -2), (2, -1), (-1, -2), (-2, -1)]",
    "dp = [[[0, 0] for _ in range(8)] for _ in range(4)]",
    "canvas.width = 8;",
    "```",
];

/// Puts the lines of `noise` between the games, less their digits. Returns whether they were read.
pub fn check(seed: u64, noise: &str) -> bool {
    let (text, games) = text(seed, noise);
    let Ok(reading) = reader::read_str(&text, reader::Flags::default()) else {
        return false;
    };
    let found: Vec<Game> = reading.entries().map(|entry| entry.game).collect();
    if noise.is_empty() {
        assert!(found.iter().eq(games.iter().map(|known| &known.game)), "{text}\n{found:?}");
        return true;
    }

    // Noise may say `to_move = bob`, so only the pieces are sure. It may also break a game, which
    // is then lost with a warning, or with a note if it is in a comment.
    let pieces = |game: &Game| (game.knight(), game.pawns().collect::<Vec<_>>());
    let mut rest = found.iter().peekable();
    for known in &games {
        let is_found = rest.next_if(|&game| pieces(game) == pieces(&known.game)).is_some();
        let is_told = !reading.warnings().is_empty() || known.is_commented && !reading.is_plain();
        assert!(is_found || is_told, "{text}\n{found:?}");
    }
    assert!(rest.next().is_none(), "{text}\n{found:?}");
    true
}

struct Known {
    game: Game,
    is_commented: bool,
}

fn text(seed: u64, noise: &str) -> (String, Vec<Known>) {
    let mut rng = Rng::with_seed(seed);
    let noise = noise.replace(char::is_numeric, "");
    let mut noise = noise.lines();
    let mut text = String::new();
    let mut games = Vec::new();
    for _ in 0..rng.usize(1..=4) {
        let templates = if rng.u8(..4) == 0 { RULED_GAMES } else { GAMES };
        let template = rng.choice(templates).unwrap();
        let game = random_game(&mut rng, template);
        let (prose, margin) = (rng.choice(PROSE).unwrap(), rng.choice(MARGINS).unwrap());
        text += &format!("{prose}\n{}\n", noise.next().unwrap_or_default());
        let dressed = dress(template, &game, &mut rng);
        text.extend(dressed.lines().map(|line| format!("{margin}{line}\n")));
        games.push(Known { game, is_commented: margin.contains(['/', '#', ';', '-']) });
    }
    text.extend(noise);
    if rng.u8(..4) == 0 {
        let [header, row] = rng.choice(TABLES).unwrap();
        text += &format!("\n{header}\n");
        for _ in 0..rng.usize(1..=3) {
            let game = random_game(&mut rng, row);
            text += &format!("{}\n", dress(row, &game, &mut rng));
            games.push(Known { game, is_commented: false });
        }
    }
    (text, games)
}

/// With rules of its own, if the template has a place for them.
fn random_game(rng: &mut Rng, template: &str) -> Game {
    let (board, to_move) = if template.contains('W') {
        let board = Board::new(rng.i32(5..=50), rng.i32(5..=50)).unwrap();
        (board, rng.choice([Player::Alice, Player::Bob]).unwrap())
    } else {
        (Board::default(), Player::Alice)
    };
    let (reach, count) = (rng.choice([4, 50]).unwrap(), rng.usize(1..=5));
    let (width, height) = (board.width().min(reach), board.height().min(reach));
    loop {
        let mut square = || (rng.i32(0..width), rng.i32(0..height));
        let knight = square();
        let pawns = std::iter::repeat_with(square).take(count);
        if let Ok(game) = Game::with_rules(board, to_move, knight, pawns) {
            return game;
        }
    }
}

fn dress(template: &str, game: &Game, rng: &mut Rng) -> String {
    let [open, close, left, right, comma] = rng.choice(LISTS).unwrap();
    let pawns = |left: &str, within: &str, right: &str, between: &str| {
        let pawns = game.pawns().map(|pawn| format!("{left}{}{within}{}{right}", pawn.x, pawn.y));
        pawns.collect::<Vec<_>>().join(between)
    };
    let mut letters = template.chars();
    let mut text = String::new();
    while let Some(letter) = letters.next() {
        text += &match letter {
            'X' => game.knight().x.to_string(),
            'Y' => game.knight().y.to_string(),
            'N' => game.pawns().len().to_string(),
            'A' => rng.u8(..20).to_string(),
            'L' => format!("{open}{}{close}", pawns(left, comma, right, comma)),
            'J' => format!("[{}]", pawns("[", ",", "]", ",")),
            'B' => pawns("  - [", ", ", "]", "\n"),
            'P' => pawns("", " ", "", "\n"),
            'W' => game.board().width().to_string(),
            'H' => game.board().height().to_string(),
            'T' => game.to_move().to_string(),
            '\\' => letters.next().map(String::from).unwrap_or_default(),
            _ => letter.to_string(),
        };
    }
    text
}
