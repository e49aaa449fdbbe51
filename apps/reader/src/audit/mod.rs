//! Looks for a broken game in what nobody claimed.

mod after_lists;
mod broken_lists;
mod calls;
mod numbers;
mod parts;
mod rows;
mod stray_lists;

use crate::findings::Findings;
use crate::refusal::Fault;

/// One mistake may trip several. Those that name its cause best come first.
const CHECKS: &[fn(&mut Findings)] = &[
    broken_lists::check,
    stray_lists::check,
    parts::misleading,
    parts::incomplete,
    numbers::check,
    after_lists::check,
    calls::check,
    rows::check,
];

pub fn check(found: &mut Findings) -> Result<(), Fault> {
    for check in CHECKS {
        check(found);
        found.verdict()?;
    }
    found.final_verdict()
}
