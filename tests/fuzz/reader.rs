//! The command line's reader never panics, and no noise makes it drop or misread a game.

#![no_main]

mod dressing;
#[path = "../../examples/solve/reader/mod.rs"]
mod reader;

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    if let Err(fault) = reader::read(bytes, (None, false), drop) {
        assert!(fault.starts_with("line ") && fault.len() < 300, "{fault}");
    }
    if let Some((noise, seed)) = bytes.split_last_chunk() {
        dressing::check(u64::from_le_bytes(*seed), &String::from_utf8_lossy(noise));
    }
});
