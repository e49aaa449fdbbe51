//! The names that mean something. They match by whole words, however those are joined.

use arrayvec::ArrayString;
use knight_pawns::Player;

use crate::node::Node;
use crate::text::{Span, Text};
use crate::tokens::Kind;

/// What may stand between a player and `first`.
const VERBS: [&str; 7] = ["going", "goes", "is", "moves", "moving", "plays", "to"];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Name {
    Kx,
    Ky,
    Positions,
    /// Any other name for a list of pawns. It counts only after a knight.
    Pawns,
    Knight,
    Width,
    Height,
    Board,
    ToMove,
    First,
    /// Whether this player moves first.
    IsFirst(Player),
    /// Could be a side of the board: `size`.
    SomeSide,
    /// More likely the side of something else: `max_width`, `n`.
    OtherSide,
    /// Could be the player to move: `turn`.
    SomePlayer,
    /// Names a game: `id`.
    Label,
    /// Holds games: `input`.
    Holder,
    /// Holds a game's rules: `options`.
    Rules,
    /// Holds what a game comes to: `expected`.
    Answer,
    Other,
}

impl Name {
    pub fn of(node: Node) -> Self {
        match node.kind() {
            Kind::Word | Kind::Key => Self::at(node.whole_text(), node.span()),
            _ => Self::Other,
        }
    }

    pub fn at(text: &Text, span: Span) -> Self {
        match Self::exactly(&letters(text.get(span))) {
            Self::Other => Self::of_compound(text.words(span)),
            name => name,
        }
    }

    pub fn exactly(letters: &str) -> Self {
        match letters {
            "kx" => Self::Kx,
            "ky" => Self::Ky,
            "positions" => Self::Positions,
            "pawns" | "pawn" | "pawnpositions" | "position" | "pos" => Self::Pawns,
            "knight" | "start" => Self::Knight,
            "width" | "boardwidth" | "ruleswidth" => Self::Width,
            "height" | "boardheight" | "rulesheight" => Self::Height,
            "board" | "boardsize" | "dimensions" => Self::Board,
            "tomove" | "playertomove" | "sidetomove" => Self::ToMove,
            "first" | "firstplayer" => Self::First,
            "size" | "side" | "gridsize" | "rows" | "cols" | "columns" => Self::SomeSide,
            "n" => Self::OtherSide,
            "player" | "turn" | "mover" | "starts" | "starter" => Self::SomePlayer,
            "example" | "case" | "test" | "testcase" | "id" | "name" | "count" => Self::Label,
            "input" | "game" | "games" | "cases" | "tests" | "solver" | "self" | "this" => {
                Self::Holder
            }
            "rules" | "rule" | "grid" | "variant" | "options" | "opts" | "config" | "cfg"
            | "settings" | "params" | "parameters" | "args" | "setup" => Self::Rules,
            "output" | "expected" | "expectedoutput" | "answer" | "want" | "result" | "value"
            | "total" => Self::Answer,
            _ => Self::is_first(letters).map_or(Self::Other, Self::IsFirst),
        }
    }

    /// `bobfirst`, `alicemovesfirst`, `bobtomove`
    fn is_first(letters: &str) -> Option<Player> {
        let alice = || Some((Player::Alice, letters.strip_prefix("alice")?));
        let (player, rest) =
            letters.strip_prefix("bob").map(|rest| (Player::Bob, rest)).or_else(alice)?;
        let verb =
            rest.strip_suffix("first").filter(|verb| verb.is_empty() || VERBS.contains(verb));
        (verb.is_some() || matches!(rest, "tomove" | "starts" | "tostart")).then_some(player)
    }

    /// `house_rules` and `gameOptions` hold a game's rules, but `image_options` holds an image's.
    fn of_compound<'w>(words: impl Iterator<Item = &'w str>) -> Self {
        let mut name = Self::Other;
        let mut is_all_ours = true;
        for word in words {
            let meaning = Self::exactly(word);
            is_all_ours &= meaning.holds_rules();
            name = match meaning {
                Self::Positions | Self::Pawns => return Self::Pawns,
                Self::Rules if is_all_ours || word == "rules" => Self::Rules,
                Self::Width | Self::Height | Self::Board | Self::SomeSide => Self::OtherSide,
                _ if name == Self::OtherSide => name,
                _ => Self::Other,
            };
        }
        name
    }

    pub fn is_part(self) -> bool {
        matches!(self, Self::Kx | Self::Ky | Self::Positions)
    }

    pub fn is_pawns(self) -> bool {
        matches!(self, Self::Positions | Self::Pawns)
    }

    /// Whether a `width` within something by this name is the board's.
    pub fn holds_rules(self) -> bool {
        matches!(self, Self::Board | Self::Holder | Self::Rules)
    }

    /// Whether the name says nothing by itself, and only leads to something else.
    pub fn is_heading(self) -> bool {
        self.holds_rules() || matches!(self, Self::Label | Self::Answer)
    }
}

/// The letters of a name, up to any index. A name that is too long to mean anything has none.
pub fn letters(text: &str) -> ArrayString<32> {
    let mut letters = ArrayString::new();
    let name = text.bytes().take_while(|byte| !matches!(byte, b'[' | b'('));
    for letter in name.filter(u8::is_ascii_lowercase) {
        if letters.try_push(letter.into()).is_err() {
            return ArrayString::new();
        }
    }
    letters
}

pub fn is_max_moves(word: Node) -> bool {
    word.is(Kind::Word) && letters(word.text()).ends_with("maxmoves")
}

pub fn is_null(word: Node) -> bool {
    ["nil", "none", "null", "undefined"].contains(&word.text())
}

/// Whether it is a word that code puts before a new variable.
pub fn is_declaration(word: Node) -> bool {
    ["auto", "const", "export", "final", "int", "let", "local", "static", "val", "var"]
        .contains(&word.text())
}
