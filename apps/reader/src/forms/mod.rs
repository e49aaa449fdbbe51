//! Finds the games. To add a form, write its file here and put it in `FORMS`.

mod answer;
mod columns;
mod counted;
mod headed_rows;
mod in_order;
mod json;
mod label;
mod named;
mod named_knight;
mod named_list;
mod other_keys;
mod signature;
mod table;

use crate::findings::Findings;
use crate::refusal::Fault;

/// Each goes over the whole text, and takes what the earlier ones left. So the surest come first.
const FORMS: &[fn(&mut Findings)] = &[
    // What could be taken for a game, or for a part of one.
    signature::find,
    other_keys::find,
    // Games that say which part is which. A header may end with the word of a label.
    table::find,
    headed_rows::find,
    json::find,
    label::find,
    named_list::find,
    named::find,
    // Games that leave it to the order.
    in_order::find,
    named_knight::find,
    counted::find,
    in_order::find_without_pawns,
    // What follows a game.
    answer::find,
];

pub fn find(found: &mut Findings) -> Result<(), Fault> {
    for form in FORMS {
        form(found);
        found.games.sort();
    }
    found.verdict()
}
