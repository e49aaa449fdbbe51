//! Any sequence of C calls, against the brute-force solver.

#![no_main]

#[path = "../common/calls.rs"]
mod calls;
#[path = "../common/oracle.rs"]
#[allow(dead_code, reason = "the tests use the rest")]
mod oracle;

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| calls::check(bytes));
