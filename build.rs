//! Writes the vector kernel's schedule and, with the `header` feature, include/knight_pawns.h.

mod plan;
#[path = "src/engine/table/rings/symmetry.rs"]
mod symmetry;

use std::{env, fs, path::Path};

fn main() {
    println!("cargo::rerun-if-changed=build.rs");
    let out = env::var_os("OUT_DIR").expect("cargo sets OUT_DIR");
    fs::write(Path::new(&out).join("schedules.rs"), plan::schedules())
        .expect("OUT_DIR is writable");

    // Without compare-and-swap, no flag can guard the static table against a second core or an RTOS.
    println!("cargo::rustc-check-cfg=cfg(static_table)");
    let atomics = env::var("CARGO_CFG_TARGET_HAS_ATOMIC").unwrap_or_default();
    if cfg!(feature = "static-table") && atomics.split(',').any(|bits| bits == "8") {
        println!("cargo::rustc-cfg=static_table");
    }

    #[cfg(feature = "header")]
    write_header();
}

#[cfg(feature = "header")]
fn write_header() {
    const HEADER: &str = "include/knight_pawns.h";
    println!("cargo::rerun-if-changed=src/ffi");
    println!("cargo::rerun-if-changed={HEADER}");

    let mut config = cbindgen::Config::from_file("src/ffi/cbindgen.toml").expect("cbindgen.toml");
    config.after_includes = config.after_includes.map(|text| {
        text.replace("{major}", env!("CARGO_PKG_VERSION_MAJOR"))
            .replace("{minor}", env!("CARGO_PKG_VERSION_MINOR"))
            .replace("{patch}", env!("CARGO_PKG_VERSION_PATCH"))
    });
    // Given a source file, cbindgen does not run `cargo metadata`, which would write a lock file.
    cbindgen::Builder::new()
        .with_config(config)
        .with_src("src/ffi/mod.rs")
        .generate()
        .expect("cbindgen reads src/ffi")
        .write_to_file(HEADER);
}
