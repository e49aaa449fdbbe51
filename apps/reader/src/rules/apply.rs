//! Sets a game's rules, and reports the sayings that cannot be set.

use std::ops::Range;

use knight_pawns::{Board, Game, Player};

use super::{Saying, Setting, Strength};
use crate::Flags;
use crate::cause::Cause;
use crate::findings::{Findings, Severity};

/// `games` are those that the sayings could be for. `severity` is that of a doubt where they stand.
pub fn apply(found: &mut Findings, sayings: &[Saying], games: Range<usize>, severity: Severity) {
    let is_set = |saying: &&Saying| saying.strength == Strength::Rule && games.len() == 1;
    for saying in sayings.iter().filter(is_set) {
        if let Err((cause, severity)) = set(found, games.start, saying.setting, severity) {
            let is_error = severity == Severity::Error;
            found.report(severity, if is_error { saying.value() } else { saying.span }.has(cause));
        }
    }

    // The others are judged against the rules. They matter only if they would change something.
    let game = (games.len() == 1).then(|| found.games.get(games.start));
    let usual = (found.flags.board.unwrap_or_default(), found.flags.to_move());
    let rules = game.as_ref().map_or(usual, |game| (game.board(), game.to_move()));
    for saying in sayings.iter().filter(|saying| !is_set(saying)) {
        let is_rule = saying.strength == Strength::Rule;
        let would_matter = with(rules, saying.setting).map_or(is_rule, |new| new != rules);
        if would_matter && !game.as_ref().is_some_and(|game| is_about(game, saying.setting)) {
            let is_in_record = saying.strength == Strength::Doubt && game.is_some();
            let cause = if is_rule { Cause::SeveralGames } else { Cause::NotARule };
            found.report(
                if is_in_record { severity } else { Severity::Warning },
                saying.span.has(cause),
            );
        }
    }
}

/// `size = 8` is true of a board that is 8 wide, and of eight pawns.
fn is_about(game: &Game, setting: Setting) -> bool {
    let sizes = [game.board().width(), game.board().height(), game.pawns().len() as i32];
    matches!(setting, Setting::Side(side) if sizes.contains(&side.into()))
}

/// A good rule that breaks its game, or goes against a flag, is an error wherever it stands.
fn set(
    found: &mut Findings,
    index: usize,
    setting: Setting,
    severity: Severity,
) -> Result<(), (Cause, Severity)> {
    let game = found.games.get(index);
    let old = (game.board(), game.to_move());
    let (board, to_move) = with(old, setting).map_err(|cause| (cause, severity))?;
    if let Some(flag) = conflict(found.flags, board, to_move) {
        return Err((Cause::Conflict(flag), Severity::Error));
    }
    let is_both = matches!(setting, Setting::Board(..));
    let rules = [
        ("width", is_both || matches!(setting, Setting::Width(_)), board.width() != old.0.width()),
        (
            "height",
            is_both || matches!(setting, Setting::Height(_)),
            board.height() != old.0.height(),
        ),
        ("to_move", matches!(setting, Setting::ToMove(_)), to_move != old.1),
    ];
    for (rule, (name, is_given, changes)) in rules.into_iter().enumerate() {
        let bit = index * rules.len() + rule;
        if changes && found.given_rules.contains(bit) {
            return Err((Cause::Twice(name), severity));
        } else if is_given {
            found.given_rules.grow_and_insert(bit);
        }
    }
    found
        .games
        .set_rules(index, board, to_move)
        .map_err(|error| (Cause::Illegal(error), Severity::Error))
}

fn conflict(flags: Flags, board: Board, to_move: Player) -> Option<&'static str> {
    if flags.board.is_some_and(|flag| flag != board) {
        return Some("--board");
    }
    (flags.bob_first && to_move != Player::Bob).then_some("--bob-first")
}

fn with((board, to_move): (Board, Player), setting: Setting) -> Result<(Board, Player), Cause> {
    let (width, height) = match setting {
        Setting::Width(width) => (width.into(), board.height()),
        Setting::Height(height) => (board.width(), height.into()),
        Setting::Board(width, height) => (width.into(), height.into()),
        Setting::Side(side) => (side.into(), side.into()),
        Setting::ToMove(player) => return Ok((board, player)),
        Setting::BadSide => return Err(Cause::NotPlain),
        Setting::BadPlayer => return Err(Cause::NotAPlayer),
    };
    Ok((Board::new(width, height).map_err(Cause::Illegal)?, to_move))
}
