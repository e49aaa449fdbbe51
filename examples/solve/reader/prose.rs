//! The statement's prose, which is skipped only where it cannot be part of a game.

use super::PARTS;

/// The prose that `text` starts with: whole lines, or as far as an `Input:` label.
pub fn leading(text: &str) -> &str {
    let mut end = 0;
    for (at, c) in text.char_indices().chain([(text.len(), '\n')]) {
        let at_label = text[at..].starts_with("input:");
        if c == '\n' || at_label {
            if could_be_a_game(&text[end..at]) {
                break;
            }
            end = at;
            if at_label {
                break;
            }
        }
    }
    &text[..end]
}

/// Every form has a line with no letters, a named part, a call, or a bracket in a bracket.
fn could_be_a_game(line: &str) -> bool {
    let line: String = line.chars().filter(|c| !c.is_whitespace() && !"\"'".contains(*c)).collect();
    let line = line.replace("==", "").replace("vec!", "").replace(['(', '{'], "[");
    let is_named =
        |part: &&str| ["=", ":"].iter().any(|sign| line.contains(&format!("{part}{sign}")));
    let has_no_letters = line.contains(|c: char| c.is_ascii_digit() || c == '[')
        && !line.contains(char::is_alphabetic);
    has_no_letters
        || PARTS.iter().any(is_named)
        || ["maxmoves", "max_moves", "[["].iter().any(|mark| line.contains(mark))
}
