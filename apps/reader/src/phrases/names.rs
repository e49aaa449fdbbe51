//! The names that mean something. They match without regard to spaces, `-`, `_` or a final number.

use arrayvec::ArrayString;
use knight_pawns::Player;

use crate::node::Node;
use crate::tokens::Kind;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Part {
    Kx,
    Ky,
    Positions,
}

impl Part {
    pub const ALL: [Self; 3] = [Self::Kx, Self::Ky, Self::Positions];

    pub fn name(self) -> &'static str {
        match self {
            Self::Kx => "kx",
            Self::Ky => "ky",
            Self::Positions => "positions",
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Name {
    Part(Part),
    Width,
    Height,
    ToMove,
    /// A rule only with a value such as `8x8`.
    Board,
    /// A rule only with a player for its value.
    First,
    /// Whether this player is first. A rule only with a value such as `true`.
    IsFirst(Player),
    /// Could be a side of the board, or of anything else: `size`, `max_width`.
    SomeSide,
    /// Could be the player to move: `player`, `turn`.
    SomePlayer,
    /// Names a game: `id`, `name`.
    Label,
    /// Holds a game or its rules: `input`, `cases`.
    Holder,
    /// How many pawns there are: `n`.
    Count,
    /// Holds what a game comes to: `expected`.
    Answer,
    Other,
}

impl Name {
    /// Of a word or a key.
    pub fn of(node: Node) -> Self {
        Letters::of(node).name()
    }

    pub fn may_be_rule(self) -> bool {
        !self.is_label() && !matches!(self, Self::Part(_) | Self::Other)
    }

    /// Whether the name by itself says nothing of a game.
    pub fn is_label(self) -> bool {
        matches!(self, Self::Label | Self::Holder | Self::Count | Self::Answer)
    }
}

/// Whether it is a word that code puts before a new variable.
pub fn is_declaration(word: Node) -> bool {
    const WORDS: [&str; 8] = ["auto", "const", "final", "int", "let", "static", "val", "var"];
    word.is(Kind::Word) && WORDS.contains(&word.text())
}

/// The letters of a name, up to any index. A name that is too long to mean anything has none.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub struct Letters(ArrayString<32>);

impl Letters {
    pub fn of(node: Node) -> Self {
        if matches!(node.kind(), Kind::Word | Kind::Key) {
            Self::new(node.text())
        } else {
            Self::default()
        }
    }

    pub fn new(text: &str) -> Self {
        let mut letters = ArrayString::new();
        let name = text.chars().take_while(|c| !matches!(c, '[' | '('));
        for letter in name.filter(char::is_ascii_lowercase) {
            if letters.try_push(letter).is_err() {
                return Self::default();
            }
        }
        Self(letters)
    }

    pub fn as_str(&self) -> &str {
        &self.0
    }

    pub fn name(&self) -> Name {
        match self.as_str() {
            "kx" => Name::Part(Part::Kx),
            "ky" => Name::Part(Part::Ky),
            "positions" => Name::Part(Part::Positions),
            "width" | "boardwidth" | "ruleswidth" => Name::Width,
            "height" | "boardheight" | "rulesheight" => Name::Height,
            "tomove" | "playertomove" | "sidetomove" => Name::ToMove,
            "board" | "boardsize" | "dimensions" => Name::Board,
            "first" | "firstplayer" => Name::First,
            "size" | "side" | "gridsize" | "rows" | "cols" | "columns" => Name::SomeSide,
            "player" | "turn" | "mover" | "starts" | "starter" => Name::SomePlayer,
            "bobfirst" | "bobstarts" => Name::IsFirst(Player::Bob),
            "alicefirst" | "alicestarts" => Name::IsFirst(Player::Alice),
            "example" | "case" | "test" | "testcase" | "id" | "name" => Name::Label,
            "input" | "game" | "games" | "cases" | "tests" | "args" | "rules" => Name::Holder,
            "n" | "count" => Name::Count,
            "output" | "expected" | "expectedoutput" | "answer" | "want" | "result" | "value"
            | "total" => Name::Answer,
            name if name.len() < 5 => Name::Other,
            _ if self.has(&["width", "height", "board"]) && !self.is_picture() => Name::SomeSide,
            _ => Name::Other,
        }
    }

    pub fn is_max_moves(&self) -> bool {
        self.0.ends_with("maxmoves")
    }

    /// A list by this name is surely of pawns.
    pub fn is_pawns(&self) -> bool {
        self.has(&["pawn", "position"]) || self.as_str() == "pos"
    }

    /// A width within something by this name is the board's.
    pub fn is_rules(&self) -> bool {
        const WORDS: &[&str] = &[
            "board",
            "grid",
            "rule",
            "opt",
            "conf",
            "cfg",
            "setting",
            "param",
            "args",
            "variant",
            "setup",
            "dimension",
        ];
        self.has(WORDS) && !self.is_picture()
    }

    /// A width within something by this name is not.
    pub fn is_picture(&self) -> bool {
        self.has(&[
            "image", "img", "picture", "photo", "icon", "thumb", "figure", "canvas", "screen",
            "window", "view", "display", "style", "font", "line", "border", "cell", "tile", "svg",
            "tab", "terminal",
        ])
    }

    /// A `bob` by this name may be the player to move.
    pub fn is_turn(&self) -> bool {
        self.has(&["first", "start", "open", "begin", "turn", "move", "play", "who", "next"])
            && !self.has(&["second", "last", "other"])
    }

    fn has(&self, words: &[&str]) -> bool {
        words.iter().any(|word| self.0.contains(word))
    }
}
