//! The reader never panics, and no noise makes it drop or misread a game.

#![no_main]

#[path = "../tests/dressing/mod.rs"]
mod dressing;

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    match reader::read(bytes, reader::Flags::default()) {
        Ok(reading) => assert!(reading.entries().count() > 0),
        Err(refusal) => assert!(refusal.to_string().len() < 300, "{refusal}"),
    }
    if let Some((noise, seed)) = bytes.split_last_chunk() {
        dressing::check(u64::from_le_bytes(*seed), &String::from_utf8_lossy(noise));
    }
});
