//! Looks for a broken game in what nobody claimed.

mod calls;
mod lists;
mod numbers;
mod parts;
mod rows;

use crate::findings::Findings;
use crate::refusal::Fault;

/// One mistake may trip several. Those that name its cause best come first.
const CHECKS: &[fn(&mut Findings)] = &[
    lists::broken,
    lists::without_knight,
    parts::misleading,
    parts::incomplete,
    numbers::check,
    lists::pair_left_over,
    calls::without_game,
    calls::extra_numbers,
    rows::check,
];

pub fn check(found: &mut Findings) -> Result<(), Fault> {
    for check in CHECKS {
        check(found);
        found.verdict()?;
    }
    found.final_verdict()
}
