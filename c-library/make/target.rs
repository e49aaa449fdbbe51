//! What each target needs of rustc.

/// For LLVM's features that rustc passes on with a warning, which a user could do nothing about.
const QUIET: &str = "-Awarnings";

/// The flags to add to the release profile.
pub fn rustflags(target: &str) -> &'static [&'static str] {
    if (target.starts_with("thumb") || target.starts_with("arm")) && target.contains("-none-") {
        // .cargo/config.toml has the reason for the level. Firmware may trap unaligned accesses, or keep
        // its data's base in r9.
        &["-Copt-level=s", "-Ctarget-feature=+strict-align,+reserve-r9", QUIET]
    } else if target.starts_with("xtensa") {
        &["-Copt-level=s"]
    } else if target.starts_with("avr") {
        &["-Copt-level=s", "-Ctarget-cpu=atmega2560"]
    } else if target.starts_with("wasm32") {
        &["-Ctarget-feature=+simd128"]
    } else if target.starts_with("aarch64") && target.contains("-linux-") {
        // Outlined atomics are calls into libgcc. With musl's `crt-static` there is no shared library.
        &["-Ctarget-feature=-outline-atomics,-crt-static", QUIET]
    } else if target.contains("-musl") {
        &["-Ctarget-feature=-crt-static"]
    } else {
        &[]
    }
}

/// Landing pads for indirect branches, and the note that says they are there. A linker switches a whole
/// program's control-flow protection off if one object lacks that note. The flags are unstable, and `core`
/// must be built with them too.
pub fn protection(target: &str) -> Option<&'static str> {
    match target.split_once('-') {
        Some(("x86_64", system)) if system.contains("linux") => Some("-Zcf-protection=full"),
        Some(("aarch64", system)) if system.contains("linux") => {
            Some("-Zbranch-protection=bti,pac-ret")
        }
        _ => None,
    }
}

/// Cargo's `--target`. Rust's own Xtensa targets fit only Espressif's fork of LLVM, so ours are files.
pub fn for_cargo(target: &str) -> String {
    if target.starts_with("xtensa") { format!("targets/{target}.json") } else { target.into() }
}
